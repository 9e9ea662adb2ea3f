"""What `home` does for speech: ducks players, speaks through them, and finds a voice device's room."""

from lares.home.acting import Acting
from lares.home.device_rooms import DeviceRooms
from lares.home.ducking import Ducking
from lares.home.outputs import Outputs
from lares.runtime.service import Service
from lares_contracts.lending import FindDevice
from lares_contracts.media import AwaitPlayer, Ducked, PlayDropped, PlayOnPlayer


def attend_to_media(service: Service, acting: Acting) -> None:
    outputs = Outputs(service, acting)
    service.follows(lambda settings: {room.id: room.player for room in settings.rooms if room.player})(
        outputs.follow
    )
    service.answers(PlayOnPlayer, once=True)(outputs.play)
    service.answers(AwaitPlayer)(outputs.wait)
    service.on(PlayDropped)(outputs.drop)

    ducking = Ducking(service, acting, outputs.speaks_through)
    service.on(Ducked)(ducking.lease)
    service.spawn(ducking.run())
    service.on_ending(ducking.give_back)

    service.answers(FindDevice)(DeviceRooms(service, acting).find)
