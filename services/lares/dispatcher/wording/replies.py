"""Every sentence that Lares says without an LLM."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal, get_args

from lares.dispatcher.wording.answers import Answers
from lares.dispatcher.wording.cast import CastWording
from lares.dispatcher.wording.deeds import Deeds
from lares.dispatcher.wording.loops.items import Items
from lares.dispatcher.wording.loops.reports import Reports
from lares.dispatcher.wording.loops.rules import Rules
from lares.dispatcher.wording.memory import MemoryWording
from lares.dispatcher.wording.naming import Names
from lares.dispatcher.wording.outcomes import Outcomes, is_news
from lares.dispatcher.wording.phrasebook import exact, phrasebook
from lares.dispatcher.wording.reasons import Reasons
from lares.dispatcher.wording.routines import RoutineWording
from lares.dispatcher.wording.states import States
from lares.dispatcher.wording.timers import timers
from lares_contracts.diagnosis import Diagnosis
from lares_contracts.house import Inventory, Outcome, Reading, Restored, Result, domain
from lares_contracts.memory import MemoryOrder
from lares_contracts.routines import Callings
from lares_contracts.rules import Rule
from lares_contracts.timers import TimerOrder, TimerReport
from lares_contracts.understanding import Decline, Look, Tell, Why

Phrase = Literal[
    "not_understood", "not_heard", "okay", "too_long", "trouble", "unreachable", "empty", "bluffed",
    "wrong_pin", "not_a_pin", "pin_too_soon", "approved", "some_private", "no_house", "locked_out",
    "lapsed", "denied", "nothing_to_undo", "private", "spent", "unpaid", "unfinished", "unsearched",
    "tainted", "left_out", "disk_full",
]  # fmt: skip

MOST_STOCK = 200
MOST_OFFERED = 4
_SWITCHED = {"turn_on": "on", "turn_off": "off"}
# The commonest actions, by domain and likeliest first, with the state that each leaves.
_EVERYDAY = {
    "light": _SWITCHED,
    "fan": _SWITCHED,
    "switch": _SWITCHED,
    "cover": {"open_cover": "open", "close_cover": "closed"},
    "media_player": {**_SWITCHED, "media_pause": "paused", "media_play": "playing"},
    "lock": {"lock": "locked"},
    "input_boolean": _SWITCHED,
    "humidifier": _SWITCHED,
    "vacuum": {"start": "cleaning"},
}
_ON_THE_WAY = {"cover.open_cover": "opening", "cover.close_cover": "closing", "lock.lock": "locking"}


class Wording:
    """Replies are written for reading, with digits and units. `Clauses` makes them fit to speak."""

    def __init__(self, language: str, inventory: Inventory) -> None:
        self._book, self._inventory, self._zone = phrasebook(language), inventory, inventory.zone
        self._language, self._names = language, Names(self._book, inventory)
        self.cast, self.memory = CastWording(self._book), MemoryWording(self._book)
        states = States(self._book, self._zone)
        self._outcomes = Outcomes(self._book, self._names, states)
        self._answers = Answers(self._book, self._names, states)
        self._deeds = Deeds(self._book, self._names, states)
        self._states = states
        self.rules = Rules(self._book, self._names, states, self._deeds, self._zone)
        self.items = Items(self._book, self._names, states, self._outcomes, self.rules, self._zone)
        self.loops = Reports(self._book, self._names, self.rules, self.items, self._zone)

    def routines(self, callings: Callings) -> RoutineWording:
        return RoutineWording(self._book, self._language, self._zone, callings)

    def outcomes(self, outcomes: Sequence[Outcome]) -> str:
        """Leaves out what waits on a challenge, so it may be empty."""
        return self._outcomes.sentence(
            (outcome, result) for outcome in outcomes for result in outcome.results
        )

    def challenge(
        self,
        outcomes: Sequence[Outcome],
        how: Literal["yes", "pin", "approval"],
        later: Sequence[Outcome] = (),
    ) -> str:
        """Names the exact actions that wait, and what they wait for. Those in `later` are a rule's."""
        at_once = self._deeds.waiting(each for each in outcomes if each not in later)
        ruled = self._deeds.waiting(each for each in outcomes if each in later)
        parts = at_once, ruled and self._book.say("loops", "later", deeds=ruled)
        if not (deeds := self._book.join([part for part in parts if part], "also")):
            return ""
        text = self._book.say("challenges", how, deeds=deeds)
        return self._book.sentence(text, "question" if how == "yes" else "sentence")

    def proposal(self, memory: Sequence[MemoryOrder], rule: Rule | None, now: datetime) -> str:
        book = self._book
        said = [book.sentence(book.say("proposals", each.verb, text=exact(each.text))) for each in memory]
        said += [self.rules.sentences(rule, now, fresh=True, settled=False)] if rule else []
        return " ".join([self.phrase("tainted"), *said, book.say("proposals", "ask")])

    def found(self, report: str) -> str:
        return self._book.sentence(self._book.say("outcomes", "found", text=report))

    def late(self, outcome: Outcome) -> str:
        """The bad ending or the output of an action that was already answered, or nothing."""
        return self._outcomes.sentence((outcome, result) for result in outcome.results if is_news(result))

    def stuck(self, entity_ids: Sequence[str]) -> str:
        if not entity_ids:
            return ""
        name, form = self._names.each(entity_ids)
        return self._book.sentence(self._book.say("outcomes", "stuck", form, name=name))

    def restored(self, restored: Restored) -> str:
        """Names what was seen to go back."""
        results = [result for outcome in restored.outcomes for result in outcome.results]
        doubtful = {*restored.stuck, *(result.entity_id for result in results if result.grade != "CONFIRMED")}
        back = list(dict.fromkeys(result.entity_id for result in results if result.entity_id not in doubtful))
        if not back:
            return ""
        name, form = self._names.each(back)
        return self._book.sentence(self._book.say("outcomes", "restored", form, name=name))

    def undone(self, restored: Restored) -> str:
        """What went back and what did not, short of what waits on a challenge."""
        doubts = [
            (outcome, result)
            for outcome in restored.outcomes
            for result in outcome.results
            if result.grade != "CONFIRMED"
        ]
        explained = {result.entity_id for _, result in doubts}
        stuck = self.stuck([each for each in restored.stuck if each not in explained])
        said = " ".join(filter(None, (self.restored(restored), self._outcomes.sentence(doubts), stuck)))
        return said if said or doubts else self.phrase("nothing_to_undo")

    def why(self, step: Why, diagnosis: Diagnosis, now: datetime, callings: Callings | None = None) -> str:
        called = self.routines(callings or Callings()).name
        reasons = Reasons(self._book, self._names, self._states, self._deeds, called)
        return reasons.sentences(step, diagnosis, now.astimezone(self._zone))

    def answer(self, look: Look, readings: Sequence[Reading]) -> str:
        return self._answers.sentence(look, readings)

    def tell(self, step: Tell, now: datetime) -> str:
        local = now.astimezone(self._zone)
        if step.subject == "time":
            return self._book.say("clock", "tell_time", local.hour != 1, when=self._book.time(local))
        return self._book.say("clock", "tell_date", when=self._book.date(local))

    def timers(self, order: TimerOrder, report: TimerReport) -> str:
        return timers(self._book, order, report)

    def decline(self, step: Decline) -> str:
        if step.reason == "no_device" and not self._inventory.entities:
            return self.phrase("no_house")
        if step.reason == "ambiguous":
            return self._which(list(dict.fromkeys(step.candidates)))
        if step.reason == "unsupported" and step.candidates:
            name, form = self._names.each(step.candidates)
            return self._book.sentence(self._book.say("declines", "incapable", form, name=name))
        return self._book.say("declines", step.reason)

    def _which(self, ids: list[str]) -> str:
        names = {self._names.one(each).name: None for each in ids}
        if 1 < len(names) == len(ids) <= MOST_OFFERED:
            return self._book.sentence(self._book.join(list(names), "or"), "question")
        rooms = {self._names.entity(each).room for each in ids}
        return self._book.say("declines", "which_room" if len(rooms) > 1 and None not in rooms else "which")

    def fitting(self, key: Phrase) -> Phrase:
        # With no names to go by, hardly any command can be understood, and that is not the speaker's fault.
        return "no_house" if key == "not_understood" and not self._inventory.entities else key

    def phrase(self, key: Phrase) -> str:
        return self._book.say("phrases", self.fitting(key))

    def stock(self) -> list[str]:
        """The sentences most worth synthesising ahead, likeliest first."""
        found: dict[str, None] = {}
        for sentence in self._likely():
            found[sentence] = None
            if len(found) == MOST_STOCK:
                break
        return list(found)

    def _likely(self) -> Iterator[str]:
        yield from map(self.phrase, get_args(Phrase))
        yield self.decline(Decline(reason="no_device"))
        targets = [*map(sorted, self._names.groups), *([each.id] for each in self._inventory.entities)]
        for kind, actions in _EVERYDAY.items():
            for ids in targets:
                if all(domain(each) == kind for each in ids):
                    for action, state in actions.items():
                        service = f"{kind}.{action}"
                        if travelling := _ON_THE_WAY.get(service):
                            yield self._imagine(service, ids, travelling, moving=True)
                        yield self._imagine(service, ids, state)

    def _imagine(self, service: str, ids: list[str], state: str, moving: bool = False) -> str:
        results = tuple(
            Result(
                entity_id=each,
                grade="UNCONFIRMED" if moving else "CONFIRMED",
                cause="moving" if moving else None,
                reading=Reading(entity_id=each, state=state),
            )
            for each in ids
        )
        return self.outcomes([Outcome(service=service, results=results)])
