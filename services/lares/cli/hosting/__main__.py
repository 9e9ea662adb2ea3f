"""What deploy/install.sh and deploy/lares run, with the system's Python."""

import argparse
import sys
from pathlib import Path

from lares.cli.hosting import installing, launching
from lares.runtime.trouble import Trouble


def _port(text: str) -> int:
    if not text.isdecimal() or not 1023 < int(text) < 65536:
        raise argparse.ArgumentTypeError(f"should be a port from 1024 to 65535, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="lares")
    parser.add_argument("clone", type=Path)
    commands = parser.add_subparsers(required=True)

    install = commands.add_parser("install", prog="deploy/install.sh", description="Install a Lares hub.")
    install.set_defaults(command=installing.install)
    install.add_argument("--docker", action="store_true", help="run it with Docker Compose")
    reach = install.add_mutually_exclusive_group().add_argument
    reach("--local", dest="host", action="store_const", const="127.0.0.1", help="keep it to this machine")
    reach(
        "--lan", dest="host", action="store_const", const="0.0.0.0", help="open it to the LAN (the default)"
    )
    install.add_argument("--port", type=_port, help="the panel's port, in place of 8770")
    install.add_argument("--mqtt-port", type=_port, metavar="PORT", help="the broker's, in place of 8771")
    install.add_argument("--check", action="store_true", help="show what it would choose, and stop")

    update = commands.add_parser("update", description="Back up, update and prove a spoken turn.")
    update.set_defaults(command=launching.update)
    update.add_argument("--kind", required=True, choices=launching.LAYOUTS, help=argparse.SUPPRESS)
    update.add_argument("--check", action="store_true", help="show what is new, and change nothing")
    update.add_argument("--to", metavar="REF", help="a tag, branch or commit, in place of the newest")
    update.add_argument("--wait", type=int, metavar="SECONDS", help="for the hub to be ready; 600 by default")
    update.add_argument("--resume", action="store_true", help="only finish an update that was cut short")

    work = commands.add_parser("work")
    work.set_defaults(command=launching.work)
    work.add_argument("kind")
    work.add_argument("wait", type=int)
    work.add_argument("target", nargs="?")
    return parser


def main() -> None:
    arguments = vars(_parser().parse_args())
    try:
        sys.exit(arguments.pop("command")(**arguments))
    except Trouble as trouble:
        sys.exit(f"lares: {trouble}")
    except OSError as error:
        sys.exit(f"lares: {error}")
    except KeyboardInterrupt:
        sys.exit("lares: Interrupted. It is safe to run it again.")


if __name__ == "__main__":
    main()
