format: 1
language: en
questions:
  - category: society
    question: Which sport?
    clues:
      - Its Olympic equipment is carved from the granite of one small Scottish island, Ailsa Craig.
      - The team captain is the skip, and the target is the house.
      - Players sweep furiously with brooms as a stone slides along the ice.
    answer: curling
    not: [hurling, ice hockey, bowls]
  - category: society
    question: Which invention?
    clues:
      - A Swiss engineer thought of it while picking burrs out of his dog's coat.
      - Its name is a blend of the French words velours and crochet.
      - It fastens children's shoes and opens with a ripping sound.
    answer: Velcro
    also: [hook and loop]
    not: [zip, Sellotape, press stud]
    spoken: {velours: vel-oor}
  - category: society
    question: Which drinks brand?
    clues:
      - Its founder signed a nine-thousand-year lease in 1759.
      - It has advertised with a toucan and launched a famous book of records.
      - This dark Dublin stout has a creamy head and a harp on the glass.
    answer: Guinness
    not: [Murphy's, Heineken, Jameson]
  - category: society
    question: Which website?
    clues:
      - Its founders first imagined a dating service, and its first post showed one of them in front of some elephants.
      - Gangnam Style was its first upload to pass a billion views.
      - Its video makers beg you to like and subscribe.
    answer: YouTube
    not: [TikTok, Vimeo, Twitch]
  - category: society
    question: Which restaurant chain?
    clues:
      - A milkshake machine salesman took it over from the two Californian brothers who started it.
      - Economists compare currencies using the price of its best-known burger.
      - It has golden arches and serves Happy Meals.
    answer: McDonald's
    also: [Maccas, Maccies, Mickey D's]
    not: [Burger King, Wendy's, KFC]
  - category: society
    question: Which fictional heroine?
    clues:
      - She is named after an edible water plant, and her sister after a primrose.
      - She volunteers as tribute for District Twelve.
      - Jennifer Lawrence played this archer in The Hunger Games.
    answer: Katniss Everdeen
    also: [Katniss, Everdeen]
    not: [Tris Prior, Bella Swan, Lara Croft]
  - category: society
    question: Which car maker?
    clues:
      - Its two founders met in a Manchester hotel in 1904, and one later died in a flying accident.
      - A winged lady called the Spirit of Ecstasy rides on its bonnet.
      - This double-barrelled British name is a byword for luxury, and also appears on jet engines.
    answer: Rolls-Royce
    also: [Rolls]
    not: [Bentley, Aston Martin, Jaguar]
  - category: society
    question: Which cartoon character?
    clues:
      - He was nearly called Mortimer, and he replaced a lucky rabbit named Oswald.
      - He whistled at the wheel in Steamboat Willie in 1928.
      - Disney's round-eared mascot is the sweetheart of Minnie.
    answer: Mickey Mouse
    also: [Mickey]
    not: [Donald Duck, Minnie Mouse, Mighty Mouse]
  - category: society
    question: Which sportswear brand?
    clues:
      - Its founder fell out with his brother, who set up a rival firm across the river in the same Bavarian town.
      - Its classic shoes include the Samba and the Stan Smith.
      - This German brand is known by its three stripes.
    answer: Adidas
    not: [Puma, Nike, Reebok]
    spoken: {Adidas: Addidass}
  - category: society
    question: Which sport?
    clues:
      - The United States played Canada in its first international, and one 1939 match was abandoned so the visitors could catch their boat.
      - Its fielders may stand at silly point or fine leg.
      - England and Australia play it for the Ashes.
    answer: cricket
    not: [baseball, croquet, rugby]
  - category: society
    question: Which video game character?
    clues:
      - He began as a carpenter, and was named after the landlord of a warehouse near Seattle.
      - He first appeared in Donkey Kong, and keeps rescuing Princess Peach.
      - This plumber in a red cap has a brother called Luigi.
    answer: Mario
    also: [Super Mario]
    not: [Luigi, Wario, Sonic]
  - category: society
    question: Which film villain?
    clues:
      - His body belonged to a Bristol weightlifter who also taught British children to cross the road.
      - James Earl Jones supplied his voice, and scuba gear his breathing.
      - This black-helmeted lord tells Luke that he is his father.
    answer: Darth Vader
    also: [Vader, Anakin Skywalker, Lord Vader]
    not: [Darth Maul, Voldemort, Kylo Ren]
  - category: society
    question: Which sport?
    clues:
      - A Canadian teacher invented it in 1891, with thirteen rules and some containers meant for peaches.
      - The Harlem Globetrotters turned it into comedy.
      - Michael Jordan was famous for its slam dunks.
    answer: basketball
    not: [netball, baseball, volleyball]
  - category: society
    question: Which fictional land?
    clues:
      - It shares its name with the Latin form of an Italian hill town, and has a lamp post in a wood.
      - A witch makes it always winter there, but never Christmas.
      - Four children reach it through a wardrobe and meet Aslan.
    answer: Narnia
    not: [Neverland, Middle-earth, Oz]
    spoken: {Aslan: Azlan}
  - category: society
    question: Which fictional character?
    clues:
      - Tim Burton gave him a father, a strict dentist who threw his Halloween treats on the fire.
      - Gene Wilder, Johnny Depp and Timothée Chalamet have all played him.
      - He hides five golden tickets in his chocolate bars.
    answer: Willy Wonka
    also: [Wonka]
    not: [Charlie Bucket, Mad Hatter, Sweeney Todd]
    spoken: {Timothée Chalamet: Timothy Shallamay}
  - category: society
    question: Which film monster?
    clues:
      - Its roar was made by rubbing a glove along double bass strings, and its original name blends gorilla and whale.
      - Awakened by nuclear tests in 1954, it has since fought Mothra and King Kong.
      - This giant reptile keeps flattening Tokyo.
    answer: Godzilla
    also: [Gojira]
    not: [King Kong, Gamera, Rodan]
  - category: society
    question: Which sportswoman?
    clues:
      - The scoreboard showed her mark as one point zero zero, because it had no room for the real one.
      - She was a fourteen-year-old Romanian at the Montreal Games of 1976.
      - She scored the first perfect ten in Olympic gymnastics.
    answer: Nadia Comăneci
    also: [Comăneci, Nadia]
    not: [Olga Korbut, Simone Biles, Nellie Kim]
    spoken: {Comăneci: Coma-netch}
  - category: society
    question: Which fictional character?
    clues:
      - He blames a strange vision on an undigested bit of beef, and later orders a prize turkey.
      - His dead partner Jacob Marley visits him in chains.
      - This Dickens miser greets Christmas with bah, humbug.
    answer: Ebenezer Scrooge
    also: [Scrooge]
    not: [Fagin, the Grinch, Bob Cratchit]
    spoken: {Ebenezer: Ebbeneezer}
  - category: society
    question: Which character?
    clues:
      - Officially she is five apples tall and lives in the suburbs of London.
      - The Japanese firm Sanrio first put her on a coin purse, and she has no mouth.
      - This white, whiskered cutie wears a red bow by one ear.
    answer: Hello Kitty
    also: [Kitty]
    not: [Miffy, Pusheen, Pikachu]
  - category: society
    question: Which chocolate brand?
    clues:
      - Its Quaker owners built their workers a model village with no pub.
      - It advertised with a drumming gorilla and wraps its bars in purple.
      - It makes Dairy Milk and Creme Eggs.
    answer: Cadbury
    also: [Cadbury's]
    not: [Nestlé, Milka, Hershey]
  - category: society
    question: Which spread?
    clues:
      - Its ancestor was a sliceable loaf, devised in Piedmont when cocoa was scarce after the war.
      - It comes from the same Italian firm as Tic Tacs and Kinder eggs.
      - This chocolate and hazelnut paste is a favourite on crêpes.
    answer: Nutella
    not: [Biscoff, peanut butter, Marmite]
    spoken: {Kinder: Kinnder, crêpes: crepps}
  - category: society
    question: Which children's cartoon?
    clues:
      - Its episode Sleepytime makes parents weep to the music of Holst, and its child voice actors go uncredited.
      - Made in Brisbane, it features parents called Bandit and Chilli.
      - Its heroine is an Australian cattle dog pup with a little sister, Bingo.
    answer: Bluey
    not: [Peppa Pig, Paw Patrol, Blue's Clues]
    spoken: {Bluey: Blooey}
  - category: society
    question: Which sporting event?
    clues:
      - A hawk named Rufus was hired to patrol it, and its men's trophy is topped by a pineapple.
      - Its competitors must wear white, while spectators eat strawberries and cream.
      - This London tennis tournament is played on grass.
    answer: Wimbledon
    also: [Wimbledon Championships, Wimbledon tennis]
    not: [Royal Ascot, French Open, Wembley]
  - category: society
    question: Which fictional heroine?
    clues:
      - Her author so disliked the film that she wept at its premiere, and she particularly objected to the animated penguins.
      - Practically perfect in every way, she works at Cherry Tree Lane.
      - This nanny flies by umbrella and recommends a spoonful of sugar.
    answer: Mary Poppins
    also: [Poppins]
    not: [Nanny McPhee, Mrs Doubtfire, Matilda]
  - category: society
    question: Which office product?
    clues:
      - It combined a disappointingly weak glue with a choir singer's need to mark his hymn book.
      - The company Three M launched it in canary yellow.
      - This small square of paper clings to fridges and screens as a reminder.
    answer: Post-it note
    also: [Post-it, sticky note]
    not: [Blu Tack, Sellotape, paper clip]
  - category: society
    question: Which airline?
    clues:
      - Dustin Hoffman praises its safety record in Rain Man.
      - Its name began as initials that mention Queensland and the Northern Territory.
      - This Australian carrier has a kangaroo on its tail.
    answer: Qantas
    not: [Virgin Australia, Qatar Airways, Jetstar]
    spoken: {Qantas: Quontus}
  - category: society
    question: Which prize?
    clues:
      - During the Second World War it was made of painted plaster, and winners may not freely sell it.
      - It shows a knight with a sword, standing on a reel of film.
      - This golden statuette is Hollywood's highest honour.
    answer: Oscar
    also: [Academy Award, Oscars, Academy Awards]
    not: [Golden Globe, Emmy, BAFTA]
  - category: society
    question: Which puppet?
    clues:
      - The first version was made from his creator's mother's old coat and two halves of a ping-pong ball.
      - He plays the banjo in a swamp and sings Rainbow Connection.
      - This green Muppet is adored by Miss Piggy.
    answer: Kermit
    also: [Kermit the Frog]
    not: [Fozzie Bear, Gonzo, Elmo]
  - category: society
    question: Which company?
    clues:
      - It began as a student project called BackRub, and its name misspells an enormous number.
      - Larry Page and Sergey Brin founded it, and it later bought YouTube.
      - Its name has become a verb for searching the web.
    answer: Google
    not: [Yahoo, Microsoft, Facebook]
    spoken: {Sergey: Sair-gay}
  - category: society
    question: Which animated film?
    clues:
      - Its plot echoes Hamlet, and its opening cry is sung in Zulu.
      - A meerkat and a warthog teach its hero Hakuna Matata.
      - Simba grows up to take back Pride Rock from Scar.
    answer: The Lion King
    also: [Lion King]
    not: [The Jungle Book, Madagascar, Tarzan]
  - category: society
    question: Which sitcom?
    clues:
      - An early title was Insomnia Cafe, and nearly every episode name begins with The One.
      - Its characters sing Smelly Cat and argue about whether they were on a break.
      - Ross, Rachel, Monica, Chandler, Joey and Phoebe meet at Central Perk.
    answer: Friends
    not: [Seinfeld, Cheers, Frasier]
  - category: society
    question: Which film character?
    clues:
      - He took his nickname from the family dog, and his real first name is Henry.
      - This professor hates snakes and is chased by a giant boulder.
      - With hat and whip, he goes after the Lost Ark.
    answer: Indiana Jones
    also: [Indy, Indiana]
    not: [Allan Quatermain, Han Solo, Crocodile Dundee]
  - category: society
    question: Which musical?
    clues:
      - Its lyrics come mostly from a book of light verse by the poet who wrote The Waste Land.
      - Its best-known song is Memory.
      - Andrew Lloyd Webber put its whole cast in whiskers and tails.
    answer: Cats
    not: [Evita, The Lion King, Starlight Express]
  - category: society
    question: Which game?
    clues:
      - Its closing word comes from a Persian phrase, and one of its pieces used to be an elephant.
      - A computer called Deep Blue beat its world champion in 1997.
      - It is played with bishops, knights and pawns.
    answer: chess
    not: [draughts, backgammon, checkers]
  - category: society
    question: Which television series?
    clues:
      - Its creator named the main characters after his own parents and sisters, but used an anagram of brat for the boy.
      - The father works at the nuclear plant in Springfield.
      - This yellow cartoon family includes Homer, Marge and Bart.
    answer: The Simpsons
    also: [Simpsons]
    not: [Family Guy, Futurama, South Park]
  - category: society
    question: Which toy?
    clues:
      - Its Hungarian inventor, an architecture teacher, needed about a month to work it out himself.
      - It has forty-three quintillion arrangements, yet experts finish it in seconds.
      - You twist it until each of its six faces is one colour.
    answer: Rubik's Cube
    also: [Rubik, Rubik Cube]
    not: [Tetris, Rummikub, yo-yo]
  - category: society
    question: Which sport?
    clues:
      - Its top referees carry a dagger, and its competitors live in stables and eat a hearty stew.
      - Each bout begins with stamping and the throwing of salt.
      - Enormous Japanese men in loincloths shove each other out of a ring.
    answer: sumo
    also: [sumo wrestling]
    not: [judo, karate, kendo]
  - category: society
    question: Which video game?
    clues:
      - Its creator earned no royalties for years, because he wrote it while working for a Soviet academy.
      - Its theme is a Russian folk song, and every piece is made of four squares.
      - You rotate falling blocks to clear lines.
    answer: Tetris
    not: [Pac-Man, Candy Crush, Space Invaders]
  - category: society
    question: Which sport?
    clues:
      - Alan Shepard played it on the Moon in 1971.
      - Its good scores are named after birds, up to the albatross.
      - Tiger Woods made his name over its eighteen holes.
    answer: golf
    not: [tennis, croquet, polo]
  - category: society
    question: Which footballer?
    clues:
      - His first agreement with a European club was scribbled on a paper napkin.
      - Nicknamed the Flea, he scored more than six hundred goals for Barcelona.
      - He captained Argentina to the 2022 World Cup.
    answer: Lionel Messi
    also: [Messi, Leo Messi]
    not: [Diego Maradona, Cristiano Ronaldo, Neymar]
  - category: society
    question: Which car maker?
    clues:
      - It produces its own sausages, which have an official part number, and a British major revived it after the war.
      - Based in Wolfsburg, it has a name meaning people's car.
      - It built the Beetle and the Golf.
    answer: Volkswagen
    also: [VW]
    not: [Volvo, Audi, Opel]
  - category: society
    question: Which fictional heroine?
    clues:
      - She began as an anonymous newspaper column in 1995, and her love life borrows from Pride and Prejudice.
      - She counts her calories and cigarettes while torn between Daniel Cleaver and Mark Darcy.
      - Renée Zellweger played this single Londoner who keeps a diary.
    answer: Bridget Jones
    also: [Bridget]
    not: [Elizabeth Bennet, Carrie Bradshaw, Fleabag]
    spoken: {Zellweger: Zellwegger}
  - category: society
    question: Which storybook heroine?
    clues:
      - Before she is five she has read Dickens and Hemingway, and she superglues her father's hat to his head.
      - She is loved by Miss Honey and loathed by Miss Trunchbull.
      - This Roald Dahl bookworm can move things with her mind.
    answer: Matilda
    also: [Matilda Wormwood]
    not: [Madeline, Pippi Longstocking, Coraline]
  - category: society
    question: Which cartoon character?
    clues:
      - The Apollo Ten lunar module was named after him, and he imagines dogfights with the Red Baron.
      - His best friend is a little yellow bird called Woodstock.
      - He is Charlie Brown's beagle.
    answer: Snoopy
    not: [Scooby-Doo, Garfield, Snowy]
  - category: society
    question: Which clothing brand?
    clues:
      - Its founder, a Bavarian immigrant, shared an 1873 patent for copper rivets with a Nevada tailor.
      - Its label shows two horses failing to tear a garment apart.
      - This San Francisco firm makes five oh one jeans.
    answer: Levi's
    also: [Levi Strauss, Levis, Levi]
    not: [Wrangler, Lee, Diesel]
    spoken: {Levi's: Leevize}
  - category: society
    question: Which sporting event?
    clues:
      - Its name was inspired by a child's bouncy toy, and Tiffany makes its trophy.
      - It is numbered in Roman numerals and famous for costly adverts and a half-time show.
      - It is the championship game of American football.
    answer: Super Bowl
    also: [Superbowl]
    not: [World Series, Rose Bowl, Stanley Cup]
  - category: society
    question: Which cricketer?
    clues:
      - At fourteen he was a World Cup ball boy, and two years later he was facing Pakistan in a Test.
      - He was the first to score a hundred international centuries.
      - This Little Master from Mumbai finally lifted the World Cup with India in 2011.
    answer: Sachin Tendulkar
    also: [Tendulkar, Sachin]
    not: [Virat Kohli, Sunil Gavaskar, Brian Lara]
    spoken: {Sachin: Sutchin}
  - category: society
    question: Which company?
    clues:
      - Its mascot is called Bibendum, and it began reviewing hotels and restaurants to get people driving more.
      - Chefs dream of earning three of its stars.
      - Its plump white man is made of tyres.
    answer: Michelin
    not: [Pirelli, Goodyear, Dunlop]
    spoken: {Bibendum: Bibbendum}
  - category: society
    question: Which sportswoman?
    clues:
      - She won the 2017 Australian Open while about two months pregnant.
      - Coached by her father on public courts in Compton, she collected twenty-three Grand Slam singles titles.
      - This tennis great is the younger sister of Venus.
    answer: Serena Williams
    also: [Serena, Williams]
    not: [Venus Williams, Steffi Graf, Naomi Osaka]
  - category: society
    question: Which company?
    clues:
      - In 2000 Blockbuster turned down the chance to buy it for fifty million dollars.
      - It started by sending films through the post in red envelopes.
      - This streaming service brought us Stranger Things and Squid Game.
    answer: Netflix
    not: [Amazon Prime, Hulu, Disney Plus]
  - category: society
    question: Which storybook character?
    clues:
      - In the original Italian tale, he kills a talking cricket with a mallet.
      - He is turned into a donkey and finds his father inside a sea monster.
      - This wooden puppet's nose grows when he lies.
    answer: Pinocchio
    not: [Geppetto, Punch, Peter Pan]
  - category: society
    question: Which athlete?
    clues:
      - He said that he ate about a hundred chicken nuggets a day at the Beijing Olympics.
      - In Berlin in 2009 he ran a hundred metres in nine point five eight seconds.
      - This Jamaican sprinter celebrated with a lightning pose.
    answer: Usain Bolt
    also: [Bolt, Usain]
    not: [Carl Lewis, Asafa Powell, Yohan Blake]
    spoken: {Usain: Yoo-sane}
  - category: society
    question: Which television series?
    clues:
      - Martin Luther King persuaded one of its actresses not to quit, and its fans got a space shuttle renamed.
      - It gave the world the Klingon language.
      - Captain Kirk and Mister Spock boldly go in it.
    answer: Star Trek
    not: [Star Wars, Stargate, Lost in Space]
    spoken: {Luther: Loothur}
  - category: society
    question: Which chain?
    clues:
      - It is named after the first mate in Moby Dick.
      - Born in Seattle, it has a twin-tailed siren for a logo.
      - Its baristas write your name on your Frappuccino.
    answer: Starbucks
    not: [Costa, Tim Hortons, Dunkin']
  - category: society
    question: Which company?
    clues:
      - Its first logo showed Isaac Newton, and its third founder sold his share for eight hundred dollars.
      - It fought the Beatles over its name and urged people to think different.
      - Steve Jobs unveiled its iPhone in 2007.
    answer: Apple
    also: [Apple Computer, Apple Inc]
    not: [Microsoft, IBM, Samsung]
  - category: society
    question: Which sport?
    clues:
      - It shares its name with a duke's country house in Gloucestershire that also hosts horse trials.
      - Its best projectiles are made with sixteen goose feathers.
      - You hit a shuttlecock over a net.
    answer: badminton
    not: [squash, tennis, polo]
  - category: society
    question: Which entertainment franchise?
    clues:
      - It grew out of its creator's boyhood hobby of collecting insects.
      - In 2016 its phone game sent crowds hunting through parks and streets.
      - Pikachu is its star, and you have to catch them all.
    answer: Pokémon
    not: [Digimon, Yu-Gi-Oh, Dragon Ball]
    spoken: {Pikachu: Peekachoo}
  - category: society
    question: Which television event?
    clues:
      - Riverdance began as its interval act, and one of its entries signalled the start of Portugal's revolution.
      - Ireland won it three years running, and Australia joined despite the name.
      - Countries award each other twelve points for pop performances, and some get none at all.
    answer: Eurovision
    also: [Eurovision Song Contest]
    not: [The X Factor, The Voice, Sanremo]
  - category: society
    question: Which legendary hero?
    clues:
      - Disney drew him as a fox, and early ballads have him roaming Barnsdale in Yorkshire.
      - His companions include Little John and Friar Tuck.
      - This Sherwood Forest outlaw robs the rich to give to the poor.
    answer: Robin Hood
    also: [Robin of Locksley]
    not: [William Tell, King Arthur, Dick Turpin]
  - category: society
    question: Which comic-book hero?
    clues:
      - France named its first satellite after him in 1965.
      - His best friend delivers standing stones and fell into a cauldron as a child.
      - This little Gaul beats up Romans after a swig of magic potion.
    answer: Asterix
    not: [Obelix, Tintin, Lucky Luke]
  - category: society
    question: Which storybook character?
    clues:
      - His luggage label was inspired by wartime evacuees, and his aunt lives in a retirement home in Lima.
      - He took tea with the Queen for her Platinum Jubilee.
      - Found at a London station, he wears a duffel coat and loves marmalade sandwiches.
    answer: Paddington Bear
    also: [Paddington]
    not: [Winnie the Pooh, Rupert Bear, Peter Rabbit]
  - category: society
    question: Which car maker?
    clues:
      - Its emblem came from the plane of a First World War flying ace, whose mother suggested it for luck.
      - Its home is Maranello, and its founder was called Enzo.
      - Its red Italian sports cars carry a prancing horse.
    answer: Ferrari
    not: [Lamborghini, Porsche, Maserati]
    spoken: {Enzo: Entso, Maranello: Marra-nello}
  - category: society
    question: Which film?
    clues:
      - Its young hero watches a gangster movie that was specially faked for it, Angels with Filthy Souls.
      - Its villains call themselves the Wet Bandits.
      - Left behind at Christmas, Kevin defends the house with booby traps.
    answer: Home Alone
    not: [Elf, Die Hard, Problem Child]
  - category: society
    question: Which storybook character?
    clues:
      - His name honours a Canadian city, by way of an army mascot left at London Zoo.
      - He invented a game of dropping sticks from a bridge, and got stuck in Rabbit's doorway.
      - This tubby honey lover is friends with Piglet and Tigger.
    answer: Winnie the Pooh
    also: [Pooh, Pooh Bear, Winnie]
    not: [Paddington, Rupert Bear, Baloo]
  - category: society
    question: Which superhero?
    clues:
      - At first he could only leap, and two young men from Cleveland sold him for one hundred and thirty dollars.
      - He grew up in Smallville and works at the Daily Planet.
      - Kryptonite is his great weakness.
    answer: Superman
    also: [Clark Kent]
    not: [Batman, Captain America, Supergirl]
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
  - category: society
    question: Which sporting event?
    clues:
      - It was created in 1903 to sell a newspaper, and whoever comes last is called the red lantern.
      - Its best climber wears polka dots.
      - The leader of this three-week bicycle race wears a yellow jersey.
    answer: Tour de France
    also: [Le Tour, the Tour]
    not: [Giro d'Italia, Vuelta, Le Mans]
  - category: society
    question: Which children's programme?
    clues:
      - Each episode traditionally claims to be sponsored by a letter and a number.
      - Its residents include a grouch in a dustbin and a vampire who loves counting.
      - Big Bird, Elmo and Cookie Monster live there.
    answer: Sesame Street
    not: [The Muppet Show, Fraggle Rock, Play School]
  - category: society
    question: Which musical?
    clues:
      - Its author got the idea from a thick biography of a treasury secretary, which he took on holiday to Mexico.
      - It mixes rap with a comic King George, and ends with a fatal duel.
      - Lin-Manuel Miranda wrote it about the founding father on the ten-dollar bill.
    answer: Hamilton
    not: [In the Heights, Rent, Les Misérables]
  - category: society
    question: Which fictional hero?
    clues:
      - He was named after the author of a guide to the birds of the West Indies.
      - His family motto is The World Is Not Enough, and he drives an Aston Martin.
      - This spy likes his martini shaken, not stirred.
    answer: James Bond
    also: [Bond, "007", double oh seven]
    not: [Jason Bourne, George Smiley, Ethan Hunt]
    spoken: {Aston: Ass-tun}
  - category: society
    question: Which board game?
    clues:
      - An unemployed architect designed it by analysing newspaper pages, and a New Zealander won its French championship without speaking French.
      - Its English set has a hundred tiles, two of them blank.
      - Players hope to land a Z on a triple word score.
    answer: Scrabble
    not: [Boggle, Wordle, Bananagrams]
  - category: society
    question: Which storybook heroine?
    clues:
      - She is so adored in Japan that fans cross the world to marry on Prince Edward Island.
      - She breaks a slate over Gilbert Blythe's head for calling her Carrots.
      - This red-haired Canadian orphan insists that her first name ends with an E.
    answer: Anne of Green Gables
    also: [Anne Shirley, Anne]
    not: [Pollyanna, Pippi Longstocking, Heidi]
  - category: society
    question: Which animated duo?
    clues:
      - Their fondness for one Yorkshire cheese is credited with boosting the fortunes of its creamery.
      - They foil a criminal penguin in The Wrong Trousers.
      - They are a modelling-clay inventor and his silent dog.
    answer: Wallace and Gromit
    also: [Gromit and Wallace]
    not: [Shaun the Sheep, Tom and Jerry, William Wallace]
  - category: society
    question: Which fictional detective?
    clues:
      - He keeps his tobacco in a Persian slipper and retires to Sussex to keep bees.
      - His author threw him off a Swiss waterfall, then had to bring him back.
      - He shares rooms in Baker Street with Doctor Watson.
    answer: Sherlock Holmes
    also: [Holmes, Sherlock]
    not: [Hercule Poirot, Inspector Morse, Mycroft Holmes]
  - category: society
    question: Which board game?
    clues:
      - It grew out of a game that Lizzie Magie designed as a warning against greedy landlords.
      - Its American streets come from Atlantic City, and its British ones from London.
      - You collect two hundred for passing Go, unless you are heading to jail.
    answer: Monopoly
    not: [Cluedo, Risk, The Game of Life]
    spoken: {Magie: Muh-ghee}
  - category: society
    question: Which animated film?
    clues:
      - Its queen was meant to be the villain, until the film-makers heard the song written for her and changed the plot.
      - Its snowman, Olaf, dreams of summer.
      - Elsa builds an ice palace in it while singing Let It Go.
    answer: Frozen
    not: [Tangled, Moana, Ice Age]
  - category: society
    question: Which company?
    clues:
      - Its founder struggled with product codes, so he named his rugs after Danish places and his bookcase after a man.
      - Its shoppers follow arrows through a maze and are rewarded with meatballs.
      - This blue and yellow Swedish giant sells flat-pack furniture.
    answer: IKEA
    not: [Habitat, Volvo, Argos]
  - category: society
    question: Which superhero?
    clues:
      - His creators combined a Scottish king and an American general to make his everyday name.
      - His butler is Alfred, and his enemies include the Riddler.
      - He protects Gotham City with Robin at his side.
    answer: Batman
    also: [Bruce Wayne]
    not: [Superman, Iron Man, Spider-Man]
  - category: society
    question: Which television series?
    clues:
      - It began the day after President Kennedy was shot, and many early episodes were later wiped.
      - Its hero has two hearts and regenerates whenever the actor leaves.
      - A blue police box carries its hero through time to fight the Daleks.
    answer: Doctor Who
    also: [Dr Who]
    not: [Star Trek, Torchwood, Red Dwarf]
    spoken: {Daleks: Dahlecks}
  - category: society
    question: Which company?
    clues:
      - It was founded in Kyoto in 1889 to make playing cards.
      - It got families bowling in their living rooms and put the Game Boy in their pockets.
      - It makes the Switch and the Mario games.
    answer: Nintendo
    not: [Sega, Sony, Atari]
    spoken: {Kyoto: Keeyoto}
  - category: society
    question: Which fictional character?
    clues:
      - His name comes from a list of dwarves in an old Norse poem, and his horse is Shadowfax.
      - He starts out Grey, fights a Balrog and comes back White.
      - This wizard guides Frodo and cries, you shall not pass.
    answer: Gandalf
    also: [Mithrandir, Gandalf the Grey]
    not: [Saruman, Dumbledore, Merlin]
  - category: society
    question: Which game?
    clues:
      - British officers devised it in India, naming it after army slang for a new cadet.
      - Its world championship moved to Sheffield's Crucible Theatre in 1977.
      - Potting fifteen reds with blacks, then all the colours, makes a break of one hundred and forty-seven.
    answer: snooker
    not: [pool, billiards, darts]
  - category: society
    question: Which spread?
    clues:
      - It was briefly renamed Parwill, in a pun on its British rival.
      - A man in Brussels hands over a sandwich of it in the song Down Under.
      - Australians scrape this salty, dark yeast paste on their toast.
    answer: Vegemite
    not: [Marmite, Bovril, Nutella]
  - category: society
    question: Which comic-book hero?
    clues:
      - He walked on the Moon well before Armstrong, having flown there in a red and white chequered rocket.
      - His friends include Captain Haddock and Professor Calculus.
      - This Belgian reporter has a quiff and a dog called Snowy.
    answer: Tintin
    not: [Asterix, Spirou, Rin Tin Tin]
  - category: society
    question: Which board game?
    clues:
      - A Birmingham musician devised it during wartime blackouts, and early weapons included a bomb and a syringe.
      - Secret passages link the corner rooms of its mansion.
      - It might be Colonel Mustard, in the library, with the candlestick.
    answer: Cluedo
    also: [Clue]
    not: [Monopoly, Guess Who, Risk]
  - category: society
    question: Which video game character?
    clues:
      - His designer says that the idea came from a pizza with a slice missing.
      - His enemies are Blinky, Pinky, Inky and Clyde.
      - This yellow circle gobbles dots in a maze while fleeing ghosts.
    answer: Pac-Man
    also: [Pacman]
    not: [Kirby, Sonic, Q*bert]
    spoken: {Inky: Inkee}
  - category: society
    question: Which film?
    clues:
      - The shoes were silver in the book, but changed colour to show off Technicolor.
      - Its heroine tells her dog that they are not in Kansas any more.
      - A scarecrow, a tin man and a lion follow the yellow brick road.
    answer: The Wizard of Oz
    also: [Wizard of Oz]
    not: [Wicked, Alice in Wonderland, Return to Oz]
  - category: society
    question: Which toy brand?
    clues:
      - Founded by a carpenter, it became one of the world's biggest tyre makers, if you count very small tyres.
      - Its name comes from the Danish for play well.
      - Its studded plastic bricks are agony to step on.
    answer: Lego
    also: [Legos]
    not: [Meccano, Playmobil, Mega Bloks]
  - category: society
    question: Which animated hero?
    clues:
      - His name comes from a Yiddish word for fright, and his lines were recorded again in a Scottish accent.
      - He explains to a donkey that his kind have layers, like onions.
      - This green ogre marries Princess Fiona.
    answer: Shrek
    not: [the Grinch, the Hulk, Gru]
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
  - category: society
    question: Which sportsman?
    clues:
      - He took up his sport at twelve, after telling a policeman that his bicycle had been stolen.
      - He lost his title for refusing to serve in Vietnam, and regained it in the Rumble in the Jungle.
      - This boxer floated like a butterfly and stung like a bee.
    answer: Muhammad Ali
    also: [Ali, Cassius Clay]
    not: [Mike Tyson, George Foreman, Joe Frazier]
  - category: society
    question: Which brand?
    clues:
      - One founder made soles with a waffle iron, and a student designed its logo for thirty-five dollars.
      - It is named after the Greek goddess of victory.
      - Its symbol is the swoosh, and its slogan is Just Do It.
    answer: Nike
    not: [Adidas, Reebok, Puma]
    spoken: {Nike: Nikey}
  - category: society
    question: Which fairy-tale heroine?
    clues:
      - In the Grimms' version, her wishes are granted at a hazel tree, and birds help her pick lentils from the hearth.
      - Her coach is a pumpkin and her horses are mice.
      - She loses a glass slipper at midnight.
    answer: Cinderella
    not: [Snow White, Sleeping Beauty, Rapunzel]
  - category: society
    question: Which fast-food chain?
    clues:
      - Thanks to a seventies advertising campaign, Japanese families queue for its food at Christmas.
      - Its secret is a blend of eleven herbs and spices.
      - Colonel Sanders smiles from its buckets.
    answer: KFC
    also: [Kentucky Fried Chicken]
    not: [Popeyes, Nando's, McDonald's]
  - category: society
    question: Which toy?
    clues:
      - Her surname is Roberts, she comes from Wisconsin, and she was an astronaut four years before the Moon landing.
      - Mattel launched her in 1959 in a striped swimsuit.
      - She loves pink and has a boyfriend called Ken.
    answer: Barbie
    also: [Barbie doll]
    not: [Sindy, Bratz, Polly Pocket]
    spoken: {Mattel: Ma-tell}
  - category: society
    question: Which sportswoman?
    clues:
      - Adopted by her grandparents, she grew to four foot eight and has several moves named after her.
      - She withdrew from finals in Tokyo with the twisties, then won three golds in Paris.
      - This American gymnast was all-around Olympic champion in 2016 and 2024.
    answer: Simone Biles
    also: [Biles, Simone]
    not: [Nadia Comaneci, Gabby Douglas, Sunisa Lee]
    spoken: {Simone: Sim-own}
  - category: society
    question: Which television series?
    clues:
      - Much of it was shot in Northern Ireland, and a modern coffee cup strayed into its final season.
      - Its Starks keep warning that winter is coming.
      - Dragons and Lannisters fight over Westeros in this fantasy saga.
    answer: Game of Thrones
    not: [House of the Dragon, The Witcher, Vikings]
    spoken: {Westeros: Westerross}
  - category: society
    question: Which storybook character?
    clues:
      - His author gave the rights to Great Ormond Street children's hospital.
      - He loses his shadow and has to have it sewn back on.
      - This enemy of Captain Hook never grows up.
    answer: Peter Pan
    not: [Peter Rabbit, Pinocchio, Oliver Twist]
  - category: society
    question: Which fictional hero?
    clues:
      - He shares his July birthday with his creator, who dreamed him up on a delayed train from Manchester.
      - He sleeps in a cupboard under the stairs until a giant visitor brings news.
      - This young wizard has round glasses and a lightning scar.
    answer: Harry Potter
    also: [Harry, Potter]
    not: [Percy Jackson, Ron Weasley, Artemis Fowl]
  - category: society
    question: Which fashion house?
    clues:
      - Its founder learned to sew in a convent orphanage, and her lucky number became a bestseller.
      - It is known for tweed suits, quilted bags and the little black dress.
      - Coco founded it, and its perfume is Number Five.
    answer: Chanel
    also: [Coco Chanel]
    not: [Dior, Gucci, Hermès]
  - category: society
    question: Which fictional character?
    clues:
      - He comes ashore at Whitby in the shape of a large dog.
      - Bram Stoker borrowed his name from a prince known as the Impaler.
      - This Transylvanian vampire sleeps in a coffin.
    answer: Dracula
    also: [Count Dracula]
    not: [Frankenstein, Nosferatu, Van Helsing]
  - category: society
    question: Which chocolate bar?
    clues:
      - Japanese students receive it for luck before exams, in flavours that include green tea and wasabi.
      - Rowntree's of York launched it in 1935 as Chocolate Crisp.
      - You have a break by snapping off one of its wafer fingers.
    answer: Kit Kat
    also: [KitKat]
    not: [Twix, Aero, Snickers]
  - category: society
    question: Which video game?
    clues:
      - Its most famous monster came from a failed attempt to model a pig.
      - A Swede known as Notch created it, and its default hero is Steve.
      - You dig and build in a world of blocks while avoiding Creepers.
    answer: Minecraft
    not: [Roblox, Fortnite, Terraria]
  - category: society
    question: Which drink?
    clues:
      - A wounded Confederate veteran invented it, and a change to its recipe in 1985 lasted under three months before the original returned.
      - It comes from Atlanta, and its red trucks announce Christmas.
      - This fizzy brown drink is Pepsi's great rival.
    answer: Coca-Cola
    also: [Coke]
    not: [Pepsi, Pepsi-Cola, Dr Pepper]
  - category: society
    question: Which film?
    clues:
      - An early script used a refrigerator, and filming restarted when the leading actor was replaced after several weeks.
      - Its crucial speed is eighty-eight miles per hour.
      - Marty McFly travels to 1955 in a DeLorean.
    answer: Back to the Future
    not: [Groundhog Day, Ghostbusters, The Time Machine]
  - category: society
    question: Which website?
    clues:
      - It began in 2001 as a side project, and the first half of its name is Hawaiian for quick.
      - Jimmy Wales co-founded it, and its logo is an unfinished jigsaw globe.
      - Anyone can edit this free online reference work.
    answer: Wikipedia
    not: [WikiLeaks, Britannica, Reddit]
  - category: society
    question: Which superhero?
    clues:
      - A newspaper strip about him inspired a judge to introduce electronic tagging, and his home is in Queens.
      - He learns from Uncle Ben that great power brings great responsibility.
      - He swings between skyscrapers on webs.
    answer: Spider-Man
    also: [Spiderman, Peter Parker, Spidey]
    not: [Batman, Ant-Man, Superman]
  - category: society
    question: Which food company?
    clues:
      - Its founder began with horseradish, and chose the number in his slogan simply because he liked it.
      - This Pittsburgh firm boasts of fifty-seven varieties.
      - It is famous for tomato ketchup and baked beans.
    answer: Heinz
    also: [Kraft Heinz]
    not: [Campbell's, Hellmann's, Branston]
