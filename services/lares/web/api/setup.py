"""The first run: how far it has come, and settings that are saved only once they have been seen to work."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field, ValidationError

from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble
from lares.web import proposing
from lares.web.api.bodies import Body
from lares.web.hub import Hub
from lares_contracts.base import ServiceName
from lares_contracts.engines import MAIN, Engine
from lares_contracts.fields import BrokerAddress, Key, Name, Password, WebAddress
from lares_contracts.proposals import ProposeBroker, ProposeHomeAssistant, ProposeLlm
from lares_contracts.settings import DiscoverySettings

SETTLE_SECONDS = 15
StepId = Literal["home", "devices", "broker", "llm", "voices", "people", "rooms", "features", "talk"]
Outcome = Literal["done", "skipped"]


class Progress(Body):
    """`dismissed` is unfinished, with no reminder."""

    status: Literal["open", "dismissed", "finished"] = "open"
    steps: dict[StepId, Outcome] = Field(default_factory=dict)


class HomeAssistantLogin(Body):
    url: WebAddress
    token: Key | None = Field(default=None, repr=False)


class BrokerLogin(Body):
    url: BrokerAddress
    username: Name | None = None
    password: Password | None = Field(default=None, repr=False)


class LlmLogin(Body):
    model: Name
    url: WebAddress | None = None
    key: Key | None = Field(default=None, repr=False)


class Proved(BaseModel):
    text: str


def routes(hub: Hub) -> APIRouter:
    router, file = APIRouter(prefix="/setup"), hub.bus.folder / "setup.json"

    def keep(progress: Progress) -> Progress:
        try:
            write_private(file, progress.model_dump_json())
        except OSError as error:
            raise Trouble(f"Cannot write {file}: {error.strerror}. Nothing was changed.") from error
        return progress

    def proposed(section: str, login: Body) -> proposing.Values:
        given, secret = dict(login), proposing.SECRET[section]
        if secret not in login.model_fields_set:
            del given[secret]
        return proposing.proposed(hub.settings, section, given)

    async def save(section: str, values: proposing.Values, user: ServiceName) -> None:
        """The services see one change. It waits for the one that uses it, so that the next step can too."""
        hub.settings.change_section(section, values)
        hub.publish_settings()
        await hub.settle(SETTLE_SECONDS, user)

    @router.get("")
    async def get_progress() -> Progress:
        with suppress(OSError, ValidationError):
            return Progress.model_validate_json(file.read_bytes())
        return Progress()

    @router.patch("")
    async def note_progress(news: Progress) -> Progress:
        """What is left out stays as it is."""
        old = await get_progress()
        status = news.status if "status" in news.model_fields_set else old.status
        return keep(Progress(status=status, steps=old.steps | news.steps))

    @router.delete("")
    async def start_again() -> Progress:
        """No setting is changed."""
        return keep(Progress())

    @router.put("/home-assistant")
    async def set_up_home_assistant(login: HomeAssistantLogin) -> Proved:
        """Log in, and only then save. A token that is left out is kept, unless the host is another."""
        values = proposed("ha", login)
        if not values["token"]:
            raise Trouble("Give a token for this address.", "invalid")
        hub.require("home")
        reached = await hub.bus.ask(ProposeHomeAssistant(**values))
        await save("ha", values, "home")
        limit = "" if reached.admin else " The token is no administrator's, so every script is guarded."
        return Proved(text=f"Connected to {reached.name} (Home Assistant {reached.version}).{limit}")

    @router.put("/broker")
    async def set_up_broker(login: BrokerLogin) -> Proved:
        """The same for Home Assistant's MQTT broker, and its password."""
        values = proposed("discovery", login)
        hub.require("home")
        await hub.bus.ask(ProposeBroker(broker=DiscoverySettings(**values)))
        await save("discovery", values, "home")
        return Proved(text="The broker took the login.")

    @router.put("/llm")
    async def set_up_llm(login: LlmLogin) -> Proved:
        """The same for the main LLM, and its key. It is asked for a word, within the budget."""
        values = proposed("llm", login)
        hub.require("agent")
        await hub.bus.ask(ProposeLlm(engine=(engine := Engine(id=MAIN, kind="llm", **values))))
        await save("llm", values, "agent")
        cost = "It counts as free." if engine.free else "Its calls count against the daily budget."
        return Proved(text=f"{engine.model} answers. {cost}")

    @router.delete("/llm")
    async def do_without_llm() -> Proved:
        """Forget the main LLM, with its address and key."""
        stored = (name for name in ("url", "key") if not hub.settings.variable(f"llm.{name}"))
        values = proposing.proposed(hub.settings, "llm", dict.fromkeys(("model", *stored)))
        await save("llm", values, "agent")
        others = hub.settings.current.ranked("llm").ranked
        return Proved(text="Other LLM engines remain, under Settings." if others else "Lares uses no LLM.")

    return router
