"""The personas, as `web` last published them."""

import asyncio

from lares.agent.prompt import Role
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.personas import HOUSE_PERSONA, Cast, Manner

_WAIT_SECONDS = 2


class Casting:
    def __init__(self) -> None:
        self._cast = Cast()
        self._known = asyncio.Event()

    def learn(self, cast: Cast) -> None:
        self._cast = cast
        if cast.personas:
            self._known.set()

    def models(self) -> list[str | None]:
        personas = self._cast.personas
        variants = [variant for persona in personas for variant in persona.variants.values()]
        return [persona.model for persona in personas] + [variant.model for variant in variants]

    async def role(self, manner: Manner) -> Role:
        """The house's own persona stands in for one whose file has just gone."""
        await until_set(self._known, _WAIT_SECONDS)
        if not (persona := self._cast.get(manner.persona) or self._cast.get(HOUSE_PERSONA)):
            raise Trouble("The web service has not published the personas. See `lares status`.")
        return Role(persona, manner, tuple(other for other in self._cast.personas if other is not persona))
