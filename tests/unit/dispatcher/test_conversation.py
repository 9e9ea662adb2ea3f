from lares.dispatcher import dialogue
from lares.dispatcher.conversation import Conversations
from lares.dispatcher.script import written
from lares_contracts.personas import Voicing
from lares_contracts.turns import Context
from lares_contracts.understanding import Decline, Look

KITCHEN = Context(surface="voice", room="kitchen")


def noted(script=None):
    conversations = Conversations()
    conversations.of(KITCHEN).note("hello", script or written("Good evening.", Voicing()), now=0)
    conversations.of(KITCHEN).steps = (Look(entities=("light.lamp",)),)
    return conversations


def choice(*names):
    return Decline(reason="ambiguous", candidates=tuple(f"light.{name}" for name in names))


def test_a_conversation_is_forgotten_after_a_minute_of_silence():
    fresh, stale = noted().of(KITCHEN).past(now=59), noted().of(KITCHEN).past(now=61)
    assert [exchange.reply for exchange in fresh.exchanges] == ["Good evening."] and fresh.steps
    assert stale.exchanges == stale.steps == ()


def test_rooms_people_keyboards_and_home_assistant_do_not_share_a_conversation():
    for change in (
        {"room": "hall"},
        {"person": "ana"},
        {"guest": "gus"},
        {"surface": "text"},
        {"surface": "relayed"},
    ):
        assert noted().of(KITCHEN.model_copy(update=change)).past(now=1).exchanges == ()
    conversations = Conversations()
    assert conversations.of(Context(surface="text")) is not conversations.of(Context(surface="relayed"))


def test_only_what_was_heard_is_remembered():
    script = written("First comes one. Then comes two. Last comes three.", Voicing())
    script.heard = 2
    assert noted(script).of(KITCHEN).past(now=1).exchanges[0].reply == "First comes one. Then comes two."


def test_a_question_lapses_with_its_lease():
    conversation = noted().of(KITCHEN)
    conversation.dialogue = dialogue.which("lamp on", choice("a", "b"), "en", None, now=0)
    assert conversation.past(now=29).dialogue and not conversation.past(now=31).dialogue


def test_narrowing_a_choice_keeps_the_first_sentence_but_not_for_ever():
    asked = dialogue.which("lamp on", choice(*"abcde"), "en", None, now=0)
    for names in ("abcd", "abc"):
        asked = dialogue.which("upstairs", choice(*names), "en", asked, now=1)
        assert (asked.sentence, asked.choice) == ("lamp on", choice(*names))
    assert dialogue.which("the small one", choice(*"ab"), "en", asked, now=2) is None
    assert dialogue.which("fan on", choice(*"xy"), "en", asked, now=2).sentence == "fan on"
