from hypothesis import given
from hypothesis import strategies as st

from lares.satellites.countdowns import changes
from lares_contracts.timers import Ticking

NOW = 1000
timers = st.builds(
    lambda name, left, paused: Ticking(
        id=name, length=60, due=None if paused else NOW + left, held=left if paused else None
    ),
    st.sampled_from("abcd"),
    st.integers(1, 3),
    st.booleans(),
)
books = st.lists(timers).map(lambda listed: {timer.id: timer for timer in listed})


def face(book):
    return {name: (timer.held or timer.due - NOW, timer.due is not None) for name, timer in book.items()}


@given(books, books, st.booleans())
def test_a_device_ends_up_showing_what_is_wanted(before, wanted, reconnected):
    device = face(before)
    for change in changes(dict.fromkeys(before) if reconnected else before, wanted, NOW):
        if change.kind == "CANCELLED":
            del device[change.id]
        else:
            device[change.id] = change.left, change.active
    assert device == face(wanted) and not list(changes(wanted, wanted, NOW + 1))
