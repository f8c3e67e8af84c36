# Children, teams and the level of the questions. See docs/languages.md.

words:
  with: avec
  # The words that may stand between the names and ages of an introduction.
  introduction: >-
    je j'ai suis m'appelle s'appelle moi c'est est il elle lui qui y a on voici voilà et puis ensuite
    après enfin aussi avec salut bonjour bonsoir coucou non donc un une ans an demi presque bientôt seulement
  childhood: enfant

# How a team may be called after a member. The host uses the first.
team_names: ["l'équipe {}", "l'équipe de {}", "l'équipe d'{}", "équipe {}"]
when_addressed: {"l'équipe ": "équipe "}
# Regular expressions to replace, in order, when a line is said to a team: "tu" becomes "vous".
to_a_team:
  tu (ne |n'|en |y |la |le |me |l')?as: vous \1avez
  tu (ne |n'|en |y )?es: vous \1êtes
  tu (ne |en |y |la |le |me )?peux: vous \1pouvez
  tu (ne |en |y |la |le |me )?veux: vous \1voulez
  tu (ne |n'|en |y |la |le |me |l')?(\w+)è(\w+)es: vous \1\2é\3ez
  tu (ne |n'|en |y |la |le |me |l')?(\w+)es: vous \1\2ez
  tu (ne |en |y |la |le |me )?(\w*(?:per|pon|enten))ds: vous \1\2dez
  tu (ne |en |y |la |le |me )?(\w*pren)ds: vous \1\2ez
  tu (ne |en |y |la |le |me )?(choisi|subi|fini|réussi)s: vous \1\2ssez
  tu (ne |en |y |la |le |me )?dis: vous \1dites
  tu (ne |en |y |la |le |me )?sais: vous \1savez
  # Imperatives, told from other forms by where they stand.
  (^|(?<=[.?!,] )|(?<=, ou )|(?<=alors ))(donn|trouv|annonc|pari|tent|cit|cri|nomm|jou)e(?! \{points): \2ez
  (^|(?<=[.?!,] ))choisis: choisissez
  (^|(?<=[.?!,] ))dis: dites
  ^prends: prenez
  vas-y: allez-y
  t'(\w+): vous \1
  toi|te: vous
  ton|ta: votre
  tes: vos

phrases:
  child:
    - il y a un enfant
    - "(il y a|on a) (un|une) enfant (avec nous|qui joue)"
    - "{player} (a|elle a|il a|a seulement|n'a que|a presque) {age} ans [et demi]"
    - "{player} (est|c'est) (un|une) enfant"
    - "{player} et {player} sont des enfants"
    - "[moi] j'ai {age} ans [et demi]"
  adult:
    - "il (n'y|y) a pas d'enfant"
    - "{player} (n'est|est|c'est) pas (un|une) enfant"
    - "{player} (est|c'est) [un|une] adulte"
  easier:
    - "[on peut avoir|on veut] des questions plus faciles"
    - "[questions] plus (facile|faciles)"
    - "des questions (faciles|moins dures|moins difficiles)"
    - "les questions sont trop (dures|difficiles)"
    - baisse le niveau
  harder:
    - "[on peut avoir|on veut] des questions plus (difficiles|dures)"
    - "[questions] plus (difficile|difficiles|dur|dures)"
    - des questions difficiles
    - les questions sont trop faciles
    - monte le niveau
  usual-level: ["[des] questions normales", "[reviens au] niveau normal"]
  teams:
    - "[on joue|on peut jouer] (en|par) équipes"
    - "(on fait|fais|on peut faire) des équipes"
    - "(tire|refais|on refait) les équipes"
    - "[on fait|fais|en|on joue en] {count} équipes"
  team-up:
    - on change les équipes
    - "on (choisit|fait) (nos équipes|nous-mêmes)"
    - "{player} (joue|est|va|se met|fait équipe) avec {player}"
    - "{player} et {player} (jouent ensemble|sont ensemble|font équipe)"
    - "mets {player} (avec|dans) {player}"
  team: ["{player} (et|avec) {player}", "{player} {player} et {player}"]
  draw-rest: [tire le reste au sort, "(fais|tire|choisis) (le reste|les autres)"]
  no-teams: ["(pas|plus) d'équipes", chacun pour soi, "[on joue] sans équipes"]
  list-teams:
    - "[rappelle|répète|c'est quoi|quelles sont] les équipes"
    - "qui (est|joue) avec qui"
    - "je (suis|joue) (avec qui|dans quelle équipe)"
    - "qui (est|joue) (avec|dans) {player}"
  switch-language: ["(parle|passe|on joue|on passe|on peut jouer|tu peux parler|speak|switch to) {language}"]

lines:
  child: ["C'est noté, j'adapte le jeu pour {names}.", "Pour {names}, ce sera la version enfant."]
  children: ["C'est noté, j'adapte le jeu pour {names}.", "Pour {names}, ce sera la version enfant."]
  adult: ["{names} joue comme les grands.", "Je compte {names} parmi les grands."]
  adults: ["{names} jouent comme les grands.", "Je compte {names} parmi les grands."]
  no-children: ["On est entre grands, alors.", "Je n'ai aucun enfant sur ma liste."]
  ask-child: ["C'est qui, l'enfant ?", "De qui s'agit-il ?"]
  give-ages: ["Donnez-moi son âge avec son prénom.", "Dites-moi son prénom, puis son âge."]
  confirm-child: ["Je compte {names} parmi les enfants ?", "Je mets {names} chez les enfants ?"]

  level.easy: ["D'accord, les prochaines questions seront plus faciles.", "Entendu, je baisse un peu le niveau."]
  level.hard: ["D'accord, les prochaines questions seront plus dures.", "Ça va se corser. Vous l'aurez voulu !"]
  level.usual: ["On revient au niveau habituel.", "Retour aux questions habituelles."]
  level.easy.already: ["On est déjà au niveau facile. S'il y a un enfant, dites-moi qui.", "Ce sont déjà les faciles. Si un enfant joue, dites-moi son âge."]
  level.hard.already: ["Ce sont déjà les plus dures !", "Je n'ai pas plus difficile."]

  offer-teams: ["À {count}, on joue en équipes. Je les tire au sort ?", "Vous êtes {count} : il faut des équipes. Je les tire au sort ?"]
  offer-draw: ["Je tire les équipes au sort ?", "Va pour des équipes. Je les tire au sort ?"]
  ask-first-team: ["Qui est dans la première équipe ? Par exemple : {phrase}.", "Donnez-moi la première équipe. Par exemple : {phrase}."]
  ask-next-team: ["Il reste {names}. Équipe suivante ?", "J'ai encore {names}. Qui joue avec qui ?"]
  remind-team: ["Donnez-moi une équipe, ou dites : {phrase}.", "Qui joue avec qui ? Sinon, dites : {phrase}."]
  team: ["{team}, c'est {names}.", "{team} : {names}."]
  alone: ["{player} joue en solo.", "{player} défend ses couleurs en solo."]
  others-alone: ["Les autres jouent en solo.", "Pour les autres, c'est chacun pour soi."]
  everyone-alone: ["C'est chacun pour soi.", "Pas d'équipes : chacun pour soi."]
  teams-formed: ["Asseyez-vous ensemble. Une seule réponse par équipe !", "Rapprochez-vous : je prends une seule réponse par équipe."]
  teams-again: ["On reforme les équipes.", "Mêmes équipes que tout à l'heure."]
  teams-later: ["On fera les équipes dans un instant.", "D'accord, les équipes viennent juste après."]
  joined-team: ["Bienvenue, {name} ! Tu joues avec {names} : vous êtes {team}.", "Bienvenue, {name} ! Rejoins {names} : vous formez {team}."]
  takes-over: ["{team} devient {name}.", "{team} s'appelle maintenant {name}."]
  confirm-remove-team: ["C'est toute {player} qui s'en va ?", "Toute {player} quitte la partie ?"]
  confirm-remove-one: ["C'est seulement {player} qui s'en va ?", "Je retire juste {player} ?"]
  confirm-team-up: ["Je mets {names} avec {other} ?", "Je fais jouer {names} avec {other} ?"]
  confirm-new-teams: ["Pour ça, il faut recommencer la partie. On y va ?", "Il faudra lancer une nouvelle partie. D'accord ?"]
  confirm-language: ["On abandonne cette partie pour jouer en {name} ?", "Il faut une nouvelle partie pour jouer en {name}. On y va ?"]
  other-language: ["Pour changer de langue, dites : {options}.", "Pour une autre langue, dites : {options}."]

  illegal.too-many-people: ["Vingt-quatre personnes, c'est mon maximum.", "Au-delà de vingt-quatre, je ne suis plus."]
  illegal.too-few-for-teams: ["Il faut être au moins trois pour faire des équipes.", "Vous n'êtes pas assez pour faire des équipes."]
  illegal.team-count: ["Il me faut deux à six équipes, avec une place pour chacun.", "Tout le monde doit tenir dans deux à six équipes."]
  illegal.teams-needed: ["Vous êtes trop nombreux pour jouer à ce jeu sans équipes.", "À autant, ce jeu se joue forcément en équipes."]
  illegal.no-teams-here: ["À ce jeu, c'est chacun pour soi.", "Pas d'équipes à ce jeu : chacun pour soi."]
  illegal.deck-language: ["Vos questions sont dans cette langue.", "Je garde cette langue : c'est celle de vos questions."]
