"""Keeps loops and timers, and fires them on `home`'s changes and on the clock.

It acts through `Enact`, speaks through `Announce`, and leaves judgment to `Weigh`.
"""

from lares.loops.book import Book
from lares.loops.desk import Desk
from lares.loops.engine import Engine
from lares.loops.entities import Entities
from lares.loops.health import Health
from lares.loops.inbox import Tray
from lares.loops.ledger import Ledger
from lares.loops.runner import Runner
from lares.loops.saving import Saving
from lares.loops.showing import show_timers
from lares.loops.store import Store
from lares.loops.warranting import Warranting
from lares.loops.working import Working
from lares.runtime.service import Service
from lares_contracts.guard import Challenges
from lares_contracts.house import Inventory, Settled
from lares_contracts.loops import Filed, MarkInbox, ReadInbox, RestoreLoops, SaveLoop, WorkLoop
from lares_contracts.minding import PeekAtInbox
from lares_contracts.speech import Dismissed
from lares_contracts.timers import WorkTimer
from lares_contracts.watching import Changed, Feed, Warrants


def wire(service: Service) -> None:
    store = Store(service)
    book, tray = Book(store), Tray(store)
    engine, ledger = Engine(service, book), Ledger(service, book)
    health = Health(book, engine.lookout, tray)
    runner = Runner(service, book, engine, ledger, tray, health)
    desk = Desk(book, engine, ledger, runner.voicing, health)
    warranting = Warranting(service, book, engine, ledger, desk)
    saving = Saving(service, book, engine, desk, warranting)
    working = Working(service, book, engine, ledger, desk, saving)
    entities = Entities(service, book, tray, desk, working)
    engine.owe, engine.runaway, engine.spent = runner.owe, desk.runaway, ledger.retire_if_spent
    runner.fired = entities.fired

    service.answers(SaveLoop, once=True)(saving.save)
    service.answers(WorkLoop, once=True)(working.work)
    service.answers(WorkTimer, once=True)(working.timer)
    service.answers(RestoreLoops)(desk.restore)
    service.answers(ReadInbox)(tray.read)
    service.answers(PeekAtInbox)(tray.read)
    service.answers(MarkInbox)(tray.mark)
    service.on(Filed)(lambda filed: tray.file(filed.item))
    service.on(Dismissed)(runner.voicing.dismiss)
    service.on(Inventory)(engine.take_inventory)
    service.on(Feed)(engine.take_feed)
    service.on(Changed)(engine.lookout.take_changed)
    service.on(Settled)(runner.doer.take_settled)
    service.on(Warrants)(warranting.take_warrants)
    service.on(Challenges)(warranting.take_challenges)
    service.on_connection(lambda _: engine.lookout.doubt())

    show_timers(service, book)
    runner.resume()
    for part in (engine, health, warranting, entities):
        service.spawn(part.run())
