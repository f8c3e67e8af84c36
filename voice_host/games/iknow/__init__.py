"""iKNOW: three-clue trivia, with bets on each other."""
