"""Media players."""

from lares.home.acting import Acting
from lares.runtime.service import Service


def attend_to_media(service: Service, acting: Acting) -> None:
    return
