"""Acting for a loop that has fired, with its maker's rights and without the dispatcher."""

from lares.home.acting import Acting
from lares.home.backend import Backend, Step
from lares.home.orders import Firing, Order, in_time, steps_of
from lares.home.warrants import Warranting, marks_of
from lares_contracts.house import Outcome
from lares_contracts.turns import Context
from lares_contracts.watching import Enact

MOST_FIRINGS = 1024
"""Under way at once: a slow device holds its own for about a second."""


class Enacting:
    def __init__(self, acting: Acting, warranting: Warranting) -> None:
        self._acting, self._warranting = acting, warranting

    async def enact(self, request: Enact) -> Outcome:
        action = request.action
        # What comes of it may be said aloud, so it has the rights of a voice and not of a login.
        maker = Context(
            surface="voice", room=request.maker.room, person=request.maker.person, tainted=request.tainted
        )

        async def warranted(step: Step, house: Backend) -> bool:
            marks = await marks_of(step, action.nudge, house, self._acting.ruled)
            return bool(marks) and self._warranting.covers(request.loop, request.digest, marks)

        order = Order(
            (request.firing, 1),
            in_time(request, maker),
            maker,
            nudge=action.nudge,
            firing=Firing(request.loop, warranted),
        )
        return (await self._acting.carry_out(order, [steps_of(action)]))[0]
