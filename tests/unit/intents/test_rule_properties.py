from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bench.commands_rules import NOW, meaning, rows, understand

RULES = [
    said
    for name, said, meant in rows()
    if name.startswith("en")
    and " > " in meant
    and '"' not in meant
    and ";" not in meant
    and " to " not in meant
]
# Four days around each change of the clocks in Madrid.
nows = st.builds(
    lambda day, minutes: datetime(2027, *day, tzinfo=UTC) + timedelta(minutes=minutes),
    st.sampled_from([(3, 26), (10, 29)]),
    st.integers(0, 4 * 1440),
)
ALARMS = {"en": "wake me at {}", "es": "despiértame a las {}", "ca": "desperta'm a les {}"}
DELAYS = {
    "en": "turn off the TV in {} hours and {} minutes",
    "es": "apaga la tele dentro de {} horas y {} minutos",
    "ca": "apaga la tele d'aquí a {} hores i {} minuts",
}
languages = st.sampled_from(sorted(ALARMS))


def trigger(text, language="en", now=NOW):
    (step,) = understand(text, language, now).steps
    return step.rule.trigger


@given(languages, st.times(), nows)
def test_a_time_of_day_is_the_next_such_time(language, clock, now):
    written = f"{clock:%I:%M %p}" if 10 <= clock.hour <= 12 else f"{clock:%H:%M}"
    at = trigger(ALARMS[language].format(written), language, now).at
    assert now < at <= now + timedelta(hours=25)
    skipped = (at.month, at.day, clock.hour) == (3, 28, 2)
    assert (at.hour, at.minute) == (clock.hour + skipped, clock.minute)


@given(st.integers(1, 12), nows)
def test_a_bare_hour_is_never_past(hour, now):
    at = trigger(f"turn on the kettle at {hour}", now=now).at
    assert now < at <= now + timedelta(hours=25)
    assert at.hour % 12 == hour % 12 or (at.month, at.day, at.hour) == (3, 28, 3)


@given(languages, st.integers(1, 200), st.integers(1, 59))
def test_a_delay_is_as_long_as_was_said(language, hours, minutes):
    assert trigger(DELAYS[language].format(hours, minutes), language).after == hours * 3600 + minutes * 60


@settings(max_examples=150)
@given(st.sampled_from(RULES), st.sampled_from(["banana", "yesterday", "maybe", "never", "don't"]), st.data())
def test_a_stray_word_makes_no_rule_and_no_action(rule, stray, data):
    words = rule.split()
    words.insert(data.draw(st.integers(0, len(words))), stray)
    assert {step.kind for step in understand(" ".join(words)).steps} <= {"decline"}


@given(
    st.sampled_from(RULES), st.sampled_from(["don't {}", "she said {}", "why did you {}", "what happens {}"])
)
def test_negation_hearsay_and_questions_make_no_rule(rule, wrapping):
    assert meaning(understand(wrapping.format(rule))) == "-"


@settings(max_examples=150)
@given(st.sampled_from(list(rows())), st.data())
def test_no_jumble_of_a_rules_words_and_odd_numbers_breaks_the_parser(row, data):
    name, said, _ = row
    words = said.split()
    odd = st.sampled_from([*words, "0", "-5", "1.5", "99999999", "24:00", "7.5.3", "٣", "31st"])
    for _ in range(data.draw(st.integers(1, 3))):
        words[data.draw(st.integers(0, len(words) - 1))] = data.draw(odd)
    understood = understand(" ".join(words), name[:2])
    assert not (understood.deferred and (understood.steps or understood.question))
