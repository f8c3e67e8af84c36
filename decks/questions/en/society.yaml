format: 1
language: en
questions:
  - category: society
    question: Which sport?
    clues:
      - Good manners require its winners to buy the drinks, and its old nickname is the roaring game.
      - The team captain is the skip, and the target is the house.
      - Players sweep furiously with brooms as a stone slides along the ice.
    answer: curling
    not: [hurling, ice hockey, bowls]
    level: medium
    fact: The two shoes of a curler have different soles, one for gripping and one for sliding.
  - category: society
    question: Which invention?
    clues:
      - Apollo astronauts reportedly kept a patch of it inside their helmets for scratching their noses.
      - Its name is a blend of the French words velours and crochet.
      - It fastens children's shoes and opens with a ripping sound.
    answer: Velcro
    also: [hook and loop]
    not: [zip, Sellotape, press stud]
    spoken: {velours: vel-oor}
    level: medium
    fact: The idea came to a Swiss engineer as he picked burrs out of his dog's coat.
  - category: society
    question: Which drinks brand?
    clues:
      - One of its employees invented a famous statistical test, and had to publish under the name Student.
      - It has advertised with a toucan and launched a famous book of records.
      - This dark Dublin stout has a creamy head and a harp on the glass.
    answer: Guinness
    not: [Murphy's, Heineken, Jameson]
    level: easy
    fact: Arthur Guinness signed a nine-thousand-year lease on his brewery, at forty-five pounds a year.
  - category: society
    question: Which website?
    clues:
      - Its founders first imagined a dating service, and its first post showed one of them in front of some elephants.
      - Gangnam Style was its first upload to pass a billion views.
      - Its video makers beg you to like and subscribe.
    answer: YouTube
    not: [TikTok, Vimeo, Twitch]
    level: easy
    fact: Gangnam Style drew so many views that YouTube upgraded its counter to hold bigger numbers.
  - category: society
    question: Which restaurant chain?
    clues:
      - It once developed bubblegum-flavoured broccoli, and opened a ski-through window in Sweden.
      - Economists compare currencies using the price of its best-known burger.
      - It has golden arches and serves Happy Meals.
    answer: McDonald's
    also: [Maccas, Maccies, Mickey D's]
    not: [Burger King, Wendy's, KFC]
    level: easy
    fact: In Sedona, Arizona, its arches are turquoise, because officials thought yellow would clash with the red rocks.
  - category: society
    question: Which fictional heroine?
    clues:
      - She is named after an edible water plant, and her sister after a primrose.
      - She volunteers as tribute for District Twelve.
      - Jennifer Lawrence played this archer in The Hunger Games.
    answer: Katniss Everdeen
    also: [Katniss, Everdeen]
    not: [Tris Prior, Bella Swan, Lara Croft]
    level: hard
    fact: Suzanne Collins got the idea while flicking channels between a reality show and war coverage.
  - category: society
    question: Which car maker?
    clues:
      - Lenin had one of its cars, fitted with skis and caterpillar tracks.
      - A winged lady called the Spirit of Ecstasy rides on its bonnet.
      - This double-barrelled British name is a byword for luxury, and also appears on jet engines.
    answer: Rolls-Royce
    also: [Rolls]
    not: [Bentley, Aston Martin, Jaguar]
    level: medium
    fact: The badges on its wheels are weighted so that they stay upright while the car moves.
  - category: society
    question: Which cartoon character?
    clues:
      - He was nearly called Mortimer, and he has only four fingers on each hand.
      - He wears white gloves and red shorts, and has a dog called Pluto.
      - Disney's round-eared star is the sweetheart of Minnie.
    answer: Mickey Mouse
    also: [Mickey]
    not: [Donald Duck, Minnie Mouse, Mighty Mouse]
    level: child
    fact: The actors who voiced Mickey and Minnie for decades were married to each other in real life.
  - category: society
    question: Which sportswear brand?
    clues:
      - It is said to have bought its trademark from a Finnish rival for some cash and two bottles of whisky.
      - Its classic shoes include the Samba and the Stan Smith.
      - This German brand is known by its three stripes.
    answer: Adidas
    not: [Puma, Nike, Reebok]
    spoken: {Adidas: Addidass}
    level: easy
    fact: The founder's brother fell out with him and set up Puma, across the river in the same town.
  - category: society
    question: Which sport?
    clues:
      - The United States played Canada in its first international, and one 1939 match was abandoned so the visitors could catch their boat.
      - Its fielders may stand at silly point or fine leg.
      - England and Australia play it for the Ashes.
    answer: cricket
    not: [baseball, croquet, rugby]
    level: easy
    fact: At the 1900 Olympics only two cricket teams took part, so France won a silver medal.
  - category: society
    question: Which video game character?
    clues:
      - He is named after a real landlord, and in his first game he was a carpenter.
      - Mushrooms make him bigger, and he keeps rescuing Princess Peach.
      - This plumber in a red cap has a brother called Luigi.
    answer: Mario
    also: [Super Mario]
    not: [Luigi, Wario, Sonic]
    level: child
    fact: He got his moustache because a mouth was too hard to draw with so few pixels.
  - category: society
    question: Which film villain?
    clues:
      - His body belonged to a Bristol weightlifter who also taught British children to cross the road.
      - James Earl Jones supplied his voice, and scuba gear his breathing.
      - This black-helmeted lord tells Luke that he is his father.
    answer: Darth Vader
    also: [Vader, Anakin Skywalker, Lord Vader]
    not: [Darth Maul, Voldemort, Kylo Ren]
    level: easy
    fact: A stone carving of his head looks down from Washington National Cathedral.
  - category: society
    question: Which sport?
    clues:
      - Its first Olympic final was played outdoors in the mud, and ended nineteen to eight.
      - The Harlem Globetrotters turned it into comedy.
      - Michael Jordan was famous for its slam dunks.
    answer: basketball
    not: [netball, baseball, volleyball]
    level: easy
    fact: At first the baskets had bottoms, so someone had to fetch the ball out after every score.
  - category: society
    question: Which fictional land?
    clues:
      - It shares its name with the Latin form of an Italian hill town, and its first king was a London cabby.
      - A witch makes it always winter there, but never Christmas.
      - Four children reach it through a wardrobe and meet Aslan.
    answer: Narnia
    not: [Neverland, Middle-earth, Oz]
    spoken: {Aslan: Azlan}
    level: medium
    fact: C. S. Lewis said that it all began with a mental picture of a faun carrying an umbrella and parcels.
  - category: society
    question: Which fictional character?
    clues:
      - He once built a palace for an Indian prince, and it melted in the sun.
      - He owns a flying glass lift, and his helpers are the Oompa-Loompas.
      - He hides five golden tickets in his chocolate bars.
    answer: Willy Wonka
    also: [Wonka]
    not: [Charlie Bucket, Mad Hatter, Sweeney Todd]
    level: child
    fact: As a schoolboy, Roald Dahl was given new chocolate bars to test for Cadbury.
  - category: society
    question: Which film monster?
    clues:
      - Its cry was made by rubbing a leather glove along the strings of a double bass.
      - Awakened by nuclear tests in 1954, it has since fought Mothra and King Kong.
      - This giant reptile keeps flattening Tokyo.
    answer: Godzilla
    also: [Gojira]
    not: [King Kong, Gamera, Rodan]
    level: medium
    fact: In 2015 a district of Tokyo made Godzilla an official resident and tourism ambassador.
  - category: society
    question: Which sportswoman?
    clues:
      - In 1989 she fled her country on foot by night, and she later settled in Oklahoma.
      - She was a fourteen-year-old Romanian at the Montreal Games of 1976.
      - She scored the first perfect ten in Olympic gymnastics.
    answer: Nadia Comăneci
    also: [Comăneci, Nadia]
    not: [Olga Korbut, Simone Biles, Nellie Kim]
    spoken: {Comăneci: Coma-netch}
    level: hard
    fact: The scoreboard showed her ten as one point zero zero, because it had no room for the real mark.
  - category: society
    question: Which fictional character?
    clues:
      - He was once engaged to a woman called Belle, and he takes gruel for a head cold.
      - His dead partner Jacob Marley visits him in chains.
      - This Dickens miser greets Christmas with bah, humbug.
    answer: Ebenezer Scrooge
    also: [Scrooge]
    not: [Fagin, the Grinch, Bob Cratchit]
    spoken: {Ebenezer: Ebbeneezer}
    level: medium
    fact: Dickens wrote A Christmas Carol in six weeks, and the first printing sold out by Christmas Eve.
  - category: society
    question: Which character?
    clues:
      - Officially she is five apples tall and lives in the suburbs of London.
      - The Japanese firm Sanrio first put her on a coin purse, and she has no mouth.
      - This white, whiskered cutie wears a red bow by one ear.
    answer: Hello Kitty
    also: [Kitty]
    not: [Miffy, Pusheen, Pikachu]
    level: medium
    fact: Her makers insist that she is a little girl, and she has a pet cat of her own.
  - category: society
    question: Which chocolate brand?
    clues:
      - It began as a tea and coffee shop in 1824, and is credited with the first heart-shaped gift box.
      - It advertised with a drumming gorilla and wraps its bars in purple.
      - It makes Dairy Milk and Creme Eggs.
    answer: Cadbury
    also: [Cadbury's]
    not: [Nestlé, Milka, Hershey]
    level: medium
    fact: Its Quaker owners built their workers a whole village, Bournville, without a single pub.
  - category: society
    question: Which spread?
    clues:
      - Its ancestor was a sliceable loaf, and a discount on it set off supermarket brawls in 2018.
      - It comes from the same Italian firm as Tic Tacs and Kinder eggs.
      - This chocolate and hazelnut paste is a favourite on crêpes.
    answer: Nutella
    not: [Biscoff, peanut butter, Marmite]
    spoken: {Kinder: Kinnder, crêpes: crepps}
    level: easy
    fact: A French court stopped a couple from naming their daughter Nutella, so she became Ella.
  - category: society
    question: Which children's cartoon?
    clues:
      - It is made in Brisbane, and the names of its child actors are kept secret.
      - Its family plays Keepy Uppy, and the mum and dad are called Chilli and Bandit.
      - Its star is an Australian puppy with a little sister, Bingo.
    answer: Bluey
    not: [Peppa Pig, Paw Patrol, Blue's Clues]
    spoken: {Bluey: Blooey}
    level: child
    fact: The show's artists hide a little sausage dog in the background of many episodes.
  - category: society
    question: Which sporting event?
    clues:
      - A hawk named Rufus was hired to patrol it, and its men's trophy is topped by a pineapple.
      - Its competitors must wear white, while spectators eat strawberries and cream.
      - This London tennis tournament is played on grass.
    answer: Wimbledon
    also: [Wimbledon Championships, Wimbledon tennis]
    not: [Royal Ascot, French Open, Wembley]
    level: easy
    fact: One match there in 2010 lasted over eleven hours, and its last set ended seventy to sixty-eight.
  - category: society
    question: Which fictional heroine?
    clues:
      - Created by a Queensland-born writer, she talks to starlings and admires herself in shop windows.
      - Practically perfect in every way, she works at Cherry Tree Lane.
      - This nanny flies by umbrella and recommends a spoonful of sugar.
    answer: Mary Poppins
    also: [Poppins]
    not: [Nanny McPhee, Mrs Doubtfire, Matilda]
    level: easy
    fact: Her author so disliked the Disney film that she wept at its premiere.
  - category: society
    question: Which office product?
    clues:
      - It was dreamed up by a choir singer who kept losing his place.
      - Three M launched it in canary yellow, using a glue that had seemed too weak to be useful.
      - This small square of paper clings to fridges and screens as a reminder.
    answer: Post-it note
    also: [Post-it, sticky note]
    not: [Blu Tack, Sellotape, paper clip]
    level: medium
    fact: It was yellow only because the laboratory next door happened to have yellow scrap paper.
  - category: society
    question: Which airline?
    clues:
      - It began in 1920 with two biplanes, and its first scheduled passenger was eighty-four years old.
      - Its name began as initials that mention Queensland and the Northern Territory.
      - This Australian carrier has a kangaroo on its tail.
    answer: Qantas
    not: [Virgin Australia, Qatar Airways, Jetstar]
    spoken: {Qantas: Quontus}
    level: medium
    fact: Its wartime flights to Ceylon took so long that passengers got a certificate for seeing two sunrises.
  - category: society
    question: Which prize?
    clues:
      - A ventriloquist was once given a wooden one, with a mouth that moved.
      - It shows a knight with a sword, standing on a reel of film.
      - This golden statuette is Hollywood's highest honour.
    answer: Oscar
    also: [Academy Award, Oscars, Academy Awards]
    not: [Golden Globe, Emmy, BAFTA]
    level: easy
    fact: Walt Disney's honorary award for Snow White was one full-size statuette and seven little ones.
  - category: society
    question: Which puppet?
    clues:
      - He made his debut in 1955, in Sam and Friends, and later addressed the Oxford Union.
      - He plays the banjo in a swamp and sings Rainbow Connection.
      - This green Muppet is adored by Miss Piggy.
    answer: Kermit
    also: [Kermit the Frog]
    not: [Fozzie Bear, Gonzo, Elmo]
    level: medium
    fact: In 1996 he received an honorary doctorate of amphibious letters from a New York college.
  - category: society
    question: Which company?
    clues:
      - Its first storage cabinet was built from toy bricks, and it has hired goats to mow its grounds.
      - Larry Page and Sergey Brin founded it, and it later bought YouTube.
      - Its name has become a verb for searching the web.
    answer: Google
    not: [Yahoo, Microsoft, Facebook]
    spoken: {Sergey: Sair-gay}
    level: easy
    fact: Its image search was created after huge numbers of people went looking for Jennifer Lopez's green dress.
  - category: society
    question: Which animated film?
    clues:
      - In this film, a bird is shut in a cage of bones and sings about coconuts.
      - A meerkat and a warthog teach its hero Hakuna Matata.
      - Simba grows up to take back Pride Rock from Scar.
    answer: The Lion King
    also: [Lion King]
    not: [The Jungle Book, Madagascar, Tarzan]
    level: child
    fact: Many of its roars were made by a man growling into a metal dustbin.
  - category: society
    question: Which sitcom?
    clues:
      - Richard Branson sold souvenirs in it, and Hugh Laurie played a grumpy air passenger.
      - Its characters sing Smelly Cat and argue about whether they were on a break.
      - Ross, Rachel, Monica, Chandler, Joey and Phoebe meet at Central Perk.
    answer: Friends
    not: [Seinfeld, Cheers, Frasier]
    level: easy
    fact: The frame on Monica's door was meant to hold a mirror, until a crew member broke the glass.
  - category: society
    question: Which film character?
    clues:
      - His real first name is Henry, and he once gets Hitler's autograph by accident.
      - This professor hates snakes and is chased by a giant boulder.
      - With hat and whip, he goes after the Lost Ark.
    answer: Indiana Jones
    also: [Indy, Indiana]
    not: [Allan Quatermain, Han Solo, Crocodile Dundee]
    level: easy
    fact: He shoots the showy swordsman because Harrison Ford was too ill to film a long fight.
  - category: society
    question: Which musical?
    clues:
      - Its composer took out a second mortgage to stage it, and it is set in a junkyard.
      - Its best-known song is Memory.
      - Andrew Lloyd Webber put its whole cast in whiskers and tails.
    answer: Cats
    not: [Evita, The Lion King, Starlight Express]
    level: medium
    fact: Judi Dench was due to star in the first production, but snapped her Achilles tendon in rehearsals.
  - category: society
    question: Which game?
    clues:
      - Humphrey Bogart played it for money, and Marcel Duchamp all but gave up art for it.
      - A computer called Deep Blue beat its world champion in 1997.
      - It is played with bishops, knights and pawns.
    answer: chess
    not: [draughts, backgammon, checkers]
    level: easy
    fact: There are more possible games of chess than atoms in the observable universe.
  - category: society
    question: Which television series?
    clues:
      - Many of its characters are named after streets in Portland, Oregon.
      - The father works at the nuclear plant in Springfield.
      - This yellow cartoon family includes Homer, Marge and Bart.
    answer: The Simpsons
    also: [Simpsons]
    not: [Family Guy, Futurama, South Park]
    level: easy
    fact: Homer's cry of d'oh appears in the scripts only as annoyed grunt.
  - category: society
    question: Which toy?
    clues:
      - The first one was made of wood and elastic bands, and kept its inventor busy for a month.
      - It has forty-three quintillion arrangements, yet experts finish it in seconds.
      - You twist it until each of its six faces is one colour.
    answer: Rubik's Cube
    also: [Rubik, Rubik Cube, Rubik's, magic cube]
    not: [Tetris, Rummikub, yo-yo]
    level: easy
    fact: However badly it is scrambled, it can always be solved in twenty moves or fewer.
  - category: society
    question: Which sport?
    clues:
      - Its top referees carry a dagger, and its professionals are not allowed to drive.
      - Each bout begins with stamping and the throwing of salt.
      - Enormous Japanese men in loincloths shove each other out of a ring.
    answer: sumo
    also: [sumo wrestling]
    not: [judo, karate, kendo]
    level: medium
    fact: One would-be wrestler had silicone implanted in his scalp to meet the minimum height.
  - category: society
    question: Which video game?
    clues:
      - Half of its name comes from tennis, and doctors have tested it as a way to prevent flashbacks.
      - Its theme is a Russian folk song, and every piece is made of four squares.
      - You rotate falling blocks to clear lines.
    answer: Tetris
    not: [Pac-Man, Candy Crush, Space Invaders]
    level: medium
    fact: In 2023 a thirteen-year-old played the classic Nintendo version so well that the game crashed.
  - category: society
    question: Which sport?
    clues:
      - A king banned it in 1457 for distracting from archery, and its equipment was once stuffed with feathers.
      - Its good scores are named after birds, up to the albatross.
      - Tiger Woods made his name over its eighteen holes.
    answer: golf
    not: [tennis, croquet, polo]
    level: easy
    fact: Alan Shepard hit two golf balls on the Moon in 1971, and they are still there.
  - category: society
    question: Which footballer?
    clues:
      - He was sent off less than two minutes into his international debut, against Hungary.
      - Nicknamed the Flea, he scored more than six hundred goals for Barcelona.
      - He captained Argentina to the 2022 World Cup.
    answer: Lionel Messi
    also: [Messi, Leo Messi]
    not: [Diego Maradona, Cristiano Ronaldo, Neymar]
    level: easy
    fact: His first agreement with Barcelona was scribbled on a napkin, which later sold for over seven hundred thousand pounds.
  - category: society
    question: Which car maker?
    clues:
      - A British army major revived it after the war, and it later advertised with the single word, lemon.
      - Based in Wolfsburg, it has a name meaning people's car.
      - It built the Beetle and the Golf.
    answer: Volkswagen
    also: [VW]
    not: [Volvo, Audi, Opel]
    level: easy
    fact: In some years it has sold more of its own currywurst sausages than cars bearing its badge.
  - category: society
    question: Which fictional heroine?
    clues:
      - She began as an anonymous newspaper column in 1995, and once served her guests blue soup.
      - She counts her calories and cigarettes while torn between Daniel Cleaver and Mark Darcy.
      - Renée Zellweger played this single Londoner who keeps a diary.
    answer: Bridget Jones
    also: [Bridget]
    not: [Elizabeth Bennet, Carrie Bradshaw, Fleabag]
    spoken: {Zellweger: Zellwegger}
    level: medium
    fact: To prepare for the part, Renée Zellweger worked undercover at a London publisher, and went unrecognised.
  - category: society
    question: Which storybook heroine?
    clues:
      - She hides a parrot up the chimney, so that her family think the house is haunted.
      - She is loved by Miss Honey and loathed by Miss Trunchbull.
      - This Roald Dahl bookworm can move things with her mind.
    answer: Matilda
    also: [Matilda Wormwood]
    not: [Madeline, Pippi Longstocking, Coraline]
    level: child
    fact: In Roald Dahl's first draft she was a wicked child who used her powers to fix a horse race.
  - category: society
    question: Which cartoon character?
    clues:
      - He has a moustached brother called Spike, and his novels begin on a dark and stormy night.
      - His best friend is a little yellow bird called Woodstock.
      - He is Charlie Brown's beagle.
    answer: Snoopy
    not: [Scooby-Doo, Garfield, Snowy]
    level: medium
    fact: NASA gives a Silver Snoopy pin, flown in space, to workers who help keep astronauts safe.
  - category: society
    question: Which clothing brand?
    clues:
      - It made Bing Crosby a special tuxedo, which it presented to him at a rodeo.
      - Its label shows two horses failing to tear a garment apart.
      - This San Francisco firm makes five oh one jeans.
    answer: Levi's
    also: [Levi Strauss, Levis, Levi]
    not: [Wrangler, Lee, Diesel]
    spoken: {Levi's: Leevize}
    level: medium
    fact: The tiny extra pocket on its jeans was designed to hold a pocket watch.
  - category: society
    question: Which sporting event?
    clues:
      - Its name was inspired by a child's bouncy toy, and Tiffany makes its trophy.
      - It is numbered in Roman numerals and famous for costly adverts and a half-time show.
      - It is the championship game of American football.
    answer: Super Bowl
    also: [Superbowl]
    not: [World Series, Rose Bowl, Stanley Cup]
    level: medium
    fact: Its half-time stars are not paid a performance fee beyond the union minimum.
  - category: society
    question: Which cricketer?
    clues:
      - Named after a film composer, he once fielded as a substitute for Pakistan before playing for his own country.
      - He was the first to score a hundred international centuries.
      - This Little Master from Mumbai finally lifted the World Cup with India in 2011.
    answer: Sachin Tendulkar
    also: [Tendulkar, Sachin]
    not: [Virat Kohli, Sunil Gavaskar, Brian Lara]
    spoken: {Sachin: Sutchin}
    level: hard
    fact: At practice his coach put a coin on the stumps, which he kept if nobody got him out.
  - category: society
    question: Which company?
    clues:
      - It built bombers in the First World War, and later made road signs out of lava.
      - Chefs dream of earning three of its stars.
      - Its plump white mascot is made of tyres.
    answer: Michelin
    not: [Pirelli, Goodyear, Dunlop]
    level: medium
    fact: Its mascot is white because tyres were pale before makers began adding carbon to the rubber.
  - category: society
    question: Which sportswoman?
    clues:
      - She trained as a nail technician, and danced in a Beyoncé video.
      - Coached by her father on public courts in Compton, she collected twenty-three Grand Slam singles titles.
      - This tennis great is the younger sister of Venus.
    answer: Serena Williams
    also: [Serena, Williams]
    not: [Venus Williams, Steffi Graf, Naomi Osaka]
    level: medium
    fact: She won the 2017 Australian Open while about two months pregnant, without dropping a set.
  - category: society
    question: Which company?
    clues:
      - Its working name was Kibble, and it once offered a million dollars for better recommendations.
      - It started by sending films through the post in red envelopes.
      - This streaming service brought us Stranger Things and Squid Game.
    answer: Netflix
    not: [Amazon Prime, Hulu, Disney Plus]
    level: easy
    fact: In 2000 Blockbuster turned down the chance to buy it for fifty million dollars.
  - category: society
    question: Which storybook character?
    clues:
      - A fox and a cat trick him into planting his gold coins, to grow a money tree.
      - He grows donkey ears, and longs to be a real boy for his father, Geppetto.
      - This wooden puppet's nose grows when he lies.
    answer: Pinocchio
    not: [Geppetto, Punch, Peter Pan]
    level: child
    fact: In the original Italian book, he squashes the talking cricket with a mallet.
  - category: society
    question: Which athlete?
    clues:
      - He has a curved spine, and as a boy he dreamed of being a fast bowler.
      - In Berlin in 2009 he ran a hundred metres in nine point five eight seconds.
      - This Jamaican sprinter celebrated with a lightning pose.
    answer: Usain Bolt
    also: [Bolt, Usain]
    not: [Carl Lewis, Asafa Powell, Yohan Blake]
    spoken: {Usain: Yoo-sane}
    level: easy
    fact: He said that he ate about a hundred chicken nuggets a day at the Beijing Olympics.
  - category: society
    question: Which television series?
    clues:
      - Lucille Ball's studio backed it, and Martin Luther King persuaded one of its actresses not to quit.
      - It gave the world the Klingon language.
      - Captain Kirk and Mister Spock boldly go in it.
    answer: Star Trek
    not: [Star Wars, Stargate, Lost in Space]
    spoken: {Luther: Loothur}
    level: medium
    fact: Beaming down was invented because showing a spaceship landing every week would have cost too much.
  - category: society
    question: Which chain?
    clues:
      - Two teachers and a writer founded it in 1971, and its branch inside CIA headquarters avoids asking who you are.
      - Born in Seattle, it has a twin-tailed siren for a logo.
      - Its baristas write your name on your Frappuccino.
    answer: Starbucks
    not: [Costa, Tim Hortons, Dunkin']
    level: easy
    fact: It is named after the first mate in Moby Dick, and was nearly named Pequod, after the ship.
  - category: society
    question: Which company?
    clues:
      - Its third founder sold his share for eight hundred dollars, and it once made a games console called the Pippin.
      - It fought the Beatles over its name and urged people to think different.
      - Steve Jobs unveiled its iPhone in 2007.
    answer: Apple
    also: [Apple Computer, Apple Inc]
    not: [Microsoft, IBM, Samsung]
    level: easy
    fact: Its adverts usually show the time as nine forty-one, about when the first iPhone was revealed.
  - category: society
    question: Which sport?
    clues:
      - It was once known as Poona, and eight players were thrown out of its 2012 Olympic event for trying to lose.
      - Its best projectiles are made with sixteen goose feathers.
      - You hit a shuttlecock over a net.
    answer: badminton
    not: [squash, tennis, polo]
    level: medium
    fact: A smashed shuttlecock can leave the racket faster than a Formula One car at top speed.
  - category: society
    question: Which entertainment franchise?
    clues:
      - It grew out of a boy's hobby of collecting insects, and one of its creatures sleeps across the road.
      - It has trading cards, gyms and a trainer called Ash.
      - Pikachu is its star, and you have to catch them all.
    answer: Pokémon
    not: [Digimon, Yu-Gi-Oh, Dragon Ball]
    spoken: {Pikachu: Peekachoo}
    level: child
    fact: The name of the purple Pokémon Ekans is simply snake spelled backwards.
  - category: society
    question: Which television event?
    clues:
      - Salvador Dalí designed its publicity in 1969, a year when it ended with four winners.
      - Ireland won it three years running, and Australia joined despite the name.
      - Countries award each other twelve points for pop performances, and some get none at all.
    answer: Eurovision
    also: [Eurovision Song Contest]
    not: [The X Factor, The Voice, Sanremo]
    level: easy
    fact: When ABBA won with Waterloo in 1974, the British jury gave them no points at all.
  - category: society
    question: Which legendary hero?
    clues:
      - In an old tale he goes to a priory to be cured, and is betrayed by the prioress.
      - An airport near Doncaster took his name, and Disney drew him as a fox.
      - This Sherwood Forest outlaw robs the rich to give to the poor.
    answer: Robin Hood
    also: [Robin of Locksley]
    not: [William Tell, King Arthur, Dick Turpin]
    level: easy
    fact: In the earliest ballads he is no nobleman, and Maid Marian does not appear at all.
  - category: society
    question: Which comic-book hero?
    clues:
      - His father runs a souvenir shop, and a satellite launched in 1965 was named after him.
      - His best friend delivers standing stones and fell into a cauldron as a child.
      - This little Gaul beats up Romans after a swig of magic potion.
    answer: Asterix
    not: [Obelix, Tintin, Lucky Luke]
    level: medium
    fact: In the English books, the druid is Getafix and the fishmonger is Unhygienix.
  - category: society
    question: Which storybook character?
    clues:
      - He has two birthdays a year, and shares his elevenses with the owner of an antique shop.
      - He comes from Peru, and gives rude people a hard stare.
      - Found at a London station, he wears a duffel coat and loves marmalade sandwiches.
    answer: Paddington Bear
    also: [Paddington]
    not: [Winnie the Pooh, Rupert Bear, Peter Rabbit]
    level: child
    fact: He was going to come from Africa, until the author's agent pointed out that it has no bears.
  - category: society
    question: Which car maker?
    clues:
      - Its emblem came from the plane of a First World War flying ace, whose mother suggested it for luck.
      - Its home is Maranello, and its founder was called Enzo.
      - Its red Italian sports cars carry a prancing horse.
    answer: Ferrari
    not: [Lamborghini, Porsche, Maserati]
    spoken: {Enzo: Entso, Maranello: Marra-nello}
    level: easy
    fact: Ferruccio Lamborghini, a tractor maker, said he built sports cars after Enzo Ferrari brushed off his complaint about a clutch.
  - category: society
    question: Which film?
    clues:
      - John Candy filmed his part in it in a single day, as the leader of a polka band.
      - Its villains call themselves the Wet Bandits.
      - Left behind at Christmas, Kevin defends the house with booby traps.
    answer: Home Alone
    not: [Elf, Die Hard, Problem Child]
    level: easy
    fact: The photo of Buzz's girlfriend really shows the art director's son in a wig.
  - category: society
    question: Which storybook character?
    clues:
      - He rolls in mud and holds a balloon, pretending to be a small black cloud.
      - He eats so much that he gets stuck in Rabbit's doorway.
      - This tubby honey lover is friends with Piglet and Tigger.
    answer: Winnie the Pooh
    also: [Pooh, Pooh Bear, Winnie]
    not: [Paddington, Rupert Bear, Baloo]
    level: child
    fact: He is named after a real bear at London Zoo, who was named after the city of Winnipeg.
  - category: society
    question: Which superhero?
    clues:
      - Two young men from Cleveland sold him for a hundred and thirty dollars, and he later boxed Muhammad Ali.
      - He grew up in Smallville and works at the Daily Planet.
      - Kryptonite is his great weakness.
    answer: Superman
    also: [Clark Kent]
    not: [Batman, Captain America, Supergirl]
    level: easy
    fact: Kryptonite first reached the public in his radio show, years before it appeared in the comics.
  - category: society
    question: Which superhero?
    clues:
      - The psychologist who created this character also helped to develop the lie detector.
      - Lynda Carter and Gal Gadot have both worn the bulletproof bracelets.
      - This Amazon warrior carries a golden lasso of truth.
    answer: Wonder Woman
    also: [Diana Prince]
    not: [Supergirl, Catwoman, Captain Marvel]
    spoken: {Gadot: Guh-dote}
    level: medium
    fact: In her early comics she joined the Justice Society, and was made its secretary.
  - category: society
    question: Which sporting event?
    clues:
      - It was created in 1903 to sell a newspaper, and whoever comes last is called the red lantern.
      - Its best climber wears polka dots.
      - The leader of this three-week bicycle race wears a yellow jersey.
    answer: Tour de France
    also: [Le Tour, the Tour]
    not: [Giro d'Italia, Vuelta, Le Mans]
    level: easy
    fact: In 1904 the first four finishers were all disqualified, amid accusations that riders had taken the train.
  - category: society
    question: Which children's programme?
    clues:
      - Mississippi briefly banned it in 1970, and one of its stars has testified before Congress in a suit.
      - Its residents include a grouch in a dustbin and a vampire who loves counting.
      - Big Bird, Elmo and Cookie Monster live there.
    answer: Sesame Street
    not: [The Muppet Show, Fraggle Rock, Play School]
    level: medium
    fact: Big Bird is eight foot two, and his puppeteer works the head with one arm stretched straight up.
  - category: society
    question: Which musical?
    clues:
      - Its writer got the idea from a very fat book that he took on holiday to Mexico.
      - It mixes rap with a comic King George, and ends with a fatal duel.
      - Lin-Manuel Miranda wrote it about the founding father on the ten-dollar bill.
    answer: Hamilton
    not: [In the Heights, Rent, Les Misérables]
    level: hard
    fact: Its success helped to keep Alexander Hamilton's face on the ten-dollar bill.
  - category: society
    question: Which fictional hero?
    clues:
      - His mother was Swiss, and he had to leave Eton after some trouble with a maid.
      - His family motto is The World Is Not Enough, and he drives an Aston Martin.
      - This spy likes his martini shaken, not stirred.
    answer: James Bond
    also: [Bond, "007", double oh seven]
    not: [Jason Bourne, George Smiley, Ethan Hunt]
    spoken: {Aston: Ass-tun}
    level: easy
    fact: The screenplay for You Only Live Twice was written by Roald Dahl.
  - category: society
    question: Which board game?
    clues:
      - An unemployed architect designed it in the Depression, after studying the front page of a newspaper.
      - Its English set has a hundred tiles, two of them blank.
      - Players hope to land a Z on a triple word score.
    answer: Scrabble
    not: [Boggle, Wordle, Bananagrams]
    level: easy
    fact: A New Zealander won the French-language world championship without speaking French, after memorising the dictionary in nine weeks.
  - category: society
    question: Which storybook heroine?
    clues:
      - She accidentally dyes her hair, and gets her best friend drunk on what she thinks is raspberry cordial.
      - She breaks a slate over Gilbert Blythe's head for calling her Carrots.
      - This red-haired Canadian orphan insists that her first name ends with an E.
    answer: Anne of Green Gables
    also: [Anne Shirley, Anne]
    not: [Pollyanna, Pippi Longstocking, Heidi]
    level: hard
    fact: She is so adored in Japan that couples cross the world to marry on Prince Edward Island.
  - category: society
    question: Which animated duo?
    clues:
      - They began as a student's graduation project, and NASA named a prototype robot after one of them.
      - They foil a criminal penguin in The Wrong Trousers.
      - They are a modelling-clay inventor and his silent dog.
    answer: Wallace and Gromit
    also: [Gromit and Wallace]
    not: [Shaun the Sheep, Tom and Jerry, William Wallace]
    level: medium
    fact: Their fondness for Wensleydale is credited with boosting the fortunes of the creamery that makes it.
  - category: society
    question: Which fictional character?
    clues:
      - He is the great-nephew of a French painter, and retires to keep bees.
      - His author threw him off a Swiss waterfall, then had to bring him back.
      - He shares rooms in Baker Street with Doctor Watson.
    answer: Sherlock Holmes
    also: [Holmes, Sherlock]
    not: [Hercule Poirot, Inspector Morse, Mycroft Holmes]
    level: easy
    fact: He never says elementary, my dear Watson, in any of Conan Doyle's stories.
  - category: society
    question: Which board game?
    clues:
      - A Quaker community helped to shape it, and the Great Train Robbers played it in their hideout.
      - Its American streets come from Atlantic City, and its British ones from London.
      - You collect two hundred for passing Go, unless you are heading to jail.
    answer: Monopoly
    not: [Cluedo, Risk, The Game of Life]
    level: easy
    fact: In the Second World War, special sets smuggled escape maps to Allied prisoners.
  - category: society
    question: Which animated film?
    clues:
      - One of its characters has twelve older brothers, and another runs a shop with a sauna.
      - Its snowman, Olaf, dreams of summer.
      - Elsa builds an ice palace in it while singing Let It Go.
    answer: Frozen
    not: [Tangled, Moana, Ice Age]
    level: child
    fact: Elsa was meant to be the villain, until the film-makers heard Let It Go and changed the plot.
  - category: society
    question: Which company?
    clues:
      - Its founder began by selling matches as a boy, and its name includes the initials of his farm and village.
      - Its shoppers follow arrows through a maze and are rewarded with meatballs.
      - This blue and yellow Swedish giant sells flat-pack furniture.
    answer: IKEA
    not: [Habitat, Volvo, Argos]
    level: easy
    fact: Its rugs are traditionally named after places in Denmark, and its beds after places in Norway.
  - category: society
    question: Which superhero?
    clues:
      - He has a dog called Ace, and one of his enemies is mad about calendars.
      - His butler is Alfred, and his enemies include the Joker.
      - He protects Gotham City with Robin at his side.
    answer: Batman
    also: [Bruce Wayne]
    not: [Superman, Iron Man, Spider-Man]
    level: child
    fact: There is a real city called Batman in Turkey.
  - category: society
    question: Which television series?
    clues:
      - Its first episode was overshadowed by the death of President Kennedy, and Douglas Adams later edited its scripts.
      - Its hero has two hearts and regenerates whenever the actor leaves.
      - A blue police box carries its hero through time to fight the Daleks.
    answer: Doctor Who
    also: [Dr Who]
    not: [Star Trek, Torchwood, Red Dwarf]
    spoken: {Daleks: Dahlecks}
    level: medium
    fact: The sound of the Tardis was made by scraping a door key along a piano string.
  - category: society
    question: Which company?
    clues:
      - It ran a taxi firm before finding a hit with an extending toy hand.
      - It got families bowling in their living rooms and put the Game Boy in their pockets.
      - It makes the Switch and the Mario games.
    answer: Nintendo
    not: [Sega, Sony, Atari]
    level: easy
    fact: It began making playing cards in 1889, the year that the Eiffel Tower opened.
  - category: society
    question: Which fictional character?
    clues:
      - His name means wand elf, and comes from a list of dwarves in an old Norse poem.
      - He starts out Grey, fights a Balrog and comes back White.
      - This wizard guides Frodo and cries, you shall not pass.
    answer: Gandalf
    also: [Mithrandir, Gandalf the Grey]
    not: [Saruman, Dumbledore, Merlin]
    level: medium
    fact: In Tolkien's early drafts he was called Bladorthin, and Gandalf was the name of the chief dwarf.
  - category: society
    question: Which game?
    clues:
      - British officers devised it in India, naming it after army slang for a new cadet.
      - Its world championship moved to Sheffield's Crucible Theatre in 1977.
      - Potting fifteen reds with blacks, then all the colours, makes a break of one hundred and forty-seven.
    answer: snooker
    not: [pool, billiards, darts]
    level: medium
    fact: David Attenborough helped to put it on television, as a way to show off colour broadcasting.
  - category: society
    question: Which spread?
    clues:
      - A chemist called Cyril Callister invented it, and for a few years it was sold as Parwill.
      - A man in Brussels hands over a sandwich of it in the song Down Under.
      - Australians scrape this salty, dark yeast paste on their toast.
    answer: Vegemite
    not: [Marmite, Bovril, Nutella]
    level: medium
    fact: A cheesy version launched in 2009 was named iSnack two point oh, a name dropped within days.
  - category: society
    question: Which comic-book hero?
    clues:
      - He first appeared in 1929, on a trip to Soviet Russia, and later met a yeti.
      - His friends include Captain Haddock and Professor Calculus.
      - This Belgian reporter has a quiff and a dog called Snowy.
    answer: Tintin
    not: [Asterix, Spirou, Rin Tin Tin]
    level: medium
    fact: Although he is a reporter, he is almost never seen writing a story.
  - category: society
    question: Which board game?
    clues:
      - A Birmingham musician devised it during wartime blackouts, and his first version included a nurse and a cellar.
      - Secret passages link the corner rooms of its mansion.
      - It might be Colonel Mustard, in the library, with the candlestick.
    answer: Cluedo
    also: [Clue]
    not: [Monopoly, Guess Who, Risk]
    level: medium
    fact: The victim is Doctor Black in the classic British game, but Mister Boddy in America.
  - category: society
    question: Which video game character?
    clues:
      - In 1999 a hot sauce seller claimed the first perfect score in his game, after about six hours.
      - His enemies are Blinky, Pinky, Inky and Clyde.
      - This yellow circle gobbles dots in a maze while fleeing ghosts.
    answer: Pac-Man
    also: [Pacman]
    not: [Kirby, Sonic, Q*bert]
    spoken: {Inky: Inkee}
    level: easy
    fact: The original game breaks at level two hundred and fifty-six, where half the screen turns to gibberish.
  - category: society
    question: Which film?
    clues:
      - Its horses were coloured with jelly powder, and its best-known song was nearly cut.
      - Its heroine tells her dog that they are not in Kansas any more.
      - A scarecrow, a tin man and a lion follow the yellow brick road.
    answer: The Wizard of Oz
    also: [Wizard of Oz]
    not: [Wicked, Alice in Wonderland, Return to Oz]
    level: easy
    fact: The dog who played Toto was paid more each week than the actors who played the Munchkins.
  - category: society
    question: Which toy brand?
    clues:
      - It began with wooden toys such as ducks, and went on to make millions of tiny tyres.
      - Its little people have yellow heads and hands shaped like hooks.
      - Its studded plastic bricks are agony to step on.
    answer: Lego
    also: [Legos]
    not: [Meccano, Playmobil, Mega Bloks]
    level: child
    fact: Six ordinary eight-stud bricks can be joined in more than nine hundred million ways.
  - category: society
    question: Which animated hero?
    clues:
      - His name comes from a word meaning fright, and a potion once makes him handsome for a day.
      - He lives in a swamp, and his best friend is a talking donkey.
      - This green ogre marries Princess Fiona.
    answer: Shrek
    not: [the Grinch, the Hulk, Gru]
    level: child
    fact: Mike Myers recorded the part, then asked to do it all again in a Scottish accent.
  - category: society
    question: Which fictional detective?
    clues:
      - The New York Times announced his death on its front page in 1975.
      - He has an egg-shaped head and relies on his little grey cells.
      - This Belgian with a splendid moustache solves the murder on the Orient Express.
    answer: Hercule Poirot
    also: [Poirot]
    not: [Maigret, Inspector Clouseau, Sherlock Holmes]
    spoken: {Hercule: Air-cule, Poirot: Poiro}
    level: medium
    fact: Agatha Christie grew so tired of him that she called him a detestable little creep.
  - category: society
    question: Which sportsman?
    clues:
      - He took up his sport at twelve, after telling a policeman that his bicycle had been stolen.
      - He lost his title for refusing to serve in Vietnam, and regained it in the Rumble in the Jungle.
      - This boxer floated like a butterfly and stung like a bee.
    answer: Muhammad Ali
    also: [Ali, Cassius Clay]
    not: [Mike Tyson, George Foreman, Joe Frazier]
    level: medium
    fact: His Hollywood star was set in a wall, because he did not want people walking on his name.
  - category: society
    question: Which brand?
    clues:
      - It began as Blue Ribbon Sports, selling Japanese goods from the boot of a car.
      - It is named after the Greek goddess of victory.
      - Its symbol is the swoosh, and its slogan is Just Do It.
    answer: Nike
    not: [Adidas, Reebok, Puma]
    spoken: {Nike: Nikey}
    level: easy
    fact: A student designed the swoosh for thirty-five dollars, and was later given shares and a diamond ring.
  - category: society
    question: Which fairy-tale heroine?
    clues:
      - In one telling of her story, a white bird in a hazel tree grants her wishes.
      - Her coach is a pumpkin and her horses are mice.
      - She loses a glass slipper at midnight.
    answer: Cinderella
    not: [Snow White, Sleeping Beauty, Rapunzel]
    level: child
    fact: A Chinese version of her story, with a magic fish, was written down over a thousand years ago.
  - category: society
    question: Which fast-food chain?
    clues:
      - It began at a petrol station in the Depression, and its first franchise opened in Utah.
      - Its secret is a blend of eleven herbs and spices.
      - Colonel Sanders smiles from its buckets.
    answer: KFC
    also: [Kentucky Fried Chicken]
    not: [Popeyes, Nando's, McDonald's]
    level: easy
    fact: Thanks to a seventies advertising campaign, Japanese families queue for it at Christmas.
  - category: society
    question: Which toy?
    clues:
      - This toy comes from the made-up town of Willows, and has the surname Roberts.
      - She lives in a Dreamhouse, and has sisters called Skipper and Chelsea.
      - She loves pink and has a boyfriend called Ken.
    answer: Barbie
    also: [Barbie doll]
    not: [Sindy, Bratz, Polly Pocket]
    level: child
    fact: She went to space as an astronaut in 1965, four years before the Moon landing.
  - category: society
    question: Which sportswoman?
    clues:
      - She carried her country's flag at the close of the Rio Games, and later came fourth in a television dance contest.
      - She withdrew from finals in Tokyo with the twisties, then won three golds in Paris.
      - This American gymnast was all-around Olympic champion in 2016 and 2024.
    answer: Simone Biles
    also: [Biles, Simone]
    not: [Nadia Comaneci, Gabby Douglas, Sunisa Lee]
    spoken: {Simone: Sim-own}
    level: medium
    fact: She took up her sport at six, after a day-care outing to a gym.
  - category: society
    question: Which television series?
    clues:
      - Its pilot was so poor that most of it was reshot, and a linguist was hired to invent its languages.
      - Its Starks keep warning that winter is coming.
      - Dragons and Lannisters fight over Westeros in this fantasy saga.
    answer: Game of Thrones
    not: [House of the Dragon, The Witcher, Vikings]
    spoken: {Westeros: Westerross}
    level: easy
    fact: Some of the Night's Watch cloaks were made from IKEA rugs.
  - category: society
    question: Which storybook character?
    clues:
      - He crows like a cockerel, and thinks that a thimble is called a kiss.
      - He loses his shadow and has to have it sewn back on.
      - This enemy of Captain Hook never grows up.
    answer: Peter Pan
    not: [Peter Rabbit, Pinocchio, Oliver Twist]
    level: child
    fact: His author gave the rights to Great Ormond Street children's hospital in London.
  - category: society
    question: Which fictional hero?
    clues:
      - His birthday is the last day of July, and he once has to regrow the bones in his arm.
      - He sleeps in a cupboard under the stairs until a giant visitor brings news.
      - This young wizard has round glasses and a lightning scar.
    answer: Harry Potter
    also: [Harry, Potter]
    not: [Percy Jackson, Ron Weasley, Artemis Fowl]
    level: child
    fact: Daniel Radcliffe got through about a hundred and sixty pairs of glasses while making the films.
  - category: society
    question: Which fashion house?
    clues:
      - Its founder learned to sew in a convent, and is credited with making suntans fashionable.
      - It is known for tweed suits, quilted bags and the little black dress.
      - Coco founded it, and its perfume is Number Five.
    answer: Chanel
    also: [Coco Chanel]
    not: [Dior, Gucci, Hermès]
    level: medium
    fact: Its most famous perfume is said to be named simply for being the fifth sample offered.
  - category: society
    question: Which fictional character?
    clues:
      - He has hairy palms and a long white moustache, and ships fifty boxes of earth to England.
      - Bram Stoker borrowed his name from a prince known as the Impaler.
      - This Transylvanian vampire sleeps in a coffin.
    answer: Dracula
    also: [Count Dracula]
    not: [Frankenstein, Nosferatu, Van Helsing]
    level: easy
    fact: Bram Stoker never visited Transylvania, and did his research in libraries.
  - category: society
    question: Which chocolate bar?
    clues:
      - It shares its name with an eighteenth-century London club, whose members met over mutton pies.
      - Launched in York as Chocolate Crisp, it comes in green tea and wasabi flavours in Japan.
      - You have a break by snapping off one of its wafer fingers.
    answer: Kit Kat
    also: [KitKat]
    not: [Twix, Aero, Snickers]
    level: easy
    fact: The filling between its wafers includes crushed-up bars that failed the factory's checks.
  - category: society
    question: Which video game?
    clues:
      - It was invented in Sweden, and one of its monsters wails with the voice of a real cat.
      - You start by punching trees, and may end by fighting the Ender Dragon.
      - You dig and build in a world of blocks while avoiding Creepers.
    answer: Minecraft
    not: [Roblox, Fortnite, Terraria]
    level: child
    fact: The Creeper was born by accident, when the game's maker got the measurements of a pig wrong.
  - category: society
    question: Which drink?
    clues:
      - Its bookkeeper chose its name and wrote out its logo, and a Soviet marshal is said to have ordered it colourless.
      - It comes from Atlanta, and its red trucks announce Christmas.
      - This fizzy brown drink is Pepsi's great rival.
    answer: Coca-Cola
    also: [Coke]
    not: [Pepsi, Pepsi-Cola, Dr Pepper]
    level: easy
    fact: In its first year it sold about nine glasses a day.
  - category: society
    question: Which film?
    clues:
      - An early script used a refrigerator, and filming restarted when the leading actor was replaced after several weeks.
      - Its crucial speed is eighty-eight miles per hour.
      - Marty McFly travels to 1955 in a DeLorean.
    answer: Back to the Future
    not: [Groundhog Day, Ghostbusters, The Time Machine]
    level: medium
    fact: The script was rejected more than forty times before a studio agreed to make it.
  - category: society
    question: Which website?
    clues:
      - It has its own monument in Poland, and part of its name is Hawaiian for quick.
      - Jimmy Wales co-founded it, and its logo is an unfinished jigsaw globe.
      - Anyone can edit this free online reference work.
    answer: Wikipedia
    not: [WikiLeaks, Britannica, Reddit]
    level: easy
    fact: Its editors once spent some forty thousand words arguing over one capital letter in a Star Trek title.
  - category: society
    question: Which superhero?
    clues:
      - His inventor was told that nobody would like him, and one version of him is a cartoon pig.
      - He lives with his Aunt May, and got his powers from a bite.
      - He swings between skyscrapers on webs.
    answer: Spider-Man
    also: [Spiderman, Peter Parker, Spidey]
    not: [Batman, Ant-Man, Superman]
    level: child
    fact: A newspaper strip about him inspired a judge to introduce electronic tags for offenders.
  - category: society
    question: Which food company?
    clues:
      - Its founder began with horseradish, sold in clear glass to show that he had nothing to hide.
      - This Pittsburgh firm boasts of fifty-seven varieties.
      - It is famous for tomato ketchup and baked beans.
    answer: Heinz
    also: [Kraft Heinz]
    not: [Campbell's, Hellmann's, Branston]
    level: medium
    fact: It already sold more than sixty products when its founder picked fifty-seven for the slogan.
  - category: society
    question: Which food?
    clues:
      - In 2001 one was delivered to the space station by rocket.
      - It comes from Naples, and cooks spin its dough in the air.
      - It is round, covered in tomato and cheese, and comes in a square box.
    answer: pizza
    not: [pasta, burger, pie]
    level: child
    fact: Hawaiian pizza was invented in Canada, by a man born in Greece.
  - category: society
    question: Which treat?
    clues:
      - Up to half of it can be air, and seaweed is sometimes used to keep it smooth.
      - A van plays a tune to tell you that it is coming.
      - It comes in scoops, and melts down your cone.
    answer: ice cream
    also: [gelato, ice cream cone]
    not: [ice lolly, milkshake, jelly]
    level: child
    fact: Brain freeze starts in the roof of your mouth, so pressing your warm tongue there can help.
  - category: society
    question: Which treat?
    clues:
      - It starts as seeds in a big pod that grows straight out of a tree trunk.
      - It is poisonous to dogs, and can be dark, milk or white.
      - This sweet brown stuff comes in bars and Easter eggs.
    answer: chocolate
    also: [choc, chocolate bar]
    not: [toffee, coffee, caramel]
    level: child
    fact: The Aztecs used cocoa beans as money, and some people even made fake ones.
  - category: society
    question: Which snack?
    clues:
      - A tiny drop of water hidden inside each piece makes it turn inside out.
      - It jumps and bangs in the pan, and can be sweet or salty.
      - You eat this fluffy white snack from a bucket at the cinema.
    answer: popcorn
    not: [crisps, nachos, peanuts]
    level: child
    fact: People in Peru were eating popcorn more than six thousand years ago.
  - category: society
    question: Which food?
    clues:
      - In some English towns, people run races while carrying one.
      - It is made from eggs, flour and milk, and has its own special Tuesday.
      - You flip this flat, round treat in a frying pan.
    answer: pancake
    also: [crepe, hotcake]
    not: [waffle, omelette, crumpet]
    level: child
    fact: Runners in the pancake race at Olney, in England, must wear an apron and a headscarf.
  - category: society
    question: Which food?
    clues:
      - It is named after an English earl, and one kind is called a club.
      - It is often cut into triangles and packed in a lunchbox.
      - You make it by putting a filling between two slices of bread.
    answer: sandwich
    also: [sarnie, butty, sanger]
    not: [toast, wrap, burger]
    level: child
    fact: In 1965 an astronaut smuggled a corned beef sandwich into space in his pocket.
  - category: society
    question: Which food?
    clues:
      - It can keep for years and years, and its makers dance to give each other directions.
      - It is stored in little six-sided rooms made of wax.
      - Bees make this sweet, sticky, golden stuff.
    answer: honey
    not: [jam, syrup, marmalade]
    level: child
    fact: One worker bee makes only about a twelfth of a teaspoon of honey in her whole life.
  - category: society
    question: Which food?
    clues:
      - Every year, people in England chase one down a very steep hill.
      - You say its name when someone takes your photo.
      - It is made from milk, and cartoon mice love it.
    answer: cheese
    also: [cheddar]
    not: [butter, yoghurt, egg]
    level: child
    fact: An Italian bank accepts wheels of Parmesan as security for loans, and keeps them in its own warehouses.
  - category: society
    question: Which food?
    clues:
      - A famous TV joke once showed it being picked from trees in Switzerland.
      - Lady and the Tramp share a plate of it, with meatballs.
      - You twirl this long, thin pasta round your fork.
    answer: spaghetti
    also: [spaghetti bolognese, spag bol]
    not: [macaroni, lasagne, noodles]
    level: child
    fact: Bend a stick of dry spaghetti until it snaps, and it almost always breaks into three or more pieces.
  - category: society
    question: Which treat?
    clues:
      - A sailor claimed that he gave it its shape, using the lid of a pepper tin.
      - It is fried and sugary, and Homer Simpson loves a pink one with sprinkles.
      - This round, sweet cake has jam inside, or a hole in the middle.
    answer: doughnut
    also: [donut]
    not: [bagel, muffin, cupcake]
    level: child
    fact: In the First World War, volunteers fried doughnuts for American soldiers close to the front line.
  - category: society
    question: Which treat?
    clues:
      - In France it is called Daddy's beard, and it vanishes if it gets wet.
      - It is made by spinning hot sugar very fast.
      - You eat this fluffy pink cloud from a stick at the fair.
    answer: candyfloss
    also: [candy floss, cotton candy, fairy floss]
    not: [marshmallow, lollipop, toffee apple]
    level: child
    fact: One of the inventors of the candyfloss machine was a dentist.
  - category: society
    question: Which celebration?
    clues:
      - Long ago, people marked it by tossing apple peel over their shoulder, to learn who they would marry.
      - In Ireland and Scotland, people used to carve faces in turnips for it.
      - On the last night of October, children dress up and say trick or treat.
    answer: Halloween
    also: [All Hallows Eve]
    not: [Bonfire Night, Christmas, Thanksgiving]
    level: child
    fact: In Scotland, children traditionally have to earn their Halloween sweets with a joke, a song or a poem.
  - category: society
    question: Which celebration?
    clues:
      - Its date depends on the full moon, and in Sweden children dress as witches for it.
      - People eat hot cross buns at this time of year.
      - A bunny hides chocolate eggs for it.
    answer: Easter
    also: [Easter Sunday, Easter Day]
    not: [Christmas, Halloween, Pancake Day]
    level: child
    fact: In Australia, a long-eared animal called the bilby shares the Easter Bunny's job.
  - category: society
    question: Which decoration?
    clues:
      - In Ukraine, people put pretend spiders and cobwebs on it for luck.
      - It drops needles on the carpet, and may have a star on top.
      - You hang baubles on it in December, and put presents underneath.
    answer: Christmas tree
    also: [Xmas tree, fir tree, tree]
    not: [wreath, stocking, mistletoe]
    level: child
    fact: Some of the first artificial Christmas trees were made in Germany, from goose feathers dyed green.
  - category: society
    question: Which night-time visitor?
    clues:
      - In France and Spain, a little mouse does this job.
      - She collects something that used to be wobbly.
      - She leaves money under your pillow when you have a new gap in your smile.
    answer: tooth fairy
    not: [Sandman, Father Christmas, Easter Bunny]
    level: child
    fact: In Greece, children traditionally throw their baby teeth onto the roof.
  - category: society
    question: Which job?
    clues:
      - In ancient Rome, people who did this job patrolled the streets at night, carrying buckets.
      - They may slide down a pole when the alarm rings.
      - They ride in a big red engine, with ladders and hoses.
    answer: firefighter
    also: [fireman, firewoman, fire brigade]
    not: [police officer, paramedic, lifeguard]
    level: child
    fact: Dalmatians used to run ahead of horse-drawn fire engines, helping to clear the way.
  - category: society
    question: Which job?
    clues:
      - Long ago, barbers and blacksmiths did this job, sometimes in front of a crowd at the fair.
      - This person has a big moving chair, and a tiny mirror on a stick.
      - They say open wide, and check your teeth.
    answer: dentist
    not: [doctor, optician, hairdresser]
    level: child
    fact: People in what is now Pakistan had their teeth drilled with flint tools about nine thousand years ago.
  - category: society
    question: Which job?
    clues:
      - People who do this job practise in a giant swimming pool, and get a bit taller at work.
      - They strap their sleeping bags to the wall, so as not to float away.
      - They put on a helmet and blast off in a rocket.
    answer: astronaut
    also: [spaceman, spacewoman, cosmonaut]
    not: [pilot, diver, scientist]
    level: child
    fact: Astronauts eat tortillas instead of bread, because floating crumbs get into eyes and machines.
  - category: society
    question: Which sport?
    clues:
      - Its most famous trophy was once stolen, then found by a dog called Pickles.
      - Its referees show yellow and red cards, and draws may be settled by penalty kicks.
      - Messi and Ronaldo became famous for scoring goals in it.
    answer: football
    also: [soccer, footy, association football]
    not: [rugby, hockey, basketball]
    level: child
    fact: The referee who thought of red and yellow cards got the idea while waiting at traffic lights.
  - category: society
    question: Which sport?
    clues:
      - Its racers shave their arms to go faster, and some of their suits were banned for being too good.
      - One of its styles is named after an insect, and another after a dog.
      - You do it in a pool, wearing goggles.
    answer: swimming
    also: [swim]
    not: [diving, rowing, gymnastics]
    level: child
    fact: At the 1900 Olympics, swimmers raced over and under rows of boats in the River Seine.
  - category: society
    question: Which game?
    clues:
      - In a back-to-front version called sardines, everyone ends up squashed together.
      - Giggling behind the curtains is a good way to lose it.
      - One player counts, then shouts, ready or not, here I come.
    answer: hide and seek
    also: [hide and go seek, hidey]
    not: [tag, musical chairs, hopscotch]
    level: child
    fact: An abandoned village in Italy has hosted a world championship of hide and seek, for grown-ups.
  - category: society
    question: Which piece of play equipment?
    clues:
      - Its inventor got the idea from circus safety nets, and showed it off with a kangaroo.
      - It has springs all round the edge, and sometimes blows away in storms.
      - You bounce up and down on it in the garden.
    answer: trampoline
    not: [bouncy castle, pogo stick, swing]
    level: child
    fact: In the Second World War, American pilots trained on trampolines to get used to tumbling through the air.
  - category: society
    question: Which vehicle?
    clues:
      - Early kinds were nicknamed the hobby horse and the boneshaker.
      - It has a chain, a saddle and often a bell.
      - You pedal it along on two wheels.
    answer: bicycle
    also: [bike, pushbike, cycle]
    not: [scooter, tricycle, skateboard]
    level: child
    fact: The Netherlands has more bicycles than people.
  - category: society
    question: Which everyday object?
    clues:
      - The stuff inside it was dug up in the Lake District, where shepherds used it to mark their sheep.
      - People say that it has lead inside, but it is really graphite.
      - You write with it, sharpen it and rub out its mistakes.
    answer: pencil
    not: [crayon, chalk, ruler]
    level: child
    fact: Before rubber erasers, people rubbed out pencil marks with bread.
  - category: society
    question: Which everyday object?
    clues:
      - Long ago, it was made from bone and stiff hairs from a pig's neck.
      - You should use it for two minutes, twice a day.
      - You squeeze minty paste onto its bristles.
    answer: toothbrush
    also: [electric toothbrush]
    not: [comb, soap, dental floss]
    level: child
    fact: The Englishman who first mass-produced toothbrushes is said to have made his first one in prison.
  - category: society
    question: Which toy?
    clues:
      - It is named after an American president, and early ones had boot buttons for eyes.
      - Mister Bean has a knitted one, and in a song lots of them have a picnic.
      - This furry, cuddly animal is taken to bed by millions of children.
    answer: teddy bear
    also: [teddy]
    not: [doll, rocking horse, puppet]
    level: child
    fact: It is named after Theodore Roosevelt, who refused to shoot a bear that had been tied to a tree.
  - category: society
    question: Which toy?
    clues:
      - It was invented in Asia over two thousand years ago, and shares its name with a bird.
      - It is often shaped like a diamond, with a long tail.
      - You fly it on a string on a windy day.
    answer: kite
    not: [balloon, frisbee, paper plane]
    level: child
    fact: The first bridge over the Niagara gorge began with a string flown across on a teenager's kite.
  - category: society
    question: Which board game?
    clues:
      - It comes from India, where it taught children about good and bad deeds.
      - It has a hundred squares, and you can be nearly winning when you slide right back.
      - You climb up rungs, and slither down reptiles.
    answer: snakes and ladders
    also: [chutes and ladders]
    not: [Ludo, draughts, Monopoly]
    level: child
    fact: Old Indian boards had more snakes than ladders, to show that being good is harder than being bad.
  - category: society
    question: Which game?
    clues:
      - In Indonesia, it is played with an elephant, a person and an ant.
      - Two players shake their fists, then each makes one of three shapes.
      - One thing blunts, one thing wraps and one thing cuts.
    answer: rock paper scissors
    also: [scissors paper stone, paper scissors stone, paper scissors rock, scissors paper rock, stone paper scissors, roshambo, paper rock scissors, rock scissors paper]
    not: [thumb war, noughts and crosses, heads or tails]
    level: child
    fact: In 2005 two auction houses played it to decide who would sell paintings worth millions, and scissors won.
  - category: society
    question: Which app?
    clues:
      - One of its two inventors had earlier made a program for teaching physics in schools.
      - Its players make their own games, including obstacle courses called obbies.
      - You can play Adopt Me and Brookhaven on it.
    answer: Roblox
    not: [Minecraft, Fortnite, Toca Boca]
    spoken: {Roblox: Roe-blocks}
    level: child
    fact: It is older than the iPhone, and was called DynaBlocks while it was being built.
  - category: society
    question: Which video game?
    clues:
      - In this game, the worse you are doing, the better the surprises in the boxes.
      - Its players fear the blue shell, and fall off Rainbow Road.
      - Luigi, Peach and Bowser race each other in it, dropping banana skins.
    answer: Mario Kart
    not: [Sonic Racing, Rocket League, Crash Team Racing]
    level: child
    fact: In 2008 its Wii version came with a plastic steering wheel that had no electronics in it at all.
  - category: society
    question: Which plaything?
    clues:
      - A toy company began selling it in 1976, in a little plastic dustbin.
      - Snails make their own, and you can make yours with glue and an activator.
      - This stretchy, oozing goo is often bright green.
    answer: slime
    not: [Play-Doh, clay, jelly]
    level: child
    fact: In 2017 so many children were making slime that American shops ran short of glue.
  - category: society
    question: Which card game?
    clues:
      - A barber in Ohio invented it with his family, and sold it in his shop.
      - You can skip a friend, reverse the order or make someone pick up four.
      - You must shout its name when you have just one card left.
    answer: Uno
    not: [snap, Go Fish, Top Trumps]
    spoken: {Uno: Oo-no}
    level: child
    fact: Its makers say that stacking one draw-four card on another is against the rules.
  - category: society
    question: Which toy brand?
    clues:
      - It was first sold for cleaning dirty wallpaper.
      - It comes in yellow tubs, and goes hard if you leave the lid off.
      - You squish this soft, colourful stuff into shapes and pretend food.
    answer: Play-Doh
    also: [play dough, playdough]
    not: [Plasticine, Lego, slime]
    level: child
    fact: Its smell is a registered trademark in the United States.
  - category: society
    question: Which kind of picture?
    clues:
      - The name is Japanese, and a committee decides which new ones the world will get.
      - One cries with laughter, and another is a smiling poo.
      - These little yellow faces go in phone messages.
    answer: emoji
    also: [emojis, emoticon, smiley]
    not: [sticker, GIF, selfie]
    level: child
    fact: In 2015 Oxford's word of the year was not a word, but the face with tears of joy.
  - category: society
    question: Which vehicle?
    clues:
      - A tiny one called Ingenuity has been used on Mars.
      - It can go backwards, stay still in the air and rescue people from mountains.
      - This flying machine has big spinning blades on top.
    answer: helicopter
    also: [chopper]
    not: [aeroplane, hot-air balloon, glider]
    level: child
    fact: If its engine stops, a helicopter can still glide down and land, with the rushing air turning its blades.
  - category: society
    question: Which thing in the street?
    clues:
      - In South Africa, people call it a robot.
      - It stands at crossroads, and may have a little man who tells you when to walk.
      - It shines red for stop and green for go.
    answer: traffic light
    also: [traffic lights, traffic signal, stoplight]
    not: [lamp post, zebra crossing, roundabout]
    level: child
    fact: The first one, outside Parliament in London, ran on gas and exploded within weeks.
  - category: society
    question: Which place?
    clues:
      - In Portugal, a very old one lets bats live inside to eat harmful insects.
      - You need a card to take things home from it, and you may be told to shush.
      - You go there to borrow books.
    answer: library
    also: [public library]
    not: [museum, bookshop, school]
    level: child
    fact: A book borrowed by George Washington was finally replaced at a New York library two hundred and twenty-one years late.
  - category: society
    question: Which thing to ride?
    clues:
      - Early ones had parts made of clay, and a bulldog called Otto set a world record on one.
      - Surfers invented it for days with no waves, and its tricks include the ollie.
      - Bart Simpson rides this plank with four little wheels.
    answer: skateboard
    also: [skateboarding]
    not: [scooter, roller skates, surfboard]
    level: child
    fact: Norway banned skateboards for about eleven years, so fans built secret ramps in the forest.
  - category: society
    question: Which video game?
    clues:
      - It began as a game about defending against zombies, and once vanished into a black hole for two days.
      - Travis Scott and Ariana Grande have given concerts inside it.
      - A hundred players leap from a Battle Bus, build walls and do victory dances.
    answer: Fortnite
    also: [Fortnite Battle Royale]
    not: [Apex Legends, Roblox, Overwatch]
    level: easy
    fact: In 2019 a sixteen-year-old won three million dollars at its first World Cup.
  - category: society
    question: Which video game?
    clues:
      - It went almost unnoticed for two years, and its makers cancelled the sequel when it suddenly took off in 2020.
      - Its players call emergency meetings, and accuse each other of being sus.
      - Little coloured crewmates try to find the impostor on their spaceship.
    answer: Among Us
    not: [Fall Guys, Fortnite, Werewolf]
    level: medium
    fact: It was made by a team of just three people, inspired by the party game Mafia.
  - category: society
    question: Which game?
    clues:
      - A Welsh engineer made it for his partner, and it had ninety players two months before conquering the world.
      - The New York Times bought it in 2022.
      - You get six tries a day to guess five letters, shown in green and yellow squares.
    answer: Wordle
    not: [Connections, sudoku, Scrabble]
    level: medium
    fact: Its name is a pun on that of its inventor, Josh Wardle.
  - category: society
    question: Which video game series?
    clues:
      - It was born in Dundee, at the studio that made Lemmings.
      - Its settings include Vice City, San Andreas and Los Santos.
      - You steal cars and flee the police in this series, known by three initials.
    answer: Grand Theft Auto
    also: [GTA]
    not: [Need for Speed, Red Dead Redemption, Saints Row]
    level: easy
    fact: Its fifth main game took a billion dollars in its first three days on sale.
  - category: society
    question: Which video game?
    clues:
      - Its designer thought of it while rebuilding his life after losing his home in a wildfire.
      - Its players are notorious for removing the ladder from the swimming pool.
      - You run the lives of little people who talk gibberish under a green diamond.
    answer: The Sims
    also: [Sims]
    not: [Second Life, Animal Crossing, Stardew Valley]
    level: medium
    fact: Katy Perry re-recorded one of her hits in Simlish, the game's nonsense language.
  - category: society
    question: Which video game series?
    clues:
      - Its creator was lonely after moving to Kyoto, and it has a stock market based on turnips.
      - You are forever paying off your house to Tom Nook.
      - In 2020, millions spent lockdown on its cosy islands, fishing beside furry neighbours.
    answer: Animal Crossing
    also: [Animal Crossing New Horizons]
    not: [Stardew Valley, The Sims, Harvest Moon]
    level: hard
    fact: In its early games, a furious mole lectured you if you switched off without saving.
  - category: society
    question: Which video game series?
    clues:
      - It takes its name from the wife of the man who wrote The Great Gatsby.
      - Its games include Ocarina of Time and Breath of the Wild.
      - Its pointy-eared hero is Link, though it is named after the princess.
    answer: The Legend of Zelda
    also: [Zelda, Legend of Zelda]
    not: [Final Fantasy, Metroid, Skyrim]
    level: medium
    fact: Robin Williams loved the game so much that he named his daughter Zelda.
  - category: society
    question: Which video game series?
    clues:
      - A former dictator of Panama sued its makers for putting him in it, and lost.
      - Its titles include Black Ops and Modern Warfare.
      - This military shooting series has initials that spell a fish.
    answer: Call of Duty
    also: [COD]
    not: [Battlefield, Halo, Medal of Honor]
    level: medium
    fact: Lewis Hamilton appears in one of its games, as an engineer on a spaceship.
  - category: society
    question: Which mobile game?
    clues:
      - It was the fifty-second game from a studio that was close to going bust.
      - This Finnish hit became a film starring Red, Chuck and Bomb.
      - You catapult furious feathered creatures at green pigs.
    answer: Angry Birds
    not: [Flappy Bird, Fruit Ninja, Cut the Rope]
    level: easy
    fact: Its villains are pigs because swine flu was in the news while it was being made.
  - category: society
    question: Which mobile game?
    clues:
      - A British MP apologised in 2014 for playing it during a committee hearing on pensions.
      - A deep voice rewards its players by saying tasty, or divine.
      - You line up three matching sweets, in a saga with thousands of levels.
    answer: Candy Crush
    also: [Candy Crush Saga]
    not: [Bejeweled, Fruit Ninja, Farmville]
    level: medium
    fact: The company that makes it was bought in 2016 for more than Disney paid for Star Wars.
  - category: society
    question: Which video game series?
    clues:
      - It began in Montreal as a Prince of Persia sequel, and some editions include combat-free history tours.
      - Its heroes leap from towers into haystacks, and feud with the Templars.
      - Hooded killers with hidden blades star in its Odyssey and Valhalla.
    answer: Assassin's Creed
    not: [Hitman, Tomb Raider, Uncharted]
    level: hard
    fact: After the Notre-Dame fire, its makers gave away their Paris game so that anyone could explore the cathedral.
  - category: society
    question: Which video game?
    clues:
      - It was inspired by a David Attenborough sequence about ants, and has a much-loved scene with giraffes.
      - Joel escorts Ellie across a ruined America, avoiding Clickers.
      - Pedro Pascal starred in the television version of this fungus apocalypse.
    answer: The Last of Us
    also: [Last of Us]
    not: [Resident Evil, The Walking Dead, Uncharted]
    level: hard
    fact: Its fungus is real, and takes over ants, making them climb a plant and bite down before they die.
  - category: society
    question: Which games console?
    clues:
      - It was code-named Revolution, and had channels for the weather forecast and for opinion polls.
      - It needed stronger wrist straps soon after its launch, and had a second controller called a nunchuk.
      - Grandparents waved its white remote to play tennis and bowling in the living room.
    answer: Wii
    also: [Nintendo Wii]
    not: [Switch, GameCube, Xbox]
    spoken: {Wii: Wee}
    level: medium
    fact: Its sensor bar is really just lights, so two candles can do the same job.
  - category: society
    question: Which games console?
    clues:
      - The Rock helped to unveil it, and its bulky first controller was nicknamed the Duke.
      - Its second model was feared for the red ring of death.
      - Microsoft makes this home of Halo, with a green logo.
    answer: Xbox
    also: [X box, Xbox 360]
    not: [PlayStation, Dreamcast, GameCube]
    level: easy
    fact: The US Navy has used its controllers to work the periscope masts on submarines.
  - category: society
    question: Which games console?
    clues:
      - It exists because Nintendo jilted a business partner in public in 1991.
      - Crash Bandicoot was its unofficial mascot.
      - Sony makes it, with a triangle, circle, cross and square on its buttons.
    answer: PlayStation
    also: [play station, Sony PlayStation, PS]
    not: [Xbox, Dreamcast, Mega Drive]
    level: easy
    fact: The US Air Force once built a supercomputer out of more than seventeen hundred PlayStations.
  - category: society
    question: Which video game series?
    clues:
      - Its publisher had been selling dance mats, and South Park devoted an episode to it.
      - Aerosmith had their own edition, and its most feared challenge was Through the Fire and Flames.
      - You play rock songs on a plastic instrument with five coloured buttons.
    answer: Guitar Hero
    not: [Just Dance, SingStar, Beat Saber]
    level: hard
    fact: DragonForce's sales leapt after their song became the hardest track in its third game.
  - category: society
    question: Which online game?
    clues:
      - Disease experts studied an accidental plague that swept through it in 2005.
      - Leeroy Jenkins charged to fame in it, shouting his own name.
      - The Horde fights the Alliance in this Blizzard game, full of orcs, guilds and raids.
    answer: World of Warcraft
    also: [Warcraft, WoW]
    not: [RuneScape, League of Legends, EverQuest]
    level: hard
    fact: The film of it was directed by David Bowie's son, Duncan Jones.
  - category: society
    question: Which mobile game?
    clues:
      - In 2014 its creator withdrew it at the height of its success, saying that it was too addictive.
      - Made in Vietnam in a few days, it left many people proud to score ten.
      - You tap to keep a clumsy winged creature from hitting green pipes.
    answer: Flappy Bird
    not: [Crossy Road, Doodle Jump, Temple Run]
    level: hard
    fact: After it was withdrawn, phones with the game still installed were advertised for thousands of dollars.
  - category: society
    question: Which game?
    clues:
      - One of its creators mended shoes in Wisconsin, and some of its creatures came from a bag of cheap plastic toys.
      - The boys in Stranger Things play it in the basement.
      - A master tells the story, while wizards and rogues roll twenty-sided dice.
    answer: Dungeons and Dragons
    also: [D and D, DnD]
    not: [Warhammer, Risk, Magic the Gathering]
    level: medium
    fact: Its halflings were called hobbits until the owners of the Tolkien rights objected.
  - category: society
    question: Which party item?
    clues:
      - It was once made from an animal's bladder, but today it often starts as juice from a tree.
      - Rub one on your hair, and it will stick to the wall.
      - You blow it up and tie a knot, and a pin makes it go pop.
    answer: balloon
    also: [party balloon]
    not: [bubble, party hat, streamer]
    level: child
    fact: The scientist Michael Faraday made the first rubber balloons in 1824, for his experiments with hydrogen.
  - category: society
    question: Which app?
    clues:
      - Its users wrote a whole musical of Ratatouille, and caused a run on feta cheese.
      - It sent a sea shanty to number one, and greets you with a For You page.
      - ByteDance launched this home of short videos, whose name sounds like a clock.
    answer: TikTok
    also: [tick tock]
    not: [Instagram, Snapchat, Vine]
    level: easy
    fact: A clip of a man skateboarding with cranberry juice put Fleetwood Mac's Dreams back in the charts after forty-three years.
  - category: society
    question: Which app?
    clues:
      - It began as a check-in service named after whiskey, and had thirteen staff when sold for a billion dollars.
      - In 2019 a plain brown egg became its most liked post.
      - Influencers fill its grid with filtered photos, Stories and Reels.
    answer: Instagram
    also: [Insta, the gram]
    not: [Snapchat, Pinterest, Facebook]
    level: easy
    fact: One of its very first photos showed a stray dog and a foot, beside a taco stand in Mexico.
  - category: society
    question: Which app?
    clues:
      - One founder signed its sale on the door of the office where he once queued for food stamps.
      - Two blue ticks reveal that you are being ignored on it.
      - Family group chats live on this green messaging service, whose name puns on a greeting.
    answer: WhatsApp
    also: [whats app]
    not: [Telegram, Signal, Messenger]
    level: easy
    fact: Facebook turned down one of its founders for a job, then paid nineteen billion dollars for his company.
  - category: society
    question: Which app?
    clues:
      - It was first called Picaboo, and its young boss turned down three billion dollars from Facebook.
      - Friends keep up streaks on it, and give themselves dog ears.
      - Its pictures vanish, and its logo is a ghost on yellow.
    answer: Snapchat
    also: [Snap]
    not: [Instagram, BeReal, TikTok]
    level: medium
    fact: Its ghost is called Ghostface Chillah, after a rapper from the Wu-Tang Clan.
  - category: society
    question: Which app?
    clues:
      - Its name came from a mishearing, as one founder shouted suggestions to the other in a Stockholm flat.
      - Every year it embarrasses its users with a summary called Wrapped.
      - This music streaming service has a green circle with three curved lines.
    answer: Spotify
    not: [Deezer, SoundCloud, Apple Music]
    level: easy
    fact: A funk band paid for a tour by getting fans to stream a silent album on it while they slept.
  - category: society
    question: Which social network?
    clues:
      - It grew out of a failing podcast firm, and showed a whale whenever it broke down.
      - It first limited its users to a hundred and forty characters.
      - Its logo was a blue bird, until Elon Musk renamed it.
    answer: Twitter
    also: [X]
    not: [Facebook, Threads, Tumblr]
    level: easy
    fact: Its bird was called Larry, after the basketball player Larry Bird.
  - category: society
    question: Which website?
    clues:
      - Its founders filled it with fake users at first, and its mascot is an alien called Snoo.
      - Its members earn karma, and sent GameStop shares soaring in 2021.
      - It called itself the front page of the internet, and is famous for upvotes and Ask Me Anything.
    answer: Reddit
    not: [Quora, Tumblr, Discord]
    level: hard
    fact: When Barack Obama answered questions on it in 2012, so many people came that the site buckled.
  - category: society
    question: Which app?
    clues:
      - Its Guatemalan co-founder once planned to pay for it by having users translate the web.
      - It nags you about your streak, and offers courses in Klingon.
      - A green owl reminds you to do your Spanish lesson.
    answer: Duolingo
    not: [Babbel, Rosetta Stone, Memrise]
    level: medium
    fact: In 2025 it announced that its owl had died, then had users do lessons to bring him back.
  - category: society
    question: Which company?
    clues:
      - Its founders stayed afloat in 2008 by selling novelty breakfast cereals themed on the American election.
      - It began with three inflatable mattresses on a San Francisco floor.
      - Its hosts rent their homes and spare rooms to travellers.
    answer: Airbnb
    also: [air b and b, air bnb]
    not: [Tripadvisor, Expedia, Uber]
    spoken: {Airbnb: Air bee en bee}
    level: medium
    fact: It has offered overnight stays in the Louvre, the Paris catacombs and a replica of Shrek's swamp.
  - category: society
    question: Which company?
    clues:
      - Its founders say that the idea came on a snowy night in Paris, and it has delivered kittens for cuddling.
      - Its name is German for over, and its customers get star ratings too.
      - You summon a driver with its app, or order dinner from its Eats.
    answer: Uber
    not: [Lyft, Bolt, Deliveroo]
    level: easy
    fact: In Istanbul and Croatia, its app has been used to hail boats.
  - category: society
    question: Which app?
    clues:
      - Its founder was refused an American visa eight times, and dreamed of it on ten-hour train trips to his girlfriend.
      - A Texas lawyer had to assure a judge on it that he was not a cat.
      - In lockdown it hosted meetings and quizzes, and its name is what a camera does to get closer.
    answer: Zoom
    not: [Skype, Teams, FaceTime]
    level: easy
    fact: In 2020 investors rushed to buy shares in an unrelated firm with a similar name, until regulators halted trading.
  - category: society
    question: Which app?
    clues:
      - It spread through student parties in California, where having it on your phone got you in.
      - A documentary made a notorious swindler of one of its users.
      - This dating service with a flame logo taught the world to swipe right.
    answer: Tinder
    not: [Bumble, Hinge, Match]
    level: medium
    fact: In 2017 the last male northern white rhino was given a profile on it, to raise money for conservation.
  - category: society
    question: Which invention?
    clues:
      - Its very first record contains a headline from The Times, about a bailout for banks.
      - It was devised by the mysterious Satoshi Nakamoto, and is mined by computers.
      - It is the original cryptocurrency.
    answer: Bitcoin
    not: [Ethereum, Dogecoin, PayPal]
    spoken: {Satoshi: Sa-toe-shee}
    level: medium
    fact: In 2010 a programmer paid ten thousand bitcoins for two pizzas.
  - category: society
    question: Which app?
    clues:
      - It was released as a low-key research preview, and Italy blocked it four months later.
      - Two New York lawyers were fined for citing cases that it had made up.
      - OpenAI launched this talkative homework helper in November 2022.
    answer: ChatGPT
    also: [chat GPT, GPT]
    not: [Siri, Gemini, Alexa]
    spoken: {ChatGPT: Chat gee pee tee, OpenAI: Open ay eye}
    level: easy
    fact: It reached a million users in five days, to the surprise of the people who built it.
  - category: society
    question: Which modern word?
    clues:
      - Its first known use was in 2002, by an Australian describing his split lip.
      - A monkey took one that led to a copyright lawsuit, and Ellen's at the Oscars went viral.
      - You take this photo at arm's length, or with a stick.
    answer: selfie
    not: [photobomb, meme, vlog]
    level: easy
    fact: Buzz Aldrin took one during a spacewalk in 1966.
  - category: society
    question: Which kind of show?
    clues:
      - A Guardian journalist coined its name in 2004, while padding out an article.
      - Serial made it a craze, and true crime is a favourite subject.
      - You download this audio programme, and Joe Rogan made a fortune from one.
    answer: podcast
    also: [podcasting]
    not: [audiobook, vlog, blog]
    level: medium
    fact: It is named after the iPod, a gadget that Apple stopped making in 2022.
  - category: society
    question: Which internet word?
    clues:
      - It was coined in a 1976 book about evolution, from the Greek for imitation.
      - Famous ones include a distracted boyfriend and a woman yelling at a cat.
      - It is a funny captioned picture, endlessly copied and shared.
    answer: meme
    also: [internet meme]
    not: [GIF, emoji, troll]
    level: medium
    fact: The girl smirking in front of a burning house sold her photo for about half a million dollars.
  - category: society
    question: Which invention?
    clues:
      - A Japanese engineer devised it to track car parts, inspired by the board game Go.
      - Its initials stand for quick response.
      - You point your phone at this speckled square to see the menu.
    answer: QR code
    also: [QR]
    not: [barcode, contactless, microchip]
    level: medium
    fact: It can still be read with up to thirty per cent missing, which is why logos fit in the middle.
  - category: society
    question: Which symbol?
    clues:
      - Telephone engineers called it the octothorpe, and it got a new job in 2007.
      - Americans long called it the pound sign, and musicians mistake it for a sharp.
      - It looks like noughts and crosses, and marks trending topics online.
    answer: hashtag
    also: [hash, hash sign, number sign]
    not: [at sign, asterisk, ampersand]
    level: medium
    fact: When a user first proposed it, Twitter's bosses told him that such things were for nerds.
  - category: society
    question: Which digital helper?
    clues:
      - Its voice technology came from a Polish firm, and the computer in Star Trek was its inspiration.
      - Its name honours an ancient library, and it lives in a speaker called the Echo.
      - Amazon's assistant sets your timers and plays your music.
    answer: Alexa
    also: [Amazon Alexa]
    not: [Siri, Cortana, Google Assistant]
    level: medium
    fact: In 2017 a news report about a girl ordering a doll's house through Alexa reportedly set off viewers' own speakers.
  - category: society
    question: Which website?
    clues:
      - It launched in 2003, before Facebook, and Microsoft later paid twenty-six billion dollars for it.
      - Its members are forever humbled and thrilled to announce things.
      - This social network is for careers, recruiters and professional connections.
    answer: LinkedIn
    also: [linked in]
    not: [Indeed, Glassdoor, Facebook]
    level: medium
    fact: In its first weeks, there were days when only about twenty people signed up.
  - category: society
    question: Which app?
    clues:
      - It began in Britain in 2002 as a number that you dialled, two five eight zero.
      - It shares its name with a magic word that turns a boy into a superhero.
      - You hold up your phone, and it tells you which song is playing.
    answer: Shazam
    not: [Spotify, SoundCloud, Siri]
    level: hard
    fact: Its original phone number was chosen because the digits run straight down the middle of the keypad.
  - category: society
    question: Which website?
    clues:
      - It grew out of one man called Justin wearing a camera on his head all day.
      - Amazon bought this purple platform, where Ninja found fame.
      - Gamers stream live on it, and its name means a small jerk of a muscle.
    answer: Twitch
    not: [Discord, YouTube, Steam]
    level: hard
    fact: In 2014 over a million of its users shared the controls of one Pokémon game, and finished it in sixteen days.
  - category: society
    question: Which gadget?
    clues:
      - Its ancestors include a gunnery target of the nineteen-thirties, called the Queen Bee.
      - Reported sightings of one shut Gatwick Airport just before Christmas 2018.
      - This buzzing, remote-controlled flying camera shares its name with a male bee.
    answer: drone
    also: [quadcopter, UAV]
    not: [helicopter, GoPro, satellite]
    level: medium
    fact: Marilyn Monroe was discovered by a photographer while she was assembling target drones in a wartime factory.
  - category: society
    question: Which gadgets?
    clues:
      - They went on sale in 2016, and a man in Taiwan said that one still worked after he swallowed it.
      - They arrived as the iPhone lost its headphone socket, in a case like dental floss.
      - They are Apple's white wireless earbuds.
    answer: AirPods
    also: [air pods]
    not: [AirTags, Beats, iPod]
    level: medium
    fact: A Tokyo railway worked with Panasonic on a special vacuum cleaner for picking dropped earbuds off the tracks.
  - category: society
    question: Which internet craze?
    clues:
      - A former college baseball captain, Pete Frates, helped it to spread, and Bill Gates built a contraption for it.
      - In the summer of 2014, it raised a fortune for motor neurone disease.
      - You had freezing water tipped over your head, then nominated your friends.
    answer: Ice Bucket Challenge
    also: [ice bucket, ALS Ice Bucket Challenge]
    not: [Harlem Shake, planking, Mannequin Challenge]
    spoken: {Frates: Fray-teez}
    level: medium
    fact: The money that it raised helped scientists to identify a gene linked to the disease.
  - category: society
    question: Which internet nuisance?
    clues:
      - Without knowing it, millions of people helped to digitise old books and newspapers by doing it.
      - Its name is an acronym that includes Turing test.
      - It makes you click on traffic lights to prove that you are not a robot.
    answer: captcha
    also: [recaptcha, capture]
    not: [cookies, password, pop-up]
    level: hard
    fact: One of its inventors went on to found Duolingo.
  - category: society
    question: Which website?
    clues:
      - It started in 1995, on a personal site that also had a page about the Ebola virus.
      - It once owned both PayPal and Skype, and its snipers strike in the last seconds.
      - You bid for other people's things on this online auction house.
    answer: eBay
    also: [e bay]
    not: [Etsy, Amazon, Gumtree]
    level: medium
    fact: In 2006 someone tried to sell New Zealand on it, and bids reached three thousand dollars.
  - category: society
    question: Which television series?
    clues:
      - Its working title was Montauk, and it boosted the sales of frozen waffles.
      - It sent Kate Bush to number one, thirty-seven years late.
      - Eleven and her friends fight monsters from the Upside Down.
    answer: Stranger Things
    not: [Wednesday, Dark, The X-Files]
    level: easy
    fact: Its creators say that more than a dozen networks turned it down, many doubting a grown-up show led by children.
  - category: society
    question: Which television series?
    clues:
      - Its writer spent a decade being rejected, and it sent sales of white slip-on shoes soaring.
      - Its characters must cut shapes out of honeycomb, and freeze when a giant doll turns round.
      - Debtors in green tracksuits risk their lives in this Korean hit.
    answer: Squid Game
    also: [Squid Games]
    not: [Money Heist, Alice in Borderland, Parasite]
    level: easy
    fact: A phone number shown in it belonged to a real person, who got thousands of calls a day.
  - category: society
    question: Which television series?
    clues:
      - Its last episode is called Felina, and another is spent almost entirely chasing a fly.
      - Its main character calls himself Heisenberg, and hires a lawyer named Saul.
      - Chemistry teacher Walter White becomes a drug lord in it.
    answer: Breaking Bad
    not: [Better Call Saul, Ozark, The Wire]
    level: easy
    fact: The blue crystals on screen were really rock candy.
  - category: society
    question: Which sitcom?
    clues:
      - Its German cousin is called Stromberg, and it has been remade in Chile, Israel and India.
      - It is set at a paper company, in Slough or in Scranton.
      - Ricky Gervais and Steve Carell each played its cringeworthy boss.
    answer: The Office
    also: [Office]
    not: [Parks and Recreation, Extras, The IT Crowd]
    spoken: {Slough: Slau}
    level: easy
    fact: John Krasinski shot the footage of Scranton in the American opening titles himself, on a research trip.
  - category: society
    question: Which television contest?
    clues:
      - Its first series moved to a new place every week, and a later one caused a scandal known as Bingate.
      - Its contestants dread a soggy bottom, and hope for a Hollywood handshake.
      - Amateurs make showstopper cakes in a big white tent.
    answer: Great British Bake Off
    also: [Bake Off, The Great British Bake Off, Great British Baking Show, GBBO]
    not: [MasterChef, Sewing Bee, Come Dine with Me]
    level: medium
    fact: Its contestants wear the same clothes on both days of filming, so that each episode looks seamless.
  - category: society
    question: Which television contest?
    clues:
      - Its title borrows a word from a Baz Luhrmann film, and a political journalist quit it for fear of winning.
      - Its couples long to reach Blackpool, and to lift the glitterball.
      - Celebrities learn the tango and the cha-cha in this BBC Saturday show.
    answer: Strictly Come Dancing
    also: [Strictly, Dancing with the Stars]
    not: [The X Factor, Britain's Got Talent, The Masked Singer]
    level: medium
    fact: Its format has been sold to about sixty countries.
  - category: society
    question: Which television series?
    clues:
      - Its creator drew on his parents' tales of illegal bookmakers, and its theme song is by Nick Cave.
      - It revived flat caps and severe haircuts.
      - Cillian Murphy leads a Birmingham gang in it, as Tommy Shelby.
    answer: Peaky Blinders
    not: [Boardwalk Empire, Gangs of London, Ripper Street]
    spoken: {Cillian: Killian}
    level: medium
    fact: Although it is set in Birmingham, much of it was filmed in Liverpool and Manchester.
  - category: society
    question: Which television series?
    clues:
      - Its eight siblings are named in alphabetical order, and its string players cover Ariana Grande.
      - Julie Andrews voices its gossip writer, Lady Whistledown.
      - This Netflix Regency romance began with Daphne and her duke.
    answer: Bridgerton
    not: [Downton Abbey, Sanditon, Poldark]
    level: medium
    fact: About seven and a half thousand costume pieces were made for its first season.
  - category: society
    question: Which comedy series?
    clues:
      - It began as a 2013 advert, and its hero advises people to be a goldfish.
      - Its hero hates tea, bakes biscuits for his boss and tapes up a sign saying Believe.
      - A cheerful American with a moustache coaches Richmond's footballers in it.
    answer: Ted Lasso
    also: [Lasso]
    not: [Welcome to Wrexham, Shrinking, The Bear]
    level: hard
    fact: Brett Goldstein was one of its writers when he sent in his own audition to play Roy Kent.
  - category: society
    question: Which television series?
    clues:
      - It began on Channel Four in 2011, and one episode lets the viewer choose the breakfast cereal.
      - Its stories include San Junipero and Bandersnatch.
      - Charlie Brooker's tales of technology gone wrong are named after a switched-off screen.
    answer: Black Mirror
    not: [The Twilight Zone, Inside Number Nine, Severance]
    spoken: {Junipero: Joo-nipper-oh}
    level: hard
    fact: Its creator began his career reviewing video games for a magazine.
  - category: society
    question: Which television contest?
    clues:
      - Its Dutch creator first planned it around a mutiny on a seventeenth-century ship.
      - Claudia Winkleman and Alan Cumming have both hosted it, in the same Scottish castle.
      - The Faithful try to banish the cloaked murderers among them at a round table.
    answer: The Traitors
    also: [Traitors]
    not: [The Mole, Survivor, Big Brother]
    level: hard
    fact: Its contestants do not sleep in the castle, but are driven off to a hotel each night.
  - category: society
    question: Which sitcom?
    clues:
      - Its blackboard listing the differences between two communities ended up in a museum.
      - It features the eye-rolling Sister Michael, and a wee English fella called James.
      - Erin and her friends survive convent school in nineties Northern Ireland.
    answer: Derry Girls
    not: [Father Ted, The Inbetweeners, Bad Sisters]
    spoken: {Coughlan: Cocklan}
    level: hard
    fact: Nicola Coughlan was about thirty when she began playing its sixteen-year-old Clare.
  - category: society
    question: Which television series?
    clues:
      - It opens with news of the Titanic, and its dogs include Pharaoh and Isis.
      - Maggie Smith asks in it, what is a weekend?
      - The Crawley family and their servants share a grand Yorkshire house.
    answer: Downton Abbey
    also: [Downton]
    not: [Bridgerton, Upstairs Downstairs, Gosford Park]
    level: medium
    fact: It was filmed at Highclere Castle, home of the earl who paid for the search for Tutankhamun's tomb.
  - category: society
    question: Which sitcom?
    clues:
      - Its first pilot was never broadcast, and a Brazilian bee is named after its catchphrase.
      - Its characters sing Soft Kitty to the sick, and say bazinga.
      - Physicists Sheldon and Leonard live across the hall from Penny.
    answer: The Big Bang Theory
    also: [Big Bang Theory]
    not: [Friends, How I Met Your Mother, The IT Crowd]
    spoken: {Mayim Bialik: My-im Bee-ah-lick}
    level: easy
    fact: Mayim Bialik, who played the scientist Amy, really has a doctorate in neuroscience.
  - category: society
    question: Which television series?
    clues:
      - It grew out of a stage play called The Audience, and won John Lithgow an Emmy.
      - Claire Foy, Olivia Colman and Imelda Staunton shared its leading role.
      - This Netflix drama follows the reign of Elizabeth the Second.
    answer: The Crown
    also: [Crown]
    not: [Victoria, The Windsors, Downton Abbey]
    spoken: {Ely: Eelee}
    level: medium
    fact: Ely Cathedral stood in for Westminster Abbey in its royal wedding.
  - category: society
    question: Which television series?
    clues:
      - Its creator co-wrote Peep Show, and it made a catchphrase of a ludicrously capacious bag.
      - Its hangers-on include Tom and Cousin Greg.
      - Kendall, Shiv and Roman fight to inherit Logan Roy's media empire.
    answer: Succession
    not: [Billions, The White Lotus, Dynasty]
    level: hard
    fact: It hired wealth consultants, who explained that the very rich hardly need coats, as they step straight from car to door.
  - category: society
    question: Which television series?
    clues:
      - Werner Herzog called its makers cowards for thinking of replacing a puppet with computer effects.
      - Its hero rarely removes his helmet, and says, this is the way.
      - A Star Wars bounty hunter protects Baby Yoda in it.
    answer: The Mandalorian
    also: [Mandalorian, Mando]
    not: [Andor, Ahsoka, The Clone Wars]
    spoken: {Werner Herzog: Vairner Hairtsog}
    level: hard
    fact: Baby Yoda was kept so secret that there were almost no toys of him for his first Christmas.
  - category: society
    question: Which television contest?
    clues:
      - It began at the Edinburgh Fringe, after its creator grew jealous of a friend's comedy award.
      - Its instructions come sealed in red wax, and often end, your time starts now.
      - Greg Davies judges comedians doing absurd challenges, helped by little Alex Horne.
    answer: Taskmaster
    also: [task master]
    not: [Would I Lie to You, QI, The Crystal Maze]
    level: hard
    fact: Little Alex Horne is about six foot two, and he is the one who invented the show.
  - category: society
    question: Which television show?
    clues:
      - It began in Japan in 2001, with a title that mentioned tigers.
      - It launched Reggae Reggae Sauce, and its stars sit beside piles of cash and announce, I'm out.
      - Inventors pitch to fire-breathing investors in this British and Canadian cousin of Shark Tank.
    answer: Dragons' Den
    also: [Dragons Den]
    not: [The Apprentice, Undercover Boss, Bargain Hunt]
    level: medium
    fact: Its investors turned down both the Trunki suitcase and the Tangle Teezer hairbrush, which went on to sell millions.
  - category: society
    question: Which television contest?
    clues:
      - Its first season was shot in such soft focus that fans joke about Vaseline on the lens.
      - Its contestants play Snatch Game, and must lip-sync for their lives.
      - Queens in towering wigs are told either shantay, you stay, or sashay away.
    answer: RuPaul's Drag Race
    also: [Drag Race, RuPaul]
    not: [Project Runway, Queer Eye, Next Top Model]
    level: hard
    fact: Its host won the Emmy for best reality presenter eight years in a row.
  - category: society
    question: Which television show?
    clues:
      - Angela Rippon was one of its first presenters, and its theme tune comes from the Allman Brothers.
      - Its tame driver, the Stig, never spoke or showed his face.
      - Clarkson, Hammond and May made this BBC motoring show a worldwide hit.
    answer: Top Gear
    not: [The Grand Tour, Pimp My Ride, Wheeler Dealers]
    level: medium
    fact: Its presenters drowned a Toyota pickup, burned it and dropped it with a collapsing tower block, yet the engine still started.
  - category: society
    question: Which drink?
    clues:
      - In 2019 a craze for it in Japan sent imports of cassava starch soaring.
      - It was invented in Taiwan, and needs an extra-wide straw.
      - This sweet, milky drink has chewy tapioca pearls at the bottom.
    answer: bubble tea
    also: [boba, boba tea, pearl milk tea]
    not: [milkshake, smoothie, iced coffee]
    level: medium
    fact: Two Taiwanese tea houses fought for ten years over who invented it, until a court said that it did not matter.
  - category: society
    question: Which kitchen gadget?
    clues:
      - A Dutch inventor built the first from wood and chicken wire, and Philips launched it in 2010.
      - It is really a small, fierce fan oven, and its owners never stop talking about it.
      - Its pull-out basket makes crispy chips with hardly any oil.
    answer: air fryer
    also: [airfryer]
    not: [microwave, slow cooker, toaster]
    level: easy
    fact: In 2024 it joined the basket of goods used to measure British inflation, along with vinyl records.
  - category: society
    question: Which footwear brand?
    clues:
      - It was launched at a Florida boat show, and the film Idiocracy used it because it looked so silly.
      - Its fans plug in charms called Jibbitz, and flip the strap for sport mode.
      - These foam clogs are full of holes, and named after a reptile.
    answer: Crocs
    not: [Birkenstock, Ugg, Havaianas]
    level: medium
    fact: A classic pair has thirteen holes on top of each shoe.
  - category: society
    question: Which toy?
    clues:
      - In May 2017 it filled nearly every place in Amazon's list of best-selling toys.
      - It was sold as an aid to concentration, and promptly banned by schools.
      - It has three lobes and a ball bearing, and whirls between finger and thumb.
    answer: fidget spinner
    also: [spinner, hand spinner]
    not: [yo-yo, Beyblade, pop it]
    level: medium
    fact: Astronauts tried one on the space station, and set themselves spinning along with it.
  - category: society
    question: Which sport?
    clues:
      - Three fathers invented it near Seattle in 1965, and its players must not volley from the kitchen.
      - Its loud popping upsets the neighbours, and a soft shot is a dink.
      - This booming cousin of tennis uses paddles, and sounds as if it involves gherkins.
    answer: pickleball
    also: [pickle ball]
    not: [padel, squash, table tennis]
    level: hard
    fact: Washington made it the official state sport in 2022.
  - category: society
    question: Which weekly event?
    clues:
      - It began in 2004 with thirteen people near Hampton Court, organised by an injured man who missed his friends.
      - You bring a barcode to it, and a volunteer tail walker makes sure that you never come last.
      - It is a free, timed five kilometres every Saturday morning.
    answer: parkrun
    also: [park run]
    not: [marathon, Race for Life, Tough Mudder]
    level: hard
    fact: Its organisers celebrate when average times get slower, because it means that more beginners are joining.
  - category: society
    question: Which sporting competition?
    clues:
      - Its second season moved to South Africa because of an election, and its top scorer wears an orange cap.
      - Its teams include the Super Kings and the Knight Riders.
      - Stars are auctioned for this Twenty Twenty cricket tournament, played from Mumbai to Chennai.
    answer: Indian Premier League
    also: [IPL]
    not: [Big Bash, The Hundred, Ranji Trophy]
    level: medium
    fact: In its very first match, Brendon McCullum scored a hundred and fifty-eight, while the entire opposition made eighty-two.
  - category: society
    question: Which leisure activity?
    clues:
      - It spread from Kyoto and Budapest, and was inspired by point-and-click computer games.
      - A games master watches on camera, and offers hints as your hour ticks away.
      - You pay to be locked in with friends, and solve puzzles to get out.
    answer: escape room
    also: [escape game]
    not: [laser tag, murder mystery, treasure hunt]
    level: medium
    fact: In 2018 a burglar broke into one in Washington State, struggled to leave, and called the police himself.
  - category: society
    question: Which drink?
    clues:
      - Its plants are shaded for weeks before harvest, and stone mills grind only a small tinful an hour.
      - It is traditionally frothed with a bamboo whisk.
      - This bright green Japanese powder took over lattes and social media.
    answer: matcha
    also: [matcha latte, matcha tea]
    not: [chai, oolong, wasabi]
    level: hard
    fact: It is ground rather than brewed, so you swallow the tea leaf itself.
  - category: society
    question: Which toy?
    clues:
      - It began in picture books inspired by Nordic myths, by a Hong Kong artist raised in the Netherlands.
      - Lisa from Blackpink started a craze for it, and its fakes are called Lafufus.
      - This furry elf with a toothy grin comes in blind boxes and dangles from handbags.
    answer: Labubu
    also: [la boo boo]
    not: [Furby, Jellycat, Sonny Angel]
    spoken: {Labubu: La-boo-boo}
    level: hard
    fact: In 2025 a life-sized one sold at a Beijing auction for about a hundred and fifty thousand dollars.
  - category: society
    question: Which charity campaign?
    clues:
      - Two friends dreamed it up in a Melbourne pub in 2003, while discussing fashions that had never come back.
      - It raises money for men's health, and its rules forbid beards and goatees.
      - Men grow a moustache for it, in the month before December.
    answer: Movember
    not: [Dry January, Red Nose Day, Veganuary]
    level: medium
    fact: Its first thirty members raised no money at all, and did it just for fun.
  - category: society
    question: Which football club?
    clues:
      - Its manager promised the players pizza for a clean sheet, and woke them up by saying dilly ding, dilly dong.
      - Gary Lineker presented television in his underpants because of it.
      - Jamie Vardy's Foxes won the 2016 Premier League, at five thousand to one.
    answer: Leicester City
    also: [Leicester]
    not: [Nottingham Forest, Blackburn Rovers, Wrexham]
    level: hard
    fact: In its title season, fans celebrating a late goal set off a nearby earthquake detector.
  - category: society
    question: Which day?
    clues:
      - Philadelphia police gave it its name, because they dreaded the traffic.
      - It is followed three days later by Cyber Monday.
      - Shoppers stampede for bargains on this day after Thanksgiving.
    answer: Black Friday
    not: [Boxing Day, Prime Day, Singles' Day]
    level: medium
    fact: American plumbers say that it is their busiest day of the year, thanks to Thanksgiving leftovers.
  - category: society
    question: Which food?
    clues:
      - Its name became a nickname for Klondike gold miners, and Belgium has a library devoted to it.
      - In lockdown, people gave its starter a name and fed it like a pet.
      - This tangy, crusty bread rises with wild yeast.
    answer: sourdough
    also: [sourdough bread, sour dough]
    not: [banana bread, focaccia, rye bread]
    level: medium
    fact: Stockholm has had sourdough hotels, which feed your starter while you are on holiday.
  - category: society
    question: Which drink?
    clues:
      - One barista says that he named it in 1989, apologising for milk that would not froth.
      - Australia and New Zealand both claim to have invented it.
      - This small coffee is stronger than a latte, and its name suggests something level and pale.
    answer: flat white
    not: [cappuccino, cortado, long black]
    level: hard
    fact: In 2024 Google honoured it with a doodle, and tactfully credited both Australia and New Zealand.
  - category: society
    question: Which noisemaker?
    clues:
      - It plays roughly a B flat, and a church has claimed to have invented it.
      - It made a whole World Cup sound like a swarm of bees.
      - South African fans blew this long plastic horn in 2010.
    answer: vuvuzela
    not: [didgeridoo, kazoo, bugle]
    spoken: {vuvuzela: voo-voo-zay-la}
    level: hard
    fact: In 2010 YouTube added a button that played its drone over any video.
  - category: society
    question: Which festival?
    clues:
      - It owes its site to Pearl Jam's feud with Ticketmaster, and takes place on polo fields.
      - Tupac appeared there as a so-called hologram, and Beyoncé brought a marching band.
      - Influencers pose by its Ferris wheel each April, in the Californian desert.
    answer: Coachella
    not: [Burning Man, Lollapalooza, Glastonbury]
    spoken: {Coachella: Co-chella, Tupac: Too-pock}
    level: hard
    fact: The first one lost so much money that there was no festival the following year.
  - category: society
    question: Which restaurant chain?
    clues:
      - It began in 1987 in a suburb called Rosettenville, and owns thousands of works of art.
      - Its heat scale starts near lemon and herb, and British visits to it are described as cheeky.
      - It serves peri-peri chicken under the sign of a cockerel.
    answer: Nando's
    also: [Nandos]
    not: [KFC, Wagamama, Popeyes]
    level: medium
    fact: In 2021 a chicken shortage forced it to close about fifty British restaurants for several days.
  - category: society
    question: Which drinks brand?
    clues:
      - A toothpaste marketer discovered its ancestor on a business trip, and France banned it for years.
      - It sponsored a skydive from the stratosphere, and Max Verstappen's first world titles.
      - This energy drink claims to give you wings.
    answer: Red Bull
    not: [Monster, Lucozade, Prime]
    level: medium
    fact: It bought its Formula One team from Ford, reportedly for one dollar.
  - category: society
    question: Which dish?
    clues:
      - It began as a way of preserving food, and what is now its main ingredient was thrown away.
      - It often travels past diners on a conveyor belt.
      - These Japanese bites combine rice, seaweed and raw fish.
    answer: sushi
    not: [sashimi, ramen, dim sum]
    level: easy
    fact: Norway ran a long marketing campaign to persuade the Japanese to put raw salmon on their sushi.
  - category: society
    question: Which dish?
    clues:
      - One of its earliest recipes comes from fifteenth-century Lancashire, and is written in verse.
      - America banned imports of it in 1971, and a poem calls it chieftain of the pudding race.
      - Scots eat it with neeps and tatties on Burns Night.
    answer: haggis
    not: [black pudding, porridge, Scotch egg]
    level: medium
    fact: In one survey, a third of American visitors to Scotland thought that the haggis was an animal.
  - category: society
    question: Which dish?
    clues:
      - Its name is said to be slang for a mess, and one ingredient should squeak.
      - It was born in the snack bars of rural Quebec in the fifties.
      - Canadians love this heap of chips, cheese curds and gravy.
    answer: poutine
    not: [nachos, tourtière, fondue]
    spoken: {poutine: poo-teen}
    level: hard
    fact: In French, its name is spelled exactly like that of Vladimir Putin.
  - category: society
    question: Which dessert?
    clues:
      - Its cook traditionally leaves it to cool in the oven, and its name recalls a tour made in 1926.
      - Australia and New Zealand both claim it, and it honours a Russian ballerina.
      - This big meringue is piled with cream and fruit.
    answer: pavlova
    also: [pav]
    not: [Eton mess, lamington, baked Alaska]
    level: medium
    fact: The Oxford English Dictionary weighed in on the quarrel in 2010, finding the earliest recipe in New Zealand.
  - category: society
    question: Which dish?
    clues:
      - It is named after an old empire in Senegal, and Jamie Oliver's version caused uproar in 2014.
      - Its smoky party version is the most prized, and comes with fried plantain.
      - Nigeria and Ghana endlessly argue over who makes this spicy red dish best.
    answer: jollof rice
    also: [jollof]
    not: [fufu, jambalaya, paella]
    level: hard
    fact: While Nigeria and Ghana argued, UNESCO gave heritage status to Senegal's version in 2021.
  - category: society
    question: Which dish?
    clues:
      - Its pot is traditionally sealed with dough, and Kolkata's version famously includes a potato.
      - Hyderabad and Lucknow are rivals over it, and it comes with cooling raita.
      - This festive Indian dish layers fragrant basmati rice with spiced meat.
    answer: biryani
    also: [biriyani, chicken biryani]
    not: [korma, paella, dal]
    spoken: {raita: rye-ta}
    level: medium
    fact: One Indian delivery app reported selling more than two biryanis every second in 2023.
  - category: society
    question: Which snack?
    clues:
      - The traveller Ibn Battuta was served it at a sultan's court, and it came originally from Persia and Central Asia.
      - It is often filled with spiced potato and peas, and dipped in chutney.
      - This fried Indian pastry is shaped like a triangle.
    answer: samosa
    not: [pakora, onion bhaji, spring roll]
    level: medium
    fact: Its classic potato filling is a latecomer, since potatoes only reached India with European traders.
  - category: society
    question: Which dish?
    clues:
      - The Maroons perfected it in covered pits, so that smoke would not give them away.
      - It needs allspice and Scotch bonnets, and is often grilled in an oil drum.
      - This fiery Jamaican barbecue favourite has a name that suggests a sudden tug.
    answer: jerk chicken
    also: [jerk]
    not: [curry goat, ackee and saltfish, peri-peri]
    level: hard
    fact: Its name is thought to come from a word of the Andes for dried meat, which also gave us jerky.
  - category: society
    question: Which meal?
    clues:
      - George Orwell listed it among the cheap comforts that may have prevented a revolution.
      - It used to be wrapped in yesterday's newspaper, and is traditional on Fridays.
      - This seaside takeaway comes battered, with salt, vinegar and mushy peas.
    answer: fish and chips
    also: [fish n chips, fish supper, cod and chips]
    not: [bangers and mash, pie and mash, scampi]
    level: easy
    fact: Many chip shops use no real vinegar, but a lookalike called non-brewed condiment.
  - category: society
    question: Which pastry?
    clues:
      - In its own language, its name also means growing or increasing.
      - A New York baker crossed it with a doughnut in 2013.
      - This flaky, buttery French breakfast is shaped like a new moon.
    answer: croissant
    not: [brioche, baguette, pain au chocolat]
    level: easy
    fact: In 2016 Tesco stopped selling curved ones, saying that customers found straight ones easier to spread with jam.
  - category: society
    question: Which drink?
    clues:
      - A Scottish botanist travelled in disguise to steal its secrets, and British tanks carry equipment for making it.
      - It was once dumped into Boston harbour.
      - It may be Earl Grey, Darjeeling or builder's.
    answer: tea
    also: [cup of tea, cuppa, chai]
    not: [coffee, cocoa, gin]
    level: easy
    fact: Black, green and white tea all come from the same species of plant.
  - category: society
    question: Which drink?
    clues:
      - Its makers once wore iron masks for safety, and Churchill liked it by the pint.
      - Its bottles come in sizes called magnum and Jeroboam.
      - Racing drivers spray this French fizz from the podium.
    answer: champagne
    also: [bubbly, champers]
    not: [prosecco, cava, cider]
    level: easy
    fact: The pressure in a champagne bottle is two to three times that in a car tyre.
  - category: society
    question: Which condiment?
    clues:
      - Its makers said that the first batch was so awful that they left it in a cellar, where it matured.
      - It contains anchovies and tamarind, and goes into a Bloody Mary.
      - Lea and Perrins make it, and visitors struggle to pronounce its English county.
    answer: Worcestershire sauce
    also: [Worcester sauce, Worcestershire, Worcester]
    not: [Tabasco, soy sauce, brown sauce]
    level: medium
    fact: Its ingredients are left to mature for about eighteen months before bottling.
  - category: society
    question: Which chain?
    clues:
      - It was founded in 1964 by a professional sportsman, who had first tried selling hamburgers.
      - Its regulars order a double-double, and learned to roll up the rim.
      - This coffee and doughnut chain is a national symbol of Canada.
    answer: Tim Hortons
    also: [Tims, Timmies, Tim Horton's]
    not: [Dunkin Donuts, Krispy Kreme, Starbucks]
    level: hard
    fact: It ran a branch at Kandahar airfield, for Canadian troops in Afghanistan.
  - category: society
    question: Which snack brand?
    clues:
      - Its maker argued in a British court that it was hardly potato at all, to avoid tax.
      - Each piece is a saddle shape, and its mascot has a huge moustache.
      - These stackable crisps come in a tube, and once you pop, you can't stop.
    answer: Pringles
    not: [Doritos, Walkers, Hula Hoops]
    level: medium
    fact: The man who designed its tube had some of his ashes buried in one.
  - category: society
    question: Which chocolate bar?
    clues:
      - In 1995 a Swedish politician was brought down by an expenses scandal named after it.
      - A bear was hidden in its logo, and in 2016 its wider gaps caused outrage.
      - This Swiss airport favourite is a row of triangular peaks.
    answer: Toblerone
    not: [Milka, Lindt, Ferrero Rocher]
    level: medium
    fact: When some production moved to Slovakia, Swiss law forced it to drop the Matterhorn from its packaging.
  - category: society
    question: Which brand?
    clues:
      - Its pickers check ripeness against a little red stick, and its home sits on a dome of salt.
      - It is aged in oak barrels on Avery Island, Louisiana.
      - This hot pepper sauce in a tiny bottle shares its name with a Mexican state.
    answer: Tabasco
    also: [Tabasco sauce]
    not: [sriracha, Cholula, Frank's]
    level: hard
    fact: Miniature bottles of it have been packed in American soldiers' rations.
  - category: society
    question: Which snack?
    clues:
      - Its name comes from Dutch words for rump and strip.
      - It is cured with vinegar and coriander, then hung up in the air.
      - Homesick South Africans crave this dried meat, a cousin of jerky.
    answer: biltong
    not: [boerewors, salami, pastrami]
    level: hard
    fact: Besides beef, it is made from ostrich, kudu and springbok.
  - category: society
    question: Which food?
    clues:
      - Three hundred cooks once made ten tonnes of it, and Adam Sandler brushes his teeth with it in one film.
      - It needs tahini, lemon and garlic, and is scooped up with pitta.
      - This beige dip is made of mashed chickpeas.
    answer: hummus
    also: [houmous]
    not: [falafel, guacamole, tzatziki]
    level: medium
    fact: Its name is simply the Arabic word for chickpeas.
  - category: society
    question: Which drink?
    clues:
      - It was once called kill-devil, and gave its name to Australia's only military coup.
      - The Royal Navy served a daily tot of it until 1970.
      - Pirates sing yo ho ho about this Caribbean spirit.
    answer: rum
    not: [gin, brandy, whisky]
    level: medium
    fact: On the day the Royal Navy ended its rum ration, some sailors wore black armbands and held mock funerals.
  - category: society
    question: Which dish?
    clues:
      - It was invented in Tijuana in 1924, for Americans escaping Prohibition.
      - It needs romaine, Parmesan and croutons.
      - This bowl of dressed lettuce seems to be named after a Roman ruler.
    answer: Caesar salad
    also: [Caesar, chicken Caesar]
    not: [Waldorf salad, Greek salad, coleslaw]
    level: medium
    fact: It has nothing to do with Julius, and is named after an Italian restaurant owner, Caesar Cardini.
  - category: society
    question: Which festival?
    clues:
      - Stock exchanges hold a special lucky hour of trading for it, and playing cards for money is a tradition.
      - It honours Lakshmi, and celebrates Rama's return home.
      - Rows of little lamps glow for this Hindu festival of lights.
    answer: Diwali
    also: [Deepavali, Divali]
    not: [Holi, Eid, Hanukkah]
    level: medium
    fact: It is a public holiday as far from India as Trinidad, Guyana and Fiji.
  - category: society
    question: Which festival?
    clues:
      - It starts with a bonfire, and in one town women mark it by playfully beating men with sticks.
      - It welcomes spring in India, and wise people wear old clothes for it.
      - Crowds pelt each other with brightly coloured powder.
    answer: Holi
    also: [holy]
    not: [Diwali, Navratri, Vaisakhi]
    spoken: {Holi: Holy}
    level: medium
    fact: Many people oil their skin and hair beforehand, so that the colours will wash off.
  - category: society
    question: Which holiday?
    clues:
      - The author of Mary Had a Little Lamb campaigned for seventeen years to make it a national one.
      - Canada has it in October, and New York marks it with giant balloons.
      - Americans gather for turkey and pumpkin pie on this November Thursday.
    answer: Thanksgiving
    also: [Thanksgiving Day]
    not: [Christmas, Independence Day, Labor Day]
    level: easy
    fact: When Franklin Roosevelt moved it a week earlier to help the shops, critics called it Franksgiving.
  - category: society
    question: Which religious observance?
    clues:
      - In Egypt it brings out coloured lanterns, and the year's biggest television dramas.
      - Each evening during it, people traditionally start their meal with dates.
      - Muslims fast from dawn to sunset for this month.
    answer: Ramadan
    also: [Ramzan]
    not: [Lent, Eid, Passover]
    level: easy
    fact: People high up in Dubai's tallest tower break their fast minutes later, because they can still see the sun.
  - category: society
    question: Which celebration?
    clues:
      - In Stonehaven, people mark it by swinging balls of fire round their heads.
      - Its luckiest first visitor is a tall, dark man carrying coal.
      - Scots have their own name for this last night of December, when they sing Auld Lang Syne.
    answer: Hogmanay
    also: [New Year's Eve, New Year]
    not: [Burns Night, Saint Andrew's Day, Up Helly Aa]
    spoken: {Hogmanay: Hog-ma-nay}
    level: hard
    fact: Christmas Day was not a public holiday in Scotland until 1958, so Hogmanay was the big winter party.
  - category: society
    question: Which annual event?
    clues:
      - Its roots include an indoor party in 1959, organised by the journalist Claudia Jones.
      - Steel bands and sound systems fill it every August bank holiday.
      - This Caribbean street party shares its London district with a Hugh Grant film.
    answer: Notting Hill Carnival
    also: [Notting Hill]
    not: [Mardi Gras, Caribana, Glastonbury]
    level: hard
    fact: It opens at dawn with a celebration in which revellers smear each other with paint and chocolate.
  - category: society
    question: Which tradition?
    clues:
      - Its best-known example was composed by a chief who had just hidden from enemies in a food pit.
      - It is performed at weddings and funerals, with bulging eyes and tongues stuck out.
      - The All Blacks do this Maori dance before kick-off.
    answer: haka
    also: [Ka Mate]
    not: [hula, hongi, corroboree]
    spoken: {Ka Mate: Kah Mah-teh}
    level: medium
    fact: New Zealand passed a law in 2014 requiring commercial users of the Ka Mate haka to credit its composer.
  - category: society
    question: Which festival?
    clues:
      - It was first held the day after Jimi Hendrix died, and the Kinks pulled out of it.
      - Its first tickets came with free milk, and it takes fallow years so that the farm can recover.
      - Stars play the Pyramid Stage at this famously muddy Somerset gathering.
    answer: Glastonbury
    also: [Glasto, Glastonbury Festival]
    not: [Reading, Woodstock, Coachella]
    spoken: {Eavis: Eevis}
    level: medium
    fact: Its founder, Michael Eavis, was inspired after sneaking through a hedge into a nearby blues festival.
  - category: society
    question: Which annual event?
    clues:
      - In 1698 Londoners were invited to the Tower on this day, to watch the lions being washed.
      - French children mark it by sticking paper fish on people's backs.
      - Newspapers print hoaxes on it, and pranks should stop at noon.
    answer: April Fools' Day
    also: [April Fools, April Fool, first of April, April first]
    not: [Halloween, Mischief Night, Leap Day]
    level: easy
    fact: Google launched Gmail on this day in 2004, and many people assumed that it was a joke.
  - category: society
    question: Which sport?
    clues:
      - The United States won its Olympic title in 1924, then kept it for ninety-two years without playing.
      - It is named after an English school, and split into union and league.
      - Its players form scrums and score tries.
    answer: rugby
    also: [rugby union, rugby league, rugger]
    not: [football, lacrosse, netball]
    level: easy
    fact: A try was originally worth no points, and only earned you a try at kicking a goal.
  - category: society
    question: Which sport?
    clues:
      - Detroit fans throw octopuses at its games, and its top trophy has been used to baptise babies.
      - A Zamboni tidies up between its three periods.
      - Canadians on skates chase a puck in it.
    answer: ice hockey
    also: [hockey]
    not: [curling, lacrosse, basketball]
    level: easy
    fact: Its pucks are frozen before professional games, so that they bounce less.
  - category: society
    question: Which sport?
    clues:
      - Jane Austen mentions it by name, and its professionals rely on mud from a secret riverbank.
      - Its crowds stand up for a stretch in the seventh inning.
      - Babe Ruth hit home runs in it.
    answer: baseball
    not: [softball, cricket, rounders]
    level: easy
    fact: The men who wrote Take Me Out to the Ball Game had never been to one.
  - category: society
    question: Which sport?
    clues:
      - Its stars are unpaid, and the young hero of an ancient legend kills a guard dog with its ball.
      - It is played with ash sticks, and Kilkenny is famous for it.
      - This lightning-fast Irish game has a name that also means throwing.
    answer: hurling
    not: [Gaelic football, shinty, lacrosse]
    level: hard
    fact: Its players may perform before eighty thousand people at Croke Park, then go back to their day jobs.
  - category: society
    question: Which sport?
    clues:
      - It needs no ball or equipment, and it is the national sport of Bangladesh.
      - A lone raider must touch opponents and get home without being wrestled down.
      - Players of this Indian game of tag chant its name over and over.
    answer: kabaddi
    not: [kho kho, wrestling, dodgeball]
    spoken: {kabaddi: kuh-buddy}
    level: hard
    fact: The chanting is there to prove that the raider is doing it all on a single breath.
  - category: society
    question: Which sport?
    clues:
      - It is said to have grown from a misreading of a diagram, in which lines seemed to confine the players.
      - Its great teams include the Silver Ferns and the Sunshine Girls.
      - Its players wear bibs marked goal attack or wing defence, and cannot run with the ball.
    answer: netball
    not: [basketball, handball, volleyball]
    level: medium
    fact: Australia and New Zealand called it women's basketball until 1970.
  - category: society
    question: Which sport?
    clues:
      - It relies on sisal from East Africa, and has a mental block named after it.
      - Its players stand at the oche, and Luke Littler became its world champion at seventeen.
      - Its announcer roars, one hundred and eighty!
    answer: darts
    not: [archery, snooker, bowls]
    spoken: {oche: ocky}
    level: medium
    fact: The numbers on the board are arranged to punish bad aim, which is why twenty sits between one and five.
  - category: society
    question: Which sporting event?
    clues:
      - In 1904 its Olympic champion was kept going with egg whites, brandy and strychnine.
      - It is named after a Greek battle, and its competitors dread hitting the wall.
      - This race is just over twenty-six miles long.
    answer: marathon
    not: [triathlon, decathlon, steeplechase]
    level: easy
    fact: A Japanese runner who dropped out in 1912 was invited back to finish, giving him a time of over fifty-four years.
  - category: society
    question: Which sport?
    clues:
      - It was devised in the eighteen-fifties to keep cricketers fit in winter, and gives you a point for missing.
      - Its eighteen-a-side teams wear sleeveless jumpers, and leap on each other's backs to take a mark.
      - Melbourne is mad about this oval-ball game, with four posts at each end.
    answer: Australian rules football
    also: [Aussie rules, Australian rules, AFL, Australian football, footy]
    not: [rugby league, Gaelic football, American football]
    level: hard
    fact: The state of Victoria has a public holiday on the day before its Grand Final.
  - category: society
    question: Which national team?
    clues:
      - It won three World Cup knockout matches in a row by a single point each.
      - Siya Kolisi captained it, and Nelson Mandela wore its jersey in 1995.
      - This rugby side in green and gold is named after a leaping antelope.
    answer: Springboks
    also: [Boks, Bokke, South Africa]
    not: [All Blacks, Wallabies, Proteas]
    spoken: {Siya Kolisi: See-ya Ko-lee-see}
    level: medium
    fact: It won its first three World Cups exactly twelve years apart, in 1995, 2007 and 2019.
  - category: society
    question: Which sport?
    clues:
      - Prince Albert of Monaco competed in it at five Olympics.
      - Its crews sprint, jump in and leave the last one to work the brake.
      - A Jamaican team takes it up in Cool Runnings.
    answer: bobsleigh
    also: [bobsled, bobsledding]
    not: [luge, skeleton, ski jumping]
    level: medium
    fact: It is named after the way that early crews bobbed back and forth, hoping to go faster.
  - category: society
    question: Which sport?
    clues:
      - Its players may not play left-handed, and it was last seen at the Olympics in 1936.
      - It is divided into chukkas, and spectators tread in the divots.
      - Princes play it on ponies, swinging long mallets.
    answer: polo
    not: [croquet, show jumping, lacrosse]
    level: medium
    fact: A polo field is big enough to hold about nine American football fields.
  - category: society
    question: Which activity?
    clues:
      - The United Nations gave it its own day in June, and its name is related to the word for an ox's harness.
      - Its styles include hatha and ashtanga, and one modern version involves goats.
      - You unroll a mat and do the downward dog.
    answer: yoga
    not: [Pilates, tai chi, Zumba]
    level: easy
    fact: Some of its best-known poses, far from being ancient, became standard only in the twentieth century.
  - category: society
    question: Which sporting event?
    clues:
      - Mark Twain marvelled at it in 1895, and Archer won it in each of its first two years.
      - Phar Lap won it, and it is held on the first Tuesday of November.
      - This Australian horse race is said to stop the nation.
    answer: Melbourne Cup
    not: [Kentucky Derby, Grand National, Cox Plate]
    level: hard
    fact: In 2015 Michelle Payne became the first woman to ride its winner, at odds of a hundred to one.
  - category: society
    question: Which sport?
    clues:
      - Iron Maiden's singer was nationally ranked in it, and it has been at every modern Summer Olympics.
      - It is refereed in French, and comes in foil and sabre varieties.
      - Masked opponents in white duel with swords.
    answer: fencing
    not: [judo, archery, kendo]
    level: medium
    fact: In 1976 a Soviet Olympian was thrown out for rigging his sword to score hits at the press of a button.
  - category: society
    question: Which appliance?
    clues:
      - The first was nearly six feet tall, and one at an Australian observatory baffled astronomers for seventeen years.
      - A radar engineer thought of it when a snack melted in his pocket.
      - It spins your leftovers round, then goes ping.
    answer: microwave
    also: [microwave oven]
    not: [toaster, air fryer, kettle]
    level: easy
    fact: One of the first foods deliberately cooked in it was an egg, which exploded in a colleague's face.
  - category: society
    question: Which technology?
    clues:
      - It was developed at Ericsson, and was very nearly launched under the name Pan.
      - Its logo joins two runes, the initials of a Danish king.
      - It pairs your phone with your headphones, without wires.
    answer: Bluetooth
    also: [blue tooth]
    not: [Wi-Fi, infrared, USB]
    level: medium
    fact: King Harald Bluetooth united Denmark, just as the technology was meant to unite phones and computers.
  - category: society
    question: Which invention?
    clues:
      - Its inventor first drew it in the sand of Miami Beach, while thinking about Morse.
      - It made its shop debut in 1974, on a pack of chewing gum.
      - These black and white stripes go beep at the checkout.
    answer: barcode
    also: [bar code]
    not: [QR code, price tag, receipt]
    level: medium
    fact: The original design was round, like a bullseye, so that it could be scanned from any direction.
  - category: society
    question: Which invention?
    clues:
      - It was first made from two shower curtains, and was meant to be wallpaper.
      - IBM gave it its big break, by using it to protect computers in transit.
      - Nobody can resist popping this packaging.
    answer: bubble wrap
    not: [cling film, polystyrene, cardboard]
    level: medium
    fact: Its makers also tried selling it as greenhouse insulation before they thought of parcels.
  - category: society
    question: Which company?
    clues:
      - It began in 1865 as a pulp mill, and later sold rubber boots and toilet paper.
      - Its famous tune comes from a Spanish guitar waltz.
      - This Finnish firm made indestructible phones with Snake on them.
    answer: Nokia
    not: [Ericsson, Motorola, BlackBerry]
    level: medium
    fact: One of its classic text alerts spelled out S M S in Morse code.
  - category: society
    question: Which garment?
    clues:
      - It needs no stitching, and a fine one can be pulled through a finger ring.
      - It may be six yards of Banarasi silk, worn over a blouse and petticoat.
      - Indian women pleat it at the waist and drape it over one shoulder.
    answer: sari
    also: [saree]
    not: [kimono, sarong, kaftan]
    level: medium
    fact: There are more than eighty recorded ways to drape one.
  - category: society
    question: Which footwear?
    clues:
      - South African miners made a dance from it, and the New Zealand town of Taihape has a giant one.
      - It is named after the duke who won at Waterloo.
      - You pull on this rubber footwear to jump in puddles.
    answer: wellington boots
    also: [wellies, wellingtons, gumboots, rubber boots, rain boots, welly, wellington, gumboot, welly boots]
    not: [clogs, sandals, Doc Martens]
    spoken: {Taihape: Tie-happy}
    level: medium
    fact: The duke's original pair were made of soft leather, and were the height of fashion.
  - category: society
    question: Which brand?
    clues:
      - It flopped in shops, but its sales chief, Brownie Wise, became the first woman on the cover of Business Week.
      - Its products were meant to be burped, and were sold at parties.
      - Its name has come to mean any plastic tub for leftovers.
    answer: Tupperware
    not: [Pyrex, Thermos, Ziploc]
    level: hard
    fact: In 2003 an undercover reporter revealed that the Queen's breakfast cereal was served from Tupperware.
  - category: society
    question: Which pastime?
    clues:
      - A man credited with inventing it never took out a patent, but won a spoof peace prize for teaching tolerance.
      - Its name is Japanese for empty orchestra.
      - You grab a microphone and follow the lyrics on a screen.
    answer: karaoke
    not: [bingo, lip sync, charades]
    level: easy
    fact: Finland is so keen on it that a public library there installed a soundproof karaoke booth.
  - category: society
    question: Which puzzle?
    clues:
      - A retired judge from New Zealand made it a worldwide craze, after spotting it in a bookshop.
      - First called Number Place, it has a Japanese name and needs no arithmetic.
      - You fill a grid so that each row, column and box holds one to nine.
    answer: sudoku
    not: [crossword, Wordle, kakuro]
    level: medium
    fact: An Australian trial was abandoned in 2008, after three months, because jurors had been playing it instead of listening.
  - category: society
    question: Which toy?
    clues:
      - Its makers won a spoof economics prize in 1997, for diverting millions of working hours.
      - Its name blends the Japanese for egg with the word watch.
      - This keyring pet beeped for food, and died if you ignored it.
    answer: Tamagotchi
    not: [Furby, Game Boy, Pokémon]
    spoken: {Tamagotchi: Tamma-gotchee}
    level: hard
    fact: A pet cemetery in Cornwall set aside a plot for burying dead ones.
  - category: society
    question: Which footwear brand?
    clues:
      - A German army medic designed it after a skiing injury, and its first fans were mostly older housewives.
      - Postmen wore it before punks did, and it boasts of bouncing soles.
      - These chunky lace-up boots have yellow stitching.
    answer: Doc Martens
    also: [Dr Martens, Doctor Martens, Docs, DMs]
    not: [Timberland, Converse, Ugg]
    level: medium
    fact: Its classic boot, the fourteen sixty, is named after its launch date, the first of April 1960.
  - category: society
    question: Which job?
    clues:
      - In ancient Rome this worker was called a tonsor, and his shop was the place for gossip.
      - Its sign is a striped pole, and it lends its name to a kind of singing quartet.
      - Sweeney Todd was a demon one, and he offered a very close shave.
    answer: barber
    not: [butcher, dentist, tailor]
    level: medium
    fact: The red and white of the pole are said to stand for blood and bandages, from the days of bloodletting.
  - category: society
    question: Which television series?
    clues:
      - It was dropped after one year, rescued by a rival channel, and once showed a Labrador's dream.
      - It launched Kylie Minogue, Jason Donovan and Margot Robbie.
      - This Australian soap is set on Ramsay Street.
    answer: Neighbours
    not: [Home and Away, EastEnders, Coronation Street]
    level: medium
    fact: About twenty million Britons watched Scott marry Charlene, more than the whole population of Australia at the time.
  - category: society
    question: Which sitcom?
    clues:
      - A BBC script editor first judged it dire, and Spanish television turned one of its characters into an Italian.
      - Its hero thrashes his car with a branch, and tries not to mention the war.
      - John Cleese runs a Torquay hotel in it, with a waiter from Barcelona.
    answer: Fawlty Towers
    also: [faulty towers]
    not: [Blackadder, Dad's Army, Monty Python]
    spoken: {Torquay: Tor-key}
    level: medium
    fact: It was inspired by a real hotelier, who put Eric Idle's bag behind a wall in case it was a bomb.
  - category: society
    question: Which sport?
    clues:
      - In 1763 warriors staged a game of it as a ruse to capture a British fort.
      - Invented by Native Americans, it is Canada's official summer sport.
      - Its players catch and throw a ball with a net on a stick.
    answer: lacrosse
    not: [hurling, field hockey, polo]
    level: hard
    fact: Traditional games could last for days, with hundreds of players and goals miles apart.
  - category: society
    question: Which object?
    clues:
      - Tutankhamun owned a collection, and a very ancient one of mammoth tusk was found in Poland.
      - It has given its name to grown-up children who move home again.
      - You throw this curved Australian stick, and it comes back.
    answer: boomerang
    not: [frisbee, didgeridoo, javelin]
    level: easy
    fact: A Japanese astronaut threw one inside the space station in 2008, and it still came back.
  - category: society
    question: Which invention?
    clues:
      - A sitcom actor was its first customer, in north London in 1967, using a slightly radioactive slip of paper.
      - The Vatican has had one with instructions in Latin.
      - You type in your PIN at this hole in the wall, and take your banknotes.
    answer: cash machine
    also: [ATM, cashpoint, cash dispenser, bank machine]
    not: [vending machine, credit card, slot machine]
    level: easy
    fact: One of its inventors said that PINs have four digits because his wife could not remember six.
  - category: society
    question: Which typeface?
    clues:
      - Vincent Connare drew it in 1994 for a program called Microsoft Bob, but finished too late.
      - Physicists were mocked for using it to announce the Higgs boson.
      - Designers love to hate this childish font, whose name suggests something funny.
    answer: Comic Sans
    also: [Comic Sans MS]
    not: [Papyrus, Helvetica, Times New Roman]
    level: hard
    fact: In 2013 the Vatican used it for an online photo album of Pope Benedict.
  - category: society
    question: Which festival?
    clues:
      - It began in 1810 with a horse race for a royal wedding, and Einstein's family firm later helped to light it.
      - It opens when the mayor taps a barrel, and its waitresses carry a dozen mugs at once.
      - Crowds in lederhosen drink beer in Munich's giant tents.
    answer: Oktoberfest
    also: [October fest]
    not: [Mardi Gras, La Tomatina, Christmas market]
    level: medium
    fact: Its lost property office has received false teeth, wedding rings and wheelchairs.
