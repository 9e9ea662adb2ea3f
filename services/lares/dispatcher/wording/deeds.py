"""An action in words that complete "to ..."."""

from collections.abc import Iterable, Mapping

from lares.dispatcher.wording.naming import Names
from lares.dispatcher.wording.phrasebook import Phrasebook, exact
from lares.dispatcher.wording.remarks import Remark, gather, remark
from lares.dispatcher.wording.states import States
from lares_contracts.house import Outcome

_VERBATIM = {"script.turn_on": "value", "tool.call": "arguments", "todo.add_item": "item"}


class Deeds:
    def __init__(self, book: Phrasebook, names: Names, states: States) -> None:
        self._book, self._names, self._states = book, names, states

    def deed(self, service: str, data: Mapping[str, object]) -> Remark:
        deeds, action = self._book["deeds"], service.partition(".")[2]
        # Whoever is asked to confirm it has to be told these to the letter.
        if text := data.get(_VERBATIM.get(service, "")):
            return remark(deeds[f"{service} with"], text=exact(text))
        value = exact(self._states.setting(data))
        if {"set", "select"}.intersection(action.split("_")):
            template = deeds["set" if value else "adjust"]
        else:
            template = deeds.get(service) or deeds.get(action) or deeds["other"]
            if value:
                template = deeds["with"].replace("{deed}", template)
        return remark(template, action=action.replace("_", " "), value=value)

    def waiting(self, outcomes: Iterable[Outcome]) -> str:
        """All that a challenge holds back."""
        held = (
            (result.entity_id, self.deed(outcome.service, outcome.data))
            for outcome in outcomes
            for result in outcome.results
            if outcome.challenge and result.cause == "guarded"
        )
        return self._book.join(gather(self._book, held, self._names.fully))
