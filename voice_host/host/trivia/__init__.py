"""What the games of questions share: the decks, and the choice of a question."""
