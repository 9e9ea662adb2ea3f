"""The state machine of a spoken turn: when to transcribe, when to answer, and when to stop listening.

Tell it what happened, then call `next` until it says to wait.
"""

from asyncio import Task
from dataclasses import dataclass, field
from typing import Literal

from lares_contracts.hearing import LONGEST_UTTERANCE, Transcript, TurnSettings, Window
from lares_contracts.understanding import Decline, Understanding

NO_SPEECH_SECONDS = 5.0
LONGEST_TURN_SECONDS = NO_SPEECH_SECONDS + LONGEST_UTTERANCE + 2
"""Past this, the microphone's audio has stopped coming."""
EARLIEST_SECONDS = 0.2
"""However fast Whisper is: a shorter silence is a gap between words, or a microphone's buffer."""
NOTICE_SECONDS = 0.4
"""Speech that goes on over our own can take this long to be told from an echo."""
BUFFER_SECONDS = 0.07
TALK_WORDS = 6
PATIENT_MS, PATIENT_DANGLING_MS, PATIENT_SECONDS = 2000, 3000, 5
Voice = Task[str | None]
"""Gives the person whose voice it is, if it is recognised."""


@dataclass(frozen=True)
class Take:
    """One reading of all that has been said."""

    transcript: Transcript
    understanding: Understanding
    pin: str | None = field(default=None, repr=False)
    voice: Voice | None = None
    """Who said these very words."""

    @property
    def trusted(self) -> bool:
        """The short window errs with confidence, so it is believed only when it gives a command."""
        if self.transcript.window == "full":
            return True
        meaning = self.understanding
        misheard = any(isinstance(step, Decline) and step.reason != "unsupported" for step in meaning.steps)
        return bool(meaning.steps) and not (
            misheard or meaning.loose or meaning.contested or self.transcript.suspect
        )

    @property
    def off_topic(self) -> bool:
        """Clear talk of something other than the house, which a list of its names would only bend."""
        meaning = self.understanding
        of_the_house = meaning.steps or meaning.mentions or meaning.deferred or meaning.persona
        return len(self.transcript.text.split()) >= TALK_WORDS and not (
            of_the_house or self.transcript.suspect
        )


@dataclass(frozen=True)
class Read:
    revision: int
    window: Window
    names: bool = True


@dataclass(frozen=True)
class Commit:
    revision: int
    take: Take


@dataclass(frozen=True)
class Hush:
    """The speaker went on after we answered."""


@dataclass(frozen=True)
class Close:
    reason: Literal["answered", "silence", "too_long"]


@dataclass(frozen=True)
class Wait:
    until: float


class Endpoint:
    def __init__(self, timing: TurnSettings, duplex: bool, now: float) -> None:
        self.duplex = duplex
        """The device can listen while it speaks."""
        self.quiet_since = now
        self._timing, self._began = timing, now
        self._revision = self._paused = self._committed = 0
        self._take: Take | None = None
        self.held_until = 0.0
        self._patient = self._reading = self._cut_off = self._answering = False
        self._close_at = now

    @property
    def pause(self) -> int:
        """The revision that the speaker has paused after. 0 while they speak."""
        return self._paused if self._paused == self._revision else 0

    def be_patient(self) -> None:
        """Someone who talks of what is hard to say is slow to begin, and pauses for longer.

        If they go on for too long, what they have said so far is answered.
        """
        timing, self._patient = self._timing, True
        slower = {
            "wait_ms": max(timing.wait_ms, PATIENT_MS),
            "dangling_ms": max(timing.dangling_ms, PATIENT_DANGLING_MS),
        }
        self._timing = timing.model_copy(update={**slower, "early_end": False})
        self._began += PATIENT_SECONDS

    def restart(self, now: float) -> None:
        self._began = now

    def stirred(self, known_by: float) -> None:
        """They may be going on. Only once in a pause, or our own echo could hold the answer for ever."""
        self.held_until = self.held_until or known_by + BUFFER_SECONDS

    def resumed(self, revision: int) -> None:
        if revision > self._revision:
            self._revision, self._take, self.held_until = revision, None, 0.0

    def paused(self, revision: int, since: float, cut_off: bool = False) -> bool:
        """False for a stale pause."""
        self.resumed(revision)
        if revision < self._revision or revision <= self._paused:
            return False
        self._paused, self.quiet_since, self._cut_off = revision, since, cut_off
        return True

    def read(self, revision: int, take: Take) -> None:
        self._reading = False
        if revision == self._revision:
            self._take = take

    def next(self, now: float) -> Read | Commit | Hush | Close | Wait:
        if self._answering and self._committed < self._revision:
            self._answering = False
            return Hush()
        if self._answering:
            return Wait(self._close_at) if self.duplex and now < self._close_at else Close("answered")
        if self._cut_off and not self._patient:
            return Close("too_long")
        if self._reading:
            return Wait(float("inf"))
        if not self._revision:
            return self._give_up(self._began + NO_SPEECH_SECONDS, now)
        if self._paused < self._revision:
            return self._give_up(self._began + LONGEST_TURN_SECONDS, now)
        if self._take is None:
            return self._start_reading("full" if self._cut_off else "short")
        return self._judge(self._take, now)

    def _judge(self, take: Take, now: float) -> Read | Commit | Close | Wait:
        # A loop that ran into the cap on tokens ends anywhere, and says nothing about the speaker.
        looped = take.transcript.suspect and not take.trusted
        timing, ending = self._timing, "normal" if looped else take.understanding.ending
        normal = self.quiet_since + timing.wait_ms / 1000
        due = self.quiet_since + timing.dangling_ms / 1000 if ending == "dangling" else normal
        if not take.trusted:
            # A full pass cannot be stopped, and would be in the way of the words that are likely to come.
            start = due - timing.wait_ms / 1000
            return Wait(start) if now < start else self._start_reading("full", not take.off_topic)
        if not take.transcript.text:
            return self._give_up(max(normal, self._began + NO_SPEECH_SECONDS), now)
        reversible = take.understanding.reversible
        if ending == "early" and timing.early_end and self.duplex and reversible:
            due = self.quiet_since + EARLIEST_SECONDS
        elif ending == "final":
            due = max(due, self.quiet_since + timing.final_ms / 1000)
        if now < (due := max(due, self.held_until)):
            return Wait(due)
        self._answering, self._committed = True, self._revision
        since = min(max(now, self.quiet_since + NOTICE_SECONDS), normal)
        self._close_at = since + timing.amend_ms / 1000 if reversible and timing.amend_ms else now
        return Commit(self._revision, take)

    def _start_reading(self, window: Window, names: bool = True) -> Read:
        self._reading = True
        return Read(self._revision, window, names)

    @staticmethod
    def _give_up(deadline: float, now: float) -> Close | Wait:
        return Wait(deadline) if now < deadline else Close("silence")
