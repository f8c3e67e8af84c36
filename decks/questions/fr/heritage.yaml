format: 1
language: fr
questions:
  - category: heritage
    question: Quelle figure de l'histoire de France ?
    clues:
      - Parmi les griefs de ses juges figuraient ses cheveux courts et ses habits d'homme.
      - Partie de Domrémy, elle a conduit son roi jusqu'au sacre.
      - Elle a entendu des voix, délivré Orléans et péri sur le bûcher.
    answer: Jeanne d'Arc
    also: [la Pucelle, la Pucelle d'Orléans]
    not: [Jeanne Hachette, sainte Geneviève, Blanche de Castille]
    spoken: {Domrémy: Domrémi}
  - category: heritage
    question: Quel monument ?
    clues:
      - Un escroc a réussi à le vendre à un ferrailleur en 1925.
      - Prévu pour durer vingt ans, il a été sauvé par ses antennes de radio.
      - La Dame de fer domine le Champ-de-Mars.
    answer: tour Eiffel
    also: [Eiffel]
    not: [Arc de triomphe, Grand Palais, tour Montparnasse]
  - category: heritage
    question: Quel personnage de l'Antiquité ?
    clues:
      - Capturé par des pirates, il leur a fait augmenter sa rançon, et le mois de juillet lui doit son nom.
      - Il a franchi le Rubicon, et fini poignardé aux ides de mars.
      - Il est venu, il a vu, il a vaincu, et Astérix lui résiste encore.
    answer: Jules César
    also: [César]
    not: [Auguste, Néron, Pompée]
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, les Jeux de Berlin couronnent Jesse Owens, et la guerre éclate en Espagne.
      - Léon Blum arrive au pouvoir, dans une France aux usines occupées.
      - Le Front populaire offre aux Français leurs premiers congés payés.
    answer: "1936"
    also: [trente-six]
    not: ["1934", "1938", "1946"]
    spoken: {Owens: Owènnz, Jesse: Djéssi, Blum: Bloume}
  - category: heritage
    question: Quelle scientifique ?
    clues:
      - Elle repose dans un cercueil doublé de plomb, et ses carnets se consultent encore avec précaution.
      - Née à Varsovie, elle a reçu deux prix Nobel.
      - Avec son mari Pierre, elle a découvert le radium.
    answer: Marie Curie
    also: [Curie, Marie Sklodowska]
    not: [Irène Joliot-Curie, Rosalind Franklin, Émilie du Châtelet]
  - category: heritage
    question: Quelle cité antique ?
    clues:
      - En coulant du plâtre dans les creux du sol, les archéologues y ont retrouvé la silhouette des habitants.
      - Près de Naples, ses fresques et ses graffitis sont restés cachés pendant plus de quinze siècles.
      - Le Vésuve l'a ensevelie en l'an soixante-dix-neuf.
    answer: Pompéi
    not: [Herculanum, Carthage, Troie]
  - category: heritage
    question: Quel roi de France ?
    clues:
      - Baptisé, dit-on, à l'ail et au vin de Jurançon, il a changé plusieurs fois de religion.
      - Il a signé l'édit de Nantes, et Ravaillac l'a poignardé.
      - On se souvient de son panache blanc et de sa poule au pot.
    answer: Henri IV
    also: [Henri quatre, Henri de Navarre, le Vert-Galant]
    not: [Henri III, Henri II, Louis XIII]
    spoken: {IV: quatre}
  - category: heritage
    question: Quel navire ?
    clues:
      - Sa quatrième cheminée servait surtout à faire joli, et il a fait escale à Cherbourg lors de son unique traversée.
      - Son épave a été retrouvée en 1985, à près de quatre mille mètres de fond.
      - Ce paquebot a heurté un iceberg en avril 1912.
    answer: Titanic
    not: [Lusitania, Normandie, France]
  - category: heritage
    question: Quelle femme politique ?
    clues:
      - Elle a fait graver son matricule de déportée sur son épée d'académicienne.
      - Présidente du Parlement européen en 1979, elle est entrée au Panthéon avec son mari Antoine.
      - Ministre de la Santé, elle a fait légaliser l'avortement.
    answer: Simone Veil
    also: [Veil]
    not: [Gisèle Halimi, Simone de Beauvoir, Édith Cresson]
    spoken: {Veil: Vèille}
  - category: heritage
    question: Quel site français ?
    clues:
      - Quatre adolescents l'ont découvert en septembre 1940, grâce à un chien nommé Robot.
      - Abîmé par le souffle des visiteurs, ce trésor de Dordogne ne se visite plus qu'en copie.
      - Cette caverne du Périgord est couverte de taureaux et de chevaux préhistoriques.
    answer: Lascaux
    also: [grotte de Lascaux]
    not: [grotte Chauvet, grotte Cosquer, Altamira]
  - category: heritage
    question: Quel homme d'État ?
    clues:
      - Prix Nobel de littérature et peintre du dimanche, il a perdu les élections juste après avoir gagné la guerre.
      - Il n'avait à offrir que du sang, du labeur, des larmes et de la sueur.
      - Cigare aux lèvres, ce Premier ministre britannique a tenu tête à Hitler.
    answer: Winston Churchill
    also: [Churchill]
    not: [Roosevelt, Chamberlain, de Gaulle]
    spoken: {Churchill: Tcheurtchil, Winston: Ouinnstonne, Hitler: Itlère}
  - category: heritage
    question: Quelle reine ?
    clues:
      - Grecque d'origine, elle a vécu plus près de notre époque que de la construction de la grande pyramide.
      - Elle a séduit César, puis Marc Antoine, et un aspic l'aurait tuée.
      - Si le nez de cette reine d'Égypte eût été plus court, la face du monde aurait changé.
    answer: Cléopâtre
    not: [Néfertiti, Hatchepsout, reine de Saba]
  - category: heritage
    question: Quel événement ?
    clues:
      - Il n'a libéré que sept prisonniers, et un entrepreneur a ensuite transformé les pierres en souvenirs.
      - Ce jour-là, le gouverneur de Launay a perdu sa forteresse, puis sa tête.
      - Il s'est produit à Paris, le 14 juillet 1789.
    answer: prise de la Bastille
    also: [Bastille]
    not: [prise des Tuileries, serment du Jeu de paume, Commune de Paris]
  - category: heritage
    question: Quel peintre ?
    clues:
      - D'abord marchand d'art, puis prédicateur chez les mineurs belges, il a écrit des centaines de lettres à son frère.
      - Il repose à Auvers-sur-Oise, à côté de Théo.
      - Ce Hollandais a peint La Nuit étoilée, et s'est tranché l'oreille.
    answer: Vincent van Gogh
    also: [Van Gogh]
    not: [Gauguin, Rembrandt, Cézanne]
    spoken: {Gogh: Gogue}
  - category: heritage
    question: Quelle femme de lettres ?
    clues:
      - Née Aurore Dupin, elle a passé un hiver pluvieux à Majorque avec un pianiste qui toussait.
      - La bonne dame de Nohant portait le pantalon, fumait le cigare et a aimé Musset.
      - Sous un prénom d'homme, elle a écrit La Mare au diable et La Petite Fadette.
    answer: George Sand
    also: [Sand]
    not: [Colette, comtesse de Ségur, Madame de Staël]
  - category: heritage
    question: Quel monument ?
    clues:
      - Son marbre jaunit avec la pollution, et ses quatre minarets encadrent un simple tombeau.
      - Un empereur moghol l'a fait bâtir à Agra pour son épouse morte en couches.
      - Ce mausolée tout blanc est le symbole de l'Inde.
    answer: Taj Mahal
    not: [Angkor Vat, Fort Rouge, Sainte-Sophie]
  - category: heritage
    question: Quel écrivain ?
    clues:
      - Exilé près de vingt ans, il faisait tourner les tables à Jersey pour parler à sa fille noyée.
      - En 1885, une foule immense a suivi son corbillard de l'Arc de triomphe au Panthéon.
      - Il a écrit Les Misérables.
    answer: Victor Hugo
    also: [Hugo]
    not: [Émile Zola, Balzac, Alexandre Dumas]
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, le Concorde fait son premier vol, et le général de Gaulle quitte le pouvoir.
      - On danse dans la boue à Woodstock, et Gainsbourg la déclare érotique.
      - Neil Armstrong marche sur la Lune.
    answer: "1969"
    also: [soixante-neuf]
    not: ["1968", "1970", "1967"]
    spoken: {Gainsbourg: Guinsbour, Armstrong: Armstrongue, Woodstock: Woudstok, Neil: Nil}
  - category: heritage
    question: Quelle militante ?
    clues:
      - Couturière dans un grand magasin d'Alabama, elle a donné son nom à une gare du RER parisien.
      - Son arrestation, en 1955, a déclenché un boycott mené par Martin Luther King.
      - Cette Américaine noire a refusé de céder sa place à un Blanc dans un bus.
    answer: Rosa Parks
    also: [Parks]
    not: [Angela Davis, Harriet Tubman, Rosa Luxemburg]
    spoken: {King: Kigne, RER: èreuère, Luther: Lutère, Parks: Parkse}
  - category: heritage
    question: Quel château ?
    clues:
      - Il a abrité la Joconde pendant la guerre, au milieu d'un parc clos aussi vaste que Paris.
      - Dans son escalier à double révolution, deux personnes peuvent monter sans se croiser.
      - Hérissé de cheminées, le plus grand des châteaux de la Loire fut voulu par François Ier.
    answer: Chambord
    also: [château de Chambord]
    not: [Chenonceau, Amboise, Cheverny]
    spoken: {Ier: premier}
  - category: heritage
    question: Quel savant ?
    clues:
      - Employé au bureau des brevets de Berne, il a plus tard refusé la présidence d'Israël.
      - Une photo le montre tirant la langue, le jour de ses soixante-douze ans.
      - Ce physicien ébouriffé est le père de la relativité.
    answer: Albert Einstein
    also: [Einstein]
    not: [Isaac Newton, Oppenheimer, Niels Bohr]
    spoken: {Einstein: Aïne-chtaïne}
  - category: heritage
    question: Quelle reine de France ?
    clues:
      - Elle a traversé la frontière à quatorze ans, et s'est plus tard fait bâtir un faux village avec de vraies vaches.
      - Éclaboussée par l'affaire du collier, elle était surnommée l'Autrichienne.
      - L'épouse de Louis XVI a été guillotinée en 1793.
    answer: Marie-Antoinette
    not: [Marie de Médicis, Marie-Louise, Anne d'Autriche]
    spoken: {XVI: seize}
  - category: heritage
    question: Quel peuple ?
    clues:
      - Ils ont atteint l'Amérique vers l'an mille, et fondé Dublin au passage.
      - Leur chef Rollon a reçu la Normandie, et leurs casques n'avaient pas de cornes.
      - Ces guerriers scandinaves arrivaient en drakkar.
    answer: Vikings
    also: [Normands]
    not: [Celtes, Saxons, Huns]
    spoken: {Vikings: Vikigne}
  - category: heritage
    question: Quelle bataille ?
    clues:
      - Un orage avait détrempé le terrain, et l'on y attendait Grouchy quand Blücher est arrivé.
      - Victor Hugo en a fait une morne plaine, et Londres une gare.
      - C'est l'ultime défaite de Napoléon, en Belgique, en 1815.
    answer: Waterloo
    also: [bataille de Waterloo]
    not: [Austerlitz, Trafalgar, Bérézina]
    spoken: {Blücher: Blukère, Waterloo: Ouatèrlo}
  - category: heritage
    question: Quelle artiste ?
    clues:
      - Vedette à Paris, elle cachait des messages secrets dans ses partitions, et a adopté douze enfants.
      - Née dans le Missouri, cette résistante est entrée au Panthéon en 2021.
      - Elle dansait avec une ceinture de bananes, et avait deux amours, son pays et Paris.
    answer: Joséphine Baker
    also: [Baker]
    not: [Mistinguett, Mata Hari, Billie Holiday]
    spoken: {Baker: Békeur}
  - category: heritage
    question: Quel site ?
    clues:
      - Un professeur de Yale l'a révélé au monde en 1911, guidé par des paysans qui y cultivaient encore des terrasses.
      - On y monte depuis Cuzco, et des lamas y tondent la pelouse.
      - Cette cité inca est perchée dans les montagnes du Pérou.
    answer: Machu Picchu
    not: [Chichén Itzá, Teotihuacan, Nazca]
    spoken: {Yale: Yèïle, Machu: Matchou, Picchu: Pitchou, Cuzco: Cousco}
  - category: heritage
    question: Quel souverain ?
    clues:
      - Le calife de Bagdad lui a offert un éléphant, et il s'exerçait sans grand succès à écrire.
      - Installé à Aix-la-Chapelle, il a été couronné empereur à Noël de l'an huit cents.
      - Une chanson l'accuse d'avoir eu l'idée folle d'inventer l'école.
    answer: Charlemagne
    not: [Charles Martel, Pépin le Bref, Charles Quint]
    spoken: {calife: kalif}
  - category: heritage
    question: Quel chant ?
    clues:
      - Composé à Strasbourg en une nuit, il était destiné à l'armée du Rhin.
      - Rouget de Lisle l'a écrit en 1792.
      - "Il commence par : allons, enfants de la patrie."
    answer: La Marseillaise
    also: [Marseillaise]
    not: [Chant du départ, L'Internationale, Chant des partisans]
    spoken: {Lisle: Lile}
  - category: heritage
    question: Quelle artiste peintre ?
    clues:
      - Un accident d'autobus l'a clouée au lit à dix-huit ans, sous un miroir qui lui a donné son modèle.
      - Elle a épousé deux fois Diego Rivera, et vécu dans la Maison bleue.
      - Cette Mexicaine se peignait avec des fleurs dans les cheveux et des sourcils qui se rejoignent.
    answer: Frida Kahlo
    also: [Frida, Kahlo]
    not: [Berthe Morisot, Niki de Saint Phalle, Tamara de Lempicka]
    spoken: {Diego: Diégo, Rivera: Rivéra}
  - category: heritage
    question: Quel site français ?
    clues:
      - Jamais pris par les Anglais pendant la guerre de Cent Ans, ce lieu de pèlerinage est ensuite devenu une prison.
      - Bretons et Normands se le disputent, et la mère Poulard y battait ses omelettes.
      - Son abbaye coiffe un îlot rocheux, qu'encerclent les grandes marées.
    answer: Mont-Saint-Michel
    not: [Saint-Malo, Rocamadour, Lourdes]
  - category: heritage
    question: Quel homme d'État ?
    clues:
      - Boxeur amateur et avocat, il a porté le matricule quarante-six mille six cent soixante-quatre.
      - En 1995, il a enfilé le maillot des Springboks pour réconcilier son pays.
      - Après vingt-sept ans de prison, il est devenu président de l'Afrique du Sud.
    answer: Nelson Mandela
    also: [Mandela, Madiba]
    not: [Desmond Tutu, Martin Luther King, Kofi Annan]
    spoken: {Springboks: Sprinngboks, Nelson: Nèlsonne, Mandela: Mandéla}
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, Grenade tombe aux mains des Rois catholiques, et les Juifs sont chassés d'Espagne.
      - Elle sert de titre à un film de Ridley Scott, et marque souvent la fin du Moyen Âge.
      - Christophe Colomb aborde en Amérique.
    answer: "1492"
    also: [quatorze cent quatre-vingt-douze]
    not: ["1453", "1498", "1515"]
    spoken: {Ridley: Ridlé, Scott: Scaute}
  - category: heritage
    question: Quelle créatrice ?
    clues:
      - Après des débuts au café-concert, elle a vendu des chapeaux à Deauville, et fini ses jours au Ritz.
      - Installée rue Cambon, elle a imposé la petite robe noire et le tailleur en tweed.
      - Son parfum porte le numéro cinq.
    answer: Coco Chanel
    also: [Chanel, Gabrielle Chanel]
    not: [Jeanne Lanvin, Nina Ricci, Elsa Schiaparelli]
    spoken: {tweed: touide}
  - category: heritage
    question: Quelle construction ?
    clues:
      - Élevée à partir d'une nuit d'août, elle a cédé vingt-huit ans plus tard, après la bourde d'un porte-parole.
      - Rostropovitch a joué du violoncelle à son pied, près de Checkpoint Charlie.
      - Sa chute, en novembre 1989, a ouvert la voie à la réunification allemande.
    answer: mur de Berlin
    not: [ligne Maginot, rideau de fer, mur de l'Atlantique]
    spoken: {Checkpoint: Tchèk-po-inte}
  - category: heritage
    question: Quel savant français ?
    clues:
      - Chimiste et non médecin, il s'est penché sur les maladies du vin et des vers à soie.
      - En 1885, il a sauvé un petit Alsacien mordu par un chien.
      - Il a mis au point le vaccin contre la rage.
    answer: Louis Pasteur
    also: [Pasteur]
    not: [Claude Bernard, Lavoisier, Albert Calmette]
  - category: heritage
    question: Quelle souveraine ?
    clues:
      - Obsédée par sa taille de guêpe, elle avait des agrès dans son palais, et fut poignardée à Genève.
      - Cette Bavaroise a épousé son cousin François-Joseph à seize ans.
      - Romy Schneider a incarné cette impératrice dans trois films.
    answer: Sissi
    also: [Élisabeth d'Autriche, Élisabeth de Wittelsbach]
    not: [Eugénie, Marie-Thérèse, Catherine II]
    spoken: {Schneider: Schnédère, Romy: Romi}
  - category: heritage
    question: Quel monument ?
    clues:
      - Parti de Rouen en plus de deux cents caisses, il avait à l'origine la couleur d'une casserole en cuivre.
      - Bartholdi l'a sculpté, et Gustave Eiffel en a conçu le squelette.
      - Cette géante brandit sa torche à l'entrée du port de New York.
    answer: statue de la Liberté
    also: [Miss Liberty]
    not: [Christ Rédempteur, Lion de Belfort, mont Rushmore]
    spoken: {New York: Nou Yorque, Rouen: Rouan, Bartholdi: Bartoldi}
  - category: heritage
    question: Quel monarque français ?
    clues:
      - Excellent danseur, il est mort après un règne si long que son arrière-petit-fils lui a succédé.
      - Il a fait arrêter Fouquet, et s'est appuyé sur Colbert et Vauban.
      - Il a installé sa cour à Versailles, et pris l'astre du jour pour emblème.
    answer: Louis XIV
    also: [Louis quatorze, Roi-Soleil, Louis le Grand]
    not: [Louis XV, Louis XVI, Louis XIII]
    spoken: {XIV: quatorze}
  - category: heritage
    question: Quel fléau ?
    clues:
      - Débarqué à Marseille en 1347, il a tué au moins un Européen sur trois en cinq ans.
      - Albert Camus en a fait un roman, et des médecins ont combattu cette maladie sous un masque à long bec.
      - Les puces des rats la transmettaient, et personne ne veut choisir entre elle et le choléra.
    answer: peste noire
    also: [peste, peste bubonique, grande peste]
    not: [lèpre, variole, grippe espagnole]
    spoken: {Camus: Camu}
  - category: heritage
    question: Quelle jeune fille ?
    clues:
      - Pour ses treize ans, elle a reçu un cahier à carreaux rouges et blancs, où elle s'est confiée à Kitty.
      - Elle a vécu deux ans derrière une bibliothèque pivotante, à Amsterdam.
      - Le Journal de cette adolescente juive, morte en déportation, a fait le tour du monde.
    answer: Anne Frank
    also: [Frank]
    not: [Sophie Scholl, Hélène Berr, Malala]
    spoken: {Kitty: Kiti, Frank: Franck}
  - category: heritage
    question: Quelle ville française ?
    clues:
      - L'Allemagne y a signé sa capitulation le 7 mai 1945, dans un collège.
      - Un ange sourit sur la façade de sa cathédrale, au-dessus de kilomètres de caves.
      - On sacrait les rois de France dans cette cité du champagne.
    answer: Reims
    not: [Épernay, Compiègne, Chartres]
    spoken: {Reims: Rince}
  - category: heritage
    question: Quel génie ?
    clues:
      - Gaucher, il écrivait à l'envers, et il a fini ses jours à Amboise.
      - Ses carnets regorgent de machines volantes, et d'un homme inscrit dans un cercle et un carré.
      - Il a peint la Joconde.
    answer: Léonard de Vinci
    also: [Vinci, Léonard, Leonardo da Vinci]
    not: [Michel-Ange, Raphaël, Galilée]
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, la France abolit la peine de mort et inaugure le TGV.
      - Le prince Charles épouse Diana, et Giscard dit au revoir.
      - François Mitterrand est élu président pour la première fois.
    answer: "1981"
    also: [quatre-vingt-un]
    not: ["1974", "1988", "1982"]
  - category: heritage
    question: Quelle révolutionnaire ?
    clues:
      - Selon elle, puisqu'une femme a le droit de monter à l'échafaud, elle doit avoir celui de monter à la tribune.
      - Née à Montauban et guillotinée en 1793, elle a rédigé la Déclaration des droits de la femme et de la citoyenne.
      - Cette pionnière du féminisme avait pris pour prénom le nom de la montagne des dieux grecs.
    answer: Olympe de Gouges
    also: [de Gouges, Olympe]
    not: [Louise Michel, Charlotte Corday, Madame Roland]
  - category: heritage
    question: Quelle terre lointaine ?
    clues:
      - Un navigateur hollandais l'a baptisée d'après le dimanche de 1722 où il l'a aperçue.
      - Perdue dans le Pacifique, elle appartient au Chili, et son écriture reste indéchiffrée.
      - Ses statues géantes, les moaï, ont d'énormes têtes de pierre.
    answer: île de Pâques
    also: [Pâques, Rapa Nui]
    not: [Tahiti, Galápagos, île Christmas]
  - category: heritage
    question: Quel résistant ?
    clues:
      - Préfet révoqué par Vichy et bon dessinateur, il avait pour couverture une galerie d'art à Nice.
      - Arrêté à Caluire en 1943, il a été torturé par Klaus Barbie.
      - Chapeau et écharpe, il a unifié la Résistance, et Malraux l'a accueilli au Panthéon.
    answer: Jean Moulin
    also: [Moulin]
    not: [Pierre Brossolette, Guy Môquet, Raymond Aubrac]
    spoken: {Klaus: Klaousse}
  - category: heritage
    question: Quel objet antique ?
    clues:
      - Des soldats de Bonaparte l'ont déterré en 1799, mais c'est à Londres qu'on l'admire.
      - Il porte le même décret en trois écritures, dont le grec.
      - Cette stèle a permis à Champollion de déchiffrer les hiéroglyphes.
    answer: pierre de Rosette
    also: [Rosette]
    not: [obélisque de Louxor, code de Hammurabi, Vénus de Milo]
  - category: heritage
    question: Quelle romancière ?
    clues:
      - En 1926, elle a disparu onze jours, et tout son pays a mené l'enquête.
      - Mariée à un archéologue, elle a situé des meurtres sur le Nil et dans l'Orient-Express.
      - Cette reine du crime a créé Hercule Poirot et Miss Marple.
    answer: Agatha Christie
    also: [Christie]
    not: [Mary Higgins Clark, Jane Austen, Virginia Woolf]
    spoken: {Marple: Marpeul, Orient-Express: Orient-Exprèsse, Agatha: Agata}
  - category: heritage
    question: Quel monument antique ?
    clues:
      - Haut de près de cinquante mètres, il servait surtout à alimenter les fontaines et les thermes d'une ville voisine.
      - Ses trois étages d'arches portaient l'eau d'Uzès jusqu'à Nîmes.
      - Cet aqueduc romain porte le nom du département numéro trente.
    answer: pont du Gard
    not: [pont d'Avignon, viaduc de Millau, arènes de Nîmes]
    spoken: {Uzès: Uzèsse}
  - category: heritage
    question: Quel chef spirituel ?
    clues:
      - Avocat formé à Londres, il a défié un empire en ramassant une poignée de sel.
      - Il filait son coton au rouet, et luttait à coups de grèves de la faim.
      - Cet apôtre de la non-violence a mené l'Inde à l'indépendance.
    answer: Gandhi
    also: [Mahatma Gandhi, Mohandas Gandhi]
    not: [Nehru, dalaï-lama, Indira Gandhi]
  - category: heritage
    question: Quel conflit ?
    clues:
      - Il a duré seize années de plus que ne l'annonce son nom, et s'est achevé à Castillon.
      - On s'y est battu à Crécy et à Azincourt, et les bourgeois de Calais s'y sont rendus.
      - Jeanne d'Arc s'est illustrée dans cette interminable lutte contre les Anglais.
    answer: guerre de Cent Ans
    also: [Cent Ans]
    not: [guerre de Trente Ans, guerre de Sept Ans, guerres de Religion]
    spoken: {Crécy: Créci}
  - category: heritage
    question: Quelle sculptrice ?
    clues:
      - Internée à la demande de sa famille, elle a passé ses trente dernières années à l'asile.
      - Son frère Paul était écrivain et ambassadeur, et Isabelle Adjani l'a incarnée.
      - Auteure de La Valse, elle fut l'élève et le grand amour de Rodin.
    answer: Camille Claudel
    also: [Claudel]
    not: [Louise Bourgeois, Niki de Saint Phalle, Berthe Morisot]
  - category: heritage
    question: Quel pionnier ?
    clues:
      - Cet ancien apprenti métallurgiste d'un mètre cinquante-sept a fait le tour du monde en moins de deux heures.
      - Le 12 avril 1961, il a décollé de Baïkonour à bord de Vostok.
      - Ce Soviétique fut le premier homme dans l'espace.
    answer: Youri Gagarine
    also: [Gagarine]
    not: [Neil Armstrong, Alexeï Leonov, John Glenn]
  - category: heritage
    question: Quel palais ?
    clues:
      - Ancienne demeure de la Pompadour, il a vu Napoléon abdiquer et Félix Faure mourir en galante compagnie.
      - Son entrée se trouve rue du Faubourg-Saint-Honoré, et le Conseil des ministres s'y tient le mercredi.
      - C'est la résidence du président de la République.
    answer: Élysée
    also: [palais de l'Élysée]
    not: [Matignon, palais Bourbon, palais du Luxembourg]
  - category: heritage
    question: Quel personnage historique ?
    clues:
      - Il a vendu la Louisiane aux Américains, et régné dix mois sur une petite île italienne.
      - Il s'est couronné lui-même à Notre-Dame, un an jour pour jour avant Austerlitz.
      - Ce Corse au bicorne est mort en exil à Sainte-Hélène.
    answer: Napoléon Bonaparte
    also: [Napoléon, Bonaparte, Napoléon Ier, Napoléon premier]
    not: [Napoléon III, Louis XVIII, La Fayette]
  - category: heritage
    question: Quelle souveraine ?
    clues:
      - Mécanicienne pendant la guerre, elle a fait mine de sauter d'un hélicoptère à quatre-vingt-six ans.
      - Entourée de ses corgis, elle a connu quinze Premiers ministres.
      - La mère du roi Charles a régné soixante-dix ans sur le Royaume-Uni.
    answer: Élisabeth II
    also: [Élisabeth deux, reine Élisabeth, Elizabeth II]
    not: [Élisabeth Ire, Victoria, Diana]
    spoken: {II: deux}
  - category: heritage
    question: Quel monument ?
    clues:
      - Son mortier contient par endroits du riz gluant, et contrairement à la légende, on ne le voit pas depuis la Lune.
      - Les Ming l'ont rebâti pour arrêter les cavaliers venus des steppes.
      - Ce rempart serpente sur des milliers de kilomètres, et se visite au nord de Pékin.
    answer: Grande Muraille de Chine
    also: [Grande Muraille, muraille de Chine]
    not: [Cité interdite, mur d'Hadrien, armée de terre cuite]
    spoken: {Ming: Migne}
  - category: heritage
    question: Quel auteur ?
    clues:
      - Fils d'un tapissier du roi, il a connu la prison pour dettes, puis douze ans de tournées en province.
      - Il est mort en 1673, juste après avoir joué Le Malade imaginaire.
      - Le français est, dit-on, la langue de l'auteur de L'Avare.
    answer: Molière
    also: [Jean-Baptiste Poquelin, Poquelin]
    not: [Racine, Corneille, Marivaux]
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, Jean-Claude Killy gagne trois médailles d'or, et les chars soviétiques entrent dans Prague.
      - Martin Luther King est assassiné, et les accords de Grenelle sont négociés.
      - En mai, les étudiants parisiens cherchent la plage sous les pavés.
    answer: "1968"
    also: [soixante-huit]
    not: ["1969", "1958", "1967"]
    spoken: {Killy: Kili, King: Kigne, Luther: Lutère}
  - category: heritage
    question: Quelle reine de France ?
    clues:
      - Cette orpheline, protectrice de Nostradamus, a vu trois de ses fils monter sur le trône.
      - Devenue veuve, elle a repris Chenonceau à sa rivale, Diane de Poitiers.
      - On a imputé la Saint-Barthélemy à cette Florentine toujours vêtue de noir.
    answer: Catherine de Médicis
    also: [Médicis]
    not: [Marie de Médicis, reine Margot, Anne d'Autriche]
    spoken: {Barthélemy: Bartélémi, Médicis: Médicisse}
  - category: heritage
    question: Quelle ville ?
    clues:
      - Cette ancienne république a donné au monde le mot ghetto, et repose sur des millions de pieux.
      - Gouvernée par des doges, elle a vu partir Marco Polo et s'évader Casanova.
      - On y passe en gondole sous le pont des Soupirs.
    answer: Venise
    not: [Gênes, Florence, Amsterdam]
  - category: heritage
    question: Quel chef ?
    clues:
      - Son nom signifierait grand roi des guerriers, et il est mort à Rome après six ans de cachot.
      - Cet Arverne l'a emporté à Gergovie.
      - Vaincu à Alésia, ce Gaulois a jeté ses armes aux pieds de César.
    answer: Vercingétorix
    not: [Clovis, Brennus, Attila]
  - category: heritage
    question: Quel avion ?
    clues:
      - En vol, la chaleur l'allongeait d'une vingtaine de centimètres, et il baissait le nez pour atterrir.
      - Un accident à Gonesse, en 2000, a précipité sa retraite.
      - Ce supersonique franco-britannique reliait Paris à New York en trois heures et demie.
    answer: Concorde
    not: [Caravelle, Mirage, Airbus A380]
    spoken: {New York: Nou Yorque, Gonesse: Gonèsse}
  - category: heritage
    question: Quelle religieuse ?
    clues:
      - Née à Skopje dans une famille albanaise, elle a demandé qu'on annule le banquet de son prix Nobel.
      - Elle a fondé les Missionnaires de la Charité, reconnaissables à leur sari blanc bordé de bleu.
      - Elle a consacré sa vie aux pauvres de Calcutta.
    answer: Mère Teresa
    also: [Teresa]
    not: [sœur Emmanuelle, Bernadette Soubirous, Thérèse de Lisieux]
    spoken: {Skopje: Skopié, Teresa: Térésa}
  - category: heritage
    question: Quelle ville française ?
    clues:
      - Selon la légende, une dame l'a sauvée d'un siège en jetant un cochon gavé par-dessus les murs.
      - Viollet-le-Duc a restauré sa double enceinte, et un jeu de société porte son nom.
      - Sa cité médiévale aux cinquante-deux tours est la fierté de l'Aude.
    answer: Carcassonne
    also: [cité de Carcassonne]
    not: [Aigues-Mortes, Provins, Albi]
  - category: heritage
    question: Quel navigateur ?
    clues:
      - Il a impressionné les habitants de la Jamaïque en prédisant une éclipse, et s'est toujours cru près de l'Asie.
      - Ce Génois est parti avec la Pinta, la Niña et la Santa Maria.
      - Il a atteint l'Amérique en 1492.
    answer: Christophe Colomb
    also: [Colomb]
    not: [Magellan, Vasco de Gama, Amerigo Vespucci]
    spoken: {Pinta: Pinnta}
  - category: heritage
    question: Quelle femme de lettres ?
    clues:
      - Deuxième à l'agrégation de philosophie en 1929, elle a passé sa vie avec le premier, sans l'épouser.
      - Cette habituée du Café de Flore a écrit qu'on ne naît pas femme, on le devient.
      - La compagne de Sartre est l'auteure du Deuxième Sexe.
    answer: Simone de Beauvoir
    also: [Beauvoir, de Beauvoir]
    not: [Simone Veil, Marguerite Duras, Françoise Sagan]
  - category: heritage
    question: Quel événement ?
    clues:
      - Des vers de Verlaine l'ont annoncé, et le mauvais temps l'a retardé de vingt-quatre heures.
      - Un parachutiste est resté cette nuit-là accroché au clocher de Sainte-Mère-Église.
      - Le 6 juin 1944, les Alliés prennent pied sur les plages d'Omaha et d'Utah.
    answer: débarquement de Normandie
    also: [Débarquement, jour J, D-Day, opération Overlord, débarquement en Normandie, Overlord]
    not: [débarquement de Provence, libération de Paris, bataille de Dunkerque]
  - category: heritage
    question: Quel pharaon ?
    clues:
      - Il possédait un poignard en fer de météorite, et plus de cent cannes, alors qu'il est mort avant vingt ans.
      - Howard Carter a découvert sa tombe presque intacte en 1922, et l'on a parlé de malédiction.
      - Le masque d'or de ce jeune roi est le plus célèbre trésor d'Égypte.
    answer: Toutânkhamon
    not: [Ramsès II, Khéops, Akhenaton]
    spoken: {Howard: Aouarde, Carter: Carteur}
  - category: heritage
    question: Quel monument parisien ?
    clues:
      - Bâti pour être une église dédiée à sainte Geneviève, il a servi à prouver que la Terre tourne.
      - Voltaire et Rousseau, qui se détestaient, y reposent face à face.
      - "Son fronton proclame : aux grands hommes, la patrie reconnaissante."
    answer: Panthéon
    not: [Invalides, Sacré-Cœur, Madeleine]
  - category: heritage
    question: Quelle reine ?
    clues:
      - Partie en croisade avec son premier mari, elle a été emprisonnée quinze ans par le second.
      - Reine de France puis d'Angleterre, enterrée à Fontevraud, elle est la mère de Richard Cœur de Lion.
      - Cette duchesse du Moyen Âge porte le nom de la région de Bordeaux, qu'elle a apportée aux Anglais.
    answer: Aliénor d'Aquitaine
    also: [Aliénor, Éléonore d'Aquitaine]
    not: [Blanche de Castille, Anne de Bretagne, Isabeau de Bavière]
  - category: heritage
    question: Quel inventeur ?
    clues:
      - Blessé à trois ans dans l'atelier de son père bourrelier, il a conçu à quinze ans le système qui porte son nom.
      - Avec six points seulement, cet organiste a codé les lettres, les chiffres et la musique.
      - Grâce à lui, les aveugles lisent du bout des doigts.
    answer: Louis Braille
    also: [Braille]
    not: [Samuel Morse, abbé de l'Épée, Valentin Haüy]
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, Google voit le jour, et la loi sur les trente-cinq heures est votée une première fois.
      - Le Stade de France est inauguré, et Titanic sort sur nos écrans.
      - "Et un, et deux, et trois zéro : les Bleus battent le Brésil en finale."
    answer: "1998"
    also: [quatre-vingt-dix-huit]
    not: ["2000", "1997", "2018"]
    spoken: {Google: Gougueul}
  - category: heritage
    question: Quelle prison ?
    clues:
      - Elle doit son nom à des oiseaux de mer, et trois détenus l'ont quittée en laissant de fausses têtes sur l'oreiller.
      - Al Capone y a séjourné, et Clint Eastwood s'en évade au cinéma.
      - Elle occupe un rocher dans la baie de San Francisco.
    answer: Alcatraz
    not: [Sing Sing, Guantánamo, château d'If]
    spoken: {Eastwood: Istwoude, Clint: Clinnte}
  - category: heritage
    question: Quel homme d'État ?
    clues:
      - Prisonnier pendant la Grande Guerre, il a tenté cinq fois de s'évader, mais sa taille le faisait repérer.
      - Il a échappé aux balles du Petit-Clamart, et repose à Colombey-les-Deux-Églises.
      - Depuis Londres, il a lancé l'appel du 18 Juin.
    answer: Charles de Gaulle
    also: [de Gaulle, général de Gaulle]
    not: [Pétain, Leclerc, Clemenceau]
  - category: heritage
    question: Quelle femme politique ?
    clues:
      - Fille d'épicier et chimiste de formation, elle a réclamé à l'Europe qu'on lui rende son argent.
      - Elle a fait plier les mineurs, et mené la guerre des Malouines.
      - Cette Première ministre britannique était la Dame de fer.
    answer: Margaret Thatcher
    also: [Thatcher]
    not: [Theresa May, Angela Merkel, Golda Meir]
    spoken: {Thatcher: Satcheur}
  - category: heritage
    question: Quelle œuvre ?
    clues:
      - Longue de près de soixante-dix mètres, elle montre le passage de la comète de Halley.
      - Attribuée par la légende à la reine Mathilde, c'est en réalité une broderie.
      - Cette bande dessinée de laine, liée à une ville du Calvados, raconte la victoire de Guillaume le Conquérant.
    answer: tapisserie de Bayeux
    also: [Bayeux, broderie de Bayeux]
    not: [Dame à la licorne, tenture de l'Apocalypse, colonne Trajane]
    spoken: {Halley: Alè, Mathilde: Matilde}
  - category: heritage
    question: Quel savant ?
    clues:
      - Malade en mer pendant cinq ans de voyage, il a consacré son dernier livre aux vers de terre.
      - À bord du Beagle, il a observé les pinsons et les tortues des Galápagos.
      - Cet Anglais barbu a expliqué l'évolution des espèces par la sélection naturelle.
    answer: Charles Darwin
    also: [Darwin]
    not: [Lamarck, Buffon, Mendel]
    spoken: {Beagle: Bigueul, Darwin: Darouine, Galápagos: Galapagosse}
  - category: heritage
    question: Quelle ville française ?
    clues:
      - Elle n'est devenue française qu'en 1791, après avoir été achetée par un souverain en soutane.
      - Sept papes y ont résidé, et Jean Vilar y a créé un festival de théâtre.
      - Sur son pont, on y danse tous en rond.
    answer: Avignon
    not: [Arles, Orange, Nice]
  - category: heritage
    question: Quelle favorite ?
    clues:
      - Née Jeanne-Antoinette Poisson, elle a protégé l'Encyclopédie et la porcelaine de Sèvres.
      - Son royal amant lui a offert un titre corrézien, célèbre aussi pour ses haras.
      - Cette marquise fut la plus influente des maîtresses de Louis XV.
    answer: Madame de Pompadour
    also: [Pompadour, marquise de Pompadour]
    not: [Madame du Barry, Madame de Maintenon, Madame de Montespan]
    spoken: {XV: quinze}
  - category: heritage
    question: Quel président ?
    clues:
      - Ancien lutteur, il s'est laissé pousser la barbe sur le conseil d'une fillette de onze ans.
      - Un acteur l'a abattu dans un théâtre de Washington, en 1865.
      - Ce géant en haut-de-forme a aboli l'esclavage aux États-Unis.
    answer: Abraham Lincoln
    also: [Lincoln]
    not: [George Washington, Kennedy, Jefferson]
    spoken: {Lincoln: Linnkolne, Washington: Ouachinngtonne}
  - category: heritage
    question: Quelle invention ?
    clues:
      - Ses premiers passagers, à Versailles, furent un coq, un canard et un mouton.
      - Deux frères papetiers d'Annonay l'ont fait décoller en 1783.
      - Ce grand ballon à nacelle s'élève grâce à l'air chaud.
    answer: montgolfière
    also: [ballon à air chaud]
    not: [dirigeable, parachute, zeppelin]
  - category: heritage
    question: Quel monument antique ?
    clues:
      - Il devrait son nom à une statue géante de Néron, et des marins y manœuvraient un immense auvent.
      - Inauguré par Titus avec cent jours de jeux, il accueillait cinquante mille spectateurs.
      - Les gladiateurs combattaient dans cette arène, symbole de Rome.
    answer: Colisée
    also: [amphithéâtre Flavien]
    not: [Parthénon, Forum, Circus Maximus]
  - category: heritage
    question: Quel roi de France ?
    clues:
      - Haut de près de deux mètres, il a fondé Le Havre et imposé le français dans les actes officiels.
      - Ce roi à la salamandre a fait venir Léonard de Vinci.
      - Il a gagné la bataille de Marignan.
    answer: François Ier
    also: [François premier]
    not: [Henri II, François II, Louis XII]
    spoken: {Ier: premier}
  - category: heritage
    question: Quelle reine ?
    clues:
      - Elle a lancé la mode de la robe de mariée blanche, puis porté le deuil pendant quarante ans.
      - Veuve du prince Albert, cette impératrice des Indes était surnommée la grand-mère de l'Europe.
      - Un grand lac et des chutes d'Afrique portent le nom de cette souveraine britannique du dix-neuvième siècle.
    answer: Victoria
    also: [reine Victoria]
    not: [Élisabeth II, Marie Stuart, Eugénie]
  - category: heritage
    question: Quelle bataille ?
    clues:
      - Neuf villages y ont été déclarés morts pour la France, et plusieurs gardent un maire sans avoir d'habitants.
      - La Voie sacrée la ravitaillait, et l'ossuaire de Douaumont en garde les morts.
      - En 1916, les poilus ont tenu dix mois dans cet enfer de la Meuse.
    answer: Verdun
    also: [bataille de Verdun]
    not: [Somme, Marne, Chemin des Dames]
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là naît Thérèse d'Avila, et un roi de vingt ans se fait, dit-on, adouber par Bayard.
      - François Ier monte sur le trône et bat les Suisses près de Milan.
      - Tous les écoliers la récitent dès qu'on leur dit Marignan.
    answer: "1515"
    also: [quinze cent quinze]
    not: ["1415", "1525", "1492"]
    spoken: {Ier: premier, Bayard: Ba-yar}
  - category: heritage
    question: Quel peintre ?
    clues:
      - Opéré de la cataracte, il a offert à la France d'immenses panneaux, par l'entremise de son ami Clemenceau.
      - Son soleil levant sur le port du Havre a donné son nom à l'impressionnisme.
      - Il a peint sans fin les nymphéas de son jardin de Giverny.
    answer: Claude Monet
    also: [Monet]
    not: [Manet, Renoir, Cézanne]
    spoken: {Giverny: Giverni}
  - category: heritage
    question: Quel ouvrage ?
    clues:
      - Inauguré en 1869 devant l'impératrice Eugénie, il ne compte aucune écluse.
      - Nasser l'a nationalisé en 1956, et un porte-conteneurs l'a bouché en 2021.
      - Creusé en Égypte, il relie la Méditerranée à la mer Rouge.
    answer: canal de Suez
    also: [Suez]
    not: [canal de Panama, canal de Corinthe, barrage d'Assouan]
    spoken: {Suez: Suèze, Nasser: Nassère}
  - category: heritage
    question: Quelle femme de la Révolution ?
    clues:
      - Descendante de Corneille, elle est venue de Caen acheter un couteau au Palais-Royal.
      - Guillotinée à vingt-quatre ans, elle disait avoir tué un homme pour en sauver cent mille.
      - Elle a poignardé Marat dans sa baignoire.
    answer: Charlotte Corday
    also: [Corday]
    not: [Olympe de Gouges, Madame Roland, Louise Michel]
    spoken: {Corday: Cordè}
  - category: heritage
    question: Quel ordre ?
    clues:
      - Ses membres, devenus banquiers des rois, ont été arrêtés un vendredi treize, en 1307.
      - Leur dernier grand maître, Jacques de Molay, aurait maudit Philippe le Bel depuis son bûcher.
      - On cherche encore le trésor de ces moines soldats au manteau blanc à croix rouge.
    answer: Templiers
    also: [ordre du Temple, ordre des Templiers, chevaliers du Temple]
    not: [Hospitaliers, chevaliers teutoniques, cathares]
  - category: heritage
    question: Quel conquérant ?
    clues:
      - Né sous le nom de Temüdjin, il a été enterré dans un lieu si secret qu'on le cherche toujours.
      - Son petit-fils Kubilaï a reçu Marco Polo en Chine.
      - Ce cavalier des steppes a fondé l'Empire mongol.
    answer: Gengis Khan
    also: [Gengis]
    not: [Attila, Tamerlan, Alexandre le Grand]
    spoken: {Temüdjin: Témoudjine, Gengis: Gengisse, Khan: Kanne}
  - category: heritage
    question: Quel monument parisien ?
    clues:
      - Le point zéro des routes de France est à ses pieds, et un roman l'a sauvé de la ruine.
      - Sa flèche s'est effondrée dans les flammes le 15 avril 2019.
      - Quasimodo sonne les cloches de cette cathédrale.
    answer: Notre-Dame de Paris
    also: [Notre-Dame, cathédrale Notre-Dame]
    not: [Sacré-Cœur, Sainte-Chapelle, Conciergerie]
  - category: heritage
    question: Quelle femme de lettres ?
    clues:
      - Ancienne mime de music-hall, elle fut la première femme à qui la République offrit des obsèques nationales.
      - Son mari Willy signait à sa place les aventures de Claudine.
      - Cette Bourguignonne amoureuse des chats a écrit Gigi et Le Blé en herbe, sous un nom qui ressemble à un prénom.
    answer: Colette
    also: [Sidonie-Gabrielle Colette]
    not: [George Sand, Françoise Sagan, Marguerite Yourcenar]
    spoken: {music-hall: musicol, Willy: Ouili}
  - category: heritage
    question: Quelle période ?
    clues:
      - Pendant treize ans, on y a vendu du jus de raisin avec une notice expliquant ce qu'il ne fallait surtout pas faire.
      - Elle a fait la fortune d'Al Capone et la gloire d'Eliot Ness.
      - C'est l'époque où l'alcool était interdit aux États-Unis.
    answer: Prohibition
    not: [Grande Dépression, ruée vers l'or, maccarthysme]
    spoken: {Eliot: Éliote, Ness: Nèsse}
  - category: heritage
    question: Quel roi ?
    clues:
      - Son nom a donné le prénom Louis, et il a fait de Paris sa capitale.
      - Poussé par sa femme Clotilde, il s'est fait baptiser à Reims.
      - Ce roi des Francs n'a jamais oublié le vase de Soissons.
    answer: Clovis
    not: [Dagobert, Charlemagne, Hugues Capet]
    spoken: {Reims: Rince, Clovis: Clovisse}
  - category: heritage
    question: Quelle cité antique ?
    clues:
      - Enrichie par les caravanes d'encens, elle a été redécouverte en 1812 par un Suisse déguisé en voyageur arabe.
      - Au bout d'un étroit défilé, Indiana Jones y trouve le Graal.
      - Ses façades sont taillées dans la roche rose de Jordanie.
    answer: Pétra
    not: [Palmyre, Babylone, Persépolis]
    spoken: {Jones: Djonnz}
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, la famille du tsar est exécutée, et Apollinaire succombe à la grippe espagnole.
      - Les Allemands signent dans un wagon, à Rethondes, face au maréchal Foch.
      - Le onze novembre, l'armistice met fin à la Grande Guerre.
    answer: "1918"
    also: [dix-neuf cent dix-huit, dix-huit]
    not: ["1914", "1917", "1919"]
  - category: heritage
    question: Quelle Amérindienne ?
    clues:
      - Baptisée Rebecca, elle a été présentée à la cour de Londres, avant de mourir en Angleterre vers vingt et un ans.
      - Fille d'un chef de Virginie, elle aurait sauvé la vie du capitaine John Smith.
      - Disney lui fait chanter L'Air du vent, en compagnie d'un raton laveur.
    answer: Pocahontas
    not: [Sacagawea, Mulan, Vaiana]
    spoken: {Smith: Smiss, John: Djone, Rebecca: Rébéca, Pocahontas: Pocaontasse}
  - category: heritage
    question: Quel écrivain ?
    clues:
      - Maître des eaux et forêts à Château-Thierry, il est resté fidèle à Fouquet dans sa disgrâce.
      - Il s'inspirait d'Ésope, et se servait d'animaux pour instruire les hommes.
      - Tous les écoliers ont récité son Corbeau et son Renard.
    answer: Jean de La Fontaine
    also: [La Fontaine]
    not: [Charles Perrault, Molière, Boileau]
  - category: heritage
    question: Quel site français ?
    clues:
      - La légende y voit une armée romaine pétrifiée par saint Cornély.
      - Ses rangées s'étirent sur près de quatre kilomètres, non loin de Quiberon.
      - Cette commune du Morbihan est célèbre pour ses milliers de menhirs.
    answer: Carnac
    also: [alignements de Carnac]
    not: [Stonehenge, Brocéliande, Locmariaquer]
    spoken: {Cornély: Cornéli}
  - category: heritage
    question: Quel savant ?
    clues:
      - Son majeur est exposé dans un musée de Florence, et l'Église a reconnu ses torts envers lui en 1992.
      - Avec sa lunette, ce natif de Pise a découvert quatre lunes de Jupiter.
      - "Condamné par l'Inquisition, il aurait murmuré : et pourtant, elle tourne."
    answer: Galilée
    also: [Galileo Galilei, Galileo]
    not: [Copernic, Kepler, Newton]
    spoken: {Jupiter: Jupitère}
  - category: heritage
    question: Quelle souveraine ?
    clues:
      - Elle a épousé deux rois de France l'un après l'autre, et son cœur a été rapporté à Nantes.
      - L'hermine était son emblème, et une chanson la dit en sabots.
      - Cette célèbre duchesse a régné sur Rennes, Brest et Quimper, avant d'épouser Charles VIII.
    answer: Anne de Bretagne
    also: [duchesse Anne]
    not: [Anne d'Autriche, Aliénor d'Aquitaine, Claude de France]
    spoken: {Quimper: Quimpère}
  - category: heritage
    question: Quelle ville ?
    clues:
      - Une fillette y a plié des centaines de grues en papier, et un dôme en ruine y est pieusement conservé.
      - Marguerite Duras l'a appelée mon amour dans un film d'Alain Resnais.
      - La première bombe atomique lancée sur une ville l'a détruite le 6 août 1945.
    answer: Hiroshima
    not: [Nagasaki, Fukushima, Tokyo]
    spoken: {Duras: Durasse, Resnais: Reunè}
  - category: heritage
    question: Quel palais ?
    clues:
      - Ancienne forteresse de Philippe Auguste, il a été cambriolé en 1911 par un vitrier italien.
      - Une pyramide de verre a poussé dans sa cour en 1989.
      - On y fait la queue pour voir la Joconde et la Vénus de Milo.
    answer: Louvre
    also: [musée du Louvre, palais du Louvre]
    not: [Orsay, Versailles, Tuileries]
  - category: heritage
    question: Quel inventeur ?
    clues:
      - Cet homme de Mayence a vécu à Strasbourg, et perdu son atelier dans un procès contre son financier.
      - Sa Bible à quarante-deux lignes est l'un des livres les plus précieux du monde.
      - Vers 1450, il a mis au point l'imprimerie à caractères mobiles en Europe.
    answer: Gutenberg
    also: [Johannes Gutenberg]
    not: [Luther, Érasme, Copernic]
    spoken: {Gutenberg: Gutinbèrgue, Mayence: Ma-yence}
  - category: heritage
    question: Quelle année ?
    clues:
      - Cette année-là, Jacques Chirac échappe à un tir le 14 Juillet, et les Bleus quittent le Mondial sans marquer.
      - Un vingt et un avril, Lionel Jospin est éliminé dès le premier tour.
      - Les pièces et les billets en euros remplacent nos francs.
    answer: "2002"
    also: [deux mille deux]
    not: ["2001", "1999", "2000"]
