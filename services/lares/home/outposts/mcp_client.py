"""Listing and calling an MCP server's tools, through the official SDK."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from mcp import Client, MCPError, StdioServerParameters
from mcp.client.oauth import BearerAuth
from mcp.shared.exceptions import ConnectionClosedError
from mcp.types import REQUEST_TIMEOUT, TextContent, Tool

from lares.home.backend import Failed, Lost, Receipt
from lares.runtime import places
from lares.runtime.printable import one_line
from lares.runtime.tasks import innermost
from lares_contracts.reach import McpServer, McpTool

CONNECT_SECONDS, CALL_SECONDS, IDLE_SECONDS = 40, 30, 300
"""A program may have to install itself first."""
MOST_LISTED, MOST_PAGES = 200, 20


def _cause(error: BaseException) -> str:
    error = innermost(error)
    return str(error)[:200].rstrip(".") or (
        "it took too long" if isinstance(error, TimeoutError) else type(error).__name__
    )


@asynccontextmanager
async def _connected(server: McpServer) -> AsyncIterator[Client]:
    if server.url:
        client = Client(server.url, auth=BearerAuth(server.key) if server.key else None)
    else:
        if not (program := places.data() / "home" / "mcp" / str(server.program)).is_file():
            raise FileNotFoundError(f"there is no file {program}")
        # It gets PATH, HOME and the like, and no other variable of ours.
        client = Client(StdioServerParameters(command=str(program), env={"MCP_KEY": server.key or ""}))
    client.validate_tool_results = False
    async with AsyncExitStack() as stack:
        async with asyncio.timeout(CONNECT_SECONDS):
            await stack.enter_async_context(client)
        yield client


def _kind(schema: Any) -> str:
    if not isinstance(schema, dict):
        return "any"
    if isinstance(choices := schema.get("enum"), list):
        return "|".join(json.dumps(each) for each in choices[:8])
    if isinstance(others := schema.get("anyOf"), list):
        return "|".join(kind for kind in map(_kind, others[:4]) if kind != "null")
    return (
        f"{_kind(schema.get('items'))}[]"
        if schema.get("type") == "array"
        else str(schema.get("type", "object"))
    )


def _pinned(tool: Tool, taken: dict[str, McpTool]) -> McpTool:
    schema = tool.input_schema
    fields, required = schema.get("properties") or {}, schema.get("required") or ()
    arguments = [
        f"{name}{'' if name in required else '?'}: {_kind(fields[name])}"
        for name in sorted(fields, key=lambda name: name not in required)
    ]
    words = re.findall("[a-z0-9]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", tool.name).lower())
    name = "_".join(words)[:50].strip("_") or "tool"
    return McpTool(
        id=f"{name}_{len(taken)}" if name in taken else name,
        name=tool.name,
        arguments=one_line(", ".join(arguments), 300),
        about=one_line(tool.description or "", 200),
        reads=bool(tool.annotations and tool.annotations.read_only_hint),
    )


async def tools_of(server: McpServer) -> tuple[McpTool, ...]:
    found: dict[str, McpTool] = {}
    cursor = None
    try:
        async with _connected(server) as client, asyncio.timeout(CALL_SECONDS / 2):
            for _ in range(MOST_PAGES):
                page = await client.list_tools(cursor=cursor)
                for tool in page.tools[: MOST_LISTED - len(found)]:
                    pinned = _pinned(tool, found)
                    found[pinned.id] = pinned
                if not (cursor := page.next_cursor):
                    break
    except Exception as error:
        raise Failed("unreachable", f"The MCP server {server.id} gave no tools: {_cause(error)}.") from error
    return tuple(found.values())


class Link:
    """A program is kept running for a while. A URL is dialled for each call, so no session goes stale."""

    def __init__(self, server: McpServer) -> None:
        self._server = server
        self._holder: asyncio.Task[None] | None = None
        self._client: Client | None = None
        self._until, self._one_at_a_time = 0.0, asyncio.Lock()

    async def call(self, tool: str, arguments: dict[str, Any]) -> Receipt:
        async with self._one_at_a_time:
            client, keep = self._client or await self._open(), False
            self._until = time.monotonic() + IDLE_SECONDS
            try:
                result = await client.call_tool(tool, arguments, read_timeout_seconds=CALL_SECONDS)
                keep = bool(self._server.program)
            except Exception as error:
                broke = isinstance(error, ConnectionClosedError) or not isinstance(error, MCPError)
                if broke or getattr(error, "code", None) == REQUEST_TIMEOUT:
                    raise Lost(f"The MCP server {self._server.id} did not answer.") from error
                return Receipt(False, "The server refused the call.", _cause(error))
            finally:
                if not keep:
                    self.close()
        texts = [each.text for each in result.content if isinstance(each, TextContent)]
        output = " ".join(texts) or (
            json.dumps(result.structured_content) if result.structured_content else ""
        )
        return Receipt(not result.is_error, "The tool failed." if result.is_error else None, output)

    def close(self) -> None:
        if self._holder:
            self._holder.cancel()
        self._holder = self._client = None

    async def _open(self) -> Client:
        opened: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
        self._holder = asyncio.create_task(self._hold(opened))
        self._client = await opened
        return self._client

    async def _hold(self, opened: "asyncio.Future[Client]") -> None:
        """The SDK's client has to be entered and left by one task."""
        cause = "its settings changed"
        try:
            async with _connected(self._server) as client:
                self._until = time.monotonic() + IDLE_SECONDS
                opened.set_result(client)
                while (rest := self._until - time.monotonic()) > 0:  # noqa: ASYNC110
                    await asyncio.sleep(rest)
        except Exception as error:
            cause = _cause(error)
        finally:
            if self._holder is asyncio.current_task():
                self._client = None
            if not opened.done():
                opened.set_exception(
                    Failed("unreachable", f"The MCP server {self._server.id} cannot be reached: {cause}.")
                )
