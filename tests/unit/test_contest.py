"""Arbitration, from sound to verdict: the real gauge and contest, with made-up voices."""

from functools import cache
from math import inf

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.dispatcher.appeals import stands_alone
from lares.dispatcher.contest import AFTER_SECONDS, MOST_ENTRIES, WINDOW_SECONDS, Contest
from lares.dispatcher.endpoint import Take
from lares.dispatcher.likeness import Track, compare
from lares.wake.evidence import Gauge
from lares.wake.silero import FRAME
from lares_contracts.hearing import RATE, Transcript, Woke
from lares_contracts.understanding import Dismiss, Look, Understanding
from lares_contracts.waking import FRAME_SECONDS, MOST_SKETCHED

WAKE, PAUSE = 94, 140
"""Frames."""


@cache
def voice(person):
    """Two seconds of quiet, then syllables with a pitch and a pace of their own."""
    time = np.arange(PAUSE * FRAME) / RATE
    pitch = 110 + 53 * person + 25 * np.sin((3 + 2 * person) * time)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    syllables = np.maximum(np.sin((19 + 4 * person) * time) + 0.4, 0) * (time > 2)
    return 0.03 * syllables * sum(np.sin(k * phase) / k for k in range(1, 25))


@cache
def heard(device, *, person=0, level=0, gain=0, delay=0.0, score=0.9):
    """What `wake` reports of a device in the room that its name begins with. No score: it wakes itself."""
    noise = np.random.default_rng(list(device.encode())).normal(0, 3e-4, PAUSE * FRAME)
    audio = ((voice(person) * 10 ** (level / 20) + noise) * 10 ** (gain / 20)).astype(np.float32)
    woke, gauge = Woke(turn=device, device=device, room=device.split("_")[0], score=score), Gauge()
    events = [
        (delay + WAKE * FRAME_SECONDS, "enter", woke),
        (delay + (WAKE + 3) * FRAME_SECONDS, "spoke", device),
    ]
    for number, frame in list(enumerate(audio.reshape(-1, FRAME)))[0 if score else WAKE :]:
        now = delay + number * FRAME_SECONDS
        events += [
            (now, "sketched", each) for each in gauge.feed(frame, now, device if number >= WAKE else None)
        ]
    return [*events, (delay + PAUSE * FRAME_SECONDS, "paused", device)]


def verdicts(*devices, presence=None, contest=None):
    """Who leads, and who is kept."""
    contest, events = (
        contest or Contest(),
        sorted((event for each in devices for event in each), key=lambda e: e[0]),
    )
    for at, kind, value in [*events, (99, "paused", "nobody")]:
        while (due := contest.next_due) < at:
            contest.settle(due, presence or {})
        getattr(contest, kind)(value, at)
        contest.settle(at, presence or {})
    turns = [value.turn for _, kind, value in events if kind == "enter"]
    assert None not in [*map(contest.leads, turns), *map(contest.keeps, turns)]
    return sorted(filter(contest.leads, turns)), sorted(filter(contest.keeps, turns))


@pytest.mark.parametrize("gain", [-10, 0, 20])
def test_the_hall_that_hears_sooner_and_weaker_stays_dark_whatever_its_gain(gain):
    hall = heard("hall", level=-12, gain=gain, score=0.99)
    assert verdicts(hall, heard("kitchen", delay=0.08)) == (["kitchen"], ["kitchen"])


def test_a_better_wake_that_comes_late_still_wins():
    assert verdicts(heard("hall", level=-12), heard("kitchen", delay=0.6))[1] == ["kitchen"]


def test_a_wake_that_comes_after_the_answer_has_begun_is_not_answered_again():
    assert verdicts(heard("hall", level=-12), heard("kitchen", delay=3.0)) == (["hall"], ["hall"])


@pytest.mark.parametrize("score", [None, 0.9])
def test_a_device_that_wakes_itself_leads_at_once_and_is_judged_on_the_speech(score):
    leads, kept = verdicts(heard("hall", level=-12, score=None), heard("kitchen", delay=0.08, score=score))
    assert "hall" in leads
    assert kept == ["kitchen"]


def test_two_satellites_in_a_room_show_one_turn_and_give_one_answer():
    far, near = heard("den_far", level=-12, score=None), heard("den_near", person=1, delay=0.05, score=None)
    assert verdicts(far, near) == (["den_far"], ["den_near"])


@pytest.mark.parametrize("score", [None, 0.9])
@pytest.mark.parametrize("delay", [0, 0.4, 3])
def test_two_people_are_both_answered_and_the_room_that_overhears_is_not(score, delay):
    rooms = heard("kitchen", score=score), heard("hall", level=-12, score=score)
    assert verdicts(*rooms, heard("study", person=1, delay=delay, score=score))[1] == ["kitchen", "study"]


def test_presence_breaks_a_tie_but_does_not_beat_the_ear():
    kitchen, presence = heard("kitchen"), {"hall": 1.0}
    assert verdicts(kitchen, heard("hall", delay=0.05), presence=presence)[1] == ["hall"]
    assert verdicts(kitchen, heard("hall", level=-12), presence=presence)[1] == ["kitchen"]


def test_with_no_sound_to_go_by_the_higher_score_wins():
    assert verdicts(heard("hall", score=0.6)[:1], heard("kitchen", delay=0.1)[:1])[1] == ["kitchen"]


def test_the_verdict_is_in_by_the_first_pause():
    contest = Contest()
    contest.enter(Woke(turn="a", device="a", room="a", score=0.9), 0)
    assert contest.next_due == WINDOW_SECONDS
    contest.paused("a", 1)
    contest.settle(1, {})
    assert contest.keeps("a")


def test_a_device_that_wakes_again_gives_up_its_first_wake():
    contest = Contest()
    for at, turn in enumerate(("first", "second")):
        contest.enter(Woke(turn=turn, device="hall", room="hall"), at)
    contest.settle(9, {})
    assert (contest.keeps("first"), contest.keeps("second")) == (False, True)


def test_a_flood_of_wakes_is_bounded_and_leaves_nobody_waiting():
    contest = Contest()
    for number in range(MOST_ENTRIES + 1):
        contest.enter(Woke(turn=f"t{number}", device=f"d{number}", room="a"), 0)
    assert contest.keeps("t0") is False


def test_a_long_turn_is_sketched_only_at_its_start():
    gauge, frame = Gauge(), np.zeros(FRAME, np.float32)
    sketches = [each for number in range(1000) for each in gauge.feed(frame, number * FRAME_SECONDS, "turn")]
    assert MOST_SKETCHED - 9 < sum(len(each.frames) for each in sketches) <= MOST_SKETCHED


@given(
    st.lists(st.tuples(*map(st.sampled_from, ([0, -20], [0, 0.3, 1.9], [None, 0.9]))), min_size=1, max_size=3)
)
def test_one_person_gets_one_answer_however_the_wakes_arrive(ways):
    devices = [
        heard(room, level=level, delay=delay, score=score)
        for room, (level, delay, score) in zip(("hall", "kitchen", "study"), ways, strict=False)
    ]
    assert len(verdicts(*devices)[1]) == 1


def test_one_voice_is_not_two_because_its_level_swings_at_one_microphone():
    kitchen, hall = Track(), Track()
    for track, device in ((kitchen, "kitchen"), (hall, "hall")):
        for at, kind, sketch in heard(device, score=None):
            if kind == "sketched":
                track.add(sketch, at)
    hall.levels = {at: level + 60 * (at % 2) for at, level in hall.levels.items()}
    comparison = compare(kitchen, hall, 0.4)
    assert not comparison.same
    assert not comparison.different


def said(text, *, command=True, **doubts):
    """Each sentence means something of its own."""
    steps = (Look(entities=(f"light.lamp_{len(text)}",)),) if command is True else command or ()
    return Take(Transcript(text=text, window="short"), Understanding(steps=steps, **doubts))


def in_doubt(*devices):
    """With no sound to go by. The first wins."""
    contest = Contest()
    for number, device in enumerate(devices):
        contest.enter(Woke(turn=device, device=device, room=device.split("_")[0]), number / 10)
        contest.spoke(device, 0.5)
    for device in devices:
        contest.paused(device, 1.5)
    contest.settle(1.5, {})
    assert list(filter(contest.keeps, devices)) == [devices[0]]
    return contest


@pytest.mark.parametrize(
    ("take", "upheld"),
    [
        (said("What time is it?"), True),
        (said("Turn on the kitchen light."), False),
        (said("Turn off the kitchen light"), False),
        (said("Kitchen light"), False),
        (said("And now the weather", command=False), False),
        (said("What time is it?", loose=True), False),
        (said("Never mind", command=(Dismiss(),)), False),
        (said("Pause"), False),
        (said("", command=False), False),
    ],
)
def test_where_the_sound_is_unsure_only_a_clear_command_of_its_own_is_answered_too(take, upheld):
    contest = in_doubt("kitchen", "hall")
    assert contest.commits("kitchen", said("Turn on the kitchen light."), 2)
    assert contest.upholds("hall", take, 3) is upheld
    assert contest.keeps("hall") is upheld


def test_where_the_sound_suggests_two_people_other_words_are_enough_but_not_for_a_third():
    kitchen, study = said("Set kitchen lights to green."), said("What time is it?")
    story, garbled = said("Tell me a story", command=False), said("So kitchen rice degree.", command=False)
    assert stands_alone(story, [kitchen], unlike=True)
    assert not stands_alone(garbled, [kitchen], unlike=True)
    assert not stands_alone(story, [kitchen, study], unlike=True)


def test_an_appeal_waits_for_the_winners_answer_and_for_its_own_pause():
    contest = in_doubt("kitchen", "hall")
    assert contest.appeal("hall")[0] == inf
    contest.commits("kitchen", said("Lights on"), 2)
    assert contest.appeal("hall")[0] == 2 + AFTER_SECONDS
    contest.spoke("hall", 2.1)
    start, until = contest.appeal("hall")
    assert until < start == inf


def test_a_room_gets_one_appeal_and_the_winners_room_none():
    contest = in_doubt("kitchen", "kitchen_far", "hall", "hall_far")
    appealing = [each for each in ("kitchen_far", "hall", "hall_far") if contest.appeal(each)[1] > 0]
    assert appealing == ["hall"]


def test_a_room_that_plainly_overheard_is_never_transcribed():
    verdicts(heard("hall", level=-12), heard("kitchen"), contest=(contest := Contest()))
    assert contest.appeal("hall") == (inf, -inf)


@pytest.mark.parametrize(
    ("text", "delay", "own"),
    [
        ("turn it up", 0, False),
        ("Please, turn it up!", 0, False),
        ("Next song", 0, True),
        ("Turn it up.", 3.5, True),
    ],
)
def test_the_same_words_at_the_same_time_are_answered_once_whatever_the_sound_said(text, delay, own):
    contest, rooms = Contest(), (heard("kitchen"), heard("study", person=1, delay=delay))
    assert verdicts(*rooms, contest=contest)[1] == ["kitchen", "study"]
    assert contest.commits("kitchen", said("Turn it up."), 5)
    assert contest.commits("study", said(text), 5 + delay) is own
    assert contest.commits("kitchen", said("Turn it up. Next song."), 9)


@pytest.mark.parametrize(("after", "kept"), [(0.5, False), (9, True)])
def test_a_loser_that_wakes_again_within_the_winners_sentence_has_lost_again(after, kept):
    contest = Contest()
    assert verdicts(heard("hall", level=-12), heard("kitchen"), contest=contest)[1] == ["kitchen"]
    contest.spoke("kitchen", at := PAUSE * FRAME_SECONDS + 0.2)
    contest.enter(Woke(turn="again", device="hall", room="hall", score=0.6), at + after)
    contest.settle(99, {})
    assert contest.keeps("again") is kept
