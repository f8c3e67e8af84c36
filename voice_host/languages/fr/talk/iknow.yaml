# iKNOW in French. It is merged with host.yaml, which explains each section.

words:
  on-square: "{players} pour {points}"
  has: "{players} : {score}"
  call: "{} ?"
  iknow: iKNOW
  people: People
  earth: Planète Terre
  society: Société
  heritage: Héritage

respellings:
  iKNOW: aïe no
  People: pipeul

choices:
  game:
    iknow: [iKNOW, I know, aïe no, "(le|au) quiz"]
  category:
    people: [people, pipeul, célébrités, personnalités]
    earth: [planète terre, "[la] terre", planète]
    society: [société]
    heritage: [héritage, histoire, patrimoine]
  square:
    "3": [trois points, trois, le premier trois]
    "2": [deux points, deux, le premier deux]
    "1": [un point, un, un seul point, le premier un]
    3b: ["le (deuxième|second) trois [points]", deuxième trois]
    2b: ["le (deuxième|second) deux [points]", deuxième deux]
    1b: ["le (deuxième|second) un [point]", deuxième un]
  deck:
    usual: [les questions habituelles, habituelles, comme d'habitude]
    mix: [un mélange, mélange, les deux, mélangé, mixe, mix]
  topic:
    bets: [paris, pari]
    squares: [cases, points]
    iknow: [iKNOW]
    people: [people]
    earth: [planète terre]
    society: [société]
    heritage: [héritage]

phrases:
  short-game: ["[une] partie courte", "[une|la] courte"]
  full-game: ["[une] partie (complète|longue)", "[une|la] (complète|longue)"]
  target: ["[en|à] {count} [points]"]

  category:
    - "[je choisis|je prends|on prend|je vais prendre|on va prendre] {category}"
    - "(on part sur|je pars sur|va pour) {category}"
  next-round: [manche suivante, "(question suivante|tour suivant|prochaine question)", la suite, on continue, on y va]
  square:
    - "[je prends|je tente|je joue|je joue pour|je choisis|je vais prendre|je tente les|pour] {square}"
    - "(je vais tenter|je pars sur|je me mets sur|va pour) {square}"
  bet-right:
    - "[je parie que|je pense que|je parie qu'|je pense qu'] {player} (a raison|va trouver|trouvera|a bon|a juste|aura raison|aura bon|sait)"
    - "(pour|sur|je parie pour|je parie sur|je mise sur|je fais confiance à) {player}"
    - "(je crois que|je crois qu') {player} (a raison|va trouver|sait)"
    - "[je parie que|je pense que|je parie qu'|je pense qu'] {player} (elle va trouver|il va trouver|va avoir bon)"
  bet-wrong:
    - "[je parie que|je pense que|je parie qu'|je pense qu'] {player} (a tort|va se tromper|se trompe|a faux|aura tort|va se planter|va pas trouver|ne va pas trouver|ne trouvera pas|ne sait pas)"
    - "[je parie|je mise] contre {player}"
    - "(je crois que|je crois qu') {player} (a tort|va se tromper|va pas trouver|sait pas)"
    - "[je parie que|je pense que|je parie qu'|je pense qu'] {player} (sait pas|trouvera pas|va avoir faux)"
    - "je [ne] (pense|crois) pas (que|qu') {player} (trouve|va trouver|sache)"
  no-bet: [pas de pari, je passe, "je [ne] parie pas"]
  pass: [je passe, passe, joker, "je [ne] sais pas", aucune idée, "j'en sais rien", je sèche, je donne ma langue au chat]
  copy:
    - "comme {player}"
    - "(pareil|même chose|même réponse|la même réponse) (que|qu') {player}"
    - "(je dis comme|je copie) {player}"
    - pareil
    - idem
    - même chose
    - moi aussi
  repeat-question: ["[répète|tu peux répéter|c'est quoi] la question", "c'était quoi la question"]
  repeat-clues:
    - "[répète|tu peux répéter] les indices"
    - "[répète|redis|tu peux répéter] l'indice"
    - "(c'était quoi|tu peux redire) (l'indice|les indices)"
  board: [le plateau, rappelle les paris]
  details: [le détail, les détails]
  tell-more: ["dis-nous en plus"]
  same-square: [la même case]
  skip: [passe la question, change de question, une autre question]

lines:
  ask-deck: ["Quelles questions : {options} ?", "Vous préférez {options} ?"]
  deck-without-clues:
    - "Pour iKNOW, il faut trois indices par question, et ce questionnaire ne les a pas. On joue donc avec les questions habituelles."
    - "Aucune de ces questions n'a les trois indices qu'il faut pour iKNOW. Je prends donc les questions habituelles."
  ask-length: ["Partie courte, en {short} points, ou partie complète, en {full} ?", "Une partie complète, en {full} points, ou une partie courte, en {short} ?"]
  commands.iknow:
    - "À tout moment : répète, les scores, le plateau, les règles, annule, ou pause."
    - "On peut aussi demander les scores, le plateau ou les règles, ou dire répète, annule, ou pause."
  confirm-skip: ["On passe cette question ?", "Je change de question ?"]
  what.category: ["la catégorie choisie par {player}", "la catégorie qu'a choisie {player}"]
  what.skip: ["le changement de question", "le passage à une autre question"]
  what.rotate: [le début de cette manche, la question de cette manche]
  what.square: ["les points choisis par {player}", "le choix qu'a fait {player}"]
  what.bet: ["le pari fait par {player}", "le pari qu'a fait {player}"]
  what.copy: ["la réponse donnée par {player}", "ce qu'a répondu {player}"]
  what.pass: ["la réponse donnée par {player}", "ce qu'a répondu {player}"]
  what.ruling: ["la décision pour {player}", "le verdict pour {player}"]

  start-iknow: ["C'est parti pour iKNOW ! Vous avez un point au départ, et il faut {points} pour gagner.", "Place à iKNOW ! Tout le monde part avec un point, et on joue en {points}."]
  ask-category: ["{player}, quelle catégorie : {categories} ?", "{player} choisit la catégorie : {categories} ?"]
  ask-category.short: ["{player}, quelle catégorie ?", "Quelle catégorie, {player} ?", "{player}, quel thème ?"]
  ask-next-round: ["Quand vous voulez, dites : {phrase}.", "Pour continuer, dites : {phrase}."]
  ask-next-round.short: ["Prêts ? Dites : {phrase}.", "Pour continuer, dites : {phrase}."]
  category: ["{category}. Voici la question.", "Catégorie {category}."]
  category.short: ["{category}.", "{category} !"]
  asked-before:
    - "Je n'ai plus de question neuve ici : en voici une ancienne."
    - "Vous avez épuisé cette catégorie. Je reprends une ancienne question."
  ask-square: ["{player}, {choices} ?", "{player}, on joue pour {choices} ?"]
  ask-square.short: ["{player}, combien de points ?", "Combien de points, {player} ?"]
  remind-square: ["Alors, {player} : {choices} ?", "J'attends toujours, {player} : {choices} ?"]
  placed: ["{player} joue pour {points}.", "{player} vise {points}."]
  square-taken: ["Cette place est prise. Il reste {choices}.", "Il y a déjà quelqu'un. On peut encore prendre {choices}."]
  squares-taken: ["Les deux places à {points} sont prises. Il reste {choices}.", "Il n'y a que deux places à {points}. On peut encore prendre {choices}."]
  board: ["Voici les enjeux : {squares}.", "Dans cette manche : {squares}."]
  empty-board: ["Personne n'a encore choisi ses points.", "Personne ne s'est encore placé."]
  ask-bet: ["{player}, ton pari ?", "{player}, pour ou contre qui ?", "Tu paries sur qui, {player} ?"]
  ask-bet.short: ["{player}, ton pari ?", "Ton pari, {player} ?"]
  free-bets: ["On peut encore dire : {examples}.", "Parmi les paris libres : {examples}."]
  either-way: ["On peut parier pour ou contre {players}.", "On peut encore miser pour ou contre {players}."]
  for-or-against: ["Pour ou contre ? Il faut dire : {examples}.", "C'est-à-dire : {examples} ?"]
  bet-for: ["{player} mise sur {other}.", "{player} fait confiance à {other}."]
  bet-against: ["{player} parie contre {other}.", "{player} mise contre {other}."]
  no-bet: ["Pas de pari pour {player}.", "{player} ne parie pas."]
  clue-1: ["Premier indice, pour {points}.", "Pour {points}, voici le premier indice."]
  clue-1.short: ["Premier indice.", "Premier indice !"]
  clue-2: ["Deuxième indice, pour {points}.", "Pour {points}, voici le deuxième indice."]
  clue-2.short: ["Deuxième indice.", "Indice suivant."]
  clue-3: ["Dernier indice, pour {points}.", "Pour {points}, voici le dernier indice."]
  clue-3.short: ["Dernier indice.", "Troisième indice."]
  ask-answer: ["{player}, ta réponse ?", "Alors, {player}, une idée ?", "{player}, je t'écoute."]
  ask-answer.short: ["{player}, ta réponse ?", "Ta réponse, {player} ?"]
  ask-answer-again: ["D'accord, {player}. J'écoute.", "On reprend, {player} : ta réponse ?"]
  remind-answer: ["{player}, une réponse, ou on passe ?", "Une idée, {player} ? On a le droit de passer."]
  hint-answer: ["Donne simplement ta réponse. Si je vais trop vite, dis : attends.", "Dis ce que tu penses. Pour te reprendre, dis : attends."]
  noted: ["Merci.", "C'est noté.", "Entendu.", "D'accord."]
  noted.short: ["C'est noté.", "Entendu."]
  no-answer: ["Pas de réponse pour {player}.", "{player} passe."]
  teach-wait: ["Si jamais je vais trop vite, dites : attends.", "Pour changer de réponse, il suffit de dire : attends."]
  the-answer: ["La réponse était : {answer} !", "Il fallait trouver : {answer} !", "Et la réponse : {answer} !"]
  the-answer.short: ["C'était : {answer} !", "La réponse : {answer} !"]
  one-right: ["{players} a trouvé !", "Bonne réponse pour {players} !", "Bien joué, {players} !"]
  some-right: ["{players} ont trouvé.", "Bonne réponse pour {players}.", "Bravo, {players} !"]
  all-but: ["Tout le monde a trouvé, sauf {players}.", "Bonne réponse partout, sauf pour {players}."]
  all-right: ["Tout le monde a trouvé !", "Que des bonnes réponses !", "Vous avez tous trouvé !"]
  nobody-right: ["Personne n'a trouvé.", "Aucune bonne réponse !", "Personne ne l'avait."]
  child-bonus: ["Ça fait un point de plus pour {players}.", "Avec un point bonus pour {players}."]
  child-bonus.short: ["Point bonus pour {players} !", "Un point bonus pour {players} !"]
  how-to-correct: ["Si j'ai refusé une bonne réponse, dites : {phrase}.", "Si j'ai oublié une bonne réponse, dites : {phrase}."]
  next-clue: ["L'indice suivant, c'était : {clue}", "Il me restait cet indice : {clue}"]
  late-fact: ["Et pour l'anecdote. {fact}", "Pour la petite histoire. {fact}"]
  how-to-correct.short: ["Une erreur ? Dites : {phrase}.", "Pas d'accord ? Dites : {phrase}."]
  reader-bonus: ["{player} ne jouait pas cette manche, et marque {points}.", "Pour son tour de lecture, {player} marque {points}."]
  scores: ["Voici les scores. {scores}", "Passons aux scores. {scores}"]
  scores.short: ["Les scores. {scores}", "Classement. {scores}"]
  corrected-right: ["{player} avait bien raison, ce qui nous fait {scores}.", "Réponse accordée pour {player}, ce qui donne {scores}."]
  corrected-wrong: ["Réponse refusée pour {player}, ce qui nous fait {scores}.", "Je retire sa bonne réponse à {player}, ce qui donne {scores}."]
  corrected-back: ["Ça nous fait {scores}, et on recommence cette manche.", "Ça donne {scores}, et on reprend la manche au début."]
  brisk: ["Vous avez pris le coup, alors j'accélère.", "Vous connaissez la musique : je vais faire plus court."]
  brisk-chime: ["Vous avez pris le coup ! Désormais, un petit bip veut dire : c'est noté.", "Pour aller plus vite, je ferai juste un bip quand c'est noté."]
  all-level: ["Tout le monde a {points}.", "Égalité parfaite, à {points}."]
  detail-right: ["{player} a trouvé, pour {points}.", "{player} marque {points} avec sa réponse."]
  bet-won: ["{player} gagne un point avec son pari.", "Pari gagné pour {player} : un point."]
  bet-lost: ["{player} perd un point sur son pari.", "Pari perdu pour {player} : moins un point."]
  match-point: ["Balle de match pour {player} !", "{player} peut gagner à la prochaine manche !", "{player} touche au but !", "Dernière ligne droite pour {player} !", "Une bonne manche, et {player} l'emporte !"]
  tie-break: ["Égalité en tête ! Encore une manche.", "Impossible de vous départager : on continue !"]

  # Rules
  rules.iknow:
    - >-
      Je pose une question, et vous choisissez vos points : trois pour répondre après un seul indice, deux après
      deux indices, un après les trois. Il y a deux places par niveau. Puis vous pariez qu'un adversaire aura raison,
      ou tort : un point à gagner ou à perdre, et jamais deux paris identiques. Je lis les indices, et vous répondez
      à tour de rôle. On peut copier, et une mauvaise réponse ne coûte rien. Qui trouve en premier choisit la
      catégorie suivante. Si j'entends mal, demandez une correction.
    - >-
      D'abord la question, les indices viendront après. Jouez pour trois points si un indice vous suffit, pour deux
      avec deux indices, pour un avec les trois. Il y a deux places par niveau. Ensuite, faites chacun un pari différent,
      pour ou contre un adversaire : un point à gagner ou à perdre. Puis vous répondez. Copier est permis, et une
      mauvaise réponse ne coûte rien. Qui trouve en premier choisit la catégorie suivante. Si j'entends mal,
      demandez une correction.
  rule.bets: ["Parie qu'un autre joueur aura raison, ou tort. Tu gagnes un point, ou tu en perds un. Chaque pari ne se prend qu'une fois.", "Un pari sur un autre joueur rapporte ou coûte un point. On ne peut pas faire deux fois le même."]
  rule.squares: ["À trois points, un seul indice. À deux points, deux indices. À un point, les trois. Il y a deux places pour chaque.", "Moins il te faut d'indices, plus tu gagnes : trois, deux ou un point. Deux places pour chaque."]
  pitch.iknow: ["iKNOW, c'est un quiz avec des paris.", "iKNOW, c'est un quiz où l'on parie sur les autres."]
  children.iknow: ["Une question sur deux sera pour les enfants, et leurs bonnes réponses valent un point de plus.", "Les enfants marquent un point de plus par bonne réponse, et une question sur deux est faite pour eux."]
  rule.iknow: ["iKNOW, c'est un quiz : trois indices, et des paris les uns sur les autres. Ça va à toutes les tables.", "À iKNOW, on répond à des questions avec des indices, et on parie sur les autres. Peu importe combien vous êtes."]
  rule.goal.iknow: ["On marque avec ses réponses et ses paris. Le premier à atteindre l'objectif gagne.", "Bonnes réponses et bons paris rapportent des points. Il faut atteindre l'objectif avant les autres."]
  rule.mistakes.iknow: ["Une mauvaise réponse ne coûte rien. Seul un pari perdu coûte un point.", "Rien du tout, alors tente ta chance. Il n'y a que les paris qui font perdre un point."]
  rule.categories.iknow: ["Il y en a quatre : People, Planète Terre, Société et Héritage.", "People, Planète Terre, Société et Héritage. Je peux vous expliquer chacune."]
  rule.repeats.iknow: ["Oui, on peut donner la même réponse qu'un autre.", "On a le droit de copier. À ses risques et périls."]
  rule.people: ["People, ce sont les gens célèbres : stars, artistes, champions, chefs d'État.", "Dans People, on cherche quelqu'un de célèbre."]
  rule.earth: ["Planète Terre, c'est la nature, la géographie, l'espace et les sciences.", "Planète Terre : les animaux, les plantes, les pays et les sciences."]
  rule.society: ["Société, c'est la vie de tous les jours : cuisine, sport, jeux, marques.", "Société : la cuisine, le sport, les jeux, les marques et les coutumes."]
  rule.heritage: ["Héritage, c'est l'histoire, les monuments, les livres, les films et l'art.", "Héritage : l'histoire, les légendes, les livres, les films et l'art."]
  how-long.iknow: ["Pour iKNOW, comptez vingt minutes en partie courte, quarante en partie complète.", "iKNOW dure une vingtaine de minutes en partie courte, le double en partie complète."]
  the-target: ["Ce soir, c'est {points}.", "Pour cette partie, c'est {points}."]
  unread-clues: ["Voici ce qu'il me restait.", "J'en avais encore sous le coude."]
  nothing-more: ["Je n'en sais pas plus.", "Je vous ai tout dit là-dessus."]
  illegal.doubts-first: ["Réglons d'abord ce doute.", "Une chose à la fois : d'abord ce doute."]
  illegal.not-revealed: ["Pas avant la réponse.", "Redemandez-moi après la réponse."]
  illegal.no-question: ["Il n'y a pas de question en cours.", "Je n'ai pas encore posé la question."]
  illegal.nobody-chooses: ["Cette fois, personne ne choisit.", "Cette fois, la catégorie tourne toute seule."]
  illegal.empty-category: ["Je n'ai pas de questions dans cette catégorie.", "Cette catégorie est vide dans ce questionnaire."]
  illegal.square-taken: ["Cette place est prise.", "Il y a déjà quelqu'un."]
  illegal.bet-on-self: ["On ne parie pas sur soi-même.", "Il faut parier sur quelqu'un d'autre."]
  illegal.not-on-board: ["Ce joueur ne joue pas cette manche.", "Ce joueur ne participe pas à cette manche."]
  illegal.circle-taken: ["Ce pari est déjà pris, et chaque pari ne sert qu'une fois.", "Quelqu'un a déjà fait ce pari : il en faut un autre."]
  illegal.nothing-to-copy: ["On ne peut copier que quelqu'un qui a répondu.", "Il n'y a pas encore de réponse à copier."]
