"""What can be wrong with a satellite, as its link words it, and the steps that mend each."""

from collections.abc import Callable, Mapping

from lares.runtime.checks import Checks
from lares.runtime.pulse import PULSE_SECONDS
from lares.runtime.trouble import Trouble
from lares_contracts.hearing import Link
from lares_contracts.settings import Satellite

ESPHOME_PORT = 6053
CHECK = "satellites"

NEEDS_KEY = "it needs its encryption key"
WRONG_KEY = "it refuses the encryption key"
NEEDLESS_KEY = "it uses no encryption, and a key is set"
PASSWORD = "it wants an API password"
NO_VOICE = "it is not a voice device"
OLD = "its firmware is too old"
HELD = "another hub holds it"
UNSURE = "its firmware does not say which hub holds it"
MUTED = "its microphone is muted"
NO_AUDIO = "it did not get its audio"

_KEY = (
    "Find the key: `api: encryption: key:` in its ESPHome YAML, or, if Home Assistant set it up, its"
    " `noise_psk` in Home Assistant's .storage/core.config_entries.",
    "Run `lares satellites set {id} --key`, and paste it.",
)
_RELEASE = (
    "In Home Assistant, open Settings > Devices & services > ESPHome, and then this device.",
    "Open its Assist satellite entity, press the cog, and turn off Enabled. The rest goes on working.",
)
_STEPS = {
    NEEDS_KEY: _KEY,
    WRONG_KEY: _KEY,
    NEEDLESS_KEY: (
        "Check that the address is this device's, then run `lares satellites set {id} --no-key`.",
    ),
    PASSWORD: ("Replace `api: password:` with `api: encryption:` in its ESPHome YAML, and install that.",),
    NO_VOICE: ("Check the address. The device's ESPHome YAML needs a `voice_assistant:` section.",),
    OLD: ("Update its ESPHome firmware.",),
    HELD: (*_RELEASE, "Lares takes the device over by itself, seconds after it is free."),
    UNSURE: ("If it does not answer, another hub has it. Update its firmware, or release it:", *_RELEASE),
    MUTED: ("Slide its mute switch back, or turn off its Mute switch in Home Assistant.",),
    NO_AUDIO: ("Mend that, then run `lares satellites test {id}`.",),
}


def steps(satellite: Satellite, detail: str | None) -> list[str]:
    """For a satellite that is not connected, or whose link has a `detail`."""
    usual = "Check its power and address, or run `lares satellites remove {id}`."
    if satellite.speaker.via == "web":
        usual = "Check that `lares satellite` is running on it, or run `lares satellites remove {id}`."
    found = _STEPS.get((detail or "").partition(":")[0], (usual,))
    return [step.format(id=satellite.id) for step in found]


def watch(checks: Checks, links: Callable[[], Mapping[str, Link]]) -> None:
    """Have a satellite that is not connected count against the service that holds it."""

    def probe() -> None:
        if away := sorted(name for name, link in links().items() if not link.connected):
            raise Trouble(f"Not connected: {', '.join(away)}. See `lares doctor`.")

    checks.add(CHECK, probe, every=PULSE_SECONDS, vital=False)
