"""The kinds of value that settings are made of."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, ConfigDict, StringConstraints

from lares_contracts.base import Value


def _address(*schemes: str) -> AfterValidator:
    example = f"{schemes[0]}://host:port"

    def check(url: str) -> str:
        parts = urlsplit(url.strip())
        if (
            parts.scheme not in schemes
            or not parts.hostname
            or (parts.scheme == "wyoming" and not parts.port)
        ):
            raise ValueError(f"should be an address such as {example}")
        if parts.username or parts.password or parts.query:
            raise ValueError("should hold no login or query; a key has a setting of its own")
        _ = parts.port  # Raises on a port that is no port.
        return parts.geturl().rstrip("/")

    return AfterValidator(check)


def _clock(given: object) -> str:
    # YAML reads an unquoted 23:00 as a count of minutes.
    text = f"{given // 60}:{given % 60:02}" if type(given) is int and given >= 60 else str(given).strip()
    if not (found := re.fullmatch(r"([01]?[0-9]|2[0-3])(?::([0-5][0-9])(?::00)?)?", text)):
        raise ValueError("should be a time of day such as 07:30 or 23:00")
    return f"{int(found[1]):02}:{found[2] or '00'}"


Clock = Annotated[str, BeforeValidator(_clock)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Key = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[!-~]+$", max_length=4000)]
WebAddress = Annotated[Name, _address("http", "https")]
SatelliteAddress = Annotated[Name, _address("wyoming", "esphome", "lares")]
BrokerAddress = Annotated[Name, _address("mqtt", "mqtts")]
Password = Annotated[str, StringConstraints(min_length=1, max_length=500)]


class Section(Value):
    model_config = ConfigDict(use_attribute_docstrings=True)
