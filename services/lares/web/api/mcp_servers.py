"""The owner's MCP servers, and which of their tools the LLM may call."""

from typing import Literal
from urllib.parse import urlsplit

from fastapi import APIRouter
from pydantic import Field

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug, Worded, built
from lares.web.api.settings import HIDDEN, SETTLE_SECONDS
from lares.web.callers import registered
from lares.web.hub import Hub
from lares_contracts.reach import MOST_TOOLS, ListMcpTools, McpServer, McpTool


class ServerChange(Body):
    """What is left out stays as it is, and null unsets. A new server needs a url or a program."""

    url: str | None = None
    program: str | None = None
    key: str | None = Field(default=None, repr=False)
    owner: Slug | None = None
    believed: bool | None = None


class ToolChange(Body):
    use: Literal["off", "ask", "free"]


def _place(server: McpServer) -> tuple[str | None, ...]:
    return urlsplit(server.url or "").netloc, server.program


def _shown(server: McpServer) -> McpServer:
    return server.model_copy(update={"key": server.key and HIDDEN})


def with_uses(listed: tuple[McpTool, ...], known: tuple[McpTool, ...], room: int) -> tuple[McpTool, ...]:
    """A tool keeps its use only while it is as the owner saw it. Of too many, no new one is in use."""
    uses = {each.model_copy(update={"use": "ask"}): each.use for each in known}
    off = {each.name for each in known if each.use == "off"}
    fresh = "ask" if sum(each.name not in off for each in listed) <= room else "off"
    return tuple(
        each.model_copy(update={"use": "off" if each.name in off else uses.get(each, fresh)})
        for each in listed
    )


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/mcp-servers")

    def listed(name: str) -> McpServer | None:
        return next((each for each in hub.settings.current.mcp_servers if each.id == name), None)

    def found(name: str) -> McpServer:
        if server := listed(name):
            return server
        raise Trouble(f"There is no MCP server {name}. See `lares mcp`.", "unknown")

    async def store(server: McpServer) -> McpServer:
        hub.put("mcp_servers", server.id, server)
        await hub.settle(SETTLE_SECONDS)
        return _shown(server)

    @router.get("")
    async def list_mcp_servers() -> list[McpServer]:
        return [*map(_shown, hub.settings.current.mcp_servers)]

    @router.put("/{name}")
    async def put_mcp_server(name: Worded, change: ServerChange) -> McpServer:
        """Its tools are fetched afresh. If it moves, its key and what was allowed of it do not follow."""
        if change.owner:
            registered(hub.settings.current, change.owner)
        given, old = change.model_dump(exclude_unset=True) | {"id": name}, listed(name)
        other = {"program": None} if change.url else {"url": None} if change.program else {}
        server = built(McpServer, dict(old or {}) | other | given)
        if old and _place(old) != _place(server):
            server = built(McpServer, {"owner": old.owner} | given)
        hub.require("home")
        tools = (await hub.bus.ask(ListMcpTools(server=server))).tools
        room = MOST_TOOLS - sum(
            len(each.in_use) for each in hub.settings.current.mcp_servers if each.id != name
        )
        return await store(server.model_copy(update={"tools": with_uses(tools, server.tools, room)}))

    @router.put("/{name}/tools/{tool}")
    async def use_mcp_tool(name: Worded, tool: Worded, change: ToolChange) -> McpServer:
        """`off`: the LLM is not told of it. `ask`: each call is guarded. `free`: it is not."""
        server = found(name)
        if all(each.id != tool for each in server.tools):
            raise Trouble(f"{name} has no tool {tool}. See `lares mcp`.", "unknown")
        tools = (each.model_copy(update=dict(change)) if each.id == tool else each for each in server.tools)
        return await store(server.model_copy(update={"tools": tuple(tools)}))

    @router.delete("/{name}")
    async def remove_mcp_server(name: Worded) -> McpServer:
        hub.put("mcp_servers", (server := found(name)).id, None)
        return _shown(server)

    return router
