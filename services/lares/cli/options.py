"""The kinds of parameter that several commands take."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

Flag = Annotated[bool, Parameter(negative=(), show_default=False)]
File = Annotated[Path, Parameter(allow_leading_hyphen=True)]
"""`-` is standard input or output."""
