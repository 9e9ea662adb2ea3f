"""Answers `Grant`, `Settle` and `ReadLedger`, and counts `Used`. Publishes `Balance` and `Noticed`."""

from lares.budget.treasurer import Treasurer
from lares.runtime.service import Service
from lares_contracts.budget import Grant, ReadLedger, Settle, Used
from lares_contracts.house import Inventory


def wire(service: Service) -> None:
    treasurer = Treasurer(service)
    service.follows(lambda settings: settings.budget)(treasurer.limit)
    service.on(Inventory)(treasurer.locate)
    service.answers(Grant)(treasurer.grant)
    service.answers(Settle)(treasurer.settle)
    service.answers(ReadLedger)(treasurer.read)
    service.on(Used)(treasurer.count)
    service.spawn(treasurer.keep_time())
    service.on_ending(treasurer.close)
