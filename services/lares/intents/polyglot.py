"""One house's interpreters: that of its own language first, then the others."""

from datetime import datetime

from lares.intents import answers
from lares.intents.interpreter import Interpreter
from lares.intents.language import has_data, language
from lares.intents.situation import Situation
from lares_contracts.base import LANGUAGES, Language
from lares_contracts.house import Inventory
from lares_contracts.understanding import Pin, Understand, Understanding


class Polyglot:
    def __init__(self, inventory: Inventory, own: Language, wake_phrase: str = "") -> None:
        self._inventory, self._own, self._wake_phrase = inventory, own, wake_phrase
        self._known = [code for code in dict.fromkeys((own, *LANGUAGES)) if has_data(code)]
        self._interpreters: dict[Language, Interpreter] = {}
        self.learn(self._known[0])

    def unlearned(self) -> list[Language]:
        return [code for code in self._known if code not in self._interpreters]

    def learn(self, code: Language) -> None:
        """Slow, and safe to run in a thread: the table is replaced, never changed."""
        self._interpreters = self._interpreters | {
            code: Interpreter(self._inventory, code, self._wake_phrase)
        }

    def languages(self, request: Understand) -> list[Language]:
        """Those to try, the expected one first."""
        codes = sorted(self._interpreters, key=lambda code: code != (request.language or self._own))
        return codes if request.any_language else codes[:1]

    def names(self, word: str) -> bool:
        """Whether a device or a place has this word in its name."""
        return self._interpreters[self._own].names(word)

    def understand(self, request: Understand, now: datetime) -> Understanding:
        weekday = now.astimezone(self._inventory.zone).weekday()
        situation = Situation(
            request.room, request.last, request.asked, request.unfinished, weekday, now, request.person
        )
        readings, codes = [], self.languages(request)
        for code in codes:
            reading = self._interpreters[code].weigh(request.text, request.rivals, situation)
            readings.append(reading)
            # A guess at a name in a foreign tongue is one guess too many.
            if reading.steps and (len(readings) == 1 or not reading.guessed):
                return reading if code == codes[0] else reading.model_copy(update={"language": code})
        question = any(reading.question for reading in readings) and not readings[0].deferred
        deferred = any(reading.deferred for reading in readings) and not question
        aside = next((reading.aside for reading in readings if reading.aside), None)
        return readings[0].model_copy(update={"question": question, "deferred": deferred, "aside": aside})

    def pin(self, text: str) -> Pin:
        pins = [answers.pin(language(code), text) for code in self._interpreters]
        best = next((pin for pin in pins if pin.digits or pin.refused), pins[0])
        return best.model_copy(update={"some_digits": any(pin.some_digits for pin in pins)})
