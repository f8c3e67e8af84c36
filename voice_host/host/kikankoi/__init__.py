"""Hosting KIKANKOI."""
