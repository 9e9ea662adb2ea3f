"""The real dispatcher passes on the budget's warnings."""

import asyncio

from lares.dispatcher import noticing
from lares_contracts.budget import Noticed
from lares_contracts.house import Inventory
from lares_contracts.loops import Filed
from lares_contracts.turns import Ask
from lares_contracts.understanding import Understand, Understanding
from tests.rig.broker import until


async def test_a_warning_follows_the_next_reply_or_else_is_filed(broker, monkeypatch):
    buses = [broker.bus(name) for name in ("budget", "loops", "web", "home", "intents")]
    (budget, loops, web, home, intents), filed = buses, []
    loops.on(Filed)(lambda event: filed.append(event.item.text))

    @intents.answers(Understand)
    async def understand(_):
        return Understanding()

    await asyncio.gather(*map(broker.connect, buses))
    home.tell(Inventory())
    await broker.serve("dispatcher")
    budget.tell(Noticed(about="alert", spent=1.6))
    async with asyncio.timeout(60):
        while "has reached 1.6" not in (await web.ask(Ask(text="hello"))).reply:
            pass
    monkeypatch.setattr(noticing, "WAIT_SECONDS", 0)
    budget.tell(Noticed(about="tts", spent=2))
    assert await until(lambda: filed) == [
        "Today's budget is spent, so I'm using my local voice until midnight."
    ]
    assert "budget" not in (await web.ask(Ask(text="hello"))).reply
