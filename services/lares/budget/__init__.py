"""Grants and meters every paid call."""
