"""How long each page of the panel takes to open in Chromium, and what the panel adds to web's memory.

python -m tests.bench.panel [--rounds 5]
"""

import argparse
import asyncio
import importlib
import tempfile
import time
from statistics import median

from lares.web.panel.visit import PAGES
from tests.bench.gauges import megabytes
from tests.rig.browser import chromium, visitor
from tests.rig.hub import Hub

TARGET_MS = 300
# Timed in the page, to the frame after its content is there, so that Playwright's own polling is left out.
WATCH = """
window.shown = (path) => new Promise((done) => {
  const look = () => document.querySelector(`.page[aria-busy="false"][data-path="${path}"]`)
    ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look);
  look();
});
window.loaded = shown(location.pathname);
"""
CLICK = """async (path) => {
  const began = performance.now();
  document.querySelector(`.menu a[href="${path}"]`).click();
  return await shown(path) - began;
}"""


async def load(page, path: str) -> float:
    await page.goto(path)
    ms = await page.evaluate("loaded")
    await page.wait_for_function("window.did_handshake")
    return ms


async def measure(hub: Hub, rounds: int) -> None:
    pages, web = sorted(PAGES.values(), key=lambda each: each.order), hub.children()["web"]
    before = megabytes(web)
    async with chromium() as browser, visitor(browser, hub, hub.token) as page:
        await page.add_init_script(WATCH)
        began = time.perf_counter()
        await load(page, "/")
        print(f"The first visit, which loads the panel: {time.perf_counter() - began:.1f} s")
        first = megabytes(web)
        print(f"\nMedian and worst of {rounds}, in ms. * is a median over {TARGET_MS}.")
        print(f"{'':<12}{'by address':>16}{'from the menu':>16}")
        for each in pages:
            loads, moves = [await load(page, each.path) for _ in range(rounds)], []
            if await page.locator(f'.menu a[href="{each.path}"]').count():
                for _ in range(rounds):
                    await page.evaluate(CLICK, "/budget" if each.path == "/account" else "/account")
                    moves.append(await page.evaluate(CLICK, each.path))
            print(f"{each.title:<12}{cell(loads):>16}{cell(moves):>16}", flush=True)
    last = megabytes(web)
    print(f"\nweb's PSS: {before:.0f} MB before, {first:.0f} after the first visit, {last:.0f} after all")


def cell(times: list[float]) -> str:
    return f"{'*' * (median(times) > TARGET_MS)}{median(times):.0f} / {max(times):.0f}" if times else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    importlib.import_module("lares.web.panel.site")  # It fills `PAGES`.
    with tempfile.TemporaryDirectory() as folder, Hub(folder) as hub:
        for number in range(30):
            hub.say(f"turn {'on' if number % 2 else 'off'} the kitchen light")
            hub.say(f"set a timer for {number + 30} minutes")
        asyncio.run(measure(hub, rounds))


if __name__ == "__main__":
    main()
