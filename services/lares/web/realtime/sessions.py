"""The open sessions: who may have one, and what on the bus is for which."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import TYPE_CHECKING

from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse
from pydantic import ValidationError

from lares.runtime.importing import imported
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.web.asking import Asker, Seat
from lares.web.callers import Caller, Calling
from lares.web.hub import Hub
from lares.web.realtime.line import Line
from lares.web.realtime.setup import Setup, changed
from lares_contracts.base import explain
from lares_contracts.hearing import Heard, MicClosed, Resumed
from lares_contracts.speech import Speech, Synthesize

if TYPE_CHECKING:
    from lares.web.realtime.session import Overheard, Session

MOST_SESSIONS, MOST_OF_A_PERSON = 8, 3
CLOSE_SECONDS = 2


class Sessions:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._open: dict[str, Session] = {}
        self._callers: list[Caller] = []
        kinds: tuple[type[Overheard], ...] = (Resumed, Heard, MicClosed, Synthesize)
        for kind in kinds:
            hub.bus.on(kind)(self._overhear)

    def routes(self) -> APIRouter:
        router = APIRouter()

        @router.websocket("/v1/realtime")
        async def realtime(socket: WebSocket, caller: Calling) -> None:
            await self.serve(socket, caller)

        return router

    def owns(self, device: str) -> bool:
        return device in self._open

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        await self._open[device].talk.play(pieces)

    async def serve(self, socket: WebSocket, caller: Caller) -> None:
        """For a socket that is not accepted yet, however its caller logged in."""
        try:
            asker, setup = self._admit(dict(socket.query_params), caller)
        except HTTPException as refusal:
            return await socket.send_denial_response(
                JSONResponse({"detail": refusal.detail}, refusal.status_code)
            )
        self._callers.append(caller)
        try:
            # It brings numpy and soxr, which `web` does not otherwise need.
            module = await imported("lares.web.realtime.session")
            await socket.accept("realtime" if "realtime" in socket.scope["subprotocols"] else None)
            line = Line(socket)
            with suppress(WebSocketDisconnect):
                reason = await self._run(module.Session(self._hub, asker, setup, line.send), line)
                with suppress(RuntimeError, TimeoutError):  # It has closed already, or does not read.
                    async with asyncio.timeout(CLOSE_SECONDS):
                        await socket.close(1008, reason)
        finally:
            self._callers.remove(caller)
        return None

    def _admit(self, query: dict[str, str], caller: Caller) -> tuple[Asker, Setup]:
        if len(self._callers) >= MOST_SESSIONS:
            raise HTTPException(429, f"There are {MOST_SESSIONS} sessions open already. Close one first.")
        if caller.person and sum(each.rights == caller.rights for each in self._callers) >= MOST_OF_A_PERSON:
            raise HTTPException(429, f"A person may have {MOST_OF_A_PERSON} sessions open. Close one first.")
        try:
            name = query.pop("model", None)
            seat = Seat.model_validate(query)
            setup = changed(Setup(), {"model": seat.persona or name}, self._hub.persona).setup
        except ValidationError as error:
            raise HTTPException(422, explain(error)) from None
        except Trouble as trouble:
            raise HTTPException(422, str(trouble)) from None
        return Asker(self._hub, caller, seat), setup

    async def _run(self, session: "Session", line: Line) -> str:
        self._open[session.talk.device] = session
        streaming = self._hub.bus.spawn(session.microphone.stream())
        ends = [asyncio.create_task(line.read(session.take)), asyncio.create_task(line.write())]
        try:
            done, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        finally:
            del self._open[session.talk.device]
            session.talk.stop("client_cancelled")
            await stop([streaming, *ends])

    def _overhear(self, message: "Overheard") -> None:
        for session in self._open.values():
            session.overhear(message)
