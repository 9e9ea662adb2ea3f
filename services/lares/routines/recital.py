"""What a person can ask of the personas' pieces aloud. These are the music routine's cues."""

from typing import Any

from lares.routines.deciding.music import named
from lares.routines.house import House
from lares_contracts.music import MusicPiece, PieceKind, Verdict
from lares_contracts.personas import Persona

THAT_SECONDS = 600
"""For how long "that piece" is the one last played in the room."""
MOST_NAMED = 6


async def play(kind: PieceKind, house: House, options: object) -> None:
    """Their approved piece, or else their latest, or else a new one."""
    if persona := await meant(house, "coming"):
        pieces = sorted(house.music.pieces.of(persona.id, kind), key=lambda each: not each.approved)
        await present(house, pieces[0] if pieces else await composed(house, persona, kind))


async def compose(kind: PieceKind, house: House, options: object) -> None:
    if persona := await meant(house, "composing"):
        await present(house, await composed(house, persona, kind))


async def composed(house: House, persona: Persona, kind: PieceKind) -> MusicPiece:
    """A try-out pays nothing."""
    with house.run.being("waiting"):
        return await house.music.pieces.compose(persona, kind, paid=not house.cue.quick)


async def present(house: House, piece: MusicPiece) -> None:
    house.notes.put(f"that:{house.cue.room}", piece.id, THAT_SECONDS)
    what: dict[str, Any] = {"persona": piece.persona, "piece": title(house, piece)}
    await house.voice.say("playing", **what)
    played = await house.music.sound(piece.kind, piece.persona, piece=piece.id)
    if played.heard and not piece.approved and (await house.voice.ask("keep", **what)).yes:
        await judge("approve", house)


async def judge(verdict: Verdict, house: House, options: object = None) -> None:
    that = house.notes.get(f"that:{house.cue.room}")
    if any(each.id == that for each in house.music.pieces.all):
        await house.voice.say(verdict, piece=title(house, house.music.pieces.judge(that, verdict)))
    else:
        await house.voice.say("which")


async def tell(house: House, options: object) -> None:
    pieces = house.music.pieces.all
    used = [title(house, each) for each in pieces if each.approved]
    await house.voice.say(
        "many" if len(used) > MOST_NAMED else "used" if used else "none",
        pieces=", ".join(used),
        count=len(used),
    )
    if waiting := len(pieces) - len(used):
        await house.voice.say("waiting" if waiting > 1 else "one_waiting", count=waiting)


async def meant(house: House, key: str) -> Persona | None:
    """Whoever was named, or else whoever answers with this phrase."""
    persona = named(house.cue.words or "", house.cast.personas)
    if house.cue.words and not persona:
        await house.voice.say("who")
        return None
    spoken = await house.voice.say(key, persona=persona.id if persona else None)
    return None if spoken.stopped else persona or house.cast.get(spoken.persona) or house.cast.house


def title(house: House, piece: MusicPiece) -> str:
    persona = house.cast.get(piece.persona)
    return house.words(f"titles.{piece.kind}", name=persona.name if persona else piece.persona)
