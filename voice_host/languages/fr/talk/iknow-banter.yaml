# What the host says in iKNOW for the fun of it: see the English file. No line gives a player a
# gender, says "tu" (it may be a team) or puts "de" or "que" before a name.

lines:
  # As the game starts
  quip.iknow.champion-tonight:
    - "{player} remet son titre en jeu."
    - "{player} a la couronne, et tout le monde la veut."
    - "Le programme est simple : battre {player}."
    - "{player} vise le doublé. Vous allez laisser faire ?"
    - "J'en connais qui veulent leur revanche sur {player}."
  quip.iknow.champion-last-time:
    - "La dernière fois, c'est {player} qui a gagné. Je dis ça, je ne dis rien."
    - "Le titre appartient à {player}. Jusqu'à nouvel ordre."
    - "{player} a gagné la dernière fois, mais les compteurs sont remis à zéro."
    - "Depuis la dernière fois, {player} dort sur ses lauriers. On va voir ça."

  # Answers
  quip.iknow.nobody:
    - "Un point pour moi, alors."
    - "On va dire que c'est la question."
    - "Belle solidarité !"
    - "Ça restera entre nous."
    - "De bien jolies réponses, pourtant."
    - "Chou blanc sur toute la ligne !"
    - "Moi, c'est facile, j'ai la fiche."
    - "Au moins, pas de jaloux."
  quip.iknow.everybody:
    - "Carton plein !"
    - "Vous avez lu mes fiches ?"
    - "Il va falloir que je corse tout ça."
    - "Et moi qui la croyais difficile."
    - "Faites au moins semblant d'hésiter."
    - "Vous avez révisé, avouez."
    - "Félicitations du jury !"
    - "Quelle tablée !"
  quip.iknow.streak:
    - "Et de {count} pour {player} !"
    - "{count} d'affilée ! {player} a mangé du lion."
    - "{player} enchaîne : {count} de suite !"
    - "{count} de suite. {player} veut ma place, je crois."
    - "On n'arrête plus {player} : {count} d'affilée !"
    - "{count} à la suite pour {player}, excusez du peu."
    - "{player} déroule : {count} sans une faute."
    - "Encore {player} ! Ça fait {count} de suite."
  quip.iknow.at-last:
    - "{player} cachait bien son jeu."
    - "Ça y est, {player} a fini l'échauffement."
    - "Tout vient à point, {player} !"
    - "Revoilà {player} !"
    - "{player} attendait juste une question à sa hauteur."
    - "Je savais qu'on pouvait compter sur {player}."
  quip.iknow.bold-three:
    - "Un seul indice ! Chapeau, {player}."
    - "La fortune sourit à l'audace, et à {player}."
    - "J'avais à peine commencé, {player} !"
    - "Dès le premier indice : ça, c'est du panache."
    - "Trois points, sans filet. Respect, {player}."
    - "Avec {player}, j'économise mes indices."
  quip.iknow.three:
    - "{player} ne traîne pas."
    - "Trois points pour {player}, les doigts dans le nez."
    - "Du premier coup, {player}. La classe."
    - "Un indice, et {player} a déjà compris."
    - "Vite fait, bien fait, {player} !"
  quip.iknow.alone:
    - "L'honneur de la table est sauf."
    - "Joli numéro en solo !"
    - "La prochaine fois, copiez sur {player}."
    - "Mais où {player} va chercher tout ça ?"
    - "Heureusement qu'on a {player}."
  quip.iknow.brave-try:
    - "C'était bien tenté, {player}."
    - "{player} a eu le mérite d'oser."
    - "Qui ne tente rien n'a rien, {player}."
    - "Il était corsé, ce premier indice, {player}."
  quip.iknow.copy-paid:
    - "{player} doit une fière chandelle à {other}."
    - "Bien copier, c'est tout un art, {player}."
    - "{player} peut dire merci à {other}."
    - "{player} a d'excellentes sources."
    - "Les grands esprits se rencontrent. Avec un léger décalage."
  quip.iknow.copy-failed:
    - "{player} a suivi {other} jusqu'au bout. C'est beau, l'amitié."
    - "{player} et {other} : pour le meilleur et pour le pire."
    - "À deux, {player}, on se trompe en bonne compagnie."
  quip.iknow.child-alone:
    - "{player} vient de battre tous les grands !"
    - "Les grands, prenez-en de la graine."
    - "La prochaine fois, demandez à {player}."
    - "On applaudit {player} bien fort !"
    - "{player} donnera des cours après la partie."
  quip.iknow.child-right:
    - "{player} en sait, des choses !"
    - "Méfiez-vous, {player} a de la ressource."
    - "Ça, c'est de la réponse, {player} !"
    - "On ne la fait pas à {player}."
    - "Chapeau, {player} !"
    - "{player} m'épate."

  # Bets
  quip.iknow.always-against:
    - "Ça fait {count} paris contre {other}, {player}. Un vieux dossier ?"
    - "{player} parie contre {other}, épisode {count}."
    - "{player} qui parie contre {other}, ça devient une tradition."
    - "{player} mise encore contre {other}. Vous voulez en parler ?"
    - "{player} parie encore contre {other}. Qui aime bien châtie bien."
    - "Encore un pari contre {other}, {player} ? La confiance règne !"
  quip.iknow.always-for:
    - "{player} a misé {count} fois sur {other}. Quelle fidélité !"
    - "Vu les paris, {other} a un fan-club : {player}."
    - "{player} mise encore sur {other}. C'est touchant."
    - "{player} parierait sur {other} les yeux fermés."
    - "Encore un pari sur {other}, {player} ? Il y a une commission ?"
  quip.iknow.bold-bet:
    - "Pari osé, {player}, et pari gagné !"
    - "Il fallait oser ce pari, {player} !"
    - "Quel flair, ce pari, {player} !"
    - "Avec des paris pareils, {player} devrait jouer au tiercé."
    - "{player} a parié avec une boule de cristal."
  quip.iknow.proved-wrong:
    - "On ne parie pas contre {other}, {player}."
    - "Parier contre {other}, {player}, quelle idée !"
    - "{player} doutait, {other} a répondu."
    - "Après ce pari, {player} doit des excuses à {other}."
    - "{player} avait sous-estimé {other}."
  quip.iknow.bets-won:
    - "Et tous les paris gagnés. Vous vous connaissez par cœur."
    - "Pas un pari perdu : la banque va sauter."
    - "Côté paris, c'est un sans-faute."
    - "Que des paris gagnants. Vous lisez dans les pensées ?"
  quip.iknow.bets-lost:
    - "Et tous les paris perdus. Vous vous connaissez, au moins ?"
    - "Pas un pari gagné : la banque vous remercie."
    - "Côté paris, évitez le casino ce soir."
    - "Heureusement qu'on ne parie pas d'argent."

  # Scores
  quip.iknow.comeback:
    - "Quelle remontée, {player} !"
    - "{player} revient dans la course !"
    - "{player} revient de loin !"
    - "{player} vous avait juste laissé un peu d'avance."
    - "Un œil dans le rétro : voilà {player}."
    - "Ça sent la remontada pour {player}."
  quip.iknow.lead-change:
    - "{player} prend la tête !"
    - "{player} passe devant !"
    - "Le maillot jaune passe à {player}."
    - "{player} prend les commandes."
    - "Et {player} double tout le monde, l'air de rien."
    - "Maintenant, c'est {player} qu'il faut rattraper."
  quip.iknow.champion-leads:
    - "{player} tient à son titre, on dirait."
    - "{player} en tête : comme un air de déjà-vu."
    - "{player} reprend ses habitudes, tout en haut."
  quip.iknow.champion-passed:
    - "{player} double {other} : le titre vacille !"
    - "{other} sent sa couronne glisser."
    - "{player} passe devant {other}, et lorgne son titre."
  quip.iknow.close-race:
    - "Ça se joue dans un mouchoir !"
    - "Quel suspense !"
    - "Si j'avais des ongles, je les rongerais."
    - "Il va falloir la photo à l'arrivée."

  # At the end. {count} is 2 at least, but for a child.
  award.iknow.child:
    - "Le prix du meilleur espoir revient à {player} !"
    - "Pour avoir tenu tête aux grands, médaille d'or à {player} !"
    - "La révélation de la partie, c'est {player} !"
  award.iknow.streak:
    - "Le prix de la régularité revient à {player} : {count} bonnes réponses à la suite."
    - "Le prix du rouleau compresseur va à {player} : {count} bonnes réponses d'affilée."
    - "La plus belle série est pour {player}, avec {count} bonnes réponses de suite."
  award.iknow.bold:
    - "L'éclair de génie, c'est {player} : {count} réponses sur un seul indice."
    - "Le prix du panache revient à {player} : {count} réponses dès le premier indice."
    - "Plus rapide que son ombre : {player}, qui a trouvé {count} fois avec un seul indice."
  award.iknow.alone:
    - "Le prix du cavalier seul va à {player}, qui a sauvé la table {count} fois."
    - "Le prix de la perle rare va à {player}, pour {count} réponses que personne d'autre n'avait."
    - "La botte secrète de la table, c'est {player} : {count} réponses que personne d'autre n'avait."
  award.iknow.underrated:
    - "Le prix de la revanche va à {player}, qui a donné tort aux sceptiques {count} fois."
    - "Le prix du pied de nez revient à {player}, qui a fait mentir les paris {count} fois."
    - "La surprise du chef, c'est {player}, qui a déjoué les pronostics {count} fois."
  award.iknow.bets:
    - "Nostradamus a de la concurrence : {player} a gagné {count} paris."
    - "La boule de cristal revient à {player}, pour {count} paris gagnés."
    - "Le prix du flair va à {player}, avec {count} paris gagnés."
  award.iknow.copies:
    - "Le prix de l'écho revient à {player}, pour {count} copies conformes."
    - "La photocopieuse d'or revient à {player}, pour {count} réponses bien empruntées."
    - "Le prix de l'oreille fine va à {player}, qui a copié {count} fois sur les bons voisins."
  award.iknow.answers:
    - "Le puits de science de la partie, c'est {player} : {count} bonnes réponses."
    - "Notre encyclopédie vivante, c'est {player}, avec {count} bonnes réponses."
    - "Le prix d'excellence revient à {player}, pour {count} bonnes réponses."
  award.iknow.support:
    - "La coupe de l'amitié revient à {player}, pour {count} votes de confiance."
    - "Le prix de la camaraderie revient à {player}, qui a fait confiance aux autres {count} fois."
    - "Le cœur d'or va à {player}, qui a misé {count} fois sur les copains."
  award.iknow.nerve:
    - "Le prix du funambule va à {player}, qui a joué {count} fois à trois points."
    - "La médaille du courage revient à {player}, qui a tenté {count} fois les trois points."
    - "Le prix du sang-froid va à {player}, pour {count} tentatives à trois points."
