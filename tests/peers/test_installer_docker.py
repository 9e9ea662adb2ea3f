"""`deploy/install.sh --docker` and `lares update`, in a mount namespace that keeps them off this machine."""

import re
import shlex
import subprocess

import httpx
import pytest
import yaml

from lares_contracts.base import new_id
from tests.rig.broker import free_port
from tests.rig.containers import AS_ROOT, override, own_project
from tests.rig.containers_base import docker_with_compose
from tests.rig.hub import clean_environment
from tests.rig.origins import MIGRATES_THEN_DEAF, NEW_COMMAND, Origin, git

IMAGE = f"lares-home:test-{new_id().lower()}"
"""A new name, since the installer builds nothing if a run that was cut short has left its image."""
APART = """
for folder in /etc /usr/local/bin; do
    mkdir -p "$PREFIX$folder" "$PREFIX/work$folder"
    mount -t overlay -o "lowerdir=$folder,upperdir=$PREFIX$folder,workdir=$PREFIX/work$folder" none $folder
done
[ ! -d /run/systemd ] || mount -t tmpfs none /run/systemd
"""
SURROUNDINGS = "df -h /var/lib/docker; ps -eo stat,etime,wchan,args | grep -E '^D|compose|runc ' | cut -c-200"
"""Docker's usual reasons to fail or hang."""


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    return Origin(tmp_path_factory.mktemp("origin"))


@pytest.fixture(scope="module")
def clone(origin, tmp_path_factory):
    """Its Home Assistant is down throughout."""
    folder = origin.clone(tmp_path_factory.mktemp("home") / "lares")
    (folder / "compose.override.yaml").write_text(yaml.safe_dump(override(IMAGE)))
    variables = own_project() | {"LARES_HA_URL": f"http://127.0.0.1:{free_port()}", "LARES_HA_TOKEN": "any"}
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    return folder


@pytest.fixture(scope="module")
def shell(clone, tmp_path_factory):
    # The installer would fetch any that is missing, and that would reach this machine.
    subprocess.run(["dpkg", "--status", "ca-certificates", "git", "python3"], check=True, capture_output=True)
    prefix, path = tmp_path_factory.mktemp("prefix"), clean_environment()["PATH"]
    (prefix / "docker").touch(0o755)
    (prefix / "docker").write_text(f'#!/bin/sh\nPATH={shlex.quote(path)} exec {docker_with_compose()} "$@"\n')
    variables = [f"PREFIX={prefix}", f"PATH={prefix}:/usr/local/bin:{path}"]

    def shell(script, status=0, seconds=600):
        # `timeout` ends the script's children too, and what they had printed is kept.
        # A private namespace would hold on to the mounts of the containers that Docker is removing.
        apart = ["timeout", "--verbose", str(seconds), "unshare", "--mount", "--propagation=slave"]
        command = [*AS_ROOT, "env", *variables, *apart, "sh", "-ec", APART + script]
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, cwd=clone, env=clean_environment(), text=True, **options)
        assert done.returncode == status, f"{done.stdout}\n{subprocess.getoutput(SURROUNDINGS)}"
        return done.stdout

    yield shell
    shell(f"docker compose down --volumes; docker image rm --force {IMAGE}", seconds=200)


@pytest.fixture(scope="module")
def printed(shell):
    printed = shell("deploy/install.sh --docker --local", seconds=1000)
    shell("lares token create precious")
    return printed


def test_it_talks_and_prints_a_link_that_opens(printed):
    assert "and answered" in printed and "not counted. home" in printed
    link = re.search(r"http\S+/welcome#\S+", printed)[0]
    assert httpx.get(link, trust_env=False, timeout=120).status_code == 200


@pytest.mark.usefixtures("printed")
def test_a_commit_that_migrates_and_cannot_answer_is_rolled_back(origin, clone, shell):
    origin.commit("deaf", MIGRATES_THEN_DEAF)
    said = shell("lares update --to deaf", status=1)
    assert "and heard ''" in said and "is back with its data, and answers" in said, said
    assert "precious" in shell("lares token list") and git(clone, "rev-parse", "HEAD") == origin.first


@pytest.mark.usefixtures("printed")
def test_a_good_commit_goes_through_while_home_assistant_is_down(origin, shell):
    new = origin.commit("main", NEW_COMMAND)
    said = shell("lares update")
    assert f"Updated to {new[:7]}" in said and "not counted. home" in said and "and answered" in said, said
    assert shell("lares age") == "new\n" and "precious" in shell("lares token list")
