"""Becoming one service, or the broker."""

import asyncio
import importlib
import importlib.util
import logging
import os
import traceback
from pathlib import Path

from lares.runtime import memory
from lares.runtime.logs import start_logging
from lares.runtime.pulse import RESTING, Pulse
from lares.runtime.trouble import Trouble
from lares_contracts.base import SERVICES, ServiceName


def require_hub() -> None:
    if not importlib.util.find_spec("aiomqtt"):
        raise Trouble("This is the lean install. To run a hub: pip install 'lares-home[hub]'")


def last_words(error: Exception) -> str:
    """Of an error that is not ours, only the kind and the place, since its text may hold a secret."""
    if isinstance(error, Trouble):
        return str(error)
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    place = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"It failed with {type(error).__name__} in {Path(place.filename).name}:{place.lineno}. See its log."
    )


async def _serve(name: ServiceName, pulse: Pulse) -> None:
    from lares.runtime import fitness, snapshots, tickets
    from lares.runtime.service import Service

    service = Service(name, pulse)
    if joined := tickets.joined():
        fitness.attach(service, joined[0].host)
    else:
        snapshots.attach(service)
    if why := os.environ.pop(RESTING, None):
        service.stand_in(why)
    else:
        module = importlib.import_module(f"lares.{name}.service")
        memory.settle()
        module.wire(service)
    status = await service.serve()
    logging.shutdown()
    # A thread that is loading a model cannot be cancelled, and would hold up an orderly exit.
    os._exit(status)


def become(name: str) -> None:
    pulse = Pulse()
    try:
        if name == "broker":
            from lares.cli.broker import become_broker

            become_broker()
        if name not in SERVICES:
            raise Trouble(f"There is no service {name!r}. There are: broker, {', '.join(SERVICES)}.")
        start_logging(name)
        require_hub()
        asyncio.run(_serve(name, pulse))
    except Exception as error:
        pulse.say(last_words(error))
        raise
