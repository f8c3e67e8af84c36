# `voice-host doctor --hearing`: twenty phrases to read out.

# By the list that each is on, under its main name there.
answers:
  fruit: [pineapple, peach, raspberry]
  wild-animal: [giraffe, wolf, crocodile, kangaroo]
  capital: [Lisbon, New Delhi, Stockholm]
  painter: [Pablo Picasso, Claude Monet, Salvador Dalí]
  instrument: [trumpet, cello, harp]
# The first four are read, and all are listened for.
moves: [three points, repeat the question, I draw, pause, two points, one point, pass, stop, undo, the scores]

# The first of each is the usual word.
yes: [yes, yes please, okay, keep it]
no: [no, no thanks]
decimal_mark: "."

lines:
  welcome: Let's see how well I hear you. Take turns to say these {count} phrases, from your seats. I keep no sound.
  read: "Say: {phrase}."
  thinking: Thank you. Give me a moment to compare.
  score: "{name}: {right} right out of {count}, and {wrong} wrong, in {seconds} seconds each."
  already: The best is {name}, which I already use.
  offer: The best is {name}. Shall I keep it? Yes or no?
  type: "Type yes or no:"
  kept: From now on, I'll listen with {name}.
  where: That is saved in {path}.
  unchanged: I've changed nothing.
