"""`lares ask` and `lares chat`."""

import base64
import sys
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from lares.cli.client import Absent, Client, Refused
from lares.cli.options import Flag
from lares.cli.tables import print_json
from lares.runtime.limits import LARGEST_RECORDING
from lares.runtime.trouble import Trouble

Variant = Literal["standard", "verbose", "bedtime", "therapy"]


def ask(
    *text: str,
    room: str | None = None,
    person: str | None = None,
    persona: str | None = None,
    variant: Variant | None = None,
    new: Flag = False,
    yes: Flag = False,
    json: Flag = False,
    audio: Path | None = None,
    out: Path | None = None,
) -> None:
    """Run one turn, from text or from a recording.

    Parameters
    ----------
    text
        What to say.
    room
        The room that you are in: a Home Assistant area id.
    person
        Who is speaking.
    persona
        Who should answer, as if you had called them by name.
    variant
        How they talk, from now on in this conversation.
    new
        Start a fresh conversation.
    yes
        Confirm what needs confirming.
    json
        Print the whole answer, with grades and timings.
    audio
        A recording, in any common format, in place of the text.
    out
        Write the spoken reply to this WAV file.
    """
    if bool(text) == bool(audio):
        raise Trouble('Give either some text or --audio, as in: lares ask "what time is it"')
    if out and (out.is_dir() or not out.parent.is_dir()):
        raise Trouble(f"Cannot write {out}: it should be a file in a folder that exists.")
    if out and out.suffix.lower() not in ("", ".wav"):
        raise Trouble(f"The reply is written as WAV, so name it {out.with_suffix('.wav')}.")
    if out and audio and out.exists() and audio.exists() and out.samefile(audio):
        raise Trouble(f"--out would overwrite the recording {audio}. Name another file.")
    options: dict[str, Any] = {"room": room, "person": person, "new": new, "yes": yes, "speak": bool(out)}
    options |= {"persona": persona, "variant": variant}
    client = Client.configured()
    if audio:
        with audio.open("rb") as file:
            recording = file.read(LARGEST_RECORDING + 1)
        if len(recording) > LARGEST_RECORDING:
            raise Trouble(
                f"{audio} is larger than {LARGEST_RECORDING // 1_000_000} MB. Cut it to one sentence."
            )
        answer = client.call("POST", "/api/ask/audio", recording, **options)
    else:
        answer = client.call("POST", "/api/ask", {"text": " ".join(text), **options})
    while answer.pop("asks") and sys.stdin.isatty() and not (json or out):
        _show(answer)
        try:
            said = input("> ").strip()
        except EOFError:
            said = ""
        if not said:
            return
        audio, answer = None, client.call("POST", "/api/ask", {"text": said, **options, "new": False})
    speech = answer.pop("audio")
    del answer["name"], answer["reason"], answer["loops"]
    if note := answer.pop("note"):
        print(note, file=sys.stderr)
    if json:
        print_json(answer)
    else:
        if audio:
            print(f"Heard: {answer['heard']}", file=sys.stderr)
        _show(answer)
    if out and not speech:
        raise Trouble(f"The reply could not be spoken, so {out} was not written. See `lares status`.")
    if out:
        out.write_bytes(base64.b64decode(speech))


def chat(
    *,
    room: str | None = None,
    person: str | None = None,
    persona: str | None = None,
    variant: Variant | None = None,
) -> None:
    """Talk in the terminal. Ctrl-D ends it.

    Parameters
    ----------
    room
        The room that you are in: a Home Assistant area id.
    person
        Who is speaking.
    persona
        Who should answer, until you ask for another.
    variant
        How they talk.
    """
    client, terminal, new = Client.configured(), sys.stdin.isatty(), True
    options, last = {"room": room, "person": person, "persona": persona, "variant": variant}, ""
    house = ""
    try:
        house = f", with {client.call('GET', '/api/status')['house']}"
        if persona:
            options["persona"] = client.call("GET", f"/api/personas/{quote(persona, safe='')}")["id"]
    except Refused as refused:
        if refused.status != 403:  # A person's token can chat without these.
            raise
    if terminal:
        import readline  # noqa: F401  (Loading it gives `input` line editing and history.)

        print(f"Talking to Lares{house}. Ctrl-D ends the chat.")
    while True:
        try:
            text = input("> " if terminal else "").strip()
        except EOFError:
            return
        if not text:
            continue
        try:
            answer = client.call("POST", "/api/ask", {"text": text, **options, "new": new})
        except Trouble as trouble:
            if isinstance(trouble, Absent) or not terminal:
                raise
            print(trouble, file=sys.stderr)
            continue
        if terminal:
            print(f"{answer['name']}: ", end="", file=sys.stderr, flush=True)
        elif answer["name"] != last:
            print(f"{answer['name']}:", file=sys.stderr, flush=True)
        _show(answer)
        # Sent again, the options would undo a handoff, or a change of variant, made in the chat.
        if answer["persona"] != options["persona"]:
            options["persona"] = None
        new, last, options["variant"] = False, answer["name"], None


def _show(answer: dict[str, Any]) -> None:
    """The reply goes to standard output by itself, so that it can be piped."""
    print(answer["reply"], flush=True)
    for action in answer["actions"]:
        show_action(action["grade"], action["entity_id"], action["service"])


def show_action(grade: str, entity: str, service: str, cause: str | None = None) -> None:
    print(f"  {grade:<11} {entity} ({service}){f': {cause}' if cause else ''}", file=sys.stderr)
