"""Guarded actions that wait for a logged-in person."""

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Slug
from lares.web.callers import Caller, Calling
from lares.web.hub import Hub
from lares.web.loops.desk import Desk
from lares_contracts.base import now
from lares_contracts.guard import Approve, Challenge, Verdict


class Approval(Challenge):
    """`text` is its `rule` in plain words."""

    text: str | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/approvals")

    def theirs(caller: Caller) -> list[Challenge]:
        barred = caller.barred(hub.settings.current)
        return [each for each in hub.challenges.waiting if barred.isdisjoint(each.entities)]

    async def decide(caller: Caller, challenge: str, deny: bool) -> Verdict:
        hub.require("home")
        allowed = not caller.person or any(each.id == challenge for each in theirs(caller))
        verdict = await hub.bus.ask(Approve(challenge=challenge, deny=deny)) if allowed else None
        if not verdict or verdict.verdict == "lapsed":
            raise Trouble(f"Nothing waits under {challenge}. It may have expired: ask again.", "unknown")
        return verdict

    @router.get("")
    async def list_approvals(caller: Calling) -> list[Approval]:
        """A resident is shown none for someone else's entity, and none for a rule, which may be private."""
        live = [each for each in theirs(caller) if each.expires > now() and not (caller.person and each.rule)]
        rules = {challenge.id: challenge.rule for challenge in live if challenge.rule}
        texts = dict(zip(rules, await Desk(hub).words([*rules.values()]), strict=True))
        return [Approval(**dict(challenge), text=texts.get(challenge.id)) for challenge in live]

    @router.post("/{challenge}")
    async def approve(challenge: Slug, caller: Calling) -> Verdict:
        """Carry out exactly that action, or if it has a `rule`, let that rule do so whenever it fires."""
        return await decide(caller, challenge, deny=False)

    @router.delete("/{challenge}")
    async def deny(challenge: Slug, caller: Calling) -> Verdict:
        return await decide(caller, challenge, deny=True)

    return router
