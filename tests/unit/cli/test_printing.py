import sys

import pytest

from lares.cli import routines
from lares.cli.tables import table
from lares.routines.choosing import unknown


@pytest.mark.parametrize(("terminal", "heading"), [(True, "ID         MUTED\n"), (False, "")])
def test_filled_columns_are_named_at_a_terminal_alone(capsys, monkeypatch, terminal, heading):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    table([{"id": "back_room", "muted": True, "player": None}], False, ["id", "muted", "player"])
    table([], False, ["id"], "There are none.")
    assert capsys.readouterr().out == f"{heading}back_room  true\nThere are none.\n"


def test_what_would_fit_a_setting_is_listed_once(capsys):
    routines._advise(
        {
            "trouble": None,
            "lacks": [{"setting": "lights", "why": f"There is no {name}."} for name in ("hal", "dne")],
            "form": {"type": "object", "properties": {"lights": {"type": "array", "items": {}}}},
            "suggestions": {"lights": [{"id": "light.hall", "name": "Hall"}]},
        }
    )
    advice = capsys.readouterr().err
    assert "no hal" in advice and "no dne" in advice and advice.count("light.hall") == 1


def test_a_shared_domain_does_not_make_two_entities_alike():
    known = ("binary_sensor.office_window", "binary_sensor.hall_motion")
    assert "Did you mean" not in unknown("entity", "binary_sensor.phone_interactive", known)
    assert "Did you mean binary_sensor.office_window?" in unknown("entity", "binary_sensor.office", known)
