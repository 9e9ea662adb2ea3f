#!/bin/sh
# Installs a Lares hub on Debian or 64-bit Raspberry Pi OS. Safe to interrupt and to run again.
# docs/install.md explains it. Once there is a Python, lares.cli.hosting does the rest.
set -eu
PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin
clone=$(cd "$(dirname "$0")/.." && pwd -P)

refuse() {
    echo "lares: $1" >&2
    exit 1
}

command -v dpkg > /dev/null || refuse "This installer is for Debian and Raspberry Pi OS. Elsewhere, see docs/docker.md."
# Not uname: 32-bit Raspberry Pi OS runs on a 64-bit kernel.
system=$(dpkg --print-architecture)
case $system in
    amd64 | arm64) ;;
    *) refuse "Lares needs a 64-bit system, amd64 or arm64, and this is $system. On a Pi, use Raspberry Pi OS (64-bit)." ;;
esac

case " $* " in
    *" --help "* | *" -h "* | *" --check "*) ;;
    *)
        [ "$(id -u)" = 0 ] || refuse "The installer needs root. Run: sudo $0 $*"
        "$clone/deploy/apt-install.sh" ca-certificates git python3
        ;;
esac

# The system's own, since the hub's user cannot read one in somebody's home.
python=/usr/bin/python3
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2> /dev/null ||
    refuse "Lares needs Python 3.11 or later as $python, which Debian 12 (bookworm) and later have."

PYTHONPATH=$clone/services exec "$python" -B -P -m lares.cli.hosting "$clone" install "$@"
