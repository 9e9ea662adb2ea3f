import shlex

from hypothesis import example, given
from hypothesis import strategies as st

from lares.home.backend import Failed
from lares.home.outposts.lines import line_for
from lares_contracts.reach import Command

PLAY = Command(id="game", name="Game", run="'my steam' -applaunch {value} --name={value}")
SPECIAL = set('"$`\\!%^&|;<>(){}*?~#\n\r\t\0/:=@\u201c\u201d\u201e')


@given(st.text(max_size=12) | st.text("aé9 '.,+-\"$`\\;%", max_size=8))
@example("Baldur\u2019s Gate 3")
def test_a_value_is_refused_or_stays_one_plain_argument(value):
    try:
        line = line_for(PLAY, value)
    except Failed:
        return
    program, option, given, named = shlex.split(line)
    assert (program, option, named) == ("my steam", "-applaunch", f"--name={given}")
    assert given == value.strip().replace("\u2019", "'") and given[0].isalnum() and SPECIAL.isdisjoint(given)
