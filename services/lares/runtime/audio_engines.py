"""What `stt` and `tts` share in calling an engine over HTTP."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import httpx

from lares.runtime import responses
from lares.runtime.calling import Failure
from lares.runtime.ranking import CONNECT_SECONDS
from lares_contracts.engines import Engine

SILENT_SECONDS = 4
BAD_KEY_REST, BUSY_REST = 3600, 10


async def _bound(request: httpx.Request) -> None:
    """On each request, since an SDK puts its own timeout in place of the client's."""
    request.extensions["timeout"] = httpx.Timeout(SILENT_SECONDS, connect=CONNECT_SECONDS).as_dict()


def client() -> httpx.AsyncClient:
    """Blocks while it reads the certificates. It follows no redirect, which could take a key elsewhere."""
    return httpx.AsyncClient(
        event_hooks={"request": [_bound], "response": [responses.bound]},
        limits=httpx.Limits(keepalive_expiry=60),
        trust_env=False,
    )


def endpoint(engine: Engine, path: str) -> str:
    """The address may be the server's, its API's, or the whole endpoint's."""
    url = engine.url or ""
    if url.endswith(f"/{path}"):
        return url
    return f"{url}/{path}" if urlsplit(url).path else f"{url}/v1/{path}"


def login(engine: Engine) -> dict[str, str]:
    return {"Authorization": f"Bearer {engine.key}"} if engine.key else {}


def refusal(status: int) -> Failure:
    """The body stays out of it, since servers quote the key and the words."""
    if status in (401, 403):
        return Failure("it refused the key. Set another with `lares engines`.", rest=BAD_KEY_REST)
    if status == 402:
        return Failure("it wants payment. Check the account.", rest=BAD_KEY_REST)
    if status == 429:
        return Failure("it has had too many requests, or its quota is spent.", rest=BUSY_REST)
    if status >= 500:
        return Failure(f"it answered with error {status}. See its log.")
    return Failure(f"it answered with error {status}. Check its address, model and voice.", particular=True)


@asynccontextmanager
async def translated(url: str) -> AsyncIterator[None]:
    """Turns what can go wrong on the way to an engine into a `Failure`."""
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
        host = urlsplit(url).netloc
        if "SSL" in str(error):  # A probe would find the port open.
            raise Failure(f"there is no trusted TLS connection to {host}.") from error
        raise Failure(f"{host} cannot be reached.", unreachable=url) from error
    except httpx.TimeoutException as error:
        raise Failure(f"it was silent for {SILENT_SECONDS} seconds.", taken=True) from error
    except httpx.HTTPError as error:
        raise Failure("the connection broke.", taken=True) from error
