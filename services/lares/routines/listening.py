"""Sounds, through a room's queue, and Music Assistant's music, through Home Assistant."""

from typing import TYPE_CHECKING, Any

from lares.routines.pieces import Pieces
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.house import Outcome, Reading
from lares_contracts.music import (
    CommissionPiece,
    JudgePiece,
    ListPieces,
    MusicPiece,
    MusicPieces,
    PieceKind,
    ReadPiece,
    Recording,
    Sound,
)
from lares_contracts.personas import Cast

if TYPE_CHECKING:
    from lares.routines.house import House
    from lares.routines.voice import Spoken


SINGLE = ("player", "stereo_pair")


class Jukebox:
    """Made once. It answers for the pieces whether or not the music routine is enabled."""

    def __init__(self, service: Service) -> None:
        self.pieces, self._cast = Pieces(service), Cast()
        service.on(Cast)(self._meet)
        service.answers(ListPieces)(self._list)
        service.answers(ReadPiece)(self._read)
        service.answers(CommissionPiece, once=True)(self._commission)
        service.answers(JudgePiece, once=True)(self._judge)

    def _meet(self, cast: Cast) -> None:
        self._cast = cast

    async def _list(self, request: ListPieces) -> MusicPieces:
        return MusicPieces(pieces=(self.pieces.get(request.piece),) if request.piece else self.pieces.all)

    async def _read(self, request: ReadPiece) -> Recording:
        return self.pieces.read(request.piece)

    async def _commission(self, request: CommissionPiece) -> MusicPiece:
        if not (persona := self._cast.get(request.persona)):
            raise Trouble(f"There is no persona {request.persona}. See `lares personas`.", "unknown")
        return await self.pieces.compose(persona, request.kind, request.paid)

    async def _judge(self, request: JudgePiece) -> MusicPiece:
        return self.pieces.judge(request.piece, request.verdict)


class Music:
    """`house.music`."""

    def __init__(self, shared: Jukebox, house: "House") -> None:
        self.pieces, self._house = shared.pieces, house

    async def sound(
        self, kind: PieceKind, persona: str | None = None, *, piece: str | None = None, **options: Any
    ) -> "Spoken":
        """Play a persona's approved piece, or else a stock one. It takes the options of `voice.say`."""
        return await self._house.voice.say(
            text=kind, sound=Sound(kind=kind, piece=piece), persona=persona, **options
        )

    def approved(self, kind: PieceKind, persona: str | None) -> bool:
        """For a routine that would rather be silent than play a stock sound."""
        return any(each.approved for each in self.pieces.of(persona or self._house.cast.house.id, kind))

    async def players(self, room: str | None = None) -> list[Reading]:
        """Music Assistant's, but for its groups, as they stand."""
        readings = await self._house.devices.readings(self._house.devices.find("media_player", room))
        return [one for one in readings.values() if one.attributes.get("mass_player_type") in SINGLE]

    async def play(self, player: str, media: str) -> Outcome:
        """Have Music Assistant play a name or an address of its own, in place of the player's queue."""
        return await self._house.devices.act(
            player, "music_assistant.play_media", media_id=media, enqueue="replace"
        )

    async def transfer(self, source: str, target: str) -> Outcome:
        return await self._house.devices.act(
            target, "music_assistant.transfer_queue", source_player=source, auto_play=True
        )
