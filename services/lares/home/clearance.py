"""What a step takes from this asker, beyond what the guard says of the step itself."""

from lares.home.backend import Step
from lares_contracts.house import Needs
from lares_contracts.reach import JOINT, OFF, SHELL
from lares_contracts.settings import Settings
from lares_contracts.turns import Context


def is_shell(entity: str) -> bool:
    return entity.startswith("script.") and entity.endswith(JOINT + SHELL)


class Clearance:
    def __init__(self, settings: Settings) -> None:
        self._trusted: dict[tuple[str, str], str | None] = {}
        """For each entity and verb, whose machine it is."""
        for machine in settings.machines:
            trusted = [(machine.switch, "turn_on")] + [
                (machine.switch, "turn_off") if each.id == OFF else (machine.script(each.id), "turn_on")
                for each in machine.commands
                if each.trusted
            ]
            self._trusted |= dict.fromkeys(trusted, settings.owner_of(machine))
        tools = (each for server in settings.mcp_servers for each in server.in_use.items())
        self._reading = {entity for entity, tool in tools if tool.reads}

    def vouches(self, step: Step, asker: Context) -> bool:
        """Whether a guarded step passes unconfirmed. Living alone does not make every voice the owner's."""
        if (step.entity, step.verb) not in self._trusted or asker.tainted:
            return False
        owner = self._trusted[step.entity, step.verb]
        return (asker.logged_in and owner in (None, asker.person)) or (
            asker.recognised and owner == asker.person
        )

    def doubts(self, step: Step, asker: Context) -> bool:
        """Whether a step that is not guarded needs a yes. A tool that a question calls may be a write."""
        return asker.tainted or (asker.question and step.entity not in self._reading)


def needs(steps: list[Step], guarded: bool) -> Needs:
    return "login" if any(is_shell(step.entity) for step in steps) else "proof" if guarded else "yes"


def meets(wanted: Needs, answer: Context, with_pin: bool) -> bool:
    if with_pin:
        return wanted != "login"
    return (answer.confirmed and answer.logged_in) or (wanted == "yes" and answer.assented)
