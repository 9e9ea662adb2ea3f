"""The line that a machine's shell is given."""

import re

from lares.home.backend import Failed
from lares_contracts.reach import VALUE, Command

# No one way of quoting suits sh, cmd and PowerShell, but none of them gives these a meaning in double quotes.
# The first rules out an option, and a path.
_PLAIN = re.compile(r"[^\W_][\w .,'+-]*")


def line_for(command: Command, value: str | None) -> str:
    if VALUE not in command.run:
        return command.run
    if not value or not _PLAIN.fullmatch(
        value := value.strip().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    ):
        raise Failed("rejected", "The value should be letters and digits, with spaces or . , ' + - between.")
    return command.run.replace(VALUE, f'"{value}"')
