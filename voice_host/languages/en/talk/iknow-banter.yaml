# What the host says in iKNOW for the fun of it. A quip is made once an evening at most, and only
# where the round has room for it: keep some short. {player} may be a team.

lines:
  # As the game starts
  quip.iknow.champion-tonight:
    - "{player} has a title to defend."
    - "Enjoy the crown, {player}. They're coming for it."
    - "The plan is simple: stop {player}."
    - "Can {player} do it again?"
    - "No pressure, {player}, but you did win the last one."
  quip.iknow.champion-last-time:
    - "{player} won last time. I haven't forgotten, and neither has anyone else."
    - "The reigning champion is {player}. For now."
    - "Last time belonged to {player}. Tonight is up for grabs."
    - "{player} has held the title since last time. Any challengers?"

  # Answers
  quip.iknow.nobody:
    - "One point to me, then."
    - "Let's blame the question."
    - "At least you're in it together."
    - "I'll have a word with whoever wrote that."
    - "We shall never speak of this."
    - "Lovely answers, though. Just not to this question."
    - "That's what I call solidarity."
    - "To be fair, I had it written down."
  quip.iknow.everybody:
    - "I need harder questions."
    - "Have you been reading my cards?"
    - "What a table!"
    - "And I was so proud of that one."
    - "You could at least pretend to struggle."
    - "I'm starting to feel unnecessary."
    - "Somebody's been revising."
    - "Gold stars all round."
  quip.iknow.streak:
    - "That's {count} in a row for {player}!"
    - "{count} running, {player}. Save some for the others!"
    - "{player} is on fire: {count} in a row!"
    - "{count} straight! What did {player} have for breakfast?"
    - "{player} again! That makes {count}."
    - "{count} in a row. {player}, do you want my job?"
    - "Can anyone stop {player}? That's {count} running."
    - "{player} has the habit now: {count} straight."
  quip.iknow.at-last:
    - "There's the {player} we know!"
    - "Worth the wait, {player}!"
    - "{player} was only warming up."
    - "Look out, {player} is up and running!"
    - "I knew you had it in you, {player}."
    - "{player} was saving it for a good one."
  quip.iknow.bold-three:
    - "One clue! That's all {player} needed."
    - "{player} didn't even need the other clues."
    - "A bold three, {player}, and it paid."
    - "On the first clue! Take a bow, {player}."
    - "Fortune favours the bold, and {player}."
    - "{player}, I'd barely started!"
  quip.iknow.three:
    - "{player} makes three points look easy."
    - "First clue, {player}. Very stylish."
    - "Why wait for more clues, eh, {player}?"
    - "{player} doesn't hang about."
    - "Quick work, {player}!"
  quip.iknow.alone:
    - "A solo performance!"
    - "{player} against the world, and {player} wins."
    - "Somebody had to save the table's honour."
    - "Next time, copy {player}."
    - "How did you know that, {player}?"
  quip.iknow.brave-try:
    - "Full marks for nerve, {player}."
    - "A brave try on one clue, {player}."
    - "I liked your courage, {player}."
    - "That first clue was a beast, {player}."
  quip.iknow.copy-paid:
    - "{player} owes {other} a drink."
    - "Knowing whom to copy is a skill, {player}."
    - "{player}, say thank you to {other}."
    - "Beautifully copied, {player}."
    - "Great minds, {player} and {other}. One after the other."
  quip.iknow.copy-failed:
    - "{player} went down with {other}. That's friendship."
    - "In fairness, {player}, {other} did sound sure."
    - "Loyal to the end, {player}."
  quip.iknow.child-alone:
    - "{player} just beat all the grown-ups!"
    - "Grown-ups, take notes: that's how it's done."
    - "Next time you're stuck, ask {player}."
    - "A round of applause for {player}, please!"
    - "{player} is giving lessons after the game."
  quip.iknow.child-right:
    - "Brilliant, {player}!"
    - "{player} knows a thing or two!"
    - "Watch out for {player}, everyone."
    - "High five, {player}!"
    - "You can't fool {player}."
    - "That was clever, {player}!"

  # Bets
  quip.iknow.always-against:
    - "{player} has bet against {other} {count} times. Is there a story?"
    - "That's {count} bets against {other}, {player}. I'm just counting."
    - "{player} doubting {other} is becoming a tradition."
    - "{player} bet against {other} again. Are you two all right?"
    - "Don't take {player}'s bets personally, {other}."
    - "All these bets against you, {other}! What did you do to {player}?"
  quip.iknow.always-for:
    - "{player} has backed {other} {count} times. That's loyalty."
    - "Judging by the bets, {player} runs {other}'s fan club."
    - "May we all be trusted as {player} trusts {other}."
    - "{player} backing {other} again. It's rather sweet."
    - "Backing {other} again, {player}? Are you on commission?"
  quip.iknow.bold-bet:
    - "A bold bet, {player}, and it paid!"
    - "That bet took nerve, {player}!"
    - "What a bet! {player} saw that coming."
    - "With bets like that, {player}, try the horses."
    - "Do you bet with a crystal ball, {player}?"
  quip.iknow.proved-wrong:
    - "Never bet against {other}, {player}."
    - "So much for betting against {other}, {player}."
    - "{player} doubted, and {other} delivered."
    - "I think {other} enjoyed spoiling your bet, {player}."
    - "About that bet, {player}: an apology to {other}?"
  quip.iknow.bets-won:
    - "And every bet won. You know each other too well."
    - "Not one bet lost. The bank is worried."
    - "Every bet paid. Mind readers, the lot of you."
    - "And all bets won!"
  quip.iknow.bets-lost:
    - "And every bet lost. Have you people met?"
    - "Not one bet won. The bank thanks you."
    - "Every bet lost: you're full of surprises."
    - "Good thing the bets aren't real money."

  # Scores
  quip.iknow.comeback:
    - "What a comeback, {player}!"
    - "{player} is back in the race!"
    - "Look who's caught up: {player}!"
    - "Never write off {player}."
    - "{player} was just giving you a head start."
    - "Check your mirrors: here comes {player}."
  quip.iknow.lead-change:
    - "{player} takes the lead!"
    - "{player} moves in front!"
    - "How's the view from the top, {player}?"
    - "We have a new leader: {player}."
    - "{player} leads. Act natural, {player}."
    - "And now it's {player} to catch."
  quip.iknow.champion-leads:
    - "The champion is back in front."
    - "{player} seems keen to keep that title."
    - "{player} in the lead. Where have I seen that before?"
  quip.iknow.champion-passed:
    - "{player} overtakes the champion!"
    - "Hold on to your crown, {other}: {player} is ahead."
    - "{player} has an eye on your title, {other}."
  quip.iknow.close-race:
    - "It's anyone's game!"
    - "I'd bite my nails, if I had any."
    - "We may need a photo finish."
    - "Hardly a point between you!"

  # At the end. {count} is 2 at least, but for a child.
  award.iknow.child:
    - "The Rising Star award goes to {player}!"
    - "For taking on the grown-ups, a gold medal to {player}!"
    - "Champion of the future: {player}!"
  award.iknow.streak:
    - "Longest winning run: {player}, with {count} right answers in a row."
    - "The Steamroller award goes to {player}, for {count} right answers in a row."
    - "For {count} right answers running, {player} is our Unstoppable Force."
  award.iknow.bold:
    - "The Lightning award goes to {player}, who got it on the first clue {count} times."
    - "The Daredevil award goes to {player}, for {count} right answers on a single clue."
    - "Quickest on the draw: {player}, with {count} answers on the first clue."
  award.iknow.alone:
    - "The Dark Horse award goes to {player}, alone with the answer in {count} rounds."
    - "The Lone Genius is {player}, who knew {count} answers that nobody else did."
    - "For {count} answers that nobody else had, {player} is our Secret Weapon."
  award.iknow.underrated:
    - "Surprise of the game: {player}, who upset the bets in {count} rounds."
    - "The Told You So award goes to {player}, who proved the doubters wrong in {count} rounds."
    - "Most underrated: {player}, with {count} right answers against the betting."
  award.iknow.bets:
    - "The Mind Reader award goes to {player}, who won {count} bets."
    - "The Crystal Ball goes to {player}, for {count} winning bets."
    - "Best judge of character: {player}, with {count} bets won."
  award.iknow.copies:
    - "The Echo award goes to {player}, for {count} perfect copies."
    - "The Golden Photocopier goes to {player}, for {count} well-borrowed answers."
    - "Best listener: {player}, who copied {count} right answers."
  award.iknow.answers:
    - "The Wise Owl is {player}, who got {count} answers right."
    - "The Walking Encyclopedia is {player}, with {count} right answers."
    - "Top of the class: {player}, with {count} right answers."
  award.iknow.support:
    - "The Friendship Cup goes to {player}, for {count} votes of confidence."
    - "The Heart of Gold goes to {player}, who backed a friend {count} times."
    - "Best supporter: {player}, with {count} bets on a friend being right."
  award.iknow.nerve:
    - "The Tightrope award goes to {player}, for {count} goes at three points."
    - "The medal for bravery goes to {player}, who went for three points in {count} rounds."
    - "Nerves of steel: {player}, for {count} tries at three points."
