"""The certificate for HTTPS: the owner's own, or one that is made here and renewed.

Those made earlier are kept. A client that pinned one names it in its greeting, and is shown that one, so
that a renewal does not cut off the satellites.
"""

import hashlib
import json
import os
import re
import ssl
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from lares.runtime import machine
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble

LIFE, MARGIN = timedelta(days=820), timedelta(days=30)
"""Apple's devices refuse a certificate that lasts over 825 days."""
FIRST = re.compile(r"-----BEGIN CERTIFICATE-----.*?-----END CERTIFICATE-----", re.DOTALL)


@dataclass(frozen=True)
class Certificate:
    fingerprint: str
    context: ssl.SSLContext
    made_here: bool

    @property
    def shown(self) -> str:
        """As browsers and `openssl` show it."""
        return bytes.fromhex(self.fingerprint).hex(":").upper()


def load(file: Path, key: Path | None = None, made_here: bool = True) -> Certificate:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file, key, password="")  # Or else a locked key would ask the terminal.
    first = FIRST.findall(file.read_text(encoding="latin-1"))[0]
    return Certificate(hashlib.sha256(ssl.PEM_cert_to_DER_cert(first)).hexdigest(), context, made_here)


def self_signed(names: list[str], now: datetime) -> str:
    """Its first line repeats what renewal depends on, so that looking needs no library."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.x509.oid import ExtendedKeyUsageOID

    key, serial = ec.generate_private_key(ec.SECP256R1()), x509.random_serial_number()
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, f"Lares {serial % 16**6:06x}")])
    others = [x509.IPAddress(ip) if (ip := machine.ip(name)) else x509.DNSName(name) for name in names]
    made = (
        x509.CertificateBuilder(
            subject, subject, key.public_key(), serial, now - timedelta(days=2), now + LIFE
        )
        .add_extension(x509.SubjectAlternativeName(others), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    about = json.dumps({"until": (now + LIFE).isoformat(), "names": names})
    return f"{about}\n{made.public_bytes(pem).decode()}{secret.decode()}"


class Certificates:
    def __init__(self, folder: Path, now: datetime) -> None:
        self._folder = folder / "certificates"
        self.refresh(now)

    def refresh(self, now: datetime) -> None:
        """If this fails, those that were loaded stay."""
        own = self._own()
        if not own:
            self._renew(now)
        made = [self._made(file) for file in self._files()]
        self._earlier, self.current = made, own or made[-1]

    def for_greeting(self, greeting: bytes) -> ssl.SSLContext:
        pinned = (each for each in self._earlier if each.fingerprint.encode() in greeting)
        return next(pinned, self.current).context

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9][0-9][0-9][0-9].pem"))

    @staticmethod
    def _made(file: Path) -> Certificate:
        try:
            return load(file)
        except OSError:
            raise Trouble(f"{file} is damaged. Delete it, and Lares makes another.") from None

    @staticmethod
    def _own() -> Certificate | None:
        file, key = (
            os.environ.get(name, "").strip() for name in ("LARES_CERTIFICATE", "LARES_CERTIFICATE_KEY")
        )
        try:
            return load(Path(file), Path(key) if key else None, made_here=False) if file else None
        except (OSError, IndexError) as error:
            unread = isinstance(error, OSError) and not isinstance(error, ssl.SSLError)
            cause = str(error) if unread else "they are not a PEM certificate and its unlocked key"
            raise Trouble(
                f"Cannot use LARES_CERTIFICATE and LARES_CERTIFICATE_KEY: {cause}.", "invalid"
            ) from None

    def _renew(self, now: datetime) -> None:
        """Not for an address that merely changed, since every browser would warn again."""
        files, given = self._files(), machine.given_names()
        names = ["localhost", "127.0.0.1", "::1"]
        if files:
            with suppress(ValueError, KeyError):
                about = json.loads(files[-1].read_bytes().partition(b"\n")[0])
                names = about["names"]
                if now + MARGIN < datetime.fromisoformat(about["until"]) and {*given} <= {*names}:
                    return
        number = int(files[-1].stem) + 1 if files else 1
        names = list(dict.fromkeys([*names, *given, *machine.found_names()]))
        write_private(self._folder / f"{number:04}.pem", self_signed(names, now))
