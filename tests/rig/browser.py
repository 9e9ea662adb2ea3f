"""Debian's Chromium, driven by Playwright."""

import shutil
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

DESKTOP, PHONE = {"width": 1280, "height": 860}, {"width": 390, "height": 800}
# It may resolve no name but this machine's, so that it contacts nothing else.
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-features=MediaRouter",
]


@asynccontextmanager
async def chromium(microphone=None):
    """`microphone` is a WAV file, which is heard once."""
    install = Path(__file__).parents[2] / "deploy" / "apt-install.sh"
    subprocess.run([install, "chromium"], check=True)  # noqa: ASYNC221
    flags = [*FLAGS, "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    flags += [f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def visitor(browser, hub, token=None, size=DESKTOP, dark=False):
    """A tab, logged in with the token if there is one. It must meet no error, and ask no other host."""
    context = await browser.new_context(
        base_url=hub.url, viewport=size, color_scheme="dark" if dark else "light", ignore_https_errors=True
    )
    if token:
        await context.add_cookies([{"name": "lares_session", "value": token, "url": hub.url}])
    page, faults, own = await context.new_page(), [], hub.url.partition("//")[2]
    page.on("pageerror", faults.append)
    page.on(
        "request",
        lambda request: own in request.url or request.url.startswith("data:") or faults.append(request.url),
    )
    try:
        yield page
    finally:
        await context.close()
    assert not faults
