"""A dashboard to paste into Home Assistant."""

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.loops import Yaml
from lares.web.dashboard import dashboard
from lares.web.hub import Hub
from lares_contracts.controls import Declared


def routes(hub: Hub) -> APIRouter:
    router, declared = APIRouter(), dict[str, Declared]()
    hub.bus.on(Declared)(lambda each: declared.update({each.service: each}))

    @router.get("/dashboard", response_class=Yaml)
    async def lovelace() -> Yaml:
        """Lovelace YAML for the entities that Lares declares now."""
        if not declared:
            raise Trouble("Lares has not declared its entities yet. See `lares status --wait 60`.")
        return Yaml(dashboard(declared.values(), {room.id: room.name for room in hub.inventory.rooms}))

    return router
