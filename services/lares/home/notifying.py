"""Sending text to one person's phone, and nowhere else."""

import re

from lares.home.acting import Acting
from lares.home.backend import Failed
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.presence import Notify


def _is_phone(action: str) -> bool:
    """Not one of the notifiers that everyone sees, nor Lares's own, which would say it aloud."""
    kind, _, name = action.partition(".")
    shared = name in ("notify", "persistent_notification", "send_message") or name.startswith("lares_")
    return kind == "notify" and not shared


class Notifying:
    def __init__(self, service: Service, acting: Acting) -> None:
        self._service, self._acting = service, acting

    async def notify(self, request: Notify) -> Done:
        person, assistant = self._service.settings.person(request.person), self._acting.assistant
        if person is None or person.phone is None:
            raise Trouble(f"No phone is known for {request.person}. See `lares people set`.", "unknown")
        if not _is_phone(person.phone):
            raise Trouble(f"{person.phone} is not one person's phone. See `lares people set`.", "invalid")
        if assistant is None:
            raise Trouble("Only Home Assistant can reach a phone, and it is not connected.")
        # The companion app obeys a message that is one of its command words.
        text = f"{request.text}." if re.fullmatch(r"\w+", request.text) else request.text
        try:
            await assistant.notify(person.phone, text)
        except Failed as failed:
            # Home Assistant's own words may quote the text.
            raise Trouble(f"Home Assistant did not send it to {person.phone} ({failed.cause}).") from None
        return Done()
