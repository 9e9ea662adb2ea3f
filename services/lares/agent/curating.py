"""A model picks facts out of talk, or sums texts up, for `memory`. It has no tools, and yields to turns."""

import asyncio
import re
import textwrap
from collections.abc import Sequence

from lares.agent import briefing, prompt
from lares.agent.endpoint import Caller
from lares.agent.failures import Unreachable
from lares.agent.honesty import without_reasoning
from lares.agent.model import Model
from lares.agent.precedence import Displaced
from lares.agent.stage import Stage
from lares.agent.turn import SPARE_SECONDS
from lares.agent.words import words
from lares.runtime.metering import Unaffordable
from lares.runtime.trouble import Trouble
from lares_contracts.budget import Purpose
from lares_contracts.curating import Curate, Proposal, Proposals, Summarise, Summary

_LONGEST, _MOST_PROPOSALS = 500, 20
_LONGEST_SAID = 1000
# Plain lines suit the smallest model, and whatever it writes round them is left out.
_PROPOSAL = re.compile(r"(?:[-*•]|\d{1,2}[.)]) +(?P<text>.+)")


async def curate(stage: Stage, request: Curate, model: str | None) -> Proposals:
    if not request.said:
        return Proposals()
    say = words(request.language)["curate"]
    known = [prompt.quoted(text, _LONGEST) for text in request.known]
    said = [prompt.quoted(text, _LONGEST_SAID) for text in request.said]
    lines = [*([say["known"], *known] if known else []), say["said"], *said]
    answer = await _written(stage, model, request.seconds_left(), say["rules"], lines)
    return Proposals(facts=_proposals(answer, say["none"])[:_MOST_PROPOSALS])


async def summarise(stage: Stage, request: Summarise, model: str | None) -> Summary:
    lines = [prompt.quoted(text, _LONGEST) for text in request.texts]
    rules = words(request.language)["curate"]["summary"]
    answer = await _written(stage, model, request.seconds_left(), rules, lines)
    summary = textwrap.shorten(answer, _LONGEST, placeholder="…")
    if not any(map(str.isalnum, summary)):
        raise Trouble("The LLM wrote no summary. It may be too small a model.")
    return Summary(text=summary)


def _proposals(answer: str, none: str) -> tuple[Proposal, ...]:
    found = []
    for line in filter(None, map(_PROPOSAL.fullmatch, map(str.strip, answer.splitlines()))):
        text = line["text"].strip(' "')
        if 0 < len(text) <= _LONGEST and text.strip(".").casefold() not in ("", none.casefold()):
            found.append(Proposal(text=text))
    return tuple(dict.fromkeys(found))


async def _written(stage: Stage, wanted: str | None, seconds: float, rules: str, lines: Sequence[str]) -> str:
    caller = Caller(stage.bus, None, Purpose(feature="memory", tier="luxury"))
    body = {"messages": [prompt.message("system", rules), prompt.message("user", "\n".join(lines))]}

    async def write(model: Model) -> str:
        _, text = await stage.precedence.giving_way(model, lambda: briefing.answer(caller, model, body))
        return without_reasoning(text)

    try:
        async with asyncio.timeout(seconds - SPARE_SECONDS):
            return await stage.roster.first(wanted, write)
    except Unaffordable as error:
        raise Trouble("The budget allows no call for the memory. See `lares budget`.") from error
    except (Unreachable, Displaced, TimeoutError) as error:
        raise Trouble(f"The LLM could not help the memory: {str(error) or 'it took too long.'}") from error
