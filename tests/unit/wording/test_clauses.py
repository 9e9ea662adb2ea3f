from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.dispatcher.clauses import Clause, Clauses, readable


def split(*chunks, language="en"):
    splitter = Clauses(language)
    return [clause for chunk in chunks for clause in splitter.feed(chunk)] + splitter.finish()


def clauses(*chunks, language="en"):
    return [clause.text for clause in split(*chunks, language=language)]


SPOKEN = {
    "- **Eggs** 🥚": "Eggs",
    "[sighs] Fine": "Fine",
    "## Plan\n* one\n> two\n---": "Plan one two",
    "<think>First. Second, third.</think>Yes.": "Yes.",
    "Yes. <think>never closed. At all": "Yes.",
    "Hello<|im_end|>": "Hello",
    "See [the manual](https://example.com/a.b) or https://example.com/x?y=1.": "See the manual or.",
    'Right {"name": "a}. b", "arguments": {}} then.': "Right then.",
    "Try ```print(1). x``` it": "Try it",
    'Well turn_on(name="a lamp", level=3) brightness=40 light.kitchen then': "Well then",
    "*polishes a glass* Evening. *Sighs deeply* Fine (laughs), then.": "Evening. Fine, then.",
    "It is *very* good. *Jaws* is (I think) better.": "It is very good. Jaws is (I think) better.",
    "An *unclosed <think>no</think> star": "An unclosed star",
    "<|channel|>analysis<|message|>Hm. So.<|end|><|start|>assistant<|channel|>final<|message|>Yes.": "Yes.",
    "<|im_start|>assistant\nYes.": "Yes.",
    "[THINK]Hm. So.[/THINK]Yes.": "Yes.",
    'Yes. [TOOL_CALLS]lights[ARGS]{"a": 1}': "Yes.",
    "Yes.<\uff5ctool▁calls▁begin\uff5c>function lights": "Yes.",
    'So add_item(item="Eggs. Milk!") note="One. Two" vacuum.robbie example.com/a :smile: then': "So then",
    "A family 👨‍👩‍👧 ❤️ 👍🏽.": "A family.",
    "-0.5 °C": "minus zero point five degrees",
    "It is **-3**°": "It is minus three degrees",
    "1 °C, 1 kWh, 2.05 kWh and 40%": (
        "one degree, one kilowatt hour, two point zero five kilowatt hours and forty percent"
    ),
    "$4.50 at 8:00": "four dollars fifty at eight o'clock",
    "$1, £0.01, 3.5 €, $2 million": "one dollar, one penny, three euros fifty, two million dollars",
    "1:53 PM, 8:05, 7am, 12:00 AM": "one fifty-three PM, eight oh five, seven AM, twelve AM",
    "Come at 8 p.m.": "Come at eight PM",
    "Saturday, January 2": "Saturday, January second",
    "On 2027-03-21": "On March twenty-first, twenty twenty-seven",
    "in 1999, the 1980s, 1999 W": (
        "in nineteen ninety-nine, the nineteen eighties, one thousand nine hundred ninety-nine watts"
    ),
    "12,345 and the 22nd": "twelve thousand three hundred forty-five and the twenty-second",
    "5-10 min": "five to ten minutes",
    "1 1/2 cups, ½ a lemon": "one and a half cups, half a lemon",
    "PM2.5 and COVID-19": "PM two point five and COVID-nineteen",
    "3 < 4 & 2 * 3 = 6": "three less than four and two times three equals six",
    "Dial 555-0100 or 007": "Dial five five five, zero one zero zero or zero zero seven",
    "Call 911 or text **988**.": "Call nine one one or text nine eight eight.",
    "Please call for help. In Europe it is 112, and 999 in Britain.": (
        "Please call for help. In Europe it is one one two, and nine nine nine in Britain."
    ),
    "Try 988": "Try nine eight eight",
    "Ring 116 123": "Ring one one six, one two three",
    "It is (212) 555-0199": "It is two one two, five five five, zero one nine nine",
    "+34 612 345 678": "plus three four, six one two, three four five, six seven eight",
    "It makes 112. Call it 999 W": "It makes one hundred twelve. Call it nine hundred ninety-nine watts",
    "€1.5M, $2bn, £2.5k, $3 more, 4M": (
        "one point five million euros, two billion dollars, two thousand five hundred pounds, "
        "three dollars more, four million"
    ),
    "version 1.2.3": "version one dot two dot three",
    "5 days, 2 more": "five days, two more",
}


@pytest.mark.parametrize(("written", "spoken"), SPOKEN.items())
def test_text_is_said_as_a_person_would(written, spoken):
    assert " ".join(clauses(written)) == spoken


@pytest.mark.parametrize(
    ("language", "chunks", "spoken"),
    [
        ("es", ["- **Huevos** 🥚"], "Huevos"),
        ("es", ["*suspira* Bien"], "Bien"),
        ("es", ["-0.5 °C"], "menos cero coma cinco grados"),
        ("es", ["21,", "5 °", "C"], "veintiuno coma cinco grados"),
        ("es", ["$4.50 a las 8:00"], "cuatro dólares con cincuenta a las ocho en punto"),
        ("es", ["Llama al 1", "12 o al 024"], "Llama al uno uno dos o al cero dos cuatro"),
        ("es", ["Marca 112 grados"], "Marca ciento doce grados"),
        ("es", ["1,5 M€ o €1M"], "uno coma cinco millones de euros o un millón de euros"),
        ("ca", ["Truca al 112 o al 988"], "Truca al u u dos o al nou vuit vuit"),
        ("ca", ["2 M€ o 5k€"], "dos milions d'euros o cinc mil euros"),
        ("ca", ["- **Ous** 🥚"], "Ous"),
        ("ca", ["[sospira] Bé"], "Bé"),
        ("ca", ["-0.5 °C"], "menys zero coma cinc graus"),
        ("ca", ["21.", "5 °", "C"], "vint-i-u coma cinc graus"),
        ("ca", ["$4.50 a les 8:00"], "quatre dòlars amb cinquanta a les vuit en punt"),
    ],
)
def test_spanish_and_catalan_are_cleaned_alike(language, chunks, spoken):
    assert clauses(*chunks, language=language) == [spoken]


def test_audio_tags_are_kept_beside_the_plain_text():
    assert split("[sighs] Fine. [1] Plain. [laughs]\nIt is 3 *hic* now.") == [
        Clause("Fine.", "[sighs] Fine."),
        Clause("Plain."),
        Clause("It is three now.", "[laughs] It is three [hic] now."),
    ]


def test_a_reply_for_reading_keeps_its_digits_and_units():
    written = "<think>Hm.</think>[sighs] It is **-0.5 °C** 🥶 sensor.porch\n\n- $4.50, or 40%"
    assert readable(written) == "It is -0.5 °C\n$4.50, or 40%"


def test_a_number_and_its_unit_survive_chunk_borders():
    assert clauses("21.", "5 °", "C") == ["twenty-one point five degrees"]


def test_the_first_clause_ends_at_a_comma_and_later_ones_by_sentence():
    assert clauses("Well, as it happens, it is late. If you ask me, Dr. J. Smith is right! so there") == [
        "Well, as it happens,",
        "it is late.",
        "If you ask me, Dr. J. Smith is right!",
        "so there",
    ]


def test_a_sentence_is_released_before_the_next_one_starts():
    assert Clauses("en").feed("Good evening. ") == [("Good evening.", None, None)]


def test_a_short_answer_stays_whole():
    assert clauses("Yes, the door is open.") == ["Yes, the door is open."]


@pytest.mark.parametrize(
    "text", ["word " * 500, "x" * 5000, "777,777,777 " * 90, "9" * 6000, "(" + "a, " * 900]
)
def test_endless_text_is_cut_into_clauses(text):
    found = clauses(text)
    assert found
    assert max(map(len, found)) <= 300


PIECES = [*SPOKEN, *'<>[](){}"`*.,:-$°%/ \n\\09a²٣', "<think>", "</think>", "```", ". ", "Dr.", "21", "p.m."]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map("".join)


@given(TEXTS, st.lists(st.integers(0, 300), max_size=20))
def test_clauses_are_the_same_wherever_chunks_are_cut(text, cuts):
    whole = clauses(text)
    assert clauses(*(text[a:b] for a, b in pairwise([0, *sorted(cuts), None]))) == whole
    assert split(*text) == split(text)
    for clause in whole:
        assert 0 < len(clause) <= 300
        assert clause == clause.strip()
        assert not set(clause) & set("0123456789*`{}[]<>#")
