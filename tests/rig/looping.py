"""The demo devices that tests of `loops` use, and waiting on what a loop does to them."""

from tests.rig.household import do, eventually

DOOR, WINDOW, HEAT = "binary_sensor.back_door", "binary_sensor.office_window", "sensor.bedroom_temperature"
LAMP, HALL, LOCK, ALEX = "light.desk_lamp", "light.hall_light", "lock.front_door", "person.alex"
ON, OFF = do("light.turn_on", LAMP), do("light.turn_off", LAMP)
JUDGE = {"kind": "judge", "instruction": "If it looks like I forgot, tell me.", "entities": [LAMP]}


def done(house):
    return [act.action.service for act in house.acts]


async def stands(house, entity, state):
    async def look():
        return await house.state(entity) == state

    await eventually(look)


async def gone(house, number):
    async def look():
        return await house.loop(number) is None

    await eventually(look)
