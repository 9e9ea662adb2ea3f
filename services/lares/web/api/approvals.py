"""Guarded actions that wait for a logged-in person."""

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Slug
from lares.web.hub import Hub
from lares.web.loop_desk import Desk
from lares_contracts.base import now
from lares_contracts.guard import Approve, Challenge, Verdict


class Approval(Challenge):
    """`text` is its `rule` in plain words."""

    text: str | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/approvals")

    async def decide(challenge: str, deny: bool) -> Verdict:
        hub.require("home")
        verdict = await hub.bus.ask(Approve(challenge=challenge, deny=deny))
        if verdict.verdict == "lapsed":
            raise Trouble(f"Nothing waits under {challenge}. It may have expired: ask again.", "unknown")
        return verdict

    @router.get("")
    async def list_approvals() -> list[Approval]:
        live = [challenge for challenge in hub.challenges.waiting if challenge.expires > now()]
        rules = {challenge.id: challenge.rule for challenge in live if challenge.rule}
        texts = dict(zip(rules, await Desk(hub).words([*rules.values()]), strict=True))
        return [Approval(**dict(challenge), text=texts.get(challenge.id)) for challenge in live]

    @router.post("/{challenge}")
    async def approve(challenge: Slug) -> Verdict:
        """Carry out exactly that action, or if it has a `rule`, let that rule do so whenever it fires."""
        return await decide(challenge, deny=False)

    @router.delete("/{challenge}")
    async def deny(challenge: Slug) -> Verdict:
        return await decide(challenge, deny=True)

    return router
