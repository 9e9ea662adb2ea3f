"""The engines that think, hear and speak, in the order in which they are tried. Keys are never read."""

from typing import Any, get_args

from fastapi import APIRouter
from pydantic import BaseModel, Field, ValidationError

from lares.runtime.trouble import Trouble
from lares.web import stranded
from lares.web.api.bodies import Body, Slug
from lares.web.api.settings import HIDDEN
from lares.web.hub import Hub
from lares_contracts.base import explain
from lares_contracts.engines import MAIN, Engine, Kind, Stage
from lares_contracts.fields import Key, Name, WebAddress
from lares_contracts.settings import Settings

ELSEWHERE = {MAIN: "llm.model", "whisper": "stt.model", "piper": "tts.voice"}
"""The engines whose place is fixed, each with the setting that changes it."""


class Changes(Body):
    """What is left out stays as it is, and null unsets."""

    kind: Kind | None = None
    model: Name | None = None
    url: WebAddress | None = None
    key: Key | None = Field(default=None, repr=False)
    voice: Name | None = None
    tools: str | None = None
    tags: bool | None = None
    local: bool | None = None
    price: float | None = None
    price_in: float | None = None
    price_out: float | None = None
    reserved: bool | None = None
    rank: int | None = Field(default=None, ge=1, description="Its place in its stage. A new one goes last.")


class NewEngine(Changes):
    id: Slug
    kind: Kind


class Ranked(BaseModel):
    stage: Stage
    rank: int
    id: str
    free: bool
    settings: dict[str, Any]


class Placed(Ranked):
    """`note` names what was cleared, as it was given for another endpoint."""

    note: str | None


def _rows(settings: Settings) -> list[Ranked]:
    last: dict[Stage, list[tuple[str, dict[str, Any]]]] = {
        "stt": [("whisper", {"kind": "built in", "model": settings.stt.model})],
        "tts": [("piper", {"kind": "built in", "voice": settings.tts.voice})],
    }
    rows = []
    for stage in get_args(Stage):
        entries = [(one.id, one.free, _shown(one)) for one in settings.ranked(stage).ranked]
        entries += [(name, True, shown) for name, shown in last.get(stage, ())]
        rows += [
            Ranked(stage=stage, rank=rank, id=name, free=free, settings=shown)
            for rank, (name, free, shown) in enumerate(entries, 1)
        ]
    return rows


def _shown(engine: Engine) -> dict[str, Any]:
    return engine.model_dump(exclude={"id"}, exclude_defaults=True) | ({"key": HIDDEN} if engine.key else {})


def _engine(fields: dict[str, Any], hint: str = "") -> Engine:
    try:
        return Engine.model_validate({name: value for name, value in fields.items() if value is not None})
    except ValidationError as error:
        raise Trouble(f"{explain(error)}.{hint} Nothing was changed.", "invalid") from None


def _placed(settings: Settings, engine: Engine, rank: int | None) -> list[Engine]:
    """Each stage's engines keep their order. With no rank, this one stays where it was or goes last."""
    peers = [one for one in settings.ranked(engine.stage).ranked if one.id != MAIN]
    fixed = len(settings.ranked(engine.stage).ranked) - len(peers)
    at = next((index for index, one in enumerate(peers) if one.id == engine.id), len(peers))
    if rank and rank <= fixed:
        raise Trouble(f"{MAIN} is always first. Change it with `lares config set llm.model`.", "invalid")
    peers = [one for one in peers if one.id != engine.id]
    peers.insert(min(rank - 1 - fixed, len(peers)) if rank else at, engine)
    return [one for one in settings.engines if one.stage != engine.stage and one.id != engine.id] + peers


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/engines")

    def find(settings: Settings, name: str) -> Engine | None:
        found = next((one for one in settings.engines if one.id.lower() == name.lower()), None)
        if not found and (key := ELSEWHERE.get(name.lower())):
            raise Trouble(f"{name} is the engine that `lares config set {key}` changes.", "invalid")
        return found

    def need(settings: Settings, name: str) -> Engine:
        if not (found := find(settings, name)):
            raise Trouble(f"There is no engine {name[:100]}. See `lares engines`.", "unknown")
        return found

    def store(engines: list[Engine]) -> None:
        hub.change("engines", [one.model_dump(exclude_defaults=True) for one in engines])

    def place(settings: Settings, engine: Engine, rank: int | None, note: str | None = None) -> Placed:
        store(_placed(settings, engine, rank))
        row = next(row for row in _rows(hub.settings.current) if row.id == engine.id)
        return Placed(**dict(row), note=note)

    @router.get("")
    async def list_engines() -> list[Ranked]:
        return _rows(hub.settings.current)

    @router.post("", status_code=201)
    async def add_engine(new: NewEngine) -> Placed:
        settings = hub.settings.stored()
        if find(settings, new.id):
            raise Trouble(
                f"There is an engine {new.id} already. Change it with `lares engines set`.", "invalid"
            )
        return place(settings, _engine(new.model_dump(exclude={"rank"})), new.rank)

    @router.patch("/{name}")
    async def change_engine(name: str, changes: Changes) -> Placed:
        """An engine that is pointed at another host or provider loses its key, unless one is given."""
        settings = hub.settings.stored()
        old, given = need(settings, name), changes.model_dump(exclude={"rank"}, exclude_unset=True)
        new = old.model_copy(update=given)
        cleared = [field for field in stranded.of_engine(old, new) if field not in given]
        hint = " Its key is not sent somewhere new, so give it again." if "key" in cleared else ""
        engine = _engine(dict(new) | dict.fromkeys(cleared), hint)
        return place(settings, engine, changes.rank, stranded.note([f"{old.id}.{one}" for one in cleared]))

    @router.delete("/{name}")
    async def remove_engine(name: str) -> list[Ranked]:
        """Answers with those that remain."""
        settings = hub.settings.stored()
        gone = need(settings, name)
        store([one for one in settings.engines if one != gone])
        return await list_engines()

    return router
