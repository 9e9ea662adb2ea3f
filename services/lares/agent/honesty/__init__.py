"""Keeps a model from being heard to claim what was not done."""

from lares.agent.honesty.language import first_person, prepare
from lares.agent.honesty.screen import Fault, Screen, without_reasoning

__all__ = ["Fault", "Screen", "first_person", "prepare", "without_reasoning"]
