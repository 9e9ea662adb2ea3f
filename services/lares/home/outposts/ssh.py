"""Running one line over SSH, with our own key, on a machine that shows the pinned one."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any

import asyncssh

from lares.home.backend import LONGEST_OUTPUT, Failed, Lost
from lares.runtime.files import write_private
from lares_contracts.reach import Machine, Met

CONNECT_SECONDS, ALIVE_SECONDS = 5, 30
MOST_RUNNING = 16
_DRAIN_BYTES, _DRAIN_SECONDS = 65_536, 0.1

# It logs each command line.
asyncssh.set_log_level(logging.WARNING)


class Ssh:
    def __init__(self, folder: Path) -> None:
        file = folder / "ssh-key"
        if not file.exists():
            made = asyncssh.generate_private_key("ssh-ed25519", comment="lares")
            write_private(file, made.export_private_key().decode())
        self._key = asyncssh.read_private_key(file)
        self._running: set[asyncio.Task[int | None]] = set()

    async def meet(self, machine: Machine) -> Met:
        met = Met(public_key=self._key.export_public_key().decode().strip())
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                shown = await asyncssh.get_server_host_key(machine.host, machine.port, config=None)
            if shown:
                met = met.model_copy(
                    update={"host_key": " ".join(shown.export_public_key().decode().split()[:2])}
                )
            (await self._connect(machine, machine.host_key or met.host_key)).close()
        except Failed as failed:
            return met.model_copy(update={"problem": str(failed)})
        except (OSError, UnicodeError, asyncssh.Error) as error:
            return met.model_copy(update={"problem": str(_unreachable(machine, error))})
        return met

    async def connect(self, machine: Machine) -> asyncssh.SSHClientConnection:
        if len(self._running) >= MOST_RUNNING:
            raise Failed("rejected", f"{MOST_RUNNING} commands are running already.")
        return await self._connect(machine, machine.host_key)

    async def run(
        self, connection: asyncssh.SSHClientConnection, line: str, seconds: float
    ) -> tuple[int | None, str]:
        """Its exit status, or None if it is still running after `seconds`, and the start of its output.

        The connection stays open for as long as it runs, since some systems end a command with its session.
        """
        output = bytearray()
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                process = await connection.create_process(
                    line, stdin=asyncssh.DEVNULL, stderr=asyncssh.STDOUT, encoding=None
                )
        except (OSError, asyncssh.Error) as error:
            connection.close()
            if isinstance(error, asyncssh.ChannelOpenError):
                raise Failed("rejected", f"It would not run the command: {error.reason}.") from error
            raise Lost("The connection broke as the command was sent.") from error
        running = asyncio.create_task(_hear_out(connection, process, output))
        self._running.add(running)
        running.add_done_callback(self._running.discard)
        await asyncio.wait([running], timeout=seconds)
        if running.done() and running.result() is None:
            raise Lost("The connection broke before the command ended.")
        # Something that it left in the background may hold its output open, long after its own end.
        return process.returncode, output.decode(errors="replace")

    async def _connect(self, machine: Machine, host_key: str | None) -> asyncssh.SSHClientConnection:
        pin = f"`lares machines pin {machine.id}`"
        if not host_key:
            raise Failed("impostor", f"No host key is pinned for {machine.name}. Turn it on, and run {pin}.")
        try:
            return await asyncssh.connect(
                machine.host,
                machine.port,
                username=machine.user,
                known_hosts=([asyncssh.import_public_key(host_key)], [], []),
                client_keys=[self._key],
                preferred_auth="publickey",
                # Nothing of the account that Lares runs under is used.
                config=None,
                agent_path=None,
                gss_host=None,
                x509_trusted_certs=None,
                connect_timeout=CONNECT_SECONDS,
                keepalive_interval=ALIVE_SECONDS,
            )
        except (asyncssh.HostKeyNotVerifiable, asyncssh.KeyExchangeFailed, asyncssh.KeyImportError) as error:
            raise Failed(
                "impostor",
                f"{machine.name} does not show its pinned host key, so nothing was sent. "
                f"If you have reinstalled it, run {pin}.",
            ) from error
        except asyncssh.PermissionDenied as error:
            raise Failed(
                "rejected", f"{machine.name} refused the key. Add it to {machine.user}'s authorized_keys."
            ) from error
        except (OSError, UnicodeError, asyncssh.Error) as error:
            raise _unreachable(machine, error) from error


def _unreachable(machine: Machine, error: Exception) -> Failed:
    cause = str(error)[:200] or "it took too long"
    return Failed("unreachable", f"No SSH server answers at {machine.host}:{machine.port}: {cause}.")


async def _hear_out(
    connection: asyncssh.SSHClientConnection, process: "asyncssh.SSHClientProcess[Any]", output: bytearray
) -> int | None:
    try:
        with suppress(OSError, asyncssh.Error):
            while chunk := await process.stdout.read(_DRAIN_BYTES):
                output += chunk[: LONGEST_OUTPUT - len(output)]
                if len(output) == LONGEST_OUTPUT:
                    await asyncio.sleep(_DRAIN_SECONDS)  # One that prints without end must not take a core.
            await process.wait_closed()
        return process.returncode
    finally:
        connection.close()
