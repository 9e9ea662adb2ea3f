"""Health as Home Assistant sees it; and for the `health` service, what it does for all the others."""

import asyncio
import time

from lares.runtime.alerts import Alerts
from lares.runtime.controls import Controls
from lares.runtime.playbook import REVIEW_SECONDS, Playbook
from lares.web.hub import Hub
from lares_contracts.controls import Control
from lares_contracts.health import BEST_FIRST, LEVELS, Health


def entities(health: Health) -> tuple[Control, ...]:
    worst = max((each.status for each in health.services), key=BEST_FIRST.index)
    tripped = any(each.breakers for each in health.services)
    return (
        Control(platform="sensor", key="health", name="Health", options=BEST_FIRST, value=worst),
        Control(
            platform="sensor", key="health_level", name="Health level", options=LEVELS, value=health.level
        ),
        Control(platform="sensor", key="health_score", name="Health score", unit="%", value=_percent(health)),
        Control(
            platform="binary_sensor", key="breaker", name="Breaker", device_class="problem", value=tripped
        ),
    )


def _percent(health: Health) -> int:
    return round(100 * health.score)


async def watch_health(hub: Hub, controls: Controls) -> None:
    """A state is shown once it has lasted, since every change of a setting has the services `starting`."""
    alerts, playbook = Alerts(hub.bus, {"health"}), Playbook()
    last = shown = _starting(hub.health())
    controls.declare(dict.fromkeys(shown), "health")
    while True:
        await asyncio.sleep(REVIEW_SECONDS)
        health, now = hub.health(), time.monotonic()
        for order in playbook.orders(hub.roll.beats("health", now), now):
            hub.bus.tell(order)
        alerts.review(health, now)
        if (current := entities(health)) == last != shown:
            shown = current
            controls.declare(dict.fromkeys(shown), "health")
        last = current


def _starting(health: Health) -> tuple[Control, ...]:
    """Before any heartbeat has come, nothing is known to be down."""
    worst, *rest = entities(health)
    return worst.model_copy(update={"value": "starting"}), *(
        c.model_copy(update={"value": None}) for c in rest
    )
