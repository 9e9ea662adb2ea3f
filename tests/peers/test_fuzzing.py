"""Schemathesis over the API's own spec.

It makes up addresses, which the hub would dial. So all of it runs in a network namespace with only loopback.
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

from tests.rig.hub import LARES
from tests.rig.logins import Web

INSIDE = "FUZZING_IN_NAMESPACE"
SERVICES = (
    "home",
    "loops",
    "intents",
    "dispatcher",
    "agent",
    "memory",
    "budget",
    "presence",
    "satellites",
    "tts",
)
CONFIG = """
[checks]
enabled = false
[checks.not_a_server_error]
enabled = true
expected-statuses = ["2xx", "3xx", "4xx", "503", "504"]
"""


async def fuzz(broker, monkeypatch, folder):
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "there is a way out of this network"
    # These wait for devices and services that are not here.
    for wait in ("satellites.FIRST_CONTACT_SECONDS", "settings.SETTLE_SECONDS", "kasa.STOCKED_SECONDS"):
        monkeypatch.setattr(f"lares.web.api.{wait}", 0.05)
    (folder / "schemathesis.toml").write_text(CONFIG)
    async with Web(broker, monkeypatch) as web:
        await web.serve(*SERVICES)
        owner = await web.add("Ana", "owner")
        await web.add("Bo", "resident")
        command = [LARES.with_name("schemathesis"), "run", f"{web.url}/api/openapi.json", "--no-color"]
        options = (
            f"--seed {os.environ.get('SEED', 1)} --max-examples 15 --phases coverage,fuzzing --workers 4"
        )
        options += " --no-shrink --request-timeout 200 --suppress-health-check all --generation-database none"
        # The first needs a session. The rest would end it, and a token outlasts them.
        for token, which in [(owner, "--include-path /api/me/password"), (web.token, "")]:
            words = [*command, *options.split(), *which.split(), "--header", f"Authorization: Bearer {token}"]
            done = await asyncio.to_thread(subprocess.run, words, cwd=folder, capture_output=True, text=True)
            print(done.stdout[-20_000:], done.stderr[-2000:])
            assert done.returncode == 0


async def test_schemathesis_finds_no_500(broker, monkeypatch, tmp_path, request):
    if os.environ.get(INSIDE):
        return await fuzz(broker, monkeypatch, tmp_path)
    apart = [
        "unshare",
        "--user",
        "--map-root-user",
        "--net",
        "sh",
        "-c",
        'ip link set lo up && exec "$@"',
        "sh",
    ]
    again = [sys.executable, "-m", "pytest", "-q", "-rP", "--tb=short", request.node.nodeid]
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    done = await asyncio.to_thread(
        subprocess.run, [*apart, *again], env=env | {INSIDE: "1"}, cwd=request.config.rootpath
    )
    assert done.returncode == 0
    return None
