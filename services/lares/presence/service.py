"""Who is where."""

from lares.runtime.service import Service


def wire(service: Service) -> None:
    return
