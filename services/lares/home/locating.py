"""Roughly where the house is, for the sun's times."""

import re
from importlib.resources import files

Location = tuple[float, float]
ISO_6709 = re.compile(r"([+-])(\d\d)(\d\d)(?:\d\d)?([+-])(\d\d\d)(\d\d)(?:\d\d)?")


def rounded(latitude: float, longitude: float) -> Location:
    """To about 10 km, which moves a sunset by seconds and does not give the house away."""
    return round(latitude, 1), round(longitude, 1)


def location_of(time_zone: str) -> Location | None:
    """That of the city which the zone is named after."""
    for line in (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines():
        fields = line.split("\t")
        if fields[2:3] == [time_zone] and (found := ISO_6709.fullmatch(fields[1])):
            parts = found.groups()
            angles = (
                int(f"{sign}1") * (int(whole) + int(minutes) / 60)
                for sign, whole, minutes in (parts[:3], parts[3:])
            )
            return rounded(*angles)
    return None
