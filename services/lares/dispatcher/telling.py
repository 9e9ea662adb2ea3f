"""What is told after its turn is over: a loop's items, and what came of a slow or approved action."""

import asyncio
from contextlib import suppress

from lares.dispatcher.arranging import concerns, discloses, maker
from lares.dispatcher.confirming import guarded_in
from lares.dispatcher.turn import Attempt, Turn
from lares.dispatcher.turns import Turns
from lares.dispatcher.wording.outcomes import is_news
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.guard import Decided
from lares_contracts.house import Outcome, Settled
from lares_contracts.loops import Announce, Announced, Describe, Descriptions, Filed, Item
from lares_contracts.speech import LONGEST_SAY, Said, Say

FEATURES = {"ringing": "ringing", "reminder": "reminder", "ailing": "loop_trouble", "missed": "loop_trouble"}


class Telling:
    def __init__(self, turns: Turns) -> None:
        self._turns, self._service = turns, turns.service

    async def announce(self, request: Announce) -> Announced:
        item, settings = request.item, self._service.settings
        # Where its room has no satellite, anywhere is better than nowhere.
        room = item.maker.room if item.maker.room in settings.voiced_rooms else None
        language = item.maker.language or settings.language_of(room, item.maker.person)
        words, announcing = self._turns.wording(language).items, self._turns.announcing
        intimate = any(rules.tier == "intimate" for rules in settings.entities if rules.id in concerns(item))
        if not (text := words.sentences(item, now()).strip()):
            raise Trouble("That item has no words to say.", "invalid")
        say = Say(
            text=text[:LONGEST_SAY],
            language=language,
            room=room,
            # A timer or an alarm rings where it was set.
            person=None if item.about == "ringing" and not item.private else item.maker.person,
            feature="private_rule" if item.private else FEATURES.get(item.about, "rule"),
            privacy="intimate" if intimate else None,
            key=request.key,
            deadline=request.deadline,
        )
        if not item.private and discloses(item, settings):
            # It became private after the loop was made, and may not be the maker's.
            say = say.model_copy(update={"person": None, "privacy": "intimate"})
        said = await announcing.announce(say, filed=True)
        place = announcing.whereabouts.people.get(say.person or "")
        told = said.model_dump(include=set(Said.model_fields))
        return Announced(**told, away=bool(place and place.home is False))

    def settled(self, settled: Settled) -> None:
        turn = self._turns.find(settled.turn)
        attempt = turn.attempt if turn else None
        if not turn or not attempt or attempt.effects != settled.revision:
            return
        entities = {result.entity_id for result in settled.outcome.results}
        approved = [outcome for outcome in attempt.waiting if entities <= guarded_in(outcome)]
        attempt.waiting = [outcome for outcome in attempt.waiting if outcome not in approved]
        conversation, words = turn.conversation, attempt.wording
        conversation.moving = tuple(entity for entity in conversation.moving if entity not in entities)
        if text := words.outcomes([settled.outcome]) if approved else words.late(settled.outcome):
            self._service.spawn(self._follow_up(turn, attempt, settled.outcome, text))

    def decided(self, decided: Decided) -> None:
        """Stop waiting for the PIN, and tell what no `Settled` will."""
        if not (turn := self._turns.find(decided.turn)) or not (attempt := turn.attempt):
            return
        approved, asked = self._turns.answering.confirming.approved, turn.conversation.dialogue
        denied = decided.verdict.verdict == "denied"
        if not denied:
            approved[decided.challenge] = None
        waits = asked and asked.asks == "pin" and decided.challenge in asked.challenges
        if asked and waits and (denied or all(each in approved for each in asked.challenges)):
            turn.conversation.dialogue = None
        if denied or decided.verdict.warranted:
            words = attempt.wording
            self._service.spawn(
                self._say(turn, attempt, words.phrase("denied") if denied else words.loops.warranted())
            )

    async def _say(self, turn: Turn, attempt: Attempt, text: str, private: bool = False) -> bool:
        """Whether the room that asked has heard it."""
        if turn.context.surface == "voice":
            say = Say(
                text=text,
                language=attempt.character.language,
                persona=attempt.character.persona.id,
                room=turn.context.room,
                feature="outcome",
                person=turn.context.person if private else None,
                privacy="personal" if private else None,
            )
            with suppress(Trouble):
                return "played" in (await self._turns.announcing.announce(say)).rooms.values()
        return False

    async def _follow_up(self, turn: Turn, attempt: Attempt, outcome: Outcome, text: str) -> None:
        """Tell the room that asked, and file a bad ending or any output."""
        private = self._service.settings.any_private(each.entity_id for each in outcome.results)
        at, heard = now(), await self._say(turn, attempt, text, private)
        if bad := tuple(filter(is_news, outcome.results)):
            item = Item(
                at=at,
                about="outcome",
                maker=maker(turn, attempt),
                outcomes=(outcome.model_copy(update={"results": bad}),),
                private=self._service.settings.any_private(each.entity_id for each in bad),
                heard=heard,
            )
            self._service.tell(Filed(item=item))

    async def describe(self, request: Describe) -> Descriptions:
        """For `loops` and `web`, which keep facts and have no phrasebook."""

        def describe() -> Descriptions:
            words, at = self._turns.wording(self._service.settings.language), now()
            return Descriptions(
                loops=tuple(words.rules.sentences(rule, at) for rule in request.rules),
                items=tuple(words.items.sentences(item, at) for item in request.items),
            )

        return await asyncio.to_thread(describe)
