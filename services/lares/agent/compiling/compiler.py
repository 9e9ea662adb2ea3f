"""The compiling call: its request, and what is made of the answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from lares.agent import briefing, prompt, toolbox
from lares.agent.compiling import building, schema, times
from lares.agent.compiling.conditions import NO_DEVICE, Known
from lares.agent.compiling.mistakes import Declined, Mistake
from lares.agent.endpoint import Caller
from lares.agent.honesty import Screen
from lares.agent.model import Model
from lares.agent.scene import Scene
from lares.agent.toolbox import Call
from lares.agent.words import words
from lares.runtime.verbs import Miscalled
from lares_contracts.conversation import Converse
from lares_contracts.house import Entity
from lares_contracts.rules import Rule
from lares_contracts.understanding import Decline

_PEOPLE_BYTES = 160
_LONGEST_QUESTION = _LONGEST_REPLY = 160
_WHY = {"device_not_listed": NO_DEVICE, "cannot_be_expressed": Decline(reason="unsupported")}


@dataclass(frozen=True)
class Compiled:
    """With nothing set, the sentence is no rule."""

    rule: Rule | None = None
    declined: Decline | None = None
    question: str | None = None
    also_now: bool = False
    """The sentence asks for something now as well."""


def answers_a_question(request: Converse) -> bool:
    """Told by the words that lead such a question, since another copy of the agent may have asked it."""
    lead = words(request.manner.language)["compile"]["lead"]
    return bool(request.history) and lead in request.history[-1].reply


class Compiler:
    def __init__(self, caller: Caller, request: Converse, people: Sequence[Entity]) -> None:
        self._caller, self._request, self._people = caller, request, people
        self._may_ask = not answers_a_question(request)
        self._said = request.text if self._may_ask else f"{request.history[-1].heard} {request.text}"
        lately = [request.text, *(f"{last.heard} {last.reply}" for last in request.history[-1:])]
        self._hours = times.hours_named(" ".join(lately), words(request.manner.language)["compile"]["hours"])

    async def attempt(self, model: Model, scene: Scene, earlier: Mistake | None) -> Compiled | Mistake:
        request, language = self._request, self._request.manner.language
        say, people = words(language)["compile"], self._listed()
        closing = [say["people"].format(people=", ".join(people))] if people else []
        for last in request.history[-1:]:
            closing.append(
                prompt.reported(language, last.model_copy(update={"reply": last.reply[-_LONGEST_REPLY:]}))
            )
        closing += [f"{say['again']} {say['mistakes'][earlier.about]}"] if earlier else []
        closing.append(words(language)["prompt"]["heard"].format(text=request.text))
        brief = briefing.Brief(
            language,
            f"{say['rules']}\n{say['form']}" if model.by_form else say["rules"],
            schema.TOOLS,
            lambda shown: schema.shapes(shown, people, self._may_ask, bool(self._hours)),
            calls=(1, 1),
        )
        body, shown, _ = briefing.body(brief, scene, closing, bool(model.by_form))
        calls, _ = await briefing.answer(self._caller, model, body)
        try:
            return self._read(calls, Known(shown, self._people, request.person), scene)
        except Declined as declined:
            return Compiled(declined=declined.decline)
        except Mistake as mistake:
            return mistake
        except (Miscalled, ValidationError):
            return Mistake("shape")

    def _listed(self) -> list[str]:
        """Those whom the sentence names come first."""
        said, listed = self._said.casefold(), list[str]()
        for person in sorted(self._people, key=lambda each: each.name.casefold().split(" ")[0] not in said):
            listed += [person.id] if prompt.size([*listed, person.id]) <= _PEOPLE_BYTES else []
        return listed

    def _read(self, calls: Sequence[Call], known: Known, scene: Scene) -> Compiled:
        if len(set(calls)) != 1:
            # Of two rules only one could be kept, and the other would be lost without a word.
            several = calls and all(call.name == schema.MAKE_RULE.name for call in calls)
            raise Mistake("shape", Decline(reason="unsupported") if several else None)
        called, arguments = toolbox.opened(calls[0], schema.TOOLS)
        if called is schema.NO_RULE:
            return Compiled(declined=_WHY.get(str(arguments.get("why"))))
        if called is schema.ASK:
            return Compiled(question=self._question(str(arguments.get("question")).strip(), known))
        sketch = schema.Sketch.model_validate(arguments)
        # A model that cannot place a sentence makes up a time for it.
        if sketch.time and times.clock(sketch.time).hour % 12 not in self._hours:
            raise Mistake("unsaid")
        return Compiled(building.rule(sketch, known, self._said, scene.time), also_now=sketch.also_now)

    def _question(self, text: str, known: Known) -> str:
        language = self._request.manner.language
        screen = Screen(language, known.devices, self._request.model_copy(update={"unmet": True}))
        screen.feed(text[:_LONGEST_QUESTION])
        screen.finish()
        question = screen.take().strip()
        alone = question.endswith("?") and not any(f"{stop} " in question for stop in ".!?")
        if screen.fault or not alone or not self._may_ask:
            raise Mistake("question")
        return f"{words(language)['compile']['lead']} {question}"
