import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.runtime.trouble import Trouble
from lares.web.settings import SettingsFile, known
from lares_contracts.settings import ENVIRONMENT

CLEAN = "wake:\n  threshold: 0.7\nha:\n  url: http://ha.local:8123\n"


@pytest.fixture(autouse=True)
def no_overrides(monkeypatch):
    for variable in ENVIRONMENT.values():
        monkeypatch.delenv(variable, raising=False)


def saved(folder, content):
    (folder / "settings.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return SettingsFile(folder)


@pytest.mark.parametrize(
    "variant",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.encode("utf-16"),
        "\n\n# mine\n" + CLEAN.replace("wake", "Wake").replace("url", "URL") + "\nllm:\n",
        "wake.threshold: '0.7'\nha.url: http://ha.local:8123/",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, variant):
    assert saved(tmp_path, variant).current == saved(tmp_path, CLEAN).current


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("wake:\n  treshold: 0.7", "line 2: wake.treshold: no such key. Did you mean threshold"),
        ("wake:\n  threshold: 7", "wake.threshold: Input should be less than 1"),
        ("ha:\n  token: 'sekret\n", "line 2"),
        ("guest_mode: true\nguest_mode: false", "line 2: guest_mode: it is given twice"),
        ("ha:\n  token: sekret\nha.token: sekret2", "line 3: ha.token: it is also given on line 2"),
        ("people:\n- id: ana\n  name: Ana\n- id: ben", "line 4: people.name: it is missing"),
        ("language: en\nwake.threshold: 7", "line 2: wake.threshold: Input should be less"),
        ("guard:\n  pin: sekret", "line 2: guard.pin: take it out"),
        ("```yaml\nlanguage: en\n```", "line 1: .* Take out the lines"),
        ("language:\xa0en\nguest_mode: true", "line 1: .* no-break space"),
        ("- a list", "should hold lines"),
        (b"language: \xe9", "UTF-8"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_no_secret(tmp_path, content, cause):
    with pytest.raises(Trouble, match=cause) as caught:
        saved(tmp_path, content)
    assert "settings.yaml" in str(caught.value) and "sekret" not in str(caught.value)


def test_values_are_read_as_typed_and_not_as_yaml_would_guess(tmp_path):
    text = "language: ES\nkasa: {password: 012345, username: no}\nrooms: [{id: 101, volume: 010}]"
    saved(tmp_path, text).change("guest_mode", True)
    read = SettingsFile(tmp_path).current
    assert (read.language, read.kasa.password, read.kasa.username) == ("es", "012345", "no")
    assert read.room("101").volume == 10


@given(st.text(min_size=1, max_size=120) | st.sampled_from(["null", "NULL", "~", " 1 ", "a " * 90]))
def test_any_password_that_is_stored_comes_back(tmp_path_factory, password):
    folder = tmp_path_factory.mktemp("settings")
    SettingsFile(folder).change("kasa.password", password)
    assert SettingsFile(folder).current.kasa.password == password


def test_a_change_is_stored_and_keeps_an_edit_made_by_hand(tmp_path):
    settings = SettingsFile(tmp_path)
    (tmp_path / "settings.yaml").write_text(CLEAN)
    settings.change("turn.early_end", "false")
    stored = SettingsFile(tmp_path).current
    assert (stored.turn.early_end, stored.wake.threshold) == (False, 0.7)


def test_a_refused_change_loses_nothing(tmp_path):
    settings = saved(tmp_path, CLEAN)
    with pytest.raises(Trouble, match=r"wake\.threshold"):
        settings.change("wake.threshold", "loud")
    assert (tmp_path / "settings.yaml").read_text() == CLEAN and settings.current.wake.threshold == 0.7


def test_the_environment_overrides_the_file_and_is_never_written_to_it(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_HA_URL", "http://other:8123")
    monkeypatch.setenv("LARES_HA_TOKEN", "sekret")
    monkeypatch.setenv("LARES_LLM_MODEL", "")
    settings = saved(tmp_path, CLEAN)
    settings.change("llm.model", "ollama_chat/small")
    assert settings.current.ha.url == "http://other:8123"
    assert "sekret" not in (tmp_path / "settings.yaml").read_text()
    with pytest.raises(Trouble, match="set by LARES_HA_URL"):
        settings.change("ha.url", "http://third")


def test_a_bad_variable_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_HA_URL", "homeassistant.local")
    with pytest.raises(Trouble, match="LARES_HA_URL: should be an address"):
        SettingsFile(tmp_path)


def test_the_bus_learns_that_a_secret_changed_but_not_the_secret(tmp_path):
    settings, stamps = SettingsFile(tmp_path), []
    for key in ("sekret-1", "sekret-1", "sekret-2"):
        settings.change("llm.key", key)
        current = settings.for_the_bus(b"salt")
        assert b"sekret" not in current.encode()
        stamps.append(current.settings.llm.key)
    assert stamps[0] == stamps[1] != stamps[2]


def test_keys_are_matched_loosely():
    assert known(" Turn.Early-End ") == "turn.early_end"


@pytest.mark.parametrize(
    ("start", "key", "value", "kept"),
    [
        ({"ha.url": "http://old:8123"}, "ha.url", "http://new:8123", False),
        ({"ha.url": "http://old:8123"}, "ha.url", "https://old", True),
        ({}, "ha.url", "http://first:8123", True),
        ({"llm.model": "openai/a"}, "llm.model", "anthropic/b", False),
        ({"llm.model": "openai/a"}, "llm.model", "openai/b", True),
        ({"llm.model": "openai/a", "llm.url": "http://box"}, "llm.url", None, False),
    ],
)
def test_a_secret_does_not_follow_its_address_to_a_stranger(tmp_path, start, key, value, kept):
    settings, secret = SettingsFile(tmp_path), "ha.token" if key == "ha.url" else "llm.key"
    for setting in (*start.items(), (secret, "sekret")):
        settings.change(*setting)
    note = settings.change(key, value)
    assert bool(SettingsFile(tmp_path).values()[secret]) == kept == (note is None)
