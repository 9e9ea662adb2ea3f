"""What the Wyoming port asks for."""

from lares.dispatcher.turns import Turns
from lares.runtime.service import Service


def lend(service: Service, turns: Turns) -> None:
    return
