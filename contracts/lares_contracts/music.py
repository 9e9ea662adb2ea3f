"""The personas' own music. `tts` composes and plays it, and `routines` keeps it."""

from typing import Literal, Self

from pydantic import Field

from lares_contracts.base import Id, Moment, Request, State, Value
from lares_contracts.personas import Line

PieceKind = Literal["theme", "chime", "stinger", "wake"]
"""`chime` rings for the alarm, `stinger` opens a debate, and `wake` answers the wake word."""
SECONDS: dict[PieceKind, float] = {"theme": 20, "chime": 5, "stinger": 3, "wake": 0.28}
"""The longest that each lasts."""
PIECE_RATE = 22_050
Verdict = Literal["approve", "withdraw", "delete"]
Maker = Literal["elevenlabs", "fluidsynth"]


class Sound(Value):
    """The speaker's persona's approved piece of a kind, or else a stock one."""

    kind: PieceKind
    piece: Id | None = None
    """This very one, approved or not."""


class Recording(Value):
    base64: str = Field(repr=False, max_length=1_200_000)
    """Mono, signed 16-bit, at `PIECE_RATE`."""


class Composition(Recording):
    by: Maker
    about: str
    """Its key, tempo and instruments, or why ElevenLabs did not make it."""


class ComposePiece(
    Request[Composition], topic="tts/compose", by=("routines",), to=("tts",), expiry=180, secret=True
):
    """Make a piece: by ElevenLabs if it is set up and the budget allows, else by FluidSynth."""

    persona: Id
    style: Line
    kind: PieceKind
    seed: int = Field(ge=0)
    paid: bool = True
    """False: FluidSynth alone."""

    def repeated(self) -> Self:
        return self.model_copy(update={"paid": False})


class MusicPiece(Value):
    id: Id
    persona: Id
    kind: PieceKind
    seconds: float
    by: Maker
    about: str
    made: Moment
    approved: bool = False


class MusicPieces(Value):
    pieces: tuple[MusicPiece, ...] = ()


class Repertoire(State, topic="routines/repertoire", by=("routines",), to=("tts",)):
    """The piece in use, for each persona and kind."""

    approved: dict[Id, dict[PieceKind, Id]] = Field(default_factory=dict)


class ListPieces(Request[MusicPieces], topic="routines/pieces", by=("web",), to=("routines",), expiry=5):
    """Get every piece, newest first."""

    piece: Id | None = None
    """Only this one, or `unknown`."""


class ReadPiece(
    Request[Recording], topic="routines/piece", by=("tts", "web"), to=("routines",), expiry=5, secret=True
):
    """Get a piece's audio."""

    piece: Id


class CommissionPiece(
    Request[MusicPiece], topic="routines/commission", by=("web",), to=("routines",), expiry=190
):
    """Compose a candidate and keep it. It is not used until it is approved."""

    persona: Id
    kind: PieceKind
    paid: bool = True


class JudgePiece(Request[MusicPiece], topic="routines/judge", by=("web",), to=("routines",), expiry=5):
    """Put a piece to use in place of the last, take it out of use, or delete it."""

    piece: Id
    verdict: Verdict
