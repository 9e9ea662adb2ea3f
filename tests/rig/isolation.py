"""Network and mount namespaces of a test's own: no way out, links that can be cut, and a disk that fills."""

import errno
import json
import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

INSIDE = "TEST_IN_NAMESPACE"
OWN_ADDRESS = "192.0.2.1"
"""This side of the dead link. It is set aside for documentation, so nobody else has it."""
# Every route ends in the loopback device, so whatever is tried makes a packet, which is noted and dropped.
_SET_UP = f"""
ip link set lo up && ip address add {OWN_ADDRESS}/32 dev lo && ip route add default dev lo || exit
ip -6 route add default dev lo
exec "$@"
"""
_LOOPBACK_ALONE = 'ip link set lo up && exec "$@"'
_RULES = """
table inet test {
    set tried4 { type ipv4_addr . inet_proto . inet_service; flags dynamic; }
    set tried6 { type ipv6_addr . inet_proto . inet_service; flags dynamic; }
    set cut { type inet_service; }
    chain leaving {
        type filter hook output priority 0;
        th dport != 53 ip daddr 127.0.0.0/8 accept
        th dport != 53 ip6 daddr ::1 accept
        add @tried4 { ip daddr . meta l4proto . th dport }
        add @tried6 { ip6 daddr . meta l4proto . th dport }
        drop
    }
    chain arriving {
        type filter hook input priority 0;
        tcp sport @cut drop
        tcp dport @cut drop
    }
}
"""


def inside():
    return INSIDE in os.environ


def run_apart(*command, routed=True, **options):
    """Returns the exit status. Whatever the command needs from the internet has to be cached by then.

    Unless `routed`, there is no route at all, and dialling out fails at once.
    """
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    env |= {INSIDE: "1", "PATH": f"{env['PATH']}:/usr/sbin:/sbin"}
    set_up = _SET_UP if routed else _LOOPBACK_ALONE
    apart = ["unshare", "--user", "--map-root-user", "--net", "--mount", "sh", "-c", set_up, "sh"]
    return subprocess.run([*apart, *command], env=env, **options).returncode


def _nft(*arguments, script=None):
    assert inside(), "This would change the machine's own firewall."
    done = subprocess.run(["nft", *arguments], input=script, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout


class Firewall:
    """The kernel's own, so that native code and child processes cannot pass unseen."""

    def __init__(self):
        _nft("-f", "-", script=f"flush ruleset\n{_RULES}")

    def tried(self):
        """The address, protocol and port of all that was sent beyond loopback, or to any name server."""
        listed = json.loads(_nft("--json", "list", "table", "inet", "test"))["nftables"]
        sets = [each["set"] for each in listed if each.get("set", {}).get("name", "").startswith("tried")]
        return {tuple(element["concat"]) for each in sets for element in each.get("elem", ())}

    def cut(self, ports):
        """Lose every packet to or from these ports in silence, as a pulled cable does."""
        self._change("add", ports)

    def mend(self, ports):
        self._change("delete", ports)

    def _change(self, verb, ports):
        for port in ports:
            # Adding first makes it harmless to mend what is whole.
            lines = (f"{each} element inet test cut {{ {port} }}\n" for each in ("add", verb))
            _nft("-f", "-", script="".join(lines))


def ports_of(pid, towards):
    """The near ends of a process's connections to a port."""
    held = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(OSError):
            held.add(str(descriptor.readlink()))
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    ours = (row for row in rows if f"socket:[{row[9]}]" in held and int(row[2][-4:], 16) == towards)
    return [int(row[1][-4:], 16) for row in ours]


@contextmanager
def small_disk(folder, megabytes):
    assert inside(), "This would mount on the machine itself."
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={megabytes}m,mode=700", "small", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    """Not a byte is free on a `small_disk`. Call the result to take what has been freed since."""
    assert folder.is_mount(), "This would fill a disk that others use."
    with (folder / "ballast").open("wb", buffering=0) as ballast:

        def top_up():
            try:
                while True:
                    ballast.write(bytes(1 << 20))
            except OSError as error:
                assert error.errno == errno.ENOSPC

        try:
            top_up()
            yield top_up
        finally:
            (folder / "ballast").unlink()
