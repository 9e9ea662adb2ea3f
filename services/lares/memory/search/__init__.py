"""Finding facts by their words and their meaning."""

from lares.memory.search.finding import Search
from lares.memory.search.scoring import Hit

__all__ = ["Hit", "Search"]
