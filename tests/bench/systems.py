"""The systems under test, each joined to a satellite of its own in the same room of the same house."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lares.stt import checkpoint
from tests.bench.house import ROOM
from tests.bench.scripted import agent_in
from tests.rig.broker import free_port
from tests.rig.home_assistant import HomeAssistant
from tests.rig.home_assistant_install import installed, uv
from tests.rig.hub import Hub
from tests.rig.llm import Llm
from tests.rig.satellite import Satellite
from tests.rig.voices import LJSPEECH, voice_file

LARES = "lares"
# Each pipeline's "Finished speaking detection" and Whisper beam size.
PIPELINES = {"ha-default": ("default", 5), "ha-tuned": ("aggressive", 1)}
WHISPER = "openai/whisper-base"
# wyoming-faster-whisper's own 4 threads would slow it on fewer cores.
THREADS = min(4, len(os.sched_getaffinity(0)))
REQUIREMENTS = Path(__file__).with_name("peer_requirements.txt")
LOCK = Path(__file__).parents[2] / "deploy" / "requirements.lock"


@dataclass(frozen=True)
class System:
    name: str
    satellite: Satellite
    type: Callable[[str], object]  # gives it a sentence as text, in the satellite's room
    holds_a_command: Callable[[str], bool]  # given its reply


class Systems:
    """Starts what each system needs; `running` stops it all."""

    def __init__(
        self, ha: HomeAssistant, folder: Path, running: ExitStack, peer_names: bool, llm: Llm | None
    ) -> None:
        self._llm, self._agent = llm, agent_in(ha, llm) if llm else "conversation.home_assistant"
        self._ha, self._folder, self._running, self._peer_names = ha, folder, running, peer_names

    def start(self, name: str, satellite: Satellite) -> System:
        return self._lares(satellite) if name == LARES else self._pipeline(name, satellite)

    def _lares(self, satellite: Satellite) -> System:
        house = {"LARES_HA_URL": self._ha.url, "LARES_HA_TOKEN": self._ha.token}
        house |= self._llm.environment if self._llm else {}
        hub = self._running.enter_context(Hub(self._folder / LARES, house))
        hub.no_quiet_hours()
        room = self._ha.place(ROOM)
        hub.cli("satellites", "add", satellite.url, "--room", room)
        return System(
            LARES,
            satellite,
            lambda text: hub.cli("ask", "--room", room, text),
            lambda _: bool(hub.api.get("/loops").json()),
        )

    def _pipeline(self, name: str, satellite: Satellite) -> System:
        end_of_speech, beam = PIPELINES[name]
        self._ha.ws(
            "assist_pipeline/pipeline/create",
            name=name,
            language="en",
            conversation_engine=self._agent,
            prefer_local_intents=True,
            conversation_language="en",
            stt_engine=self._whisper(name, beam),
            stt_language="en",
            tts_engine=self._piper,
            tts_language="en_US",
            tts_voice=LJSPEECH,
            wake_word_entity=None,
            wake_word_id=None,
        )
        entities = {entity["translation_key"]: entity for entity in self._add(satellite.port)}
        for setting, option in {"pipeline": name, "vad_sensitivity": end_of_speech}.items():
            self._ha.call("select.select_option", entity_id=entities[setting]["entity_id"], option=option)
        self._ha.place(ROOM, entities["pipeline"]["entity_id"])
        device = entities["pipeline"]["device_id"]
        return System(
            name,
            satellite,
            lambda text: self._ha.ws("conversation/process", text=text, device_id=device),
            lambda reply: "10 minutes" in reply,
        )

    def _whisper(self, name: str, beam: int) -> str:
        options = {"model": checkpoint.ensure(WHISPER), "compute-type": "int8", "language": "en"}
        options |= {"beam-size": beam, "cpu-threads": THREADS, "data-dir": self._folder}
        if self._peer_names:
            options |= {"hass-token": self._ha.token, "hass-api": f"{self._ha.url}/api"}
        return self._serve("wyoming_faster_whisper", f"{name}-whisper", options)

    @cached_property
    def _piper(self) -> str:
        """One for both pipelines, so each also gains from the replies that the other left in the cache."""
        options = {"voice": LJSPEECH, "data-dir": voice_file(LJSPEECH).parent, "download-dir": self._folder}
        return self._serve("wyoming_piper", "piper", options)

    def _serve(self, module: str, name: str, options: dict[str, object]) -> str:
        """Run a speech server and add it to Home Assistant. Returns its entity's id."""
        port, log = free_port(), self._folder / f"{name}.log"
        command = [installed("speech-servers", REQUIREMENTS, _install), "-m", module, "--local-files-only"]
        command += [f"--uri=tcp://127.0.0.1:{port}", *(f"--{key}={value}" for key, value in options.items())]
        with log.open("w") as output:
            server = self._running.enter_context(subprocess.Popen(command, stdout=output, stderr=output))
        self._running.callback(server.kill)

        def listening() -> bool:
            if server.poll() is not None:
                raise RuntimeError(f"{module} stopped:\n{log.read_text()[-3000:]}")
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        self._ha.wait_until(listening, module, 120)
        return self._add(port)[0]["entity_id"]

    def _add(self, port: int) -> list[dict]:
        entry = self._ha.add_wyoming(port)
        return [e for e in self._ha.ws("config/entity_registry/list") if e["config_entry_id"] == entry]


def _install(folder: Path) -> None:
    uv("venv", "--python", sys.executable, folder / "venv")
    engines = ("ctranslate2==", "faster-whisper==", "onnxruntime==", "piper-tts==")
    pins = [line.rstrip(" \\") for line in LOCK.read_text().splitlines() if line.startswith(engines)]
    uv("pip", "install", "--python", folder / "venv", "--requirements", REQUIREMENTS, *pins)
