"""Settings that are tried out before they are saved. Each request holds a secret, and changes nothing."""

from pydantic import Field

from lares_contracts.base import Done, Request, Value
from lares_contracts.engines import Engine
from lares_contracts.fields import Key, WebAddress
from lares_contracts.settings import DiscoverySettings


class Reached(Value):
    name: str = Field(max_length=100)
    version: str = Field(max_length=100)
    admin: bool
    """Whether the token is an administrator's."""


class ProposeHomeAssistant(
    Request[Reached], topic="home/propose-home-assistant", by=("web",), to=("home",), expiry=20, secret=True
):
    """Log in to Home Assistant, and leave again."""

    url: WebAddress
    token: Key = Field(repr=False)


class ProposeBroker(
    Request[Done], topic="home/propose-broker", by=("web",), to=("home",), expiry=20, secret=True
):
    """Log in to Home Assistant's broker, and leave again. Nothing is published."""

    broker: DiscoverySettings


class ProposeLlm(Request[Done], topic="agent/propose", by=("web",), to=("agent",), expiry=90, secret=True):
    """Ask an LLM that is in no settings yet for a word. It is metered like any call."""

    engine: Engine
