"""Speech by an expiring address, for devices that fetch their audio."""

from lares.runtime.service import Service


class Streams:
    def __init__(self, service: Service) -> None:
        self._service = service
