"""The installer, from where deploy/install.sh has found a Python."""

import os
from dataclasses import replace
from pathlib import Path

from lares.cli.hosting import env_files, setting_up
from lares.cli.hosting.clone import Clone
from lares.cli.hosting.composed import Composed
from lares.cli.hosting.fitting import Fit, fit, this_machine
from lares.cli.hosting.layout import Layout, require_room
from lares.cli.hosting.native import COMMAND, STATE, Native, has_systemd
from lares.cli.hosting.programs import LONG, run, say
from lares.cli.hosting.proving import SILENT, prove, watch
from lares.runtime.ports import listen
from lares.runtime.trouble import Trouble

INSTALLED = Path("/etc/lares/installed")
DISK_BYTES = {"native": 4e9, "docker": 6e9}
PORTS = {"LARES_WEB_PORT": ("8770", "--port"), "LARES_MQTT_PORT": ("8771", "--mqtt-port")}
UNCHOSEN = ("auto", "auto")
OUTSIDE = {"home": "unwell"}
"""Home Assistant may be down, or its token stale, and the panel is where to mend that."""


def install(
    clone: Path, *, docker: bool, host: str | None, port: int | None, mqtt_port: int | None, check: bool
) -> int:
    os.umask(0o022)
    before, machine = env_files.read(INSTALLED), this_machine()
    kind = "docker" if docker else before.get("LARES_KIND", "native")
    _refuse_a_second_hub(before, kind, clone)
    chosen = fit(machine)
    if kind == "docker":
        setting_up.require_docker()
        if chosen.cuda and not setting_up.docker_has_gpu():
            say("Docker cannot use the GPU without NVIDIA's Container Toolkit.")
            chosen = fit(replace(machine, gpu=None))
    say(f"This machine has {machine}.")
    model = "Whisper" if chosen.whisper == "auto" else chosen.whisper
    say(f"{model} on the {'GPU' if chosen.cuda else 'CPU'} suits it: {chosen.why}.")
    if check:
        say(_llm_advice(chosen, kind))
        return 0

    layout = Composed(Clone(clone)) if kind == "docker" else Native(Clone(clone))
    options = {"LARES_HOST": host, "LARES_WEB_PORT": port, "LARES_MQTT_PORT": mqtt_port}
    asked = {name: str(value) for name, value in options.items() if value}
    file = clone / ".env" if kind == "docker" else setting_up.DEFAULTS
    if "LARES_FITTED" not in before:
        require_room(STATE, DISK_BYTES[kind])
    with layout.lock():
        if layout.journal.exists():
            raise Trouble("An update was cut short. Finish it first, with `lares update --resume`.")
        _check_ports(env_files.read(file), asked, layout.running())
        _remember(LARES_KIND=kind, LARES_CLONE=str(clone))
        if isinstance(layout, Composed):
            setting_up.composed(layout, asked, chosen)
        else:
            setting_up.native(layout, asked)
        if has_systemd():
            run("systemctl", "daemon-reload")
            run("systemctl", "enable", "lares-resume")
        layout.start()
        say("Waiting for the hub. The first start downloads its models.")
        if not watch(layout, 300, bool):
            raise Trouble(SILENT)
        if "LARES_FITTED" in before:
            say("The speech model stays as it is set.")
        else:
            _choose(layout, chosen, fit(replace(machine, gpu=None)))
            _remember(LARES_FITTED="yes")
        if kind == "native":
            setting_up.admit_the_installing_user(layout)
        say(prove(layout, LONG // 2, OUTSIDE))
        say(f"\n{_llm_advice(chosen, kind)}")
        if kind == "native" and not has_systemd():
            say("There is no systemd here, so Lares does not start by itself. Start it with: sudo lares up")
        say(f"\nLares is ready.\n{run(COMMAND, 'init')}")
    return 0


def _remember(**facts: str) -> None:
    INSTALLED.parent.mkdir(exist_ok=True)
    env_files.write(INSTALLED, {}, facts, 0o644, INSTALLED.parent)


def _refuse_a_second_hub(before: dict[str, str], kind: str, clone: Path) -> None:
    if before.get("LARES_KIND", kind) != kind:
        raise Trouble("Lares is installed here without Docker. To move, back up, uninstall and restore.")
    if kind == "docker" and before.get("LARES_CLONE", str(clone)) != str(clone):
        raise Trouble(f"Lares runs from {before['LARES_CLONE']}. Run the installer that is there.")
    if not before and COMMAND.exists():
        raise Trouble(f"{COMMAND} is not this installer's. Remove it, and run the installer again.")


def _check_ports(stored: dict[str, str], asked: dict[str, str], running: bool) -> None:
    own = {name: stored.get(name) or default for name, (default, _) in PORTS.items()}
    wanted = {name: asked.get(name, own[name]) for name in PORTS}
    if len(set(wanted.values())) < len(wanted):
        raise Trouble("The panel and the broker need a port each.", "invalid")
    for name, port in wanted.items():
        if not port.isdecimal():
            raise Trouble(f"{name} should be a port, not {port!r}. Give one with {PORTS[name][1]}.")
        if not (running and port in own.values()):
            listen(("0.0.0.0", int(port)), PORTS[name][1]).close()


def _choose(layout: Layout, chosen: Fit, on_the_cpu: Fit) -> None:
    current = tuple(layout.lares("config", "get", key) for key in ("stt.model", "stt.device"))
    if current not in (UNCHOSEN, (chosen.whisper, "auto"), (chosen.whisper, "cuda")):
        say(f"The speech model stays as it is set: {current[0]}.")
        return
    layout.lares("config", "set", "stt.model", chosen.whisper)
    if chosen.cuda:
        layout.lares("config", "set", "stt.device", "cuda")
        if fault := _hearing_fault(layout):
            say(f"The GPU does not work, so Lares uses {on_the_cpu.whisper} on the CPU. {fault}")
            layout.lares("config", "set", "stt.device", "cpu")
            layout.lares("config", "set", "stt.model", on_the_cpu.whisper)


def _hearing_fault(layout: Layout) -> str | None:
    found = watch(layout, LONG, lambda found: found["stt"] == ("ready", None) or found["stt"][0] == "unwell")
    status, detail = found.get("stt", ("down", None))
    return detail or (None if status == "ready" else "It did not load in an hour.")


def _llm_advice(chosen: Fit, kind: str) -> str:
    if not chosen.ollama:
        return "Commands need no LLM. For conversation, use one elsewhere: see docs/llm.md."
    where = "docs/docker.md" if kind == "docker" else "docs/llm.md"
    return f"Commands need no LLM. For conversation, Ollama's {chosen.ollama} fits here: see {where}."
