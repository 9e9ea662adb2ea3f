"""`lares satellite`, `lares voice` and `lares satellites pair`."""

import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import print_json, table
from lares.runtime import machine
from lares.runtime.logs import start_logging
from lares.runtime.trouble import Trouble


def pair(*, room: str, name: str | None = None, chime: bool | None = None, json: Flag = False) -> None:
    """Make a token with which another machine, running `lares satellite`, serves a room.

    Parameters
    ----------
    room
        The room that it stands in: a Home Assistant area id.
    name
        An id for it. That of one which was paired before gives it a new token, and ends the old one.
    chime
        Play a short sound when it begins to listen. On at first.
    json
        Print the whole answer.
    """
    import shlex

    from lares.runtime import trust

    client = Client.configured()
    paired = client.call("POST", "/api/satellites/pair", {"room": room, "id": name, "chime": chime})
    if json:
        return print_json(paired)
    reach = client.call("GET", "/api/certificate")
    url, advice = _address_for_others(client.url, paired["host"], reach["addresses"])
    pinned = trust.fingerprint(client.fingerprint)
    if url != client.url and reach["made_here"]:
        pinned = reach["fingerprint"]
    pin = ["--fingerprint", pinned] if pinned else []
    print(f"Paired {paired['id']} in {paired['room']}. On its machine, run:\n")
    print(f"    {shlex.join(['lares', 'satellite', '--join', url, *pin])}\n")
    print(f"It asks for this token, which is shown only now:\n\n    {paired['token']}")
    for note in filter(None, (paired["note"], advice)):
        print(f"\n{note}", file=sys.stderr)
    return None


def _address_for_others(url: str, listening: str, addresses: list[str]) -> tuple[str, str | None]:
    """Where another machine finds the hub that we reach at `url`, and what to do if it cannot."""
    import socket

    parts = urlsplit(url)
    if not machine.loopback(parts.hostname):
        return parts._replace(scheme="https").geturl() if parts.port else url, None
    if machine.loopback(listening):
        return url, (
            "The hub listens on this machine alone. For another to reach it, start the hub with "
            "LARES_HOST=0.0.0.0, and pair it again."
        )
    guess = machine.url("https", f"{socket.gethostname().partition('.')[0]}.local", parts.port or 80)
    return next((each for each in addresses if each.startswith("https:")), guess), (
        "If that name does not reach the hub, use its IP address. "
        "With Docker, LARES_HOST=0.0.0.0 must be in .env."
    )


def satellite(
    *,
    join: str | None = None,
    fingerprint: str | None = None,
    file: Path | None = None,
    microphone: str | None = None,
    speaker: str | None = None,
    echo_cancel: bool = True,
    push_to_talk: Flag = False,
    list_devices: Flag = False,
) -> None:
    """Turn this machine into a satellite. SIGUSR1 begins a turn with no wake word.

    Parameters
    ----------
    join
        The hub's address. Asks for the token from `lares satellites pair`, tries it, keeps both, and exits.
    fingerprint
        With --join: the SHA-256 of a hub's self-signed certificate.
    file
        Where the address and token are kept. ~/.config/lares/satellite.json, if left out.
    microphone
        A device's number, or part of its name.
    speaker
        Likewise.
    echo_cancel
        Take the speaker's sound out of the microphone's. Turn it off for hardware that does so itself.
    push_to_talk
        Send no sound until Enter or space is pressed, or SIGUSR1 comes.
    list_devices
        Show the microphones and speakers, and exit.
    """
    import asyncio

    from lares.client import cards, login
    from lares.client.call import introduce
    from lares.client.satellite import Satellite
    from lares.client.sound import Hardware

    path = file or login.default_file()
    if fingerprint and not join:
        raise Trouble("--fingerprint goes with --join, which keeps it.")
    if list_devices:
        table(cards.listing(), False, ["number", "name", "use"], "There are no sound devices.")
    elif join:
        given = login.Login.checked(login.checked_address(join), _token(), fingerprint)
        name = asyncio.run(introduce(given))
        given.write(path)
        print(f"Joined as {name}. Start it with `lares satellite{f' --file {file}' if file else ''}`.")
    else:
        start_logging("satellite")
        kept = login.Login.read(path)
        cards.portaudio()  # Waiting would not mend its absence.
        hardware = Hardware(microphone, speaker, echo_cancel=echo_cancel, revive=True)
        asyncio.run(Satellite(kept, hardware, push_to_talk).run())


def _token() -> str:
    """Never an argument, which every user of the machine could read."""
    from getpass import getpass

    try:
        return (getpass("Token: ") if sys.stdin.isatty() else sys.stdin.readline(1000)).strip()
    except (EOFError, KeyboardInterrupt):
        raise Trouble("No token was given, so nothing was changed.") from None


def voice(
    *,
    room: str | None = None,
    person: str | None = None,
    persona: str | None = None,
    microphone: str | None = None,
    speaker: str | None = None,
) -> None:
    """Talk through this machine's microphone. Enter or space starts, sends, and stops a reply. Q leaves.

    Parameters
    ----------
    room
        The room that you are in: a Home Assistant area id.
    person
        Who is speaking.
    persona
        Who should answer.
    microphone
        A device's number, or part of its name. See `lares satellite --list-devices`.
    speaker
        Likewise.
    """
    import asyncio

    from lares.client.login import Login
    from lares.client.sound import Hardware
    from lares.client.talking import converse

    client = Client.configured()
    seat = {
        name: value for name, value in {"room": room, "person": person, "persona": persona}.items() if value
    }
    with suppress(KeyboardInterrupt):
        asyncio.run(
            converse(
                Login.checked(client.url, client.token, client.fingerprint),
                Hardware(microphone, speaker),
                seat,
            )
        )
