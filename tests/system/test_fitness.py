from datetime import timedelta

import pytest

from lares.runtime import fitness
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.scaling import Bearings, ReadBearings, edition

OLLAMA = {"model": "ollama_chat/small"}


@pytest.mark.parametrize(
    ("llm", "ahead", "version", "cause"),
    [
        (OLLAMA | {"url": "http://box.lan:11434"}, 0, edition(), None),
        (OLLAMA, 0, edition(), "llm engine main at localhost"),
        ({}, 3600, edition(), "Turn on NTP"),
        ({}, 0, "older", "another version"),
    ],
    ids=["fit", "localhost", "clock", "version"],
)
async def test_a_worker_that_would_fail_its_turns_is_unwell_and_says_why(broker, llm, ahead, version, cause):
    web = broker.bus("web")

    @web.answers(ReadBearings)
    async def answer(_):
        return Bearings(now=now() + timedelta(seconds=ahead), edition=version)

    await broker.connect(web)
    await broker.configure(llm=llm)
    fitness.attach(agent := Service("agent"), "hub.lan")
    await broker.connect(agent)
    beat = await broker.reports("agent", "unwell" if cause else "ready")
    assert cause in beat.detail if cause else beat.detail is None
