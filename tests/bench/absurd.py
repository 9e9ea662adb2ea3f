"""Sends a whole hub every event and request, well formed but absurd, and lists what failed in a service.

Made-up messages may make it dial or broadcast, so it runs in a network namespace with only loopback. The
models have to be in the cache.
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from random import Random

from pydantic import ValidationError

from lares_contracts.base import Audio, Request, State, new_id, now
from lares_contracts.catalogue import messages
from lares_contracts.health import Ordered
from tests.rig.broker import until
from tests.rig.hub import Hub
from tests.rig.intruding import logins, watching
from tests.rig.isolation import inside, run_apart

NAMES = ("kitchen", "lares", "ana", "light.desk_lamp", "light.turn_on", "lock.front_door", "x.y", "a", "7")
TEXTS = (*NAMES, "", " ", "\0", "'\"%_*{0}\\", "😀" * 300, "turn on the desk lamp", "../..", "a " * 900)
NUMBERS = (0, 1, 1, 2, -1, 100, 16_000, 2**31, 2**63, -(2**63) - 1, 10**30)
MOMENTS = ("0001-01-01T00:00:00+23:00", "1970-01-01T00:00:00Z", "9999-12-31T23:59:59-23:00")


def invent(schema, root, random, depth=0):
    """A value of that shape, from the edges of what it allows."""

    def inner(part):
        return invent(part, root, random, depth + 1)

    if "$ref" in schema:
        return inner(root["$defs"][schema["$ref"].rpartition("/")[2]])
    if ways := schema.get("anyOf") or schema.get("oneOf"):
        return inner(random.choice(ways))
    if choices := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return random.choice(choices)
    match schema.get("type"), schema.get("format"):
        case "object", _ if "properties" in schema:
            needed = {*schema.get("required", ()), "kind"}
            fields = schema["properties"].items()
            return {name: inner(each) for name, each in fields if name in needed or random.random() < 0.3}
        case "object", _:
            values = schema.get("additionalProperties") or next(iter(schema["patternProperties"].values()))
            return {random.choice(NAMES): inner({} if values is True else values)}
        case "array", _ if "prefixItems" in schema:
            return list(map(inner, schema["prefixItems"]))
        case "array", _:
            return [
                inner(schema["items"]) for _ in range(max(schema.get("minItems", 0), random.randrange(3)))
            ]
        case "string", "date-time":
            return random.choice((*MOMENTS, now().isoformat()))
        case "string", "time":
            return random.choice(("00:00", "23:59:59.999999", "12:00+05:00"))
        case "string", "date":
            return random.choice(MOMENTS)[:10]
        case "string", _:
            sizes = range(schema.get("minLength", 0), schema.get("maxLength", 9999) + 1)
            fitting = [
                text for text in TEXTS if len(text) in sizes and re.search(schema.get("pattern", ""), text)
            ]
            return random.choice(fitting or TEXTS)
        case "integer" | "number" as kind, _:
            number = random.choice((*NUMBERS, 1e308, 1e-320) if kind == "number" else NUMBERS)
            return min(max(number, schema.get("minimum", number)), schema.get("maximum", number))
        case "boolean", _:
            return random.random() < 0.5
        case "null", _:
            return None
    return random.choice((*TEXTS, *NUMBERS, None, [], {"a": [{}]}))


def absurd(kind, random, count):
    schema, made = kind.model_json_schema(), 0
    for _ in range(10 * count):
        fields = invent(schema, schema, random)
        fields.pop("pcm", None)
        if issubclass(kind, Request):
            fields |= {"id": new_id(), "deadline": (now() + timedelta(seconds=10)).isoformat()}
        pcm = b"\n" + random.randbytes(random.choice((0, 1, 640, 8000))) if issubclass(kind, Audio) else b""
        with suppress(ValidationError):
            kind.decode(payload := json.dumps(fields).encode() + pcm)
            yield payload
            if (made := made + 1) == count:
                return


async def send(hub, count, seed):
    codes, random = Counter(), Random(seed)
    async with logins(hub) as bus:
        # A state or an order would be obeyed.
        for kind in (each for each in messages() if not issubclass(each, State | Ordered)):
            keys = [await bus.send(kind, payload) for payload in absurd(kind, random, count)]
            codes["sent"] += len(keys)
            with suppress(AssertionError):
                await until(lambda keys=keys: {*keys} <= {None, *bus.replies}, 5)
            for key in filter(None, keys):
                reply = json.loads(bus.replies.get(key, '{"error": {"code": "pending"}}'))
                codes[reply.get("error", {}).get("code", "answered")] += 1
    return codes


def failures(log):
    """Each traceback, by its last place in our code and its error."""
    for block in re.findall(r"^Traceback.*\n((?:[ \t].*\n)+.*)", log, re.MULTILINE):
        places = re.findall(r'/lares(?:_contracts)?/(\S+)", line (\d+)', block)
        yield f"{':'.join(places[-1]) if places else ''} {block.splitlines()[-1][:120]}"


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--examples", type=int, default=12, help="of each message")
    options.add_argument("--seed", type=int, default=1)
    given = options.parse_args()
    if not inside():
        raise SystemExit(run_apart(sys.executable, *sys.orig_argv[1:], routed=False))
    assert not Path("/proc/net/route").read_text().splitlines()[1:], "there is a way out of this network"
    with tempfile.TemporaryDirectory() as folder, Hub(folder) as hub:
        try:
            hub.cli("people", "add", "Ana")
            with watching(hub) as growth:
                print(dict(asyncio.run(send(hub, given.examples, given.seed))))
                print(
                    hub.cli("status", "--wait", "120"), hub.say("turn on the hall light", new=True)["reply"]
                )
                for route in ("loops", "inbox", "memory", "traces", "routines", "budget", "health"):
                    hub.api.get(f"/{route}").raise_for_status()
            print("Growth in MB:", growth)
        finally:
            found = Counter(failures(hub.log.read_text()))
            print(*(f"{count:4} {failure}" for failure, count in sorted(found.items())), sep="\n")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
