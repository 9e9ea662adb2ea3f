"""Keeps a model from being heard to claim what was not done."""

from lares.agent.honesty.language import prepare
from lares.agent.honesty.screen import Fault, Screen

__all__ = ["Fault", "Screen", "prepare"]
