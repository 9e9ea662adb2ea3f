"""A microphone and a speaker on this machine, talking to a hub. It needs only the base install."""
