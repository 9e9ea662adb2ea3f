"""What the engines were used for, and what is left to spend."""

from typing import Annotated

from fastapi import APIRouter, Query

from lares.web.hub import Hub
from lares_contracts.budget import Ledger, ReadLedger
from lares_contracts.settings import BudgetSettings


class Statement(Ledger):
    limits: BudgetSettings


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.get("/budget")
    async def read_budget(days: Annotated[int, Query(ge=1, le=366)] = 1) -> Statement:
        """Today's balance, and the last days' use by day, stage, model, persona and feature."""
        hub.require("budget")
        ledger = await hub.bus.ask(ReadLedger(days=days))
        return Statement(**dict(ledger), limits=hub.settings.current.budget)

    return router
