"""The official `openai` client on `/v1/realtime`. Every event that it gets is held to the package's types."""

import asyncio
import base64
import json
from contextlib import asynccontextmanager
from time import monotonic

import soxr
from openai import AsyncOpenAI
from openai.types.realtime import RealtimeServerEvent
from pydantic import TypeAdapter

from tests.rig.voices import RATE

EVENT = TypeAdapter(RealtimeServerEvent)
SECOND = 48_000
PIECE = SECOND // 50


def at_24k(clip):
    return soxr.resample(clip.samples, RATE, 24_000).tobytes()


class Call:
    def __init__(self, connection):
        self.connection, self.events, self.arrived, self._unsaid = connection, [], {}, bytearray()

    async def next(self, *kinds):
        """Read on to the next event of one of these kinds. An error that was not asked for fails."""
        async with asyncio.timeout(60):
            while True:
                event = EVENT.validate_python(json.loads(await self.connection.recv_bytes()))
                self.events.append(event)
                self.arrived[event.event_id] = monotonic()
                if event.type in kinds:
                    return event
                assert event.type != "error", event

    async def update(self, **session):
        await self.connection.session.update(session={"type": "realtime", **session})
        return (await self.next("session.updated")).session

    async def write(self, text, **fields):
        content = [{"type": "input_text", "text": text}]
        item = {"type": "message", "role": "user", "content": content, **fields}
        await self.connection.conversation.item.create(item=item)

    async def ask(self, text, **response):
        await self.write(text)
        await self.connection.response.create(response=response)
        return await self.done()

    async def done(self):
        return (await self.next("response.done")).response

    async def refusal(self):
        return (await self.next("error")).error

    async def append(self, audio):
        await self.connection.input_audio_buffer.append(audio=base64.b64encode(audio).decode())

    def say(self, clip):
        """Into the open microphone. Returns when its last speech will have been sent."""
        self._unsaid += at_24k(clip)
        return self._due + len(self._unsaid) / SECOND - (clip.seconds - clip.speech_end)

    @asynccontextmanager
    async def microphone(self):
        """Streams in real time: silence, or what `say` was given."""

        async def stream():
            while True:
                await asyncio.sleep(self._due + PIECE / SECOND - monotonic())
                piece, self._unsaid = self._unsaid[:PIECE], self._unsaid[PIECE:]
                self._due += PIECE / SECOND
                await self.append(piece.ljust(PIECE, b"\0"))

        self._due = monotonic()
        streaming = asyncio.create_task(stream())
        try:
            yield
        finally:
            streaming.cancel()

    def of(self, kind, response=None):
        found = (event for event in self.events if event.type == kind)
        return [event for event in found if not response or event.response_id == response.id]

    def audio(self, response):
        return b"".join(
            base64.b64decode(each.delta) for each in self.of("response.output_audio.delta", response)
        )


@asynccontextmanager
async def calling(hub, token=None, model="auto", **query):
    address = f"{hub.url.replace('http', 'ws')}/v1"
    async with (
        AsyncOpenAI(
            api_key=token or hub.token, base_url=f"{hub.url}/v1", websocket_base_url=address
        ) as client,
        client.realtime.connect(
            model=model, extra_query={"new": "true", **query}, websocket_connection_options={"proxy": None}
        ) as connection,
    ):
        call = Call(connection)
        await call.next("session.created")
        yield call
