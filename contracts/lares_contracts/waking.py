"""The wake word, and which room it was meant for."""

import re

from pydantic import Field

from lares_contracts.fields import Name, Section


class WakeSettings(Section):
    word: Name = "hey_jarvis"
    """`hey_jarvis`, `alexa`, `hey_mycroft`, `hey_rhasspy`, or the path of an openWakeWord `.onnx` file."""
    threshold: float = Field(default=0.5, gt=0, lt=1)
    """Higher means fewer false wakes and more missed ones."""

    @property
    def phrase(self) -> str:
        """The word's name, also where it is given as a path such as `models/hey_jarvis_v0.1.onnx`."""
        return re.sub(r"(_v[\d.]+)?(\.onnx)?$", "", self.word.rpartition("/")[2])
