"""Whom a client trusts to be the hub: a certificate's authority, or one certificate by its fingerprint."""

import hashlib
import os
import re
import ssl

from lares.runtime.trouble import Trouble


class Impostor(Trouble):
    """Not an `OSError`, so that nobody takes it for a hub that is merely down."""


def fingerprint(given: str | None = None) -> str | None:
    """A SHA-256 as plain hex, from any form that tools print. `LARES_FINGERPRINT`, if none is given."""
    text = (given or os.environ.get("LARES_FINGERPRINT", "")).strip().lower()
    digits = re.sub(r"^sha-?256( fingerprint)?[:=]|[:\s]", "", text)
    if text and not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise Trouble("A fingerprint is the SHA-256 of the hub's certificate: 64 hex digits.", "invalid")
    return digits or None


def context(url: str, pinned: str | None) -> ssl.SSLContext | None:
    """None for a plain address. A pin is checked within the handshake, so before any token is sent."""
    if not url.lower().startswith("https:"):
        if pinned:
            raise Trouble(f"A fingerprint needs an https address, and {url} is not one.", "invalid")
        return None
    return pinning(url, pinned) if pinned else ssl.create_default_context()


def pinning(url: str, pinned: str) -> ssl.SSLContext:
    def check(certificate: bytes | None) -> None:
        if (found := hashlib.sha256(certificate or b"").hexdigest()) != pinned:
            raise Impostor(f"The certificate at {url} is not the hub's: its fingerprint is {found}.")

    class Socket(ssl.SSLSocket):
        def do_handshake(self, block: bool = False) -> None:
            super().do_handshake(block)
            check(self.getpeercert(binary_form=True))

    class Buffered(ssl.SSLObject):
        def do_handshake(self) -> None:
            super().do_handshake()
            check(self.getpeercert(binary_form=True))

    made = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    made.check_hostname, made.verify_mode = False, ssl.CERT_NONE
    made.sslsocket_class, made.sslobject_class = Socket, Buffered
    # The hub shows the certificate that is named here, even after it has made a newer one.
    made.set_alpn_protocols(["http/1.1", pinned])
    return made


def doubted(url: str, error: ssl.SSLCertVerificationError) -> Impostor:
    return Impostor(
        f"The certificate at {url} is not trusted ({error.verify_message}). "
        "If the hub made it itself, set LARES_FINGERPRINT to its SHA-256."
    )
