#!/bin/sh
# Install those of the named Debian packages that this machine lacks.
set -eu
missing=""
for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0
if ! command -v apt-get >/dev/null; then
    echo "This is not a Debian system, so make sure that these are installed:$missing" >&2
    exit 0
fi
echo "Installing$missing"
sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
case "$missing " in
    *" mosquitto "*)
        # Lares runs a broker of its own, and Debian's would listen on 1883. Masked first, it never starts.
        echo "Debian's own Mosquitto service stays off. To have it: sudo systemctl unmask mosquitto"
        $sudo mkdir -p /etc/systemd/system
        [ -e /etc/systemd/system/mosquitto.service ] || $sudo ln -s /dev/null /etc/systemd/system/mosquitto.service
        ;;
esac
# An earlier run may have been interrupted.
$sudo env DEBIAN_FRONTEND=noninteractive dpkg --configure --pending >/dev/null 2>&1 || true
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 $missing >/dev/null
