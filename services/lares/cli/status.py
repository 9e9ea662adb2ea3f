"""`lares status` and `lares trace`."""

import json as jsonlib
import sys
import time
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from lares.cli.client import Absent, Client
from lares.cli.options import Flag
from lares.cli.tables import print_json
from lares.runtime.trouble import Trouble


def status(*, wait: float = 0, json: Flag = False) -> None:
    """Show how each service stands. Exits 0 when all are ready.

    Parameters
    ----------
    wait
        Seconds to wait for that.
    json
        Print it as JSON.
    """
    client, deadline = Client.configured(), time.monotonic() + wait
    shown: set[str] = set()
    while time.monotonic() < deadline:
        with suppress(Absent):
            report = client.call("GET", "/api/status")
            if report["ready"]:
                break
            for line in _waiting(report):
                if sys.stderr.isatty() and line not in shown:
                    shown.add(line)
                    print(line, file=sys.stderr)
        time.sleep(0.2)
    else:
        report = client.call("GET", "/api/status")
    if json:
        print_json(report)
    else:
        for service in report["services"]:
            copies = f" x{service['copies']}" if service["copies"] > 1 else ""
            print(f"{service['name']:<11} {service['status']}{copies}  {service['detail'] or ''}".rstrip())
        print(f"\nHealth: {report['level']} ({report['score']:.2f})")
        print(f"House: {report['house']}", flush=True)
    if not report["ready"]:
        raise Trouble(f"Not ready. {_waiting(report)[0]}")


def _waiting(report: dict[str, Any]) -> list[str]:
    services = sorted(report["services"], key=lambda service: service["status"] != "unwell")
    return [f"{s['name']}: {s['detail'] or s['status']}" for s in services if s["status"] != "ready"]


def trace(turn: str = "last", /, *, person: str | None = None, json: Flag = False) -> None:
    """Show a turn's path and timings.

    Parameters
    ----------
    turn
        A turn's id, as `ask --json` prints it.
    person
        Who is reading. What is personal to someone is shown only to them.
    json
        Print every message in full.
    """
    found = Client.configured().call("GET", f"/api/traces/{quote(turn, safe='')}", person=person)
    if json:
        print_json(found)
        return
    print(f"Turn {found['turn']}, {found['began']}\n")
    for step in found["steps"]:
        print(f"{step['ms']:>8.1f} ms  {step['topic']:<26} {_brief(step['message'])[:160]}")
    if found["withheld"]:
        print(f"\n{found['withheld']}")
    if answer := found["answer"]:
        if not found["withheld"]:
            print(f"\nHeard:   {answer['heard']}\nReply:   {answer['reply']}")
        print(f"Persona: {answer['persona']} ({answer['reason'].replace('_', ' ')})")
        print(f"Route:   {answer['route']}, with {answer['llm_calls']} LLM calls")
        for action in answer["actions"]:
            print(f"Action:  {action['grade']} {action['entity_id']} ({action['service']})")
        print("Timings:", ", ".join(f"{stage} {ms:.0f} ms" for stage, ms in answer["timings_ms"].items()))


def _brief(value: Any) -> str:
    """A message on one line, without its plumbing and its empty fields."""
    plumbing = {"id", "turn", "at", "deadline", "answer", "attributes", "changed", "say", "to", "caption"}
    if isinstance(value, dict):
        fields = ((name, field) for name, field in value.items() if name not in plumbing and field)
        return " ".join(_brief(f) if isinstance(f, dict) else f"{name}={_brief(f)}" for name, f in fields)
    if isinstance(value, list):
        return f"[{', '.join(map(_brief, value))}]"
    return jsonlib.dumps(value, ensure_ascii=False) if not str(value).isidentifier() else str(value)
