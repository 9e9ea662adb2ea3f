"""One metered search, with SearXNG's API or Brave's."""

import asyncio
import html
import re

import httpx
from pydantic import AliasChoices, AliasPath, BaseModel, Field, ValidationError

from lares.agent.errands import pages
from lares.runtime.metering import metered
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.budget import Call, Purpose, Usage
from lares_contracts.reach import ResearchSettings
from lares_contracts.revealing import RevealResearch

PURPOSE = Purpose(feature="research", tier="standard")
MOST_HITS = 5
_PRICES = {"searxng": 0, "brave": 5}
_PATHS = {"searxng": "/search", "brave": "/res/v1/web/search"}


class Hit(BaseModel):
    url: str
    title: str | None = None
    summary: str | None = Field(default=None, validation_alias=AliasChoices("content", "description"))

    @property
    def text(self) -> str:
        return html.unescape(re.sub("<[^<>]*>", "", f"{self.title or ''}: {self.summary or ''}"[:2000]))


class _Hits(BaseModel):
    results: list[Hit] = Field(
        default=[], validation_alias=AliasChoices("results", AliasPath("web", "results"))
    )


async def search(service: Service, query: str, language: str) -> list[Hit]:
    settings = service.settings.research
    settings = await service.ask(RevealResearch()) if settings.key else settings
    if not settings.url:
        raise Trouble("research.url is not set.")
    cost = Usage(money=(_PRICES[settings.kind] if settings.price is None else settings.price) / 1000)
    async with metered(
        service, Call(stage="search", model=settings.kind, purpose=PURPOSE), cost, not cost.money
    ) as meter:
        try:
            hits = await _ask(settings, settings.url, query, language)
        except (httpx.HTTPError, TimeoutError, ValidationError) as error:
            if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout | httpx.HTTPStatusError):
                meter.used = None
            service.note(
                RevealResearch, told := f"The search service at research.url {_fault(error, settings)}"
            )
            raise Trouble(told) from None
    service.note(RevealResearch, None)
    return hits[:MOST_HITS]


async def _ask(settings: ResearchSettings, url: str, query: str, language: str) -> list[Hit]:
    if settings.kind == "brave":
        asked, headers = {"q": query}, {"X-Subscription-Token": settings.key or ""}
    else:
        asked = {"q": query, "format": "json", "language": language}
        headers = {"Authorization": f"Bearer {settings.key}"} if settings.key else {}
    path = _PATHS[settings.kind]
    async with (
        asyncio.timeout(pages.FETCH_SECONDS),
        await pages.client() as http,
        http.stream(
            "GET",
            url.removesuffix(path) + path,
            params=asked,
            headers=headers | {"Accept": "application/json"},
        ) as response,
    ):
        return _Hits.model_validate_json(await pages.content(response.raise_for_status())).results


def _fault(error: Exception, settings: ResearchSettings) -> str:
    """Never the error's own words, which hold the query."""
    if isinstance(error, ValidationError):
        return f"does not answer as {settings.kind} does. Check research.kind."
    if not isinstance(error, httpx.HTTPStatusError):
        return "cannot be reached."
    status = error.response.status_code
    if (status, settings.kind) == (403, "searxng"):
        return "answered 403. Add json to search.formats in SearXNG's settings.yml."
    return f"answered {status}. Check research.url and research.key."
