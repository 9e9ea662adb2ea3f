"""Acts, reads, diagnoses, takes confirmations, and serves loops and routines.

Publishes Inventory, Challenges, Settled, Feed, Changed, Sensors, Sensed and Warrants,
and for routines MindedFeed, MindedChanged and Unexposed.
"""

from lares.home.acting import Acting
from lares.home.attending import attend_to_the_house
from lares.home.backend import Listeners
from lares.home.challenges import Waiting
from lares.home.confirming import Confirming
from lares.home.discovery.appearing import appear_in_home_assistant
from lares.home.dubbing import dub_through_home_assistant
from lares.home.enacting import MOST_FIRINGS, Enacting
from lares.home.errands import Errands
from lares.home.feed import Feeding
from lares.home.media import attend_to_media
from lares.home.minding import MindedFeeding
from lares.home.notifying import Notifying
from lares.home.proposals import try_out_proposals
from lares.home.reading import Reader
from lares.home.recalling import Recalling
from lares.home.records import Records
from lares.home.returning import Returning
from lares.home.reviewing import Reviewing
from lares.home.sensing import Sensing
from lares.home.stock import Stock
from lares.home.syncing import Syncing
from lares.home.vetting import Vetting
from lares.home.warrants import Warranting
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.curating import SyncList
from lares_contracts.diagnosis import Diagnose, ReadLog
from lares_contracts.guard import Approve, Confirm
from lares_contracts.guard_review import ReviewGuard
from lares_contracts.house import Act, Read, Restore, Undo
from lares_contracts.minding import Glance, MindedSurvey, Minding, RoutineAct
from lares_contracts.presence import Notify
from lares_contracts.sensing import ReadSensors
from lares_contracts.settings import CurrentSettings
from lares_contracts.watching import Enact, ReadHistory, Retired, Survey, Vet, Watching


def wire(service: Service) -> None:
    records, waiting = Records(service.folder), Waiting(now)
    acting, stock = Acting(service, records, waiting), Stock(service, records)
    returning, reader = Returning(service, acting, waiting), Reader(service, records, acting)
    confirming = Confirming(service, records, acting, waiting, now)
    feeding, warranting = Feeding(service, acting), Warranting(service, records, waiting)
    sensing, minding = Sensing(service, acting), MindedFeeding(service, acting)
    watchers, errands = Listeners(feeding, sensing, minding), Errands(acting)

    service.on(CurrentSettings)(lambda current: acting.take_rules(current.settings))
    service.follows(lambda settings: settings.guard)(confirming.follow)

    service.answers(Act, once=True)(acting.act)
    service.answers(Confirm, once=True)(confirming.confirm)
    service.answers(Approve, once=True)(confirming.approve)
    service.answers(Restore)(returning.restore)
    service.answers(Undo, once=True)(returning.undo)
    service.answers(Read)(reader.read)
    service.answers(Diagnose)(reader.diagnose)
    service.answers(ReadLog)(reader.read_log)
    service.answers(ReviewGuard)(Reviewing(acting).review)
    service.answers(SyncList, once=True)(Syncing(service, acting).sync)

    service.on(Watching)(feeding.watch)
    service.on_connection(lambda _: watchers.interrupted())
    service.on(Retired)(warranting.retire)
    service.answers(Survey)(feeding.survey)
    service.answers(ReadHistory)(Recalling(acting).read)
    service.answers(Vet, once=True)(Vetting(service, acting, waiting, warranting).vet)
    service.answers(Enact, once=True, most=MOST_FIRINGS)(Enacting(acting, warranting).enact)

    service.on(Minding)(minding.watch)
    service.answers(MindedSurvey)(minding.survey)
    service.answers(Glance)(errands.glance)
    service.answers(RoutineAct, once=True, most=MOST_FIRINGS)(errands.act)

    service.answers(ReadSensors)(sensing.read)
    service.answers(Notify, once=True)(Notifying(service, acting).notify)

    try_out_proposals(service)
    appear_in_home_assistant(service)
    dub_through_home_assistant(service, acting)
    attend_to_media(service, acting)
    attend_to_the_house(service, acting, stock, watchers, warranting)
