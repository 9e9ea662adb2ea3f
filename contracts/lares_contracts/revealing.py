"""Asking `web` for the secrets that the settings on the bus hold only stamps of."""

from collections.abc import Callable

from lares_contracts.base import AnyRequest, Request, Value
from lares_contracts.engines import Engines
from lares_contracts.reach import McpServers, ResearchSettings
from lares_contracts.settings import (
    DiscoverySettings,
    GuardSettings,
    HomeAssistantSettings,
    KasaSettings,
    Satellite,
    Settings,
)


class Satellites(Value):
    satellites: tuple[Satellite, ...]


class RevealHomeAssistant(
    Request[HomeAssistantSettings], topic="web/home-assistant", by=("home",), to=("web",), secret=True
):
    """Get the token together with its address, so that it is never sent to an outdated one."""


class RevealLlm(Request[Engines], topic="web/llm", by=("agent",), to=("web",), secret=True):
    """Get the LLM engines, each key together with its endpoint."""


class RevealStt(Request[Engines], topic="web/stt", by=("stt",), to=("web",), secret=True):
    """The same for those that transcribe."""


class RevealTts(Request[Engines], topic="web/tts", by=("tts",), to=("web",), secret=True):
    """The same for those that speak."""


class RevealGuard(Request[GuardSettings], topic="web/guard", by=("home",), to=("web",), secret=True):
    """Get the PIN's hash."""


class RevealDiscovery(
    Request[DiscoverySettings], topic="web/discovery", by=("home",), to=("web",), secret=True
):
    """Get the broker's password together with its address."""


class RevealKasa(Request[KasaSettings], topic="web/kasa", by=("home",), to=("web",), secret=True):
    """Get the Kasa account."""


class RevealSatellites(
    Request[Satellites], topic="web/satellites", by=("satellites",), to=("web",), secret=True
):
    """Get each device's key together with its address."""


class RevealResearch(
    Request[ResearchSettings], topic="web/research", by=("agent",), to=("web",), secret=True
):
    """Get the search service's key together with its address."""


class RevealMcp(Request[McpServers], topic="web/mcp", by=("home",), to=("web",), secret=True):
    """Get each MCP server's key together with its address."""


SECTIONS: dict[type[AnyRequest], Callable[[Settings], Value]] = {
    RevealHomeAssistant: lambda settings: settings.ha,
    RevealLlm: lambda settings: settings.ranked("llm"),
    RevealStt: lambda settings: settings.ranked("stt"),
    RevealTts: lambda settings: settings.ranked("tts"),
    RevealGuard: lambda settings: settings.guard,
    RevealDiscovery: lambda settings: settings.discovery,
    RevealKasa: lambda settings: settings.kasa,
    RevealResearch: lambda settings: settings.research,
    RevealMcp: lambda settings: McpServers(servers=settings.mcp_servers),
    RevealSatellites: lambda settings: Satellites(satellites=settings.satellites),
}
"""The section of the settings that answers each request."""
