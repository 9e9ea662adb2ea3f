"""Whether one engine answers."""

import asyncio

from lares.agent import briefing, prompt
from lares.agent.endpoint import Caller
from lares.agent.failures import Failure
from lares.agent.stage import Stage
from lares.agent.turn import SPARE_SECONDS
from lares.runtime.metering import Unaffordable
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.budget import Purpose
from lares_contracts.trials import TryLlm


async def try_out(stage: Stage, request: TryLlm) -> Done:
    caller, name = Caller(stage.bus, None, Purpose(feature="test")), request.engine
    try:
        async with asyncio.timeout(request.seconds_left() - SPARE_SECONDS):
            if not (model := await stage.roster.named(name)):
                raise Trouble(f"{name} cannot be used. Check the name of its model.", "invalid")
            await briefing.answer(caller, model, {"messages": [prompt.message("user", "Say OK.")]})
    except Unaffordable:
        raise Trouble(f"The budget allows no call of {name} now.", "invalid") from None
    except (Failure, TimeoutError) as error:
        raise Trouble(f"{name} failed: {str(error) or 'it took too long.'}", "invalid") from None
    return Done()
