"""Mosquitto's logins, rights and configuration, and the command that starts it."""

import base64
import hashlib
import os
import pwd
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path

from lares.runtime import places
from lares.runtime.files import ensure_private
from lares.runtime.limits import LARGEST_PACKET
from lares.runtime.pins import fresh_code
from lares.runtime.trouble import Trouble
from lares_contracts.catalogue import GUEST, LOGINS, acl, guest_acl

SYSTEM_FOLDERS = "/usr/sbin:/usr/local/sbin"


def _kept(path: Path, make: Callable[[], str]) -> str:
    """A secret is made once, so that `init` can run at every start."""
    if not path.exists():
        ensure_private(path, make() + "\n")
    return path.read_text(encoding="utf-8").strip()


def hashed(password: str) -> str:
    """Mosquitto's own format. The passwords are random, so more rounds would add nothing."""
    # The same salt each time, so that a start writes nothing.
    salt, rounds = hashlib.sha256(f"salt {password}".encode()).digest()[:12], 101
    digest = hashlib.pbkdf2_hmac("sha512", password.encode(), salt, rounds)
    return f"$7${rounds}${base64.b64encode(salt).decode()}${base64.b64encode(digest).decode()}"


def _guest_password() -> Path:
    return places.data() / "broker" / "home-assistant-password"


def guest_login() -> str:
    """What to type into Home Assistant's MQTT integration."""
    address = places.discovery_address()
    try:
        password = _guest_password().read_text(encoding="utf-8").strip()
    except FileNotFoundError:
        raise Trouble(f"{_guest_password().parent} has no such login. Run `lares init` first.") from None
    port = address[1] if address else "the value of LARES_DISCOVERY_PORT, which is not set in this shell"
    return f"Port:     {port}\nUsername: {GUEST}\nPassword: {password}"


def _guest_listener() -> list[str]:
    if not (address := places.discovery_address()):
        return []
    return [
        f"listener {address[1]} {address[0]}",
        "max_connections 32",
        "allow_anonymous false",
        "password_file guest-passwords",
        "acl_file guest-acl",
    ]


def _worker_listener() -> list[str]:
    if not (address := places.worker_address()):
        return []
    from lares.cli.enlisting import amending

    with amending():  # Their rights follow the contracts, which an update may have changed.
        pass
    return [
        f"listener {address[1]} {address[0]}",
        "max_connections 128",
        "certfile worker-certificate",
        "keyfile worker-certificate",
        "tls_version tlsv1.3",
        "allow_anonymous false",
        "use_username_as_clientid true",  # Or else a worker could take over another's connection.
        "password_file worker-passwords",
        "acl_file worker-acl",
    ]


def init() -> str | None:
    """Write every login and the broker's rights. Returns the owner code while it is still unused."""
    passwords = {
        login: _kept(places.broker_password(login), lambda: secrets.token_hex(24)) for login in LOGINS
    }
    folder = places.data() / "broker"
    ensure_private(
        folder / "passwords", "".join(f"{name}:{hashed(word)}\n" for name, word in passwords.items())
    )
    ensure_private(folder / "acl", acl())
    guest = _kept(_guest_password(), lambda: secrets.token_hex(24))
    ensure_private(folder / "guest-passwords", f"{GUEST}:{hashed(guest)}\n")
    ensure_private(folder / "guest-acl", guest_acl())
    options = f"-h 127.0.0.1\n-p {places.broker_address()[1]}\n-u owner\n-P {passwords['owner']}\n-V 5\n"
    for client in ("mosquitto_sub", "mosquitto_pub", "mosquitto_rr"):
        ensure_private(places.data() / "owner" / client, options)
    _kept(places.owner_token(), lambda: f"lares_{secrets.token_urlsafe(32)}")
    return _kept(places.owner_code(), fresh_code) or None


def binary() -> str:
    # Debian installs it in /usr/sbin, which is not on an ordinary user's path.
    found = shutil.which("mosquitto") or shutil.which("mosquitto", path=SYSTEM_FOLDERS)
    if not found:
        raise Trouble("Mosquitto is not installed. Install it with `sudo apt install mosquitto`.")
    return found


def become_broker() -> None:
    """Replace this process with Mosquitto."""
    program, folder = binary(), places.data() / "broker"
    if not (folder / "passwords").exists():
        raise Trouble(f"{folder} has no logins. Run `lares init` first.")
    host, port = places.broker_address()
    lines = [
        "per_listener_settings true",
        f"listener {port} {host}",
        "allow_anonymous false",
        "password_file passwords",
        "acl_file acl",
        *_guest_listener(),
        *_worker_listener(),
        "pid_file pid",
        "set_tcp_nodelay true",
        "persistence false",
        f"max_packet_size {LARGEST_PACKET}",
        "max_queued_bytes 32000000",
        "log_dest stderr",
        "log_type error",
        "log_type warning",
        "log_timestamp_format %H:%M:%S broker",
    ]
    if os.getuid() == 0:
        # Started as root it would turn into a user who cannot read these files.
        lines.append(f"user {pwd.getpwuid(0).pw_name}")
    ensure_private(folder / "mosquitto.conf", "\n".join(lines) + "\n")
    os.chdir(folder)
    os.umask(0o077)  # For its pid file.
    os.execv(program, [program, "-c", "mosquitto.conf"])
