"""Lending speech to text, conversation and voices to Home Assistant, through one Wyoming port."""

from lares_contracts.fields import Section


class WyomingSettings(Section):
    enabled: bool = False
    """Offer speech to text, conversation and voices to Home Assistant."""
