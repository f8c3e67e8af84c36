format: 1
language: fr
questions:
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Fille d'un contorsionniste, elle a passé une partie de son enfance en Normandie, où elle a failli perdre la vue.
      - Cette enfant de Belleville, toujours en petite robe noire, devait son nom de scène à un moineau.
      - Elle voyait la vie en rose et ne regrettait rien.
    answer: Édith Piaf
    also: [Piaf, la Môme, la Môme Piaf]
    not: [Barbara, Mistinguett, Juliette Gréco]
    spoken: {Édith: Édite}
    level: easy
    fact: En 1961, déjà très malade, elle a sauvé l'Olympia de la faillite par une série de concerts.
  - category: people
    question: Quel acteur français ?
    clues:
      - Cet ancien pianiste de bar cultivait sans pesticides ses roses, dans un château des bords de Loire.
      - On l'a vu chef d'orchestre sous l'Occupation, critique gastronomique et faux rabbin.
      - Sous le képi de Cruchot, il grimaçait à Saint-Tropez.
    answer: Louis de Funès
    also: [de Funès, Funès, Fufu]
    not: [Bourvil, Michel Galabru, Fernandel]
    spoken: {Funès: Funèsse}
    level: easy
    fact: Il avait près de cinquante ans, et une centaine de films derrière lui, quand il est enfin devenu une vedette.
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Un photographe de l'armée l'a remarquée en 1944, dans une usine où elle assemblait des avions radiocommandés.
      - En 1962, elle a susurré un joyeux anniversaire au président Kennedy.
      - Une bouche de métro a soulevé la robe blanche de cette blonde mythique.
    answer: Marilyn Monroe
    also: [Marilyn, Monroe, Norma Jeane]
    not: [Ava Gardner, Rita Hayworth, Jayne Mansfield]
    spoken: {Marilyn: Mariline, Monroe: Monnro, Kennedy: Kénédi}
    level: easy
    fact: Sa robe de l'anniversaire de Kennedy était si moulante qu'il a fallu finir de la coudre sur elle.
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Pilote d'avion et marin, il a joué Don Quichotte sur scène, et un casse-pieds face à Lino Ventura.
      - En nage sur scène, il chantait les marins d'Amsterdam et son plat pays.
      - "Ce grand Belge suppliait : ne me quitte pas."
    answer: Jacques Brel
    also: [Brel]
    not: [Georges Brassens, Léo Ferré, Adamo]
    level: easy
    fact: Aux Marquises, il transportait le courrier et les malades dans son petit avion, baptisé Jojo.
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Ancienne secrétaire, fille d'un premier violon d'opéra, elle a joué une lavandière pour le cinéaste Youssef Chahine.
      - Son frère Orlando veillait sur sa carrière, et Alain Delon lui murmurait des paroles, encore des paroles.
      - Elle roulait les r dans Bambino et Gigi l'amoroso, et voulait mourir sur scène.
    answer: Dalida
    also: [Iolanda Gigliotti]
    not: [Sheila, Nana Mouskouri, Rika Zaraï]
    level: medium
    fact: Elle a d'abord voulu s'appeler Dalila, comme dans la Bible, avant de changer une seule lettre.
  - category: people
    question: Quel réalisateur ?
    clues:
      - Il a confié un rôle de savant à François Truffaut, six ans après avoir filmé un camion tueur.
      - Cet Américain a tourné La Liste de Schindler et ressuscité les dinosaures la même année.
      - On lui doit Les Dents de la mer et un extraterrestre qui veut téléphoner maison.
    answer: Steven Spielberg
    also: [Spielberg]
    not: [George Lucas, James Cameron, Ridley Scott]
    spoken: {Spielberg: Spilbergue, Steven: Stivène, Schindler: Chinndleur}
    level: easy
    fact: Il a obtenu son diplôme universitaire à cinquante-cinq ans, en présentant La Liste de Schindler comme film d'étudiant.
  - category: people
    question: Quelle humoriste ?
    clues:
      - Ancienne infographiste, elle a débuté au café-théâtre dans un trio, les Taupes Models.
      - "Chez Laurent Ruquier, elle parodiait Isabelle Adjani en répétant : je ne suis pas folle, vous savez."
      - Célèbre pour son sketch de l'avion de Barbie, elle a pour prénom le nom de la capitale de la Toscane.
    answer: Florence Foresti
    also: [Foresti]
    not: [Anne Roumanoff, Blanche Gardin, Muriel Robin]
    level: medium
    fact: Elle a prêté sa voix à la mère de la fillette dans le film d'animation Le Petit Prince.
  - category: people
    question: Quel groupe ?
    clues:
      - Avant de devenir célèbre sous ce nom, il a dû s'entendre avec une conserverie de poisson.
      - Ces quatre vedettes à paillettes ont gagné l'Eurovision avec une défaite de Napoléon.
      - Ces Suédois font danser tous les mariages avec Dancing Queen et Mamma Mia.
    answer: ABBA
    not: [Boney M, Bee Gees, A-ha]
    spoken: {Queen: Kouine, Dancing: Dannsigne}
    level: easy
    fact: Le soir de leur victoire à l'Eurovision, le jury britannique ne leur a pas donné un seul point.
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Elle a chanté pour le pape à seize ans, et lancé une chaîne de restaurants.
      - Elle a épousé son imprésario, René, et fait salle comble pendant des années à Las Vegas.
      - Cette Québécoise a prêté sa voix à la chanson de Titanic.
    answer: Céline Dion
    also: [Céline, Dion]
    not: [Lara Fabian, Isabelle Boulay, Natasha Saint-Pier]
    spoken: {Las Vegas: Lasse Végasse}
    level: easy
    fact: "Elle ne voulait pas de la chanson de Titanic : c'est son mari qui l'a convaincue d'enregistrer un essai."
  - category: people
    question: Quel acteur français ?
    clues:
      - Il se destinait à la climatisation, mais s'est retrouvé mutant dans un film de super-héros.
      - Lancé par son duo avec Fred, il a joué le clown Chocolat, puis un gentleman cambrioleur.
      - Il pousse le fauteuil de François Cluzet dans Intouchables.
    answer: Omar Sy
    also: [Omar, Sy]
    not: [Jamel Debbouze, Fred Testot, Ahmed Sylla]
    level: easy
    fact: En 2012, il a soufflé le César du meilleur acteur à Jean Dujardin, oscarisé deux jours plus tard.
  - category: people
    question: Quelle actrice ?
    clues:
      - Née à Bruxelles, elle a connu la faim aux Pays-Bas avant de devenir la muse de Givenchy.
      - Elle a gagné un Oscar en princesse fugueuse, qui sillonne Rome en Vespa.
      - Chignon, robe noire et long fume-cigarette, c'est l'héroïne de Diamants sur canapé.
    answer: Audrey Hepburn
    also: [Hepburn]
    not: [Katharine Hepburn, Grace Kelly, Audrey Tautou]
    spoken: {Hepburn: Èpbeurne}
    level: hard
    fact: Pour un film, elle a élevé un faon, qui la suivait jusqu'au supermarché.
  - category: people
    question: Quel chanteur ?
    clues:
      - Ouvrier chez Chrysler dans sa jeunesse, il a disputé en 1977 un match de football au pied de la tour Eiffel.
      - Accompagné des Wailers, il demandait à une femme de ne pas pleurer.
      - Ce Jamaïcain à dreadlocks a fait aimer le reggae au monde entier.
    answer: Bob Marley
    also: [Marley]
    not: [Peter Tosh, Jimmy Cliff, Bob Dylan]
    spoken: {Wailers: Ouéleurz, dreadlocks: drèdloks, reggae: régué, Marley: Marlé, football: foutbol, Woman: Woumane, Chrysler: Kraïsleur, No Woman No Cry: No Woumane No Kraï}
    level: easy
    fact: Il a attribué No Woman No Cry à un ami, dont la soupe populaire a vécu grâce aux droits d'auteur.
  - category: people
    question: Quelle animatrice ?
    clues:
      - Repérée dans un concours de théâtre entre lycées, elle a plus tard donné des concerts en Chine.
      - Entourée d'Ariane, de Jacky et des Musclés, elle a fait découvrir Dragon Ball aux petits Français.
      - Le mercredi, les enfants ne rataient pas son Club, et chantaient avec elle Hou la menteuse.
    answer: Dorothée
    not: [Chantal Goya, Karen Cheryl, Ariane]
    spoken: {Ball: Bol}
    level: medium
    fact: François Truffaut l'a fait tourner dans L'Amour en fuite, la dernière aventure d'Antoine Doinel.
  - category: people
    question: Quel humoriste ?
    clues:
      - Un temps fleuriste, il a battu en 1985 un record du monde de vitesse à moto.
      - Césarisé pour Tchao Pantin, il avait voulu se présenter à la présidentielle de 1981.
      - Cet homme en salopette a fondé les Restos du cœur.
    answer: Coluche
    also: [Michel Colucci]
    not: [Pierre Desproges, Guy Bedos, Raymond Devos]
    level: easy
    fact: "Une loi porte son surnom : elle accorde une réduction d'impôt à ceux qui donnent pour nourrir les plus démunis."
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Avant la gloire, elle a fait une apparition dans Les Soprano, et écrit pour Britney Spears.
      - Elle a donné la réplique à Bradley Cooper, et chanté Mon truc en plumes au bord de la Seine.
      - Son pseudonyme vient d'une chanson de Queen, et ses tubes s'appellent Poker Face et Bad Romance.
    answer: Lady Gaga
    also: [Gaga, Stefani Germanotta]
    not: [Madonna, Katy Perry, Britney Spears]
    spoken: {Queen: Kouine, Lady: Lédi, Bradley: Bradlé, Cooper: Coupeur, Poker Face: Pokeur Fèsse, Britney Spears: Britné Spirz}
    level: easy
    fact: Des botanistes ont donné son nom à tout un genre de fougères.
  - category: people
    question: Quel compositeur ?
    clues:
      - Il a offert des funérailles et un poème à son étourneau, qui sifflait l'un de ses concertos.
      - Mort à trente-cinq ans, ce natif de Salzbourg a laissé un Requiem inachevé.
      - Ce prodige autrichien à perruque a composé La Flûte enchantée et Une petite musique de nuit.
    answer: Mozart
    also: [Wolfgang Amadeus Mozart, Amadeus]
    not: [Beethoven, Bach, Haydn]
    spoken: {Requiem: Rékouyème}
    level: easy
    fact: Il a composé douze variations sur l'air de Ah vous dirai-je maman.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Fille d'un industriel, elle a étudié la danse au Conservatoire, et posé pour des magazines dès quinze ans.
      - On l'a vue sur la banquise défendre les bébés phoques, bien loin de sa Madrague.
      - Révélée par Et Dieu créa la femme, cette blonde a rendu Saint-Tropez célèbre.
    answer: Brigitte Bardot
    also: [Bardot, BB]
    not: [Catherine Deneuve, Mylène Demongeot, Jeanne Moreau]
    spoken: {Búzios: Bouziosse}
    level: easy
    fact: La station balnéaire de Búzios, au Brésil, lui a élevé une statue pour l'avoir rendue célèbre.
  - category: people
    question: Quel acteur ?
    clues:
      - Une araignée et une fourmi portent le nom de cet ancien menuisier, qui a travaillé pour Coppola.
      - Il a traqué les réplicants dans Blade Runner, et fait équipe avec Chewbacca.
      - Chapeau sur la tête et fouet à la main, il est Indiana Jones.
    answer: Harrison Ford
    also: [Ford]
    not: [Mark Hamill, Kevin Costner, Mel Gibson]
    spoken: {Runner: Reuneur, Chewbacca: Choubaka, Jones: Djonnz, Harrison: Arissone, Ford: Forde, Wyoming: Ouaïomigne, Blade: Blèïde}
    level: medium
    fact: Aux commandes de son hélicoptère, il a secouru des randonneurs en détresse dans le Wyoming.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Elle a longtemps vécu avec un singe capucin, et prêté sa voix à la princesse des Minimoys.
      - Laurent Boutonnat lui a tourné des clips longs comme des films, en costumes du dix-huitième siècle.
      - Cette rousse mystérieuse s'est dite libertine, puis désenchantée.
    answer: Mylène Farmer
    also: [Mylène, Farmer]
    not: [Jeanne Mas, Axelle Red, Alizée]
    spoken: {Farmer: Farmeur}
    level: medium
    fact: Elle a écrit les paroles de Moi Lolita, le tube qui a lancé Alizée.
  - category: people
    question: Quel animateur ?
    clues:
      - Végétarien et fou de football, il a débuté sur les radios libres de la Côte d'Azur.
      - Né en Égypte, il a créé Taratata et présenté Tout le monde veut prendre sa place.
      - Connu par son seul prénom, il a fait chanter les maestros de N'oubliez pas les paroles.
    answer: Nagui
    also: [Nagui Fam]
    not: [Arthur, Jean-Luc Reichmann, Cyril Féraud]
    spoken: {football: foutbol}
    level: medium
    fact: Ses parents étaient tous deux professeurs, et sa mère enseignait le français, le latin et le grec.
  - category: people
    question: Quelle actrice britannique ?
    clues:
      - Née à Paris de deux avocats, elle a décroché un diplôme de littérature aux États-Unis entre deux tournages.
      - En robe jaune, elle a valsé avec la Bête dans le film de Disney de 2017.
      - Elle joue Hermione, la meilleure amie de Harry Potter.
    answer: Emma Watson
    also: [Watson]
    not: [Emma Stone, Emma Thompson, Keira Knightley]
    spoken: {Watson: Ouatsone, Potter: Poteur, Harry: Ari}
    level: medium
    fact: Elle a caché une centaine de livres dans le métro de Londres, chacun avec un mot de sa main.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ancien professeur de dessin, il a publié un court roman, et réalisé un film au Gabon.
      - Sa Marseillaise en reggae a fait scandale, vingt ans après son poinçonneur des Lilas.
      - L'homme à la tête de chou, grand fumeur de Gitanes, a aimé Jane Birkin.
    answer: Serge Gainsbourg
    also: [Gainsbourg, Gainsbarre]
    not: [Jacques Dutronc, Alain Bashung, Charlotte Gainsbourg]
    spoken: {reggae: régué, Gainsbourg: Guinsbour, Birkin: Birkine, Jane: Djène}
    level: easy
    fact: Après le scandale de sa version reggae, il a acheté aux enchères un manuscrit de La Marseillaise.
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Enfant, elle a été refusée à la chorale de l'école, où l'on trouvait qu'elle chantait comme une chèvre.
      - Elle a réglé ses comptes en chanson avec son ancien compagnon, le footballeur Gerard Piqué.
      - Cette Colombienne au célèbre déhanché a chanté Waka Waka.
    answer: Shakira
    not: [Rihanna, Rosalía, Gloria Estefan]
    spoken: {footballeur: foutboleur, Waka: Ouaka, Barranquilla: Barannkiya, Gerard: Gérard}
    level: easy
    fact: Sa ville natale, Barranquilla, lui a élevé une statue de plus de six mètres, en plein déhanché.
  - category: people
    question: Quel cinéaste ?
    clues:
      - Ce violoniste gaucher a gagné un Oscar pour la musique d'un de ses films, vingt ans après sa sortie.
      - Dans ses films, il mange sa chaussure, se fait avaler par des engrenages et jongle avec un globe terrestre.
      - Chapeau melon, canne et petite moustache, c'est le vagabond du cinéma muet.
    answer: Charlie Chaplin
    also: [Chaplin, Charlot, Charles Chaplin]
    not: [Buster Keaton, Stan Laurel, Harold Lloyd]
    spoken: {Chaplin: Chapline}
    level: easy
    fact: Il est né quatre jours avant Hitler, qu'il a ridiculisé dans Le Dictateur.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Fille d'un chauffeur routier, elle a racheté à seize ans son contrat à la Gaumont.
      - Elle a joué la fille de d'Artagnan, puis la mère débordée de LOL.
      - Elle danse un slow, casque sur les oreilles, dans La Boum.
    answer: Sophie Marceau
    also: [Marceau]
    not: [Isabelle Adjani, Emmanuelle Béart, Juliette Binoche]
    spoken: {slow: slo}
    level: easy
    fact: Elle a choisi son nom de scène dans une liste d'avenues parisiennes, en gardant ses initiales.
  - category: people
    question: Quel duo ?
    clues:
      - Ils se sont connus sur les bancs de l'école, et ont produit un dessin animé avec le père d'Albator.
      - Ils ont annoncé leur séparation en 2021, par une vidéo où l'un d'eux explose dans le désert.
      - Cachés sous des casques de robots, ils ont signé Get Lucky.
    answer: Daft Punk
    not: [Justice, Air, Cassius]
    spoken: {Daft: Dafte, Punk: Peunque, Lucky: Leuki, Get: Guète}
    level: easy
    fact: En 2017, la fanfare du défilé du 14 Juillet a joué leurs tubes devant deux présidents.
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Enfant, elle a cueilli du coton, bien avant de jouer la reine de l'acide dans un opéra rock.
      - Libérée de son mari Ike, elle a joué dans Mad Max et chanté GoldenEye.
      - Crinière de lionne et jambes de feu, cette reine du rock était simply the best.
    answer: Tina Turner
    also: [Tina, Turner]
    not: [Aretha Franklin, Diana Ross, Donna Summer]
    spoken: {Ike: Aïk, GoldenEye: Goldènaï, Turner: Teurneur, simply: simmpli, the: ze}
    level: medium
    fact: En 1988, elle a chanté devant environ cent quatre-vingt mille personnes au stade Maracanã de Rio.
  - category: people
    question: Quel acteur français ?
    clues:
      - Il a cofondé un club de football, les Polymusclés, et racheté le théâtre des Variétés.
      - Révélé par À bout de souffle, il a partagé l'affiche de Borsalino avec Alain Delon.
      - Ce roi de la cascade fut Le Magnifique, Le Professionnel et L'As des as.
    answer: Jean-Paul Belmondo
    also: [Belmondo, Bébel]
    not: [Jean Marais, Lino Ventura, Jean Gabin]
    spoken: {football: foutbol}
    level: easy
    fact: Sacré meilleur acteur en 1989, il n'est pas venu chercher son César.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Prénommée Isabelle, cette fille de parolier a aussi fait carrière en allemand.
      - Elle a pesté contre ce sacré Charlemagne, bien avant de rendre hommage à Ella Fitzgerald.
      - Michel Berger, son mari, lui a écrit Résiste et Il jouait du piano debout.
    answer: France Gall
    also: [Gall]
    not: [Sylvie Vartan, Véronique Sanson, Sheila]
    spoken: {Fitzgerald: Fitsgéralde, Gall: Gal, Ngor: Ènngor}
    level: medium
    fact: Elle possédait une maison sur la petite île de Ngor, au Sénégal, le pays de sa chanson Babacar.
  - category: people
    question: Quel acteur ?
    clues:
      - Pendant son service militaire, ce conducteur de char a fait le mur pour participer à un concours.
      - Né en Autriche, il est devenu gouverneur de Californie.
      - Cette montagne de muscles promet de revenir dans Terminator.
    answer: Arnold Schwarzenegger
    also: [Schwarzenegger, Schwarzy, Arnold]
    not: [Sylvester Stallone, Jean-Claude Van Damme, Bruce Willis]
    spoken: {Schwarzenegger: Chvartsénégueur, Arnold: Arnolde}
    level: easy
    fact: Dans le premier Terminator, il prononce moins de cent mots.
  - category: people
    question: Quelle actrice ?
    clues:
      - Fille d'un triple champion olympique d'aviron, elle a tourné son dernier film à vingt-six ans.
      - Blonde favorite d'Hitchcock, elle a tourné La Main au collet sur la Côte d'Azur.
      - Cette Américaine a quitté Hollywood pour épouser le prince Rainier.
    answer: Grace Kelly
    also: [Grace de Monaco, Kelly, princesse Grace]
    not: [Ingrid Bergman, Kim Novak, Caroline de Monaco]
    spoken: {Hollywood: Olivoude, Hitchcock: Itchkok, Kelly: Kéli, Grace: Grèïce}
    level: medium
    fact: Hermès a rebaptisé un sac à son nom, après qu'elle s'en est servie pour cacher sa grossesse.
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Il a travaillé chez Quick pour payer ses études, et lancé plus tard une marque de vêtements.
      - On l'a cru ivre à un arrêt de tram bruxellois, alors qu'il tournait un clip en caméra cachée.
      - Son nom est maestro en verlan, et il chante Papaoutai.
    answer: Stromae
    also: [Paul Van Haver]
    not: [Orelsan, Damso, Pierre de Maere]
    spoken: {Stromae: Stromaï, Papaoutai: Papaouté}
    level: easy
    fact: Il a composé Alors on danse dans sa chambre, chez sa mère, sur un simple ordinateur.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Élevée près d'Orléans, elle a chanté dans le groupe Yodelice sous le prénom de Simone.
      - Elle a joué Jeux d'enfants et Les Petits Mouchoirs avec Guillaume Canet.
      - Elle a reçu un Oscar pour avoir incarné Piaf dans La Môme.
    answer: Marion Cotillard
    also: [Cotillard]
    not: [Mélanie Laurent, Léa Seydoux, Juliette Binoche]
    level: medium
    fact: Pour jouer Piaf, elle s'est rasé les sourcils, et passait jusqu'à cinq heures au maquillage.
  - category: people
    question: Quel chanteur ?
    clues:
      - Collectionneur de timbres dans son enfance, il a ensuite été bagagiste à l'aéroport de Londres.
      - Rami Malek a gagné un Oscar en portant sa moustache et son débardeur blanc.
      - C'était la voix du groupe Queen.
    answer: Freddie Mercury
    also: [Mercury, Freddie, Farrokh Bulsara]
    not: [Elton John, George Michael, Brian May]
    spoken: {Queen: Kouine, Mercury: Mèrkiouri, Freddie: Frédi}
    level: easy
    fact: Il avait quatre dents de trop, et refusait d'y toucher de peur d'abîmer sa voix.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Fille d'un tailleur de pierre, elle a chanté en duo avec l'acteur qui jouait Bobby dans Dallas.
      - Aînée de quatorze enfants, la demoiselle d'Avignon a chanté Mille Colombes.
      - Sa coupe au bol d'un noir de jais est aussi célèbre que sa façon de rouler les r.
    answer: Mireille Mathieu
    also: [Mathieu]
    not: [Michèle Torr, Nicoletta, Sheila]
    level: medium
    fact: Avant de chanter, elle travaillait dans une fabrique d'enveloppes.
  - category: people
    question: Quel réalisateur ?
    clues:
      - Ce fils d'épicier avait horreur des œufs, et peur des policiers depuis un bref séjour en cellule, tout enfant.
      - Ce Britannique rondouillard a lâché des nuées d'oiseaux sur une petite ville.
      - Depuis Psychose, le maître du suspense nous fait craindre la douche.
    answer: Alfred Hitchcock
    also: [Hitchcock]
    not: [Stanley Kubrick, Orson Welles, Fritz Lang]
    spoken: {Hitchcock: Itchkok, Alfred: Alfrède}
    level: medium
    fact: Dans la scène de la douche, le sang est en réalité du sirop de chocolat.
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Elle a été cadette dans l'armée, et son vrai prénom est Robyn.
      - Sa marque de maquillage, Fenty, a fait d'elle une milliardaire.
      - Elle nous a invités sous son parapluie dans Umbrella, avant de briller dans Diamonds.
    answer: Rihanna
    also: [Riri]
    not: [Beyoncé, Nicki Minaj, Alicia Keys]
    spoken: {Rihanna: Riana, Fenty: Fènnti, Umbrella: Eummbréla, Diamonds: Daïmonndz, Britney Spears: Britné Spirz}
    level: easy
    fact: Umbrella avait d'abord été proposée à Britney Spears, dont la maison de disques n'a pas voulu.
  - category: people
    question: Quel acteur français ?
    clues:
      - Cet ancien serrurier a joué un juge à Marseille, et un homme obsédé par son blouson en daim.
      - Il a triomphé sans presque dire un mot dans The Artist.
      - Surfeur en tee-shirt jaune, il casse tout le monde dans Brice de Nice.
    answer: Jean Dujardin
    also: [Dujardin]
    not: [Gilles Lellouche, Guillaume Canet, Franck Dubosc]
    spoken: {The: Ze, Surfeur: Seurfeur, tee-shirt: ticheurte}
    level: easy
    fact: Il a inventé le personnage de Brice en s'inspirant d'un camarade de lycée.
  - category: people
    question: Quelle artiste ?
    clues:
      - Fille d'un officier de marine qui débarquait des résistants en Bretagne, elle ne quittait pas son panier d'osier.
      - Cette Anglaise de Paris, mère de Charlotte et de Lou, n'a jamais perdu son accent.
      - Elle soupirait Je t'aime moi non plus avec Serge Gainsbourg.
    answer: Jane Birkin
    also: [Birkin]
    not: [Charlotte Rampling, Petula Clark, Marianne Faithfull]
    spoken: {Gainsbourg: Guinsbour, Birkin: Birkine, Jane: Djène, James: Djèmss, Bond: Bonnde, John: Djone}
    level: medium
    fact: Son premier mari, John Barry, a composé la musique de onze James Bond.
  - category: people
    question: Quel chanteur américain ?
    clues:
      - Ceinture noire de karaté, il a obtenu du président Nixon un insigne d'agent des stupéfiants.
      - Ses admirateurs vont en pèlerinage à Graceland, sa maison de Memphis.
      - Banane, déhanché et costume à paillettes, c'était le King du rock.
    answer: Elvis Presley
    also: [Elvis, Presley]
    not: [Chuck Berry, Johnny Cash, Jerry Lee Lewis]
    spoken: {Graceland: Grèïslande, Presley: Prèslé, Memphis: Mèmfisse, King: Kigne, Elvis: Elvisse}
    level: easy
    fact: Il était blond de naissance, et se teignait les cheveux en noir.
  - category: people
    question: Quelle comédienne ?
    clues:
      - Cette Lyonnaise a été animatrice en village de vacances, avant d'apprendre la scène chez Michel Fugain.
      - Découverte au Petit Théâtre de Bouvard, cette fidèle des Enfoirés mesure un mètre trente-deux.
      - D'un claquement de doigts, elle devient Joséphine, ange gardien.
    answer: Mimie Mathy
    also: [Mathy, Mimie]
    not: [Véronique Genest, Corinne Touzet, Muriel Robin]
    spoken: {Mathy: Mati}
    level: medium
    fact: Elle a épousé un spectateur, qu'elle avait fait monter sur scène pendant son spectacle.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Il a vécu plus de vingt ans au fond d'une impasse parisienne, chez Jeanne, parmi les chats.
      - Il a supplié qu'on l'enterre sur la plage de Sète, sa ville natale.
      - Moustache, pipe et guitare, il faisait passer les copains d'abord.
    answer: Georges Brassens
    also: [Brassens]
    not: [Jean Ferrat, Georges Moustaki, Charles Trenet]
    spoken: {Brassens: Brassince}
    level: medium
    fact: L'Académie française lui a décerné son grand prix de poésie en 1967.
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Adolescente, elle voulait diriger des pompes funèbres, et elle a plus tard reçu la nationalité cambodgienne.
      - Elle a porté les cornes de Maléfique et les pistolets de Lara Croft.
      - Mère de six enfants, elle a formé un couple très scruté avec Brad Pitt.
    answer: Angelina Jolie
    also: [Jolie, Angelina]
    not: [Jennifer Aniston, Charlize Theron, Megan Fox]
    spoken: {Angelina: Angélina}
    level: medium
    fact: Sa fille Vivienne joue la petite Aurore dans Maléfique, car les autres enfants avaient peur de ses cornes.
  - category: people
    question: Quel humoriste ?
    clues:
      - Formé au dessin en Belgique, ce fils d'un ancien boxeur kabyle a été mime dans les rues de Paris.
      - Il a joué un douanier dans Rien à déclarer, et un grand malade imaginaire dans Supercondriaque.
      - Il a réalisé Bienvenue chez les Ch'tis, où il joue le facteur.
    answer: Dany Boon
    also: [Boon]
    not: [Kad Merad, Franck Dubosc, Benoît Poelvoorde]
    spoken: {Boon: Boune, Ch'tis: Chti, Dany: Dani}
    level: easy
    fact: Bienvenue chez les Ch'tis a dépassé vingt millions d'entrées, et les Italiens en ont tourné leur propre version.
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Elle a étudié la mode à La Courneuve, et emprunté son nom de scène à un personnage de série américaine.
      - Vêtue d'or, elle a fait danser la Garde républicaine à l'ouverture des Jeux de Paris.
      - Avec elle, y a pas moyen, Djadja.
    answer: Aya Nakamura
    also: [Aya, Nakamura]
    not: [Wejdene, Yseult, Shy'm]
    spoken: {Édith: Édite, Aya: A-ya, Nakamura: Nakamoura}
    level: easy
    fact: Djadja a été numéro un aux Pays-Bas, ce qu'aucune Française n'avait réussi depuis Édith Piaf.
  - category: people
    question: Quel acteur ?
    clues:
      - Champion de cha-cha-cha dans sa jeunesse, il a ensuite suivi des cours de philosophie à Seattle.
      - Mort à trente-deux ans, il avait terrassé Chuck Norris dans le Colisée.
      - Nunchaku en main, le Petit Dragon a lancé la folie du kung-fu.
    answer: Bruce Lee
    also: [Lee]
    not: [Jackie Chan, Jet Li, Brandon Lee]
    spoken: {Lee: Li, Chuck: Tcheuk, Norris: Norisse, Nunchaku: Noune-chakou, kung-fu: kougne-fou, Bruce: Brousse, Seattle: Siateul}
    level: medium
    fact: Né à San Francisco pendant une tournée de son père, il est apparu dans un film à trois mois.
  - category: people
    question: Quelle actrice ?
    clues:
      - Coco Chanel lui a appris l'élégance, et Orson Welles l'a dirigée dans Le Procès.
      - Elle a retrouvé son ancien fiancé, Alain Delon, au bord de La Piscine.
      - Pour des générations de téléspectateurs, elle reste Sissi.
    answer: Romy Schneider
    also: [Romy, Schneider]
    not: [Marlene Dietrich, Mireille Darc, Maria Schneider]
    spoken: {Schneider: Schnédère, Romy: Romi, Orson Welles: Orsone Ouèlz}
    level: medium
    fact: Dans Sissi, sa mère est jouée par sa vraie mère, Magda.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Il a débuté comme percussionniste dans un orchestre de Monte-Carlo, après une enfance au bord d'un canal.
      - Il recevait dans son moulin de Dannemois, et il est mort électrocuté en 1978.
      - Entouré de ses danseuses à paillettes, il chantait Alexandrie, Alexandra.
    answer: Claude François
    also: [Cloclo]
    not: [Joe Dassin, Mike Brant, Frédéric François]
    level: easy
    fact: Il possédait un magazine pour adolescents, Podium, ainsi qu'une agence de mannequins.
  - category: people
    question: Quelle chanteuse britannique ?
    clues:
      - Supportrice de Tottenham, elle a obtenu de Spotify qu'il cesse de lire les albums dans le désordre par défaut.
      - Cette Londonienne a reçu un Oscar pour Skyfall, la chanson de James Bond.
      - Connue par son seul prénom, elle a ému la planète avec Hello et Someone Like You.
    answer: Adele
    also: [Adele Adkins]
    not: [Amy Winehouse, Dua Lipa, Duffy]
    spoken: {James: Djèmss, Bond: Bonnde, Skyfall: Skaïfol, Someone: Sameouane, Adele: Adèle, Spotify: Spotifaï, Dolan: Dolane, Like: Laïk}
    level: medium
    fact: Dans le clip de Hello, tourné au Québec par Xavier Dolan, son vieux téléphone à clapet a amusé tout Internet.
  - category: people
    question: Quel acteur américain ?
    clues:
      - Un agent voulait le rebaptiser Lenny Williams, et un scarabée de Bornéo porte son vrai nom.
      - Il lui a fallu se battre contre un ours pour décrocher enfin un Oscar.
      - À la proue du Titanic, il se proclame roi du monde.
    answer: Leonardo DiCaprio
    also: [DiCaprio, Leonardo, Léo]
    not: [Brad Pitt, Matt Damon, Johnny Depp]
    spoken: {James: Djèmss, DiCaprio: Di Caprio, Leonardo: Léonardo}
    level: easy
    fact: Dans Titanic, la main qui dessine Rose n'est pas la sienne, mais celle du réalisateur James Cameron.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Ancienne étudiante en allemand, elle a chanté pour Monaco à l'Eurovision, et inspiré un poème à Bob Dylan.
      - Passionnée d'astrologie, cette idole des yéyés a épousé Jacques Dutronc.
      - Elle regardait tous les garçons et les filles de son âge se promener deux par deux.
    answer: Françoise Hardy
    also: [Hardy]
    not: [Sylvie Vartan, Marie Laforêt, France Gall]
    spoken: {Dylan: Dilane, Hardy: Ardi}
    level: medium
    fact: En 1968, elle a porté une minirobe de Paco Rabanne, faite de plaques d'or et de diamants.
  - category: people
    question: Quel animateur ?
    clues:
      - Diplômé d'une école de commerce lyonnaise, il a animé pendant onze ans une émission d'humour sur France Inter.
      - Incollable sur les têtes couronnées, il a lancé le Loto du patrimoine.
      - Cheveux bouclés, il dévoile les Secrets d'histoire et le village préféré des Français.
    answer: Stéphane Bern
    also: [Bern]
    not: [Franck Ferrand, Lorànt Deutsch, Léon Zitrone]
    level: medium
    fact: Adolescent, il travaillait l'été comme hôte d'accueil au château de Versailles.
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Clarinettiste au lycée, en Géorgie, elle a joué la fée Clochette pour Spielberg.
      - Elle tombe amoureuse d'un libraire londonien dans Coup de foudre à Notting Hill.
      - Son immense sourire fait craquer Richard Gere dans Pretty Woman.
    answer: Julia Roberts
    also: [Roberts]
    not: [Sandra Bullock, Meg Ryan, Cameron Diaz]
    spoken: {Spielberg: Spilbergue, King: Kigne, Gere: Guir, Pretty: Priti, Woman: Woumane, Roberts: Robèrtss, Notting: Notigne, Luther King: Lutère Kigne}
    level: medium
    fact: À sa naissance, la note de la maternité a été réglée par Martin Luther King et sa femme, amis de ses parents.
  - category: people
    question: Quel musicien ?
    clues:
      - Il portait une étoile de David, en souvenir de la famille qui l'avait aidé à acheter son premier instrument.
      - Claude Nougaro lui a dédié une chanson, et il partage son nom avec le premier homme sur la Lune.
      - Ce trompettiste à la voix rocailleuse chantait What a Wonderful World.
    answer: Louis Armstrong
    also: [Armstrong, Satchmo]
    not: [Miles Davis, Neil Armstrong, Sidney Bechet]
    spoken: {Wonderful: Ouonndeurfoul, Armstrong: Armstrongue, World: Oueurlde, What: Ouate}
    level: medium
    fact: Un de ses morceaux voyage hors du système solaire, gravé sur le disque d'or des sondes Voyager.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Figurant dans Les Diaboliques à onze ans, il a plus tard couru le Dakar et tourné avec Godard.
      - En 2017, des centaines de motards ont escorté son cercueil sur les Champs-Élysées.
      - L'idole des jeunes savait allumer le feu.
    answer: Johnny Hallyday
    also: [Johnny, Hallyday, Jean-Philippe Smet]
    not: [Eddy Mitchell, Dick Rivers, David Hallyday]
    spoken: {Hallyday: Alidé, Johnny: Djoni}
    level: easy
    fact: Aux États-Unis, la presse l'a présenté comme la plus grande star du rock dont personne n'avait entendu parler.
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Elle a vendu des beignets, tenu la batterie dans un groupe, et écrit des livres pour enfants.
      - Elle a incarné Eva Perón, et porté un corset à seins coniques signé Jean Paul Gaultier.
      - La reine de la pop a chanté Like a Virgin et La Isla Bonita.
    answer: Madonna
    also: [la Madone]
    not: [Cyndi Lauper, Cher, Kylie Minogue]
    spoken: {Virgin: Veurdjine, Perón: Péronne, Gaultier: Gotié, Like: Laïk}
    level: easy
    fact: "Ce n'est pas un pseudonyme : elle porte tout simplement le même prénom que sa mère."
  - category: people
    question: Quel acteur français ?
    clues:
      - Ancien apprenti boulanger, il a joué dans une fanfare militaire, puis incarné l'affreux Thénardier.
      - Il a chanté la tactique du gendarme et une jolie salade de fruits.
      - Dans Le Corniaud, il constate que sa voiture va marcher beaucoup moins bien, forcément.
    answer: Bourvil
    also: [André Raimbourg, André Bourvil]
    not: [Fernandel, Louis de Funès, Jean Lefebvre]
    level: medium
    fact: Il a reçu le prix d'interprétation de la Mostra de Venise pour La Traversée de Paris.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Elle a joué une ouvrière aux côtés de Björk, et une vampire aux côtés de David Bowie.
      - Muse d'Yves Saint Laurent, elle a tourné Belle de jour et Le Dernier Métro.
      - Cette blonde est l'héroïne de Peau d'âne et des Parapluies de Cherbourg.
    answer: Catherine Deneuve
    also: [Deneuve]
    not: [Françoise Dorléac, Fanny Ardant, Jeanne Moreau]
    spoken: {Bowie: Bo-oui, Björk: Bieurk}
    level: medium
    fact: En 1985, elle a prêté son visage au buste de Marianne pour les mairies de France.
  - category: people
    question: Quel groupe ?
    clues:
      - Ses membres ont voulu acheter une île grecque, et jouer dans Le Seigneur des anneaux.
      - Sur une pochette célèbre, ils traversent un passage piéton à la queue leu leu.
      - John, Paul, George et Ringo étaient quatre garçons dans le vent.
    answer: Beatles
    also: [The Beatles, Fab Four]
    not: [Rolling Stones, Beach Boys, Pink Floyd]
    spoken: {Beatles: Biteulz, John: Djone, Yesterday: Yèsteurdé}
    level: easy
    fact: Avant de trouver ses paroles, leur chanson Yesterday parlait d'œufs brouillés.
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Formée au piano jazz, elle a assuré les premières parties de Damso, et doublé une poupée dans Toy Story.
      - Elle a partagé un tube avec Dua Lipa, et déclaré son amour à Bruxelles.
      - Cette Belge blonde a chanté Balance ton quoi.
    answer: Angèle
    also: [Angèle Van Laeken]
    not: [Clara Luciani, Louane, Pomme]
    spoken: {Dua: Doua, Toy Story: Toï Stori}
    level: medium
    fact: Son premier album s'appelle Brol, un mot bruxellois qui veut dire bazar.
  - category: people
    question: Quel acteur ?
    clues:
      - Avant la gloire, il a livré du lait, verni des cercueils et concouru pour le titre de Monsieur Univers.
      - Ce fier Écossais est le père d'Indiana Jones à l'écran.
      - Face au docteur No, il a été le premier James Bond du cinéma.
    answer: Sean Connery
    also: [Connery]
    not: [Roger Moore, Pierce Brosnan, Michael Caine]
    spoken: {Jones: Djonnz, James: Djèmss, Bond: Bonnde, Connery: Conneri, Sean: Chone}
    level: medium
    fact: Il a refusé de jouer Gandalf dans Le Seigneur des anneaux, faute d'avoir compris l'histoire.
  - category: people
    question: Quelle humoriste ?
    clues:
      - Elle a vendu des chaussures à Saint-Étienne, et reçu à New York un prix pour un téléfilm.
      - Sur scène, elle se débat avec son répondeur, et à la télévision, elle a incarné Jacqueline Sauvage.
      - Elle s'embrouille en partageant l'addition, et son nom de famille est aussi celui d'un héros des bois.
    answer: Muriel Robin
    also: [Robin]
    not: [Michèle Laroque, Anne Roumanoff, Chantal Ladesou]
    spoken: {New York: Nou Yorque}
    level: medium
    fact: Avant de faire rire, elle a étudié au Conservatoire de Paris, dans la classe de Michel Bouquet.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Diplômé d'une école de commerce lilloise, il a longtemps tenu un magasin de sport à Montrouge.
      - À la demande de Coluche, il a composé la chanson des Restos du cœur.
      - Quand la musique est bonne, il ira au bout de ses rêves.
    answer: Jean-Jacques Goldman
    also: [Goldman, JJG]
    not: [Francis Cabrel, Michel Berger, Alain Souchon]
    spoken: {Goldman: Goldmane, Khaled: Kalède}
    level: easy
    fact: Il a écrit Aïcha pour Khaled, et signé d'autres tubes sous le pseudonyme de Sam Brewski.
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Un producteur l'a jugée trop laide pour King Kong, en italien, sans savoir qu'elle comprenait.
      - Elle a eu une ferme en Afrique avec Robert Redford, puis un hôtel en Grèce dans Mamma Mia.
      - C'est la patronne glaciale du Diable s'habille en Prada.
    answer: Meryl Streep
    also: [Streep]
    not: [Glenn Close, Anne Hathaway, Diane Keaton]
    spoken: {King: Kigne, Streep: Stripe, Redford: Rèdforde, Meryl: Mérile}
    level: medium
    fact: Pour jouer une professeure de musique, elle a travaillé le violon six heures par jour pendant deux mois.
  - category: people
    question: Quel réalisateur ?
    clues:
      - Il doit son prénom à un personnage de western joué par Burt Reynolds, et a racheté un vieux cinéma.
      - Il a filmé un esclave devenu chasseur de primes, et une mariée vengeresse en survêtement jaune.
      - Il a reçu la Palme d'or pour Pulp Fiction.
    answer: Quentin Tarantino
    also: [Tarantino]
    not: [Martin Scorsese, Robert Rodriguez, Guy Ritchie]
    spoken: {Elvis: Elvisse, Tarantino: Taranntino, Pulp: Peulp}
    level: medium
    fact: Avant de percer, il a joué un sosie d'Elvis dans un épisode de série télévisée.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Elle a débuté à Bruxelles, fait la plonge dans un cabaret parisien, et tourné dans un film de Jacques Brel.
      - "Cette longue dame brune demandait, assise à son piano : dis, quand reviendras-tu ?"
      - Un beau jour, ou peut-être une nuit, elle a vu surgir un aigle noir.
    answer: Barbara
    also: [Monique Serf]
    not: [Juliette Gréco, Anne Sylvestre, Édith Piaf]
    spoken: {Göttingen: Gueutinnguène, Schröder: Chreudeur}
    level: hard
    fact: Le chancelier allemand Gerhard Schröder a cité sa chanson Göttingen dans un discours à Versailles, en 2003.
  - category: people
    question: Quel acteur et réalisateur ?
    clues:
      - Né à Oran, il rêvait de bande dessinée, et a présenté la météo aux débuts de Canal Plus.
      - Cet ancien des Nuls a joué un labrador dans Didier, et animé Burger Quiz.
      - Il a réalisé Mission Cléopâtre, où il s'est réservé le rôle de César.
    answer: Alain Chabat
    also: [Chabat]
    not: [Dominique Farrugia, Édouard Baer, Gérard Darmon]
    spoken: {Burger: Beurgueur, Quiz: Couise}
    level: medium
    fact: C'est lui qui prête sa voix à l'ogre Shrek dans la version française.
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Elle a grandi dans une plantation de sapins de Noël, et se dessinait un treize sur la main.
      - Venue de la country, elle a rempli les stades de fans qui s'échangent des bracelets d'amitié.
      - Cette blonde a chanté Shake It Off, et triomphé avec sa tournée Eras.
    answer: Taylor Swift
    also: [Swift, Taylor]
    not: [Miley Cyrus, Katy Perry, Ariana Grande]
    spoken: {Taylor: Téleur, Swift: Souift, Shake: Chèïk, country: keunntri, Eras: Érasse, Seattle: Siateul, "Off": Ofe}
    level: easy
    fact: En 2023, à Seattle, ses fans ont tant dansé qu'un sismographe a enregistré leurs secousses.
  - category: people
    question: Quel acteur américain ?
    clues:
      - Ce collectionneur de machines à écrire a gagné deux Oscars de suite dans les années quatre-vingt-dix.
      - Naufragé sur une île, il n'a pour ami qu'un ballon de volley.
      - Assis sur un banc avec sa boîte de chocolats, il est Forrest Gump.
    answer: Tom Hanks
    also: [Hanks]
    not: [Tom Cruise, Kevin Costner, Dustin Hoffman]
    spoken: {Hanks: Hankse, Gump: Gueump}
    level: easy
    fact: Il est un lointain cousin d'Abraham Lincoln, dont la mère portait le même nom de famille que lui.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Elle a servi de cible à un lanceur de couteaux, joué par Daniel Auteuil.
      - Césarisée pour Noce blanche, elle a siffloté dans une cage pour un parfum de Chanel.
      - Ancienne compagne de Johnny Depp, elle a chanté Joe le taxi à quatorze ans.
    answer: Vanessa Paradis
    also: [Paradis]
    not: [Elsa, Alizée, Lio]
    spoken: {Johnny: Djoni, Joe: Djo}
    level: easy
    fact: Lenny Kravitz lui a écrit et produit tout un album en anglais, quand elle avait dix-neuf ans.
  - category: people
    question: Quel compositeur ?
    clues:
      - Il comptait, dit son secrétaire, soixante grains de café par tasse, et déménageait sans cesse.
      - L'Europe lui a emprunté son hymne, et tous les apprentis pianistes jouent sa Lettre à Élise.
      - Cet Allemand devenu sourd a écrit le plus célèbre des pom pom pom pom.
    answer: Beethoven
    also: [Ludwig van Beethoven]
    not: [Mozart, Wagner, Schubert]
    spoken: {Beethoven: Bétovène}
    level: easy
    fact: À la création de sa Neuvième Symphonie, il a fallu le retourner pour qu'il voie les applaudissements.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Élevée à Montluçon, elle se rêvait primatologue, et a reçu un César en jeune esthéticienne.
      - Dans Un long dimanche de fiançailles, elle cherche son amoureux disparu dans les tranchées.
      - Son fabuleux destin, c'est d'avoir joué Amélie Poulain.
    answer: Audrey Tautou
    also: [Tautou]
    not: [Audrey Fleurot, Marion Cotillard, Audrey Lamy]
    spoken: {Watson: Ouatsone}
    level: medium
    fact: Le rôle d'Amélie avait été écrit pour une actrice anglaise, Emily Watson.
  - category: people
    question: Quel chanteur ?
    clues:
      - Il a joué l'épouvantail du Magicien d'Oz, et déposé un brevet pour des chaussures.
      - Enfant vedette aux côtés de ses quatre frères, il a ensuite fait du moonwalk son pas de danse fétiche.
      - Le roi de la pop a dansé avec des zombies dans Thriller.
    answer: Michael Jackson
    also: [Jackson]
    not: [Prince, Stevie Wonder, Lionel Richie]
    spoken: {Jackson: Djaksone, Michael: Maïkeul, Thriller: Srileur, moonwalk: mounewok}
    level: easy
    fact: En 1992, il a été couronné prince d'un royaume traditionnel, dans un village de Côte d'Ivoire.
  - category: people
    question: Quelle journaliste ?
    clues:
      - Cette fille d'instituteurs, née à Thiers, est diplômée d'HEC et passionnée de danse classique.
      - Pendant vingt-quatre ans, cette blonde a présenté les journaux du week-end sur TF1.
      - Le prénom de cette ancienne vedette du journal de TF1 est le contraire d'obscure.
    answer: Claire Chazal
    also: [Chazal]
    not: [Laurence Ferrari, Anne Sinclair, Anne-Claire Coudray]
    spoken: {HEC: hache-euh-cé, week-end: ouikènde}
    level: hard
    fact: Elle a commencé comme journaliste économique dans la presse écrite, notamment aux Échos.
  - category: people
    question: Quel humoriste ?
    clues:
      - Fils d'un mime amateur, il a étudié les sciences politiques à Montréal, et joué un détective chez Woody Allen.
      - Au cinéma, il a été Chouchou, puis Coco.
      - Sur scène, il jalouse le Blond, celui dont le sandwich ne déborde jamais.
    answer: Gad Elmaleh
    also: [Gad, Elmaleh]
    not: [Élie Semoun, Kev Adams, Jamel Debbouze]
    spoken: {Elmaleh: Elmalé, Woody: Woudi}
    level: easy
    fact: Dans la version française de Moi, moche et méchant, c'est lui qui prête sa voix à Gru.
  - category: people
    question: Quelle actrice ?
    clues:
      - Née à Jérusalem et diplômée de Harvard, elle s'est fait raser le crâne devant la caméra pour un rôle.
      - Elle a gagné un Oscar en ballerine tourmentée dans Black Swan.
      - Révélée par Léon, elle est devenue la reine Padmé de Star Wars.
    answer: Natalie Portman
    also: [Portman]
    not: [Keira Knightley, Scarlett Johansson, Mila Kunis]
    spoken: {Portman: Portmane, Swan: Souane, Wars: Ouorz}
    level: hard
    fact: Étudiante en psychologie, elle a cosigné un article scientifique sur le cerveau des bébés.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Il a joué un pianiste pour Truffaut, et un marchand de jouets dans Le Tambour.
      - Il se voyait déjà en haut de l'affiche, et n'a jamais oublié l'Arménie.
      - Il nous parle d'un temps que les moins de vingt ans ne peuvent pas connaître.
    answer: Charles Aznavour
    also: [Aznavour]
    not: [Gilbert Bécaud, Charles Trenet, Yves Montand]
    level: easy
    fact: Il a donné son dernier concert au Japon, à quatre-vingt-quatorze ans, quelques jours avant sa mort.
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Son prénom vient du nom de jeune fille de sa mère, coiffeuse aux racines créoles de Louisiane.
      - Cette ancienne des Destiny's Child a épousé le rappeur Jay-Z.
      - Surnommée Queen B, elle a chanté Crazy in Love et Single Ladies.
    answer: Beyoncé
    also: [Beyoncé Knowles]
    not: [Rihanna, Alicia Keys, Kelly Rowland]
    spoken: {Queen: Kouine, Beyoncé: Bi-yonne-sé, Destiny's: Dèstiniz, Jay-Z: Djé Zi, Crazy: Krézi, Ladies: Lédiz, Child: Tchaïld, Single: Sinngueul}
    level: easy
    fact: Un taon australien à l'arrière-train doré a été baptisé en son honneur.
  - category: people
    question: Quel acteur français ?
    clues:
      - Ce petit-fils d'industriel du Nord a étudié la kinésithérapie, et s'est fait vigneron dans l'Aude.
      - Dans La Chèvre, ce malchanceux choisit la seule chaise cassée, puis s'enfonce dans des sables mouvants.
      - Ce gaffeur frisé est le grand blond avec une chaussure noire.
    answer: Pierre Richard
    also: [Richard]
    not: [Jacques Villeret, Jean Rochefort, Jean Carmet]
    level: easy
    fact: Immense vedette en Union soviétique, il a été invité jusqu'en Sibérie par ses admirateurs.
  - category: people
    question: Quelle actrice britannique ?
    clues:
      - Elle a vendu des sandwichs, et dansé tout enfant dans une publicité pour des céréales.
      - Oscarisée pour The Reader, elle a tenu sept minutes en apnée pour la suite d'Avatar.
      - Elle est Rose, bras ouverts à la proue du Titanic.
    answer: Kate Winslet
    also: [Winslet]
    not: [Cate Blanchett, Nicole Kidman, Kate Beckinsale]
    spoken: {The: Ze, Winslet: Ouinnslète, Kate: Kéïte, Reader: Rideur}
    level: medium
    fact: En 2011, elle a aidé à sortir d'une maison en flammes la mère du milliardaire Richard Branson.
  - category: people
    question: Quel animateur ?
    clues:
      - Ce Vendéen, qui a étudié le droit, a été primé pour un reportage sur les maternités de Roumanie.
      - Ses maquettes éclairaient les reportages de Fred et de Sabine.
      - Lunettes sur le nez, c'est le savant de C'est pas sorcier.
    answer: Jamy Gourmaud
    also: [Jamy, Gourmaud]
    not: [Frédéric Courant, Mac Lesggy, Michel Chevalet]
    spoken: {Jamy: Jami}
    level: medium
    fact: Marcel, le chauffeur de son célèbre camion, n'apparaissait jamais vraiment à l'écran.
  - category: people
    question: Quelle artiste ?
    clues:
      - Née à New York, elle n'a tourné qu'un film, Médée, sous la direction de Pasolini.
      - L'armateur Onassis l'a délaissée pour Jackie Kennedy.
      - Cette diva grecque, inoubliable Norma, fut la soprano la plus célèbre du vingtième siècle.
    answer: Maria Callas
    also: [Callas, la Callas]
    not: [Montserrat Caballé, Natalie Dessay, Renata Tebaldi]
    spoken: {Kennedy: Kénédi, New York: Nou Yorque, Onassis: Onassisse, Callas: Calasse}
    level: hard
    fact: Très myope, elle ne voyait pas le chef d'orchestre, et apprenait par cœur toute la partition.
  - category: people
    question: Quel acteur et réalisateur ?
    clues:
      - Maître-nageur dans l'armée, ce pianiste de jazz a débuté en laborantin dans un film de monstre.
      - Il a tourné Million Dollar Baby et Gran Torino, après avoir été l'inspecteur Harry.
      - Poncho et cigarillo, il est le Bon face à la Brute et au Truand.
    answer: Clint Eastwood
    also: [Eastwood]
    not: [John Wayne, Charles Bronson, Robert Redford]
    spoken: {Harry: Ari, Eastwood: Istwoude, Clint: Clinnte, Baby: Bébi}
    level: medium
    fact: À vingt et un ans, il a survécu à un amerrissage forcé en regagnant la côte californienne à la nage.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Née à Hénin-Beaumont dans une famille de six enfants, elle a doublé Violette dans Les Indestructibles deux.
      - Elle a représenté la France à l'Eurovision 2025 avec une chanson dédiée à sa maman.
      - Dans La Famille Bélier, elle chante Je vole à ses parents sourds.
    answer: Louane
    also: [Louane Emera, Anne Peichert]
    not: [Hoshi, Jenifer, Zaz]
    level: medium
    fact: Pour La Famille Bélier, elle a appris la langue des signes pendant plusieurs mois.
  - category: people
    question: Quel chanteur britannique ?
    clues:
      - Formé au mime, il a joué Ponce Pilate au cinéma, et lancé son propre fournisseur d'accès à Internet.
      - Il a lancé le major Tom dans l'espace, et invité le monde à danser avec Let's Dance.
      - Éclair rouge peint sur le visage, il s'est inventé un double nommé Ziggy Stardust.
    answer: David Bowie
    also: [Bowie]
    not: [Mick Jagger, Elton John, Iggy Pop]
    spoken: {Bowie: Bo-oui, Stardust: Stardeust, Ziggy: Zigui}
    level: medium
    fact: Une bagarre d'adolescents lui a laissé une pupille dilatée, qui faisait croire à des yeux de deux couleurs.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Fille d'un cafetier d'origine croate, elle a joué une concierge qui lit Tolstoï en cachette.
      - Elle reste coincée dans l'ascenseur dans Le Père Noël est une ordure.
      - Pilier du Splendid, elle joue Nathalie, la femme de Gérard Jugnot dans Les Bronzés.
    answer: Josiane Balasko
    also: [Balasko]
    not: [Marie-Anne Chazel, Anémone, Dominique Lavanant]
    level: hard
    fact: Elle a reçu un César du scénario pour Gazon maudit, qu'elle a aussi réalisé.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Petit-fils d'un mineur et d'un helléniste, il a été libraire, puis a chanté tout un album en ch'ti.
      - Bandana rouge au cou, il a popularisé le verlan avec Laisse béton.
      - Il s'assoit cinq minutes sur un banc pour parler des Mistral gagnants.
    answer: Renaud
    also: [Renaud Séchan]
    not: [Alain Souchon, Bernard Lavilliers, Hubert-Félix Thiéfaine]
    level: easy
    fact: "Il jugeait Mistral gagnant trop intime pour un disque : c'est sa femme qui l'a poussé à l'enregistrer."
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Diplômée de Yale, elle a enregistré un disque en France à l'adolescence, et chanté avec Claude François.
      - Toute jeune adolescente, elle donnait la réplique à Robert De Niro dans Taxi Driver.
      - Elle interroge Hannibal Lecter dans Le Silence des agneaux.
    answer: Jodie Foster
    also: [Foster]
    not: [Sigourney Weaver, Julianne Moore, Michelle Pfeiffer]
    spoken: {Foster: Fosteur, Jodie: Djodi, Driver: Draïveur, Lecter: Lèktère, Yale: Yéïl}
    level: hard
    fact: À trois ans, elle tournait déjà dans une publicité pour de la crème solaire.
  - category: people
    question: Quel réalisateur ?
    clues:
      - Diplômé en économie, ce grand lecteur de Saint-Exupéry a longtemps roulé en deux-chevaux.
      - Ce Japonais à barbe blanche a cofondé le studio Ghibli.
      - Il est le père de Totoro, de Chihiro et de la princesse Mononoké.
    answer: Hayao Miyazaki
    also: [Miyazaki]
    not: [Isao Takahata, Akira Kurosawa, Akira Toriyama]
    spoken: {Ghibli: Djibli, Hayao: A-yao, Chihiro: Chi iro, Miyazaki: Mi-yazaki}
    level: medium
    fact: Ghibli, le nom de son studio, désigne un vent chaud du Sahara et un avion italien.
  - category: people
    question: Quelle artiste française ?
    clues:
      - Née Jacqueline Enté, elle a mené la revue au Casino de Paris, et chanté avec Dean Martin.
      - Figure du Sidaction, elle a chanté sa cabane au Canada.
      - La demoiselle d'Armentières joue la mère de Dany Boon chez les Ch'tis.
    answer: Line Renaud
    also: [Line]
    not: [Annie Cordy, Zizi Jeanmaire, Régine]
    spoken: {Las Vegas: Lasse Végasse, Boon: Boune, Ch'tis: Chti, Dany: Dani, Dean: Dine, Line: Lyne}
    level: hard
    fact: Une rue de Las Vegas porte son nom depuis 2017.
  - category: people
    question: Quel acteur américain ?
    clues:
      - Passionné de vélo et de jeux vidéo, il a prénommé sa fille Zelda.
      - Professeur de lettres, il fait monter ses élèves sur les tables dans Le Cercle des poètes disparus.
      - Pour voir ses enfants, il se déguise en Madame Doubtfire.
    answer: Robin Williams
    also: [Williams]
    not: [Robbie Williams, Jim Carrey, Dustin Hoffman]
    spoken: {Spielberg: Spilbergue, Schindler: Chinndleur, Doubtfire: Daoutfaïeur, Williams: Ouiliamz}
    level: medium
    fact: Pendant le tournage de La Liste de Schindler, il téléphonait à Spielberg pour le faire rire.
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Née Léonie Cooreman, cette meneuse de revue a joué un rôle dramatique dans Le Passager de la pluie.
      - Cette fantaisiste a été la bonne du curé.
      - Sous un grand chapeau, elle chantait Tata Yoyo.
    answer: Annie Cordy
    also: [Cordy]
    not: [Line Renaud, Maurane, Lio]
    spoken: {Cordy: Cordi, Cooreman: Côremane}
    level: hard
    fact: Elle a prêté sa voix à Grand-Mère Feuillage, le vieux saule de Pocahontas.
  - category: people
    question: Quel humoriste ?
    clues:
      - Repéré dans des matchs d'improvisation par un éducateur surnommé Papy, il a débuté sur Radio Nova.
      - Il a créé un Comedy Club, et un festival du rire à Marrakech.
      - Une main toujours dans la poche, il est l'architecte Numérobis.
    answer: Jamel Debbouze
    also: [Jamel, Debbouze]
    not: [Ramzy Bedia, Éric Judor, Smaïn]
    spoken: {Comedy: Comédi, Marrakech: Marakèche, Numérobis: Numérobisse}
    level: easy
    fact: Dans la version française du Roi Lion de 2019, il prête sa voix au suricate Timon.
  - category: people
    question: Quelle actrice ?
    clues:
      - Elle a été l'une des fiancées de Dracula pour Coppola, puis Perséphone dans Matrix.
      - Cette brune italienne a longtemps été l'épouse de Vincent Cassel.
      - Alain Chabat en a fait sa Cléopâtre.
    answer: Monica Bellucci
    also: [Bellucci]
    not: [Sophia Loren, Ornella Muti, Claudia Cardinale]
    spoken: {Bellucci: Béloutchi}
    level: medium
    fact: Elle s'était lancée dans le mannequinat pour payer ses études de droit, à Pérouse.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Élevé dans le Sud-Ouest, il a été choriste de Patrick Juvet, avant de jouer un chef de bande sur scène.
      - Il est mort dans un accident d'hélicoptère, sur le Paris-Dakar de 1986.
      - De sa voix haut perchée, il chantait L'Aziza et jurait ne pas être un héros.
    answer: Daniel Balavoine
    also: [Balavoine]
    not: [Michel Berger, Michel Polnareff, Thierry Sabine]
    level: medium
    fact: Il a chanté en duo avec Frida, du groupe ABBA, dans un conte musical pour enfants.
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Mannequin à l'adolescence, cette cousine de Dionne Warwick a chanté pour les Jeux de Séoul.
      - Cette immense voix, formée au gospel, porte le nom d'une grande ville du Texas.
      - Kevin Costner est son garde du corps dans Bodyguard.
    answer: Whitney Houston
    also: [Whitney, Houston]
    not: [Mariah Carey, Diana Ross, Toni Braxton]
    spoken: {Bowl: Bôl, Houston: Iousse-tonne, Whitney: Ouitné, Warwick: Ouorwik, Bodyguard: Bodigarde, Costner: Costneur}
    level: medium
    fact: Son hymne américain, chanté au Super Bowl en 1991, a tant plu qu'il est sorti en disque.
  - category: people
    question: Quel acteur français ?
    clues:
      - Ancien employé de banque, il a fondé une maison de production avec Jean Gabin.
      - Ce Marseillais au sourire chevalin chantait Félicie aussi.
      - En soutane, il se chamaille avec Peppone dans Don Camillo.
    answer: Fernandel
    also: [Fernand Contandin]
    not: [Raimu, Bourvil, Fernand Raynaud]
    spoken: {Camillo: Camilo}
    level: hard
    fact: Le pape Pie douze a tenu à le recevoir, pour rencontrer le plus célèbre des curés de cinéma.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Fille d'agriculteurs normands, elle a chanté Goûte mes frites, et joué la maman du Petit Nicolas.
      - Révélée par la série Palace, elle a réalisé Palais royal et Aline.
      - Dans Les Visiteurs, elle est Béatrice, dite Béa, qui héberge le cousin Hubert.
    answer: Valérie Lemercier
    also: [Lemercier]
    not: [Marie-Anne Chazel, Karin Viard, Catherine Frot]
    level: hard
    fact: Dans Aline, elle joue elle-même l'héroïne enfant, rapetissée par des trucages.
  - category: people
    question: Quel acteur britannique ?
    clues:
      - Diplômé en génie électrique, il a son permis poids lourd, et a joué le commissaire Maigret.
      - Il joue Johnny English, l'espion le plus maladroit du royaume.
      - Avec son ours en peluche et sa Mini, il est Mister Bean.
    answer: Rowan Atkinson
    also: [Atkinson]
    not: [Benny Hill, John Cleese, Hugh Laurie]
    spoken: {Johnny: Djoni, Rowan: Rowane, Atkinson: Atkinnsone, Bean: Bine, English: Inngliche, Mister: Misteur}
    level: medium
    fact: Avant de s'appeler Bean, c'est-à-dire haricot, son personnage a failli s'appeler Chou-fleur.
  - category: people
    question: Quelle animatrice ?
    clues:
      - Née à Nancy, elle rêvait de devenir chanteuse, et a débuté à la radio.
      - Après Les Maternelles, elle a confessé des candidats à l'Élysée sur un canapé.
      - Elle a aidé des dizaines d'agriculteurs à trouver l'âme sœur dans L'amour est dans le pré.
    answer: Karine Le Marchand
    also: [Le Marchand, Karine]
    not: [Faustine Bollaert, Cristina Cordula, Karine Ferri]
    spoken: {Nancy: Nanci}
    level: medium
    fact: Avant la télévision, elle a étudié la harpe et la flûte, puis travaillé comme mannequin.
  - category: people
    question: Quel acteur américain ?
    clues:
      - Capable de résoudre un Rubik's Cube, il a sauté à l'élastique d'un hélicoptère pour ses cinquante ans.
      - Il a giflé Chris Rock en pleine cérémonie des Oscars.
      - Le prince de Bel-Air est devenu l'un des Men in Black.
    answer: Will Smith
    also: [Smith]
    not: [Eddie Murphy, Denzel Washington, Jamie Foxx]
    spoken: {Smith: Smiss, Wild Wild West: Ouaïld Ouaïld Ouèste, Men: Mène, Chris: Crisse, Will: Ouile}
    level: easy
    fact: Il a refusé le rôle de Néo dans Matrix, et tourné Wild Wild West à la place.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Née en Allemagne, elle a donné des cours d'anglais et de latin, et écrit le roman Adieu Volodia.
      - Elle affronte Gabin dans Le Chat, et incarne Madame Rosa.
      - Inoubliable Casque d'or, elle était l'épouse d'Yves Montand.
    answer: Simone Signoret
    also: [Signoret]
    not: [Michèle Morgan, Annie Girardot, Jeanne Moreau]
    level: hard
    fact: La chanteuse Nina Simone a choisi son nom de scène en hommage à cette actrice.
  - category: people
    question: Quel rappeur ?
    clues:
      - Prénommé Saïd, ce fou de mangas a chanté son rêve de voyager dans le temps comme Hiro.
      - Cet ancien des Psy 4 de la rime a rempli le Vélodrome, chez lui, à Marseille.
      - Il chante Cosmo et En feu, sous le nom de la plus aiguë des voix de femme.
    answer: Soprano
    also: [Sopra]
    not: [Jul, Gims, Akhenaton]
    level: medium
    fact: Avant de chanter en solo, il a fondé son groupe avec deux de ses cousins, dont le rappeur Alonzo.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Élevée dans les Cévennes, elle a joué pour François Ozon la mère d'un bébé à qui poussent des ailes.
      - Elle joue une violoniste en fauteuil face à Franck Dubosc dans Tout le monde debout.
      - Elle était Chouchou, et Jean Dujardin Loulou, dans Un gars, une fille.
    answer: Alexandra Lamy
    also: [Lamy]
    not: [Audrey Lamy, Mathilde Seigner, Michèle Laroque]
    spoken: {Lamy: Lami, Dubosc: Dubosk}
    level: medium
    fact: Elle a rencontré Jean Dujardin au casting d'Un gars, une fille, et l'a épousé dix ans plus tard.
  - category: people
    question: Quel animateur ?
    clues:
      - Cancre dans une famille de bons élèves, ce Normand a appris le métier auprès de Léon Zitrone.
      - C'est sur le plateau de son émission Champs-Élysées que Gainsbourg a choqué Whitney Houston.
      - Son canapé rouge est indissociable de Vivement dimanche.
    answer: Michel Drucker
    also: [Drucker]
    not: [Jacques Martin, Jean-Pierre Foucault, Patrick Sabatier]
    spoken: {football: foutbol, Gainsbourg: Guinsbour, Houston: Iousse-tonne, Whitney: Ouitné, Drucker: Drukère}
    level: medium
    fact: Pilote d'hélicoptère, il a aussi commenté cinq Coupes du monde de football.
  - category: people
    question: Quelle actrice ?
    clues:
      - Fille d'une coiffeuse, elle a étudié neuf ans la danse classique, et incarné Donatella Versace.
      - Elle a croisé le fer avec Jack Sparrow, et épousé Javier Bardem.
      - Muse d'Almodóvar dans Volver, elle porte le prénom de la femme d'Ulysse.
    answer: Penélope Cruz
    also: [Cruz]
    not: [Salma Hayek, Victoria Abril, Eva Longoria]
    spoken: {Sparrow: Sparo, Cruz: Crouz, Volver: Volvère, Penélope: Pénélopé, Versace: Versatché, Jack: Djak, Javier: Ravière}
    level: hard
    fact: Enceinte pendant Pirates des Caraïbes, elle a été doublée dans certains plans par sa sœur Mónica.
  - category: people
    question: Quel auteur et comédien ?
    clues:
      - Bassiste de formation, il a consacré un spectacle à Bach, et un autre aux extraterrestres.
      - Il a coréalisé deux dessins animés d'Astérix, dont Le Secret de la potion magique.
      - Créateur de Kaamelott, il y joue un roi Arthur excédé.
    answer: Alexandre Astier
    also: [Astier]
    not: [Simon Astier, Alain Chabat, Franck Pitiot]
    spoken: {Kaamelott: Kamelote, Arthur: Artur}
    level: medium
    fact: Il a écrit, réalisé et mis en musique Kaamelott, où son propre père joue son beau-père.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Née Isabelle de Truchis de Varennes, cette fille d'architecte a d'abord été mannequin.
      - Longtemps jurée de The Voice, elle a chanté Je suis un homme et Rue de la Paix.
      - Cette chanteuse très zen a pris le nom de la gamine que Raymond Queneau envoie dans le métro.
    answer: Zazie
    not: [Zaz, Jenifer, Olivia Ruiz]
    spoken: {The: Ze, Hallyday: Alidé, Johnny: Djoni, Voice: Voïce}
    level: hard
    fact: C'est elle qui a écrit les paroles d'Allumer le feu pour Johnny Hallyday.
  - category: people
    question: Quel personnage ?
    clues:
      - Il est né le même jour que son meilleur ami, pendant une bagarre pour des poissons pas frais.
      - Il a une moustache jaune, deux ailes sur son casque et une gourde à la ceinture.
      - Ce petit Gaulois malin tape sur les Romains avec son ami Obélix.
    answer: Astérix
    also: [Astérix le Gaulois]
    not: [Obélix, Panoramix, Abraracourcix]
    level: child
    fact: Le tout premier satellite français, lancé en 1965, porte son nom.
  - category: people
    question: Quel personnage ?
    clues:
      - Il pleure dès qu'on arrache un arbre.
      - Tout petit et tout blanc, il trotte derrière un livreur de menhirs.
      - C'est le chien d'Obélix.
    answer: Idéfix
    not: [Milou, Rantanplan, Astérix]
    level: child
    fact: Son nom a été trouvé par de jeunes lecteurs, lors d'un concours du journal Pilote.
  - category: people
    question: Quel personnage ?
    clues:
      - Il grimpe aux arbres malgré son grand âge, avec un outil en or.
      - Barbe blanche et cape rouge, il cueille le gui et remue sa marmite.
      - Ce druide prépare la potion magique des Gaulois.
    answer: Panoramix
    not: [Merlin, Agecanonix, Abraracourcix]
    spoken: {Panoramix: Panoramixe}
    level: child
    fact: En anglais, il s'appelle Getafix, et en allemand, Miraculix.
  - category: people
    question: Quel personnage ?
    clues:
      - Il habite une cabane dans un arbre, et il lui arrive de déclencher la pluie.
      - Pendant le banquet, on le ligote et on le bâillonne.
      - C'est le barde qui chante si mal dans le village d'Astérix.
    answer: Assurancetourix
    also: [Assurance tous risques]
    not: [Abraracourcix, Cétautomatix, Panoramix]
    level: child
    fact: Les Anglais l'appellent Cacofonix, et les Allemands, Troubadix.
  - category: people
    question: Quel personnage ?
    clues:
      - Prisonnier, il a été sauvé au dernier moment par une éclipse de soleil.
      - Ce jeune reporter porte un pull bleu et une houppette.
      - Il vit ses aventures avec Milou et le capitaine Haddock.
    answer: Tintin
    not: [Spirou, Lucky Luke, Astérix]
    spoken: {Armstrong: Armstrongue, Haddock: Adoc}
    level: child
    fact: Il a marché sur la Lune plus de quinze ans avant Neil Armstrong.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a peur des araignées, mais il a porté un scaphandre sur la Lune.
      - Ce petit fox-terrier blanc adore les os et suit partout un reporter.
      - C'est le chien de Tintin.
    answer: Milou
    not: [Idéfix, Bill, Snoopy]
    spoken: {Snowy: Snôwi}
    level: child
    fact: En anglais il s'appelle Snowy, et en néerlandais, Bobbie.
  - category: people
    question: Quels personnages ?
    clues:
      - Dans le désert, ils tournent en rond en suivant les traces de leur propre voiture.
      - "Ils ont une canne, un chapeau melon, et disent : je dirais même plus."
      - Ces deux policiers moustachus, amis de Tintin, se ressemblent comme deux gouttes d'eau.
    answer: Dupond et Dupont
    also: [les Dupondt, les Dupont, Dupont, Dupont et Dupond]
    not: [Dalton, Tic et Tac, Laurel et Hardy]
    level: child
    fact: "On les distingue à leur moustache : l'une est droite, l'autre rebique aux deux bouts."
  - category: people
    question: Quels personnages ?
    clues:
      - Dans cette famille, plus on est grand, plus on est bête.
      - Habillés de jaune et de noir, ils creusent des tunnels pour s'évader.
      - Joe, William, Jack et Averell sont les ennemis de Lucky Luke.
    answer: Dalton
    also: [frères Dalton]
    not: [Rapetou, Pieds nickelés, Minions]
    spoken: {Lucky: Leuki, Joe: Djo, Averell: Avrèl, Dalton: Daltonne, Lucky Luke: Leuki Louke}
    level: child
    fact: De vrais frères bandits ont porté ce nom, et l'un d'eux a fini par tourner dans des films.
  - category: people
    question: Quel personnage ?
    clues:
      - Il travaille dans une prison, mais ne pense qu'à sa gamelle.
      - Chargé de surveiller les Dalton, il comprend tout de travers.
      - C'est le chien le plus bête de l'Ouest, dans Lucky Luke.
    answer: Rantanplan
    not: [Jolly Jumper, Rintintin, Idéfix]
    spoken: {Lucky: Leuki, Dalton: Daltonne, Lucky Luke: Leuki Louke}
    level: child
    fact: Il a été inventé pour se moquer de Rintintin, un chien de cinéma très intelligent.
  - category: people
    question: Quel personnage ?
    clues:
      - Il cherche à fabriquer de l'or, et se perd toujours dans la même forêt.
      - Ce sorcier à la robe noire rapiécée vit avec son chat Azraël.
      - Il rêve d'attraper les Schtroumpfs.
    answer: Gargamel
    not: [Jafar, Voldemort, Merlin]
    level: child
    fact: C'est lui qui a fabriqué la Schtroumpfette, pour semer la pagaille au village.
  - category: people
    question: Quel personnage ?
    clues:
      - C'est un oiseau, mais il n'a pas d'ailes, et il vit dans une maison.
      - Il joue avec Pilou et Lalou, et sa petite sœur s'appelle Fanni.
      - Ce petit pingouin à la tête grise et blanche va sur le pot, puis à l'école, dans les livres des tout-petits.
    answer: T'choupi
    also: [Tchoupi, Choupi]
    not: [Trotro, Pingu, Petit Ours Brun]
    spoken: {T'choupi: Tchoupi}
    level: child
    fact: Avant de choisir un pingouin, son dessinateur avait essayé les souris, les éléphants et même les crocodiles.
  - category: people
    question: Quel personnage ?
    clues:
      - Il est né dans le magazine Pomme d'Api, et il a trois ans depuis très longtemps.
      - Dans sa chanson, on lui dit coucou, et il vit avec son papa et sa maman tout poilus.
      - Son nom dit qu'il n'est pas grand, qu'il est cousin du panda, et couleur chocolat.
    answer: Petit Ours Brun
    not: [Winnie, Trotro, Paddington]
    level: child
    fact: Il est né en 1975, si bien que ses premiers lecteurs sont parfois grands-parents.
  - category: people
    question: Quel personnage ?
    clues:
      - Il est né dans un jardin, en poussant sous la terre comme une graine.
      - Lui et ses sept enfants de toutes les couleurs changent de forme à volonté.
      - Ce gros bonhomme rose porte le nom d'une friandise de fête foraine.
    answer: Barbapapa
    also: [Barbe à papa]
    not: [Kirby, Casimir, Patrick]
    level: child
    fact: L'idée est née au jardin du Luxembourg, quand un Américain a entendu un enfant réclamer cette friandise.
  - category: people
    question: Quel personnage ?
    clues:
      - Son ami imaginaire, Magnus, est un fantôme de la Révolution.
      - Elle fait des expériences sur son chat Ajax, et ne supporte pas Jade et Miranda.
      - Cette petite rousse à couettes, au très mauvais caractère, est la reine des bêtises en bande dessinée.
    answer: Mortelle Adèle
    also: [Adèle]
    not: [Lou, Fifi Brindacier, Mafalda]
    level: child
    fact: Son auteur l'a inventée à quatorze ans, pour qu'elle ose dire tout ce qu'il n'osait pas.
  - category: people
    question: Quel personnage ?
    clues:
      - À son école, le surveillant est surnommé le Bouillon.
      - Ses copains sont Alceste, qui mange tout le temps, et Clotaire, le dernier de la classe.
      - Cet écolier dessiné par Sempé a le prénom du saint qui apporte des cadeaux le six décembre.
    answer: Petit Nicolas
    also: [Nicolas]
    not: [Titeuf, Cédric, Ducobu]
    level: child
    fact: Sempé a trouvé son prénom en voyant une publicité pour un marchand de vin.
  - category: people
    question: Quel personnage ?
    clues:
      - Elle est très maladroite, et sa grand-mère voyage à moto.
      - Avec son yoyo, elle combat le Papillon aux côtés de Chat Noir.
      - Grâce à ses boucles d'oreilles magiques, elle devient une super-héroïne rouge à pois noirs.
    answer: Ladybug
    also: [Lady Bug, Marinette, Miraculous, Marinette Dupain-Cheng]
    not: [Chat Noir, Wonder Woman, Fantômette]
    spoken: {Ladybug: Lédi beugue}
    level: child
    fact: Malgré son nom anglais, qui veut dire coccinelle, elle a été inventée par un Français, Thomas Astruc.
  - category: people
    question: Quels personnages ?
    clues:
      - Ils ont voulu monter sur la Lune en empilant tout ce qu'ils trouvaient dans un chariot.
      - Ils hurlent, lancent des ventouses et voyagent en machine à laver.
      - Ces bêtes blanches à longues oreilles sont complètement idiotes, et fières de l'être.
    answer: Lapins crétins
    not: [Minions, Bugs Bunny, Gremlins]
    spoken: {Rayman: Réïmane}
    level: child
    fact: Ils sont nés à Montpellier, comme simples ennemis de Rayman, avant de lui voler la vedette.
  - category: people
    question: Quel personnage ?
    clues:
      - Il ne parle pas, aime faire le ménage, et son cousin Jack est tout vert.
      - Trois petites bêtes passent leur temps à vider son frigo.
      - Ce chat bleu au nez rouge fait la guerre aux cafards.
    answer: Oggy
    also: [Oggy et les cafards]
    not: [Garfield, Tom, Grosminet]
    spoken: {Oggy: Ogui, Dee Dee: Didi, Joey: Djoï, Ramones: Ramônze}
    level: child
    fact: Ses trois cafards, Joey, Dee Dee et Marky, portent les prénoms de musiciens du groupe punk les Ramones.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a pour ami un petit castor farceur, nommé Tilleul.
      - Il sait parler aux animaux, et galope sur Petit Tonnerre.
      - Ce petit Sioux, ami d'Arc-en-ciel, est protégé par Grand Aigle.
    answer: Yakari
    not: [Kirikou, Mowgli, Pocahontas]
    level: child
    fact: Ce héros des grandes plaines d'Amérique a été inventé en Suisse, en 1969.
  - category: people
    question: Quel duo ?
    clues:
      - Leur famille roule en deux-chevaux rouge, et une tortue vit dans leur jardin.
      - L'un porte une salopette bleue, l'autre a de longues oreilles et déteste le bain.
      - Ce petit garçon roux et son cocker sont inséparables en bande dessinée.
    answer: Boule et Bill
    also: [Bill et Boule]
    not: [Tom et Jerry, Tintin et Milou, Belle et Sébastien]
    level: child
    fact: Le dessinateur Roba a pris pour modèles son propre fils et son propre chien.
  - category: people
    question: Quel personnage ?
    clues:
      - Au coin, il bavarde avec un squelette nommé Néness.
      - Son maître, monsieur Latouche, lui donne des zéros et un bonnet d'âne.
      - Cet élève au pull rayé jaune et noir copie toujours sur Léonie.
    answer: Ducobu
    also: [élève Ducobu]
    not: [Titeuf, Toto, Petit Nicolas]
    spoken: {Néness: Nénèsse}
    level: child
    fact: "Son scénariste, Zidrou, connaît bien les tricheurs : il a été instituteur."
  - category: people
    question: Quel personnage ?
    clues:
      - Ses amis s'appellent Lili, Nana et Boubou.
      - Il est gris, il a de grandes oreilles et adore les carottes.
      - Dans sa chanson, ce petit âne est vraiment très rigolo.
    answer: Trotro
    also: [âne Trotro]
    not: [Bourriquet, Cadichon, T'choupi]
    level: child
    fact: Sa créatrice, Bénédicte Guettier, a aussi inventé l'inspecteur Lapou, qui enquête dans un potager.
  - category: people
    question: Quel personnage ?
    clues:
      - Sa nièce Sophie et le chien Finot résolvent les enquêtes à sa place.
      - Son ennemi, le docteur Gang, caresse un chat sans montrer son visage.
      - Ce policier en imperméable a des bras qui s'allongent et un hélicoptère dans son chapeau.
    answer: Inspecteur Gadget
    also: [Gadget]
    not: [Columbo, Sherlock Holmes, Détective Conan]
    level: child
    fact: Il portait une moustache dans son tout premier épisode, mais ressemblait trop à l'inspecteur Clouseau.
  - category: people
    question: Quel personnage ?
    clues:
      - Son meilleur ami, Potiron, habite un champignon.
      - Ce pantin de bois conduit une voiture jaune et rouge au pays des jouets.
      - Il a un grelot sur son bonnet bleu, et son nom est le contraire de non, non.
    answer: Oui-Oui
    not: [Pinocchio, Babar, Franklin]
    spoken: {Blyton: Blaïtonne}
    level: child
    fact: Il a été inventé par Enid Blyton, qui a aussi écrit Le Club des Cinq.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a gagné sa première pièce en cirant des chaussures, en Écosse.
      - Les Rapetou rêvent de vider son coffre géant.
      - Ce vieux canard très avare, oncle de Donald, nage dans son or.
    answer: Picsou
    also: [oncle Picsou, Balthazar Picsou]
    not: [Donald, Gontran, Flairsou]
    spoken: {Scrooge: Scroudje, Dickens: Dikènnse}
    level: child
    fact: En anglais, il s'appelle Scrooge, comme le vieil avare du conte de Noël de Dickens.
  - category: people
    question: Quel personnage ?
    clues:
      - Sa maîtresse s'appelle mademoiselle Cassandra, et son ami Flip porte un chapeau.
      - Elle vole de fleur en fleur avec Willy, son copain gourmand.
      - Cette petite héroïne blonde, rayée de jaune et de noir, est née dans une ruche.
    answer: Maya l'abeille
    also: [Maya]
    not: [Mireille, Ladybug, Clochette]
    spoken: {Mickey: Mikè}
    level: child
    fact: Elle est née dans un livre allemand de 1912, bien avant Mickey.
  - category: people
    question: Quel personnage ?
    clues:
      - Son amoureuse s'appelle Priscilla, et il ne ressemble pas à ses frères tout jaunes.
      - "Il répète : c'est vraiment trop injuste."
      - Ce poussin noir porte une coquille d'œuf sur la tête.
    answer: Calimero
    not: [Titi, Piou-Piou, Saturnin]
    level: child
    fact: Il est né en Italie en 1963, dans une publicité pour de la lessive.
  - category: people
    question: Quel sportif ?
    clues:
      - Petit, il a appris la flûte traversière, et sa maman a été joueuse de handball.
      - Ce garçon de Bondy court très vite, et fête ses buts les bras croisés.
      - Champion du monde de football en 2018, cet attaquant des Bleus se prénomme Kylian.
    answer: Mbappé
    also: [Kylian Mbappé]
    not: [Griezmann, Dembélé, Neymar]
    spoken: {football: foutbol, Mbappé: Èmbapé, Kylian: Kiliane}
    level: child
    fact: En 2022, il a marqué trois buts en finale de la Coupe du monde, et l'a pourtant perdue.
  - category: people
    question: Quel Français célèbre ?
    clues:
      - Ce Normand s'est fait livrer un saxophone très, très loin de chez lui.
      - Il a pris des milliers de photos de la Terre, en flottant.
      - Cet astronaute est parti vivre dans la Station spatiale en 2016, puis en 2021.
    answer: Thomas Pesquet
    also: [Pesquet]
    not: [Neil Armstrong, Youri Gagarine, Jean-Loup Chrétien]
    spoken: {Pesquet: Pèskè}
    level: child
    fact: Dans la Station spatiale, il voyait le soleil se lever seize fois par jour.
  - category: people
    question: Quel sportif ?
    clues:
      - Petit, ce Toulousain a arrêté son sport parce qu'il avait trop froid.
      - Il a gagné quatre médailles d'or aux Jeux de Paris, en bonnet et en lunettes.
      - Ce nageur français, roi de la brasse et du papillon, a un nom de famille qui veut dire vendeur.
    answer: Léon Marchand
    also: [Léon, Marchand]
    not: [Florent Manaudou, Michael Phelps, Camille Lacourt]
    level: child
    fact: Aux Jeux de Paris, il a gagné deux finales le même soir, à deux heures d'écart.
  - category: people
    question: Quel sportif ?
    clues:
      - Né en Guadeloupe, il est resté près de dix ans sans perdre.
      - Ce géant de plus de deux mètres a allumé la vasque des Jeux de Paris.
      - Ce champion de judo français a un prénom d'ours en peluche.
    answer: Teddy Riner
    also: [Riner, Teddy]
    not: [David Douillet, Tony Parker, Victor Wembanyama]
    spoken: {Riner: Rinère}
    level: child
    fact: Entre 2010 et 2020, il a gagné cent cinquante-quatre combats de suite.
  - category: people
    question: Quel personnage ?
    clues:
      - Apprenti sorcier, il a ensorcelé un balai et provoqué une inondation.
      - Il porte des gants blancs et un short rouge, et son chien s'appelle Pluto.
      - Cette souris aux oreilles rondes est l'amoureux de Minnie.
    answer: Mickey
    also: [Mickey Mouse]
    not: [Donald, Dingo, Jerry]
    spoken: {Mickey: Mikè}
    level: child
    fact: Walt Disney voulait l'appeler Mortimer, mais sa femme trouvait ce nom trop prétentieux.
  - category: people
    question: Quel personnage ?
    clues:
      - Sa voiture porte le numéro trois cent treize, et il n'a jamais de chance.
      - Il pique de grosses colères et élève Riri, Fifi et Loulou.
      - Ce canard en costume de marin est l'ami de Mickey.
    answer: Donald
    also: [Donald Duck]
    not: [Picsou, Daffy Duck, Dingo]
    spoken: {Mickey: Mikè}
    level: child
    fact: En Suède, des millions de personnes regardent son émission chaque veille de Noël, à quinze heures.
  - category: people
    question: Quel personnage ?
    clues:
      - Un soir de colère, il a fait gonfler sa tante comme un ballon.
      - Il a une chouette blanche, et attrape le Vif d'or sur son balai.
      - Ce jeune sorcier à lunettes a une cicatrice en forme d'éclair.
    answer: Harry Potter
    also: [Harry, Potter]
    not: [Ron Weasley, Merlin, Drago Malefoy]
    spoken: {Potter: Poteur, Harry: Ari}
    level: child
    fact: Une douzaine d'éditeurs ont refusé sa première aventure, avant qu'une fillette de huit ans en réclame la suite.
  - category: people
    question: Quel personnage ?
    clues:
      - Il cache sa magie dans un parapluie rose.
      - Il vit dans une cabane, et a élevé un dragon et une araignée énorme.
      - Ce géant barbu annonce à Harry Potter qu'il est un sorcier.
    answer: Hagrid
    also: [Rubeus Hagrid]
    not: [Dumbledore, Rogue, Gandalf]
    spoken: {Potter: Poteur, Harry: Ari, Hagrid: Agride}
    level: child
    fact: Dans les films, un ancien rugbyman de plus de deux mètres le jouait pour les plans éloignés.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a d'abord été charpentier, et il lui arrive aussi d'être docteur.
      - Il grandit avec des champignons, et fait des courses de kart.
      - Ce plombier moustachu à casquette rouge est le frère de Luigi.
    answer: Mario
    also: [Super Mario, Mario Bros]
    not: [Luigi, Wario, Sonic]
    spoken: {Luigi: Louidji}
    level: child
    fact: Il porte une casquette parce que ses cheveux étaient trop difficiles à dessiner sur les écrans de 1981.
  - category: people
    question: Quel personnage ?
    clues:
      - Il ne sait pas nager, et raffole des hot-dogs épicés.
      - Chaussé de rouge, il ramasse des anneaux dorés et combat le docteur Robotnik.
      - Ce hérisson bleu court à toute vitesse.
    answer: Sonic
    also: [Sonic le hérisson]
    not: [Flash, Tails, Mario]
    level: child
    fact: Des chercheurs ont donné son nom à un gène qui aide à former nos doigts.
  - category: people
    question: Quel personnage ?
    clues:
      - Pour gagner sa vie, il vend des photos de lui-même à un journal.
      - Masqué de rouge, il combat le Bouffon vert entre les gratte-ciel de New York.
      - Piqué par une araignée, ce super-héros lance des toiles.
    answer: Spider-Man
    also: [Spiderman, l'homme-araignée, Peter Parker]
    not: [Batman, Superman, Iron Man]
    spoken: {New York: Nou Yorque, Spider-Man: Spaïdeur-mane}
    level: child
    fact: Son éditeur n'en voulait pas au départ, persuadé que tout le monde déteste les araignées.
  - category: people
    question: Quel personnage ?
    clues:
      - Un dinosaure et une pièce de monnaie géante décorent sa cachette.
      - Aidé par Alfred, il protège Gotham contre le Joker.
      - Ce super-héros tout en noir se déguise en chauve-souris.
    answer: Batman
    also: [Bruce Wayne]
    not: [Superman, Robin, Zorro]
    spoken: {Batman: Batmane, Alfred: Alfrède, Gotham: Gotame, Joker: Jokère}
    level: child
    fact: Une grande ville de Turquie porte exactement le même nom que lui.
  - category: people
    question: Quel personnage ?
    clues:
      - Loin de chez lui, il a appris à manger des larves gluantes.
      - Il chante Hakuna Matata avec Timon et Pumbaa.
      - Ce lionceau, fils de Mufasa, devient roi.
    answer: Simba
    not: [Mufasa, Scar, Nala]
    spoken: {Pumbaa: Poumba, Mufasa: Moufassa, Hakuna: Akouna}
    level: child
    fact: En swahili, une langue d'Afrique de l'Est, son nom veut tout simplement dire lion.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a appris à lire, et assure à ses amis que l'eau a de la mémoire.
      - Il adore les gros câlins, et un renne veut lui croquer le nez.
      - C'est le bonhomme de neige d'Elsa et d'Anna.
    answer: Olaf
    not: [Sven, Kristoff, Jack Frost]
    spoken: {Boon: Boune, Dany: Dani}
    level: child
    fact: En France, c'est Dany Boon qui lui a prêté sa voix au cinéma.
  - category: people
    question: Quel personnage ?
    clues:
      - Toute petite, elle a protégé un bébé tortue avec une grande feuille.
      - Elle doit rendre son cœur à Te Fiti, avec l'aide de Maui.
      - Cette fille de chef, amie de l'océan, chante Le Bleu lumière sur sa pirogue.
    answer: Vaiana
    also: [Moana]
    not: [Pocahontas, Ariel, Lilo]
    spoken: {Vaiana: Va-yana, Maui: Maoui, Te Fiti: Té Fiti}
    level: child
    fact: Son film a été doublé en tahitien, une première pour un dessin animé de Disney.
  - category: people
    question: Quel personnage ?
    clues:
      - Il adore les chansons d'Elvis, et l'histoire du vilain petit canard.
      - À Hawaï, il se fait passer pour un chien.
      - Ce petit extraterrestre bleu est le meilleur ami de Lilo.
    answer: Stitch
    not: [Sonic, Angel, Krokmou]
    spoken: {Stitch: Stitche, Elvis: Elvisse}
    level: child
    fact: Son histoire devait d'abord se passer dans la campagne du Kansas, loin de toute plage.
  - category: people
    question: Quel personnage ?
    clues:
      - Un jour, un mauvais réglage le fait parler espagnol et danser.
      - Ce jouet d'Andy est l'ami du cow-boy Woody.
      - "Ce ranger de l'espace s'écrie : vers l'infini et au-delà."
    answer: Buzz l'Éclair
    also: [Buzz, Buzz Lightyear]
    not: [Woody, Zurg, Flash McQueen]
    spoken: {Buzz: Beuze, Woody: Woudi, ranger: rèndjeur}
    level: child
    fact: Un jouet à son image a vraiment passé quinze mois dans la Station spatiale.
  - category: people
    question: Quel personnage ?
    clues:
      - Il est puni pour avoir abîmé la route d'une petite ville, et doit la refaire.
      - Il porte le numéro quatre-vingt-quinze, et son meilleur ami s'appelle Martin.
      - Cette voiture de course rouge est le héros de Cars.
    answer: Flash McQueen
    also: [McQueen, Flash, Lightning McQueen]
    not: [Martin, Doc Hudson, Turbo]
    spoken: {McQueen: Mac Kouine, Cars: Karz, Toy Story: Toï Stori}
    level: child
    fact: Son numéro rappelle 1995, l'année de sortie du premier Toy Story.
  - category: people
    question: Quel personnage ?
    clues:
      - Petite, elle suivait un chemin de coquillages pour rentrer chez ses parents.
      - Elle prétend parler baleine, et oublie tout au bout de quelques secondes.
      - Ce poisson bleu aide un papa à retrouver Nemo.
    answer: Dory
    also: [Doris]
    not: [Marin, Ariel, Polochon]
    spoken: {Nemo: Némo}
    level: child
    fact: Le vrai poisson s'appelle le chirurgien bleu, à cause d'épines coupantes comme des scalpels.
  - category: people
    question: Quel personnage ?
    clues:
      - Grâce à son nez, il repère le poison pour toute sa famille.
      - Caché sous une toque, il dirige Linguini en lui tirant les cheveux.
      - Ce petit rongeur devient un grand cuisinier à Paris.
    answer: Rémy
    also: [Ratatouille]
    not: [Gusteau, Jerry, Émile]
    level: child
    fact: Pour dessiner les poubelles de son film, les artistes ont laissé pourrir de vrais fruits et légumes.
  - category: people
    question: Quels personnages ?
    clues:
      - Ils se sont longtemps ennuyés dans une grotte de glace, parce qu'ils n'avaient plus de chef.
      - Ils adorent les bananes et obéissent à Gru.
      - Ces petits bonshommes jaunes portent des lunettes et une salopette bleue.
    answer: Minions
    not: [Lapins crétins, Schtroumpfs, Simpson]
    spoken: {Minions: Mignons}
    level: child
    fact: Leurs films sont fabriqués à Paris, et c'est un Français, Pierre Coffin, qui fait leurs voix.
  - category: people
    question: Quel personnage ?
    clues:
      - Il adore le karaté et les bulles de savon, mais rate toujours son permis.
      - Il cuisine des pâtés de crabe, et son meilleur ami est Patrick.
      - Jaune, carré et plein de trous, il vit dans un ananas sous la mer.
    answer: Bob l'éponge
    also: [Bob, SpongeBob]
    not: [Carlo, Patrick, Nemo]
    level: child
    fact: Son créateur enseignait la biologie marine avant de faire des dessins animés.
  - category: people
    question: Quel personnage ?
    clues:
      - Elle a un poisson rouge, et a eu bien du mal à apprendre à siffler.
      - Avec George, elle adore sauter dans les flaques de boue.
      - Cette petite cochonne rose porte une robe rouge.
    answer: Peppa Pig
    also: [Peppa, Peppa Cochon]
    not: [Piggy, Porcinet, Bluey]
    level: child
    fact: Des parents américains racontent qu'à force de la regarder, leurs enfants ont pris l'accent anglais.
  - category: people
    question: Quel personnage ?
    clues:
      - Grande sœur de jumeaux, elle attrape parfois des étoiles en chemin.
      - Avec le singe Babouche, elle empêche Chipeur de chiper.
      - "Cette petite exploratrice au sac à dos violet crie : c'est gagné."
    answer: Dora
    also: [Dora l'exploratrice]
    not: [Martine, Peppa Pig, Heidi]
    level: child
    fact: Elle apprend l'anglais aux petits Français, mais l'espagnol aux petits Américains.
  - category: people
    question: Quel personnage ?
    clues:
      - Son neveu, tout petit, est bien plus courageux que lui.
      - Pour un biscuit, il aide Fred, Véra et Daphné à démasquer de faux fantômes.
      - Ce grand chien peureux saute dans les bras de Sammy.
    answer: Scooby-Doo
    also: [Scooby, Scoubidou]
    not: [Pluto, Rantanplan, Dingo]
    spoken: {Scooby-Doo: Scoubidou}
    level: child
    fact: C'est un dogue allemand, dessiné exprès avec tous les défauts possibles pour un concours canin.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a tant mangé chez un ami qu'il est resté coincé dans la porte.
      - Ses amis s'appellent Porcinet, Tigrou et Bourriquet.
      - Cette peluche jaune au tee-shirt rouge raffole du miel.
    answer: Winnie l'ourson
    also: [Winnie]
    not: [Paddington, Baloo, Petit Ours Brun]
    spoken: {tee-shirt: ticheurte, Winnie: Ouini}
    level: child
    fact: Il doit son nom à une vraie ourse, baptisée d'après la ville canadienne de Winnipeg.
  - category: people
    question: Quel personnage ?
    clues:
      - Pour sauver un ami, il se déguise en singe avec des noix de coco.
      - Il se gratte le dos aux arbres, et chante qu'il en faut peu pour être heureux.
      - C'est l'ours qui protège Mowgli dans Le Livre de la jungle.
    answer: Baloo
    not: [Bagheera, Winnie, Petit Jean]
    spoken: {Baloo: Balou, Mowgli: Mougli}
    level: child
    fact: Son nom vient d'un mot hindi qui veut tout simplement dire ours.
  - category: people
    question: Quel personnage ?
    clues:
      - Il a été champion de combat dans une arène, sur une planète couverte de déchets.
      - Il déchire ses chemises, et casse tout avec les Avengers.
      - Quand il se met en colère, il devient un géant vert.
    answer: Hulk
    also: [l'incroyable Hulk, Bruce Banner]
    not: [Shrek, Thor, la Chose]
    spoken: {Hulk: Eulk, Avengers: Avènndjeurz}
    level: child
    fact: Il était gris au départ, mais cette couleur s'imprimait si mal qu'on l'a changée.
  - category: people
    question: Quelle équipe de héros ?
    clues:
      - Ils ont déjà secouru un morse, des bébés tortues et même un extraterrestre.
      - Un garçon nommé Ryder les appelle, et aucune mission n'est trop dure.
      - Chase, Marcus, Stella et Ruben sont des chiots sauveteurs.
    answer: Pat' Patrouille
    also: [Paw Patrol, Patte Patrouille]
    not: [Pyjamasques, Octonauts, Tortues Ninja]
    spoken: {Ryder: Raïdeur, Chase: Tchèïsse, Pat' Patrouille: Patte Patrouille}
    level: child
    fact: Ces chiots sont canadiens, et leur inventeur avait déjà imaginé Bob le bricoleur.
  - category: people
    question: Quel personnage ?
    clues:
      - Il adore le poisson, mais les anguilles lui font horreur.
      - Un jeune Viking nommé Harold lui fabrique un aileron pour sa queue.
      - Ce dragon noir aux yeux verts est une Furie nocturne.
    answer: Krokmou
    also: [Toothless]
    not: [Mushu, Dracaufeu, Spyro]
    level: child
    fact: Pour le faire bouger, ses animateurs se sont beaucoup inspirés des chats.
  - category: people
    question: Quel personnage ?
    clues:
      - Ce farceur range ses sous dans un porte-monnaie en forme de grenouille.
      - Un renard à neuf queues est enfermé en lui.
      - Ce ninja blond habillé d'orange est le rival de Sasuke.
    answer: Naruto
    also: [Naruto Uzumaki]
    not: [Luffy, Sangoku, Kakashi]
    spoken: {Naruto: Narouto, Sasuke: Sassouké}
    level: child
    fact: Son nom est celui d'une rondelle de poisson à spirale rose, que les Japonais mettent dans leurs nouilles.
  - category: people
    question: Quel personnage ?
    clues:
      - Le jour de ses dix ans, il s'est réveillé trop tard pour choisir son compagnon.
      - Ce garçon à casquette voyage avec Pierre et Ondine.
      - C'est le dresseur de Pikachu.
    answer: Sacha
    also: [Ash, Sacha Ketchum, Sacha du Bourg Palette]
    not: [Régis, Professeur Chen, James]
    spoken: {Pikachu: Pikatchou}
    level: child
    fact: Il lui a fallu vingt-cinq ans de dessins animés pour devenir champion du monde, sans prendre une ride.
  - category: people
    question: Quel personnage ?
    clues:
      - Il se déplace parfois dans un engin volant à tête de clown.
      - Il crache du feu, et porte une carapace à pointes.
      - Ce grand ennemi de Mario enlève sans arrêt la princesse Peach.
    answer: Bowser
    also: [roi Koopa]
    not: [Wario, Donkey Kong, Yoshi]
    spoken: {Bowser: Baouzeur, Peach: Pitche}
    level: child
    fact: En 2019, Nintendo a nommé à la tête de sa filiale américaine un homme qui porte le même nom.
  - category: people
    question: Quel rappeur ?
    clues:
      - Ancien veilleur de nuit dans un hôtel, il a doublé le héros de One Punch Man.
      - Ce Caennais, filmé pendant vingt ans par son frère, a formé les Casseurs Flowters avec Gringe.
      - "Simple, basique : il trouve que vous n'avez pas les bases."
    answer: Orelsan
    also: [Orel, Aurélien Cotentin]
    not: [Nekfeu, Lomepal, Vald]
    spoken: {Orelsan: Orèlsane, Flowters: Floteurz, Gringe: Grinndje, One Punch Man: Ouane Peunch Mane}
    level: easy
    fact: Son pseudonyme colle au début d'Aurélien la formule de politesse japonaise san, qui veut dire monsieur.
  - category: people
    question: Quel chanteur ?
    clues:
      - Prénommé Gandhi, ce passionné de dessin est le fils d'un chanteur de l'orchestre de Papa Wemba.
      - Né à Kinshasa, le grand frère de Dadju a débuté dans Sexion d'Assaut.
      - Toujours en lunettes noires, il chante Bella et Sapés comme jamais.
    answer: Gims
    also: [Maître Gims]
    not: [Black M, Dadju, Soprano]
    spoken: {Gims: Guimsse, Dadju: Dadjou, Sexion: Section, Vianney: Viané}
    level: easy
    fact: Il a enregistré un duo avec Sting, et un autre avec Vianney, qui fut le tube de l'année 2018.
  - category: people
    question: Quel rappeur ?
    clues:
      - Il a travaillé sur des chantiers de piscines avec son père, avant de sortir des albums à la chaîne.
      - En 2024, il a allumé le chaudron olympique sur le Vieux-Port.
      - Ce Marseillais surnommé l'Ovni chante Tchikita, et ses fans font son signe avec les deux mains.
    answer: Jul
    also: [Julien Mari]
    not: [SCH, Naps, Soprano]
    spoken: {Jul: Djoul}
    level: medium
    fact: Entre deux disques, il a offert à ses fans toute une série d'albums gratuits.
  - category: people
    question: Quel duo ?
    clues:
      - L'un a étudié la batterie, l'autre la trompette, et leur père argentin chante la salsa.
      - Ils ont partagé un fauteuil double dans The Voice, et créé le Rose Festival.
      - Ces deux frères rappeurs de Toulouse chantent Dommage.
    answer: Bigflo et Oli
    also: [Bigflo, Big Flo et Oli, Oli et Bigflo]
    not: [PNL, McFly et Carlito, Casseurs Flowters]
    spoken: {Stromae: Stromaï, The: Ze, Voice: Voïce, Bigflo: Bigue flo}
    level: medium
    fact: Leur tube Dommage a été conçu avec un coup de main de Stromae.
  - category: people
    question: Quel groupe ?
    clues:
      - Il a tourné ses clips en Islande, en Namibie et à Naples, et fuit les interviews.
      - Ademo et son frère ont grandi aux Tarterêts, et ne jurent que par la famille.
      - Ce duo de rap, au nom de trois lettres, a tourné Au DD en haut de la tour Eiffel.
    answer: PNL
    also: [Péhennel]
    not: [NTM, IAM, Bigflo et Oli]
    spoken: {PNL: Pé-enne-elle, DD: Dédé, Peace and Lovés: Pisse ènnde lové}
    level: hard
    fact: Les trois lettres de leur nom sont les initiales de Peace and Lovés, c'est-à-dire paix et argent.
  - category: people
    question: Quel rappeur ?
    clues:
      - Il a commencé comme danseur, avant de former le duo Lunatic.
      - Surnommé le Duc de Boulogne, il s'est battu avec Kaaris à l'aéroport d'Orly.
      - Son nom de scène se prononce comme celui d'un petit ourson de dessin animé.
    answer: Booba
    also: [Kopp, Élie Yaffa, B2O]
    not: [Kaaris, Rohff, La Fouine]
    spoken: {Booba: Bouba, Kaaris: Karisse}
    level: medium
    fact: La très sérieuse Nouvelle Revue française a comparé ses textes à ceux de Céline et de Genet.
  - category: people
    question: Quel rappeur ?
    clues:
      - Né à Dakar de parents tchadiens, il a passé une partie de son adolescence au Caire.
      - Cet amoureux des mots a chanté Hasta la vista, et une victime de la mode.
      - Il est l'as de trèfle qui pique le cœur de Caroline, et il a lancé Bouge de là.
    answer: MC Solaar
    also: [Solaar, Claude MC]
    not: [Doc Gynéco, Oxmo Puccino, Ménélik]
    spoken: {MC Solaar: Èmsi Solar}
    level: medium
    fact: Son titre La Belle et le Bad Boy accompagne le tout dernier épisode de Sex and the City.
  - category: people
    question: Quel groupe ?
    clues:
      - Il a débuté par une simple cassette, et assuré en 1990 la première partie de Madonna.
      - Ces Marseillais ont signé L'École du micro d'argent.
      - Avec Akhenaton, ils dansent le mia.
    answer: IAM
    also: [I am, Aïe am]
    not: [NTM, Fonky Family, Massilia Sound System]
    spoken: {IAM: Aï-ame, Akhenaton: Akénatone}
    level: medium
    fact: Leur morceau Demain c'est loin dure neuf minutes, sans le moindre refrain.
  - category: people
    question: Quelle artiste ?
    clues:
      - Née à Chypre, elle a grandi dans l'Essonne, et fondé une association pour les orphelins d'Afrique.
      - Cette rappeuse prénommée Mélanie a quitté la scène en pleine gloire, quelques années après Jeune Demoiselle.
      - Elle chantait La Boulette, pour la génération non, non.
    answer: Diam's
    also: [Diams, Mélanie Georgiades]
    not: [Vitaa, Keny Arkana, Shay]
    spoken: {Diam's: Diamse}
    level: medium
    fact: Son album Dans ma bulle a été le plus vendu en France en 2006, tous genres confondus.
  - category: people
    question: Quel artiste ?
    clues:
      - Il se destinait au basket, et a travaillé dans les bureaux du Stade de France.
      - Il a coréalisé le film Patients, et chanté Mais je t'aime avec Camille Lellouche.
      - Voix grave et béquille à la main, il a fait découvrir le slam aux Français.
    answer: Grand Corps Malade
    also: [Fabien Marsaud]
    not: [Abd al Malik, Gaël Faye, Ben Mazué]
    level: medium
    fact: Après son accident de plongeon, à vingt ans, les médecins ne pensaient pas qu'il remarcherait.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Passé par un lycée militaire et une école de stylisme, il a traversé une partie de l'Europe à vélo.
      - Il a chanté Beau-papa, et un duo avec Ed Sheeran.
      - "Seul avec sa guitare, il demande : mais t'es pas là, mais t'es où ?"
    answer: Vianney
    also: [Vianney Bureau]
    not: [Amir, Claudio Capéo, Julien Doré]
    spoken: {Vianney: Viané, Sheeran: Chirane}
    level: medium
    fact: Son nom de scène est son vrai prénom, qui était le nom de famille du curé d'Ars.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Né à Périgueux, il était élagueur quand une vidéo tournée par son oncle l'a fait repérer.
      - Il a gagné The Voice en 2014, dans l'équipe de Mika.
      - Ce chanteur gitan à la guitare a fait danser sur Andalouse et Color Gitano.
    answer: Kendji Girac
    also: [Kendji, Girac]
    not: [Slimane, Amir, Claudio Capéo]
    spoken: {The: Ze, Voice: Voïce, Gims: Guimsse, Kendji: Kènndji}
    level: easy
    fact: C'est en reprenant Bella, de Gims, à la guitare qu'il s'est fait connaître sur Internet.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Cette Provençale d'un mètre quatre-vingt-deux a travaillé dans une pizzeria, et chanté avec le groupe La Femme.
      - "Frange brune et pantalon évasé, elle conseille : respire encore."
      - Sous son sein, elle cache une grenade.
    answer: Clara Luciani
    also: [Luciani]
    not: [Juliette Armanet, Angèle, Hoshi]
    spoken: {Luciani: Loutchiani}
    level: medium
    fact: Son tube La Grenade a mis plus d'un an à devenir un succès.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ancien élève des Beaux-Arts de Nîmes, il s'est fait tatouer le nom de Jean d'Ormesson.
      - Barrette dans les cheveux, il a gagné Nouvelle Star en reprenant Moi Lolita.
      - Ce blond à la longue crinière chante Coco Câline et Paris-Seychelles.
    answer: Julien Doré
    also: [Doré]
    not: [Christophe Willem, Vianney, Benjamin Biolay]
    level: medium
    fact: Il a fait tourner Pamela Anderson dans le clip de sa chanson Le Lac.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ce Strasbourgeois, fils de footballeur, a pris pour nom de scène le mot polonais qui signifie humilité.
      - Révélé par Popstars, il a gagné la première saison de Danse avec les stars.
      - Blond et tatoué, il a joué Robin des Bois et repris Claude François.
    answer: Matt Pokora
    also: [M Pokora, Pokora, Matthieu Tota]
    not: [Keen'V, Christophe Maé, Amir]
    spoken: {footballeur: foutboleur}
    level: medium
    fact: Il a dû raccourcir son prénom de scène à une seule lettre, après le procès d'un chanteur déjà prénommé Matt.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Née à Tours, elle a chanté dans les rues de Montmartre, puis au sommet du mont Blanc.
      - Prénommée Isabelle, cette voix éraillée a chanté On ira et Éblouie par la nuit.
      - Dans Je veux, elle refuse une suite au Ritz, et réclame de l'amour, de la joie, de la bonne humeur.
    answer: Zaz
    also: [Isabelle Geffroy]
    not: [Zazie, Olivia Ruiz, Indila]
    spoken: {Scorsese: Scorsézé}
    level: medium
    fact: Martin Scorsese a choisi sa voix pour la chanson de son film Hugo Cabret.
  - category: people
    question: Quel musicien français ?
    clues:
      - Sa grand-mère, poétesse née au Caire, lui a écrit des paroles, et il a enregistré avec des musiciens maliens.
      - Il chante avec Vanessa Paradis dans Un monstre à Paris.
      - Ce guitariste a pour nom de scène une seule lettre, que dessine sa coiffure.
    answer: Matthieu Chedid
    also: [Chedid, M]
    not: [Louis Chedid, Thomas Dutronc, Calogero]
    spoken: {Chedid: Chédide}
    level: medium
    fact: Enfant, il faisait déjà les chœurs de son père sur T'as beau pas être beau.
  - category: people
    question: Quel musicien français ?
    clues:
      - Fils d'un sociologue, il a dirigé les nuits du Palace et des Bains Douches.
      - Il a signé l'hymne de l'Euro 2016, et produit un tube des Black Eyed Peas.
      - Ce DJ blond, roi d'Ibiza, a fait Titanium avec Sia.
    answer: David Guetta
    also: [Guetta]
    not: [Bob Sinclar, Martin Solveig, DJ Snake]
    spoken: {Guetta: Guéta, DJ: didjé, Black Eyed Peas: Blak Aïd Pize}
    level: easy
    fact: "Sia ne devait pas chanter Titanium : il a gardé la voix de sa maquette."
  - category: people
    question: Quel musicien français ?
    clues:
      - Ce garçon d'Ermont doit son surnom à ses années de graffiti, quand il filait entre les doigts des policiers.
      - Il a signé Lean On et Taki Taki, puis célébré l'Algérie de sa mère dans Disco Maghreb.
      - Derrière ses platines et ses lunettes noires, il porte le nom anglais du serpent.
    answer: DJ Snake
    also: [Snake, William Grigahcine]
    not: [David Guetta, Kavinsky, Kungs]
    spoken: {DJ: didjé, Snake: Snèïk, Lean On: Line onne}
    level: hard
    fact: Il a eu envie de devenir DJ en voyant une scène du film La Haine.
  - category: people
    question: Quel groupe ?
    clues:
      - Il a compté deux jumeaux, et donné son premier concert en 1981 dans un club parisien, le Rose Bonbon.
      - Nicola Sirkis y chante Trois Nuits par semaine.
      - Ce groupe a demandé à la lune, et lancé Bob Morane contre tout chacal.
    answer: Indochine
    also: [Indo]
    not: [Téléphone, Noir Désir, Kyo]
    spoken: {Mickey: Mikè, Sirkis: Sirkisse}
    level: easy
    fact: J'ai demandé à la lune leur a été écrite par le chanteur de Mickey trois D.
  - category: people
    question: Quel groupe ?
    clues:
      - Né en 1976 pour un concert au Centre américain de Paris, il a ouvert pour les Rolling Stones six ans après.
      - Jean-Louis Aubert et Louis Bertignac y rêvaient d'un autre monde.
      - Ce groupe de rock français porte le nom d'un appareil qui sonne.
    answer: Téléphone
    not: [Trust, Indochine, Noir Désir]
    level: medium
    fact: Trois de ses membres sont repartis en tournée sous le nom des Insus, abréviation d'insu-portables, clin d'œil à leur ancien nom.
  - category: people
    question: Quel chanteur français ?
    clues:
      - D'origine italienne, il a travaillé dans un magasin de chaussures, et adapté tout un album de Bob Dylan.
      - Fidèle à son village d'Astaffort, il a chanté la corrida du point de vue du taureau.
      - Avec son accent du Sud-Ouest, il chante Petite Marie et Je l'aime à mourir.
    answer: Francis Cabrel
    also: [Cabrel]
    not: [Alain Souchon, Maxime Le Forestier, Yves Duteil]
    spoken: {Dylan: Dilane}
    level: easy
    fact: Shakira a repris Je l'aime à mourir, moitié en espagnol, moitié en français.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Né à Casablanca, il a été peintre en bâtiment, puis le pompier Pin-Pon dans L'Été meurtrier.
      - Depuis 1974, il écrit les mots, et Laurent Voulzy les musiques.
      - Ce frisé mélancolique chante Allô maman bobo et Foule sentimentale.
    answer: Alain Souchon
    also: [Souchon]
    not: [Laurent Voulzy, Julien Clerc, Michel Jonasz]
    level: medium
    fact: C'est lui qui a écrit les paroles de Belle-Île-en-Mer, le grand succès de Voulzy.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Premier prix de solfège dans son enfance, il a composé la musique de La Folie des grandeurs.
      - Exilé en Californie, il a écrit de là-bas une lettre à France.
      - Boucles blondes et lunettes blanches, il promet qu'on ira tous au paradis.
    answer: Michel Polnareff
    also: [Polnareff]
    not: [Christophe, Michel Berger, Michel Delpech]
    spoken: {Jimmy Page: Djimi Pèïdje, Led Zeppelin: Lède Zépline}
    level: medium
    fact: Jimmy Page, futur guitariste de Led Zeppelin, joue sur La Poupée qui fait non.
  - category: people
    question: Quel chanteur ?
    clues:
      - Diplômé en ethnologie, il a écrit des nouvelles, et composé des tubes pour son ami Carlos.
      - En costume blanc, il se souvenait d'un été indien.
      - Il sifflait sur la colline, et se baladait aux Champs-Élysées.
    answer: Joe Dassin
    also: [Dassin]
    not: [Claude François, Mike Brant, Sacha Distel]
    spoken: {Joe: Djo}
    level: easy
    fact: Sa chanson Les Champs-Élysées est l'adaptation d'un titre anglais consacré à une rue de Londres, Waterloo Road.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ce passionné de pétanque a accompagné Django Reinhardt à la guitare, et enregistré des rocks dès 1956.
      - Né à Cayenne, il a triomphé de nouveau à quatre-vingt-trois ans, avec Jardin d'hiver.
      - Célèbre pour son rire, il chantait Zorro est arrivé et Une chanson douce.
    answer: Henri Salvador
    also: [Salvador]
    not: [Sacha Distel, Carlos, Pierre Perret]
    spoken: {Reinhardt: Rénarte}
    level: medium
    fact: Il a prêté sa voix au crabe Sébastien dans La Petite Sirène.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Fils d'un baryton, il a été remercié par sa maison de disques, et a rebondi à New York.
      - Il a fait se disputer le jazz et la java, et chanté sa fille Cécile.
      - Avec son accent rocailleux, il a offert à Toulouse son hymne.
    answer: Claude Nougaro
    also: [Nougaro]
    not: [Charles Trenet, Gilbert Bécaud, Léo Ferré]
    spoken: {New York: Nou Yorque}
    level: hard
    fact: Il ne savait ni lire la musique ni jouer d'un instrument.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Il a composé son plus grand succès dans un train, en regardant l'étang de Thau.
      - Œillet à la boutonnière et chapeau en arrière, ce Narbonnais était le Fou chantant.
      - Il a chanté Douce France, et la mer qu'on voit danser le long des golfes clairs.
    answer: Charles Trenet
    also: [Trenet]
    not: [Maurice Chevalier, Tino Rossi, Yves Montand]
    spoken: {Nemo: Némo, Thau: Tô, Trenet: Tréné}
    level: hard
    fact: La version anglaise de La Mer accompagne le générique de fin du Monde de Nemo.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ce Bourguignon a été barman, et a tenu de petits rôles dans La Balance et Fort Saganne.
      - Pilier de The Voice, il a choisi de vivre en Patagonie.
      - Il chante Savoir aimer, et personne n'aura sa liberté de penser.
    answer: Florent Pagny
    also: [Pagny]
    not: [Pascal Obispo, Patrick Bruel, Calogero]
    spoken: {The: Ze, Voice: Voïce, Pagny: Pagni}
    level: medium
    fact: Dans le clip de Savoir aimer, il interprète toute la chanson en langue des signes.
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Née près de Bruxelles d'une mère sicilienne, elle a représenté le Luxembourg à l'Eurovision, face à Céline Dion.
      - Devenue canadienne, elle a repris Je suis malade, de Serge Lama.
      - Elle crie Je t'aime, comme un fou, comme un soldat, comme une star de cinéma.
    answer: Lara Fabian
    also: [Fabian]
    not: [Maurane, Isabelle Boulay, Hélène Ségara]
    level: medium
    fact: Elle doit son prénom à l'héroïne du Docteur Jivago.
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Ambassadeur de l'Unicef, il est une immense vedette au Chili, où il chante en espagnol.
      - "Né en Sicile, ce Belge à la voix voilée demandait : vous permettez, monsieur ?"
      - Il chante Tombe la neige, et laisse ses mains sur vos hanches.
    answer: Adamo
    also: [Salvatore Adamo]
    not: [Frédéric François, Enrico Macias, Claude Barzotti]
    level: hard
    fact: Tombe la neige est si connue au Japon que beaucoup l'y prennent pour une chanson du pays.
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Né à Sherbrooke, il a joué de la trompette dans l'armée, avant d'être repéré dans un bar.
      - Ce Québécois à la voix rauque a chanté Sous le vent avec Céline Dion.
      - Il a été Quasimodo, et son nom de scène évoque un loup de pleine lune.
    answer: Garou
    also: [Pierre Garand]
    not: [Roch Voisine, Daniel Lavoie, Patrick Fiori]
    level: medium
    fact: Son surnom lui vient de ses amis, parce qu'il vivait surtout la nuit.
  - category: people
    question: Quel groupe ?
    clues:
      - Formé à Repentigny, il a créé une fondation pour planter des arbres.
      - Ces Québécois ont chanté Les Étoiles filantes, et un camionneur qui voit pleurer l'Amérique.
      - Leur nom évoque des gardiens de vaches du Far West, pleins d'entrain.
    answer: Cowboys fringants
    not: [Beau Dommage, Les Trois Accords, Mes Aïeux]
    spoken: {Cowboys: Kaoboïz}
    level: hard
    fact: À la mort de leur chanteur, Karl Tremblay, en 2023, le Québec lui a rendu un hommage national.
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Pianiste dès trois ans, elle a composé la musique du jeu vidéo Child of Light.
      - Cette Québécoise très tatouée a percé avec Comme des enfants.
      - Son nom de scène conviendrait à un flibustier amoureux.
    answer: Cœur de pirate
    also: [Béatrice Martin]
    not: [Pomme, Charlotte Cardin, Ariane Moffatt]
    spoken: {Child of Light: Tchaïld of Laïte}
    level: hard
    fact: En 2021, elle a racheté la maison de disques qui l'avait lancée.
  - category: people
    question: Quel chanteur ?
    clues:
      - À quatorze ans, il animait déjà des mariages avec son groupe, les Cinq Étoiles.
      - Cet Oranais a partagé un concert mythique avec Rachid Taha et Faudel.
      - Le roi du raï chante Didi, et supplie Aïcha de l'écouter.
    answer: Khaled
    also: [Cheb Khaled]
    not: [Cheb Mami, Faudel, Rachid Taha]
    spoken: {Khaled: Kalède}
    level: easy
    fact: Son tube Didi a triomphé jusqu'en Inde, et il l'a chanté à l'ouverture du Mondial 2010.
  - category: people
    question: Quel groupe ?
    clues:
      - Ces quatre amis d'Anoumabo ont créé un festival qui finance des écoles.
      - Ces Ivoiriens ont fait connaître le zouglou avec Premier Gaou.
      - Leur tube Magic in the Air a accompagné les Bleus en 2018.
    answer: Magic System
    not: [Kassav', Toofan, Zouk Machine]
    spoken: {Magic System: Madjik Sistème, Magic in the Air: Madjik ine zi èr}
    level: easy
    fact: "À Abidjan, un gaou est un naïf : leur premier tube raconte une vraie déception amoureuse du chanteur."
  - category: people
    question: Quel chanteur ?
    clues:
      - Patron d'un groupe de presse, il a aussi été ministre de la Culture et du Tourisme.
      - Le roi du mbalax a chanté l'hymne du Mondial 1998 avec Axelle Red.
      - Ce Sénégalais a fait le tour du monde avec Seven Seconds, en duo avec Neneh Cherry.
    answer: Youssou N'Dour
    also: [Youssou, N'Dour, Youssou Ndour]
    not: [Salif Keïta, Ismaël Lô, Mory Kanté]
    spoken: {N'Dour: Ndour, mbalax: mbalak, Seven Seconds: Sévène Sékondz}
    level: hard
    fact: C'est lui qui a composé la musique de Kirikou et la Sorcière.
  - category: people
    question: Quel duo ?
    clues:
      - Ils se sont connus dans l'orchestre de leur institut, et ont assuré des premières parties de Coldplay.
      - Manu Chao a produit le plus célèbre album de ce couple de musiciens aveugles.
      - Ces Maliens chantent que le dimanche à Bamako, c'est le jour de mariage.
    answer: Amadou et Mariam
    also: [Mariam et Amadou]
    not: [Toofan, Touré Kunda, Tinariwen]
    spoken: {Gainsbourg: Guinsbour, Coldplay: Kôldplé, Chao: Tchao}
    level: hard
    fact: Ils ont chanté du Gainsbourg pendant que s'éteignait la flamme des Jeux paralympiques de Paris.
  - category: people
    question: Quel musicien ?
    clues:
      - Arrivé en France à quinze ans avec trois kilos de café, il a dirigé l'orchestre de Nino Ferrer.
      - Michael Jackson lui a emprunté un refrain sans lui demander son avis.
      - Crâne rasé et grand rire, ce saxophoniste camerounais a créé Soul Makossa.
    answer: Manu Dibango
    also: [Dibango, Papa Groove]
    not: [Fela Kuti, Richard Bona, Papa Wemba]
    spoken: {football: foutbol, Jackson: Djaksone, Michael: Maïkeul, Soul: Sôl}
    level: hard
    fact: Son tube mondial n'était que la face B d'un hymne écrit pour une compétition de football.
  - category: people
    question: Quel groupe ?
    clues:
      - Fondé en 1979, il porte le nom d'une galette de manioc.
      - Jocelyne Béroard et Jacob Desvarieux y ont chanté Syé bwa.
      - Pour ces Antillais, le zouk, qu'ils ont inventé, est le seul médicament.
    answer: Kassav'
    also: [Kassav, Cassave]
    not: [Zouk Machine, Compagnie créole, Malavoi]
    spoken: {Kassav': Kassave}
    level: hard
    fact: Le groupe est si aimé en Angola qu'on y a ouvert une maison du zouk.
  - category: people
    question: Quel groupe ?
    clues:
      - Formé en 1975, il a mis en chanson un peintre naïf, ancien employé de l'octroi de Paris.
      - Ses musiciens des Antilles et de Guyane envoient de bons baisers de Fort-de-France.
      - Ils chantent Au bal masqué, ohé ohé, et C'est bon pour le moral.
    answer: Compagnie créole
    not: [Kassav', Zouk Machine, Gipsy Kings]
    spoken: {Daft: Dafte, Punk: Peunque}
    level: medium
    fact: Plusieurs de ses tubes ont été écrits par Daniel Vangarde, le père d'un des deux Daft Punk.
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - D'origine yéniche, il a donné des concerts entouré d'automates, et chante aussi en dialecte bernois.
      - L'écrivain Philippe Djian lui écrit ses paroles, dont Pas d'ami comme toi.
      - Ce Suisse à moustache de mousquetaire voudrait déjeuner en paix.
    answer: Stephan Eicher
    also: [Eicher]
    not: [Bastian Baker, Alain Bashung, Arno]
    spoken: {Eicher: Aïcheur}
    level: hard
    fact: Il a enregistré son album Engelberg dans le vieux casino du village de montagne qui porte ce nom.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ce Vendéen a reçu un César en employé de piscine, dans Le Grand Bain.
      - Il adore regarder danser les gens, et il coupe le son.
      - Peint en bleu et presque nu, il a chanté à l'ouverture des Jeux de Paris.
    answer: Philippe Katerine
    also: [Katerine]
    not: [Sébastien Tellier, Julien Doré, Arthur H]
    level: medium
    fact: Après les Jeux, des admirateurs chinois l'ont surnommé l'artiste Schtroumpf, et ont fait des figurines à son image.
  - category: people
    question: Quel compositeur ?
    clues:
      - Né à Ciboure, il a conduit un camion près de Verdun, et échoué cinq fois au prix de Rome.
      - Il a écrit un concerto pour la seule main gauche, et une pavane pour une infante défunte.
      - Son Boléro répète le même air pendant un quart d'heure.
    answer: Maurice Ravel
    also: [Ravel]
    not: [Debussy, Erik Satie, Bizet]
    level: hard
    fact: Dans son Boléro, la caisse claire répète cent soixante-neuf fois le même motif.
  - category: people
    question: Quel musicien français ?
    clues:
      - Un de ses albums n'a été pressé qu'à un seul exemplaire, vendu aux enchères en 1983.
      - Fils d'un compositeur de cinéma, il joue de la harpe laser devant des foules géantes.
      - Ce pionnier du synthétiseur a composé Oxygène.
    answer: Jean-Michel Jarre
    also: [Jarre]
    not: [Vangelis, Cerrone, Maurice Jarre]
    level: hard
    fact: Il a écrit les paroles des Mots bleus, la chanson de Christophe.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Née à Saint-Renan, elle a grandi en Auvergne, où elle a appris le violon.
      - Elle a gagné la deuxième Star Academy, puis chanté Cassé.
      - Cette brune a repris Tri Martolod et La Jument de Michao sur son album Bretonne.
    answer: Nolwenn Leroy
    also: [Nolwenn, Leroy]
    not: [Jenifer, Élodie Frégé, Cécile Corbel]
    spoken: {Nolwenn: Nolouène}
    level: medium
    fact: Son album Bretonne, en partie chanté en breton, s'est vendu à plus d'un million d'exemplaires.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Né à Chelles, il a chanté dans les bars de Pigalle, puis joué dans une comédie musicale sur Marie-Antoinette.
      - Vainqueur de The Voice, il a représenté la France à l'Eurovision avec Mon amour.
      - Barbe et bonnet, il chante Je te le donne avec Vitaa.
    answer: Slimane
    also: [Slimane Nebchi]
    not: [Amir, Kendji Girac, Dadju]
    spoken: {The: Ze, Voice: Voïce, Vitaa: Vita}
    level: medium
    fact: À l'Eurovision, il a reculé loin de son micro pour chanter un passage sans aucun accompagnement.
  - category: people
    question: Quel chanteur français ?
    clues:
      - Né à Tlemcen, il rêvait d'être footballeur, et a été animateur au Club Med.
      - Ce champion de poker avait donné rendez-vous dans dix ans, place des Grands Hommes.
      - Ses fans hurlaient son prénom pendant qu'il chantait Casser la voix.
    answer: Patrick Bruel
    also: [Bruel]
    not: [Marc Lavoine, Florent Pagny, Pascal Obispo]
    spoken: {footballeur: foutboleur}
    level: easy
    fact: Il a fait ses débuts au cinéma dans Le Coup de sirocco, après avoir répondu à une petite annonce.
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - L'un de ses prénoms est Pirate, et elle n'est jamais allée à l'école.
      - Elle compose avec son frère Finneas, et a gagné un Oscar pour une chanson de Barbie.
      - Racines vertes et habits trop grands, elle a murmuré Bad Guy.
    answer: Billie Eilish
    also: [Eilish]
    not: [Olivia Rodrigo, Dua Lipa, Lana Del Rey]
    spoken: {Eilish: Aïliche, Finneas: Finiasse, Bad Guy: Bade Gaï}
    level: medium
    fact: Dans Bad Guy, on entend le signal sonore d'un passage piéton, enregistré à Sydney.
  - category: people
    question: Quel rappeur ?
    clues:
      - Enfant, il voulait dessiner des bandes dessinées, et il lisait le dictionnaire pour trouver des rimes.
      - Ce protégé de Docteur Dre a joué sa jeunesse à Détroit dans Eight Mile.
      - Ce blond décoloré, qui a signé Lose Yourself, a un nom qui sonne comme des bonbons au chocolat.
    answer: Eminem
    also: [Slim Shady, Marshall Mathers]
    not: [Snoop Dogg, Jay-Z, Vanilla Ice]
    spoken: {Eminem: Éminème, Dre: Dré, Eight Mile: Éïte Maïle, Lose Yourself: Louze Yoursèlf}
    level: easy
    fact: Persuadé de perdre, il dormait chez lui quand il a gagné l'Oscar de la meilleure chanson.
  - category: people
    question: Quel groupe ?
    clues:
      - Son nom complet signifie boy-scouts à l'épreuve des balles, et il a pris la parole aux Nations unies.
      - Ces sept garçons ont chanté Dynamite et Butter, avant de partir au service militaire.
      - Ces rois de la pop coréenne portent le même sigle qu'un diplôme français.
    answer: BTS
    also: [Bangtan Boys]
    not: [Blackpink, Stray Kids, One Direction]
    spoken: {BTS: Bé-té-esse, Butter: Beuteur, Friends: Frènndz}
    level: medium
    fact: Leur meneur a appris l'anglais en regardant la série Friends.
  - category: people
    question: Quel chanteur britannique ?
    clues:
      - Il a joué un soldat dans Game of Thrones, et s'est fait tatouer une étiquette de ketchup.
      - "Ses albums portent des signes de calcul : plus, multiplié, divisé."
      - Ce rouquin à guitare chante Shape of You et Perfect.
    answer: Ed Sheeran
    also: [Sheeran]
    not: [Harry Styles, James Blunt, Lewis Capaldi]
    spoken: {Sheeran: Chirane, Eminem: Éminème, Game of Thrones: Guéïme of Srônz, Shape of You: Chéïpe of You}
    level: medium
    fact: Enfant, il bégayait, et dit s'en être sorti en apprenant par cœur un album d'Eminem.
  - category: people
    question: Quel acteur français ?
    clues:
      - Fils d'un spécialiste du documentaire, il a incarné Romain Gary, et un pompier grand brûlé.
      - Il a reçu un César en Yves Saint Laurent, et fait rire en docteur Juiphe dans La Flamme.
      - En 2024, il s'est vengé sous les masques du comte de Monte-Cristo.
    answer: Pierre Niney
    also: [Niney]
    not: [François Civil, Gaspard Ulliel, Louis Garrel]
    spoken: {Niney: Niné}
    level: easy
    fact: Pour l'évasion de Monte-Cristo, il a appris l'apnée avec un champion du monde.
  - category: people
    question: Quel acteur français ?
    clues:
      - Il a joué une oreille d'or à bord d'un sous-marin, dans Le Chant du loup.
      - Policier dans Bac Nord, il est Clotaire adulte dans L'Amour ouf.
      - D'Artagnan en 2023, il a un nom de famille qui est le contraire de militaire.
    answer: François Civil
    also: [Civil]
    not: [Pierre Niney, Pio Marmaï, Romain Duris]
    spoken: {Buzz: Beuze}
    level: hard
    fact: Il a prêté sa voix à Buzz l'Éclair dans le film de 2022.
  - category: people
    question: Quelle actrice francophone ?
    clues:
      - Elle a débuté en présentant une émission pour adolescents, Mégamix, sur une chaîne belge.
      - Ancienne animatrice de Nouvelle Star, elle a reçu un César pour Revoir Paris.
      - Cette blonde bruxelloise est l'héroïne de Benedetta, d'Adieu les cons et de Vingt Ans d'écart.
    answer: Virginie Efira
    also: [Efira]
    not: [Cécile de France, Émilie Dequenne, Marie Gillain]
    spoken: {Efira: Éfira}
    level: medium
    fact: Elle a prêté sa voix à Mavis, la fille de Dracula, dans Hôtel Transylvanie.
  - category: people
    question: Quel acteur francophone ?
    clues:
      - Formé au dessin, ce grand lecteur a fondé un festival littéraire dans sa ville natale.
      - Ce Namurois a joué un douanier qui déteste les Français, face à Dany Boon.
      - Ce Belge survolté est le sosie de Claude François dans Podium.
    answer: Benoît Poelvoorde
    also: [Poelvoorde, Poulvorde]
    not: [François Damiens, Bouli Lanners, José Garcia]
    spoken: {Boon: Boune, Dany: Dani, Poelvoorde: Poulvorde}
    level: medium
    fact: Dans C'est arrivé près de chez vous, sa mère et ses grands-parents jouent sa famille.
  - category: people
    question: Quel acteur ?
    clues:
      - Il a étudié la danse classique pendant cinq ans, et livré des pizzas à Los Angeles.
      - Il a fait le grand écart entre deux camions en marche.
      - Ce karatéka belge, héros de Bloodsport, nous invite à être aware.
    answer: Jean-Claude Van Damme
    also: [Van Damme, JCVD]
    not: [Chuck Norris, Steven Seagal, Dolph Lundgren]
    spoken: {aware: euwère, Bloodsport: Bleudsport}
    level: easy
    fact: Il devait jouer le monstre de Predator, mais a quitté le tournage, étouffant dans son costume.
  - category: people
    question: Quel acteur francophone ?
    clues:
      - Diplômé en commerce international, il a réalisé Mon Ket, en piégeant de vrais passants.
      - Il joue le père sourd de Louane dans La Famille Bélier.
      - Ce Belge, roi de la caméra cachée, s'est fait surnommer l'Embrouille.
    answer: François Damiens
    also: [Damiens, François l'Embrouille]
    not: [Benoît Poelvoorde, Laurent Baffie, Bouli Lanners]
    spoken: {Damiens: Damien}
    level: hard
    fact: Devenu trop connu en Belgique, il a dû aller tourner ses caméras cachées en France et en Suisse.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Elle prête sa voix à l'Ennui dans Vice-versa deux, et a joué une hôtesse de l'air désabusée.
      - Dans La Flamme, elle a un cœur de singe, et dans L'Amour ouf, elle est Jackie.
      - Cette actrice au long nom grec a reçu la Palme d'or à dix-neuf ans, avec Léa Seydoux.
    answer: Adèle Exarchopoulos
    also: [Exarchopoulos]
    not: [Adèle Haenel, Leïla Bekhti, Anaïs Demoustier]
    spoken: {Spielberg: Spilbergue, Exarchopoulos: Exarkopoulosse}
    level: hard
    fact: En 2013, le jury de Spielberg a remis la Palme d'or aux deux actrices en plus du réalisateur, une première.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Elle a passé son adolescence à Londres, et enseigné l'anglais avant de vivre du théâtre.
      - Elle s'est fait connaître en Parisienne odieuse sur Canal Plus, et a tourné House of Gucci.
      - Elle est Andréa Martel, l'agent de stars de Dix pour cent.
    answer: Camille Cottin
    also: [Cottin]
    not: [Laure Calamy, Camille Lellouche, Camille Chamoux]
    spoken: {Harry: Ari, House of Gucci: Haousse of Goutchi}
    level: hard
    fact: Pour un film en caméra cachée, elle a escaladé les grilles du prince Harry, et fini au poste.
  - category: people
    question: Quel acteur français ?
    clues:
      - Avant le Conservatoire, il vendait des fenêtres, un bon entraînement pour inventer n'importe quoi avec aplomb.
      - Il transforme une boucherie casher dans Family Business, et ment sans arrêt sous le prénom de Serge.
      - Il est Marc, le célibataire idiot de La Flamme et du Flambeau.
    answer: Jonathan Cohen
    also: [Cohen, Serge le Mytho]
    not: [Ramzy Bedia, Pio Marmaï, Manu Payet]
    spoken: {Cohen: Cohène}
    level: medium
    fact: Les histoires de son personnage Serge le Mytho étaient en grande partie improvisées.
  - category: people
    question: Quel humoriste ?
    clues:
      - Cuisinier de formation, il a joué un analyste dans Le Bureau des légendes.
      - Révélé par On n'demande qu'à en rire, il porte pour nom de scène la moitié de son prénom.
      - Il a réalisé Un p'tit truc en plus.
    answer: Artus
    also: [Victor-Artus Solaro]
    not: [Jérémy Ferrari, Kev Adams, Ahmed Sylla]
    spoken: {Artus: Artusse}
    level: medium
    fact: Son premier film, boudé par bien des producteurs, a dépassé dix millions d'entrées.
  - category: people
    question: Quel acteur français ?
    clues:
      - Né à Sidi Bel Abbès, il a été batteur, puis césarisé en père d'une jeune fille disparue.
      - Avec Olivier, il a demandé qui a tué Pamela Rose, et il est le Baron noir.
      - Il joue le directeur de poste muté chez les Ch'tis.
    answer: Kad Merad
    also: [Kad, Merad]
    not: [Dany Boon, Olivier Baroux, Gad Elmaleh]
    spoken: {Ch'tis: Chti, Merad: Mérade}
    level: easy
    fact: Dans Les Choristes, il joue Chabert, le professeur de sport.
  - category: people
    question: Quel humoriste ?
    clues:
      - Ce Normand a joué dans le feuilleton britannique Coronation Street, bien avant de percer chez nous.
      - Ce faux séducteur aux yeux bleus a réalisé Tout le monde debout et Un ours dans le Jura.
      - En slip de bain, il est Patrick Chirac dans Camping.
    answer: Franck Dubosc
    also: [Dubosc]
    not: [Élie Semoun, Jean Dujardin, Antoine Duléry]
    spoken: {Nemo: Némo, Dubosc: Dubosk}
    level: easy
    fact: Il est la voix française de Marin, le papa poisson du Monde de Nemo.
  - category: people
    question: Quel acteur français ?
    clues:
      - Passé par Sciences Po, il a incarné Thénardier pour la télévision.
      - Premier Astérix du cinéma, il a ensuite marié ses quatre filles en se demandant ce qu'il avait fait au Bon Dieu.
      - Dans Les Visiteurs, il est Jacquouille la Fripouille.
    answer: Christian Clavier
    also: [Clavier]
    not: [Gérard Jugnot, Thierry Lhermitte, Michel Blanc]
    level: easy
    fact: Il a rencontré Jugnot, Lhermitte et Michel Blanc au lycée Pasteur de Neuilly.
  - category: people
    question: Quel acteur français ?
    clues:
      - Né à Casablanca de parents andalous, il a joué un chat robot bleu dans des publicités japonaises.
      - Il plonge dans Le Grand Bleu, et soigne sa plante verte dans Léon.
      - Dans Les Visiteurs, il est Godefroy de Montmirail.
    answer: Jean Reno
    also: [Reno]
    not: [Gérard Lanvin, Jean-Marc Barr, Vincent Cassel]
    spoken: {Mufasa: Moufassa, Reno: Réno}
    level: easy
    fact: Il est la voix française de Mufasa dans Le Roi Lion.
  - category: people
    question: Quel acteur français ?
    clues:
      - Exilé à Hollywood, il s'est engagé dans les Forces françaises libres, et a fini la guerre chef de char.
      - Il hurle le nom de Jambier dans La Traversée de Paris.
      - "Il a dit à Michèle Morgan : t'as d'beaux yeux, tu sais."
    answer: Jean Gabin
    also: [Gabin]
    not: [Lino Ventura, Bernard Blier, Michel Simon]
    spoken: {Hollywood: Olivoude}
    level: medium
    fact: Il a présidé la toute première cérémonie des César, en 1976.
  - category: people
    question: Quel acteur français ?
    clues:
      - Titulaire d'un diplôme de charcutier, il s'est engagé dans la marine à dix-sept ans.
      - Il a été le Samouraï, et le neveu du Guépard.
      - Ce séducteur aux yeux bleus, rival de Belmondo, passait pour parler de lui à la troisième personne.
    answer: Alain Delon
    also: [Delon]
    not: [Jean-Louis Trintignant, Jean Marais, Yves Montand]
    level: easy
    fact: Il a fait enterrer des dizaines de ses chiens dans sa propriété, où il repose lui aussi.
  - category: people
    question: Quel acteur français ?
    clues:
      - Fou de James Brown dans sa jeunesse, il a joué un chevalier de la Table ronde qui parle en vers.
      - Cet ancien coiffeur fait du vélo sur l'île de Ré en répétant Le Misanthrope.
      - Intarissable sur les plateaux, il déclame La Fontaine et Céline, en trouvant ça énorme.
    answer: Fabrice Luchini
    also: [Luchini]
    not: [Édouard Baer, Lambert Wilson, André Dussollier]
    spoken: {Luchini: Loukini, James Brown: Djèmss Braoune}
    level: medium
    fact: "Il se prénomme en réalité Robert : c'est au salon de coiffure qu'il a changé de prénom."
  - category: people
    question: Quel réalisateur ?
    clues:
      - Adolescent, il était la voix de Ron dans la version québécoise de Harry Potter.
      - À vingt ans, il présentait à Cannes J'ai tué ma mère.
      - Ce prodige montréalais a tourné Mommy et Juste la fin du monde.
    answer: Xavier Dolan
    also: [Dolan]
    not: [Denis Villeneuve, Denys Arcand, Jean-Marc Vallée]
    spoken: {Potter: Poteur, Harry: Ari, DiCaprio: Di Caprio, Leonardo: Léonardo, Dolan: Dolane}
    level: hard
    fact: À huit ans, il a écrit à Leonardo DiCaprio une lettre d'admirateur, qui lui a plus tard inspiré un film.
  - category: people
    question: Quel réalisateur ?
    clues:
      - Il a débuté en gagnant une course autour du monde filmée pour Radio-Canada.
      - Ce Québécois a tourné Incendies, Premier Contact et la suite de Blade Runner.
      - Il a porté Dune à l'écran avec Timothée Chalamet, et partage son nom avec des pilotes de formule un.
    answer: Denis Villeneuve
    also: [Villeneuve]
    not: [Xavier Dolan, Christopher Nolan, Jacques Villeneuve]
    spoken: {Runner: Reuneur}
    level: hard
    fact: Adolescent, il dessinait déjà avec un ami les plans de son adaptation de Dune.
  - category: people
    question: Quels artistes ?
    clues:
      - Ils étaient cinq au départ, et ont fini par recevoir un Molière, puis un César.
      - Ils ont distingué le bon chasseur du mauvais, et rappé Auteuil, Neuilly, Passy.
      - Bourdon, Campan et Légitimus sont les Trois Frères.
    answer: Inconnus
    not: [Nuls, Charlots, Robins des Bois]
    level: easy
    fact: Leur parodie Auteuil, Neuilly, Passy a été numéro un des ventes, et a gagné une Victoire de la musique.
  - category: people
    question: Quel humoriste ?
    clues:
      - Né à Mouscron, il jouait de la harpe, de la clarinette et du concertina, et savait jongler.
      - Il s'est perdu sur un rond-point dont toutes les rues étaient en sens interdit.
      - Costume bleu et nœud papillon, ce colosse jouait avec les mots, et parlait pour ne rien dire.
    answer: Raymond Devos
    also: [Devos]
    not: [Pierre Desproges, Fernand Raynaud, Guy Bedos]
    spoken: {Devos: Devosse}
    level: hard
    fact: Il a démontré qu'avec trois fois rien, on peut déjà acheter quelque chose, et pour pas cher.
  - category: people
    question: Quel vidéaste ?
    clues:
      - Il a commencé adolescent, en parlant du jeu Dofus, et a lancé une marque de boisson pétillante.
      - Il a fait courir des vedettes d'Internet au Mans, dans le GP Explorer.
      - Ce youtubeur demande à ses invités qui est l'imposteur, sous un pseudonyme tiré du verbe presser en anglais.
    answer: Squeezie
    also: [Lucas Hauchard]
    not: [Cyprien, Michou, Amixem]
    spoken: {Squeezie: Skouizi}
    level: easy
    fact: Il a franchi le million d'abonnés à dix-sept ans, l'année de son bac.
  - category: people
    question: Quel vidéaste ?
    clues:
      - Prénommé Inès, il a débuté sur Minecraft, et a passé des jours sur une île déserte.
      - Ce grand ami de Michou a rempli les cinémas avec son documentaire Kaizen.
      - Ce jeune youtubeur s'est donné un an pour gravir l'Everest.
    answer: Inoxtag
    also: [Inox]
    not: [Michou, Squeezie, Tibo InShape]
    spoken: {Inoxtag: Inox-tague, Kaizen: Kaïzène}
    level: medium
    fact: Le titre de son film, Kaizen, est un mot japonais qui désigne l'art de progresser un peu chaque jour.
  - category: people
    question: Quelle vidéaste ?
    clues:
      - Fille d'un marionnettiste, elle a été la première influenceuse française invitée au gala du Met.
      - Elle filme chaque jour de son mois d'août, et a lancé la marque Hôtel Mahfouf.
      - Autrice de Toujours plus, elle a pour pseudonyme son prénom, suivi d'un synonyme de circonstances.
    answer: Léna Situations
    also: [Léna Mahfouf, Léna]
    not: [EnjoyPhoenix, Natoo, Nabilla]
    level: hard
    fact: À sa sortie, en 2020, son livre a pris la tête des ventes en France, devant les grands romanciers.
  - category: people
    question: Quel duo ?
    clues:
      - David et Raphaël se sont connus au lycée, et sont passés par Golden Moustache.
      - L'un a pris son pseudonyme dans Retour vers le futur, l'autre dans un film avec Al Pacino.
      - Ces deux youtubeurs ont disputé un concours d'anecdotes à l'Élysée.
    answer: McFly et Carlito
    also: [Carlito et McFly, Mac Fly et Carlito]
    not: [Bigflo et Oli, Palmashow, Éric et Ramzy]
    spoken: {McFly: Mac Flaï}
    level: medium
    fact: L'un des deux est le fils de l'humoriste et chroniqueur Guy Carlier.
  - category: people
    question: Quel vidéaste ?
    clues:
      - Ce Toulousain, ancien scout et diplômé d'une école de commerce, a filmé pompiers, gendarmes et militaires.
      - Il salue les gens d'un grand damn, et traite tout le monde de petit.
      - Ce youtubeur tout en muscles a un pseudonyme qui veut dire en forme, en anglais.
    answer: Tibo InShape
    also: [Tibo, InShape, Thibaud Delapart]
    not: [Squeezie, Inoxtag, Michou]
    spoken: {InShape: Ine Chéïpe, damn: dame}
    level: medium
    fact: Il s'est mis à la musculation à dix-sept ans, après avoir été agressé dans la rue.
  - category: people
    question: Quelle vedette d'Internet ?
    clues:
      - Né au Sénégal, il a perdu son emploi d'ouvrier près de Turin en mars 2020.
      - Il se moque des astuces trop compliquées, en montrant la solution toute simple.
      - Sans dire un mot, les deux paumes tournées vers le ciel, il a conquis TikTok.
    answer: Khaby Lame
    also: [Khaby]
    not: [MrBeast, Zach King, Just Riadh]
    spoken: {Khaby Lame: Kabi Lamé}
    level: hard
    fact: Arrivé en Italie à un an, il n'en a obtenu la nationalité qu'en 2022, déjà mondialement célèbre.
  - category: people
    question: Quel cuisinier ?
    clues:
      - Né à Soissons, il a décroché deux étoiles à Saint-Émilion.
      - Cet ancien rugbyman, Meilleur Ouvrier de France, a mené la brigade bleue de Top Chef.
      - Ce chauve au regard noir secoue les restaurateurs de Cauchemar en cuisine.
    answer: Philippe Etchebest
    also: [Etchebest]
    not: [Cyril Lignac, Thierry Marx, Michel Sarran]
    spoken: {Etchebest: Ètchebèste}
    level: easy
    fact: Son groupe de rock s'appelle Chef and the Gang.
  - category: people
    question: Quel cuisinier ?
    clues:
      - Fils d'un menuisier et d'une infirmière, il a appelé son premier restaurant Le Quinzième.
      - Pendant le confinement, il faisait cuisiner toute la France en direct.
      - Complice de Mercotte, ce chef à l'accent chantant aime le gourmand et le croquant.
    answer: Cyril Lignac
    also: [Lignac]
    not: [Philippe Etchebest, Norbert Tarayre, Christophe Michalak]
    level: easy
    fact: Avant d'être chef, il s'est formé chez Alain Passard pour la cuisine, et chez Pierre Hermé pour la pâtisserie.
  - category: people
    question: Quel animateur ?
    clues:
      - Né à Dijon, ce triathlète a été moniteur au Club Med, puis journaliste à Eurosport.
      - Un de ses cris de surprise, un simple ah, a fait le tour d'Internet.
      - Il éteint les flambeaux de Koh-Lanta, et la sentence est irrévocable.
    answer: Denis Brogniart
    also: [Brogniart]
    not: [Benjamin Castaldi, Stéphane Rotenberg, Nikos Aliagas]
    spoken: {Brogniart: Brognar}
    level: easy
    fact: Lors de la première saison de Koh-Lanta, il n'était que la voix du commentaire.
  - category: people
    question: Quelle journaliste ?
    clues:
      - Née à Rouen, elle a présenté pendant quinze ans le journal du soir de France trois.
      - Elle a quitté le treize heures de France deux pour Envoyé spécial.
      - Les grands patrons tremblent quand elle surgit pour Cash Investigation.
    answer: Élise Lucet
    also: [Lucet]
    not: [Léa Salamé, Anne-Sophie Lapix, Marie Drucker]
    level: hard
    fact: Des agences de communication entraînent les patrons à lui répondre, au cas où elle surgirait.
  - category: people
    question: Quelle actrice française ?
    clues:
      - Fille d'un pompier, elle a joué l'épouse d'un maire sous l'Occupation.
      - Dame du Lac dans Kaamelott, elle est une avocate sans scrupules dans Engrenages.
      - Cette rousse joue Morgane, la femme de ménage surdouée de HPI.
    answer: Audrey Fleurot
    also: [Fleurot]
    not: [Audrey Lamy, Odile Vuillemin, Julie Ferrier]
    spoken: {Kaamelott: Kamelote, HPI: hache-pé-i}
    level: medium
    fact: Sa série HPI a tant plu que les Américains en ont tourné leur propre version.
  - category: people
    question: Quel acteur ?
    clues:
      - Enfant, il passait ses étés au Chambon-sur-Lignon, et il est supporter de Saint-Étienne.
      - Ce Franco-Américain a incarné Willy Wonka et Bob Dylan.
      - Boucles brunes, il chevauche les vers des sables dans Dune.
    answer: Timothée Chalamet
    also: [Chalamet]
    not: [Tom Holland, Austin Butler, Louis Garrel]
    spoken: {Dylan: Dilane}
    level: medium
    fact: Au lycée, il rappait sous le nom de Lil Timmy Tim, y compris pour un devoir de statistiques.
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Son prénom vient d'un mot du Zimbabwe qui veut dire remercier, et elle a débuté en dansant chez Disney.
      - Elle est Rue dans Euphoria, et Chani dans Dune.
      - Connue par son seul prénom, elle est l'amoureuse du Spider-Man de Tom Holland.
    answer: Zendaya
    also: [Zendaya Coleman]
    not: [Jenna Ortega, Selena Gomez, Zoë Kravitz]
    spoken: {Spider-Man: Spaïdeur-mane, Zendaya: Zènndéya}
    level: medium
    fact: À Londres, elle est venue présenter la suite de Dune dans une armure de robot signée Thierry Mugler.
  - category: people
    question: Quel acteur américain ?
    clues:
      - Adolescent, il est entré au séminaire chez les franciscains, avant de se mettre à la lutte.
      - En 2024, il a sauté du toit du Stade de France.
      - Pilote dans Top Gun, il fait ses cascades lui-même dans Mission impossible.
    answer: Tom Cruise
    also: [Cruise]
    not: [Brad Pitt, Tom Hanks, Matt Damon]
    spoken: {Cruise: Crouze, Top Gun: Top Gueune}
    level: easy
    fact: Il s'est cassé la cheville en sautant entre deux immeubles, et la prise est restée dans le film.
  - category: people
    question: Quel footballeur ?
    clues:
      - Jugé trop frêle par les clubs français, il est parti à quatorze ans se former au Pays basque espagnol.
      - Ce Mâconnais buveur de maté a fêté ses buts avec une danse de Fortnite.
      - Ce blond, longtemps idole de l'Atlético, était le numéro sept des Bleus champions du monde en 2018.
    answer: Antoine Griezmann
    also: [Griezmann, Grizou]
    not: [Olivier Giroud, Paul Pogba, Benjamin Pavard]
    spoken: {footballeur: foutboleur, Griezmann: Grièzmane, Fortnite: Fortnaïte}
    level: easy
    fact: Ses trois premiers enfants sont tous nés un huit avril, à des années différentes.
  - category: people
    question: Quel footballeur ?
    clues:
      - Il a étudié la comptabilité, et se rendait à l'entraînement de Boulogne en trottinette.
      - Champion d'Angleterre avec Leicester puis Chelsea, ce timide n'osait pas demander à tenir la Coupe du monde.
      - D'après la chanson des Bleus, il est petit, il est gentil, il a stoppé Léo Messi.
    answer: N'Golo Kanté
    also: [Kanté, N'Golo]
    not: [Blaise Matuidi, Paul Pogba, Claude Makélélé]
    spoken: {footballeur: foutboleur, N'Golo: Ènngolo, Leicester: Lèsteur, Chelsea: Tchèlsi}
    level: medium
    fact: Ayant raté son train à Londres, il a passé la soirée chez des supporters, devant un curry et une console.
  - category: people
    question: Quel footballeur ?
    clues:
      - Enfant des Ulis, il a débuté à Monaco, et fini sa carrière à New York.
      - Il a sa statue devant le stade d'Arsenal, et a entraîné les Bleus aux Jeux de Paris.
      - Les Irlandais n'ont pas oublié la main de cet attaquant français, un soir de 2009.
    answer: Thierry Henry
    also: [Henry, Titi]
    not: [David Trezeguet, Nicolas Anelka, Patrick Vieira]
    spoken: {footballeur: foutboleur, New York: Nou Yorque}
    level: medium
    fact: Meilleur buteur français du Mondial 1998, il n'a pas joué une minute de la finale.
  - category: people
    question: Quel footballeur ?
    clues:
      - Le club de Metz l'a refusé à seize ans, après un test de souffle raté.
      - Passé par Nancy et Saint-Étienne, il a gagné trois Ballons d'or de suite avec la Juventus.
      - Ce numéro dix, roi du coup franc, a mené les Bleus à la victoire à l'Euro 1984.
    answer: Michel Platini
    also: [Platini, Platoche]
    not: [Alain Giresse, Raymond Kopa, Jean-Pierre Papin]
    spoken: {footballeur: foutboleur, Nancy: Nanci}
    level: medium
    fact: Il a marqué neuf buts en cinq matchs à l'Euro 1984, alors qu'il jouait milieu de terrain.
  - category: people
    question: Quel footballeur ?
    clues:
      - Champion de France scolaire du mille mètres, ce Bayonnais a été traité de porteur d'eau par Cantona.
      - Capitaine de Marseille, il a soulevé la Ligue des champions en 1993.
      - Il a gagné la Coupe du monde comme capitaine des Bleus, puis comme sélectionneur.
    answer: Didier Deschamps
    also: [Deschamps, la Dèche, Dédé]
    not: [Laurent Blanc, Aimé Jacquet, Zidane]
    spoken: {footballeur: foutboleur}
    level: easy
    fact: Le stade de Cap-d'Ail, à deux pas de Monaco, porte son nom depuis 2018.
  - category: people
    question: Quel footballeur ?
    clues:
      - Ses deux parents jouaient au football, et il a grandi à côté du terrain de Braine-le-Comte.
      - Révélé à Lille, ce dribbleur a brillé à Chelsea, et beaucoup moins au Real Madrid.
      - Capitaine des Diables rouges en 2018, il porte le prénom d'un jardin paradisiaque.
    answer: Eden Hazard
    also: [Hazard]
    not: [Kevin De Bruyne, Romelu Lukaku, Thibaut Courtois]
    spoken: {football: foutbol, footballeur: foutboleur, Chelsea: Tchèlsi, Hazard: Azar, Eden: Édène}
    level: medium
    fact: Ses trois frères ont aussi été footballeurs, et l'un d'eux, Thorgan, a joué le Mondial avec lui.
  - category: people
    question: Quel footballeur ?
    clues:
      - Envoyé en France à cinq ans chez son oncle, il n'a percé que tard, au Mans puis à Guingamp.
      - Adoré à Marseille en une seule saison, il a offert la Ligue des champions à Chelsea.
      - Cet avant-centre a été le grand capitaine des Éléphants de Côte d'Ivoire.
    answer: Didier Drogba
    also: [Drogba]
    not: [Samuel Eto'o, Yaya Touré, George Weah]
    spoken: {footballeur: foutboleur, Chelsea: Tchèlsi}
    level: medium
    fact: En 2005, à genoux dans le vestiaire, il a supplié ses compatriotes en guerre de déposer les armes.
  - category: people
    question: Quel footballeur ?
    clues:
      - Arrivé adolescent au Real Madrid, il a été prêté à Majorque, et sacré champion olympique à Sydney.
      - Il a réussi le triplé avec Barcelone, puis l'année suivante avec l'Inter Milan.
      - Ce numéro neuf des Lions indomptables a été élu président de la fédération camerounaise.
    answer: Samuel Eto'o
    also: [Eto'o, Eto]
    not: [Roger Milla, Didier Drogba, Rigobert Song]
    spoken: {footballeur: foutboleur, Eto'o: Éto}
    level: hard
    fact: Moqué sur son âge par son entraîneur, il a fêté un but en mimant un vieillard au poteau de corner.
  - category: people
    question: Quel footballeur ?
    clues:
      - À quinze ans, il a fugué de son village de Casamance pour tenter sa chance, avant de débuter à Metz.
      - À Liverpool, il formait un trio avec Salah et Firmino.
      - Son tir au but a offert au Sénégal sa première Coupe d'Afrique.
    answer: Sadio Mané
    also: [Mané, Sadio]
    not: [Kalidou Koulibaly, El-Hadji Diouf, Mohamed Salah]
    spoken: {footballeur: foutboleur}
    level: hard
    fact: Il a financé un hôpital et un lycée dans son village natal, Bambali.
  - category: people
    question: Quel footballeur ?
    clues:
      - Fils d'un vendeur ambulant, il est né à Madrid, et a joué à Dortmund puis à Milan.
      - Ce latéral droit a ouvert le score pour Paris en finale de la Ligue des champions 2025.
      - Grand ami de Mbappé, il a éliminé l'Espagne d'une panenka pour le Maroc, en 2022.
    answer: Achraf Hakimi
    also: [Hakimi, Achraf]
    not: [Hakim Ziyech, Yassine Bounou, Riyad Mahrez]
    spoken: {footballeur: foutboleur, Mbappé: Èmbapé, Achraf: Achrafe}
    level: medium
    fact: Avec lui, en 2022, le Maroc est devenu le premier pays africain en demi-finale d'une Coupe du monde.
  - category: people
    question: Quelle sportive ?
    clues:
      - Elle a grandi au Prêcheur, au pied de la montagne Pelée, et raté son essai à Clairefontaine.
      - Avec Lyon, elle a soulevé huit Ligues des champions entre 2011 et 2022.
      - Cette très grande défenseuse, longtemps capitaine des Bleues, porte le nom d'un animal rusé.
    answer: Wendie Renard
    also: [Renard]
    not: [Eugénie Le Sommer, Amandine Henry, Laure Boulleau]
    spoken: {Wendie: Ouènndi}
    level: hard
    fact: Dans son village de Martinique, on dit vivre au bout du monde, car la route s'y arrête.
  - category: people
    question: Quel sportif ?
    clues:
      - Il a grandi à Castelnau-Magnoac, où sa famille tenait un hôtel, et où son frère élève des porcs noirs.
      - Il a manqué un Tournoi des Six Nations pour gagner l'or olympique à sept.
      - Ce demi de mêlée toulousain a été capitaine du quinze de France au Mondial 2023.
    answer: Antoine Dupont
    also: [Dupont]
    not: [Romain Ntamack, Frédéric Michalak, Sébastien Chabal]
    level: easy
    fact: En 2023, il a joué un quart de finale mondial trois semaines après une fracture au visage.
  - category: people
    question: Quel sportif ?
    clues:
      - Né au Chesnay, ce grand lecteur a commencé par le judo et le poste de gardien de but.
      - En 2023, il est devenu le premier Français choisi en numéro un par le championnat américain.
      - Ce basketteur de plus de deux mètres vingt, recruté par San Antonio, est surnommé l'Alien.
    answer: Victor Wembanyama
    also: [Wembanyama, Wemby]
    not: [Rudy Gobert, Tony Parker, Nicolas Batum]
    spoken: {New York: Nou Yorque, Wembanyama: Ouèmbaniama}
    level: medium
    fact: En 2024, sous la pluie, il a invité ses fans à l'affronter aux échecs dans un parc de New York.
  - category: people
    question: Quel sportif ?
    clues:
      - Né à Bruges d'une mère néerlandaise, il a sorti un album de rap, et acheté une station de ski.
      - Il a épousé Eva Longoria, et présidé le club de Villeurbanne.
      - Ce meneur français a gagné quatre titres de basket avec les Spurs.
    answer: Tony Parker
    also: [Parker, TP]
    not: [Boris Diaw, Joakim Noah, Victor Wembanyama]
    spoken: {Parker: Parkeur, Spurs: Speurz}
    level: easy
    fact: "San Antonio a retiré son numéro neuf : plus aucun joueur du club ne peut le porter."
  - category: people
    question: Quel sportif ?
    clues:
      - Né dans les Ardennes, il a remonté le moral du Paris Saint-Germain avant une finale européenne.
      - Devenu chanteur, il se produit pieds nus, et a fait danser sur Saga Africa.
      - Ce joueur à dreadlocks a gagné Roland-Garros en 1983.
    answer: Yannick Noah
    also: [Noah]
    not: [Henri Leconte, Guy Forget, Joakim Noah]
    spoken: {dreadlocks: drèdloks, football: foutbol}
    level: easy
    fact: Son père a gagné la Coupe de France de football, et son fils a été une vedette du basket américain.
  - category: people
    question: Quel sportif ?
    clues:
      - Fils d'une Sud-Africaine, cet ancien adolescent colérique a créé une fondation pour les écoliers d'Afrique.
      - Père de deux paires de jumeaux, ce modèle d'élégance a gagné huit fois Wimbledon.
      - Ce joueur de tennis suisse fut le grand rival de Nadal.
    answer: Roger Federer
    also: [Federer]
    not: [Stan Wawrinka, Novak Djokovic, Pete Sampras]
    spoken: {Federer: Fédérère, Wimbledon: Ouimbeldonne}
    level: easy
    fact: Après son premier Wimbledon, un tournoi suisse lui a offert une vache, prénommée Juliette.
  - category: people
    question: Quel sportif ?
    clues:
      - Il écrit de la main droite, et l'un de ses oncles a été défenseur du Barça.
      - Ce Majorquin alignait ses bouteilles au millimètre, et mordait ses trophées.
      - Ce gaucher espagnol a gagné quatorze fois Roland-Garros.
    answer: Rafael Nadal
    also: [Nadal, Rafa]
    not: [Carlos Alcaraz, Novak Djokovic, Roger Federer]
    level: easy
    fact: À Roland-Garros, il a disputé cent seize matchs, et n'en a perdu que quatre.
  - category: people
    question: Quel sportif ?
    clues:
      - Ce Catalan, sous-lieutenant dans l'armée, a d'abord couru dans l'ombre de son grand frère Simon.
      - Porte-drapeau des Bleus en 2018, il a gagné sept gros globes de cristal de suite.
      - Skis aux pieds et carabine au dos, il a fait aimer le biathlon aux Français.
    answer: Martin Fourcade
    also: [Fourcade]
    not: [Quentin Fillon Maillet, Raphaël Poirée, Simon Fourcade]
    level: medium
    fact: Il a récupéré un titre olympique quinze ans après la course, le vainqueur ayant été disqualifié.
  - category: people
    question: Quel sportif ?
    clues:
      - Fils d'épiciers, il a une station de métro à son nom, où l'on expose l'un de ses outils de travail.
      - Son appétit de victoires l'a fait surnommer le Cannibale.
      - Ce cycliste belge a gagné cinq Tours de France.
    answer: Eddy Merckx
    also: [Merckx]
    not: [Bernard Hinault, Jacques Anquetil, Remco Evenepoel]
    spoken: {Merckx: Mèrks}
    level: medium
    fact: Il a gagné son premier Tour de France le jour où l'homme s'est posé sur la Lune.
  - category: people
    question: Quel sportif ?
    clues:
      - Ce fils de métayers de la Creuse a gagné le Tour d'Espagne en 1964.
      - Grand-père de Mathieu van der Poel, il a lutté coude à coude avec Anquetil au puy de Dôme.
      - On appelait ce cycliste l'éternel second.
    answer: Raymond Poulidor
    also: [Poulidor, Poupou]
    not: [Jacques Anquetil, Louison Bobet, Bernard Thévenet]
    spoken: {van der Poel: vane dèr Poul}
    level: medium
    fact: Huit fois sur le podium du Tour de France, il n'a pas porté le maillot jaune un seul jour.
  - category: people
    question: Quels sportifs ?
    clues:
      - Leur père et leur oncle, Christophe Legoût, ont brillé avant eux dans la même discipline.
      - Le cadet tient sa raquette comme un porte-plume, et a gagné deux médailles olympiques à dix-sept ans.
      - Alexis et Félix, deux blonds à lunettes, ont mis la France au ping-pong.
    answer: frères Lebrun
    also: [Lebrun, Félix et Alexis Lebrun, Alexis et Félix Lebrun, Félix Lebrun, Alexis Lebrun]
    not: [frères Karabatic, frères Hernandez, frères Fourcade]
    level: medium
    fact: Le cadet a adopté sa prise de raquette tout petit, en imitant un joueur chinois qui s'entraînait dans son club.
  - category: people
    question: Quel sportif ?
    clues:
      - Cet Alsacien a été un excellent gymnaste, puis électricien.
      - Avec Daniel Elena à sa droite, il a fait triompher Citroën.
      - Il a été neuf fois de suite champion du monde des rallyes.
    answer: Sébastien Loeb
    also: [Loeb]
    not: [Sébastien Ogier, Alain Prost, Ari Vatanen]
    spoken: {Loeb: Lôbe}
    level: medium
    fact: À quarante-sept ans, il a gagné le Monte-Carlo avec pour copilote une professeure de mathématiques.
  - category: people
    question: Quel sportif ?
    clues:
      - Filleul de Jules Bianchi, il compose des morceaux de piano à ses heures perdues.
      - En 2024, il a enfin gagné dans les rues où il prenait le bus pour l'école.
      - Ce pilote monégasque, arrivé chez Ferrari en 2019, porte le nom d'une chaîne d'hypermarchés.
    answer: Charles Leclerc
    also: [Leclerc]
    not: [Pierre Gasly, Esteban Ocon, Max Verstappen]
    spoken: {Leclerc: Leclère, Bianchi: Biannki}
    level: medium
    fact: Ses morceaux de piano portent le nom des Grands Prix qui les ont inspirés.
  - category: people
    question: Quel footballeur ?
    clues:
      - Son premier engagement en Europe a été griffonné sur une serviette en papier.
      - Surnommé la Puce, il a passé deux saisons à Paris, après une vie à Barcelone.
      - Ce numéro dix argentin a soulevé la Coupe du monde en 2022.
    answer: Lionel Messi
    also: [Messi, Léo Messi]
    not: [Maradona, Cristiano Ronaldo, Neymar]
    spoken: {footballeur: foutboleur}
    level: easy
    fact: En 2022, sa photo avec la Coupe du monde a détrôné celle d'un œuf, jusque-là la plus aimée d'Instagram.
  - category: people
    question: Quel footballeur ?
    clues:
      - Fils d'un jardinier municipal, il doit un de ses prénoms à un président américain.
      - L'aéroport de son île, Madère, porte son nom.
      - Ce numéro sept portugais fête ses buts d'un grand saut, en criant.
    answer: Cristiano Ronaldo
    also: [Ronaldo, Cristiano, CR7]
    not: [Lionel Messi, Luís Figo, Ronaldinho]
    spoken: {footballeur: foutboleur}
    level: easy
    fact: Des astronomes ont baptisé une galaxie lointaine d'après ses initiales et son numéro.
  - category: people
    question: Quelle sportive ?
    clues:
      - Adoptée par ses grands-parents, elle a découvert son sport à six ans, lors d'une sortie de garderie.
      - Aux Jeux de Tokyo, elle s'est retirée de plusieurs finales, ayant perdu ses repères en l'air.
      - Cette gymnaste américaine d'un mètre quarante-deux a gagné trois titres aux Jeux de Paris.
    answer: Simone Biles
    also: [Biles]
    not: [Nadia Comaneci, Serena Williams, Gabby Douglas]
    spoken: {Biles: Baïlz}
    level: medium
    fact: Cinq figures de gymnastique ont reçu son nom entre 2013 et 2023.
  - category: people
    question: Quelle sportive ?
    clues:
      - Fille d'un éditeur, elle a enregistré un duo avec Pierre Bachelet.
      - On la surnommait la petite fiancée de l'Atlantique.
      - En 1990, cette navigatrice est devenue la première femme à gagner la Route du Rhum.
    answer: Florence Arthaud
    also: [Arthaud]
    not: [Isabelle Autissier, Ellen MacArthur, Maud Fontenoy]
    level: hard
    fact: Tombée de son bateau en pleine nuit, en 2011, elle a été sauvée en téléphonant à sa mère depuis l'eau.
  - category: people
    question: Quelle romancière ?
    clues:
      - Cette baronne, diplômée en philologie, a aussi écrit des paroles de chansons.
      - Elle a raconté sa chute jusqu'aux toilettes d'une entreprise japonaise, dans Stupeur et Tremblements.
      - Cette Belge aux grands chapeaux noirs a pris l'habitude de publier à chaque rentrée.
    answer: Amélie Nothomb
    also: [Nothomb]
    not: [Virginie Despentes, Anna Gavalda, Marguerite Yourcenar]
    spoken: {Nothomb: Noton}
    level: medium
    fact: Elle écrit trois ou quatre romans par an, n'en publie qu'un, et range les autres dans des boîtes à chaussures.
  - category: people
    question: Quel auteur ?
    clues:
      - Élevé en Argentine, il est mort en pédalant chez son cardiologue, pendant un test d'effort.
      - Il a donné leurs mots à Iznogoud, à Lucky Luke et au Petit Nicolas.
      - Il écrivait les aventures d'Astérix, et Uderzo les dessinait.
    answer: René Goscinny
    also: [Goscinny]
    not: [Uderzo, Sempé, Morris]
    spoken: {Lucky: Leuki, Lucky Luke: Leuki Louke, Goscinny: Gossini, Iznogoud: Iznogoude}
    level: medium
    fact: C'est à lui qu'on doit l'expression vouloir être calife à la place du calife.
  - category: people
    question: Quel dessinateur ?
    clues:
      - Scout sous le totem de Renard curieux, il collectionnait l'art moderne, et Andy Warhol a fait son portrait.
      - Ce Bruxellois, père de Quick et Flupke, a formé son pseudonyme en inversant ses initiales.
      - Il a créé Tintin.
    answer: Hergé
    also: [Georges Remi]
    not: [Franquin, Peyo, Uderzo]
    spoken: {Warhol: Ouarol}
    level: easy
    fact: "Tchang, l'ami de Tintin, a vraiment existé : le dessinateur l'a revu en 1981, après plus de quarante ans."
  - category: people
    question: Quel scientifique ?
    clues:
      - Il a conseillé la Nasa, enseigné en Belgique, puis planté des arbres dans sa ferme de l'Yonne.
      - Il a écrit Patience dans l'azur, et défendu la biodiversité.
      - Cet astrophysicien à barbe blanche nous a appris que nous sommes des poussières d'étoiles.
    answer: Hubert Reeves
    also: [Reeves]
    not: [Albert Jacquard, Yves Coppens, Stephen Hawking]
    spoken: {Reeves: Rivz}
    level: hard
    fact: Un astéroïde porte son nom, quelque part entre Mars et Jupiter.
  - category: people
    question: Quel explorateur ?
    clues:
      - Il voulait être aviateur, mais un accident de voiture lui a brisé les bras.
      - Il a reçu la Palme d'or pour Le Monde du silence.
      - Ce commandant au bonnet rouge sillonnait les mers sur la Calypso.
    answer: Cousteau
    also: [commandant Cousteau, Jacques-Yves Cousteau, Jacques Cousteau, capitaine Cousteau]
    not: [Paul-Émile Victor, Éric Tabarly, Haroun Tazieff]
    level: easy
    fact: Sa Calypso, un ancien dragueur de mines, lui était louée pour une somme symbolique par un héritier des bières Guinness.
  - category: people
    question: Quel écrivain ?
    clues:
      - Né à Liège, il a publié sous une bonne vingtaine de pseudonymes, et fini sa vie à Lausanne.
      - Grand fumeur de pipe, il pouvait boucler un roman en onze jours.
      - Il a créé le commissaire Maigret.
    answer: Georges Simenon
    also: [Simenon]
    not: [Frédéric Dard, Maurice Leblanc, Gaston Leroux]
    level: hard
    fact: Né un vendredi treize, il a été déclaré à la date du douze, sa mère étant superstitieuse.
  - category: people
    question: Quel écrivain ?
    clues:
      - Ce professeur d'anglais, passionné de nombres premiers, a possédé ses propres studios de cinéma.
      - Né à Aubagne, il a écrit une partie de cartes où l'on se fend le cœur.
      - Il a raconté La Gloire de mon père et Manon des sources.
    answer: Marcel Pagnol
    also: [Pagnol]
    not: [Jean Giono, Alphonse Daudet, Frédéric Mistral]
    level: medium
    fact: En achetant un château pour ses studios, il a reconnu celui qui terrifiait sa mère quand il était enfant.
  - category: people
    question: Quel scientifique ?
    clues:
      - Il a donné une fête pour les voyageurs du temps, en n'envoyant les invitations qu'après.
      - Ce spécialiste des trous noirs a écrit Une brève histoire du temps.
      - Ce physicien britannique en fauteuil roulant parlait avec une voix de synthèse.
    answer: Stephen Hawking
    also: [Hawking]
    not: [Albert Einstein, Isaac Newton, Carl Sagan]
    spoken: {Hawking: Okigne, Stephen: Stivène}
    level: medium
    fact: Il est né trois cents ans jour pour jour après la mort de Galilée, et mort le jour anniversaire d'Einstein.
  - category: people
    question: Quel aventurier ?
    clues:
      - Ce psychiatre, adepte de l'hypnose, a un grand-père qui a inspiré le professeur Tournesol.
      - En 1999, il a réussi le premier tour du monde en ballon sans escale.
      - Ce Suisse a fait le tour de la Terre dans l'avion solaire Solar Impulse.
    answer: Bertrand Piccard
    also: [Piccard]
    not: [Mike Horn, Jean-Louis Étienne, Nicolas Hulot]
    spoken: {Impulse: Immpeulse}
    level: hard
    fact: Son grand-père fut le premier dans la stratosphère, et son père a touché le fond de la fosse des Mariannes.
  - category: people
    question: Quel dessinateur ?
    clues:
      - Il a reçu un César pour son premier film, Les Beaux Gosses, qui a révélé Vincent Lacoste.
      - Il a suivi une fillette de dix à dix-huit ans dans Les Cahiers d'Esther.
      - Il raconte son enfance de petit blond en Libye et en Syrie dans L'Arabe du futur.
    answer: Riad Sattouf
    also: [Sattouf]
    not: [Joann Sfar, Zep, Marjane Satrapi]
    level: hard
    fact: "Dans L'Arabe du futur, chaque pays a sa couleur : bleu pour la France, jaune pour la Libye, rose pour la Syrie."
  - category: people
    question: Quelle personnalité ?
    clues:
      - À onze ans, elle tenait un blog pour la BBC, sous un pseudonyme signifiant bleuet.
      - Rescapée d'un attentat dans son bus scolaire, elle a été diplômée d'Oxford.
      - Cette Pakistanaise a reçu le Nobel de la paix à dix-sept ans, pour l'éducation des filles.
    answer: Malala
    also: [Malala Yousafzai, Yousafzai]
    not: [Greta Thunberg, Benazir Bhutto, Nadia Murad]
    level: medium
    fact: Elle a appris son prix Nobel en cours de chimie, et a tenu à finir sa journée de classe.
  - category: people
    question: Quel vidéaste ?
    clues:
      - Ce garçon de Caroline du Nord a percé en se filmant en train de compter jusqu'à cent mille.
      - Il a recréé Squid Game pour de vrai, et vend ses propres tablettes de chocolat.
      - Ce youtubeur américain distribue des fortunes, sous un nom qui veut dire Monsieur la Bête.
    answer: MrBeast
    also: [Mister Beast, Jimmy Donaldson]
    not: [PewDiePie, Logan Paul, Squeezie]
    spoken: {MrBeast: Misteur Biste, Squid Game: Skouid Guéïme}
    level: medium
    fact: En 2019, il a lancé une collecte qui a financé la plantation de plus de vingt millions d'arbres.
  - category: people
    question: Quelle sportive ?
    clues:
      - Née en 1994 à Ksar Hellal, elle est réputée pour ses amorties et ses farces.
      - Dans son pays, on l'a surnommée la ministre du Bonheur.
      - Cette joueuse de tennis tunisienne a atteint la finale de Wimbledon en 2022 et en 2023.
    answer: Ons Jabeur
    also: [Jabeur, Ons]
    not: [Caroline Garcia, Naomi Osaka, Leylah Fernandez]
    spoken: {Wimbledon: Ouimbeldonne, Ons: Onnse}
    level: hard
    fact: Elle a été la première joueuse du monde arabe à disputer une finale de Grand Chelem en simple.
  - category: people
    question: Quel footballeur ?
    clues:
      - Passé par Grenoble, Istres et Tours, il s'est fait tatouer un psaume en latin sur le bras.
      - Champion de France avec Montpellier, il a marqué un célèbre coup du scorpion pour Arsenal.
      - Ce grand avant-centre barbu a dépassé le total de buts de Thierry Henry chez les Bleus en 2022.
    answer: Olivier Giroud
    also: [Giroud]
    not: [Karim Benzema, André-Pierre Gignac, Antoine Griezmann]
    spoken: {footballeur: foutboleur}
    level: medium
    fact: Champion du monde en 2018 au poste d'avant-centre, il n'a pas marqué un seul but du tournoi.
  - category: people
    question: Quel chanteur ?
    clues:
      - Né Seydou Koné, il a étudié l'anglais à New York, et chante en dioula comme en hébreu.
      - Il a percé avec Brigadier Sabari, puis chanté Jérusalem.
      - Ce pionnier ivoirien du reggae, auteur de Sweet Fanta Diallo, porte le nom de la première lettre grecque.
    answer: Alpha Blondy
    also: [Blondy]
    not: [Tiken Jah Fakoly, Lucky Dube, Meiway]
    spoken: {Wailers: Ouéleurz, reggae: régué, Marley: Marlé, New York: Nou Yorque, Sweet: Souite}
    level: hard
    fact: Il a enregistré son album Jérusalem en Jamaïque, avec les Wailers, les musiciens de Bob Marley.
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Il a été actionnaire d'une brasserie, et a joué dans un western avec Terence Hill.
      - Ce Québécois frisé a chanté Lindberg, et juré qu'il était un gars ben ordinaire.
      - Il a promis de revenir à Montréal, dans un grand Boeing bleu de mer.
    answer: Robert Charlebois
    also: [Charlebois]
    not: [Gilles Vigneault, Félix Leclerc, Roch Voisine]
    spoken: {Leclerc: Leclère}
    level: hard
    fact: En 1974, il a chanté avec Félix Leclerc et Gilles Vigneault devant plus de cent mille personnes, à Québec.
  - category: people
    question: Quel humoriste ?
    clues:
      - Diplômé d'une école de commerce, ce Montpelliérain a intitulé son premier spectacle Zèbre.
      - Son sketch de Montreux, où il se fait racketter, a été vu des millions de fois.
      - Ce grand maigre aux cheveux longs parle tout doucement, et son nom sonne comme une prune de Lorraine.
    answer: Paul Mirabel
    also: [Mirabel]
    not: [Panayotis Pascot, Redouane Bougheraba, Roman Frayssinet]
    spoken: {Comedy: Comédi}
    level: medium
    fact: Il a gagné un concours d'humour étudiant, le Campus Comedy Tour, avant de choisir la scène.
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Elle a tenté sa chance à Graines de star, et joué au cinéma dans Les Francis.
      - Coach de The Voice, elle chante Au soleil et J'attends l'amour.
      - Connue par son seul prénom, elle a gagné la toute première Star Academy.
    answer: Jenifer
    also: [Jenifer Bartoli]
    not: [Lorie, Nolwenn Leroy, Alizée]
    spoken: {The: Ze, Voice: Voïce, Jenifer: Djénifeur}
    level: medium
    fact: Dans le dessin animé Nos voisins les hommes, elle prête sa voix à la fille d'un opossum.
