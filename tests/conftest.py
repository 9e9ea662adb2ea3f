import pytest
from hypothesis import settings
from pytest_timeout import get_env_settings

from tests.rig.broker import Broker, free_port

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

COMPOSE = ("peers/test_compose.py", "peers/test_backup_compose.py", "peers/test_installer_docker.py")
"""One after another, so that the image's layers are built once."""
REACH = "system/reach/"
"""Its files share one hub."""
LONGEST = (
    *COMPOSE,
    *(f"peers/test_{name}.py" for name in ("installer", "install", "update", "loops", "own_satellite")),
    *(f"peers/test_{name}.py" for name in ("faults", "fuzzing", "discovery", "lending", "panel_talk")),
    *(f"system/test_{name}.py" for name in ("turn_taking", "voice", "healing", "recognising", "guard")),
)
"""These go first, so that the workers finish together."""
PEER_SECONDS = 1200
"""A peer's first test may have to install it, or build an image."""


def pytest_collection_modifyitems(items):
    def file(item):
        return item.nodeid.partition("::")[0].removeprefix("tests/")

    for item in items:
        # A file's tests share its fixtures, so they stay with one worker.
        group = "compose" if file(item) in COMPOSE else REACH if file(item).startswith(REACH) else file(item)
        item.add_marker(pytest.mark.xdist_group(group))
        if file(item).startswith("peers/"):
            item.add_marker(pytest.mark.timeout(PEER_SECONDS))
    items.sort(key=lambda item: LONGEST.index(file(item)) if file(item) in LONGEST else len(LONGEST))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """A failure stops the test's timer, and what hung the test is likely to hang its teardown too."""
    if (limit := get_env_settings(item.config)).timeout:
        item.ihook.pytest_timeout_cancel_timer(item=item)
        item.ihook.pytest_timeout_set_timer(item=item, settings=limit)


@pytest.fixture
async def broker(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LARES_MQTT_PORT", str(free_port()))
    monkeypatch.delenv("LARES_MQTT_HOST", raising=False)
    broker = Broker()
    await broker.start()
    yield broker
    await broker.close()
