"""Who lives here, where they are, and who could overhear."""

from lares.web.panel import browsing
from lares.web.panel.pages.people.editor import people_editor
from lares.web.panel.pages.people.presence import presence
from lares.web.panel.pages.people.sensors import sensors
from lares.web.panel.visit import Visit, page


@page("/people", "People", "group", order=40)
async def people(visit: Visit) -> None:
    await browsing.tabs(visit, {"People": people_editor, "Presence": presence, "Sensors": sensors})
