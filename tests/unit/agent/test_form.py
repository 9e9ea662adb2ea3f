import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.agent.form import Reader
from lares.agent.toolbox import Call


def read(text, step=3):
    reader = Reader()
    pieces = [reader.feed(text[at : at + step]) for at in range(0, len(text), step)] + reader.finish()
    return "".join(each for each in pieces if isinstance(each, str)), [
        p for p in pieces if isinstance(p, Call)
    ]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(), st.integers(1, 9), st.booleans(), st.sampled_from(["", "```json\n", "<think>{a}</think>"]))
def test_the_words_come_out_whole_however_they_are_cut(say, step, escaped, before):
    form = json.dumps({"calls": [], "say": say}, ensure_ascii=escaped)
    assert read(before + form, step) == (say, [])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text('{}[]":,\\ 1') | st.sampled_from(['{"calls": 3}', '{"calls": [3]}', '{"calls": [{}]}']))
def test_rubbish_is_never_a_call_of_a_tool(text):
    assert not any(call.name for call in read(text)[1])


@pytest.mark.parametrize(
    ("text", "said", "names"),
    [
        ('{"calls": [{"tool": "a"}, {"tool": "b"}], "say": "Done."}', "", ["a", "b"]),
        ('{"calls": [{"tool": "a"}, {"tool": "b', "", [""]),
        ('{"calls": [], "say": "Cut sho', "Cut sho", []),
        ('{"say": "Use <think> or </think>."}', "Use <think> or </think>.", []),
        ("No form at all.", "No form at all.", []),
    ],
)
def test_a_form_gives_words_or_all_of_its_calls(text, said, names):
    words, calls = read(text)
    assert (words, [call.name for call in calls]) == (said, names)
