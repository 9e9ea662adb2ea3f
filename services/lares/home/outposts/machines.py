"""Each machine is a switch, and each of its commands a script."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from pydantic import JsonValue

from lares.home.backend import Failed, Lost, Mirror, Receipt, Step
from lares.home.outposts.lines import line_for
from lares.home.outposts.power import Power
from lares.runtime.importing import imported
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.house import Entity, Reading
from lares_contracts.reach import OFF, SHELL, TAKES_VALUE, VALUE, Awoke, Command, Machine

if TYPE_CHECKING:
    from lares.home.outposts.ssh import Ssh

STARTED_SECONDS, TOLD_SECONDS = 3, 30
"""A command that has not failed by then has started. One whose output is wanted gets longer."""
TOGETHER_SECONDS = 0.2
"""For the wake that may be part of the same sentence."""
BOOT_PAUSES = (1, 2, 4)
"""A machine may take connections a little before it takes logins."""


def _commands(machine: Machine) -> dict[str, Command]:
    shell = [Command(id=SHELL, name=f"{machine.name[:50]} shell", run=SHELL, tells=True)] * machine.shell
    return {machine.script(each.id): each for each in (*machine.commands, *shell) if each.id != OFF}


def _attributes(command: Command) -> dict[str, JsonValue]:
    takes = "a shell command" if command.id == SHELL else "a value" if VALUE in command.run else None
    return {key: value for key, value in (("takes", takes), ("answers", command.tells)) if value}


class Machines:
    def __init__(self, service: Service, mirror: Mirror) -> None:
        self._service, self._mirror = service, mirror
        self._powers: dict[str, Power] = {}
        """By entity."""
        self._ssh: Ssh | None = None
        self._loading = asyncio.Lock()

    def configure(self, machines: Iterable[Machine]) -> list[Entity]:
        old = {power.machine.id: power for power in self._powers.values()}
        self._powers, entities = {}, []
        for machine in machines:
            if not (power := old.pop(machine.id, None)):
                power = Power(machine, partial(self._changed, machine))
            power.machine = machine
            self._powers |= dict.fromkeys(machine.entities, power)
            self._show(machine.switch, power.state)
            entities.append(Entity(id=machine.switch, name=machine.name))
            for entity, command in _commands(machine).items():
                self._show(entity, "off", attributes := _attributes(command))
                kind = TAKES_VALUE if "takes" in attributes else None
                entities.append(Entity(id=entity, name=command.name, device_class=kind))
        for power in old.values():
            power.close()
        return entities

    async def ssh(self) -> "Ssh":
        async with self._loading:
            if not self._ssh:
                module = await imported("lares.home.outposts.ssh")
                self._ssh = module.Ssh(self._service.folder)
            return self._ssh

    async def look(self, entities: Iterable[str]) -> None:
        await asyncio.gather(*(each.look() for each in set(map(self._powers.get, entities)) if each))

    async def call(self, step: Step) -> Receipt | None:
        if not (power := self._powers.get(step.entity)):
            raise Failed("unknown", f"{step.entity} was removed.")
        if step.entity == power.machine.switch:
            return await (power.wake() if step.verb == "turn_on" else self._turn_off(power))
        if step.verb != "turn_on":
            raise Failed("unsupported", "A command cannot be stopped. Declare another that stops it.")
        command, value = _commands(power.machine)[step.entity], step.data.get("value")
        line = value if command.id == SHELL else line_for(command, value)
        if not line:
            raise Failed("rejected", "The shell needs a command as its value.")
        show = partial(self._show, step.entity, attributes=_attributes(command))
        try:
            seconds = TOLD_SECONDS if command.tells else STARTED_SECONDS
            status, output = await self._run(step.entity, line, seconds, partial(show, "starting"))
        finally:
            if step.entity in self._powers:
                show("off")
        detail = "It is still running." if status is None else f"Its exit status was {status}."
        return Receipt(not status, detail, output if command.tells else "")

    async def _turn_off(self, power: Power) -> Receipt | None:
        if not (off := power.machine.command(OFF)):
            raise Failed("unsupported", f"{power.machine.name} has no command named {OFF}.")
        if power.state in ("off", "stopping"):
            return None
        with suppress(Lost):  # As may be expected of it.
            if status := (await self._run(power.machine.switch, off.run, STARTED_SECONDS))[0]:
                return Receipt(False, f"The exit status of {OFF} was {status}.")
        power.follow("stopping")
        return None

    async def _run(
        self, entity: str, line: str, seconds: float, under_way: Callable[[], None] = lambda: None
    ) -> tuple[int | None, str]:
        power = self._powers[entity]
        if power.state == "off":
            await asyncio.sleep(TOGETHER_SECONDS)
        pauses = [*BOOT_PAUSES] if power.state == "starting" else []
        if pauses or power.state == "on":
            under_way()
        ssh = await self.ssh()
        await power.settled()
        while True:
            if entity not in self._powers:
                raise Failed("cancelled", f"{entity} was removed while it waited.")
            try:
                connection = await ssh.connect(power.machine)
            except Failed as failed:
                if failed.cause in ("impostor", "rejected"):
                    self._service.note((self, power.machine.id), str(failed))
                if failed.cause != "unreachable" or power.state != "on" or not pauses:
                    raise
                await asyncio.sleep(pauses.pop(0))
            else:
                self.mended(power.machine)
                return await ssh.run(connection, line, seconds)

    def mended(self, machine: Machine) -> None:
        self._service.note((self, machine.id), None)

    def _changed(self, machine: Machine, before: str, state: str) -> None:
        if machine.switch in self._powers:
            self._show(machine.switch, state)
        if state == "on" and before != "unknown":
            self._service.tell(Awoke(machine=machine.id))

    def _show(self, entity: str, state: str, attributes: dict[str, JsonValue] | None = None) -> None:
        reading = self._mirror.reading(entity)
        if (reading.state, reading.attributes) != (state, attributes or {}):
            self._mirror.put(
                entity, Reading(entity_id=entity, state=state, attributes=attributes or {}, changed=now())
            )
