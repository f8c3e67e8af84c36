format: 1
language: fr
questions:
  - category: earth
    question: Quel animal marin ?
    clues:
      - Avec ses trois cœurs et son sang bleu, cet animal sait dévisser le couvercle d'un bocal.
      - Un certain Paul, de cette espèce, a prédit les résultats du Mondial de 2010.
      - Ses huit bras sont couverts de ventouses.
    answer: pieuvre
    also: [poulpe]
    not: [calamar, seiche, méduse]
  - category: earth
    question: Quelle épice ?
    clues:
      - Il faut environ cent cinquante mille fleurs, cueillies à la main, pour en obtenir un kilo.
      - Tirée d'un crocus, elle est surnommée l'or rouge.
      - Ses précieux filaments donnent sa couleur jaune à la paella.
    answer: safran
    not: [curcuma, paprika, vanille]
  - category: earth
    question: Quel fleuve ?
    clues:
      - Né en Ardèche, à cent cinquante kilomètres de la Méditerranée, il préfère en parcourir mille vers l'océan.
      - Il arrose Nevers, Orléans, puis Nantes.
      - Le plus long fleuve de France est célèbre pour ses châteaux.
    answer: Loire
    not: [Rhône, Garonne, Allier]
  - category: earth
    question: Quelle planète ?
    clues:
      - Elle est moins dense que l'eau, et sa plus grosse lune a des lacs de méthane.
      - Sixième en partant du Soleil, elle a donné son nom au samedi des Anglais.
      - Ses immenses anneaux la rendent reconnaissable entre toutes.
    answer: Saturne
    not: [Jupiter, Uranus, Neptune]
    spoken: {méthane: métane}
  - category: earth
    question: Quel poisson ?
    clues:
      - Une zone du cerveau, essentielle à la mémoire, lui doit son nom.
      - Chez lui, c'est le mâle qui porte les petits dans une poche et qui accouche.
      - Il nage debout, la queue enroulée, avec une tête de cavalier d'échecs.
    answer: hippocampe
    also: [cheval de mer]
    not: [poisson-clown, murène, hippopotame]
  - category: earth
    question: Quel pays ?
    clues:
      - Sans armée ni chemin de fer, il fait pousser des tomates grâce à la chaleur de son sous-sol.
      - En 2010, l'un de ses volcans, au nom imprononçable, a cloué au sol les avions d'Europe.
      - Cette île de geysers a pour capitale Reykjavik.
    answer: Islande
    not: [Irlande, Norvège, Groenland]
    spoken: {Reykjavik: Rèkiavik}
  - category: earth
    question: Quelle fleur ?
    clues:
      - Toxique de la feuille aux baies, elle était le porte-bonheur de Christian Dior.
      - Un jour par an, chacun peut la vendre dans la rue sans être fleuriste.
      - On offre ses clochettes blanches le premier mai.
    answer: muguet
    not: [jonquille, perce-neige, lilas]
  - category: earth
    question: Quel métal ?
    clues:
      - Il était si précieux sous le Second Empire qu'on en faisait des bijoux, et le voilà dans nos poubelles de tri.
      - On le tire de la bauxite, qui doit son nom aux Baux-de-Provence.
      - Très léger, il fait les canettes et le papier argenté de la cuisine.
    answer: aluminium
    also: [alu]
    not: [étain, argent, zinc]
  - category: earth
    question: Quel mammifère ?
    clues:
      - Ses empreintes digitales ressemblent aux nôtres, et il dort jusqu'à vingt heures par jour.
      - Il ne mange pratiquement que des feuilles d'eucalyptus.
      - Ce marsupial gris d'Australie a l'air d'une peluche accrochée à son arbre.
    answer: koala
    not: [paresseux, panda, kangourou]
  - category: earth
    question: Quelle île ?
    clues:
      - Son point culminant, le Cinto, dépasse deux mille sept cents mètres, et Gênes l'a cédée en 1768.
      - Les randonneurs y souffrent sur le GR20, dans les parfums du maquis.
      - Ajaccio et Bastia sont les grandes villes de l'île de Beauté.
    answer: Corse
    not: [Sardaigne, Sicile, Elbe]
    spoken: {GR20: G R vingt, Cinto: Tchinnto}
  - category: earth
    question: Quel vent ?
    clues:
      - À cause de lui, les vieux mas tournent le dos au nord et les clochers sont souvent en fer ajouré.
      - Il partage son nom avec un poète prix Nobel et un bonbon chanté par Renaud.
      - Il dévale la vallée du Rhône et nettoie le ciel de Provence.
    answer: mistral
    not: [tramontane, sirocco, autan]
    spoken: {dos: dô}
  - category: earth
    question: Quel oiseau ?
    clues:
      - Il naît gris, mange la tête à l'envers, et doit sa couleur à de minuscules crustacés.
      - Il dort sur une patte, les pieds dans l'eau salée.
      - Cet échassier couleur bonbon est l'emblème de la Camargue.
    answer: flamant rose
    also: [flamant]
    not: [héron, ibis, pélican]
  - category: earth
    question: Quel arbre ?
    clues:
      - Son tronc spongieux stocke des milliers de litres d'eau, et son fruit s'appelle le pain de singe.
      - Le Petit Prince arrache ses pousses, de peur qu'elles ne fassent éclater sa planète.
      - Ce géant ventru de la savane africaine semble planté les racines en l'air.
    answer: baobab
    not: [acacia, séquoia, fromager]
  - category: earth
    question: Quel organe ?
    clues:
      - Il peut repousser après une ablation partielle, ce qui rappelle le supplice de Prométhée.
      - Il fabrique la bile et souffre des excès d'alcool.
      - Celui du canard se mange gras au réveillon.
    answer: foie
    not: [rein, pancréas, rate]
  - category: earth
    question: Quel pays ?
    clues:
      - Il possède à la fois le désert d'Atacama, des glaciers et l'île de Pâques.
      - C'est un ruban de plus de quatre mille kilomètres, coincé entre les Andes et le Pacifique.
      - Sa capitale est Santiago.
    answer: Chili
    not: [Pérou, Argentine, Bolivie]
  - category: earth
    question: Quel rongeur ?
    clues:
      - Ses dents sont orange, et il a donné son surnom à Simone de Beauvoir.
      - Emblème du Canada, il donne l'alerte en frappant l'eau de sa queue plate.
      - Il abat des arbres pour construire des barrages.
    answer: castor
    not: [ragondin, loutre, marmotte]
  - category: earth
    question: Quel site naturel français ?
    clues:
      - Ce géant avance de quelques mètres par an, et engloutit peu à peu une forêt de pins.
      - De son sommet, à une centaine de mètres, on domine le banc d'Arguin.
      - Cette montagne de sable garde l'entrée du bassin d'Arcachon.
    answer: dune du Pilat
    also: [Pilat, dune du Pyla, Pyla]
    not: [cap Ferret, baie de Somme, pointe du Raz]
  - category: earth
    question: Quelle épice ?
    clues:
      - En 1841, un esclave réunionnais de douze ans a trouvé comment féconder sa fleur à la main.
      - C'est le fruit d'une orchidée, dont Madagascar a fait sa spécialité.
      - Sa gousse noire parfume la crème anglaise.
    answer: vanille
    not: [cannelle, cacao, muscade]
  - category: earth
    question: Quel gaz ?
    clues:
      - On l'a repéré dans la lumière du Soleil avant de le trouver sur Terre, d'où son nom.
      - Deuxième élément du tableau périodique, il a remplacé l'hydrogène dans les dirigeables.
      - Il fait s'envoler les ballons et donne une voix de canard.
    answer: hélium
    not: [hydrogène, néon, azote]
  - category: earth
    question: Quel animal ?
    clues:
      - En 1827, une femelle offerte au roi a marché de Marseille à Paris, vêtue d'un imperméable.
      - Sa langue est bleu-noir, et son petit tombe de deux mètres en naissant.
      - Son cou interminable lui permet de brouter la cime des acacias.
    answer: girafe
    not: [éléphant, zèbre, okapi]
  - category: earth
    question: Quelle ville française ?
    clues:
      - Fondée par des Grecs il y a vingt-six siècles, elle voit un parc national s'étendre jusque dans ses arrondissements.
      - Les îles du Frioul lui font face, et les calanques commencent à ses portes.
      - La Bonne Mère veille sur son Vieux-Port.
    answer: Marseille
    not: [Nice, Toulon, Cassis]
  - category: earth
    question: Quelle pierre ?
    clues:
      - Faite du même élément que la mine d'un crayon, elle peut brûler sans laisser de cendres.
      - Anvers en a fait son commerce, et son poids se compte en carats.
      - Très dure et transparente, elle étincelle sur les bagues de fiançailles.
    answer: diamant
    not: [rubis, saphir, graphite]
  - category: earth
    question: Quel insecte ?
    clues:
      - Après des années sous terre, le mâle passe quelques semaines à faire vibrer les cymbales de son ventre.
      - On la vend en céramique dans toutes les boutiques de Provence.
      - Ayant chanté tout l'été, elle alla crier famine chez la fourmi.
    answer: cigale
    not: [grillon, criquet, sauterelle]
  - category: earth
    question: Quelle étendue d'eau ?
    clues:
      - Ses rives sont à plus de quatre cents mètres sous le niveau des océans.
      - Le Jourdain s'y jette, et de célèbres manuscrits ont dormi dans les grottes voisines.
      - Elle est si salée qu'on y flotte en lisant son journal.
    answer: mer Morte
    not: [mer Rouge, mer Noire, lac de Tibériade]
  - category: earth
    question: Quelle plante ?
    clues:
      - Ce parasite est semé de branche en branche par les grives, qui raffolent de ses baies collantes.
      - On s'embrasse dessous au Nouvel An.
      - Panoramix le coupe avec sa serpe d'or.
    answer: gui
    not: [houx, lierre, laurier]
  - category: earth
    question: Quelle planète ?
    clues:
      - Les couchers de soleil y sont bleus, et son volcan Olympe est plus de deux fois plus haut que l'Everest.
      - Les robots Curiosity et Perseverance s'y sont posés.
      - La planète rouge serait la patrie des petits hommes verts.
    answer: Mars
    not: [Vénus, Mercure, Jupiter]
    spoken: {Curiosity: Kiouriositi, Everest: Évrèste, Perseverance: Persévérance}
  - category: earth
    question: Quel mammifère ?
    clues:
      - Les premiers savants à voir sa dépouille ont cru à un canular, et cherché les coutures.
      - Cet Australien pond des œufs, et le mâle a un éperon venimeux.
      - Il a un bec de canard et une queue de castor.
    answer: ornithorynque
    not: [échidné, loutre, wombat]
  - category: earth
    question: Quel territoire français ?
    clues:
      - C'est là que la France a sa plus longue frontière terrestre.
      - La forêt amazonienne le recouvre presque entièrement, et Dreyfus fut déporté au large de ses côtes.
      - Les fusées Ariane y décollent de Kourou.
    answer: Guyane
    also: [Guyane française]
    not: [Guadeloupe, Martinique, Guinée]
    spoken: {Dreyfus: Drèfusse, Guyane: Gui-yane}
  - category: earth
    question: Quel légume ?
    clues:
      - Il serait né par hasard dans une cave de Bruxelles, et verdit dès qu'il voit le jour.
      - Les gens du Nord en sont fiers, mais les enfants le trouvent amer.
      - On l'enroule dans du jambon avant de le noyer sous la béchamel.
    answer: endive
    also: [chicon]
    not: [poireau, asperge, chou de Bruxelles]
  - category: earth
    question: Quel phénomène naturel ?
    clues:
      - Près de Saint-Malo, une usine en tire de l'électricité depuis 1966.
      - Son ampleur se mesure par un coefficient, qui va de vingt à cent vingt.
      - Sous l'effet de la Lune, la mer monte et descend deux fois par jour.
    answer: marée
    also: [marées, grandes marées]
    not: [houle, vague, courant]
  - category: earth
    question: Quel oiseau ?
    clues:
      - Presque muet, il salue son partenaire en claquant du bec, sur un nid de plusieurs centaines de kilos.
      - On raconte aux enfants qu'il livre les bébés.
      - Cet échassier noir et blanc niche sur les toits d'Alsace.
    answer: cigogne
    also: [cigogne blanche]
    not: [héron, grue, pélican]
  - category: earth
    question: Quel désert ?
    clues:
      - Il y a sept mille ans, on y croisait des hippopotames, et ses poussières fertilisent aujourd'hui l'Amazonie.
      - Son sable vient parfois teinter d'orange nos voitures et la neige des Alpes.
      - Les Touaregs parcourent ce géant du nord de l'Afrique.
    answer: Sahara
    also: [désert du Sahara]
    not: [Gobi, Kalahari, Sahel]
  - category: earth
    question: Quel champignon ?
    clues:
      - Certains le repèrent en guettant une petite mouche, au pied des arbres où l'herbe semble brûlée.
      - On le cherche sous les chênes avec un chien ou un cochon.
      - C'est le diamant noir du Périgord.
    answer: truffe
    also: [truffe noire]
    not: [cèpe, morille, girolle]
  - category: earth
    question: Quelle unité de mesure ?
    clues:
      - Pour la définir, deux astronomes ont arpenté la route de Dunkerque à Barcelone en pleine Révolution.
      - Elle a détrôné la toise et le pied, et son étalon de platine dort à Sèvres.
      - Les sprinteurs en courent cent, et la tour Eiffel en mesure plus de trois cents.
    answer: mètre
    not: [kilomètre, litre, kilogramme]
  - category: earth
    question: Quel animal ?
    clues:
      - Il ne descend de son arbre qu'une fois par semaine, pour faire ses besoins, et des algues verdissent son poil.
      - Les cruciverbistes le connaissent en deux lettres, et il vit suspendu dans les forêts d'Amérique.
      - D'une lenteur extrême, il porte le nom de celui qui ne veut rien faire.
    answer: paresseux
    also: [aï, unau]
    not: [koala, tatou, lémurien]
  - category: earth
    question: Quel sommet ?
    clues:
      - On le remesure tous les deux ans, car sa calotte de neige le fait grandir ou rapetisser.
      - Vaincu en 1786 par Balmat et Paccard, il donne son nom à un tunnel vers l'Italie.
      - Le toit des Alpes domine Chamonix.
    answer: mont Blanc
    not: [Cervin, aiguille du Midi, mont Ventoux]
    spoken: {Chamonix: Chamoni}
  - category: earth
    question: Quelle plante ?
    clues:
      - Cette herbe géante peut pousser de près d'un mètre en un jour, et sert d'échafaudage en Asie.
      - Ses tiges creuses font des cannes à pêche, et ses pousses se mangent au restaurant chinois.
      - C'est le repas presque unique du panda.
    answer: bambou
    not: [roseau, canne à sucre, eucalyptus]
  - category: earth
    question: Quel astre ?
    clues:
      - Une Anglaise de onze ans lui a trouvé son nom en 1930, et un grand cœur clair orne sa surface.
      - Baptisé comme le dieu romain des Enfers, il tourne avec sa lune Charon aux confins du système solaire.
      - En 2006, il a perdu son titre de neuvième planète.
    answer: Pluton
    not: [Neptune, Uranus, Cérès]
    spoken: {Charon: Karon}
  - category: earth
    question: Quel animal ?
    clues:
      - Hermaphrodite, il plante un petit dard de calcaire dans son partenaire, et râpe ses repas avec des milliers de dents.
      - Son éleveur s'appelle un héliciculteur, et il produit surtout du petit-gris.
      - Il porte sa maison sur son dos, et finit au beurre d'ail en Bourgogne.
    answer: escargot
    also: [colimaçon]
    not: [limace, bigorneau, bulot]
    spoken: {dos: dô}
  - category: earth
    question: Quelle ville ?
    clues:
      - On y change de continent en quelques minutes de métro, en passant sous un détroit.
      - La Corne d'Or la traverse, et le Bosphore la coupe en deux.
      - La plus grande ville de Turquie abrite Sainte-Sophie et la Mosquée bleue.
    answer: Istanbul
    also: [Constantinople, Byzance]
    not: [Ankara, Athènes, Izmir]
    spoken: {Istanbul: Istanboul}
  - category: earth
    question: Quelle plante ?
    clues:
      - La Normandie en est le grand champ mondial, et sa fleur bleue ne vit que quelques heures.
      - Ses graines donnent l'huile des peintres, et ses fibres emmaillotaient les momies.
      - On en fait des chemises d'été, très fraîches mais toujours froissées.
    answer: lin
    not: [chanvre, coton, colza]
  - category: earth
    question: Quel phénomène lumineux ?
    clues:
      - Vu d'avion, il peut former un cercle complet, toujours à l'opposé du soleil.
      - Selon la légende irlandaise, un chaudron d'or est caché à son pied.
      - Il déploie sept couleurs quand le soleil rencontre la pluie.
    answer: arc-en-ciel
    not: [halo, aurore boréale, mirage]
  - category: earth
    question: Quel mammifère ?
    clues:
      - Son cœur tombe à quelques battements par minute pendant la moitié de l'année, et les Américains lui demandent la météo.
      - Dans les alpages, un sifflement strident prévient sa famille que l'aigle approche.
      - On dit d'un gros dormeur qu'il dort comme elle, et une publicité lui fait emballer le chocolat.
    answer: marmotte
    not: [loir, chamois, ours]
  - category: earth
    question: Quel lac ?
    clues:
      - Un fleuve y entre boueux et en ressort limpide, après y avoir séjourné une dizaine d'années.
      - Évian et Lausanne s'y font face.
      - Partagé entre la France et la Suisse, ce grand croissant est célèbre pour son jet d'eau.
    answer: Léman
    also: [lac Léman, lac de Genève]
    not: [lac d'Annecy, lac du Bourget, lac de Constance]
  - category: earth
    question: Quel fruit ?
    clues:
      - Il contient une enzyme qui attendrit la viande et picote la langue, et pousse presque au ras du sol.
      - Sa présence sur la pizza scandalise les Italiens.
      - Coiffé d'un plumet de feuilles, il se vend aussi en rondelles trouées, dans du sirop.
    answer: ananas
    not: [kiwi, papaye, mangue]
  - category: earth
    question: Quel nombre ?
    clues:
      - Les amateurs de mathématiques le fêtent le quatorze mars, en mangeant des tartes.
      - Archimède l'a encadré avec des polygones, et ses décimales n'en finissent jamais.
      - Cette lettre grecque sert à calculer le périmètre d'un cercle.
    answer: pi
    also: [nombre pi, trois virgule quatorze]
    not: [nombre d'or, zéro, racine de deux]
  - category: earth
    question: Quel oiseau ?
    clues:
      - Le mâle jeûne près de quatre mois dans la nuit polaire, un œuf en équilibre sur les pieds.
      - Un documentaire français sur sa longue marche a remporté un Oscar.
      - Incapable de voler, il se dandine en smoking sur la banquise de l'Antarctique.
    answer: manchot empereur
    also: [manchot]
    not: [pingouin, albatros, macareux]
    spoken: {smoking: smokigne}
  - category: earth
    question: Quelle île française ?
    clues:
      - Son sommet s'appelle le piton des Neiges, et le village de son cirque le plus isolé se ravitaille par hélicoptère.
      - Jadis appelée Bourbon, elle accueille une course folle, la Diagonale des fous.
      - Dans l'océan Indien, elle vit au rythme des éruptions de la Fournaise.
    answer: La Réunion
    also: [Réunion, île de la Réunion]
    not: [Maurice, Mayotte, Martinique]
    spoken: {Jadis: Jadisse, rythme: ritme}
  - category: earth
    question: Quelle roche ?
    clues:
      - Extraite pendant des siècles à Trélazé, près d'Angers, elle se fend en feuilles très minces.
      - Elle donne aux toits bretons leur gris bleuté.
      - Les écoliers écrivaient dessus à la craie.
    answer: ardoise
    not: [granit, tuffeau, marbre]
  - category: earth
    question: Quel insecte ?
    clues:
      - Les jardiniers achètent ses larves par correspondance, et elle a donné son surnom français à une voiture allemande.
      - Grande dévoreuse de pucerons, elle est appelée bête à bon Dieu.
      - Elle est rouge à points noirs.
    answer: coccinelle
    not: [scarabée, gendarme, libellule]
  - category: earth
    question: Quel pays ?
    clues:
      - Premier à donner le droit de vote aux femmes, en 1893, il compte bien plus de moutons que d'habitants.
      - Ses paysages ont servi de décor au Seigneur des anneaux.
      - Ses rugbymen, les All Blacks, dansent le haka.
    answer: Nouvelle-Zélande
    not: [Australie, Écosse, Nouvelle-Calédonie]
    spoken: {Blacks: Blaks, All: Ol}
  - category: earth
    question: Quel arbre ?
    clues:
      - Dans les Cévennes, on l'appelait l'arbre à pain, car il sauvait les paysans de la famine.
      - Sa farine régale les Corses, et l'Ardèche fait de ses fruits une crème célèbre.
      - Ses bogues piquantes cachent des fruits que l'on grille en hiver.
    answer: châtaignier
    not: [marronnier, noyer, chêne]
  - category: earth
    question: Quelle molécule ?
    clues:
      - Chacune de nos cellules, ou presque, en contient deux mètres, et Rosalind Franklin a aidé à en révéler la forme.
      - Enroulée en double hélice, elle s'écrit avec un alphabet de quatre lettres.
      - Elle porte nos gènes, et la police la cherche sur les scènes de crime.
    answer: ADN
    also: [acide désoxyribonucléique]
    not: [ARN, hémoglobine, protéine]
    spoken: {Rosalind: Rosalinde}
  - category: earth
    question: Quel crustacé ?
    clues:
      - Il a une pince pour broyer, une autre pour couper, et celui de Bretagne est bleu de son vivant.
      - Les chefs le préparent à l'américaine ou façon Thermidor.
      - Ce roi des tables de fête, cousin de la langouste, brandit deux énormes pinces.
    answer: homard
    not: [langoustine, crabe, écrevisse]
  - category: earth
    question: Quel animal ?
    clues:
      - Proche cousin des baleines, il sécrète sa propre crème solaire, de couleur rougeâtre.
      - Dans Fantasia, Disney le fait danser en tutu, malgré son ventre de barrique et sa gueule immense.
      - Ce colosse africain passe ses journées à bâiller dans l'eau, et son nom signifie cheval du fleuve.
    answer: hippopotame
    also: [hippo]
    not: [rhinocéros, éléphant, crocodile]
  - category: earth
    question: Quelle région naturelle française ?
    clues:
      - On y récolte du riz et du sel, entre les deux bras d'un même fleuve.
      - Ses gardians mènent à cheval des troupeaux de taureaux noirs.
      - Le delta du Rhône est ce pays de chevaux blancs et de flamants roses.
    answer: Camargue
    not: [Sologne, Marais poitevin, Dombes]
  - category: earth
    question: Quelle fleur ?
    clues:
      - Venue de l'Empire ottoman, elle a déclenché une folle spéculation, qui s'est effondrée en 1637.
      - Son nom vient du mot turban, et Fanfan en a fait son surnom.
      - Ses champs multicolores sont l'image même de la Hollande.
    answer: tulipe
    not: [jacinthe, rose, pivoine]
  - category: earth
    question: Quelle planète ?
    clues:
      - Elle tourne à l'envers, et met plus de temps à faire un tour sur elle-même qu'autour du Soleil.
      - Plus chaude que Mercure, elle est surnommée l'étoile du Berger.
      - Elle porte le nom de la déesse romaine de l'amour.
    answer: Vénus
    not: [Uranus, Mars, Neptune]
  - category: earth
    question: Quel mammifère ?
    clues:
      - Ce visiteur nocturne des jardins résiste assez bien au venin de vipère, mais le lait de vache le rend malade.
      - Sonic en est un, bien plus rapide que ceux qui traversent nos routes.
      - Au moindre danger, il se roule en boule, tous piquants dehors.
    answer: hérisson
    not: [porc-épic, blaireau, taupe]
  - category: earth
    question: Quel fleuve ?
    clues:
      - Il traverse quatre capitales, et ses kilomètres se comptent à rebours, depuis la mer.
      - Né en Forêt-Noire, il sépare Buda de Pest.
      - Une valse viennoise le prétend beau et bleu.
    answer: Danube
    not: [Rhin, Volga, Elbe]
  - category: earth
    question: Quelle plante ?
    clues:
      - Les jardiniers en font un purin, les grands-mères une soupe, et ses poils sont de minuscules seringues.
      - Selon l'expression, il ne faut pas y pousser mémé.
      - Cette mauvaise herbe pique les mollets et les couvre de cloques.
    answer: ortie
    also: [orties]
    not: [ronce, chardon, pissenlit]
  - category: earth
    question: Quel métal ?
    clues:
      - Il doit son nom à l'île de Chypre, et sert à soigner la vigne dans la bouillie bordelaise.
      - Allié à l'étain, il donne le bronze, et il se couvre de vert-de-gris en vieillissant.
      - Ce métal rouge orangé fait les fils électriques et les bassines à confiture.
    answer: cuivre
    not: [laiton, zinc, fer]
  - category: earth
    question: Quel coquillage ?
    clues:
      - Il change de sexe au cours de sa vie, et une algue bleue le fait verdir dans certains bassins charentais.
      - Plus son numéro est petit, plus il est gros, et on l'achète par bourriches.
      - On l'ouvre au réveillon, en rêvant d'y trouver une perle.
    answer: huître
    also: [huîtres]
    not: [moule, palourde, coquille Saint-Jacques]
  - category: earth
    question: Quelle chaîne de montagnes ?
    clues:
      - Le chevalier Roland y aurait ouvert une brèche d'un coup d'épée.
      - On y admire le cirque de Gavarnie, et on y croise des isards et quelques ours.
      - Elle sépare la France de l'Espagne.
    answer: Pyrénées
    not: [Alpes, Vosges, Jura]
  - category: earth
    question: Quel légume ?
    clues:
      - Pour donner envie d'en voler, un pharmacien aurait fait garder ses champs par des soldats, le jour seulement.
      - Venue des Andes, elle s'appelle ratte, charlotte ou bintje.
      - On en fait de la purée et des frites.
    answer: pomme de terre
    also: [patate]
    not: [topinambour, patate douce, navet]
    spoken: {bintje: binntch}
  - category: earth
    question: Quel phénomène du ciel ?
    clues:
      - L'oxygène lui donne son vert, à plus de cent kilomètres d'altitude, quand le Soleil a ses colères.
      - Les Finlandais y voyaient les étincelles lancées par la queue d'un renard.
      - On part en Laponie l'hiver pour voir ses voiles lumineux onduler dans la nuit.
    answer: aurore boréale
    also: [aurore polaire, aurore, aurores boréales]
    not: [étoile filante, éclipse, soleil de minuit]
  - category: earth
    question: Quel reptile ?
    clues:
      - La moitié de ses espèces vivent à Madagascar, et ses doigts sont soudés en forme de pinces.
      - Ses yeux bougent chacun de son côté, et sa langue jaillit comme un ressort.
      - Il est célèbre pour ses changements de couleur.
    answer: caméléon
    not: [iguane, gecko, varan]
  - category: earth
    question: Quelle ville côtière française ?
    clues:
      - Monet y a peint sans relâche une porte de craie, que Maupassant comparait à un éléphant trempant sa trompe.
      - Arsène Lupin y cache son trésor dans l'Aiguille creuse.
      - Cette station normande est célèbre pour ses falaises blanches percées d'arches.
    answer: Étretat
    not: [Fécamp, Dieppe, Deauville]
  - category: earth
    question: Quelle plante ?
    clues:
      - Son nom évoquerait la lessive, et ses sachets éloignent les mites depuis des générations.
      - On la photographie en juillet sur le plateau de Valensole.
      - Ses champs violets embaument la Provence.
    answer: lavande
    also: [lavandin]
    not: [romarin, violette, thym]
  - category: earth
    question: Quel objet céleste ?
    clues:
      - Sa première image, dévoilée en 2019, ressemblait à un beignet orange un peu flou.
      - Stephen Hawking a prédit qu'il s'évapore, et il s'en cache un au centre de notre galaxie.
      - Il avale tout ce qui s'en approche trop, même la lumière.
    answer: trou noir
    not: [supernova, nébuleuse, étoile à neutrons]
    spoken: {Hawking: Okinng, Stephen: Stivène}
  - category: earth
    question: Quel animal sauvage ?
    clues:
      - Il dort dans une bauge, et ses petits naissent en pyjama rayé.
      - Sa femelle est la laie, et il est l'emblème des Ardennes.
      - Obélix en dévore plusieurs à chaque repas.
    answer: sanglier
    not: [cerf, chevreuil, phacochère]
  - category: earth
    question: Quelle montagne ?
    clues:
      - Presque sous l'équateur, elle voit fondre ses glaciers, et figure dans le titre d'une nouvelle d'Hemingway.
      - Pascal Danel a chanté ses neiges, qui te feront un blanc manteau.
      - Ce volcan de Tanzanie est le toit de l'Afrique.
    answer: Kilimandjaro
    also: [mont Kilimandjaro]
    not: [mont Kenya, Everest, Atlas]
    spoken: {Hemingway: Émingoué}
  - category: earth
    question: Quel fruit ?
    clues:
      - Nancy et Metz ont chacune leur variété, que l'on récolte en août en secouant les arbres.
      - Les Lorrains en font des tartes et une fameuse eau-de-vie.
      - C'est une toute petite prune jaune d'or.
    answer: mirabelle
    not: [quetsche, reine-claude, abricot]
    spoken: {Nancy: Nanci, Metz: Mèsse}
  - category: earth
    question: Quelle matière naturelle ?
    clues:
      - Son nom grec a donné le mot électricité, et la mer Baltique en rejette sur ses plages.
      - Dans Jurassic Park, elle emprisonne un moustique gorgé de sang de dinosaure.
      - Cette résine fossile, couleur de miel, se porte en collier.
    answer: ambre
    also: [ambre jaune]
    not: [corail, nacre, jade]
    spoken: {Park: Parque}
  - category: earth
    question: Quel poisson ?
    clues:
      - Il retrouve à l'odeur le cours d'eau de sa naissance, après un voyage jusqu'au Groenland.
      - Les ours l'attrapent au vol quand il remonte les cascades.
      - Sa chair rose orangé se mange fumée, sur des blinis.
    answer: saumon
    not: [truite, anguille, esturgeon]
  - category: earth
    question: Quel département ?
    clues:
      - Son nom breton signifie la tête du monde, alors que son nom français en annonce plutôt le bout.
      - La pointe du Raz et l'île d'Ouessant en font partie.
      - Il porte le numéro vingt-neuf, et abrite Brest et Quimper.
    answer: Finistère
    not: [Morbihan, Côtes-d'Armor, Manche]
    spoken: {Raz: Ra, Quimper: Quimpère}
  - category: earth
    question: Quel arbre ?
    clues:
      - Un champignon a forcé à l'abattre par milliers le long du canal du Midi.
      - Son écorce se détache par plaques, façon tenue de camouflage.
      - Il borde les routes nationales et ombrage les parties de pétanque, sur les places du Sud.
    answer: platane
    not: [peuplier, tilleul, marronnier]
  - category: earth
    question: Quel médicament ?
    clues:
      - On le doit à une boîte de culture oubliée pendant les vacances, à Londres, en 1928.
      - Alexander Fleming l'a découvert grâce à une moisissure.
      - Ce pionnier des antibiotiques doit son nom à un cousin du champignon qui bleuit le roquefort.
    answer: pénicilline
    not: [aspirine, insuline, quinine]
    spoken: {Fleming: Flémingue, Alexander: Alexandeur}
  - category: earth
    question: Quel animal ?
    clues:
      - Il sait voler en marche arrière, et son cœur peut dépasser mille battements par minute.
      - Dans une fable chère à Pierre Rabhi, il fait sa part contre l'incendie, goutte après goutte.
      - Minuscule et chatoyant, il butine les fleurs tropicales en faisant du surplace.
    answer: colibri
    also: [oiseau-mouche]
    not: [martin-pêcheur, roitelet, hirondelle]
  - category: earth
    question: Quel pays ?
    clues:
      - Près de trois fois grand comme la France, il n'a que deux voisins, et l'on y boit du lait de jument.
      - Coincé entre la Russie et la Chine, il a pour capitale Oulan-Bator.
      - Ses steppes piquetées de yourtes ont vu naître Gengis Khan.
    answer: Mongolie
    not: [Kazakhstan, Tibet, Népal]
    spoken: {Gengis: Gengisse, Khan: Kanne}
  - category: earth
    question: Quelle fleur ?
    clues:
      - Jeune, elle pivote toute la journée, mais une fois adulte, elle reste figée face à l'est.
      - Van Gogh en a peint des bouquets à Arles, et un professeur un peu sourd porte son nom.
      - Cette géante jaune donne des graines à grignoter et de l'huile de cuisine.
    answer: tournesol
    not: [colza, marguerite, pissenlit]
    spoken: {Gogh: Gogue}
  - category: earth
    question: Quel volcan ?
    clues:
      - Pascal y a fait monter un baromètre en 1648, pour prouver que l'air a un poids.
      - Un train à crémaillère mène à son antenne, et Anquetil s'y est mesuré à Poulidor.
      - Il domine Clermont-Ferrand et donne son nom à un département.
    answer: puy de Dôme
    not: [puy de Sancy, puy Mary, mont Ventoux]
  - category: earth
    question: Quel animal marin ?
    clues:
      - Sans cœur ni cerveau, il a déjà mis à l'arrêt des centrales nucléaires en bouchant leurs filtres.
      - Il doit son nom à une Gorgone, et les tortues le confondent avec les sacs en plastique.
      - Cette ombrelle gélatineuse brûle les baigneurs.
    answer: méduse
    not: [oursin, anémone de mer, étoile de mer]
  - category: earth
    question: Quelle province ?
    clues:
      - "Trois fois grande comme la France, elle a pour devise : je me souviens."
      - Le Saint-Laurent la traverse, et ses érables fournissent l'essentiel du sirop de la planète.
      - On y parle français, et Montréal en est la plus grande ville.
    answer: Québec
    not: [Ontario, Nouveau-Brunswick, Acadie]
  - category: earth
    question: Quelle graine ?
    clues:
      - Cousine du haricot, elle mûrit sous terre, et un président américain en a cultivé avant son élection.
      - Les Américains en tartinent le beurre sur leur pain de mie.
      - Grillée et salée, c'est la reine de l'apéritif, et sa coque renferme souvent deux jumelles.
    answer: cacahuète
    also: [arachide, cacahouète]
    not: [pistache, noix de cajou, amande]
  - category: earth
    question: Quelle constellation ?
    clues:
      - Elle figure sur le drapeau de l'Alaska, et deux de ses étoiles indiquent où chercher la Polaire.
      - Les Grecs y voyaient la nymphe Callisto, changée en bête à fourrure.
      - Ses sept étoiles principales dessinent la plus vaste des deux casseroles du ciel.
    answer: Grande Ourse
    also: [Grand Chariot, Grande Casserole]
    not: [Petite Ourse, Orion, Cassiopée]
  - category: earth
    question: Quel mammifère ?
    clues:
      - Ses doigts démesurés sont reliés par une fine peau, et les Chinois y voient un porte-bonheur.
      - Cet animal chasse la nuit en écoutant l'écho de ses propres cris.
      - Elle dort la tête en bas, et sert d'emblème à Batman.
    answer: chauve-souris
    also: [chiroptère]
    not: [écureuil volant, hibou, souris]
    spoken: {Batman: Batmane}
  - category: earth
    question: Quel continent ?
    clues:
      - La France y a une terre baptisée du prénom de l'épouse d'un explorateur, et aucune armée ne peut y manœuvrer.
      - On y a relevé moins quatre-vingt-neuf degrés, et seules des bases scientifiques y sont installées.
      - Couvert de glace, il entoure le pôle Sud.
    answer: Antarctique
    not: [Arctique, Groenland, Océanie]
  - category: earth
    question: Quel arbre ?
    clues:
      - Athéna l'aurait offert aux Athéniens, et le gel de 1956 l'a décimé dans le Midi.
      - La colombe de la paix en tient un rameau dans son bec.
      - Ses fruits verts ou noirs donnent de l'huile et de la tapenade.
    answer: olivier
    not: [figuier, laurier, amandier]
  - category: earth
    question: Quel minéral ?
    clues:
      - Sous l'Ancien Régime, on risquait les galères en le passant en fraude de la Bretagne à l'Anjou.
      - Les paludiers cueillent sa fleur à Guérande.
      - Sur la table, il ne quitte jamais le poivre.
    answer: sel
    also: [sel marin, chlorure de sodium]
    not: [sucre, salpêtre, soufre]
  - category: earth
    question: Quel oiseau ?
    clues:
      - À peine sorti de l'œuf, il jette par-dessus bord les vrais enfants de ses parents nourriciers.
      - Il a donné son nom à une primevère des prés et aux vieux avions.
      - Il jaillit des pendules pour chanter l'heure.
    answer: coucou
    also: [coucou gris]
    not: [pie, geai, merle]
  - category: earth
    question: Quelle île ?
    clues:
      - Plus vaste que la France métropolitaine, elle est surnommée l'île rouge, et ses premiers habitants venaient en partie d'Indonésie.
      - Ses forêts sont le royaume des lémuriens.
      - Sa capitale est Antananarivo, et un dessin animé y fait échouer les animaux d'un zoo.
    answer: Madagascar
    not: [Bornéo, Maurice, Sri Lanka]
  - category: earth
    question: Quel insecte ?
    clues:
      - Pour indiquer une bonne adresse à ses sœurs, cet insecte danse en dessinant des huit.
      - Napoléon en a parsemé son manteau de sacre, et le frelon asiatique lui fait la guerre.
      - Elle vit dans une ruche et fabrique le miel.
    answer: abeille
    not: [guêpe, bourdon, fourmi]
  - category: earth
    question: Quelle rivière ?
    clues:
      - Elle doit son nom à sa couleur, et un village a été noyé en 1973 sous son lac de Sainte-Croix.
      - Près de Moustiers-Sainte-Marie, on la remonte en pédalo entre des falaises vertigineuses.
      - Ses eaux émeraude ont creusé le Grand Canyon de la Provence.
    answer: Verdon
    also: [gorges du Verdon]
    not: [Ardèche, Tarn, Durance]
  - category: earth
    question: Quel gaz ?
    clues:
      - Lavoisier l'a baptisé, et le plancton des océans en produit à peu près autant que les plantes terrestres.
      - Il forme un cinquième de l'air, et Jean-Michel Jarre en a fait un album.
      - Nos poumons le captent, et sans lui la bougie s'éteint.
    answer: oxygène
    also: [dioxygène]
    not: [azote, hydrogène, gaz carbonique]
  - category: earth
    question: Quel animal ?
    clues:
      - Disparu de France dans les années trente, il est revenu tout seul d'Italie, par le Mercantour.
      - Les bergers lui opposent de gros chiens blancs, les patous.
      - Il vit en meute, et mange la grand-mère du Petit Chaperon rouge.
    answer: loup
    also: [loup gris]
    not: [lynx, ours, renard]
  - category: earth
    question: Quel volcan ?
    clues:
      - On peut y skier en regardant la mer, et les Anciens y logeaient les forges de Vulcain.
      - Ses cendres ferment régulièrement l'aéroport de Catane.
      - Ce géant toujours fumant domine la Sicile.
    answer: Etna
    also: [mont Etna]
    not: [Vésuve, Stromboli, Santorin]
  - category: earth
    question: Quel pays d'Afrique ?
    clues:
      - Il entoure presque entièrement la Gambie, et possède un lac célèbre pour ses eaux roses.
      - On y visite l'île de Gorée, et on y parle wolof.
      - Sa capitale est Dakar.
    answer: Sénégal
    not: [Mali, Côte d'Ivoire, Mauritanie]
  - category: earth
    question: Quel oiseau disparu ?
    clues:
      - Ce gros cousin du pigeon dispute une course absurde dans Alice au pays des merveilles.
      - Incapable de voler, il a été exterminé sur l'île Maurice au dix-septième siècle.
      - Son nom est aussi ce que font les bébés quand on les couche.
    answer: dodo
    also: [dronte]
    not: [moa, grand pingouin, kiwi]
  - category: earth
    question: Quel astre ?
    clues:
      - Mark Twain est né l'année d'un de ses passages, et il est mort l'année du suivant.
      - Aperçu en 1986, ce visiteur est attendu de nouveau en 2061.
      - Cet astre chevelu, qui revient tous les soixante-seize ans environ, porte le nom d'un astronome anglais.
    answer: comète de Halley
    also: [Halley]
    not: [Hale-Bopp, Tchouri, étoile du Berger]
    spoken: {Twain: Touène, Halley: Alè, Mark: Marc}
  - category: earth
    question: Quel mammifère ?
    clues:
      - Sa fourrure se brosse dans les deux sens, ce qui l'aide à reculer dans ses couloirs.
      - Son nom désigne aussi un espion infiltré, et une couleur entre gris et brun.
      - Réputée myope, elle couvre les pelouses de petits tas de terre.
    answer: taupe
    not: [mulot, musaraigne, blaireau]
  - category: earth
    question: Quel fleuve ?
    clues:
      - Né en Espagne, dans le val d'Aran, il voit des surfeurs remonter son cours sur le mascaret.
      - Il rejoint la Dordogne pour former l'estuaire de la Gironde.
      - Il traverse Toulouse, puis Bordeaux.
    answer: Garonne
    not: [Adour, Tarn, Lot]
  - category: earth
    question: Quel animal ?
    clues:
      - Il s'est fabriqué un faux pouce avec un os du poignet, et son pays le prête comme un ambassadeur.
      - Il sert de logo au WWF, et a fait la gloire du zoo de Beauval.
      - Cet ours de Chine est noir et blanc.
    answer: panda
    also: [panda géant]
    not: [koala, panda roux, ours polaire]
  - category: earth
    question: Quel archipel ?
    clues:
      - Son sous-sol regorge de nickel, et son oiseau emblème, le cagou, aboie au lieu de voler.
      - Surnommée le Caillou, cette terre du Pacifique est celle des Kanaks.
      - Son chef-lieu est Nouméa.
    answer: Nouvelle-Calédonie
    also: [Calédonie]
    not: [Polynésie, Nouvelle-Zélande, Wallis-et-Futuna]
  - category: earth
    question: Quel oiseau ?
    clues:
      - Pendant le siège de Paris, en 1870, il transportait des milliers de dépêches sur microfilm.
      - Son nom désigne aussi celui qui se fait arnaquer.
      - Il roucoule sur les places et salit les statues.
    answer: pigeon
    also: [pigeon voyageur]
    not: [corbeau, moineau, tourterelle]
  - category: earth
    question: Quel fleuve ?
    clues:
      - Aucun pont ne le franchit sur des milliers de kilomètres, et des dauphins roses y nagent.
      - Il doit son nom à des guerrières de légende, et son débit écrase celui de tous les autres.
      - Peuplé de piranhas, il traverse la grande forêt du Brésil.
    answer: Amazone
    not: [Nil, Orénoque, Congo]
  - category: earth
    question: Quel insecte ?
    clues:
      - Seule la femelle s'en prend à nous, guidée par le gaz carbonique de notre souffle.
      - Il pond dans les soucoupes d'eau, et transmet la dengue ou le paludisme.
      - Il siffle à nos oreilles les nuits d'été, et laisse des boutons qui grattent.
    answer: moustique
    not: [taon, puce, mouche]
  - category: earth
    question: Quel arbre ?
    clues:
      - Un bateau de guerre en dévorait des milliers, et Colbert en a fait soigner toute une forêt à Tronçais.
      - On en fait les tonneaux des grands vins, et Saint Louis aurait rendu la justice sous ses branches.
      - Ses fruits sont les glands.
    answer: chêne
    not: [hêtre, châtaignier, orme]
