"""Groups a sentence's pieces by the moment that they are for: first this, ten minutes later that."""

from dataclasses import dataclass, field, replace

from lares.intents.rules.patterns import Slots
from lares.intents.rules.pieces import Piece, Pieces
from lares.intents.rules.times import Unclear
from lares_contracts.house import Do
from lares_contracts.rules import Deed

_MOMENTS = frozenset(("delay", "at", "sun"))


@dataclass
class Stage:
    """Deeds that happen together, with the times and conditions that are theirs."""

    acts: list[Piece] = field(default_factory=list)
    tests: list[Piece] = field(default_factory=list)
    when: Slots = field(default_factory=dict)
    lasting: list[Piece] = field(default_factory=list)
    """The deeds that a "for ten minutes" is about."""
    closed: bool = False
    """Its time came after its deed, so one more command may be for now: "TV off at 10 and lamp on"."""

    @property
    def deeds(self) -> tuple[Deed, ...]:
        return deeds_of(self.acts)

    @property
    def triggered(self) -> bool:
        return bool(self.tests or self.when.keys() - {"for", "then"})

    def add(self, piece: Piece, last: Piece | None) -> None:
        if piece.kind == "watch":
            self.when |= {key: piece.slots[key] for key in piece.slots.keys() & {"poll"}}
        elif piece.kind == "time":
            if "for" in piece.slots and last and last.kind == "test" and self._holds(last, piece):
                self.tests[-1] = replace(last, slots=last.slots | {"held": piece.slots["for"]})
            else:
                self._time(piece.slots)
        else:
            self._clause(piece, last)

    def _clause(self, piece: Piece, last: Piece | None) -> None:
        # "An alarm for 7" and "five minutes after" carry a time of their own.
        self._time({key: piece.slots[key] for key in piece.slots.keys() & _MOMENTS})
        if piece.acts:
            if piece.kind == "command" and self.closed and not self._on_waking(piece):
                raise Unclear
            self.acts.append(piece)
            self.closed |= not _MOMENTS.isdisjoint(piece.slots)
        elif piece.kind == "test":
            # "At 10, lock up and tell me if the window is open": the "if" is only the telling's.
            if self.triggered and self.acts[1:] and last and last.acts and piece.slots["lead"] == "if":
                raise Unclear
            self.tests.append(piece)

    def _on_waking(self, command: Piece) -> bool:
        lively = all(
            isinstance(deed, Do) and deed.service.endswith((".turn_on", ".open_cover"))
            for deed in deeds_of([command])
        )
        return lively and "wake" in self.acts[0].slots

    def _time(self, slots: Slots) -> None:
        if "longer" in slots or (self.when.keys() & slots.keys()) - {"then"}:
            raise Unclear
        self.when |= slots
        self.closed |= bool(self.acts) and not self.tests and not _MOMENTS.isdisjoint(slots)
        if "for" in slots:
            self.lasting = [act for act in self.acts if act.kind == "command"]

    def _holds(self, test: Piece, length: Piece) -> bool:
        """In "turn on the lamp when the door opens for five minutes", the minutes are the lamp's."""
        if "held" in test.slots:
            return False
        happening = test.test and test.test.event and test.slots.keys() & {"state", "presence"}
        commanded = any(act.kind == "command" for act in self.acts)
        if happening and commanded and "longer" not in length.slots:
            if test.slots.get("presence") != "home" and test.test and test.test.resting:
                raise Unclear
            return False
        return True


def deeds_of(acts: list[Piece]) -> tuple[Deed, ...]:
    deeds: list[Deed] = []
    for act in acts:
        deeds += [step for step in act.plan.steps if isinstance(step, Do)] if act.plan else []
        deeds += [act.deed] if act.deed else []
    return tuple(deeds)


def stages(pieces: Pieces) -> list[Stage]:
    found, last = [Stage()], None
    for at, piece in enumerate(pieces):
        if found[-1].acts and _starts_anew(found[-1], piece, pieces[at + 1 :]):
            found.append(Stage())
        elif (
            found[-1].acts
            and piece.joined
            and _sets_off(piece)
            and not found[-1].triggered
            and pieces[at + 1 :]
            and pieces[-1].acts
        ):
            raise Unclear  # "Turn on the lamp, and at 7 the fan on"
        found[-1].add(piece, last)
        last = piece
    return found


def _starts_anew(stage: Stage, piece: Piece, rest: Pieces) -> bool:
    if "again" in piece.slots or (piece.acts and not _MOMENTS.isdisjoint(piece.slots)):
        return True
    if piece.inner:
        return piece.kind == "time"
    # A device's second order cannot be meant for the same moment as its first.
    ordered = frozenset[str]().union(*(act.names for act in stage.acts))
    if piece.acts:  # "... and turn it off after ten minutes"
        own = rest and _sets_off(rest[0]) and (rest[0].kind == "time" or rest[0].slots["lead"] == "when")
        twice = not ordered.isdisjoint(piece.names)
        own = own or (twice and rest and _sets_off(rest[0]))
        return bool(own) and (stage.triggered or twice or not piece.slots.keys().isdisjoint(("text", "ring")))
    acts = [each for each in rest if each.acts]
    if not (acts and _sets_off(piece) and piece.joined):
        return False
    # "..., and ten minutes later turn it off"
    twice = piece.kind == "time" and not ordered.isdisjoint(acts[0].names)
    return stage.triggered or "then" in piece.slots or twice


def _sets_off(piece: Piece) -> bool:
    if piece.kind == "test":
        return piece.slots["lead"] in ("when", "if")
    return piece.kind == "time" and not _MOMENTS.isdisjoint(piece.slots)
