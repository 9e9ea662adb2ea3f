"""The real compose.yaml and Dockerfile under testcontainers, in a project of their own on free ports."""

import json
import os
import subprocess
from pathlib import Path

import httpx
import yaml
from testcontainers.compose import DockerCompose
from testcontainers.core.config import testcontainers_config

from lares_contracts.base import new_id
from tests.rig.broker import free_port
from tests.rig.containers_base import base_image, docker_with_compose
from tests.rig.healing import FAULTS, MEMBERS, Patient, eventually
from tests.rig.hub import clean_environment

ROOT = Path(__file__).parents[2]
IMAGE = "lares-home:test"
AS_ROOT = ["sudo"] if os.getuid() else []

testcontainers_config.ryuk_disabled = True  # It is an image, and none can be pulled.


def docker(*arguments):
    return subprocess.run(["docker", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def override(image):
    """Only what differs in a test: the base, the image's tag, the way to models, signals that wedge,
    and one quick health check.
    """
    described = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    hub = {name: value for name, value in os.environ.items() if name.startswith("HF_HUB_")}
    services = {name: {"image": image, "environment": dict(hub)} for name in described if name != "ollama"}
    for name in MEMBERS:
        services[name]["environment"]["PYTHONPATH"] = "/faults"
        services[name]["volumes"] = [f"{FAULTS}:/faults:ro"]
    services["wake"]["healthcheck"] = {"interval": "3s"}
    services["init"]["build"] = {"args": {"BASE": base_image()}}
    return {"services": services}


def own_project():
    ports = {f"LARES_{name}_PORT": str(free_port()) for name in ("WEB", "MQTT", "AUDIO")}
    return {"COMPOSE_PROJECT_NAME": f"lares-test-{new_id().lower()}", **ports}


class Stack(DockerCompose):
    """`env` is the shell's that runs Compose. Leaving the `with` removes containers and volumes."""

    def __init__(self, folder):
        file = folder / "override.yaml"
        file.write_text(yaml.safe_dump(override(IMAGE)))
        super().__init__(
            ROOT,
            compose_file_name=["compose.yaml", str(file)],
            env_file=os.devnull,  # The checkout's .env may point at a real house.
            docker_command_path=docker_with_compose(),
            build=True,
        )
        self.env = clean_environment() | own_project()
        self.url = f"http://127.0.0.1:{self.env['LARES_WEB_PORT']}"

    def _run_command(self, cmd, context=None, input=b""):
        """The library's own would pass on this process's environment, and hide the cause of a failure."""
        options = {"cwd": self.context, "env": self.env, "input": input, "capture_output": True}
        done = subprocess.run(cmd, **options)
        if done.returncode:
            logs = subprocess.run([*self.docker_compose_command(), "logs", "--tail", "15"], **options).stdout
            raise AssertionError(f"{cmd}\n{(done.stdout + done.stderr)[-3000:].decode()}\n{logs.decode()}")
        return done

    def compose(self, *arguments, input=b""):
        """Run `docker compose ...`, which must succeed, and return what it printed."""
        return self._run_command([*self.docker_compose_command(), *arguments], input=input).stdout.decode()

    def cli(self, *arguments, input=b""):
        return self.compose("exec", "-T", "web", "lares", *arguments, input=input)

    def ask(self, *arguments, input=b""):
        return json.loads(self.cli("ask", "--json", *arguments, input=input))

    def api(self, method, path, token, **options):
        """A call from this machine, through the published port."""
        headers = {"Authorization": f"Bearer {token}"}
        return httpx.request(
            method, self.url + path, headers=headers, timeout=120, trust_env=False, **options
        )

    def ready(self, **copies):
        """Wait until every service is ready, the named ones in that many copies."""

        def counted():
            services = json.loads(self.cli("status", "--wait", "400", "--json"))["services"]
            return all(service["copies"] == copies.get(service["name"], 1) for service in services)

        eventually(counted)

    def inspect(self, service):
        """Docker's account of each container of a service."""
        return json.loads(docker("inspect", *self.compose("ps", "--all", "--quiet", service).split()))

    def patient(self):
        """Its processes are each container's warden's child, by their ids on this machine."""
        containers = json.loads(docker("inspect", *self.compose("ps", "--quiet").split()))
        inits = {c["Config"]["Labels"]["com.docker.compose.service"]: c["State"]["Pid"] for c in containers}

        def child(pid):
            return Path(f"/proc/{pid}/task/{pid}/children").read_text().partition(" ")[0]

        token = self.cli("token", "create", f"test-{new_id()}").split()[-1]
        headers = {"Authorization": f"Bearer {token}"}
        return Patient(
            httpx.Client(base_url=f"{self.url}/api", headers=headers, timeout=120, trust_env=False),
            lambda: {name: int(pid) for name in MEMBERS if (pid := child(child(inits[name])))},
            lambda pid, number: subprocess.run([*AS_ROOT, "kill", f"-{number:d}", str(pid)], check=True),
        )
