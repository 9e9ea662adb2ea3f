"""What must not follow a setting that is pointed somewhere else: its secret, and what it was said to cost."""

from urllib.parse import urlsplit

from lares_contracts.engines import Engine, LlmSettings
from lares_contracts.settings import Satellite, Settings

_SECRETS = {"ha.url": "ha.token", "discovery.url": "discovery.password", "research.url": "research.key"}
_PRICES = ("price", "price_in", "price_out")


def _host(url: str | None) -> str | None:
    return urlsplit(url or "").hostname


def _provider(engine: Engine) -> str:
    return (engine.model or "").partition("/")[0] if engine.kind == "llm" else engine.kind


def of_engine(old: Engine, new: Engine) -> list[str]:
    """The fields of `new` that were given for another endpoint or model. It need not be valid yet."""
    moved = (
        _host(old.url) != _host(new.url)
        or old.kind != new.kind
        or (not new.url and _provider(old) != _provider(new))
    )
    fields = ["key"] if moved else []
    # At a local address a price is all that marks a proxy as paid, so there it stays.
    if not new.model_copy(update=dict.fromkeys(("local", *_PRICES))).free:
        fields += ["local"] if moved and new.local else []
        fields += _PRICES if moved or old.model != new.model else ()
    return [field for field in fields if getattr(new, field) is not None]


def of_satellite(old: Satellite, url: str) -> bool:
    """Whether its key was given for another host."""
    return bool(old.key) and _host(old.url) != _host(url)


def _as_engine(llm: LlmSettings) -> Engine:
    return Engine.model_construct(kind="llm", **dict(llm))


def of_setting(key: str, old: Settings, new: Settings) -> list[str]:
    """The settings that a change of `key` strands. They are given one by one, so a first value is no move."""
    section, _, name = key.partition(".")
    if secret := _SECRETS.get(key):
        before, after = getattr(old, section).url, getattr(new, section).url
        return [secret] if before and _host(before) != _host(after) else []
    if key not in ("llm.url", "llm.model"):
        return []
    fields = of_engine(_as_engine(old.llm), _as_engine(new.llm))
    if not getattr(old.llm, name):
        fields = [field for field in fields if field != "key" and old.llm.model]
    return [f"llm.{field}" for field in fields]


def note(names: list[str]) -> str | None:
    if len(names) == 1:
        return f"{names[0]} was cleared, so that it is not used for somewhere new. Set it again."
    if names:
        return (
            f"{', '.join(names)} were cleared, so that they are not used for somewhere new. Set them again."
        )
    return None
