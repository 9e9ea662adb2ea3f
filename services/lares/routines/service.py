"""Runs the routines, over `home`'s changes, `presence` and the clock.

A routine is a file in `builtin/`, written against `house.py`. It acts through `home`'s guard, and speaks
through the dispatcher's queues.
"""

from lares.routines.desk import Desk
from lares.routines.house import Parts
from lares.routines.library import Library
from lares.routines.stage import Stage
from lares.routines.steering import Steering
from lares.runtime.service import Service
from lares_contracts.dialogues import Steer
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.routines import FollowRun, ListRoutines, SetRoutine, StartRun
from lares_contracts.settings import CurrentSettings


def wire(service: Service) -> None:
    parts = Parts(service)
    desk = Desk(stage := Stage(parts, Library(service, parts.random)))
    parts.home.listeners.append(desk.reconsider)

    service.answers(ListRoutines)(desk.list)
    service.answers(SetRoutine)(desk.set)
    service.answers(StartRun, once=True)(desk.start)
    service.answers(FollowRun)(desk.follow)
    service.answers(Steer, once=True)(Steering(desk, stage).steer)
    service.on(Inventory)(desk.take_inventory)
    service.on(Cast)(desk.take_cast)
    service.on(CurrentSettings)(lambda _: desk.reconsider())

    service.spawn(desk.run())
