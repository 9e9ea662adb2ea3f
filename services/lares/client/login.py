"""Where the hub is and what lets us in, and a WebSocket opened with that."""

import json
import os
import socket
import ssl
import struct
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import platformdirs
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus, InvalidURI

from lares.runtime import trust
from lares.runtime.dialling import REPLACED
from lares.runtime.files import write_private
from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble

OPEN_SECONDS, PING_SECONDS = 10, 4


class Refused(Trouble):
    """The hub is there, and will not have us."""


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception | str:
        """A hub never redirects, and the token is for that address alone."""
        return exc


def default_file() -> Path:
    return platformdirs.user_config_path("lares") / "satellite.json"


def checked_address(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        scheme = {"ws": "http", "wss": "https"}.get(parts.scheme, parts.scheme)
        plain = not (parts.username or parts.password or parts.query or parts.fragment)
        if (
            scheme in ("http", "https")
            and (parts.hostname or "").encode("idna")
            and plain
            and parts.port != 0
        ):
            return parts._replace(scheme=scheme).geturl().rstrip("/")
    raise Trouble("The hub's address should be one such as http://host:8770, with no login or query.")


@dataclass(frozen=True)
class Login:
    url: str
    token: str = field(repr=False)
    fingerprint: str | None = None

    @classmethod
    def checked(cls, url: str, token: str, fingerprint: str | None = None) -> Self:
        if not (token and token.isascii() and token.isprintable()):
            raise Trouble("That is not a token. Copy it again.")
        return cls(checked_address(url), token, trust.fingerprint(fingerprint))

    @classmethod
    def read(cls, file: Path) -> Self:
        advice = "Run `lares satellites pair --room ROOM` on the hub, and do as it says."
        try:
            return cls.checked(**json.loads(file.read_bytes()))
        except FileNotFoundError:
            raise Trouble(f"This machine has joined no hub: there is no {file}. {advice}") from None
        except (ValueError, TypeError, AttributeError):
            raise Trouble(f"{file} is damaged. {advice}") from None

    def write(self, file: Path) -> None:
        write_private(file, json.dumps(asdict(self), indent=2) + "\n")

    async def dial(self, path: str, refusal: str) -> ClientConnection:
        """`refusal` says what to do about a token that is refused."""
        try:
            connection = await _Direct(
                f"ws{self.url.removeprefix('http')}{path}",
                additional_headers={"Authorization": f"Bearer {self.token}"},
                ssl=trust.context(self.url, self.fingerprint),
                proxy=None,
                compression=None,
                open_timeout=OPEN_SECONDS,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
                close_timeout=1,
            )
        except ssl.SSLCertVerificationError as error:
            raise trust.doubted(self.url, error) from error
        except OSError as error:
            raise Trouble(f"Lares does not answer at {self.url} ({_cause(error)}).") from error
        except (InvalidHandshake, InvalidURI) as error:
            raise self._denial(error, refusal) from error
        # Or else the kernel would go on delivering old audio after we had given the connection up.
        with suppress(OSError, AttributeError):
            linger = struct.pack("ii", 1, 0)
            connection.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, linger
            )
        return connection

    def _denial(self, error: Exception, refusal: str) -> Trouble:
        status, detail = None, ""
        if isinstance(error, InvalidStatus):
            status = error.response.status_code
            with suppress(ValueError, KeyError, TypeError):
                detail = printable(json.loads(error.response.body)["detail"][:500])
        if status == 401:
            return Refused(f"The hub refused the token. {refusal}")
        if detail:
            return Refused(detail) if status == 403 else Trouble(detail)
        answer = f" (HTTP {status})" if status else ""
        return Trouble(f"What answers at {self.url} is not Lares{answer}. Check the address.")


def lost(closed: ConnectionClosed) -> Trouble:
    if closed.rcvd and closed.rcvd.code == REPLACED:
        return Refused("Another machine has connected with this token. Pair each machine by itself.")
    reason = printable(closed.rcvd.reason).rstrip(".") if closed.rcvd else ""
    return Trouble(f"The hub hung up: {reason}." if reason else "The connection to the hub was lost.")


def _cause(error: OSError) -> str:
    if isinstance(error, ssl.SSLError):
        return "it does not speak https"
    if isinstance(error, socket.gaierror):
        return "its name cannot be looked up"
    if isinstance(error, TimeoutError):
        return "timed out"
    return os.strerror(error.errno).lower() if error.errno else "no connection"
