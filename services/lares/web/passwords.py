"""Passwords are kept as salted hashes alone. Each hash takes 16 MB and a while, so use a thread."""

import hashlib
import hmac
import secrets
import unicodedata

from lares.runtime.trouble import Trouble

SHORTEST, LONGEST = 10, 256
COST = "16384:8:5"
RUNS = ("01234567890123456789", "abcdefghijklmnopqrstuvwxyz", "qwertyuiopasdfghjkl", "password1234567890")
NOBODYS = f"scrypt:{COST}:{'0' * 32}:"
"""Matches nothing, and takes as long to say so."""


def _typed(password: str) -> str:
    """Keyboards differ in how they compose the same letter."""
    return unicodedata.normalize("NFKC", password)


def _digest(password: str, cost: str, salt: str) -> str:
    n, r, p = map(int, cost.split(":"))
    typed = _typed(password).encode(errors="surrogatepass")
    return hashlib.scrypt(typed, salt=bytes.fromhex(salt), n=n, r=r, p=p, dklen=32).hex()


def hashed(password: str) -> str:
    typed = _typed(password).casefold()
    if len(typed) < SHORTEST or len(password) > LONGEST:
        raise Trouble(
            f"A password has {SHORTEST} to {LONGEST} characters. A few words make a good one.", "invalid"
        )
    if len(set(typed)) < 4 or any(typed in run or typed in run[::-1] for run in RUNS):
        raise Trouble("That password is among the first that anyone would try. Choose another.", "invalid")
    salt = secrets.token_hex(16)
    return f"scrypt:{COST}:{salt}:{_digest(password, COST, salt)}"


def matches(password: str, kept: str) -> bool:
    cost, salt, digest = kept.removeprefix("scrypt:").rsplit(":", 2)
    return hmac.compare_digest(_digest(password, cost, salt), digest)
