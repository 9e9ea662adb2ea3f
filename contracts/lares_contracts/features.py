"""How urgent, how private and how dear each kind of announcement is."""

from collections.abc import Iterable
from typing import Literal

from lares_contracts.base import Id, Value
from lares_contracts.budget import Purpose, Tier

Priority = Literal["emergency", "alert", "normal", "low", "ambient"]
Privacy = Literal["ambient", "personal", "intimate"]
Instead = Literal["hint", "phone", "nothing"]
"""When it is withheld: say that something waits; send it to the phone, or with none, hint; or do nothing."""


class Policy(Value):
    about: str
    priority: Priority
    privacy: Privacy = "ambient"
    tier: Tier = "standard"
    instead: Instead = "hint"
    night: bool = False
    """In quiet hours it is said all the same: softly, and only where its person is."""

    def purpose(self, feature: str) -> Purpose:
        """The ledger is for anyone to read, so what is intimate counts there as conversation."""
        named = "intimate" not in (self.privacy, policy(feature, ()).privacy)
        return Purpose(feature=feature, tier=self.tier) if named else Purpose(tier=self.tier)


FEATURES = {
    "announcement": Policy(about="Sent by the API, the bus or Home Assistant", priority="normal"),
    "ringing": Policy(about="A timer or an alarm", priority="alert", tier="essential"),
    "reminder": Policy(about="A reminder", priority="alert", tier="essential"),
    "rule": Policy(about="What a rule was asked to tell", priority="alert", tier="essential"),
    "private_rule": Policy(
        about="The same, of a private entity or fact", priority="alert", privacy="personal", tier="essential"
    ),
    "loop_trouble": Policy(about="A loop that is ailing, or came too late", priority="normal"),
    "health": Policy(about="A service that keeps failing", priority="normal", tier="essential"),
    "outcome": Policy(about="How a slow or approved action ended", priority="alert", tier="essential"),
    "routine": Policy(about="A routine of the owner's own", priority="low"),
    "notifications": Policy(
        about="A message on someone's phone", priority="low", privacy="personal", instead="nothing"
    ),
    "greeting": Policy(about="A greeting", priority="low", instead="nothing"),
    "briefing": Policy(about="A briefing", priority="low", privacy="personal", instead="nothing"),
    "bedtime": Policy(about="The way to bed", priority="low", instead="nothing"),
    "winddown": Policy(about="A nudge to sleep", priority="low", privacy="intimate", instead="nothing"),
    "alarm": Policy(about="The wake-up routine", priority="alert", tier="essential"),
    "focus": Policy(about="A nudge during the day", priority="low", privacy="personal", instead="nothing"),
    "banter": Policy(about="Another persona's aside", priority="ambient", tier="luxury", instead="nothing"),
    "debate": Policy(
        about="A debate among the personas", priority="ambient", tier="luxury", instead="nothing"
    ),
    "therapy": Policy(about="A listening session", priority="normal", privacy="intimate", instead="nothing"),
    "interview": Policy(
        about="A question for the profile", priority="normal", privacy="personal", instead="nothing"
    ),
    "music": Policy(about="A persona's theme", priority="ambient", tier="luxury", instead="nothing"),
    "lighting": Policy(about="A check-in when a habit breaks", priority="low", instead="nothing"),
}


class FeatureRules(Value):
    """The owner's changes to one feature's policy."""

    id: Id
    priority: Priority | None = None
    privacy: Privacy | None = None
    tier: Tier | None = None
    instead: Instead | None = None
    night: bool | None = None


def rules_of(feature: str, changes: Iterable[FeatureRules]) -> FeatureRules:
    return next((each for each in changes if each.id == feature), None) or FeatureRules(id=feature)


def policy(feature: str, changes: Iterable[FeatureRules]) -> Policy:
    usual = FEATURES.get(feature, FEATURES["announcement"])
    return usual.model_copy(update=rules_of(feature, changes).model_dump(exclude={"id"}, exclude_none=True))


def privacy_of(feature: str, changes: Iterable[FeatureRules]) -> Privacy:
    """What is intimate by nature stays so, whatever the owner makes of its speech."""
    usual = policy(feature, ()).privacy
    return usual if usual == "intimate" else policy(feature, changes).privacy
