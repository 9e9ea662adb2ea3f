"""Finding facts by their words and their meaning."""

from lares.memory.search.finding import Hit, Search

__all__ = ["Hit", "Search"]
