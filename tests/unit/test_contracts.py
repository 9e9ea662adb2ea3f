from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError
from pydantic_asyncapi.v3 import AsyncAPI

from lares_contracts import reference
from lares_contracts.base import Audio, Request, State
from lares_contracts.catalogue import LOGINS, messages, rights
from lares_contracts.hearing import Mic
from lares_contracts.settings import Settings
from lares_contracts.turns import Ask

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("page", "text"), reference.pages().items(), ids=list(reference.pages()))
def test_generated_pages_match_the_contracts(page, text):
    assert (DOCS / page).read_text(encoding="utf-8") == text, "Run `make docs`"


def test_the_asyncapi_file_is_valid():
    assert set(AsyncAPI.model_validate(reference.asyncapi()).operations) == {m.__name__ for m in messages()}


def test_each_topic_belongs_to_one_message():
    assert len({message.route.secretly.filter() for message in messages()}) == len(messages())


@pytest.mark.parametrize("message", messages(), ids=lambda message: message.__name__)
def test_each_message_keeps_the_rules_of_its_kind(message):
    route = message.route
    assert message.__doc__ and set(route.levels) <= set(message.model_fields)
    assert issubclass(message, Audio) == (route.qos == 0)
    assert route.root in ("lares-audio" if issubclass(message, Audio) else "lares", "lares-secret")
    assert not (route.retain and route.root == "lares-secret")
    assert route.retain == issubclass(message, State)
    if issubclass(message, Request):
        # The bus listens for replies under two levels.
        assert len(route.to) == 1 and route.path.count("/") == 1 and route.expiry
    if issubclass(message, State):
        assert len(route.by) == 1 or "service" in route.levels


def test_only_the_dispatcher_and_the_agent_may_act():
    assert [login for login in LOGINS if ("write", "lares/home/act") in rights(login)] == [
        "dispatcher",
        "agent",
    ]


def test_text_alone_is_a_whole_request():
    ask = Ask.decode(b'{"text": " turn on the light "}')
    assert ask.text == "turn on the light" and ask.id != ask.turn and ask.seconds_left() > 0


@pytest.mark.parametrize("device", ["a/b", "+", "#", "", "$SYS", "hall\n", "x" * 101])
def test_an_id_cannot_change_its_topic(device):
    with pytest.raises(ValidationError):
        Mic(device=device, room="hall")


@given(st.binary(max_size=200).map(lambda pcm: pcm * 2))
def test_audio_survives_encoding(pcm):
    mic = Mic(device="hall", room="hall", pcm=pcm)
    assert Mic.decode(mic.encode()) == mic


@pytest.mark.parametrize(
    "url", ["ha.local:8123", "ftp://ha", "http://", "http://me:word@ha", "http://ha:port"]
)
def test_a_bad_address_is_refused(url):
    with pytest.raises(ValidationError):
        Settings(ha={"url": url})
