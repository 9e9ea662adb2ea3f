"""Running a model's Python in a Monty worker: no files, no network, and only the functions given."""

import asyncio
import reprlib
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_monty import (
    AsyncFunctionSnapshot,
    AsyncMonty,
    AsyncMontySession,
    MontyComplete,
    MontyError,
    MontyRuntimeError,
    MontySyntaxError,
    ResourceLimits,
)

from lares_contracts.base import explain

Functions = Mapping[str, Callable[..., Awaitable[object]]]
"""They raise `ValueError` for what the snippet did wrong."""

LIMITS: ResourceLimits = {
    "max_feed_duration_secs": 0.5,
    "max_memory": 16_000_000,
    "max_recursion_depth": 100,
    "max_suspensions": 100,
}
STUCK_SECONDS, WHOLE_SECONDS = 5, 40
"""For one step of the worker, such as checking the types; and for all of it, with the house's time."""
LONGEST_PRINTED, LONGEST_ERROR = 2000, 600

_AT_ONCE = asyncio.Semaphore(2)
# A value may hold the same list twice at each of many levels, and take for ever to write out.
_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxlist, _BRIEF.maxdict, _BRIEF.maxstring = 3, 30, 30, 200


class Ran(NamedTuple):
    printed: str
    error: str | None = None


async def run(code: str, stubs: str, functions: Functions, zone: str) -> Ran:
    printed = ""

    def hear(_: str, text: str) -> None:
        nonlocal printed
        printed += text[: LONGEST_PRINTED - len(printed)]

    try:
        # A pool for each snippet, so that no worker holds memory in between.
        async with (
            asyncio.timeout(WHOLE_SECONDS),
            _AT_ONCE,
            AsyncMonty(max_processes=1, request_timeout=STUCK_SECONDS, execution_clock="cpu") as pool,
            pool.checkout(
                limits=LIMITS,
                os_policy={"timezone": zone},
                type_check=True,
                type_check_stubs=stubs,
                type_check_format="concise",
            ) as session,
        ):
            if (last := await _drive(session, code, functions, hear)) is not None:
                hear("stdout", last if isinstance(last, str) else _BRIEF.repr(last))
    except (MontyRuntimeError, MontySyntaxError) as error:
        return Ran(printed, error.display()[-LONGEST_ERROR:])
    except MontyError as error:
        return Ran(printed, str(error)[:LONGEST_ERROR])
    except TimeoutError:
        return Ran(printed, f"It took more than {WHOLE_SECONDS} seconds.")
    return Ran(printed)


async def _drive(
    session: AsyncMontySession, code: str, functions: Functions, hear: Callable[[str, str], None]
) -> object:
    """One call at a time, and each looks plain from inside: there is no `await` to forget, and no race."""
    step = await session.feed_start(code, print_callback=hear, external_lookup=dict(functions))
    while not isinstance(step, MontyComplete):
        if (
            isinstance(step, AsyncFunctionSnapshot)
            and not step.is_os_function
            and step.function_name in functions
        ):
            step = await step.resume(await _call(functions[step.function_name], step))
        else:
            step = await step.resume_auto()
    return step.output


async def _call(function: Callable[..., Awaitable[object]], step: AsyncFunctionSnapshot) -> Any:
    try:
        return {"return_value": await function(*step.args, **step.kwargs)}
    except ValidationError as error:
        return {"exception": ValueError(explain(error))}
    except ValueError as error:
        return {"exception": ValueError(str(error))}
