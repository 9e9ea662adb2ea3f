"""Keeps a model from being heard to claim what was not done."""

from lares.agent.honesty.screen import Fault, Screen, prepare

__all__ = ["Fault", "Screen", "prepare"]
