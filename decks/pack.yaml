# The pack of a cardless game: 108 cards, tuned with `python -m benchmarks.cardless`.
format: 1
cards:
  ki: 34
  koi: 42
  kan: 15
  joker: 2            # KIKANKOI
  kiff: 3
  attack: 5           # ATTAKK
  multi-attack: 1     # MULTI ATTAKK
  counter-attack: 2   # KONTRE ATTAKK
  bronka: 2
  reverse: 2          # KOIKANKI

# What the printed cards ask for.
printed:
  ki: [tennis-woman, president, footballer, singer, comedian]
  koi: [flower, bird, fruit, tree, wild-animal]
  kan: [date, spring, summer, autumn, winter, euro]

# What a child's cards ask for. Only children get those that are answered without a date.
children:
  ki: [cartoon]
  koi: [colour, tame-animal, wild-animal, fruit, vegetable, toy, clothing, body-part]
  kan: [special-day]
without_date: [special-day]

# The rulebook's day, then the other days on which the equinox or solstice can fall.
fixed_dates:
  spring: [--03-21, --03-20, --03-19]
  summer: [--06-21, --06-20, --06-22]
  autumn: [--09-21, --09-22, --09-23]
  winter: [--12-21, --12-22, --12-20]
  euro: [2002-01-01]
