"""The Vosk engine."""
