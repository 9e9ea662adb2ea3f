"""The budget's entities in Home Assistant."""

import math

from lares.runtime.controls import Offers
from lares_contracts.budget import Balance
from lares_contracts.controls import Control

ALERT = Control(
    platform="event",
    key="budget_alert",
    name="Budget alert",
    options=("alert", "llm", "stt", "tts"),
    icon="mdi:cash-remove",
)


def offers(balance: Balance) -> Offers:
    # Rounded up, so that 0 means that nothing is left.
    left, spent = math.ceil(balance.left), round(balance.spent.money, 4)
    return dict.fromkeys(
        (
            Control(
                platform="sensor",
                key="budget_left",
                name="Budget left",
                value=left,
                unit="%",
                icon="mdi:gauge",
            ),
            Control(platform="sensor", key="spent_today", name="Spent today", value=spent, icon="mdi:cash"),
            ALERT,
        )
    )
