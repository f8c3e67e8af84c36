# How much the host talks, whatever the game. It is merged with host.yaml.

phrases:
  talk-less: [talk less, less talk, you talk too much, keep it short, no more jokes]
  talk-more: [talk more, be more chatty, bring back the jokes]

lines:
  talk-less: ["Short and sweet, then.", "Understood. Just the game."]
  talk-more: ["With pleasure!", "I thought you'd never ask!"]
  awards: ["And now, the awards!", "Time for a few prizes!", "Now for the prizes!"]
