"""What this machine is called, and at which addresses a browser or a satellite finds the hub."""

import ipaddress
import os
import re
import socket
from contextlib import suppress
from pathlib import Path

from lares.runtime import places
from lares.runtime.trouble import Trouble

EVERYWHERE = ("0.0.0.0", "::")
CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")
NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63}){0,8}")


def ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    with suppress(ValueError):
        return ipaddress.ip_address(host)
    return None


def loopback(host: str | None) -> bool:
    address = ip(host or "")
    return address.is_loopback if address else host == "localhost"


def given_names() -> list[str]:
    """`LARES_NAMES`, and the address that is listened on if it is a single one."""
    names = os.environ.get("LARES_NAMES", "").lower().replace(",", " ").split()
    for name in names:
        if not (ip(name) or NAME.fullmatch(name)):
            raise Trouble(
                f"LARES_NAMES should be such as hub.example.org,192.168.1.5, not {name!r}.",
                "invalid",
            )
    host = places.web_address()[0].lower()
    return names if host in EVERYWHERE or loopback(host) else list(dict.fromkeys([*names, host]))


def found_names() -> list[str]:
    """The likeliest first. A container's own mean nothing outside it."""
    import ifaddr

    if any(Path(mark).exists() for mark in CONTAINER_MARKS):
        return []
    addresses = [
        each.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(("docker", "br-", "veth", "virbr"))
        for each in adapter.ips
        if isinstance(each.ip, str) and not loopback(each.ip)
    ]
    name = socket.gethostname().lower().partition(".")[0]
    return [*addresses, *([f"{name}.local", name] if NAME.fullmatch(name) else [])]


def url(scheme: str, host: str, port: int) -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def local_address() -> tuple[str, int]:
    """Where this machine itself finds the hub."""
    host, port = places.web_address()
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port


def addresses() -> list[str]:
    """Plain for this machine, which needs no certificate, and secure for the others."""
    host, (local, port) = places.web_address()[0], local_address()
    names = given_names() or (found_names()[:2] if host in EVERYWHERE else [])
    return [url("http", local, port)] * loopback(local) + [url("https", name, port) for name in names]
