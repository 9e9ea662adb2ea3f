"""deploy/install.sh in a bare Debian container, which has no systemd."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from lares.runtime import places
from tests.rig.containers import docker
from tests.rig.containers_base import base_image
from tests.rig.origins import Origin

INSTALL = "SUDO_UID=1000 UV_COMPILE_BYTECODE=0 /home/pi/lares/deploy/install.sh"


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    """This machine's models and packages are mounted, so that little is downloaded."""
    origin = Origin(tmp_path_factory.mktemp("origin"))
    uv = [Path(sys.executable).with_name("uv"), "cache", "dir"]
    cache = subprocess.run(uv, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()
    places.models().mkdir(parents=True, exist_ok=True)
    mounts = [f"{origin.folder}:/origin:ro", f"{places.models()}:/models:ro", f"{cache}:/root/.cache/uv"]
    options = [f"--volume={mount}" for mount in mounts]
    options += [f"--env={name}" for name in os.environ if name.startswith("HF_HUB_")]
    container = docker("run", "--detach", "--init", *options, base_image(), "sleep", "infinity").strip()

    def shell(script, user="root", status=0):
        command = ["docker", "exec", "--user", user, container, "nice", "-n", "15", "sh", "-ec", script]
        done = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=1200
        )
        assert done.returncode == status, done.stdout
        return done.stdout

    try:
        shell("useradd --create-home pi; cp -r /origin /home/pi/lares; chown -R pi: /home/pi/lares")
        shell("useradd --system --user-group lares")
        shell("cp -r /models /var/cache/lares; chown -R lares: /var/cache/lares")
        yield shell
    finally:
        docker("rm", "--force", container)


def test_it_needs_root(shell):
    assert "needs root" in shell(INSTALL, "pi", status=1)


def test_a_fresh_install_talks_and_a_rerun_keeps_the_owners_choices(shell):
    printed = shell(INSTALL)
    assert "on the CPU suits it" in printed and "There is no systemd" in printed
    link = re.search(r"http://127.0.0.1:8770/welcome#\S+", printed)[0]
    assert "light.kitchen" in shell("lares ask turn on the kitchen light", "pi")
    assert "0.0.0.0" in shell("cat /etc/default/lares") and ":075B " not in shell("cat /proc/net/tcp")

    shell("lares config set stt.device cpu", "pi")
    assert link in shell(f"{INSTALL} --local")
    assert shell("lares config get stt.device", "pi") == "cpu\n"
    assert "127.0.0.1" in shell("cat /etc/default/lares")
