"""`loops` in a household, with the real `home` and its demo house."""

import time

import pytest

from lares.loops import doing, judging, telling, warranting
from lares.runtime import clock
from lares_contracts.guard import Challenges
from lares_contracts.watching import Enact, Warrants
from tests.rig.household import SETTINGS, Household


@pytest.fixture
async def people(broker, monkeypatch):
    for module, name, value in [
        (doing, "FIRST_PAUSE", 0.01),
        (telling, "FIRST_PAUSE", 0.01),
        (telling, "BETWEEN_RINGS", 0.05),
        (judging, "PAUSES", (0.01, 0.01)),
        (warranting, "GRACE_SECONDS", 0.3),
        (clock, "LONGEST_SLEEP", 0.02),
    ]:
        monkeypatch.setattr(module, name, value)
    await broker.configure(**SETTINGS)
    people = Household(broker)
    people.acts, people.warrants, people.skew = [], [], 0
    people.challenges = []
    people.web.on(Challenges)(people.challenges.append)
    people.web.on(Enact)(people.acts.append)
    people.web.on(Warrants)(people.warrants.append)
    # Time passes for both clocks, unless a test moves the wall's alone.
    elapsed = clock._elapsed
    monkeypatch.setattr(clock, "wall", lambda: time.time() + people.skew + people.jump)
    monkeypatch.setattr(clock, "_elapsed", lambda: elapsed() + people.skew)
    people.jump = 0
    return await people.join()


@pytest.fixture
async def house(people, broker):
    await broker.serve("home")
    await people.start()
    return people
