"""The home page."""

from lares.web.panel import parts
from lares.web.panel.approvals import approvals
from lares.web.panel.conversation import conversation
from lares.web.panel.pages.setup.banner import unfinished
from lares.web.panel.visit import Visit, page


@page("/", "Talk", "forum", order=0, rights="guest")
async def talk(visit: Visit) -> None:
    with parts.box("stack talking"):
        await unfinished(visit)
        if visit.me.rights != "guest":
            await approvals(visit)
        await conversation(visit)
