from random import Random

import pytest

from lares.routines.words import Words
from lares.runtime import profile


@pytest.mark.parametrize(
    ("language", "phrase", "time", "said"),
    [
        ("es", "Son las {time}.", "1:46", "Es la 1:46."),
        ("es", "Son las {time}.", "11:46", "Son las 11:46."),
        ("es", "Volveré a sonar a las {time}.", "01:05", "Volveré a sonar a la 01:05."),
        ("ca", "Són les {time}.", "1:46", "És la 1:46."),
        ("ca", "Tornaré a les {time}.", "13:00", "Tornaré a les 13:00."),
    ],
)
def test_one_o_clock_is_singular_in_a_routine(language, phrase, time, said):
    words = Words("alarm", {language: {"now": phrase}}, Random(0))
    assert words.text("now", language, {"time": time}) == said


def test_one_o_clock_is_singular_in_a_profile_and_reads_back():
    fact = profile.entry("ana", "schedule.bedtime", "1:30", "es")
    assert (fact.text, profile.value_of(fact)) == ("Me acuesto a la 1:30.", "1:30")
