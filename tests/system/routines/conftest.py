import pytest

from tests.rig.simulated import Simulation


@pytest.fixture
async def sim(broker):
    """A house on a simulated clock, yet to be started. See `tests/rig/simulated.py`."""
    with pytest.MonkeyPatch.context() as patch:
        sim = Simulation(broker, patch)
        try:
            yield sim
            if sim.rooms:
                print(sim.story())
        finally:
            await sim.close()
