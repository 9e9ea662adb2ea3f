"""What follows a rule's first deeds: "for ten minutes", "if it's still open", "keep reminding me"."""

from dataclasses import dataclass, field, replace

from lares.intents.rules.patterns import Slots
from lares.intents.rules.pieces import Piece, Pieces
from lares.intents.rules.times import Unclear
from lares_contracts.house import Do, domain
from lares_contracts.rules import Deed

_UNDOING = {
    "turn_on": "turn_off", "turn_off": "turn_on", "open_valve": "close_valve", "close_valve": "open_valve",
    "open_cover": "close_cover", "unlock": "lock", "media_pause": "media_play", "media_play": "media_pause",
    "start": "return_to_base", "start_mowing": "dock",
}  # fmt: skip


def undoing(deed: Deed) -> Do:
    """The way back, where there is one that opens no door and needs no memory of how things were."""
    if not isinstance(deed, Do) or deed.nudge or domain(deed.service) in ("scene", "script"):
        raise Unclear
    name, service = deed.service.split(".")
    if service == "volume_mute":
        return deed.model_copy(update={"data": {"is_volume_muted": not deed.data["is_volume_muted"]}})
    if deed.data or service not in _UNDOING:
        raise Unclear
    return Do(entities=deed.entities, service=f"{name}.{_UNDOING[service]}")


@dataclass
class Stage:
    """Deeds that happen together, with the times and conditions that are theirs."""

    acts: list[Piece] = field(default_factory=list)
    tests: list[Piece] = field(default_factory=list)
    when: Slots = field(default_factory=dict)
    lasting: list[Piece] = field(default_factory=list)
    """The deeds that a "for ten minutes" is about."""

    @property
    def deeds(self) -> tuple[Deed, ...]:
        return deeds_of(self.acts)

    @property
    def triggered(self) -> bool:
        return bool(self.tests or self.when.keys() - {"for", "then"})

    def add(self, piece: Piece, last: Piece | None) -> None:
        # "An alarm for 7" and "five minutes after" carry a time of their own.
        for key in piece.slots.keys() & {"at", "delay"} if piece.kind != "time" else ():
            self.add(Piece("time", piece.span, {key: piece.slots[key]}), None)
        if piece.acts:
            self.acts.append(piece)
        elif piece.kind == "test":
            self.tests.append(piece)
        elif "for" in piece.slots and last and last.kind == "test" and self._holds(last, piece):
            self.tests[-1] = replace(last, slots=last.slots | {"held": piece.slots["for"]})
        elif piece.kind == "time":
            if "longer" in piece.slots or (self.when.keys() & piece.slots.keys()) - {"then"}:
                raise Unclear
            self.when |= piece.slots
            if "for" in piece.slots:
                self.lasting = [act for act in self.acts if act.kind == "command"]

    def _holds(self, test: Piece, length: Piece) -> bool:
        """In "turn on the lamp when the door opens for five minutes", the minutes are the lamp's."""
        if "held" in test.slots:
            return False
        happening = bool(test.test and test.test.event and not test.test.resting) and (
            "state" in test.slots or "presence" in test.slots
        )
        commanded = any(act.kind == "command" for act in self.acts)
        return "longer" in length.slots or not (happening and commanded)


def deeds_of(acts: list[Piece]) -> tuple[Deed, ...]:
    steps = (step for act in acts for step in (act.plan.steps if act.plan else (act.deed,)))
    return tuple(step for step in steps if step is not None)  # type: ignore[misc]


def stages(pieces: Pieces) -> list[Stage]:
    found, last = [Stage()], None
    for at, piece in enumerate(pieces):
        if piece.kind == "watch":
            continue
        if found[-1].acts and _starts_anew(found[-1], pieces[at:], len(found) > 1):
            found.append(Stage())
        found[-1].add(piece, last)
        last = piece
    return found


def _starts_anew(stage: Stage, rest: Pieces, later: bool) -> bool:
    piece = rest[0]
    if "again" in piece.slots:
        return True
    acts_follow = any(each.acts for each in rest[1:])
    if piece.kind == "test":
        return "still" in piece.slots and stage.triggered and acts_follow and not _waits(stage, later)
    if piece.kind == "time":  # "..., and ten minutes later turn it off"
        return (
            "delay" in piece.slots
            and acts_follow
            and (stage.triggered or "then" in piece.slots or _undone(stage, rest))
        )
    # "... and turn it off after ten minutes"
    following = rest[1] if rest[1:] else piece
    timed = following.kind == "time" and bool(following.slots.keys() & {"delay", "at", "sun"})
    return piece.acts and timed and (stage.triggered or _undone(stage, rest[:1]) or "text" in piece.slots)


def _waits(stage: Stage, later: bool) -> bool:
    return later and not stage.acts


def _undone(stage: Stage, rest: Pieces) -> bool:
    """A device is given a second order, which cannot be meant for the same moment."""
    return any(not act.names.isdisjoint(piece.names) for act in stage.acts for piece in rest if piece.acts)
