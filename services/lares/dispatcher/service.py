"""Runs every turn, from `Woke`, `Ask` or `AskAloud`, and every `Say` and `Speak`.

Asks stt, intents, home, loops, memory, routines, agent and tts. Publishes each turn from `Began` to `Ended`.
"""

from lares.dispatcher.casting import routing_rules
from lares.dispatcher.hearings import Hearings
from lares.dispatcher.lending import lend
from lares.dispatcher.listening import listen
from lares.dispatcher.rehearsing import rehearse
from lares.dispatcher.telling import Telling
from lares.dispatcher.turns import Turns
from lares.runtime.service import Report, Service
from lares_contracts.base import Language
from lares_contracts.budget import Noticed
from lares_contracts.conversation import Drafted
from lares_contracts.dialogues import Hold, Retract, Speak, Yielded
from lares_contracts.guard import Challenges, Decided
from lares_contracts.hearing import Links, WebLinks
from lares_contracts.house import Inventory, Settled
from lares_contracts.loops import Announce, Describe
from lares_contracts.media import PlayerLinks
from lares_contracts.memory import Forgetting
from lares_contracts.personas import Cast
from lares_contracts.presence import Whereabouts
from lares_contracts.routines import Callings
from lares_contracts.speech import Played, Playing, Recite, Say, Withdrawn
from lares_contracts.turns import Ask, AskAloud, Instruct, Interrupt, LookUp, Shown


def wire(service: Service) -> None:
    turns = Turns(service)
    mouth, announcing = turns.mouth, turns.announcing
    telling = Telling(turns)

    @service.follows_house(lambda settings: settings.language)
    async def learn(house: tuple[Language, Inventory], report: Report) -> None:
        turns.learn(house[1])
        await rehearse(turns, report)

    service.on(Cast)(lambda cast: setattr(turns.casting, "cast", cast))
    service.follows(routing_rules)(turns.casting.follow)

    service.on(Forgetting)(lambda _: turns.conversations.wipe())

    @service.follows(lambda settings: (settings.guest_mode, settings.people))
    async def start_afresh(*_: object) -> None:
        """What was said may no longer be for whoever speaks next."""
        turns.conversations.wipe()

    listen(service, turns, hearings := Hearings(service))
    lend(service, turns, hearings)

    service.answers(Ask, once=True)(turns.ask)
    service.answers(AskAloud, once=True)(turns.ask)
    service.answers(Instruct, once=True)(turns.ask)
    service.on(Interrupt)(turns.interrupt)
    service.answers(LookUp)(turns.look_up)
    service.answers(Shown)(turns.shown)
    service.on(Drafted)(turns.drafted)
    service.on(Challenges)(turns.answering.confirming.learn)
    service.on(Decided)(telling.decided)
    service.on(Settled)(telling.settled)
    service.on(Noticed)(turns.noticing.take)
    service.on_ending(turns.noticing.file_all)

    service.answers(Say, once=True)(announcing.announce)
    service.answers(Speak, once=True)(turns.hosting.speak)
    service.answers(Retract)(turns.hosting.retract)
    service.answers(Hold)(turns.hosting.hold)
    service.on(Yielded)(turns.hosting.yielded)
    service.on(Callings)(lambda callings: setattr(turns.steering, "callings", callings))
    service.answers(Recite, once=True)(announcing.recite)
    service.answers(Announce, once=True)(telling.announce)
    service.answers(Describe)(telling.describe)
    service.on(Whereabouts)(announcing.locate)
    service.on(Whereabouts)(turns.hosting.guard)
    service.on(Withdrawn)(lambda withdrawn: announcing.withdraw(withdrawn.key))
    for links in (Links, WebLinks, PlayerLinks):
        service.on(links)(mouth.link)
    service.on(Playing)(mouth.playing)
    service.on(Played)(mouth.played)
