"""Runs the routines, over `home`'s changes, `presence` and the clock."""

from lares.runtime.service import Service


def wire(service: Service) -> None:
    pass
