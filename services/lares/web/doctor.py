"""What is wrong, and how to mend it. A fault stops something working; a note only makes it worse."""

from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel

from lares.runtime import ailments
from lares.runtime.roll import Standing
from lares.web.cast import named
from lares.web.loops.rows import ADVICE
from lares_contracts.health import Health
from lares_contracts.hearing import Links
from lares_contracts.loops import Loop
from lares_contracts.personas import Cast
from lares_contracts.settings import Settings

MOST_NAMED = 10


class Symptom(BaseModel):
    level: Literal["fault", "note"]
    subject: str
    text: str


def examine(standings: Sequence[Standing], settings: Settings, links: Links, cast: Cast) -> list[Symptom]:
    """Faults first."""
    found = [symptom for standing in standings for symptom in _service(standing)]
    # While that service is not ready, its links say nothing about the devices.
    if any(each.name == "satellites" and each.status == "ready" for each in standings):
        found += _satellites(settings, links)
    for persona, chooser, mend in named(settings):
        if not cast.get(persona):
            text = f"{chooser} names {persona}, who is not in the cast. Restore the file, or run `{mend}`."
            found.append(Symptom(level="note", subject="personas", text=text))
    return sorted(found, key=lambda symptom: symptom.level)


def ailing(loops: Sequence[Loop]) -> Iterator[Symptom]:
    """One for each ailment, since one dead sensor may ail hundreds."""
    for ailment, advice in ADVICE.items():
        names = [
            f"{loop.id} ({loop.rule.name})" if loop.rule.name else str(loop.id)
            for loop in loops
            if loop.ailment == ailment
        ]
        if names:
            more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
            text = f"Loop{'s' * (len(names) > 1)} {', '.join(names[:MOST_NAMED])}{more}: {advice}"
            yield Symptom(level="note", subject="loops", text=text)


def of_health(health: Health) -> Iterator[Symptom]:
    """Failed checks, open breakers and the last hour's repairs, but no cause that a status gives already."""
    for condition in health.services:
        name, told = condition.name, condition.detail or ""
        for check in condition.checks:
            # `examine` tells of each satellite, with its steps.
            if check.detail and check.detail not in told and check.name != ailments.CHECK:
                yield Symptom(level="fault", subject=name, text=check.detail)
        for breaker in condition.breakers:
            cause = "" if breaker.cause in told else f" {breaker.cause}"
            text = (
                f"Three tries to {breaker.remedy} did not help, so its breaker is open.{cause}"
                f" Once that is mended, run `lares doctor --reset {name}`."
            )
            yield Symptom(level="fault", subject=name, text=text)
        if (lately := [each for each in condition.repairs if each.counts]) and not condition.breakers:
            text = f"It needed {len(lately)} repair{'s' * (len(lately) > 1)} in the last hour."
            yield Symptom(level="note", subject=name, text=f"{text} {lately[-1].cause}")


def _service(standing: Standing) -> Iterator[Symptom]:
    name, detail = standing.name, standing.detail
    if standing.status == "down":
        text = f"It is not running. See why in the log of `lares up`, or in `docker compose logs {name}`."
        yield Symptom(level="fault", subject=name, text=detail or text)
    elif standing.status == "unwell":
        yield Symptom(level="fault", subject=name, text=detail or "It is unwell. See its log.")
    elif standing.status == "starting":
        text = " ".join(filter(None, ("It is starting.", detail, "Wait with `lares status --wait 60`.")))
        yield Symptom(level="note", subject=name, text=text)
    elif detail and detail not in standing.notes:
        yield Symptom(level="note", subject=name, text=detail)
    for note in standing.notes:
        yield Symptom(level="note", subject=name, text=note)


def _satellites(settings: Settings, links: Links) -> Iterator[Symptom]:
    for satellite in settings.satellites:
        link = links.devices.get(satellite.id)
        cause = link.detail if link else "no answer yet"
        steps = " ".join(ailments.steps(satellite, cause))
        if not (link and link.connected):
            text = f"{satellite.id} is not connected at {satellite.url} ({cause}). {steps}"
            yield Symptom(level="fault", subject="satellites", text=text)
        elif cause:
            text = f"{satellite.id} is connected, but {cause}. {steps}"
            yield Symptom(level="note", subject="satellites", text=text)
