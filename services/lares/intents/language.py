"""A language's words and kinds of device, read from its folder under `languages/`."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from pydantic import Field

from lares.intents.inflection import Inflection
from lares.intents.words import Phrases, Speller, Words
from lares.runtime.data import packaged
from lares_contracts.base import Value

_STATEMENT_PARTS = (
    "subjects",
    "timed",
    "verbs",
    "liking",
    "predicates",
    "reasons",
    "purposes",
    "harmless",
    "barred",
)


class Kind(Value):
    """A kind of device. `kinds.yaml` explains the fields."""

    one: tuple[str, ...] = ()
    many: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    otherwise: str | None = None
    together: bool = False
    housewide: bool = False
    cues: tuple[str, ...] = ()
    about: str = "state"


class Cue(Value):
    """What some words add to a clause. `cues.yaml` explains the fields."""

    role: Literal[
        "order", "done", "weak", "carrier", "wish", "measure", "setting", "number", "step", "towards", "by",
        "idle", "ask", "article",
    ] = "order"  # fmt: skip
    do: tuple[str, ...] = ()
    kind: str | None = None
    only: tuple[str, ...] = ()
    slots: dict[str, str] = Field(default_factory=dict)


class Presumed(Value):
    """A name that a device may go by unasked. `words.yaml` explains the fields."""

    names: tuple[str, ...]
    type: str
    rooms: tuple[str, ...]
    unless: tuple[str, ...]


def has_data(code: str) -> bool:
    return (files(__package__) / "languages" / code / "words.yaml").is_file()


def read(code: str, name: str) -> dict[str, Any]:
    content: dict[str, Any] = packaged(__package__, f"languages/{code}/{name}.yaml", as_text=True)
    return content


def _kinds(code: str) -> dict[str, Kind]:
    """English says what each kind is. Its words stay as clues, since devices often keep English names."""
    kinds = {name: Kind(**fields) for name, fields in read("en", "kinds").items()}
    if code == "en":
        return kinds
    own = read(code, "kinds")
    for name, kind in kinds.items():
        words = {"one": (), "many": (), "cues": (), **own.get(name, {})}
        words["clues"] = (*words.get("clues", ()), *kind.one, *kind.many, *kind.clues)
        kinds[name] = Kind(**{**kind.model_dump(), **words})
    return kinds


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        data = read(code, "words")
        inflection = Inflection(read(code, "forms")) if data.get("inflected") else None
        self.speller = Speller(code, data["apostrophe"], data["decimal"], data["spellings"], inflection)
        self.orders_look_like_statements = bool(data.get("orders_look_like_statements"))
        self.split = self.speller.split

        def phrases(texts: list[str]) -> Phrases[bool]:
            return Phrases(dict.fromkeys(map(self.split, texts), True))

        def words(*keys: str) -> frozenset[str]:
            return frozenset(word for key in keys for text in data[key] for word in self.split(text))

        self.head = -1 if data["head"] == "last" else 0
        self.floor, self.copula = self.split(data["floor"]), self.split(data["copula"])
        self.room = self.split(data["room"])
        self.articles, self.prepositions = words("articles"), words("prepositions")
        self.determiners = self.articles - self.prepositions
        self.pronouns, self.verbs, self.hedges = words("pronouns"), words("verbs"), words("hedges")
        self.measures, self.units = words("measures"), words("units")
        self.before_amounts = words("towards", "by", "measures")
        self.before_hours = frozenset(data.get("before_hours", ()))
        self.towards, self.relative = words("towards"), words("relative")
        self.fillers, self.fittings = words("fillers"), words("fittings")
        self.ordinary, self.household = words("ordinary"), words("household")
        self.timer_words = words("timer_words")
        self.every, self.joints = phrases(data["every"]), phrases(data["joints"])
        self.conjunctions = phrases(data["conjunctions"])
        self.here, self.everywhere = map(self._keys, (data["here"], data["everywhere"]))
        self.openers = phrases(data["wake"] + data["openers"] + data["requests"] + data["suggestions"])
        self.wake = phrases(data["wake"])
        self.tags = phrases(data.get("tags", []))
        self.misheard_questions = phrases(data.get("misheard_questions", []))
        self.closers = phrases(data["closers"])
        self.requests = phrases(data["requests"] + data["suggestions"])
        self.questions = phrases(data["questions"])
        self.unfinished = {key: phrases(texts) for key, texts in data["unfinished"].items()}
        self.room_synonyms = [self._keys(group) for group in data["rooms"]]
        self.outdoors, self.outdoor_rooms = (self._keys(data["outdoors"][key]) for key in ("words", "rooms"))
        self.presumed = [Presumed(**each) for each in data.get("presumed", ())]
        self.staying = phrases(data["staying"])
        self.intentions = phrases(data["intentions"])
        self.glue = self.articles | self.prepositions | words("every", "conjunctions")

        self._singulars: list[tuple[re.Pattern[str], str]] = [
            (re.compile(old), new) for old, new in data["singulars"]
        ]
        self._sounds = [(re.compile(old), new) for old, new in data["sounds"]]
        self.vowels: str = data["vowels"]
        self.deciding = self.verbs | self.hedges | frozenset(data.get("ways", ()))
        self.drawn_out: dict[str, str] = data.get("drawn_out", {})
        self.warm_up: list[str] = data["warm_up"]

        self.kinds = _kinds(code)
        self.english_nouns = frozenset(
            self.singular(word) for kind in _kinds("en").values() for word in (*kind.one, *kind.many)
        ) | frozenset(read("en", "words")["appliances"])
        self.nouns = {
            key: (kind, plural)
            for kind in self.kinds.values()
            for plural, texts in ((False, kind.one), (True, kind.many))
            for key in self._keys(texts)
        }
        self.noun_phrases = Phrases(self.nouns)
        self.links = phrases(data["links"] + data["prepositions"])
        self.synonyms = Phrases({key: group for group in map(self._keys, data["synonyms"]) for key in group})
        self.descriptive = words("links", "fittings") | {
            word for key in self.synonyms.meanings for word in key
        }
        self.appliances, self.explicit = words("appliances"), words("explicit")
        self.wishes = phrases([text for text in data["requests"] if text not in data["fillers"]])
        self.pleas = phrases(data.get("pleas", []))

        cues = read(code, "cues")
        self.cues, self.asking = self._cues(cues["commands"]), self._cues(cues["questions"])

        talk = self.said = read(code, "talk")
        verdicts = (("polite", None), ("yes", True), ("no", False))
        self.assents = Phrases({self.split(text): yes for key, yes in verdicts for text in talk[key]})
        self.pin_fillers = phrases(talk["pin"]["fillers"] + data["fillers"])
        self.choice_fillers = phrases(talk["which"]["fillers"])
        self.choose_all = Phrases(dict.fromkeys(self._keys(talk["which"]["all"]), True))
        self.ordinals = {self.split(text): int(at) for text, at in talk["which"]["order"].items()}
        self.descriptive |= {word for key in self.ordinals for word in key}
        self.days = {self.split(text): day for text, day in talk["days"].items()}
        self.likewise, self.corrections = phrases(talk["likewise"]), phrases(talk["corrections"])
        self.bare_noes, self.contrasts = phrases(talk["bare_noes"]), phrases(talk["contrasts"])
        self.negations = phrases(talk.get("negations", []))
        self.prohibitions = phrases(talk.get("prohibitions", talk.get("negations", [])))
        self.excepting, self.leaving = phrases(talk["excepting"]), phrases(talk["leaving"])
        self.left_as = phrases(talk["left_as"])
        remarks = talk["remarks"]
        remarks["openers"] += remarks["clauses"]
        self.remark_openers, self.remark_clauses = phrases(remarks["openers"]), phrases(remarks["clauses"])
        self.leading = phrases(remarks["leading"])
        self.stating, self.within = phrases(remarks["stating"]), frozenset(remarks["within"])
        self.chat = phrases(remarks["openers"] + remarks["stating"] + remarks["words"])
        statements = talk.get("statements", {})
        self.statements = {key: phrases(statements.get(key, [])) for key in _STATEMENT_PARTS}
        self.ongoing: tuple[str, ...] = tuple(statements.get("ongoing", ()))

    def _cues(self, entries: list[dict[str, Any]]) -> Phrases[Cue]:
        said = [(self._keys(entry.pop("say")), Cue(**entry)) for entry in entries]
        return Phrases({key: cue for keys, cue in said for key in keys})

    def key(self, words: Words) -> Words:
        """A name as it is looked up: without its articles."""
        return tuple(word for word in words if word not in self.articles)

    def singular(self, word: str) -> str:
        for pattern, ending in self._singulars:
            if pattern.search(word):
                return pattern.sub(ending, word)
        return word

    def stems(self, words: Words) -> Words:
        return tuple(map(self.singular, words))

    def sound(self, word: str) -> str:
        for pattern, spelling in self._sounds:
            word = pattern.sub(spelling, word)
        return word

    def _keys(self, texts: list[str] | tuple[str, ...]) -> list[Words]:
        return [self.key(self.split(text)) for text in texts]


@cache
def language(code: str) -> Language:
    return Language(code)
