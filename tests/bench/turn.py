"""Playing one clip to one system, and observing it from the satellite and the house."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime
from time import monotonic

from tests.bench import house
from tests.bench.cases import TALK, Case
from tests.bench.judging import Outcome, fault, word_errors
from tests.bench.systems import System
from tests.rig.home_assistant import HomeAssistant
from tests.rig.satellite import Reply, Satellite

# Home Assistant drops a wake word that comes within 2 s of the last one, from any satellite.
BETWEEN_WAKES = 2.2
# A turn is over when the hub has been quiet this long: once it has answered, or while it has not.
QUIET_ANSWERED, QUIET_UNANSWERED = 0.2, 3
LONGEST_TURN = 30
BACKGROUND = {"ping", "pong", "describe"}


@dataclass(frozen=True)
class Row:
    clip: int
    text: str
    group: str
    system: str
    heard: str
    misheard_words: int
    reply: str
    ms: int | None  # from last speech to the last reply's first audio; None if there is no such span
    right: bool
    fault: str | None
    premature: bool  # it spoke or acted before the last speech ended
    cut_off: bool  # it stopped listening before the last speech ended
    events: list[tuple[int, str]]  # ms after the last speech, or after the clip if that is unknown


async def play(number: int, case: Case, system: System, ha: HomeAssistant) -> Row:
    satellite = system.satellite
    await satellite.until(lambda: _all_played(satellite), "playback to end", 60)
    await asyncio.to_thread(_prepare, case, system, ha)
    before = await asyncio.to_thread(house.snapshot, ha)
    async with ha.changes() as changes:
        await satellite.wake()
        started = satellite.start_saying(case.clip)
        spoken = started + (case.clip.speech_end or case.clip.seconds)
        await _turn_over(satellite, started, spoken if case.clip.speech_end else started)
    satellite.room.hush()
    after = await asyncio.to_thread(house.snapshot, ha)

    events = [event for event in satellite.events if event.at >= started and event.type not in BACKGROUND]
    replies = _replies(satellite, started)
    # An amended turn is judged and timed by its last reply.
    superseded = replies[-2].stopped_at or started if len(replies) > 1 else started
    replies_text = " ".join(
        event.data["text"] or "" for event in satellite.received("synthesize", superseded)
    )
    outcome = Outcome(
        before=before,
        after=after,
        heard="".join(event.data["text"] for event in satellite.received("transcript", started)[-1:]).strip(),
        reply=replies_text,
        timer_events=[{"type": e.type, **e.data} for e in events if e.type.startswith("timer-")],
        clock=datetime.now(UTC),
        put_off=case.later and await asyncio.to_thread(system.holds_a_command, replies_text),
    )
    if case.typed or case.timer or outcome.timer_events:
        await asyncio.to_thread(system.type, "cancel all timers")
    if case.later:
        # A command that was put off would otherwise fall into a later clip.
        await asyncio.to_thread(system.type, "delete all rules")
    await asyncio.sleep(started + BETWEEN_WAKES - monotonic())

    timeline = [(event.at, event.type) for event in events if event.type != "audio-chunk"]
    timeline += [(reply.first_audio_at, "first audio") for reply in replies]
    timeline += [(at, "action") for at, entity in changes if entity in house.JUDGED]
    timed = case.clip.speech_end is not None
    early = {kind for at, kind in timeline if timed and at < spoken}
    cut_off = bool(early & {"voice-stopped", "transcript"})
    wrong = fault(case, outcome)
    # A wrong answer to half a sentence would pass for a quick one.
    wait = replies[-1].first_audio_at - spoken if timed and replies and not (cut_off and wrong) else 0
    return Row(
        clip=number,
        text=case.text,
        group=case.group,
        system=system.name,
        heard=outcome.heard,
        misheard_words=word_errors(case.text, outcome.heard) if case.group == TALK else 0,
        reply=outcome.reply,
        ms=round(wait * 1000) if wait > 0 else None,
        right=wrong is None,
        fault=wrong,
        premature=bool(early & {"first audio", "action"}),
        cut_off=cut_off,
        events=[(round((at - spoken) * 1000), kind) for at, kind in sorted(timeline)],
    )


def _prepare(case: Case, system: System, ha: HomeAssistant) -> None:
    house.reset(ha, case.given)
    for sentence in case.typed:
        system.type(sentence)


def _all_played(satellite: Satellite) -> bool:
    return all(reply.played_at or not reply.stopped_at for reply in satellite.replies)


def _replies(satellite: Satellite, since: float) -> list[Reply]:
    return [reply for reply in satellite.replies if reply.first_audio_at and reply.first_audio_at >= since]


async def _turn_over(satellite: Satellite, started: float, spoken: float) -> None:
    """Wyoming has no event for the end of a turn, and a reply may come before or after the transcript."""
    while monotonic() < started + LONGEST_TURN:
        await asyncio.sleep(0.05)
        if satellite.streaming:
            continue
        last = next(event for event in reversed(satellite.events) if event.type not in BACKGROUND)
        answers = _replies(satellite, spoken)
        answered = answers and answers[-1].stopped_at and last.type != "synthesize"
        if monotonic() > max(last.at, spoken) + (QUIET_ANSWERED if answered else QUIET_UNANSWERED):
            return
    # The hub never finished, so the device reconnects rather than spoil the next turn.
    satellite.disconnect()
