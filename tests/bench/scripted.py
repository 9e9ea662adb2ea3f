"""One scripted model for every system, behind Ollama's protocol, at the pace of a small one on a GPU."""

import json
import re
import time

from tests.bench.cases import COMMANDS
from tests.rig.home_assistant import HomeAssistant
from tests.rig.home_assistant_install import home_assistant_python, uv
from tests.rig.llm import Gate, Llm

FIRST_WORD_SECONDS, WORDS_A_SECOND = 0.3, 40
MODEL = "stand-in"


class Lag(Gate):
    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._seconds = seconds

    def wait(self, timeout: float | None = None) -> bool:
        time.sleep(self._seconds)
        return True


def scripted() -> Llm:
    llm = Llm("ollama")
    paced = [
        part for word in re.findall(r"\s*\S+", COMMANDS["answer"]) for part in (word, Lag(1 / WORDS_A_SECOND))
    ]
    llm.otherwise = lambda _: (Lag(FIRST_WORD_SECONDS), *paced)
    llm.routes["/api/tags"] = {"models": [{"model": MODEL}]}
    return llm


def install_client() -> None:
    """What Home Assistant would fetch by itself, on first loading its Ollama integration."""
    python = home_assistant_python()
    manifest = next(
        python.parents[1].glob("lib/*/site-packages/homeassistant/components/ollama/manifest.json")
    )
    pins = ("--constraints", python.parents[2] / "constraints.txt")
    uv("pip", "install", "--python", python, *pins, *json.loads(manifest.read_text())["requirements"])


def agent_in(ha: HomeAssistant, llm: Llm) -> str:
    """Its entity. It may control the house, as Lares's may."""
    entry, flows = ha.add_entry("ollama", {"url": llm.url}), "/api/config/config_entries/subentries/flow"
    step = ha.rest("POST", flows, {"handler": [entry, "conversation"]})
    ha.rest(
        "POST", f"{flows}/{step['flow_id']}", {"name": "Scripted", "model": MODEL, "llm_hass_api": ["assist"]}
    )
    ha.wait_until(lambda: "conversation.scripted" in ha.states(), "the agent", 60)
    return "conversation.scripted"
