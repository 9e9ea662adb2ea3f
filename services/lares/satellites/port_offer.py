"""What the Wyoming port says that it offers.

A pipeline tells a Wyoming agent nothing of itself but its language, and a Wyoming voice nothing but its name.
So both are a language tag whose private part is the persona, such as `en-x-butler`.
"""

import re
from typing import Any

from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    HandleModel,
    HandleProgram,
    Info,
    TtsProgram,
    TtsVoice,
)

from lares.runtime.trouble import Trouble
from lares_contracts.base import LANGUAGES, Language
from lares_contracts.personas import Cast


def chosen(tag: object) -> tuple[Language | None, str | None]:
    """The language and the persona that a tag names, if it does."""
    if not tag or tag == "*":
        return None, None
    dialect, _, persona = str(tag).partition("-x-")
    for language in LANGUAGES:
        if language == re.split("[-_]", dialect)[0].lower():
            return language, persona or None
    raise Trouble(f"Lares has no language or voice {str(tag)[:60]!r}. It speaks {', '.join(LANGUAGES)}.")


def _named(name: str, description: str) -> dict[str, Any]:
    ours = Attribution(name="Lares", url="")
    return {"name": name, "description": description, "attribution": ours, "installed": True, "version": None}


def offer(cast: Cast) -> Info:
    voices = [
        TtsVoice(**_named(f"{language}-x-{persona.id}", persona.name), languages=[language])
        for persona in cast.personas or (cast.house,)
        for language in LANGUAGES
        if persona.language in (None, language)
    ]
    ears = AsrModel(**_named("lares", "The house's speech to text"), languages=[*LANGUAGES])
    mind = HandleModel(**_named("lares", "The cast"), languages=[*LANGUAGES, *(one.name for one in voices)])
    return Info(
        asr=[AsrProgram(**_named("Lares", "Speech to text"), models=[ears], requires_external_vad=False)],
        handle=[HandleProgram(**_named("Lares", "Conversation"), models=[mind], supports_home_control=True)],
        tts=[TtsProgram(**_named("Lares", "Voices"), voices=voices, supports_synthesize_streaming=True)],
    )
