"""The dashboard, in a real Home Assistant."""

import yaml

from tests.rig.broker import free_port
from tests.rig.discovery import shown_login
from tests.rig.home_assistant import HomeAssistant
from tests.rig.hub import Hub

NAME = "<b>{{ 6 * 7 }}</b>"
LOOP = {
    "name": NAME,
    "trigger": {"kind": "daily", "times": ["03:00"]},
    "actions": [{"kind": "do", "service": "light.turn_off", "entities": ["light.bed_light"]}],
}


def test_it_names_exactly_our_entities_and_home_assistant_takes_it(tmp_path):
    port = free_port()
    with HomeAssistant(tmp_path / "ha") as ha:
        env = {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.token, "LARES_DISCOVERY_PORT": str(port)}
        with Hub(tmp_path / "hub", env) as hub:
            ha.add_mqtt(port, **shown_login(hub.cli("discovery-login")))
            hub.cli("people", "add", "Núria")
            hub.cli("satellites", "add", f"wyoming://127.0.0.1:{free_port()}", "--room", "kitchen")
            hub.api.post("/loops/import", content=yaml.safe_dump(LOOP)).raise_for_status()
            late = {"switch.lares_loop_1", "sensor.lares_nuria_room", "sensor.lares_kitchen_state"}
            ha.wait_until(lambda: late <= ha.states().keys(), "the last entities", 120)

            config = yaml.safe_load(hub.cli("dashboard"))
            rows = {row["entity"]: row for card in config["views"][0]["cards"] for row in card["entities"]}
            ours = {each for each in ha.states() if ".lares_" in each and not each.startswith("notify.")}
            assert rows.keys() == ours and rows["switch.lares_loop_1"]["name"] == NAME

            ha.ws("lovelace/dashboards/create", url_path="lares-home", title="Lares")
            ha.ws("lovelace/config/save", url_path="lares-home", config=config)
            assert ha.ws("lovelace/config", url_path="lares-home") == config
