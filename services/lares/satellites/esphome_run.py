"""The events of an ESPHome run, in an order that leaves the firmware in a state that it can get out of."""

from contextlib import suppress
from typing import Literal

from aioesphomeapi import VoiceAssistantEventType
from aioesphomeapi.client import APIClient
from aioesphomeapi.core import APIConnectionError

LONGEST_TEXT = 400
SILENCE, LOST = "stt-no-text-recognized", "duplicate_wake_up_detected"
"""Errors that a device does not show."""


class Run:
    def __init__(self, client: APIClient) -> None:
        self._client = client
        self.stage: Literal["idle", "listening", "thinking"] = "idle"

    def send(self, event: str, **data: str) -> None:
        with suppress(APIConnectionError):  # The end of the connection is noticed elsewhere.
            self._client.send_voice_assistant_event(VoiceAssistantEventType[f"VOICE_ASSISTANT_{event}"], data)

    def start(self, hub_wakes: bool) -> None:
        self.stage = "listening"
        self.send("RUN_START")
        if hub_wakes:
            self.send("WAKE_WORD_START")

    def think(self, text: str | None = None) -> None:
        """Closes the microphone."""
        if self.stage == "listening":
            self.stage = "thinking"
            self.send("STT_VAD_END")
            if text:
                self.send("STT_END", text=text[:LONGEST_TEXT])
                self.send("INTENT_START")

    def continues(self, asks: bool) -> None:
        """The device reads this when its playback ends, and keeps it from run to run."""
        self.send("INTENT_END", conversation_id="lares", continue_conversation=str(int(asks)))

    def reply(self, url: str, caption: str | None, asks: bool) -> None:
        """The address streams, so this is as early as `tts_start_streaming`.

        That would need a TTS_END later, which strands the firmware if it comes after the playback.
        """
        self.stage = "idle"
        self.continues(asks)
        self.send("TTS_START", text=(caption or "…")[:LONGEST_TEXT])
        self.send("TTS_END", url=url)

    def end(self, error: str | None = None, message: str = "") -> None:
        if self.stage != "idle":
            self.stage = "idle"
            self.continues(False)
            if error:
                self.send("ERROR", code=error, message=message)
            self.send("RUN_END")
