"""Text as it is compared: without case, accents or Catalan's middle dot."""

import unicodedata


def fold(text: str) -> str:
    """`memory` stores what this gives, so a change takes a migration."""
    parted = unicodedata.normalize("NFKD", text.casefold()).replace("·", "")
    return "".join(letter for letter in parted if not unicodedata.combining(letter))
