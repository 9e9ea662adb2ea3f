"""Every parser of free text that we wrote, and texts to try them with: garbled ones, and very long ones."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

from hypothesis import strategies as st

from lares.agent import form
from lares.agent.honesty.screen import LONGEST_REPLY
from lares.dispatcher.clauses import Clauses, readable
from lares.intents.calling import Calling
from lares.intents.company import Company
from lares.intents.polyglot import Polyglot
from lares.intents.responses import responses
from lares.memory.search import dates, words
from lares.memory.sense import believing, comparing, guarding, mending, statement
from lares.routines import loader
from lares.runtime import digits, slugs
from lares.runtime.trouble import Trouble
from lares.web import persona_file, persona_folder
from lares.web.facts import file as fact_file
from lares.web.loops import file as loop_file
from lares_contracts.base import LANGUAGES
from lares_contracts.dialogues import Expected
from lares_contracts.personas import Cast
from lares_contracts.routines import Callings
from lares_contracts.settings import Person, Settings
from lares_contracts.understanding import Understand, Understanding
from tests.bench.commands_own import FOLDER
from tests.rig import bluffs
from tests.unit.intents.houses import COTTAGE
from tests.unit.web.test_loop_file import TYPED

NOW = datetime(2031, 3, 10, 12, tzinfo=UTC)
ODD = (
    *"0 -1 1.5 1,5 00 24 25:61 99999 999999999 1e9 1.2.3 31st 0th 9999-13-45 100% ½ ² ① ٣ 三".split(),  # noqa: SIM905
    *("9" * 30, "9" * 400, "1." * 9, "\0", "\n", "\t", "\x1c", "\x85", "\xa0", "\u2028", "\u200b", "\u0301"),
    *"ß İ ǅ ﷺ ﬁ \u037a ゛ ŀ l·l 😀 ¿ … — º 's l' <think> </think> ``` {x} &a *a null".split(),  # noqa: SIM905
    *"!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
)
"""What a writer of a parser forgets: numbers out of range, digits and letters of other kinds, and marks."""


class Parser(NamedTuple):
    read: Callable[[str], object]
    samples: list[str]
    longest: int
    """Characters: the most that reaches it, or for a file, enough to show how its cost grows."""


@cache
def _house():
    house = Polyglot(COTTAGE, "en", "hey_jarvis")
    for code in house.unlearned():
        house.learn(code)
    cast = [persona_file.parse(each, each.read_bytes()).persona for each in _personas()]
    company = Company(Cast(personas=cast), "hey_jarvis", [Person(id="ana", name="Ana")])
    callings = Callings(routines=[each.words.calling for each in loader.built_in(Random()).values()])
    company.callings = {code: Calling(code, callings, "hey_jarvis") for code in LANGUAGES}
    return house, company


def _personas():
    return sorted(persona_folder.SHIPPED.glob("*.yaml"))


def _understand(text):
    if text.strip():
        house, company = _house()
        request = Understand(text=f"{text}.", room="kitchen", any_language=True)
        Understanding.model_validate_json(company.understand(request, house, NOW).model_dump_json())


def _answer(text):
    _house()[0].pin(text)
    for code in LANGUAGES:
        digits.possible_pins(text, code)
        for expects in get_args(Expected):
            responses(code).read(text, expects)


def _remember(text):
    guarding.may_be_the_pin(text)
    words.filed(text)
    dates.named(text, LANGUAGES)
    said, old = statement.read(text, "en"), statement.read(text[::2], "en")
    believing.borne_out(said, said)
    believing.asks_to_forget(said)
    comparing.contradicts(said, old, correcting=True)
    mending.mended(mending.change_in(said), old)


def _speak(text):
    readable(text)
    for code in LANGUAGES:
        (clauses := Clauses(code)).feed(text)
        clauses.finish()


def _tokens(text):
    return [text[at : at + 4] for at in range(0, len(text), 4)]


def _screen(text):
    for heard in ("turn on the kitchen light", "tell me a story"):
        bluffs.screened(*_tokens(text), heard=heard)


def _fill(text):
    reader = form.Reader()
    for token in _tokens(text):
        reader.feed(token)
    reader.finish()


def _name(text):
    with suppress(ValueError):
        slugs.slug(text)


def _file(parse, name, *more):
    def read(text):
        with suppress(Trouble):
            parse(Path(name), text.encode(), *more)

    return read


def _column(path, number):
    lines = (line.split(" | ") for line in path.read_text(encoding="utf-8").splitlines())
    return [line[number] for line in lines if len(line) > 1]


@cache
def parsers():
    commands, rules = (
        [text for path in sorted(folder.glob("*.txt")) for text in _column(path, 0)]
        for folder in (FOLDER, FOLDER / "rules")
    )
    memories = _column(FOLDER.parents[1] / "unit/intents/memory_sentences.txt", 1)
    addresses = ["let me talk to Lares please", "Lares, it's Ana, snooze the alarm routine for 5 minutes"]
    replies = [row.reply for path in bluffs.SETS for row in bluffs.rows(path)]
    figures = ["On 3 May 2031 at 7:30 pm, call +34 600 123 456 about $1,200.50, 2/3 of 21°C or 5-10 km."]
    forms = [form.filled("Good evening."), form.filled("", [{"tool": "control", "entities": ["light.a"]}])]
    facts = ['[{"id": 1, "text": "Bins on Monday", "links": [2]}, {"id": 2, "text": "No", "pinned": true}]']
    personas = [each.read_text(encoding="utf-8") for each in _personas()]
    return {
        "commands": Parser(_understand, commands, 1999),
        "rules": Parser(_understand, rules, 1999),
        "memory sentences": Parser(_understand, memories, 1999),
        "addresses": Parser(_understand, addresses, 1999),
        "answers": Parser(
            _answer, ["yes please", "at half past 7 pm", "1 hour and 20 minutes", *rules], 2000
        ),
        "facts": Parser(_remember, memories, 2000),
        "clauses": Parser(_speak, replies, LONGEST_REPLY),
        "figures": Parser(_speak, figures, LONGEST_REPLY),
        "honesty": Parser(_screen, replies, LONGEST_REPLY),
        "forms": Parser(_fill, forms, LONGEST_REPLY),
        "names": Parser(_name, ["Zoë's living room 2"], 100_000),
        "fact files": Parser(_file(fact_file.parse, "my.json", Settings(), None), facts, 100_000),
        "loop files": Parser(_file(loop_file.parse, "my.yaml", UTC), [TYPED], 100_000),
        "personas": Parser(_file(persona_file.parse, "rosa.yaml"), personas, 8000),
    }


@st.composite
def garbled(draw, parser):
    """A sample with some words swapped for odd ones, or for a stretch of another sample."""
    samples = st.sampled_from(parser.samples).map(lambda text: text.split(" "))
    parts = draw(samples)
    for _ in range(draw(st.integers(1, 3))):
        numbers = [at for at, word in enumerate(parts) if word[:1].isdigit()]
        at = draw(st.sampled_from(numbers * len(parts) + list(range(len(parts) + 1))))
        odd = st.lists(st.sampled_from(ODD) | st.characters(codec="utf-8"), min_size=1, max_size=2)
        new = draw(odd.map(lambda marks: ["".join(marks)]) | samples.map(lambda other: other[-4:]))
        parts[at : at + draw(st.integers(0, 1))] = new
    return " ".join(parts)[: parser.longest]


class Pump(NamedTuple):
    before: str
    repeated: str
    after: str

    def to(self, length):
        times = (length - len(self.before) - len(self.after)) // len(self.repeated)
        return f"{self.before}{self.repeated * times}{self.after}"[:length]


@st.composite
def pumped(draw, parser):
    """A sample in which a few words or marks repeat, which is what makes a pattern backtrack."""
    parts = draw(st.sampled_from(parser.samples)).split(" ")[:100]
    at = draw(st.integers(0, len(parts)))
    own = st.integers(1, 4).map(lambda count: " ".join(parts[max(0, at - count) : at]) + " ")
    marks = st.lists(st.sampled_from([*ODD, *"aA1 "]) | st.sampled_from("aA1 .,"), min_size=1, max_size=2)
    after = draw(st.sampled_from([" ".join(parts[at:]), "", " zz?"]))
    return Pump("".join(f"{word} " for word in parts[:at]), draw(own | marks.map("".join)), after)
