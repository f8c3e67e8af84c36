"""Loading, checking and importing decks, lists and settings."""
