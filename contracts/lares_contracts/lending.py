"""Lending speech to text, conversation and voices to Home Assistant, through one Wyoming port."""

import re
from ipaddress import ip_address

from pydantic import Field, field_validator

from lares_contracts.base import Audio, Id, Language, Request, Sentence, Value, new_id
from lares_contracts.fields import Name, Section
from lares_contracts.turns import Answer

MOST_ALLOWED = 8


class WyomingSettings(Section):
    enabled: bool = False
    """Offer speech to text, conversation and voices to Home Assistant."""
    port: int = Field(default=10770, gt=0, lt=65536)
    """The TCP port on which they are offered."""
    allow: Name | None = None
    """The addresses or host names that may connect, with commas between. Unset: the host of `ha.url`."""

    @field_validator("allow")
    @classmethod
    def _hosts(cls, allow: str | None) -> str | None:
        if allow is None:
            return None
        hosts = allow.replace(",", " ").split()
        if not 0 < len(hosts) <= MOST_ALLOWED or not all(map(_is_host, hosts)):
            raise ValueError(f"should be up to {MOST_ALLOWED} single hosts, such as 192.168.1.20, ha.lan")
        return ",".join(hosts)


def _is_host(text: str) -> bool:
    try:
        return not ip_address(text).is_unspecified
    except ValueError:
        return bool(re.fullmatch(r"([\w-]{1,63}\.)*[A-Za-z][\w-]{0,62}", text, re.ASCII))


class Dictated(Value):
    text: str
    """Empty when there was no speech. It never holds what might be the PIN."""


class DictateLive(
    Request[Dictated], topic="dispatcher/dictate-live", by=("satellites",), to=("dispatcher",), expiry=60
):
    """Get the text of a `Mic` that has this turn's id and no room, once its sentence ends. No effects."""

    turn: Id
    language: Language | None = None


class Dictate(
    Audio, Request[Dictated], topic="dispatcher/dictate", by=("satellites",), to=("dispatcher",), expiry=45
):
    """The same from a whole recording. It takes the place of the turn's `DictateLive`."""

    turn: Id
    language: Language | None = None


class Relay(
    Request[Answer], topic="dispatcher/relay", by=("satellites",), to=("dispatcher",), expiry=90, secret=True
):
    """Run a turn from Home Assistant's text. It is always `relayed`: nobody's, and it confirms nothing."""

    turn: Id = Field(default_factory=new_id)
    text: Sentence
    party: Id
    """Turns with the same one make a conversation."""
    room: Id | None = None
    persona: Id | None = None
    language: Language | None = None


class DeviceRoom(Value):
    room: Id | None = None


class FindDevice(Request[DeviceRoom], topic="home/find-device", by=("satellites",), to=("home",), expiry=2):
    """Get the area of one of Home Assistant's devices."""

    device: Id
