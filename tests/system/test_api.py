"""The HTTP API's own guards."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest


def test_every_route_needs_a_login(hub):
    paths = hub.api.get("/openapi.json").json()["paths"]
    routes = [(method, re.sub(r"{\w+}", "x", path)) for path in paths for method in paths[path]]
    routes.remove(("post", "/api/sessions"))
    assert len(routes) > 10
    with httpx.Client(base_url=hub.url, trust_env=False) as stranger:
        for method, path in [*routes, ("get", "/api/openapi.json")]:
            for authorization in ("", "Bearer", "Bearer wrong", f"Basic {hub.token}", "Bearer é".encode()):
                assert (
                    stranger.request(method, path, headers={"Authorization": authorization}).status_code
                    == 401
                )


def test_the_owner_code_makes_one_token_and_nothing_else(hub):
    code = re.search(r"owner code.*: (\S+)", hub.log.read_text())[1]
    as_code = {"headers": {"Authorization": f"Bearer {code}"}}
    assert hub.api.get("/status", **as_code).status_code == 401
    token = hub.api.post("/tokens", json={"name": "first"}, **as_code).json()["token"]
    assert hub.api.get("/status", headers={"Authorization": f"Bearer {token}"}).json()["ready"]
    assert "code" not in hub.cli("init")
    assert hub.api.post("/tokens", json={"name": "second"}, **as_code).status_code == 401


@pytest.mark.parametrize("body", [b" " * 200_000, iter([b" " * 60_000] * 3)], ids=["declared", "chunked"])
def test_an_oversized_request_is_refused(hub, body):
    assert hub.api.post("/ask", content=body).status_code == 413


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"text": 1}', b'{"text": "\\ud800"}', b"[" * 50_000])
def test_a_malformed_request_is_refused_with_its_cause(hub, body):
    response = hub.api.post("/ask", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422) and isinstance(response.json()["detail"], str)


def test_turns_at_once_each_get_their_own_answer(hub):
    names = ["kitchen light", "desk lamp", "floor lamp", "hall light", "bedroom light"] * 4
    with ThreadPoolExecutor(len(names)) as pool:
        answers = pool.map(hub.say, [f"turn on the {name}" for name in names])
    assert [answer["reply"] for answer in answers] == [f"The {name} is on." for name in names]


def test_the_data_folder_is_private(hub):
    assert not [path for path in [hub.data, *hub.data.glob("*/*")] if path.stat().st_mode & 0o077]
