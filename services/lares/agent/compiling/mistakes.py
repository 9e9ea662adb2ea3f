"""What can be wrong with a model's rule."""

from typing import Literal

from lares_contracts.understanding import Decline

About = Literal["shape", "device", "action", "state", "time", "unsaid", "question"]


class Mistake(Exception):
    """It goes back to the model. If it is made again, `decline` is the answer, where there is one."""

    def __init__(self, about: About, decline: Decline | None = None) -> None:
        super().__init__(about)
        self.about, self.decline = about, decline


class Declined(Exception):
    """The fault is the sentence's. Told of it, a model would make up something that passes."""

    def __init__(self, decline: Decline) -> None:
        super().__init__(decline.reason)
        self.decline = decline
