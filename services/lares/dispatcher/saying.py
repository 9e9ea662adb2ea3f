"""Every word that Lares speaks, reply or announcement, goes out through here."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from lares.dispatcher.floor import Floor
from lares.dispatcher.script import Script
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.hearing import Links
from lares_contracts.settings import Satellite
from lares_contracts.speech import Hushed, Played, Playing, Speaker, Synthesize, Voiced

REPORT_SECONDS = 8
"""How long after its audio should have ended we wait for a speaker to say so."""


@dataclass
class _Progress:
    script: Script
    first: int
    started: Callable[[], object]
    played: asyncio.Event = field(default_factory=asyncio.Event)


class Mouth:
    def __init__(self, service: Service) -> None:
        self.floors: defaultdict[str, Floor] = defaultdict(Floor)
        self._links: dict[type[Links], Links] = {}
        self._service = service
        self._says: Recent[str, _Progress] = Recent(256)

    async def speak(
        self,
        script: Script,
        to: Speaker,
        turn: str | None = None,
        started: Callable[[], object] = lambda: None,
    ) -> None:
        """Speak what is still unheard of a script, and return when it has been played. Cancel it to hush."""
        say, seq, ends = new_id(), 0, 0.0
        script.heard = script.heard or 0
        progress = self._says[say] = _Progress(script, script.heard, started)
        try:
            async for clause, voicing in script.unheard():
                request = Synthesize(
                    turn=turn,
                    say=say,
                    seq=seq,
                    text=clause.text,
                    performed=clause.performed,
                    voicing=voicing,
                    purpose=script.purpose,
                    private=script.private,
                    to=to,
                    volume=script.volume,
                    caption=None if seq else script.text,
                )
                made = await self._service.ask(request, timeout=10, tries=2)
                seq, ends = seq + 1, max(ends, time.monotonic()) + made.seconds
            if seq:
                self._service.tell(Voiced(turn=turn, say=say, to=to, clauses=seq))
                with suppress(TimeoutError):
                    async with asyncio.timeout(ends - time.monotonic() + REPORT_SECONDS):
                        await progress.played.wait()
        finally:
            if not progress.played.is_set():
                self._service.tell(Hushed(turn=turn, say=say, to=to))

    def link(self, links: Links) -> None:
        self._links[type(links)] = links

    def playing(self, event: Playing) -> None:
        if progress := self._says.get(event.say):
            progress.started()

    def played(self, event: Played) -> None:
        if progress := self._says.pop(event.say, None):
            progress.script.heard = progress.first + event.clauses
            progress.played.set()

    def speaker(self, room: str) -> Speaker:
        settings = self._service.settings
        player = settings.room(room).speaker
        ours = (each.speaker for each in settings.satellites if each.room == room)
        if speaker := next(filter(self._connected, (*filter(None, [player]), *ours)), None):
            return speaker
        raise Trouble("Its speaker is not connected.")

    def answerer(self, satellite: Satellite) -> Speaker:
        """Where the reply goes to what a satellite heard."""
        player = self._service.settings.room(satellite.room).speaker
        return player if player and self._connected(player) else satellite.speaker

    def _connected(self, speaker: Speaker) -> bool:
        links = (each.devices.get(speaker.device) for each in self._links.values())
        return any(link and link.connected for link in links)
