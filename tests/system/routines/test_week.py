"""Two residents live with every routine on, and services killed at random. `tests.bench.week` prints it."""

import pytest

from tests.rig.week import MONEY, SECRETS, Week
from tests.rig.week_judging import activity, faults


def judge(week):
    assert faults(week) == {}

    done, said = activity(week), " ".join(line.text for line in week.sim.transcript)
    assert [view.name for view in week.routines if not done[view.name]] == []
    assert SECRETS["alex"] in said and {why for _, why in week.withheld} >= {"overheard", "quiet_hours"}
    assert any("volume" in service for _, service, _, _ in week.sim.calls)
    assert any(speaking for _, _, speaking in week.killed)
    assert max(week.bills.values()) > MONEY * 0.6 and week.refused.total()
    assert "not a clinician" in said and "What should I call you?" in said


async def test_a_wednesday(sim):
    judge(await Week(sim, 1, days=range(2, 3), kills=16, choices={"banter": {"chance": 100}}).live())


@pytest.mark.spoken
async def test_a_week(sim):
    judge(await Week(sim, 1).live())
