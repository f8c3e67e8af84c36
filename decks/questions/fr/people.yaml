format: 1
language: fr
questions:
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Elle a écrit son plus bel hymne pour un boxeur, qui allait périr dans un accident d'avion aux Açores.
      - Cette enfant de Belleville, toujours en petite robe noire, devait son nom de scène à un moineau.
      - Elle voyait la vie en rose et ne regrettait rien.
    answer: Édith Piaf
    also: [Piaf, la Môme, la Môme Piaf]
    not: [Barbara, Mistinguett, Juliette Gréco]
    spoken: {Édith: Édite}
  - category: people
    question: Quel acteur français ?
    clues:
      - Longtemps pianiste de bar, il cultivait ses roses dans un château des bords de Loire, entre deux colères de cinéma.
      - On l'a vu chef d'orchestre sous l'Occupation, critique gastronomique et faux rabbin.
      - Sous le képi de Cruchot, il grimaçait à Saint-Tropez.
    answer: Louis de Funès
    also: [de Funès, Funès, Fufu]
    not: [Bourvil, Michel Galabru, Fernandel]
    spoken: {Funès: Funèsse}
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Mariée à un champion de base-ball puis à un dramaturge, elle disait ne porter la nuit que quelques gouttes de parfum.
      - En 1962, elle a susurré un joyeux anniversaire au président Kennedy.
      - Une bouche de métro a soulevé la robe blanche de cette blonde mythique.
    answer: Marilyn Monroe
    also: [Marilyn, Monroe, Norma Jeane]
    not: [Ava Gardner, Rita Hayworth, Jayne Mansfield]
    spoken: {Marilyn: Mariline, Monroe: Monnro, Kennedy: Kénédi, base-ball: bèzbol}
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Il a fui la cartonnerie familiale pour les cabarets, et repose aux Marquises, tout près de Gauguin.
      - En nage sur scène, il chantait les marins d'Amsterdam et son plat pays.
      - "Ce grand Belge suppliait : ne me quitte pas."
    answer: Jacques Brel
    also: [Brel]
    not: [Georges Brassens, Léo Ferré, Adamo]
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Élue Miss Égypte en 1954, elle a aujourd'hui son buste sur une place de Montmartre.
      - Son frère Orlando veillait sur sa carrière, et Alain Delon lui murmurait des paroles, encore des paroles.
      - Elle roulait les r dans Bambino et Gigi l'amoroso, et voulait mourir sur scène.
    answer: Dalida
    also: [Iolanda Gigliotti]
    not: [Sheila, Nana Mouskouri, Rika Zaraï]
  - category: people
    question: Quel réalisateur ?
    clues:
      - Il a baptisé Bruce le monstre mécanique, sans cesse en panne, qui a vidé les plages en 1975.
      - Cet Américain a tourné La Liste de Schindler et ressuscité les dinosaures la même année.
      - On lui doit Les Dents de la mer et un extraterrestre qui veut téléphoner maison.
    answer: Steven Spielberg
    also: [Spielberg]
    not: [George Lucas, James Cameron, Ridley Scott]
    spoken: {Spielberg: Spilbergue, Steven: Stivène, Schindler: Chinndleur, Bruce: Brousse}
  - category: people
    question: Quelle humoriste ?
    clues:
      - Cette ancienne infographiste lyonnaise a présenté les César en 2020, et refusé de revenir clore la soirée.
      - "Chez Laurent Ruquier, elle parodiait Isabelle Adjani en répétant : je ne suis pas folle, vous savez."
      - Célèbre pour son sketch de l'avion de Barbie, elle a pour prénom le nom de la capitale de la Toscane.
    answer: Florence Foresti
    also: [Foresti]
    not: [Anne Roumanoff, Blanche Gardin, Muriel Robin]
  - category: people
    question: Quel groupe ?
    clues:
      - Son nom était déjà celui d'une conserverie de poisson, et il réunit les initiales de deux couples.
      - Ces quatre vedettes à paillettes ont gagné l'Eurovision avec une défaite de Napoléon.
      - Ces Suédois font danser tous les mariages avec Dancing Queen et Mamma Mia.
    answer: ABBA
    not: [Boney M, Bee Gees, A-ha]
    spoken: {Queen: Kouine, Dancing: Dannsigne}
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Dernière de quatorze enfants, elle a remporté l'Eurovision pour la Suisse, qui n'est pas son pays.
      - Elle a épousé son imprésario, René, et fait salle comble pendant des années à Las Vegas.
      - Cette Québécoise a prêté sa voix à la chanson de Titanic.
    answer: Céline Dion
    also: [Céline, Dion]
    not: [Lara Fabian, Isabelle Boulay, Natasha Saint-Pier]
    spoken: {Las Vegas: Lasse Végasse}
  - category: people
    question: Quel acteur français ?
    clues:
      - Cet enfant de Trappes a commencé par répondre au téléphone dans un faux service après-vente.
      - Son duo avec Fred l'a lancé, bien avant qu'il joue les gentlemen cambrioleurs dans une série.
      - Il pousse le fauteuil de François Cluzet dans Intouchables.
    answer: Omar Sy
    also: [Omar, Sy]
    not: [Jamel Debbouze, Fred Testot, Ahmed Sylla]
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
  - category: people
    question: Quel chanteur ?
    clues:
      - Blessé par balles en 1976, ce fou de football remontait sur scène deux jours après, à Kingston.
      - Accompagné des Wailers, il demandait à une femme de ne pas pleurer.
      - Ce Jamaïcain à dreadlocks a fait aimer le reggae au monde entier.
    answer: Bob Marley
    also: [Marley]
    not: [Peter Tosh, Jimmy Cliff, Bob Dylan]
    spoken: {Wailers: Ouéleurz, dreadlocks: drèdloks, reggae: régué, Kingston: Kinngstonne, Marley: Marlé, football: foutbol}
  - category: people
    question: Quelle animatrice ?
    clues:
      - Née Frédérique Hoschedé, cette ancienne speakerine a rempli Bercy des dizaines de fois avec un public haut comme trois pommes.
      - Entourée d'Ariane, de Jacky et des Musclés, elle a fait découvrir Dragon Ball aux petits Français.
      - Le mercredi, les enfants ne rataient pas son Club, et chantaient avec elle Hou la menteuse.
    answer: Dorothée
    not: [Chantal Goya, Karen Cheryl, Ariane]
    spoken: {Hoschedé: Ochdé, speakerine: spikrine, Ball: Bol, Bercy: Bèrsi}
  - category: people
    question: Quel humoriste ?
    clues:
      - Il a battu un record de vitesse à moto, et épousé pour rire Thierry Le Luron.
      - Césarisé pour Tchao Pantin, il avait voulu se présenter à la présidentielle de 1981.
      - Cet homme en salopette a fondé les Restos du cœur.
    answer: Coluche
    also: [Michel Colucci]
    not: [Pierre Desproges, Guy Bedos, Raymond Devos]
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - En 2010, elle est venue chercher un prix dans une robe en viande crue.
      - Elle a donné la réplique à Bradley Cooper, et chanté Mon truc en plumes au bord de la Seine.
      - Son pseudonyme vient d'une chanson de Queen, et ses tubes s'appellent Poker Face et Bad Romance.
    answer: Lady Gaga
    also: [Gaga, Stefani Germanotta]
    not: [Madonna, Katy Perry, Britney Spears]
    spoken: {Queen: Kouine, Lady: Lédi, Bradley: Bradlé, Cooper: Coupeur, Poker Face: Pokeur Fèsse}
  - category: people
    question: Quel compositeur ?
    clues:
      - À six ans, il jouait déjà devant l'impératrice d'Autriche, en tournée avec sa grande sœur.
      - Mort à trente-cinq ans, ce natif de Salzbourg a laissé un Requiem inachevé.
      - Ce prodige autrichien à perruque a composé La Flûte enchantée et Une petite musique de nuit.
    answer: Mozart
    also: [Wolfgang Amadeus Mozart, Amadeus]
    not: [Beethoven, Bach, Haydn]
    spoken: {Requiem: Rékouyème}
  - category: people
    question: Quelle actrice française ?
    clues:
      - Elle a prêté ses traits à Marianne, avant de quitter le cinéma à trente-huit ans pour une autre cause.
      - On l'a vue sur la banquise défendre les bébés phoques, bien loin de sa Madrague.
      - Révélée par Et Dieu créa la femme, cette blonde a rendu Saint-Tropez célèbre.
    answer: Brigitte Bardot
    also: [Bardot, BB]
    not: [Catherine Deneuve, Mylène Demongeot, Jeanne Moreau]
  - category: people
    question: Quel acteur ?
    clues:
      - Menuisier à Hollywood pour nourrir sa famille, il a fini par piloter le vaisseau le plus célèbre du cinéma.
      - Il a traqué les réplicants dans Blade Runner, et fait équipe avec Chewbacca.
      - Chapeau sur la tête et fouet à la main, il est Indiana Jones.
    answer: Harrison Ford
    also: [Ford]
    not: [Mark Hamill, Kevin Costner, Mel Gibson]
    spoken: {Blade: Blèïde, Runner: Reuneur, Chewbacca: Choubaka, Jones: Djonnz, Harrison: Arissone, Hollywood: Olivoude, Ford: Forde}
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Née au Québec, elle a choisi son nom de scène en hommage à une actrice américaine, et fuit les interviews.
      - Laurent Boutonnat lui a tourné des clips longs comme des films, en costumes du dix-huitième siècle.
      - Cette rousse mystérieuse s'est dite libertine, puis désenchantée.
    answer: Mylène Farmer
    also: [Mylène, Farmer]
    not: [Jeanne Mas, Axelle Red, Alizée]
    spoken: {Farmer: Farmeur}
  - category: people
    question: Quel animateur ?
    clues:
      - Né à Alexandrie, il a donné à son émission musicale un nom qui sonne comme un coup de trompette.
      - Créateur de Taratata, il a aussi présenté Tout le monde veut prendre sa place.
      - Connu par son seul prénom, il a fait chanter les maestros de N'oubliez pas les paroles.
    answer: Nagui
    also: [Nagui Fam]
    not: [Arthur, Jean-Luc Reichmann, Cyril Féraud]
  - category: people
    question: Quelle actrice britannique ?
    clues:
      - Née à Paris, cette militante féministe a décroché tout enfant un rôle qui l'a occupée pendant huit films.
      - En robe jaune, elle a valsé avec la Bête dans le film de Disney de 2017.
      - Elle joue Hermione, la meilleure amie de Harry Potter.
    answer: Emma Watson
    also: [Watson]
    not: [Emma Stone, Emma Thompson, Keira Knightley]
    spoken: {Watson: Ouatsone, Potter: Poteur, Harry: Ari}
  - category: people
    question: Quel chanteur français ?
    clues:
      - Il a brûlé un billet de cinq cents francs en direct, pour montrer ce que lui prenait le fisc.
      - Sa Marseillaise en reggae a fait scandale, vingt ans après son poinçonneur des Lilas.
      - L'homme à la tête de chou, grand fumeur de Gitanes, a aimé Jane Birkin.
    answer: Serge Gainsbourg
    also: [Gainsbourg, Gainsbarre]
    not: [Jacques Dutronc, Alain Bashung, Charlotte Gainsbourg]
    spoken: {reggae: régué, Gainsbourg: Guinsbour, Birkin: Birkine, Jane: Djène}
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Fille d'un père d'origine libanaise, elle a enflammé le Super Bowl aux côtés de Jennifer Lopez.
      - Elle a réglé ses comptes en chanson avec son ancien compagnon, le footballeur Gerard Piqué.
      - Cette Colombienne au célèbre déhanché a chanté Waka Waka.
    answer: Shakira
    not: [Rihanna, Rosalía, Gloria Estefan]
    spoken: {Bowl: Bôl, Jennifer: Djénifeur, footballeur: foutboleur, Lopez: Lopèze, Gerard: Gérard, Waka: Ouaka}
  - category: people
    question: Quel cinéaste ?
    clues:
      - Son cercueil a été volé en Suisse en 1978, quelques semaines après son enterrement.
      - Dans ses films, il mange sa chaussure, se fait avaler par des engrenages et jongle avec un globe terrestre.
      - Chapeau melon, canne et petite moustache, c'est le vagabond du cinéma muet.
    answer: Charlie Chaplin
    also: [Chaplin, Charlot, Charles Chaplin]
    not: [Buster Keaton, Stan Laurel, Harold Lloyd]
    spoken: {Chaplin: Chapline}
  - category: people
    question: Quelle actrice française ?
    clues:
      - Choisie à treize ans parmi des centaines de collégiennes, elle a plus tard affronté James Bond et séduit Mel Gibson.
      - Elle a joué la fille de d'Artagnan, puis la mère débordée de LOL.
      - Elle danse un slow, casque sur les oreilles, dans La Boum.
    answer: Sophie Marceau
    also: [Marceau]
    not: [Isabelle Adjani, Emmanuelle Béart, Juliette Binoche]
    spoken: {James: Djèmss, Bond: Bonnde, slow: slo, Gibson: Guibsonne}
  - category: people
    question: Quel duo ?
    clues:
      - Un critique anglais avait démoli leur premier groupe de rock, et ces deux Parisiens ont fait de l'insulte leur nom.
      - Ils ont annoncé leur séparation en 2021, par une vidéo où l'un d'eux explose dans le désert.
      - Cachés sous des casques de robots, ils ont signé Get Lucky.
    answer: Daft Punk
    not: [Justice, Air, Cassius]
    spoken: {Daft: Dafte, Punk: Peunque, Get: Guète, Lucky: Leuki}
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Née dans le Tennessee, elle a fini sa vie bouddhiste et suisse, au bord du lac de Zurich.
      - Libérée de son mari Ike, elle a joué dans Mad Max et chanté GoldenEye.
      - Crinière de lionne et jambes de feu, cette reine du rock était simply the best.
    answer: Tina Turner
    also: [Tina, Turner]
    not: [Aretha Franklin, Diana Ross, Donna Summer]
    spoken: {Ike: Aïk, GoldenEye: Goldènaï, Turner: Teurneur, simply: simmpli, the: ze, Tennessee: Ténéssi}
  - category: people
    question: Quel acteur français ?
    clues:
      - Fils de sculpteur et ancien boxeur, il a couru pour de bon sur le toit d'un métro parisien.
      - Révélé par À bout de souffle, il a partagé l'affiche de Borsalino avec Alain Delon.
      - Ce roi de la cascade fut Le Magnifique, Le Professionnel et L'As des as.
    answer: Jean-Paul Belmondo
    also: [Belmondo, Bébel]
    not: [Jean Marais, Lino Ventura, Jean Gabin]
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - À dix-sept ans, elle a gagné l'Eurovision sous les couleurs du Luxembourg.
      - Elle a pesté contre ce sacré Charlemagne, bien avant de rendre hommage à Ella Fitzgerald.
      - Michel Berger, son mari, lui a écrit Résiste et Il jouait du piano debout.
    answer: France Gall
    also: [Gall]
    not: [Sylvie Vartan, Véronique Sanson, Sheila]
    spoken: {Fitzgerald: Fitsgéralde, Gall: Gal}
  - category: people
    question: Quel acteur ?
    clues:
      - Cinq fois Monsieur Univers, il a épousé une nièce du président Kennedy.
      - Né en Autriche, il est devenu gouverneur de Californie.
      - Cette montagne de muscles promet de revenir dans Terminator.
    answer: Arnold Schwarzenegger
    also: [Schwarzenegger, Schwarzy, Arnold]
    not: [Sylvester Stallone, Jean-Claude Van Damme, Bruce Willis]
    spoken: {Kennedy: Kénédi, Schwarzenegger: Chvartsénégueur, Arnold: Arnolde}
  - category: people
    question: Quelle actrice ?
    clues:
      - Sa vie a basculé lors d'une séance photo au palais d'un célibataire, en marge du Festival de Cannes 1955.
      - Blonde favorite d'Hitchcock, elle a tourné La Main au collet sur la Côte d'Azur.
      - Cette Américaine a quitté Hollywood pour épouser le prince Rainier.
    answer: Grace Kelly
    also: [Grace de Monaco, Kelly, princesse Grace]
    not: [Ingrid Bergman, Kim Novak, Caroline de Monaco]
    spoken: {Hitchcock: Itchkok, Grace: Grèïce, Hollywood: Olivoude, Kelly: Kéli}
  - category: people
    question: Quel chanteur francophone ?
    clues:
      - Il a répondu en chanson à une question du journal de vingt heures, en janvier 2022.
      - On l'a cru ivre à un arrêt de tram bruxellois, alors qu'il tournait un clip en caméra cachée.
      - Son nom est maestro en verlan, et il chante Papaoutai.
    answer: Stromae
    also: [Paul Van Haver]
    not: [Orelsan, Damso, Pierre de Maere]
    spoken: {Stromae: Stromaï, Papaoutai: Papaouté}
  - category: people
    question: Quelle actrice française ?
    clues:
      - Petite amie du chauffeur dans Taxi, elle a ensuite donné du fil à retordre à Batman.
      - Elle a joué Jeux d'enfants et Les Petits Mouchoirs avec Guillaume Canet.
      - Elle a reçu un Oscar pour avoir incarné Piaf dans La Môme.
    answer: Marion Cotillard
    also: [Cotillard]
    not: [Mélanie Laurent, Léa Seydoux, Juliette Binoche]
    spoken: {Batman: Batmane}
  - category: people
    question: Quel chanteur ?
    clues:
      - Né à Zanzibar, il adorait ses chats et a sa statue au bord du lac, à Montreux.
      - Rami Malek a gagné un Oscar en portant sa moustache et son débardeur blanc.
      - C'était la voix du groupe Queen.
    answer: Freddie Mercury
    also: [Mercury, Freddie, Farrokh Bulsara]
    not: [Elton John, George Michael, Brian May]
    spoken: {Queen: Kouine, Mercury: Mèrkiouri, Freddie: Frédi}
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Aînée de quatorze enfants, cette fille de tailleur de pierre est une idole en Allemagne et en Russie.
      - On la surnomme la demoiselle d'Avignon, et elle a lâché mille colombes.
      - Sa coupe au bol d'un noir de jais est aussi célèbre que sa façon de rouler les r.
    answer: Mireille Mathieu
    also: [Mathieu]
    not: [Michèle Torr, Nicoletta, Sheila]
  - category: people
    question: Quel réalisateur ?
    clues:
      - Fait chevalier par la reine mais jamais sacré meilleur réalisateur aux Oscars, il s'amusait à passer furtivement dans ses propres films.
      - Ce Britannique rondouillard a lâché des nuées d'oiseaux sur une petite ville.
      - Depuis Psychose, le maître du suspense nous fait craindre la douche.
    answer: Alfred Hitchcock
    also: [Hitchcock]
    not: [Stanley Kubrick, Orson Welles, Fritz Lang]
    spoken: {Hitchcock: Itchkok, Alfred: Alfrède}
  - category: people
    question: Quelle chanteuse ?
    clues:
      - Son île natale, la Barbade, l'a proclamée héroïne nationale le jour où elle est devenue une république.
      - Sa marque de maquillage, Fenty, a fait d'elle une milliardaire.
      - Elle nous a invités sous son parapluie dans Umbrella, avant de briller dans Diamonds.
    answer: Rihanna
    also: [Riri]
    not: [Beyoncé, Nicki Minaj, Alicia Keys]
    spoken: {Rihanna: Riana, Fenty: Fènnti, Umbrella: Eummbréla, Diamonds: Daïmonndz}
  - category: people
    question: Quel acteur français ?
    clues:
      - Cet ancien serrurier a été le premier Français à recevoir l'Oscar du meilleur acteur.
      - Il a triomphé sans presque dire un mot dans The Artist.
      - Surfeur en tee-shirt jaune, il casse tout le monde dans Brice de Nice.
    answer: Jean Dujardin
    also: [Dujardin]
    not: [Gilles Lellouche, Guillaume Canet, Franck Dubosc]
    spoken: {The: Ze, Surfeur: Seurfeur, tee-shirt: ticheurte}
  - category: people
    question: Quelle artiste ?
    clues:
      - D'une conversation dans un avion est né le sac de luxe qui porte son nom.
      - Cette Anglaise de Paris, mère de Charlotte et de Lou, n'a jamais perdu son accent.
      - Elle soupirait Je t'aime moi non plus avec Serge Gainsbourg.
    answer: Jane Birkin
    also: [Birkin]
    not: [Charlotte Rampling, Petula Clark, Marianne Faithfull]
    spoken: {Gainsbourg: Guinsbour, Birkin: Birkine, Jane: Djène}
  - category: people
    question: Quel chanteur américain ?
    clues:
      - Il a fait son service militaire en Allemagne, mais n'a jamais donné de concert hors des États-Unis et du Canada.
      - Ses admirateurs vont en pèlerinage à Graceland, sa maison de Memphis.
      - Banane, déhanché et costume à paillettes, c'était le King du rock.
    answer: Elvis Presley
    also: [Elvis, Presley]
    not: [Chuck Berry, Johnny Cash, Jerry Lee Lewis]
    spoken: {Graceland: Grèïslande, Presley: Prèslé, Memphis: Mèmfisse, King: Kigne, Elvis: Elvisse}
  - category: people
    question: Quelle comédienne ?
    clues:
      - Découverte au Petit Théâtre de Bouvard, elle a formé un trio avec Michèle Bernier et Isabelle de Botton.
      - Cette fidèle des Enfoirés mesure un mètre trente-deux.
      - D'un claquement de doigts, elle devient Joséphine, ange gardien.
    answer: Mimie Mathy
    also: [Mathy, Mimie]
    not: [Véronique Genest, Corinne Touzet, Muriel Robin]
    spoken: {Mathy: Mati}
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
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Fille de l'acteur Jon Voight, elle a parcouru les camps de réfugiés pour les Nations unies.
      - Elle a porté les cornes de Maléfique et les pistolets de Lara Croft.
      - Mère de six enfants, elle a formé un couple très scruté avec Brad Pitt.
    answer: Angelina Jolie
    also: [Jolie, Angelina]
    not: [Jennifer Aniston, Charlize Theron, Megan Fox]
    spoken: {Voight: Voïte, Jon: Djone, Angelina: Angélina}
  - category: people
    question: Quel humoriste ?
    clues:
      - Né Daniel Hamidou à Armentières, il a été mime dans la rue avant de faire rire avec son K-Way.
      - Il a joué un douanier dans Rien à déclarer, et un grand malade imaginaire dans Supercondriaque.
      - Il a réalisé Bienvenue chez les Ch'tis, où il joue le facteur.
    answer: Dany Boon
    also: [Boon]
    not: [Kad Merad, Franck Dubosc, Benoît Poelvoorde]
    spoken: {Boon: Boune, K-Way: Kawé, Ch'tis: Chti, Dany: Dani}
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Née à Bamako, elle a emprunté son nom de scène à un personnage japonais de la série Heroes.
      - Vêtue d'or, elle a fait danser la Garde républicaine à l'ouverture des Jeux de Paris.
      - Avec elle, y a pas moyen, Djadja.
    answer: Aya Nakamura
    also: [Aya, Nakamura]
    not: [Wejdene, Yseult, Shy'm]
    spoken: {Heroes: Hirôz, Aya: A-ya, Nakamura: Nakamoura}
  - category: people
    question: Quel acteur ?
    clues:
      - Champion de cha-cha-cha à Hong Kong dans sa jeunesse, il est mort à trente-deux ans.
      - Il a terrassé Chuck Norris dans le Colisée.
      - Nunchaku en main, le Petit Dragon a lancé la folie du kung-fu.
    answer: Bruce Lee
    also: [Lee]
    not: [Jackie Chan, Jet Li, Brandon Lee]
    spoken: {Bruce: Brousse, Lee: Li, Chuck: Tcheuk, Norris: Norisse, Nunchaku: Noune-chakou, kung-fu: kougne-fou}
  - category: people
    question: Quelle actrice ?
    clues:
      - Née à Vienne, elle a reçu en 1976 le tout premier César de la meilleure actrice.
      - Elle a retrouvé son ancien fiancé, Alain Delon, au bord de La Piscine.
      - Pour des générations de téléspectateurs, elle reste Sissi.
    answer: Romy Schneider
    also: [Romy, Schneider]
    not: [Marlene Dietrich, Mireille Darc, Maria Schneider]
    spoken: {Schneider: Schnédère, Romy: Romi}
  - category: people
    question: Quel chanteur français ?
    clues:
      - Né au bord du canal de Suez, il a cosigné la chanson que Sinatra a transformée en My Way.
      - Il recevait dans son moulin de Dannemois, et il est mort électrocuté en 1978.
      - Entouré de ses danseuses à paillettes, il chantait Alexandrie, Alexandra.
    answer: Claude François
    also: [Cloclo]
    not: [Joe Dassin, Mike Brant, Frédéric François]
    spoken: {Way: Ouéï, My: Maï, Suez: Suèze}
  - category: people
    question: Quelle chanteuse britannique ?
    clues:
      - Ses premiers albums ont pour titre l'âge qu'elle avait en les écrivant.
      - Cette Londonienne a reçu un Oscar pour Skyfall, la chanson de James Bond.
      - Connue par son seul prénom, elle a ému la planète avec Hello et Someone Like You.
    answer: Adele
    also: [Adele Adkins]
    not: [Amy Winehouse, Dua Lipa, Duffy]
    spoken: {James: Djèmss, Bond: Bonnde, Skyfall: Skaïfol, Someone: Sameouane, Like: Laïk, Adele: Adèle}
  - category: people
    question: Quel acteur américain ?
    clues:
      - Il doit son prénom à un coup de pied donné dans le ventre de sa mère, devant un tableau, à Florence.
      - Il lui a fallu se battre contre un ours pour décrocher enfin un Oscar.
      - À la proue du Titanic, il se proclame roi du monde.
    answer: Leonardo DiCaprio
    also: [DiCaprio, Leonardo]
    not: [Brad Pitt, Matt Damon, Johnny Depp]
    spoken: {DiCaprio: Di Caprio, Leonardo: Léonardo}
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Devenue écrivaine, cette passionnée d'astrologie avait fasciné Bob Dylan et Mick Jagger au temps des yéyés.
      - Elle a épousé Jacques Dutronc, et leur fils Thomas est guitariste.
      - Elle regardait tous les garçons et les filles de son âge se promener deux par deux.
    answer: Françoise Hardy
    also: [Hardy]
    not: [Sylvie Vartan, Marie Laforêt, France Gall]
    spoken: {Dylan: Dilane, Jagger: Djagueur, Hardy: Ardi}
  - category: people
    question: Quel animateur ?
    clues:
      - Né à Lyon, il a aussi la nationalité luxembourgeoise, et s'est offert un ancien collège royal dans le Perche.
      - Incollable sur les têtes couronnées, il a lancé le Loto du patrimoine.
      - Cheveux bouclés, il dévoile les Secrets d'histoire et le village préféré des Français.
    answer: Stéphane Bern
    also: [Bern]
    not: [Franck Ferrand, Lorànt Deutsch, Léon Zitrone]
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Son Oscar, elle le doit à une mère célibataire qui fait plier un géant de l'énergie pour une eau polluée.
      - Elle tombe amoureuse d'un libraire londonien dans Coup de foudre à Notting Hill.
      - Son immense sourire fait craquer Richard Gere dans Pretty Woman.
    answer: Julia Roberts
    also: [Roberts]
    not: [Sandra Bullock, Meg Ryan, Cameron Diaz]
    spoken: {Gere: Guir, Pretty: Priti, Woman: Woumane, Roberts: Robèrtss, Notting: Notigne}
  - category: people
    question: Quel musicien ?
    clues:
      - Il a appris le cornet dans une maison de redressement de La Nouvelle-Orléans.
      - Claude Nougaro lui a dédié une chanson, et il partage son nom avec le premier homme sur la Lune.
      - Ce trompettiste à la voix rocailleuse chantait What a Wonderful World.
    answer: Louis Armstrong
    also: [Armstrong, Satchmo]
    not: [Miles Davis, Neil Armstrong, Sidney Bechet]
    spoken: {Wonderful: Ouonndeurfoul, World: Oueurlde, What: Ouate, Armstrong: Armstrongue}
  - category: people
    question: Quel chanteur français ?
    clues:
      - Jimi Hendrix a fait sa première partie en 1966, et ses proches l'ont enterré sur l'île de Saint-Barthélemy.
      - En 2017, des centaines de motards ont escorté son cercueil sur les Champs-Élysées.
      - L'idole des jeunes savait allumer le feu.
    answer: Johnny Hallyday
    also: [Johnny, Hallyday, Jean-Philippe Smet]
    not: [Eddy Mitchell, Dick Rivers, David Hallyday]
    spoken: {Hendrix: Ènndrix, Hallyday: Alidé, Barthélemy: Bartélémi, Johnny: Djoni}
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - À ses débuts, cette fille du Michigan est venue à Paris, recrutée dans l'équipe de Patrick Hernandez.
      - Elle a incarné Eva Perón, et porté un corset à seins coniques signé Jean Paul Gaultier.
      - La reine de la pop a chanté Like a Virgin et La Isla Bonita.
    answer: Madonna
    also: [la Madone]
    not: [Cyndi Lauper, Cher, Kylie Minogue]
    spoken: {Like: Laïk, Michigan: Michigane, Virgin: Veurdjine, Hernandez: Ernandèze, Perón: Péronne, Gaultier: Gotié}
  - category: people
    question: Quel acteur français ?
    clues:
      - Ancien apprenti boulanger, il a pris pour pseudonyme le nom du village normand de son enfance.
      - Il a chanté la tactique du gendarme et une jolie salade de fruits.
      - Dans Le Corniaud, il constate que sa voiture va marcher beaucoup moins bien, forcément.
    answer: Bourvil
    also: [André Raimbourg, André Bourvil]
    not: [Fernandel, Louis de Funès, Jean Lefebvre]
  - category: people
    question: Quelle actrice française ?
    clues:
      - Née Dorléac, elle a partagé l'affiche avec sa sœur en chantant qu'elles étaient jumelles.
      - Muse d'Yves Saint Laurent, elle a tourné Belle de jour et Le Dernier Métro.
      - Cette blonde est l'héroïne de Peau d'âne et des Parapluies de Cherbourg.
    answer: Catherine Deneuve
    also: [Deneuve]
    not: [Françoise Dorléac, Fanny Ardant, Jeanne Moreau]
  - category: people
    question: Quel groupe ?
    clues:
      - Ces débutants ont fait leurs armes dans les clubs de Hambourg, et donné leur dernier concert sur un toit.
      - Sur une pochette célèbre, ils traversent un passage piéton à la queue leu leu.
      - John, Paul, George et Ringo étaient quatre garçons dans le vent.
    answer: Beatles
    also: [The Beatles, Fab Four]
    not: [Rolling Stones, Beach Boys, Pink Floyd]
    spoken: {Beatles: Biteulz, John: Djone}
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Fille de la comédienne Laurence Bibot, elle a pour frère le rappeur Roméo Elvis.
      - Elle a partagé un tube avec Dua Lipa, et déclaré son amour à Bruxelles.
      - Cette Belge blonde a chanté Balance ton quoi.
    answer: Angèle
    also: [Angèle Van Laeken]
    not: [Clara Luciani, Louane, Pomme]
    spoken: {Elvis: Elvisse, Dua: Doua}
  - category: people
    question: Quel acteur ?
    clues:
      - Ancien livreur de lait à Édimbourg, il a joué un moine enquêteur dans une abbaye pleine de cadavres.
      - Ce fier Écossais est le père d'Indiana Jones à l'écran.
      - Face au docteur No, il a été le premier James Bond du cinéma.
    answer: Sean Connery
    also: [Connery]
    not: [Roger Moore, Pierce Brosnan, Michael Caine]
    spoken: {Jones: Djonnz, James: Djèmss, Bond: Bonnde, Connery: Conneri, Sean: Chone}
  - category: people
    question: Quelle humoriste ?
    clues:
      - Fille de marchands de chaussures de Saint-Étienne, elle a incarné Marie Besnard et Jacqueline Sauvage à la télévision.
      - Sur scène, elle se débat avec son répondeur, et au cinéma elle a joué Béatrice dans la suite des Visiteurs.
      - Elle s'embrouille en partageant l'addition, et son nom de famille est aussi celui d'un héros des bois.
    answer: Muriel Robin
    also: [Robin]
    not: [Michèle Laroque, Anne Roumanoff, Chantal Ladesou]
    spoken: {Besnard: Bénar}
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ancien du groupe Taï Phong, ce discret a écrit l'album francophone le plus vendu des années quatre-vingt-dix.
      - À la demande de Coluche, il a composé la chanson des Restos du cœur.
      - Quand la musique est bonne, il ira au bout de ses rêves.
    answer: Jean-Jacques Goldman
    also: [Goldman]
    not: [Francis Cabrel, Michel Berger, Alain Souchon]
    spoken: {Goldman: Goldmane}
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Elle a gagné un Oscar en mère qui divorce, un autre en rescapée polonaise, un troisième en Première ministre britannique.
      - Elle a eu une ferme en Afrique avec Robert Redford, puis un hôtel en Grèce dans Mamma Mia.
      - C'est la patronne glaciale du Diable s'habille en Prada.
    answer: Meryl Streep
    also: [Streep]
    not: [Glenn Close, Anne Hathaway, Diane Keaton]
    spoken: {Streep: Stripe, Redford: Rèdforde, Meryl: Mérile}
  - category: people
    question: Quel réalisateur ?
    clues:
      - Cet ancien employé de vidéoclub a juré de s'arrêter après dix films.
      - Il a filmé un esclave devenu chasseur de primes, et une mariée vengeresse en survêtement jaune.
      - Il a reçu la Palme d'or pour Pulp Fiction.
    answer: Quentin Tarantino
    also: [Tarantino]
    not: [Martin Scorsese, Robert Rodriguez, Guy Ritchie]
    spoken: {Tarantino: Taranntino, Pulp: Peulp}
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Enfant juive cachée pendant la guerre, elle a chanté la réconciliation en célébrant une petite ville allemande.
      - "Cette longue dame brune demandait, assise à son piano : dis, quand reviendras-tu ?"
      - Un beau jour, ou peut-être une nuit, elle a vu surgir un aigle noir.
    answer: Barbara
    also: [Monique Serf]
    not: [Juliette Gréco, Anne Sylvestre, Édith Piaf]
  - category: people
    question: Quel acteur et réalisateur ?
    clues:
      - Né à Oran, il est la voix française de Shrek.
      - Cet ancien des Nuls a joué un labrador dans Didier, et animé Burger Quiz.
      - Il a réalisé Mission Cléopâtre, où il s'est réservé le rôle de César.
    answer: Alain Chabat
    also: [Chabat]
    not: [Dominique Farrugia, Édouard Baer, Gérard Darmon]
    spoken: {Burger: Beurgueur, Quiz: Couise}
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Pour redevenir maîtresse de ses chansons, elle a entrepris de réenregistrer ses premiers albums.
      - Venue de la country, elle a rempli les stades de fans qui s'échangent des bracelets d'amitié.
      - Cette blonde a chanté Shake It Off, et triomphé avec sa tournée Eras.
    answer: Taylor Swift
    also: [Swift]
    not: [Miley Cyrus, Katy Perry, Ariana Grande]
    spoken: {Taylor: Téleur, Swift: Souift, Shake: Chèïk, country: keunntri, 'Off': Ofe, Eras: Érasse}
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
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - À sept ans, elle chantait à L'École des fans, et plus tard elle s'est balancée dans une cage pour Chanel.
      - Elle a eu deux enfants avec Johnny Depp.
      - Ses dents du bonheur et Joe le taxi l'ont rendue célèbre à quatorze ans.
    answer: Vanessa Paradis
    also: [Paradis]
    not: [Elsa, Alizée, Lio]
    spoken: {Johnny: Djoni, Joe: Djo}
  - category: people
    question: Quel compositeur ?
    clues:
      - Il a rageusement rayé le nom de Bonaparte de sa troisième symphonie.
      - L'Europe lui a emprunté son hymne, et tous les apprentis pianistes jouent sa Lettre à Élise.
      - Cet Allemand devenu sourd a écrit le plus célèbre des pom pom pom pom.
    answer: Beethoven
    also: [Ludwig van Beethoven]
    not: [Mozart, Wagner, Schubert]
    spoken: {Beethoven: Bétovène}
  - category: people
    question: Quelle actrice française ?
    clues:
      - Elle a incarné Coco Chanel jeune, et couru dans le Louvre aux côtés de Tom Hanks.
      - Dans Un long dimanche de fiançailles, elle cherche son amoureux disparu dans les tranchées.
      - Son fabuleux destin, c'est d'avoir joué Amélie Poulain.
    answer: Audrey Tautou
    also: [Tautou]
    not: [Audrey Fleurot, Marion Cotillard, Audrey Lamy]
    spoken: {Hanks: Hankse}
  - category: people
    question: Quel chanteur ?
    clues:
      - Il a fait breveter des chaussures pour se pencher sans tomber, et vécu avec un chimpanzé.
      - Enfant vedette aux côtés de ses quatre frères, il a ensuite fait du moonwalk son pas de danse fétiche.
      - Le roi de la pop a dansé avec des zombies dans Thriller.
    answer: Michael Jackson
    also: [Jackson]
    not: [Prince, Stevie Wonder, Lionel Richie]
    spoken: {Jackson: Djaksone, Michael: Maïkeul, Thriller: Srileur, moonwalk: mounewok}
  - category: people
    question: Quelle journaliste ?
    clues:
      - Diplômée d'HEC et passionnée de danse, elle a été une reine du vingt heures de 1991 à 2015.
      - Pendant vingt-quatre ans, cette blonde a présenté les journaux du week-end sur TF1.
      - Le prénom de cette ancienne vedette du journal de TF1 est le contraire d'obscure.
    answer: Claire Chazal
    also: [Chazal]
    not: [Laurence Ferrari, Anne Sinclair, Anne-Claire Coudray]
    spoken: {HEC: hache-euh-cé, week-end: ouikènde}
  - category: people
    question: Quel humoriste ?
    clues:
      - Né à Casablanca, il a vécu au Québec, et l'un de ses fils est un arrière-petit-fils du prince Rainier.
      - Au cinéma, il a été Chouchou, puis Coco.
      - Sur scène, il jalouse le Blond, celui dont le sandwich ne déborde jamais.
    answer: Gad Elmaleh
    also: [Gad, Elmaleh]
    not: [Élie Semoun, Kev Adams, Jamel Debbouze]
    spoken: {Elmaleh: Elmalé}
  - category: people
    question: Quelle actrice ?
    clues:
      - Née à Jérusalem et diplômée de Harvard, elle a débuté à douze ans face à Jean Reno.
      - Elle a gagné un Oscar en ballerine tourmentée dans Black Swan.
      - Révélée par Léon, elle est devenue la reine Padmé de Star Wars.
    answer: Natalie Portman
    also: [Portman]
    not: [Keira Knightley, Scarlett Johansson, Mila Kunis]
    spoken: {Portman: Portmane, Swan: Souane, Wars: Ouorz}
  - category: people
    question: Quel chanteur français ?
    clues:
      - Ancien protégé de Piaf, il est devenu ambassadeur en Suisse du pays de ses parents.
      - Il se voyait déjà en haut de l'affiche, et n'a jamais oublié l'Arménie.
      - Il nous parle d'un temps que les moins de vingt ans ne peuvent pas connaître.
    answer: Charles Aznavour
    also: [Aznavour]
    not: [Gilbert Bécaud, Charles Trenet, Yves Montand]
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Née à Houston, elle a privatisé le Louvre pour y tourner un clip avec son mari.
      - Cette ancienne des Destiny's Child a épousé le rappeur Jay-Z.
      - Surnommée Queen B, elle a chanté Crazy in Love et Single Ladies.
    answer: Beyoncé
    also: [Beyoncé Knowles]
    not: [Rihanna, Alicia Keys, Kelly Rowland]
    spoken: {Queen: Kouine, Beyoncé: Bi-yonne-sé, Houston: Iousse-tonne, Destiny's: Dèstiniz, Child: Tchaïld, Jay-Z: Djé Zi, Crazy: Krézi, Single: Sinngueul, Ladies: Lédiz}
  - category: people
    question: Quel acteur français ?
    clues:
      - Ce fils de grands bourgeois du Nord, devenu vigneron dans l'Aude, a réalisé et joué Le Distrait.
      - Dans La Chèvre, ce malchanceux choisit la seule chaise cassée, puis s'enfonce dans des sables mouvants.
      - Ce gaffeur frisé est le grand blond avec une chaussure noire.
    answer: Pierre Richard
    also: [Richard]
    not: [Jacques Villeret, Jean Rochefort, Jean Carmet]
  - category: people
    question: Quelle actrice britannique ?
    clues:
      - Pour la suite d'Avatar, elle a retenu son souffle plus de sept minutes, chez un réalisateur qui l'avait déjà bien trempée.
      - Oscarisée pour The Reader, elle a retrouvé DiCaprio dans Les Noces rebelles.
      - Elle est Rose, bras ouverts à la proue du Titanic.
    answer: Kate Winslet
    also: [Winslet]
    not: [Cate Blanchett, Nicole Kidman, Kate Beckinsale]
    spoken: {The: Ze, DiCaprio: Di Caprio, Winslet: Ouinnslète, Kate: Kéïte, Reader: Rideur}
  - category: people
    question: Quel animateur ?
    clues:
      - Ce Vendéen diplômé en droit a passé vingt ans à tout expliquer à l'arrière d'un semi-remorque.
      - Ses maquettes éclairaient les reportages de Fred et de Sabine.
      - Lunettes sur le nez, c'est le savant de C'est pas sorcier.
    answer: Jamy Gourmaud
    also: [Jamy, Gourmaud]
    not: [Frédéric Courant, Mac Lesggy, Michel Chevalet]
    spoken: {Jamy: Jami}
  - category: people
    question: Quelle cantatrice ?
    clues:
      - Née à New York et morte à Paris, elle a eu ses cendres dispersées en mer Égée.
      - L'armateur Onassis l'a délaissée pour Jackie Kennedy.
      - Cette diva grecque, inoubliable Norma, fut la soprano la plus célèbre du vingtième siècle.
    answer: Maria Callas
    also: [Callas, la Callas]
    not: [Montserrat Caballé, Natalie Dessay, Renata Tebaldi]
    spoken: {Kennedy: Kénédi, New York: Nou Yorque, Onassis: Onassisse, Callas: Calasse}
  - category: people
    question: Quel acteur et réalisateur ?
    clues:
      - Amateur de jazz, il a été maire de Carmel, en Californie, entre deux règlements de comptes à l'écran.
      - Il a tourné Million Dollar Baby et Gran Torino, après avoir été l'inspecteur Harry.
      - Poncho et cigarillo, il est le Bon face à la Brute et au Truand.
    answer: Clint Eastwood
    also: [Eastwood]
    not: [John Wayne, Charles Bronson, Robert Redford]
    spoken: {Eastwood: Istwoude, Clint: Clinnte, Baby: Bébi, Harry: Ari}
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Demi-finaliste de The Voice, cette fille du Nord a gagné un César dès son premier film.
      - Elle a représenté la France à l'Eurovision 2025 avec une chanson dédiée à sa maman.
      - Dans La Famille Bélier, elle chante Je vole à ses parents sourds.
    answer: Louane
    also: [Louane Emera, Anne Peichert]
    not: [Hoshi, Jenifer, Zaz]
    spoken: {The: Ze, Voice: Voïce}
  - category: people
    question: Quel chanteur britannique ?
    clues:
      - Une bagarre d'adolescents lui a laissé une pupille dilatée, qui faisait croire à des yeux de deux couleurs.
      - Il a lancé le major Tom dans l'espace, et invité le monde à danser avec Let's Dance.
      - Éclair rouge peint sur le visage, il s'est inventé un double nommé Ziggy Stardust.
    answer: David Bowie
    also: [Bowie]
    not: [Mick Jagger, Elton John, Iggy Pop]
    spoken: {Bowie: Bo-oui, Stardust: Stardeust, Ziggy: Zigui}
  - category: people
    question: Quelle actrice française ?
    clues:
      - D'origine croate, elle a réalisé Gazon maudit et donné naissance à la comédienne Marilou Berry.
      - Elle reste coincée dans l'ascenseur dans Le Père Noël est une ordure.
      - Pilier du Splendid, elle joue Nathalie, la femme de Gérard Jugnot dans Les Bronzés.
    answer: Josiane Balasko
    also: [Balasko]
    not: [Marie-Anne Chazel, Anémone, Dominique Lavanant]
    spoken: {Berry: Béri}
  - category: people
    question: Quel chanteur français ?
    clues:
      - Il a tenu le rôle de Lantier dans Germinal, et fâché les Anglais avec une chanson sur Margaret Thatcher.
      - Bandana rouge au cou, il a popularisé le verlan avec Laisse béton.
      - Il s'assoit cinq minutes sur un banc pour parler des Mistral gagnants.
    answer: Renaud
    also: [Renaud Séchan]
    not: [Alain Souchon, Bernard Lavilliers, Hubert-Félix Thiéfaine]
    spoken: {Thatcher: Satcheur}
  - category: people
    question: Quelle actrice américaine ?
    clues:
      - Ancienne élève du lycée français de Los Angeles, elle s'est souvent doublée elle-même dans notre langue.
      - Toute jeune adolescente, elle donnait la réplique à Robert De Niro dans Taxi Driver.
      - Elle interroge Hannibal Lecter dans Le Silence des agneaux.
    answer: Jodie Foster
    also: [Foster]
    not: [Sigourney Weaver, Julianne Moore, Michelle Pfeiffer]
    spoken: {Foster: Fosteur, Jodie: Djodi, Driver: Draïveur, Lecter: Lèktère}
  - category: people
    question: Quel réalisateur ?
    clues:
      - Fils d'un fabricant de pièces d'avion, il a dessiné un cochon pilote d'hydravion.
      - Ce Japonais à barbe blanche a cofondé le studio Ghibli.
      - Il est le père de Totoro, de Chihiro et de la princesse Mononoké.
    answer: Hayao Miyazaki
    also: [Miyazaki]
    not: [Isao Takahata, Akira Kurosawa, Akira Toriyama]
    spoken: {Ghibli: Djibli, Hayao: A-yao, Chihiro: Chi iro, Miyazaki: Mi-yazaki}
  - category: people
    question: Quelle artiste française ?
    clues:
      - Meneuse de revue à Las Vegas, elle est la marraine de métier de Johnny Hallyday.
      - Figure du Sidaction, elle a chanté sa cabane au Canada.
      - La demoiselle d'Armentières joue la mère de Dany Boon chez les Ch'tis.
    answer: Line Renaud
    also: [Line]
    not: [Annie Cordy, Zizi Jeanmaire, Régine]
    spoken: {Boon: Boune, Hallyday: Alidé, Las Vegas: Lasse Végasse, Ch'tis: Chti, Dany: Dani, Johnny: Djoni, Line: Lyne}
  - category: people
    question: Quel acteur américain ?
    clues:
      - Il a prénommé sa fille Zelda, et prêté son débit de mitraillette au Génie d'Aladdin.
      - Professeur de lettres, il fait monter ses élèves sur les tables dans Le Cercle des poètes disparus.
      - Pour voir ses enfants, il se déguise en Madame Doubtfire.
    answer: Robin Williams
    also: [Williams]
    not: [Robbie Williams, Jim Carrey, Dustin Hoffman]
    spoken: {Doubtfire: Daoutfaïeur, Williams: Ouiliamz}
  - category: people
    question: Quelle chanteuse francophone ?
    clues:
      - Faite baronne par le roi des Belges, elle a donné son nom à un tunnel de Bruxelles.
      - Cette fantaisiste a été la bonne du curé.
      - Sous un grand chapeau, elle chantait Tata Yoyo.
    answer: Annie Cordy
    also: [Cordy]
    not: [Line Renaud, Maurane, Lio]
    spoken: {Cordy: Cordi}
  - category: people
    question: Quel humoriste ?
    clues:
      - Commis d'épicerie malmené dans Amélie Poulain, il a reçu un prix d'interprétation à Cannes pour Indigènes.
      - Il a créé un Comedy Club, et un festival du rire à Marrakech.
      - Une main toujours dans la poche, il est l'architecte Numérobis.
    answer: Jamel Debbouze
    also: [Jamel, Debbouze]
    not: [Ramzy Bedia, Éric Judor, Smaïn]
    spoken: {Comedy: Comédi, Marrakech: Marakèche, Numérobis: Numérobisse}
  - category: people
    question: Quelle actrice ?
    clues:
      - Ancien mannequin née en Ombrie, elle a séduit James Bond à cinquante ans passés.
      - Cette brune italienne a longtemps été l'épouse de Vincent Cassel.
      - Alain Chabat en a fait sa Cléopâtre.
    answer: Monica Bellucci
    also: [Bellucci]
    not: [Sophia Loren, Ornella Muti, Claudia Cardinale]
    spoken: {James: Djèmss, Bond: Bonnde, Bellucci: Béloutchi}
  - category: people
    question: Quel chanteur français ?
    clues:
      - En 1980, il a poussé un coup de colère en plein journal télévisé, face à François Mitterrand.
      - Il est mort dans un accident d'hélicoptère, sur le Paris-Dakar de 1986.
      - De sa voix haut perchée, il chantait L'Aziza et jurait ne pas être un héros.
    answer: Daniel Balavoine
    also: [Balavoine]
    not: [Michel Berger, Michel Polnareff, Thierry Sabine]
  - category: people
    question: Quelle chanteuse américaine ?
    clues:
      - Cousine de Dionne Warwick, elle a fait d'une ballade country de Dolly Parton un triomphe mondial.
      - Cette immense voix, formée au gospel, porte le nom d'une grande ville du Texas.
      - Kevin Costner est son garde du corps dans Bodyguard.
    answer: Whitney Houston
    also: [Whitney, Houston]
    not: [Mariah Carey, Diana Ross, Toni Braxton]
    spoken: {country: keunntri, Houston: Iousse-tonne, Whitney: Ouitné, Warwick: Ouorwik, Bodyguard: Bodigarde, Costner: Costneur, Dolly: Doli, Parton: Partonne}
  - category: people
    question: Quel acteur français ?
    clues:
      - Il a traversé l'Allemagne en guerre, un seau à la main, en compagnie d'une certaine Marguerite.
      - Ce Marseillais au sourire chevalin chantait Félicie aussi.
      - En soutane, il se chamaille avec Peppone dans Don Camillo.
    answer: Fernandel
    also: [Fernand Contandin]
    not: [Raimu, Bourvil, Fernand Raynaud]
    spoken: {Camillo: Camilo}
  - category: people
    question: Quelle actrice française ?
    clues:
      - Fille d'agriculteurs normands, elle a osé jouer à tous les âges une chanteuse inspirée de Céline Dion.
      - Révélée par la série Palace, elle a réalisé Palais royal et Aline.
      - Dans Les Visiteurs, elle est Béatrice, dite Béa, qui héberge le cousin Hubert.
    answer: Valérie Lemercier
    also: [Lemercier]
    not: [Marie-Anne Chazel, Karin Viard, Catherine Frot]
  - category: people
    question: Quel acteur britannique ?
    clues:
      - Diplômé en génie électrique à Oxford, il s'est ennuyé sur une seule note à l'ouverture des Jeux de Londres.
      - Il joue Johnny English, l'espion le plus maladroit du royaume.
      - Avec son ours en peluche et sa Mini, il est Mister Bean.
    answer: Rowan Atkinson
    also: [Atkinson]
    not: [Benny Hill, John Cleese, Hugh Laurie]
    spoken: {Rowan: Rowane, Atkinson: Atkinnsone, Bean: Bine, English: Inngliche, Johnny: Djoni, Mister: Misteur}
  - category: people
    question: Quelle animatrice ?
    clues:
      - Née à Nancy d'un père burundais, elle a confessé des candidats à l'Élysée sur un canapé.
      - Après Les Maternelles, elle est devenue la marieuse des campagnes françaises.
      - Elle a aidé des dizaines d'agriculteurs à trouver l'âme sœur dans L'amour est dans le pré.
    answer: Karine Le Marchand
    also: [Le Marchand, Karine]
    not: [Faustine Bollaert, Cristina Cordula, Karine Ferri]
    spoken: {Nancy: Nanci}
  - category: people
    question: Quel acteur américain ?
    clues:
      - D'abord rappeur à Philadelphie, il a incarné Mohamed Ali, puis le père de deux championnes de tennis.
      - Il a giflé Chris Rock en pleine cérémonie des Oscars.
      - Le prince de Bel-Air est devenu l'un des Men in Black.
    answer: Will Smith
    also: [Smith]
    not: [Eddie Murphy, Denzel Washington, Jamie Foxx]
    spoken: {Smith: Smiss, Men: Mène, Mohamed: Mo-amède, Chris: Crisse, Will: Ouile}
  - category: people
    question: Quelle actrice française ?
    clues:
      - Oscarisée en 1960, elle a intitulé ses mémoires La nostalgie n'est plus ce qu'elle était.
      - Elle s'est déchirée avec Gabin dans Le Chat, et a joué Madame Rosa.
      - Inoubliable Casque d'or, elle était l'épouse d'Yves Montand.
    answer: Simone Signoret
    also: [Signoret]
    not: [Michèle Morgan, Annie Girardot, Jeanne Moreau]
  - category: people
    question: Quel rappeur ?
    clues:
      - D'origine comorienne, il a emprunté son pseudonyme à une famille de mafieux, vedette d'une série américaine.
      - Cet ancien des Psy 4 de la rime a rempli le Vélodrome, chez lui, à Marseille.
      - Il chante Cosmo et En feu, sous le nom de la plus aiguë des voix de femme.
    answer: Soprano
    also: [Sopra]
    not: [Jul, Gims, Akhenaton]
  - category: people
    question: Quelle actrice française ?
    clues:
      - Élevée à Alès, elle a une sœur cadette qui s'est fait connaître, comme elle, par des scènes de couple.
      - Elle joue une violoniste en fauteuil face à Franck Dubosc dans Tout le monde debout.
      - Elle était Chouchou, et Jean Dujardin Loulou, dans Un gars, une fille.
    answer: Alexandra Lamy
    also: [Lamy]
    not: [Audrey Lamy, Mathilde Seigner, Michèle Laroque]
    spoken: {Alès: Alèsse, Lamy: Lami}
  - category: people
    question: Quel animateur ?
    clues:
      - Fils d'un médecin de Vire, ce cycliste hypocondriaque a débuté comme journaliste sportif en 1964.
      - C'est sur le plateau de son émission Champs-Élysées que Gainsbourg a choqué Whitney Houston.
      - Son canapé rouge est indissociable de Vivement dimanche.
    answer: Michel Drucker
    also: [Drucker]
    not: [Jacques Martin, Jean-Pierre Foucault, Patrick Sabatier]
    spoken: {Gainsbourg: Guinsbour, Houston: Iousse-tonne, Whitney: Ouitné, Drucker: Drukère}
  - category: people
    question: Quelle actrice ?
    clues:
      - Née près de Madrid, elle a gagné un Oscar en peintre volcanique dans un film tourné à Barcelone.
      - Elle a croisé le fer avec Jack Sparrow, et épousé Javier Bardem.
      - Muse d'Almodóvar dans Volver, elle porte le prénom de la femme d'Ulysse.
    answer: Penélope Cruz
    also: [Cruz]
    not: [Salma Hayek, Victoria Abril, Eva Longoria]
    spoken: {Sparrow: Sparo, Cruz: Crouz, Jack: Djak, Javier: Ravière, Volver: Volvère, Penélope: Pénélopé}
  - category: people
    question: Quel auteur et comédien ?
    clues:
      - Musicien de formation, ce Lyonnais a joué Bach sur scène, et fait tourner son père, sa mère et ses enfants.
      - Il a coréalisé deux dessins animés d'Astérix, dont Le Secret de la potion magique.
      - Créateur de Kaamelott, il y joue un roi Arthur excédé.
    answer: Alexandre Astier
    also: [Astier]
    not: [Simon Astier, Alain Chabat, Franck Pitiot]
    spoken: {Kaamelott: Kamelote, Arthur: Artur}
  - category: people
    question: Quelle chanteuse française ?
    clues:
      - Née Isabelle de Truchis de Varennes, elle a été mannequin avant d'écrire les paroles d'Allumer le feu.
      - Longtemps jurée de The Voice, elle a chanté Je suis un homme et Rue de la Paix.
      - Cette chanteuse très zen a pris le nom de la gamine que Raymond Queneau envoie dans le métro.
    answer: Zazie
    not: [Zaz, Jenifer, Olivia Ruiz]
    spoken: {The: Ze, Voice: Voïce}
