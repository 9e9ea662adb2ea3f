"""Text from outside, made safe to show: no control character in it can steer a terminal or start a line."""


def printable(text: str, instead: str = " ") -> str:
    return "".join(each if each.isprintable() else instead for each in text)


def one_line(text: str, longest: int | None = None) -> str:
    """Its words, with one space between them."""
    return " ".join(filter(None, (printable(word, "") for word in text.split())))[:longest]
