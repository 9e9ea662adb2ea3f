"""`lares machines`."""

from typing import Any
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client, given
from lares.cli.options import Flag
from lares.cli.tables import print_json
from lares.runtime.printable import printable

machines = App(name="machines", help="Computers that Lares can wake, and run your commands on.")


def _call(method: str, body: object, *levels: str) -> Any:
    path = "".join(f"/{quote(level, safe='')}" for level in levels)
    return Client.configured().call(method, f"/api/machines{path}", body)


def _show(status: dict[str, Any]) -> None:
    machine = status["machine"]
    about = [
        f"{machine['user']}@" * bool(machine["user"]) + f"{machine['host']}:{machine['port']}",
        status["state"],
        status["owner"] and f"{status['owner']}'s",
        f"woken at {machine['mac']}" if machine["mac"] else "cannot be woken",
        machine["shell"] and "with a shell",
    ]
    print(f"{machine['id']} ({printable(machine['name'])}): {', '.join(filter(None, about))}")
    if machine["user"]:
        print(f"  host key: {status['fingerprint'] or 'none is pinned yet'}")
    for command in machine["commands"]:
        marks = "".join(f" [{mark}]" for mark in ("trusted", "tells") if command[mark])
        print(f"  {command['id']} ({printable(command['name'])}){marks}: {printable(command['run'])}")
    if status["problem"]:
        print(status["problem"])
        if status["fingerprint"]:
            print(f"Lares logs in with this key:\n{status['public_key']}")
        else:
            print(f"Once it is on, run `lares machines pin {machine['id']}`.")
    elif status["public_key"]:
        print("Lares can log in.")


@machines.default
@machines.command(name="list")
def list_machines(*, json: Flag = False) -> None:
    """Show the machines, whether each is on, and their commands."""
    found = _call("GET", None)
    if json:
        print_json(found)
    elif not found:
        print("There are no machines. See `lares machines add --help`.")
    for status in () if json else found:
        _show(status)


@machines.command(name=["add", "set"])
def put_machine(
    machine: str,
    host: str | None = None,
    /,
    *,
    name: str | None = None,
    user: str | None = None,
    port: int | None = None,
    mac: str | None = None,
    wake_host: str | None = None,
    wake_port: int | None = None,
    wake_seconds: int | None = None,
    owner: str | None = None,
    shell: bool | None = None,
) -> None:
    """Add a machine, or change one. With none of the options, test it.

    Parameters
    ----------
    machine
        Its id, such as pc.
    host
        Its name or address.
    name
        What you call it aloud.
    user
        Whom to log in as, over SSH. Its host key is pinned when it is first seen.
    port
        Its SSH port, 22 unless given. The machine counts as on while this takes connections.
    mac
        Its MAC address, for wake-on-LAN.
    wake_host
        Where the wake-on-LAN packet goes, if not to 255.255.255.255.
    wake_port
        And its port, if not 9.
    wake_seconds
        How long it may take to start: 120 unless given.
    owner
        The one person who may use it. Unless given, the house's owner.
    shell
        Let the LLM propose any command. You are shown each, and confirm it by a login.
    """
    waking = given(mac=mac, wake_host=wake_host, wake_port=wake_port, wake_seconds=wake_seconds)
    change = given(host=host, name=name, user=user, port=port, owner=owner, shell=shell)
    _show(_call("PUT", change | waking, machine))


@machines.command(name="command")
def put_command(
    machine: str,
    command: str,
    run: str | None = None,
    /,
    *,
    name: str | None = None,
    trusted: bool | None = None,
    tells: bool | None = None,
) -> None:
    """Declare a command, or change one.

    Parameters
    ----------
    machine
        The machine's id.
    command
        The command's id, such as game. The one named off turns the machine off.
    run
        The command line. {value} in it stands for one spoken argument.
    name
        What you call it aloud.
    trusted
        The machine's owner need not confirm it, by a login or in their recognised voice.
    tells
        Its output is part of the reply.
    """
    _show(_call("PUT", given(run=run, name=name, trusted=trusted, tells=tells), machine, "commands", command))


@machines.command(name="pin")
def pin_machine(machine: str, /, *, fingerprint: str | None = None) -> None:
    """Pin the host key that the machine shows now. With --fingerprint, only if it is that one."""
    _show(_call("POST", {"fingerprint": fingerprint}, machine, "pin"))


@machines.command(name="remove")
def remove_machine(machine: str, command: str | None = None, /) -> None:
    """Forget a machine, or one of its commands."""
    _call("DELETE", None, machine, *(("commands", command) if command else ()))
    print(f"Removed {command or machine}.")
