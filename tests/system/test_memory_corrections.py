"""From the sentence to what is recalled, with no LLM. The rows are model-labelled."""

from datetime import UTC, datetime

from lares.intents.company import Company
from lares.intents.polyglot import Polyglot
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast, Persona
from lares_contracts.understanding import Understand
from tests.rig.memory import Callers, texts

# Language | what is known | what is said next | what is known then, if it is another thing.
ROWS = """
en | I drink tea | coffee now, not tea | I drink coffee
en | I drink tea | I drink coffee now, not tea | I drink coffee now
en | I drink tea | remember that I drink coffee now, not tea | I drink coffee now
en | the key is under the pot | Actually, the key is in the shed now | the key is in the shed now
en | the bike key is under the pot | the bike key is in the shed now | the bike key is in the shed now
en | the bike key is under the pot | no, it's in the shed | the bike key is in the shed
en | the vet's number is 555 0142 | no, it's 555 0143 | the vet's number is 555 0143
en | the vet's number is 555 0142 | actually it's 555 0143 | the vet's number is 555 0143
en | my birthday is June 4th | no, it's June 5th | my birthday is June 5th
en | my daughter is called Mia | No, it's Maya | my daughter is called Maya
en | I get up at 7 | Actually I get up at 6 | I get up at 6
en | I play tennis | I don't play tennis anymore | I don't play tennis anymore
en | I play tennis on Tuesdays | I don't play tennis anymore | I don't play tennis anymore
en | I work at the bank | I no longer work at the bank | I no longer work at the bank
en | I smoke | I quit smoking | I quit smoking
en | the vet's number is 555 0142 | no, it's fine |
en | my favourite food is pasta | no, it's too late |
en | my favourite food is pasta | actually it's raining |
en | my favourite food is pasta | change my favourite food to pizza | my favourite food is pizza
en | I take 10 mg of aspirin | actually it's 5 degrees outside |
en | I like jazz | Actually I'm not sure |
es | la llave está en el cajón | En realidad, la llave está en el garaje | la llave está en el garaje
es | mi número es 555 0142 | no, es 555 0143 | mi número es 555 0143
es | mi número es 555 0142 | no es 555 0143 |
es | juego al tenis | Ya no juego al tenis | Ya no juego al tenis
ca | la clau és al calaix | De fet, la clau és al garatge | la clau és al garatge
ca | el meu número és 555 0142 | no, és 555 0143 | el meu número és 555 0143
ca | jugo a tennis | Ja no jugo a tennis | Ja no jugo a tennis
"""
NAMES = (
    ("my daughter is called Mia", "what's my daughter's name"),
    ("my dog's name is Rex", "what is my dog called"),
    ("mi hija se llama Mia", "cuál es el nombre de mi hija"),
    ("la meva filla es diu Mia", "quin és el nom de la meva filla"),
)


async def test_a_correction_replaces_the_fact_and_a_remark_does_not(broker):
    house, grammar = await Callers(broker).start(), Polyglot(Inventory(), "en", "hey_jarvis")
    company = Company(Cast(personas=(Persona(id="lares", name="Lares", prompt="."),)), "hey_jarvis", [])
    for code in grammar.unlearned():
        grammar.learn(code)
    wrong = []
    for at, row in enumerate(ROWS.strip().splitlines()):
        code, known, said, then = (part.strip() for part in row.split("|"))
        stored = await house.work("remember", known, person=f"p{at}")
        meaning = company.understand(Understand(text=said, language=code), grammar, datetime.now(UTC))
        if order := meaning.fallback or next(iter(meaning.steps), None):
            await house.work(**order.model_dump(), person=f"p{at}", recent=[stored.facts[0].id])
        if (left := texts(await house.work("recall", person=f"p{at}"))) != [then or known]:
            wrong.append((row, left))
    assert not wrong


async def test_recall_gives_the_newest_first_and_knows_a_name_by_either_word(broker):
    house, told = await Callers(broker).start(), ["I have a meeting at 3", "I have a meeting with Tom at 5"]
    for text in told:
        await house.work("remember", text)
    assert texts(await house.work("recall", "when is my meeting")) == told[::-1]
    for fact, question in NAMES:
        await house.work("remember", fact)
        assert texts(await house.work("recall", question, tentative=True)) == [fact]
    assert (await house.work("recall", "what's my son's name", tentative=True)).outcome == "none"
