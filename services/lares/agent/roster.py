"""The models in their ranks: which to try for a persona, and what follows when one fails."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from typing import TypeVar

import httpx

from lares.agent import servers
from lares.agent.failures import Failure, Unreachable
from lares.agent.model import Model, connections, prepare
from lares.agent.pricing import GUESS_IN, GUESS_OUT
from lares.runtime.metering import Unaffordable
from lares.runtime.ranking import Ranking
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.engines import Engines

log = logging.getLogger(__name__)

T = TypeVar("T")
WARM_SECONDS = 60


class Roster:
    def __init__(self, service: Service) -> None:
        self._service, self._ranking = service, Ranking(service)
        self._models: dict[str, Model] = {}
        self._named: dict[str, Model | None] = {}
        """By the names that personas give, where those are no engine's id."""
        self._slow: set[Model] = set()
        self._warmed: dict[Model, float] = {}
        self._noted: set[str] = set()
        self._http: httpx.AsyncClient | None = None
        self._settled = asyncio.Event()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Forget the models. Turns wait until the block ends, and use whichever it has opened."""
        self._settled.clear()
        for model in self._all():
            self._ranking.worked(model.engine)
        for subject in self._noted:
            self._service.note((self, subject), None)
        self._ranking.replace(Engines())
        self._models, self._named, self._slow, self._warmed, self._noted = {}, {}, set(), {}, set()
        try:
            yield
        finally:
            self._settled.set()

    async def open(self, engines: Engines) -> None:
        """One that is misnamed takes no other down."""
        http = self._http = self._http or await asyncio.to_thread(connections)
        models, troubles = {}, {}
        for engine in engines.ranked:
            try:
                models[engine.id] = self._priced(await asyncio.to_thread(prepare, engine, http))
            except Trouble as trouble:
                troubles[engine.id] = trouble
        if troubles and not models:
            raise next(iter(troubles.values()))
        for name, cause in troubles.items():
            self._note(f"engine {name}", f"The llm engine {name} cannot be used. {cause}")
        self._models = models
        self._ranking.replace(Engines(ranked=tuple(model.engine for model in models.values())))

    async def ranked(self, wanted: str | None) -> list[Model]:
        """The living, then those of the dead that cost no time to try."""
        while not self._settled.is_set():
            await self._settled.wait()
        models = [self._models[engine.id] for engine in self._ranking.ranked(wanted)]
        if wanted and wanted not in self._models and models and (named := self._sibling(models[0], wanted)):
            models = [named, *(model for model in models if model is not named)]
        alive = [model for model in models if self._ranking.alive(model.engine)]
        return alive + [model for model in models if model not in alive and model not in self._slow]

    async def first(
        self, wanted: str | None, work: Callable[[Model], Awaitable[T]], alone: bool = False
    ) -> T:
        """The result of `work` with the best model that answers. Else `Unaffordable` or `Unreachable`.

        `alone`: none stands in for the one that is wanted.
        """
        refused: Unaffordable | None = None
        cause, unconnected = "no model is ready. See `lares doctor`.", set()
        for model in await self.ranked(wanted):
            other = alone and wanted and model not in (self._models.get(wanted), self._named.get(wanted))
            if other or model.endpoint in unconnected:
                continue
            try:
                result = await self._use(model, work)
            except Unaffordable as error:
                refused = error
            except Failure as failure:
                self._failed(model, failure)
                cause = str(failure)
                unconnected |= {model.endpoint} if failure.address else set()
            else:
                self._ranking.worked(model.engine)
                return result
        raise refused or Unreachable(cause)

    async def warm(self, wanted: str | None) -> None:
        """Have the first free model loaded, with no chat request."""
        ranked = await self.ranked(wanted)
        model = next((each for each in ranked if each.engine.free and self._ranking.alive(each.engine)), None)
        if model is None or time.monotonic() < self._warmed.get(model, 0):
            return
        self._warmed[model] = time.monotonic() + WARM_SECONDS
        try:
            await self._learn(model)
            await servers.load(model)
        except Failure as failure:
            self._failed(model, failure)

    async def _use(self, model: Model, work: Callable[[Model], Awaitable[T]]) -> T:
        await self._learn(model)
        by_form = model.by_form
        try:
            return await work(model)
        except Failure as failure:
            if not failure.no_tools or by_form or model.engine.tools != "auto":
                raise
        log.info("%s refuses tools, so it will fill in a JSON schema.", model.name)
        model.by_form = True
        return await work(model)

    async def _learn(self, model: Model) -> None:
        if model.by_form is None:
            lacks = await servers.lacks_tools(model)
            model.by_form = model.by_form or lacks

    def _failed(self, model: Model, failure: Failure) -> None:
        if model not in self._all():
            return
        for each in self._all():
            if each is model or (failure.address and each.endpoint == model.endpoint):
                (self._slow.add if failure.slow else self._slow.discard)(each)
                self._ranking.failed(each.engine, str(failure), failure.address)
                if failure.address:
                    # The server may come back with another model.
                    each.forget()

    def _sibling(self, first: Model, name: str) -> Model | None:
        if name not in self._named:
            try:
                sibling = first.sibling(name)
            except Trouble as trouble:
                self._named[name] = None
                self._note(f"model {name}", f"A persona's model cannot be used. {trouble}")
            else:
                self._named[name] = first if sibling.name == first.name else self._priced(sibling)
        return self._named[name]

    def keep(self, names: Iterable[str | None]) -> None:
        """Forget the models that no persona names any more."""
        for name in self._named.keys() - set(names):
            self._service.note((self, f"model {name}"), None)
            if (model := self._named.pop(name)) and model not in self._models.values():
                self._service.note((self, f"price {model.engine.id}"), None)
                self._ranking.worked(model.engine)

    def _priced(self, model: Model) -> Model:
        if model.price.guessed and not model.engine.free:
            self._note(
                f"price {model.engine.id}",
                f"{model.name} has no known price, so a million tokens count as {GUESS_IN} sent and "
                f"{GUESS_OUT} received. Set its engine's price_in and price_out.",
            )
        return model

    def _all(self) -> list[Model]:
        return [*self._models.values(), *filter(None, self._named.values())]

    def _note(self, subject: str, text: str) -> None:
        self._noted.add(subject)
        self._service.note((self, subject), text)
