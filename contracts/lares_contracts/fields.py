"""The kinds of value that settings are made of."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, ConfigDict, StringConstraints

from lares_contracts.base import Value


def _address(*schemes: str, needs_port: bool = False) -> AfterValidator:
    example = f"{schemes[0]}://host:port"

    def check(url: str) -> str:
        parts = urlsplit(url.strip())
        if parts.scheme not in schemes or not parts.hostname or (needs_port and not parts.port):
            raise ValueError(f"should be an address such as {example}")
        if parts.username or parts.password or parts.query:
            raise ValueError("should hold no login or query; a key has a setting of its own")
        _ = parts.port  # Raises on a port that is no port.
        return parts.geturl().rstrip("/")

    return AfterValidator(check)


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Key = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[!-~]+$", max_length=4000)]
WebAddress = Annotated[Name, _address("http", "https")]
SatelliteAddress = Annotated[Name, _address("wyoming", needs_port=True)]
BrokerAddress = Annotated[Name, _address("mqtt", "mqtts")]
Password = Annotated[str, StringConstraints(min_length=1, max_length=500)]


class Section(Value):
    model_config = ConfigDict(use_attribute_docstrings=True)
