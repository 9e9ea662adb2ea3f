"""`lares engines`."""

import sys
from dataclasses import asdict, dataclass
from typing import Annotated, Any, Literal
from urllib.parse import quote

from cyclopts import App, Parameter

from lares.cli.client import Client, given
from lares.cli.consent import unseen
from lares.cli.options import Flag
from lares.cli.tables import cell, table
from lares.runtime.trouble import Trouble

engines = App(name="engines", help="Add and rank the engines that think, hear and speak.")
Names = Annotated[list[str] | None, Parameter(consume_multiple=True, negative=())]


@Parameter(name="*")
@dataclass(kw_only=True)
class Options:
    model: str | None = None
    """A litellm model name, the server's name for its model, or Home Assistant's tts entity."""
    url: str | None = None
    """The endpoint, where it is not the provider's usual one."""
    # A list, so that a key which is typed after it is refused here, and not quoted by the parser.
    key: Names = None
    """Takes no value: type the key unseen, or pipe it in."""
    voice: str | None = None
    """For personas whose files name none for this kind of engine."""
    price: float | None = None
    """Of a million characters spoken, or of an hour transcribed."""
    price_in: float | None = None
    """Of a million tokens sent to an LLM."""
    price_out: float | None = None
    """Of a million tokens received."""
    local: bool | None = None
    """Whether it is free to use. Left out: it is if it has a local address and no price."""
    tools: Literal["auto", "native", "json"] | None = None
    """`json` is for an LLM that cannot call tools."""
    tags: bool | None = None
    """Whether it performs audio tags such as [sighs]."""
    reserved: bool | None = None
    """Only for the personas that name it: it is no fallback."""
    rank: int | None = None
    """Its place in its stage, from 1."""


def _body(name: str, options: Options | None, needs_key: bool = False) -> dict[str, Any]:
    body = given(**asdict(options or Options()))
    if body.get("key"):
        raise Trouble("--key takes no value, which others could see. Type the key when asked, or pipe it in.")
    if "key" in body or needs_key:
        body["key"] = unseen(f"The key of {name}")
        if not body["key"]:
            raise Trouble("No key was given. Nothing was changed.")
    return body


def _call(method: str, name: str, body: object = None) -> Any:
    return Client.configured().call(method, f"/api/engines/{quote(name, safe='')}", body)


def _show(placed: dict[str, Any]) -> None:
    cost = "free" if placed["free"] else "paid"
    keyless = "" if placed["free"] or "key" in placed["settings"] else " It has no key: --key gives one."
    print(
        f"{placed['id']} is number {placed['rank']} for {placed['stage']}, and {cost}.{keyless}", flush=True
    )
    if placed["note"]:
        print(placed["note"], file=sys.stderr)


def _row(engine: dict[str, Any]) -> dict[str, Any]:
    settings = dict(engine["settings"])
    kind = settings.pop("kind")
    details = " ".join(f"{name}={cell(value)}" for name, value in settings.items() if value is not None)
    return engine | {"kind": kind, "cost": "free" if engine["free"] else "paid", "details": details}


@engines.default
@engines.command(name="list")
def list_engines(*, json: Flag = False) -> None:
    """Show each stage's engines, in the order in which they are tried. Keys are never shown."""
    rows = Client.configured().call("GET", "/api/engines")
    table(rows if json else list(map(_row, rows)), json, ["stage", "rank", "id", "cost", "kind", "details"])
    if not json and not any(row["stage"] == "llm" for row in rows):
        print("There is no LLM. Name one with `lares config set llm.model`.")


@engines.command(name="add")
def add_engine(
    name: str,
    /,
    *,
    kind: Literal["llm", "transcription", "speech", "elevenlabs", "home_assistant"],
    options: Options | None = None,
) -> None:
    """Add an engine, after the others of its stage.

    Parameters
    ----------
    name
        An id for it.
    kind
        `transcription` and `speech` are servers with OpenAI's audio API.
    """
    body = _body(name, options, needs_key=kind == "elevenlabs") | {"id": name, "kind": kind}
    _show(Client.configured().call("POST", "/api/engines", body))


@engines.command(name="set")
def set_engine(name: str, /, *, options: Options | None = None, unset: Names = None) -> None:
    """Change an engine. What is left out stays as it is.

    Parameters
    ----------
    name
        Its id.
    unset
        Options to put back to their defaults, such as `--unset price key`.
    """
    body = dict.fromkeys(field.replace("-", "_") for field in unset or ()) | _body(name, options)
    if not body:
        raise Trouble("Say what to change. See `lares engines set --help`.")
    _show(_call("PATCH", name, body))


@engines.command(name="move")
def move_engine(name: str, rank: int, /) -> None:
    """Give an engine another place in its stage, counted from 1."""
    _show(_call("PATCH", name, {"rank": rank}))


@engines.command(name="remove")
def remove_engine(name: str, /) -> None:
    """Forget an engine, and its key."""
    _call("DELETE", name)
    print(f"Removed {name}.")
