"""The commands. Each imports what it needs as it runs, so that the quick ones stay quick."""

import os
import sys
from importlib.metadata import version

from cyclopts import App, CycloptsError

from lares.cli import (
    backup,
    budget,
    dashboard,
    doctor,
    engines,
    features,
    house,
    inbox,
    kasa,
    login,
    loops,
    machines,
    mcp,
    memory,
    music,
    people,
    personas,
    presence,
    routines,
    satellites,
    say,
    setup,
    status,
    talk,
    update,
    voice,
    workers,
)
from lares.runtime.logs import start_logging
from lares.runtime.trouble import Trouble

app = App(name="lares", help="A voice assistant that runs a house.", version=lambda: version("lares-home"))


@app.command
def up() -> None:
    """Run the broker and every service, and restart any that dies or wedges."""
    from lares.cli import supervisor

    start_logging("up")
    supervisor.up()


@app.command
def init() -> None:
    """Write the broker's logins and rights. `up` does this by itself."""
    from lares.cli import broker

    if code := broker.init():
        from lares.web.invitation import invitation

        print(*invitation(code), sep="\n")


@app.command
def discovery_login() -> None:
    """Show the login with which Home Assistant may use Lares's broker."""
    from lares.cli import broker

    print(broker.guest_login())


@app.command
def run(service: str, /) -> None:
    """Run one service, or `broker`."""
    from lares.cli import launch

    launch.become(service)


satellites.satellites.command(voice.pair)
for command in (
    house.approvals,
    house.entities,
    house.rooms,
    house.log,
    house.demo,
    loops.loops,
    inbox.inbox,
    routines.routines,
    status.status,
    status.trace,
    doctor.doctor,
    personas.personas,
    music.music,
    people.people,
    memory.memory,
    talk.ask,
    talk.chat,
    say.say,
    setup.config,
    setup.token,
    login.login,
    login.logout,
    satellites.satellites,
    voice.satellite,
    voice.voice,
    presence.presence,
    features.features,
    kasa.kasa,
    machines.machines,
    mcp.mcp,
    engines.engines,
    budget.budget,
    backup.backup,
    backup.restore,
    update.update,
    update.selftest,
    dashboard.dashboard,
    workers.workers,
    workers.join,
):
    app.command(command)


def main() -> None:
    try:
        app(sys.argv[1:], print_error=False, exit_on_error=False)
    except CycloptsError as error:
        print(f"lares: {' '.join(str(error).split())}", file=sys.stderr)
        sys.exit(2)
    except Trouble as trouble:
        sys.exit(f"lares: {trouble}")
    except BrokenPipeError:
        os._exit(1)
    except OSError as error:
        sys.exit(f"lares: {error.filename}: {error.strerror}." if error.filename else f"lares: {error}")
