import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.runtime.copies import RETURN_SECONDS, Copies
from lares.runtime.playback import _Clause
from lares.runtime.tickets import PREFIX, Ticket
from lares.runtime.trouble import Trouble
from lares_contracts.catalogue import rights, worker_rights
from lares_contracts.health import Heartbeat
from lares_contracts.scaling import SCALED
from lares_contracts.speech import Speech

WORKER = "attic.stt.1"
TICKET = Ticket("attic", ["stt"], "hub.local", 8774, "ab" * 32, "word")


def known(**statuses):
    copies = Copies()
    for name, status in statuses.items():
        tell(copies, WORKER if name == "worker" else name, status)
    return copies


def tell(copies, instance, status, now=0):
    copies.note(Heartbeat(service="stt", instance=instance, status=status), now)


def chosen(copies, secret=False, now=1):
    return copies.choose("stt", secret, (), now)


@pytest.mark.parametrize(
    ("hub", "worker", "secret", "expected"),
    [
        ("ready", "ready", False, WORKER),
        ("ready", "ready", True, "hub"),
        ("ready", "starting", False, "hub"),
        ("starting", "ready", False, WORKER),
        ("starting", "unwell", False, "hub"),
        ("down", "ready", True, None),
    ],
)
def test_a_ready_worker_is_preferred_for_all_but_secrets(hub, worker, secret, expected):
    copy = chosen(known(hub=hub, worker=worker), secret)
    assert (copy and copy.instance) == expected


def test_idle_copies_take_turns_and_a_busy_or_silent_one_is_passed_over():
    copies = known(a="ready", b="ready")
    assert [chosen(copies, now=now).instance for now in (1, 2, 3, 4)] == list("abab")
    with pytest.raises(TimeoutError), chosen(copies, now=5).holding(print):
        assert [chosen(copies, now=now).instance for now in (6, 7)] == list("bb")
        raise TimeoutError
    assert chosen(copies, now=8).instance == "b"
    tell(copies, "a", "ready", 9)
    assert chosen(copies, now=9).instance == "a"


def test_the_last_copy_is_waited_for_and_a_crash_loop_does_not_renew_the_wait():
    copies = known(a="ready")
    for now, instance, status in ((10, "a", "down"), (11, "b", "starting"), (12, "b", "down")):
        tell(copies, instance, status, now)
    assert copies.awaited("stt", False, 12) == RETURN_SECONDS - 2 and copies.gone("stt", False, 12)
    tell(copies, "c", "ready", 13)
    assert not copies.awaited("stt", False, 13) and not copies.gone("stt", False, 13)


def take(name, audio, cuts):
    edges = [0, *sorted(2 * min(cut, len(audio) // 2) for cut in cuts), len(audio)]
    fixed = {"via": "web", "device": "d", "say": "s", "seq": 0, "rate": 16_000, "take": name}
    return [
        Speech(**fixed, part=part, last=part == len(cuts), pcm=audio[edges[part] : edges[part + 1]])
        for part in range(len(cuts) + 1)
    ]


CUTS = st.lists(st.integers(0, 20), max_size=4)


@given(CUTS, CUTS, st.data())
def test_a_clause_taken_twice_is_heard_once_and_ends(first, second, data):
    audio, clause = bytes(range(40)), _Clause()
    broken = take("a", audio, first)[: data.draw(st.integers(0, 5))]
    for piece in data.draw(st.permutations([*broken, *take("b", audio, second)])):
        clause.add(piece)
    assert b"".join(piece.pcm for piece in clause.ready) == audio
    assert [piece.last for piece in clause.ready] == [False] * (len(clause.ready) - 1) + [True]


@pytest.mark.parametrize("service", SCALED)
def test_a_worker_has_part_of_its_services_rights_and_reads_no_secret_turn(service):
    seat = f"attic.{service}.1"
    granted = worker_rights(service, seat)
    assert {(access, topic.replace(seat, "+")) for access, topic in granted} < set(rights(service))
    secrets = [topic for access, topic in granted if access == "read" and topic.startswith("lares-secret/")]
    unasked = {topic for topic in secrets if not topic.endswith(f"/reply/{service}/{seat}")}
    assert unasked <= {f"lares-secret/controls/{service}/commanded", "lares-secret/memory/preferred"}


def test_a_ticket_survives_being_pasted():
    assert Ticket.read(f" {TICKET.written()}\r\n") == TICKET


@pytest.mark.parametrize("text", ["", "é", PREFIX, TICKET.written()[:-9], f"{PREFIX}W10", f"{PREFIX}e30"])
def test_a_broken_ticket_is_refused(text):
    with pytest.raises(Trouble, match="not a whole ticket"):
        Ticket.read(text)
