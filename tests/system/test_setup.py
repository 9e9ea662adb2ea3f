"""Settings that are tested before they are saved."""

import pytest

from lares.runtime.trouble import Trouble
from lares.web import proposing
from lares.web.settings import SettingsFile
from lares_contracts.settings import ENVIRONMENT
from tests.rig.broker import free_port
from tests.rig.discovery import LOGIN, TheirBroker
from tests.rig.llm import KEY, Counted, Llm, Refusal
from tests.rig.logins import Web

HOME = {"ha.url": "http://one.test:8123", "ha.token": "old"}
CLOUD = {"llm.model": "anthropic/a", "llm.key": "old"}


@pytest.fixture
def file_with(tmp_path, monkeypatch):
    def make(stored, **environment):
        for name in ENVIRONMENT.values():
            monkeypatch.setenv(name, environment.get(name, ""))
        file = SettingsFile(tmp_path)
        for key, value in stored.items():
            file.change(key, value)
        return file

    return make


@pytest.mark.parametrize(
    ("stored", "section", "given", "secret"),
    [
        (HOME, "ha", {"url": "http://one.test:80"}, "old"),
        (HOME, "ha", {"url": "http://two.test:8123"}, None),
        (HOME, "ha", {"url": "http://two.test:8123", "token": "old"}, "old"),
        ({"ha.token": "old"}, "ha", {"url": "http://two.test"}, None),
        (
            {"discovery.url": "mqtt://a.test", "discovery.password": "old"},
            "discovery",
            {"url": "mqtt://b.test"},
            None,
        ),
        (CLOUD, "llm", {"model": "anthropic/b", "url": None}, "old"),
        (CLOUD, "llm", {"model": "gemini/b", "url": None}, None),
        (CLOUD, "llm", {"model": "anthropic/a", "url": "http://two.test"}, None),
        (CLOUD, "llm", {"model": "gemini/b", "url": None, "key": "new"}, "new"),
    ],
)
def test_a_stored_secret_stays_with_its_host(file_with, stored, section, given, secret):
    values = proposing.proposed(file := file_with(stored), section, given)
    assert values[proposing.SECRET[section]] == secret
    file.change_section(section, values)
    assert dict(getattr(file.stored(), section)) == values


def test_what_the_environment_sets_is_neither_changed_nor_sent_elsewhere(file_with):
    file = file_with({}, LARES_HA_TOKEN="fixed")
    file.change_section("ha", proposing.proposed(file, "ha", {"url": "http://one.test"}))
    assert file.current.ha.token == "fixed"
    for given in ({"url": "http://two.test"}, {"url": "http://one.test", "token": "fixed"}):
        with pytest.raises(Trouble, match="LARES_HA_TOKEN"):
            proposing.proposed(file, "ha", given)


@pytest.mark.spoken
async def test_only_what_works_is_saved(broker, monkeypatch, tmp_path):
    async with Web(broker, monkeypatch) as web, TheirBroker(tmp_path / "theirs") as theirs:
        await web.serve("home", "agent", "budget")
        model, nobody = web.enter_context(Llm()), f"127.0.0.1:{free_port()}"
        before = web.hub.settings.current
        model.will(Refusal(401, f"{KEY} is wrong"))
        model.will("")
        for route, body, cause in [
            ("home-assistant", {"url": f"http://{nobody}", "token": KEY}, "Cannot reach"),
            ("home-assistant", {"url": model.url, "token": KEY}, "is not Home Assistant"),
            ("home-assistant", {"url": model.url}, "Give a token"),
            ("broker", {"url": f"mqtt://{nobody}"}, "Cannot reach"),
            ("broker", {"url": theirs.url, **LOGIN, "password": KEY}, "refused the login"),
            ("llm", model.settings, "is wrong"),
            ("llm", model.settings, "no words"),
            ("llm", {"model": "nameless"}, "names no provider"),
        ]:
            answer = await web.api.put(f"/setup/{route}", json=body)
            assert answer.status_code == 422 and cause in answer.text and KEY not in answer.text, answer.text
            assert web.hub.settings.stored() == before

        (await web.api.put("/setup/broker", json={"url": theirs.url, **LOGIN})).raise_for_status()
        again = {"url": theirs.url, "username": LOGIN["username"]}
        (await web.api.put("/setup/broker", json=again)).raise_for_status()
        assert web.hub.settings.stored().discovery.password == LOGIN["password"]

        model.will("OK")
        (await web.api.put("/setup/llm", json=model.settings)).raise_for_status()
        assert web.hub.settings.stored().llm.key == KEY
        await web.api.put("/settings/llm.local", json={"value": False})
        model.will("OK", Counted(1234, 1))
        assert "daily budget" in (await web.api.put("/setup/llm", json=model.settings)).json()["text"]
        assert "1235" in (await web.api.get("/budget")).text
        await web.api.put("/settings/budget.money", json={"value": 0})
        asked = len(model.requests)
        assert "budget" in (await web.api.put("/setup/llm", json=model.settings)).text
        assert len(model.requests) == asked
        (await web.api.delete("/setup/llm")).raise_for_status()
        assert (web.hub.settings.stored().llm.model, web.hub.settings.stored().llm.key) == (None, None)
