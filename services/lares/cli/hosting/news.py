"""What an update brings."""

import re

MOST_COMMITS = 15


def _sections(changelog: str) -> list[str]:
    return [section.strip() for section in re.split(r"(?m)^(?=## )", changelog)[1:]]


def news(commits: list[str], old_changelog: str, new_changelog: str) -> str:
    """The commits, then each section of the changelog that is new or changed, with its steps to upgrade."""
    lines = [f"  {commit}" for commit in commits[:MOST_COMMITS]]
    if len(commits) > MOST_COMMITS:
        lines.append(f"  and {len(commits) - MOST_COMMITS} more")
    known = _sections(old_changelog)
    text = "\n\n".join(["\n".join(lines), *(each for each in _sections(new_changelog) if each not in known)])
    return "".join(letter for letter in text if letter == "\n" or letter.isprintable())
