"""Sentences about the loops that there are, and about what rings."""

import pytest

from tests.bench.commands_rules import meaning, understand


@pytest.mark.parametrize(
    ("aside", "sentences"),
    [
        ("silence", ("dismiss the alarm", "para la alarma", "atura l'alarma")),
        ("stop", ("stop", "basta", "prou")),
        ("retract", ("actually cancel that", "cancela eso", "deixa-ho estar")),
        ("more", ("go on", "qué más", "què més")),
        (None, ("stop the timer", "para el temporizador", "atura el temporitzador")),
    ],
)
def test_some_words_depend_on_what_is_going_on(aside, sentences):
    heard = [understand(text, code).aside for text, code in zip(sentences, ("en", "es", "ca"), strict=True)]
    assert heard == [aside] * 3


@pytest.mark.parametrize(
    ("meant", "sentences"),
    [
        (
            "delete alarm 03-11",
            ("no alarm tomorrow", "cancela la alarma de mañana", "cancel·la l'alarma de demà"),
        ),
        (
            "edit that to 17:00",
            ("change that to 5 pm", "cámbialo a las 5 de la tarde", "canvia-ho a les 5 de la tarda"),
        ),
        (
            "pause coffee",
            (
                "pause the coffee maker schedule",
                "pausa el horario de la cafetera",
                "pausa l'horari de la cafetera",
            ),
        ),
        (
            "pause 2 until 03-15",
            ("pause rule 2 until Monday", "pausa la regla 2 hasta el lunes", "pausa la regla 2 fins dilluns"),
        ),
        (
            "list back",
            (
                "what happens when the back door opens?",
                "qué pasa cuando se abre la puerta trasera",
                "què passa quan s'obre la porta del darrere",
            ),
        ),
        (
            "past_time",
            (
                "remind me yesterday at 5 to read",
                "recuérdame ayer a las 5 que lea",
                "recorda'm ahir a les 5 que llegeixi",
            ),
        ),
        (
            "kitchen_temp>30 > tell",
            (
                "tell me when the kitchen temperature hits 30",
                "avísame cuando la temperatura de la cocina llegue a 30",
                "avisa'm quan la temperatura de la cuina arribi a 30",
            ),
        ),
        (
            "back=on poll 30 > tell",
            (
                "check every 30 seconds whether the back door is open and tell me if it is",
                "comprueba cada 30 segundos si la puerta trasera está abierta y avísame si es así",
                "comprova cada 30 segons si la porta del darrere està oberta i avisa'm si és així",
            ),
        ),
    ],
)
def test_each_language_says_it(meant, sentences):
    heard = [
        meaning(understand(text, code)) for text, code in zip(sentences, ("en", "es", "ca"), strict=True)
    ]
    assert heard == [meant] * 3


@pytest.mark.parametrize(
    ("language", "telling", "evening", "unknown"),
    [
        ("en", "stop telling me about the back door", "cancel the 7 pm alarm", "at 7 turn on the jacuzzi"),
        (
            "es",
            "deja de avisarme de la puerta trasera",
            "cancela la alarma de las 7 de la tarde",
            "cuando se abra la puerta trasera, enciende el jacuzzi",
        ),
        (
            "ca",
            "deixa d'avisar-me de la porta del darrere",
            "cancel·la l'alarma de les 7 de la tarda",
            "quan s'obri la porta del darrere, encén el jacuzzi",
        ),
    ],
)
def test_what_narrows_an_order_is_kept(language, telling, evening, unknown):
    assert understand(telling, language).steps[0].telling
    assert not understand(evening, language).steps[0].either_half
    assert understand(unknown, language).stranger


def test_having_something_done_is_no_question():
    order = understand("Whenever the back door gets flung wide, have the front door lock let go")
    assert (order.deferred, order.question) == (True, False)
    assert understand("when the back door opens, have the lights ever come on").question
    assert not understand("turn on the kettle when the baby wakes up").stranger
