"""Telling the owner, once. `health` does it for everyone else, and `web` does it for `health`."""

import logging
from collections.abc import Collection
from contextlib import suppress

from pydantic import TypeAdapter

from lares.runtime.files import write_private
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Value, now
from lares_contracts.health import Condition, Health

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 600
"""For what no remedy mends, and which may pass by itself, as a restart of Home Assistant does."""
VOICE = {"dispatcher", "tts", "satellites"}


class Alert(Value):
    name: str
    cause: str
    breaker: bool
    filed: bool = False
    said: bool = False


def ailment(condition: Condition) -> str | None:
    if condition.status in ("unwell", "down"):
        return condition.detail or "It is not running."
    return next((check.detail for check in condition.checks if check.ok is False), None)


def mended(condition: Condition) -> bool:
    """For good: a service that is well between its crashes has nothing new to tell."""
    quiet = not condition.breakers and not any(repair.counts for repair in condition.repairs)
    return quiet and condition.status == "ready" and not ailment(condition)


class Alerts:
    def __init__(self, service: Service, names: Collection[str]) -> None:
        self._service, self._names, self._path = service, names, service.folder / "alerts.json"
        self._form = TypeAdapter(dict[str, Alert])
        self._alerts: dict[str, Alert] = {}
        self._ailing_since: dict[str, float] = {}
        self._ready: set[str] = set()
        with suppress(OSError, ValueError):
            self._alerts = self._form.validate_json(self._path.read_bytes())

    def review(self, health: Health, moment: float) -> None:
        """Every few seconds. An alert waits until the services that carry it are up."""
        alerts = dict(self._alerts)
        for condition in health.services:
            if condition.name in self._names:
                alerts = self._concerns(condition, moment) | alerts
        # At two reviews running, since one in a crash loop may be ready for an instant.
        was_ready, self._ready = (
            self._ready,
            {each.name for each in health.services if each.status == "ready"},
        )
        well = {each.name for each in health.services if alerts and mended(each)}
        alerts = {
            key: self._deliver(alert, was_ready & self._ready, alert.name in well)
            for key, alert in alerts.items()
            if not (alert.filed and alert.name in well)
        }
        if alerts != self._alerts:
            self._alerts = alerts
            with suppress(OSError):  # A full disk may be what there is to tell.
                write_private(self._path, self._form.dump_json(alerts))

    def _concerns(self, condition: Condition, moment: float) -> dict[str, Alert]:
        name, cause = condition.name, ailment(condition)
        if not cause:
            self._ailing_since.pop(name, None)
        found = {
            f"{name}/{each.remedy}": Alert(name=name, cause=each.cause, breaker=True)
            for each in condition.breakers
        }
        lasting = cause and moment - self._ailing_since.setdefault(name, moment) >= PATIENCE_SECONDS
        if cause and lasting and not found and all(each.name != name for each in self._alerts.values()):
            return {name: Alert(name=name, cause=cause, breaker=False)}
        return found

    def _deliver(self, alert: Alert, ready: set[str], past: bool) -> Alert:
        service = self._service
        filing = not alert.filed and "loops" in ready
        saying = alert.breaker and not (alert.said or past) and ready >= VOICE
        if not (filing or saying):
            return alert
        # Most hubs never need these.
        from lares.runtime.data import packaged
        from lares_contracts.loops import Filed, Item

        words = packaged("lares.runtime", "alerts.yaml")[service.settings.language]
        text = words["breaker" if alert.breaker else "ailing"].format(name=alert.name)
        if filing:
            log.warning("Told the owner: %s", text)
            service.tell(Filed(item=Item(at=now(), about="text", text=f"{text} {alert.cause}")))
        if saying and service.settings.voiced_rooms:
            service.spawn(self._say(f"{text} {words['where']}"))
        return alert.model_copy(update={"filed": alert.filed or filing, "said": alert.said or saying})

    async def _say(self, text: str) -> None:
        from lares_contracts.speech import Say

        with suppress(Trouble):  # The inbox has it.
            await self._service.ask(Say(text=text, feature="health"))
