"""Scores the services, has them repaired, and alerts the owner."""
