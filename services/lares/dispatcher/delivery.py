"""One announcement in one room: worded by whoever answers there, queued, and played while it may be."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from lares.dispatcher import discretion
from lares.dispatcher.composing import Composer
from lares.dispatcher.ducking import ducked
from lares.dispatcher.floor import while_held
from lares.dispatcher.saying import Mouth
from lares.dispatcher.script import Script
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.features import Policy, policy
from lares_contracts.personas import Voicing
from lares_contracts.presence import Doubt
from lares_contracts.speech import Fate, Saying

log = logging.getLogger(__name__)


class Delivery:
    def __init__(
        self,
        service: Service,
        mouth: Mouth,
        composer: Composer,
        room: str,
        say: Saying,
        terms: Policy,
        gate: discretion.Gate,
    ) -> None:
        self.room, self.say, self.script = room, say, Script(Voicing())
        self.fate: Fate = "expired"
        self.doubt: Doubt | None = None
        self._service, self._mouth, self._composer, self._terms = service, mouth, composer, terms
        self._gate, self.stopped = gate, False
        self.script.secret = bool(say.quoted) or policy(say.feature, ()).privacy == "intimate"
        self.script.purpose = terms.purpose(say.feature)
        self.script.private = terms.privacy != "ambient"

    @property
    def begun(self) -> bool:
        return self.script.heard is not None

    @property
    def missed(self) -> bool:
        """It might be said in another room."""
        return self.fate == "withheld"

    async def run(self, deadline: float, still_here: Callable[[], bool]) -> None:
        # Before its turn in the queue, so that a slow model holds up nothing else.
        if not (self.say.prompt and await self._withheld(still_here)):
            composed = await self._composer.compose(self.script, self.say, self._terms, self.room, deadline)
            if not (composed or self.say.text):
                return
            try:
                with suppress(TimeoutError):
                    await self._queue(deadline, still_here)
            except Trouble as trouble:
                log.warning("Could not speak in %s: %s", self.room, trouble)
                self.fate = "failed"

    async def _queue(self, deadline: float, still_here: Callable[[], bool]) -> None:
        with self._mouth.floors[self.room].claim(self._terms.priority, self.say.run) as claim:
            while True:
                async with asyncio.timeout(deadline - time.monotonic()):
                    await claim.holding.wait()
                if await while_held(claim, asyncio.ensure_future(self._speak(still_here))):
                    return

    async def _withheld(self, still_here: Callable[[], bool]) -> bool:
        self.doubt = await self._gate()
        if self.script.private and all(each.room != self.room for each in self._service.settings.satellites):
            self.doubt = self.doubt or "unsure"
        if withheld := bool(self.doubt or not (self.begun or still_here())):
            self.fate = "withheld"
        return withheld

    async def _speak(self, still_here: Callable[[], bool]) -> None:
        if await self._withheld(still_here):
            return
        script = self.script
        if not script.clauses:
            self._composer.read(script, self.say, self.room)
        speaker, self.fate = self._mouth.speaker(self.room, script.private, self.say.seat), "interrupted"
        speech = asyncio.create_task(self._mouth.speak(script, speaker))
        tasks = [speech, *([asyncio.create_task(self._guard())] if script.private else [])]
        try:
            with ducked(self._service, self.room):
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            await stop(each for each in tasks if not each.done())
        if speech.cancelled():
            self.fate = "withheld"
        else:
            speech.result()
            self.fate, self.doubt = "played" if script.heard == len(script.clauses) else "failed", None

    async def _guard(self) -> None:
        self.doubt = await discretion.watch(self._gate)
