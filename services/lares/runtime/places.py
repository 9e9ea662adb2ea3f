"""Where things are on this machine: folders, addresses and ports, all from the environment."""

import ipaddress
import os
from pathlib import Path

import platformdirs

from lares.runtime.trouble import Trouble


def data() -> Path:
    """Holds one folder for each login, so that a container can mount its own alone."""
    return Path(os.environ.get("LARES_DATA") or platformdirs.user_data_dir("lares")).expanduser().absolute()


def models() -> Path:
    default = platformdirs.user_cache_path("lares") / "models"
    return Path(os.environ.get("LARES_MODELS") or default).expanduser().absolute()


def broker_password(login: str) -> Path:
    return data() / login / "broker-password"


def owner_token() -> Path:
    return data() / "web" / "owner-token"


def owner_code() -> Path:
    return data() / "web" / "owner-code"


def kept_login() -> Path:
    """Another hub's address and token, from `lares login`."""
    return data() / "login.json"


def health_file() -> Path | None:
    """Where a service keeps its status, for a health check that cannot afford to start Python."""
    name = os.environ.get("LARES_HEALTH_FILE")
    return Path(name) if name else None


def _port(variable: str, default: int) -> int:
    text = os.environ.get(variable, "").strip() or str(default)
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise Trouble(f"{variable} should be a port from 1 to 65535, not {text!r}.", "invalid")
    return int(text)


def web_address() -> tuple[str, int]:
    return os.environ.get("LARES_HOST") or "127.0.0.1", _port("LARES_WEB_PORT", 8770)


def proxies() -> list[str]:
    """Whose word is taken for a visitor's address, and for whether they came over HTTPS."""
    given = os.environ.get("LARES_PROXIES", "").replace(",", " ").split()
    try:
        return [str(ipaddress.ip_network(each, strict=False)) for each in given or ("127.0.0.1", "::1")]
    except ValueError:
        raise Trouble(
            "LARES_PROXIES should be addresses or networks, such as 172.16.0.0/12.", "invalid"
        ) from None


def _opened_by(variable: str) -> tuple[str, int] | None:
    return (web_address()[0], _port(variable, 0)) if os.environ.get(variable, "").strip() else None


def discovery_address() -> tuple[str, int] | None:
    """Where our broker admits Home Assistant, if it does."""
    return _opened_by("LARES_DISCOVERY_PORT")


def worker_address() -> tuple[str, int] | None:
    """Where it admits workers, if it does."""
    address = _opened_by("LARES_WORKER_PORT")
    return address and (os.environ.get("LARES_WORKER_HOST") or address[0], address[1])


def broker_address() -> tuple[str, int]:
    """Where the broker listens, for the broker; where to find it, for the rest."""
    return os.environ.get("LARES_MQTT_HOST") or "127.0.0.1", _port("LARES_MQTT_PORT", 8771)


def audio_address() -> tuple[str | None, int]:
    """Where devices fetch speech. No host: only the address that faces each device."""
    return os.environ.get("LARES_HOST") or None, _port("LARES_AUDIO_PORT", 8773)


def audio_url() -> str | None:
    """What devices are told to fetch from, where they cannot reach the address that is listened on."""
    text = os.environ.get("LARES_AUDIO_URL", "").strip().rstrip("/")
    if text and not text.startswith(("http://", "https://")):
        raise Trouble(f"LARES_AUDIO_URL should be such as http://192.168.1.5:8773, not {text!r}.", "invalid")
    return text or None
