import pytest

from lares.dispatcher.arranging import may_tell
from lares_contracts.base import now
from lares_contracts.loops import Item, Maker
from lares_contracts.settings import Person, Settings
from lares_contracts.turns import Context

PEOPLE = [Person(id="ana", name="Ana"), Person(id="gus", name="Gus", role="guest")]


@pytest.mark.parametrize(
    ("surface", "person", "people", "told"),
    [
        ("voice", "ana", PEOPLE, True),
        ("text", None, PEOPLE, True),
        ("voice", None, [], True),
        ("voice", None, PEOPLE, False),
        ("voice", "gus", PEOPLE, False),
        ("relayed", None, PEOPLE, False),
        ("relayed", None, [], False),
    ],
)
def test_a_private_item_that_is_nobodys_is_told_only_to_those_who_live_here(surface, person, people, told):
    item = Item(at=now(), about="text", text="The clinic rang.", maker=Maker(), private=True)
    assert may_tell(item, Context(surface=surface, person=person), Settings(people=people)) is told
