"""What Lares reaches beyond the house's devices: machines, MCP servers and the web.

Machines and tools are entities of `home`, so that `Act` guards, grades and logs them like any other.
"""

import base64
import hashlib
import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from lares_contracts.base import Event, Id, Request, Value
from lares_contracts.fields import Key, Name, Section, WebAddress

JOINT = "__"
"""In the id of each of these entities. Home Assistant allows it in none of its own."""
VALUE = "{value}"
TAKES_VALUE = "takes_value"
"""The device class of a command that has one, and of a shell."""
OFF, SHELL = "off", "shell"
MOST_TOOLS = 20
"""In use at once, since each is described in every prompt."""

Word = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(_[a-z0-9]+)*$", max_length=60)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]


def _like(pattern: str, complaint: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"should be {complaint}")
        return text

    return AfterValidator(check)


Host = Annotated[
    Name, _like("[A-Za-z0-9:][A-Za-z0-9.:-]{0,252}", "a name or an address, such as 192.168.1.30")
]
User = Annotated[Name, _like(r"\w[\w .@\\-]{0,99}", "a login name, such as ana")]
Program = Annotated[Name, _like(r"\w[\w.-]{0,99}", "the name of a file in home/mcp, with no folder")]
Port = Annotated[int, Field(gt=0, lt=65536)]
HostKey = Annotated[
    str,
    StringConstraints(
        pattern=r"^[\w@.-]+ ([A-Za-z0-9+/]{4})+([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$", max_length=4000
    ),
]


def is_outpost(entity: str) -> bool:
    """Whether it is a machine's or a tool's. A Kasa device's id has the joint too."""
    return JOINT in entity and (entity.startswith(("script.", "tool.")) or entity.endswith(f"{JOINT}power"))


def _mac(given: str) -> str:
    digits = re.sub(r"[\s:.-]", "", given).lower()
    if not re.fullmatch("[0-9a-f]{12}", digits):
        raise ValueError("should be a MAC address such as 00:1a:2b:3c:4d:5e")
    return ":".join(re.findall("..", digits))


def _line(line: str) -> str:
    for found in re.finditer(re.escape(VALUE), line):
        before = line[: found.start()]
        bare = re.sub(r""""[^"]*"|'[^']*'""", "x", before)
        if re.search(r"""["'`]""", bare) or re.search(r"""\\["']""", before):
            raise ValueError(f"{VALUE} should stand outside any quotes: it is given its own")
        if not re.search(r"[^\s;&|(]( +|=)$", bare):
            raise ValueError(f"{VALUE} should be an argument of a program, after a space or an =")
    return line


def _apart(ids: list[str], what: str) -> None:
    if twice := next((one for one in ids if ids.count(one) > 1), None):
        raise ValueError(f"two {what} have the id {twice}")


class Command(Value):
    id: Word
    """`off` is what turning the machine off runs."""
    name: Label
    run: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000), AfterValidator(_line)
    ]
    """`{value}` stands for one argument."""
    trusted: bool = False
    """The machine's owner need not confirm it, once they are logged in or their voice is recognised."""
    tells: bool = False
    """Its output is part of the reply."""


class Machine(Value):
    id: Word
    name: Label
    host: Host
    port: Port = 22
    """The machine is on while this takes connections."""
    user: User | None = None
    """For SSH."""
    host_key: HostKey | None = None
    """Nothing is sent to a machine that shows another."""
    mac: Annotated[str, StringConstraints(max_length=40), AfterValidator(_mac)] | None = None
    wake_host: Host = "255.255.255.255"
    wake_port: Port = 9
    wake_seconds: int = Field(default=120, ge=1, le=170)
    owner: Id | None = None
    """Unset: the house's."""
    shell: bool = False
    commands: tuple[Command, ...] = Field(default=(), max_length=30)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        _apart([each.id for each in self.commands], "commands")
        if self.command(SHELL):
            raise ValueError(f"no command can be named {SHELL}")
        if (off := self.command(OFF)) and VALUE in off.run:
            raise ValueError(f"the command {OFF} can take no {VALUE}")
        if (self.commands or self.shell) and not self.user:
            raise ValueError("commands need a user to log in as")
        return self

    def command(self, name: str) -> Command | None:
        return next((each for each in self.commands if each.id == name), None)

    @property
    def switch(self) -> str:
        return f"switch.{self.id}{JOINT}power"

    def script(self, command: str) -> str:
        return f"script.{self.id}{JOINT}{command}"

    @property
    def entities(self) -> list[str]:
        commands = [each.id for each in self.commands if each.id != OFF] + [SHELL] * self.shell
        return [self.switch, *map(self.script, commands)]

    @property
    def fingerprint(self) -> str | None:
        """As `ssh-keygen -l` prints it."""
        if not self.host_key:
            return None
        digest = hashlib.sha256(base64.b64decode(self.host_key.split()[1])).digest()
        return f"SHA256:{base64.b64encode(digest).decode().rstrip('=')}"


class McpTool(Value):
    """As it was when the owner last looked: a server cannot change what a model is told of it."""

    id: Word
    name: str = Field(max_length=128)
    arguments: str = Field(default="", max_length=300)
    about: str = Field(default="", max_length=200)
    reads: bool = False
    """Its server says that it changes nothing."""
    use: Literal["off", "ask", "free"] = "ask"
    """`ask`: each call is guarded."""


class McpServer(Value):
    id: Word
    url: WebAddress | None = None
    program: Program | None = None
    """In place of a `url`: a file in `home`'s folder `mcp`. A login alone can so run nothing on the hub."""
    key: Key | None = Field(default=None, repr=False)
    """A bearer token. A program gets it as `MCP_KEY`."""
    owner: Id | None = None
    """Only this person may use it."""
    believed: bool = False
    """Its results hold no outsider's text, so they taint nothing."""
    tools: tuple[McpTool, ...] = Field(default=(), max_length=200)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if bool(self.url) == bool(self.program):
            raise ValueError("an MCP server needs either a url or a program")
        _apart([each.id for each in self.tools], "tools")
        return self

    @property
    def in_use(self) -> dict[str, McpTool]:
        """By entity."""
        return {f"tool.{self.id}{JOINT}{each.id}": each for each in self.tools if each.use != "off"}


def _machines(machines: tuple[Machine, ...]) -> tuple[Machine, ...]:
    _apart([each.id for each in machines], "machines")
    return machines


def _servers(servers: tuple[McpServer, ...]) -> tuple[McpServer, ...]:
    _apart([each.id for each in servers], "servers")
    if sum(len(each.in_use) for each in servers) > MOST_TOOLS:
        raise ValueError(f"at most {MOST_TOOLS} tools can be in use, so switch some off")
    return servers


Machines = Annotated[tuple[Machine, ...], Field(max_length=20), AfterValidator(_machines)]
Servers = Annotated[tuple[McpServer, ...], Field(max_length=20), AfterValidator(_servers)]


class ResearchSettings(Section):
    url: WebAddress | None = None
    """The search service. Unset: nothing is looked up on the web."""
    kind: Literal["searxng", "brave"] = "searxng"
    """Which API it speaks."""
    key: Key | None = Field(default=None, repr=False)
    """Its API key, if it needs one."""
    price: float | None = Field(default=None, ge=0)
    """Of a thousand searches. Unset: nothing for SearXNG, and 5 for Brave."""


class Met(Value):
    host_key: HostKey | None = None
    """The one that it showed."""
    public_key: str | None = None
    """Ours, for its `authorized_keys`."""
    problem: str | None = None


class MeetMachine(Request[Met], topic="home/meet", by=("web",), to=("home",), expiry=20):
    """Get a machine's host key. If it is the pinned one, or none is pinned, try to log in. Nothing is run."""

    machine: Machine


class Awoke(Event, topic="home/awoke", by=("home",), to=("agent", "stt", "tts")):
    """A machine has come up, so an engine that had failed may work again."""

    machine: Word


class McpServers(Value):
    servers: Servers


class McpTools(Value):
    tools: tuple[McpTool, ...]


class ListMcpTools(
    Request[McpTools], topic="home/mcp-tools", by=("web",), to=("home",), expiry=60, secret=True
):
    """Connect to a server that may be in no settings yet, and get its tools."""

    server: McpServer
