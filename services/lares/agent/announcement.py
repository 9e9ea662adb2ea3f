"""A persona words an announcement: no tools, and nothing is given back unless all of it is honest."""

import asyncio
import logging
import re
from contextlib import aclosing

from lares.agent import prompt, tact
from lares.agent.endpoint import Caller
from lares.agent.failures import Unreachable
from lares.agent.honesty import Fault, Screen
from lares.agent.model import Model
from lares.agent.precedence import Displaced
from lares.agent.prompt import Offer, Role
from lares.agent.stage import Stage
from lares.agent.turn import SPARE_SECONDS, TRIES
from lares.agent.words import words
from lares.runtime.metering import Unaffordable
from lares_contracts.base import now
from lares_contracts.conversation import Compose
from lares_contracts.speech import LONGEST_QUOTE

log = logging.getLogger(__name__)


def shortened(text: str, most_words: int | None) -> str | None:
    """Whole sentences only. A first one may run half as long again, since models count badly."""
    if not most_words:
        return text
    first, *more = re.split(r"(?<=[.!?…])\s+", text)
    for sentence in more:
        if len(f"{first} {sentence}".split()) > most_words:
            break
        first = f"{first} {sentence}"
    return first if len(first.split()) <= 1.5 * most_words else None


async def compose(stage: Stage, role: Role, request: Compose) -> str | None:
    language, caller = role.manner.language, Caller(stage.bus, role.persona.id, request.purpose)
    fault: Fault | None = None
    preferences = stage.memory.preferences
    listening = role.manner.variant == "therapy"  # It follows the person wherever they lead.
    # A model that was chosen for this may be the only one in the house, and its fallback a stranger's.
    alone = listening and bool(role.persona.variant("therapy").model)

    async def write(model: Model) -> Screen:
        said = words(language)
        closing = [said["corrections"]["empty" if fault == "empty" else "announced"]] if fault else []
        closing += tact.wishes(preferences.of(None if listening else request.person), language)
        closing.append(said["prompt"]["freely" if request.freely else "announce"].format(text=request.prompt))
        if request.most_words:
            closing.append(said["prompt"]["most_words"].format(count=request.most_words))
        if request.quoted:
            closing.append(said["prompt"]["quoted"].format(text=prompt.quoted(request.quoted, LONGEST_QUOTE)))
        body = prompt.body(role, stage.house.scene(now(), request.room, ()), Offer(), closing).body
        screen = Screen(language, ())
        async with aclosing(caller.stream(model, body)) as stream:
            async for piece in stream:
                screen.feed(piece if isinstance(piece, str) else "")
                if screen.full:
                    break
        screen.finish()
        return screen

    async def give_way(model: Model) -> Screen:
        return await stage.precedence.giving_way(model, lambda: write(model))

    try:
        async with asyncio.timeout(request.seconds_left() - SPARE_SECONDS):
            for _ in range(TRIES):
                screen = await stage.roster.first(role.model, give_way, alone)
                if not (fault := screen.fault):
                    # Anyone may be listening, but only its own person's topics may be put in a prompt.
                    topics = (topic for each in preferences.people.values() for topic in each.off_limits)
                    text = screen.take().strip()
                    tactless = tact.brings_up(text, topics, f"{request.prompt} {request.quoted or ''}")
                    return None if tactless and not listening else shortened(text, request.most_words)
    except (Unreachable, Unaffordable, Displaced, TimeoutError) as error:
        log.info("An announcement was not worded: %s", str(error) or "it ran past its deadline.")
    return None
