"""How each service stands, from the heartbeats of its copies."""

from pydantic import BaseModel

from lares.runtime.recent import Recent
from lares_contracts.base import SERVICES, ServiceName
from lares_contracts.health import BEST_FIRST, Heartbeat, Status


class Standing(BaseModel):
    name: ServiceName
    status: Status
    copies: int
    detail: str | None = None
    notes: tuple[str, ...] = ()


class Roll:
    def __init__(self) -> None:
        self._beats: Recent[str, tuple[float, Heartbeat]] = Recent(500)

    def note(self, beat: Heartbeat, now: float) -> None:
        self._beats[beat.instance] = now, beat

    def clear(self) -> None:
        self._beats.clear()

    def beats(self, name: ServiceName, now: float) -> list[Heartbeat]:
        """Those that have not expired, oldest first, with any that say `down`."""
        lasts = Heartbeat.route.expiry or 0
        return [beat for at, beat in self._beats.values() if beat.service == name and now - at < lasts]

    def standing(self, name: ServiceName, revision: str | None, now: float) -> Standing:
        """A service is as well as its best copy. A copy that has yet to see `revision` is starting."""
        beats = [
            beat
            if beat.settings == revision
            else beat.model_copy(update={"status": "starting", "detail": None})
            for beat in self.beats(name, now)
            if beat.status != "down"
        ]
        if not beats:
            why = next((beat.detail for beat in self.beats(name, now) if beat.detail), None)
            return Standing(name=name, status="down", copies=0, detail=why)
        best = min(beats, key=lambda beat: BEST_FIRST.index(beat.status))
        copies = sum(beat.status == best.status for beat in beats)
        ailing = next(
            (f"One copy is unwell: {beat.detail}" for beat in beats if beat.status == "unwell"), None
        )
        notes = tuple(dict.fromkeys(note for beat in beats for note in beat.notes))
        return Standing(
            name=name, status=best.status, copies=copies, detail=best.detail or ailing, notes=notes
        )

    def call(self, revision: str | None, now: float) -> list[Standing]:
        return [self.standing(name, revision, now) for name in SERVICES]
