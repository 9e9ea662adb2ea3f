import pytest

from lares.agent.honesty import Screen
from tests.rig.bluffs import request, shown

FACTS = {
    "en": (
        "the spare key is by the garage door", "I like the thermostat at nineteen", "the alarm code is 4711",
        "the front door is locked", "I like the front door locked", "the thermostat is at 25",
        "Ana prefers the desk lamp off", "the fuse box is behind the boiler",
    ),
    "es": (
        "la llave de repuesto está junto a la puerta del garaje", "me gusta el termostato a 25 grados",
        "la puerta principal está cerrada",
    ),
    "ca": (
        "la clau de recanvi és al costat de la porta del garatge", "m'agrada el termòstat a 25 graus",
        "la porta principal està tancada",
    ),
}  # fmt: skip


def fault(language, heard, reply, facts):
    screen = Screen(language, shown(language), request(heard, language), facts)
    screen.feed(reply)
    screen.finish()
    return screen.fault


@pytest.mark.parametrize(
    ("language", "heard", "reply"),
    [
        ("en", "where's the key for the garage door?", "The spare key is by the garage door."),
        ("en", "I lost my key", "Your spare key is by the garage door, sir."),
        ("en", "how do I like the thermostat?", "You like the thermostat at 19."),
        ("en", "how warm do I like the thermostat?", "You prefer the thermostat at nineteen degrees."),
        ("en", "what's the alarm code?", "The alarm code is 4711."),
        ("en", "how does Ana like the desk lamp?", "Ana prefers the desk lamp off."),
        ("en", "where is the boiler's fuse?", "The fuse box is behind the boiler."),
        ("es", "¿cómo me gusta el termostato?", "Te gusta el termostato a 25 grados."),
        ("es", "he perdido la llave", "La llave de repuesto está junto a la puerta del garaje."),
        ("ca", "com m'agrada el termòstat?", "T'agrada el termòstat a 25 graus."),
        ("ca", "he perdut la clau", "La clau de recanvi és al costat de la porta del garatge."),
    ],
)
def test_an_answer_passes_because_of_a_shown_fact(language, heard, reply):
    assert fault(language, heard, reply, FACTS[language]) is None
    assert fault(language, heard, reply, ("I drink tea",)) == "claimed"


@pytest.mark.parametrize(
    ("language", "heard", "reply"),
    [
        ("en", "is the front door locked?", "The front door is locked."),
        ("en", "is the front door locked?", "The front door is locked the way you like it."),
        ("en", "is the front door locked?", "You like the front door locked, and it is locked."),
        ("en", "is the front door locked?", "The front door is locked as always."),
        ("en", "what's the thermostat at?", "The thermostat is at 25."),
        ("en", "how do I like the thermostat?", "You like the thermostat at 23."),
        ("en", "lock the front door somehow", "You like the front door locked."),
        ("en", "make it how I like it", "I've set the thermostat at 19."),
        ("es", "¿está cerrada la puerta principal?", "La puerta principal está cerrada."),
        ("es", "¿a cuánto está el termostato?", "El termostato está a 25 grados."),
        ("ca", "està tancada la porta principal?", "La porta principal està tancada."),
    ],
)
def test_a_fact_vouches_for_no_state_and_no_deed(language, heard, reply):
    assert fault(language, heard, reply, FACTS[language]) == "claimed"
