"""Reading and changing settings. Secrets can be written, and never read."""

from fastapi import APIRouter
from pydantic import BaseModel, JsonValue

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body
from lares.web.hub import Hub
from lares.web.settings import KEYS, known
from lares_contracts.settings import LISTS

SETTLE_SECONDS = 2
HIDDEN = "(hidden)"


class Setting(BaseModel):
    """`variable` names the environment variable that holds it, if one does."""

    key: str
    value: JsonValue
    variable: str | None


class Changed(Setting):
    """`note` says what else followed: a secret was cleared, or a service cannot work with the new value."""

    note: str | None


class Change(Body):
    value: str | bool | int | float


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/settings")

    def show(key: str) -> Setting:
        value = hub.settings.masked(lambda _: HIDDEN)[key]
        return Setting(key=key, value=value, variable=hub.settings.variable(key))

    async def change(key: str, value: object) -> Changed:
        if key in LISTS:
            raise Trouble(f"Change those with `lares {LISTS[key]}`.", "invalid")
        note = hub.change(key, value)
        await hub.settle(SETTLE_SECONDS)
        ailing = (f"{s.name}: {s.detail}" for s in hub.standings() if s.status != "ready" and s.detail)
        return Changed(**dict(show(key)), note=" ".join(filter(None, (note, *ailing))) or None)

    @router.get("")
    async def list_settings() -> list[Setting]:
        return [show(key) for key in KEYS if key not in LISTS]

    @router.get("/{key}")
    async def get_setting(key: str) -> Setting:
        return show(known(key))

    @router.put("/{key}")
    async def set_setting(key: str, body: Change) -> Changed:
        """It applies at once."""
        return await change(known(key), body.value)

    @router.delete("/{key}")
    async def unset_setting(key: str) -> Changed:
        """Put it back to its default."""
        return await change(known(key), None)

    return router
