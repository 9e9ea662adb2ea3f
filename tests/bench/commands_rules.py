"""Sentences that make or manage rules, in `sentences/rules/LANGUAGE-NAME.txt`.

Each line is `SENTENCE | MEANING`, as `meaning` writes it, or `-` where no rule may be made and nothing done.
Ana says them in the living room, on Wednesday 10 March 2027 at 14:00.
"""

from datetime import datetime
from zoneinfo import ZoneInfo

from lares.intents.situation import Situation
from tests.bench.commands_own import FOLDER, effect, interpreter

NOW = datetime(2027, 3, 10, 14, tzinfo=ZoneInfo("Europe/Madrid"))
HOUSES = {"en": ("watched", "living_room"), "es": ("vigilada", "salón"), "ca": ("guaitada", "sala")}
WEEKS = {"mon,tue,wed,thu,fri": "weekdays", "sat,sun": "weekends"}


def understand(text, language="en", now=NOW, **around):
    house, room = HOUSES[language]
    situation = Situation(**{"room": room, "now": now, "person": "ana", **around})
    return interpreter(house, language).follow(text, situation)


def _words(*words):
    return " ".join(str(word) for word in words if word)


def _names(entities, joint=","):
    return joint.join(entity.partition(".")[2] for entity in entities)


def _days(days):
    return WEEKS.get(",".join(days), ",".join(days))


def _hour(hour):
    return hour if isinstance(hour, str) else f"{hour:%H:%M}" if hour is not None else ""


def _condition(each):
    test = ("!=" if each.other else "=") + "/".join(each.states) if each.states else ""
    test += "".join(f"{sign}{n:g}" for sign, n in ((">", each.above), ("<", each.below)) if n is not None)
    return _names(each.entities, "+" if each.every else ",") + test


def _trigger(it):
    match it.kind:
        case "becomes":
            return _words(*map(_condition, it.conditions), it.held and f"held {it.held}")
        case "changes":
            return f"changes {_names(it.entities)}"
        case "daily":
            return _words("daily", *map(_hour, it.times), _days(it.days))
        case "sun":
            return _words(it.event, it.offset, _days(it.days))
        case "every":
            return f"every {it.seconds}"
    return f"in {it.after}" if it.after else f"{it.at:%m-%d %H:%M}"


def _deed(deed):
    if deed.kind == "notify":
        return _words("say" if deed.verbatim else "tell", deed.text and f'"{deed.text}"')
    return _words(effect(deed), _names(getattr(deed, "entities", ())))


def _rule(rule):
    guards = rule.guards
    rungs = [
        f"{'then' if r.regardless else 'still'} {r.after} {', '.join(map(_deed, r.actions))}"
        for r in rule.ladder
    ]
    return _words(
        rule.once and "once",
        _trigger(rule.trigger),
        guards.conditions and _words("if", *map(_condition, guards.conditions)),
        (guards.after or guards.before) and f"{_hour(guards.after)}..{_hour(guards.before)}",
        _days(guards.days),
        guards.cooldown and f"cooldown {guards.cooldown}",
        rule.poll and f"poll {rule.poll}",
        ">",
        ", ".join(map(_deed, rule.actions)),
        *(rung + "..." * (rungs.count(rung) > 1) for rung in dict.fromkeys(rungs)),
    )


def _order(it):
    edit = it.edit and _words(
        "to", _hour(it.edit.at), it.edit.number and f"{it.edit.number:g}",
        it.edit.seconds and f"{it.edit.seconds}s", it.edit.rule and _rule(it.edit.rule),
    )  # fmt: skip
    which = (it.number, _names(it.entities), it.words and f'"{it.words}"', _hour(it.at))
    days = (it.day and f"{it.day:%m-%d}", it.until and f"until {it.until:%m-%d}")
    return _words(it.verb, it.every and "all", it.that and "that", it.of, *which, *days, edit)


def meaning(understanding):
    """The steps on one line."""
    ways = {"arrange": lambda s: _rule(s.rule), "loop": _order, "decline": lambda s: s.reason}
    return "; ".join(ways.get(step.kind, _deed)(step) for step in understanding.steps) or "-"


def rows():
    for path in sorted((FOLDER / "rules").glob("*.txt")):
        for line in filter(None, path.read_text().splitlines()):
            yield path.stem, *line.split(" | ")


def verdicts():
    for name, said, wanted in rows():
        understood = understand(said, name[:2])
        got = meaning(understood)
        writes = not understood.question and any(step.kind != "decline" for step in understood.steps)
        right = got == wanted or (wanted == "-" and not writes)
        yield f"rules {name}", right, writes and not right, wanted == "-", f"{said} | {wanted} -> {got}"
