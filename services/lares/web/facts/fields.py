"""From what a person typed to a fact's fields: whose it is, and when it expires."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from lares.runtime.trouble import Trouble
from lares_contracts.memory import Scope
from lares_contracts.settings import Settings

UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def placed(settings: Settings, person: str | None, scope: Scope | None) -> dict[str, str | None]:
    """`owner`, `scope` and `partner`. With no scope, it is personal if a person is named."""
    scope = scope or ("personal" if person else "household")
    owner = person or (None if scope == "household" else settings.sole_person)
    if scope != "household" and not owner:
        raise Trouble(f"A {scope} fact needs a person. Say whose it is (--person).", "invalid")
    known = settings.person(owner)
    if known and known.role == "guest" and scope == "household":
        raise Trouble(f"{owner} is a guest, and cannot tell the household anything.", "invalid")
    partner = known.partner if known and scope == "couple" else None
    if scope == "couple" and not partner:
        raise Trouble(f"{owner} has no partner. See `lares people set {owner} --partner`.", "invalid")
    return {"owner": owner, "scope": scope, "partner": partner}


def expiry(text: str | None, now: datetime, zone: tzinfo) -> datetime | None:
    """A date lasts to its end, and a time without a zone is the house's."""
    if text is None or (text := text.strip()).lower() == "never":
        return None
    try:
        moment = _moment(text, now)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
        moment = moment.astimezone(now.tzinfo)
    except (ValueError, OverflowError):
        raise Trouble(
            "expires: give a span such as 90m, 12h, 3d or 2w, a date such as 2030-06-01,"
            " a time such as 2030-06-01T18:00, or never.",
            "invalid",
        ) from None
    if moment <= now:
        raise Trouble("expires: that has passed.", "invalid")
    return moment


def _moment(text: str, now: datetime) -> datetime:
    if span := re.fullmatch(r"(\d+) ?([mhdw])", text.lower()):
        return now + timedelta(**{UNITS[span[2]]: int(span[1])})
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text) + timedelta(days=1), time())
    return datetime.fromisoformat(text)
