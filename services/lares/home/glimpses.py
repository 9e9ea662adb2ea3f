"""How much of a reading a loop is shown."""

from lares.home.grading import PRIVATE
from lares_contracts.house import BLANK, Reading, domain
from lares_contracts.watching import Watch

UNITS = ("unit_of_measurement", "temperature_unit")


def glimpse(reading: Reading, watch: Watch) -> Reading:
    if domain(reading.entity_id) == "person":
        # A lost tracker is not a departure, or its return would be an arrival.
        state = reading.state if reading.state in ("home", *BLANK) else "not_home"
        return Reading(entity_id=reading.entity_id, state=state, changed=reading.changed)
    has = reading.attributes
    attributes = {key: has[key] for key in (*watch.attributes, *UNITS) if key in has and key not in PRIVATE}
    return reading.model_copy(update={"attributes": attributes})
