# What the host says and listens for in French, whatever the game. See docs/languages.md.
# Lines avoid "de {player}" and past participles, which would need elision or a gender.

words:
  complaint: mal entendu, corriger, correction
  short-wish: partie courte, petite partie, partie rapide, partie plus courte
  and: et
  or: ou
  possessive: "{}"
  en: anglais
  fr: français

singular: [0, 1]

counts:
  point: ["{} point", "{} points"]
  game: ["{} partie", "{} parties"]
ordinals: {1: 1er, other: "{}"}
demo_players: [Camille, Nicolas, Sophie]
nicknames: [Capitaine, Professeur, Maestro, Panda, Duchesse, Ninja, Sherlock, Jupiter, Caramel, Tornade]

# What may fill each blank of a phrase. The first wording is the one that the host suggests.
choices:
  language:
    en: [anglais, en anglais, English]
    fr: [français, en français, French]
  topic:
    goal: [but du jeu]
    mistakes: [mauvaise réponse]
    categories: [catégories]
    repeats: [répétitions]

# Meaning → hassil templates. {blank?} is optional.
phrases:
  "yes":
    - "oui [oui|c'est ça|ça compte]"
    - "ouais [ouais]"
    - "d'accord"
    - ok
    - "c'est ça"
    - "ça (compte|passe)"
    - bien sûr
    - vas-y
    - exact
    - tout à fait
    - accordé
    - "(oui|ouais) (c'est bon|ça passe|vas-y|on accepte)"
    - on accepte
    - carrément
  "no":
    - "non [merci|non|pas du tout]"
    - nan
    - pas du tout
    - "[non] ça [ne] compte pas"
    - "[non] c'est pas ça"
    - surtout pas
    - refusé
    - laisse tomber
    - "[non] on (n'accepte|accepte) pas"
    - "[non] ça [ne] passe pas"
  mixed: ["oui [et] non", non oui]
  heckle: ["c'est faux", "n'importe quoi"]
  wake: [bonjour l'animateur, "(salut|réveille-toi) l'animateur", on veut jouer]
  language: ["{language} [s'il te plaît|s'il vous plaît|please]"]
  game: ["[on joue à|on joue] {game}"]
  everyone: ["c'est tout", "c'est tout le monde", "c'est bon", on est au complet, "personne [d'autre]", "non c'est (bon|tout)"]
  name-lead:
    - "je m'appelle"
    - "moi c'est"
    - "c'est"
    - je suis
    - "(salut|bonjour) (moi c'est|je m'appelle|je suis)"
    - "et [moi c'est]"
    - "non [c'est|moi c'est]"

  repeat: [répète, "(tu peux|vous pouvez) répéter", répétez, quoi]
  pardon: [pardon, comment, hein, "j'ai pas (entendu|compris)"]
  help: [aide, "aide-moi", "qu'est-ce que je peux dire"]
  more-time:
    - plus de temps
    - encore un peu de temps
    - "[attends] je réfléchis"
    - laisse-moi réfléchir
    - une seconde
    - deux secondes
    - un instant
    - "[attends] je cherche"
    - "je l'ai sur le bout de la langue"
  louder: [plus fort, parle plus fort, monte le son]
  softer: [moins fort, parle moins fort, baisse le son]
  faster: [plus vite, parle plus vite]
  slower: [moins vite, plus lentement]
  stop: [stop, "on arrête [là]", "arrête [la partie]", "quitter [la partie]", au revoir]
  pause: [pause, on fait une pause, petite pause, on peut faire une pause]
  resume: [on reprend, reprends, on continue, "c'est reparti"]
  undo: [annule, annuler, annule le dernier coup, reviens en arrière]
  correction: ["correction pour {player}", "(correction|corrige) {player}", correction]
  scores:
    - les scores
    - "[le|quel est le|c'est quoi le] score"
    - scores
    - "qui (mène|gagne)"
    - on en est où
    - "j'ai combien de points"
    - qui est en tête
  whose-turn: [à qui le tour, "c'est à qui [de jouer]", à qui de jouer, "c'est à moi", "c'est à qui le tour"]
  rules: [les règles, "[explique les|rappelle les] règles", comment on joue, "c'est quoi les règles"]
  rule:
    - "(que fait|à quoi sert|c'est quoi|explique) [la carte|le|la|les|l'] {topic}"
    - "comment (marchent|marche) [le|la|les|l'] {topic}"
    - "(ça fait quoi|il fait quoi|elle fait quoi|ça sert à quoi|ça marche comment|qu'est-ce que fait) [la carte|le|la|les|l'] {topic}"
    - "[la carte|le|la|les|l'] {topic} (c'est quoi|ça fait quoi|ça sert à quoi)"
  spell: [épelle la réponse, épelle, "comment ça s'écrit"]
  add-player: [ajoute un joueur, ajoute une joueuse, "ajoute quelqu'un", nouveau joueur]
  remove-player: ["(retire|enlève) {player}", "{player} s'en va", retire un joueur, "{player} doit (partir|y aller)"]
  new-game: [nouvelle partie, on recommence, on rejoue, une autre partie, on remet ça, "[on fait] la revanche"]
  switch-game: ["(on joue à|on passe à|on joue|on passe) {game}"]
  new-players: [nouveaux joueurs, on change de joueurs]
  games-won: ["[les] parties gagnées", combien de parties]
  player: ["{player}"]
  was-right: ["{player} avait raison", "j'avais raison"]
  was-wrong: ["{player} avait tort", "c'était faux"]
  not-my-answer: ["ce n'était pas une réponse"]
  what-heard: ["qu'est-ce que tu as entendu"]
  rename: ["renomme {player}", change un prénom]
  list-players: [la liste des joueurs]
  restart-names: [on recommence les prénoms]
  which-games: [il y a quoi comme jeux]
  how-long: [ça dure combien de temps]
  resume-game: ["reprends l'ancienne partie"]
  any: [choisis pour moi]
  hint: [un coup de pouce]
  # Known by their sense alone: see training/sentences.
  question: []
  wait: ["attends [attends]", attendez, non attends, "ce n'est pas ma réponse", "c'est pas ma réponse"]
  date:
    - "[le] {day} {month} {year?} [avant Jésus-Christ]"
    - "{month?} {year} [à] {until?} [avant Jésus-Christ]"
  # What may come before the event, and before the date.
  date-link: ["[c'est|pour] {year} [en|c'est en|c'est|est|c'était]"]

# Key → wordings, which take turns. "key.short" is used once the table knows the game.
lines:
  # Arriving and leaving
  hello: ["Bonjour tout le monde !", "Salut ! C'est moi qui anime.", "Bienvenue à table !"]
  ask-language: ["{options} ?", "On joue en {options} ?"]
  ask-which-game: ["On joue à quoi ?", "Lequel vous tente ?"]
  ask-game: ["Quel jeu : {options} ?", "On joue à quoi : {options} ?"]
  same-players: ["Les mêmes que la dernière fois : {players} ?", "On retrouve {players} ?"]
  ask-first-name:
    - "Qui joue ? Dites-moi vos prénoms, dans le sens des aiguilles d'une montre. Pour les enfants, dites aussi l'âge."
    - "Donnez-moi vos prénoms, dans le sens des aiguilles d'une montre. Les enfants, dites-moi aussi votre âge."
  ask-first-name-again: ["Qui commence ?", "Premier prénom ?"]
  ask-second-name: ["Si je me trompe, dites non. Ensuite ?", "Si j'entends mal, dites non. Prénom suivant ?"]
  ask-another-name: ["Ensuite ? À la fin, dites : {phrase}.", "Qui d'autre ? Si tout le monde est là, dites : {phrase}."]
  ask-next-name: ["Ensuite ?", "Qui d'autre ?"]
  ask-wrong-name: ["Lequel est faux ?", "Quel prénom j'ai mal entendu ?"]
  ask-both: ["J'ai donc {other} et {name} ?", "Il y a bien {other} et {name} ?"]
  name-again: ["Encore une fois, juste le prénom ?", "Pardon, tu peux me redire le prénom ?"]
  name-dropped: ["J'enlève {player}.", "Je retire {player} de la liste."]
  name-too-hard: ["Mes oreilles ne sont pas à la hauteur.", "Pardon, je n'arrive pas à le saisir."]
  sounds-alike: ["J'ai déjà {other}, je vais vous confondre.", "À l'oreille, c'est comme {other}."]
  offer-nickname: ["Je peux t'appeler {name} ?", "{name}, ça te va, juste pour ce soir ?"]
  is-that-right: ["{name}, c'est bien ça ?", "J'ai entendu {name}. C'est ça ?"]
  welcome: ["Bienvenue à tous !", "Soyez les bienvenus !"]
  welcome-all-back: ["Quel plaisir de vous retrouver !", "Ça fait plaisir de vous revoir !"]
  welcome-back: ["Quel plaisir de vous retrouver, {players} !", "Bon retour parmi nous, {players} !"]
  champion: ["{player} a déjà gagné {games}.", "La personne à battre, c'est {player}, avec {games} à son actif."]
  ask-explanation: ["Je vous explique les règles ? Ça prend trente secondes.", "Vous voulez les règles ? J'en ai pour trente secondes."]
  offer-resume: ["{game} : il reste une partie en cours, avec {players}. On la reprend ?", "{game} : j'ai gardé la partie, avec {players}. On continue ?"]
  offer-evening: ["On continue la dernière soirée, avec {players} ?", "J'ai gardé le compte des victoires pour {players}. On repart de là ?"]
  resuming: ["Retour à {game}. Voilà où nous en étions.", "On revient à {game}. Je fais le point."]
  winner: ["{player} gagne la partie ! Bravo !", "Et la victoire revient à {player} ! Félicitations !", "C'est fini ! {player} l'emporte !"]
  games-won: ["Voici le nombre de victoires ce soir. {tally}", "Je fais le compte des parties gagnées. {tally}"]
  no-games-won: ["Personne n'a encore gagné de partie.", "Pas encore de victoire ce soir."]
  ask-again: ["On remet ça ? On peut aussi passer à {options}.", "Vous voulez une revanche ? Sinon, il y a {options}."]
  goodbye: ["Merci d'avoir joué. Au revoir !", "C'était un plaisir. À la prochaine !"]
  goodbye-saved: ["La partie est enregistrée. Au revoir !", "Je garde la partie pour la prochaine fois. À bientôt !"]
  sleeping: ["Pour me réveiller, dites : {phrase}.", "Si vous avez besoin de moi, dites : {phrase}."]

  # Doubts
  did-you-say: ["Tu as dit : {phrase} ?", "Tu veux dire : {phrase} ?"]
  yes-or-no: ["Oui ou non ?", "Pardon, c'est oui ou c'est non ?"]
  missed: ["Pardon, je n'ai pas compris.", "Je n'ai pas saisi."]
  doubt-listen: ["J'ai un doute pour {player}. Écoutez.", "J'ai besoin de vos oreilles. Voici ce qu'a dit {player}."]
  doubt-listen.short: ["Écoutez {player}.", "Voici {player}."]
  doubt-text: ["{player} a dit : {text}.", "{player} a répondu : {text}."]
  doubt-lost:
    - "J'avais un doute pour {player}, et je n'ai plus l'enregistrement."
    - "J'hésitais sur ce qu'a répondu {player}, et je ne peux plus vous le faire écouter."
  does-it-count: ["Est-ce que ça compte ?", "À votre avis, ça compte ?"]
  does-it-count.short: ["Ça compte ?", "On accepte ?"]
  count-or-talk: ["Ça compte ? Si ce n'était pas une réponse, dites : attends.", "Est-ce que ça compte ? Si vous bavardiez, dites : attends."]
  count-or-talk.short: ["Ça compte ? Oui, non, ou attends.", "On accepte ? Oui, non, ou attends."]
  vote-again: ["D'une seule voix : oui ou non ?", "Il me faut une seule réponse : oui ou non ?"]
  benefit-of-doubt: ["Alors, bénéfice du doute.", "Le doute profite au joueur."]

  # Commands
  help: ["On peut dire : {examples}.", "Par exemple : {examples}."]
  for-example: ["Par exemple : {examples}.", "Tu peux dire : {examples}."]
  more-time: ["Je te laisse un instant.", "D'accord, encore un instant."]
  fixed-length: ["Je ne peux pas raccourcir cette partie, mais on peut s'arrêter à tout moment.", "Cette partie ne se raccourcit pas, mais on s'arrête quand vous voulez."]
  little-time: ["Encore quelques secondes.", "Vite, alors !"]
  whose-turn: ["C'est à {player} de jouer.", "On attend {player}."]
  adjusted: ["Comme ça ?", "Et là, c'est mieux ?"]
  at-limit: ["Je ne peux pas faire plus.", "Je ne peux pas aller plus loin."]
  paused: ["Pause. Pour continuer, dites : {phrase}.", "On souffle un peu. Quand vous voulez, dites : {phrase}."]
  resumed: ["C'est reparti.", "Retour au jeu."]
  deserted: ["Quel silence !", "Je n'entends plus personne."]
  cancelled: ["D'accord, on ne change rien.", "Très bien, on continue."]
  confirm-stop: ["On arrête de jouer ?", "On s'arrête là ?"]
  confirm-new-game: ["On lance une nouvelle partie ?", "Une nouvelle partie, alors ?"]
  confirm-abandon: ["On abandonne cette partie pour en commencer une autre ?", "On laisse tomber cette partie et on en lance une autre ?"]
  confirm-switch: ["On laisse cette partie pour jouer à {game} ?", "On abandonne cette partie, et on passe à {game} ?"]
  confirm-remove: ["Je retire {player} de la partie ?", "{player} quitte la partie ?"]
  confirm-undo: ["J'annule {what} ?", "On annule {what} ?"]
  confirm-right: ["Je compte une bonne réponse pour {player} ?", "{player} avait donc raison ?"]
  confirm-wrong: ["Je compte une mauvaise réponse pour {player} ?", "{player} avait donc tort ?"]
  undone: ["C'est annulé.", "On revient en arrière."]
  corrected: ["C'est corrigé.", "Vous avez le dernier mot. Je corrige."]
  would-drop: ["Attention, ça annulerait {what}, et toute la suite.", "Attention, je devrais annuler {what}, et ce qui a suivi."]
  dropped-one: ["Ça annule {what}.", "Je dois donc annuler {what}."]
  dropped-many: ["Ça annule {what}, et tous les coups suivants.", "Je dois donc annuler {what}, et toute la suite."]
  ask-newcomer: ["Qui nous rejoint ?", "Quel est son prénom ?"]
  ask-leaver: ["Qui s'en va ?", "Qui arrête de jouer ?"]
  ask-whose: ["Pour qui ?", "La réponse de qui ?"]
  joined: ["Bienvenue, {player} !", "{player} entre dans la partie !"]
  left: ["Au revoir, {player} !", "Entendu, on continue sans {player}."]
  spelling: ["Ça s'écrit : {letters}.", "J'épelle : {letters}."]
  confirm-join: ["J'ajoute {name} à la partie ?", "{name} se joint à nous ?"]
  confirm-rename: ["Je remplace {player} par {name} ?", "Donc {player}, c'est {name} ?"]
  confirm-resume: ["On retourne à {game}, avec {players} ?", "On reprend {game}, avec {players} ?"]
  ask-joining: ["Quelqu'un rejoint cette partie ?", "Un joueur de plus pour cette partie ?"]
  ask-whom-to-rename: ["Je change quel prénom ?", "Sur quel prénom je me suis trompé ?"]
  ask-new-name: ["Je remplace {player} par quoi ?", "Et le bon prénom, pour {player} ?"]
  renamed: ["Va pour {name}.", "{name}, c'est noté."]
  the-players: ["J'ai {players}.", "Pour l'instant : {players}."]
  no-players: ["Je n'ai encore aucun prénom.", "Ma liste est encore vide."]
  names-dropped: ["On repart de zéro.", "J'efface tout."]
  already-right: ["C'est bien compté juste pour {player}.", "On est d'accord : j'ai compté juste pour {player}."]
  already-wrong: ["On est d'accord : je ne l'ai pas comptée.", "En effet, cette réponse n'a pas compté."]
  heard-nothing: ["Je n'ai pas de réponse à vous faire réécouter.", "Je n'ai aucune réponse sous la main."]
  heard-listen: ["Voici ce que j'ai entendu pour {player}.", "Pour {player}, j'ai retenu ceci."]
  my-mistake: ["Pardon, c'est ma faute.", "Oh, toutes mes excuses."]
  no-hint: ["Bien tenté ! Mais je ne souffle pas.", "Motus et bouche cousue."]
  no-idea: ["Là, ça me dépasse.", "Pardon, ce n'est pas dans mes cordes."]
  is-that-your-answer: ["C'est ta réponse ?", "C'est bien ta réponse ?"]
  one-answer: ["Une seule réponse ! Laquelle ?", "Il va falloir choisir !"]
  go-on: ["Vas-y.", "Je t'écoute."]
  what.move: [le dernier coup, le coup précédent]
  what.answer: ["la réponse donnée par {player}", "ce qu'a répondu {player}"]

  # Faults
  sound-restored: ["J'ai perdu le son un instant. Me revoilà.", "Le son est revenu. Toutes mes excuses."]
  microphone-muted: ["Mon micro a l'air coupé. J'attends.", "Je n'entends plus rien. Le micro est coupé ?"]
  no-devices: ["Je ne trouve pas mon micro ou mon haut-parleur. Vérifiez les câbles.", "Il me manque mon micro ou mon haut-parleur. Tout est bien branché ?"]
  cannot-start: ["Je n'arrive pas à démarrer. Connectez-vous et lancez la commande doctor : elle dira quoi réparer.", "Quelque chose m'empêche de démarrer. Connectez-vous : la commande doctor vous dira quoi."]
  crashed: ["Pardon, j'ai eu un problème. Je redémarre, la partie est enregistrée.", "Petit incident. Laissez-moi un instant : la partie est enregistrée."]
  cannot-save: ["Je ne peux pas enregistrer : mon disque est plein ou verrouillé. On peut jouer, mais j'oublierai tout en m'éteignant.", "Mon disque est plein ou verrouillé, je n'enregistre plus rien. On peut quand même jouer."]
  save-damaged: ["Mes parties enregistrées sont abîmées. J'ai gardé ce que j'ai pu relire.", "Je n'ai pas pu relire toutes mes parties enregistrées. J'ai sauvé ce que j'ai pu."]
  deck-problem:
    - "Je n'ai pas pu lire tous vos questionnaires. La commande deck check vous dira pourquoi."
    - "Certains de vos questionnaires contiennent des erreurs. La commande deck check en donne la liste."
  settings-problem:
    - "Mes réglages contiennent une erreur, je prends donc les réglages d'origine. La commande doctor vous dira où."
    - "Je n'ai pas pu lire mes réglages : je prends ceux d'origine. Lancez la commande doctor pour en savoir plus."
  remind-category: ["Alors, {player} : {categories} ?", "C'est toujours à toi, {player} : {categories} ?"]
  it-counts: ["Ça compte.", "C'est accordé."]

  # Why a move is refused
  illegal.not-now: ["Pas maintenant.", "Ce n'est pas le moment."]
  illegal.not-your-turn: ["C'est à quelqu'un d'autre de jouer.", "Ce n'est pas encore ton tour."]
  illegal.game-over: ["Cette partie est terminée.", "La partie est finie."]
  illegal.unknown-player: ["Je ne connais pas ce joueur.", "Ce joueur n'est pas dans la partie."]
  illegal.name-taken: ["Ce prénom est déjà pris.", "Quelqu'un porte déjà ce prénom."]
  illegal.table-full: ["La table est complète.", "Il n'y a plus de place."]
  illegal.too-few-players: ["Il faut au moins deux joueurs.", "On ne peut pas jouer à moins de deux."]
  illegal.nothing-to-undo: ["Il n'y a rien à annuler.", "Rien à annuler pour l'instant."]
  illegal.nothing-to-correct: ["Je n'ai pas de verdict à corriger.", "Il n'y a pas de réponse à corriger."]
  illegal.revealed: ["La réponse est connue, je ne peux plus annuler. Demandez plutôt une correction.", "Trop tard pour annuler : vous connaissez la réponse. Demandez une correction."]
  illegal.nothing-to-resume: ["Je n'ai pas d'autre partie en cours.", "Il n'y a pas d'autre partie à reprendre."]
