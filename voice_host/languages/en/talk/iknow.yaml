# iKNOW in English. It is merged with host.yaml, which explains each section.

words:
  on-square: "{players} for {points}"
  has: "{players}: {score}"
  call: "{}?"
  iknow: iKNOW
  people: People
  earth: Planet Earth
  society: Society
  heritage: Heritage

respellings:
  iKNOW: I know

choices:
  game:
    iknow: [iKNOW, I know, the quiz, trivia]
  category:
    people: [people]
    earth: [earth, planet earth, planet]
    society: [society]
    heritage: [heritage, history]
  square:
    "3": [three points, three, the first three]
    "2": [two points, two, the first two]
    "1": [one point, one, the first one]
    3b: ["the second three [points]", second three]
    2b: ["the second two [points]", second two]
    1b: ["the second one [point]", second one]
  deck:
    usual: [the usual questions, usual, the usual, normal]
    mix: [a mix, mix, both, mixed, mixture, everything]
  topic:
    bets: [bets, betting, bet]
    squares: [squares, points, scoring]
    iknow: [iKNOW]
    people: [people]
    earth: [planet earth, earth]
    society: [society]
    heritage: [heritage]

phrases:
  short-game: ["[a] short game", "(a|the) short one", short]
  full-game: ["[a] (full|long) game", "(a|the) (long|full) one", full]
  target: ["[to|first to] {count} [points]"]

  category:
    - "[I choose|I pick|I'll take|I'll have|I'd like|let's do|let's go with|let's go for] {category} [please]"
    - "(I'll go with|I'll go for|let's try) {category}"
  next-round: [next round, "next (question|one)", next, continue, go on]
  square:
    - "[I'll take|I take|I'll go for|I'm going for|I'll play for|I'll have|I'll try|give me|for|just] {square} [please]"
    - "(I'll go with|I'll go|let's go for|put me on|put me down for) {square}"
  bet-right:
    - "[I bet|I bet that|I think] {player} (is right|will be right|is correct|gets it|will get it|will get it right|knows|knows it|right)"
    - "[I bet|I think] {owner} right"
    - "(for|on|I back|I believe in|I bet on|I bet for|I'll bet on|I'm betting on) {player}"
    - "(I'll back|I'm backing|my money's on) {player}"
    - "I reckon {player} (is right|gets it|will get it|knows)"
    - "[I bet|I think] {player} gets it right"
  bet-wrong:
    - "[I bet|I bet that|I think] {player} (is wrong|will be wrong|doesn't know|won't know|won't get it|will get it wrong|wrong)"
    - "[I bet|I think] {owner} wrong"
    - "(against|I doubt|I bet against|I'll bet against|I'm betting against) {player}"
    - "I don't think {player} (knows|gets it|will get it|will know)"
    - "I reckon {player} (is wrong|doesn't know|won't get it)"
    - "[I bet|I think] {player} gets it wrong"
    - "(I'll go against|I'm going against) {player}"
  no-bet: [no bet, pass, I pass]
  pass: [pass, "(I|I'll) pass", "I don't know", "[I have] no idea", no clue, dunno, I give up]
  copy:
    - "same as {player}"
    - "(the same as|same answer as|I agree with|I'll copy|like) {player}"
    - "what {player} said"
    - "same [answer]"
    - me too
    - ditto
    - "(I'll say the same as|I'll go with) {player}"
    - "I'll go with what {player} said"
  repeat-question: ["[repeat|can you repeat|could you repeat|what's|what was] the question"]
  repeat-clues:
    - "[repeat|can you repeat] the clues"
    - "[repeat|can you repeat|what was] the clue"
    - the clues so far
    - "can you say the (clue|clues)"
  board: ["[read] the board", board, the bets]
  details: [details, give me the details]
  tell-more: [tell us more]
  same-square: [same square]
  skip: [skip this question, skip the question, another question]

lines:
  ask-deck: ["Which questions: {options}?", "Would you like {options}?"]
  deck-without-clues:
    - "iKNOW needs three clues for each question, and that deck doesn't have them. We'll play the usual questions."
    - "None of those questions has the three clues that iKNOW needs, so I'll use the usual ones."
  ask-length: ["A short game, to {short} points, or a full game, to {full}?", "A full game goes to {full} points, a short game to {short}. Which one?"]
  commands.iknow: ["At any time: repeat, scores, the board, rules, undo, or pause.", "You can also ask for the scores, the board or the rules, or say repeat, undo, or pause."]
  confirm-skip: ["Skip this question?", "Swap this question for another?"]
  what.category: ["{player}'s choice of category", "the category that {player} chose"]
  what.skip: [skipping the question, the change of question]
  what.rotate: [the start of this round, "this round's question"]
  what.square: ["{player}'s square", "the square that {player} took"]
  what.bet: ["{player}'s bet", "the bet that {player} made"]
  what.copy: ["{player}'s answer", "the answer that {player} gave"]
  what.pass: ["{player}'s answer", "the answer that {player} gave"]
  what.ruling: ["the ruling on {player}", "the decision on {player}'s answer"]

  start-iknow: ["iKNOW! One point each to start. {points} wins.", "iKNOW! Everyone starts on one. First to {points}."]
  ask-category: ["{player}, pick a category: {categories}?", "{player}, you choose: {categories}?"]
  ask-category.short: ["{player}, which category?", "{player}, your category?", "Which category, {player}?"]
  ask-next-round: ["When you're ready, say: {phrase}.", "To go on, say: {phrase}."]
  ask-next-round.short: ["Ready? Say: {phrase}.", "To continue, say: {phrase}."]
  category: ["{category}. Here's the question.", "The category is {category}."]
  category.short: ["{category}.", "{category}!"]
  asked-before: ["I've run out of new questions here, so this one is a repeat.", "You've had all my questions in this category. Here's an old one."]
  ask-square: ["{player}, {choices}?", "{player}, will you play for {choices}?"]
  ask-square.short: ["{player}, how many points?", "How many points, {player}?"]
  remind-square: ["{player}, say {choices}.", "Still with you, {player}: {choices}?"]
  placed: ["{player} plays for {points}.", "{player} goes for {points}."]
  square-taken: ["That square is taken. You can have {choices}.", "Someone's on that square. There's still {choices}."]
  squares-taken: ["Both squares for {points} are taken. You can have {choices}.", "{points} is full. You can have {choices}."]
  board: ["So: {squares}.", "The stakes: {squares}."]
  empty-board: ["Nobody has a square yet.", "The board is still empty."]
  ask-bet: ["{player}, what's your bet?", "{player}, who's your bet on?", "Your turn to bet, {player}."]
  ask-bet.short: ["{player}, your bet?", "Your bet, {player}?"]
  free-bets: ["You could say: {examples}.", "You might try: {examples}."]
  either-way: ["You can bet either way on {players}.", "You can still bet for or against {players}."]
  for-or-against: ["Say: {examples}.", "Is that: {examples}?"]
  bet-for: ["{player} backs {other}.", "{player} bets on {other}."]
  bet-against: ["{player} bets against {other}.", "{player} goes against {other}."]
  no-bet: ["No bet for {player}.", "{player} makes no bet."]
  clue-1: ["The first clue, for {points}.", "For {points}, here's the first clue."]
  clue-1.short: ["First clue.", "Clue one."]
  clue-2: ["The second clue, for {points}.", "For {points}, here's the second clue."]
  clue-2.short: ["Second clue.", "Clue two."]
  clue-3: ["The last clue, for {points}.", "For {points}, here's the last clue."]
  clue-3.short: ["Last clue.", "Final clue."]
  ask-answer: ["{player}, your answer?", "What do you say, {player}?", "Over to you, {player}."]
  ask-answer.short: ["{player}, your answer?", "Your answer, {player}?"]
  ask-answer-again: ["Go ahead, {player}. What's your answer?", "All right, {player}. Your answer?"]
  remind-answer: ["{player}, any guess, or do you pass?", "Any idea, {player}? You can also pass."]
  hint-answer: ["Just say your answer. If I take the wrong words for it, say wait.", "Say what you think it is. To take it back, say wait."]
  noted: ["Thank you.", "Okay.", "Got it.", "All right."]
  noted.short: ["Noted.", "Got it."]
  no-answer: ["Nothing from {player}.", "{player} passes."]
  teach-wait: ["If I ever jump in too soon, just say: wait.", "If that wasn't your answer, you can say: wait."]
  the-answer: ["The answer is: {answer}!", "I was looking for: {answer}!", "And the answer: {answer}!"]
  the-answer.short: ["It was: {answer}!", "The answer: {answer}!"]
  one-right: ["Only {players} got it.", "{players} got it!", "Well done, {players}!"]
  some-right: ["{players} got it.", "{players} were right.", "Well done, {players}!"]
  all-but: ["Everyone got it but {players}.", "Right answers from everyone but {players}."]
  all-right: ["Everyone got it!", "You all knew it!", "Right answers all round!"]
  nobody-right: ["Nobody got it.", "No right answers!", "Nobody had it."]
  child-bonus: ["That's one extra point for {players}.", "And a bonus point for {players}."]
  child-bonus.short: ["Bonus point for {players}!", "Extra point for {players}!"]
  how-to-correct: ["If I misheard, say: {phrase}.", "If you were right, say: {phrase}."]
  next-clue: ["My next clue was: {clue}", "I still had this clue: {clue}"]
  late-fact: ["And a fun fact. {fact}", "Did you know? {fact}", "Here's a fun fact. {fact}"]
  how-to-correct.short: ["Misheard? Say: {phrase}.", "To appeal, say: {phrase}."]
  reader-bonus: ["{points} to {player}, the reader.", "{player} gets {points} as reader."]
  scores: ["The scores. {scores}", "The totals. {scores}"]
  scores.short: ["Scores. {scores}", "Totals. {scores}"]
  corrected-right: ["{player} was right after all, which makes it {scores}.", "I've counted {player}'s answer, so it's now {scores}."]
  corrected-wrong: ["{player}'s answer no longer counts, which makes it {scores}.", "I've taken back {player}'s answer, so it's now {scores}."]
  corrected-back: ["That makes it {scores}, and we start this round again.", "So it's now {scores}, and this round starts over."]
  brisk: ["You've got the hang of it, so I'll speed up.", "You know the game now, so I'll be brief."]
  brisk-chime: ["You've got the hang of it! From now on, a chime means I've heard you.", "Let's speed up: from now on, I'll just chime when I've heard you."]
  all-level: ["Everyone has {points}.", "You're all on {points}."]
  detail-right: ["{player} was right, for {points}.", "{points} for {player}'s answer."]
  bet-won: ["{player}'s bet won a point.", "{player} gained a point on the bet."]
  bet-lost: ["{player}'s bet lost a point.", "{player} lost a point on the bet."]
  match-point: ["Match point for {player}!", "{player} could win next round!", "{player} is nearly there!", "{player} can see the finish line!", "One good round, and {player} wins!"]
  tie-break: ["A tie at the top! One more round.", "It's level at the top, so we play on!"]

  # Rules
  rules.iknow:
    - >-
      First you hear the question, and choose what to play for: three points if one clue will do, two points
      for two clues, one point for all three. Then bet that someone else will be right, or wrong: that wins
      or loses a point, and each bet can be taken only once. I read the clues, and you answer in turn. Copying
      is allowed, and a wrong answer costs nothing. If I mishear, just ask for a correction.
    - >-
      The question comes first, and the clues later. Play for three points to answer after one clue, two points
      after two, or one point after all three. Next, bet on someone else being right, or wrong, for one point
      either way. No two bets can be the same. Then come the clues and your answers. You may copy, and a wrong answer is free. I reveal
      it all at the end, and you can always correct me.
  rule.bets: ["Bet that another player will be right, or wrong. You win a point, or lose one. Each bet can be taken only once.", "A bet on someone else wins or costs one point. Two players can't make the same bet."]
  rule.squares: ["You start with one point. Answering on one clue wins three more, on two clues two, on three clues one. Only two players can pick each.", "Everyone starts with one point. One clue wins three points, two clues two, three clues one. Only two players can pick each."]
  pitch.iknow: ["iKNOW is a quiz with bets.", "iKNOW is a quiz where you bet on each other."]
  children.iknow: ["Every other question is for children, but anyone may answer. A child's right answer earns an extra point.", "Children get an extra point for a right answer, and every other question is made for them, though anyone may answer."]
  rule.iknow: ["iKNOW is a quiz: three clues, and bets on each other. It suits any table.", "In iKNOW you answer questions from clues, and bet on each other. Any number will do."]
  rule.goal.iknow: ["You start with one point, and score with right answers and good bets. The first to the target wins.", "Everyone starts with one point. Right answers and good bets earn more, and the first to the target wins."]
  rule.mistakes.iknow: ["A wrong answer costs nothing. Only a lost bet costs a point.", "Nothing at all, so always have a guess. Only bets can lose you a point."]
  rule.categories.iknow: ["There are four: People, Planet Earth, Society and Heritage.", "People, Planet Earth, Society and Heritage. Ask me about any of them."]
  rule.repeats.iknow: ["Yes, you may give the same answer as someone else.", "Copying is allowed. Whether it's wise is another matter."]
  rule.people: ["People is famous names: stars, leaders, artists and champions.", "In People, the answer is someone famous."]
  rule.earth: ["Planet Earth is nature, places, space and science.", "Planet Earth covers animals, plants, geography and science."]
  rule.society: ["Society is everyday life: food, sport, games, brands and gadgets.", "Society covers food, sport, games, brands and customs."]
  rule.heritage: ["Heritage is history, monuments, books, films and art.", "Heritage covers history, legends, books, films and art."]
  how-long.iknow: ["iKNOW takes about twenty minutes for a short game, forty for a full one.", "For iKNOW, allow twenty minutes for a short game, and forty for a full one."]
  the-target: ["Tonight, that's {points}.", "In this game, it's {points}."]
  unread-clues: ["Here's what I had left.", "I had more up my sleeve."]
  nothing-more: ["That's all I know about it.", "You've heard all I've got on that one."]
  illegal.doubts-first: ["Let's settle this doubt first.", "First things first: this doubt."]
  illegal.not-revealed: ["Not before the answer is out.", "Ask me after the answer."]
  illegal.no-question: ["There's no question on the table.", "The next question hasn't been asked yet."]
  illegal.nobody-chooses: ["Nobody gets to choose this time.", "This time the category moves on by itself."]
  illegal.empty-category: ["This deck has no questions there.", "That category is empty in this deck."]
  illegal.square-taken: ["That square is taken.", "Someone's already there."]
  illegal.bet-on-self: ["You can't bet on yourself.", "It has to be someone else."]
  illegal.not-on-board: ["That player sits this round out.", "That player isn't on the board."]
  illegal.circle-taken: ["That bet is taken.", "Someone has made that bet already."]
  illegal.nothing-to-copy: ["You can only copy someone who has answered.", "There's no answer to copy there."]
