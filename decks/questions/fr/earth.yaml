format: 1
language: fr
questions:
  - category: earth
    question: Quel animal marin ?
    clues:
      - Cet animal a un bec de perroquet, goûte tout ce qu'il touche, et sait se déguiser en caillou.
      - Il a trois cœurs, un corps tout mou, et s'enfuit derrière un nuage d'encre.
      - Ses huit bras sont couverts de ventouses.
    answer: pieuvre
    also: [poulpe]
    not: [calamar, seiche, méduse]
    level: child
    fact: C'est Victor Hugo qui a popularisé le mot pieuvre, emprunté aux pêcheurs de Guernesey.
  - category: earth
    question: Quelle épice ?
    clues:
      - Le village valaisan de Mund la cultive, et son nom désigne aussi une pièce de bateau.
      - Tirée d'un crocus, elle est surnommée l'or rouge.
      - Ses précieux filaments donnent sa couleur jaune à la paella.
    answer: safran
    not: [curcuma, paprika, vanille]
    spoken: {Mund: Mounde}
    level: medium
    fact: Le Gâtinais, au sud de Paris, a été pendant des siècles un grand producteur de safran.
  - category: earth
    question: Quel fleuve ?
    clues:
      - En 1856, sa crue a englouti des carrières d'ardoise, et Napoléon III est venu voir les sinistrés.
      - Il arrose Nevers, Orléans, puis Nantes.
      - Le plus long fleuve de France est célèbre pour ses châteaux.
    answer: Loire
    not: [Rhône, Garonne, Allier]
    level: easy
    fact: "Sous Louis quatorze, des bateaux descendaient la Loire sans retour : à l'arrivée, on les vendait comme bois."
  - category: earth
    question: Quelle planète ?
    clues:
      - Elle est moins dense que l'eau, et sa plus grosse lune a des lacs de méthane.
      - Sixième en partant du Soleil, elle a donné son nom au samedi des Anglais.
      - Ses immenses anneaux la rendent reconnaissable entre toutes.
    answer: Saturne
    not: [Jupiter, Uranus, Neptune]
    spoken: {méthane: métane}
    level: easy
    fact: Au pôle nord de Saturne, les nuages dessinent un hexagone plus large que la Terre.
  - category: earth
    question: Quel poisson ?
    clues:
      - Très mauvais nageur, il porte une armure et s'accroche aux herbes pour ne pas être emporté.
      - Chez lui, c'est le mâle qui porte les petits dans une poche et qui accouche.
      - Il nage debout, la queue enroulée, avec une tête de cavalier d'échecs.
    answer: hippocampe
    also: [cheval de mer]
    not: [poisson-clown, murène, hippopotame]
    level: child
    fact: "L'hippocampe n'a pas de dents : il aspire ses proies avec son museau, comme avec une paille."
  - category: earth
    question: Quel pays ?
    clues:
      - Son annuaire est classé par prénoms, et l'on y cuit du pain en l'enterrant.
      - En 2010, l'un de ses volcans, au nom imprononçable, a cloué au sol les avions d'Europe.
      - Cette île de geysers a pour capitale Reykjavik.
    answer: Islande
    not: [Irlande, Norvège, Groenland]
    spoken: {Reykjavik: Rèkiavik}
    level: easy
    fact: En Islande, la bière forte est restée interdite jusqu'en 1989, bien après le retour du vin.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Christian Dior en faisait coudre dans l'ourlet de ses robes, et la Finlande l'a prise pour emblème.
      - Un jour par an, chacun peut la vendre dans la rue sans être fleuriste.
      - On offre ses clochettes blanches le premier mai.
    answer: muguet
    not: [jonquille, perce-neige, lilas]
    level: easy
    fact: "Le muguet est une fleur dite muette : faute d'en tirer une essence, les parfumeurs recomposent son odeur."
  - category: earth
    question: Quel métal ?
    clues:
      - Sous le Second Empire, il était si précieux qu'on en a fait un hochet pour le prince impérial.
      - On le tire de la bauxite, qui doit son nom aux Baux-de-Provence.
      - Très léger, il fait les canettes et le papier argenté de la cuisine.
    answer: aluminium
    also: [alu]
    not: [étain, argent, zinc]
    level: medium
    fact: Le rubis et le saphir sont tous deux de l'oxyde d'aluminium, coloré par quelques impuretés.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Il a deux pouces à chaque main, et naît pas plus gros qu'un bonbon.
      - Il dort presque toute la journée, et ne mange que des feuilles d'eucalyptus.
      - Ce marsupial gris d'Australie a l'air d'une peluche accrochée à son arbre.
    answer: koala
    not: [paresseux, panda, kangourou]
    level: child
    fact: Les empreintes digitales du koala ressemblent à s'y méprendre aux nôtres.
  - category: earth
    question: Quelle île ?
    clues:
      - En 1736, un aventurier allemand nommé Théodore en a été le roi pendant quelques mois.
      - Les randonneurs y souffrent sur le GR20, dans les parfums du maquis.
      - Ajaccio et Bastia sont les grandes villes de l'île de Beauté.
    answer: Corse
    not: [Sardaigne, Sicile, Elbe]
    spoken: {GR20: G R vingt}
    level: easy
    fact: Dès 1755, la Corse s'est donné une constitution, plus de trente ans avant la France.
  - category: earth
    question: Quel phénomène naturel ?
    clues:
      - Il a donné son nom à un train de luxe, et explique bien des clochers en fer forgé.
      - Une entreprise d'intelligence artificielle porte son nom, tout comme un bonbon chanté par Renaud.
      - Ce vent dévale la vallée du Rhône et nettoie le ciel de Provence.
    answer: mistral
    not: [tramontane, sirocco, autan]
    level: easy
    fact: "En provençal, mistral veut dire le maître : c'est le même mot que magistral."
  - category: earth
    question: Quel oiseau ?
    clues:
      - Il mange la tête à l'envers, et pond son œuf sur une petite tour de boue.
      - Il dort sur une patte, et doit sa couleur à de minuscules crevettes.
      - Ce grand oiseau de Camargue, couleur barbe à papa, sert de modèle à des bouées géantes.
    answer: flamant rose
    also: [flamant]
    not: [héron, ibis, pélican]
    level: child
    fact: Les flamants roses nourrissent leur poussin d'une sorte de lait rouge, que le père fabrique aussi.
  - category: earth
    question: Quel arbre ?
    clues:
      - Ses feuilles séchées épaississent les sauces, et la poudre acidulée de son fruit se vend en magasin bio.
      - Le Petit Prince arrache ses pousses, de peur qu'elles ne fassent éclater sa planète.
      - Ce géant ventru de la savane africaine semble planté les racines en l'air.
    answer: baobab
    not: [acacia, séquoia, fromager]
    level: medium
    fact: Les fleurs du baobab africain s'ouvrent le soir, et des chauves-souris viennent les polliniser.
  - category: earth
    question: Quel organe ?
    clues:
      - On en a retrouvé un en bronze, en Italie, couvert de noms de dieux étrusques.
      - Il fabrique la bile et souffre des excès d'alcool.
      - Celui du canard se mange gras au réveillon.
    answer: foie
    not: [rein, pancréas, rate]
    level: easy
    fact: Le mot foie vient du latin pour figue, car les Romains engraissaient leurs oies avec ce fruit.
  - category: earth
    question: Quel pays ?
    clues:
      - On y a retrouvé le carménère, un cépage bordelais que l'on croyait disparu.
      - C'est un ruban de plus de quatre mille kilomètres, coincé entre les Andes et le Pacifique.
      - Sa capitale est Santiago.
    answer: Chili
    not: [Pérou, Argentine, Bolivie]
    level: medium
    fact: Au Chili, des villages du désert récoltent leur eau en tendant des filets dans le brouillard.
  - category: earth
    question: Quel animal ?
    clues:
      - Il a fourni un ingrédient aux parfumeurs, et son ancien nom français était le bièvre.
      - Emblème du Canada, il donne l'alerte en frappant l'eau de sa queue plate.
      - Ce rongeur abat des arbres pour construire des barrages.
    answer: castor
    not: [ragondin, loutre, marmotte]
    spoken: {Idaho: Aïdaho}
    level: easy
    fact: En 1948, l'Idaho a déménagé soixante-seize castors en les larguant en parachute.
  - category: earth
    question: Quel site naturel français ?
    clues:
      - Chaque printemps, on y installe un escalier, que l'on démonte à l'automne.
      - De son sommet, à une centaine de mètres, on domine le banc d'Arguin.
      - Cette montagne de sable garde l'entrée du bassin d'Arcachon.
    answer: dune du Pilat
    also: [Pilat, dune du Pyla, Pyla]
    not: [cap Ferret, baie de Somme, pointe du Raz]
    level: easy
    fact: Des blockhaus bâtis sur la dune du Pilat sont aujourd'hui sous la mer, et des plongeurs les visitent.
  - category: earth
    question: Quelle épice ?
    clues:
      - Les Totonaques du Mexique la cultivaient, et il faut l'ébouillanter puis la faire suer pour éveiller son parfum.
      - C'est le fruit d'une orchidée, dont Madagascar a fait sa spécialité.
      - Sa gousse noire parfume la crème anglaise.
    answer: vanille
    not: [cannelle, cacao, muscade]
    level: easy
    fact: Le mot vanille vient de l'espagnol, et veut simplement dire petite gaine.
  - category: earth
    question: Quel gaz ?
    clues:
      - Il naît de la radioactivité des roches, et sert à refroidir de gros aimants dans les hôpitaux.
      - Repéré d'abord dans la lumière du Soleil, il a remplacé l'hydrogène dans les dirigeables.
      - Il fait s'envoler les ballons et donne une voix de canard.
    answer: hélium
    not: [hydrogène, néon, azote]
    level: medium
    fact: Refroidi près du zéro absolu, l'hélium liquide grimpe tout seul aux parois de son récipient.
  - category: earth
    question: Quel animal ?
    clues:
      - Cet animal dort très peu, et porte de petites cornes couvertes de poils.
      - Sa langue est presque noire, et il lui faut écarter les pattes pour boire.
      - Son cou interminable lui permet de brouter la cime des acacias.
    answer: girafe
    not: [éléphant, zèbre, okapi]
    level: child
    fact: La girafe a sept vertèbres dans le cou, exactement comme nous.
  - category: earth
    question: Quelle ville française ?
    clues:
      - Punie par la Convention, elle a été officiellement rebaptisée Ville sans nom pendant quelques semaines.
      - Les îles du Frioul lui font face, et les calanques commencent à ses portes.
      - La Bonne Mère veille sur son Vieux-Port.
    answer: Marseille
    not: [Nice, Toulon, Cassis]
    level: easy
    fact: À Marseille, une grotte couverte de peintures préhistoriques a son entrée à trente-sept mètres sous la mer.
  - category: earth
    question: Quelle pierre ?
    clues:
      - Lavoisier en a fait disparaître en concentrant le soleil avec d'énormes loupes.
      - Anvers en a fait son commerce, et son poids se compte en carats.
      - Très dure et transparente, elle étincelle sur les bagues de fiançailles.
    answer: diamant
    not: [rubis, saphir, graphite]
    level: easy
    fact: En 1905, un diamant de plus de six cents grammes a gagné Londres par simple colis postal.
  - category: earth
    question: Quel insecte ?
    clues:
      - Cet insecte ne se nourrit que de sève, et la Chine ancienne le sculptait dans le jade, en symbole de renaissance.
      - On la vend en céramique dans toutes les boutiques de Provence.
      - Ayant chanté tout l'été, elle alla crier famine chez la fourmi.
    answer: cigale
    not: [grillon, criquet, sauterelle]
    level: easy
    fact: En Amérique, certaines cigales passent dix-sept ans sous terre, puis sortent toutes ensemble.
  - category: earth
    question: Quelle étendue d'eau ?
    clues:
      - Les Anciens y ramassaient des blocs de bitume, vendus aux Égyptiens pour leurs momies.
      - Le Jourdain s'y jette, et de célèbres manuscrits ont dormi dans les grottes voisines.
      - Elle est si salée qu'on y flotte en lisant son journal.
    answer: mer Morte
    not: [mer Rouge, mer Noire, lac de Tibériade]
    level: medium
    fact: Le niveau de la mer Morte baisse d'environ un mètre par an, laissant d'anciennes plages loin de l'eau.
  - category: earth
    question: Quelle plante ?
    clues:
      - Dans la mythologie nordique, une flèche de cette plante tue le dieu Baldr.
      - Semée par les grives, elle pousse en boules, sans jamais toucher le sol.
      - Panoramix la coupe avec sa serpe d'or, et l'on s'embrasse dessous au Nouvel An.
    answer: gui
    not: [houx, lierre, laurier]
    spoken: {Baldr: Baldre}
    level: easy
    fact: Le gui pousse volontiers sur les pommiers et les peupliers, mais presque jamais sur les chênes.
  - category: earth
    question: Quelle planète ?
    clues:
      - Elle a deux petites lunes en forme de patates, et un volcan bien plus haut que l'Everest.
      - Des robots à six roues s'y promènent, et elle porte le nom d'une barre au chocolat.
      - La planète rouge serait la patrie des petits hommes verts.
    answer: Mars
    not: [Vénus, Mercure, Jupiter]
    spoken: {Everest: Évrèste}
    level: child
    fact: Sur Mars, le ciel est couleur caramel pendant la journée, et les couchers de soleil sont bleus.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Il chasse les yeux fermés, en détectant l'électricité de ses proies.
      - Cet Australien pond des œufs, et le mâle a un éperon venimeux.
      - Il a un bec de canard et une queue de castor.
    answer: ornithorynque
    not: [échidné, loutre, wombat]
    level: medium
    fact: Sous une lampe à ultraviolets, la fourrure de l'ornithorynque brille en bleu-vert.
  - category: earth
    question: Quel territoire français ?
    clues:
      - Des familles venues du Laos y cultivent des légumes, dans un village nommé Cacao.
      - La France y a sa plus longue frontière terrestre, et Dreyfus fut déporté au large de ses côtes.
      - Les fusées Ariane y décollent de Kourou.
    answer: Guyane
    also: [Guyane française]
    not: [Guadeloupe, Martinique, Guinée]
    spoken: {Dreyfus: Drèfusse, Guyane: Gui-yane}
    level: easy
    fact: En Guyane, la commune de Maripasoula est à elle seule deux fois plus vaste que la Corse.
  - category: earth
    question: Quel légume ?
    clues:
      - Pour l'obtenir, il faut le faire pousser deux fois, et sa plante, laissée en terre, donne des fleurs bleues.
      - Les gens du Nord en sont fiers, mais les enfants le trouvent amer.
      - On l'enroule dans du jambon avant de le noyer sous la béchamel.
    answer: endive
    also: [chicon]
    not: [poireau, asperge, chou de Bruxelles]
    level: easy
    fact: Arrachée à l'automne, la racine de l'endive repousse dans le noir en trois semaines environ.
  - category: earth
    question: Quel phénomène naturel ?
    clues:
      - Galilée s'est trompé en voulant l'expliquer, et ce phénomène soulève même le sol sous nos pieds.
      - Son ampleur se mesure par un coefficient, qui va de vingt à cent vingt.
      - Sous l'effet de la Lune, la mer monte et descend deux fois par jour.
    answer: marée
    also: [marées, grandes marées]
    not: [houle, vague, courant]
    level: easy
    fact: "Les marées freinent la Terre : au temps des derniers dinosaures, une journée durait une demi-heure de moins."
  - category: earth
    question: Quel oiseau ?
    clues:
      - L'escadrille de Guynemer le portait sur ses avions, et les voitures Hispano-Suiza sur leur capot.
      - Chez La Fontaine, cet oiseau se venge du renard en servant le dîner dans un vase.
      - Cet échassier niche sur les toits d'Alsace, et l'on raconte qu'il livre les bébés.
    answer: cigogne
    also: [cigogne blanche]
    not: [héron, grue, pélican]
    spoken: {Guynemer: Guinemère}
    level: easy
    fact: En 1822, une cigogne est arrivée en Allemagne percée d'une lance africaine, révélant où elle passait l'hiver.
  - category: earth
    question: Quelle région du monde ?
    clues:
      - Il y a sept mille ans, on y croisait des hippopotames, et la France a rêvé d'y créer une mer.
      - Son sable vient parfois teinter d'orange nos voitures et la neige des Alpes.
      - Les Touaregs parcourent cet immense désert du nord de l'Afrique.
    answer: Sahara
    also: [désert du Sahara]
    not: [Gobi, Kalahari, Sahel]
    level: easy
    fact: "Le sable ne couvre qu'environ un quart du Sahara : le reste est surtout fait de pierres."
  - category: earth
    question: Quel aliment ?
    clues:
      - Une petite mouche trahit sa cachette, et le village de Richerenches lui consacre une messe.
      - Brillat-Savarin y voyait le diamant de la cuisine, et son nom désigne aussi un bout de museau.
      - On cherche ce champignon noir du Périgord avec un chien ou un cochon.
    answer: truffe
    also: [truffe noire]
    not: [cèpe, morille, girolle]
    level: easy
    fact: "La truffe embaume pour être mangée : les animaux qui la déterrent dispersent ensuite ses spores."
  - category: earth
    question: Quelle unité de mesure ?
    clues:
      - Pour la définir, on a d'abord songé à un pendule, et l'on s'est servi du krypton en 1960.
      - Pour l'établir, deux astronomes sont allés de Dunkerque à Barcelone, en pleine Révolution.
      - Les sprinteurs en courent cent, et la tour Eiffel en mesure plus de trois cents.
    answer: mètre
    not: [kilomètre, litre, kilogramme]
    level: medium
    fact: Rue de Vaugirard, à Paris, un mètre en marbre datant de la Révolution est toujours scellé dans un mur.
  - category: earth
    question: Quel animal ?
    clues:
      - Des papillons vivent dans son poil, et l'un de ses cousins disparus pesait autant qu'un éléphant.
      - Les cruciverbistes le connaissent en deux lettres, et il vit suspendu dans les forêts d'Amérique.
      - D'une lenteur extrême, il porte le nom de celui qui ne veut rien faire.
    answer: paresseux
    also: [aï, unau]
    not: [koala, tatou, lémurien]
    level: medium
    fact: Le paresseux est un bon nageur, environ trois fois plus rapide dans l'eau qu'à terre.
  - category: earth
    question: Quel sommet ?
    clues:
      - L'astronome Janssen y a bâti un observatoire, peu à peu englouti par la glace.
      - Vaincu en 1786 par Balmat et Paccard, il donne son nom à un tunnel vers l'Italie.
      - Le toit des Alpes domine Chamonix.
    answer: mont Blanc
    not: [Cervin, aiguille du Midi, mont Ventoux]
    spoken: {Chamonix: Chamoni, Janssen: Jansène}
    level: easy
    fact: En 1960, l'aviateur Henri Giraud a posé son petit avion au sommet du mont Blanc.
  - category: earth
    question: Quelle plante ?
    clues:
      - Edison en a carbonisé des fibres pour faire briller ses ampoules.
      - Ses tiges creuses font des cannes à pêche, et ses pousses se mangent au restaurant chinois.
      - C'est le repas presque unique du panda.
    answer: bambou
    not: [roseau, canne à sucre, eucalyptus]
    level: easy
    fact: Certains bambous ne fleurissent qu'une fois en cent vingt ans, presque tous ensemble, puis meurent.
  - category: earth
    question: Quel astre ?
    clues:
      - Une Anglaise de onze ans lui a trouvé son nom en 1930, et un grand cœur clair orne sa surface.
      - Baptisé comme le dieu romain des Enfers, il tourne avec sa lune Charon aux confins du système solaire.
      - En 2006, il a perdu son titre de neuvième planète.
    answer: Pluton
    not: [Neptune, Uranus, Cérès]
    spoken: {Charon: Karon}
    level: medium
    fact: "Depuis sa découverte, Pluton n'a pas bouclé un tour du Soleil : il faudra attendre 2178."
  - category: earth
    question: Quel animal ?
    clues:
      - Il râpe ses repas avec des milliers de dents, et ferme sa porte pour passer l'hiver.
      - Il sort après la pluie, et ses yeux sont au bout de ses cornes.
      - Tout lent et tout baveux, il porte sa coquille sur son dos.
    answer: escargot
    also: [colimaçon]
    not: [limace, bigorneau, bulot]
    spoken: {dos: dô}
    level: child
    fact: Chez presque tous les escargots de nos jardins, la coquille s'enroule dans le sens des aiguilles d'une montre.
  - category: earth
    question: Quelle ville ?
    clues:
      - Un café perché y porte le nom de Pierre Loti, et ses chats des rues ont eu leur documentaire.
      - La Corne d'Or la traverse, et le Bosphore la coupe en deux.
      - La plus grande ville de Turquie abrite Sainte-Sophie et la Mosquée bleue.
    answer: Istanbul
    also: [Constantinople, Byzance]
    not: [Ankara, Athènes, Izmir]
    spoken: {Istanbul: Istanboul}
    level: medium
    fact: En creusant un tunnel ferroviaire à Istanbul, on a découvert trente-sept épaves de navires byzantins.
  - category: earth
    question: Quelle plante ?
    clues:
      - On ne fauche pas cette plante, on l'arrache, et elle entre dans le papier des dollars.
      - Ses fleurs bleues couvrent la Normandie, et ses graines donnent l'huile des peintres.
      - On en fait des chemises d'été, très fraîches mais toujours froissées.
    answer: lin
    not: [chanvre, coton, colza]
    level: medium
    fact: Le mot linge vient du lin, tout comme la ligne et le linoléum.
  - category: earth
    question: Quel phénomène naturel ?
    clues:
      - Il a parfois un jumeau plus pâle, où tout est rangé à l'envers.
      - Personne ne peut l'atteindre, mais on raconte qu'un chaudron d'or est caché à son pied.
      - Il déploie sept couleurs quand le soleil rencontre la pluie.
    answer: arc-en-ciel
    not: [halo, aurore boréale, mirage]
    level: child
    fact: Vu d'avion, un arc-en-ciel peut former un cercle complet.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Beethoven lui a consacré une chanson, et son nom désignait la valise des représentants de commerce.
      - Dans les alpages, un sifflement strident prévient sa famille que l'aigle approche.
      - On dit d'un gros dormeur qu'il dort comme elle, et une publicité lui fait emballer le chocolat.
    answer: marmotte
    not: [loir, chamois, ours]
    level: easy
    fact: Autrefois, de petits Savoyards gagnaient leur vie à Paris en faisant danser une marmotte.
  - category: earth
    question: Quelle étendue d'eau ?
    clues:
      - En 1964, un sous-marin y a promené des milliers de touristes.
      - Évian et Lausanne se font face sur ses rives.
      - Partagé entre la France et la Suisse, ce grand croissant est célèbre pour son jet d'eau.
    answer: Léman
    also: [lac Léman, lac de Genève]
    not: [lac d'Annecy, lac du Bourget, lac de Constance]
    level: medium
    fact: En 563, un éboulement a déclenché sur le Léman un tsunami qui a submergé Genève.
  - category: earth
    question: Quel fruit ?
    clues:
      - Il pousse tout près du sol, un seul par plante, et picote parfois la langue.
      - Bob l'éponge en a fait sa maison.
      - Coiffé d'un plumet de feuilles, il se vend aussi en rondelles trouées, dans du sirop.
    answer: ananas
    not: [kiwi, papaye, mangue]
    level: child
    fact: Dans l'Angleterre d'autrefois, l'ananas coûtait si cher qu'on l'exposait sur la table sans le manger.
  - category: earth
    question: Quelle notion scientifique ?
    clues:
      - Grâce à Buffon, on peut l'estimer en jetant des aiguilles sur un parquet.
      - Archimède a encadré ce nombre avec des polygones, et ses décimales n'en finissent jamais.
      - Cette lettre grecque sert à calculer le périmètre d'un cercle.
    answer: pi
    also: [nombre pi, trois virgule quatorze, trois quatorze]
    not: [nombre d'or, zéro, racine de deux]
    level: medium
    fact: Pour ses calculs de navigation entre les planètes, la Nasa se contente de quinze décimales de pi.
  - category: earth
    question: Quel oiseau ?
    clues:
      - En 1911, trois Anglais ont marché cinq semaines dans la nuit pour rapporter trois de ses œufs.
      - Le mâle couve l'œuf sur ses pieds, dans un documentaire français récompensé par un Oscar.
      - Incapable de voler, il se dandine en smoking sur la banquise de l'Antarctique.
    answer: manchot empereur
    also: [manchot]
    not: [pingouin, albatros, macareux]
    spoken: {smoking: smokigne}
    level: medium
    fact: Le manchot empereur peut plonger à plus de cinq cents mètres de profondeur.
  - category: earth
    question: Quelle île française ?
    clues:
      - Le pirate La Buse y a été pendu, et l'aviateur Roland Garros y est né.
      - Jadis appelée Bourbon, elle accueille une course folle, la Diagonale des fous.
      - Dans l'océan Indien, elle vit au rythme des éruptions de la Fournaise.
    answer: La Réunion
    also: [Réunion, île de la Réunion]
    not: [Maurice, Mayotte, Martinique]
    spoken: {Jadis: Jadisse, rythme: ritme}
    level: easy
    fact: "À La Réunion, en 1977, la lave a entouré une église sans la détruire : c'est Notre-Dame-des-Laves."
  - category: earth
    question: Quelle roche ?
    clues:
      - Trélazé, en Anjou, et Fumay, dans les Ardennes, en ont vécu pendant des siècles.
      - Fendue en feuilles très minces, elle donne aux toits bretons leur gris bleuté.
      - Les écoliers écrivaient dessus à la craie.
    answer: ardoise
    not: [granit, tuffeau, marbre]
    level: medium
    fact: Sous le tapis des bons billards se cache une lourde dalle d'ardoise.
  - category: earth
    question: Quel insecte ?
    clues:
      - Pour dégoûter les oiseaux, cet insecte fait sortir de ses pattes un liquide jaune qui sent mauvais.
      - Elle dévore les pucerons, et inspire le costume de Marinette dans Miraculous.
      - Elle est rouge à points noirs.
    answer: coccinelle
    also: [bête à bon Dieu]
    not: [scarabée, gendarme, libellule]
    spoken: {Miraculous: Miraculeusse}
    level: child
    fact: "Les points d'une coccinelle ne disent pas son âge : ils dépendent de son espèce."
  - category: earth
    question: Quel pays ?
    clues:
      - Il est si souvent oublié sur les cartes du monde que son gouvernement en a fait une publicité.
      - Ses paysages ont servi de décor au Seigneur des anneaux.
      - Ses rugbymen, les All Blacks, dansent le haka.
    answer: Nouvelle-Zélande
    not: [Australie, Écosse, Nouvelle-Calédonie]
    spoken: {Blacks: Blaks, All: Ol}
    level: easy
    fact: En 2017, la Nouvelle-Zélande a reconnu à un fleuve le statut de personne juridique.
  - category: earth
    question: Quel arbre ?
    clues:
      - En Sicile, l'un d'eux aurait abrité de l'orage une reine et ses cent cavaliers.
      - Sa farine régale les Corses, et l'Ardèche fait de ses fruits une crème célèbre.
      - Ses bogues piquantes cachent des fruits que l'on grille en hiver.
    answer: châtaignier
    not: [marronnier, noyer, chêne]
    level: medium
    fact: "Les marrons glacés sont tous des fruits du châtaignier : le vrai marron d'Inde est toxique."
  - category: earth
    question: Quelle molécule ?
    clues:
      - Un médecin suisse l'a isolée en 1869, à partir de pansements usagés.
      - Enroulée en double hélice, elle s'écrit avec un alphabet de quatre lettres.
      - Elle porte nos gènes, et la police la cherche sur les scènes de crime.
    answer: ADN
    also: [acide désoxyribonucléique]
    not: [ARN, hémoglobine, protéine]
    level: easy
    fact: Environ huit pour cent de notre ADN provient de virus qui ont infecté nos lointains ancêtres.
  - category: earth
    question: Quel animal marin ?
    clues:
      - Sa femelle porte ses œufs près d'un an, et Jeff Koons en a suspendu un à Versailles.
      - Dalí en a posé un sur un téléphone, et les chefs le préparent à l'américaine.
      - Ce roi des tables de fête, cousin de la langouste, brandit deux énormes pinces.
    answer: homard
    not: [langoustine, crabe, écrevisse]
    spoken: {Koons: Kounze}
    level: medium
    fact: Le homard goûte avec ses pattes, et urine par des glandes situées sous ses antennes.
  - category: earth
    question: Quel animal ?
    clues:
      - Il fabrique sa propre crème solaire, et éparpille ses crottes en faisant tourner sa queue.
      - Dans le dessin animé Madagascar, Gloria est de cette espèce.
      - Ce gros animal d'Afrique passe ses journées dans le fleuve, et bâille en ouvrant une gueule immense.
    answer: hippopotame
    also: [hippo]
    not: [rhinocéros, éléphant, crocodile]
    level: child
    fact: "L'hippopotame adulte ne nage pas vraiment : trop lourd pour flotter, il trotte au fond de l'eau."
  - category: earth
    question: Quelle région naturelle française ?
    clues:
      - Des travailleurs indochinois y ont relancé une culture, et des westerns y étaient tournés avant 1914.
      - Ses gardians mènent à cheval des troupeaux de taureaux noirs.
      - Le delta du Rhône est ce pays de chevaux blancs et de flamants roses.
    answer: Camargue
    not: [Sologne, Marais poitevin, Dombes]
    level: easy
    fact: Les chevaux blancs de Camargue naissent bruns ou noirs, et s'éclaircissent en grandissant.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Chaque année, Ottawa en reçoit des milliers, pour avoir abrité une princesse pendant la guerre.
      - Son nom vient du mot turban, et Fanfan en a fait son surnom.
      - Ses champs multicolores sont l'image même de la Hollande.
    answer: tulipe
    not: [jacinthe, rose, pivoine]
    level: easy
    fact: Les rayures des tulipes les plus chères du dix-septième siècle étaient dues à un virus.
  - category: earth
    question: Quelle planète ?
    clues:
      - Des sondes soviétiques s'y sont posées, et aucune n'a tenu beaucoup plus de deux heures.
      - Plus chaude que Mercure, elle est surnommée l'étoile du Berger.
      - Elle porte le nom de la déesse romaine de l'amour.
    answer: Vénus
    not: [Uranus, Mars, Neptune]
    level: medium
    fact: Sur Vénus, il fait environ quatre cent soixante degrés, de quoi faire fondre le plomb.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Il sait nager, grogne comme un petit cochon, et il est souvent couvert de puces.
      - La nuit, il croque des limaces au jardin, bien moins vite que son cousin Sonic.
      - Au moindre danger, il se roule en boule, tous piquants dehors.
    answer: hérisson
    not: [porc-épic, blaireau, taupe]
    level: child
    fact: "Le lait de vache rend les hérissons malades : mieux vaut leur laisser une coupelle d'eau."
  - category: earth
    question: Quel fleuve ?
    clues:
      - Ses kilomètres se comptent à rebours, et il se faufile entre les Portes de Fer.
      - Né en Forêt-Noire, il sépare Buda de Pest.
      - Une valse viennoise le prétend beau et bleu.
    answer: Danube
    not: [Rhin, Volga, Elbe]
    level: medium
    fact: Peu après sa naissance, le Danube disparaît sous terre une partie de l'année, et son eau rejoint le Rhin.
  - category: earth
    question: Quelle plante ?
    clues:
      - Elle nourrit les chenilles du paon-du-jour, et une princesse d'Andersen en tisse des tuniques.
      - Selon l'expression, il ne faut pas y pousser mémé.
      - Cette mauvaise herbe pique les mollets et les couvre de cloques.
    answer: ortie
    also: [orties]
    not: [ronce, chardon, pissenlit]
    level: easy
    fact: Pendant la Première Guerre mondiale, l'Allemagne, privée de coton, a tissé des uniformes en ortie.
  - category: earth
    question: Quel métal ?
    clues:
      - Il rend bleu le sang des pieuvres, et la hache d'Ötzi, l'homme des glaces, en était faite.
      - Allié à l'étain, il donne le bronze, et il se couvre de vert-de-gris en vieillissant.
      - Ce métal rouge orangé fait les fils électriques et les bassines à confiture.
    answer: cuivre
    not: [laiton, zinc, fer]
    spoken: {Ötzi: Eutsi}
    level: medium
    fact: "La statue de la Liberté est en cuivre : à son inauguration, elle était brune et non verte."
  - category: earth
    question: Quel animal ?
    clues:
      - En France, vers 1970, son espèce japonaise a remplacé la portugaise, décimée par une maladie.
      - Plus son numéro est petit, plus ce coquillage est gros.
      - On l'achète par bourriches pour le réveillon, en rêvant d'y trouver une perle.
    answer: huître
    also: [huîtres]
    not: [moule, palourde, coquille Saint-Jacques]
    level: easy
    fact: Une seule huître peut filtrer plusieurs litres d'eau de mer par heure.
  - category: earth
    question: Quelle chaîne de montagnes ?
    clues:
      - Le desman, sorte de petite taupe à trompe, nage dans ses torrents.
      - On y admire le cirque de Gavarnie, et on y croise des isards et quelques ours.
      - Elle sépare la France de l'Espagne.
    answer: Pyrénées
    not: [Alpes, Vosges, Jura]
    spoken: {Llivia: Livia}
    level: easy
    fact: Dans les Pyrénées, Llivia est un village espagnol entièrement entouré par la France.
  - category: earth
    question: Quel légume ?
    clues:
      - Ce légume vient des montagnes du Pérou, et peut s'appeler Charlotte ou Amandine.
      - Dans Toy Story, un monsieur qui perd son nez et sa moustache en a la forme.
      - On en fait de la purée et des frites.
    answer: pomme de terre
    also: [patate]
    not: [topinambour, patate douce, navet]
    spoken: {Toy Story: Toï Stori}
    level: child
    fact: En 1995, on a fait pousser des pommes de terre à bord d'une navette spatiale.
  - category: earth
    question: Quel phénomène du ciel ?
    clues:
      - Pour l'imiter en laboratoire, un physicien a enfermé une boule aimantée dans une caisse de verre.
      - L'oxygène lui donne son vert, à plus de cent kilomètres d'altitude, quand le Soleil a ses colères.
      - On part en Laponie l'hiver pour voir ses voiles lumineux onduler dans la nuit.
    answer: aurore boréale
    also: [aurore polaire, aurore, aurores boréales]
    not: [étoile filante, éclipse, soleil de minuit]
    level: easy
    fact: En 1859, des aurores boréales ont été vues jusqu'à Cuba, tandis que les télégraphes crachaient des étincelles.
  - category: earth
    question: Quel animal ?
    clues:
      - Ses pattes ressemblent à des moufles, et il avance en se balançant comme une feuille au vent.
      - Chacun de ses yeux regarde de son côté, et le petit compagnon de Raiponce en est un.
      - Ce reptile à la très longue langue est célèbre pour ses changements de couleur.
    answer: caméléon
    not: [iguane, gecko, varan]
    level: child
    fact: Le caméléon change surtout de couleur pour montrer son humeur, bien plus que pour se cacher.
  - category: earth
    question: Quelle ville côtière française ?
    clues:
      - Offenbach y avait sa villa, et Marie-Antoinette, dit-on, son parc à huîtres.
      - Arsène Lupin y cache son trésor dans l'Aiguille creuse.
      - Cette station normande est célèbre pour ses falaises blanches percées d'arches.
    answer: Étretat
    not: [Fécamp, Dieppe, Deauville]
    spoken: {Nungesser: Nunjessère}
    level: medium
    fact: En 1927, l'avion de Nungesser et Coli a survolé Étretat, avant de disparaître en route pour New York.
  - category: earth
    question: Quelle plante ?
    clues:
      - Une de ses espèces s'appelle l'aspic, et la ville de Digne lui consacre un corso.
      - On la photographie en juillet sur le plateau de Valensole.
      - Ses champs violets embaument la Provence.
    answer: lavande
    also: [lavandin]
    not: [romarin, violette, thym]
    level: easy
    fact: La plupart des champs de lavande des cartes postales sont plantés de lavandin, un hybride plus productif.
  - category: earth
    question: Quel objet céleste ?
    clues:
      - Un pasteur anglais l'a imaginé dès 1783, et les physiciens disent qu'il n'a pas de cheveux.
      - Stephen Hawking a prédit qu'il s'évapore, et il s'en cache un au centre de notre galaxie.
      - Il avale tout ce qui s'en approche trop, même la lumière.
    answer: trou noir
    not: [supernova, nébuleuse, étoile à neutrons]
    spoken: {Hawking: Okinng, Stephen: Stivène}
    level: medium
    fact: Pour devenir un trou noir, la Terre devrait être comprimée à la taille d'une bille.
  - category: earth
    question: Quel animal sauvage ?
    clues:
      - Il se gratte contre les arbres, et sa chambre à coucher s'appelle une bauge.
      - Il prend des bains de boue, et ses petits naissent en pyjama rayé.
      - Obélix dévore ce cochon des forêts à chaque repas.
    answer: sanglier
    not: [cerf, chevreuil, phacochère]
    level: child
    fact: Sur la Côte d'Azur, on a vu des sangliers nager en pleine mer pour rejoindre les îles.
  - category: earth
    question: Quelle montagne ?
    clues:
      - Son sommet, qui portait le nom d'un empereur allemand, a été rebaptisé pic de la Liberté.
      - Ses neiges ont inspiré une nouvelle à Hemingway, et une chanson à Pascal Danel.
      - Ce volcan de Tanzanie est le toit de l'Afrique.
    answer: Kilimandjaro
    also: [mont Kilimandjaro, Kili]
    not: [mont Kenya, Everest, Atlas]
    spoken: {Hemingway: Émingoué}
    level: medium
    fact: En 2014, un match de cricket a été disputé dans le cratère du Kilimandjaro.
  - category: earth
    question: Quel fruit ?
    clues:
      - Selon la tradition, le roi René en a répandu la culture, et une chaîne de télévision a porté son nom.
      - Les Lorrains en font des tartes et une fameuse eau-de-vie.
      - C'est une toute petite prune jaune d'or.
    answer: mirabelle
    not: [quetsche, reine-claude, abricot]
    level: medium
    fact: Il faut environ dix kilos de mirabelles, voire davantage, pour obtenir un litre d'eau-de-vie.
  - category: earth
    question: Quelle matière naturelle ?
    clues:
      - Pierre le Grand a reçu en cadeau un cabinet qui en était tapissé, disparu depuis la guerre.
      - Dans Jurassic Park, elle emprisonne un moustique gorgé de sang de dinosaure.
      - Cette résine fossile, couleur de miel, se porte en collier.
    answer: ambre
    also: [ambre jaune]
    not: [corail, nacre, jade]
    spoken: {Park: Parque}
    level: medium
    fact: En 2016, on a décrit un bout de queue de dinosaure, couvert de plumes, conservé dans de l'ambre.
  - category: earth
    question: Quel poisson ?
    clues:
      - Jeune, on l'appelle tacon, et la mâchoire du vieux mâle se tord en crochet.
      - Les ours l'attrapent au vol quand il remonte les cascades.
      - Sa chair rose orangé se mange fumée, sur des blinis.
    answer: saumon
    not: [truite, anguille, esturgeon]
    level: easy
    fact: Le sushi au saumon cru a été popularisé au Japon par les Norvégiens, qui cherchaient des clients.
  - category: earth
    question: Quel département ?
    clues:
      - Ses marchands d'oignons, surnommés les Johnnies, sillonnaient l'Angleterre à vélo.
      - La pointe du Raz et l'île d'Ouessant en font partie.
      - Il porte le numéro vingt-neuf, et abrite Brest et Quimper.
    answer: Finistère
    not: [Morbihan, Côtes-d'Armor, Manche]
    spoken: {Johnnies: Djonniz, Raz: Ra, Quimper: Quimpère}
    level: medium
    fact: Dans le Finistère, le phare de l'île Vierge dépasse quatre-vingts mètres, et son intérieur est tapissé d'opaline.
  - category: earth
    question: Quel arbre ?
    clues:
      - Celui de nos villes est un hybride, né d'un parent d'Orient et d'un parent d'Amérique.
      - Son écorce se détache par plaques, et un champignon l'a décimé le long du canal du Midi.
      - Il borde les routes nationales et ombrage les parties de pétanque, sur les places du Sud.
    answer: platane
    not: [peuplier, tilleul, marronnier]
    level: medium
    fact: Sur l'île grecque de Kos, on montre un platane à l'endroit où Hippocrate aurait donné ses leçons.
  - category: earth
    question: Quel médicament ?
    clues:
      - Sa production en masse doit beaucoup à un melon trouvé sur un marché de l'Illinois.
      - Il doit son nom à un cousin du champignon qui bleuit le roquefort.
      - Alexander Fleming a découvert ce pionnier des antibiotiques grâce à une moisissure.
    answer: pénicilline
    not: [aspirine, insuline, quinine]
    spoken: {Fleming: Flémingue, Alexander: Alexandeur}
    level: medium
    fact: Au début, la pénicilline était si rare qu'on la récupérait dans l'urine des patients pour la réutiliser.
  - category: earth
    question: Quel animal ?
    clues:
      - Il consolide son nid avec des toiles d'araignée, et le dieu aztèque de la guerre portait son nom.
      - Dans une fable chère à Pierre Rabhi, il fait sa part contre l'incendie, goutte après goutte.
      - Minuscule et chatoyant, il butine les fleurs tropicales en faisant du surplace.
    answer: colibri
    also: [oiseau-mouche]
    not: [martin-pêcheur, roitelet, hirondelle]
    level: medium
    fact: Dans les Andes, un colibri laisse son corps descendre à trois degrés la nuit, pour économiser ses forces.
  - category: earth
    question: Quel pays ?
    clues:
      - Sa monnaie est le tugrik, et c'est là qu'on a découvert le vélociraptor.
      - Coincé entre la Russie et la Chine, il a pour capitale Oulan-Bator.
      - Ses steppes piquetées de yourtes ont vu naître Gengis Khan.
    answer: Mongolie
    not: [Kazakhstan, Tibet, Népal]
    spoken: {Gengis: Gengisse, Khan: Kanne}
    level: medium
    fact: En Mongolie, lors de la fête nationale, les courses de chevaux peuvent dépasser vingt kilomètres.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Elle vient d'Amérique, et son cœur est fait de centaines de fleurs minuscules, rangées en spirales.
      - Elle peut dépasser un adulte, et un ami de Tintin, un peu sourd, porte son nom.
      - Cette géante jaune, qui semble suivre le soleil, donne des graines et de l'huile.
    answer: tournesol
    not: [colza, marguerite, pissenlit]
    level: child
    fact: "Une fois adulte, le tournesol ne suit plus le soleil : il reste tourné vers l'est."
  - category: earth
    question: Quel sommet ?
    clues:
      - En 1648, on y a monté un tube de mercure, pour prouver que l'air a un poids.
      - Un train à crémaillère mène à son antenne, et Anquetil s'y est mesuré à Poulidor.
      - Ce volcan domine Clermont-Ferrand et donne son nom à un département.
    answer: puy de Dôme
    not: [puy de Sancy, puy Mary, mont Ventoux]
    level: medium
    fact: En 1911, un aviateur parti de Paris s'est posé au sommet du puy de Dôme, gagnant cent mille francs.
  - category: earth
    question: Quel animal marin ?
    clues:
      - Cet animal commence souvent sa vie collé à un rocher, et son corps s'appelle une ombrelle.
      - Sans cœur ni cerveau, cet animal se fait chasser au filet par Bob l'éponge.
      - Transparente et molle comme de la gelée, elle pique les baigneurs.
    answer: méduse
    not: [oursin, anémone de mer, étoile de mer]
    level: child
    fact: Une minuscule méduse est capable de rajeunir, et de recommencer sa vie depuis le début.
  - category: earth
    question: Quelle région du monde ?
    clues:
      - On y déménage en masse le premier juillet, et une météorite y a creusé un lac en anneau.
      - Le Saint-Laurent la traverse, et ses érables fournissent l'essentiel du sirop de la planète.
      - On parle français dans cette province, dont Montréal est la plus grande ville.
    answer: Québec
    not: [Ontario, Nouveau-Brunswick, Acadie]
    level: easy
    fact: En algonquin, Québec signifie là où le fleuve se rétrécit.
  - category: earth
    question: Quelle graine ?
    clues:
      - Cousine du haricot, elle a inspiré un collier d'or, retrouvé dans une tombe du Pérou.
      - Elle mûrit sous terre, et les Américains en tartinent le beurre sur leur pain de mie.
      - Grillée et salée, c'est la reine de l'apéritif, et sa coque renferme souvent deux jumelles.
    answer: cacahuète
    also: [arachide, cacahouète, pinotte]
    not: [pistache, noix de cajou, amande]
    level: easy
    fact: À la Nasa, les ingénieurs grignotent des cacahuètes porte-bonheur lors des atterrissages de sondes, une tradition née en 1964.
  - category: earth
    question: Quelle constellation ?
    clues:
      - Elle figure sur le drapeau de l'Alaska, et son étoile Alcor servait, dit-on, de test de vue.
      - Les Grecs y voyaient la nymphe Callisto, changée en bête à fourrure.
      - Ses sept étoiles principales dessinent la plus vaste des deux casseroles du ciel.
    answer: Grande Ourse
    also: [Grand Chariot, Grande Casserole]
    not: [Petite Ourse, Orion, Cassiopée]
    level: medium
    fact: Le mot arctique vient du grec pour ours, car la Grande Ourse brille du côté du nord.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Cet animal a des doigts immenses, et passe l'hiver à dormir dans une grotte.
      - La nuit, il chasse en écoutant l'écho de ses propres cris.
      - Ce petit animal volant dort la tête en bas, et sert d'emblème à Batman.
    answer: chauve-souris
    also: [chiroptère, pipistrelle]
    not: [écureuil volant, hibou, souris]
    spoken: {Batman: Batmane}
    level: child
    fact: Une petite chauve-souris peut avaler plus de mille insectes en une seule nuit.
  - category: earth
    question: Quelle région du monde ?
    clues:
      - On y ramasse des météorites par milliers, et certaines de ses vallées sont parmi les plus sèches du globe.
      - On y a relevé moins quatre-vingt-neuf degrés, et seules des bases scientifiques y sont installées.
      - Couvert de glace, ce continent entoure le pôle Sud.
    answer: Antarctique
    not: [Arctique, Groenland, Océanie]
    level: easy
    fact: En Antarctique, un glacier crache une cascade rouge sang, colorée par du fer.
  - category: earth
    question: Quel arbre ?
    clues:
      - Ses variétés s'appellent aglandau, cailletier ou tanche, et le gel de 1956 l'a décimé.
      - La colombe de la paix en tient un rameau dans son bec.
      - Ses fruits verts ou noirs donnent de l'huile et de la tapenade.
    answer: olivier
    not: [figuier, laurier, amandier]
    level: easy
    fact: "Les olives vertes et les noires viennent du même olivier : les noires sont simplement plus mûres."
  - category: earth
    question: Quel minéral ?
    clues:
      - Près de Cracovie, des ouvriers y ont sculpté toute une chapelle, lustres compris.
      - Les paludiers cueillent sa fleur à Guérande.
      - Sur la table, il ne quitte jamais le poivre.
    answer: sel
    also: [sel marin, chlorure de sodium]
    not: [sucre, salpêtre, soufre]
    level: easy
    fact: Les mots salade, sauce et saucisse viennent tous du mot latin qui désigne le sel.
  - category: earth
    question: Quel oiseau ?
    clues:
      - Il raffole des chenilles velues, et son plumage rayé le fait passer pour un épervier.
      - Il a donné son nom à une primevère des prés et aux vieux avions.
      - Il jaillit des pendules pour chanter l'heure.
    answer: coucou
    also: [coucou gris]
    not: [pie, geai, merle]
    level: medium
    fact: Chaque femelle coucou se spécialise dans une espèce d'oiseau, dont ses œufs imitent souvent la couleur.
  - category: earth
    question: Quelle île ?
    clues:
      - On y a trouvé les œufs d'un oiseau disparu, gros comme cent cinquante œufs de poule.
      - Ses forêts sont le royaume des lémuriens.
      - Sa capitale est Antananarivo, et un dessin animé y fait échouer les animaux d'un zoo.
    answer: Madagascar
    not: [Bornéo, Maurice, Sri Lanka]
    level: easy
    fact: À Madagascar, on a tissé une cape dorée avec la soie de plus d'un million d'araignées.
  - category: earth
    question: Quel insecte ?
    clues:
      - Cet insecte a cinq yeux, et bat des ailes pour rafraîchir sa maison.
      - Pour indiquer les meilleures fleurs à ses sœurs, elle danse en dessinant des huit.
      - Elle vit dans une ruche et fabrique le miel.
    answer: abeille
    not: [guêpe, bourdon, fourmi]
    level: child
    fact: Dans toute sa vie, une abeille produit moins d'une petite cuillère de miel.
  - category: earth
    question: Quelle rivière ?
    clues:
      - Dans les années soixante-dix, le village des Salles a été noyé sous ses eaux, puis rebâti plus haut.
      - Depuis le lac de Sainte-Croix, on la remonte en pédalo entre des falaises vertigineuses.
      - Ses eaux émeraude ont creusé le Grand Canyon de la Provence.
    answer: Verdon
    also: [gorges du Verdon]
    not: [Ardèche, Tarn, Durance]
    level: medium
    fact: Les gorges du Verdon n'ont été explorées de bout en bout qu'en 1905.
  - category: earth
    question: Quel gaz ?
    clues:
      - Son apparition a empoisonné une partie des premiers microbes, et Priestley l'appelait air déphlogistiqué.
      - Il forme un cinquième de l'air, et Jean-Michel Jarre en a fait un album.
      - Nos poumons le captent, et sans lui la bougie s'éteint.
    answer: oxygène
    also: [dioxygène, O2]
    not: [azote, hydrogène, gaz carbonique]
    spoken: {Priestley: Pristli}
    level: easy
    fact: Refroidi jusqu'à devenir liquide, l'oxygène est bleu pâle, et un aimant l'attire.
  - category: earth
    question: Quel animal ?
    clues:
      - Il peut trotter toute une nuit, en posant ses pattes dans les traces de ses compagnons.
      - Il vit en meute, et c'est l'ancêtre de tous les chiens.
      - Grand et méchant dans les contes, il mange la grand-mère du Petit Chaperon rouge.
    answer: loup
    also: [loup gris]
    not: [lynx, ours, renard]
    level: child
    fact: Un loup peut avaler près de dix kilos de viande en un repas, puis jeûner plusieurs jours.
  - category: earth
    question: Quel volcan ?
    clues:
      - Selon la légende, le philosophe Empédocle s'y est jeté, ne laissant qu'une sandale.
      - Ses cendres ferment régulièrement l'aéroport de Catane.
      - Ce géant toujours fumant domine la Sicile.
    answer: Etna
    also: [mont Etna]
    not: [Vésuve, Stromboli, Santorin]
    level: medium
    fact: L'Etna souffle parfois des ronds de vapeur presque parfaits, larges de plusieurs dizaines de mètres.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Mermoz y faisait escale, et La Méduse s'y rendait quand elle a fait naufrage.
      - On y visite l'île de Gorée, et on y parle wolof.
      - Sa capitale est Dakar.
    answer: Sénégal
    not: [Mali, Côte d'Ivoire, Mauritanie]
    level: easy
    fact: Au Sénégal, l'île de Fadiouth est entièrement faite de coquillages, jusqu'à son cimetière.
  - category: earth
    question: Quel animal ?
    clues:
      - Lewis Carroll s'est caricaturé sous ses traits, et ses plus proches cousins sont des pigeons.
      - Incapable de voler, cet oiseau a disparu de l'île Maurice au dix-septième siècle.
      - Son nom est aussi ce que font les bébés quand on les couche.
    answer: dodo
    also: [dronte]
    not: [moa, grand pingouin, kiwi]
    spoken: {Lewis: Lou-isse}
    level: medium
    fact: Le musée d'Oxford conserve une tête de dodo qui a encore sa peau.
  - category: earth
    question: Quel astre ?
    clues:
      - La sonde Giotto l'a frôlé, et a découvert une sorte de cacahuète noire comme du charbon.
      - Aperçu en 1986, ce visiteur est attendu de nouveau en 2061.
      - Cet astre chevelu, qui revient tous les soixante-seize ans environ, porte le nom d'un astronome anglais.
    answer: comète de Halley
    also: [Halley]
    not: [Hale-Bopp, Tchouri, étoile du Berger]
    spoken: {Halley: Alè, Giotto: Djotto}
    level: medium
    fact: En 1910, des charlatans ont vendu des pilules censées protéger de la comète de Halley.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Sa fourrure se brosse dans les deux sens, et faisait autrefois des manteaux très chics.
      - Son nom désigne aussi un espion infiltré, et une couleur entre gris et brun.
      - Presque aveugle, elle creuse des galeries et couvre les pelouses de petits tas de terre.
    answer: taupe
    not: [mulot, musaraigne, blaireau]
    level: easy
    fact: La taupe se constitue un garde-manger de vers de terre vivants, qu'elle immobilise d'une morsure.
  - category: earth
    question: Quel fleuve ?
    clues:
      - On y pêche la lamproie, et un canal l'enjambe sur un pont de vingt-trois arches.
      - Né en Espagne, il rejoint la Dordogne pour former l'estuaire de la Gironde.
      - Il traverse Toulouse, puis Bordeaux.
    answer: Garonne
    not: [Adour, Tarn, Lot]
    level: medium
    fact: En 1931, Norbert Casteret a versé du colorant dans un gouffre espagnol pour prouver d'où venait la Garonne.
  - category: earth
    question: Quel animal ?
    clues:
      - Il mange la moitié de la journée, et fait parfois pipi en équilibre sur les pattes avant.
      - Dans un dessin animé, il s'appelle Po et devient champion de kung-fu.
      - Cet ours de Chine est noir et blanc.
    answer: panda
    also: [panda géant]
    not: [koala, panda roux, ours polaire]
    level: child
    fact: À la naissance, le panda est tout rose et pèse à peine plus de cent grammes.
  - category: earth
    question: Quel archipel ?
    clues:
      - Ses corbeaux fabriquent des outils, et son oiseau emblème aboie au lieu de voler.
      - Surnommée le Caillou, cette terre du Pacifique est celle des Kanaks.
      - Son chef-lieu est Nouméa.
    answer: Nouvelle-Calédonie
    also: [Calédonie]
    not: [Polynésie, Nouvelle-Zélande, Wallis-et-Futuna]
    level: medium
    fact: En Nouvelle-Calédonie, un arbre a une sève bleu-vert, tant elle est chargée de nickel.
  - category: earth
    question: Quel oiseau ?
    clues:
      - Darwin en élevait avec passion, et ses races s'appellent boulant, capucin ou mondain.
      - L'un d'eux a été un héros de Verdun, et son nom désigne aussi celui qui se fait arnaquer.
      - Il roucoule sur les places et salit les statues.
    answer: pigeon
    also: [pigeon voyageur]
    not: [corbeau, moineau, tourterelle]
    level: easy
    fact: Des chercheurs japonais ont appris à des pigeons à distinguer un Monet d'un Picasso.
  - category: earth
    question: Quel fleuve ?
    clues:
      - Ses eaux beiges côtoient sur des kilomètres celles d'un affluent noir, sans s'y mélanger.
      - Il doit son nom à des guerrières de légende, et son débit écrase celui de tous les autres.
      - Peuplé de piranhas, il traverse la grande forêt du Brésil.
    answer: Amazone
    not: [Nil, Orénoque, Congo]
    level: easy
    fact: Il y a des millions d'années, une partie des eaux de l'Amazone coulait dans l'autre sens, vers l'ouest.
  - category: earth
    question: Quel insecte ?
    clues:
      - Bébé, il vit dans l'eau, la tête en bas, et respire par une sorte de tuba.
      - Seule la femelle nous attaque, et l'odeur de la citronnelle est censée la faire fuir.
      - Il siffle à nos oreilles les nuits d'été, et laisse des boutons qui grattent.
    answer: moustique
    also: [maringouin]
    not: [taon, puce, mouche]
    level: child
    fact: Au Québec et aux Antilles, le moustique s'appelle un maringouin.
  - category: earth
    question: Quel arbre ?
    clues:
      - Les boules qu'une petite guêpe fait pousser sur ses feuilles ont fourni l'encre du Moyen Âge.
      - On en fait les tonneaux des grands vins, et Saint Louis aurait rendu la justice sous ses branches.
      - Ses fruits sont les glands.
    answer: chêne
    not: [hêtre, châtaignier, orme]
    level: easy
    fact: En Normandie, le vieux chêne d'Allouville abrite deux chapelles dans son tronc.
  - category: earth
    question: Quel animal ?
    clues:
      - Les Aztèques le mangeaient, et son nom vient d'un de leurs dieux.
      - Ses pattes repoussent quand il les perd, et dans Minecraft, on l'attrape avec un seau.
      - Cette salamandre rose du Mexique a l'air de sourire, avec ses plumeaux autour de la tête.
    answer: axolotl
    also: [axolote]
    not: [triton, têtard, lézard]
    spoken: {Minecraft: Maïnecrafte, axolotl: aksolotle}
    level: child
    fact: L'axolotl garde toute sa vie son corps de larve, même quand il a des petits.
  - category: earth
    question: Quel poisson ?
    clues:
      - Chez lui, quand la femelle disparaît, le mâle se transforme pour prendre sa place.
      - Il habite une anémone de mer, sans jamais s'y faire piquer.
      - Orange à bandes blanches, comme Nemo, il porte le nom d'un artiste de cirque.
    answer: poisson-clown
    also: [clown]
    not: [poisson rouge, poisson-lune, poisson-chat]
    spoken: {Nemo: Némo}
    level: child
    fact: Les poissons-clowns se parlent en claquant des dents.
  - category: earth
    question: Quel animal ?
    clues:
      - Pour faire peur, cet acrobate de l'Himalaya se met debout et lève les bras.
      - Dans le film Alerte rouge, Mei se transforme en lui à chaque grosse émotion.
      - Couleur de renard, il mange du bambou, comme le gros ours noir et blanc dont il partage le nom.
    answer: panda roux
    also: [petit panda, panda rouge]
    not: [raton laveur, koala, écureuil]
    spoken: {Mei: Meï}
    level: child
    fact: Le panda roux a été appelé panda plus de quarante ans avant le grand noir et blanc.
  - category: earth
    question: Quel animal ?
    clues:
      - Venu d'Amérique, il descend des arbres la tête la première, et sait ouvrir les bocaux.
      - Il a une queue rayée et un masque de voleur, comme Rocket dans les Gardiens de la Galaxie.
      - Son nom vient de ce qu'il semble nettoyer ses repas dans l'eau.
    answer: raton laveur
    also: [raton, racoon]
    not: [blaireau, putois, panda roux]
    spoken: {Rocket: Rokette}
    level: child
    fact: En 2018, un raton laveur a escaladé un gratte-ciel américain, suivi en direct par des milliers d'internautes.
  - category: earth
    question: Quel rongeur ?
    clues:
      - Il rit quand on le chatouille, mais d'un rire trop aigu pour nos oreilles.
      - Le maître des Tortues Ninja en est un, et il vit dans les égouts.
      - Dans un dessin animé, il s'appelle Rémy et devient cuisinier à Paris.
    answer: rat
    also: [rat d'égout, surmulot]
    not: [souris, hamster, mulot]
    level: child
    fact: En 2019, des chercheurs ont appris à des rats à conduire de minuscules voitures.
  - category: earth
    question: Quel animal ?
    clues:
      - Ses oreilles étaient toutes petites, et l'on bâtissait des huttes avec ses os.
      - Dans L'Âge de glace, il s'appelle Manny.
      - Cet éléphant de la préhistoire était couvert de longs poils.
    answer: mammouth
    also: [mammouth laineux]
    not: [dinosaure, bison, rhinocéros]
    level: child
    fact: Des mammouths vivaient encore sur une île de Sibérie quand les Égyptiens bâtissaient leurs pyramides.
  - category: earth
    question: Quel animal ?
    clues:
      - Ses pattes font clic-clic quand il marche, et il gratte la neige pour trouver à manger.
      - Dans La Reine des neiges, il s'appelle Sven et adore les carottes.
      - Il tire le traîneau du père Noël.
    answer: renne
    also: [caribou]
    not: [cerf, élan, chevreuil]
    spoken: {Sven: Svène}
    level: child
    fact: Le fond des yeux du renne est doré en été, et devient bleu en hiver.
  - category: earth
    question: Quel animal ?
    clues:
      - Ses oreilles ont la forme de bananes, et il sert parfois de gardien aux moutons.
      - Dans Fortnite, il est violet et rempli de trésors.
      - Cet animal laineux du Pérou crache quand il est fâché.
    answer: lama
    not: [chameau, dromadaire, chèvre]
    spoken: {Fortnite: Fortnaïte}
    level: child
    fact: Le bébé lama naît presque toujours en plein jour, ce qui lui permet de sécher avant le froid de la nuit.
  - category: earth
    question: Quel animal disparu ?
    clues:
      - Il vivait en Amérique du Nord, avait un flair excellent, et seulement deux doigts par main.
      - Ses dents étaient grandes comme des bananes, mais dans Toy Story, il est très peureux.
      - Ce roi des dinosaures a une tête énorme et des bras minuscules.
    answer: tyrannosaure
    also: [T-Rex, tyrannosaure rex, tyrannosaurus, tyrannosaurus rex, ti rex]
    not: [vélociraptor, diplodocus, tricératops]
    spoken: {Toy Story: Toï Stori}
    level: child
    fact: Le tyrannosaure a vécu plus près de notre époque que de celle du stégosaure.
  - category: earth
    question: Quel animal ?
    clues:
      - Sa maison est une boule de brindilles, et il fait sécher des champignons pour l'hiver.
      - Il plante des arbres en oubliant ses cachettes, et Sandy, l'amie de Bob l'éponge, est de sa famille.
      - Roux, la queue en panache, il saute de branche en branche et adore les noisettes.
    answer: écureuil
    also: [écureuil roux]
    not: [castor, marmotte, hamster]
    level: child
    fact: Quand il se sent observé, l'écureuil gris fait semblant d'enterrer sa noisette pour tromper les voleurs.
  - category: earth
    question: Quel animal ?
    clues:
      - Au Japon, on raconte qu'il vit sur la Lune, où il prépare des gâteaux de riz.
      - Judy, la policière de Zootopie, est de cette espèce, et ses cousins des jeux vidéo sont crétins.
      - Il a de longues oreilles, vit dans un terrier et croque des carottes.
    answer: lapin
    also: [lapine]
    not: [lièvre, hamster, kangourou]
    spoken: {Judy: Djoudi}
    level: child
    fact: "Sur les bateaux, le mot lapin porte malheur : les marins disent l'animal aux longues oreilles."
  - category: earth
    question: Quel animal ?
    clues:
      - Il ne sent pas le goût du sucre, et le dessin de son nez est unique, comme nos empreintes.
      - Dans Minecraft, il fait fuir les creepers, et dans Miraculous, Adrien porte ses oreilles.
      - Il ronronne et chasse les souris.
    answer: chat
    also: [chatte, chaton, minou]
    not: [chien, tigre, furet]
    spoken: {Minecraft: Maïnecrafte, creepers: cripeurs, Miraculous: Miraculeusse}
    level: child
    fact: En 1963, la France a envoyé dans l'espace une chatte, Félicette, qui est revenue vivante de son vol.
  - category: earth
    question: Quel astre ?
    clues:
      - Deux balles de golf y traînent encore, et le ciel y est noir même en plein jour.
      - Gru veut la voler dans Moi, moche et méchant, et Tintin a marché dessus.
      - Elle éclaire la nuit, tantôt pleine, tantôt en croissant.
    answer: Lune
    not: [Soleil, Mars, Vénus]
    spoken: {Gru: Grou}
    level: child
    fact: La Lune s'éloigne de nous d'environ quatre centimètres par an, à peu près la vitesse où poussent nos ongles.
  - category: earth
    question: Quel astre ?
    clues:
      - Il a parfois des taches, et tourne sur lui-même en un mois environ.
      - On pourrait y ranger un million de Terres, et Olaf, le bonhomme de neige, rêve d'en profiter.
      - Il se lève le matin, se couche le soir, et nous fait bronzer.
    answer: Soleil
    not: [Lune, Jupiter, étoile Polaire]
    level: child
    fact: La lumière du Soleil met un peu plus de huit minutes à nous parvenir.
  - category: earth
    question: Quel animal ?
    clues:
      - Cet animal n'a pas de dents, et la chaleur du nid décide si ses bébés seront filles ou garçons.
      - Le Pokémon Carapuce lui ressemble, et elle gagne la course dans une fable.
      - Elle avance lentement, et rentre la tête dans sa carapace.
    answer: tortue
    also: [tortue de mer, tortue de terre]
    not: [escargot, crabe, lièvre]
    level: child
    fact: En 1968, deux tortues ont fait le tour de la Lune, quelques mois avant les premiers astronautes.
  - category: earth
    question: Quel animal ?
    clues:
      - Il a les pattes un peu palmées, et au Japon, il prend des bains chauds avec des agrumes.
      - Toujours calme, il laisse les oiseaux s'asseoir sur lui, et une chanson d'internet répète son nom.
      - Ce rongeur d'Amérique du Sud ressemble à un cochon d'Inde gros comme un mouton.
    answer: capybara
    also: [cabiaï, capibara]
    not: [castor, ragondin, marmotte]
    level: child
    fact: Le capybara peut faire la sieste dans l'eau, en ne laissant dépasser que le haut de sa tête.
  - category: earth
    question: Quel animal ?
    clues:
      - Cet animal boit par la peau, et enfonce ses yeux dans sa tête pour avaler.
      - Dans une fable, elle veut se faire aussi grosse que le bœuf.
      - Ancien têtard, elle saute de nénuphar en nénuphar.
    answer: grenouille
    also: [rainette]
    not: [salamandre, lézard, triton]
    level: child
    fact: Au Canada, la grenouille des bois passe l'hiver gelée, le cœur arrêté, et repart au printemps.
  - category: earth
    question: Quel oiseau ?
    clues:
      - Très malin, il reconnaît les visages, et peut apprendre à imiter notre voix.
      - Tout noir, il croasse, et accompagne souvent les sorcières.
      - Dans la fable, sur un arbre perché, il tient en son bec un fromage.
    answer: corbeau
    also: [grand corbeau]
    not: [pie, merle, perroquet]
    level: child
    fact: "La corneille n'est pas la femelle du corbeau : ce sont deux espèces différentes."
  - category: earth
    question: Quel animal ?
    clues:
      - Il entend les souris sous la neige, et plonge dessus la tête la première.
      - Chipeur, dans Dora, et Nick, dans Zootopie, sont de cette espèce.
      - Roux et rusé, il vole les poules.
    answer: renard
    also: [goupil, renard roux, renarde]
    not: [loup, fouine, belette]
    level: child
    fact: Le renard s'appelait goupil, jusqu'à ce qu'un héros du Moyen Âge lui laisse son prénom.
  - category: earth
    question: Quel oiseau ?
    clues:
      - Il a une pointe derrière chaque patte, et se lave en se roulant dans la poussière.
      - On le voit en haut des clochers, et sur le maillot des footballeurs français.
      - Il réveille la ferme en criant cocorico.
    answer: coq
    not: [poule, dindon, paon]
    level: child
    fact: En latin, le même mot voulait dire coq et Gaulois, et ce jeu de mots a donné son emblème à la France.
  - category: earth
    question: Quel animal ?
    clues:
      - Dans le Poitou, il a de longs poils emmêlés, et sur l'île de Ré, il porte un pantalon.
      - Trotro en est un, comme le meilleur ami de Shrek.
      - On le dit têtu, il a de grandes oreilles et fait hi-han.
    answer: âne
    also: [baudet, bourricot, ânesse]
    not: [cheval, poney, zèbre]
    level: child
    fact: Dans le désert, les ânes sauvages creusent des puits, où viennent boire bien d'autres animaux.
  - category: earth
    question: Quel animal ?
    clues:
      - Ses pupilles sont des rectangles, et au Maroc, cet animal grimpe aux arbres.
      - Celle de monsieur Seguin s'est battue toute la nuit contre le loup.
      - Elle a une barbichette, et son mari est le bouc.
    answer: chèvre
    also: [biquette, bique]
    not: [brebis, vache, chamois]
    level: child
    fact: Le mot cabriole vient du nom latin de la chèvre, tout comme le cabriolet.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Sa tige creuse contient un lait blanc, et l'on fait de la confiture avec ses pétales.
      - Les lapins adorent ses feuilles, et son nom fait penser à un petit accident de la nuit.
      - D'abord jaune, elle devient une boule blanche, sur laquelle on souffle pour faire voler les graines.
    answer: pissenlit
    also: [dent-de-lion]
    not: [bouton-d'or, pâquerette, jonquille]
    level: child
    fact: Avec le latex des racines d'un pissenlit d'Asie, on fabrique des pneus de vélo.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Ses pétales sortent tout froissés du bouton, et tombent presque dès qu'on la cueille.
      - Une comptine la trouve gentille, mesdames, et son nom imite le chant du coq.
      - Rouge avec un cœur noir, elle pousse dans les champs de blé.
    answer: coquelicot
    not: [tulipe, rose, bleuet]
    level: child
    fact: Les graines du coquelicot peuvent dormir des dizaines d'années dans le sol avant de germer.
  - category: earth
    question: Quel légume ?
    clues:
      - Il pousse en rampant, et à Poudlard, les élèves en boivent le jus.
      - D'un coup de baguette, une fée en fait un carrosse.
      - À Halloween, on creuse cette grosse boule orange pour y mettre une bougie.
    answer: citrouille
    also: [potiron, courge]
    not: [melon, courgette, pastèque]
    spoken: {Halloween: Alowine, Kasterlee: Kasterlé}
    level: child
    fact: En Belgique, à Kasterlee, on fait des courses sur l'eau en pagayant dans des citrouilles géantes.
  - category: earth
    question: Quel arbre ?
    clues:
      - Il peut vivre cinq cents ans, et ses bourgeons parfument des bonbons pour la gorge.
      - Une chanson l'appelle roi des forêts, et il reste vert tout l'hiver.
      - À Noël, on le couvre de boules et de guirlandes.
    answer: sapin
    also: [sapin de Noël, épicéa]
    not: [chêne, houx, bouleau]
    level: child
    fact: En Alsace, les premiers sapins de Noël étaient décorés de pommes et d'hosties.
  - category: earth
    question: Quel petit animal ?
    clues:
      - Quand il est content, il saute sur place comme du pop-corn.
      - Plus gros qu'un hamster et sans queue, il couine dès qu'on ouvre le frigo.
      - Ce rongeur de compagnie porte le nom d'un animal rose de la ferme, suivi d'un pays d'Asie.
    answer: cochon d'Inde
    also: [cobaye]
    not: [chinchilla, lapin, gerbille]
    level: child
    fact: En Suisse, il est interdit d'avoir un seul cochon d'Inde, car il souffre de la solitude.
  - category: earth
    question: Quelle partie du corps ?
    clues:
      - Elle se forme avant même la naissance, mais reste cachée pendant des mois.
      - Un enfant en a vingt, et vers six ans, la première se met à bouger.
      - On la glisse sous l'oreiller pour la petite souris.
    answer: dent de lait
    also: [dent, dents, quenotte, dents de lait]
    not: [ongle, cheveu, gencive]
    level: child
    fact: En Corée, les enfants lançaient leur dent de lait sur le toit, pour qu'une pie en rapporte une neuve.
  - category: earth
    question: Quelle petite bête ?
    clues:
      - Elle ne sait ni sauter ni voler, mais on en a retrouvé sur des momies.
      - Au pluriel, elle prend un x, comme hibou et genou.
      - Elle fait gratter la tête des écoliers, et ses œufs sont les lentes.
    answer: pou
    also: [poux]
    not: [puce, tique, moustique]
    level: child
    fact: "Une des plus vieilles phrases écrites avec un alphabet est gravée sur un peigne : elle souhaite la fin des poux."
  - category: earth
    question: Quel animal du bord de mer ?
    clues:
      - Il a le ventre tout mou, et promène parfois une anémone comme garde du corps.
      - Ce cousin du crabe porte un prénom de monsieur.
      - Il s'installe dans un coquillage vide, et déménage quand il grandit.
    answer: bernard-l'ermite
    also: [bernard-l'hermite, pagure]
    not: [bigorneau, crevette, homard]
    level: child
    fact: Pour déménager, les bernard-l'ermite font parfois la queue par ordre de taille, et chacun prend la coquille du précédent.
  - category: earth
    question: Quel animal ?
    clues:
      - Il peut fermer ses narines, et boire une petite baignoire en un quart d'heure.
      - Il traverse le Sahara en caravane.
      - Ce cousin du chameau n'a qu'une seule bosse.
    answer: dromadaire
    also: [méhari]
    not: [chameau, lama, zébu]
    level: child
    fact: L'Australie compte tant de dromadaires sauvages qu'elle en a vendu à l'Arabie saoudite.
  - category: earth
    question: Quel fruit ?
    clues:
      - Il est né en Algérie, dans le jardin d'un orphelinat, et la Corse le vend avec ses feuilles.
      - On l'épluche avec les doigts en hiver, et son nom est aussi un prénom de fille.
      - Cette petite cousine de l'orange ressemble à la mandarine, sans les pépins.
    answer: clémentine
    not: [mandarine, pamplemousse, abricot]
    level: child
    fact: La clémentine doit son nom au frère Clément, le religieux qui s'occupait du jardin où elle est apparue.
  - category: earth
    question: Quelle bizarrerie du corps ?
    clues:
      - Les bébés l'ont déjà dans le ventre de leur maman.
      - Pour le faire passer, on retient sa respiration, ou on demande à quelqu'un de nous faire peur.
      - Il nous fait sursauter en faisant hic, hic.
    answer: hoquet
    not: [éternuement, rot, bâillement]
    level: child
    fact: Un fermier américain a eu le hoquet pendant soixante-huit ans.
  - category: earth
    question: Quel fleuve ?
    clues:
      - Il naît en Bourgogne, et un soldat de pierre, le Zouave, y trempe les pieds quand il déborde.
      - En 2024, les athlètes des Jeux olympiques ont défilé dessus en bateau.
      - Il traverse Paris, au pied de la tour Eiffel.
    answer: Seine
    not: [Loire, Rhône, Marne]
    level: child
    fact: "À leur rencontre, l'Yonne a plus d'eau que la Seine : c'est donc l'Yonne qui devrait traverser Paris."
  - category: earth
    question: Quel oiseau ?
    clues:
      - L'été, cet oiseau porte une cagoule chocolat, et l'hiver, juste une tache derrière l'œil.
      - On la dit rieuse, et Gaston Lagaffe en a une au bureau.
      - Blanche et grise, plus petite que le goéland, elle crie derrière les bateaux de pêche.
    answer: mouette
    also: [mouette rieuse]
    not: [albatros, pélican, cormoran]
    level: child
    fact: Les mouettes piétinent le sol mouillé pour faire remonter de petites bêtes à manger.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Elle se ferme la nuit, et elle est si basse que la tondeuse la rate souvent.
      - Son nom vient de la fête où l'on cherche des œufs en chocolat.
      - Cette toute petite marguerite pousse dans les pelouses, et l'on en fait des colliers.
    answer: pâquerette
    not: [bouton-d'or, primevère, pissenlit]
    level: child
    fact: Le cœur jaune d'une pâquerette est un bouquet de dizaines de fleurs minuscules.
  - category: earth
    question: Quelle petite bête ?
    clues:
      - Elle n'a ni yeux ni poumons, et avance grâce à des poils presque invisibles.
      - Elle creuse le jardin, sort quand il pleut, et régale les merles.
      - Long, rose et tout mou, cet animal se tortille au bout de l'hameçon.
    answer: ver de terre
    also: [lombric, ver]
    not: [limace, chenille, mille-pattes]
    level: child
    fact: "Pour savoir si les vers de terre entendent, Darwin leur a fait jouer du basson : ils n'ont pas réagi."
  - category: earth
    question: Quel phénomène du ciel ?
    clues:
      - Tout vient d'une poussière, souvent pas plus grosse qu'un grain de riz.
      - On s'allonge dans l'herbe, les nuits d'août, pour les compter.
      - Quand ce trait de lumière traverse la nuit, on fait un vœu.
    answer: étoile filante
    also: [étoiles filantes, météore]
    not: [comète, éclair, satellite]
    level: child
    fact: Les étoiles filantes du mois d'août sont des miettes semées par une comète.
  - category: earth
    question: Quel engin ?
    clues:
      - On y a fait pousser des piments, et le café d'hier y devient le café de demain.
      - Ses habitants voient seize levers de soleil par jour.
      - Thomas Pesquet y a vécu deux fois six mois.
    answer: Station spatiale internationale
    also: [ISS, station spatiale, station internationale]
    not: [Mir, Soyouz, navette spatiale]
    spoken: {Pesquet: Pèskè}
    level: easy
    fact: Dans la Station spatiale internationale, les astronautes grandissent de quelques centimètres, qu'ils reperdent au retour.
  - category: earth
    question: Quelle sonde spatiale ?
    clues:
      - Après trente et un mois d'hibernation, elle s'est réveillée en 2014 pour rejoindre une sorte de canard géant.
      - Elle a largué le petit robot Philae sur la comète Tchouri.
      - Elle porte le nom anglais de la pierre de Champollion, et celui d'un film des frères Dardenne.
    answer: Rosetta
    also: [sonde Rosetta]
    not: [Voyager, Cassini, Giotto]
    spoken: {Philae: Filé}
    level: hard
    fact: D'après les mesures de Rosetta, sa comète sent l'œuf pourri, l'écurie et l'amande amère.
  - category: earth
    question: Quel engin spatial ?
    clues:
      - Parti un jour de Noël, il s'abrite derrière un parasol grand comme un court de tennis.
      - Lancé de Kourou en 2021, ce télescope a déplié dix-huit miroirs dorés en nid d'abeille.
      - Ce successeur de Hubble a le prénom de l'agent 007, et un nom qui évoque internet.
    answer: James Webb
    also: [Webb, télescope James Webb, JWST]
    not: [Hubble, Kepler, Euclid]
    spoken: {James Webb: Djèmse Ouèbe, Hubble: Heubeul}
    level: hard
    fact: Pour dorer les immenses miroirs du télescope James Webb, il a suffi d'une cinquantaine de grammes d'or.
  - category: earth
    question: Quel engin ?
    clues:
      - Sa carrière a débuté une veille de Noël, et une erreur de logiciel lui a coûté très cher en 1996.
      - Sa sixième version a décollé pour la première fois en juillet 2024.
      - Cette fusée européenne porte le nom de la princesse qui donna un fil à Thésée.
    answer: Ariane
    also: [fusée Ariane, Ariane 5, Ariane 6]
    not: [Soyouz, Vega, Falcon]
    level: easy
    fact: En 2021, Ariane a lancé le télescope Webb si précisément qu'elle lui a économisé des années de carburant.
  - category: earth
    question: Quelle découverte scientifique ?
    clues:
      - Elle a été annoncée sur des diapositives en Comic Sans, ce qui a fait rire internet.
      - Prédite en 1964, notamment par le Belge François Englert, cette particule a été trouvée en 2012.
      - Surnommée particule de Dieu, elle explique la masse, et porte le nom d'un physicien britannique.
    answer: boson de Higgs
    also: [boson, Higgs, boson de Brout-Englert-Higgs]
    not: [neutrino, quark, photon]
    spoken: {Higgs: Higz, Comic Sans: Comique Sanse, Englert: Anglère}
    level: hard
    fact: Le jour de son prix Nobel, Peter Higgs, sans téléphone portable, a appris la nouvelle dans la rue.
  - category: earth
    question: Quel laboratoire ?
    clues:
      - En 2016, une fouine a mis sa plus grosse machine en panne.
      - Le Web y a été inventé, pour aider des physiciens à partager leurs documents.
      - Près de Genève, il fait se percuter des particules dans un anneau de vingt-sept kilomètres.
    answer: CERN
    also: [LHC]
    not: [CNRS, Nasa, ITER]
    spoken: {CERN: Cerne}
    level: hard
    fact: Au CERN, les physiciens ont dû corriger leurs mesures à cause de la Lune et du passage des TGV.
  - category: earth
    question: Quelle molécule ?
    clues:
      - François Jacob et Jacques Monod ont deviné son rôle de facteur, au début des années soixante.
      - Elle a valu le prix Nobel à Katalin Karikó en 2023.
      - Ce cousin de l'ADN a servi aux vaccins de Pfizer et de Moderna.
    answer: ARN messager
    also: [ARN, acide ribonucléique]
    not: [anticorps, protéine, insuline]
    spoken: {Karikó: Kariko, Pfizer: Faïzeur}
    level: hard
    fact: Katalin Karikó, pionnière de l'ARN messager, a quitté la Hongrie avec ses économies cousues dans un ours en peluche.
  - category: earth
    question: Quel type d'astre ?
    clues:
      - Deux Genevois en ont déniché un en 1995, depuis un observatoire de Haute-Provence.
      - Une équipe de Liège en a révélé sept d'un coup, autour de l'étoile Trappist.
      - C'est un monde qui tourne autour d'une autre étoile que le Soleil.
    answer: exoplanète
    also: [planète extrasolaire]
    not: [astéroïde, comète, naine blanche]
    level: hard
    fact: Sur une exoplanète bleue, à une soixantaine d'années-lumière, il pleuvrait du verre à l'horizontale.
  - category: earth
    question: Quel être vivant ?
    clues:
      - Il raffole des flocons d'avoine, et a redessiné tout seul le réseau ferré de Tokyo.
      - En 2021, des milliers de classes en ont élevé un, en même temps que Thomas Pesquet.
      - Ni animal, ni plante, ni champignon, cette cellule géante et jaune porte le nom d'un film d'horreur.
    answer: blob
    also: [physarum, physarum polycephalum]
    not: [lichen, amibe, tardigrade]
    spoken: {Pesquet: Pèskè}
    level: hard
    fact: Sans aucun cerveau, un blob peut apprendre, puis transmettre son savoir à un autre en fusionnant avec lui.
  - category: earth
    question: Quel animal ?
    clues:
      - En 2019, une sonde israélienne s'est écrasée sur la Lune avec des milliers d'entre eux.
      - Long d'un demi-millimètre, il vit dans la mousse, sur huit pattes dodues.
      - Surnommé ourson d'eau, il survit au gel, aux radiations et au vide de l'espace.
    answer: tardigrade
    not: [acarien, blob, cloporte]
    level: hard
    fact: Au Japon, des tardigrades se sont réveillés après trente ans de congélateur, et l'un d'eux a pondu.
  - category: earth
    question: Quelle partie de nous ?
    clues:
      - Chacun a le sien, reçu à la naissance, et les médecins savent le greffer sans bistouri.
      - Les antibiotiques le malmènent, tandis que les fibres et les yaourts le chouchoutent.
      - C'est le nom moderne des milliards de bactéries qui peuplent notre ventre.
    answer: microbiote
    also: [flore intestinale, microbiome, microbiote intestinal]
    not: [pancréas, appendice, estomac]
    level: hard
    fact: Notre microbiote compte à peu près autant de bactéries que notre corps compte de cellules.
  - category: earth
    question: Quel être préhistorique ?
    clues:
      - En 2016, on lui a attribué des cercles de stalagmites, bâtis au fond de la grotte de Bruniquel.
      - On sait depuis 2010 que beaucoup d'entre nous portent environ deux pour cent de ses gènes.
      - Ce cousin trapu de Cro-Magnon doit son nom à une vallée allemande.
    answer: Néandertal
    also: [homme de Néandertal, Néandertalien]
    not: [Homo erectus, australopithèque, Homo sapiens]
    level: medium
    fact: Le premier crâne de Néandertal a été trouvé en Belgique, en 1829, mais reconnu seulement un siècle plus tard.
  - category: earth
    question: Quel métal ?
    clues:
      - Il flotte sur l'huile, et une mine de kaolin de l'Allier en cache un gros gisement.
      - On le pompe sous les déserts de sel des Andes, et Nirvana en a fait une chanson.
      - Associé au mot ion, il équipe les batteries de nos téléphones.
    answer: lithium
    not: [cobalt, nickel, sodium]
    spoken: {Seven Up: Sévène Eup}
    level: medium
    fact: À ses débuts, le soda Seven Up vantait la présence de lithium dans sa recette.
  - category: earth
    question: Quel phénomène du ciel ?
    clues:
      - En 1919, ce phénomène a rendu Einstein célèbre, grâce à des photos prises au Brésil.
      - Elle sauve Tintin du bûcher dans Le Temple du Soleil.
      - Il faut des lunettes spéciales pour regarder la Lune cacher notre étoile.
    answer: éclipse
    also: [éclipse solaire, éclipse de Soleil, éclipse totale]
    not: [comète, aurore boréale, solstice]
    level: easy
    fact: "Le Soleil est quatre cents fois plus large que la Lune, mais quatre cents fois plus loin : d'où les éclipses totales."
  - category: earth
    question: Quelle planète ?
    clues:
      - Trois figurines Lego se sont mises en orbite autour d'elle en 2016.
      - Sa Grande Tache rouge est une tempête qui dure depuis des générations.
      - La géante du système solaire porte le nom du roi des dieux romains.
    answer: Jupiter
    not: [Saturne, Neptune, Uranus]
    level: easy
    fact: Malgré sa taille, Jupiter fait un tour sur elle-même en moins de dix heures.
  - category: earth
    question: Quel type d'astre ?
    clues:
      - Certains sont dits troyens, et d'autres ne sont que des tas de gravats qui tiennent à peine ensemble.
      - Ils forment une ceinture entre Mars et Jupiter.
      - Le Petit Prince habite l'un de ces gros cailloux, numéroté B 612.
    answer: astéroïde
    not: [comète, satellite, étoile filante]
    level: medium
    fact: Des astéroïdes portent officiellement les noms d'Astérix, d'Obélix et d'Idéfix.
  - category: earth
    question: Quel phénomène météo ?
    clues:
      - Selon les Anciens, ce phénomène faisait tourner le vin et enrager les bêtes, par la faute d'une étoile.
      - Celle de 2003 est à l'origine de la journée de solidarité.
      - Pendant cette vague de chaleur, on ferme les volets et l'on boit beaucoup d'eau.
    answer: canicule
    not: [sécheresse, orage, mousson]
    level: easy
    fact: "Canicule veut dire petite chienne : c'était le nom de l'étoile Sirius, qui se levait avec le Soleil en été."
  - category: earth
    question: Quel phénomène naturel ?
    clues:
      - En 1979, il a frappé Antibes, après l'effondrement d'un chantier à l'aéroport de Nice.
      - En 2004, une écolière anglaise a sauvé toute une plage en reconnaissant ses signes.
      - Cette vague géante, née d'un séisme, porte un nom japonais.
    answer: tsunami
    also: [raz-de-marée]
    not: [cyclone, typhon, mascaret]
    level: easy
    fact: En pleine mer, un tsunami file aussi vite qu'un avion de ligne, et les bateaux le remarquent à peine.
  - category: earth
    question: Quel milieu naturel ?
    clues:
      - Il fait pousser des collines appelées pingos, et pencher des forêts que l'on dit ivres.
      - En se réchauffant, ce sol libère du méthane, des mammouths et de très vieux virus.
      - En Sibérie, cette terre reste gelée toute l'année.
    answer: permafrost
    also: [pergélisol]
    not: [banquise, tourbe, taïga]
    level: hard
    fact: Des chercheurs russes ont fait refleurir une plante dont les fruits dormaient dans le permafrost depuis trente mille ans.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Sans une seule dent, il a inspiré à Pierre Desproges un portrait, puis des excuses.
      - Il ressemble à un artichaut sur pattes, et se roule en boule.
      - Ce mangeur de fourmis à écailles a été soupçonné, en 2020, d'avoir transmis le Covid.
    answer: pangolin
    not: [tatou, fourmilier, chauve-souris]
    spoken: {Desproges: Déproge}
    level: medium
    fact: Les écailles du pangolin sont faites de kératine, la même matière que nos ongles.
  - category: earth
    question: Quel insecte ?
    clues:
      - Il chasse en vol stationnaire, et un rapace, la bondrée, est l'un de ses rares ennemis.
      - Il serait arrivé en France vers 2004, dans des poteries, et bâtit d'énormes nids à la cime des arbres.
      - Cette grosse guêpe venue de Chine est la terreur des ruches.
    answer: frelon asiatique
    also: [frelon, frelon à pattes jaunes]
    not: [bourdon, moustique tigre, taon]
    level: medium
    fact: En Asie, les abeilles tuent le frelon en s'agglutinant autour de lui, jusqu'à le faire mourir de chaud.
  - category: earth
    question: Quel insecte ?
    clues:
      - Dans les Balkans, on piégeait cet insecte avec des feuilles de haricot étalées par terre.
      - Des chiens sont dressés à la flairer, et elle a affolé Paris à l'automne 2023.
      - Grosse comme un pépin de pomme, elle se cache dans les matelas et pique les dormeurs.
    answer: punaise de lit
    also: [punaise]
    not: [puce, cafard, acarien]
    level: easy
    fact: Les ancêtres des punaises de lit existaient déjà au temps des dinosaures.
  - category: earth
    question: Quelle maladie ?
    clues:
      - Dans une langue de Tanzanie, son nom décrit celui qui marche courbé.
      - Vers 2006, elle a touché un Réunionnais sur trois.
      - Transmise par le moustique tigre, comme la dengue, elle a un long nom souvent raccourci en chik.
    answer: chikungunya
    not: [paludisme, Zika, fièvre jaune]
    spoken: {chikungunya: chikoungounia}
    level: hard
    fact: Le moustique tigre, qui transmet le chikungunya, a fait le tour du monde dans des pneus d'occasion.
  - category: earth
    question: Quels êtres vivants ?
    clues:
      - Christophe Colomb y a vu, bien à tort, le signe d'une terre toute proche.
      - Depuis 2011, ces algues s'échouent aux Antilles, où elles sentent l'œuf pourri.
      - Brunes et flottantes, elles donnent leur nom à la mer où naissent les anguilles.
    answer: sargasses
    also: [sargasse]
    not: [goémon, laminaires, spiruline]
    level: hard
    fact: Aux Antilles, le gaz des sargasses noircit les bijoux et met en panne les téléviseurs.
  - category: earth
    question: Quel poisson ?
    clues:
      - À Albi, on l'a filmé en train de s'échouer exprès pour attraper des pigeons.
      - Venu du Danube, il a colonisé nos fleuves, et peut dépasser deux mètres cinquante.
      - Ce poisson-chat géant fait poser les pêcheurs, qui le portent à plusieurs.
    answer: silure
    also: [silure glane]
    not: [brochet, esturgeon, carpe]
    level: hard
    fact: "Le silure a des papilles sur tout le corps : c'est une sorte de langue qui nage."
  - category: earth
    question: Quel animal marin ?
    clues:
      - En 2019, l'un d'eux est arrivé en Norvège avec un harnais, et a été soupçonné d'espionnage.
      - On l'observe à Tadoussac, et un autre s'est égaré dans la Seine en 2022.
      - Cette petite baleine blanche au front bombé a donné son nom à un avion-cargo d'Airbus.
    answer: béluga
    also: [bélouga]
    not: [narval, dauphin, orque]
    spoken: {Tadoussac: Tadoussak}
    level: medium
    fact: Le béluga siffle et gazouille tant que les marins l'ont surnommé le canari des mers.
  - category: earth
    question: Quel animal marin ?
    clues:
      - Chez cet animal, les grands-mères commandent, et certains ont lancé la mode du saumon porté en chapeau.
      - En 2020, près de Gibraltar, quelques-unes se sont mises à casser des gouvernails.
      - Noire et blanche, elle est la vedette de Sauvez Willy.
    answer: orque
    also: [épaulard]
    not: [dauphin, requin blanc, baleine bleue]
    spoken: {hello: hèlo, bye-bye: baï-baï, Wikie: Ouiki}
    level: easy
    fact: À Antibes, une orque nommée Wikie a appris à imiter les mots hello et bye-bye.
  - category: earth
    question: Quel félin ?
    clues:
      - Incapable de rugir, ce félin s'enroule dans sa queue comme dans une écharpe.
      - Sylvain Tesson et Vincent Munier l'ont guettée au Tibet, pour un livre et un film.
      - Grise et tachetée, elle vit dans l'Himalaya, et son nom évoque les flocons.
    answer: panthère des neiges
    also: [léopard des neiges, once]
    not: [lynx, tigre blanc, puma]
    level: hard
    fact: Vincent Munier a un jour photographié un faucon, et n'a remarqué que bien plus tard la panthère cachée dans l'image.
  - category: earth
    question: Quel animal marin ?
    clues:
      - Il fait la sieste à la verticale, en groupe, et chacun de ses clans a son dialecte.
      - Il fournit l'ambre gris, et plonge à deux kilomètres pour chasser le calmar géant.
      - Moby Dick est l'un de ces colosses à tête carrée.
    answer: cachalot
    also: [grand cachalot]
    not: [orque, baleine bleue, narval]
    level: medium
    fact: Le cerveau du cachalot pèse environ huit kilos, cinq à six fois plus que le nôtre.
  - category: earth
    question: Quel animal disparu ?
    clues:
      - On a longtemps pris ses restes pour des langues de dragon changées en pierre.
      - Jason Statham l'affronte en 2018, dans En eaux troubles.
      - Ce requin préhistorique était long comme un autobus.
    answer: mégalodon
    also: [mégalo]
    not: [mosasaure, plésiosaure, requin-baleine]
    spoken: {Statham: Stéïtame}
    level: medium
    fact: On trouve des dents de mégalodon en Anjou et en Touraine, que la mer recouvrait autrefois.
  - category: earth
    question: Quel mammifère ?
    clues:
      - Ses crottes, appelées épreintes, ont une odeur de miel et de poisson.
      - Une vidéo célèbre en montre deux qui flottent sur le dos en se tenant la patte.
      - Cette nageuse moustachue des rivières a une cousine marine, qui casse des coquillages sur son ventre.
    answer: loutre
    also: [loutre de mer]
    not: [castor, phoque, ragondin]
    spoken: {dos: dô}
    level: easy
    fact: La loutre de mer a plus de poils sur un centimètre carré que beaucoup d'entre nous sur toute la tête.
  - category: earth
    question: Quelle roche ?
    clues:
      - Les Aztèques en faisaient des miroirs, et certains chirurgiens des scalpels.
      - Dans Game of Thrones, on l'appelle verredragon.
      - Dans Minecraft, ce verre volcanique noir sert à bâtir le portail du Nether.
    answer: obsidienne
    not: [basalte, onyx, silex]
    spoken: {Minecraft: Maïnecrafte, Game of Thrones: Guéïme of Trônze, Nether: Nézeur}
    level: hard
    fact: Une lame d'obsidienne peut être bien plus tranchante qu'un rasoir d'acier.
  - category: earth
    question: Quelle molécule ?
    clues:
      - En l'étudiant, le Suédois Arvid Carlsson a fait remarcher des lapins immobiles.
      - Elle vient à manquer dans la maladie de Parkinson.
      - Cette messagère de la récompense, libérée à chaque like, commence comme le mot dopage.
    answer: dopamine
    not: [sérotonine, adrénaline, endorphine]
    spoken: {like: laïke}
    level: hard
    fact: Le cerveau libère souvent plus de dopamine pour une récompense inattendue que pour une récompense certaine.
  - category: earth
    question: Quel fruit sec ?
    clues:
      - À Bronte, sur les pentes de l'Etna, on ne le récolte qu'une année sur deux.
      - La folie du chocolat de Dubaï a fait flamber son prix.
      - Sa coque s'entrouvre à l'apéritif, et elle donne une glace verte.
    answer: pistache
    not: [amande, noisette, noix de cajou]
    spoken: {Bronte: Bronnté}
    level: easy
    fact: En Iran, on dit d'une pistache entrouverte qu'elle sourit.
  - category: earth
    question: Quelle île ?
    clues:
      - James Cook y est venu en 1769, pour regarder Vénus passer devant le Soleil.
      - Sa vague de Teahupoo a accueilli le surf des Jeux de Paris.
      - Gauguin y a peint des vahinés, non loin de Papeete.
    answer: Tahiti
    not: [Bora-Bora, Hawaï, Moorea]
    spoken: {Teahupoo: Téahoupo, Papeete: Papéété, James Cook: Djèmse Kouk}
    level: easy
    fact: Le mot tatouage vient du tahitien, rapporté en Europe par les marins de Cook.
  - category: earth
    question: Quelle ville côtière ?
    clues:
      - Ses femmes portent traditionnellement sept jupons, et un canyon sous-marin s'arrête juste devant son phare.
      - La Française Justine Dupont y a dompté des murs d'eau hauts comme des immeubles.
      - Ce port portugais aux vagues géantes tire son nom de la ville où grandit Jésus.
    answer: Nazaré
    not: [Porto, Biarritz, Hossegor]
    level: hard
    fact: Le canyon sous-marin qui gonfle les vagues de Nazaré descend jusqu'à cinq mille mètres de profondeur.
  - category: earth
    question: Quel pays ?
    clues:
      - Dans l'un de ses ports, les vagues jouent d'un orgue caché sous les marches du quai.
      - Les fans de Game of Thrones y visitent Port-Réal, c'est-à-dire Dubrovnik.
      - Ses footballeurs au maillot à damier ont perdu la finale de 2018 contre la France.
    answer: Croatie
    not: [Slovénie, Serbie, Monténégro]
    spoken: {Game of Thrones: Guéïme of Trônze, Dubrovnik: Doubrovnik}
    level: medium
    fact: Le mot cravate vient de Croate, à cause du foulard de cavaliers engagés par le roi de France.
  - category: earth
    question: Quelle montagne ?
    clues:
      - En 2005, le Français Didier Delsalle a posé un hélicoptère sur son sommet.
      - Inoxtag a raconté son ascension dans le documentaire Kaizen.
      - Entre Népal et Tibet, c'est le toit du monde.
    answer: Everest
    also: [mont Everest]
    not: [K2, Annapurna, Kilimandjaro]
    spoken: {Inoxtag: Inox-tague, Kaizen: Kaïzène, Everest: Évrèste}
    level: easy
    fact: Le sommet de l'Everest est fait de calcaire marin, et contient des fossiles.
  - category: earth
    question: Quel territoire français ?
    clues:
      - En 2019, on a découvert à son large un volcan sous-marin tout neuf, haut de huit cents mètres.
      - Le cyclone Chido a dévasté cette île au lagon en décembre 2024.
      - Voisine des Comores, elle est devenue le cent unième département.
    answer: Mayotte
    not: [La Réunion, Maurice, Wallis-et-Futuna]
    spoken: {Chido: Tchido}
    level: medium
    fact: En se vidant, le réservoir du volcan sous-marin a fait s'enfoncer Mayotte de plus de dix centimètres.
  - category: earth
    question: Quel sommet ?
    clues:
      - Le poète Pétrarque a raconté son ascension, qu'il date de 1336.
      - En 2016, Chris Froome y a couru à pied, en maillot jaune.
      - Ce géant de Provence, au crâne chauve, est battu par le mistral.
    answer: mont Ventoux
    also: [Ventoux]
    not: [Sainte-Victoire, Tourmalet, Alpe d'Huez]
    spoken: {Froome: Froume}
    level: medium
    fact: Ceux qui grimpent le Ventoux à vélo par ses trois routes, le même jour, entrent au club des Cinglés.
  - category: earth
    question: Quel site des Alpes ?
    clues:
      - Deux voyageurs anglais l'ont fait connaître en 1741, et monsieur Perrichon y glisse chez Labiche.
      - On y monte par le train rouge du Montenvers, et des panneaux y marquent son recul.
      - Ce grand glacier de Chamonix porte le nom d'une étendue salée qui aurait gelé.
    answer: mer de Glace
    not: [glacier des Bossons, aiguille du Midi, glacier d'Aletsch]
    spoken: {Montenvers: Montanvère, Chamonix: Chamoni, Shelley: Chèli}
    level: medium
    fact: Mary Shelley a situé sur la mer de Glace la grande rencontre entre Frankenstein et sa créature.
  - category: earth
    question: Quelle ville ?
    clues:
      - À ses portes, la centrale Noor aligne des centaines de milliers de miroirs.
      - Gladiator et Mission Cléopâtre ont été tournés dans ses studios ou ses environs.
      - Au-delà de l'Atlas, cette porte du désert est surnommée le Hollywood du Maroc.
    answer: Ouarzazate
    not: [Marrakech, Agadir, Essaouira]
    spoken: {Noor: Nour, Scorsese: Scorsézé}
    level: hard
    fact: Près de Ouarzazate, un décor de temple tibétain a été construit pour un film de Martin Scorsese.
  - category: earth
    question: Quel territoire français ?
    clues:
      - La série Meurtres au paradis y a posé ses caméras en 2011, en le faisant passer pour britannique.
      - La Route du Rhum y arrive, et la Soufrière y fume.
      - Cet archipel en forme de papillon abrite Pointe-à-Pitre.
    answer: Guadeloupe
    also: [Gwada]
    not: [Martinique, La Réunion, Guyane]
    level: easy
    fact: En Guadeloupe, la Basse-Terre est plus haute et plus grande que la Grande-Terre.
  - category: earth
    question: Quelle petite ville ?
    clues:
      - Ses remparts lui valent le surnom de petite Bruges, et elle a son fromage lavé à la bière.
      - En 2008, des foules de touristes sont venues voir son beffroi et sa poste.
      - Kad Merad y est muté dans Bienvenue chez les Ch'tis.
    answer: Bergues
    not: [Dunkerque, Arras, Maubeuge]
    spoken: {Bergues: Bèrgue}
    level: hard
    fact: "Bergues n'est pas en pays ch'ti : on y parlait traditionnellement le flamand."
  - category: earth
    question: Quel chien ?
    clues:
      - Ses ancêtres gardaient les moutons, et il a un frère à poil long, le tervueren.
      - Fauve à masque noir, il a détrôné le berger allemand dans la police.
      - Ce berger belge doit son nom à une ville située entre Bruxelles et Anvers.
    answer: malinois
    also: [berger malinois, berger belge malinois]
    not: [doberman, beauceron, rottweiler]
    spoken: {tervueren: tervurène}
    level: medium
    fact: Dans les forces spéciales, des malinois sautent en parachute, harnachés à leur maître.
  - category: earth
    question: Quel chien ?
    clues:
      - Classé monument naturel dans son pays en 1936, il a failli disparaître pendant la guerre.
      - Son regard en coin est devenu le mème Doge, puis une cryptomonnaie.
      - Ce petit Japonais roux, à la queue enroulée, ressemble à un renard.
    answer: shiba
    also: [shiba inu]
    not: [akita, husky, chow-chow]
    spoken: {Doge: Dodje, Kabosu: Kabossou, shiba: chiba}
    level: hard
    fact: Kabosu, la chienne shiba du célèbre mème, sortait d'un refuge et a désormais sa statue au Japon.
  - category: earth
    question: Quel département ?
    clues:
      - Une loi de 1857 a transformé son paysage, et Napoléon trois y a fondé un village nommé Solférino.
      - Ses bergers allaient sur des échasses, et les surfeurs s'y retrouvent à Hossegor.
      - Couvert de pins, il a pour préfecture Mont-de-Marsan.
    answer: Landes
    not: [Gironde, Gers, Vendée]
    spoken: {Hossegor: Ossegore}
    level: medium
    fact: En 1891, un boulanger des Landes est allé de Paris à Moscou sur des échasses, en cinquante-huit jours.
  - category: earth
    question: Quel archipel ?
    clues:
      - Un chou y protégeait les marins du scorbut, et des mouches sans ailes s'y promènent.
      - Surnommé îles de la Désolation, il n'abrite que des équipes de passage, ravitaillées depuis La Réunion.
      - Ces terres australes françaises portent le nom d'un navigateur breton, qui commence par Ker.
    answer: Kerguelen
    also: [îles Kerguelen]
    not: [Crozet, Malouines, Clipperton]
    spoken: {Kerguelen: Kerguélène}
    level: hard
    fact: Le découvreur des Kerguelen les a vantées au roi comme un continent prometteur, sans y avoir posé le pied.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - On y déjeune d'un garba, et l'argot de ses rues s'appelle le nouchi.
      - Ses Éléphants ont gagné la Coupe d'Afrique à domicile en 2024, après avoir frôlé l'élimination.
      - Ce géant du cacao a pour grande ville Abidjan.
    answer: Côte d'Ivoire
    not: [Ghana, Cameroun, Guinée]
    level: easy
    fact: En Côte d'Ivoire, les petits restaurants en plein air s'appellent des maquis.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - On y va au marché en pirogue à Ganvié, et ses motos-taxis s'appellent des zémidjans.
      - En 2021, la France lui a rendu vingt-six trésors royaux.
      - Berceau du vaudou, l'ancien Dahomey a pour grande ville Cotonou.
    answer: Bénin
    not: [Togo, Nigeria, Ghana]
    spoken: {Black Panther: Blak Pannteur}
    level: hard
    fact: Les guerrières du film Black Panther rappellent un vrai régiment de femmes du Dahomey, dans l'actuel Bénin.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Il a banni les sacs en plastique dès 2008, et fait livrer du sang par drone dès 2016.
      - Dian Fossey y a étudié les gorilles dans la brume.
      - Le pays des mille collines a pour capitale Kigali.
    answer: Rwanda
    not: [Burundi, Ouganda, Kenya]
    spoken: {Dian Fossey: Daïane Fossi}
    level: hard
    fact: Chaque année, le Rwanda organise une grande cérémonie pour donner un nom aux bébés gorilles.
  - category: earth
    question: Quel objet naturel ?
    clues:
      - En 1803, à L'Aigle, le savant Biot en a recensé des milliers, et a fait taire les sceptiques.
      - En 2011, une famille de l'Essonne nommée Comette en a trouvé une dans sa toiture.
      - C'est une pierre tombée du ciel.
    answer: météorite
    also: [aérolithe]
    not: [grêlon, fossile, satellite]
    level: medium
    fact: Toutânkhamon a été enterré avec un poignard forgé dans le fer d'une météorite.
  - category: earth
    question: Quel organe ?
    clues:
      - Il a des piliers et des cordages, et pèse environ trois cents grammes.
      - Il a deux oreillettes, mais n'écoute pas de musique.
      - Il bat cent mille fois par jour, et plus vite quand on est amoureux.
    answer: cœur
    not: [poumon, cerveau, rein]
    level: easy
    fact: Le cœur de Chopin repose à Varsovie, dans un bocal d'alcool, et son corps à Paris.
  - category: earth
    question: Quel petit mammifère ?
    clues:
      - Deux d'entre eux, Tina et Milo, ont été choisis comme mascottes des Jeux d'hiver de 2026.
      - Brune en été, elle devient blanche en hiver, sauf le bout de la queue.
      - Sa fourrure ornait le manteau des rois, et elle est l'emblème de la Bretagne.
    answer: hermine
    not: [belette, vison, fouine]
    level: medium
    fact: Chaque tache noire d'un manteau royal d'hermine était, à l'origine, le bout d'une queue.
  - category: earth
    question: Quel gaz ?
    clues:
      - En 2023, on en a annoncé un gisement naturel sous l'ancien bassin minier de Lorraine.
      - Il gonflait le dirigeable Hindenburg, et fait rouler des bus qui ne rejettent que de l'eau.
      - Avec l'oxygène, il forme la molécule d'eau.
    answer: hydrogène
    also: [dihydrogène, H2]
    not: [hélium, méthane, azote]
    spoken: {Hindenburg: Inndenbourg}
    level: medium
    fact: Presque tous les atomes d'hydrogène de notre corps datent des premiers instants de l'Univers.
  - category: earth
    question: Quelle montagne ?
    clues:
      - Sa pointe est faite de roches venues d'Afrique, et sa conquête, en 1865, a tourné au drame.
      - En 2023, on a annoncé son retrait de l'emballage du Toblerone.
      - Cette pyramide de pierre domine Zermatt.
    answer: Cervin
    also: [Matterhorn, mont Cervin]
    not: [Eiger, Jungfrau, mont Rose]
    spoken: {Zermatt: Tsermatte}
    level: medium
    fact: Le Disneyland de Californie a sa copie du Cervin, avec un panier de basket caché à l'intérieur.
  - category: earth
    question: Quel archipel ?
    clues:
      - Ses habitants l'appellent la Terre des hommes, et l'Unesco l'a inscrit en 2024.
      - Gauguin y repose, à Hiva Oa, près d'un chanteur belge.
      - Jacques Brel a chanté ces îles, qui portent un titre de noblesse au féminin.
    answer: Marquises
    also: [îles Marquises]
    not: [Tuamotu, Seychelles, Gambier]
    level: hard
    fact: Aux Marquises, Jacques Brel transportait le courrier et les malades dans son avion, baptisé Jojo.
  - category: earth
    question: Quel volcan ?
    clues:
      - L'un des rares rescapés de sa colère, sauvé par son cachot, a fini au cirque Barnum.
      - Inscrit à l'Unesco en 2023, il a rasé la ville de Saint-Pierre en 1902.
      - Ce sommet de la Martinique porte un nom qui le dit chauve.
    answer: montagne Pelée
    also: [Pelée, mont Pelé]
    not: [Soufrière, piton de la Fournaise, Krakatoa]
    level: hard
    fact: Après l'éruption de 1902, une aiguille de lave haute comme la tour Eiffel a poussé sur la montagne Pelée.
  - category: earth
    question: Quelle région du monde ?
    clues:
      - Son nom signifie rivage en arabe, alors qu'il borde une mer de sable.
      - La Grande Muraille verte, lancée en 2007, vise à y faire revenir les arbres.
      - Cette bande aride traverse le Mali, le Niger et le Tchad, juste au sud du grand désert.
    answer: Sahel
    not: [Maghreb, Kalahari, Ténéré]
    spoken: {Sawadogo: Savadogo}
    level: medium
    fact: Au Sahel, le paysan Yacouba Sawadogo a fait pousser une forêt en creusant des trous, avec l'aide des termites.
  - category: earth
    question: Quel animal ?
    clues:
      - Il a du poil sous les pattes, et Saint-Exupéry en a élevé un lorsqu'il était chef d'escale.
      - Il donne son surnom aux footballeurs algériens, champions d'Afrique en 2019.
      - Ce petit renard du désert a des oreilles immenses.
    answer: fennec
    also: [renard des sables]
    not: [chacal, suricate, gerboise]
    level: medium
    fact: Les grandes oreilles du fennec lui servent de radiateurs, pour évacuer la chaleur.
  - category: earth
    question: Quelle ville ?
    clues:
      - Un de ses sentiers mène au pont des Amours, et une vieille prison y fend l'eau comme un navire.
      - Chaque mois de juin, son festival attire le monde entier du film d'animation.
      - La Venise des Alpes, au bord de son lac, est la préfecture de la Haute-Savoie.
    answer: Annecy
    not: [Chambéry, Évian, Aix-les-Bains]
    level: medium
    fact: Le lac d'Annecy doit sa pureté à un égout qui en fait le tour, décidé dès 1957.
  - category: earth
    question: Quel félin ?
    clues:
      - À Rome, une académie de savants, dont Galilée était membre, lui doit son nom.
      - Revenu dans le Jura depuis la Suisse, il a une queue courte et des pinceaux aux oreilles.
      - De celui qui a une vue perçante, on dit qu'il a l'œil de cet animal.
    answer: lynx
    also: [loup-cervier, lynx boréal]
    not: [chat sauvage, puma, guépard]
    level: medium
    fact: Chaque lynx a des taches uniques, qui permettent de le reconnaître sur les pièges photographiques.
  - category: earth
    question: Quel animal ?
    clues:
      - Dans une partie de l'Europe, il passait pour le roi des animaux, avant d'être détrôné par le lion.
      - La mort de Cannelle, en 2004, a ému la France, qui en a fait venir d'autres de Slovénie.
      - Ce gros gourmand de miel passe l'hiver dans sa tanière.
    answer: ours
    also: [ours brun, ourse]
    not: [loup, lynx, blaireau]
    level: easy
    fact: L'ourse met bas en plein hiver, et ses petits pèsent à peine plus qu'une plaquette de beurre.
  - category: earth
    question: Quel insecte ?
    clues:
      - Cet insecte n'a qu'une oreille, et des chercheurs lui ont collé de minuscules lunettes 3D.
      - Dans Kung Fu Panda, c'est le plus petit des cinq maîtres.
      - Verte, les pattes jointes comme en prière, elle dévore parfois son mari.
    answer: mante religieuse
    also: [mante]
    not: [sauterelle, phasme, libellule]
    level: medium
    fact: Un style de kung-fu imite les gestes de la mante religieuse, et porte son nom.
  - category: earth
    question: Quel archipel ?
    clues:
      - Sur son île de Fogo, on fait du vin au fond de la caldeira d'un volcan actif.
      - Ses Requins bleus se sont qualifiés pour le Mondial de football de 2026.
      - Au large du Sénégal, c'est le pays de Cesária Évora, et son nom contient une couleur.
    answer: Cap-Vert
    also: [îles du Cap-Vert, Cabo Verde]
    not: [Canaries, Açores, Madère]
    spoken: {Cesária Évora: Cézaria Évora}
    level: hard
    fact: Le Cap-Vert doit son nom à une presqu'île qui se trouve au Sénégal, celle de Dakar.
  - category: earth
    question: Quel fleuve ?
    clues:
      - En 2007, on y a repêché un buste de marbre où certains reconnaissent Jules César.
      - Né d'un glacier suisse, il reçoit la Saône à Lyon.
      - Il passe sous le pont d'Avignon avant de finir en Camargue.
    answer: Rhône
    not: [Rhin, Loire, Durance]
    level: easy
    fact: Chaque été, pendant des années, on a couvert de bâches blanches le glacier du Rhône pour ralentir sa fonte.
  - category: earth
    question: Quel fleuve ?
    clues:
      - L'ingénieur Tulla l'a raccourci de quatre-vingts kilomètres, et Victor Hugo lui a consacré un récit de voyage.
      - La Lorelei y charmait les bateliers, et Wagner y a caché un trésor.
      - Il sépare l'Alsace de l'Allemagne.
    answer: Rhin
    not: [Danube, Moselle, Elbe]
    spoken: {Lorelei: Lorelaï, Tulla: Toula}
    level: medium
    fact: On a longtemps cherché de l'or dans le Rhin, et le pays de Bade en a frappé des pièces.
  - category: earth
    question: Quel fleuve ?
    clues:
      - Un reptile marin géant, vedette de Jurassic World, lui doit son nom.
      - Il arrose Verdun, Charleville et Dinant.
      - Il reçoit la Sambre à Namur, puis traverse Liège.
    answer: Meuse
    not: [Escaut, Moselle, Rhin]
    spoken: {Jurassic World: Jurassique Oueurld}
    level: hard
    fact: Le crâne du mosasaure, le lézard de la Meuse, a été emporté à Paris par les armées de la Révolution.
  - category: earth
    question: Quelle mer ?
    clues:
      - Sa fosse des Casquets a servi de décharge à des milliers de fûts radioactifs.
      - Louis Blériot l'a survolée en 1909.
      - Un tunnel passe dessous, entre Calais et l'Angleterre.
    answer: Manche
    not: [mer du Nord, Baltique, mer d'Irlande]
    level: easy
    fact: En 2010, Philippe Croizon, amputé des quatre membres, a traversé la Manche à la nage en treize heures environ.
  - category: earth
    question: Quelle mer ?
    clues:
      - Il y a près de six millions d'années, elle s'est en grande partie évaporée.
      - Les Romains l'appelaient notre mer, et ses marées se remarquent à peine.
      - La grande bleue baigne Nice, Alger et Tunis.
    answer: Méditerranée
    also: [mer Méditerranée]
    not: [Adriatique, mer Noire, mer Rouge]
    level: easy
    fact: Dans les années vingt, un architecte allemand voulait abaisser la Méditerranée avec un barrage à Gibraltar.
  - category: earth
    question: Quel massif ?
    clues:
      - Ses vallées en cul-de-sac s'appellent des reculées, et l'on y fabrique des pipes et des lunettes.
      - Entre France et Suisse, il produit du comté et du vin jaune.
      - Il a donné son nom à une période des dinosaures, et donc à un parc de cinéma.
    answer: Jura
    not: [Vosges, Vercors, Morvan]
    level: medium
    fact: À Plagne, dans le massif du Jura, on suit sur cent cinquante mètres les empreintes d'un dinosaure géant.
  - category: earth
    question: Quel massif ?
    clues:
      - On y descendait le bois sur de grandes luges, appelées schlittes.
      - Ses sommets arrondis sont des ballons, et Gérardmer y fête les jonquilles.
      - Sa ligne bleue sépare la Lorraine de l'Alsace.
    answer: Vosges
    not: [Jura, Ardennes, Forêt-Noire]
    spoken: {Gérardmer: Gérarmé}
    level: medium
    fact: Le mot Amérique a été imprimé pour la première fois en 1507, à Saint-Dié, dans les Vosges.
  - category: earth
    question: Quel massif ?
    clues:
      - Son mont Aiguille a été escaladé dès 1492, sur ordre du roi.
      - Dans une chanson de Bashung, on y saute à l'élastique.
      - Cette forteresse calcaire, près de Grenoble, a abrité un célèbre maquis.
    answer: Vercors
    not: [Chartreuse, Cévennes, Luberon]
    spoken: {Bashung: Bachoung}
    level: hard
    fact: L'auteur du Silence de la mer a pris le pseudonyme de Vercors avant que le maquis n'existe.
  - category: earth
    question: Quel massif ?
    clues:
      - Selon la légende, le cheval Bayard y promenait quatre frères sur son dos.
      - Hitler y a lancé sa dernière grande offensive à l'ouest, autour de Bastogne.
      - Ces forêts franco-belges ont un sanglier pour emblème, et Rimbaud pour enfant du pays.
    answer: Ardennes
    also: [Ardenne]
    not: [Vosges, Morvan, Eifel]
    spoken: {Woinic: Oinik, dos: dô}
    level: medium
    fact: Au bord d'une autoroute des Ardennes se dresse Woinic, un sanglier d'acier de cinquante tonnes.
  - category: earth
    question: Quel massif ?
    clues:
      - Ses paysans élevaient des vers à soie dans des magnaneries, et ses rebelles se battaient en chemise.
      - Stevenson l'a traversé avec une ânesse nommée Modestine.
      - Entre Gard et Lozère, il donne son nom à de violents épisodes de pluie.
    answer: Cévennes
    not: [Vercors, Aubrac, Luberon]
    spoken: {Stevenson: Stivennsonne}
    level: hard
    fact: Dans les Cévennes, on rencontre des ruches creusées dans des troncs de châtaignier et coiffées d'une pierre.
  - category: earth
    question: Quel plateau ?
    clues:
      - Les Templiers y ont fondé La Couvertoirade, et ses brebis boivent dans des mares appelées lavognes.
      - Dans les années soixante-dix, ses paysans ont fait reculer l'armée.
      - José Bové a élevé ses brebis sur ce causse, au bout du viaduc de Millau.
    answer: Larzac
    also: [causse du Larzac]
    not: [Aubrac, Millevaches, Vercors]
    level: hard
    fact: En 1972, les paysans du Larzac ont fait brouter soixante brebis au pied de la tour Eiffel.
  - category: earth
    question: Quel département ?
    clues:
      - Il occupe les restes d'un seul volcan, large d'environ soixante-dix kilomètres.
      - Ses vaches de Salers sont acajou, et sa préfecture, Aurillac, fabrique des parapluies.
      - Il porte le nom d'un fromage d'Auvergne, vendu jeune, entre-deux ou vieux.
    answer: Cantal
    not: [Aveyron, Lozère, Corrèze]
    spoken: {Salers: Salèrse}
    level: medium
    fact: À Chaudes-Aigues, dans le Cantal, une source jaillit à quatre-vingt-deux degrés.
  - category: earth
    question: Quel département ?
    clues:
      - Des bisons d'Europe y vivent en Margeride, et son altitude moyenne approche mille mètres.
      - La bête du Gévaudan y a semé la terreur.
      - Très peu peuplé, il porte le numéro quarante-huit et a pour préfecture Mende.
    answer: Lozère
    not: [Creuse, Aveyron, Cantal]
    spoken: {Mende: Mande}
    level: hard
    fact: Au recensement de 2020, toute la population de la Lozère aurait tenu dans le Stade de France.
  - category: earth
    question: Quelle rivière ?
    clues:
      - Ses crues brutales s'appellent des coups, et celle de 1890 a fait monter l'eau d'une vingtaine de mètres.
      - La grotte Chauvet s'ouvre tout près de son ancien lit.
      - On la descend en canoë sous le pont d'Arc, et son département a pour préfecture Privas.
    answer: Ardèche
    also: [gorges de l'Ardèche]
    not: [Tarn, Drôme, Verdon]
    level: medium
    fact: Le pont d'Arc, haut de plus de cinquante mètres, a été percé par l'Ardèche, lasse de faire un détour.
  - category: earth
    question: Quelle île ?
    clues:
      - Les bagnards y attendaient leur départ pour la Guyane, dans une citadelle de Vauban.
      - Le phare des Baleines y veille sur les cyclistes et les roses trémières.
      - Reliée par un pont à La Rochelle, elle porte le nom d'une note de musique.
    answer: île de Ré
    also: [Ré]
    not: [Oléron, Noirmoutier, île d'Yeu]
    level: medium
    fact: Sur l'île de Ré, les ânes portaient des culottes pour se protéger des moustiques des marais.
  - category: earth
    question: Quelle île ?
    clues:
      - Sa bonnotte, une pomme de terre, s'est vendue aux enchères à prix d'or.
      - On l'atteint par le passage du Gois, une route que la mer recouvre deux fois par jour.
      - Le nom de cette île vendéenne commence par la couleur du charbon.
    answer: Noirmoutier
    also: [île de Noirmoutier]
    not: [île d'Yeu, île de Ré, Oléron]
    spoken: {Gois: Goa}
    level: medium
    fact: En 1999, le Tour de France a emprunté le Gois de Noirmoutier, et une chute géante y a coupé le peloton.
  - category: earth
    question: Quelle île ?
    clues:
      - Sarah Bernhardt y passait ses étés dans un fortin, et Porthos y meurt dans une grotte.
      - On y débarque au Palais, en venant de Quiberon.
      - Laurent Voulzy la chante avec Marie-Galante.
    answer: Belle-Île-en-Mer
    also: [Belle-Île]
    not: [Groix, Bréhat, Ouessant]
    spoken: {Bernhardt: Bernar}
    level: medium
    fact: En 1761, les Anglais ont pris Belle-Île, avant de la rendre deux ans plus tard, en récupérant Minorque.
  - category: earth
    question: Quelle île ?
    clues:
      - On y mijote le ragoût sous des mottes de terre, et Yann Tiersen lui a dédié un album.
      - Elle a donné son nom à un mouton nain, et à un rail où défilent les cargos.
      - À la pointe de la Bretagne, qui la voit, dit le dicton, voit son sang.
    answer: Ouessant
    also: [île d'Ouessant]
    not: [Sein, Molène, Groix]
    spoken: {Tiersen: Tirsène}
    level: hard
    fact: Un mouton d'Ouessant mesure moins de cinquante centimètres au garrot, et sert souvent de tondeuse en ville.
  - category: earth
    question: Quelle île ?
    clues:
      - En 1912, un aventurier belge enrichi au Mexique l'a offerte à sa jeune épouse.
      - On y pédale jusqu'à la plage Notre-Dame, après avoir embarqué à la presqu'île de Giens.
      - C'est la plus grande des îles d'Hyères, dans le Var.
    answer: Porquerolles
    also: [île de Porquerolles]
    not: [Port-Cros, Levant, Frioul]
    spoken: {Giens: Jiin}
    level: hard
    fact: Georges Simenon a tant aimé Porquerolles qu'il y a envoyé enquêter le commissaire Maigret.
  - category: earth
    question: Quel site naturel français ?
    clues:
      - Jules Verne y avait son bateau, et des moutons y broutent des prés salés.
      - Un train à vapeur en fait le tour, du Crotoy à Saint-Valery.
      - On va voir les phoques dans cet estuaire picard, dont le nom évoque une sieste.
    answer: baie de Somme
    also: [Somme]
    not: [baie du Mont-Saint-Michel, Côte d'Opale, golfe du Morbihan]
    level: medium
    fact: En 1066, Guillaume le Conquérant est parti de la baie de Somme pour envahir l'Angleterre.
  - category: earth
    question: Quel site naturel français ?
    clues:
      - Henri quatre y a fait venir des ingénieurs hollandais, et l'on y enflamme l'eau en remuant la vase.
      - On s'y promène en barque depuis Coulon, près de Niort.
      - Ses canaux couverts de lentilles d'eau lui valent le surnom de Venise verte.
    answer: Marais poitevin
    not: [Camargue, Brière, Sologne]
    level: medium
    fact: Dans le Marais poitevin, on conduisait autrefois les vaches au pré en barque.
  - category: earth
    question: Quel site naturel français ?
    clues:
      - Le diable l'aurait ouvert d'un coup de talon, pour défier saint Martin.
      - Dans le Lot, on y descend à cent mètres sous terre, pour une promenade en barque.
      - Près de Rocamadour, ce trou géant mène à une rivière souterraine.
    answer: gouffre de Padirac
    also: [Padirac]
    not: [aven Armand, Lascaux, aven d'Orgnac]
    level: hard
    fact: Dans le gouffre de Padirac pend une stalactite de soixante mètres, la Grande Pendeloque.
  - category: earth
    question: Quelle forêt ?
    clues:
      - Son sable très pur est recherché des verriers, et l'un de ses rochers a la forme d'un éléphant.
      - Les grimpeurs du monde entier y viennent, un matelas sur le dos, pour ses blocs de grès.
      - Au sud de Paris, elle entoure le château où Napoléon fit ses adieux.
    answer: Fontainebleau
    also: [forêt de Fontainebleau, Bleau]
    not: [Rambouillet, Compiègne, Brocéliande]
    spoken: {dos: dô}
    level: medium
    fact: Dès 1842, un ancien soldat de Napoléon balisait de traits bleus les sentiers de Fontainebleau.
  - category: earth
    question: Quelle montagne ?
    clues:
      - On a trouvé à son pied des centaines d'œufs de dinosaures.
      - Picasso repose au château de Vauvenargues, sur son flanc nord.
      - Cézanne l'a peinte des dizaines de fois, près d'Aix-en-Provence.
    answer: Sainte-Victoire
    also: [montagne Sainte-Victoire]
    not: [Ventoux, Sainte-Baume, Garlaban]
    level: medium
    fact: "Picasso se serait vanté d'avoir acheté la Sainte-Victoire de Cézanne, en précisant : l'original."
  - category: earth
    question: Quel sommet ?
    clues:
      - Un général à la retraite, Nansouty, y a passé des hivers entiers à noter le temps qu'il faisait.
      - On y monte en téléphérique depuis La Mongie, au-dessus du Tourmalet.
      - Cet observatoire des Pyrénées porte le nom de l'heure du déjeuner.
    answer: pic du Midi
    also: [pic du Midi de Bigorre]
    not: [Canigou, Vignemale, Aneto]
    spoken: {dos: dô}
    level: hard
    fact: La première grande coupole du pic du Midi a été montée en pièces, à dos d'homme et de mulet.
  - category: earth
    question: Quelle ville belge ?
    clues:
      - L'empereur Guillaume deux y a passé les derniers jours de son règne, en novembre 1918.
      - Les pilotes de Formule 1 affrontent tout près le Raidillon de Francorchamps.
      - Son nom désigne dans le monde entier un lieu de bains et de massages.
    answer: Spa
    not: [Liège, Namur, Dinant]
    level: medium
    fact: Spa a accueilli dès 1888 un concours de beauté international, dont les candidates étaient sélectionnées sur photo.
  - category: earth
    question: Quelle ville belge ?
    clues:
      - Marvin Gaye s'y est mis au vert en 1981, et James Ensor y a peint ses masques.
      - Léo Ferré l'a chantée, et le rockeur Arno y est né.
      - La reine des plages belges est célèbre pour ses croquettes de crevettes et son casino.
    answer: Ostende
    not: [Knokke, Bruges, Anvers]
    spoken: {Marvin Gaye: Marvine Guéï, James Ensor: Djèmse Ennsor}
    level: hard
    fact: Ostende est traversée par un tramway qui longe presque toute la côte belge, sur soixante-sept kilomètres.
  - category: earth
    question: Quel pays ?
    clues:
      - À Baerle, sa frontière traverse des maisons, et c'est la porte d'entrée qui décide de l'adresse.
      - Ses autoroutes ont longtemps été si éclairées qu'on le repérait depuis l'espace.
      - Jacques Brel a chanté ce plat pays.
    answer: Belgique
    not: [Pays-Bas, Luxembourg, Suisse]
    spoken: {Baerle: Barle}
    level: easy
    fact: Le sommet de la Belgique culmine à six cent quatre-vingt-quatorze mètres, et une butte permet d'atteindre sept cents.
  - category: earth
    question: Quel relief ?
    clues:
      - Des pommiers y poussent, nés dit-on de trognons jetés, et l'on y cultive même la vigne.
      - À Nœux-les-Mines, on skie sur l'un d'eux.
      - Cette colline noire, faite des déchets du charbon, se dresse près des corons.
    answer: terril
    also: [crassier]
    not: [dune, puy, tumulus]
    spoken: {Nœux-les-Mines: Neu-lé-Mine}
    level: medium
    fact: Certains terrils brûlent doucement de l'intérieur pendant des décennies, si bien que la neige n'y tient pas.
  - category: earth
    question: Quel animal ?
    clues:
      - Des chimistes copient sa colle, qui prend même sous l'eau.
      - On élève ce coquillage sur des pieux appelés bouchots.
      - À la braderie de Lille, on la mange marinière, avec des frites.
    answer: moule
    also: [moules]
    not: [huître, coque, palourde]
    level: easy
    fact: Avec les filaments d'un grand cousin de la moule, on tissait autrefois une soie de mer aux reflets dorés.
  - category: earth
    question: Quel animal marin ?
    clues:
      - À Oostduinkerke, en Belgique, on le pêche encore à cheval.
      - Les enfants l'attrapent à l'épuisette, et les Belges en farcissent des tomates.
      - Grise ou rose, on la décortique avant de la tremper dans la mayonnaise.
    answer: crevette
    also: [crevette grise, crevettes]
    not: [langoustine, crabe, écrevisse]
    spoken: {Oostduinkerke: Ost-deune-kerke}
    level: medium
    fact: La crevette-pistolet claque sa pince si vite qu'elle assomme ses proies avec une bulle.
  - category: earth
    question: Quel événement ?
    clues:
      - L'Anglais Fred Hoyle, qui n'y croyait pas, l'a baptisé en 1949, au micro de la BBC.
      - Son écho brouillait un peu les vieux téléviseurs, et une série sur des physiciens lui doit son titre.
      - L'Univers a commencé par lui, il y a près de quatorze milliards d'années.
    answer: Big Bang
    not: [supernova, trou noir, Big Crunch]
    spoken: {Hoyle: Oïle}
    level: easy
    fact: Les découvreurs de l'écho du Big Bang ont d'abord accusé des fientes de pigeons dans leur antenne.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Surnommée pied-de-lion, elle a des ancêtres en Asie, et figure sur une pièce de deux centimes.
      - Astérix part la cueillir chez les Helvètes.
      - Cette étoile blanche et cotonneuse, au nom allemand, est le symbole des Alpes.
    answer: edelweiss
    also: [étoile d'argent, étoile des neiges]
    not: [gentiane, perce-neige, arnica]
    spoken: {edelweiss: édelvaïsse, Edelweiss: Édelvaïsse, Broadway: Brodoué}
    level: medium
    fact: La chanson Edelweiss, souvent prise pour un air autrichien, a été écrite pour Broadway en 1959.
  - category: earth
    question: Quel animal ?
    clues:
      - Le plus célèbre, Barry, est empaillé dans un musée de Berne.
      - Au cinéma, ce chien s'appelle Beethoven et bave beaucoup.
      - On dessine ce gros sauveteur des Alpes avec un tonnelet au cou.
    answer: saint-bernard
    not: [terre-neuve, bouvier bernois, patou]
    level: easy
    fact: "Le tonnelet du saint-bernard a été popularisé par un peintre anglais : les chanoines disent ne jamais s'en être servis."
  - category: earth
    question: Quel animal ?
    clues:
      - La Suisse l'a réintroduit grâce à des petits volés dans la réserve du roi d'Italie.
      - Sa femelle est l'étagne, et le parc de la Vanoise a été créé pour lui.
      - Cette chèvre sauvage des Alpes porte d'énormes cornes recourbées et bosselées.
    answer: bouquetin
    also: [bouquetin des Alpes]
    not: [chamois, mouflon, isard]
    level: medium
    fact: En Italie, des bouquetins escaladent le mur presque vertical d'un barrage pour en lécher le sel.
  - category: earth
    question: Quel canton suisse ?
    clues:
      - De petits canaux, les bisses, y longent les falaises, et des vaches s'y battent pour devenir reines.
      - Il produit des abricots, du fendant et surtout la raclette.
      - Il a pour chef-lieu Sion, et abrite Verbier et Zermatt.
    answer: Valais
    not: [Vaud, Grisons, Fribourg]
    spoken: {Zermatt: Tsermatte}
    level: hard
    fact: En Valais, une vigne de trois ceps seulement a été confiée à l'abbé Pierre, puis au dalaï-lama.
  - category: earth
    question: Quelle ville ?
    clues:
      - Un marronnier officiel y annonce le printemps, et l'on y brise des marmites en chocolat.
      - Jean-Jacques Rousseau y est né, tout comme la Croix-Rouge.
      - Au bout du Léman, son jet d'eau monte à cent quarante mètres.
    answer: Genève
    not: [Lausanne, Zurich, Montreux]
    level: medium
    fact: À l'origine, le jet d'eau de Genève était une simple soupape, pour soulager le réseau quand les ateliers fermaient.
  - category: earth
    question: Quel phénomène naturel ?
    clues:
      - Pour s'en protéger, on bâtissait des églises en forme d'étrave, et l'on interdisait de couper certains bois.
      - Son risque se note de un à cinq, et on la déclenche à l'explosif au petit matin.
      - Cette masse de neige dévale la montagne.
    answer: avalanche
    also: [coulée de neige]
    not: [éboulement, blizzard, crevasse]
    level: easy
    fact: Contrairement à ce que montrent les films, un cri ne suffit pas à déclencher une avalanche.
  - category: earth
    question: Quelle plante ?
    clues:
      - Elle attend une dizaine d'années pour fleurir, et s'arrache avec une fourche du diable.
      - Petite et bleue dans les alpages, elle est grande et jaune en Auvergne.
      - Sa racine amère parfume la Suze.
    answer: gentiane
    also: [gentiane jaune]
    not: [génépi, arnica, absinthe]
    level: hard
    fact: Une molécule de la gentiane reste amère même diluée des dizaines de millions de fois.
  - category: earth
    question: Quelle plante ?
    clues:
      - Cette armoise aux feuilles argentées donne son nom à une étoile de l'Apocalypse.
      - On la distille à Pontarlier et dans le Val-de-Travers.
      - Verlaine buvait sa liqueur, la fée verte, interdite en 1915.
    answer: absinthe
    also: [grande absinthe]
    not: [anis, génépi, verveine]
    level: medium
    fact: Le mot vermouth vient du nom allemand de l'absinthe.
  - category: earth
    question: Quel fleuve ?
    clues:
      - En 1914, un paquebot y a sombré en quatorze minutes, avec plus de mille personnes.
      - Jacques Cartier l'a remonté, et l'on y observe des baleines.
      - Il baigne Montréal, et s'appelle comme un grand couturier prénommé Yves.
    answer: Saint-Laurent
    also: [fleuve Saint-Laurent]
    not: [Mississippi, Hudson, Saguenay]
    level: easy
    fact: La marée remonte le Saint-Laurent jusqu'à Trois-Rivières, à des centaines de kilomètres du golfe.
  - category: earth
    question: Quel animal ?
    clues:
      - Il plonge pour brouter au fond des lacs, et l'un de ses noms vient du basque.
      - Les chasseurs l'appellent avec un cornet, et les automobilistes canadiens le redoutent.
      - Ce cerf géant des forêts du Québec a un gros nez, une barbiche et de larges bois plats.
    answer: orignal
    also: [élan, élan d'Amérique]
    not: [caribou, wapiti, bison]
    level: medium
    fact: En Suède, on teste des voitures contre un mannequin d'élan, le cousin européen de l'orignal.
  - category: earth
    question: Quel arbre ?
    clues:
      - Son bois fait le dos des violons et les quilles de bowling.
      - Ses fruits tombent en tournant comme des hélicoptères, et on l'entaille au printemps.
      - Sa feuille rouge orne le drapeau du Canada.
    answer: érable
    also: [érable à sucre]
    not: [bouleau, chêne, platane]
    spoken: {dos: dô}
    level: easy
    fact: Il faut environ quarante litres de sève d'érable pour faire un seul litre de sirop.
  - category: earth
    question: Quel fruit ?
    clues:
      - Son nom québécois sert aussi de surnom aux habitants du Lac-Saint-Jean.
      - Dans les Vosges, on l'appelle brimbelle, et on le cueille au peigne.
      - Cette petite baie des montagnes fait des tartes, des muffins et la langue violette.
    answer: myrtille
    also: [bleuet]
    not: [cassis, mûre, groseille]
    level: medium
    fact: Le bleu de la myrtille ne vient pas d'un pigment, mais de la fine couche de cire qui la recouvre.
  - category: earth
    question: Quel fruit ?
    clues:
      - On vérifie sa fraîcheur en le faisant rebondir, et les Québécois l'appellent aussi atoca.
      - Pour le récolter, on inonde les champs, qui se couvrent de billes flottantes.
      - Cette baie rouge et acide accompagne la dinde, et son jus est réputé contre les cystites.
    answer: canneberge
    also: [cranberry]
    not: [groseille, framboise, goji]
    level: hard
    fact: La canneberge flotte parce qu'elle renferme quatre petites poches d'air.
  - category: earth
    question: Quelle région ?
    clues:
      - André Breton y a cherché des agates, face à une île couverte de fous de Bassan.
      - Jacques Cartier y a planté une croix en 1534.
      - Cette péninsule du Québec est célèbre pour son rocher Percé.
    answer: Gaspésie
    not: [Acadie, Charlevoix, Abitibi]
    level: hard
    fact: Le rocher Percé, en Gaspésie, avait deux arches, jusqu'à ce que l'une s'effondre en 1845.
  - category: earth
    question: Quel oiseau ?
    clues:
      - Il chasse en plein jour, et le nombre de ses œufs dépend de celui des lemmings.
      - C'est l'oiseau emblème du Québec.
      - Hedwige, la chouette blanche de Harry Potter, est de cette espèce.
    answer: harfang des neiges
    also: [harfang, chouette harfang, chouette des neiges]
    not: [effraie, grand-duc, hulotte]
    spoken: {Hedwige: Edvige}
    level: hard
    fact: Dans les films Harry Potter, Hedwige est jouée par des mâles, plus blancs et plus légers que les femelles.
  - category: earth
    question: Quel phénomène météo ?
    clues:
      - En janvier 1998, il a plié des centaines de pylônes au Québec.
      - Il se forme quand une pluie en surfusion touche un sol très froid.
      - Cette pellicule transparente change les routes en patinoires.
    answer: verglas
    also: [pluie verglaçante]
    not: [grêle, neige, brouillard]
    level: medium
    fact: Pendant la crise du verglas, une ville québécoise a sorti une locomotive des rails pour s'en servir de génératrice.
  - category: earth
    question: Quel poisson ?
    clues:
      - Sa statue de bois est suspendue au parlement du Massachusetts, dont il a fait la fortune.
      - Les terre-neuvas partaient des mois pour le pêcher, et l'huile de son foie faisait grimacer les enfants.
      - Salé, il fait la brandade et les accras.
    answer: morue
    also: [cabillaud]
    not: [hareng, colin, sardine]
    level: medium
    fact: Une grosse morue peut pondre plusieurs millions d'œufs en une seule saison.
  - category: earth
    question: Quelle chaîne de montagnes ?
    clues:
      - Elle s'étend sur trois pays, et son village d'Imilchil est célèbre pour sa fête des fiançailles.
      - Son sommet, le Toubkal, se voit de Marrakech.
      - Elle porte le nom d'un géant de la mythologie, et d'un recueil de cartes.
    answer: Atlas
    also: [Haut Atlas]
    not: [Rif, Hoggar, Aurès]
    spoken: {Oukaïmeden: Oukaïmedène}
    level: medium
    fact: L'Atlas marocain a sa station de ski, Oukaïmeden, à moins de deux heures des palmiers de Marrakech.
  - category: earth
    question: Quel arbre ?
    clues:
      - L'ONU lui a dédié le dix mai, et ses racines vont chercher l'eau très loin sous terre.
      - Entre Essaouira et Agadir, les chèvres grimpent sur ses branches.
      - Ses amandes donnent une huile marocaine, vedette des shampoings.
    answer: arganier
    also: [argan]
    not: [olivier, amandier, jojoba]
    level: hard
    fact: Il faut une trentaine de kilos de fruits d'arganier pour obtenir un seul litre d'huile.
  - category: earth
    question: Quel fruit ?
    clues:
      - En 2005, on a fait germer un de ses noyaux, vieux de deux mille ans.
      - Sa variété la plus célèbre au Maghreb s'appelle deglet nour, le doigt de lumière.
      - Il pousse sur les palmiers des oasis, et rompt le jeûne du ramadan.
    answer: datte
    also: [dattes]
    not: [figue, pruneau, noix de coco]
    spoken: {deglet nour: déglète nour}
    level: easy
    fact: "Dans les oasis, les dattiers sont fécondés à la main : un seul mâle suffit pour des dizaines de femelles."
  - category: earth
    question: Quel fruit ?
    clues:
      - Sa plante, venue du Mexique, nourrit la cochenille qui donne le rouge carmin.
      - Au Maghreb, les marchands ambulants l'épluchent pour vous, et vos doigts les remercient.
      - Couvert de fines épines, il pousse sur un cactus en forme de raquettes.
    answer: figue de Barbarie
    also: [figuier de Barbarie]
    not: [fruit du dragon, grenade, litchi]
    level: hard
    fact: Le figuier de Barbarie figure sur le drapeau du Mexique, sous les serres d'un aigle.
  - category: earth
    question: Quelle île ?
    clues:
      - Ulysse y aurait eu du mal à récupérer ses marins, gavés d'un fruit qui fait tout oublier.
      - Sa synagogue, la Ghriba, attire des pèlerins, et son grand marché est à Houmt Souk.
      - On l'appelle la douce, et c'est la grande île des vacances en Tunisie.
    answer: Djerba
    not: [Malte, Kerkennah, Lampedusa]
    spoken: {Houmt Souk: Houmte Souk}
    level: medium
    fact: Djerba est reliée au continent par une chaussée de sept kilomètres, qui remonte à l'Antiquité.
  - category: earth
    question: Quelle région ?
    clues:
      - Ses bijoux d'argent sont ornés d'émail et de corail, et ses singes magots vivent dans le Djurdjura.
      - Le chanteur Idir y est né, tout comme les parents de Zidane.
      - Cette région berbère d'Algérie a pour grande ville Tizi Ouzou.
    answer: Kabylie
    not: [Aurès, Rif, Mzab]
    level: hard
    fact: Le mot bougie vient de l'ancien nom de Béjaïa, un port de Kabylie qui exportait sa cire.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Cousine de l'olivier et du lilas, elle s'ouvre la nuit, et il en faut des milliers pour faire un kilo.
      - Les Tunisiens en portent un petit bouquet à l'oreille, les soirs d'été.
      - Blanche et entêtante, elle parfume le thé chinois et prête son nom à la princesse d'Aladdin.
    answer: jasmin
    not: [fleur d'oranger, rose, tubéreuse]
    level: medium
    fact: "Le jasmin du thé n'y reste souvent pas : on retire les fleurs une fois les feuilles parfumées."
  - category: earth
    question: Quelle plante ?
    clues:
      - Ses feuilles donnent une poudre verte, et l'on en a retrouvé la trace sur des momies.
      - Au Maghreb, une soirée porte son nom, juste avant le mariage.
      - Elle teint les cheveux en roux, et dessine des arabesques sur les mains.
    answer: henné
    not: [indigo, safran, khôl]
    level: medium
    fact: "Le henné naturel n'est jamais noir : cette couleur vient d'un additif, qui peut provoquer de graves allergies."
  - category: earth
    question: Quel vent ?
    clues:
      - Il accable le héros de La Mort à Venise, et donne son titre à un film avec Humphrey Bogart.
      - Les Libyens l'appellent ghibli, et Volkswagen a donné son nom à un coupé.
      - Brûlant et chargé de sable, il souffle du Sahara vers l'Italie.
    answer: sirocco
    not: [harmattan, tramontane, alizé]
    spoken: {ghibli: guibli, Volkswagen: Folksvaguène, Humphrey Bogart: Eumfré Bogarte}
    level: medium
    fact: C'est souvent le sirocco qui pousse la mer dans la lagune et inonde Venise.
  - category: earth
    question: Quel pays ?
    clues:
      - Saint Augustin y a vu le jour, et une ville romaine, Timgad, y a dormi sous le sable.
      - Albert Camus y est né, et le raï aussi.
      - Oran et Constantine sont deux grandes villes de ce géant du Maghreb.
    answer: Algérie
    not: [Maroc, Tunisie, Libye]
    level: easy
    fact: En Algérie, il neige parfois sur les dunes du Sahara, comme à Aïn Sefra en 2018.
  - category: earth
    question: Quel pays ?
    clues:
      - En 2017, on y a daté des fossiles d'Homo sapiens de trois cent mille ans.
      - Ses Lions ont atteint la demi-finale du Mondial 2022.
      - On y visite Fès, Casablanca et Marrakech.
    answer: Maroc
    not: [Algérie, Tunisie, Égypte]
    level: easy
    fact: Le mot maroquinerie vient du Maroc, réputé depuis des siècles pour ses cuirs.
  - category: earth
    question: Quel lieu ?
    clues:
      - John Lennon y a épousé Yoko Ono, et Sean Connery s'y est marié aussi.
      - Les Anciens y plaçaient les colonnes d'Hercule, et des singes vivent sur son rocher.
      - Dans son détroit, quatorze kilomètres d'eau séparent l'Espagne du Maroc.
    answer: Gibraltar
    also: [détroit de Gibraltar]
    not: [Bosphore, Ormuz, Messine]
    spoken: {Sean Connery: Chône Konneri}
    level: medium
    fact: Pendant la guerre, Churchill a ordonné de renforcer la colonie de singes de Gibraltar.
  - category: earth
    question: Quel fleuve ?
    clues:
      - Il franchit deux fois l'équateur, et dépasse par endroits deux cents mètres de profondeur.
      - Deux capitales s'y font face, Kinshasa et Brazzaville.
      - Il donne son nom à deux pays, et au voyage africain de Tintin.
    answer: Congo
    also: [fleuve Congo, Zaïre]
    not: [Niger, Nil, Zambèze]
    level: medium
    fact: Dans le bas Congo, les courants sont si violents que les poissons des deux rives évoluent séparément.
  - category: earth
    question: Quel fleuve ?
    clues:
      - Né à moins de trois cents kilomètres de l'océan, il lui tourne le dos pour en parcourir quatre mille.
      - Il arrose Bamako, puis frôle Tombouctou.
      - Il a donné son nom au pays dont la capitale est Niamey.
    answer: Niger
    also: [fleuve Niger, Djoliba]
    not: [Sénégal, Volta, Congo]
    spoken: {dos: dô}
    level: hard
    fact: Au Mali, le Niger forme un immense delta en pleine terre, à des centaines de kilomètres de la mer.
  - category: earth
    question: Quel lac ?
    clues:
      - Sur ses rives, des femmes récoltent la spiruline, et des vaches aux cornes énormes y nagent.
      - Partagé entre quatre pays, il a perdu l'essentiel de sa surface dans les années soixante-dix et quatre-vingt.
      - Il a donné son nom au pays dont la capitale est N'Djamena.
    answer: lac Tchad
    also: [Tchad]
    not: [lac Victoria, lac Tanganyika, mer d'Aral]
    spoken: {N'Djamena: Ndjaména}
    level: hard
    fact: Il y a six mille ans, le lac Tchad était à peu près aussi vaste que la mer Caspienne.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Il doit son nom aux crevettes que des marins portugais ont vues grouiller dans un estuaire.
      - Manu Dibango y est né, et ses footballeurs sont des Lions indomptables.
      - Ses deux grandes villes sont Douala et Yaoundé.
    answer: Cameroun
    not: [Gabon, Nigeria, Congo]
    level: medium
    fact: Au Cameroun, les chutes de la Lobé se jettent directement dans l'océan.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Il y a deux milliards d'années, des réacteurs nucléaires naturels y ont fonctionné, à Oklo.
      - Le docteur Schweitzer y a fondé son hôpital de Lambaréné.
      - Presque entièrement couvert de forêt, il a pour capitale Libreville.
    answer: Gabon
    not: [Cameroun, Congo, Togo]
    spoken: {Schweitzer: Chvaïtseur}
    level: hard
    fact: Au Gabon, des hippopotames se baignent dans les vagues de l'Atlantique.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Sa capitale accueille le Fespaco, un festival de cinéma où l'on remporte un Étalon.
      - Thomas Sankara l'a rebaptisé pays des hommes intègres.
      - L'ancienne Haute-Volta a pour capitale Ouagadougou.
    answer: Burkina Faso
    also: [Burkina]
    not: [Mali, Niger, Bénin]
    level: hard
    fact: Le nom du Burkina Faso mêle deux langues, et celui de ses habitants en ajoute une troisième.
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Chaque année, toute une ville y recrépit à la main sa grande mosquée de terre.
      - Amadou et Mariam ont chanté les dimanches de sa capitale.
      - On y trouve Tombouctou et Bamako.
    answer: Mali
    not: [Niger, Sénégal, Mauritanie]
    level: medium
    fact: En 1324, l'empereur du Mali a dépensé tant d'or au Caire que le cours du métal a chuté.
  - category: earth
    question: Quel animal ?
    clues:
      - Les savants européens ne l'ont décrit qu'en 1901, et il se lave les oreilles avec la langue.
      - Un magazine pour collégiens porte son nom.
      - Ce cousin congolais de la girafe a l'arrière-train rayé comme un zèbre.
    answer: okapi
    not: [tapir, antilope, gnou]
    level: hard
    fact: La mère okapi appelle son petit avec des sons trop graves pour nos oreilles.
  - category: earth
    question: Quel singe ?
    clues:
      - On l'a identifié grâce à un crâne qui dormait dans un musée belge, à Tervuren.
      - Il ne vit qu'au sud du fleuve Congo, dans des groupes menés par les femelles.
      - Ce cousin pacifique du chimpanzé règle ses disputes par des câlins.
    answer: bonobo
    also: [chimpanzé nain]
    not: [gorille, orang-outan, babouin]
    spoken: {Tervuren: Tervurène}
    level: medium
    fact: Un bonobo nommé Kanzi a appris à faire griller des guimauves, et à jouer à Pac-Man.
  - category: earth
    question: Quelle plante ?
    clues:
      - On presse sa pulpe dans un tube de vannerie, la couleuvre, avant d'en faire du couac.
      - Les Ivoiriens font de sa racine l'attiéké, et les Congolais mangent aussi ses feuilles.
      - Ce tubercule tropical donne le tapioca.
    answer: manioc
    not: [igname, patate douce, taro]
    spoken: {bubble tea: beubeul ti}
    level: medium
    fact: Les perles du bubble tea sont faites de fécule de manioc.
  - category: earth
    question: Quel arbre ?
    clues:
      - Il attend une quinzaine d'années pour donner des fruits, et sa récolte est surnommée l'or des femmes.
      - Il pousse dans les savanes du Mali et du Burkina, où sa graisse sert à cuisiner.
      - Son beurre adoucit la peau et les lèvres.
    answer: karité
    also: [arbre à karité]
    not: [cacaoyer, arganier, baobab]
    level: medium
    fact: Une grande partie du karité exporté ne finit pas en crème, mais dans des confiseries au chocolat.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Cousine du gombo et de la guimauve, elle ne dure souvent qu'une journée.
      - Au Sénégal, une de ses espèces donne le bissap, une boisson rouge.
      - Avec son long pistil, elle s'étale sur les chemises hawaïennes.
    answer: hibiscus
    not: [tiaré, orchidée, frangipanier]
    level: medium
    fact: En Inde, on frotte les chaussures avec des fleurs d'hibiscus pour les faire briller.
  - category: earth
    question: Quelle graine ?
    clues:
      - Ses fleurs poussent à même le tronc, et des moucherons se chargent de les féconder.
      - Les Aztèques s'en servaient de monnaie, et elle mûrit dans une cabosse.
      - Sans elle, pas de chocolat.
    answer: cacao
    also: [fève de cacao]
    not: [café, vanille, noix de cola]
    level: easy
    fact: Chez les Aztèques, des faussaires fabriquaient de fausses fèves de cacao, remplies de boue.
  - category: earth
    question: Quel insecte ?
    clues:
      - Solitaire et discret, il change de couleur et de caractère quand ses voisins lui frôlent les pattes.
      - En 2020, ses essaims ont ravagé l'Afrique de l'Est, et on le dit pèlerin.
      - Ce cousin de la sauterelle a un nom qui ressemble à celui d'un sport anglais.
    answer: criquet
    also: [criquet pèlerin, locuste]
    not: [grillon, cigale, hanneton]
    level: medium
    fact: En 1988, des essaims de criquets partis d'Afrique ont traversé l'Atlantique jusqu'aux Antilles.
  - category: earth
    question: Quelle île ?
    clues:
      - Gauguin y a peint en 1887, et des yoles rondes en font le tour chaque été.
      - L'impératrice Joséphine et Aimé Césaire y sont nés.
      - Son chef-lieu est Fort-de-France.
    answer: Martinique
    also: [Madinina]
    not: [Guadeloupe, Sainte-Lucie, La Réunion]
    level: easy
    fact: Le rhum agricole de la Martinique a obtenu une appellation d'origine contrôlée en 1996, comme un grand vin.
  - category: earth
    question: Quelle plante ?
    clues:
      - Originaire de Nouvelle-Guinée, elle a accompagné Christophe Colomb lors de son deuxième voyage.
      - Elle fait rouler des voitures au Brésil, et La Réunion brûle ses restes, appelés bagasse.
      - Ce grand roseau des Antilles donne le rhum et la cassonade.
    answer: canne à sucre
    also: [canne]
    not: [betterave, bambou, agave]
    level: easy
    fact: C'est parce que le blocus privait la France de canne à sucre que Napoléon a encouragé la betterave.
  - category: earth
    question: Quelle fleur ?
    clues:
      - Ce gardénia ne donne presque jamais de graines, et se multiplie par boutures.
      - Portée à l'oreille gauche, elle signifie que votre cœur est pris.
      - Blanche et tahitienne, elle macère dans l'huile de coco pour donner le monoï.
    answer: tiaré
    also: [fleur de tiaré]
    not: [hibiscus, frangipanier, ylang-ylang]
    level: hard
    fact: Pour mériter son appellation, le monoï de Tahiti doit faire macérer au moins dix fleurs de tiaré par litre.
  - category: earth
    question: Quelle fleur ?
    clues:
      - On rabat les branches de son arbre pour la cueillir, et elle pend comme une étoile de mer jaune.
      - Elle embaume le Numéro 5 de Chanel, et vaut aux Comores le surnom d'îles aux parfums.
      - Son nom, venu des Philippines, répète deux fois le même mot.
    answer: ylang-ylang
    also: [ylang]
    not: [patchouli, tiaré, vétiver]
    spoken: {ylang-ylang: ilang-ilang}
    level: hard
    fact: Deux fleurs d'ylang-ylang figurent sur le blason de Mayotte.
  - category: earth
    question: Quel milieu naturel ?
    clues:
      - Des poissons y marchent hors de l'eau, et les graines y germent avant de tomber de l'arbre.
      - À Voh, en Nouvelle-Calédonie, elle dessine un cœur photographié par Yann Arthus-Bertrand.
      - Cette forêt de palétuviers pousse les pieds dans la mer.
    answer: mangrove
    not: [lagon, savane, bayou]
    spoken: {Yann Arthus-Bertrand: Yane Artusse-Bertran}
    level: medium
    fact: Au Sénégal, on cueille des huîtres directement sur les racines de la mangrove.
  - category: earth
    question: Quel pays ?
    clues:
      - Ses taxis collectifs bariolés s'appellent des tap-tap, et l'on y fête le Nouvel An avec une soupe au giraumon.
      - D'anciens esclaves y ont proclamé l'indépendance en 1804.
      - Sa capitale est Port-au-Prince.
    answer: Haïti
    not: [Cuba, Jamaïque, République dominicaine]
    level: medium
    fact: Le mot zombie nous est venu du créole d'Haïti.
  - category: earth
    question: Quelle île ?
    clues:
      - Deux de ses timbres de 1847 valent des millions, et sa terre de Chamarel a sept couleurs.
      - Paul et Virginie y ont grandi, quand elle s'appelait île de France.
      - Voisine de La Réunion, elle porte un prénom d'homme et a pour capitale Port-Louis.
    answer: île Maurice
    also: [Maurice]
    not: [Seychelles, Madagascar, Rodrigues]
    level: easy
    fact: Vue du ciel, l'île Maurice semble bordée d'une cascade sous-marine, une illusion créée par le sable.
  - category: earth
    question: Quel fruit ?
    clues:
      - Un empereur de Chine le faisait livrer au galop, sur des centaines de kilomètres, pour sa favorite.
      - À La Réunion, ses grappes rouges annoncent Noël.
      - Sous sa coque rugueuse, sa chair blanche au goût de rose termine les repas chinois.
    answer: litchi
    also: [letchi, lychee]
    not: [mangue, kumquat, fruit de la passion]
    level: easy
    fact: Le litchi ne mûrit plus une fois cueilli, contrairement à la banane ou à la mangue.
  - category: earth
    question: Quel poisson ?
    clues:
      - Le jeune Freud en a disséqué des centaines, sans trouver ce qu'il cherchait.
      - Ses bébés transparents, les civelles, se vendent à prix d'or.
      - Quand on flaire un secret, on dit qu'il y en a une sous roche.
    answer: anguille
    not: [lamproie, murène, congre]
    spoken: {Freud: Freude}
    level: medium
    fact: Nos anguilles partent pondre à plus de cinq mille kilomètres, dans la mer des Sargasses.
  - category: earth
    question: Quel animal marin ?
    clues:
      - Cet animal a des dizaines d'yeux, qui fonctionnent avec des miroirs, comme des télescopes.
      - On le pêche en baie de Saint-Brieuc, et l'on mange sa noix et son corail.
      - Ce coquillage est l'emblème des pèlerins de Compostelle.
    answer: coquille Saint-Jacques
    also: [Saint-Jacques, noix de Saint-Jacques]
    not: [huître, palourde, bulot]
    spoken: {Saint-Brieuc: Saint-Brieu}
    level: easy
    fact: La coquille Saint-Jacques ajoute une fine strie par jour de croissance, et les chercheurs y lisent l'histoire de la mer.
  - category: earth
    question: Quel insecte ?
    clues:
      - Contre lui, l'État a promis trois cent mille francs, et quelqu'un a proposé d'enterrer des crapauds.
      - Pour lui résister, on a greffé presque tous nos cépages sur des racines américaines.
      - Il a ravagé le vignoble français, et le capitaine Haddock en a fait une insulte.
    answer: phylloxéra
    not: [mildiou, doryphore, cochenille]
    level: medium
    fact: "Le phylloxéra ne supporte pas le sable : c'est pourquoi on a planté tant de vignes en Camargue."
  - category: earth
    question: Quel arbre ?
    clues:
      - Rapporté d'Australie, il est offert aux Italiennes chaque huit mars.
      - Mandelieu le fête en février, et Bormes l'a ajouté à son nom.
      - Ses pompons jaunes donnent leur nom à des œufs à la mayonnaise.
    answer: mimosa
    not: [forsythia, genêt, magnolia]
    level: easy
    fact: Pour les botanistes, le mimosa est un acacia, et ce que nous appelons acacia est un robinier.
  - category: earth
    question: Quel légume ?
    clues:
      - Le Caravage en a jeté un plat à la tête d'un serveur, et en Bretagne, il est camus.
      - Selon Coluche, c'est le seul plat qui remplit davantage l'assiette une fois qu'on l'a mangé.
      - Celui qui tombe sans cesse amoureux en a le cœur.
    answer: artichaut
    not: [chou-fleur, poireau, fenouil]
    level: easy
    fact: "L'artichaut est un bouton de chardon : si on le laisse pousser, il donne une grosse fleur violette."
  - category: earth
    question: Quel fruit ?
    clues:
      - Alexandre Dumas a offert ses œuvres à une ville, contre une rente annuelle de douze d'entre eux.
      - On le dit charentais, même quand il vient de Cavaillon.
      - Orange à l'intérieur, il se sert avec du jambon cru, et donne son nom à un chapeau.
    answer: melon
    also: [cantaloup]
    not: [pastèque, pêche, potiron]
    level: easy
    fact: Au Japon, une paire de melons s'est déjà vendue aux enchères au prix d'une voiture.
