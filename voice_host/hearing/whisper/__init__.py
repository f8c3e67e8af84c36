"""Whisper as a judge of expected phrases: see docs/hearing.md."""
