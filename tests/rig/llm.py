"""A scripted LLM on loopback, in threads of its own. It streams OpenAI's chat completions, or another wire.

with Llm() as llm:
    llm.will("Good evening.")                          # one reply, streamed word by word
    llm.will(control("light.kitchen", "turn_on"))      # the next
    settings = llm.settings                            # or llm.environment
"""

import json
import re
import select
import socket
import threading
import time
from collections import deque
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.rig.llm_wires import WIRES

KEY = "sk-stand-in-0123456789"


@dataclass
class Call:
    name: str
    arguments: str


@dataclass
class Reasoning:
    text: str


@dataclass
class Refusal:
    """In place of a reply: an HTTP error."""

    status: int
    message: str


@dataclass
class Counted:
    """The tokens that the endpoint reports at the end. Without it, none where that is allowed."""

    sent: int
    received: int


class Drop:
    """The connection breaks here."""


class Gate(threading.Event):
    """The reply waits here until the test calls `set()`, or the client hangs up."""

    reached = False


def control(entities, action, value=None):
    """A call of the agent's device tool."""
    arguments = {"entities": [entities] if isinstance(entities, str) else entities, "action": action}
    return Call("control_devices", json.dumps(arguments if value is None else {**arguments, "value": value}))


def call(name, /, **arguments):
    return Call(name, json.dumps(arguments))


def make_rule(when, *do, **fields):
    """A call of the compiling tool. Each step is `(action, entity, value)`, or less of it."""
    steps = [dict(zip(("action", "entities", "value"), step, strict=False)) for step in do]
    steps = [{**step, "entities": [step["entities"]] if step.get("entities") else []} for step in steps]
    return call("make_rule", when=when, **fields, do=steps)


def watch(entity, state, **fields):
    return {"entities": [entity], "is": state, **fields}


def form(say="", *calls):
    """A reply in JSON mode, in small chunks."""
    filled = {"calls": [{"tool": each.name, **json.loads(each.arguments)} for each in calls], "say": say}
    return re.findall(".{1,5}", json.dumps(filled))


@contextmanager
def black_hole():
    """The address of a port whose queue is full, so that a connection is neither made nor refused."""
    with ExitStack() as stack:
        server = stack.enter_context(socket.create_server(("127.0.0.1", 0), backlog=0))
        for _ in range(3):
            filler = stack.enter_context(socket.socket())
            filler.setblocking(False)
            filler.connect_ex(server.getsockname())
        yield f"http://127.0.0.1:{server.getsockname()[1]}"


@dataclass
class Received:
    body: dict
    size: int
    authorization: str | None
    hung_up: bool = False
    at: float = field(default_factory=time.perf_counter)

    @property
    def said(self):
        """The last message."""
        return self.body["messages"][-1]["content"]


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class Llm:
    def __init__(self, wire="openai", port=0):
        self.wire = WIRES[wire]
        self.requests = []
        """Those for a chat."""
        self.routes = {}
        """Answers for other paths, such as llama.cpp's /props. The rest get a 404."""
        self.asides = []
        """The path and body of each request that was not for a chat."""
        self.otherwise = None
        """Gives the reply, or its parts, to a request for which none is queued."""
        self._script = deque()
        self._closing = threading.Event()
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.llm = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.wire.base}"
        self.settings = {"model": self.wire.model, "url": self.url, "key": KEY}
        self.environment = {f"LARES_LLM_{name.upper()}": value for name, value in self.settings.items()}
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def will(self, *parts):
        """Queue one reply. Text goes word by word, and a list of texts chunk by chunk.

        A request that finds no reply queued gets an error.
        """
        self._script.append(parts)

    def _unscripted(self, request):
        reply = self.otherwise(request) if self.otherwise else Refusal(500, "The script has run out.")
        return reply if isinstance(reply, tuple) else (reply,)

    def forget(self):
        """Start a test afresh."""
        self._script.clear()
        self.requests.clear()
        self.otherwise = None

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def do_POST(self):
        llm, raw = self.server.llm, self.rfile.read(int(self.headers["Content-Length"] or 0))
        if llm._closing.is_set():
            raise ConnectionAbortedError
        if not re.fullmatch(llm.wire.path, self.path):
            llm.asides.append((self.path, json.loads(raw or "null")))
            if self.path in llm.routes:
                return self._answer(200, llm.routes[self.path])
            return self._answer(404, llm.wire.error(404, "No such path."))
        received = Received(json.loads(raw), len(raw), self.headers[llm.wire.key_header])
        llm.requests.append(received)
        parts = llm._script.popleft() if llm._script else llm._unscripted(received)
        if parts and isinstance(parts[0], Refusal):
            return self._answer(parts[0].status, llm.wire.error(parts[0].status, parts[0].message))
        try:
            return self._stream(llm.wire(), parts)
        except ConnectionError:
            received.hung_up = True
            raise

    def do_GET(self):
        self.do_POST()

    def _answer(self, status, answer):
        body = json.dumps(answer).encode()
        self._begin(status, {"Content-Type": "application/json", "Content-Length": len(body)})
        self.wfile.write(body)

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def _stream(self, wire, parts):
        counted = next((part for part in parts if isinstance(part, Counted)), None)
        self._begin(200, {"Content-Type": wire.content_type, "Transfer-Encoding": "chunked"})
        self._send(wire.start(counted))
        for part in parts:
            if isinstance(part, Gate):
                self._wait(part)
            elif isinstance(part, Drop):
                raise ConnectionAbortedError
            elif isinstance(part, Reasoning):
                self._send(wire.reasoning(part.text))
            elif isinstance(part, Call):
                self._send(wire.call(part))
                wire.calls += 1
            elif part is not counted:
                for chunk in re.findall(r"\s*\S+|\s+", part) if isinstance(part, str) else part:
                    self._send(wire.text(chunk))
        self._send(wire.end(counted))
        self.wfile.write(b"0\r\n\r\n")

    def _wait(self, gate):
        gate.reached = True
        while not gate.wait(0.005):
            # A client that has sent its whole request is readable only once it has gone.
            if self.server.llm._closing.is_set() or select.select([self.connection], [], [], 0)[0]:
                raise ConnectionAbortedError

    def _send(self, events):
        for event in map(str.encode, events):
            self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))
