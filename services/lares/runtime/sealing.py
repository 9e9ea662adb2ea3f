"""A passphrase on a stream: scrypt, then ChaCha20-Poly1305 on numbered blocks, with the last one marked."""

import hashlib
import io
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count
from typing import IO, TYPE_CHECKING, Any

from lares.runtime.trouble import Trouble

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

MAGIC = b"lares-sealed-1\n"
SHORTEST_PASSPHRASE = 8
_SALT, _BLOCK, _TAG = 16, 65536, 16


def _cipher(passphrase: str, salt: bytes) -> "ChaCha20Poly1305":
    try:
        from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
    except ImportError:
        raise Trouble("A passphrase needs one more package: pip install cryptography") from None
    # Keyboards differ in how they compose an accent.
    secret = unicodedata.normalize("NFKC", passphrase).encode(errors="surrogatepass")
    return ChaCha20Poly1305(hashlib.scrypt(secret, salt=salt, n=2**15, r=8, p=3, maxmem=2**26, dklen=32))


def _nonce(number: int, last: bool) -> bytes:
    return number.to_bytes(11) + bytes([last])


def seal(pieces: Iterable[bytes], passphrase: str) -> Iterator[bytes]:
    salt, numbers, waiting = secrets.token_bytes(_SALT), count(), bytearray()
    cipher = _cipher(passphrase, salt)
    yield MAGIC + salt
    for piece in pieces:
        waiting += piece
        while len(waiting) >= _BLOCK:
            yield cipher.encrypt(_nonce(next(numbers), False), bytes(waiting[:_BLOCK]), MAGIC)
            del waiting[:_BLOCK]
    yield cipher.encrypt(_nonce(next(numbers), True), bytes(waiting), MAGIC)


def unseal(source: IO[bytes], passphrase: str) -> Iterator[bytes]:
    """`source` has been read as far as the end of `MAGIC`."""
    cipher = _cipher(passphrase, source.read(_SALT))
    from cryptography.exceptions import InvalidTag

    for number in count():
        block = source.read(_BLOCK + _TAG)
        last = len(block) < _BLOCK + _TAG
        try:
            yield cipher.decrypt(_nonce(number, last), block, MAGIC)
        except InvalidTag:
            cause = "The backup is" if number else "The passphrase is wrong, or the backup is"
            raise Trouble(f"{cause} damaged or cut short.", "invalid") from None
        if last:
            return


class _Joined(io.RawIOBase):
    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces, self._rest = filter(None, pieces), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(self._pieces, b""))
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def as_file(pieces: Iterable[bytes]) -> IO[bytes]:
    return io.BufferedReader(_Joined(pieces))
