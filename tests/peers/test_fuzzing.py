"""Schemathesis over the API's own spec.

It makes up addresses, which the hub would dial. So all of it runs in a network namespace with only loopback.
"""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

from tests.rig.hub import LARES
from tests.rig.isolation import inside, run_apart
from tests.rig.logins import Web

SERVICES = (
    "home",
    "loops",
    "routines",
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
# One worker: with more, Hypothesis meets a race in the `ast` of Python 3.11.
OPTIONS = f"""--seed {os.environ.get("SEED", 1)} --max-examples 15 --no-shrink --no-color
    --request-timeout 200 --suppress-health-check all --generation-database none"""
RULE = {"trigger": {"kind": "daily", "times": ["07:30"]}, "actions": [{"kind": "notify", "text": "bins"}]}
STOCK = {
    "/loops": {"rule": RULE},
    "/memory": {"text": "The bins go out on Monday"},
    "/satellites/pair": {"room": "kitchen", "id": "bo"},
    "/engines": {"id": "bo", "kind": "llm", "model": "openai/none", "url": "http://127.0.0.1:9/v1"},
}
# A made-up id seldom gets past a 404.
REAL = """
[parameters]
"path.name" = "bo"
"path.number" = 1
"path.room" = "kitchen"
"path.entity_id" = "light.kitchen_light"
[[operations]]
include-path-regex = "^/api/personas/"
parameters = { "path.name" = "lares" }
"""


async def fuzz(broker, monkeypatch, folder):
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "there is a way out of this network"
    # These wait for devices and services that are not here.
    for wait in (
        "satellites.FIRST_CONTACT_SECONDS",
        "settings.SETTLE_SECONDS",
        "kasa.STOCKED_SECONDS",
        "machines.STOCKED_SECONDS",
    ):
        monkeypatch.setattr(f"lares.web.api.{wait}", 0.05)
    async with Web(broker, monkeypatch) as web:
        await web.serve(*SERVICES)
        owner = await web.add("Ana", "owner")
        await web.add("Bo", "resident")
        await web.settled(*SERVICES)
        for route, body in STOCK.items():
            (await web.api.post(route, json=body)).raise_for_status()

        await web.api.get("/openapi.json", timeout=120)  # Schemathesis would not wait for it to be made.

        async def run(token, config, choice):
            (folder / "schemathesis.toml").write_text(config)
            command = [LARES.with_name("schemathesis"), "run", f"{web.url}/api/openapi.json"]
            options = [*OPTIONS.split(), *choice.split(), "--header", f"Authorization: Bearer {token}"]
            done = await asyncio.to_thread(subprocess.run, command + options, cwd=folder, capture_output=True)
            print(done.stdout.decode()[-20_000:], done.stderr.decode()[-2000:])
            assert done.returncode == 0

        await run(owner, CONFIG, "--phases coverage,fuzzing --include-path /api/me/password")
        await run(
            web.token, CONFIG + REAL, "--phases fuzzing --include-path-regex [{] --exclude-method DELETE"
        )
        await run(web.token, CONFIG, "--phases coverage,fuzzing")


async def test_schemathesis_finds_no_500(broker, monkeypatch, tmp_path, request):
    if inside():
        return await fuzz(broker, monkeypatch, tmp_path)
    again = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-rP",
        "--show-capture=stdout",
        "--tb=short",
        request.node.nodeid,
    ]
    assert await asyncio.to_thread(run_apart, *again, routed=False, cwd=request.config.rootpath) == 0
    return None
