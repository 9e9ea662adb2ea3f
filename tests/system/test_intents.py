import asyncio

import pytest

from lares.runtime.trouble import Trouble
from lares_contracts.house import Do, Entity, Inventory, Room
from lares_contracts.understanding import ReadPin, Understand

LAMP = Entity(id="light.lamp", name="Reading Lamp", room="den")
HOUSE = Inventory(rooms=(Room(id="den", name="Den"),), entities=(LAMP,))
LAMP_ON = (Do(entities=("light.lamp",), service="light.turn_on"),)


async def started(broker):
    home = await broker.connect(broker.bus("home"))
    home.tell(HOUSE)
    intents = await broker.serve("intents")
    return home, intents, await broker.connect(broker.bus("dispatcher"))


async def test_a_sentence_is_understood_in_the_speakers_room(broker):
    _, _, dispatcher = await started(broker)
    understanding = await dispatcher.ask(Understand(text="Lights on, please.", room="den"))
    assert understanding.steps == LAMP_ON


async def test_a_spoken_pin_is_read_as_digits(broker):
    _, _, dispatcher = await started(broker)
    assert (await dispatcher.ask(ReadPin(text="It's twelve thirty-four."))).digits == "1234"


async def test_a_request_after_a_rename_is_answered_from_the_new_inventory(broker):
    home, intents, dispatcher = await started(broker)
    arrived = asyncio.Event()
    intents.on(Inventory)(lambda _: arrived.set())

    others = tuple(Entity(id=f"switch.s{n}", name=f"Relay {n}") for n in range(3000))
    home.tell(Inventory(entities=(LAMP.model_copy(update={"name": "Lantern"}), *others)))
    await arrived.wait()

    assert (await dispatcher.ask(Understand(text="turn on the lantern"))).steps == LAMP_ON
    assert (await dispatcher.ask(Understand(text="turn on the reading lamp"))).steps == ()


async def test_a_request_waits_for_the_first_inventory(broker):
    await broker.serve("intents", status="starting")
    home, dispatcher = [await broker.connect(broker.bus(login)) for login in ("home", "dispatcher")]
    with pytest.raises(Trouble, match="devices are not known yet"):
        await dispatcher.ask(Understand(text="reading lamp on"), timeout=2)

    asked = asyncio.create_task(dispatcher.ask(Understand(text="reading lamp on")))
    home.tell(HOUSE)
    assert (await asked).steps == LAMP_ON


async def test_the_owners_own_wake_phrase_is_dropped(broker):
    _, _, dispatcher = await started(broker)
    request = "Computer, turn on the reading lamp."
    assert (await dispatcher.ask(Understand(text=request))).steps == ()

    await broker.configure(wake={"word": "/models/ok_computer_v2.onnx"})
    await broker.reports("intents")
    assert (await dispatcher.ask(Understand(text=request))).steps == LAMP_ON
