"""The turns that are under way, and those that have been cancelled."""

from lares.agent.stage import Stage
from lares.agent.turn import Turn
from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares_contracts.conversation import Converse, Conversed
from lares_contracts.turns import Began, Cancelled


class Turns:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._running: set[Turn] = set()
        self._cancelled: Recent[str, int] = Recent(1024)
        """Topics keep no order between them, so a cancel can overtake the request that it is for."""
        self._ordinary: Recent[str, bool] = Recent(1024)
        """A turn that is not known to be an ordinary one has no prompt published."""

    def begin(self, began: Began) -> None:
        self._ordinary[began.turn] = not (began.context.secret or began.context.intimate)

    def cancel(self, event: Cancelled) -> None:
        self._cancelled[event.turn] = max(event.revision, self._cancelled.get(event.turn, event.revision))
        for turn in self._running:
            if turn.request.turn == event.turn and turn.request.revision <= event.revision:
                turn.cancel()

    async def converse(self, request: Converse) -> Conversed:
        if request.turn in self._cancelled and request.revision <= self._cancelled[request.turn]:
            raise Trouble("The turn was cancelled.", "cancelled")
        discreet = request.secret or request.manner.variant == "therapy"
        turn = Turn(self._stage, request, traced=self._ordinary.get(request.turn, False) and not discreet)
        self._running.add(turn)
        try:
            return await turn.run()
        finally:
            self._running.remove(turn)
