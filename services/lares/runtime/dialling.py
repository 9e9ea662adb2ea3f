"""What both ends of `/v1/satellite` keep to. docs/own-satellite.md gives the messages and their order."""

PATH = "/v1/satellite"
VERSION = 1
MICROPHONE_RATE, SPEAKER_RATE = 16_000, 24_000
LARGEST_FRAME = 16_000
"""Bytes, either way."""
LEAD_SECONDS = 3
"""How far ahead of the loudspeaker the hub sends."""
SILENT_SECONDS = 10
"""A satellite that sends nothing for this long is gone."""
REPLACED = 4000
"""The close code when another connection has come with the same token."""
