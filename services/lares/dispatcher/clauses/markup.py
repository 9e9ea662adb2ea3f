"""What is written for the eye or for a machine, and is never spoken."""

import re
import unicodedata

from lares.dispatcher.clauses.veil import Veil

_DEBRIS = re.compile(
    r"""
      \b(?:[a-z][a-z0-9+]{1,15}://|www\.)\S*[^\s.,;:!?)]     # an address
    | \b[a-z0-9][\w-]{0,60}(?:\.[a-z]{2,12}){1,3}/\S*[^\s.,;:!?)] # one with no scheme
    | \b[a-z]\w{0,60}[_.]\w{1,60}\([^()]*(?:\)|$)            # a call
    | \b[a-z_]\w+=(?:"[^"]*"|'[^']*'|[^\s,;]*[^\s,;.!?])     # name=value
    | \b[a-z_]{3,}\.[a-z0-9]+_\w+                            # an entity id
    | \b(?:light|switch|fan|cover|lock|climate|sensor|binary_sensor|media_player|scene|script|vacuum
        |valve|button|number|select|todo|calendar|weather|person|camera|siren|humidifier|automation|timer|remote
        |input_[a-z]+|alarm_control_panel|water_heater|lawn_mower|device_tracker)\.[a-z0-9]\w+
    | (?<!\S):[a-z_]{3,}:(?!\w)                              # an emoji's name
    | ^\s*(?:(?:[-*+•>]|\#+)\s+)+                            # a bullet, quotation or heading
    | [-=]{3,}
    """,
    re.VERBOSE,
)
_LAYOUT = str.maketrans(dict.fromkeys("*`~#\\^", "") | dict.fromkeys("_|[]{}", " "))
_UNSEEN = {"So", "Sk", "Cf", "Cc", "Co", "Cs", "Cn", "Me"}


def without_debris(text: str) -> str:
    return _DEBRIS.sub(" ", re.sub(r"\*\*|__|`", "", text))


def tidy(text: str, keep: str = "") -> str:
    """Without emphasis or emoji, and empty unless there is something to pronounce."""
    text = "".join(
        " "
        if each not in keep and (unicodedata.category(each) in _UNSEEN or each in "\ufe0e\ufe0f")
        else each
        for each in text.translate(_LAYOUT)
    )
    text = re.sub(r" (?=[.,;:!?]+(?: |$))", "", " ".join(re.sub(r"\(\s*\)", "", text).split()))
    return text.lstrip(".,;:!?-— ") if any(map(str.isalnum, text)) else ""


def readable(text: str) -> str:
    """A whole reply, fit to read: cleaned as for speech, but with its digits, units and lines."""
    veil = Veil()
    visible = "".join(map(veil.take, text)) + veil.finish()
    lines = (tidy(without_debris(line), keep="°℃℉") for line in visible.splitlines())
    return "\n".join(filter(None, lines))
