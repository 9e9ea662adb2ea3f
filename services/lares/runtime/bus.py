"""Typed messages over a broker connection: tell, listen, ask and answer."""

import asyncio
import hmac
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, partial
from typing import Any, Literal, TypeVar, cast

from pydantic import ValidationError

from lares.runtime.copies import Copies, Copy
from lares.runtime.limits import LARGEST_PAYLOAD
from lares.runtime.mqtt import Account, Connection, Packet
from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble, disk_is_full
from lares_contracts.base import (
    SECRET_ROOT,
    AnyRequest,
    Message,
    Problem,
    Reply,
    Request,
    ResultT,
    Route,
    Value,
    explain,
    new_id,
)
from lares_contracts.catalogue import OBSERVERS
from lares_contracts.health import Heartbeat
from lares_contracts.scaling import COPY, addressed

log = logging.getLogger(__name__)

MessageT = TypeVar("MessageT", bound=Message)
RequestT = TypeVar("RequestT", bound=AnyRequest)
T = TypeVar("T")

MOST_REQUESTS = 64
"""Of one kind, in one process, at once. More are refused as `busy`."""
MOST_DEATHS = 2
"""How often a request is repeated for a copy that died, since it may be what kills them."""


def _carriable(payload: bytes, what: str) -> bytes:
    """The broker would hang up on it, and for a state, again at every return."""
    if len(payload) > LARGEST_PAYLOAD:
        raise Trouble(f"{what} is larger than {LARGEST_PAYLOAD} bytes, so it was not sent.", "invalid")
    return payload


def _packet(message: Message) -> Packet:
    route, topic = message.route, message.topic
    payload = _carriable(message.encode(), f"A message on {topic}")
    return Packet(topic, payload, route.qos, route.retain, route.expiry if route.qos else None)


@cache
def _stem(topic_filter: str) -> str:
    return topic_filter.partition("+")[0].partition("#")[0].rstrip("/")


def _covers(topic_filter: str, topic: str) -> bool:
    if not topic.startswith(_stem(topic_filter)):
        return False
    wanted, levels = topic_filter.split("/"), topic.split("/")
    if wanted[-1] == "#":
        wanted, levels = wanted[:-1], levels[: len(wanted) - 1]
    return len(wanted) == len(levels) and all(a in ("+", b) for a, b in zip(wanted, levels, strict=True))


class Bus:
    """Declare listeners and handlers first, then `run`.

    Listeners are plain functions, called in order of arrival, and must not block. Each request is
    answered in a task of its own.
    """

    def __init__(self, account: Account, instance: str | None = None, will: Message | None = None) -> None:
        self.login, self.instance = account.login, instance or new_id()
        self.connected = asyncio.Event()
        self._connection = Connection(
            account, f"{self.login}-{self.instance}", _packet(will) if will else None
        )
        self._listeners: list[tuple[str, Callable[[Packet], None]]] = []
        self._connection_listeners: list[Callable[[bool], object]] = []
        self._shared: set[str] = set()
        # Any login may join a `$share` group and swallow its turns, so only copies can work out its name.
        self._group = hmac.digest(account.password.encode(), b"share", "sha256").hex()[:24]
        self._states: dict[str, Packet] = {}
        self._waiting: dict[bytes, asyncio.Queue[bytes | Copy | None]] = {}
        self._copies, self._remote = Copies(), bool(account.seat)
        self._handling: list[tuple[set[asyncio.Task[Reply[Any]]], Recent[str, Any]]] = []
        self._tasks: set[asyncio.Task[Any]] = set()
        self._concealed: Recent[str, None] = Recent(1024)
        for root in ("lares", SECRET_ROOT):
            self._listeners.append((f"{root}/+/+/reply/{self.login}/{self.instance}", self._take_reply))
        if self.login in Heartbeat.route.to:
            self.on(Heartbeat)(lambda beat: self._copies.note(beat, time.monotonic()))

    def conceal(self, turn: str) -> None:
        """From now on this turn's messages travel in secret. Whoever gets one of them keeps to that too."""
        self._concealed[turn] = None

    def reveal(self, turn: str) -> None:
        """It was asked for in secret, and has proved to be an ordinary turn."""
        self._concealed.pop(turn, None)

    def tell(self, message: Message) -> None:
        """Publish an event, a state or audio. A state is published again whenever the broker returns."""
        packet = self._own(self._discreet(message))
        if packet.retain:
            self._states[packet.topic] = packet
        self._connection.send(packet)

    async def ask(
        self,
        request: Request[ResultT],
        timeout: float | None = None,
        tries: int = 1,
        again: Callable[[], Request[ResultT] | None] | None = None,
    ) -> ResultT:
        """Get a request's result, or raise its `Trouble`.

        Each try has `timeout`, or the topic's expiry. Another try follows silence or `unavailable`, and goes
        to another copy of a shared service. A copy that dies is passed over at once, and uses up no try.
        `again` stands in for the request's own `repeated`.
        """
        seconds, correlation = timeout or request.seconds_left(), new_id().encode()
        request, tried, deaths = self._discreet(request), list[Copy | None](), 0
        self._waiting[correlation] = asyncio.Queue()
        try:
            while True:
                tried.append(
                    copy := await self._copy_for(request, tried, seconds if tries == 1 else math.inf)
                )
                answer = await self._try(request, copy, seconds, correlation)
                if isinstance(answer, bytes):
                    reply = _read_reply(request, answer)
                    if not reply.error:
                        return cast(ResultT, reply.result)
                    if reply.error.code != "unavailable" or len(tried) - deaths >= tries:
                        raise Trouble(reply.error.message, reply.error.code)
                    continue
                deaths += answer == "died"
                spent = len(tried) - deaths >= tries or deaths > MOST_DEATHS
                if spent or not (repeat := (again or request.repeated)()):
                    raise _unanswered(request)
                log.info("A copy of %s %s, so it is asked again.", request.route.to[0], answer)
                request = self._discreet(repeat)
        finally:
            del self._waiting[correlation]

    async def _copy_for(self, request: AnyRequest, tried: list[Copy | None], patience: float) -> Copy | None:
        """None: whoever listens. A service whose last copy has just died is given time to restart."""
        wanted, until = (request.route.to[0], _is_secret(request)), time.monotonic() + patience
        while self._copies.awaited(*wanted, now := time.monotonic()) and now < until:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        if self._copies.gone(*wanted, now):
            raise _unanswered(request)
        return self._copies.choose(*wanted, tried, now)

    async def _try(
        self, request: AnyRequest, copy: Copy | None, seconds: float, correlation: bytes
    ) -> bytes | Literal["died", "fell silent"]:
        route = request.route.secretly if request.confidential else request.route
        packet = self._own(request if request.deadline else request.due_in(seconds))
        topic = (
            addressed(packet.topic, copy.instance) if copy and self._copies.several(copy) else packet.topic
        )
        reply_to, replies = f"{route.replies}/{self.login}/{self.instance}", self._waiting[correlation]
        if not self._connection.send(
            replace(packet, topic=topic, reply_to=reply_to, correlation=correlation)
        ):
            raise Trouble("The broker cannot be reached.")
        holder = copy or self._copies.sole.get(request.route.to[0])
        try:
            with holder.holding(partial(replies.put_nowait, holder)) if holder else nullcontext():
                async with asyncio.timeout(seconds):
                    while isinstance(news := await replies.get(), Copy):
                        if news is holder:
                            return "died" if copy else "fell silent"
        except TimeoutError:
            return "fell silent"
        if news is None:
            raise Trouble("The broker went away before the answer came.", "timeout")
        return news

    def on(self, kind: type[MessageT], **levels: str) -> Callable[[Callable[[MessageT], object]], None]:
        """Listen to an event, a state or audio, narrowed by any of its topic's levels."""

        def register(listener: Callable[[MessageT], object]) -> None:
            def receive(route: Route, packet: Packet) -> None:
                try:
                    message = self._opened(kind, route, packet)
                except ValidationError as error:
                    log.warning("Ignored a bad message on %s: %s", packet.topic, explain(error))
                else:
                    listener(message)

            for route in self._routes(kind):
                self._listeners.append((route.filter(**levels), partial(receive, route)))

        return register

    def on_connection(self, listener: Callable[[bool], object]) -> None:
        """Learn when the broker comes, and when it goes."""
        self._connection_listeners.append(listener)

    def observe(self, listener: Callable[[Packet], None]) -> None:
        """Listen to all of `lares/`, undecoded."""
        self._listeners.append(("lares/#", listener))

    def answers(
        self, kind: type[RequestT], *, shared: bool = False, once: bool = False, most: int = MOST_REQUESTS
    ) -> Callable[[Callable[[RequestT], Awaitable[Value]]], None]:
        """Handle a request. `shared`: copies take turns. `once`: a repeated id gets the first answer."""

        def register(handler: Callable[[RequestT], Awaitable[Value]]) -> None:
            running: set[asyncio.Task[Reply[Any]]] = set()
            seen: Recent[str, asyncio.Task[Reply[Any]]] = Recent(4 * most if once else 0)

            def receive(route: Route, packet: Packet) -> None:
                send = partial(self._reply, route, packet)
                try:
                    request = self._opened(kind, route, packet)
                except ValidationError as error:
                    return send(Reply(error=Problem(code="invalid", message=explain(error))))
                if packet.retain or request.seconds_left() <= 0:
                    return send(_refusal(request, Trouble("The request came after its deadline.", "timeout")))
                if (task := seen.get(request.id)) is None:
                    if len(running) >= most:
                        return send(_refusal(request, Trouble(f"The {self.login} service is busy.", "busy")))
                    task = seen[request.id] = self.spawn(_answer(handler, request))
                    running.add(task)
                    task.add_done_callback(running.discard)
                return task.add_done_callback(lambda done: done.cancelled() or send(done.result()))

            for route in self._routes(kind):
                self._listeners.append((route.filter(), partial(receive, route)))
                if shared:
                    self._shared.add(route.filter())
            if shared:
                self._handling.append((running, seen))

        return register

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run work in the background until the bus stops. A failure is logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def run(self) -> None:
        wide = [topic for topic, _ in self._listeners if topic.endswith("#")]
        # The broker sends a message once for each subscription that matches it.
        narrow = {topic for topic, _ in self._listeners if not any(_covers(other, topic) for other in wide)}
        filters = [*narrow - self._shared, *(addressed(topic, self.instance) for topic in self._shared)]
        if not self._remote:
            filters += [f"$share/{self._group}/{topic}" for topic in self._shared]
        try:
            await self._connection.run([*wide, *filters], self._deliver, self._changed)
        finally:
            for task in self._tasks:
                task.cancel()

    async def flush(self) -> None:
        await self._connection.flush()

    def _own(self, message: Message) -> Packet:
        # The broker drops a forbidden message without a word, so the mistake has to be caught here.
        if self.login not in message.route.by:
            raise PermissionError(f"{type(message).__name__} does not list {self.login} under `by`")
        return _packet(message)

    def _discreet(self, message: MessageT) -> MessageT:
        concealed = message.__dict__.get("turn") in self._concealed
        return message.model_copy(update={"secret": True}) if concealed else message

    def _opened(self, kind: type[MessageT], route: Route, packet: Packet) -> MessageT:
        message = kind.decode(packet.payload)
        if route.root == kind.route.root:
            return message
        if turn := message.__dict__.get("turn"):
            self.conceal(turn)
        return message.model_copy(update={"secret": True})

    def _routes(self, kind: type[Message]) -> set[Route]:
        if self.login in kind.route.to:
            return {kind.route, kind.route.secretly}
        if self.login in OBSERVERS and kind.route.root == "lares":
            return {kind.route}
        raise PermissionError(f"{kind.__name__} does not list {self.login} under `to`")

    def _abandon(self) -> None:
        """Drop the shared work in hand. Its askers learn that this copy is down, and give it to another."""
        for running, seen in self._handling:
            seen.clear()
            for task in running:
                task.cancel()

    def _deliver(self, packet: Packet) -> None:
        if COPY in packet.topic and (levels := packet.topic.split("/"))[3:-1] == [COPY.strip("/")]:
            packet = replace(packet, topic="/".join(levels[:3]))
        for topic_filter, receive in self._listeners:
            if _covers(topic_filter, packet.topic):
                try:
                    receive(packet)
                except Exception:
                    log.exception("Failed on a message on %s", packet.topic)

    def _take_reply(self, packet: Packet) -> None:
        if replies := self._waiting.get(packet.correlation or b""):
            replies.put_nowait(packet.payload)

    def _reply(self, route: Route, asked: Packet, reply: Reply[Any]) -> None:
        # A response topic outside the request's own would let the asker publish with our rights.
        stem = route.replies
        topic = asked.reply_to if asked.reply_to and asked.reply_to.startswith(f"{stem}/") else stem
        try:
            payload = _carriable(reply.model_dump_json(exclude_none=True).encode(), "The answer")
        except (Trouble, ValueError) as error:
            cause = str(error) if isinstance(error, Trouble) else "The answer holds what JSON cannot."
            problem = Problem(code="invalid", message=cause)
            return self._reply(route, asked, Reply(id=reply.id, turn=reply.turn, error=problem))
        self._connection.send(Packet(topic, payload, correlation=asked.correlation))
        return None

    def _changed(self, connected: bool) -> None:
        if connected == self.connected.is_set():
            return
        for listener in self._connection_listeners:
            listener(connected)
        if connected:
            self.connected.set()
            for packet in self._states.values():
                self._connection.send(packet)
        else:
            self.connected.clear()
            self._abandon()
            self._copies.clear()
            for replies in self._waiting.values():
                replies.put_nowait(None)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error(
                "Background work failed: %s", error, exc_info=None if isinstance(error, Trouble) else error
            )


def _read_reply(request: AnyRequest, payload: bytes) -> Reply[Any]:
    try:
        reply: Reply[Any] = Reply[request.result_type()].model_validate_json(payload)  # type: ignore[misc]
    except ValidationError as error:
        cause = f"The answer of the {request.route.to[0]} service cannot be read: {explain(error)}."
        raise Trouble(cause, "internal") from None
    return reply


def _is_secret(request: AnyRequest) -> bool:
    return request.confidential or request.route.root == SECRET_ROOT


def _unanswered(request: AnyRequest) -> Trouble:
    return Trouble(f"The {request.route.to[0]} service did not answer. See `lares status`.", "timeout")


def _refusal(request: AnyRequest, trouble: Trouble) -> Reply[Any]:
    problem = Problem(code="disk_full" if disk_is_full(trouble) else trouble.code, message=str(trouble))
    return Reply(id=request.id, turn=getattr(request, "turn", None), error=problem)


async def _answer(handler: Callable[[RequestT], Awaitable[Value]], request: RequestT) -> Reply[Any]:
    try:
        result = await handler(request)
    except Trouble as trouble:
        return _refusal(request, trouble)
    except OverflowError:  # Python's integers fit neither SQLite nor the calendar.
        log.warning("Refused a number that is out of range on %s.", request.topic)
        return _refusal(request, Trouble("A number or a date in the request is out of range.", "invalid"))
    except Exception as error:
        if disk_is_full(error):
            cause = f"The disk is full, so {request.route.to[0]} could not finish that. Make room on it."
            return _refusal(request, Trouble(cause, "disk_full"))
        log.exception("Failed to answer on %s", request.topic)
        return _refusal(
            request, Trouble(f"The {request.route.to[0]} service failed. See its log.", "internal")
        )
    return Reply[Any](id=request.id, turn=getattr(request, "turn", None), result=result)
