"""A model judges a loop's firing, behind live turns. Nothing is carried out here."""

import asyncio
import logging

from lares.agent import briefing, judgment, prompt
from lares.agent.endpoint import Caller
from lares.agent.failures import Unreachable
from lares.agent.honesty import Fault
from lares.agent.model import Model
from lares.agent.stage import Stage
from lares.agent.toolbox import MOST_CALLS
from lares.agent.turn import SPARE_SECONDS, TRIES
from lares.agent.words import words
from lares.runtime.metering import Unaffordable
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.budget import Purpose
from lares_contracts.loops import Judgment, Maker, Weigh
from lares_contracts.memory import Recall
from lares_contracts.personas import Manner
from lares_contracts.settings import Settings

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 15
"""How long it gives way to live turns, before it takes its place in the endpoint's own queue."""
_LONGEST_PERSONA = 400


def manner(settings: Settings, maker: Maker) -> Manner:
    fixed = next((room.persona for room in settings.rooms if room.id == maker.room), None)
    return Manner(
        persona=fixed or settings.personas.fixed or settings.personas.default,
        language=maker.language or settings.language_of(maker.room, maker.person),
    )


async def weigh(stage: Stage, request: Weigh, voice: Manner) -> Judgment:
    role, language = await stage.casting.role(voice), voice.language
    caller = Caller(stage.bus, role.persona.id, Purpose(feature="loop", tier="standard"))
    say = words(language)["weigh"]
    rules = f"{prompt.flat(role.persona.prompt, _LONGEST_PERSONA)}\n{say['rules']}"
    brief = briefing.Brief(language, rules, judgment.TOOLS, judgment.shapes, calls=(0, MOST_CALLS))
    patient_until = asyncio.get_running_loop().time() + PATIENCE_SECONDS
    fault: Fault | None = None
    maker = request.maker.person
    recalled = await stage.memory.recall(Recall(person=maker, text=request.instruction))

    async def judge(model: Model) -> Judgment | Fault:
        scene = stage.house.watched(now(), request.maker.room, request.readings, request.changed)
        changed = [each.entity.id for each in scene.devices if each.entity.id in request.changed]
        closing = [say["changed"].format(entities=", ".join(changed))] if changed else []
        closing += [say["looked"].format(count=request.looked_before)] if request.looked_before else []
        closing += [say["corrections"][fault]] if fault else []
        closing.append(say["instruction"].format(text=request.instruction))
        notes = stage.memory.notes(recalled, language, scene.time.tzinfo, maker)
        body, shown, told = briefing.body(brief, scene, closing, bool(model.by_form), notes)
        if len(shown) < len(request.readings):
            closing.insert(0, say["partial"])
            body, shown, told = briefing.body(brief, scene, closing, bool(model.by_form), notes)
        calls, prose = await briefing.answer(caller, model, body)
        facts = recalled.facts[:told]
        judged = judgment.judgment(
            calls, prose, shown, language, request.instruction, [f.text for f in facts]
        )
        if isinstance(judged, Judgment) and (
            request.tainted or scene.tainted or any(f.tainted for f in facts)
        ):
            # Its question for later would carry that text to a look that might not show it.
            judged = judged.model_copy(update={"tainted": True, "again_about": None})
        if isinstance(judged, Judgment) and stage.memory.only_for(maker, facts):
            # Its question for later is stored with the loop, where others could read a fact in it.
            return judged.model_copy(update={"private": bool(judged.say), "again_about": None})
        return judged

    async def in_turn(model: Model) -> Judgment | Fault:
        return await stage.precedence.in_the_end(model, lambda: judge(model), patient_until)

    try:
        async with asyncio.timeout(request.seconds_left() - SPARE_SECONDS):
            for _ in range(TRIES):
                if isinstance(judged := await stage.roster.first(role.model, in_turn), Judgment):
                    return judged
                fault = judged
                log.info("The model's judgment was set aside: %s", fault)
    except Unaffordable as error:
        raise Trouble("The budget allows no call to judge the loop. See `lares budget`.") from error
    except (Unreachable, TimeoutError) as error:
        raise Trouble(f"The LLM could not judge the loop: {str(error) or 'it took too long.'}") from error
    raise Trouble("The LLM gave no usable judgment in two tries. It may be too small a model.")
