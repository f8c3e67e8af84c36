format: 1
language: fr
questions:
  - category: society
    question: Quelle entreprise française ?
    clues:
      - Pour que ses clients usent plus vite ses produits, elle leur a offert dès 1900 un petit livre qui faisait voyager.
      - Née à Clermont-Ferrand, elle distribue des étoiles aux cuisiniers.
      - Bibendum est la mascotte de ce fabricant de pneus.
    answer: Michelin
    not: [Dunlop, Goodyear, Renault]
  - category: society
    question: Quel personnage de bande dessinée ?
    clues:
      - Il a cassé le nez du Sphinx en l'escaladant, et perd tous ses moyens devant Falbala.
      - Il n'est pas gros, juste un peu enveloppé, et ne sort jamais sans son petit chien.
      - Ce livreur de menhirs est tombé dans la marmite quand il était petit.
    answer: Obélix
    not: [Astérix, Abraracourcix, Idéfix]
  - category: society
    question: Quelle marque de jouets ?
    clues:
      - Fondée par un menuisier, elle fabrique chaque année des centaines de millions de pneus minuscules.
      - Son nom vient de deux mots danois qui signifient joue bien.
      - Ses petites briques s'emboîtent, et font très mal sous un pied nu.
    answer: Lego
    not: [Playmobil, Meccano, Kapla]
    spoken: {Lego: Légo}
  - category: society
    question: Quel jeu télévisé ?
    clues:
      - Son décor, voulu par Napoléon, a servi de prison avant qu'on y enferme des célébrités pour de bonnes causes.
      - Félindra y a longtemps tourné une tête de tigre.
      - On y court après des clés, entre Passe-Partout et le père Fouras.
    answer: Fort Boyard
    not: [Koh-Lanta, La Carte aux trésors, Intervilles]
    spoken: {Fouras: Fourasse}
  - category: society
    question: Quelle héroïne de fiction ?
    clues:
      - Sa créatrice a pleuré de dépit à la première du film, où dansaient des pingouins de dessin animé.
      - Elle tire un lampadaire de son sac, et fait passer la médecine avec un morceau de sucre.
      - Cette nounou descend du ciel accrochée à son parapluie.
    answer: Mary Poppins
    also: [Poppins]
    not: [Nanny McPhee, Madame Doubtfire, fée Clochette]
    spoken: {Poppins: Popinnss, Mary: Méri}
  - category: society
    question: Quel jeu de société ?
    clues:
      - Son ancêtre a été inventé par une Américaine qui voulait dénoncer les méfaits de la propriété foncière.
      - On y gagne parfois un prix de beauté, et on y va en prison sans passer par la case départ.
      - Tout le monde y rêve d'un hôtel rue de la Paix.
    answer: Monopoly
    not: [La Bonne Paye, Cluedo, Risk]
    spoken: {Monopoly: Monopoli}
  - category: society
    question: Quelle compétition sportive ?
    clues:
      - Elle est née en 1903 pour faire vendre un journal, dont le papier aurait donné sa couleur à un vêtement convoité.
      - Une caravane publicitaire la précède, et une voiture-balai la suit.
      - Chaque été, ses coureurs se disputent le maillot jaune.
    answer: Tour de France
    also: [Grande Boucle, le Tour]
    not: [Paris-Roubaix, Giro, Paris-Nice]
  - category: society
    question: Quelle voiture ?
    clues:
      - Elle devait pouvoir traverser un champ labouré avec un panier d'œufs, sans en casser un seul.
      - Celle de Bourvil tombe en morceaux au début du Corniaud.
      - Cette Citroën toute ronde, à capote de toile, est le symbole de la France des campagnes.
    answer: deux-chevaux
    also: [2 CV, deudeuche, deuche, Citroën 2 CV]
    not: [4L, DS, Méhari]
  - category: society
    question: Quel personnage de fiction ?
    clues:
      - Son auteur l'a précipité dans des chutes d'eau suisses, puis a dû le ressusciter sous la pression des lecteurs.
      - Ce violoniste habite Baker Street, et son pire ennemi s'appelle Moriarty.
      - Ce détective à la pipe et à la loupe éblouit le docteur Watson.
    answer: Sherlock Holmes
    also: [Sherlock, Holmes]
    not: [Hercule Poirot, Arsène Lupin, Maigret]
    spoken: {Watson: Ouatsone, Sherlock: Chèrlok, Holmes: Olmss, Baker: Békeur, Street: Strite, Moriarty: Moriarti}
  - category: society
    question: Quel produit alimentaire ?
    clues:
      - Son ancêtre est né dans le Piémont d'après-guerre, où l'on manquait de cacao mais pas de noisettes.
      - En 2018, une promotion sur ses pots a provoqué des bousculades dans les supermarchés français.
      - C'est la pâte à tartiner de Ferrero.
    answer: Nutella
    not: [Kinder, Ovomaltine, Banania]
  - category: society
    question: Quelle sportive française ?
    clues:
      - En 2000, elle a fui Sydney juste avant le duel que toute l'Australie attendait.
      - Cette Guadeloupéenne a allumé la vasque des Jeux de Paris avec Teddy Riner.
      - Surnommée la Gazelle, elle a gagné le deux cents et le quatre cents mètres à Atlanta.
    answer: Marie-José Pérec
    also: [Pérec, Marie-Jo Pérec]
    not: [Christine Arron, Laura Flessel, Colette Besson]
    spoken: {Riner: Rinère, Teddy: Tédi}
  - category: society
    question: Quel jeu vidéo ?
    clues:
      - Créé à Moscou en 1984, il n'a rien rapporté à son auteur pendant plus de dix ans.
      - Vendu avec la Game Boy, il a mis un air folklorique russe dans toutes les têtes.
      - Il faut y emboîter des pièces qui tombent, pour faire disparaître des lignes.
    answer: Tetris
    not: [Pac-Man, Candy Crush, Space Invaders]
    spoken: {Game: Guéïme, Boy: Boï, Tetris: Tétrisse}
  - category: society
    question: Quelle marque française ?
    clues:
      - Son fondateur, un baron, aurait retiré la dernière lettre de son nom pour éviter un gros mot en anglais.
      - Elle a fait fortune dans le jetable, du briquet au rasoir.
      - Son stylo à bille transparent traîne dans toutes les trousses.
    answer: Bic
    not: [Waterman, Reynolds, Gillette]
  - category: society
    question: Quel héros de bande dessinée ?
    clues:
      - En 1983, il a troqué sa cigarette contre un brin d'herbe, ce qui a valu une distinction à son dessinateur.
      - Son cheval sait jouer aux échecs, et ses aventures s'achèvent en chanson, au soleil couchant.
      - Il tire plus vite que son ombre et ramène les Dalton en prison.
    answer: Lucky Luke
    not: [Blueberry, Jolly Jumper, Yakari]
    spoken: {Lucky: Leuki, Dalton: Daltonne, Luke: Luc}
  - category: society
    question: Quelle enseigne ?
    clues:
      - Son nom réunit les initiales de son fondateur, de sa ferme et de son village.
      - On suit un parcours fléché dans ses magasins, avant de s'offrir des boulettes de viande.
      - Ce géant suédois vend des meubles à monter soi-même.
    answer: Ikea
    not: [Conforama, But, Leroy Merlin]
    spoken: {Ikea: Ikéa}
  - category: society
    question: Quelle héroïne de conte ?
    clues:
      - Chez les frères Grimm, ses demi-sœurs se coupent un orteil ou un bout de talon pour prendre sa place.
      - Sa marraine change des lézards en laquais et une citrouille en carrosse.
      - À minuit, elle s'enfuit du bal en perdant une pantoufle.
    answer: Cendrillon
    not: [Blanche-Neige, Peau d'âne, Raiponce]
  - category: society
    question: Quel sport ?
    clues:
      - Même aux Jeux olympiques, on l'arbitre en français, et les adversaires sont reliés à un fil électrique.
      - Laura Flessel, dite la Guêpe, en fut une championne.
      - Masqué et vêtu de blanc, on y manie le fleuret, l'épée ou le sabre.
    answer: escrime
    not: [judo, tir à l'arc, équitation]
  - category: society
    question: Quel fromage ?
    clues:
      - Son emblème moque les Walkyries allemandes, et porte des boucles d'oreilles où son image se répète à l'infini.
      - Né dans le Jura en 1921, il s'ouvre en tirant une languette rouge.
      - Ses portions triangulaires sont rangées dans une boîte ronde, ornée d'un bovin rouge et hilare.
    answer: La Vache qui rit
    also: [Vache qui rit]
    not: [Kiri, Babybel, Caprice des Dieux]
    spoken: {Walkyries: Valkiri}
  - category: society
    question: Quel personnage de cinéma ?
    clues:
      - Le bruit qui annonce son arrivée a été enregistré avec un détendeur de plongée.
      - Enfant, il était esclave sur une planète de sable, et gagnait des courses de modules.
      - Sous son casque noir, il révèle à Luke qu'il est son père.
    answer: Dark Vador
    also: [Vador, Darth Vader, Anakin Skywalker, Anakin]
    not: [Yoda, Palpatine, Dark Maul]
    spoken: {Luke: Luc, Dark: Darque}
  - category: society
    question: Quelle confiserie ?
    clues:
      - Elle serait née en 1954, près de Lille, d'une machine déréglée qui l'aurait étirée en longueur.
      - Ce bâton qui colle aux dents se vend dans une papillote jaune et rose.
      - Son emballage cache des blagues réputées très mauvaises.
    answer: Carambar
    not: [Malabar, bêtise de Cambrai, Michoko]
  - category: society
    question: Quelle entreprise ?
    clues:
      - Fondée à Kyoto en 1889, elle a d'abord fabriqué des cartes à jouer.
      - On lui doit Zelda, la Wii et la Switch.
      - Un plombier moustachu nommé Mario est sa mascotte.
    answer: Nintendo
    not: [Sega, Sony, Atari]
    spoken: {Wii: Oui, Switch: Souitch, Nintendo: Ninnetènndo}
  - category: society
    question: Quel personnage de roman ?
    clues:
      - Apparu en 1905 dans un magazine, ce roi du déguisement se joue d'un détective anglais nommé Herlock Sholmès.
      - Créé par Maurice Leblanc, il a été chanté par Jacques Dutronc.
      - Monocle et haut-de-forme, c'est le gentleman cambrioleur.
    answer: Arsène Lupin
    also: [Lupin]
    not: [Fantômas, Rouletabille, Vidocq]
  - category: society
    question: Quel jeu de société ?
    clues:
      - Inventé par un architecte au chômage, il a eu pour champion du monde francophone un Néo-Zélandais qui ne parle pas français.
      - Vider son chevalet d'un seul coup y rapporte cinquante points de prime.
      - On y pose des lettres en visant la case mot compte triple.
    answer: Scrabble
    not: [Boggle, Motus, mots croisés]
    spoken: {Scrabble: Scrabeul}
  - category: society
    question: Quelle marque de vêtements ?
    clues:
      - Son emblème vient d'un pari sur une valise, fait par un jeune champion à Boston.
      - Son fondateur était l'un des quatre Mousquetaires du tennis français.
      - Ses polos portent un petit crocodile vert.
    answer: Lacoste
    not: [Ralph Lauren, Le Coq sportif, Fred Perry]
    spoken: {Boston: Bostonne}
  - category: society
    question: Quel dessin animé ?
    clues:
      - Inspiré d'un conte d'Andersen, il a fait bondir le tourisme en Norvège après sa sortie en 2013.
      - Un bonhomme nommé Olaf y rêve de l'été et adore les gros câlins.
      - Elsa y chante Libérée, délivrée.
    answer: La Reine des neiges
    also: [Reine des neiges, Frozen]
    not: [La Petite Sirène, Raiponce, Blanche-Neige]
  - category: society
    question: Quel jeu ?
    clues:
      - Il est né à La Ciotat, dit-on, pour un joueur que ses rhumatismes privaient d'élan.
      - Celui qui y perd treize à zéro doit embrasser Fanny.
      - On y tire ou on y pointe, pour approcher le cochonnet.
    answer: pétanque
    also: [boules, jeu de boules]
    not: [bowling, palet, Mölkky]
    spoken: {Fanny: Fani}
  - category: society
    question: Quelle poupée ?
    clues:
      - Née en 1959, elle a été astronaute avant que l'homme marche sur la Lune, et plusieurs fois candidate à la Maison-Blanche.
      - Margot Robbie l'a incarnée dans un film entièrement rose.
      - Cette blonde aux jambes interminables est la petite amie de Ken.
    answer: Barbie
    not: [Bratz, Polly Pocket, Corolle]
    spoken: {Ken: Kène}
  - category: society
    question: Quel appareil ?
    clues:
      - Prêté gratuitement aux foyers français pour remplacer un gros livre, il s'est éteint en 2012.
      - Beige et marron, avec un clavier rabattable, il faisait flamber la note de téléphone.
      - Avant Internet, on y tapait trente-six quinze.
    answer: Minitel
    not: [fax, Tatoo, Bi-Bop]
  - category: society
    question: Quel personnage de bande dessinée ?
    clues:
      - Prénommé Archibald, il se demande toute une nuit s'il doit dormir la barbe sur ou sous la couverture.
      - Ce châtelain de Moulinsart fuit la Castafiore et adore le whisky.
      - Mille sabords, c'est le marin colérique qui accompagne Tintin.
    answer: capitaine Haddock
    also: [Haddock, Archibald Haddock]
    not: [professeur Tournesol, Rackham le Rouge, Corto Maltese]
    spoken: {whisky: ouiski}
  - category: society
    question: Quelle marque de sport ?
    clues:
      - Son logo a été payé trente-cinq dollars à une étudiante, et son nom est celui d'une déesse de la victoire.
      - Son contrat avec le basketteur Michael Jordan a fait sa fortune.
      - Sa virgule s'accompagne du slogan Just do it.
    answer: Nike
    not: [Adidas, Puma, Reebok]
    spoken: {Michael: Maïkeul, Nike: Naïk, Just: Djeust, do: dou, Jordan: Djordane}
  - category: society
    question: Quel film français ?
    clues:
      - En 1993, il a lancé dans les cours de récréation la mode d'un okay très appuyé.
      - Ses héros prennent un facteur pour un Sarrasin, et massacrent sa camionnette.
      - Godefroy de Montmirail et Jacquouille la Fripouille y débarquent du Moyen Âge.
    answer: Les Visiteurs
    also: [Visiteurs]
    not: [Les Bronzés, Les Anges gardiens, Les Trois Frères]
  - category: society
    question: Quelle héroïne de fiction ?
    clues:
      - Fille d'un capitaine devenu roi d'une île lointaine, elle dort les pieds sur l'oreiller.
      - Cette petite Suédoise vit seule avec un singe, et soulève son cheval à bout de bras.
      - On la reconnaît à ses taches de rousseur et à ses deux nattes rousses à l'horizontale.
    answer: Fifi Brindacier
    also: [Fifi, Pippi]
    not: [Heidi, Matilda, Candy]
  - category: society
    question: Quel tournoi ?
    clues:
      - Il porte le nom d'un aviateur, le premier à avoir traversé la Méditerranée.
      - Yannick Noah y a sauté dans les bras de son père en 1983.
      - Rafael Nadal a triomphé quatorze fois sur sa terre battue parisienne.
    answer: Roland-Garros
    also: [Internationaux de France]
    not: [Wimbledon, Bercy, coupe Davis]
    spoken: {Noah: Noa, Garros: Garosse}
  - category: society
    question: Quelle boisson ?
    clues:
      - Un pharmacien d'Atlanta l'a inventée en 1886, en s'inspirant d'un vin fortifiant créé par un Corse.
      - Sa recette dort dans un coffre-fort, et ses publicités montrent des ours polaires.
      - Ce soda brun à l'étiquette rouge est le grand rival de Pepsi.
    answer: Coca-Cola
    also: [Coca]
    not: [Fanta, Schweppes, Dr Pepper]
  - category: society
    question: Quel jouet ?
    clues:
      - Né à Paris le 25 mai 1961, cet animal doit son prénom à la sainte du jour.
      - Fabriqué en caoutchouc naturel en Haute-Savoie, il couine quand on le presse.
      - Tous les bébés de France mordillent son long cou tacheté.
    answer: Sophie la girafe
    also: [Sophie, girafe Sophie]
    not: [Kiki, Bisounours, Nounours]
  - category: society
    question: Quel lieu de fiction ?
    clues:
      - Sa devise latine conseille de ne jamais chatouiller un dragon qui dort.
      - Ses escaliers n'en font qu'à leur tête, et un vieux chapeau y répartit les nouveaux venus.
      - C'est l'école de Harry Potter.
    answer: Poudlard
    also: [Hogwarts]
    not: [Narnia, Gryffondor, Azkaban]
    spoken: {Potter: Poteur, Harry: Ari}
  - category: society
    question: Quelle course ?
    clues:
      - Titouan Lamazou en a gagné la première édition, en 1990, après cent neuf jours.
      - Surnommée l'Everest des mers, elle a lieu tous les quatre ans.
      - Ce tour du monde à la voile, en solitaire et sans escale, part des Sables-d'Olonne.
    answer: Vendée Globe
    not: [Route du Rhum, Solitaire du Figaro, trophée Jules-Verne]
    spoken: {Everest: Évrèste}
  - category: society
    question: Quelle entreprise ?
    clues:
      - Son nom déforme celui d'un nombre gigantesque, qui s'écrit avec le chiffre un suivi de cent zéros.
      - Née à Stanford, elle a racheté YouTube et Android.
      - Son moteur de recherche affiche six lettres multicolores.
    answer: Google
    not: [Yahoo, Microsoft, Facebook]
    spoken: {Google: Gougueul, YouTube: Youtioube}
  - category: society
    question: Quel personnage de théâtre ?
    clues:
      - Le vrai, un écrivain parisien du dix-septième siècle, avait imaginé un voyage dans la Lune.
      - Caché sous un balcon, il souffle à Christian des mots d'amour pour Roxane.
      - Son nez est un roc, un pic, un cap, une péninsule.
    answer: Cyrano de Bergerac
    also: [Cyrano]
    not: [d'Artagnan, Scapin, Don Juan]
  - category: society
    question: Quel casse-tête ?
    clues:
      - Un professeur d'architecture de Budapest l'a inventé en 1974, et a mis un mois à en venir à bout.
      - Il offre quarante-trois milliards de milliards de combinaisons, que les champions démêlent en quelques secondes.
      - Il faut le tourner en tous sens pour rendre à ses six faces leur couleur.
    answer: Rubik's Cube
    also: [Rubik, cube de Rubik]
    not: [sudoku, tangram, taquin]
    spoken: {Rubik's: Rubikse}
  - category: society
    question: Quelle pâtisserie ?
    clues:
      - Sa forme de roue rend hommage à une course cycliste créée en 1891.
      - C'est une couronne de pâte à choux, garnie de crème pralinée.
      - Son nom relie la capitale à un grand port du Finistère.
    answer: paris-brest
    not: [saint-honoré, religieuse, éclair]
  - category: society
    question: Quelle série ?
    clues:
      - Steven Spielberg en a tourné l'un des premiers épisodes, et on y connaît l'assassin dès le début.
      - Son héros roule en vieille Peugeot, avec un basset qui n'a pas de nom.
      - Un lieutenant en imperméable froissé y parle sans arrêt de sa femme.
    answer: Columbo
    not: [Derrick, Kojak, Arabesque]
    spoken: {Spielberg: Spilbergue, Steven: Stivène, Columbo: Colombo}
  - category: society
    question: Quelle marque automobile ?
    clues:
      - Bien avant les voitures, cette famille du Doubs fabriquait des scies et des moulins à café.
      - Ses modèles ont un zéro au milieu de leur numéro, et son berceau est Sochaux.
      - Un lion orne le capot de sa deux cent cinq.
    answer: Peugeot
    not: [Renault, Citroën, Simca]
  - category: society
    question: Quelle super-héroïne ?
    clues:
      - Son créateur, un psychologue, avait aussi travaillé sur le détecteur de mensonges.
      - Son lasso oblige à dire la vérité, et ses bracelets arrêtent les balles.
      - Cette princesse amazone en tenue étoilée a été jouée par Lynda Carter, puis Gal Gadot.
    answer: Wonder Woman
    also: [Diana Prince]
    not: [Catwoman, Supergirl, Captain Marvel]
    spoken: {Woman: Woumane, Wonder: Ouonndeur, Carter: Carteur, Lynda: Linnda}
  - category: society
    question: Quel jeu de cartes ?
    clues:
      - Son inventeur, éditeur de manuels du code de la route, l'a créé dans sa cave en 1954.
      - On y crie coup fourré en sortant une botte.
      - On y avance à coups de kilomètres, entre feux rouges, pannes d'essence et crevaisons.
    answer: Mille Bornes
    also: [1000 Bornes]
    not: [Uno, sept familles, Nain jaune]
  - category: society
    question: Quel sportif ?
    clues:
      - Aux Jeux de Pékin, nourri de nuggets, il a battu un record du monde avec un lacet défait.
      - Il fêtait ses victoires en pointant les deux bras vers le ciel, comme un archer.
      - Ce Jamaïcain a couru le cent mètres en neuf secondes cinquante-huit.
    answer: Usain Bolt
    also: [Bolt]
    not: [Carl Lewis, Asafa Powell, Michael Phelps]
    spoken: {Usain: Youssène, nuggets: neuguètss}
  - category: society
    question: Quel cabaret ?
    clues:
      - Ouvert la même année que la tour Eiffel, il avait un éléphant géant dans son jardin.
      - Toulouse-Lautrec y dessinait la Goulue, et Nicole Kidman y chante au cinéma.
      - On danse le french cancan sous ses ailes écarlates, à Pigalle.
    answer: Moulin-Rouge
    not: [Lido, Folies Bergère, Crazy Horse]
    spoken: {Kidman: Kidmane, french: frènche}
  - category: society
    question: Quels personnages de bande dessinée ?
    clues:
      - Leur nom est né à table, un jour où leur auteur ne trouvait plus le mot salière.
      - Friands de salsepareille, ils habitent des champignons.
      - Gargamel pourchasse ces petits lutins bleus.
    answer: Schtroumpfs
    also: [Schtroumpf]
    not: [Minions, Snorky, Barbapapa]
    spoken: {Schtroumpfs: Shtroumf}
  - category: society
    question: Quelle marque de bonbons ?
    clues:
      - Son nom assemble les premières lettres de son fondateur, Hans Riegel, et de sa ville, Bonn.
      - Elle a son musée à Uzès, et fabrique les Dragibus et les fraises Tagada.
      - Avec elle, c'est beau la vie, pour les grands et les petits.
    answer: Haribo
    not: [Lutti, Krema, La Pie qui chante]
    spoken: {Riegel: Rigueul, Hans: Hannse, Uzès: Uzèsse}
  - category: society
    question: Quel personnage de roman ?
    clues:
      - Un inconnu lui offre une poupée une nuit de Noël, après l'avoir aidée à porter son seau d'eau.
      - Fille de Fantine, elle finit par épouser Marius.
      - Dans Les Misérables, Jean Valjean arrache cette fillette aux Thénardier.
    answer: Cosette
    not: [Éponine, Gavroche, Esmeralda]
  - category: society
    question: Quel sport ?
    clues:
      - Son nom signifie voie de la souplesse, et son inventeur était un éducateur plutôt chétif.
      - Un ippon y met fin au combat.
      - David Douillet et Teddy Riner en sont des géants.
    answer: judo
    not: [karaté, aïkido, taekwondo]
    spoken: {Riner: Rinère, Teddy: Tédi}
  - category: society
    question: Quel objet de bureau ?
    clues:
      - Il est né d'une colle ratée, et d'un choriste agacé de perdre ses marque-pages.
      - La société 3M l'a lancé en 1980, et des employés en font des fresques sur leurs fenêtres.
      - Ce petit carré jaune se colle et se décolle pour servir de pense-bête.
    answer: Post-it
    not: [Scotch, Tipp-Ex, trombone]
    spoken: {3M: trois M, Post-it: Postite}
  - category: society
    question: Quelle comédie musicale ?
    clues:
      - Dès 1978, elle imaginait un milliardaire qui brigue la présidence depuis sa tour dorée.
      - Michel Berger et Luc Plamondon l'ont située à Monopolis.
      - On y entend Le Blues du businessman et le SOS d'un Terrien en détresse.
    answer: Starmania
    not: [Notre-Dame de Paris, Les Dix Commandements, Émilie Jolie]
    spoken: {businessman: biznessmane, Monopolis: Monopolisse, Blues: Blouze}
  - category: society
    question: Quel personnage de dessin animé ?
    clues:
      - Son nom vient d'un mot yiddish qui veut dire frayeur, et il se compare volontiers à un oignon.
      - Il voudrait la paix dans son marais, mais un âne bavard ne le lâche plus.
      - Cet ogre vert épouse la princesse Fiona.
    answer: Shrek
    not: [Hulk, Grinch, Chat potté]
    spoken: {yiddish: yidiche}
  - category: society
    question: Quelle boisson ?
    clues:
      - Un dépôt gênant au fond de la bouteille est devenu son meilleur argument publicitaire.
      - Née en Algérie, elle se vend dans une petite bouteille ronde et granuleuse comme un fruit.
      - Il faut bien la secouer, sinon la pulpe, elle reste en bas.
    answer: Orangina
    not: [Fanta, Oasis, Schweppes]
  - category: society
    question: Quel personnage de fiction ?
    clues:
      - Dans le roman, il écrase le grillon d'un coup de maillet, et finit pendu à un chêne.
      - Changé en âne, puis avalé par un monstre marin, il retrouve son père Geppetto.
      - Le nez de ce pantin s'allonge à chaque mensonge.
    answer: Pinocchio
    not: [Peter Pan, Jiminy Cricket, Polichinelle]
  - category: society
    question: Quelle émission ?
    clues:
      - Elle a gardé le nom de l'archipel thaïlandais où s'est déroulée sa première saison, en 2001.
      - On y mange une poignée de riz, et on finit debout sur des poteaux.
      - Denis Brogniart y éteint les flambeaux, et la sentence est irrévocable.
    answer: Koh-Lanta
    not: [Pékin Express, Fort Boyard, The Island]
  - category: society
    question: Quelle sportive ?
    clues:
      - Elle a gagné l'Open d'Australie 2017 enceinte, en battant sa propre sœur en finale.
      - Formée par son père sur les courts de Compton, elle a remporté vingt-trois tournois du Grand Chelem en simple.
      - Cette reine américaine du tennis est la cadette de Venus.
    answer: Serena Williams
    also: [Serena, Williams]
    not: [Venus Williams, Maria Sharapova, Steffi Graf]
    spoken: {Williams: Ouiliamz, Open: Opène, Compton: Comm-tonne, Serena: Séréna}
  - category: society
    question: Quelle marque française ?
    clues:
      - Son fondateur, qui enduisait son matériel de pêche, a écouté sa femme et s'est attaqué à la batterie de cuisine.
      - Son nom marie le téflon et l'aluminium.
      - Sa poêle n'attache pas, et une pastille rouge indique qu'elle est chaude.
    answer: Tefal
    not: [Moulinex, Seb, Le Creuset]
    spoken: {Tefal: Téfal}
  - category: society
    question: Quel héros de bande dessinée ?
    clues:
      - Apparu en 1957 sans que personne sache qui l'avait embauché, il élève une mouette rieuse au bureau.
      - Ses inventions empêchent toujours monsieur De Mesmaeker de signer les contrats.
      - "Pull vert et espadrilles, ce roi de la bévue répète : m'enfin."
    answer: Gaston Lagaffe
    also: [Gaston, Lagaffe]
    not: [Spirou, Fantasio, Achille Talon]
    spoken: {Mesmaeker: Mesmakère, Pull: Pule}
  - category: society
    question: Quel jeu vidéo ?
    clues:
      - Son créateur suédois l'a vendu à Microsoft pour deux milliards et demi de dollars.
      - On y fabrique sa pioche, et on redoute la nuit à cause des creepers qui explosent.
      - Tout y est fait de cubes, qu'on creuse et qu'on empile.
    answer: Minecraft
    not: [Fortnite, Roblox, Les Sims]
    spoken: {Minecraft: Maille-ne-crafte, creepers: cripeurz}
  - category: society
    question: Quel fromage ?
    clues:
      - Il mûrit dans l'éboulis d'une montagne, aéré par des fissures qu'on appelle fleurines.
      - Il est fait au lait de brebis, et affiné dans les caves d'un seul village de l'Aveyron.
      - Société et Papillon sont deux marques de ce roi des bleus.
    answer: roquefort
    not: [bleu d'Auvergne, fourme d'Ambert, gorgonzola]
  - category: society
    question: Quel personnage de roman ?
    clues:
      - Un Irlandais l'a imaginé en 1897, sans avoir jamais mis les pieds dans les Carpates.
      - Il doit son nom à un prince qui empalait ses ennemis, et Van Helsing le pourchasse.
      - Cet aristocrate de Transylvanie est le plus célèbre des vampires.
    answer: Dracula
    also: [comte Dracula]
    not: [Frankenstein, Nosferatu, Barbe-Bleue]
    spoken: {Helsing: Èlsinng}
  - category: society
    question: Quelle enseigne ?
    clues:
      - Née près de Lille en 1976, elle a inventé une tente qui se déplie toute seule en deux secondes.
      - Quechua et Kipsta sont nées dans ses rayons.
      - Ce magasin de sport porte le nom d'une épreuve qui en compte dix.
    answer: Decathlon
    not: [Intersport, Go Sport, Auchan]
    spoken: {Quechua: Kétchoua, Decathlon: Décatlon}
  - category: society
    question: Quelle héroïne de jeu vidéo ?
    clues:
      - Cette aristocrate anglaise a un vieux majordome, que les joueurs adoraient enfermer dans la chambre froide.
      - Angelina Jolie lui a prêté ses traits et sa longue natte.
      - En short, deux pistolets aux cuisses, c'est l'archéologue de Tomb Raider.
    answer: Lara Croft
    also: [Lara, Croft]
    not: [Zelda, Samus, princesse Peach]
    spoken: {Tomb: Toumb, Raider: Raïdeur, Angelina: Angélina}
  - category: society
    question: Quel rendez-vous culturel ?
    clues:
      - Sa première édition, prévue en septembre 1939 pour concurrencer Venise, a été annulée par la guerre.
      - Chaque mois de mai, des vedettes y gravissent vingt-quatre marches sous les flashs.
      - On y décerne la Palme d'or, sur la Croisette.
    answer: Festival de Cannes
    also: [Cannes]
    not: [Festival d'Avignon, Deauville, Angoulême]
    spoken: {flashs: flaches}
  - category: society
    question: Quel jeu ?
    clues:
      - Son nom vient du mot persan pour roi, et un ordinateur y a battu le champion du monde en 1997.
      - On peut y roquer, ou se faire surprendre par le coup du berger.
      - Tours, fous et cavaliers s'y affrontent sur soixante-quatre cases.
    answer: échecs
    also: [jeu d'échecs]
    not: [dames, go, backgammon]
  - category: society
    question: Quelle maison de luxe ?
    clues:
      - Fondée en 1837 pour équiper les chevaux, elle a gardé une calèche sur son logo.
      - Ses boîtes orange renferment des carrés de soie ou des sacs Kelly.
      - Elle s'appelle comme le messager des dieux grecs.
    answer: Hermès
    not: [Louis Vuitton, Chanel, Dior]
    spoken: {Kelly: Kéli}
  - category: society
    question: Quel personnage de fiction ?
    clues:
      - Il a regardé le soleil se coucher plus de quarante fois dans la même journée, en déplaçant simplement sa chaise.
      - Amoureux d'une rose, il apprivoise un renard.
      - "Il demande à un aviateur : dessine-moi un mouton."
    answer: Le Petit Prince
    also: [Petit Prince]
    not: [Le Petit Nicolas, Petit Poucet, Peter Pan]
  - category: society
    question: Quelle marque automobile ?
    clues:
      - Son emblème ornait l'avion d'un as de la Grande Guerre, dont la mère l'a offert à un jeune pilote de course.
      - Installée à Maranello, elle a offert cinq titres mondiaux à Michael Schumacher.
      - Ses bolides rouges arborent un cheval cabré.
    answer: Ferrari
    not: [Lamborghini, Porsche, Maserati]
    spoken: {Michael: Mikaël, Schumacher: Choumareur}
  - category: society
    question: Quelle héroïne de bande dessinée ?
    clues:
      - Née en 1905 pour boucher un trou dans La Semaine de Suzette, elle est presque toujours dessinée sans bouche.
      - Cette bonne bretonne porte une coiffe blanche, une robe verte et un parapluie rouge.
      - Chantal Goya chante que c'est sa cousine.
    answer: Bécassine
    not: [Martine, Fantômette, Caroline]
    spoken: {Goya: Go-ya}
  - category: society
    question: Quel sport ?
    clues:
      - Hérité des patrouilles militaires nordiques, il punit la maladresse d'un tour de cent cinquante mètres.
      - Martin Fourcade en a été le grand champion français.
      - Il marie le ski de fond et le tir à la carabine.
    answer: biathlon
    not: [triathlon, combiné nordique, pentathlon]
  - category: society
    question: Quelle entreprise ?
    clues:
      - À ses débuts, en 1998, elle envoyait des DVD par la poste.
      - Ses programmes commencent par un toudoum et une grande lettre rouge.
      - Cette plateforme a lancé Stranger Things et Squid Game.
    answer: Netflix
    not: [Amazon, Disney Plus, YouTube]
    spoken: {Game: Guéïme, Stranger: Strènndjeur, Things: Sinngz, Squid: Skouid}
  - category: society
    question: Quel objet ?
    clues:
      - Créé en Savoie en 1890, il est marqué d'une main couronnée, et porte le nom de son inventeur.
      - Ses tailles sont numérotées, le huit est la plus connue, et une virole le bloque.
      - Ce couteau pliant à manche de bois est de tous les pique-niques.
    answer: Opinel
    not: [Laguiole, couteau suisse, Thiers]
  - category: society
    question: Quelle série ?
    clues:
      - Son créateur a donné aux personnages les prénoms de ses parents et de ses sœurs, et quatre doigts à chaque main.
      - Le père y travaille dans une centrale nucléaire, et la fille y joue du saxophone.
      - Homer, Marge et Bart forment cette famille toute jaune.
    answer: Les Simpson
    also: [Simpson]
    not: [South Park, Futurama, Les Griffin]
    spoken: {Simpson: Simmpsone, Homer: Omère, Bart: Barte}
  - category: society
    question: Quel footballeur ?
    clues:
      - Formé à Cannes, il a reçu une voiture pour son premier but, et sa carrière s'est achevée sur un carton rouge.
      - Devenu entraîneur, ce Marseillais a gagné trois Ligues des champions de suite avec le Real Madrid.
      - Il a marqué deux fois de la tête en finale du Mondial 1998.
    answer: Zinédine Zidane
    also: [Zidane, Zizou]
    not: [Michel Platini, Thierry Henry, Didier Deschamps]
    spoken: {footballeur: foutboleur, Real: Réal}
  - category: society
    question: Quel biscuit ?
    clues:
      - Ses quatre coins, ses cinquante-deux dents et ses vingt-quatre trous feraient de lui un calendrier.
      - Il est né à Nantes en 1886, chez Lefèvre-Utile.
      - On commence toujours ce rectangle doré par les oreilles.
    answer: Petit-Beurre
    also: [Petit LU, Véritable Petit-Beurre]
    not: [Petit Écolier, BN, galette bretonne]
  - category: society
    question: Quel héros de fiction ?
    clues:
      - Son nom signifie renard, et son serviteur muet fait aussi semblant d'être sourd.
      - Il ridiculise le sergent Garcia, puis file sur son cheval Tornado.
      - Ce cavalier masqué signe son nom à la pointe de l'épée.
    answer: Zorro
    also: [Diego de la Vega, don Diego de la Vega]
    not: [Robin des Bois, d'Artagnan, Batman]
  - category: society
    question: Quel concours ?
    clues:
      - L'Australie y a été admise en 2015, au mépris de la géographie.
      - Marie Myriam l'a remporté en 1977 avec L'Oiseau et l'Enfant.
      - Chaque pays y envoie sa chanson, en espérant entendre twelve points.
    answer: Eurovision
    also: [concours Eurovision, concours Eurovision de la chanson]
    not: [Victoires de la musique, Miss Univers, The Voice]
    spoken: {twelve: touèlv}
  - category: society
    question: Quelle marque ?
    clues:
      - Née à Barcelone en 1919, elle porte le surnom du petit Daniel, et se vendait d'abord en pharmacie.
      - Elle a lancé Activia et Actimel, et mis la main sur l'eau d'Évian.
      - Ce géant français du yaourt a fait se lever tout le monde pour sa crème dessert.
    answer: Danone
    not: [Yoplait, Nestlé, Lactalis]
  - category: society
    question: Quel personnage de fiction ?
    clues:
      - Ce mangeur de poisson cru a tué son cousin le jour de son anniversaire, pour un bijou trouvé dans une rivière.
      - Maigre et blafard, il se dispute avec lui-même en guidant Frodon vers le Mordor.
      - Il appelle l'Anneau mon précieux.
    answer: Gollum
    also: [Sméagol]
    not: [Dobby, Bilbon, Sauron]
  - category: society
    question: Quel jeu de société ?
    clues:
      - Un musicien anglais l'a imaginé pendant les bombardements, et deux passages secrets traversent son plateau.
      - On y cherche qui, où et avec quoi, après la mort du docteur Lenoir.
      - On y accuse le colonel Moutarde, avec le chandelier, dans la bibliothèque.
    answer: Cluedo
    not: [Qui est-ce, Loups-garous, Mastermind]
    spoken: {Cluedo: Cluédo}
  - category: society
    question: Quel vêtement ?
    clues:
      - Inventé en 1965 par un fabricant du Nord, il a failli s'appeler En-cas.
      - Dany Boon a raconté dans un sketch comment il y transpirait enfant.
      - Ce coupe-vent se range dans sa propre poche et se porte en banane.
    answer: K-Way
    not: [ciré, anorak, parka]
    spoken: {Boon: Boune, K-Way: Kawé, Dany: Dani}
  - category: society
    question: Quelle sportive ?
    clues:
      - En 1976, le tableau d'affichage a indiqué un virgule zéro zéro, faute d'avoir prévu son exploit.
      - À quatorze ans, cette Roumaine a ébloui les Jeux de Montréal.
      - Elle a obtenu le premier dix sur dix de la gymnastique olympique.
    answer: Nadia Comaneci
    also: [Comaneci, Nadia]
    not: [Simone Biles, Olga Korbut, Katarina Witt]
    spoken: {Comaneci: Comanètchi}
  - category: society
    question: Quel personnage pour enfants ?
    clues:
      - Inventé par une maman à l'heure du coucher, cet orphelin découvre la ville grâce à une vieille dame.
      - Il épouse sa cousine Céleste, et devient le père de Pom, Flore et Alexandre.
      - Ce roi des éléphants porte un costume vert.
    answer: Babar
    not: [Dumbo, Elmer, Barbapapa]
  - category: society
    question: Quelle marque de sport ?
    clues:
      - Son fondateur s'est brouillé avec son frère, parti créer Puma de l'autre côté de la rivière.
      - Cette maison bavaroise a lancé la Stan Smith et la Gazelle.
      - C'est la marque aux trois bandes.
    answer: Adidas
    not: [Nike, Reebok, Asics]
    spoken: {Smith: Smiss, Stan: Stane, Adidas: Adidasse}
  - category: society
    question: Quel jeu télévisé ?
    clues:
      - Lancé en 1962, il passait pour l'une des émissions préférées du général de Gaulle.
      - Guy Lux et Léon Zitrone s'y chamaillaient en duplex, d'une commune à l'autre.
      - On y glisse sur des planches savonnées, et les vachettes en ont fait la légende.
    answer: Intervilles
    not: [Jeux sans frontières, Fort Boyard, La Tête et les Jambes]
  - category: society
    question: Quel personnage de fiction ?
    clues:
      - Son nom japonais accole le bruit d'une étincelle et le cri d'une souris.
      - Il refuse d'entrer dans sa balle, et préfère l'épaule de Sacha.
      - Ce Pokémon jaune lance des éclairs.
    answer: Pikachu
    not: [Sonic, Salamèche, Raichu]
    spoken: {Pikachu: Pikatchou}
  - category: society
    question: Quel moyen de transport ?
    clues:
      - Son prototype marchait avec des turbines à gaz, et ses premiers modèles de série étaient orange.
      - En 2007, il a dépassé les cinq cent soixante-quatorze kilomètres à l'heure.
      - Depuis 1981, ce fleuron de la SNCF relie Paris à Lyon.
    answer: TGV
    also: [train à grande vitesse]
    not: [Concorde, RER, Eurostar]
  - category: society
    question: Quelle héroïne de roman ?
    clues:
      - Sa chèvre Djali sait écrire le nom d'un beau capitaine avec des lettres de bois.
      - Dans la chanson Belle, trois hommes se consument pour elle.
      - Quasimodo est amoureux de cette bohémienne.
    answer: Esmeralda
    not: [Carmen, Cosette, Fleur-de-Lys]
    spoken: {Esmeralda: Esméralda}
  - category: society
    question: Quel sport ?
    clues:
      - Il porte le nom d'une ville anglaise, et son trophée mondial celui d'un collégien qui aurait triché.
      - On y avance en se faisant des passes en arrière, et la troisième mi-temps y est sacrée.
      - Mêlées, plaquages et essais s'y enchaînent autour d'un ballon ovale.
    answer: rugby
    also: [rugby à quinze]
    not: [football américain, handball, cricket]
  - category: society
    question: Quelle marque de confiserie ?
    clues:
      - Son logo en forme de marguerite a été dessiné par Salvador Dalí.
      - Cette Espagnole a aidé Johan Cruyff à arrêter de fumer, et trône en bouquet près des caisses.
      - Ses sucettes toutes rondes sont célèbres pour leur papier impossible à ouvrir.
    answer: Chupa Chups
    also: [Chupa]
    not: [Pierrot Gourmand, Haribo, Mentos]
    spoken: {Cruyff: Kreuïf, Chupa: Tchoupa, Chups: Tchoupse, Johan: Yohane}
  - category: society
    question: Quelle marionnette ?
    clues:
      - Son créateur, un canut au chômage devenu arracheur de dents, s'en servait pour attirer les clients.
      - Ce Lyonnais a pour compère Gnafron, grand amateur de beaujolais.
      - Il rosse le gendarme à coups de bâton, sous les cris des enfants.
    answer: Guignol
    not: [Polichinelle, Pinocchio, Arlequin]
  - category: society
    question: Quel site Internet ?
    clues:
      - Lancé en 2001, il doit la moitié de son nom à un mot hawaïen qui signifie rapide.
      - Son logo est un globe en pièces de puzzle, et il vit de dons, sans publicité.
      - Tout le monde peut modifier cette encyclopédie en ligne.
    answer: Wikipédia
    not: [Google, WikiLeaks, Encarta]
    spoken: {puzzle: peuzle, Wikipédia: Oui qui pédia}
  - category: society
    question: Quelle entreprise ?
    clues:
      - Un champion belge de water-polo l'a lancée en 1950, avec des tentes plantées aux Baléares.
      - Son emblème est un trident, et on y payait le bar avec des colliers de boules.
      - Ses villages de vacances et ses gentils organisateurs ont inspiré Les Bronzés.
    answer: Club Med
    also: [Club Méditerranée]
    not: [Center Parcs, Pierre et Vacances, Nouvelles Frontières]
    spoken: {water-polo: ouatère-polo, Med: Mède}
  - category: society
    question: Quel animal imaginaire ?
    clues:
      - Ce mammifère pond des œufs, se régale de piranhas et vit en Palombie.
      - Franquin l'a fait découvrir par Spirou et Fantasio.
      - Jaune à taches noires, il rebondit sur sa queue immense en criant houba.
    answer: Marsupilami
    also: [Marsu]
    not: [Tigrou, Spip, Casimir]
  - category: society
    question: Quelle course ?
    clues:
      - Jusqu'en 1969, ses pilotes traversaient la piste en courant pour sauter dans leur voiture.
      - Ses bolides foncent dans la ligne droite des Hunaudières, même en pleine nuit.
      - Cette épreuve d'endurance automobile dure un jour entier, dans la Sarthe.
    answer: 24 Heures du Mans
    also: [Le Mans, vingt-quatre heures du Mans, les 24 Heures]
    not: [Bol d'or, Grand Prix de Monaco, Paris-Dakar]
    spoken: {Sarthe: Sarte, du Mans: du Mant}
  - category: society
    question: Quelle marque ?
    clues:
      - Son succès doit beaucoup à une mère divorcée, qui a sorti ses produits des magasins pour les vendre à domicile.
      - Elle a donné son nom à des réunions entre voisines.
      - Ses boîtes en plastique hermétiques gardent les restes au frigo.
    answer: Tupperware
    not: [Pyrex, Thermomix, Avon]
    spoken: {Tupperware: Tupèrouère}
  - category: society
    question: Quel héros de roman ?
    clues:
      - Il s'évade en prenant la place d'un mort, dans un sac que l'on jette à la mer.
      - L'abbé Faria lui révèle l'existence d'un trésor, au fond du château d'If.
      - Pierre Niney a incarné ce marin d'Alexandre Dumas, revenu richissime pour se venger.
    answer: comte de Monte-Cristo
    also: [Monte-Cristo, Edmond Dantès, Dantès]
    not: [Jean Valjean, d'Artagnan, Masque de fer]
  - category: society
    question: Quel jeu de cartes ?
    clues:
      - Le valet y vaut tantôt deux points, tantôt vingt, et le neuf tantôt rien, tantôt quatorze.
      - On y joue à deux contre deux, en visant le dix de der.
      - On annonce son nom, puis on le répète précédé de re, en posant le roi et la dame d'atout.
    answer: belote
    also: [coinche]
    not: [tarot, bridge, rami]
  - category: society
    question: Quelle marque française ?
    clues:
      - Son nom vient d'une maxime latine sur la sévérité de la loi, et son usine est près d'Orléans.
      - Ses salariés l'ont reprise en coopérative en 2024, et sa vaisselle est réputée presque incassable.
      - À la cantine, on lisait son âge au fond de ses verres.
    answer: Duralex
    not: [Pyrex, Arcopal, Luminarc]
  - category: society
    question: Quel dessin animé ?
    clues:
      - Son héros parle déjà dans le ventre de sa mère, et décide de naître tout seul.
      - Michel Ocelot y oppose un enfant africain à la redoutable Karaba.
      - Son héros tout nu n'est pas grand, mais il est vaillant.
    answer: Kirikou
    also: [Kirikou et la Sorcière]
    not: [Azur et Asmar, Le Roi lion, Le Livre de la jungle]
  - category: society
    question: Quelle sportive française ?
    clues:
      - Championne olympique à dix-sept ans, elle a vu son petit frère l'imiter huit ans plus tard, à Londres.
      - Elle s'entraînait à Melun sous les ordres de Philippe Lucas.
      - Cette nageuse, sacrée à Athènes, est la grande sœur de Florent.
    answer: Laure Manaudou
    also: [Manaudou]
    not: [Camille Muffat, Florent Manaudou, Roxana Maracineanu]
  - category: society
    question: Quelle entreprise française ?
    clues:
      - L'idée en est venue à son fondateur un Noël où tous les trains pour la Vendée étaient complets.
      - Son nom vient de la façon dont chaque inscrit indique s'il est plus ou moins bavard.
      - Elle a popularisé le covoiturage en France.
    answer: BlaBlaCar
    not: [Uber, FlixBus, Ouigo]
  - category: society
    question: Quel héros de bande dessinée ?
    clues:
      - Son auteur genevois a choisi son pseudonyme en hommage à Led Zeppelin.
      - Amoureux de Nadia, ce copain de Manu trouve que c'est pô juste.
      - Ce gamin au crâne d'œuf et à la grande mèche blonde salue d'un tchô.
    answer: Titeuf
    not: [Cédric, Kid Paddle, Petit Spirou]
    spoken: {Led: Lède, Zeppelin: Zépline}
  - category: society
    question: Quelle eau ?
    clues:
      - Un Anglais a lancé sa bouteille, dont la forme imiterait ses massues de gymnastique.
      - Elle jaillit à Vergèze, dans le Gard, et son slogan affirme que c'est fou.
      - On sert cette eau très pétillante dans sa petite bouteille verte, avec une rondelle de citron.
    answer: Perrier
    not: [Badoit, Vichy, San Pellegrino]
  - category: society
    question: Quel jeu télévisé ?
    clues:
      - Lancé en 1988, il a fait repartir des milliers de perdants avec un dictionnaire sous le bras.
      - On y enchaîne le neuf points gagnants, le quatre à la suite et le face-à-face.
      - Julien Lepers l'a animé pendant vingt-huit ans, ses fiches jaunes à la main.
    answer: Questions pour un champion
    not: [Slam, Des chiffres et des lettres, Motus]
    spoken: {Lepers: Lepèrse}
  - category: society
    question: Quelle héroïne de fiction ?
    clues:
      - Depuis 1954, elle a essayé la voile, la danse et la montgolfière, sans jamais vieillir d'un an.
      - Son chien s'appelle Patapouf, et les internautes adorent détourner les couvertures de ses albums.
      - Cette petite fille modèle va à la ferme, à la mer, à l'école, et son prénom ouvre chaque titre.
    answer: Martine
    not: [Caroline, Bécassine, Heidi]
