"""`lares login` and `lares logout`."""

import getpass
import sys
from contextlib import suppress
from urllib.parse import quote, urlsplit

from cyclopts import App

from lares.cli.client import Client, Refused
from lares.cli.options import Flag
from lares.cli.tables import table
from lares.runtime import machine, places, trust
from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble

login = App(name="login", help="Log in to a hub from this machine, or give people logins.")


def _ask(question: str, secret: bool = False) -> str:
    """One line, typed or piped in. Spaces are kept, since a password may have them."""
    try:
        if sys.stdin.isatty():
            return getpass.getpass(question) if secret else input(question)
        return sys.stdin.readline(2000).removeprefix("\ufeff").rstrip("\r\n")
    except (EOFError, KeyboardInterrupt):
        raise Trouble("No answer was given, so nothing was changed.") from None


def _fingerprint_to_trust(url: str) -> str | None:
    """None if an authority vouches for the hub. Nothing secret is sent before this is settled."""
    import hashlib
    import socket
    import ssl

    parts = urlsplit(url)
    address = (parts.hostname or "", parts.port or 443)
    try:
        with (
            suppress(ssl.SSLCertVerificationError),
            socket.create_connection(address, 10) as connection,
            ssl.create_default_context().wrap_socket(connection, server_hostname=address[0]),
        ):
            return None
        found = hashlib.sha256(
            ssl.PEM_cert_to_DER_cert(ssl.get_server_certificate(address, timeout=10))
        ).digest()
    except OSError as error:
        raise Trouble(f"Lares does not answer at {url} ({error.strerror or error}).") from error
    print(f"The certificate at {url} has the SHA-256\n\n    {found.hex(':').upper()}\n", flush=True)
    if not sys.stdin.isatty():
        raise Trouble("Check that against `lares login address` on the hub, and give it with --fingerprint.")
    if _ask("Does `lares login address` on the hub show the same? [y/N] ").strip().lower() not in (
        "y",
        "yes",
    ):
        raise Trouble("Nothing was sent.")
    return found.hex()


@login.default
def log_in(
    url: str, /, *, name: str | None = None, token: Flag = False, fingerprint: str | None = None
) -> None:
    """Make the commands on this machine work on the hub at URL. The password or token may be piped in.

    Parameters
    ----------
    url
        The hub's address, such as https://hub.local:8770.
    name
        Whose login it is. Asked for, if left out.
    token
        Ask for an API token, and not for a name and password.
    fingerprint
        The SHA-256 of the hub's certificate. Shown for you to check, if left out.
    """
    from lares.client.login import Login, checked_address

    url = checked_address(url if "://" in url else f"https://{url}")
    pinned = trust.fingerprint(fingerprint)
    if url.startswith("https:"):
        pinned = pinned or _fingerprint_to_trust(url)
    elif not machine.loopback(urlsplit(url).hostname):
        raise Trouble(f"That would send your login unencrypted. Use https{url.removeprefix('http')}.")
    if token:
        secret = _ask("Token: ", secret=True).strip()
    else:
        given = {"name": name or _ask("Name: "), "password": _ask("Password: ", secret=True)}
        secret = Client(url, "", pinned).call("POST", "/api/sessions", given)["token"]
    kept = Login.checked(url, secret, pinned)
    me = Client(url, secret, pinned).call("GET", "/api/me")
    kept.write(places.kept_login())
    print(printable(f"Logged in to {url} as {me['name']} ({me['rights']}). `lares logout` undoes this."))


def logout() -> None:
    """Forget the hub that `lares login` chose, and end that session."""
    if not places.kept_login().exists():
        raise Trouble("This machine is not logged in to a hub.")
    try:
        Client.kept().call("DELETE", "/api/me/sessions/current")
    except Refused:
        pass  # It had ended already, or it is a token, which others may hold too.
    except Trouble:
        print("The hub was not told. End the session under Account in the panel.", file=sys.stderr)
    places.kept_login().unlink()
    print("Logged out.")


def _path(person: str) -> str:
    return f"/api/logins/{quote(person, safe='')}"


@login.command(name="set")
def set_login(person: str, /) -> None:
    """Give someone a password, or reset it. It is typed unseen, or piped in. Their sessions end."""
    client = Client.configured()
    name = client.call("GET", _path(person))["name"]
    password = _ask(f"New password for {name}: ", secret=True)
    if sys.stdin.isatty() and password != _ask("Again: ", secret=True):
        raise Trouble("The two differ, so nothing was changed.")
    role = client.call("PUT", _path(person), {"password": password})["role"]
    print(f"{name} can log in with that password, as {'an' if role == 'owner' else 'a'} {role}.")


@login.command(name="remove")
def remove_login(person: str, /) -> None:
    """Take someone's login away. The person and their tokens stay."""
    print(f"{Client.configured().call('DELETE', _path(person))['name']} has no login now.")


@login.command(name="list")
def list_logins(*, json: Flag = False) -> None:
    """Show who has a login, and when its password was set."""
    rows = [row for row in Client.configured().call("GET", "/api/logins") if row["changed"]]
    table(
        rows, json, ["person", "role", "changed", "sessions"], "Nobody has a login. See `lares login link`."
    )


@login.command(name="link")
def print_link() -> None:
    """Print a one-time link that makes an owner's login, or resets one. Any earlier link stops working."""
    print(Client.configured().call("POST", "/api/invitation")["text"])


@login.command(name="address")
def print_address() -> None:
    """Show where the panel is, and the SHA-256 of its certificate."""
    reach = Client.configured().call("GET", "/api/certificate")
    print(*reach["addresses"], f"SHA-256 {bytes.fromhex(reach['fingerprint']).hex(':').upper()}", sep="\n")
