"""The list of messages, and the broker rights that follow from it."""

import importlib
import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache

import lares_contracts
from lares_contracts.base import SECRET_ROOT, SERVICES, Login, Message, Request
from lares_contracts.scaling import Scaled, addressed, is_shared

LOGINS: tuple[Login, ...] = (*SERVICES, "owner")
OBSERVERS: tuple[Login, ...] = ("web", "owner")
"""They read all of `lares/`: one to keep traces, the other to watch."""

GUEST = "home-assistant"
"""Home Assistant's login, on a listener of its own, in a house that has no other broker."""
MIRROR_ROOT = "lares-hub"
"""Where our entities' states and commands are, on Home Assistant's side."""
GUEST_RIGHTS = (
    # The discovery prefix is a setting, so it is a wildcard here, which must not stand for one of our roots.
    *(("deny", f"{root}/#") for root in ("lares", "lares-audio", "lares-secret")),
    ("read", "+/device/+/config"),
    ("write", "+/status"),
    ("read", f"{MIRROR_ROOT}/#"),
    ("write", f"{MIRROR_ROOT}/+/+/set"),
)


@cache
def messages() -> tuple[type[Message], ...]:
    modules = (
        importlib.import_module(f"lares_contracts.{module.name}")
        for module in pkgutil.iter_modules(lares_contracts.__path__)
    )
    return tuple(
        member
        for module in modules
        for member in vars(module).values()
        if isinstance(member, type)
        and issubclass(member, Message)
        and member.__module__ == module.__name__
        and "route" in vars(member)
    )


def rights(login: Login) -> list[tuple[str, str]]:
    """Each `read` or `write` that a login needs, with its topic filter."""
    granted = {("read", "lares/#")} if login in OBSERVERS else set()
    if login == "home":
        other_end = {"read": "write", "write": "read"}
        granted |= {(other_end[access], topic) for access, topic in GUEST_RIGHTS if access in other_end}
        granted.add(("read", f"{MIRROR_ROOT}/online"))
    ways = ((message, route) for message in messages() for route in (message.route, message.route.secretly))
    for message, route in ways:
        request = issubclass(message, Request)
        if login in route.by:
            granted.add(("write", route.filter(service=login if login in SERVICES else "+")))
            if request:
                granted.add(("read", f"{route.replies}/{login}/+"))
        if login in route.to:
            granted.add(("read", route.filter(reader=login)))
            if request:
                granted.add(("write", f"{route.replies}/#"))
        if request and is_shared(route) and login in (*route.by, *route.to):
            granted.add(("write" if login in route.by else "read", addressed(route.filter(), "+")))
    return sorted(granted)


def worker_rights(service: Scaled, instance: str) -> list[tuple[str, str]]:
    """Those of its service, less every secret turn, and less what is for or from any other copy."""
    granted = set()
    for message in messages():
        route, request = message.route, issubclass(message, Request)
        if service in route.by:
            granted.add(("write", route.filter(service=service, instance=instance)))
            if request:
                granted.add(("read", f"{route.replies}/{service}/{instance}"))
        if service in route.to and not request:
            granted.add(("read", route.filter(reader=service)))
        elif service in route.to and route.root != SECRET_ROOT:
            granted |= {("read", addressed(route.filter(), instance)), ("write", f"{route.replies}/#")}
    return sorted(granted)


def _stanza(user: str, granted: Iterable[tuple[str, str]]) -> str:
    return f"user {user}\n" + "".join(f"topic {access} {topic}\n" for access, topic in granted)


def worker_acl(seats: Mapping[str, Scaled]) -> str:
    """The ACL file of the workers' listener."""
    return "\n".join(_stanza(seat, worker_rights(service, seat)) for seat, service in seats.items())


def guest_acl() -> str:
    """The ACL file of Home Assistant's listener."""
    return _stanza(GUEST, GUEST_RIGHTS)


def acl() -> str:
    """Mosquitto's ACL file."""
    return "\n".join(_stanza(login, rights(login)) for login in LOGINS)
