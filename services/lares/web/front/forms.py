"""`/login`, `/logout` and `/welcome`."""

from itertools import count
from pathlib import Path
from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from pydantic import TypeAdapter, ValidationError

from lares.runtime.trouble import Trouble
from lares.web.api.sessions import WRONG
from lares.web.arrival import COOKIE, Arrival, own_page
from lares.web.callers import Caller
from lares.web.entry import id_for, named
from lares.web.front import markup
from lares.web.hub import Hub
from lares.web.logins import LONGEST_SECONDS
from lares.web.residents import with_person
from lares.web.throttle import Throttled
from lares_contracts.personas import Word
from lares_contracts.settings import Person, Settings

KNOWN = "lares_known"
HERE = Path(__file__).parent
SHARED = HERE.parent / "panel" / "static"
FILES = {"front.css": HERE, "front.js": HERE, "panel.css": SHARED, "lares.svg": SHARED}
BAD_CODE = "That code is wrong, or has been used."


async def _form(request: Request, *names: str) -> list[str]:
    given = dict(parse_qsl((await request.body()).decode(errors="replace")))
    return [given.get(name, "") for name in names]


def _go(page: str) -> Response:
    return RedirectResponse(page, 303)


def _refused(page: str, trouble: Trouble) -> Response:
    if isinstance(trouble, Throttled):
        return HTMLResponse(page, 429, {"Retry-After": str(trouble.seconds)})
    return HTMLResponse(page, 422)


def _newcomer(settings: Settings, name: str) -> Person:
    base = (id_for(name) or "owner")[:90]
    ids = (base if number == 1 else f"{base}_{number}" for number in count(1))
    try:
        free = next(each for each in ids if not settings.person(each))
        return Person(id=free, name=TypeAdapter(Word).validate_python(name))
    except ValidationError:
        raise Trouble("Give your name as it is spoken, in up to 60 letters.", "invalid") from None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    def end_session(arrival: Arrival) -> None:
        if isinstance(caller := hub.entry.bearer(arrival.cookie()), Caller) and caller.login:
            hub.logins.end(caller.login.id, caller.session)

    def let_in(arrival: Arrival, person: Person, page: str) -> Response:
        end_session(arrival)
        response, token = _go(page), hub.logins.open(person, arrival.device, arrival.address)
        for name, value, path in ((COOKIE, token, "/"), (KNOWN, hub.entry.mark(person), "/login")):
            response.set_cookie(
                name, value, LONGEST_SECONDS, path=path, secure=arrival.secure, httponly=True, samesite="lax"
            )
        return response

    @router.get("/front/{file}")
    async def asset(file: str) -> Response:
        if file not in FILES:
            raise HTTPException(404)
        return FileResponse(FILES[file] / file)

    @router.get("/login")
    async def login_page(request: Request) -> Response:
        wanted = own_page(request.query_params.get("next", ""))
        return HTMLResponse(markup.login(wanted)) if hub.logins.all() else _go("/welcome")

    @router.post("/login")
    async def log_in(request: Request) -> Response:
        arrival = Arrival(request.scope)
        name, password, wanted = await _form(request, "name", "password", "next")
        try:
            person = await hub.entry.person(name[:100], password, arrival.address, arrival.cookie(KNOWN))
        except Throttled as throttled:
            return _refused(markup.login(own_page(wanted), name, str(throttled)), throttled)
        if not person:
            return HTMLResponse(markup.login(own_page(wanted), name, WRONG), 401)
        return let_in(arrival, person, own_page(wanted))

    @router.post("/logout")
    async def log_out(request: Request) -> Response:
        arrival, response = Arrival(request.scope), _go("/login")
        end_session(arrival)
        response.delete_cookie(COOKIE, secure=arrival.secure, httponly=True)
        return response

    @router.get("/welcome")
    async def welcome_page(request: Request) -> Response:
        if hub.tokens.code():
            return HTMLResponse(markup.welcome())
        if not hub.logins.all():
            return HTMLResponse(markup.spent())
        # With a fragment of its own, or the browser would carry the link's along.
        return _go("/#" if hub.entry.bearer(Arrival(request.scope).cookie()) else "/login#")

    @router.post("/welcome")
    async def welcome(request: Request) -> Response:
        arrival = Arrival(request.scope)
        code, name, password, chosen = await _form(request, "code", "name", "password", "person")
        code, name = code.strip().lower(), " ".join(name.split())
        try:
            if hub.entry.offered(code, arrival.address) != "code":
                return HTMLResponse(markup.welcome("", name, BAD_CODE), 401)
            hashed = await hub.entry.hashed(password)
            # From here on nothing waits, so of two who race with one code, one wins.
            if hub.entry.bearer(code) != "code":
                return HTMLResponse(markup.welcome("", name, BAD_CODE), 401)
            settings, first = hub.settings.current, not hub.logins.all()
            person = settings.person(chosen) if chosen else named(settings.people, name[:100])
            if not person and settings.people and not chosen:
                error = "Lares knows nobody of that name yet."
                return HTMLResponse(markup.welcome(code, name, error, settings.people), 409)
            if not person:
                person = _newcomer(settings, name)
                hub.tokens.revoke_all_of(person.id)
            person = person.model_copy(update={"role": "owner"})
            hub.change("people", [each.model_dump() for each in with_person(settings.people, person)])
        except Trouble as trouble:
            return _refused(markup.welcome(code, name, str(trouble)), trouble)
        hub.logins.give(person.id, hashed)
        hub.tokens.spend_code()
        return let_in(arrival, person, "/setup" if first else "/")

    return router
