"""The routines' open questions. Each stands in a conversation until it is answered, withdrawn or lapses."""

import asyncio
import time
from contextlib import suppress

from lares.dispatcher.conversation import Conversation, Conversations
from lares.dispatcher.dialogue import Dialogue
from lares.dispatcher.saying import Mouth
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares_contracts.dialogues import Speak
from lares_contracts.features import Privacy
from lares_contracts.hearing import Invited
from lares_contracts.turns import Context

PLAYING_SECONDS = 60
"""The routine withdraws a question in time. This much later it lapses here, in case the routine has died."""
HEARING_SECONDS = 40


class Questions:
    def __init__(self, service: Service, mouth: Mouth, conversations: Conversations) -> None:
        self._service, self._mouth, self._conversations = service, mouth, conversations
        self._put: Recent[str, list[Conversation]] = Recent(256)

    def put(self, conversation: Conversation, line: Speak, privacy: Privacy) -> Dialogue:
        assert line.question
        settings = self._service.settings
        conversation.question = Dialogue(
            "routine",
            line.language or settings.language,
            time.monotonic() + line.question.seconds + PLAYING_SECONDS,
            asker=line.person if privacy != "ambient" else None,
            line=line,
            privacy=privacy,
        )
        self._put.setdefault(line.id, []).append(conversation)
        return conversation.question

    def put_to_room(self, room: str, line: Speak, privacy: Privacy) -> None:
        """It has been played there, so the microphone opens."""
        seat = Context(surface="voice", room=room, person=self._service.settings.sole_person)
        conversation = self._conversations.of(seat)
        if conversation.dialogue and conversation.dialogue.asks != "pin":
            conversation.dialogue = None
        self.put(conversation, line, privacy)
        if device := self._mouth.listener(room):
            self._service.tell(Invited(device=device))

    def close(self, line: str) -> list[Conversation]:
        conversations = self._put.pop(line, [])
        for each in conversations:
            if each.question and each.question.line and each.question.line.id == line:
                each.question = None
        return conversations

    async def withdraw(self, line: str) -> None:
        """Returns when no turn that might answer it is left."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARING_SECONDS):
                for conversation in self.close(line):
                    if conversation.turn_over:
                        await conversation.turn_over.wait()
