"""Talk about the persona itself: its dials, how much it says, who it is, and small talk."""

import re
from functools import cache

from lares.intents.cast_words import cast_words, plain, tidy
from lares.intents.language import language
from lares_contracts.personas import DIALS
from lares_contracts.understanding import Introduce, SmallTalk, Step, Tune, Vary

NOTCH = 20
LONGEST = 120


class Tuning:
    def __init__(self, code: str) -> None:
        words, self._language = cast_words(code), language(code)

        def whole(pattern: str, dial: str = "") -> re.Pattern[str]:
            filled = pattern.replace("DIAL", f"(?:{dial})").replace("AMOUNT", "(.+?)")
            return re.compile(
                rf"(?:(?:{words['before']}) ){{0,4}}(?:{filled})(?: (?:{words['after']})){{0,3}}"
            )

        self._plain: dict[re.Pattern[str], Step] = {
            whole(words["who"]): Introduce(),
            whole(words["cast"]): Introduce(cast=True),
            whole(words["variants"]["verbose"]): Vary(variant="verbose"),
            whole(words["variants"]["standard"]): Vary(variant="standard"),
        }
        self._small_talk: dict[SmallTalk, re.Pattern[str]] = {
            kind: whole(pattern) for kind, pattern in words["small_talk"].items()
        }
        self._counted = []
        for dial in DIALS:
            self._plain[whole(words["read"], words["dials"][dial])] = Tune(dial=dial)
            self._plain[whole(words["more"][dial])] = Tune(dial=dial, by=NOTCH)
            self._plain[whole(words["less"][dial])] = Tune(dial=dial, by=-NOTCH)
            self._counted += [
                (whole(words[key], words["dials"][dial]), dial, sign)
                for key, sign in (("up", 1), ("down", -1), ("set", 0))
            ]

    def step(self, sentence: str) -> Step | None:
        said = _words(sentence)
        for pattern, step in self._plain.items():
            if pattern.fullmatch(said):
                return step
        for pattern, dial, sign in self._counted:
            if found := pattern.fullmatch(said):
                amount = next(filter(None, found.groups()), None)
                if (points := self._number(amount) if amount else NOTCH) is not None:
                    return Tune(dial=dial, by=sign * points) if sign else Tune(dial=dial, to=points)
        return None

    def small_talk(self, sentence: str) -> SmallTalk | None:
        said = _words(sentence)
        return next((kind for kind, pattern in self._small_talk.items() if pattern.fullmatch(said)), None)

    def _number(self, text: str) -> int | None:
        words = [word for word in self._language.split(text) if word not in self._language.units]
        return int(words[0]) if len(words) == 1 and words[0].isdecimal() else None


def _words(sentence: str) -> str:
    return "" if len(sentence) > LONGEST else tidy(re.sub(r"[^\w'%-]", " ", plain(tidy(sentence))))


@cache
def tuning(code: str) -> Tuning:
    return Tuning(code)
