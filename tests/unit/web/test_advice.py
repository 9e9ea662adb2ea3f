import pytest

from lares.web.panel.api import Refusal


@pytest.mark.parametrize(
    ("detail", "shown"),
    [
        ("It is not running. See `lares status --wait 60`.", "It is not running. See Health."),
        ("Change it with `lares engines set`.", "Change it under Settings."),
        ("Give the MAC from `lares kasa list`.", "Give the MAC from Devices > Kasa."),
        ("Give another short name (--id).", "Give another short name."),
        ("Run `lares satellites set hall --key`, and paste it.", "Edit it under Rooms, and paste it."),
        ("Mend that, then run `lares satellites test hall`.", "Mend that, then test it under Rooms."),
        ("Check that `lares satellite` is running.", "Check that “lares satellite” is running."),
        ("Make one with `lares token create NAME`.", "Make one with “lares token create NAME”."),
    ],
)
def test_the_panel_names_a_page_where_the_api_names_a_command(detail, shown):
    assert str(Refusal(422, detail)) == shown
