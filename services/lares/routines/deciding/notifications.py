"""Which of a phone's notifications are worth telling, and when."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain

from lares.routines import phones
from lares.runtime.recent import Recent
from lares_contracts.notifications import Notification

REMINDERS, LATER_REMINDERS, REMINDING_SECONDS = (300, 300, 300), 900, 4 * 3600
STALE_SECONDS, KEPT_SECONDS = 1800, 12 * 3600
"""What was held for longer than the first is told only by its sender's name."""
REPEAT_SECONDS, SHORT_REPEAT_SECONDS, SHORT = 4 * 3600, 300, 20
"""Apps show old messages afresh, but people do write "ok" twice."""
LONGEST_BURST = 4
"""In waits: a chat that never pauses is still told of."""
MOST_SENDERS, MOST_TEXTS, MOST_REMEMBERED = 30, 10, 300
LINK = re.compile(r"\b(?:https?://|www\.)\S+", re.IGNORECASE)
COUNT = re.compile(r" ?\(\d+ [^()]{1,30}\)")
CODE = re.compile(r"(?<!\d)(?:\d{4,8}|\d{3}[ -]\d{3})(?!\d)|\b(?=[A-Z]*\d)[A-Z\d]{5,8}\b")


def plain(name: str | None) -> str:
    """As names are compared: apps add direction marks, and people add hearts."""
    return "".join(c for c in (name or "").casefold() if c.isalnum()) or (name or "").strip()


def from_phone(note: phones.Notification) -> Notification | None:
    """One's own reply shows that the chat has been read."""
    group, title = (COUNT.sub("", each).strip() for each in (note.group, note.title))
    sender = title.removeprefix(f"{group}:").strip() if group else title
    if note.ongoing or note.category in ("call", "progress", "service", "transport") or not sender:
        return None
    read = note.removed or (bool(note.me) and plain(sender) == plain(note.me))
    group = "" if group == sender else group
    return Notification(sender=sender, text=note.text, group=group or None, app=note.app or "?", read=read)


@dataclass(frozen=True)
class Sieve:
    apps: Sequence[str]
    blocked: Sequence[str]
    patterns: Callable[[str], Iterable[str]]
    """Regular expressions in every language, since a phone's need not be the house's."""

    def _found(self, kind: str, text: str) -> bool:
        return any(re.search(each, text, re.IGNORECASE) for each in self.patterns(kind))

    def own(self, message: Notification) -> bool:
        return self._found("own", message.sender)

    def passes(self, message: Notification) -> bool:
        text, names = message.text, {plain(message.sender), plain(message.group)} - {""}
        coded = CODE.fullmatch(text) or (
            CODE.search(text) and self._found("code", f"{message.sender} {text}")
        )
        return not (
            (message.app and self.apps and message.app not in self.apps)
            or names & {plain(each) for each in self.blocked}
            or coded
            or self.own(message)
            or any(self._found(kind, text) for kind in ("reaction", "summary"))
        )


def speakable(texts: Iterable[str], link: str, most: int) -> str:
    lines = (" ".join(LINK.sub(lambda _: link, each).split()) for each in texts)
    text = " ".join(line if line.endswith((".", "!", "?", "…")) else f"{line}." for line in lines)
    return text if len(text) <= most else f"{text[:most].rpartition(' ')[0] or text[:most]}…"


@dataclass
class Chat:
    """What one sender has written, or one group."""

    name: str = field(repr=False)
    untold: list[tuple[float, Notification]] = field(default_factory=list)
    told: float | None = None
    remind: float | None = None
    reminded: int = 0

    def stale(self, now: float) -> bool:
        return now - self.untold[-1][0] > STALE_SECONDS


class Tray:
    """One person's messages, from their coming until they are read or old. Times are in seconds."""

    def __init__(self, burst: float, cooldown: float, remind: bool) -> None:
        self._burst, self._cooldown, self._remind = burst, cooldown, remind
        self._chats: Recent[str, Chat] = Recent(MOST_SENDERS)
        self._seen: Recent[int, float] = Recent(MOST_REMEMBERED)

    def after(self, earlier: "Tray | None", passes: Callable[[Notification], bool]) -> "Tray":
        """Take over what was waiting under other settings, as far as these let it through."""
        if earlier:
            self._chats, self._seen = earlier._chats, earlier._seen
        for chat in self._chats.values():
            chat.untold = [each for each in chat.untold if passes(each[1])]
            reminds = self._remind and passes(Notification(sender=chat.name))
            chat.remind = chat.remind if reminds else None
        return self

    def take(self, message: Notification, now: float) -> bool:
        """False for a repeat."""
        name = message.group or message.sender
        mark = hash((plain(name), plain(message.sender), message.text))
        lasts = SHORT_REPEAT_SECONDS if len(message.text) < SHORT else REPEAT_SECONDS
        if mark in self._seen and now - self._seen[mark] < lasts:
            return False
        self._seen[mark] = now
        chat = self._chats[plain(name)] = self._chats.get(plain(name)) or Chat(name)
        chat.untold.append((now, message))
        del chat.untold[1:-MOST_TEXTS]  # The first stays, since the burst is timed from it.
        return True

    def read(self, name: str) -> None:
        if chat := self._chats.get(plain(name)):
            chat.untold, chat.remind = [], None

    def read_until(self, then: float) -> None:
        for chat in self._chats.values():
            chat.untold = [each for each in chat.untold if each[0] > then]
            chat.remind = chat.remind if (chat.told or 0) > then else None

    def _rested(self, chat: Chat) -> float:
        return 0 if chat.told is None else chat.told + self._cooldown

    def _ripe(self, chat: Chat) -> float:
        """A burst is everyone's, so that two senders at once make one announcement."""
        last = max(each.untold[-1][0] for each in self._chats.values() if each.untold)
        settled = min(last + self._burst, chat.untold[0][0] + LONGEST_BURST * self._burst)
        return max(settled, self._rested(chat))

    def next_due(self, now: float) -> float | None:
        for chat in self._chats.values():
            chat.untold = [each for each in chat.untold if now - each[0] < KEPT_SECONDS]
            if now - (chat.told or 0) > REMINDING_SECONDS:
                chat.remind = None
        news = (self._ripe(chat) for chat in self._chats.values() if chat.untold)
        reminders = (chat.remind for chat in self._chats.values() if chat.remind and not chat.untold)
        return min(chain(news, reminders), default=None)

    def news(self, now: float) -> list[Chat]:
        """Copies, since more may come while they are being told."""
        waiting = [chat for chat in self._chats.values() if chat.untold and self._rested(chat) <= now]
        ripe = any(self._ripe(chat) <= now for chat in waiting)
        return [Chat(chat.name, list(chat.untold)) for chat in waiting if ripe]

    def told(self, chats: Iterable[Chat], now: float, remind: bool) -> None:
        for copy in chats:
            if (chat := self._chats.get(plain(copy.name))) and chat.untold:
                chat.untold = [each for each in chat.untold if each not in copy.untold]
                chat.told, chat.reminded = now, 0
                chat.remind = now + REMINDERS[0] if self._remind and remind else None

    def reminders(self, now: float) -> list[Chat]:
        """When one is due, all that is unread is named with it."""
        unread = [chat for chat in self._chats.values() if chat.remind and not chat.untold]
        return unread if any((chat.remind or 0) <= now for chat in unread) else []

    def reminded(self, chats: Iterable[Chat], now: float, again: bool) -> None:
        for chat in chats:
            chat.reminded += 1
            wait = REMINDERS[chat.reminded] if chat.reminded < len(REMINDERS) else LATER_REMINDERS
            chat.remind = now + wait if again and chat.remind else None
