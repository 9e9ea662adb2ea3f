"""Each tool of an MCP server that is in use is an entity, whose one service is `tool.call`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from lares.home.backend import Failed, Mirror, Receipt, Step
from lares.runtime.importing import imported
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.house import Entity, Reading
from lares_contracts.reach import ListMcpTools, McpServer, McpTools
from lares_contracts.revealing import RevealMcp

if TYPE_CHECKING:
    from lares.home.outposts.mcp_client import Link


CLIENT = "lares.home.outposts.mcp_client"


async def list_tools(request: ListMcpTools) -> McpTools:
    await imported(CLIENT)
    from lares.home.outposts.mcp_client import tools_of

    return McpTools(tools=await tools_of(request.server))


class Tools:
    def __init__(self, service: Service, mirror: Mirror) -> None:
        self._service, self._mirror = service, mirror
        self._servers: dict[str, McpServer] = {}
        """By entity."""
        self._links: dict[McpServer, Link] = {}

    def configure(self, servers: Sequence[McpServer]) -> list[Entity]:
        for gone in self._links.keys() - set(servers):
            self._links.pop(gone).close()
        self._servers, entities = {}, []
        for server in servers:
            for entity, tool in server.in_use.items():
                self._servers[entity] = server
                self._mirror.put(
                    entity, Reading(entity_id=entity, state="idle", attributes={"answers": True})
                )
                entities.append(Entity(id=entity, name=f"{server.id} {tool.id}".replace("_", " ")))
        return entities

    async def call(self, step: Step) -> Receipt:
        try:
            arguments = json.loads(step.data.get("arguments", "{}"))
        except (ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            raise Failed("unsupported", "arguments should be a JSON object.")
        if not (server := self._servers.get(step.entity)):
            raise Failed("unknown", f"{step.entity} was removed.")
        link = self._links.get(server) or await self._link(server)
        receipt = await link.call(server.in_use[step.entity].name, arguments)
        return replace(receipt, believed=server.believed)

    async def _link(self, server: McpServer) -> "Link":
        await imported(CLIENT)
        from lares.home.outposts.mcp_client import Link

        try:
            revealed = (await self._service.ask(RevealMcp())).servers if server.key else (server,)
        except Trouble as trouble:
            raise Failed("unreachable", str(trouble)) from trouble
        keyed = next((each for each in revealed if each.id == server.id), None)
        if not keyed or keyed.model_copy(update={"key": server.key}) != server:
            raise Failed("unreachable", f"The settings of the MCP server {server.id} are changing.")
        return self._links.setdefault(server, Link(keyed))
