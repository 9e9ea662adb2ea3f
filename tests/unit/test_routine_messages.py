"""Whatever comes, a tray loses nothing, repeats nothing, and keeps its cooldown."""

from hypothesis import given
from hypothesis import strategies as st

from lares.routines.deciding.notifications import REMINDING_SECONDS, Tray
from lares_contracts.notifications import Notification


@given(st.lists(st.tuples(st.integers(0, 100), st.sampled_from("abc")), max_size=10))
def test_each_message_is_told_once_and_reminders_end(comings):
    tray, now, told, last = Tray(15, 60, remind=True), 1e9, [], {}

    def attend(until):
        nonlocal now
        while (due := tray.next_due(now)) is not None and due <= until:
            now = max(now, due)
            for chat in (news := tray.news(now)):
                assert now - last.get(chat.name, 0) >= 60
                last[chat.name] = now
                told.extend(message.text for _, message in chat.untold)
            if news:
                tray.told(news, now, True)
            else:
                tray.reminded(tray.reminders(now), now, True)
        now = until

    for number, (gap, sender) in enumerate(comings):
        attend(now + gap)
        message = Notification(sender=sender, text=str(number))
        assert tray.take(message, now) and not tray.take(message, now)
    attend(now + REMINDING_SECONDS + 1200)
    assert sorted(told) == [str(number) for number in range(len(comings))] and tray.next_due(now) is None
