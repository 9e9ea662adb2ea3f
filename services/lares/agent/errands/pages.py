"""Fetching a page, and getting its text."""

import asyncio
import ssl
import sys
from contextlib import suppress
from functools import cache

import httpx

from lares.agent.errands import addresses
from lares.runtime.trouble import Trouble

LARGEST_PAGE, MOST_REDIRECTS = 2_000_000, 5
FETCH_SECONDS, READ_SECONDS = 8, 8
_TYPES = ("text/html", "application/xhtml+xml", "text/plain")
# Uncompressed, so that the size that is counted is the size in memory.
HEADERS = {"User-Agent": "Lares", "Accept-Encoding": "identity"}


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


async def client() -> httpx.AsyncClient:
    """No proxy, since one would do its own look-up."""
    return httpx.AsyncClient(
        verify=await asyncio.to_thread(_certificates), trust_env=False, headers=HEADERS, timeout=FETCH_SECONDS
    )


async def content(response: httpx.Response) -> bytes:
    """Its first `LARGEST_PAGE` bytes."""
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        if len(body) >= LARGEST_PAGE:
            break
    return bytes(body[:LARGEST_PAGE])


async def fetch(address: str) -> tuple[str, str]:
    """Its type, and its text with any markup."""
    try:
        url = httpx.URL(address)
        async with asyncio.timeout(FETCH_SECONDS):
            for _ in range(MOST_REDIRECTS + 1):
                if url.scheme not in ("http", "https") or url.userinfo or not url.host:
                    raise Trouble("That is no plain web address.")
                host = url.raw_host.decode()
                pinned = url.copy_with(host=str(await addresses.address_of(host)))
                named = {"Host": url.netloc.decode()}
                async with (
                    await client() as http,
                    http.stream("GET", pinned, headers=named, extensions={"sni_hostname": host}) as response,
                ):
                    if response.has_redirect_location:
                        url = url.join(response.headers["location"])
                        continue
                    return await _text(response)
    except (httpx.HTTPError, httpx.InvalidURL, TimeoutError, ValueError, OverflowError) as error:
        raise Trouble("The page could not be fetched.") from error
    raise Trouble("The page redirects too often.")


async def _text(response: httpx.Response) -> tuple[str, str]:
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not response.is_success:
        raise Trouble(f"The page answered {response.status_code}.")
    if kind not in _TYPES or response.headers.get("content-encoding", "identity") != "identity":
        raise Trouble("The page is not plain text or HTML.")
    return kind, (await content(response)).decode(response.encoding or "utf-8", errors="replace")


async def read(address: str) -> str:
    kind, text = await fetch(address)
    if kind == "text/plain":
        return text
    # In a process of its own: a hostile page can then be cut off, and the parser's memory is given back.
    reader = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", f"{__package__}.extracting",
        stdin=asyncio.subprocess.PIPE, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.DEVNULL,
    )  # fmt: skip
    try:
        async with asyncio.timeout(READ_SECONDS):
            return (await reader.communicate(text.encode(errors="replace")))[0].decode(errors="replace")
    except TimeoutError as error:
        raise Trouble("The page took too long to read.") from error
    finally:
        with suppress(ProcessLookupError):
            reader.kill()
