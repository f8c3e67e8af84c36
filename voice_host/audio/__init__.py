"""The sound card, voice activity and echo."""
