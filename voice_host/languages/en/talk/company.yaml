# Children, teams and the level of the questions. See docs/languages.md.

words:
  with: with
  # The words that may stand between the names and ages of an introduction.
  introduction: >-
    I I'm am is are s it this that she he who there here we we're we've have got me my name called
    and then also plus with next finally hi hello hey no okay so just only aged age years year old
    a half nearly almost
  childhood: child kid

# How a team may be called after a member. The host uses the first.
team_names: ["Team {}", "{}'s team"]
# Regular expressions to replace, in order, when a line is said to a team.
to_a_team: {}

phrases:
  child:
    - there's a child playing
    - "(we have|we've got) a (child|kid) [with us|playing]"
    - "{player} (is|is only|is just|is nearly|'s|'s only) {age} [years old|and a half]"
    - "{player} (is|'s) [only|just] a (child|kid)"
    - "{player} and {player} are (children|kids)"
    - "(I'm|I am) [only] {age} [years old|and a half]"
  adult:
    - there are no children
    - "{player} (isn't|is not|'s not) a (child|kid)"
    - "{player} (is|'s) (an adult|a grown-up)"
  easier:
    - "[can we have] easier (questions|ones) [please]"
    - "[make it|make them|make the questions] easier [please]"
    - easy questions
    - "(the|these) questions are too (hard|difficult)"
  harder:
    - "[can we have] harder (questions|ones) [please]"
    - "[make it|make them|make the questions] harder [please]"
    - "(hard|tougher|more difficult) questions"
    - "(the|these) questions are too easy"
  usual-level: ["[back to] (normal|the usual) (questions|level)"]
  teams:
    - "[let's|can we] play in teams"
    - "teams [please]"
    - "(let's|can we) (make|do|have) teams"
    - "(make|form|draw) [the] teams [again]"
    - new teams
    - "[make|in|let's make|let's play in] {count} teams"
  team-up:
    - change the teams
    - "we'll (pick|choose|make) our own [teams]"
    - "{player} (plays with|is with|is playing with|goes with|joins|teams up with) {player}"
    - "{player} and {player} (play together|are together|are a team|team up)"
    - "put {player} (with|in|on) {player}"
  team: ["{player} (and|with) {player}", "{player} {player} and {player}"]
  draw-rest: [draw the rest, "you (do|pick|draw) the (rest|others)"]
  no-teams: ["no [more] teams", "(everyone|everybody) for themselves", "[let's] play without teams"]
  list-teams:
    - "[what are|repeat] the teams"
    - "(who's|who is) with (whom|who)"
    - "(who am I with|which team am I on|what team am I on|who's on my team)"
    - "(who's|who is) (with|on|in) {player}"
  switch-language: ["(speak|switch to|let's play in|can we play in|can you speak) {language} [please]"]

lines:
  child: ["Children's rules for {names}.", "Hello, {names}! You get the children's rules."]
  children: ["Children's rules for {names}.", "Hello, {names}! You get the children's rules."]
  adult: ["Grown-ups' rules for {names}.", "I'll count {names} as a grown-up."]
  adults: ["Grown-ups' rules for {names}.", "I'll count {names} as grown-ups."]
  no-children: ["Grown-ups only, then.", "I have no children on my list."]
  ask-child: ["Who's the child?", "Which of you?"]
  give-ages: ["Give me their age with their name.", "Tell me their name, then their age."]
  confirm-child: ["Shall I put {names} down as under thirteen?", "Do I count {names} among the children?"]

  level.easy: ["Easier questions, coming up.", "All right, I'll go easier on you."]
  level.hard: ["Harder questions, coming up.", "Harder it is. You asked for it!"]
  level.usual: ["Back to the usual mix of questions.", "The usual mix of questions it is."]
  level.easy.already: ["We're on the easy ones already. If a child is playing, tell me who.", "These are the easy ones. For children's questions, tell me who's a child."]
  level.hard.already: ["These are my hardest!", "I have nothing harder."]

  offer-teams: ["With {count} of you, we'll play in teams. Shall I draw them?", "That's {count} of you, so we need teams. Shall I draw them?"]
  offer-draw: ["Shall I draw the teams?", "Teams it is. Shall I draw them?"]
  ask-first-team: ["Who's in the first team? For example: {phrase}.", "Give me the first team, such as: {phrase}."]
  ask-next-team: ["That leaves {names}. Next team?", "I still have {names}. Who's together?"]
  remind-team: ["Name a team, or say: {phrase}.", "Who's together? Or say: {phrase}."]
  team: ["{team} is {names}.", "{team}: {names}."]
  alone: ["{player} plays alone.", "{player} goes it alone."]
  others-alone: ["The others play alone.", "Everyone else plays alone."]
  everyone-alone: ["It's everyone for themselves.", "No teams: everyone plays alone."]
  teams-formed: ["Sit with your teammates. One answer per team, please.", "Find your partners! I take one answer per team."]
  teams-again: ["Back to your teams.", "Same teams as before."]
  teams-later: ["We'll make teams in a moment.", "Teams it is, in a moment."]
  joined-team: ["Welcome, {name}! You play with {names}, as {team}.", "Welcome, {name}! Join {names}: you're {team}."]
  takes-over: ["{team} is now {name}.", "{team} becomes {name}."]
  confirm-remove-team: ["Is the whole of {player} leaving?", "Is all of {player} leaving the game?"]
  confirm-remove-one: ["Is it just {player} who's leaving?", "Only {player} is leaving, then?"]
  confirm-team-up: ["Shall I put {names} with {other}?", "Shall I move {names} over to {other}'s side?"]
  confirm-new-teams: ["That means starting a new game. Shall we?", "We'd have to start a new game for that. All right?"]
  confirm-language: ["Drop this game, and start one in {name}?", "That means a new game, in {name}. Shall we?"]
  other-language: ["To change language, say: {options}.", "For another language, say: {options}."]

  illegal.too-many-people: ["Twenty-four is all I can manage.", "I can't keep track of more than twenty-four."]
  illegal.too-few-for-teams: ["Teams take at least three people.", "There aren't enough of you for teams."]
  illegal.team-count: ["I need two to six teams, with room for everyone.", "Everyone must fit into two to six teams."]
  illegal.teams-needed: ["There are too many of you to play this game without teams.", "With so many of you, this game needs teams."]
  illegal.no-teams-here: ["In this game, it's everyone for themselves.", "No teams in this game: everyone plays alone."]
  illegal.deck-language: ["The questions you gave me are in this language.", "Your own questions are in this language, so I'll keep to it."]
