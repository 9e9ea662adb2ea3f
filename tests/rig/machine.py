"""A computer on loopback: a real SSH server with a real shell, which boots when it gets its magic packet."""

import asyncio
import threading

import asyncssh

from tests.rig.broker import free_port

MAC = "02:00:00:aa:bb:cc"


class Pc:
    """In a thread of its own, so that a test may block."""

    def __init__(self, folder, boot_seconds=1.5):
        self.folder, self.boot_seconds = folder, boot_seconds
        self.port, self.authorized = free_port(), []
        self.lines, self.packets, self.ended = [], [], 0
        self.host_key = asyncssh.generate_private_key("ssh-ed25519")
        self._server = self._booting = None
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._wol = self._do(self._listen())
        self.wake_port = self._wol.get_extra_info("sockname")[1]

    @property
    def options(self):
        """For `lares machines add`."""
        waking = (
            "--mac",
            MAC.upper().replace(":", "-"),
            "--wake-host",
            "127.0.0.1",
            "--wake-port",
            self.wake_port,
        )
        return ("127.0.0.1", "--port", self.port, "--user", "gamer", *waking)

    @property
    def on(self):
        return self._server is not None

    def start(self):
        self._do(self._boot(0))

    def stop(self):
        self._do(self._halt())

    def reinstall(self, kind="ssh-ed25519"):
        self.stop()
        self.host_key = asyncssh.generate_private_key(kind)
        self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._wol.close)
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(20)

    async def _listen(self):
        pc = self

        class Card(asyncio.DatagramProtocol):
            def datagram_received(self, data, _):
                pc.packets.append(data)
                magic = b"\xff" * 6 + bytes.fromhex(MAC.replace(":", "")) * 16
                if data == magic and not (pc._booting or pc.on) and pc.boot_seconds is not None:
                    pc._booting = asyncio.create_task(pc._boot(pc.boot_seconds))

        return (await self._loop.create_datagram_endpoint(Card, local_addr=("127.0.0.1", 0)))[0]

    async def _boot(self, seconds):
        pc = self

        class Login(asyncssh.SSHServer):
            def public_key_auth_supported(self):
                return True

            def validate_public_key(self, username, key):
                return username == "gamer" and key in map(asyncssh.import_public_key, pc.authorized)

        await asyncio.sleep(seconds)
        self._server = self._server or await asyncssh.listen(
            "127.0.0.1",
            self.port,
            server_factory=Login,
            server_host_keys=[self.host_key],
            process_factory=self._run,
            encoding=None,
            reuse_address=True,
        )
        self._booting = None

    async def _halt(self):
        if self._booting:
            self._booting.cancel()
        if self._server:
            self._server.close()
        self._server = self._booting = None

    async def _run(self, process):
        self.lines.append(process.command)
        if process.command == "halt-the-stand-in":
            await self._halt()
            return process.channel.get_connection().abort()
        shell = await asyncio.create_subprocess_exec(
            "sh",
            "-c",
            process.command,
            cwd=self.folder,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        process.stdout.write((await shell.communicate())[0])
        self.ended += 1
        return process.exit(shell.returncode)


def adopt(hub, pc, *options):
    """As a user does: add it, put Lares's key on it, and test it."""
    pc.authorized.append(hub.cli("machines", "add", "pc", *pc.options, *options).splitlines()[-1])
    assert "Lares can log in." in hub.cli("machines", "set", "pc")
