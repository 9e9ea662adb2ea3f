"""What a caller of the API may ask, and as whom: the same over HTTP and in a Realtime session."""

import asyncio
from typing import TypeVar, cast

from lares.runtime import pins
from lares.runtime.digits import possible_pins
from lares.runtime.mqtt import Packet
from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import Caller
from lares.web.hub import Hub
from lares_contracts.base import Problem, Reply
from lares_contracts.personas import VariantName
from lares_contracts.turns import Answer, Ask, AskAloud, AskLive

AskT = TypeVar("AskT", bound=Ask | AskAloud | AskLive)


class Seat(Body):
    room: Slug | None = None
    person: Slug | None = None
    persona: str | None = None
    variant: VariantName | None = None
    new: bool = False


class SpokenAnswer(Answer):
    """`name` is the persona's. With `speak`, `audio` is a WAV file in base64. `note` marks a likely slip."""

    name: str
    audio: str | None = None
    note: str | None = None


class Asker:
    def __init__(self, hub: Hub, caller: Caller, seat: Seat) -> None:
        self._hub, self._guest = hub, caller.guest
        self._seat = seat.model_copy(update={"person": caller.speaking_as(seat.person)})

    async def check_typed(self, text: str) -> None:
        settings = self._hub.settings.current
        if pin := settings.guard.pin:
            for digits in possible_pins(text, settings.language):
                # Not checked against the hash: that would let a guest try PINs with no lock-out.
                if self._guest:
                    raise Trouble(
                        "A guest's text with four digits in a row is dropped: it may be the PIN.", "invalid"
                    )
                if await asyncio.to_thread(pins.matches, digits, pin):
                    raise Trouble(
                        "That holds the PIN, so it was not sent. What you type needs only a yes.", "invalid"
                    )

    def check_recording(self) -> None:
        """`AskAloud` cannot be `relayed`, so it would give a guest the rights of a login."""
        if self._guest:
            raise Trouble("A guest cannot send a recording. Type, or use server_vad.", "invalid")

    def request(self, kind: type[AskT], **content: object) -> AskT:
        fields = self._seat.model_dump(include=set(Seat.model_fields)) | content
        # Only the dispatcher knows whether the conversation is intimate.
        fields["secret"] = True
        if kind is AskAloud:
            self.check_recording()
        else:
            # As with Home Assistant's text, neither `yes` nor a typed one confirms anything.
            fields["relayed"] = self._guest
        request = kind.model_validate(self._hub.with_persona(fields))
        # A session starts afresh only once.
        self._seat = self._seat.model_copy(update={"new": False})
        return cast(AskT, request)

    async def ask(self, request: Ask | AskAloud | AskLive, timeout: float | None = None) -> Answer:
        """It travels in secret, so the traces are told here. They keep only what is of an ordinary turn."""
        traces, reply = self._hub.traces, Reply[Answer](id=request.id, turn=request.turn)
        if not isinstance(request, AskAloud):
            traces.observe(Packet(request.route.path, request.encode()))
        try:
            answer = await self._hub.bus.ask(request, timeout)
            reply = reply.model_copy(update={"result": answer})
            return answer
        except Trouble as trouble:
            reply = reply.model_copy(update={"error": Problem(code=trouble.code, message=str(trouble))})
            raise
        finally:
            told = reply.model_dump_json(exclude_none=True).encode()
            traces.observe(Packet(f"{request.route.path}/reply", told))

    def shown(self, answer: Answer, audio: str | None = None) -> SpokenAnswer:
        name = persona.name if (persona := self._hub.cast.get(answer.persona)) else answer.persona
        return SpokenAnswer(
            **dict(answer), name=name, audio=audio, note=self._hub.doubt_room(self._seat.room)
        )
