# Everything that the host says and listens for in French. See docs/languages.md.
# Lines avoid "de {player}" and past participles, which would need elision or a gender.

words:
  language: français
  and: et
  or: ou
  possessive: "{}"
  en: anglais
  fr: français
  iknow: iKNOW
  kikankoi: Kikankoi
  people: People
  earth: Planète Terre
  society: Société
  heritage: Héritage
  ki: une personnalité
  kan: une date
  koi: une chose
  joker: carte joker
  kiff: kiff
  attack: attaque
  multi-attack: multi attaque
  counter-attack: contre-attaque
  bronka: bronka
  reverse: demi-tour
  spring: la date du printemps
  summer: la date de l'été
  autumn: la date de l'automne
  winter: la date de l'hiver
  euro: la date de l'euro
  built-in: les questions habituelles
  day-month: "{day} {month}"
  # How the voice says the made-up words.
  say-iKNOW: aïe no
  say-Kikankoi: qui quand quoi
  say-People: pipeul

singular: [0, 1]
counts:
  point: ["{} point", "{} points"]
  card: ["{} carte", "{} cartes"]
  game: ["{} partie", "{} parties"]
ordinals: {1: 1er, other: "{}"}
nicknames: [Capitaine, Professeur, Maestro, Panda, Duchesse, Ninja, Sherlock, Jupiter, Caramel, Tornade]

# What may fill each blank of a phrase. The first wording is the one that the host suggests.
choices:
  language:
    en: [anglais, en anglais, English]
    fr: [français, en français, French]
  game:
    iknow: [iKNOW, I know, aïe no, "(le|au) quiz"]
    kikankoi: [kikankoi, qui quand quoi, "(le|au) jeu de cartes"]
  category:
    people: [people, pipeul, célébrités]
    earth: [planète terre, "[la] terre"]
    society: [société]
    heritage: [héritage, histoire]
  square:
    "3": [trois points, trois, le premier trois]
    "2": [deux points, deux, le premier deux]
    "1": [un point, un, un seul point, le premier un]
    3b: ["le (deuxième|second) trois [points]", deuxième trois]
    2b: ["le (deuxième|second) deux [points]", deuxième deux]
    1b: ["le (deuxième|second) un [point]", deuxième un]
  family:
    ki: [personnalité, une personnalité, une personne, ki]
    kan: [une date, date, kan]
    koi: [une chose, chose, koi]
  special:
    joker: [carte joker]
    kiff: [kiff, carte chance]
    attack: [attaque, "j'attaque", attakk]
    multi-attack: [multi attaque, "j'attaque tout le monde", multi attakk]
    counter-attack: [contre attaque, je bloque, kontre attakk]
    bronka: [bronka, bronca, passe ton tour]
    reverse: [demi-tour, changement de sens, koikanki]
  call:
    call: [kikankoi, qui quand quoi]
  fixed-date:
    spring: [printemps, premier jour du printemps]
    summer: [été, "premier jour de l'été"]
    autumn: [automne, "premier jour de l'automne"]
    winter: [hiver, "premier jour de l'hiver"]
    euro: [euro, "(passage à|arrivée de) l'euro"]
  topic:
    joker: [joker]
    kiff: [kiff]
    attack: [attaque]
    multi-attack: [multi attaque]
    counter-attack: [contre attaque]
    bronka: [bronka]
    reverse: [demi-tour, koikanki]
    call: [kikankoi, qui quand quoi]
    bets: [paris, pari]
    squares: [cases, points]

# Meaning → hassil templates. {blank?} is optional.
phrases:
  "yes": [oui, oui oui, ouais, "d'accord", ok, "[oui] c'est ça", "[oui] ça compte", bien sûr]
  "no": ["non [merci]", non non, pas du tout, "[non] ça [ne] compte pas"]
  wake: [bonjour l'animateur, "(salut|réveille-toi) l'animateur", on veut jouer]
  language: ["{language}"]
  game: ["[on joue à|on joue] {game}"]
  short-game: ["[une] partie courte", "[une] courte"]
  full-game: ["[une] partie (complète|longue)", "[une] (complète|longue)"]
  everyone: ["c'est tout", "c'est tout le monde", on est au complet, "personne [d'autre]"]
  introduction: ["[je m'appelle|moi c'est|c'est|je suis] {name}"]
  skip-explanation: [on connaît, passe, non]

  repeat: [répète, tu peux répéter, répétez, pardon, quoi, comment]
  help: [aide, "aide-moi", "qu'est-ce que je peux dire"]
  more-time: [plus de temps, encore un peu de temps, je réfléchis, une seconde]
  louder: [plus fort, parle plus fort, monte le son]
  softer: [moins fort, parle moins fort, baisse le son]
  faster: [plus vite, parle plus vite]
  slower: [moins vite, plus lentement]
  stop: [stop, on arrête, arrête la partie, au revoir]
  pause: [pause, on fait une pause]
  resume: [on reprend, reprends, on continue, "c'est reparti"]
  undo: [annule, annuler, annule le dernier coup]
  correction: ["correction pour {player}", "(correction|corrige) {player}"]
  scores: [les scores, "[le] score", scores, qui mène]
  whose-turn: [à qui le tour, "c'est à qui [de jouer]"]
  rules: [les règles, "[explique les] règles", comment on joue]
  rule:
    - "(que fait|à quoi sert|c'est quoi|explique) [la carte|le|la|les|l'] {topic}"
    - "comment (marchent|marche) [le|la|les|l'] {topic}"
  spell: [épelle la réponse, épelle, "comment ça s'écrit"]
  add-player: [ajoute un joueur, ajoute une joueuse, "ajoute quelqu'un"]
  remove-player: ["(retire|enlève) {player}", "{player} s'en va", retire un joueur]
  new-game: [nouvelle partie, on recommence, on rejoue, une autre partie]
  switch-game: ["(on joue à|on passe à|on joue|on passe) {game}"]
  new-players: [nouveaux joueurs, on change de joueurs]
  games-won: ["[les] parties gagnées", combien de parties]
  player: ["{player}"]

  category: ["[je choisis|je prends|on prend] {category}"]
  next-round: [manche suivante, "(question suivante|tour suivant)", la suite]
  square: ["[je prends|je tente|je joue] {square}"]
  bet-right:
    - "[je parie que|je pense que|je parie qu'|je pense qu'] {player} (a raison|va trouver|a bon|aura raison)"
    - "[je parie] (pour|sur) {player}"
  bet-wrong:
    - "[je parie que|je pense que|je parie qu'|je pense qu'] {player} (a tort|va se tromper|a faux|aura tort)"
    - "[je parie] contre {player}"
  no-bet: [pas de pari, je passe]
  pass: [je passe, passe, joker, "je [ne] sais pas", aucune idée]
  copy: ["comme {player}", "(pareil que|pareil qu'|même réponse que|même réponse qu'|je dis comme) {player}"]
  wait: [attends, attendez, "ce n'est pas ma réponse", "c'est pas ma réponse"]
  repeat-question: ["[répète] la question", "c'est quoi la question"]
  repeat-clues: ["[répète] les indices", "[répète] l'indice"]
  board: [le plateau, rappelle les paris]
  details: [le détail, les détails]
  skip: [passe la question, change de question, une autre question]

  family: ["[je choisis|je demande] {family} {call?}"]
  card: ["[je joue|je pose] [la carte|carte|une|un] {special} {family?} {call?}", "joker {family} {call?}"]
  # The joker by its printed name, when it cannot be the call.
  printed-joker: ["[je joue] [carte] {call} {family?}"]
  joker-or-pass: [joker]
  draw: [je pioche, pioche, je passe, "je [ne] sais pas"]
  call: ["{call}"]
  catch:
    - "tu n'as pas dit {call}"
    - "(t'as pas dit|tu as pas dit|il a pas dit|elle a pas dit|il n'a pas dit|elle n'a pas dit|tu as oublié|contre) {call}"
    - "{player} (n'a pas dit|a pas dit|a oublié) {call}"
    - "je t'ai eu"
  date:
    - "[le] {day} {month} {year?} [avant Jésus-Christ]"
    - "{month?} {year} [à] {until?} [avant Jésus-Christ]"
  # What may come before the event, and before the date.
  date-link: ["[c'est|pour] {year} [en|c'est en|c'est]"]
  my-cards: ["[répète] mes cartes", "les cartes (de|d') {player}"]
  card-counts: [combien de cartes]
  already-said: [déjà dit, ça a déjà été dit]
  forget: [oublie ça, oublie cette réponse]
  set-count: ["{player} a {count} (cartes|carte)"]
  set-turn: ["c'est à {player} [de jouer]", "[c'est] au tour (de|d') {player}"]
  set-category: ["la catégorie (est|c'est) {family}"]
  set-winner: ["{player} a gagné"]

lines: {}
