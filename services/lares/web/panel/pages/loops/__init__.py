"""Loops: the list, and the dialogs that make and change them."""

from lares.web.panel.pages.loops.listing import Listing
from lares.web.panel.visit import Visit, page


@page("/loops", "Loops", "autorenew", order=10, rights="resident")
async def loops(visit: Visit) -> None:
    await Listing(visit).build()
