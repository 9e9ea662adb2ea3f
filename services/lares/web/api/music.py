"""The personas' themes, chimes and stingers."""

import base64
from typing import Annotated

from fastapi import APIRouter, Path, Response

from lares.runtime.wav import to_wav
from lares.web.api.bodies import Body, Slug
from lares.web.api.previews import WAV
from lares.web.hub import Hub
from lares_contracts.music import (
    PIECE_RATE,
    CommissionPiece,
    JudgePiece,
    ListPieces,
    MusicPiece,
    PieceKind,
    ReadPiece,
    Sound,
)
from lares_contracts.speech import Said, Say

PieceId = Annotated[str, Path(pattern=r"^[0-9a-z]{1,40}$")]


class Commission(Body):
    """Without `paid`, FluidSynth makes it even where ElevenLabs could."""

    persona: str
    kind: PieceKind = "theme"
    paid: bool = True


class Approval(Body):
    approved: bool


class Hearing(Body):
    """With no `room`, every room."""

    room: Slug | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/music")

    @router.get("")
    async def list_pieces() -> tuple[MusicPiece, ...]:
        """Newest first."""
        hub.require("routines")
        return (await hub.bus.ask(ListPieces())).pieces

    @router.post("", status_code=201)
    async def compose_piece(order: Commission) -> MusicPiece:
        """Compose a candidate. It is not used until it is approved."""
        persona = hub.persona(order.persona, code="unknown")
        hub.require("routines", "tts")
        return await hub.bus.ask(CommissionPiece(persona=persona, kind=order.kind, paid=order.paid))

    @router.get("/{piece}/audio", response_class=Response, responses={200: WAV})
    async def read_piece(piece: PieceId) -> Response:
        hub.require("routines")
        pcm = base64.b64decode((await hub.bus.ask(ReadPiece(piece=piece))).base64)
        return Response(to_wav(pcm, PIECE_RATE), media_type="audio/wav")

    @router.post("/{piece}/play")
    async def play_piece(piece: PieceId, hearing: Hearing) -> Said:
        """Play it as an announcement, and answer when it has ended."""
        hub.require("routines", "dispatcher", "tts")
        kind = (await hub.bus.ask(ListPieces(piece=piece))).pieces[0].kind
        return await hub.bus.ask(Say(text=kind, sound=Sound(kind=kind, piece=piece), room=hearing.room))

    @router.patch("/{piece}")
    async def approve_piece(piece: PieceId, approval: Approval) -> MusicPiece:
        """Put it to use in place of its persona's last of that kind, or take it out of use."""
        hub.require("routines")
        return await hub.bus.ask(
            JudgePiece(piece=piece, verdict="approve" if approval.approved else "withdraw")
        )

    @router.delete("/{piece}")
    async def delete_piece(piece: PieceId) -> MusicPiece:
        hub.require("routines")
        return await hub.bus.ask(JudgePiece(piece=piece, verdict="delete"))

    return router
