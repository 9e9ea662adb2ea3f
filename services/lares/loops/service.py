"""Answers `WorkTimer` and `RestoreLoops`. Rings through `Say`, until `Dismissed`."""

from lares.loops.keeper import Keeper
from lares.runtime.service import Service
from lares_contracts.loops import RestoreLoops
from lares_contracts.speech import Dismissed
from lares_contracts.timers import WorkTimer


def wire(service: Service) -> None:
    keeper = Keeper(service)
    service.answers(WorkTimer, once=True)(keeper.work)
    service.answers(RestoreLoops)(keeper.restore)
    service.on(Dismissed)(keeper.dismiss)
