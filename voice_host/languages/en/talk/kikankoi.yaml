# KIKANKOI in English. It is merged with host.yaml, which explains each section.

words:
  kikankoi: Kikankoi
  no-cards: don't have the cards, don't have any cards, haven't got the cards, no cards, without cards
  ki: a person
  kan: a date
  koi: a thing
  plural.ki: people
  plural.kan: dates
  plural.koi: things
  joker: joker
  kiff: kiff
  attack: attack
  multi-attack: attack everyone
  counter-attack: counter attack
  bronka: bronka
  reverse: reverse
  spring: the first day of spring
  summer: the first day of summer
  autumn: the first day of autumn
  winter: the first day of winter
  euro: the date of the euro's arrival

respellings:
  Kikankoi: Key kon kwa
  kikankoi: key kon kwa

counts:
  card: ["{} card", "{} cards"]

choices:
  game:
    kikankoi: [kikankoi, key kon kwa, the card game]
  family:
    ki: [person, a person, people, famous people, ki]
    kan: [date, a date, dates, kan]
    koi: [thing, a thing, things, koi]
  special:
    joker: [joker]
    kiff: [kiff, lucky card]
    attack: [attack, attakk]
    multi-attack: [attack everyone, attack everybody, multi attack, multi attakk]
    counter-attack: [counter attack, block, counter, kontre attakk]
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
    kikankoi: [card game]
    cards: [special cards]
    memory: [memory variant, memory]
    ki: [ki, person]
    kan: [kan, date]
    koi: [koi, thing]

phrases:
  family: ["[I choose|I pick|I'll take|let's do] {family} {call?}"]
  card:
    - "[I play|I'll play|I] [a|an|the|my] {special} [card] {family?} {call?}"
    - "{special} {call} {family}"
    - "{special} {player} {call?}"
    - "I {special} (that|it)"
  # The joker by its printed name, when it cannot be the call.
  printed-joker: ["[I play] {call} {family}", "[I play] {call} card {family?}"]
  joker-or-pass: []
  draw:
    - I draw
    - "draw [a card]"
    - "(I'll draw|I draw) (a card|two|two cards|four)"
    - "I'll draw"
    - pass
    - "(I|I'll) pass"
    - "I don't know"
    - no idea
    - "I can't play"
    - I give up
    - "I can't go"
    - "I've got nothing"
    - "I'll pick up"
  call: ["{call}", "{call} {call}", "I said {call}"]
  catch:
    - gotcha
    - "(caught|got) (you|ya)"
    - "[gotcha] (you|he|she|they) (didn't say|did not say|forgot to say|forgot) {call}"
    - "you didn't (say it|call)"
    - "{player} (didn't say|forgot to say|forgot) {call}"
    - "{player} didn't call"
    - "gotcha {player}"
    - "gotcha {call}"
    - "{call} gotcha"
    - "(you|he|she|they) (forgot to say it|didn't say it|never said it)"
    - "(you|he|she|they) never said {call}"
  my-cards: ["[what are|repeat] my cards", "[what are] {owner} cards"]
  card-counts: ["how many cards [do I have]", card count, "what's the category"]
  already-said: [already said, "that's been said", "(that was|it was) already said", "it's already been said", "{player} already said that"]
  misheard:
    - "[no] that's not what (I|he|she|they) said"
    - "[no] that isn't what I said"
    - "[no] (I|he|she|they) (didn't say|did not say|never said) that"
    - "[no] you (misheard|misheard me|heard wrong|heard it wrong)"
    - "[no] that's not what {player} said"
    - "[no] {player} (didn't say|never said) that"
  # What may come before the answer that was really given. After a guess, less is enough.
  said-lead: ["no [no] (I|he|she|they) said", "(that's not what I said|you misheard) I said"]
  said-after-guess:
    - "[no|no no] (I|he|she|they) said"
    - "(that's not what I said|you misheard) I said"
    - no it was
  forget: [forget that, forget that answer]
  set-count: ["{player} has {count} [cards|card] [left]"]
  set-turn: ["[it's] {owner} turn"]
  set-category: ["the category is {family}"]
  set-winner: ["{player} (has won|won|wins|has no cards left)"]

lines:
  ask-referee: ["Are you playing with the real cards?", "Do you have the real cards on the table?"]
  ask-prompts: ["Shall I deal your own cards too: {options}?", "Would you like your own cards in the pack: {options}?"]
  ask-memory: ["In the Memory variant, only answers chosen at the start count. Would you like that?", "Shall we play the Memory variant, where only answers chosen at the start count?"]
  memory-needs-four: ["The Memory variant takes four players, so we'll play the usual game.", "We're too few for the Memory variant. It's the usual game, then."]
  commands.kikankoi: ["At any time: my cards, how many cards, rules, undo, or pause.", "You can also say: my cards, how many cards, rules, undo, or pause."]
  confirm-win: ["Has {player} won?", "Is {player} out of cards?"]
  what.card: ["{player}'s card", "the card that {player} played"]
  what.draw: ["{player}'s draw", "{player} drawing"]
  what.catch: ["the catch on {player}", "catching {player}"]

  start-cardless: ["Let's play Kikankoi! Five cards each. I'll hold them, and tell you what you can play.", "Kikankoi! You each have five cards. On your turn, I'll tell you what you can play."]
  start-referee: ["Let's play Kikankoi! Deal five cards each, and I'll referee.", "Kikankoi! Take five cards each. I'll keep track."]
  start-cardless.short: ["Five new cards each!", "I've dealt again: five cards each."]
  start-referee.short: ["Deal five cards each!", "Five new cards each, please!"]
  start-memory: ["It's the Memory variant: only the answers that you choose now will count.", "This is Memory: choose your answers now, and remember everyone's."]
  still-used: ["Answers from your earlier games are still used up.", "Remember: what was said in earlier games can't be said again."]
  ask-family: ["{player}, name the category: {categories}?", "{player}, you choose: {categories}?"]
  ask-family.short: ["{player}, which category?", "Which category, {player}?"]
  ask-held: ["{player}, you choose: {categories}?", "{player}, pick the next category: {categories}?"]
  advice: ["I've seen your cards, and I'd pick {plural}.", "A tip: you have more cards for {plural}."]
  advice.short: ["My tip: pick {plural}.", "Your best category is {plural}."]
  deadlock: ["Nobody can play, so the category changes.", "No one has a card for that, so we change category."]
  deadlock.short: ["Nobody can play.", "Everyone's stuck."]
  new-category: ["The category is {plural}.", "Now we're naming {plural}.", "New category: {plural}."]
  the-category: ["The category is {plural}.", "We're naming {plural}."]
  turn: ["{player}, you have {cards}. Name {options}.", "{player}, {cards}. Give me {options}."]
  turn.short: ["{player}, {cards} left. Name {options}.", "{player} has {cards}. Name {options}."]
  turn-or-special: ["{player}, you have {cards}. Name {options}, or play a special card: {specials}.", "{player}, {cards}. Give me {options}, or play a special card: {specials}."]
  turn-or-special.short: ["{player}, {cards} left. Name {options}, or play your {specials}.", "{player} has {cards}. Name {options}, or play your {specials}."]
  only-special: ["{player}, you have {cards}, but none in this category. Play your {specials}, or draw?", "{player}, {cards}, and none in this category. You can play your {specials}, or draw."]
  only-special.short: ["{player}, {cards}, none in this category. Play your {specials}, or draw?", "{player}, {cards}, none in this category. Will you draw, or play your {specials}?"]
  attacked: ["{player}: play your {specials}, or draw {pending}?", "{player}: draw {pending}, or play your {specials}?"]
  referee-turn: ["Your turn, {player}: {category}.", "{player}, give me {category}."]
  referee-turn.short: ["{player}?", "Your turn, {player}."]
  referee-second-card: ["Your second card, {player}?", "{player}, any card you like."]
  referee-attacked: ["{player}: attack, block, or draw {pending}?", "{player}: draw {pending}, attack, or block?"]
  remind-turn: ["{player}? If you're stuck, say: {phrase}.", "Still you, {player}. You can also say: {phrase}."]
  hint-turn: ["Give an answer that nobody has given yet, or name a special card.", "Say an answer that hasn't been said, or name a special card."]
  hint-memory: ["Give one of the answers chosen at the start, or name a special card.", "Only the answers chosen at the start count. You can also name a special card."]
  accepted: ["{name}.", "{name}!"]
  first-guess: ["I heard {name}. If I get one wrong, correct me, starting with: no, I said.", "{name}, I think. If I ever mishear you, just start with: no, I said."]
  guessed: ["{name}, I think.", "I heard {name}."]
  what-was-said: ["Sorry, {player}. What did you say?", "My mistake. What was it, {player}?"]
  put-right: ["Sorry, {player}: {name} it is.", "{name}, of course. Sorry, {player}."]
  taken-on-trust: ["I'll take your word for it, {player}.", "Blame my ears, {player}: it still counts."]
  repeat-unnamed: ["{other} said it first.", "{other} already said that."]
  repeat-of-guess: ["{name}? I think {other} said that.", "{name}? I believe I had that from {other}."]
  corrected.accept: ["Corrected: that counts, so {player} has {cards}.", "It counts after all, which leaves {player} with {cards}."]
  corrected.reject: ["Corrected: that doesn't count, so {player} has {cards}.", "It doesn't count after all, which leaves {player} with {cards}."]
  corrected.cleared: ["Corrected: no penalty, so {player} has {cards}.", "The call stands, which leaves {player} with {cards}."]
  repeat: ["{name}? {other} said it first.", "{name}: {other} already said that."]
  repeat-own: ["{name}? You said that yourself.", "{name}: you've already used that one."]
  maybe-repeat: ["{other} may have said it already.", "It might repeat an answer of {other}'s."]
  refused.other-kind: ["{name}? That's {kind}.", "{name}? No, that's {kind}."]
  refused.wrong-date: ["That's not the right date.", "No, wrong date."]
  refused.no-item: ["That's not one of ours.", "Nobody chose that one."]
  again: ["Sorry, {player}, once more?", "Say that again, {player}?"]
  again.short: ["Once more?", "Say again?"]
  again.ambiguous: ["Which one? The full name, please.", "There's more than one. The full name?"]
  again.needs-date: ["And the date?", "When was that?"]
  again.needs-event: ["And the event?", "What happened then?"]
  which-card: ["As {options}?", "Which card: {options}?"]
  card-meant: ["Do you mean the card: {card}?", "Are you playing the card: {card}?"]
  draws: ["{player} draws.", "A card for {player}."]
  draws-many: ["{player} draws {cards}.", "{player} picks up {cards}."]
  one-card-left: ["Is {player} down to one card?", "Does {player} have just one card left?"]
  did-draw: ["Has {player} drawn {cards}?", "Did {player} take the {cards}?"]
  stuck: ["{player} can't play, and draws.", "Nothing to play: {player} draws."]
  stuck.short: ["{player} has to draw.", "{player} must draw."]
  all-stuck: ["{players} can't play, so they each draw.", "Nothing to play for {players}: a card each."]
  all-stuck.short: ["{players} can't play, and draw.", "{players} are stuck: a card each."]
  turn-passes: ["{player} passes.", "Nothing from {player}."]
  played.joker: ["Joker!", "The joker!"]
  played.kiff: ["Kiff! Play again.", "Kiff! Another card."]
  played.attack: ["Attack!", "An attack!"]
  played.multi-attack: ["Everyone else draws two!", "Two cards for all the others!"]
  played.counter-attack: ["Blocked!", "Counter attack!"]
  played.bronka: ["Bronka! {other} is skipped.", "Bronka! No turn for {other}."]
  played.reverse: ["Reverse!", "About turn!"]
  swapped: ["Let's change those cards: {new}, instead of {old}.", "From now on, I'll ask for {new} instead of {old}."]
  called: ["Heard you, {player}.", "Well called, {player}."]
  called.short: ["Well called.", "Good call."]
  caught: ["Caught! {player} draws two.", "{player} forgot to call, and draws two."]
  false-catch: ["{player} is safe.", "No penalty for {player}."]
  did-call: ["I may have missed it. Did {player} make the call?", "I can't be sure. Table, did {player} call?"]
  confirm-called: ["So {player} did make the call?", "Take back {player}'s two cards?"]
  challenge: ["Does {player}'s last answer still count: yes or no?", "{player}'s last answer is challenged. Does it still count?"]
  forgotten: ["I've forgotten {name}.", "{name} is off my list."]
  hand: ["{player} holds {cards}.", "{player}'s hand: {cards}."]
  several: ["{card} times {count}", "{card}, {count} times"]
  ask-item: ["{player}, choose {category}.", "{player}, give us {category}."]
  item-missed: ["I didn't get that one.", "That one escapes me."]
  offer-items: ["{player}, pick one of these: {options}.", "{player}, how about {options}?"]
  items-read-back: ["Listen well, I'll say them only once.", "Here they all are, just this once."]
  rules.memory: ["In Memory, only the answers that you all chose at the start count.", "This is Memory, so stick to the answers chosen at the start."]
  rules.kikankoi:
    - >-
      Be the first to get rid of your cards. Each card asks for a person, a date or a thing, like a singer or
      a flower. On your turn, give an answer that nobody has given yet. If you repeat one, or can't play, you
      draw. Special cards attack, skip or change the category: just ask me what they do. When you go down to
      one card, call Kikankoi. If someone forgets, say gotcha, and they draw two.
    - >-
      The first with no cards left wins. To play a card, say what it asks for, such as a bird, or a famous
      date with its event. No answer may be given twice: repeat one and you draw. To play a special card, say
      its name. When you're down to one card, call Kikankoi. If you forget and someone says gotcha, you draw two.
  rule.joker: ["The joker lets you name the category. You can't play it when you're attacked.", "Play the joker on anything but an attack, and choose the category."]
  rule.kiff: ["Kiff lets you play a second card at once, of any category. You can't play it when you're attacked.", "After a kiff, play any other card straight away. You can't play it when you're attacked."]
  rule.attack: ["The next player draws two and misses a turn, unless they block it, or attack too, which adds two.", "An attack costs the next player two cards and their turn. They can block it, or pass it on, two cards bigger."]
  rule.multi-attack: ["Everyone else draws two. It can't be blocked, and never adds up.", "All the other players draw two cards. You can't play one on top of another."]
  rule.counter-attack: ["It cancels an attack on you, however big it has grown.", "Play it when you're attacked, and the whole chain is cancelled."]
  rule.bronka: ["Bronka skips the next player. With two players, you play again.", "With bronka, the next player misses a turn. You can't play it when you're attacked."]
  rule.reverse: ["Reverse turns the play round, and you name the category.", "We go round the other way, and you choose the category."]
  rule.call: ["Going down to one card, you must call Kikankoi. If someone says gotcha first, you draw two.", "Call Kikankoi when you have one card left. Until the next move, anyone can catch you with gotcha, for two cards."]
  pitch.kikankoi: ["Kikankoi is cards and memory.", "Kikankoi is a memory card game."]
  children.kikankoi: ["Children get twice as long to think, and any cards I deal them are easier.", "Children, you get twice as long to think, and easier cards if I'm dealing."]
  level.note.kikankoi: ["That's for the quiz games: the cards stay the same.", "That will be for your next quiz: it doesn't change the cards."]
  rule.kikankoi: ["Kikankoi is a quick card game: name things that nobody has named yet. It's best with three or more.", "In Kikankoi you shed cards by naming things that haven't been said. The more of you, the livelier."]
  rule.goal.kikankoi: ["Be the first to get rid of all your cards.", "The first with no cards left wins."]
  rule.mistakes.kikankoi: ["You keep your card, and draw another.", "A wrong answer, or a repeat, costs you one more card."]
  rule.categories.kikankoi: ["There are three: people, dates and things.", "A card asks for a person, a date or a thing."]
  rule.repeats.kikankoi: ["No answer may be given twice, except the seasons' dates and the euro's.", "Repeat an answer and you draw. Only the seasons' dates and the euro's may come back."]
  rule.cards: ["Joker, kiff, attack, attack everyone, counter attack, bronka and reverse. Ask me about any of them.", "There's the joker, kiff, attack, attack everyone, counter attack, bronka and reverse. I can explain each."]
  rule.memory: ["In Memory, you each choose a person, a date and a thing: any you like. Then only those count.", "In Memory, you each name a person, a date and a thing at the start. Those are the only answers allowed, so remember them."]
  rule.ki: ["Ki is a person: a singer or a footballer, say.", "A person card asks for someone famous, such as a singer."]
  rule.kan: ["Kan is a date: a season's first day, or a famous year with its event.", "A date card asks for a season's first day, or a famous date with what happened."]
  rule.koi: ["Koi is a thing: a flower or a bird, say.", "A thing card asks for something like a fruit or a tree."]
  how-long.kikankoi: ["Kikankoi takes about ten minutes.", "For Kikankoi, allow ten minutes or so."]
  may-be-repeated: ["That date may be given again and again.", "The seasons and the euro may be repeated."]
  illegal.not-in-hand: ["You don't have that card.", "That card isn't in your hand."]
  illegal.under-attack: ["You're under attack: attack, block, or draw.", "Only an attack or a block will do, or else draw."]
  illegal.nothing-to-counter: ["There's no attack to block.", "Nobody is attacking you."]
  illegal.not-on-attack: ["That card can't go on an attack.", "Not on top of an attack."]
  illegal.already-said: ["That's been said already.", "We've had that one."]
  illegal.no-item: ["That's not one of ours.", "Nobody chose that one."]
  illegal.item-taken: ["That one's taken.", "Someone has chosen that already."]
  illegal.not-in-pile: ["That card isn't in the pile.", "The pile has no such card."]
  illegal.no-cards-left: ["There are no cards left to deal.", "The pack has run out."]
  illegal.cardless: ["I'm holding the cards, so I keep the count.", "That's only for games with the real cards."]
  illegal.nobody-to-catch: ["Nobody to catch.", "No catch there."]
  illegal.already-challenged: ["That one's settled.", "Only one catch at a time."]
  illegal.did-call: ["The call was made.", "I heard the call."]
  illegal.nothing-to-forget: ["I haven't learnt anything in this game.", "There's no new answer to forget."]
  quip.kikankoi.chain:
    - "Ouch. {player} will remember who started that."
    - "That one grew on its way round. Sorry, {player}!"
    - "With friends like these, {player}..."
    - "Special delivery for {player}!"
  quip.kikankoi.blocked:
    - "{cards}, gone just like that. Nicely done, {player}."
    - "All that, and not a scratch on {player}!"
    - "{player} had that one up a sleeve."
  quip.kikankoi.caught:
    - "Nothing gets past this table."
    - "So close, {player}!"
    - "Someone here has very good ears."
    - "Bad luck, {player}! It happens to everyone."
  quip.kikankoi.own-repeat:
    - "So good, {player} said it twice."
    - "At least you agree with yourself, {player}."
    - "{player} does have a favourite."
  quip.kikankoi.big-hand:
    - "Quite a collection, {player}!"
    - "You'll need a bigger hand, {player}!"
    - "On the bright side, {player} has plenty of choice."
    - "Leave some in the pack for the others, {player}!"
  quip.kikankoi.comeback:
    - "What a comeback, {player}!"
    - "{player} is back in the race!"
    - "And to think we were worried about {player}."
    - "Where did all those cards go, {player}?"
  quip.kikankoi.rare:
    - "I don't hear that one often, {player}."
    - "Now that took some finding, {player}!"
    - "{player} knows a thing or two."
    - "Nobody was going to steal that one from {player}."
    - "I'd never have thought of that, {player}."
  quip.kikankoi.clean-run:
    - "That's {count} answers without a slip. What a table!"
    - "{count} good answers in a row! I'm hardly needed here."
    - "{count} in a row, and not one repeat. I'm impressed."
  quip.kikankoi.champion:
    - "{player} won last time. Just saying."
    - "{player} has a title to defend."
    - "Last time it was {player}. Who wants revenge?"
  award.kikankoi.rare: ["The rarest answer came from {player}: {name}.", "Find of the game: {name}, from {player}."]
  award.kikankoi.memory: ["Best memory: {player}, with {count} answers and not one slip.", "{player} has the memory of an elephant: {count} answers, all good."]
  award.kikankoi.attacks: ["Most dangerous neighbour: {player}, with {count} attacks.", "The pirate prize goes to {player}, for {count} attacks."]
  award.kikankoi.collection: ["Finest collection: {player}, with {count} cards at once.", "The collector's prize goes to {player}, who held {count} cards."]
  award.kikankoi.repeats: ["The echo prize goes to {player}, for {count} repeats.", "For loyalty to the classics: {player}, with {count} repeats."]
  award.kikankoi.patience: ["The prize for patience goes to {player}, who had to draw {count} times.", "Unluckiest with the cards: {player}, made to draw {count} times."]
