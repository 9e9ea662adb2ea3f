"""Replies and reminders reach whom they are for, on the simulated clock."""

from lares_contracts.hearing import Link
from lares_contracts.loops import ReadInbox
from lares_contracts.media import PlayerLinks
from lares_contracts.turns import Ask

PLAYER = "player.kitchen"


async def with_a_player(sim, **options):
    await sim.start(room_settings=[{"id": "kitchen", "player": "media_player.kitchen_speaker"}], **options)
    sim.services["home"].tell(PlayerLinks(devices={PLAYER: Link(connected=True)}))
    await sim.walk("alex", "kitchen")


async def test_a_personal_reply_comes_from_the_satellite_and_not_the_rooms_player(sim):
    await with_a_player(sim, people=("alex", "sam"))
    await sim.speak("kitchen", "remember that my locker number is forty", "alex")
    await sim.speak("kitchen", "what time is it", "alex")
    await sim.speak("kitchen", "what do you know about me", "alex")
    assert [(line.room, line.private) for line in sim.transcript] == [
        ("kitchen", True),
        (PLAYER, False),
        ("kitchen", True),
    ]
    assert "forty" in sim.transcript[-1].text


async def test_a_timer_can_be_set_where_only_a_player_speaks(sim):
    await with_a_player(sim)
    await sim.configure(satellites=[])
    await sim.web.ask(Ask(text="set a timer for one minute", room="kitchen"))
    assert (await sim.hears(feature="ringing", minutes=2)).room == PLAYER


async def test_a_reminder_that_falls_due_while_its_maker_is_out_stays_unheard(sim):
    await sim.start(people=("alex", "sam"))
    await sim.walk("alex", "kitchen")
    for minutes, errand in ((1, "feed the cat"), (30, "water the ferns")):
        await sim.speak("kitchen", f"remind me to {errand} in {minutes} minutes", "alex")
    await sim.advance(minutes=2)
    await sim.walk("alex", None)
    await sim.advance(minutes=45)
    items = (await sim.web.ask(ReadInbox())).items
    assert [(item.text, item.heard) for item in items] == [("feed the cat", True), ("water the ferns", False)]
    assert sum("ferns" in line.text and not line.reply for line in sim.transcript) == 1
