"""Becoming one service."""

import asyncio
import importlib
import importlib.util
import logging
import os

from lares.runtime.trouble import Trouble
from lares_contracts.base import ServiceName


def require_hub() -> None:
    if not importlib.util.find_spec("aiomqtt"):
        raise Trouble("This is the lean install. To run a hub: pip install 'lares-home[hub]'")


async def _serve(name: ServiceName) -> None:
    from lares.runtime import snapshots
    from lares.runtime.service import Service

    service = Service(name)
    snapshots.attach(service)
    importlib.import_module(f"lares.{name}.service").wire(service)
    await service.serve()
    logging.shutdown()
    # A thread that is loading a model cannot be cancelled, and would hold up an orderly exit.
    os._exit(0)


def become(name: ServiceName) -> None:
    require_hub()
    asyncio.run(_serve(name))
