"""Checking passwords, tokens and the one-time code, no faster than a guesser should be let.

A stranger's tries count against their address, the name, and all strangers. A browser in which a person has
logged in before counts only against that person's browsers, so strangers cannot keep it out.
"""

import asyncio
import hmac
import time
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress

from lares.runtime.recent import Recent
from lares.runtime.slugs import slug
from lares.web import passwords
from lares.web.callers import Caller
from lares.web.logins import PREFIX, Logins
from lares.web.throttle import MOST_KEYS, Throttle, source
from lares.web.tokens import Bearer, Tokens, digest
from lares_contracts.settings import Person, Settings

Count = tuple[Throttle, str]


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def id_for(name: str) -> str | None:
    with suppress(ValueError):
        return slug(name)
    return None


def named(people: Iterable[Person], name: str) -> Person | None:
    """By id, or else by name, in any case."""
    tidy, made = _folded(name), id_for(name)
    ranked = [((each.id == tidy, _folded(each.name) == tidy, each.id == made), each) for each in people]
    return max((each for each in ranked if any(each[0])), key=lambda each: each[0], default=(0, None))[1]


class Entry:
    def __init__(
        self,
        tokens: Tokens,
        logins: Logins,
        settings: Callable[[], Settings],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._tokens, self._logins, self._settings, self._clock = tokens, logins, settings, clock
        self._addresses, self._names, self._strangers = Throttle(10, 60), Throttle(30, 30), Throttle(40, 2)
        self._known, self._bad_tokens = Throttle(10, 60), Throttle(30, 2)
        self._seen: Recent[str, None] = Recent(MOST_KEYS)
        self._for_strangers, self._for_the_known = asyncio.Lock(), asyncio.Lock()

    def bearer(self, token: str) -> Bearer | None:
        return self._logins.bearer(token) if token.startswith(PREFIX) else self._tokens.bearer(token)

    def offered(self, token: str, address: str) -> Bearer | None:
        """A good token always passes: it is too long to guess, and its address may be a guesser's too."""
        if isinstance(bearer := self.bearer(token), Caller):
            return bearer
        # A satellite that keeps offering its old token is not guessing.
        if bearer or digest(token) not in self._seen:
            self._bad_tokens.check(source(address), self._clock())
            if not bearer:
                self._seen[digest(token)] = None
                self._bad_tokens.spend(source(address), self._clock())
        return bearer

    def mark(self, person: Person) -> str:
        """What a browser keeps, to show that it once had this password."""
        kept = self._logins.hash_of(person.id)
        return hmac.new(kept.encode(), b"browser", "sha256").hexdigest() if kept else ""

    async def person(self, name: str, password: str, address: str, mark: str = "") -> Person | None:
        """A name that has no login is refused just as a wrong password is, and as slowly."""
        logins = self._logins.all()
        person = named((each for each in self._settings().people if each.id in logins), name)
        if person and mark and hmac.compare_digest(mark.encode(), self.mark(person).encode()):
            return await self._try(person, password, self._for_the_known, (self._known, person.id))
        return await self._try(
            person,
            password,
            self._for_strangers,
            (self._addresses, source(address)),
            (self._names, id_for(name) or _folded(name)[:100]),
            (self._strangers, ""),
        )

    async def confirms(self, person: Person, password: str) -> bool:
        """For someone who is logged in already."""
        return bool(
            await self._try(person, password, self._for_the_known, (self._known, f"{person.id} again"))
        )

    async def hashed(self, password: str) -> str:
        async with self._for_the_known:
            return await asyncio.to_thread(passwords.hashed, password)

    async def _try(
        self, person: Person | None, password: str, turn: asyncio.Lock, *counts: Count
    ) -> Person | None:
        """Tries are counted before they wait, which also bounds how many can."""
        for throttle, key in counts:
            throttle.check(key, self._clock())
        for throttle, key in counts:
            throttle.spend(key, self._clock())
        kept = self._logins.hash_of(person.id) if person else None
        async with turn:
            right = await asyncio.to_thread(passwords.matches, password, kept or passwords.NOBODYS)
        # The password or the role may have been changed meanwhile.
        if not (right and person and kept == self._logins.hash_of(person.id)):
            return None
        for throttle, key in counts:
            throttle.refund(key)
        return self._settings().person(person.id)
