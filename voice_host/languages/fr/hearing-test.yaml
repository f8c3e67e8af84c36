# ../en/hearing-test.yaml explains each field.
answers:
  fruit: [ananas, poire, framboise]
  wild-animal: [girafe, loup, crocodile, kangourou]
  capital: [Lisbonne, Varsovie, Stockholm]
  painter: [Pablo Picasso, Claude Monet, Salvador Dalí]
  instrument: [trompette, violoncelle, harpe]
moves: [trois points, répète la question, je pioche, pause, deux points, un point, je passe, stop, annule, les scores]

yes: [oui, oui merci, d'accord, garde-le]
no: [non, non merci]
decimal_mark: ","

lines:
  welcome: Voyons si je vous entends bien. Dites à tour de rôle ces {count} expressions, depuis votre place. Je ne garde aucun son.
  read: "Dites : {phrase}."
  thinking: Merci. Laissez-moi un instant pour comparer.
  score: "{name} : {right} sur {count}. Erreurs : {wrong}. Secondes par réponse : {seconds}."
  already: Le meilleur est {name}, que j'utilise déjà.
  offer: Le meilleur est {name}. Je le garde ? Oui ou non ?
  type: "Tapez oui ou non :"
  kept: Désormais, j'écouterai avec {name}.
  where: C'est enregistré dans {path}.
  unchanged: Je n'ai rien changé.
