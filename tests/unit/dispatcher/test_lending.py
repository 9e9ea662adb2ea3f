"""What may pass between Lares and Home Assistant while a PIN is set."""

import pytest

from lares.dispatcher.lending import might_hold_the_pin


@pytest.mark.parametrize(
    "text",
    [
        "[secret]",
        "4729",
        "four seven two nine",
        "Unlock it, 4-7-2-9.",
        "47:29",
        "12:34:56",
        "10:30 55",
        "9 10:30",
    ],
)
def test_four_digits_in_a_row_might_be_the_pin(text):
    assert might_hold_the_pin(text, "en")


@pytest.mark.parametrize(
    "text", ["Set an alarm for 10:30.", "Wake me at 11.45 pm", "a timer for 120 seconds"]
)
def test_a_time_or_a_short_number_is_not(text):
    assert not might_hold_the_pin(text, "en")
