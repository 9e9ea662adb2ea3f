"""The personas' music: written here and played by FluidSynth, or bought from ElevenLabs."""
