"""A Home Assistant dashboard for the declared entities. No card in it takes a template or markup."""

from collections.abc import Iterable, Mapping

import yaml

from lares_contracts.controls import Control, Declared

FIRST, LAST = ("Lares", "Who answers", "People"), ("Routines", "Loops", "Budget")
TITLES = {"web": "Lares", "health": "Lares", "presence": "People"}


class _Name(str):
    """Always quoted, since Home Assistant's editor takes `1e3` for a number where PyYAML does not."""


class _Dumper(yaml.SafeDumper):
    def quoted(self, name: _Name) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", str(name), '"')


_Dumper.add_representer(_Name, _Dumper.quoted)


def _title(service: str, control: Control) -> str:
    if (service, control.platform) == ("web", "select"):
        return "Who answers"
    return TITLES.get(service, service.capitalize())


def _card(title: str, controls: list[Control]) -> dict[str, object]:
    ordered = sorted(controls, key=lambda each: {"sensor": 0, "event": 2}.get(each.platform, 1))
    rows = [{"entity": each.entity_id, "name": _Name(each.name)} for each in ordered]
    # The header's switch would resume every loop, or start guest mode, in one slip.
    return {"type": "entities", "title": _Name(title), "show_header_toggle": False, "entities": rows}


def dashboard(declarations: Iterable[Declared], room_names: Mapping[str, str]) -> str:
    hub: dict[str, list[Control]] = {title: [] for title in (*FIRST, *LAST)}
    rooms: dict[str, list[Control]] = {}
    for declared in sorted(declarations, key=lambda each: each.service != "web"):
        # A notifier is used by an action, and has nothing to show or to press.
        for control in (each for each in declared.controls if each.platform != "notify"):
            group, key = (rooms, control.room) if control.room else (hub, _title(declared.service, control))
            group.setdefault(key, []).append(control)
    titled = [*hub.items()]
    titled[len(FIRST) : len(FIRST)] = [
        (room_names.get(room) or room.replace("_", " ").capitalize(), rooms[room]) for room in sorted(rooms)
    ]
    cards = [_card(title, controls) for title, controls in titled if controls]
    view = {"title": "Lares", "path": "lares", "type": "masonry", "cards": cards}
    return yaml.dump({"views": [view]}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)
