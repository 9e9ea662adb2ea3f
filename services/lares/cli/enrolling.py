"""`lares people enrol`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from lares.cli.client import Client, Refused
from lares.cli.options import Flag
from lares.runtime.limits import LARGEST_RECORDING
from lares.runtime.trouble import Trouble

if TYPE_CHECKING:
    from lares_contracts.voiceprints import Unsure

TRIES = 3
UNSURE: dict["Unsure", str] = {
    "nobody_enrolled": "nobody is enrolled",
    "too_short": "there is less than a second of speech",
    "too_noisy": "there is too much noise or echo",
    "two_voices": "there seems to be more than one voice",
    "no_match": "it is not like enough to any enrolled voice",
    "too_close": "it is like more than one enrolled voice",
}


def enrol(
    person: str,
    /,
    *files: Path,
    room: str | None = None,
    microphone: str | None = None,
    add: Flag = False,
    forget: Flag = False,
    test: Path | None = None,
) -> None:
    """Teach the house a person's voice. With no files, they read five sentences aloud.

    Parameters
    ----------
    files
        Recordings of them alone: up to 30 seconds each, and 10 seconds of speech in all.
    room
        Listen through this room's satellite.
    microphone
        Listen through this microphone of this machine. Left out, it is the default one.
    add
        Add to their voiceprint, and do not replace it.
    forget
        Erase their voiceprint.
    test
        Say whom this recording would be taken for, and change nothing.
    """
    if sum(map(bool, (files, room, microphone, forget, test))) > 1 or (add and (forget or test)):
        raise Trouble(
            "Give one of: files, --room, --microphone, --forget, --test. --add goes with the first three."
        )
    from lares_contracts.voiceprints import MOST_CLIPS

    if len(files) > MOST_CLIPS:
        raise Trouble(f"Give at most {MOST_CLIPS} recordings at a time.")
    client, path = Client.configured(), f"/api/people/{quote(person, safe='')}/voice"
    if forget:
        client.call("DELETE", path)
        return print(f"No voiceprint of {person} is kept now.")
    voice = client.call("GET", path, room=room)
    if test:
        verdict = _send(client, f"{path}/test", test)
        return print(
            f"That is {verdict['person']}." if verdict["person"] else f"Unknown: {UNSURE[verdict['why']]}."
        )
    if add and not voice["enrolled"]:
        raise Trouble(f"{person} is not enrolled yet. Leave out --add.")
    if files:
        clips = [_send(client, f"{path}/clips", file) for file in files]
    else:
        if not room and not sys.stdin.isatty():
            raise Trouble("Recording needs a terminal. Give files, or --room.")
        hear = partial(_in_room, client, path, room) if room else partial(_here, client, path, microphone)
        print(
            f"{person} reads {len(voice['sentences'])} sentences in their everyday voice. Others keep quiet."
        )
        clips = [_patiently(partial(hear, *numbered)) for numbered in enumerate(voice["sentences"])]
    made = client.call("PUT", path, {"clips": [clip["id"] for clip in clips], "add": add})
    return print(
        f"Enrolled {person}, from {made['seconds']:.0f} seconds of speech. Lares keeps no recording."
    )


def _send(client: Client, path: str, file: Path) -> Any:
    with file.open("rb") as opened:
        recording = opened.read(LARGEST_RECORDING + 1)
    if len(recording) > LARGEST_RECORDING:
        raise Trouble(f"{file} is larger than {LARGEST_RECORDING // 1_000_000} MB.")
    try:
        return client.call("POST", path, recording)
    except Refused as refused:
        raise Trouble(f"{file}: {refused}") from None


def _patiently(hear: Callable[[], Any]) -> Any:
    for _ in range(TRIES - 1):
        try:
            return hear()
        except Refused as refused:
            if refused.status != 422:
                raise
            print(f"   {refused} Once more.")
    return hear()


def _in_room(client: Client, path: str, room: str, number: int, sentence: str) -> Any:
    print(f"{number + 1}. Say the wake word, and then, without a pause in it: “{sentence}.”", flush=True)
    return client.call("POST", f"{path}/readings", {"room": room, "sentence": number})


def _here(client: Client, path: str, microphone: str | None, number: int, sentence: str) -> Any:
    from lares.client.recording import record

    try:
        input(f"{number + 1}. “{sentence}.” Press Enter, read it, and press Enter again.")
    except EOFError:
        raise Trouble("Stopped. Nothing was changed.") from None
    return client.call("POST", f"{path}/clips", record(microphone=microphone))
