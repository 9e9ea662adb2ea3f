"""What Home Assistant is shown of the turns that `web` overhears."""

from functools import partial
from typing import get_args

from pydantic import JsonValue

from lares.runtime.controls import Controls
from lares.runtime.recent import Recent
from lares.web.hub import Hub
from lares_contracts.controls import Control
from lares_contracts.health import Heartbeat
from lares_contracts.hearing import Heard, MicClosed, Resumed
from lares_contracts.settings import CurrentSettings, Settings
from lares_contracts.speech import Hushed, Played, Playing, Synthesize
from lares_contracts.turns import Answer, Began, Context, Ended, Ending

PHASES = ("idle", "listening", "thinking", "speaking")
MOST_GRADES = 50
Overheard = Began | Resumed | Heard | MicClosed | Ended | Synthesize | Playing | Played | Hushed


class Activity:
    """What is going on in each room, from the messages of its turns and says."""

    def __init__(self) -> None:
        self.contexts: Recent[str, Context] = Recent(256)
        self._phases: Recent[str, str] = Recent(256)
        self._says: Recent[str, Synthesize] = Recent(256)
        self._playing: Recent[str, str] = Recent(256)

    def note(self, message: Overheard) -> None:
        match message:
            case Began(turn=turn, context=context):
                self.contexts[turn] = context
                if context.surface == "voice":
                    self._phases[turn] = "listening"
            case Resumed(turn=turn) if turn in self._phases:
                self._phases[turn] = "listening"
            case Heard(turn=turn) | MicClosed(turn=turn) if self._phases.get(turn) == "listening":
                self._phases[turn] = "thinking"
            case Ended(turn=turn):
                self._phases.pop(turn, None)
            case Synthesize(say=say):
                self._says[say] = message
            case Playing(say=say) if spoken := self._says.get(say):
                self._playing[say] = spoken.to.device
                if spoken.turn and spoken.turn in self._phases:
                    self._phases[spoken.turn] = "idle"
            case Played(say=say) | Hushed(say=say):
                self._says.pop(say, None)
                self._playing.pop(say, None)

    def phase(self, room: str, settings: Settings) -> str:
        if any(each.device in self._playing.values() for each in settings.speakers_in(room)):
            return "speaking"
        here = {turn for turn, context in self.contexts.items() if context.room == room}
        return next((phase for turn, phase in reversed(self._phases.items()) if turn in here), "idle")


def public(answer: Answer, context: Context, settings: Settings) -> dict[str, JsonValue]:
    """All that Home Assistant learns of a turn: no words, no person, and no private entity."""
    ruled = settings.rules_for(action.entity_id for action in answer.actions)
    private = {rules.id for rules in ruled if rules.private}
    grades: list[JsonValue] = [
        {"entity_id": action.entity_id, "service": action.service, "grade": action.grade}
        for action in answer.actions
        if action.entity_id not in private
    ]
    return {"room": context.room, "route": answer.route, "grades": grades[:MOST_GRADES]}


class ActivityControls:
    """The turn event, and each room's state."""

    def __init__(self, hub: Hub, controls: Controls) -> None:
        self._hub, self._controls, self._activity = hub, controls, Activity()
        self._phases: dict[str, str] = {}
        for kind in get_args(Overheard):
            hub.bus.on(kind)(self._overhear)
        hub.bus.on(CurrentSettings)(lambda _: self._declare())
        hub.bus.on(Heartbeat, service="dispatcher")(
            lambda beat: self._forget() if beat.status == "down" else None
        )
        hub.bus.on_connection(lambda _: self._forget())
        turn = Control(platform="event", key="turn", name="Turn", options=get_args(Ending))
        controls.declare({turn: None}, "turn")
        self._declare()

    def _forget(self) -> None:
        self._activity = Activity()
        self._declare()

    def _overhear(self, message: Overheard) -> None:
        self._activity.note(message)
        if isinstance(message, Ended):
            context = self._activity.contexts.pop(message.turn, None)
            if context and not (context.secret or message.secret):
                details = public(message.answer, context, self._hub.settings.current)
                self._controls.fire("turn", message.reason, details)
        self._declare()

    def _declare(self) -> None:
        settings = self._hub.settings.current
        phases = {room: self._activity.phase(room, settings) for room in self._hub.voiced_rooms()}
        if phases != self._phases:
            self._phases = phases
            state = partial(Control, platform="sensor", key="state", name="State", options=PHASES)
            self._controls.declare(
                {state(room=room, value=at): None for room, at in phases.items()}, "states"
            )
