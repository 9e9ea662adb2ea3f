"""Tracks who is where, and answers who could overhear. Publishes Whereabouts."""

from lares.presence.keeping import Keeping
from lares.runtime.service import Service
from lares_contracts.house import Inventory
from lares_contracts.presence import MayHear, ReadPresence, Spoke
from lares_contracts.sensing import Sensed, Sensors
from lares_contracts.settings import CurrentSettings


def wire(service: Service) -> None:
    keeping = Keeping(service)

    service.on(CurrentSettings)(keeping.take_settings)
    service.on(Inventory)(keeping.take_inventory)
    service.on(Sensors)(keeping.take_sensors)
    service.on(Sensed)(keeping.lookout.take_sensed)
    service.on(Spoke)(keeping.hear)
    service.on_connection(lambda _: keeping.lookout.lose_touch())

    service.answers(MayHear)(keeping.may_hear)
    service.answers(ReadPresence)(keeping.read)

    service.follows(lambda _: None)(keeping.run)
    service.on_ending(keeping.save)
