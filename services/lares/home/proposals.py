"""Tries out an address and its login on a connection of their own, so that the house in use is untouched."""

import asyncio

from lares.home.assistant.connection import visiting
from lares.home.backend import Failed
from lares.runtime.mqtt import Account, Connection
from lares.runtime.service import Service
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done, new_id
from lares_contracts.proposals import ProposeBroker, ProposeHomeAssistant, Reached

SECONDS = 12
AT_ONCE = 4


def try_out_proposals(service: Service) -> None:
    service.answers(ProposeHomeAssistant, most=AT_ONCE)(_home_assistant)
    service.answers(ProposeBroker, most=AT_ONCE)(_broker)


async def _home_assistant(request: ProposeHomeAssistant) -> Reached:
    try:
        async with asyncio.timeout(SECONDS), visiting(request.url, request.token) as socket:
            config, user = await socket.ask("get_config"), await socket.ask("auth/current_user")
        name, version = str(config["location_name"])[:100], str(config["version"])[:100]
        return Reached(name=name, version=version, admin=bool(user["is_admin"]))
    except (Failed, TimeoutError, KeyError, TypeError):
        raise Trouble(
            f"{request.url} took the token, but then did not answer. Try again.", "invalid"
        ) from None
    except Trouble as trouble:
        raise Trouble(str(trouble), "invalid") from None


async def _broker(request: ProposeBroker) -> Done:
    account = Account.at(request.broker.url or "", request.broker.username, request.broker.password)
    connection, outcomes = Connection(account, f"lares-{new_id()}", None), asyncio.Queue[bool]()
    running = asyncio.create_task(connection.run([], lambda _: None, outcomes.put_nowait))
    first = asyncio.create_task(outcomes.get())
    try:
        await asyncio.wait([running, first], timeout=SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if first.done() and first.result():
            return Done()
        if running.done() and running.exception():
            raise Trouble("That address or login is not one that MQTT allows.", "invalid")
        if connection.refused:
            raise Trouble("The broker refused the login. Check the user name and password.", "invalid")
        cause = connection.problem or "no answer"
        where = f"{account.host}:{account.port}"
        raise Trouble(f"Cannot reach a broker at {where} ({cause}). Check its address.", "invalid")
    finally:
        await stop([task for task in (running, first) if not task.done()])
