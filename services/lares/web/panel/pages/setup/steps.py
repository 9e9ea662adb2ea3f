"""The steps in their order, and those that are made of other pages' parts."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from lares.web.api.setup import StepId
from lares.web.panel import forms, names, parts
from lares.web.panel.conversation import conversation
from lares.web.panel.pages.devices import devices_review
from lares.web.panel.pages.people.editor import people_editor
from lares.web.panel.pages.personas.voices import voice_previews
from lares.web.panel.pages.rooms.satellites import satellites_editor
from lares.web.panel.pages.setup import features, home, llm
from lares.web.panel.pages.setup.trying import Trial
from lares.web.panel.visit import Visit

MOST_ROOMS = 30


@dataclass(frozen=True)
class Step:
    id: StepId
    name: str
    icon: str
    title: str
    about: str
    build: Callable[[Visit], Awaitable[Trial | None]]
    of_home: bool = False
    """A further part of the first step, once Home Assistant is connected."""


async def _voices(visit: Visit) -> None:
    api = visit.api
    with parts.card(), parts.box("grid"):
        forms.setting(api, await api.get("/settings/language"))
        cast = {**await names.personas(api), "random": "Anyone, at random"}
        forms.setting(api, await api.get("/settings/personas.default"), choices=cast)
    await voice_previews(visit)


async def _people(visit: Visit) -> None:
    await people_editor(visit)
    about = "For locks, doors and alarms. Without one, what is asked by voice waits for your approval here."
    with parts.card("Spoken PIN", about):
        forms.setting(visit.api, await visit.api.get("/settings/guard.pin"))


async def _rooms(visit: Visit) -> None:
    await satellites_editor(visit)
    if rooms := list((await names.rooms(visit.api)).values()):
        about = "These are the demo house's." if visit.me.demo else "Areas in Home Assistant are rooms here."
        with parts.card("Rooms", about), parts.box("line"):
            for name in rooms[:MOST_ROOMS]:
                parts.badge(name)
            if rooms[MOST_ROOMS:]:
                parts.hint(f"and {len(rooms) - MOST_ROOMS} more")


STEPS = (
    Step(
        "home",
        "Home",
        "other_houses",
        "Connect Home Assistant",
        "Lares works your devices through it. Skip this to try Lares on a demo house first.",
        home.home_assistant,
    ),
    Step(
        "devices",
        "Devices",
        "lightbulb",
        "Check what Lares may reach",
        "It sees only what Home Assistant exposes to Assist. What could let someone in is guarded.",
        devices_review,
        of_home=True,
    ),
    Step(
        "broker",
        "MQTT",
        "hub",
        "Show Lares in Home Assistant",
        "Through its MQTT broker, Lares appears there as a device for your automations. It works without.",
        home.broker,
        of_home=True,
    ),
    Step(
        "llm",
        "LLM",
        "psychology",
        "Choose an LLM",
        "It answers whatever is not a plain command, and gives the personas their character.",
        llm.llm,
    ),
    Step(
        "voices",
        "Voices",
        "record_voice_over",
        "Choose a language and a voice",
        "Listen to each persona, and choose who usually answers.",
        _voices,
    ),
    Step(
        "people",
        "People",
        "group",
        "Who lives here?",
        "Lares keeps each person's memories apart, and minds who could overhear.",
        _people,
    ),
    Step(
        "rooms",
        "Rooms",
        "speaker",
        "Give rooms a voice",
        "Add a voice satellite, if you have one. You can also talk to Lares in this browser.",
        _rooms,
    ),
    Step(
        "features",
        "Features",
        "tune",
        "Choose what Lares does",
        "Each switch applies at once. Settings has the finer points.",
        features.features,
    ),
    Step(
        "talk",
        "Talk",
        "forum",
        "Say something",
        "Press the microphone, and ask for a light or the time. You can type it too.",
        conversation,
    ),
)
