import pytest

from lares.cli import broker, enlisting


@pytest.mark.parametrize(
    ("names", "dialled"),
    [("192.168.1.5,", "192.168.1.5"), ("192.168.1.5,hub.lan", "192.168.1.5"), ("0.0.0.0,hub.lan", "hub.lan")],
)
def test_a_ticket_made_under_compose_holds_an_address_that_can_be_dialled(
    monkeypatch, tmp_path, names, dialled
):
    container = {"LARES_WORKER_HOST": "0.0.0.0", "LARES_WORKER_PORT": "8774", "LARES_NAMES": names}
    for name, value in (container | {"LARES_DATA": str(tmp_path)}).items():
        monkeypatch.setenv(name, value)
    broker.init()
    assert enlisting.add("attic", ["stt"], None).host == dialled
