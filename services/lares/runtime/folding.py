"""Text as it is compared: without case, accents or Catalan's middle dot."""

import unicodedata


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))


def fold(text: str) -> str:
    """`memory` stores what this gives, so a change takes a migration."""
    return unaccented(text.casefold()).replace("·", "")
