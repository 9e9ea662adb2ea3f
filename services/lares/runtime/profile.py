"""A profile's entries and a person's relations, as keyed personal facts that read as sentences."""

import re
from functools import cache

from pydantic import ValidationError

from lares.runtime.data import packaged
from lares.runtime.hours import agreed
from lares.runtime.slugs import slug
from lares.runtime.trouble import Trouble
from lares_contracts.base import LANGUAGES, Language, explain
from lares_contracts.memory import PROFILE, NewFact

RELATIONS = "people"
GROUPS = (*PROFILE, RELATIONS)


@cache
def _sentences(language: Language) -> dict[str, str]:
    return dict(packaged(__package__, f"profile_words/{language}.yaml"))


def place_of(name: str) -> tuple[str, str]:
    """The group and key of `schedule.bedtime`."""
    group, _, key = name.strip().lower().partition(".")
    if group not in GROUPS or not key:
        raise Trouble(
            f"An entry is named GROUP.KEY, with one of these groups: {', '.join(GROUPS)}.", "invalid"
        )
    try:
        return group, slug(key)
    except ValueError:
        raise Trouble("An entry's key should be Latin letters, digits and spaces.", "invalid") from None


def entry(person: str, name: str, value: str, language: Language) -> NewFact:
    (group, key), sentences = place_of(name), _sentences(language)
    typed = " ".join(name.partition(".")[2].lower().replace("_", " ").split())
    sentence = sentences.get(f"{group}.{key}", sentences["other"])
    text = agreed(sentence.format(key=typed, value=value.strip().removesuffix(".")), language)
    try:
        return NewFact(text=text, owner=person, scope="personal", group=group, key=key)
    except ValidationError as error:
        raise Trouble(explain(error), "invalid") from None


def value_of(fact: NewFact) -> str:
    """What an entry was given as. Of one that was reworded since, the whole sentence."""
    for language in LANGUAGES:
        sentences = _sentences(language)
        own = sentences.get(f"{fact.group}.{fact.key}", "")
        at_one = agreed(own.replace("{value}", "1:00"), language).replace("1:00", "{value}")
        for sentence in filter(None, (own, at_one, sentences["other"])):
            shape = re.escape(sentence).replace(r"\{key\}", ".+?").replace(r"\{value\}", "(.+)")
            if found := re.fullmatch(shape, fact.text, re.DOTALL):
                return found[1]
    return fact.text
