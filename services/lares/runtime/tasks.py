"""Stopping tasks for certain, racing them, and waiting for a while."""

import asyncio
from collections.abc import Awaitable, Coroutine, Iterable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


async def stop(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """Cancel until they end: a TaskGroup or `wait_for` loses a cancellation that coincides with an error."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=1)


async def first(*rivals: Awaitable[T]) -> T:
    """The result of whichever ends first. The others are stopped."""
    tasks: list[Any] = [asyncio.ensure_future(rival) for rival in rivals]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        result: T = next(task for task in tasks if task.done()).result()
        return result
    finally:
        await stop(task for task in tasks if not task.done())


async def until_set(event: asyncio.Event, seconds: float | None) -> None:
    """Or until so long has passed."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


async def together(works: Iterable[Coroutine[Any, Any, object]]) -> None:
    """Until all have ended. If one fails, the others are cancelled."""
    async with asyncio.TaskGroup() as group:
        for work in works:
            group.create_task(work)


def innermost(error: BaseException) -> BaseException:
    """The first failure that a task group has wrapped, however deep."""
    return innermost(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
