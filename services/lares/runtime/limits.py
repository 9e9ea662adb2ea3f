"""Limits that more than one process keeps to. docs/limits.md lists them with the rest."""

LARGEST_RECORDING = 25_000_000
LARGEST_FRAME = 4_000_000
LARGEST_JSON = 100_000
LARGEST_LOOPS = 5_000_000
LARGEST_PERSONA = 32_000
LARGEST_FACTS = 100_000_000
LARGEST_PACKET = 8_000_000
LARGEST_PAYLOAD = LARGEST_PACKET - 200_000
"""With room for the topic, and for the response topic and correlation data that an asker chose."""
DEEPEST = 32
"""Levels of JSON or YAML."""
