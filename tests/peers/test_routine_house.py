"""An owner's routine against real Home Assistant, with a phone registered as the companion app does it."""

import asyncio

from lares.runtime import places
from lares_contracts.diagnosis import ReadLog
from lares_contracts.routines import ListRoutines, SetRoutine
from tests.rig.broker import until
from tests.rig.home_assistant import HomeAssistant

LAMP, PHONE = "light.bed_light", "sensor.pixel_last_notification"
ROUTINE = f"""
from typing import Annotated

from lares.routines.fields import Fits
from lares.routines.routine import Routine
from lares_contracts.fields import Section

class Options(Section):
    phone: Annotated[str | None, Fits("sensor", hints=("notification",))] = None

routine = Routine("unread", Options, about="Lights a lamp while a message from Mum is unread.")

@routine.watches
async def watch(house, options):
    async for note in house.devices.notifications(options.phone):
        if (note.app, note.title, note.text, note.posted.year) == ("org.chat", "Mum", "Ring me", 2027):
            await house.devices.act("lock.front_door", "unlock")
            await house.devices.act("{LAMP}", "turn_off" if note.removed else "turn_on")
"""
APP = {
    "app_id": "io.homeassistant.companion.android", "app_name": "Home Assistant", "app_version": "1",
    "device_id": "1f", "device_name": "Pixel", "manufacturer": "Google", "model": "Pixel",
    "os_name": "Android", "os_version": "16", "supports_encryption": False,
}  # fmt: skip
MESSAGE = {
    "package": "org.chat",
    "android.title": "Mum",
    "android.text": "Ring me",
    "post_time": 1803900000000,
}


async def test_a_routine_follows_a_phones_notifications_and_acts_within_the_guard(broker, tmp_path):
    with HomeAssistant(tmp_path / "ha", config={"mobile_app": {}}) as ha:
        hook = f"/api/webhook/{ha.rest('POST', '/api/mobile_app/registrations', APP)['webhook_id']}"

        def report(key, state, attributes):
            sensor = {"type": "sensor", "unique_id": key, "name": key.replace("_", " "), "state": state}
            return ha.rest(
                "POST", hook, {"type": "register_sensor", "data": sensor | {"attributes": attributes}}
            )

        for key in ("last_notification", "last_removed_notification"):
            ha.wait_until(lambda key=key: report(key, "Old", MESSAGE | {"post_time": 1803800000000}), key)
        ha.expose("lock.front_door")
        (own := places.data() / "routines" / "own").mkdir(parents=True)
        (own / "unread.py").write_text(ROUTINE)
        await broker.configure(ha={"url": ha.url, "token": ha.user_token})
        owner, packets = broker.bus("owner"), []
        owner.observe(packets.append)
        web, _ = await asyncio.gather(broker.connect(broker.bus("web")), broker.connect(owner))
        await broker.serve("home")
        await broker.serve("routines")

        await until(lambda: any(PHONE.encode() in one.payload for one in packets if "unexposed" in one.topic))
        view = next(one for one in (await web.ask(ListRoutines())).routines if one.name == "unread")
        assert view.suggestions["phone"][0].id == PHONE
        await web.ask(SetRoutine(name="unread", enabled=True, settings={"phone": PHONE}))
        await until(lambda: any(PHONE.encode() in one.payload for one in packets if "minding" in one.topic))
        assert not (await web.ask(ReadLog())).actions

        for key, state in (("last_notification", "on"), ("last_removed_notification", "off")):
            await asyncio.to_thread(report, key, "Ring me", MESSAGE)
            await asyncio.to_thread(ha.wait_for_state, LAMP, state)
        lines = [(one.routine, one.grade, one.cause) for one in reversed((await web.ask(ReadLog())).actions)]
        assert lines[:2] == [("unread", "FAILED", "guarded"), ("unread", "CONFIRMED", None)]
        assert ha.state("lock.front_door") == "locked"
        assert not any(b"Ring me" in one.payload for one in packets)
