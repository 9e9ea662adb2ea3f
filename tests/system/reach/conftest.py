import pytest

from tests.rig.hub import Hub
from tests.rig.llm import Llm
from tests.rig.machine import Pc, adopt
from tests.rig.web import Site


@pytest.fixture(scope="session")
def reaching(tmp_path_factory):
    """A hub of their own, since these tests change what its prompts hold."""
    with Llm() as llm, Hub(tmp_path_factory.mktemp("reach"), llm.environment) as hub:
        hub.llm = llm
        yield hub


@pytest.fixture
def hub(reaching):
    hub = reaching
    hub.say("turn off all the lights", new=True)
    yield hub
    for route in ("approvals", "loops"):
        for row in hub.api.get(f"/{route}").json():
            hub.api.delete(f"/{route}/{row['id']}")
    for row in hub.api.get("/machines").json():
        hub.api.delete(f"/machines/{row['machine']['id']}")
    for row in hub.api.get("/mcp-servers").json():
        hub.api.delete(f"/mcp-servers/{row['id']}")
    for key in ("snippets", "research.url", "research.kind", "research.key", "guard.pin"):
        hub.api.delete(f"/settings/{key}")


@pytest.fixture
def llm(hub):
    hub.llm.forget()
    return hub.llm


@pytest.fixture
def pc(hub, tmp_path):
    with Pc(tmp_path) as pc:
        adopt(hub, pc)
        yield pc


@pytest.fixture
def site(hub):
    with Site() as site:
        hub.api.put("/settings/research.url", json={"value": site.url}).raise_for_status()
        yield site
