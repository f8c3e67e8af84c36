# KIKANKOI in French. It is merged with host.yaml, which explains each section.

words:
  no-cards: pas les cartes, pas de cartes, sans cartes
  kikankoi: Kikankoi
  ki: une personnalité
  kan: une date
  koi: une chose
  plural.ki: les personnalités
  plural.kan: les dates
  plural.koi: les choses
  joker: la carte joker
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

respellings:
  Kikankoi: qui quand quoi
  kikankoi: qui quand quoi
  Bronka: bron ca
  bronka: bron ca

counts:
  card: ["{} carte", "{} cartes"]

choices:
  game:
    kikankoi: [kikankoi, qui quand quoi, "(le|au) jeu de cartes"]
  family:
    ki: [personnalité, une personnalité, une personne, les personnalités, les célébrités, ki]
    kan: [une date, date, les dates, dates, kan]
    koi: [une chose, chose, les choses, koi]
  special:
    joker: [carte joker, le joker]
    kiff: [kiff, carte chance]
    attack: [attaque, "j'attaque", attakk]
    multi-attack: [multi attaque, "j'attaque tout le monde", multi attakk]
    counter-attack: [contre attaque, je bloque, je contre, je contre-attaque, kontre attakk]
    bronka: [bronka, bronca, passe ton tour]
    reverse: [demi-tour, changement de sens, je change de sens, koikanki]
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
    kikankoi: [jeu de cartes]
    cards: [cartes spéciales]
    memory: [variante memory, memory]
    ki: [ki, personnalité]
    kan: [kan, date]
    koi: [koi, chose]

phrases:
  family: ["[je choisis|je demande] {family} {call?}"]
  card:
    - "[je joue|je pose] [la carte|carte|une|un|mon|ma] {special} {family?} {call?}"
    - "joker {family} {call?}"
    - "{special} {call} {family}"
    - "{special} {player} {call?}"
    - "je mets (un|une|mon|ma) {special} {call?}"
  # The joker by its printed name, when it cannot be the call.
  printed-joker: ["[je joue] {call} {family}", "[je joue] [la] carte {call} {family?}"]
  joker-or-pass: [joker, "joker {call}"]
  draw:
    - je pioche
    - pioche
    - "je pioche (une carte|deux cartes|quatre cartes)"
    - "je passe [mon tour]"
    - passe
    - "je [ne] sais pas"
    - je sèche
    - aucune idée
    - "j'en sais rien"
    - "j'ai rien"
    - "je [ne] peux pas jouer"
    - "je [ne] sais plus"
  call: ["{call}", "{call} {call}", "j'ai dit {call}"]
  catch:
    - "tu n'as pas dit {call}"
    - "(t'as|tu as|il a|elle a|il n'a|elle n'a) pas dit {call}"
    - "(t'as|tu as|il a|elle a) oublié [de dire] {call}"
    - "contre {call}"
    - "{player} (n'a pas dit|a pas dit|a oublié) {call}"
    - "tu l'as pas dit"
    - "je t'ai eu"
    - "(il|elle) l'a pas dit"
  my-cards: ["[répète] mes cartes", "j'ai quoi", "les cartes (de|d') {player}", "j'ai quoi comme cartes"]
  card-counts: [combien de cartes, "c'est quoi la catégorie", il me reste combien de cartes]
  already-said: [déjà dit, "(c'est|on l'a) déjà dit", ça a déjà été dit]
  misheard:
    - "[non] (ce n'est|c'est) pas ce que j'ai dit"
    - "[non] (ce n'est|c'est) pas ça que j'ai dit"
    - "[non] (j'ai|je n'ai|il a|elle a|il n'a|elle n'a) (pas|jamais) dit ça"
    - "[non] (tu as|t'as) mal (entendu|compris)"
    - "[non] {player} (n'a|a) (pas|jamais) dit ça"
  # What may come before the answer that was really given. After a guess, less is enough.
  said-lead:
    - "(non|non non|mais non) (j'ai|j'avais|il a|elle a) dit"
    - "(c'est pas ce que j'ai dit|t'as mal entendu) j'ai dit"
  said-after-guess:
    - "[non|non non|mais non] (j'ai|j'avais|il a|elle a) dit"
    - "(c'est pas ce que j'ai dit|t'as mal entendu) j'ai dit"
    - "non c'était"
  forget: [oublie ça, oublie cette réponse]
  set-count: ["{player} (a|n'a plus que|n'a plus qu') {count} (cartes|carte)", "il reste {count} (cartes|carte) à {player}"]
  set-turn: ["c'est à {player} [de jouer]", "à {player} de jouer", "(c'est au|au|c'est le) tour (de|d') {player}"]
  set-category: ["la catégorie (est|c'est) {family}"]
  set-winner: ["{player} (a gagné|n'a plus de cartes)"]

lines:
  ask-referee: ["Vous jouez avec les vraies cartes ?", "Vous avez les vraies cartes sur la table ?"]
  ask-prompts: ["J'ajoute vos propres cartes : {options} ?", "On joue aussi avec vos cartes à vous : {options} ?"]
  ask-memory: ["Voulez-vous la variante Memory, où l'on choisit les réponses au début, pour les retrouver de tête ?", "On joue la variante Memory ? On y choisit les réponses au début, puis il faut s'en souvenir."]
  memory-needs-four: ["La variante Memory se joue à quatre au moins. Ce sera donc le jeu classique.", "Il faut être quatre pour la variante Memory. On joue au jeu classique."]
  commands.kikankoi:
    - "À tout moment : mes cartes, combien de cartes, les règles, annule, ou pause."
    - "On peut aussi dire : mes cartes, combien de cartes, les règles, annule, ou pause."
  confirm-win: ["{player} a gagné ?", "{player} n'a plus de cartes ?"]
  what.card: ["la carte jouée par {player}", "la carte qu'a posée {player}"]
  what.draw: ["ce qu'a pioché {player}", "la pioche pour {player}"]
  what.catch: ["l'accusation contre {player}", "la réclamation contre {player}"]

  start-cardless: ["C'est parti pour Kikankoi ! Vous avez cinq cartes chacun. Je les tiens pour vous, et je vous dirai ce qu'elles demandent.", "Place à Kikankoi ! Je donne cinq cartes à chacun. À votre tour, je vous dirai ce que vous pouvez jouer."]
  start-referee: ["C'est parti pour Kikankoi ! Distribuez cinq cartes chacun, je fais l'arbitre.", "Place à Kikankoi ! Prenez cinq cartes chacun, je m'occupe du reste."]
  start-cardless.short: ["Nouvelle donne : cinq cartes chacun !", "Je redistribue : cinq cartes chacun."]
  start-referee.short: ["Distribuez cinq cartes chacun !", "Nouvelle donne : cinq cartes chacun !"]
  start-memory: ["Variante Memory : seules compteront les réponses que vous choisissez maintenant.", "Variante Memory : choisissez vos réponses, et retenez celles des autres."]
  still-used:
    - "Les réponses des parties précédentes restent interdites."
    - "Attention : ce qui a été dit dans les parties précédentes reste interdit."
  ask-family: ["{player}, quelle catégorie : {categories} ?", "{player} choisit la catégorie : {categories} ?"]
  ask-family.short: ["{player}, tu choisis : {categories} ?", "À toi de choisir, {player} : {categories} ?"]
  ask-held: ["{player} choisit : {categories} ?", "{player}, on continue avec {categories} ?"]
  advice: ["J'ai regardé tes cartes : je te conseille {plural}.", "Un conseil : avec tes cartes, je prendrais {plural}."]
  advice.short: ["Je conseille {plural}.", "Moi, je prendrais {plural}."]
  deadlock: ["Plus personne ne peut jouer : on change de catégorie.", "Tout le monde est bloqué, alors on change de catégorie."]
  deadlock.short: ["Plus personne ne peut jouer.", "Tout le monde est bloqué."]
  new-category: ["Va pour {plural}.", "On joue sur {plural}.", "Nouvelle catégorie : {plural}."]
  the-category: ["La catégorie : {plural}.", "On est toujours sur {plural}."]
  turn: ["{player}, tu as {cards}. Cite {options}.", "{player}, il te reste {cards}. Donne-moi {options}."]
  turn.short: ["{player}, tu as {cards}. Cite {options}.", "{player}, tu as {cards}. Trouve {options}."]
  turn-or-special: ["{player}, tu as {cards}. Cite {options}, ou joue une carte spéciale : {specials}.", "{player}, il te reste {cards}. Donne-moi {options}, ou joue une carte spéciale : {specials}."]
  turn-or-special.short: ["{player}, tu as {cards}. Trouve {options}, ou joue {specials}.", "{player}, tu as {cards}. Cite {options}, ou joue {specials}."]
  only-special: ["{player}, tu as {cards}, mais rien dans cette catégorie. Tu joues {specials}, ou tu pioches ?", "{player}, il te reste {cards}, mais rien dans cette catégorie. Tu peux jouer {specials}, ou piocher."]
  only-special.short: ["{player}, tu as {cards}, mais pas la catégorie. Tu joues {specials}, ou tu pioches ?", "{player}, tu as {cards}, mais pas la catégorie. Tu pioches, ou tu joues {specials} ?"]
  attacked: ["{player} : tu joues {specials}, ou tu pioches {pending} ?", "{player} : tu pioches {pending}, ou tu joues {specials} ?"]
  referee-turn: ["{player}, il me faut {category}.", "C'est à {player} : {category}."]
  referee-turn.short: ["{player} ?", "À {player}."]
  referee-second-card: ["{player}, la deuxième carte ?", "{player}, n'importe quelle carte."]
  referee-attacked: ["{player} : attaquer, contre-attaquer, ou piocher {pending} ?", "{player} : piocher {pending}, attaquer, ou contre-attaquer ?"]
  remind-turn: ["{player} ? Si tu sèches, dis : {phrase}.", "Toujours à toi, {player}. Tu peux aussi dire : {phrase}."]
  hint-turn: ["Donne une réponse que personne n'a encore donnée, ou annonce une carte spéciale.", "Trouve une réponse qui n'a pas été dite, ou annonce une carte spéciale."]
  hint-memory: ["Donne une des réponses choisies au début, ou annonce une carte spéciale.", "Seules comptent les réponses choisies au début. Tu peux aussi annoncer une carte spéciale."]
  accepted: ["{name}.", "{name} !"]
  first-guess: ["J'ai entendu : {name}. Si je me trompe, reprenez-moi en commençant par : non, j'ai dit.", "{name}, je crois. Si j'entends de travers, reprenez-moi en commençant par : non, j'ai dit."]
  guessed: ["{name}, je crois.", "J'ai entendu : {name}."]
  what-was-said: ["Pardon, {player}. C'était quoi ?", "Au temps pour moi. C'était quoi, {player} ?"]
  put-right: ["Pardon, {player} : c'était donc {name}.", "{name}, bien sûr. Pardon, {player}."]
  taken-on-trust: ["Je crois {player} sur parole : ça compte.", "J'ai l'oreille dure, {player} : ça compte quand même."]
  repeat-unnamed: ["{other} l'a déjà dit.", "Déjà dit par {other}."]
  repeat-of-guess: ["{name} ? {other} l'a déjà dit, je crois.", "{name} ? {other} l'a déjà dit, il me semble."]
  corrected.accept: ["Je corrige : ça compte, {player} a donc {cards}.", "Finalement ça compte, et {player} a {cards}."]
  corrected.reject: ["Je corrige : ça ne compte pas, {player} a donc {cards}.", "Finalement ça ne compte pas, et {player} a {cards}."]
  corrected.cleared: ["Je corrige : pas de pénalité, {player} a donc {cards}.", "L'annonce était faite, {player} revient donc à {cards}."]
  repeat: ["{name} ? {other} l'a déjà dit.", "{name} : déjà dit par {other}."]
  repeat-own: ["{name} ? Tu l'as déjà dit.", "{name} : ça, tu l'as déjà dit."]
  maybe-repeat: ["{other} l'a peut-être déjà dit.", "Il me semble que ça a été dit par {other}."]
  refused.other-kind: ["{name} ? Eh non, ça, c'est {kind}.", "{name} ? Raté, c'est {kind}."]
  refused.wrong-date: ["Ce n'est pas la bonne date.", "Non, mauvaise date."]
  refused.no-item: ["Ce n'est pas dans notre liste.", "Personne n'a choisi ça."]
  again: ["Pardon, {player} : tu peux répéter ?", "Je n'ai pas bien entendu, {player}. Tu peux répéter ?"]
  again.short: ["Pardon ?", "Tu peux répéter ?"]
  again.ambiguous: ["Il y en a plusieurs. Le nom complet ?", "Tu peux préciser ? Le nom en entier."]
  again.needs-date: ["Et la date ?", "C'était quand ?"]
  again.needs-event: ["Et l'événement ?", "Que s'est-il passé ?"]
  which-card: ["Pour quelle carte : {options} ?", "Tu joues {options} ?"]
  card-meant: ["{card} : tu joues cette carte ?", "Tu joues {card}, c'est ça ?"]
  draws: ["{player} pioche.", "{player} pioche une carte."]
  draws-many: ["{player} pioche {cards}.", "{player} doit piocher {cards}."]
  one-card-left: ["{player} n'a plus qu'une carte ?", "Il ne reste qu'une carte à {player} ?"]
  did-draw: ["{player} a pioché ses {cards} ?", "{player} a bien pris {cards} ?"]
  stuck: ["{player} ne peut pas jouer, et pioche.", "Rien à jouer : {player} pioche."]
  stuck.short: ["{player} doit piocher.", "Rien à poser : {player} pioche."]
  all-stuck: ["{players} ne peuvent pas jouer, et piochent.", "Rien à jouer : {players} piochent."]
  all-stuck.short: ["{players} doivent piocher.", "Rien à poser : {players} piochent."]
  turn-passes: ["{player} passe son tour.", "Rien pour {player}."]
  played.joker: ["Joker !", "Le joker !"]
  played.kiff: ["Kiff ! On rejoue.", "Kiff ! Encore une carte."]
  played.attack: ["Attaque !", "À l'attaque !"]
  played.multi-attack: ["Tous les autres piochent deux cartes !", "Deux cartes pour tous les autres !"]
  played.counter-attack: ["Attaque bloquée !", "Contre-attaque !"]
  played.bronka: ["Bronka ! {other} passe son tour.", "Bronka ! {other} saute un tour."]
  played.reverse: ["Demi-tour !", "On change de sens !"]
  swapped: ["Je change ces cartes : on ne cherche plus {old}, mais {new}.", "Au lieu de chercher {old}, on cherchera {new}."]
  called: ["J'ai entendu ton annonce, {player}.", "C'est annoncé, {player}."]
  called.short: ["Annonce entendue !", "C'est annoncé !"]
  caught: ["{player} a oublié de dire Kikankoi, et pioche deux cartes.", "Il fallait dire Kikankoi ! {player} pioche deux cartes."]
  false-catch: ["{player} ne risque rien.", "Pas de pénalité pour {player}."]
  did-call: ["Ça m'a peut-être échappé. {player} a fait son annonce ?", "J'ai un doute. {player} l'a annoncé, oui ou non ?"]
  confirm-called: ["{player} avait donc fait son annonce ?", "Je reprends ses deux cartes à {player} ?"]
  challenge: ["On garde quand même ce qu'a répondu {player} : oui ou non ?", "On conteste ce qu'a répondu {player}. Ça compte quand même ?"]
  forgotten: ["{name} : c'est oublié.", "Je retire {name} de ma liste."]
  hand: ["{player} a en main : {cards}.", "Pour {player} : {cards}."]
  several: ["{count} fois {card}", "{card}, {count} fois"]
  ask-item: ["{player} choisit {category}.", "{player}, il nous faut {category}."]
  item-missed: ["Je n'ai pas saisi.", "Ça m'a échappé."]
  offer-items: ["{player}, au choix : {options}.", "{player}, je propose {options}."]
  items-read-back: ["Écoutez bien, je ne les dis qu'une fois.", "Voici la liste, une seule fois."]
  rules.memory: ["En variante Memory, seules comptent les réponses choisies au début.", "Avec la variante Memory, il faut s'en tenir aux réponses choisies au début."]
  rules.kikankoi:
    - >-
      Il faut se débarrasser de ses cartes. Il y a trois catégories : personnalités, dates et choses. Si votre carte
      demande une fleur, citez-en une que personne n'a encore dite. Sans réponse, ou sans carte de la catégorie en cours,
      vous piochez. Les cartes spéciales attaquent, font sauter un tour ou changent la catégorie. Quand il ne vous reste
      qu'une carte, criez Kikankoi. Si quelqu'un oublie, faites-lui piocher deux cartes en lançant : tu n'as pas dit Kikankoi.
    - >-
      Le premier qui n'a plus de cartes gagne. Pour en poser une, répondez à ce qu'elle demande, par exemple un oiseau,
      mais jamais deux fois la même réponse. Sans réponse, ou sans carte de la catégorie en cours, on pioche. Pour jouer
      une carte spéciale, dites son nom : le joker, par exemple, change la catégorie. À la dernière carte, criez Kikankoi.
      Un oubli coûte deux cartes, si quelqu'un lance : tu n'as pas dit Kikankoi.
  rule.joker: ["La carte joker permet de choisir la catégorie. Tu ne peux pas la jouer quand on t'attaque.", "Avec la carte joker, tu annonces la catégorie. Tu ne peux pas la jouer quand on t'attaque."]
  rule.kiff: ["Le kiff permet de rejouer aussitôt la carte de son choix. Tu ne peux pas le jouer quand on t'attaque.", "Après un kiff, tu poses tout de suite une autre carte, de n'importe quelle catégorie."]
  rule.attack: ["Le joueur suivant pioche deux cartes et perd son tour, sauf s'il bloque, ou s'il attaque aussi : deux cartes de plus.", "Si tu attaques, le joueur suivant pioche deux cartes et passe son tour. Il peut bloquer, ou attaquer à son tour : ça fait deux cartes de plus."]
  rule.multi-attack: ["Tous les autres piochent deux cartes. Ça ne se bloque pas, et ça ne se cumule pas.", "Deux cartes pour tous les autres joueurs. On ne peut pas en poser deux de suite."]
  rule.counter-attack: ["Elle annule l'attaque que tu subis, même s'il y en a plusieurs.", "Joue-la quand on t'attaque : toute la série est annulée."]
  rule.bronka: ["La bronka fait sauter le tour du joueur suivant. À deux, tu rejoues.", "Avec la bronka, le joueur suivant passe son tour. Tu ne peux pas la jouer quand on t'attaque."]
  rule.reverse: ["Le demi-tour inverse le sens du jeu, et tu choisis la catégorie.", "On tourne dans l'autre sens, et tu annonces la catégorie. Tu ne peux pas le jouer quand on t'attaque."]
  rule.call: ["Quand il ne te reste qu'une carte, crie Kikankoi. Si quelqu'un remarque ton oubli, tu pioches deux cartes.", "À la dernière carte, il faut crier Kikankoi. Jusqu'au coup suivant, un oubli peut coûter deux cartes."]
  pitch.kikankoi: ["Kikankoi se joue avec des cartes, et de la mémoire.", "Kikankoi, c'est un jeu de cartes et de mémoire."]
  children.kikankoi: ["Les enfants ont deux fois plus de temps, et des cartes plus faciles quand c'est moi qui distribue.", "Les enfants, vous avez deux fois plus de temps pour réfléchir. Et si je distribue, vos cartes sont plus faciles."]
  level.note.kikankoi: ["Ça vaut pour les quiz : les cartes, elles, ne changent pas.", "Ce sera pour le prochain quiz : ça ne change rien aux cartes."]
  rule.kikankoi: ["Kikankoi, c'est un jeu de cartes rapide : il faut citer ce que personne n'a encore dit. C'est mieux à trois ou plus.", "À Kikankoi, on pose ses cartes en citant ce qui n'a pas encore été dit. Plus on est, plus c'est vivant."]
  rule.goal.kikankoi: ["Il faut se débarrasser de toutes ses cartes avant les autres.", "Le premier qui n'a plus de cartes gagne."]
  rule.mistakes.kikankoi: ["Tu gardes ta carte, et tu en pioches une.", "Une erreur ou une répétition, c'est une carte de plus."]
  rule.categories.kikankoi: ["Il y en a trois : les personnalités, les dates et les choses.", "Une carte demande une personnalité, une date ou une chose."]
  rule.repeats.kikankoi: ["Jamais deux fois la même réponse, sauf les dates des saisons et de l'euro.", "Qui répète, pioche. Seules les dates des saisons et de l'euro peuvent revenir."]
  rule.cards: ["Joker, kiff, attaque, multi attaque, contre-attaque, bronka et demi-tour. Je peux expliquer chacune.", "Il y a le joker, le kiff, l'attaque, la multi attaque, la contre-attaque, la bronka et le demi-tour. Demandez-moi ce qu'elles font."]
  rule.memory: ["En Memory, chacun choisit une personnalité, une date et une chose, en toute liberté. Ensuite, seules ces réponses comptent.", "En Memory, chacun donne au début une personnalité, une date et une chose. Ce sont les seules réponses permises : il faut les retenir."]
  rule.ki: ["Ki, c'est une personnalité : un chanteur ou un footballeur, par exemple.", "Une carte personnalité demande quelqu'un de célèbre, comme un chanteur."]
  rule.kan: ["Kan, c'est une date : le début d'une saison, ou une date célèbre avec son événement.", "Une carte date demande le premier jour d'une saison, ou une date célèbre avec son événement."]
  rule.koi: ["Koi, c'est une chose : une fleur ou un oiseau, par exemple.", "Une carte chose demande par exemple un fruit, ou un arbre."]
  how-long.kikankoi: ["Kikankoi dure une dizaine de minutes.", "Pour Kikankoi, comptez dix minutes."]
  may-be-repeated: ["Cette date-là, on peut la redire.", "Les saisons et l'euro peuvent revenir."]
  illegal.not-in-hand: ["Tu n'as pas cette carte.", "Cette carte n'est pas dans ta main."]
  illegal.under-attack: ["On t'attaque : attaque, contre-attaque, ou pioche.", "Il faut une attaque ou une contre-attaque. Sinon, pioche."]
  illegal.nothing-to-counter: ["Il n'y a pas d'attaque à contrer.", "Personne ne t'attaque."]
  illegal.not-on-attack: ["Cette carte ne se pose pas sur une attaque.", "Pas sur une attaque."]
  illegal.already-said: ["Ça a déjà été dit.", "On l'a déjà entendu."]
  illegal.no-item: ["Ce n'est pas dans notre liste.", "Personne n'a choisi ça."]
  illegal.item-taken: ["C'est déjà pris.", "Quelqu'un l'a déjà choisi."]
  illegal.not-in-pile: ["Cette carte n'est pas dans la pioche.", "La pioche n'a pas cette carte."]
  illegal.no-cards-left: ["Il ne reste plus de cartes à distribuer.", "Le paquet est épuisé."]
  illegal.cardless: ["C'est moi qui tiens les cartes, et les comptes.", "Ça, c'est pour les parties avec les vraies cartes."]
  illegal.nobody-to-catch: ["Il n'y a personne à prendre en faute.", "Fausse alerte."]
  illegal.already-challenged: ["C'est déjà réglé.", "Une seule réclamation à la fois."]
  illegal.did-call: ["L'annonce a été faite.", "J'ai entendu l'annonce."]
  illegal.nothing-to-forget: ["Je n'ai rien appris dans cette partie.", "Il n'y a pas de nouvelle réponse à oublier."]
  quip.kikankoi.chain:
    - "Aïe. {player} saura s'en souvenir."
    - "Ça a fait boule de neige, et c'est tombé sur {player}."
    - "Avec des amis pareils, {player}..."
    - "Et c'est {player} qui paie l'addition !"
  quip.kikankoi.blocked:
    - "{cards} qui partent en fumée. Bien joué, {player}."
    - "Tout ça pour ça ! {player} s'en sort sans une égratignure."
    - "{player} cachait bien son jeu."
  quip.kikankoi.caught:
    - "Rien n'échappe à cette table."
    - "Si près du but, {player} !"
    - "Il y en a qui suivent, ici."
    - "Ça arrive aux meilleurs, {player}."
  quip.kikankoi.own-repeat:
    - "Quand on aime, on ne compte pas, {player}."
    - "{player} a de la suite dans les idées."
    - "C'était tellement bien que {player} l'a redit."
  quip.kikankoi.big-hand:
    - "Belle collection, {player} !"
    - "Il va falloir une troisième main, {player} !"
    - "Au moins, {player} a l'embarras du choix."
    - "{player} va pouvoir bâtir un château de cartes."
  quip.kikankoi.comeback:
    - "Quelle remontée, {player} !"
    - "{player} revient dans la course !"
    - "Et dire qu'on s'inquiétait pour {player}."
    - "{player} revient de loin !"
  quip.kikankoi.rare:
    - "Il fallait y penser, {player} !"
    - "On ne me le dit pas tous les jours, {player}."
    - "{player} en connaît un rayon."
    - "Ça, {player}, personne ne risquait de le dire avant."
    - "Jolie trouvaille, {player} !"
  quip.kikankoi.clean-run:
    - "{count} réponses sans une faute. Quelle tablée !"
    - "{count} bonnes réponses d'affilée ! Je ne sers plus à grand-chose."
    - "{count} de suite, et pas une redite. Chapeau !"
  quip.kikankoi.champion:
    - "La dernière fois, c'est {player} qui a gagné. Je dis ça, je ne dis rien."
    - "{player} remet son titre en jeu."
    - "{player} a gagné la dernière fois. Qui veut sa revanche ?"
  award.kikankoi.rare: ["La réponse la plus rare, on la doit à {player} : {name}.", "La trouvaille de la partie : {name}. Merci, {player} !"]
  award.kikankoi.memory: ["Mémoire d'éléphant : {player}, avec {count} réponses sans une faute.", "Le prix du sans-faute revient à {player}, avec {count} réponses."]
  award.kikankoi.attacks: ["Le prix du bon voisinage va à {player}, pour ses {count} attaques.", "Le prix de la piraterie revient à {player} : {count} attaques."]
  award.kikankoi.collection: ["La plus belle collection est pour {player}, qui a eu jusqu'à {count} cartes en main.", "Le prix de l'éventail revient à {player}, qui a eu jusqu'à {count} cartes en main."]
  award.kikankoi.repeats: ["Le prix de l'écho revient à {player}, pour {count} redites.", "Pour sa fidélité aux classiques : {player}, avec {count} redites."]
  award.kikankoi.patience: ["Le prix de la patience revient à {player}, qui a dû piocher {count} fois.", "Le prix de la malchance va à {player}, qui a dû piocher {count} fois."]
