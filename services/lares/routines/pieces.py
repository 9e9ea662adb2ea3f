"""The personas' pieces on disk: a WAV file each, and a list of them. This is their one owner."""

import base64
from contextlib import suppress
from datetime import UTC, datetime
from secrets import randbelow

from pydantic import ValidationError

from lares.runtime import clock
from lares.runtime.files import write_private
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares.runtime.wav import to_wav
from lares_contracts.base import new_id
from lares_contracts.music import (
    PIECE_RATE,
    ComposePiece,
    MusicPiece,
    MusicPieces,
    PieceKind,
    Recording,
    Repertoire,
    Verdict,
)
from lares_contracts.personas import Persona

MOST_CANDIDATES = 2
"""For each persona and kind, besides the approved one."""
USUAL_STYLE = "quiet piano"
WAV_HEADER_BYTES = 44


class Pieces:
    def __init__(self, service: Service) -> None:
        self._service, self._folder = service, service.folder / "music"
        self._list, self._damaged = self._folder / "pieces.json", False
        self.all: tuple[MusicPiece, ...] = ()
        """Newest first."""
        try:
            self.all = MusicPieces.model_validate_json(self._list.read_bytes()).pieces
        except FileNotFoundError:
            pass
        except (OSError, ValidationError):
            self._damaged = True
            service.note(self, self._damage)
        self._tell()

    def of(self, persona: str, kind: PieceKind) -> list[MusicPiece]:
        return [each for each in self.all if (each.persona, each.kind) == (persona, kind)]

    def get(self, name: str) -> MusicPiece:
        if not (piece := next((each for each in self.all if each.id == name), None)):
            raise Trouble(f"There is no piece {name}. See `lares music`.", "unknown")
        return piece

    def read(self, name: str) -> Recording:
        try:
            wav = (self._folder / f"{self.get(name).id}.wav").read_bytes()
            return Recording(base64=base64.b64encode(wav[WAV_HEADER_BYTES:]).decode())
        except (OSError, ValidationError):
            raise Trouble(f"The audio of {name} cannot be read. Delete it, and compose another.") from None

    async def compose(self, persona: Persona, kind: PieceKind, paid: bool = True) -> MusicPiece:
        """A new candidate, which pushes out the oldest."""
        self._check()
        style = persona.music or USUAL_STYLE
        order = ComposePiece(persona=persona.id, style=style, kind=kind, seed=randbelow(1 << 31), paid=paid)
        made = await self._service.ask(order)
        pcm = base64.b64decode(made.base64)
        piece = MusicPiece(
            id=new_id(),
            persona=persona.id,
            kind=kind,
            seconds=round(len(pcm) / 2 / PIECE_RATE, 2),
            by=made.by,
            about=made.about,
            made=datetime.fromtimestamp(clock.wall(), UTC),
        )
        old = [each for each in self.of(persona.id, kind) if not each.approved][MOST_CANDIDATES - 1 :]
        self._write(f"{piece.id}.wav", to_wav(pcm, PIECE_RATE))
        self._keep([piece, *(each for each in self.all if each not in old)])
        return piece

    def judge(self, name: str, verdict: Verdict) -> MusicPiece:
        piece = self.get(name)
        if verdict == "delete":
            self._keep([each for each in self.all if each is not piece])
            return piece
        changed = self.of(piece.persona, piece.kind) if verdict == "approve" else [piece]
        chosen = piece if verdict == "approve" else None
        self._keep(
            [
                each.model_copy(update={"approved": each is chosen}) if each in changed else each
                for each in self.all
            ]
        )
        return self.get(name)

    @property
    def _damage(self) -> str:
        return f"{self._list} cannot be read, so stock sounds are played. Restore or delete it, and restart."

    def _check(self) -> None:
        """Lest the pieces that it listed be swept away."""
        if self._damaged:
            raise Trouble(self._damage)

    def _keep(self, pieces: list[MusicPiece]) -> None:
        self._write(self._list.name, MusicPieces(pieces=tuple(pieces)).model_dump_json(indent=1))
        self.all = tuple(pieces)
        self._tell()
        for file in self._folder.glob("*.wav"):
            if all(file.stem != each.id for each in pieces):
                with suppress(OSError):
                    file.unlink()

    def _write(self, name: str, content: str | bytes) -> None:
        try:
            write_private(self._folder / name, content)
        except OSError as error:
            raise Trouble(f"Cannot write to {self._folder}: {error.strerror}.") from error

    def _tell(self) -> None:
        approved: dict[str, dict[PieceKind, str]] = {}
        for piece in self.all:
            if piece.approved:
                approved.setdefault(piece.persona, {})[piece.kind] = piece.id
        self._service.tell(Repertoire(approved=approved))
