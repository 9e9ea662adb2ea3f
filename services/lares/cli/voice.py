"""`lares satellite`, `lares voice` and `lares satellites pair`."""


def pair() -> None:
    """Pair."""


def satellite() -> None:
    """Turn this machine into a satellite."""


def voice() -> None:
    """Push to talk."""
