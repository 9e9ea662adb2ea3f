"""The guard's PIN is kept as a salted hash alone. The owner's code is used once."""

import hashlib
import hmac
import re
import secrets

from lares.runtime.trouble import Trouble

HASH = re.compile(r"scrypt:([0-9a-f]{32}):([0-9a-f]{64})")


def _digest(pin: str, salt: str) -> str:
    return hashlib.scrypt(pin.encode(), salt=bytes.fromhex(salt), n=2**14, r=8, p=1, dklen=32).hex()


def fresh_code() -> str:
    return "-".join(secrets.token_hex(2) for _ in range(6))


def hashed(pin: str) -> str:
    if not re.fullmatch(r"[0-9]{4,12}", pin := pin.replace(" ", "")):
        raise Trouble("The PIN should be 4 to 12 digits.", "invalid")
    salt = secrets.token_hex(16)
    return f"scrypt:{salt}:{_digest(pin, salt)}"


def matches(pin: str, kept: str | None) -> bool:
    parts = HASH.fullmatch(kept or "")
    return parts is not None and hmac.compare_digest(_digest(pin, parts[1]), parts[2])
