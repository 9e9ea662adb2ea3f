"""An owner's routine with every kind of setting, in a hub that is served inside the test."""

from contextlib import asynccontextmanager

from lares.runtime import places
from tests.rig.logins import Web

PORCH = '''
from typing import Annotated, Literal

from pydantic import Field

from lares.routines.fields import Fits, PersonId, RoomId
from lares.routines.routine import Routine
from lares_contracts.fields import Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack


class Caller(Section):
    person: PersonId
    knocks: int = Field(default=2, ge=1, le=9)


class Options(Section):
    lamp: Annotated[EntityId | None, Fits("light")] = None
    """The one to <b>turn on</b>."""
    rooms: tuple[RoomId, ...] = ()
    waits: tuple[int, ...] = (5, 5)
    tone: Literal["warm", "curt"] = "warm"
    callers: tuple[Caller, ...] = ()
    names: dict[str, str] = {}
    word: str = "hello"


routine = Routine("porch", Options, about="Lights the <img src=x onerror=boom()> porch.")


@routine.needs
def needs(house, options):
    if not options.lamp:
        yield Lack(setting="lamp", why="Choose a lamp.")


@routine.performs()
async def ask(house, options):
    answer = await house.voice.ask(text="Shall I light it?")
    if answer.yes:
        await house.devices.act(options.lamp, "light.turn_on")
    await house.voice.say(text=f"You said {answer.text}")


@routine.performs("linger")
async def linger(house, options):
    await house.voice.say(text="I shall wait.")
    await house.clock.sleep(3600)
'''


@asynccontextmanager
async def porch(broker, monkeypatch):
    (own := places.data() / "routines" / "own").mkdir(parents=True, exist_ok=True)
    (own / "porch.py").write_text(PORCH)
    async with Web(broker, monkeypatch) as web:
        await web.serve("home", "intents", "dispatcher", "routines")
        yield web
