"""The request for a model. What never changes comes first, so that an endpoint can cache it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lares.agent import form
from lares.agent.errands import kinds
from lares.agent.errands.kinds import Means
from lares.agent.notes import NO_NOTES, Notes
from lares.agent.scene import Device, Scene
from lares.agent.toolbox import Reach, Spec, Tool
from lares.agent.words import words
from lares_contracts.conversation import Exchange
from lares_contracts.personas import DIALS, Manner, Persona

Body = dict[str, Any]
"""The messages, with the tools or the form."""

MOST_BYTES = 6750
"""Of a body. The rest of 7,000 is for the model's name and options."""
_NAMES_BYTES = 300
_SURE_DEVICES = 4
_LONGEST_HEARD, _LONGEST_REPLY = 200, 300


@dataclass(frozen=True)
class Role:
    """Who a model plays."""

    persona: Persona
    manner: Manner
    others: tuple[Persona, ...] = ()

    @property
    def model(self) -> str | None:
        return self.persona.variant(self.manner.variant).model or self.persona.model


@dataclass(frozen=True)
class Offer:
    """The tools of one try."""

    described: Sequence[Tool] = ()
    form: Reach | None = None
    """Set when they go through a form."""
    means: Means = kinds.NO_MEANS
    findings: Sequence[str] = ()
    """What its errands have brought back."""


class Fitted(NamedTuple):
    body: Body
    devices: tuple[Device, ...]
    facts: int
    """The devices that found room in it, and how many of the facts."""


def size(value: object) -> int:
    """In bytes, as the most wasteful client would send it."""
    return len(json.dumps(value))


def body(
    role: Role,
    scene: Scene,
    offer: Offer,
    closing: Sequence[str],
    history: Sequence[Exchange] = (),
    notes: Notes = NO_NOTES,
) -> Fitted:
    """With as much of the scene, notes and history as fits. `closing` comes last."""
    system, opening = _system(role, offer), _opening(role, scene)
    tools = [each.function(role.manner.language) for each in offer.described]
    extras = [each for each, tool in zip(tools, offer.described, strict=True) if tool.extra]
    room = notes.room + sum(map(size, (*extras, *_means(role.manner.language, offer.means), *offer.findings)))
    # Several providers refuse an empty message.
    history = [exchange for exchange in history if exchange.heard and exchange.reply]

    def draft(devices: int, detailed: int, exchanges: int, facts: int, whispers: int) -> Body:
        listed = listing(role.manner.language, scene.devices[:devices], detailed)
        recalled, left = _recalled(role, history[len(history) - exchanges :], bool(offer.form))
        lines = [
            *left,
            *opening,
            *notes.lines(role.manner.language, facts, whispers),
            *listed,
            *offer.findings,
            *closing,
        ]
        messages = [system, *recalled, message("user", "\n".join(lines))]
        if offer.form:
            reach = replace(offer.form, devices=scene.devices[:devices])
            return {"messages": messages, "response_format": form.response_format(reach)}
        return {"messages": messages, "tools": tools} if tools else {"messages": messages}

    shown = len(scene.devices)
    kept = {
        "devices": min(shown, _SURE_DEVICES),
        "detailed": 0 if notes.facts else min(shown, 1),
        "exchanges": min(len(history), 1),
        "facts": 0,
        "whispers": 0,
    }
    wishes = (
        ("facts", notes.vital),
        ("detailed", min(shown, 1)),
        ("devices", shown),
        ("facts", len(notes.facts)),
        ("whispers", min(len(notes.whispers), 1)),
        ("detailed", min(shown, _SURE_DEVICES)),
        ("exchanges", len(history)),
        ("whispers", len(notes.whispers)),
        ("detailed", shown),
    )
    grow(draft, kept, wishes, MOST_BYTES + room)
    return Fitted(draft(**kept), scene.devices[: kept["devices"]], kept["facts"])


def grow(
    draft: Callable[..., Body], kept: dict[str, int], wishes: Sequence[tuple[str, int]], limit: int
) -> None:
    """Raise each count towards its wish, in order, while the draft fits."""
    for part, most in wishes:
        while kept[part] < most and size(draft(**{**kept, part: kept[part] + 1})) <= limit:
            kept[part] += 1


def message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}


def _system(role: Role, offer: Offer) -> dict[str, str]:
    say = words(role.manner.language)["prompt"]
    cannot = say["only_tools" if offer.means.research or offer.means.tools else "cannot"]
    lines = [
        role.persona.prompt,
        role.persona.variant(role.manner.variant).prompt,
        f"{say['rules']} {cannot}",
    ]
    names: list[str] = []
    for other in role.others:
        names += [other.name] if size([*names, other.name]) <= _NAMES_BYTES else []
    if names:
        lines.append(say["others"].format(names=", ".join(names)))
    if offer.form:
        lines.append(say["form"])
        language = role.manner.language
        lines += [
            described(each, language, lambda calls: form.filled(calls=calls)) for each in offer.described
        ]
        lines.append(f"{say['form_words']} {form.filled('...')}")
    elif offer.described:
        lines.append(say["tools"])
    return message("system", "\n".join(filter(None, [*lines, *_means(role.manner.language, offer.means)])))


def _means(language: str, means: Means) -> list[str]:
    say = words(language)["errands"]
    tools = [f"- {name}({tool.arguments}): {tool.about}" for name, tool in means.tools]
    return [
        *([say["snippets"], kinds.declared()] if means.snippets else []),
        *([say["tools"], *tools] if tools else []),
    ]


def described(tool: Spec, language: str, filled: Callable[[list[dict[str, Any]]], str]) -> str:
    about = words(language)["tools"][tool.name]
    # One call, with no value: a small model copies whatever else it finds here.
    return f"{tool.name}: {about['description']} {filled([{'tool': tool.name, **about['example']}])}"


def _opening(role: Role, scene: Scene) -> list[str]:
    said = words(role.manner.language)
    say, tones = said["prompt"], []
    for dial in DIALS:
        steps = said["dials"][dial]
        tones.append(steps[getattr(role.persona.dials, dial) * len(steps) // 101])
    lines = [
        role.persona.block(scene.time.hour).prompt,
        say["tone"].format(tones=", ".join(tones)),
        *setting(role.manner.language, scene),
    ]
    return [line for line in lines if line]


def setting(language: str, scene: Scene) -> list[str]:
    say = words(language)["prompt"]
    time = say["time"].format(time=f"{scene.time:%A %Y-%m-%d %H:%M}")
    return [time, say["room"].format(room=flat(scene.room))] if scene.room else [time]


def listing(language: str, devices: Sequence[Device], detailed: int) -> list[str]:
    lines = [_line(device, place < detailed) for place, device in enumerate(devices)]
    return [words(language)["prompt"]["devices" if lines else "no_devices"], *lines]


def reported(language: str, exchange: Exchange, who: str | None = None) -> str:
    say = words(language)["prompt"]
    heard, reply = flat(exchange.heard, _LONGEST_HEARD), flat(exchange.reply, _LONGEST_REPLY)
    return str(say["earlier"].format(heard=heard, who=who or say["house"], reply=reply))


def flat(text: str, longest: int = 80) -> str:
    """On one line, so that it cannot pass for more of the prompt."""
    return " ".join(text.split())[:longest]


def quoted(text: str, longest: int) -> str:
    """Flat, and in quotes that it cannot close."""
    return json.dumps(flat(text, longest), ensure_ascii=False)


def _line(device: Device, detailed: bool) -> str:
    entity = device.entity
    about = ", ".join(flat(each) for each in (entity.name, entity.device_class, device.room) if each)
    details = device.details if detailed else {}
    facts = [f"{key} {json.dumps(value, ensure_ascii=False)}" for key, value in details.items()]
    facts = [f"unchanged_for {device.stood}", *facts] if device.stood else facts
    return f"- {entity.id} ({about}): {flat('; '.join([device.state, *facts]), 400)}"


def _recalled(
    role: Role, history: Sequence[Exchange], by_form: bool
) -> tuple[list[dict[str, str]], list[str]]:
    """Messages, and the lines left over for the last one.

    A model copies what it finds under its own name. So what code or another persona said is only reported.
    """
    names = {other.id: other.name for other in role.others}
    recalled: list[dict[str, str]] = []
    left: list[str] = []
    for exchange in history:
        if exchange.worded or exchange.persona != role.persona.id:
            who = None if exchange.worded else names.get(exchange.persona, exchange.persona)
            left.append(reported(role.manner.language, exchange, who))
        else:
            heard, reply = flat(exchange.heard, _LONGEST_HEARD), flat(exchange.reply, _LONGEST_REPLY)
            recalled.append(message("user", "\n".join([*left, heard])))
            recalled.append(message("assistant", form.filled(reply) if by_form else reply))
            left = []
    return recalled, left
