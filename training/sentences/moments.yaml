# What can be meant at each kind of moment. A meaning is trained only against those beside it.
# `talk` is possible everywhere.
groups:
  basic: [repeat, help, more-time, louder, softer, faster, slower, stop, question, rules, rule,
    which-games, how-long, list-players, rename, resume-game, talk-less, talk-more, child, adult,
    easier, harder, usual-level, teams, no-teams, team-up, list-teams]
  seated: [add-player, remove-player]
  in-game: [pause, undo, correction, was-right, was-wrong, not-my-answer, what-heard, wait, scores,
    whose-turn, spell, new-game, switch-game, new-players, games-won, hint]
  quiz: [repeat-question, repeat-clues, board, details, skip, tell-more]
  cards: [my-cards, card-counts, already-said, forget, call, catch, misheard]
  referee: [set-count, set-turn, set-category, set-winner]
moments:
  - [language, basic]
  - [game, any, language, basic]
  - [name, everyone, "yes", "no", undo, restart-names, remove-player, basic]
  - [name, everyone, "yes", "no", restart-names, basic]
  - [short-game, full-game, target, any, language, basic, seated]
  - [deck, any, basic, seated]
  - ["yes", "no", language, basic, seated]
  - ["yes", "no", any, basic, seated]
  - [any, everyone, basic, seated]
  - ["yes", "no", mixed, basic, seated, in-game, quiz]
  - ["yes", "no", mixed, answer, card, draw, basic, seated, in-game, cards]
  - [category, next-round, any, basic, seated, in-game, quiz]
  - [square, same-square, basic, seated, in-game, quiz]
  - [bet-right, bet-wrong, no-bet, basic, seated, in-game, quiz]
  - [answer, hedge, pass, copy, basic, seated, in-game, quiz]
  - [pass, basic, seated, in-game, quiz]
  - [answer, hedge, pass, was-first, no-buzz, basic, seated, in-game, quiz]
  - [family, any, basic, seated, in-game, cards]
  - [answer, hedge, card-read-out, card, draw, "yes", "no", basic, seated, in-game, cards]
  - [answer, hedge, card-read-out, card, draw, "yes", "no", basic, seated, in-game, cards, referee]
  - [prompt, basic, seated, in-game, cards]
  - [resume, stop]
# "She's so down to earth" would meet the categories at one moment in twenty. So these meanings are
# also trained against every other at once.
against_all: [talk, rule, question]
# Where the first can't be meant, its sentences mean one of these.
stands_for:
  pass: [draw, no-bet]
  game: [switch-game]
  switch-game: [game]
  copy: [same-square]
  same-square: [copy]
  prompt: [card-read-out]
  card-read-out: [prompt]
  next-round: [resume]
  resume: [next-round]
  repeat-question: [repeat]
  repeat-clues: [repeat]
  misheard: [correction]
# Meanings whose sentence may follow a first choice that is taken back: "short, no, the full game".
choices:
  - [language]
  - [game]
  - [name]
  - [short-game, full-game]
  - [category]
  - [square]
  - [bet-right, bet-wrong, no-bet]
  - [answer, pass, copy]
  - [family]
  - [card, draw, answer]
# Elsewhere, a sentence out of its moment is talk; but not beside one of its own group, which it
# might well mean.
alike:
  - [pass, draw, no-bet, "no", any, skip, more-time, everyone]
  - ["yes", resume, next-round, new-game, was-right, resume-game, everyone]
  - ["no", was-wrong, mixed, not-my-answer]
  - [name, add-player, rename, answer, language, game, deck, category, family, square, prompt]
  - [wait, undo, not-my-answer, more-time, restart-names, new-game, pause]
  - [misheard, "no", name]
  - [was-first, no-buzz, set-turn, not-my-answer]
  - [family, set-category, card]
  - [scores, card-counts, games-won, board, my-cards, details, hint, tell-more, spell, question]
  - [short-game, full-game, target, square]
