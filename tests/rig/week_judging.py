"""What went wrong in a lived `Week`, by where people really were and what speakers and devices really did."""

from collections import Counter
from datetime import timedelta
from itertools import pairwise

from tests.rig.week import MONEY, SECRETS

REPLY, BREAK_OFF = timedelta(seconds=45), timedelta(seconds=1)
URGENT = ("alarm", "ringing", "reminder", "rule")


def routine_of(week, line):
    """Replies and what is intimate reach a speaker as plain conversation."""
    if line.feature != "conversation":
        return line.feature
    during = (
        name for name, room, start, end in week.sessions if room == line.room and start < line.time < end
    )
    return next(during, "conversation" if line.reply else "winddown")


def asked_for(week, line):
    """It answers what was just said there, or belongs to a routine that was asked for there."""
    spoken = (at for at, room, _, _ in week.sim.rooms.spoken if room == line.room)
    routine = routine_of(week, line)
    return (line.reply and any(timedelta() < line.time - at < REPLY for at in spoken)) or any(
        (name, room) == (routine, line.room) and start < line.time < end
        for name, room, start, end in week.sessions
    )


def eavesdroppers(line):
    """Who could hear another's private word, and from when."""
    owners = {who for who, word in SECRETS.items() if word in line.text.casefold()}
    if not owners and line.private and not line.reply:
        owners = {min(line.came, key=line.came.get, default=None)}
    return {who: at for who, at in line.came.items() if owners - {who}}


def faults(week):
    """Only the kinds that there were."""
    sim, lines = week.sim, week.sim.transcript
    unasked = [line for line in lines if line.feature not in URGENT and not asked_for(week, line)]
    in_turn = (pair for room in {one.room for one in lines} for pair in pairwise(sim.said(room=room)))
    found = {
        # Whoever walks in on a private line gets what it takes to break off.
        "overheard": [
            line
            for line in lines
            if any(
                at == line.time or line.fell_silent - at > BREAK_OFF for at in eavesdroppers(line).values()
            )
        ],
        "in quiet hours": [line for line in unasked if sim.broker.settings.quiet.covers(line.time.time())],
        "woke someone": [
            line for line in unasked if any(week.asleep(who, line.time) for who in line.hearers)
        ],
        "overlapping": [(one, other) for one, other in in_turn if one.fell_silent > other.time],
        "overspent": [(day, bill) for day, bill in week.bills.items() if bill > MONEY],
        "left ducked": week.ducked,
        "failing": [(view.name, view.trouble) for view in week.routines if view.trouble],
    }
    return {kind: cases for kind, cases in found.items() if cases}


def activity(week):
    """Each routine's lines. `lighting` and `music` count their acts too."""
    spoken = (line for line in week.sim.transcript if not line.text.startswith("["))
    counts, calls = Counter(routine_of(week, line) for line in spoken), week.sim.calls
    counts["lighting"] += sum("color_temp_kelvin" in data for _, _, _, data in calls)
    counts["music"] += sum(service.startswith("music_assistant.") for _, service, _, _ in calls)
    return counts


def story(week):
    """All that was said, with what people and devices did, and the kills."""
    sim = week.sim
    told = [(line.time, repr(line).split(" ", 2)[2]) for line in sim.transcript]
    told += [(at, f"{room} {who} > {text}") for at, room, who, text in sim.rooms.spoken]
    told += [(at, f"    {who}: {what}") for at, who, what in week.doings]
    told += [(at, f"    KILLED {name}") for at, name, _ in week.killed]
    told += [
        (at, f"    {service} {entity} {' '.join(map(str, data.values()))}")
        for at, service, entity, data in sim.calls
        if "volume" not in service
    ]
    return "\n".join(f"{at:%a %H:%M:%S} {text}" for at, text in sorted(told))
