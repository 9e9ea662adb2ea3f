"""What the installer puts on the machine. Each step leaves alone what is there already."""

import os
import socket
from contextlib import suppress
from pathlib import Path

from lares.cli.hosting import env_files
from lares.cli.hosting.composed import Composed
from lares.cli.hosting.fitting import Fit
from lares.cli.hosting.layout import Layout
from lares.cli.hosting.native import COMMAND, DATA, MODELS, UNITS, Native, has_systemd, put
from lares.cli.hosting.programs import LONG, run, say, works
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble

DEFAULTS, TOKENS = Path("/etc/default/lares"), Path("/etc/lares/tokens")
ON_THE_LAN = {"LARES_HOST": "0.0.0.0"}
GPU_OVERLAY = "deploy/compose.gpu.yaml"


def native(layout: Native, asked: dict[str, str]) -> None:
    clone = layout.clone
    packages = (
        "mosquitto",
        "mosquitto-clients",
        "passwd",
        "python3-venv",
        "tzdata",
        "libfluidsynth3",
        "timgm6mb-soundfont",
    )
    run(clone.folder / "deploy/apt-install.sh", *packages, seconds=LONG, shown=True)
    if not works("id", "lares"):
        account = ("--system", "--user-group", "--home-dir", MODELS, "--shell", "/usr/sbin/nologin")
        run("useradd", *account, "--no-create-home", "lares")
    elif int(run("id", "-u", "lares")) >= 1000:
        raise Trouble("`lares` is a person's login here, and the hub needs that name. Use --docker.")
    run("install", "--directory", "--owner=lares", "--group=lares", "--mode=700", DATA, MODELS)
    if not (environment := layout.environment()):
        if clone.edited():
            say("Changes that are not committed are left out.")
        say("Installing Lares and its packages. This takes a few minutes.")
        layout.prune()
        environment = layout.prepare(clone.head())
        os.sync()
    elif layout.commit() != clone.head():
        say(f"Lares stays at {layout.commit()[:7]}. `lares update` moves it on, with a backup.")
    layout.use(environment)
    if has_systemd():
        run("systemctl", "enable", "lares")
    if env_files.write(DEFAULTS, ON_THE_LAN, asked, 0o644, DEFAULTS.parent):
        layout.stop()


def admit_the_installing_user(layout: Layout) -> None:
    user = os.environ.get("SUDO_UID", "0")
    if not user.isdecimal() or user == "0":
        return
    file, name = TOKENS / user, f"shell_{user}"
    if not (
        file.exists() and works(COMMAND, "token", env=layout.variables() | {"LARES_TOKEN": file.read_text()})
    ):
        works(COMMAND, "token", "revoke", name, env=layout.variables())
        TOKENS.mkdir(exist_ok=True)
        write_private(file, layout.lares("token", "create", name))
    os.chown(file, int(user), -1)


def require_docker() -> None:
    if not works("docker", "compose", "version"):
        raise Trouble("--docker needs Docker Engine with Compose v2. Install them, or leave --docker out.")
    if not works("docker", "version"):
        raise Trouble("Docker's engine does not answer. Start it with `sudo systemctl start docker`.")


def docker_has_gpu() -> bool:
    return works("sh", "-c", "command -v nvidia-container-runtime-hook")


def _names() -> str:
    """A container cannot find these out, and the certificate and the link need them."""
    found = [f"{socket.gethostname().lower().partition('.')[0]}.local"]
    with suppress(Trouble):
        found[:0] = [address for address in run("hostname", "-I").split() if "." in address][:1]
    return ",".join(found)


def composed(layout: Composed, asked: dict[str, str], chosen: Fit) -> None:
    folder, defaults = layout.clone.folder, dict(ON_THE_LAN)
    if zone := str(Path("/etc/localtime").resolve()).partition("/zoneinfo/")[2]:
        defaults["TZ"] = zone
    if (defaults | env_files.read(folder / ".env") | asked)["LARES_HOST"] == "0.0.0.0":
        defaults["LARES_NAMES"] = _names()
    if chosen.ollama:
        defaults["LARES_OLLAMA_MODEL"] = chosen.ollama
    if chosen.cuda:
        # Once COMPOSE_FILE is set, Compose no longer looks for the owner's overrides.
        own = [file.name for file in folder.glob("compose.override.y*ml")]
        defaults["COMPOSE_FILE"] = ":".join(["compose.yaml", GPU_OVERLAY, *own])
    env_files.write(folder / ".env", defaults, asked, 0o600, folder)
    if not layout.environment():
        say("Building the image. This takes a few minutes.")
        layout.compose("build")
    put(folder / "deploy/lares", COMMAND, 0o755)
    put(folder / "deploy/lares-resume.service", UNITS / "lares-resume.service")
