"""An integration that notes each service call as it comes, in a file that outlives a kill."""

import json
import shutil
from pathlib import Path

NOTES = "calls.jsonl"


def install(folder):
    """Then name `witness` in the configuration."""
    home = folder / "custom_components" / "witness"
    home.mkdir(parents=True)
    shutil.copy(__file__, home / "__init__.py")
    (home / "manifest.json").write_text(json.dumps({"domain": "witness", "name": "Witness", "version": "1"}))


def calls(folder):
    return [json.loads(line) for line in (folder / NOTES).read_text().splitlines()]


async def async_setup(hass, _config):
    from homeassistant.core import callback

    notes = await hass.async_add_executor_job(Path(hass.config.path(NOTES)).open, "a", 1)

    @callback
    def note(event):
        notes.write(json.dumps(dict(event.data), default=str) + "\n")

    hass.bus.async_listen("call_service", note)
    return True
