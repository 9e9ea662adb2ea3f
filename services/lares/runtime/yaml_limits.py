"""A look through a person's YAML before it is built: depth would overflow the stack of the loader in C."""

import yaml

from lares.runtime.limits import DEEPEST
from lares.runtime.trouble import Trouble

MOST_VALUES = 500_000


def check_size(name: object, text: str | bytes) -> None:
    """Raises `yaml.YAMLError` for what is not YAML."""
    count, opened, sizes = 0, list[tuple[str | None, int]](), dict[str | None, int]()
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent):
            count += 1
        elif isinstance(event, yaml.AliasEvent):
            count += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        if len(opened) > DEEPEST or count > MOST_VALUES:
            many = f"with its aliases written out, the file has over {MOST_VALUES:,} values"
            cause = many if count > MOST_VALUES else "it is nested too deeply"
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise Trouble(f"{name}, line {line}: {cause}.", "invalid")
