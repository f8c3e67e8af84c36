# Quickfire in French, where it is called Tac au tac. It is merged with host.yaml.

words:
  knowing: je sais, je le sais, j'ai trouvé, je l'ai
  quickfire: Tac au tac
  first-score: "{player} a {points}"
  next-score: "{player} {score}"

choices:
  game:
    quickfire: [Tac au tac, "(du|au|le) tac au tac", Quickfire, quick fire, "(le|au) jeu du buzzer"]
  topic:
    quickfire: [Tac au tac, Quickfire]
    buzz: [buzzer, buzz]

phrases:
  buzz: ["{player}", "{player} (moi|je sais|je l'ai|buzz)", "(moi|buzz) {player}"]
  two-names: ["{player} et {player}"]
  was-first: ["[non] {player} (d'abord|en premier|a buzzé avant|était avant)", "non [c'était|c'est] {player}"]
  no-buzz: ["(je n'ai|j'ai) (pas buzzé|rien dit)", "personne (n'a|a) buzzé", "(ce n'était|c'était) pas moi"]

lines:
  start-quickfire:
    - "Place au Tac au tac ! Criez votre prénom pour répondre. On joue en {points}."
    - "C'est parti pour le Tac au tac ! Pour prendre la main, criez votre prénom. Il faut {points} pour gagner."
  start-quickfire.short: ["On remet ça ! Toujours en {points}.", "C'est reparti ! À vos prénoms."]
  start-quickfire-explained: ["C'est parti !", "À vos prénoms, c'est parti !"]
  commands.quickfire: ["Vous pouvez aussi dire : répète, les scores, change de question, annule, ou pause.", "À tout moment : répète, les scores, change de question, annule, ou pause."]
  hint-buzz: ["Si vous avez la réponse, criez votre prénom.", "Pour prendre la main, criez votre prénom."]
  hint-buzzed: ["J'attends simplement la réponse.", "Il n'y a plus qu'à donner la réponse."]
  what.buzz: ["la main donnée à {player}", "la parole donnée à {player}"]
  what.withdraw: ["la main retirée à {player}", "la parole retirée à {player}"]

  next-question: ["Question suivante.", "On enchaîne."]
  for-children: ["Une question pour {players} !", "Celle-ci est faite pour {players}.", "Et maintenant, une question pour {players}."]
  old-question: ["Je n'ai plus de question neuve : en voici une ancienne.", "Vous avez épuisé mon stock. Je reprends une ancienne question."]
  worth: ["Pour {points}.", "Indice à {points}."]
  worth.short: ["Pour {points}.", "À {points}."]
  name-first: ["Le prénom d'abord !", "D'abord le prénom, ensuite la réponse !"]
  still-out: ["Pas avant la prochaine question, {player}.", "Un seul essai par question, {player}."]
  who-was-first: ["Qui a parlé en premier : {players} ?", "C'est serré ! Qui a parlé en premier : {players} ?"]
  too-late: ["{player} a la main.", "Trop tard, {player} a la main."]
  buzzed: ["{player}, j'écoute.", "Oui, {player} ?"]
  buzzed.short: ["{player} ?", "{player} !"]
  answer-again: ["Tu peux répéter, {player} ?", "Pardon, {player} ?"]
  not-it: ["Non, {player}. Il faudra attendre la prochaine question.", "Eh non, {player}. Aux autres de tenter leur chance."]
  not-it.short: ["Non, {player}.", "Eh non, {player}.", "Raté, {player}."]
  gave-up: ["{player} passe.", "Pas de réponse pour {player}."]
  anyone-else: ["Quelqu'un d'autre ?", "Une autre idée ?"]
  too-slow: ["Trop tard, {player}.", "Temps écoulé, {player}."]
  wanted: ["J'attendais : {answer}.", "Il fallait trouver : {answer}."]
  got-it: ["Oui, {answer} !", "{answer}, c'est ça !", "{answer}, exactement !", "{answer}, bien vu !"]
  nobody-had-it: ["C'était : {answer}.", "Il fallait trouver : {answer}.", "La réponse était : {answer}."]
  no-points: ["Alors, pas de point cette fois.", "Personne ne marque, alors."]
  back-to: ["Revenons à la dernière réponse : {answer}.", "À propos de la dernière réponse : {answer}."]
  first-points: ["{points} pour {player}.", "{player} marque {points}."]
  bonus-points: ["{points} pour {player}, avec le bonus des enfants.", "Avec le bonus des enfants, {player} marque {points}."]
  more-points: ["{points} pour {player}, ce qui fait {total}.", "{player} marque {points}, et passe à {total}."]
  more-points.short: ["{player} passe à {total}.", "Ça fait {total} pour {player}.", "{player} monte à {total}."]
  now-scores: ["C'est corrigé : {scores}.", "Je rectifie : {scores}."]
  same-scores: ["C'est corrigé, et les scores ne bougent pas.", "Je rectifie, ça ne change rien aux scores."]
  standings: ["Pour l'instant, {scores}.", "Au classement, {scores}."]
  leaders: ["En tête, {scores}.", "Sur le podium, {scores}."]
  no-score-yet: ["Personne n'a encore marqué.", "Tout le monde est à zéro."]
  illegal.locked-out: ["Ce joueur doit attendre la prochaine question.", "Ce joueur a déjà tenté sa chance."]

  quip.quickfire.streak:
    - "On n'arrête plus {player} !"
    - "Il faut en laisser aux autres, {player} !"
    - "Jamais deux sans trois !"
    - "Décidément, je n'entends que {player}."
    - "Encore {player} ! Ça devient une habitude."
  quip.quickfire.comeback:
    - "{player} revient de loin !"
    - "Quelle remontée, {player} !"
    - "Rien ne sert de courir, n'est-ce pas, {player} ?"
  quip.quickfire.lead: ["{player} double tout le monde !", "Ça bouge en tête !", "Et voilà {player} aux commandes !", "Poussez-vous, {player} arrive !"]
  quip.quickfire.off-the-mark: ["{player} ouvre son compteur !", "Ça valait la peine d'attendre, {player} !", "{player} cachait bien son jeu.", "Attention, {player} a fini de s'échauffer."]
  quip.quickfire.patience: ["Tout vient à point à qui sait attendre.", "Merci aux autres d'avoir déblayé le terrain.", "La patience a payé."]
  quip.quickfire.first-clue:
    - "Un seul indice, chapeau !"
    - "Et moi qui avais de si beaux indices."
    - "{player} a lu mes fiches, ce n'est pas possible."
    - "J'avais à peine commencé !"
    - "Ça, c'est répondre du tac au tac."
  quip.quickfire.all-wrong: ["Au moins, tout le monde a essayé.", "Pour le courage, c'est dix sur dix.", "Comme ça, pas de jaloux."]
  quip.quickfire.stumped: ["Celle-là, elle est pour moi.", "On va dire que la question était mal posée.", "Ça restera entre nous."]

  award.quickfire.comeback: ["La plus belle remontée : {player}, qui avait {count} points de retard.", "Le prix du suspense : {player}, qui a rattrapé {count} points."]
  award.quickfire.fastest: ["Le prix de l'éclair : {player}, avec {count} réponses dès le premier indice.", "Plus rapide que son ombre : {player}, {count} réponses dès le premier indice."]
  award.quickfire.fox: ["Le prix du renard : {player}, qui a raflé {count} questions ratées par d'autres.", "Toujours en embuscade : {player}, qui a récupéré {count} questions ratées."]
  award.quickfire.flawless: ["Le sans-faute : {player}, {count} bonnes réponses et pas une erreur.", "Le prix de la précision : {player}, {count} sur {count}."]
  award.quickfire.daring: ["Le prix de l'audace : {player}, qui n'a jamais eu peur de se lancer.", "Le prix du panache : {player}, qui a toujours tenté sa chance."]
  award.quickfire.flash: ["Mention spéciale à {player}, pour cette belle réponse : {answer}.", "Un coup de chapeau à {player}, pour sa réponse éclair : {answer}."]
  award.quickfire.most: ["Le puits de science : {player}, avec {count} bonnes réponses.", "L'encyclopédie sur pattes : {player}, avec {count} bonnes réponses."]

  rules.quickfire:
    - >-
      Je pose une question, puis je lis des indices, à trois points, deux points, un point. Dès que vous savez, criez votre prénom.
      Je m'arrête, et vous avez cinq secondes pour répondre. Si c'est bon, vous marquez. Sinon, vous ne perdez rien,
      mais vous attendez la question suivante.
    - >-
      Pour prendre la main, criez votre prénom dès que vous avez la réponse. Le premier indice vaut trois points,
      le deuxième deux, le dernier un seul. Une erreur ne coûte rien, mais on n'a qu'un essai par question.
      Si j'entends mal, demandez une correction.
  pitch.quickfire: ["Le Tac au tac, c'est un quiz de rapidité.", "Au Tac au tac, c'est le plus rapide qui répond."]
  children.quickfire: ["Une question sur deux sera pour les enfants, et leurs bonnes réponses valent un point de plus.", "Les enfants marquent un point de plus par bonne réponse, et une question sur deux est faite pour eux."]
  rule.quickfire: ["Le Tac au tac, c'est un quiz de vitesse : on crie son prénom pour répondre. Jusqu'à douze joueurs.", "Au Tac au tac, le premier qui crie son prénom répond. C'est parfait pour une grande tablée."]
  rule.buzz: ["Criez votre prénom. Vous pouvez donner la réponse dans la foulée.", "Le buzzer, c'est votre prénom. La réponse peut suivre tout de suite."]
  rule.goal.quickfire: ["Il faut répondre juste, et avant les autres. On joue en dix points.", "Il faut dix points. Moins il vous faut d'indices, plus vous marquez."]
  rule.mistakes.quickfire: ["Une erreur ne coûte rien, mais il faut attendre la question suivante.", "On ne perd aucun point. On n'a simplement qu'un essai par question."]
  rule.categories.quickfire: ["Ici, on ne choisit pas : il y a de tout.", "Pas de catégories dans ce jeu : tout peut tomber."]
  rule.repeats.quickfire: ["Chacun a droit à un essai par question.", "Un seul essai par question, pour chacun."]
  rule.squares.quickfire: ["Trois points au premier indice, deux au deuxième, un au dernier.", "Le premier indice vaut trois points, le suivant deux, le dernier un seul."]
  rule.bets.quickfire: ["Il n'y a pas de paris dans ce jeu.", "Pas de paris ici : il suffit d'aller vite."]
  how-long.quickfire: ["Un Tac au tac dure cinq à dix minutes.", "Pour le Tac au tac, comptez cinq à dix minutes."]
