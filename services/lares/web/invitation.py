"""The link with which the owner makes their login."""

from lares.runtime import machine, places
from lares.web.certificates import Certificates
from lares_contracts.base import now


def links(code: str) -> list[str]:
    """The code is in the fragment, which a browser sends to no server and so to no log."""
    return [f"{address}/welcome#{code}" for address in machine.addresses()]


def invitation(code: str | None, certificates: Certificates | None = None) -> list[str]:
    """The lines to print. With no code, they say where the panel is."""
    found = links(code) if code else machine.addresses()
    lines = [f"{'Make your login at' if code else 'The panel is at'} {found[0]}"]
    lines += [f"  or at {link}" for link in found[1:]]
    if any(link.startswith("https:") for link in found):
        current = (certificates or Certificates(places.data() / "web", now())).current
        if current.made_here:
            lines.append(
                f"A browser warns of the certificate, which Lares made. Its SHA-256 is {current.shown}"
            )
    return [*lines, f"One-time owner code, which is in that link: {code}"] if code else lines
