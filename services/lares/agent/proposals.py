"""Whether an LLM answers, saved or not. The engines in use are untouched."""

import asyncio

from lares.agent import briefing, prompt
from lares.agent.endpoint import Caller
from lares.agent.failures import Failure
from lares.agent.model import connections, prepare
from lares.agent.turn import SPARE_SECONDS
from lares.runtime.metering import Unaffordable
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.budget import Purpose
from lares_contracts.proposals import ProposeLlm

AT_ONCE = 2


def try_out_proposals(service: Service) -> None:
    @service.answers(ProposeLlm, shared=True, once=True, most=AT_ONCE)
    async def try_out(request: ProposeLlm) -> Done:
        caller, name = Caller(service, None, Purpose(feature="test")), request.engine.model
        try:
            async with (
                asyncio.timeout(request.seconds_left() - SPARE_SECONDS),
                await asyncio.to_thread(connections) as http,
            ):
                model = await asyncio.to_thread(prepare, request.engine, http)
                _, text = await briefing.answer(
                    caller, model, {"messages": [prompt.message("user", "Say OK.")]}
                )
        except Unaffordable as error:
            raise Trouble(f"{name} was not asked. {error}", "invalid") from None
        except Trouble:
            raise
        except (Failure, TimeoutError) as error:
            raise Trouble(f"The LLM failed. {str(error) or 'It took too long.'}", "invalid") from None
        # Each of litellm's providers has errors of its own, which may quote the key.
        except Exception as error:
            raise Trouble(f"{name} cannot be used ({type(error).__name__}).", "invalid") from None
        if not text.strip():
            raise Trouble(f"{name} answered with no words. Check its name and address.", "invalid")
        return Done()
