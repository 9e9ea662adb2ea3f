"""Machines that can be woken, and the commands that they run over SSH."""

from contextlib import suppress

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug, Worded, built
from lares.web.callers import registered
from lares.web.hub import Hub
from lares_contracts.base import Value
from lares_contracts.house import Read
from lares_contracts.reach import Command, Machine, MeetMachine

STOCKED_SECONDS = 3


class MachineChange(Body):
    """What is left out stays as it is, and null unsets. A new machine needs a host."""

    name: str | None = None
    host: str | None = None
    port: int | None = None
    user: str | None = None
    mac: str | None = None
    wake_host: str | None = None
    wake_port: int | None = None
    wake_seconds: int | None = None
    owner: Slug | None = None
    shell: bool | None = None


class CommandChange(Body):
    """The same. A new command needs `run`."""

    name: str | None = None
    run: str | None = None
    trusted: bool | None = None
    tells: bool | None = None


class Pinning(Body):
    fingerprint: str | None = None
    """If given, no other key is pinned."""


class MachineStatus(Value):
    """`owner` is whose it is, named or not. `problem` and `public_key` come from a try at logging in."""

    machine: Machine
    owner: str | None
    fingerprint: str | None
    state: str | None = None
    public_key: str | None = None
    problem: str | None = None


def _spoken(name: str) -> str:
    return name.upper() if len(name) <= 2 else name.replace("_", " ").capitalize()


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/machines")

    def listed(name: str) -> Machine | None:
        return next((each for each in hub.settings.current.machines if each.id == name), None)

    def found(name: str) -> Machine:
        if machine := listed(name):
            return machine
        raise Trouble(f"There is no machine {name}. See `lares machines`.", "unknown")

    def status(machine: Machine, **more: str | None) -> MachineStatus:
        owner = hub.settings.current.owner_of(machine)
        return MachineStatus(machine=machine, owner=owner, fingerprint=machine.fingerprint, **more)

    async def store(machine: Machine) -> None:
        """Returns once it can be asked for by name."""
        hub.put("machines", machine.id, machine)
        await hub.stocked({(entity, None) for entity in machine.entities}, STOCKED_SECONDS)
        await hub.settle(STOCKED_SECONDS)

    async def meet(machine: Machine, fingerprint: str | None = None) -> MachineStatus:
        """The key that it shows is pinned, unless one is already."""
        hub.require("home")
        met = await hub.bus.ask(MeetMachine(machine=machine))
        machine = machine.model_copy(update={"host_key": machine.host_key or met.host_key})
        if fingerprint and met.host_key and machine.fingerprint != fingerprint.strip():
            raise Trouble(f"Its key's fingerprint is {machine.fingerprint}. Nothing was changed.", "invalid")
        return status(machine, public_key=met.public_key, problem=met.problem)

    @router.get("")
    async def list_machines() -> list[MachineStatus]:
        machines, states = hub.settings.current.machines, {}
        if switches := tuple(each.switch for each in machines):
            with suppress(Trouble):
                hub.require("home")
                readings = (await hub.bus.ask(Read(entities=switches))).readings
                states = {each.entity_id: each.state for each in readings}
        return [status(each, state=states.get(each.switch)) for each in machines]

    @router.put("/{name}")
    async def put_machine(name: Worded, change: MachineChange) -> MachineStatus:
        """With a `user`, its host key is pinned as soon as it is first seen, and a login is tried."""
        if change.owner:
            registered(hub.settings.current, change.owner)

        def changed(**more: object) -> Machine:
            fields = dict(listed(name) or {}) | change.model_dump(exclude_unset=True) | more
            return built(Machine, fields | {"id": name, "name": fields.get("name") or _spoken(name)})

        told = await meet(machine) if (machine := changed()).user else status(machine)
        # Read again, since that took a while.
        await store(machine := changed(host_key=told.machine.host_key))
        return told.model_copy(update={"machine": machine})

    @router.post("/{name}/pin")
    async def pin_machine(name: Worded, pinning: Pinning) -> MachineStatus:
        """Pin the host key that it shows now, in place of any other."""
        if not (machine := found(name)).user:
            raise Trouble(f"{machine.name} has no user, so it is not reached by SSH.", "invalid")
        told = await meet(machine.model_copy(update={"host_key": None}), pinning.fingerprint)
        if not told.machine.host_key:
            raise Trouble(f"{told.problem} Nothing was changed.", "invalid")
        await store(found(name).model_copy(update={"host_key": told.machine.host_key}))
        return told

    @router.delete("/{name}")
    async def remove_machine(name: Worded) -> MachineStatus:
        hub.put("machines", (machine := found(name)).id, None)
        return status(machine)

    async def with_command(machine: Machine, name: str, command: Command | None) -> MachineStatus:
        commands = ({each.id: each for each in machine.commands} | {name: command}).values()
        await store(machine := built(Machine, dict(machine) | {"commands": [*filter(None, commands)]}))
        return status(machine)

    @router.put("/{name}/commands/{command}")
    async def put_command(name: Worded, command: Worded, change: CommandChange) -> MachineStatus:
        fields = dict(found(name).command(command) or {}) | change.model_dump(exclude_unset=True)
        made = built(Command, fields | {"id": command, "name": fields.get("name") or _spoken(command)})
        return await with_command(found(name), command, made)

    @router.delete("/{name}/commands/{command}")
    async def remove_command(name: Worded, command: Worded) -> MachineStatus:
        if not (machine := found(name)).command(command):
            raise Trouble(f"{machine.name} has no command {command}. See `lares machines`.", "unknown")
        return await with_command(machine, command, None)

    return router
