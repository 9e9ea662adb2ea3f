"""The one error that is meant for people."""

import errno
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lares_contracts.base import Code


class Trouble(Exception):
    """Says, in one line, what happened and what to do. It crosses the bus and the API with its code."""

    def __init__(self, message: str, code: "Code" = "unavailable") -> None:
        super().__init__(message)
        self.code: Code = code


def disk_is_full(error: BaseException | None) -> bool:
    """Whether that is what lies behind an error, of the system or of SQLite."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")
        or disk_is_full(error.__cause__)
    )
