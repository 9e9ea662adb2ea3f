"""The tools that an MCP client gets. Each has a guest's rights, and passes the dispatcher and the guard."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

from lares.runtime import outside, verbs
from lares.runtime.trouble import Trouble
from lares.web.asking import Asker, Seat
from lares.web.callers import MCP_CLIENT
from lares.web.hub import Hub
from lares_contracts.base import Sentence
from lares_contracts.house import Read, domain
from lares_contracts.turns import Answer, Ask, Graded, Instruct

MOST_DEVICES = 500
Verb = Annotated[str, Field(json_schema_extra={"enum": [*verbs.VERBS]})]


class Device(BaseModel):
    id: str
    name: str
    room: str | None
    state: str
    unit: str | None


class Devices(BaseModel):
    devices: list[Device]


class Reply(BaseModel):
    reply: str
    actions: list[Graded]


def _reply(answer: Answer) -> Reply:
    return Reply(reply=answer.reply, actions=[*answer.actions])


@contextmanager
def _told() -> Iterator[None]:
    """The SDK hides the cause of any other error."""
    try:
        yield
    except Trouble as trouble:
        raise ToolError(str(trouble)) from None
    except verbs.Unshown:
        raise ToolError("There is no such device. Use an id from list_devices.") from None
    except verbs.Miscalled as error:
        raise ToolError(f"Nothing was done: {error}.") from None


def sessions_for(hub: Hub) -> StreamableHTTPSessionManager:
    server: MCPServer[Any] = MCPServer("Lares", version=version("lares-home"))
    logging.getLogger("mcp").setLevel(logging.WARNING)

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    async def list_devices(kind: str = "", room: str = "") -> Devices:
        """The house's devices and their live states. `kind` is a domain such as light, and `room` an id."""
        found = {
            each.id: each
            for each in hub.inventory.entities
            if kind in ("", domain(each.id)) and room in ("", each.room)
        }
        if len(found) > MOST_DEVICES:
            raise ToolError(f"That is more than {MOST_DEVICES} devices. Give a kind or a room.")
        with _told():
            hub.require("home")
            readings = (await hub.bus.ask(Read(entities=tuple(found), anyone=True))).readings if found else ()
        return Devices(
            devices=[
                Device(
                    **found[each.entity_id].model_dump(include={"id", "name", "room"}),
                    state=outside.blanked(each).state,
                    unit=str(each.attributes.get("unit_of_measurement") or "") or None,
                )
                for each in readings
            ]
        )

    @server.tool()
    async def control_devices(
        entities: Annotated[list[str], Field(min_length=1, max_length=MOST_DEVICES)],
        action: Verb,
        value: str | float | None = None,
    ) -> Reply:
        """Change devices, by id, and get each one's grade from a read-back.

        set_level and set_volume take a value from 0 to 100, set_temperature degrees, and set_color a name.
        Locks and doors wait for a person's approval, which you cannot give.
        """
        with _told():
            hub.require("dispatcher")
            called: verbs.Data = {"entities": [*entities], "action": action, "value": value}
            orders = verbs.orders(called, hub.inventory.entities)
            if unfit := next((each for each in orders if not each.possible), None):
                raise ToolError(f"Nothing was done: {unfit.entities[0]} cannot {action}.")
            seat = MCP_CLIENT.speaking_as(None)
            return _reply(
                await hub.bus.ask(Instruct(person=seat, actions=tuple(each.deed for each in orders)))
            )

    @server.tool()
    async def ask(text: Sentence) -> Reply:
        """Say one sentence to the house: a question, a command, a timer or a standing rule."""
        with _told():
            hub.require("dispatcher", "intents")
            asker = Asker(hub, MCP_CLIENT, Seat())
            await asker.check_typed(text)
            return _reply(await asker.ask(asker.request(Ask, text=text)))

    # `Gate` has checked the token and the origin by now.
    anywhere = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    server.streamable_http_app(stateless_http=True, json_response=True, transport_security=anywhere)
    return server.session_manager
