"""deploy/install.sh in a bare Debian container, which has no systemd."""

import os
import re
import subprocess

import pytest

from lares.runtime import places
from tests.rig.containers import docker
from tests.rig.containers_base import base_image
from tests.rig.origins import MIGRATES_THEN_DEAF, NEW_COMMAND, Origin

INSTALL = "SUDO_UID=1000 /home/pi/lares/deploy/install.sh"


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    return Origin(tmp_path_factory.mktemp("origin"))


@pytest.fixture(scope="module")
def shell(origin):
    """This machine's models are copied in, if it has any, so that little is downloaded."""
    places.models().mkdir(parents=True, exist_ok=True)
    mounts = [f"{origin.folder}:/origin:ro", f"{places.models()}:/models:ro"]
    options = [f"--volume={mount}" for mount in mounts]
    options += [f"--env={name}" for name in os.environ if name.startswith("HF_HUB_")]
    container = docker("run", "--detach", "--init", *options, base_image(), "sleep", "infinity").strip()

    def shell(script, user="root", status=0):
        command = ["docker", "exec", "--user", user, container, "sh", "-ec", script]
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


@pytest.fixture(scope="module")
def printed(shell):
    return shell(INSTALL)


def test_it_needs_root(shell):
    assert "needs root" in shell(INSTALL, "pi", status=1)


def test_a_fresh_install_talks_and_a_rerun_keeps_the_owners_choices(shell, printed):
    assert "on the CPU suits it" in printed and "There is no systemd" in printed
    link = re.search(r"http://127.0.0.1:8770/welcome#\S+", printed)[0]
    assert "light.kitchen" in shell("lares ask turn on the kitchen light", "pi")
    assert "0.0.0.0" in shell("cat /etc/default/lares") and ":075B " not in shell("cat /proc/net/tcp")

    shell("lares config set stt.device cpu", "pi")
    assert link in shell(f"{INSTALL} --local")
    assert shell("lares config get stt.device", "pi") == "cpu\n"
    assert "127.0.0.1" in shell("cat /etc/default/lares")


@pytest.mark.usefixtures("printed")
def test_a_broken_update_is_rolled_back_and_a_good_one_stays(origin, shell):
    origin.commit("deaf", MIGRATES_THEN_DEAF)
    new = origin.commit("main", NEW_COMMAND)
    shell("cp -r /origin /home/pi; chown -R pi: /home/pi/origin")
    shell("cd ~/lares; git remote add origin ~/origin; lares token create precious", "pi")

    said = shell("lares update --to deaf", status=1)
    assert "and heard ''" in said and "is back with its data, and answers" in said, said
    assert "precious" in shell("lares token list", "pi")

    assert f"Updated to {new[:7]}" in shell("lares update --to main")
    assert shell("lares age", "pi") == "new\n" and "precious" in shell("lares token list", "pi")
    assert shell("find /home/pi/lares ! -user pi; find /var/lib/lares ! -user lares") == ""
