"""Standing rules, reminders, alarms and timers, as JSON and as YAML."""

import asyncio
import pathlib
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import BINARY, Body
from lares.web.callers import Caller, Calling
from lares.web.hub import Hub
from lares.web.loops import file as loop_file
from lares.web.loops.desk import Desk
from lares.web.loops.file import Entry
from lares.web.loops.importing import Imported, Importing, saving
from lares.web.loops.rows import LoopRow, Waiting, loop_row, waiting
from lares_contracts.base import Sentence
from lares_contracts.loops import Loop, Maker, SaveLoop
from lares_contracts.rules import Rule

Number = Annotated[int, Path(ge=0, lt=2**63)]
FileName = Annotated[str, Query(min_length=1, max_length=500)]
FILE = {"requestBody": BINARY}


class Yaml(Response):
    media_type = "application/yaml"


class NewLoop(Body):
    """`yes` confirms its guarded actions. In a replacement, `maker` and `paused` stay unless given."""

    rule: Rule
    maker: Maker = Maker()
    said: Sentence | None = None
    paused: bool = False
    yes: bool = False

    @property
    def given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set - {"yes"}}


class Saved(BaseModel):
    """`loop` is null after a check. Until `waiting` is approved, the rule does not run."""

    loop: LoopRow | None
    text: str | None
    waiting: list[Waiting]
    last_week: int | None
    holds: bool


def routes(hub: Hub) -> APIRouter:
    router, desk, importing = APIRouter(prefix="/loops"), Desk(hub), asyncio.Lock()

    async def rows(loops: list[Loop]) -> list[LoopRow]:
        texts, zone = await desk.words([loop.rule for loop in loops]), hub.inventory.zone
        return [loop_row(loop, text, zone) for loop, text in zip(loops, texts, strict=True)]

    async def save(caller: Caller, request: SaveLoop, yes: bool, response: Response) -> Saved:
        maker = request.maker.model_copy(update={"person": caller.speaking_as(request.maker.person)})
        request = request.model_copy(update={"maker": maker})
        report = await desk.save(request)
        if yes and not request.check_only:
            report = await desk.confirm(report)
        loop = None if request.check_only else report.loops[0]
        if loop and report.waiting:
            response.status_code = 202
        (text,) = await desk.words([loop.rule if loop else request.rule])
        return Saved(
            loop=loop and loop_row(loop, text, hub.inventory.zone),
            text=text,
            waiting=waiting(report.waiting),
            last_week=report.last_week,
            holds=report.holds,
        )

    async def read(file: str, request: Request) -> list[loop_file.Written]:
        content = await request.body()
        return await asyncio.to_thread(loop_file.parse, pathlib.Path(file), content, hub.inventory.zone)

    async def seen(caller: Caller, number: int) -> Loop:
        return await Desk(hub, caller.asker()).one(number)

    async def check_maker(caller: Caller, number: int) -> None:
        if caller.person and not caller.may_change((await seen(caller, number)).maker):
            raise HTTPException(403, f"Loop {number} is not yours. Its maker or an owner can change it.")

    async def editable(caller: Caller, number: int) -> Loop:
        await check_maker(caller, number)
        if (loop := await desk.one(number)).kind == "timer":
            raise Trouble(
                f'Loop {number} is a timer. Ask to change it: "add two minutes to the timer".', "invalid"
            )
        return loop

    @router.get("")
    async def list_loops(caller: Calling) -> list[LoopRow]:
        return await rows(await Desk(hub, caller.asker()).every())

    @router.post("", status_code=201)
    async def add_loop(new: NewLoop, response: Response, caller: Calling) -> Saved:
        """202: it has guarded actions, and waits for their approval."""
        return await save(caller, SaveLoop(**new.given), new.yes, response)

    @router.post("/check")
    async def check_loop(new: NewLoop, response: Response, caller: Calling) -> Saved:
        """Check a rule against the house and count last week's firings. Nothing is stored."""
        return await save(caller, SaveLoop(**new.given, check_only=True), False, response)

    @router.get("/export", response_class=Yaml)
    async def export_loops() -> Yaml:
        """Every loop. Timers are only named, in comments."""
        loops = await desk.every()
        notes = "".join(f"# Left out: loop {one.id} is a timer.\n" for one in loops if one.kind == "timer")
        entries = [Entry.of(one) for one in loops if one.kind != "timer"]
        return Yaml(notes + (await asyncio.to_thread(loop_file.write, entries, hub.inventory.zone) or "[]\n"))

    @router.post("/import", openapi_extra=FILE, response_model=Imported)
    async def import_loops(
        request: Request, file: FileName = "loops.yaml", yes: bool = False, check: bool = False
    ) -> Imported | JSONResponse:
        """Add the YAML's loops that the house lacks: all, or none. 409: some are guarded, and need `yes`."""
        async with importing:
            done = await Importing(desk, pathlib.Path(file)).run(
                await read(file, request), yes=yes, check=check
            )
        if done.guarded and not (yes or check):
            detail = (
                f"Line {done.guarded[0].line} has a guarded action, which needs `yes`. Nothing was imported."
            )
            return JSONResponse({"detail": detail, **done.model_dump(mode="json")}, 409)
        return done

    @router.get("/{number}")
    async def show_loop(number: Number, caller: Calling) -> LoopRow:
        return (await rows([await seen(caller, number)]))[0]

    @router.put("/{number}")
    async def replace_loop(number: Number, new: NewLoop, response: Response, caller: Calling) -> Saved:
        """202: the old rule stays in force until the new one's guarded actions are approved."""
        old = await editable(caller, number)
        kept = {"maker": old.maker, "paused": old.state == "paused", "replaces": number}
        return await save(caller, SaveLoop(**kept | new.given), new.yes, response)

    @router.get("/{number}/yaml", response_class=Yaml)
    async def show_yaml(number: Number, caller: Calling) -> Yaml:
        return Yaml(loop_file.write([Entry.of(await seen(caller, number))], hub.inventory.zone))

    @router.put("/{number}/yaml", openapi_extra=FILE)
    async def replace_yaml(
        number: Number,
        request: Request,
        response: Response,
        caller: Calling,
        file: FileName = "loop.yaml",
        yes: bool = False,
        check: bool = False,
    ) -> Saved:
        """Replace a loop with the one in the YAML."""
        written, old = await read(file, request), await editable(caller, number)
        if len(written) != 1:
            raise Trouble(f"{file!r} should hold one loop, and holds {len(written)}.", "invalid")
        return await save(
            caller, saving(written[0].entry.over(old), replaces=number, check_only=check), yes, response
        )

    @router.post("/{number}/pause")
    async def pause_loop(number: Number, caller: Calling) -> LoopRow:
        await check_maker(caller, number)
        return (await rows([*(await desk.work(number, "pause")).loops]))[0]

    @router.post("/{number}/resume")
    async def resume_loop(number: Number, caller: Calling) -> LoopRow:
        await check_maker(caller, number)
        return (await rows([*(await desk.work(number, "resume")).loops]))[0]

    @router.delete("/{number}")
    async def delete_loop(number: Number, caller: Calling) -> LoopRow:
        """Answers with what it was."""
        await check_maker(caller, number)
        return (await rows([await desk.delete(number)]))[0]

    return router
