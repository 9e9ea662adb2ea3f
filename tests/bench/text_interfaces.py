"""The five ways in. Each `say`s a sentence and returns the reply, and `run`s an errand if it offers that."""

import asyncio
import json
import os
import time
from contextlib import asynccontextmanager

from lares.runtime.bus import Bus
from lares.runtime.service import account
from lares_contracts.turns import Ask
from tests.bench import panel
from tests.rig.browser import chromium, visitor
from tests.rig.voices import speech

SEAT = {"person": "ana", "room": "kitchen"}
# Timed in the page, from the key to the frame that shows the reply's footer.
SEND = """async (text) => {
  const box = document.querySelector('[aria-label="Message"]');
  const last = () => [...document.querySelectorAll('.theirs')].pop();
  const before = last(), began = performance.now();
  box.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true, cancelable: true}));
  while (last() === before || !last().querySelector('.about a')) await new Promise(requestAnimationFrame);
  return [(performance.now() - began) / 1000, last().querySelector('.words').textContent];
}"""


async def timed(work):
    began = time.perf_counter()
    result = await work
    return time.perf_counter() - began, result


class Http:
    name, rounds, offers = "HTTP", 9, "http"

    def __init__(self, house):
        self._house = house

    async def say(self, text, new=True):
        seconds, answer = await timed(
            self._house.call("POST", "/ask", json={"text": text, "new": new, **SEAT})
        )
        return seconds, answer.json()["reply"]

    async def run(self, errand):
        method = "GET" if errand.body is None else "POST"
        return (await timed(self._house.call(method, errand.http, json=errand.body)))[0]


class Voice(Http):
    """A recording in, and the time until the reply's first audio, as the hub clocks it."""

    name, rounds, offers = "Voice", 2, None

    async def say(self, text, new=True):
        clip = (await asyncio.to_thread(speech, 0.3, text, 0.3)).write(self._house.hub.folder / "in.wav")
        options = {"speak": True, "new": new, **SEAT}
        answer = (
            await self._house.call("POST", "/ask/audio", content=clip.read_bytes(), params=options)
        ).json()
        return answer["timings_ms"]["first_audio"] / 1000, answer["reply"]


class Cli:
    name, rounds, offers = "CLI", 2, "cli"

    def __init__(self, house):
        self._lares = lambda *words: timed(asyncio.to_thread(house.hub.cli, *words))

    async def say(self, text, new=True):
        seat = (f"--{key}={value}" for key, value in SEAT.items())
        seconds, printed = await self._lares("ask", "--json", *seat, *["--new"] * new, text)
        return seconds, json.loads(printed)["reply"]

    async def run(self, errand):
        return (await self._lares(*errand.cli.split()))[0]


class Mqtt:
    name, rounds, offers = "MQTT", 5, "mqtt"

    def __init__(self, bus):
        self._bus = bus

    async def say(self, text, new=True):
        seconds, answer = await timed(self._bus.ask(Ask(text=text, new=new, **SEAT)))
        return seconds, answer.reply

    async def run(self, errand):
        return (await timed(self._bus.ask(errand.mqtt())))[0]


class Panel:
    """A sentence is typed on the Talk page, and a page is opened by its address."""

    name, rounds, offers = "Panel", 3, "page"

    def __init__(self, page):
        self._page, self._talking = page, False

    async def say(self, text, new=True):
        if not self._talking:
            await panel.load(self._page, "/")
            self._talking = True
        if new:
            await self._page.get_by_label("New conversation").click()
        await self._page.get_by_label("Message").fill(text)
        return await self._page.evaluate(SEND, text)

    async def run(self, errand):
        self._talking = False
        return await panel.load(self._page, errand.page) / 1000


@asynccontextmanager
async def interfaces(house):
    os.environ.update({name: house.hub.env[name] for name in ("LARES_DATA", "LARES_MQTT_PORT")})
    bus = Bus(account("owner"))
    running = asyncio.create_task(bus.run())
    try:
        await bus.connected.wait()
        async with chromium() as browser, visitor(browser, house.hub, house.hub.token) as page:
            await page.add_init_script(panel.WATCH)
            await panel.load(page, "/account")
            yield Http(house), Mqtt(bus), Cli(house), Panel(page), Voice(house)
    finally:
        running.cancel()
