# Quickfire in English. It is merged with host.yaml, which explains each section.

words:
  knowing: I know, I've got it
  quickfire: Quickfire
  first-score: "{player} has {points}"
  next-score: "{player} {score}"

choices:
  game:
    quickfire: [Quickfire, quick fire, the buzzer game]
  topic:
    quickfire: [Quickfire]
    buzz: [buzzer, buzzing, buzz]

phrases:
  buzz: ["{player}", "{player} (here|me|I know|I know it|I've got it|buzz)", "buzz {player}"]
  two-names: ["{player} and {player}"]
  was-first: ["[no] {player} (was|buzzed) first", "no [it was] {player}"]
  no-buzz: ["(I didn't|nobody) (buzz|buzzed)", "(that|it) wasn't me", "I didn't say anything"]

lines:
  start-quickfire:
    - "Quickfire! When you know the answer, call out your own name. First to {points} wins."
    - "Time for Quickfire! Your own name is your buzzer: call it when you know. First to {points}."
  start-quickfire-explained: ["Time for Quickfire!", "Here we go: names at the ready!"]
  start-quickfire.short: ["Quickfire again! First to {points}.", "More Quickfire! Names at the ready."]
  commands.quickfire: ["You can also say: repeat, scores, skip this question, undo, or pause.", "At any time: repeat, scores, skip this question, undo, or pause."]
  hint-buzz: ["If you know the answer, call out your own name.", "To buzz, call out your own name."]
  hint-buzzed: ["Just say your answer.", "Tell me what you think it is."]
  what.buzz: ["{player}'s buzz", "the buzz from {player}"]
  what.withdraw: ["the cancelling of {player}'s buzz", "the dropping of {player}'s buzz"]

  next-question: ["Next question.", "Here's the next one."]
  for-children: ["One for {players}!", "This one's made for {players}.", "Ready, {players}?"]
  old-question: ["I'm out of new questions, so you may know this one.", "No new questions left: here's an old one."]
  worth: ["For {points}.", "This clue is for {points}."]
  worth.short: ["For {points}.", "Now {points}."]
  name-first: ["Your name first!", "Buzz first: call your name!"]
  still-out: ["Not until the next question, {player}.", "You've had your go at this one, {player}."]
  who-was-first: ["Who was first: {players}?", "That was close! Who was first: {players}?"]
  too-late: ["{player} was first.", "{player} got there first."]
  buzzed: ["{player}, your answer?", "Yes, {player}?"]
  buzzed.short: ["{player}?", "{player}!"]
  answer-again: ["Once more, {player}?", "Say that again, {player}?"]
  not-it: ["No, {player}. You're out until the next question.", "Sorry, {player}, no. This one's for the others now."]
  not-it.short: ["No, {player}.", "Sorry, {player}.", "Not that, {player}."]
  gave-up: ["All right, {player} passes.", "No answer from {player}."]
  anyone-else: ["Anyone else?", "Who else?"]
  too-slow: ["Time's up, {player}.", "Out of time, {player}."]
  wanted: ["I was looking for: {answer}.", "The answer is: {answer}."]
  got-it: ["Yes, {answer}!", "{answer}, that's it!", "Right: {answer}!", "{answer} it is!"]
  nobody-had-it: ["It was: {answer}.", "The answer was: {answer}.", "I was after: {answer}."]
  no-points: ["No points for that one, then.", "Nobody scores, then."]
  back-to: ["Back to the last answer, {answer}.", "About the last answer, {answer}."]
  first-points: ["{points} to {player}.", "{points} for {player}."]
  bonus-points: ["{points} to {player}, with the children's bonus.", "With the children's bonus, that's {points} for {player}."]
  more-points: ["{points} to {player}, which makes {total}.", "{points} for {player}, now on {total}."]
  more-points.short: ["{player} is on {total}.", "That's {total} for {player}.", "{player} goes to {total}."]
  now-scores: ["Corrected: {scores}.", "Right you are: now {scores}."]
  same-scores: ["Corrected, and the scores stay the same.", "Corrected: it changes no score."]
  standings: ["So far, {scores}.", "As it stands, {scores}."]
  leaders: ["At the top, {scores}.", "Out in front, {scores}."]
  no-score-yet: ["Nobody has scored yet.", "No points yet."]
  illegal.locked-out: ["That player is out until the next question.", "That player has already had a go at this one."]

  quip.quickfire.streak:
    - "{player} is on a roll!"
    - "Leave some for the others, {player}!"
    - "Can anyone stop {player}?"
    - "I'm getting to know that name, {player}."
    - "{player} again! Who'd have thought it?"
  quip.quickfire.comeback:
    - "From way back to the front. Well played, {player}!"
    - "Where did you spring from, {player}?"
    - "Never write off {player}!"
  quip.quickfire.lead: ["{player} goes in front!", "We have a new leader!", "And that's the lead!", "Out of the way: {player} is coming through!"]
  quip.quickfire.off-the-mark: ["{player} is off the mark!", "Worth the wait, {player}!", "So you were just warming up, {player}.", "Look out: {player} has found the buzzer."]
  quip.quickfire.patience: ["It pays to let the others go first.", "Kind of the others to clear the way.", "Patience wins that one."]
  quip.quickfire.first-clue:
    - "One clue was all it took!"
    - "And I had such good clues to come."
    - "Have you been reading my cards, {player}?"
    - "I'd barely started!"
    - "That was quick, even for this game."
  quip.quickfire.all-wrong: ["Everyone had a go, though. I like that.", "Full marks for courage, all of you.", "At least nobody can gloat."]
  quip.quickfire.stumped: ["That's one to me, I think.", "I blame whoever wrote the question.", "We'll say no more about that one."]

  award.quickfire.comeback: ["Best comeback: {player}, from {count} points behind.", "The great escape: {player} was {count} points down."]
  award.quickfire.fastest: ["Quickest on the draw: {player}, with {count} answers on the first clue.", "The lightning prize goes to {player}: {count} answers on the first clue."]
  award.quickfire.fox: ["The sly fox: {player}, who pounced on {count} questions that others missed.", "Best poacher: {player}, who picked up {count} questions after someone missed."]
  award.quickfire.flawless: ["The sharpshooter: {player}, with {count} buzzes and no miss.", "A clean sheet for {player}: {count} buzzes, all right."]
  award.quickfire.daring: ["The prize for daring goes to {player}, never afraid to have a go.", "Bravest buzzer: {player}, who always had a go."]
  award.quickfire.flash: ["Answer of the game: {player}, who got {answer} from one clue.", "Best answer goes to {player}, who got {answer} on the first clue!"]
  award.quickfire.most: ["The walking encyclopedia: {player}, with {count} right answers.", "Chief know-it-all: {player}, with {count} right answers."]

  rules.quickfire:
    - >-
      I ask a question, then read clues worth three points, two, and one. As soon as you know, call out your own name.
      I stop, and you have five seconds to answer. If you're right, you take the points. If not, you lose nothing,
      but you're out until the next question. First to ten wins.
    - >-
      Your buzzer is your own name: call it as soon as you know the answer. The first clue is worth three points,
      the second two, the last one. A wrong answer costs nothing, but you sit out the rest of that question.
      Ten points wins. If I mishear, ask for a correction.
  pitch.quickfire: ["Quickfire is a race to answer.", "Quickfire is a race to the answer."]
  children.quickfire: ["Every other question is for children, but anyone may answer. A child's right answer earns an extra point.", "Children get an extra point for a right answer, and every other question is made for them, though anyone may answer."]
  rule.quickfire: ["Quickfire is a race to the answer: you buzz with your own name. Up to twelve can play.", "In Quickfire, the first to call their own name gets to answer. It suits a big table."]
  rule.buzz: ["Call out your own name. You can give your answer straight after it.", "Your own name is the buzzer. Add your answer in the same breath, if you like."]
  rule.goal.quickfire: ["Buzz first and answer right. First to ten points wins.", "Ten points wins. The fewer clues you need, the more you score."]
  rule.mistakes.quickfire: ["A wrong answer costs nothing, but you're out until the next question.", "You lose no points. You just sit out the rest of that question."]
  rule.categories.quickfire: ["There's no choosing here: the questions are about anything.", "No categories in this game: anything may come up."]
  rule.repeats.quickfire: ["You each get one go at a question.", "One try each, for every question."]
  rule.squares.quickfire: ["Three points on the first clue, two on the second, one on the last.", "The first clue is worth three points, the next two, and the last one."]
  rule.bets.quickfire: ["There are no bets in this game.", "No betting here: just buzz."]
  how-long.quickfire: ["Quickfire takes five to ten minutes.", "For Quickfire, allow five to ten minutes."]
