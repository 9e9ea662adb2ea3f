"""What a watcher of the bus is shown."""

from lares.runtime.mqtt import Packet
from lares.web.tracing.tail import MOST_KEPT, WATCH_SECONDS, BusTail
from lares_contracts.turns import Ask, Began, Context


def watched(*payloads):
    tail = BusTail()
    tail.since(0, clock=0)
    for each in payloads:
        tail.observe(
            Packet("lares/x", each) if isinstance(each, bytes) else Packet(each.topic, each.encode()), 1
        )
    return tail


def test_no_words_and_no_people_are_shown():
    began = Began(turn="t", context=Context(surface="voice", room="hall", person="quince"))
    odd = (b'{"reason": "a quince fell", "turn": ["quince"]}', b"\xffquince", b'["quince"]', b"", b"[" * 9999)
    passed = watched(Ask(turn="t", text="quince", person="quince"), began, *odd).since(0, 2)
    assert len(passed.messages) == 7
    assert passed.messages[1].message["context"] == {"surface": "voice", "room": "hall"}
    assert "quince" not in passed.model_dump_json()


def test_an_intimate_turn_is_not_shown_at_all():
    tail = watched(Ask(turn="t", text="x"))
    tail.screen(Began(turn="t", context=Context(surface="text", intimate=True), secret=True))
    assert not tail.since(0, 2).messages


def test_it_is_bounded_and_says_when_some_were_missed():
    tail = watched(*[b"{}"] * (MOST_KEPT + 5))
    assert (len(tail.since(1, 2).messages), tail.since(1, 2).missed) == (MOST_KEPT, True)
    assert not tail.since(5, 2).missed


def test_nothing_is_kept_while_nobody_watches():
    tail = watched(b"{}")
    tail.observe(Packet("lares/x", b"{}"), WATCH_SECONDS + 1)
    assert not tail.since(0, WATCH_SECONDS + 2).messages
