"""Logins, roles and HTTPS, against the real `web`."""

import asyncio
import json
import re
import subprocess

import pytest
from fastapi.routing import iter_route_contexts
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from lares.runtime import places
from lares.web import passwords, server
from lares_contracts.base import now
from lares_contracts.loops import Filed, Item, Maker
from tests.rig.broker import until
from tests.rig.hub import LARES, clean_environment
from tests.rig.logins import PASSWORD, Web

PUBLIC = """GET /login, POST /login, POST /logout, GET /welcome, POST /welcome, GET /front/{file},
    POST /api/sessions"""
GUEST = "GET /api/me, POST /api/ask, SOCKET /v1/realtime"
RESIDENT = f"""{GUEST}, POST /api/ask/audio, GET /api/status, GET /api/personas/{{name}},
    GET /api/traces/{{turn}}, GET /api/people/{{name}}, PATCH /api/people/{{name}}/profile,
    GET /api/people/{{name}}/messages, POST /api/people/{{name}}/notifications,
    POST /api/people/{{name}}/messages, GET /api/memory, POST /api/memory, POST /api/memory/search,
    POST /api/memory/forget, POST /api/memory/import, GET /api/memory/whispers, DELETE /api/memory/whispers,
    GET /api/memory/{{number}}, PATCH /api/memory/{{number}}, DELETE /api/memory/{{number}}"""
LOGIN = """PUT /api/me/password, GET /api/me/sessions, DELETE /api/me/sessions/{session}, GET /api/talk,
    POST /api/talk/aftermath"""
PANEL = """GET /api/personas, GET /api/house, GET /api/rooms, GET /api/traces, GET /api/approvals,
    POST /api/approvals/{challenge}, DELETE /api/approvals/{challenge},
    GET /api/inbox, POST /api/inbox/read, POST /api/inbox/clear,
    GET /api/loops, POST /api/loops, POST /api/loops/check, GET /api/loops/{number}, PUT /api/loops/{number},
    DELETE /api/loops/{number}, GET /api/loops/{number}/yaml, PUT /api/loops/{number}/yaml,
    POST /api/loops/{number}/pause, POST /api/loops/{number}/resume, POST /api/loops/search,
    POST /api/loops/draft, GET /api/routines, GET /api/routines/{name}, POST /api/routines/{name}/snooze,
    POST /api/routines/{name}/runs, GET /api/runs/{run}, POST /api/runs/{run}, DELETE /api/runs/{run}"""
PANEL_SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"


@pytest.fixture
async def web(broker, monkeypatch):
    monkeypatch.setattr(passwords, "COST", "16:1:1")
    monkeypatch.setattr(passwords, "NOBODYS", f"scrypt:16:1:1:{'0' * 32}:")
    async with Web(broker, monkeypatch) as web:
        yield web


def listed(*lists):
    return {each.strip() for each in ",".join(lists).split(",")}


def routes(app):
    """Every route and socket, whether it is in the spec or not."""
    return {
        f"{method} {route.path_format}"
        for route in iter_route_contexts(app.routes)
        for method in (getattr(route, "methods", None) or {"SOCKET"}) - {"HEAD"}
    }


async def status(web, client, route):
    method, path = re.sub(r"{\w+}", "1", route.replace("{name}", "bo")).split()
    if method != "SOCKET":
        return (await client.request(method, path)).status_code
    headers = {
        name: client.headers[name] for name in ("authorization", "cookie", "origin") if name in client.headers
    }
    try:
        async with connect(f"ws://127.0.0.1:{web.port}{path}", additional_headers=headers, proxy=None):
            return 101
    except InvalidStatus as refusal:
        return refusal.response.status_code


async def me(web, token):
    return (await web.client(token).get("/api/me")).status_code


async def log_in(client, name="Ana", password=PASSWORD, **more):
    return await client.post("/login", data={"name": name, "password": password, **more})


async def test_every_route_and_socket_refuses_a_stranger(web):
    found = routes(web.app)
    assert len(found) > 90 and listed(PUBLIC, "SOCKET /v1/satellite", "GET /api/openapi.json") <= found
    strangers = [web.client(), web.client("wrong"), web.client(cookie="lares_session=session_wrong")]
    for route in {*found, f"SOCKET {PANEL_SOCKET}", "GET /_nicegui/x", "POST /"} - listed(PUBLIC):
        for stranger in strangers:
            assert await status(web, stranger, route) == 401, route
        assert route == "POST /api/tokens" or await status(web, web.client(web.code), route) == 401, route


async def test_nobody_else_can_do_an_owners_work(web):
    await web.add("Ana", "owner")
    logins = {role: await web.add(name, role) for name, role in [("Bo", "resident"), ("Cy", "guest")]}
    tokens = {
        name: (await web.api.post("/tokens", json={"name": name, "person": name})).json()["token"]
        for name in ("ana", "bo", "cy")
    }
    satellite = (await web.api.post("/satellites/pair", json={"room": "hall"})).json()["token"]
    found = routes(web.app) - listed(PUBLIC)
    assert listed(RESIDENT, LOGIN, PANEL) <= found
    for token, allowed in [
        (logins["resident"], listed(RESIDENT, LOGIN, PANEL)),
        (logins["guest"], listed(GUEST, LOGIN)),
        (tokens["ana"], listed(RESIDENT)),
        (tokens["bo"], listed(RESIDENT)),
        (tokens["cy"], listed(GUEST)),
        (satellite, {"SOCKET /v1/satellite"}),
    ]:
        client = web.client(cookie=f"lares_session={token}")
        assert [route for route in found - allowed if await status(web, client, route) != 403] == []
    assert await status(web, web.client(satellite), "GET /") == 403


async def test_the_code_makes_the_owners_login_once(web):
    browser, form = web.client(secure=True), {"code": web.code, "name": "María José", "password": PASSWORD}
    assert (await browser.get("/", follow_redirects=True)).url.path == "/welcome"
    assert (await browser.post("/welcome", data=form | {"code": web.token})).status_code == 401
    short = await browser.post("/welcome", data=form | {"password": "short", "name": '"><b>'})
    assert short.status_code == 422 and "<b>" not in short.text and not (await web.api.get("/people")).json()
    race = await asyncio.gather(*(browser.post("/welcome", data=form) for _ in range(2)))
    made, lost = sorted(race, key=lambda each: each.status_code)
    assert (made.headers["location"], lost.status_code) == ("/setup", 401)
    assert all(
        re.search("HttpOnly.*SameSite=lax; Secure", each) for each in made.headers.get_list("set-cookie")
    )
    shown = (await browser.get("/api/me")).json()
    assert (shown["person"], shown["rights"]) == ("maria_jose", "owner")
    assert (await browser.post("/api/tokens", json={"name": "mine"})).status_code == 201
    stored = b"".join(file.read_bytes() for file in (places.data() / "web").glob("web.db*"))
    assert PASSWORD.encode() not in stored and browser.cookies["lares_session"].encode() not in stored


async def test_a_hub_that_has_people_and_a_spent_code_gets_its_first_login(web):
    await web.api.post("/people", json={"name": "Ana", "role": "resident"})
    await web.client(web.code).post("/api/tokens", json={"name": "first"})
    browser = web.client()
    assert "lares login link" in (page := (await browser.get("/welcome")).text) and "<form" not in page
    code = (await web.api.post("/invitation")).json()["links"][0].partition("#")[2]
    form = {"code": code, "name": "Anna", "password": PASSWORD}
    assert 'value="ana"' in (await browser.post("/welcome", data=form)).text
    assert (await browser.post("/welcome", data=form | {"person": "ana"})).status_code == 303
    assert [(each["id"], each["role"]) for each in (await web.api.get("/people")).json()] == [
        ("ana", "owner")
    ]


async def test_a_session_ends_with_its_password_role_or_person(web):
    await web.add("Ana", "owner")
    first, second, third, fourth = [await web.add(name, "resident") for name in ("Bo", "Cy", "Di", "Ed")]
    change = {"current": "not it", "password": "another long one"}
    assert (await web.client(first).put("/api/me/password", json=change)).status_code == 422
    headers = {"Cookie": f"lares_session={first}", "Origin": web.url}
    async with connect(
        f"ws://127.0.0.1:{web.port}/v1/realtime", additional_headers=headers, proxy=None
    ) as talk:
        await web.client(first).put("/api/me/password", json=change | {"current": PASSWORD})
        with pytest.raises(ConnectionClosed, match="1008"):
            while True:
                await talk.recv()
    for role in ("guest", "resident"):
        await web.api.patch("/people/cy", json={"role": role})
    await web.api.delete("/logins/di")
    web.hub.change("people", [each.model_dump() for each in web.hub.settings.current.people[:-1]])
    await web.api.post("/people", json={"name": "Ed"})
    assert [await me(web, each) for each in (first, second, third, fourth)] == [401] * 4
    tries = [
        ("Bo", PASSWORD),
        (" BO ", "another long one"),
        ("Cy", PASSWORD),
        ("Di", PASSWORD),
        ("Ed", PASSWORD),
    ]
    assert [(await log_in(web.client(), *each)).status_code for each in tries] == [401, 303, 303, 401, 401]


async def test_people_end_their_own_sessions_alone(web):
    ana, bo = [web.client(await web.add(name, "resident")) for name in ("Ana", "Bo")]
    await log_in(browser := web.client())
    cookie, sessions = browser.cookies["lares_session"], (await ana.get("/api/me/sessions")).json()
    (own,) = [each["id"] for each in sessions if each["current"]]
    assert len(sessions) == 2 and (await bo.delete(f"/api/me/sessions/{own}")).status_code == 404
    await browser.post("/logout")
    assert await me(web, cookie) == 401 and (await ana.get("/api/me")).status_code == 200


async def test_the_last_owner_cannot_lock_themselves_out(web):
    ana = web.client(await web.add("Ana", "owner"), "/api")
    for attempt in (
        ana.delete("/logins/ana"),
        ana.patch("/people/ana", json={"role": "guest"}),
        ana.delete("/people/ana"),
    ):
        assert "last owner" in (await attempt).json()["detail"]
    await web.add("Bo", "owner")
    assert (await ana.delete("/logins/ana")).status_code == 200


async def test_guessing_is_stopped_and_the_owner_still_gets_in(web):
    await web.add("Ana", "owner")
    await log_in(known := web.client())
    wrong, nobody = [await log_in(web.client(), name, "guess") for name in ("Ana", "Zed")]
    assert (wrong.status_code, wrong.text) == (nobody.status_code, nobody.text.replace("Zed", "Ana"))
    stranger = web.client()
    guesses = await asyncio.gather(*(log_in(stranger, password=f"guess {n}") for n in range(15)))
    assert sorted(each.status_code for each in guesses) == [401] * 8 + [429] * 7
    assert int((await log_in(stranger)).headers["retry-after"]) <= 60
    assert (await log_in(known)).status_code == 303
    assert (await log_in(web.client(x_forwarded_for="192.0.2.7"))).status_code == 303
    assert 429 in [await me(web, f"guess{n}") for n in range(60)] and await me(web, web.token) == 200


@pytest.mark.parametrize("origin", ["null", "http://127.0.0.1:1", "https://elsewhere.invalid"])
async def test_another_sites_page_cannot_use_a_login(web, origin):
    token = await web.add("Ana", "owner")
    page = web.client(cookie=f"lares_session={token}", origin=origin)
    writes = ["POST /login", "POST /logout", "POST /welcome", "POST /api/invitation", "GET /api/me"]
    for route in [*writes, "SOCKET /v1/realtime", f"SOCKET {PANEL_SOCKET}"]:
        assert await status(web, page, route) == 403, route
    assert (
        await status(
            web, web.client(cookie=f"lares_session={token}", sec_fetch_site="same-site"), "GET /api/me"
        )
        == 403
    )
    assert await status(web, web.client(token, origin=origin), "SOCKET /v1/realtime") == 101


async def test_logging_in_leads_only_to_our_own_pages(web):
    await web.add("Ana", "owner")
    browser = web.client()
    page = await browser.get("/loops?open=3", follow_redirects=True)
    assert 'value="/loops?open=3"' in page.text and page.headers["cache-control"] == "no-store"
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    for wanted in ("//a.invalid", "/\\a.invalid", "https://a.invalid", "/\t/a.invalid", "/x\r\nA: b"):
        assert (await log_in(browser, next=wanted)).headers["location"] == "/"
    assert (await log_in(browser, next="/loops?open=3")).headers["location"] == "/loops?open=3"


async def test_plain_http_serves_tokens_and_sends_pages_and_passwords_to_https(web):
    token, host = await web.add("Ana", "owner"), f"hub.invalid:{web.port}"
    plain = web.client(host=host, cookie=f"lares_session={token}")
    for method, path in [
        ("GET", "/login?next=/a"),
        ("POST", "/login"),
        ("POST", "/api/sessions"),
        ("PUT", "/api/logins/ana"),
    ]:
        assert (await plain.request(method, path)).headers["location"] == f"https://{host}{path}"
    assert (await plain.get("/api/me")).status_code == 401
    assert (await web.client(token, host=host).get("/api/me")).status_code == 200
    proxied = web.client(host="hub.invalid", x_forwarded_proto="https", origin="https://hub.invalid")
    assert "Secure" in (await log_in(proxied)).headers["set-cookie"]


async def test_silent_and_broken_connections_keep_nobody_out(web, monkeypatch):
    monkeypatch.setattr(server, "MOST_GREETING", 4)
    monkeypatch.setattr(server, "GREETING_SECONDS", 1)
    monkeypatch.setattr("lares.web.connection.HEAD_SECONDS", 3)
    connections = []
    for first in [b""] * 6 + [b"\x16", b"\x16\x03\x01 nonsense", b"GET / HT"]:
        connections.append(await asyncio.open_connection("127.0.0.1", web.port))
        connections[-1][1].write(first)
    assert (await web.client(web.token, secure=True).get("/api/me")).status_code == 200
    async with asyncio.timeout(20):
        await asyncio.gather(*(reader.read() for reader, _ in connections), return_exceptions=True)
    for _, writer in connections:
        writer.close()


async def test_a_resident_keeps_to_their_own_loops_and_approvals(web):
    await web.serve("home", "loops")
    await web.add("Ana", "owner")
    bo = web.client(await web.add("Bo", "resident"), "/api")
    await web.settled("home", "loops")

    def daily(at, action, **more):
        return {"rule": {"trigger": {"kind": "daily", "times": [at]}, "actions": [action]}, **more}

    tell = {"kind": "notify", "text": "the surprise"}
    lamp = {"kind": "do", "entities": ["light.kitchen_light"], "service": "light.turn_on"}
    hers = [
        await web.api.post("/loops", json=daily("07:00", each, maker={"person": "ana"}))
        for each in (tell, lamp)
    ]
    reminder, rule = (each.raise_for_status().json()["loop"]["id"] for each in hers)
    own = (await bo.post("/loops", json=daily("08:00", tell))).json()["loop"]
    assert own["maker"]["person"] == "bo"
    assert [each["id"] for each in (await bo.get("/loops")).json()] == [rule, own["id"]]
    assert (await bo.post("/loops", json=daily("09:00", tell, maker={"person": "ana"}))).status_code == 403
    for number, seen, changed in [(reminder, 404, 404), (rule, 200, 403), (own["id"], 200, 200)]:
        path = f"/loops/{number}"
        assert [(await bo.get(path + end)).status_code for end in ("", "/yaml")] == [seen] * 2
        changes = [bo.post(f"{path}/pause"), bo.put(path, json=daily("10:00", tell)), bo.delete(path)]
        assert [(await each).status_code for each in changes] == [changed] * 3

    unlock = {"kind": "do", "entities": ["lock.front_door"], "service": "lock.unlock"}
    waiting = (await bo.post("/loops", json=daily("11:00", unlock))).json()["waiting"][0]["challenge"]
    await until(lambda: web.hub.challenges.waiting)
    await web.api.patch("/entities/lock.front_door", json={"owner": "ana"})
    assert "lock.front_door" not in (await bo.get("/house")).text
    assert (await bo.post(f"/approvals/{waiting}")).status_code == 404
    await web.api.patch("/entities/lock.front_door", json={"owner": None})
    await web.settled("home")
    assert (await bo.post(f"/approvals/{waiting}")).json()["verdict"] == "accepted"

    tools = [{"id": "read", "name": "read"}]
    web.hub.change(
        "mcp_servers", [{"id": "diary", "url": "http://127.0.0.1:1", "owner": "ana", "tools": tools}]
    )
    await until(lambda: web.hub.inventory.tools)
    assert "diary" in (await web.api.get("/house")).text and "diary" not in (await bo.get("/house")).text


async def test_what_is_personal_in_the_inbox_is_its_makers(web):
    await web.serve("home", "loops")
    ana, bo = [web.client(await web.add(*each), "/api") for each in [("Ana", "owner"), ("Bo", "resident")]]
    await web.settled("loops")
    for person in ("ana", "bo", None):
        item = Item(at=now(), about="text", text=person or "all", maker=Maker(person=person), private=True)
        web.hub.bus.tell(Filed(item=item))

    async def inbox(client, **query):
        return {each["text"]: each["read"] for each in (await client.get("/inbox", params=query)).json()}

    assert [*await inbox(ana)] == ["ana", "bo", "all"]
    assert [*await inbox(ana, person="ana")] == ["ana", "all"]
    assert [*await inbox(bo)] == ["bo", "all"]
    assert (await bo.get("/inbox?person=ana")).status_code == 403
    assert (await bo.post("/loops/search", json={"person": "ana"})).status_code == 403
    for verb in ("read", "clear"):
        (await bo.post(f"/inbox/{verb}", json={"items": [1]})).raise_for_status()
    assert await inbox(ana) == {"ana": False, "bo": False, "all": False}
    for verb in ("read", "clear"):
        (await bo.post(f"/inbox/{verb}", json={})).raise_for_status()
    assert await inbox(ana) == {"ana": False, "all": True}


@pytest.mark.spoken
async def test_the_command_line_logs_in_from_another_machine(web, tmp_path, monkeypatch):
    async def lares(*words, typed="", data=tmp_path / "laptop"):
        env = clean_environment() | {"LARES_DATA": str(data), "LARES_WEB_PORT": str(web.port)}
        done = await asyncio.to_thread(
            subprocess.run, [LARES, *words], env=env, input=typed, capture_output=True, text=True
        )
        return done.stdout + done.stderr

    await web.api.post("/people", json={"name": "Ana"})
    assert "as an owner" in await lares("login", "set", "ana", typed=f"{PASSWORD}\n", data=places.data())
    shown = re.search(r"SHA-256 (\S+)", await lares("login", "address", data=places.data()))[1]
    assert shown in await lares("login", web.secure, typed=f"ana\n{PASSWORD}\n")
    assert "not the hub's" in await lares("login", web.secure, "--fingerprint", "0" * 64, typed="ana\nx\n")
    assert not web.hub.logins.sessions("ana")
    assert "Ana (owner)" in await lares(
        "login", web.secure, "--fingerprint", shown, typed=f"ana\n{PASSWORD}\n"
    )
    assert not (tmp_path / "laptop" / "login.json").stat().st_mode & 0o077
    assert json.loads(await lares("login", "list", "--json"))[0]["sessions"] == 1
    assert "Logged out" in await lares("logout") and not web.hub.logins.sessions("ana")
    assert "Owner" in await lares("login", web.secure, "--token", "--fingerprint", shown, typed=web.token)
    monkeypatch.setenv("LARES_HOST", "0.0.0.0")
    monkeypatch.setenv("LARES_NAMES", "hub.example.org")
    joining = f"--join https://hub.example.org:{web.port} --fingerprint {shown.replace(':', '').lower()}"
    assert joining in await lares("satellites", "pair", "--room", "hall", data=places.data())
