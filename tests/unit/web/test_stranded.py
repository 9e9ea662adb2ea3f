import pytest

from lares.runtime.trouble import Trouble
from lares.web.settings import SettingsFile
from lares_contracts.settings import ENVIRONMENT

pytestmark = pytest.mark.usefixtures("no_overrides")
BOX = {"model": "openai/a", "url": "https://box.example"}


@pytest.fixture
def no_overrides(monkeypatch):
    for variable in ENVIRONMENT.values():
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("start", "key", "value", "free", "price"),
    [
        (BOX | {"local": True}, "url", "https://cloud.example", False, None),
        (BOX | {"local": True}, "url", None, False, None),
        (BOX | {"local": True}, "model", "openai/b", True, None),
        (BOX | {"price_in": 0}, "url", "https://cloud.example", False, None),
        (BOX | {"price_in": 0.1}, "model", "openai/dear", False, None),
        (BOX | {"price_in": 0.1}, "url", "https://box.example/v1", False, 0.1),
        ({"model": "ollama_chat/a", "local": True}, "model", "anthropic/b", False, None),
        ({"model": "openai/a", "url": "http://proxy", "price_in": 3}, "model", "openai/b", False, 3),
        ({"price_in": 3}, "model", "openai/first", False, 3),
    ],
)
def test_what_one_endpoint_costs_is_not_assumed_of_another(tmp_path, start, key, value, free, price):
    settings = SettingsFile(tmp_path)
    for name, given in start.items():
        settings.change(f"llm.{name}", given)
    settings.change(f"llm.{key}", value)
    (main,) = SettingsFile(tmp_path).current.ranked("llm").ranked
    assert (main.free, main.price_in) == (free, price)


def test_the_bus_learns_that_an_engines_key_changed_but_not_the_key(tmp_path):
    settings, stamps = SettingsFile(tmp_path), set()
    for key in ("sekret-1", "sekret-2"):
        settings.change("engines", [{"id": "voice", "kind": "elevenlabs", "key": key}])
        current = settings.for_the_bus(b"salt")
        assert b"sekret" not in current.encode() and settings.current.engines[0].key == key
        stamps.add(current.settings.engines[0].key)
    assert len(stamps) == 2


@pytest.mark.parametrize(
    ("names", "cause"), [(["Main"], "main is kept"), (["a", "b", "A"], "two have the id a")]
)
def test_a_file_cannot_give_an_engine_a_taken_id(tmp_path, names, cause):
    lines = (f"  - {{id: {name}, kind: elevenlabs, key: sekret}}\n" for name in names)
    (tmp_path / "settings.yaml").write_text("engines:\n" + "".join(lines))
    with pytest.raises(Trouble, match=cause) as caught:
        SettingsFile(tmp_path)
    assert "sekret" not in str(caught.value)
