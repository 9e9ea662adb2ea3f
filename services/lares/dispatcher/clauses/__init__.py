"""From streamed, written text to clauses that are fit to speak."""

from lares.dispatcher.clauses.markup import readable
from lares.dispatcher.clauses.splitting import Clause, Clauses

__all__ = ["Clause", "Clauses", "readable"]
