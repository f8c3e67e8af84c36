# The KIKANKOI pack. The rulebook gives no counts: these make 108 cards.
format: 1
cards:
  ki: 26
  koi: 26
  kan: 20
  joker: 6            # KIKANKOI
  kiff: 4
  attack: 8           # ATTAKK
  multi-attack: 2     # MULTI ATTAKK
  counter-attack: 4   # KONTRE ATTAKK
  bronka: 6
  reverse: 6          # KOIKANKI

# What the printed cards ask for.
printed:
  ki: [tennis-woman, president, footballer, singer, comedian]
  koi: [flower, bird, fruit, tree, wild-animal]
  kan: [date, spring, summer, autumn, winter, euro]

# The rulebook's day, then the other days on which the equinox or solstice can fall.
fixed_dates:
  spring: [--03-21, --03-20, --03-19]
  summer: [--06-21, --06-20, --06-22]
  autumn: [--09-21, --09-22, --09-23]
  winter: [--12-21, --12-22, --12-20]
  euro: [2002-01-01]
