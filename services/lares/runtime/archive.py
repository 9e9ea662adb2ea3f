"""A backup's file: a gzipped tar, with a manifest first and then exactly the files that it lists."""

import gzip
import hashlib
import io
import json
import tarfile
import zlib
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import IO, cast

from pydantic import AwareDatetime, Field, ValidationError

from lares.runtime.holdings import is_kept
from lares.runtime.trouble import Trouble
from lares_contracts.backup import PIECE_BYTES, Holding
from lares_contracts.base import SERVICES, Value, explain, now

FORMAT = 1
MANIFEST = "manifest.json"
LARGEST_MANIFEST = 4_000_000
LARGEST_CONTENT = 8_000_000_000
_SLACK = 4 * tarfile.RECORDSIZE
"""For a member's headers, and for reading ahead."""


class Manifest(Value):
    format: int = FORMAT
    lares: str = Field(pattern=r"^[\w.+!-]{1,50}$")
    made: AwareDatetime
    files: tuple[Holding, ...]

    @property
    def size(self) -> int:
        return sum(each.size for each in self.files)


def file_name(sealed: bool) -> str:
    return f"lares-{now().astimezone():%Y-%m-%d-%H%M%S}.tar.gz{'.enc' if sealed else ''}"


def manifest_of(holdings: Sequence[Holding]) -> Manifest:
    manifest = Manifest(lares=version("lares-home"), made=now(), files=tuple(holdings))
    if manifest.size > LARGEST_CONTENT or len(manifest.model_dump_json(indent=1).encode()) > LARGEST_MANIFEST:
        raise Trouble("The data folder holds more than a backup can. Move out what is not Lares's.")
    return manifest


def pack(manifest: Manifest, spool: IO[bytes]) -> Iterator[bytes]:
    """`spool` holds the files' contents, end to end."""
    listing = manifest.model_dump_json(indent=1).encode()
    members = [(MANIFEST, len(listing), cast(IO[bytes], io.BytesIO(listing)))]
    members += [(each.path, each.size, spool) for each in manifest.files]
    # Most of a large house is vectors, which a higher level takes longer over and does not shrink.
    squeeze = zlib.compressobj(1, wbits=31)
    spool.seek(0)
    for name, size, source in members:
        header = tarfile.TarInfo(name)
        header.size, header.mode, header.mtime = size, 0o600, int(manifest.made.timestamp())
        yield squeeze.compress(header.tobuf())
        for start in range(0, size, PIECE_BYTES):
            yield squeeze.compress(source.read(min(PIECE_BYTES, size - start)))
        yield squeeze.compress(bytes(-size % tarfile.BLOCKSIZE))
    yield squeeze.compress(bytes(2 * tarfile.BLOCKSIZE)) + squeeze.flush()


def damaged(cause: str) -> Trouble:
    return Trouble(f"This is not a whole backup of Lares: {cause}.", "invalid")


class _Metered:
    """Unzips no more than was declared, since tarfile would hold a header of any size in memory."""

    def __init__(self, source: IO[bytes]) -> None:
        self._source, self.allowed = gzip.GzipFile(fileobj=source, mode="rb"), _SLACK

    def read(self, size: int) -> bytes:
        try:
            content = self._source.read(size)
        except EOFError:
            raise damaged("it is cut short") from None
        except (gzip.BadGzipFile, zlib.error):
            raise damaged("it is damaged, or another kind of file") from None
        self.allowed -= len(content)
        if self.allowed < 0:
            raise damaged("it holds more than its manifest lists")
        return content


class Unpacking:
    """Reads in one pass. Trust no content until `contents` has ended."""

    def __init__(self, source: IO[bytes]) -> None:
        self._source = _Metered(source)
        try:
            self._tar = tarfile.open(fileobj=cast(IO[bytes], self._source), mode="r|")  # noqa: SIM115
        except (tarfile.TarError, ValueError, RecursionError):
            raise damaged("it is empty, or another kind of file") from None
        first = self._next()
        if not first or first.name != MANIFEST or first.size > LARGEST_MANIFEST:
            raise damaged("it has no manifest")
        self.manifest = _manifest(b"".join(self._pieces(first)))

    def contents(self) -> Iterator[tuple[str, bytes]]:
        """Each file's path with each piece of it, of which there is at least one."""
        for holding in self.manifest.files:
            member, digest = self._next(), hashlib.sha256()
            if not member or (member.name, member.size) != (holding.path, holding.size):
                raise damaged(f"{holding.path!r} is not there as its manifest lists it")
            yield holding.path, b""
            for piece in self._pieces(member):
                digest.update(piece)
                yield holding.path, piece
            if digest.hexdigest() != holding.sha256:
                raise damaged(f"{holding.path!r} fails its checksum")
        if self._next():
            raise damaged("it holds more than its manifest lists")
        while self._source.read(tarfile.RECORDSIZE):  # The checksum of the whole comes last.
            pass

    def _next(self) -> tarfile.TarInfo | None:
        self._source.allowed = _SLACK
        try:
            member = self._tar.next()
        except (tarfile.TarError, ValueError, RecursionError):
            raise damaged("it is damaged") from None
        if member and (member.type != tarfile.REGTYPE or member.issparse()):
            raise damaged(f"{member.name[:100]!r} is a link, or some other thing than a file")
        return member

    def _pieces(self, member: tarfile.TarInfo) -> Iterator[bytes]:
        self._source.allowed = member.size + _SLACK
        try:
            content = self._tar.extractfile(member)
            while content and (piece := content.read(PIECE_BYTES)):
                yield piece
        except tarfile.TarError:
            raise damaged("it is cut short") from None


def newer(what: str) -> Trouble:
    return Trouble(f"A newer release of Lares made this backup ({what}). Update Lares first.", "invalid")


def _manifest(listing: bytes) -> Manifest:
    try:
        if (number := int(json.loads(listing)["format"])) > FORMAT:
            raise newer(f"its format is {number}")
        manifest = Manifest.model_validate_json(listing)
    except ValidationError as error:
        raise damaged(f"its manifest is wrong ({explain(error)!r})") from None
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise damaged("its manifest cannot be read") from None
    paths = {each.path for each in manifest.files}
    if manifest.size > LARGEST_CONTENT:
        raise damaged(f"it would unpack to more than {LARGEST_CONTENT // 10**9} GB")
    if not paths or len(paths) < len(manifest.files):
        raise damaged("it lists no file, or one twice")
    for path in paths:
        service, _, rest = path.partition("/")
        if service not in SERVICES:
            raise newer(f"there is no service {service[:100]!r} here")
        if not rest or not is_kept(path):
            raise damaged(f"no backup holds {path!r}")
    return manifest
