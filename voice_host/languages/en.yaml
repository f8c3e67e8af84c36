# Everything that the host says and listens for in English. See docs/languages.md.

words:
  language: English
  and: and
  or: or
  possessive: "{}'s"
  en: English
  fr: French
  iknow: iKNOW
  kikankoi: Kikankoi
  people: People
  earth: Planet Earth
  society: Society
  heritage: Heritage
  ki: a person
  kan: a date
  koi: a thing
  joker: joker
  kiff: kiff
  attack: attack
  multi-attack: attack everyone
  counter-attack: counter attack
  bronka: bronka
  reverse: reverse
  spring: the date of spring
  summer: the date of summer
  autumn: the date of autumn
  winter: the date of winter
  euro: the date of the euro
  built-in: the usual questions
  day-month: "{month} {day}"
  # How the voice says the made-up words.
  say-iKNOW: I know
  say-Kikankoi: Kee-kon-kwah

singular: [1]
counts:
  point: ["{} point", "{} points"]
  card: ["{} card", "{} cards"]
  game: ["{} game", "{} games"]
ordinals: {1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st, other: "{}th"}
nicknames: [Captain, Tiger, Professor, Maestro, Panda, Rocket, Duchess, Ninja, Sherlock, Jupiter]

# What may fill each blank of a phrase. The first wording is the one that the host suggests.
choices:
  language:
    en: [English, in English, anglais]
    fr: [French, in French, français, en français]
  game:
    iknow: [iKNOW, I know, the quiz, trivia]
    kikankoi: [kikankoi, key kon kwa, the card game]
  category:
    people: [people]
    earth: [earth, planet earth]
    society: [society]
    heritage: [heritage, history]
  square:
    "3": [three points, three, the first three]
    "2": [two points, two, the first two]
    "1": [one point, one, the first one]
    3b: ["the second three [points]", second three]
    2b: ["the second two [points]", second two]
    1b: ["the second one [point]", second one]
  family:
    ki: [person, a person, people, ki]
    kan: [date, a date, dates, kan]
    koi: [thing, a thing, things, koi]
  special:
    joker: [joker]
    kiff: [kiff, lucky card]
    attack: [attack, attakk]
    multi-attack: [attack everyone, attack everybody, multi attack, multi attakk]
    counter-attack: [counter attack, block, kontre attakk]
    bronka: [bronka, skip]
    reverse: [reverse, koikanki]
  call:
    call: [kikankoi, key kon kwa, key can koi, kick and koi]
  fixed-date:
    spring: [spring, first day of spring]
    summer: [summer, first day of summer]
    autumn: [autumn, fall, "first day of (autumn|fall)"]
    winter: [winter, first day of winter]
    euro: [euro, arrival of the euro]
  topic:
    joker: [joker]
    kiff: [kiff, lucky card]
    attack: [attack]
    multi-attack: [attack everyone, multi attack]
    counter-attack: [counter attack, block]
    bronka: [bronka]
    reverse: [reverse, koikanki]
    call: [kikankoi, call, gotcha]
    bets: [bets, betting, bet]
    squares: [squares, points, scoring]

# Meaning → hassil templates. {blank?} is optional.
phrases:
  "yes": ["yes [please]", yeah, yep, okay, "that's right", correct, it counts, of course]
  "no": ["no [thanks]", nope, "it doesn't count"]
  wake: [hello host, "(hey|wake up) host", "let's play"]
  language: ["{language} [please]"]
  game: ["[let's play|play] {game} [please]"]
  short-game: ["[a] short game", "[a] short one", short]
  full-game: ["[a] (full|long) game", "[a] long one", full]
  everyone: ["that's everyone", "that's (all|it)", nobody else, no one else, done]
  introduction: ["[I'm|I am|my name is|it's|this is|call me] {name}"]
  skip-explanation: ["skip [it]", we know, no]

  repeat: [repeat, "(repeat|say) that [again]", say again, pardon, what]
  help: [help, what can I say]
  more-time: [more time, I need more time, hang on, let me think]
  louder: [louder, speak up, volume up]
  softer: [softer, quieter, volume down]
  faster: [faster, speak faster]
  slower: [slower, slow down]
  stop: [stop, stop the game, quit, goodbye]
  pause: [pause, pause the game, take a break]
  resume: [resume, continue, carry on, "we're back"]
  undo: [undo, undo that, take that back]
  correction: ["correction for {player}", "(correction|correct) {player}"]
  scores: [scores, "[what's] the score", "[what are] the scores", score, "who's winning"]
  whose-turn: [whose turn, whose turn is it]
  rules: [rules, "[explain|what are] the rules", how do we play]
  rule:
    - "what does [the|a] {topic} [card] (do|mean)"
    - "how (do|does) [the] {topic} work"
    - "(explain|what is|what's) [the|a] {topic}"
  spell: [spell the answer, "spell (it|that)", how do you spell it]
  add-player: [add a player, add someone]
  remove-player: ["remove {player}", "{player} is leaving", remove a player]
  new-game: [new game, start again, play again, another game]
  switch-game: ["(let's play|switch to|play) {game}"]
  new-players: [new players, change players]
  games-won: [games won, how many games]
  player: ["{player}"]

  category: ["[I choose|I pick|I'll take|let's do] {category} [please]"]
  next-round: [next round, next question, next]
  square: ["[I'll take|I take|I'll go for] {square} [please]"]
  bet-right:
    - "[I bet|I think] {player} (is right|will be right|gets it|knows|right)"
    - "[I bet] (for|on) {player}"
  bet-wrong:
    - "[I bet|I think] {player} (is wrong|will be wrong|doesn't know|wrong)"
    - "[I bet] against {player}"
  no-bet: [no bet, pass, I pass]
  pass: [pass, I pass, "I don't know", no idea]
  copy: ["same as {player}", "(the same as|same answer as|I agree with|like) {player}"]
  wait: [wait, wait wait, "that's not my answer"]
  repeat-question: ["[repeat] the question", "what's the question"]
  repeat-clues: ["[repeat] the clues", "[repeat] the clue", the clues so far]
  board: ["[read] the board", the bets]
  details: [details, give me the details]
  skip: [skip this question, skip the question, another question]

  family: ["[I choose|I pick] {family} {call?}"]
  card: ["[I play] [a|an|the] {special} [card] {family?} {call?}"]
  # The joker by its printed name, when it cannot be the call.
  printed-joker: ["[I play] {call} {family?}", "{call} card {family?}"]
  joker-or-pass: []
  draw: [I draw, draw, "(I'll draw|I draw) a card", pass, I pass, "I don't know"]
  call: ["{call}"]
  catch:
    - gotcha
    - "(caught|got) you"
    - "[gotcha] (you|he|she|they) (didn't say|forgot to say|forgot) {call}"
    - "{player} (didn't say|forgot to say|forgot) {call}"
    - "gotcha {player}"
    - "gotcha {call}"
    - "{call} gotcha"
  date:
    - "[the] {day} [of] {month} {year?} [BC]"
    - "{month} [the] {day} {year?} [BC]"
    - "{month?} {year} [to] {until?} [BC|AD]"
  # What may come before the event, and before the date.
  date-link: ["[was|for|it's] {year} [in|on|was in]"]
  my-cards: ["[what are|repeat] my cards", "[what are] {owner} cards"]
  card-counts: [how many cards, card count]
  already-said: [already said, "that's been said", that was already said]
  forget: [forget that, forget that answer]
  set-count: ["{player} has {count} (cards|card) [left]"]
  set-turn: ["[it's] {owner} turn"]
  set-category: ["the category is {family}"]
  set-winner: ["{player} (has won|won|wins)"]

lines: {}
