import asyncio

from lares.home.outposts.power import Power
from lares_contracts.reach import Machine

OPENSSH_BEARS = 15


async def test_many_questions_do_not_get_the_hub_shut_out():
    knocks = []

    def knocked(_, writer):
        knocks.append(writer.close())

    async with await asyncio.start_server(knocked, "127.0.0.1", 0) as server:
        machine = Machine(id="pc", name="PC", host="127.0.0.1", port=server.sockets[0].getsockname()[1])
        power = Power(machine, lambda *_: None)
        for _ in range(100):
            await power.look()
    assert power.state == "on" and 0 < len(knocks) < OPENSSH_BEARS
