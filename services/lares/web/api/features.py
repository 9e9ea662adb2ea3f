"""Each kind of announcement's priority, privacy and budget tier."""

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares_contracts.budget import Tier
from lares_contracts.features import FEATURES, FeatureRules, Instead, Policy, Priority, Privacy, policy


class Feature(Policy):
    id: str


class FeatureChange(Body):
    """What is left out stays as it is. Null brings back the default."""

    priority: Priority | None = None
    privacy: Privacy | None = None
    tier: Tier | None = None
    instead: Instead | None = None
    night: bool | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/features")

    def feature(name: str) -> Feature:
        return Feature(id=name, **dict(policy(name, hub.settings.current.features)))

    @router.get("")
    async def list_features() -> list[Feature]:
        return [feature(name) for name in FEATURES]

    @router.patch("/{name}")
    async def set_feature(name: Slug, change: FeatureChange) -> Feature:
        if name not in FEATURES:
            raise Trouble(f"There is no feature {name}. Choose from: {', '.join(FEATURES)}.", "unknown")
        hub.amend("features", FeatureRules, name, change.model_dump(exclude_unset=True))
        return feature(name)

    return router
