"""What the container tests need on a machine that cannot pull images: a Debian base, and Compose v2."""

import hashlib
import os
import shlex
import shutil
import ssl
import subprocess
import tempfile
from pathlib import Path

from tests.rig.home_assistant_install import CACHE, locked

SUITE = "bookworm"
COMPOSE = "docker-compose=2"
CERTIFICATES = "etc/ssl/host-certificates.crt"
SLIM = (
    "path-exclude /usr/share/doc/*\npath-include /usr/share/doc/*/copyright\npath-exclude /usr/share/man/*\n"
)


def _succeeds(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


def base_image():
    """The tag of a stand-in for Debian's slim image, which trusts the certificates that this machine does."""
    certificates = Path(ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt")
    tag = f"lares-test-base:{SUITE}-{hashlib.sha256(certificates.read_bytes()).hexdigest()[:12]}"
    with locked("base-image"):
        if not _succeeds("docker", "image", "inspect", tag):
            _bootstrap(tag, certificates)
    return tag


def _bootstrap(tag, certificates):
    script = f"""
        trap 'rm -rf --one-file-system root' EXIT
        debootstrap --variant=minbase {SUITE} root > /dev/null
        rm -rf root/var/cache/apt/* root/var/lib/apt/lists/* root/usr/share/{{doc,info,locale,man}}/*
        printf %s {shlex.quote(SLIM)} > root/etc/dpkg/dpkg.cfg.d/slim
        install -D -m 644 {shlex.quote(str(certificates))} root/{CERTIFICATES}
        tar -C root -c .
    """
    variables = dict.fromkeys(("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "PIP_CERT"), f"/{CERTIFICATES}")
    variables["PATH"] = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
    changes = [f"--change=ENV {name}={value}" for name, value in variables.items()]
    as_root = ["sudo"] if os.getuid() else []
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as archive:
        subprocess.run([*as_root, "bash", "-ec", script], cwd=folder, stdout=archive, check=True)
        archive.seek(0)
        subprocess.run(["docker", "import", *changes, "-", tag], stdin=archive, check=True)


def docker_with_compose():
    """The path of a `docker` whose `compose` is v2. The user's Docker configuration is left alone."""
    if _succeeds("docker", "compose", "version"):
        return shutil.which("docker")
    folder = CACHE / "compose"
    wrapper = folder / "docker"
    if not wrapper.exists():
        assert shutil.which("micromamba"), "Install Docker's Compose plugin, or micromamba to fetch it with."
        shutil.rmtree(folder, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", folder, COMPOSE], check=True)
        program = shlex.quote(str(next(path for path in folder.rglob("docker-compose") if path.is_file())))
        wrapper.touch(0o755)
        wrapper.write_text(f'#!/bin/sh\n[ "$1" = compose ] || exec docker "$@"\nshift\nexec {program} "$@"\n')
    return str(wrapper)
