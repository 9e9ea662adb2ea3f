import asyncio
import json
import stat

import pytest

from tests.rig.hub import Hub
from tests.rig.voices import JOHN, LJSPEECH, speech

pytestmark = pytest.mark.spoken
COMMAND = "could you tell me what the weather is like today"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("voices")) as hub:
        yield hub


@pytest.fixture
def hub(home):
    for name in ("Ana", "Ben"):
        home.api.post("/people", json={"name": name}).raise_for_status()
    yield home
    for person in home.api.get("/people").json():
        home.api.delete(f"/people/{person['id']}").raise_for_status()


def sentences(hub):
    return hub.api.get("/people/ana/voice").json()["sentences"]


def files(hub, voice, *texts):
    return [
        str(speech(0.2, text, 0.2, voice=voice).write(hub.folder / f"{voice}-{text[:12]}.wav"))
        for text in texts or sentences(hub)[:4]
    ]


def taken_for(hub, voice):
    return hub.cli("people", "enrol", "ana", "--test", *files(hub, voice, COMMAND))


def refusal(hub, *args):
    done = hub.run("people", "enrol", *args)
    assert done.returncode == 1
    return done.stderr


def stored(hub):
    return hub.data / "web" / "voiceprints.json"


def test_enrolled_voices_are_told_apart_until_they_are_forgotten(hub):
    assert "nobody is enrolled" in taken_for(hub, LJSPEECH)
    assert "Enrolled ana" in hub.cli("people", "enrol", "ana", *files(hub, LJSPEECH))
    assert "That is ana" in taken_for(hub, LJSPEECH)
    assert "Unknown" in taken_for(hub, JOHN)
    hub.cli("people", "enrol", "ben", *files(hub, JOHN))
    hub.cli("people", "enrol", "ben", "--add", *files(hub, JOHN, sentences(hub)[4]))
    assert "That is ben" in taken_for(hub, JOHN)
    assert hub.cli("people", "list").count("voice enrolled") == 2
    assert stat.S_IMODE(stored(hub).stat().st_mode) == 0o600

    hub.cli("people", "enrol", "ana", "--forget")
    assert "Unknown" in taken_for(hub, LJSPEECH)
    assert '"ana"' not in stored(hub).read_text()
    hub.cli("people", "remove", "ben")
    assert not stored(hub).exists()


def test_bad_recordings_are_refused_and_the_old_print_stays(hub):
    hers, his = files(hub, LJSPEECH), files(hub, JOHN)
    hub.cli("people", "enrol", "ana", *hers)
    before = stored(hub).read_bytes()
    silent = speech(3.0).write(hub.folder / "silent.wav")
    noisy = speech(COMMAND).in_noise(3).write(hub.folder / "noisy.wav")
    assert "silent.wav: There is no speech" in refusal(hub, "ana", str(silent))
    assert "too noisy" in refusal(hub, "ana", str(noisy))
    assert "not audio" in refusal(hub, "ana", str(hub.log))
    assert "10 are needed" in refusal(hub, "ana", hers[0])
    assert "different people" in refusal(hub, "ana", *hers, his[0])
    assert "does not sound like" in refusal(hub, "ana", "--add", his[0])
    assert "too like ana's" in refusal(hub, "ben", *hers)
    assert "no satellite in attic" in refusal(hub, "ben", "--room", "attic")
    assert "no person eva" in refusal(hub, "eva", *hers)
    assert stored(hub).read_bytes() == before


def test_no_edit_drops_or_sets_a_voice(hub):
    hub.cli("people", "enrol", "ana", *files(hub, LJSPEECH))
    hub.cli("people", "set", "ana", "--tracker", "person.ana", "--phone", "notify.ana")
    hub.cli("people", "set", "ben", "--partner", "ana")
    shown = hub.cli("people", "set", "ana", "--language", "es")
    assert "tracker person.ana, phone notify.ana, language es, voice enrolled" in shown
    for change in ({"voice": "x"}, {"voice": None}, {"phone": "lock.unlock"}, {"tracker": "light.hall"}):
        assert hub.api.patch("/people/ana", json=change).status_code == 422
    assert "tracker" not in hub.cli("people", "set", "ana", "--tracker", "none")


def test_a_print_of_another_model_is_reported_and_not_used(hub):
    hub.cli("people", "enrol", "ana", *files(hub, LJSPEECH))
    kept = json.loads(stored(hub).read_text())
    kept["enrolments"][0]["voiceprint"]["model"] = "older"
    stored(hub).write_text(json.dumps(kept))
    hub.cli("people", "enrol", "ben", *files(hub, JOHN))
    assert "Unknown" in taken_for(hub, LJSPEECH)
    assert "No voiceprint fits this speaker model for: ana" in hub.run("doctor").stdout


async def test_sentences_read_to_a_satellite_enrol_and_cause_no_turn(hub):
    async with hub.satellite("kitchen") as satellite:

        async def read(number):
            body = {"room": "kitchen", "sentence": number}
            return await asyncio.to_thread(hub.api.post, "/people/ana/voice/readings", json=body)

        clips = []
        for number, text in enumerate(sentences(hub)[:3]):
            reading = asyncio.create_task(read(number))
            if number == 2:
                assert not satellite.received("audio-start")
                await satellite.say(speech("hey jarvis", 0.3, "what time is it", voice=JOHN))
                await satellite.reply()
                assert not reading.done()
            await satellite.say(speech(2.0, "hey jarvis", 0.3, text))
            clips.append((await reading).raise_for_status().json()["id"])
        assert len(satellite.received("audio-start")) == 1
    assert hub.api.put("/people/ana/voice", json={"clips": clips}).json()["enrolled"]
    assert "That is ana" in taken_for(hub, LJSPEECH)
