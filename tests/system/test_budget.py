"""The budget on a real broker, with the test as its callers."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from lares.budget import days
from lares.budget.service import wire
from lares.runtime import places
from lares.runtime.metering import Unaffordable, metered
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.budget import Balance, Call, Grant, Noticed, ReadLedger, Settle, Usage, Used
from lares_contracts.controls import Declared, Fired
from lares_contracts.house import Inventory
from tests.rig.broker import until

CALL = Call(stage="llm", model="openai/m", persona="lares")
DIME = Usage(money=0.1, tokens=100)


@pytest.fixture
async def others(broker):
    await broker.configure()
    seen = SimpleNamespace(noticed=[], balances=[], fired=[], sensors={})
    seen.agent, seen.owner, seen.home = (broker.bus(login) for login in ("agent", "owner", "home"))
    seen.owner.on(Noticed)(lambda notice: seen.noticed.append(notice.about))
    seen.owner.on(Balance)(seen.balances.append)
    seen.home.on(Fired)(lambda fired: seen.fired.append(fired.kind))
    seen.home.on(Declared)(lambda told: seen.sensors.update({one.key: one.value for one in told.controls}))
    for bus in (seen.agent, seen.owner, seen.home):
        await broker.connect(bus)
    return seen


@pytest.fixture
def start(broker):
    """Starts the budget as a process of its own."""
    started = []

    async def start():
        known = {getattr(broker.heartbeats.get("budget"), "instance", None)}
        command = [sys.executable, "-m", "lares", "run", "budget"]
        started.append(await asyncio.to_thread(subprocess.Popen, command))
        await until(lambda: (beat := broker.heartbeats.get("budget")) and beat.instance not in known)
        await broker.reports("budget")
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


async def grant(bus, most=DIME):
    request = Grant(call=CALL, most=most)
    return (await bus.ask(request, 20)).granted and request.id


async def test_fifty_calls_at_once_cannot_overspend_and_a_kill_loses_nothing(others, start):
    process = await start()
    names = [name for name in await asyncio.gather(*(grant(others.agent) for _ in range(50))) if name]
    assert len(names) == 20 and others.noticed == []
    for name in names[:10]:
        await others.agent.ask(Settle(grant=name, used=Usage(money=0.05)))
    process.kill()

    process = await start()
    assert (await others.owner.ask(ReadLedger())).balance.spent.money == 1.5
    await others.agent.ask(Settle(grant=names[10]))
    assert sum(map(bool, await asyncio.gather(*(grant(others.agent) for _ in range(50))))) == 6
    process.kill()

    process = await start()
    assert not await grant(others.agent)
    await until(lambda: others.noticed == others.fired == ["alert", "llm"])
    process.kill()

    await start()
    assert not await grant(others.agent)
    (line,) = (await others.owner.ask(ReadLedger())).lines
    assert (line.persona, line.paid, line.calls, line.used.money) == ("lares", True, 25, 2)
    assert others.noticed == ["alert", "llm"]
    assert (others.sensors["budget_left"], others.sensors["spent_today"]) == (0, 2)


async def test_free_use_is_written_when_the_service_stops_and_not_before(others, start):
    process = await start()
    for cached in (False, True, True):
        others.agent.tell(Used(call=CALL, used=Usage(characters=10), cached=cached))
    await others.agent.ask(Settle(grant="nothing"))
    with closing(sqlite3.connect(places.data() / "budget" / "budget.db")) as database:
        assert database.execute("SELECT * FROM sums").fetchall() == []
    process.terminate()
    await asyncio.to_thread(process.wait)
    await start()
    ledger = await others.owner.ask(ReadLedger())
    assert [(one.paid, one.calls, one.cached, one.used.characters) for one in ledger.lines] == [
        (False, 3, 2, 30)
    ]
    assert ledger.balance.left == 100


async def test_nothing_is_granted_before_the_settings_are_known(broker):
    wire(service := Service("budget"))
    await broker.connect(service)
    agent = await broker.connect(broker.bus("agent"))
    with pytest.raises(Unaffordable, match="limits"):
        async with metered(agent, CALL, DIME, free=False):
            pass


async def test_a_grant_that_cannot_be_stored_is_refused_and_costs_nothing(broker, others, monkeypatch):
    await broker.serve("budget")

    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("lares.budget.store.Store.write", full)
        with pytest.raises(Trouble, match="disk is full"):
            await grant(others.agent)
        await until(lambda: broker.heartbeats["budget"].notes)
    assert await grant(others.agent)
    assert (await others.owner.ask(ReadLedger())).balance.spent == DIME


async def test_a_new_limit_applies_at_once_and_the_houses_midnight_renews_it(broker, others, monkeypatch):
    midnight = datetime(2027, 3, 11, tzinfo=ZoneInfo("Asia/Tokyo")).timestamp()
    clock = [days.Moment(midnight - 0.1, 0)]
    monkeypatch.setattr(days, "now", lambda: clock[0])
    monkeypatch.setattr("lares.budget.treasurer.LONGEST_SLEEP", 0.05)
    others.home.tell(Inventory(time_zone="Asia/Tokyo"))
    await broker.configure(budget={"money": 0})
    await broker.serve("budget")
    assert not await grant(others.agent)
    await broker.configure(budget={"money": 0.1})
    await until(lambda: others.balances[-1].left == 100 and not others.balances[-1].dropped)
    assert await grant(others.agent)
    await until(lambda: others.balances[-1].left == 0)
    clock[0] = days.Moment(midnight, 0.1)
    await until(lambda: (others.balances[-1].day.day, others.balances[-1].left) == (11, 100))
