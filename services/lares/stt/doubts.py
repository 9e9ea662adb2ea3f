"""When not to believe Whisper."""

import re
from dataclasses import dataclass

from lares_contracts.hearing import Transcript, Window

LOWEST_LOGPROB = -0.8
PARROT_LOGPROB = -1.0
NO_SPEECH = 0.45


@dataclass(frozen=True)
class Decoding:
    text: str
    logprob: float
    """The mean over its tokens."""
    no_speech: float
    ran_on: bool
    """It hit the cap on tokens."""
    rivals: tuple[str, ...] = ()
    """Other readings that were nearly as likely."""
    prompt: str = ""


def token_cap(seconds: float) -> int:
    """More than anyone can say in the time."""
    return round(10 + 6 * seconds)


def repeats(text: str) -> bool:
    """A loop scores as high as real speech, so it has to be found in the words."""
    words = re.findall(r"[\w']+", text.lower())
    back_to_back = any(
        words[at : at + size] == words[at + size : at + 2 * size]
        for size in (1, 2)
        for at in range(len(words) - 2 * size + 1)
    )
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return back_to_back or len(set(triples)) < len(triples)


def suspect(decoding: Decoding) -> bool:
    """Enough to have the full window listen again."""
    return (
        decoding.ran_on
        or repeats(decoding.text)
        or decoding.logprob < LOWEST_LOGPROB
        or decoding.no_speech > NO_SPEECH
    )


def _only_names(text: str, prompt: str) -> bool:
    return set(re.findall(r"\w+", text.lower())) <= set(re.findall(r"\w+", prompt))


def parroted(decoding: Decoding) -> bool:
    """For a word that it cannot make out, Whisper may give a prompted name, which may be a script's."""
    unsure = decoding.logprob < PARROT_LOGPROB
    return bool(decoding.prompt) and unsure and _only_names(decoding.text, decoding.prompt)


def recites(text: str, prompt: str) -> bool:
    """Given noise, Whisper may carry on with the list of names: "light, desk lamp,"."""
    items = [item for item in text.lower().split(",") if re.search(r"\w", item)]
    return len(items) > 1 and _only_names(text, prompt)


def invented(decoding: Decoding) -> bool:
    """Enough to say that there were no words."""
    return (
        not re.search(r"\w", decoding.text)
        or recites(decoding.text, decoding.prompt)
        or (decoding.ran_on and repeats(decoding.text))
        or (decoding.no_speech > 0.6 and decoding.logprob < LOWEST_LOGPROB)
    )


def believed(decoding: Decoding, window: Window) -> Transcript:
    return Transcript(
        text="" if invented(decoding) else decoding.text,
        window=window,
        suspect=suspect(decoding),
        rivals=tuple(rival for rival in decoding.rivals if not repeats(rival)),
    )
