from hypothesis import given, settings
from hypothesis import strategies as st

from lares.dispatcher.endpoint import Close, Commit, Endpoint, Hush, Read, Take, Wait
from lares_contracts.hearing import Transcript, TurnSettings
from lares_contracts.house import Do
from lares_contracts.understanding import Decline, Understanding

LIGHT = (Do(entities=("light.lamp",), service="light.turn_on"),)
MEANINGS = {
    "early": Understanding(steps=LIGHT, ending="early"),
    "normal": Understanding(steps=LIGHT),
    "final": Understanding(steps=LIGHT, ending="final", reversible=False),
    "dangling": Understanding(ending="dangling"),
    "chat": Understanding(),
    "misheard": Understanding(steps=(Decline(reason="no_device"),)),
    "looped": Understanding(steps=LIGHT, ending="early"),
    "contested": Understanding(steps=LIGHT, ending="early", contested=True),
    "loose": Understanding(steps=LIGHT, loose=True),
    "": Understanding(),
}
NOTICED, SHORT, FULL = 0.1, 0.2, 0.4


def run(*phrases, duplex=True, timing=None):
    """Play (start, end, meaning of all said so far) on a simulated clock. Returns each (time, step)."""
    endpoint, now, steps = Endpoint(timing or TurnSettings(), duplex, 0), 0, []
    events = []
    for revision, (start, end, _) in enumerate(phrases, 1):
        events += [(start, endpoint.resumed, revision), (end + NOTICED, endpoint.paused, revision, end)]
    while True:
        step = endpoint.next(now)
        if isinstance(step, Wait):
            assert step.until > now
            events.sort(key=lambda event: event[0])
            if events and events[0][0] <= step.until:
                now, happen, *arguments = events.pop(0)
                happen(*arguments)
            else:
                now = step.until
            continue
        steps.append((round(now, 3), step))
        if isinstance(step, Read):
            assert all(event[1] != endpoint.read for event in events), "two readings at once"
            meaning = phrases[step.revision - 1][2]
            take = Take(
                Transcript(text=meaning, window=step.window, suspect=meaning == "looped"), MEANINGS[meaning]
            )
            events.append(
                (now + (SHORT if step.window == "short" else FULL), endpoint.read, step.revision, take)
            )
        if isinstance(step, Close):
            return steps


def times(steps, kind):
    return [at for at, step in steps if isinstance(step, kind)]


def windows(steps):
    return [step.window for _, step in steps if isinstance(step, Read)]


def test_a_harmless_command_ends_the_turn_as_soon_as_it_parses():
    steps = run((0, 1, "early"))
    assert (windows(steps), times(steps, Commit), times(steps, Close)) == (["short"], [1.3], [2.4])


def test_someone_who_confides_for_too_long_is_answered_and_not_told_off():
    endpoint = Endpoint(TurnSettings(), True, 0)
    endpoint.be_patient()
    endpoint.paused(1, 30, cut_off=True)
    assert endpoint.next(30) == Read(1, "full")


def test_any_other_command_waits_and_reuses_the_speculation():
    steps = run((0, 1, "normal"))
    assert (windows(steps), times(steps, Commit)) == (["short"], [1.6])


def test_what_cannot_be_undone_waits_longer_and_cannot_be_amended():
    steps = run((0, 1, "final"))
    assert times(steps, Commit) == times(steps, Close) == [2.15]


def test_a_gap_between_words_is_not_answered_however_fast_whisper_is():
    endpoint = Endpoint(TurnSettings(), True, 0)
    endpoint.paused(1, 1)
    endpoint.read(1, Take(Transcript(text="early", window="short"), MEANINGS["early"]))
    assert endpoint.next(1.08) == Wait(1.2)


def test_a_device_that_cannot_listen_while_speaking_is_answered_at_the_normal_deadline():
    steps = run((0, 1, "early"), duplex=False)
    assert times(steps, Commit) == times(steps, Close) == [1.6]


def test_the_early_end_can_be_turned_off():
    assert times(run((0, 1, "early"), timing=TurnSettings(early_end=False)), Commit) == [1.6]


def test_the_full_window_decides_unless_the_short_one_gives_a_command():
    for meaning in ("chat", "misheard", "looped", "contested", "loose"):
        assert windows(run((0, 1, meaning))) == ["short", "full"]


def test_a_dangling_sentence_waits_for_its_end():
    steps = run((0, 1, "dangling"), (1.9, 2.5, "early"))
    assert [(at, step.revision) for at, step in steps if isinstance(step, Commit)] == [(2.8, 2)]
    assert times(run((0, 1, "dangling")), Commit) == [2.5]


def test_speech_after_an_early_end_hushes_the_reply_and_is_answered_whole():
    steps = run((0, 1, "early"), (1.9, 2.5, "normal"))
    assert (times(steps, Commit), times(steps, Hush)) == ([1.3, 3.1], [1.9])


def test_silence_and_noise_get_no_answer():
    for steps in (run(), run((1, 2, ""))):
        assert not times(steps, Commit) and steps[-1] == (5, Close("silence"))


def test_a_command_after_a_noise_is_still_heard():
    assert times(run((0, 0.3, ""), (3, 4, "early")), Commit) == [4.3]


def test_a_stale_pause_is_dropped():
    endpoint = Endpoint(TurnSettings(), True, 0)
    endpoint.resumed(2)
    assert not endpoint.paused(1, 0.5)
    assert isinstance(endpoint.next(1), Wait)


def test_a_sentence_that_was_cut_off_is_never_acted_on():
    endpoint = Endpoint(TurnSettings(), True, 0)
    endpoint.paused(1, 30, cut_off=True)
    assert endpoint.next(30) == Close("too_long")


@st.composite
def speech(draw, longest_gap=3.0, meanings=tuple(MEANINGS)):
    phrases, now = [], 0.0
    for _ in range(draw(st.integers(1, 5))):
        start = now + draw(st.floats(NOTICED + 0.01, longest_gap))
        now = start + draw(st.floats(0.1, 2))
        phrases.append((start, now, draw(st.sampled_from(meanings))))
    return phrases


@settings(max_examples=300)
@given(speech(), st.booleans())
def test_every_turn_ends_and_commits_only_to_all_that_has_been_said(phrases, duplex):
    answering = False
    for at, step in run(*phrases, duplex=duplex):
        if isinstance(step, Commit):
            assert step.take.trusted and not answering
            assert not any(start < at - 0.001 for start, _, _ in phrases[step.revision :])
        answering = isinstance(step, Commit) or (answering and not isinstance(step, Hush))


@settings(max_examples=300)
@given(speech(longest_gap=0.9, meanings=("early", "normal", "final", "dangling", "chat")))
def test_with_pauses_of_up_to_900_ms_the_last_answer_is_to_the_whole_sentence(phrases):
    commits = [step for _, step in run(*phrases) if isinstance(step, Commit)]
    assert commits[-1].revision == len(phrases)
    assert all(commit.take.understanding.reversible for commit in commits[:-1])


def test_talk_of_other_things_is_heard_again_without_the_names_of_the_house():
    heard = Transcript(text="Who wrote the letters from Pontus?", window="short")
    for meaning, names in [(Understanding(), False), (Understanding(mentions=("light.lamp",)), True)]:
        endpoint = Endpoint(TurnSettings(), True, 0)
        endpoint.paused(1, 1)
        endpoint.read(1, Take(heard, meaning))
        assert endpoint.next(1.3) == Read(1, "full", names)


def test_a_voice_that_may_be_an_echo_holds_the_answer_once():
    endpoint = Endpoint(TurnSettings(), True, 0)
    endpoint.paused(1, 1)
    assert endpoint.next(1.1) == Read(1, "short")
    endpoint.read(1, Take(Transcript(text="lock it", window="short"), MEANINGS["final"]))
    endpoint.stirred(known_by=2.3)
    assert isinstance(endpoint.next(2.3), Wait)
    endpoint.stirred(known_by=2.6)
    assert isinstance(endpoint.next(2.4), Commit)
