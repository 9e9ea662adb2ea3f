"""Numbers, signs, units, money and times, as a person would say them."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from unicode_rbnf import RbnfEngine

_LONGEST_NUMBER = 15
"""In digits. A longer one is a code, and is read digit by digit."""
_VULGAR = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
_SHORT_SCALES = {"k": "k", "K": "k", "M": "M", "m": "M", "mn": "M", "bn": "bn", "B": "bn"}
"""As they are written with money, and as `units` has them."""
_MINUS, _DASH = "\N{MINUS SIGN}", "\N{EN DASH}"


def _any(choices: Iterable[str]) -> str:
    return "|".join(re.escape(choice) for choice in sorted(choices, key=len, reverse=True))


def _dates(written: str, month: str, suffix: str, year: str) -> str:
    fields = {
        "MONTH": f"(?P<month>{month})",
        "DAY": rf"(?P<day>[0-3]?\d){suffix}",
        "YEAR": f"(?P<year>{year})",
    }
    return re.sub("|".join(fields), lambda found: fields[found[0]], rf"\b{written}")


class Numbers:
    def __init__(self, language: str, words: dict[str, Any]) -> None:
        self._engine, self._words = RbnfEngine.for_language(language), words
        point, group = re.escape(words["decimal_mark"]), re.escape(words["group_mark"])
        digits = rf"(?<!\d)(?:(?:\d{{1,3}}(?:{group}\d{{3}})+(?!\d)|\d+)(?:{point}\d+)?|(?<![\w.]){point}\d+)"
        # Where a full stop groups thousands, one that plainly does not is a decimal mark all the same.
        stray_point = rf"(?<![\d{group}])(\d+)\.(\d{{1,2}})(?!\d|[{point}{group}]\d)"
        sign = rf"(?:(?<![\w%°)])[-+{_MINUS}{_DASH}])?"
        month, currency = _any(words["months"]), _any(words["currencies"])
        suffix, half = _any(words["ordinals"]), r"(?: ?(?P<half>[AaPp])(?:\. ?[Mm]\.?|[Mm]\b))"
        year = r"(?:1[1-9]|20)\d\d"
        alone = rf"(?!\w|[{point}{group}:]\d| ?(?:{_any(words['units'])}|{currency})(?!\w))"
        scale = rf"(?: ?(?P<scale>{_any([*words['scales'], *_SHORT_SCALES])})(?![^\W\d]))?"
        rules: list[tuple[str, Callable[[re.Match[str]], str]]] = [
            (rf"(?<=\d) ({_any(words['operators'])}) (?=\d)", lambda m: f" {words['operators'][m[1]]} "),
            (rf"({_any(words['number_signs'])})(?=\d)", lambda m: f" {words['number_signs'][m[1]]} "),
            (r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:T|\b)", self._iso_date),
            (_dates(words["written_date"], month, rf"(?:{suffix})?", year) + alone, self._date),
            (rf"\b(?!\d{{1,3}}(?:{group}\d{{3}})+(?!\.?\d))(?<!\d\.)\d+(?:\.\d+){{2,}}\b", self._dotted),
            (stray_point, lambda m: m[1] + words["decimal_mark"] + m[2]),
            (r"\b\d+(?:-\d+){2,}\b|\b\d{3}-\d{4}\b", self._code),
            (rf"(?<=\d)(?:[-{_DASH}]| {_DASH} )(?=(?:{currency})?\d)", self._range),
            (
                rf"\b(?P<hour>[01]?\d|2[0-4]):(?P<minute>[0-5]\d)(?::[0-5]\d)?(?!\d){half}?(?: h\b)?",
                self._time,
            ),
            (rf"(?<![\d{point}])\b(?P<hour>1[0-2]|0?[1-9])(?P<minute>){half}", self._time),
            (
                rf"(?P<sign>{sign})(?P<currency>{currency}) ?(?P<number>{digits}){scale}",
                self._money,
            ),
            (
                rf"(?P<sign>{sign})(?P<number>{digits}){scale} ?(?P<currency>{currency})(?!\w)",
                self._money,
            ),
            (
                rf"(?<![\d/])(?:(\d+)(?: |(?=\D)))??({_any([*words['fractions'], *_VULGAR])})(?![\d/])",
                self._fraction,
            ),
            (rf"\b(\d{{1,9}})({suffix})(?!\w)", self._ordinal),
            (r"\b((?:1[1-9]|20)\d0|[2-9]0)s\b", self._decade),
            (rf"\b((?i:{_any(words['before_year'])})|{month}) ({year}){alone}", self._year),
            (rf"({sign})({digits})(?: ?({_any(words['units'])})(?![\w'\u2019]|-[a-z]))?", self._measure),
        ]
        self._rules = [(re.compile(pattern), say) for pattern, say in rules]
        self._noun, self._feminine = (
            re.compile(words[key].replace("\n", "")) for key in ("counted_noun", "feminine_noun")
        )
        self._joints = [(re.compile(pattern), joined) for pattern, joined in words["joints"]]
        self._signs = re.compile(_any(words["signs"]))

    def spoken(self, text: str) -> str:
        if any(map(str.isnumeric, text)):
            for pattern, say in self._rules:
                text = pattern.sub(partial(_set_apart, say), text)
            for pattern, joined in self._joints:
                text = pattern.sub(joined, text)
        return self._signs.sub(lambda found: f" {self._words['signs'][found[0]]} ", text)

    def _phrase(self, key: str, **fields: str) -> str:
        return str(self._words["phrases"][key]).format(**fields)

    def _spell(self, number: int, form: str = "cardinal") -> str:
        return self._by_rules(number, self._words["rules"][form])

    def _by_rules(self, number: int, rules: str) -> str:
        return self._engine.format_number(number, ruleset_names=[rules]).text.replace(",", "")

    def _ordinal(self, found: re.Match[str]) -> str:
        return self._by_rules(int(found[1]), self._words["ordinals"][found[2]])

    def _form_before(self, text: str) -> str:
        """A number agrees with the noun that it counts."""
        if not self._noun.match(text):
            return "cardinal"
        return "feminine" if self._feminine.match(text) else "masculine"

    def _one_by_one(self, digits: str) -> str:
        return " ".join(self._spell(int(digit)) for digit in digits)

    def _split(self, number: str) -> tuple[str, str]:
        whole, _, fraction = number.replace(self._words["group_mark"], "").partition(
            self._words["decimal_mark"]
        )
        return whole or "0", fraction

    def _number(self, number: str, following: str = "") -> str:
        whole, fraction = self._split(number)
        code = len(whole) > _LONGEST_NUMBER or whole.startswith("0")
        form = "cardinal" if fraction else self._form_before(following)
        said = self._one_by_one(whole) if code else self._spell(int(whole), form)
        return self._phrase("decimal", whole=said, digits=self._one_by_one(fraction)) if fraction else said

    def _counted(self, number: str, unit: list[str]) -> str:
        name = unit[number != "1"]
        return self._phrase("measure", number=self._number(number, f" {name}"), unit=name)

    def _signed(self, sign: str, said: str) -> str:
        return self._phrase("positive" if sign == "+" else "negative", number=said) if sign else said

    def _measure(self, found: re.Match[str]) -> str:
        sign, number, unit = found.groups()
        after = found.string[found.end() :]
        said = self._counted(number, self._words["units"][unit]) if unit else self._number(number, after)
        return self._signed(sign, said)

    def _money(self, found: re.Match[str]) -> str:
        names, number = self._words["currencies"][found["currency"]], found["number"]
        whole, fraction = self._split(number)
        short = _SHORT_SCALES.get(found["scale"])
        if short == "k":
            said = self._counted((whole + fraction.ljust(3, "0")[:3]).lstrip("0") or "0", names["unit"])
        elif found["scale"]:
            amount = self._counted(number, self._words["units"][short] if short else [found["scale"]] * 2)
            said = self._phrase("scaled", number=amount, unit=names["unit"][1])
        elif len(fraction) > 2:
            said = self._counted(number, names["unit"])
        elif not (cents := int(fraction.ljust(2, "0"))):
            said = self._counted(whole, names["unit"])
        elif whole == "0":
            said = self._counted(str(cents), names["cent"])
        else:
            said = self._phrase("money", whole=self._counted(whole, names["unit"]), cents=self._spell(cents))
        return self._signed(found["sign"], said)

    def _time(self, found: re.Match[str]) -> str:
        hour, minute, half = (
            self._spell(int(found["hour"]), "feminine"),
            int(found["minute"] or 0),
            found["half"],
        )
        if minute:
            said = self._phrase(
                "time" if minute > 9 else "early_minutes", hour=hour, minute=self._spell(minute, "minute")
            )
        else:
            said = hour if half else self._phrase("on_the_hour", hour=hour)
        return self._phrase("half_day", time=said, half=self._words["halves"][half.lower()]) if half else said

    def _day(self, month: str, day: str, year: str | None) -> str:
        said = self._spell(int(day), "day")
        if year:
            return self._phrase("date", month=month, day=said, year=self._spell(int(year), "year"))
        return self._phrase("day", month=month, day=said)

    def _date(self, found: re.Match[str]) -> str:
        return self._day(found["month"], found["day"], found["year"])

    def _iso_date(self, found: re.Match[str]) -> str:
        return self._day(self._words["months"][int(found[2]) - 1], found[3], found[1])

    def _year(self, found: re.Match[str]) -> str:
        return f"{found[1]} {self._spell(int(found[2]), 'year')}"

    def _decade(self, found: re.Match[str]) -> str:
        pattern, ending = self._words["decade"]
        return re.sub(pattern, ending, self._spell(int(found[1]), "year"), count=1)

    def _fraction(self, found: re.Match[str]) -> str:
        alone, mixed = self._words["fractions"][_VULGAR.get(found[2], found[2])]
        return self._phrase("mixed", whole=self._number(found[1]), fraction=mixed) if found[1] else str(alone)

    def _range(self, _: re.Match[str]) -> str:
        return self._phrase("range", low="", high="")

    def _dotted(self, found: re.Match[str]) -> str:
        return self._phrase("dotted").join(map(self._number, found[0].split(".")))

    def _code(self, found: re.Match[str]) -> str:
        return ", ".join(map(self._one_by_one, found[0].split("-")))


def _set_apart(say: Callable[[re.Match[str]], str], found: re.Match[str]) -> str:
    """With a space wherever it would run into a neighbour, as in "PM2.5"."""
    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    return f"{' ' * before.isalnum()}{say(found)}{' ' * after.isalnum()}"
