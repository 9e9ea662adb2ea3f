"""The HTTP API, through the standard library, which loads several times sooner than any other client."""

import http.client
import json
import os
import ssl
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Any, Self
from urllib.parse import urlencode, urlsplit

from lares.runtime import machine, places, trust
from lares.runtime.trouble import Trouble

PIECE_BYTES = 1 << 18


class Absent(Trouble):
    """Lares is not there, though it may be on its way."""


class Refused(Trouble):
    def __init__(self, detail: str, answer: dict[str, Any], status: int) -> None:
        super().__init__(detail)
        self.answer, self.status = answer, status


class Client:
    def __init__(self, url: str, token: str | None = None, fingerprint: str | None = None) -> None:
        """With no token, this machine's owner token is sent."""
        self.url, self._token, self.fingerprint = url.rstrip("/"), token, fingerprint

    @classmethod
    def local(cls) -> Self:
        return cls(machine.url("http", *machine.local_address()))

    @classmethod
    def kept(cls) -> Self:
        """What `lares login` chose."""
        try:
            kept = json.loads(places.kept_login().read_bytes())
            return cls(kept["url"], kept["token"].strip(), kept["fingerprint"])
        except (ValueError, KeyError, TypeError, AttributeError):
            raise Trouble(f"{places.kept_login()} is damaged. Run `lares login URL` again.") from None

    @classmethod
    def configured(cls) -> Self:
        url, token = os.environ.get("LARES_URL"), os.environ.get("LARES_TOKEN", "").strip()
        if not token and places.kept_login().exists() and (url or "").rstrip("/") in ("", cls.kept().url):
            return cls.kept()
        if url and not token:
            # This machine's owner token must not be sent to another hub.
            raise Trouble(
                "LARES_URL needs a LARES_TOKEN. Make one on the hub with `lares token create NAME`, "
                "or use `lares login URL`."
            )
        if not (token.isascii() and token.isprintable()):
            raise Trouble("LARES_TOKEN has characters that no token has. Copy it again.")
        return cls(url or cls.local().url, token or None)

    def call(self, method: str, path: str, body: object = None, **query: object) -> Any:
        """Send bytes as they are and anything else as JSON. Returns the answer's JSON, or its YAML unread."""
        raw = isinstance(body, bytes)
        headers = {
            "Authorization": f"Bearer {self.token}",
            "Content-Type": "application/octet-stream" if raw else "application/json",
        }
        content = body if isinstance(body, bytes) or body is None else json.dumps(body).encode()
        if asked := given(**query):
            path += f"?{urlencode(asked)}"
        connection = self._connection(180)
        try:
            connection.request(method, urlsplit(self.url).path + path, content, headers)
            response = connection.getresponse()
            yaml = response.getheader("Content-Type") == "application/yaml"
            if response.status == 500:
                raise Trouble("Lares failed. See the log of web.")
            answer: Any = response.read() if yaml else json.loads(response.read())
        except ssl.SSLCertVerificationError as error:
            raise trust.doubted(self.url, error) from error
        except OSError as error:
            cause = error.strerror or error
            raise Absent(
                f"Lares does not answer at {self.url} ({cause}). Start it with `lares up`."
            ) from error
        except (ValueError, http.client.HTTPException) as error:
            raise Trouble(f"What answers at {self.url} is not Lares. Check the port.") from error
        finally:
            connection.close()
        if response.status >= 300:
            raise Refused(
                answer.get("detail") or f"{self.url} answered {response.status}.", answer, response.status
            )
        return answer

    def download(self, path: str, seconds: float) -> Iterator[bytes]:
        """A long answer, a piece at a time. `seconds` is the wait for each."""
        self.call("GET", "/api/status")  # It explains a wrong address, certificate or token.
        try:
            with closing(self._connection(seconds)) as connection:
                headers = {"Authorization": f"Bearer {self.token}"}
                connection.request("GET", urlsplit(self.url).path + path, None, headers)
                response = connection.getresponse()
                if response.status != 200:
                    answer = json.loads(response.read())
                    raise Refused(answer["detail"], answer, response.status)
                while piece := response.read(PIECE_BYTES):
                    yield piece
        except (OSError, ValueError, KeyError, http.client.HTTPException) as error:
            raise Trouble(f"The download from {self.url} broke off.") from error

    def _connection(self, seconds: float) -> http.client.HTTPConnection:
        try:
            parts = urlsplit(self.url)
            secure = partial(
                http.client.HTTPSConnection,
                context=trust.context(self.url, trust.fingerprint(self.fingerprint)),
            )
            kinds: dict[str, Callable[..., http.client.HTTPConnection]] = {
                "http": http.client.HTTPConnection,
                "https": secure,
            }
            return kinds[parts.scheme](parts.netloc, timeout=seconds)
        except (KeyError, ValueError, http.client.InvalidURL):
            raise Trouble(
                f"LARES_URL should be an address such as http://host:8770, not {self.url}."
            ) from None

    @property
    def token(self) -> str:
        try:
            if self._token is not None:
                return self._token
            return places.owner_token().read_text(encoding="utf-8").strip()
        except FileNotFoundError as error:
            raise Absent(f"Lares has never run on {places.data()}. Start it with `lares up`.") from error


def given(**options: object) -> dict[str, Any]:
    """The options that were not left out."""
    return {name: value for name, value in options.items() if value is not None}
