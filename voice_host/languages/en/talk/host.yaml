# What the host says and listens for in English, whatever the game. See docs/languages.md.

words:
  and: and
  or: or
  possessive: "{}'s"
  en: English
  fr: French
  complaint: misheard, heard wrong, heard it wrong
  short-wish: short game, quick game, shorter game

singular: [1]

counts:
  point: ["{} point", "{} points"]
  game: ["{} game", "{} games"]
ordinals: {1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st, other: "{}th"}
demo_players: [Alice, Ben, Charlotte]
nicknames: [Captain, Tiger, Professor, Maestro, Panda, Rocket, Duchess, Ninja, Sherlock, Jupiter]

# What may fill each blank of a phrase. The first wording is the one that the host suggests.
choices:
  language:
    en: [English, in English, anglais]
    fr: [French, in French, français, en français]
  topic:
    goal: [goal]
    mistakes: [wrong answer]
    categories: [categories]
    repeats: [repeats, copying]

# Meaning → hassil templates. {blank?} is optional.
phrases:
  "yes":
    - "yes [please|yes|it does|it counts|that's right]"
    - yeah
    - yep
    - okay
    - ok
    - sure
    - "that's right"
    - correct
    - "(it|that) counts"
    - of course
    - go ahead
    - all right
    - "(yes|yeah) (go on|that's fine|it counts|sure)"
    - "that's fine"
    - "(we'll|I'll) allow it"
    - absolutely
  "no":
    - "no [thanks|no|way|it doesn't|that's wrong]"
    - nope
    - nah
    - "(no it|it|that) doesn't count"
    - cancel
    - never mind
    - nah no way
    - no way
    - absolutely not
  mixed: ["yes [and] no", no yes]
  heckle: ["that's wrong", "that's not right", wrong]
  wake: [hello host, "(hey|wake up) host", "let's play"]
  language: ["{language} [please]"]
  game: ["[let's play|play|let's start with] {game} [please]"]
  everyone:
    - "that's everyone"
    - "that's (all|it)"
    - "(nobody|no one) [else]"
    - done
    - "that's all of us"
    - "no that's (all|it|everyone)"
  name-lead: ["I'm", I am, my name is, "it's", this is, call me, "(hi|hello) (I'm|I am|it's|my name is)", "(and|no) [I'm|it's]"]

  repeat: [repeat, "[can you|could you] (repeat that|say that again)", can you repeat, say again]
  pardon: [pardon, sorry, what, come again]
  help: [help, what can I say]
  more-time:
    - more time
    - I need more time
    - "(hang|hold) on"
    - "let me (think|see)"
    - "(one|just a|give me a|wait a) (second|moment|minute)"
    - I know this one
    - "it's on the tip of my tongue"
  louder: [louder, speak up, volume up]
  softer: [softer, quieter, volume down]
  faster: [faster, speak faster]
  slower: [slower, slow down, speak slower]
  stop: [stop, "(stop|end) the game", "let's stop", quit, goodbye]
  pause: [pause, pause the game, "[let's] take a break", "can we (pause|take a break)"]
  resume: [resume, "[let's] continue", "(carry|go) on", "we're (back|ready)"]
  undo: [undo, undo that, take that back, go back]
  correction: ["correction for {player}", "(correction|correct) {player}", correction]
  scores:
    - scores
    - "[what's] the score"
    - "[what are] the scores"
    - score
    - "(who's|who is) (winning|in the lead)"
    - "who's leading"
    - "how many points (do I have|have I got)"
  whose-turn: [whose turn, whose turn is it, is it my turn, "who's next", whose go is it]
  rules: [rules, "[explain|what are] the rules", how do we play]
  rule:
    - "what does [the|a] {topic} [card] (do|mean)"
    - "how (do|does) [the] {topic} work"
    - "(explain|what is|what's) [the|a] {topic}"
    - "(what's|what is) [the|a] {topic} [card] for"
  spell: [spell the answer, "spell (it|that)", how do you spell it]
  add-player: [add a player, add someone, new player]
  remove-player: ["remove {player}", "{player} is leaving", remove a player, "{player} has to (go|leave)"]
  new-game: [new game, start again, play again, another game, rematch]
  switch-game: ["(let's play|switch to|play) {game}"]
  new-players: [new players, change players]
  games-won: [games won, how many games]
  player: ["{player}"]
  was-right: ["{player} was right", I was right]
  was-wrong: ["{player} was wrong", that was wrong]
  not-my-answer: ["that wasn't an answer"]
  what-heard: [what did you hear]
  rename: ["rename {player}", change a name]
  list-players: [who's playing]
  restart-names: [start the names again]
  which-games: [what games are there]
  how-long: [how long does it take]
  resume-game: [back to our game]
  any: [you choose]
  hint: [give me a hint]
  # Known by their sense alone: see training/sentences.
  question: []
  wait: [wait, "(wait|no) wait", "that's not my answer", can I change my answer]
  date:
    - "[the] {day} [of] {month} {year?} [BC]"
    - "{month} [the] {day} {year?} [BC]"
    - "{month?} {year} [to] {until?} [BC|AD]"
  # What may come before the event, and before the date.
  date-link: ["[was|is|for|it's|that's] {year} [in|on|was in|is|is on|was|it's|that's]"]

# Key → wordings, which take turns. "key.short" is used once the table knows the game.
lines:
  # Arriving and leaving
  hello: ["Hello, everyone!", "Hello! I'm your host.", "Welcome to the table!"]
  ask-language: ["{options}?", "Shall we play in {options}?"]
  ask-which-game: ["Which one shall we play?", "Which will it be?"]
  ask-game: ["Which game: {options}?", "Shall we play {options}?"]
  same-players: ["Same players as last time: {players}?", "Is it {players} again?"]
  ask-first-name:
    - "Who's playing? Go clockwise, one at a time or all in a row. For a child, add the age."
    - "Your names, please, clockwise: one by one, or all together. Children, tell me your age too."
  ask-first-name-again: ["Who's first?", "First name, please?"]
  ask-second-name: ["If I get a name wrong, say no. Who's next?", "Say no if I mishear. Who's next?"]
  ask-another-name: ["Next name? Or say: {phrase}.", "Who's next? At the end, say: {phrase}."]
  ask-next-name: ["Next?", "Who's next?"]
  ask-wrong-name: ["Which one did I get wrong?", "Which name is wrong?"]
  ask-both: ["{name} as well as {other}?", "Do we have both {other} and {name}?"]
  name-again: ["Once more, just the name?", "Sorry. What's the name again?"]
  name-dropped: ["I've crossed out {player}.", "{player} is off the list."]
  name-too-hard: ["My ears aren't up to that name.", "I can't quite catch it, sorry."]
  sounds-alike: ["I already have {other}, and I'd mix you up.", "To my ears, that's the same as {other}."]
  offer-nickname: ["May I call you {name}?", "How about {name}, just for tonight?"]
  is-that-right: ["{name}. Is that right?", "I heard {name}. Correct?"]
  welcome: ["Welcome, everyone!", "Lovely to meet you all!"]
  welcome-all-back: ["Welcome back, everyone!", "Good to have you all back!"]
  welcome-back: ["Welcome back, {players}!", "Good to have you back, {players}!"]
  champion: ["{player} has won {games} so far.", "The one to beat is {player}, with {games} won."]
  ask-explanation: ["Shall I explain the rules? It takes half a minute.", "Would you like to hear the rules? They're short."]
  offer-resume: ["There's an unfinished game of {game}, with {players}. Shall we carry on?", "I still have a game of {game} going, with {players}. Pick it up again?"]
  offer-evening: ["Shall I carry on with the last evening, with {players}?", "I still have the tally for {players}. Carry on from there?"]
  resuming: ["Back to {game}. Here's where we were.", "Let's pick up our game of {game}."]
  winner: ["{player} wins! Well played!", "And the winner is {player}! Congratulations!", "That's the game! {player} takes it!"]
  games-won: ["Games won tonight: {tally}", "Tonight's wins: {tally}"]
  no-games-won: ["Nobody has won a game yet.", "No wins yet tonight."]
  ask-again: ["Same again? Say yes or no, or switch to {options}.", "Fancy a rematch? You can also pick {options}."]
  goodbye: ["Thanks for playing. Goodbye!", "See you next time!"]
  goodbye-saved: ["The game is saved. Goodbye!", "I'll keep the game for next time. Goodbye!"]
  sleeping: ["To wake me, say: {phrase}.", "When you want me, say: {phrase}."]

  # Doubts
  did-you-say: ["Did you say: {phrase}?", "Do you mean: {phrase}?"]
  yes-or-no: ["Yes or no?", "Sorry, was that yes or no?"]
  missed: ["Sorry, I missed that.", "I didn't catch that."]
  doubt-listen: ["I'm not sure about {player}'s answer. Listen.", "I need your ears. Here's what {player} said."]
  doubt-listen.short: ["Listen to {player}.", "Here's {player}."]
  doubt-text: ["{player} said: {text}.", "{player}'s answer was: {text}."]
  doubt-lost: ["I had a doubt about {player}'s answer, and I've lost the recording.", "I wasn't sure of {player}'s answer, and can't play it back."]
  does-it-count: ["Does it count?", "Table, does that count?"]
  does-it-count.short: ["Does it count?", "Does that count?"]
  count-or-talk: ["Does it count? If that was just talk, say wait.", "Does that count? If it wasn't meant for me, say wait."]
  count-or-talk.short: ["Does it count? Or say wait.", "Does that count? Or say wait."]
  vote-again: ["One voice, please: yes or no?", "I need one answer: yes or no?"]
  benefit-of-doubt: ["Benefit of the doubt, then.", "The player gets the benefit of the doubt."]

  # Commands
  help: ["You can say: {examples}.", "Try: {examples}."]
  for-example: ["For example: {examples}.", "Say, for instance: {examples}."]
  more-time: ["Take your time.", "No rush."]
  little-time: ["A few more seconds, then.", "Quickly, then!"]
  fixed-length: ["I can't shorten this game, but you can stop at any time.", "This game has a set length, but we can stop whenever you like."]
  whose-turn: ["It's {player}'s turn.", "We're waiting for {player}."]
  adjusted: ["Like this?", "How's this?"]
  at-limit: ["That's as far as I go.", "I can't go any further."]
  paused: ["Paused. Say {phrase} when you're ready.", "Let's take a break. Say {phrase} to go on."]
  resumed: ["Here we go again.", "Back to the game."]
  deserted: ["It's gone very quiet.", "I can't hear anyone."]
  cancelled: ["All right, no change.", "Fine, we carry on."]
  confirm-stop: ["Stop playing?", "Shall we stop here?"]
  confirm-new-game: ["Start a new game?", "A new game, then?"]
  confirm-abandon: ["Give up this game and start a new one?", "Drop this game for a new one?"]
  confirm-switch: ["Leave this game, and play {game}?", "Shall we drop this one, and switch to {game}?"]
  confirm-remove: ["Take {player} out of the game?", "Is {player} leaving the game?"]
  confirm-undo: ["Take back {what}?", "Undo {what}?"]
  confirm-right: ["Shall I give {player} that one?", "So {player} was right after all?"]
  confirm-wrong: ["Shall I mark {player}'s answer wrong?", "So {player}'s answer shouldn't count?"]
  undone: ["Taken back.", "Undone."]
  corrected: ["Corrected.", "You're the judges. Corrected."]
  would-drop: ["Careful: that would cancel {what}, and anything since.", "Be warned: I'd have to drop {what}, and anything after it."]
  dropped-one: ["That cancels {what}.", "So I've had to drop {what}."]
  dropped-many: ["That cancels {what}, and every move since.", "So I've had to drop {what}, and all that followed."]
  ask-newcomer: ["What's the new player's name?", "Who's joining us?"]
  ask-leaver: ["Who's leaving?", "Which player?"]
  ask-whose: ["For whom?", "Whose answer?"]
  joined: ["Welcome, {player}!", "{player} joins the game!"]
  left: ["Goodbye, {player}!", "Thanks for playing, {player}!"]
  spelling: ["It's spelt: {letters}.", "Letter by letter: {letters}."]
  confirm-join: ["Add {name} to the game?", "Is {name} joining us?"]
  confirm-rename: ["Shall I call {player} {name}?", "So {player} is really {name}?"]
  confirm-resume: ["Go back to {game}, with {players}?", "Back to the game of {game}, with {players}?"]
  ask-joining: ["Is someone joining this game?", "One more player for this game?"]
  ask-whom-to-rename: ["Whose name shall I change?", "Whose name did I get wrong?"]
  ask-new-name: ["What shall I call {player}?", "What's the right name for {player}?"]
  renamed: ["{name} it is.", "{name}, from now on."]
  the-players: ["I have {players}.", "So far: {players}."]
  no-players: ["I have no names yet.", "Nobody's on my list yet."]
  names-dropped: ["Clean slate.", "I've crossed everyone out."]
  already-right: ["I did count {player}'s answer.", "Agreed: I counted {player} as right."]
  already-wrong: ["Agreed: I didn't count it.", "Quite so: that answer didn't count."]
  heard-nothing: ["I have no answer to play back.", "I've no answer to go back to."]
  heard-listen: ["Here's what I heard from {player}.", "This is what I took for {player}'s answer."]
  my-mistake: ["Sorry, my mistake.", "Oh, I'm sorry."]
  no-hint: ["Nice try! No help from me.", "My lips are sealed."]
  no-idea: ["That's beyond me, I'm afraid.", "Sorry, I can't help with that one."]
  is-that-your-answer: ["Is that your answer?", "Was that your answer?"]
  one-answer: ["Just one answer, please. Which?", "You'll have to pick one!"]
  go-on: ["Go ahead.", "I'm listening."]
  what.move: [the last move, the latest move]
  what.answer: ["{player}'s answer", "the answer that {player} gave"]

  # Faults
  sound-restored: ["I lost the sound for a moment. I'm back.", "The sound is back. Sorry about that."]
  microphone-muted: ["My microphone seems to be muted. I'll wait.", "I can't hear a thing. Is the microphone muted?"]
  no-devices: ["I can't find my microphone or my speaker. Please check the cables.", "My microphone or my speaker is missing. Is everything plugged in?"]
  cannot-start: ["I can't start. Log in and run the doctor command: it says what to mend.", "Something stops me from starting. Log in, and the doctor command will say what."]
  crashed: ["Sorry, something went wrong. I'm starting again, and your game is saved.", "I've tripped over something. Give me a moment: your game is saved."]
  cannot-save: ["I can't save: my disk is full or locked. We can play on, but I'll forget it once I'm off.", "My disk is full or locked, so nothing more will be saved. We can still play."]
  save-damaged: ["My saved games were damaged. I've kept what I could read.", "I couldn't read all of my saved games. I've rescued what I could."]
  deck-problem: ["I couldn't read all of your own decks. The deck check command says why.", "Some of your own decks have mistakes. The deck check command lists them."]
  settings-problem:
    - "My settings have a mistake, so I'm using the usual ones. The doctor command says where."
    - "I couldn't read my settings, so I'll use the usual ones. Run the doctor command to see why."
  remind-category: ["{player}, is it {categories}?", "Still your choice, {player}: {categories}?"]
  it-counts: ["It counts.", "That counts."]

  # Why a move is refused
  illegal.not-now: ["Not just now.", "That doesn't work right now."]
  illegal.not-your-turn: ["It's someone else's turn.", "Not your turn yet."]
  illegal.game-over: ["This game is over.", "The game has ended."]
  illegal.unknown-player: ["I don't know that player.", "That player isn't in the game."]
  illegal.name-taken: ["That name is taken.", "We already have a player of that name."]
  illegal.table-full: ["The table is full.", "There's no seat left."]
  illegal.too-few-players: ["We need at least two players.", "It takes two players to play."]
  illegal.nothing-to-undo: ["There's nothing to undo.", "Nothing to take back yet."]
  illegal.nothing-to-correct: ["I have no verdict to correct there.", "There's no such answer to correct."]
  illegal.revealed: ["The answer is out, so I can't undo that. You can ask for a correction.", "Too late to undo: you know the answer. Ask for a correction instead."]
  illegal.nothing-to-resume: ["I have no other game going.", "There's no other game to go back to."]
