"""Normalising, numbers and dates, fuzzy matching and spoken forms."""
