format: 1
language: en
questions:
  - category: earth
    question: Which plant?
    clues:
      - Rafts of it were floated on a pond near Chernobyl to draw radioactive metals from the water.
      - Ukraine grows vast fields of it for cooking oil.
      - Van Gogh painted vases full of this tall yellow bloom.
    answer: sunflower
    not: [daisy, marigold, rapeseed]
    spoken: {Gogh: Goff}
    level: easy
    fact: Each head is really hundreds of tiny flowers, and every seed comes from a different one.
  - category: earth
    question: Which extinct creature?
    clues:
      - An Oxford museum keeps its mummified head, which turned out to be peppered with lead shot.
      - This giant pigeon vanished from Mauritius in the seventeenth century.
      - Something utterly finished is said to be as dead as this bird.
    answer: dodo
    not: [moa, great auk, passenger pigeon]
    level: easy
    fact: The one in Alice in Wonderland is thought to be Lewis Carroll's caricature of himself.
  - category: earth
    question: Which animal?
    clues:
      - Its babies are born as small as guinea pigs, and it can swim for days without stopping.
      - It waits for seals beside their breathing holes in the ice.
      - This huge, white, furry hunter lives near the North Pole.
    answer: polar bear
    not: [grizzly bear, Arctic fox, walrus]
    level: child
    fact: Its fur is not really white, because each hair is see-through and just scatters the light.
  - category: earth
    question: Which national park?
    clues:
      - A microbe from its waters supplied the enzyme that made modern genetic testing practical.
      - Founded in 1872, it sits on top of a supervolcano in Wyoming.
      - Home of the geyser Old Faithful, it inspired Yogi Bear's Jellystone.
    answer: Yellowstone
    also: [Yellowstone National Park]
    not: [Yosemite, Grand Teton, Everglades]
    level: medium
    fact: Early visitors used its most famous geyser as a laundry, letting eruptions throw their clothes out clean.
  - category: earth
    question: Which animal?
    clues:
      - It has three eyelids on each eye, and can chew thorns without getting hurt.
      - It can drink a whole bathful of water, and the Three Wise Men are shown riding it.
      - It walks across the desert with one hump or two.
    answer: camel
    also: [dromedary, dromedary camel]
    not: [llama, donkey, water buffalo]
    level: child
    fact: Its hump is full of fat, not water.
  - category: earth
    question: Which river?
    clues:
      - Flesh-eating turtles were released to help clean it, and it has its own nearly blind dolphin.
      - Pilgrims bathe from its stone steps at Varanasi.
      - Hindus hold it the holiest of all India's waters.
    answer: Ganges
    also: [Ganga, River Ganges, Ganges River]
    not: [Indus, Yamuna, Brahmaputra]
    spoken: {Ganges: Ganjeez}
    level: medium
    fact: In 2017 a court declared it a legal person, but the ruling was suspended within months.
  - category: earth
    question: Which bird?
    clues:
      - The Aztecs named their war god after it, and believed that fallen warriors came back in its shape.
      - It can fly backwards, beating its wings dozens of times a second.
      - This tiny, jewel-coloured American hovers at flowers to sip nectar.
    answer: hummingbird
    also: [humming bird]
    not: [kingfisher, sunbird, mockingbird]
    level: medium
    fact: On cold nights, some in the Andes save energy by letting their bodies cool to just above freezing.
  - category: earth
    question: Which country?
    clues:
      - One of its cities paid an official wizard for more than twenty years.
      - Its Maori name is often translated as land of the long white cloud.
      - Its capital is Wellington, and its rugby team is the All Blacks.
    answer: New Zealand
    also: [Aotearoa]
    not: [Australia, Fiji, Papua New Guinea]
    level: easy
    fact: It is left off world maps so often that its prime minister starred in a joke campaign about it in 2018.
  - category: earth
    question: Which animal?
    clues:
      - It hums at night, and often sleeps for only a few minutes at a time.
      - Its baby is born with a two-metre drop, and it picks leaves with a long, dark tongue.
      - Its very long neck makes it the tallest animal on Earth.
    answer: giraffe
    not: [okapi, llama, zebra]
    level: child
    fact: It has seven bones in its neck, exactly as many as you do.
  - category: earth
    question: Which vegetable?
    clues:
      - In 1995 it was grown aboard the space shuttle, and Marie Antoinette is said to have worn its flowers.
      - Its varieties include the King Edward and the Russet Burbank.
      - It can be baked, mashed or turned into chips and fries.
    answer: potato
    also: [spud, tater, aloo]
    not: [sweet potato, tomato, turnip]
    level: easy
    fact: Boeing tested its in-flight wi-fi by filling the seats with sacks of them, since they absorb signals much as people do.
  - category: earth
    question: Which fruit?
    clues:
      - It grows pointing upwards, in groups called hands.
      - The Minions love it, and it goes brown and spotty when it is old.
      - It is long, yellow and curved, and clowns slip on its skin.
    answer: banana
    not: [mango, pineapple, lemon]
    level: child
    fact: To a plant scientist it is a berry, while a strawberry is not.
  - category: earth
    question: Which river?
    clues:
      - An island nearly the size of Switzerland sits in its mouth, and surfers ride a tidal wave far upstream.
      - It pours far more water into the sea than any rival, and piranhas lurk in it.
      - It flows through Brazil's great rainforest and shares its name with an online store.
    answer: Amazon
    also: [Amazon River, River Amazon]
    not: [Orinoco, Nile, Congo]
    level: easy
    fact: Millions of years ago, before the Andes rose, much of its water flowed the opposite way.
  - category: earth
    question: Which flower?
    clues:
      - Its name probably comes from a word for turban, and Ottawa receives thousands each year as a wartime thank-you.
      - Its bulbs set off a buying mania in the sixteen thirties.
      - It covers Dutch fields in stripes of colour every spring.
    answer: tulip
    not: [daffodil, hyacinth, poppy]
    level: easy
    fact: The striped petals that collectors once paid fortunes for were caused by a virus.
  - category: earth
    question: Which river?
    clues:
      - Earthquakes made it seem to run backwards in 1812, and water skiing was invented on it.
      - Huckleberry Finn drifts down it on a raft.
      - Paddle steamers follow it to New Orleans, and children love spelling its name.
    answer: Mississippi
    also: [Mississippi River, River Mississippi]
    not: [Missouri, Ohio, Colorado]
    level: medium
    fact: At its source in Minnesota, you can cross it on stepping stones.
  - category: earth
    question: Which kind of object in space?
    clues:
      - One in the Perseus cluster hums a B flat, fifty-seven octaves below middle C.
      - Its boundary is the event horizon, and Stephen Hawking showed that it should slowly evaporate.
      - Its gravity is so strong that not even light escapes.
    answer: black hole
    not: [neutron star, wormhole, supernova]
    level: easy
    fact: The first picture of one took so much data that the hard drives had to be flown around by plane.
  - category: earth
    question: Which river?
    clues:
      - A printer secretly drowned an entire typeface in it, and seahorses live near its mouth.
      - A whale swam up it in 2006, and at Oxford it is known as the Isis.
      - It flows under Tower Bridge in London.
    answer: Thames
    also: [River Thames, Thames River]
    not: [Severn, Trent, Tyne]
    level: easy
    fact: Henry the Third kept a white bear, which was let out on a rope to fish in it.
  - category: earth
    question: Which natural phenomenon?
    clues:
      - In 1859 it was seen from Cuba, while telegraph machines threw out sparks.
      - It happens when particles from the Sun disturb the upper air, making oxygen glow.
      - Winter tourists visit Iceland and Norway to see its green curtains in the night sky.
    answer: northern lights
    also: [aurora, aurora borealis, polar lights]
    not: [midnight sun, rainbow, solar eclipse]
    level: easy
    fact: In Finnish they are called fox fires, after a magic fox whose tail throws sparks into the sky.
  - category: earth
    question: Which molecule?
    clues:
      - It was first isolated in 1869, from used bandages, in the kitchen of a German castle.
      - Rosalind Franklin's photograph helped Watson and Crick to work out its shape.
      - This double helix carries your genes.
    answer: DNA
    also: [deoxyribonucleic acid]
    not: [RNA, protein, haemoglobin]
    level: easy
    fact: About eight percent of yours was left behind by viruses that infected your ancestors.
  - category: earth
    question: Which animal?
    clues:
      - It can sleep standing up, and a group of them is called a dazzle.
      - Marty in the film Madagascar is one, and a road crossing is named after it.
      - It looks like a horse with black and white stripes.
    answer: zebra
    not: [okapi, pelican, donkey]
    level: child
    fact: When scientists painted cows with stripes like these, only half as many flies landed on them.
  - category: earth
    question: Which sea creature?
    clues:
      - Its name probably means corpse in Old Norse, and Denmark's coronation throne is partly made from it.
      - This Arctic whale is a close cousin of the beluga.
      - Its long tusk has earned it the nickname unicorn of the sea.
    answer: narwhal
    also: [narwhale]
    not: [walrus, swordfish, beluga]
    level: medium
    fact: Its tusk is really a tooth, which grows straight out through its upper lip.
  - category: earth
    question: Which animal?
    clues:
      - Its babies are called pups, and one can gobble hundreds of insects in a night.
      - It finds its way in the dark by squeaking and listening to the echoes.
      - This furry flyer sleeps upside down in caves, and Dracula turns into one.
    answer: bat
    not: [hummingbird, owl, flying squirrel]
    level: child
    fact: The smallest kind, from Thailand, weighs less than a small coin.
  - category: earth
    question: Which American state?
    clues:
      - It bans billboards and pet hamsters, and snow falls on its highest peaks most winters.
      - Barack Obama was born in this volcanic state, the fiftieth to join.
      - Its capital is Honolulu, and its greeting is aloha.
    answer: Hawaii
    not: [Alaska, California, Florida]
    level: medium
    fact: It creeps towards Japan by several centimetres every year.
  - category: earth
    question: Which plant?
    clues:
      - It is native only to the Carolinas, and Darwin called it one of the most wonderful in the world.
      - Named after the goddess of love, it gets its nitrogen from insects.
      - Its toothed leaves snap shut like jaws.
    answer: Venus flytrap
    also: [Venus fly trap, flytrap]
    not: [pitcher plant, sundew, mimosa]
    level: medium
    fact: It holds its flowers high on a long stalk, well away from its traps, and rarely eats its pollinators.
  - category: earth
    question: Which medicine?
    clues:
      - A melon from an Illinois market was the key to its mass production.
      - It was discovered in 1928, in a dish left out at a London hospital over the holidays.
      - Alexander Fleming found this pioneering antibiotic.
    answer: penicillin
    not: [aspirin, insulin, streptomycin]
    level: medium
    fact: It was so scarce at first that doctors recovered it from patients' urine and used it again.
  - category: earth
    question: Which bird?
    clues:
      - Hollywood dubs its call into jungle scenes, on continents where it has never lived.
      - This giant kingfisher sits in the old gum tree, in a children's song.
      - This Australian bird is famous for its laugh.
    answer: kookaburra
    also: [laughing kookaburra]
    not: [cockatoo, lyrebird, magpie]
    level: hard
    fact: Its dawn chorus is so punctual that it is nicknamed the bushman's clock.
  - category: earth
    question: Which bird?
    clues:
      - Its nostrils are at the tip of its beak, and its egg can reach a fifth of the mother's weight.
      - This flightless night forager has lent its name to a shoe polish and a fruit.
      - It is the national symbol of New Zealand.
    answer: kiwi
    also: [kiwi bird]
    not: [kakapo, emu, kea]
    level: medium
    fact: Its closest known relative was the elephant bird of Madagascar, which stood up to three metres tall.
  - category: earth
    question: Which scientist?
    clues:
      - This former waitress and secretary was accepted for a Cambridge doctorate without ever having taken a degree.
      - At Gombe in Tanzania, she saw an ape use a grass stem to fish for termites.
      - This Englishwoman with a ponytail became the world's best-known expert on chimpanzees.
    answer: Jane Goodall
    also: [Goodall]
    not: [Dian Fossey, Mary Leakey, Rachel Carson]
    spoken: {Gombe: Gombay}
    level: hard
    fact: She had face blindness, and found it hard to recognise people she had met.
  - category: earth
    question: Which American state?
    clues:
      - A schoolboy in an orphanage designed its flag, and its farmers grow cabbages heavier than a child.
      - It was bought from Russia in 1867 for about two cents an acre.
      - The biggest and coldest state, it includes the city of Anchorage.
    answer: Alaska
    not: [Alabama, Montana, Maine]
    level: medium
    fact: Its island of Little Diomede is under three miles from Russia, where it is usually already tomorrow.
  - category: earth
    question: Which animal?
    clues:
      - It can pick up faraway rumbles through its feet, and it uses mud as sun cream.
      - It flaps its huge ears to keep cool, and people say it never forgets.
      - It has tusks and a trunk.
    answer: elephant
    also: [African elephant, Asian elephant]
    not: [rhinoceros, hippopotamus, walrus]
    level: child
    fact: It is so wary of bees that African farmers protect their crops with fences of beehives.
  - category: earth
    question: Which body of water?
    clues:
      - The ancient Egyptians imported lumps of asphalt from it, and thousands of sinkholes have opened along its shore.
      - Famous ancient scrolls were found in caves beside it.
      - Between Israel and Jordan, it is so salty that bathers float effortlessly.
    answer: Dead Sea
    not: [Red Sea, Black Sea, Sea of Galilee]
    level: medium
    fact: Its surface has been dropping by about a metre a year, leaving old resorts stranded far from the water.
  - category: earth
    question: Which island?
    clues:
      - Errol Flynn was born here, and so was Queen Mary of Denmark.
      - Its capital, Hobart, is the finish of a yacht race from Sydney.
      - This Australian state is famous for its devil.
    answer: Tasmania
    also: [Tassie]
    not: [Tanzania, Kangaroo Island, New Guinea]
    level: medium
    fact: Its air is so clean that scientists use it as a baseline for measuring the world's pollution.
  - category: earth
    question: Which river?
    clues:
      - Winston Churchill joined a cavalry charge near its banks, and Nelson won a battle named after it.
      - The Aswan High Dam ended its yearly floods.
      - It flows past Cairo and the land of the pharaohs.
    answer: Nile
    also: [River Nile, Nile River]
    not: [Niger, Congo, Euphrates]
    level: easy
    fact: Ancient officials measured the height of its flood each year to decide how much tax to charge.
  - category: earth
    question: Which natural landmark?
    clues:
      - It is taller than the Eiffel Tower, and tourists who pocket pieces often post them back with apologies.
      - Sacred to the Anangu people, it is a few hours' drive from Alice Springs.
      - This huge sandstone monolith glows red at sunset in the middle of Australia.
    answer: Uluru
    also: [Ayers Rock]
    not: [Kata Tjuta, Wave Rock, Kakadu]
    level: medium
    fact: It is red because it is rusting, and underneath the surface the rock is grey.
  - category: earth
    question: Which spice?
    clues:
      - Alexander the Great is said to have bathed his wounds in it, and an English town added it to its name.
      - It comes from a crocus and is the costliest spice by weight.
      - It turns paella golden yellow.
    answer: saffron
    also: [kesar]
    not: [turmeric, paprika, vanilla]
    level: medium
    fact: It takes about a hundred and fifty thousand flowers, picked by hand, to make one kilo.
  - category: earth
    question: Which country?
    clues:
      - It has a floating post office, and bridges grown from the living roots of fig trees.
      - Most of the world's wild tigers live here.
      - Its great cities include Mumbai and Delhi.
    answer: India
    also: [Bharat]
    not: [Indonesia, Pakistan, Bangladesh]
    level: easy
    fact: Its 2014 mission to Mars cost less than the Hollywood film Gravity.
  - category: earth
    question: Which bird?
    clues:
      - Early Christians believed that its flesh never rotted, and farmers value it for killing snakes.
      - In Greek myth, Hera decorated it with the hundred eyes of Argus.
      - The proud male spreads a huge blue and green fan.
    answer: peacock
    also: [peafowl, Indian peafowl]
    not: [pheasant, bird of paradise, parrot]
    level: easy
    fact: Its feathers contain only brown pigment, and the blues and greens are a trick of the light.
  - category: earth
    question: Which tree?
    clues:
      - Stradivari made the backs of his violins from it, and bowling pins are carved from it too.
      - About forty litres of its sap boil down to one litre for your pancakes.
      - Its red leaf is on the flag of Canada.
    answer: maple
    also: [maple tree, sugar maple]
    not: [birch, oak, pine]
    level: easy
    fact: In 2012 thieves were found to have stolen about eighteen million dollars of its syrup from a reserve in Quebec.
  - category: earth
    question: Which flavouring?
    clues:
      - A Japanese researcher won a joke prize for extracting its scent from cow dung.
      - It comes from the pod of an orchid, grown above all in Madagascar.
      - It is the classic flavour of plain white ice cream.
    answer: vanilla
    also: [vanilla pod, vanilla bean]
    not: [cinnamon, cocoa, liquorice]
    level: medium
    fact: An enslaved boy of twelve worked out how to pollinate it by hand, and growers still use his method.
  - category: earth
    question: Which plant?
    clues:
      - Edison used it for light bulb filaments, and some species flower only once in about a century.
      - This giant grass can grow almost a metre in a day and is used for scaffolding.
      - Pandas eat little else.
    answer: bamboo
    not: [sugar cane, rattan, eucalyptus]
    level: medium
    fact: Some kinds flower at the same time all over the world, and then die together.
  - category: earth
    question: Which constellation?
    clues:
      - The Egyptians saw Osiris in it, and it contains the Horsehead Nebula.
      - Its brightest stars are Rigel and Betelgeuse.
      - This hunter wears a belt of three stars.
    answer: Orion
    not: [Ursa Major, Taurus, Cassiopeia]
    level: medium
    fact: It appears upside down in Australia, where part of it is known as the Saucepan.
  - category: earth
    question: Which bird?
    clues:
      - It can swallow sea water, and then sneeze out the salt.
      - It slides along on its tummy, and some dads keep the egg warm on their feet.
      - This black and white bird waddles on the ice, just like Pingu.
    answer: penguin
    also: [king penguin, emperor penguin]
    not: [puffin, pelican, albatross]
    level: child
    fact: One living at Edinburgh Zoo has been knighted by Norway, and inspects the king's guard.
  - category: earth
    question: Which mountain?
    clues:
      - It was once labelled Peak Fifteen, and is named after a man who objected to the honour.
      - George Mallory wanted to climb it because it was there.
      - It is the highest peak on Earth.
    answer: Mount Everest
    also: [Everest, Chomolungma, Sagarmatha]
    not: [K2, Kilimanjaro, Mont Blanc]
    level: easy
    fact: Because the Earth bulges, a volcano in Ecuador reaches farther from the centre of the planet than it does.
  - category: earth
    question: Which natural phenomenon?
    clues:
      - It can create antimatter, and one lake in Venezuela is famous for it.
      - Benjamin Franklin proposed a pointed rod to protect buildings from it.
      - It is the flash that comes before thunder.
    answer: lightning
    also: [lightning strike, lightning bolt]
    not: [thunder, tornado, meteor]
    level: easy
    fact: It heats the air to about five times the temperature of the Sun's surface.
  - category: earth
    question: Which country?
    clues:
      - It suffered a colossal earthquake in 1960, and its flag is often mistaken for that of Texas.
      - The Atacama lies at one end of it and Cape Horn at the other.
      - This long, thin South American country has Santiago as its capital.
    answer: Chile
    not: [Peru, Argentina, China]
    level: medium
    fact: Its Chinchorro people were making mummies about two thousand years before the Egyptians.
  - category: earth
    question: Which city?
    clues:
      - It gave English the words ghetto and arsenal, and cycling is banned in its centre.
      - Its glassmakers work on Murano, and its prisoners crossed the Bridge of Sighs.
      - This Italian city has canals for streets and gondolas for taxis.
    answer: Venice
    also: [Venezia]
    not: [Vienna, Verona, Florence]
    level: easy
    fact: Its ambulances, fire engines, hearses and rubbish trucks are all boats.
  - category: earth
    question: Which planet?
    clues:
      - It is so light for its size that it would float in a giant bath.
      - It is the sixth from the Sun, and a day of the weekend is named after it.
      - It is famous for its big, beautiful rings.
    answer: Saturn
    not: [Jupiter, Uranus, Neptune]
    level: child
    fact: Its rings are made mostly of ice, in pieces from as small as dust to as big as a house.
  - category: earth
    question: Which object in the sky?
    clues:
      - It is shaped like a peanut and darker than coal, and in 1910 people bought pills to protect themselves from it.
      - It is stitched into the Bayeux Tapestry as a bad omen.
      - Seen in 1986, it trails its tail past us about every seventy-six years.
    answer: Halley's Comet
    also: [Halley, Comet Halley]
    not: [Hale-Bopp, Hubble, Swift-Tuttle]
    spoken: {Bayeux: By-yer}
    level: medium
    fact: The astronomer who predicted its return died sixteen years before he was proved right.
  - category: earth
    question: Which bird?
    clues:
      - An angry one broke Johnny Cash's ribs, and car factories use its feathers before painting.
      - It lays the largest egg of any living bird.
      - This African runner is wrongly said to bury its head in the sand.
    answer: ostrich
    not: [emu, rhea, cassowary]
    level: easy
    fact: Each of its eyes is about as big as its brain.
  - category: earth
    question: Which planet?
    clues:
      - Captain Cook sailed to Tahiti to watch it, and the Maya charted it in the Dresden Codex.
      - Wrapped in acid clouds, it is the hottest planet of all.
      - Second from the Sun, it is named after the Roman goddess of love.
    answer: Venus
    not: [Mercury, Mars, Uranus]
    level: medium
    fact: The first probes to land there were Soviet, and none survived much more than two hours.
  - category: earth
    question: Which animal?
    clues:
      - Thomas Jefferson studied the bones of its giant extinct cousin, and took them for a lion's.
      - It hangs by long curved claws in South American forests, taking weeks to digest a leaf.
      - This slow, upside-down tree dweller shares its name with a deadly sin.
    answer: sloth
    also: [three-toed sloth, two-toed sloth]
    not: [koala, slow loris, orangutan]
    level: easy
    fact: It is a good swimmer, and moves about three times faster in water than on land.
  - category: earth
    question: Which rock?
    clues:
      - It gave stonewashed jeans their look, and medieval scribes smoothed their parchment with it.
      - It is hardened volcanic froth, so full of bubbles that it floats.
      - People keep a piece by the bath to rub hard skin off their feet.
    answer: pumice
    also: [pumice stone]
    not: [basalt, obsidian, granite]
    level: hard
    fact: The Romans mixed it into the top of the Pantheon's dome to keep the weight down.
  - category: earth
    question: Which planet?
    clues:
      - It has two tiny, lumpy moons, and its sunsets are blue.
      - Robots on wheels have explored it, and it shares its name with a chocolate bar.
      - It is known as the Red Planet.
    answer: Mars
    not: [Venus, Mercury, Jupiter]
    level: child
    fact: It has a volcano about two and a half times as high as Mount Everest.
  - category: earth
    question: Which island?
    clues:
      - It left the European Community in 1985, and no roads connect its towns.
      - Erik the Red gave it an attractive name to lure settlers.
      - The world's largest island, it is mostly ice, and its capital is Nuuk.
    answer: Greenland
    not: [Iceland, Baffin Island, Svalbard]
    level: medium
    fact: The shark named after it may live for about four hundred years.
  - category: earth
    question: Which animal?
    clues:
      - The Catholic Church once classed it as a fish, and perfume makers prized a scent from under its tail.
      - It appears on the Canadian five-cent coin and lives in a lodge.
      - This flat-tailed rodent fells trees to build dams.
    answer: beaver
    not: [otter, muskrat, moose]
    level: easy
    fact: In 1948 Idaho moved dozens of them to a new home by dropping them from a plane with parachutes.
  - category: earth
    question: Which animal?
    clues:
      - It oozes its own red sunscreen, and in 1910 Congress considered farming it in Louisiana.
      - Its name is Greek for river horse.
      - This huge, wide-mouthed African mud lover is hungry, hungry in a children's game.
    answer: hippopotamus
    also: [hippo]
    not: [rhinoceros, crocodile, water buffalo]
    level: easy
    fact: It cannot really swim, so it bounds along the riverbed instead.
  - category: earth
    question: Which tree?
    clues:
      - Growths caused by wasps on its twigs supplied the ink for Magna Carta.
      - The future Charles the Second hid in one, as hundreds of pub signs recall.
      - It grows from an acorn.
    answer: oak
    also: [oak tree, English oak]
    not: [elm, ash, beech]
    level: easy
    fact: About six thousand trees, most of them this kind, went into building Nelson's ship Victory.
  - category: earth
    question: Which fruit?
    clues:
      - Its flowers switch sex from one day to the next, and its best-known variety is named after a Californian postman.
      - Once called the alligator pear, it has been blamed for young people being unable to afford houses.
      - You mash it to make guacamole.
    answer: avocado
    also: [avo]
    not: [mango, papaya, olive]
    level: easy
    fact: It never ripens on the tree, so growers can leave it hanging there for months as storage.
  - category: earth
    question: Which gas?
    clues:
      - It is made underground by radioactive rocks, and a leak of it once knocked out a hospital's iPhones.
      - In liquid form it cools the magnets of hospital scanners, and it is element number two.
      - It lifts party balloons and makes voices squeaky.
    answer: helium
    not: [hydrogen, neon, nitrogen]
    level: medium
    fact: Cooled almost to absolute zero, it can creep up the walls of its container and escape.
  - category: earth
    question: Which mountain?
    clues:
      - Its three cones are called Shira, Mawenzi and Kibo, and it was once claimed as Germany's highest point.
      - Hemingway wrote about its snows, and Toto squeezed it into a song.
      - This Tanzanian volcano is Africa's highest peak.
    answer: Kilimanjaro
    also: [Mount Kilimanjaro]
    not: [Mount Kenya, Everest, Table Mountain]
    level: medium
    fact: In 2016 a pizza was delivered to its summit, after a journey of four days.
  - category: earth
    question: Which country?
    clues:
      - It built six nuclear bombs and then dismantled them, and its anthem is sung in five languages.
      - Kruger National Park and Table Mountain are among its sights.
      - Its cities include Johannesburg and Cape Town.
    answer: South Africa
    not: [Namibia, Zimbabwe, South Sudan]
    spoken: {Johannesburg: Jo-hannisburg}
    level: easy
    fact: Two Nobel Peace Prize winners, Nelson Mandela and Desmond Tutu, lived on the same street in Soweto.
  - category: earth
    question: Which natural material?
    clues:
      - The Greek name for it gave us the word electricity.
      - It washes up on Baltic beaches, sometimes with an ancient insect inside.
      - This fossil tree resin shares its name with the middle traffic light.
    answer: amber
    not: [jet, ambergris, opal]
    level: medium
    fact: A whole room panelled with it was looted from a Russian palace in 1941, and vanished.
  - category: earth
    question: Which bird?
    clues:
      - It builds a nest of mud, and eats with its head upside down.
      - It gets its bright colour from the tiny shrimps that it eats.
      - It is pink and often stands on one leg.
    answer: flamingo
    not: [stork, pelican, heron]
    level: child
    fact: Its chicks hatch grey or white, and take a couple of years to turn pink.
  - category: earth
    question: Which natural wonder?
    clues:
      - An American army explorer called the area altogether valueless, and predicted that visitors would never come.
      - The Colorado River carved it a mile deep.
      - This enormous gorge is Arizona's greatest attraction.
    answer: Grand Canyon
    not: [Monument Valley, Death Valley, Bryce Canyon]
    level: easy
    fact: Its two main visitor villages are about ten miles apart, but over two hundred miles by road.
  - category: earth
    question: Which gemstone?
    clues:
      - The chemist Lavoisier destroyed one with sunlight, and a park in Arkansas lets you keep any that you find.
      - The Cullinan and the Koh-i-Noor are famous examples.
      - Made of pure carbon, it is said to be a girl's best friend.
    answer: diamond
    not: [ruby, sapphire, emerald]
    level: easy
    fact: Scientists think that it may fall like rain deep inside Neptune and Uranus.
  - category: earth
    question: Which country?
    clues:
      - Its state television took Thursdays off until 1987, and its capital banned pet dogs for sixty years.
      - One of its volcanoes grounded Europe's flights in 2010.
      - Its capital is Reykjavik.
    answer: Iceland
    not: [Ireland, Greenland, Norway]
    spoken: {Reykjavik: Rake-yavik}
    level: easy
    fact: Beer was banned there until 1989, and the first of March is celebrated as Beer Day.
  - category: earth
    question: Which country?
    clues:
      - It has a postal code spelled ho ho ho, and gained a land border with Denmark in 2022.
      - It has the longest coastline in the world, touching three oceans.
      - Toronto and Vancouver are among its cities.
    answer: Canada
    not: [United States, Russia, Norway]
    level: easy
    fact: For decades, its sailors and Denmark's contested a tiny island by leaving each other bottles of whisky and schnapps.
  - category: earth
    question: Which plant?
    clues:
      - In Norse myth a dart made from it killed the god Balder.
      - This white-berried parasite grows in clumps high in other trees.
      - People kiss beneath it at Christmas.
    answer: mistletoe
    not: [holly, ivy, yew]
    level: medium
    fact: Its name is often traced to old words for dung and twig, because birds spread its seeds.
  - category: earth
    question: Which islands?
    clues:
      - Their first known visitor was a bishop blown off course in 1535, and one bird there drinks blood.
      - They belong to Ecuador and were the home of Lonesome George.
      - Darwin studied their finches and giant tortoises.
    answer: Galápagos Islands
    also: [Galápagos]
    not: [Seychelles, Canary Islands, Falkland Islands]
    spoken: {Galápagos: Guh-lappagus}
    level: medium
    fact: Visitors leave unstamped postcards in a barrel there, for other travellers to deliver by hand.
  - category: earth
    question: Which natural wonder?
    clues:
      - In 2009 a caretaker's post here was advertised as the best job in the world.
      - Its tiny builders turn white when the water off Queensland gets too warm.
      - It is Australia's vast stretch of coral.
    answer: Great Barrier Reef
    also: [Barrier Reef]
    not: [Ningaloo Reef, Great Australian Bight, Coral Triangle]
    level: easy
    fact: It covers an area bigger than Italy.
  - category: earth
    question: Which metal?
    clues:
      - Ötzi the Iceman carried an axe made of it, and it turns fireworks blue.
      - It forms the skin of the Statue of Liberty, which is why she turned green.
      - This reddish metal is used for electric wires and water pipes.
    answer: copper
    not: [bronze, brass, iron]
    spoken: {Ötzi: Urt-see}
    level: medium
    fact: It kills many germs on contact, which is why some hospitals use it for door handles.
  - category: earth
    question: Which insect?
    clues:
      - A wooden British warplane was named after it, as was a device that drives away teenagers.
      - One trapped in amber supplies the dinosaur blood in Jurassic Park.
      - This whining biter spreads malaria.
    answer: mosquito
    also: [mozzie, mossie, skeeter]
    not: [tsetse fly, midge, flea]
    level: easy
    fact: One kind thrives in the tunnels of the London Underground, and tormented people sheltering from the Blitz.
  - category: earth
    question: Which sight in the sky?
    clues:
      - You can only see one when the Sun is behind you.
      - Stories say that there is a pot of gold at its end.
      - This arch of seven colours appears in the sky after a shower.
    answer: rainbow
    not: [halo, aurora, eclipse]
    level: child
    fact: It is really a full circle, but the ground usually hides the bottom half.
  - category: earth
    question: Which country?
    clues:
      - Its electricity runs at different frequencies in the east and the west, and it calls its green traffic lights blue.
      - Its main islands include Honshu and Hokkaido.
      - Mount Fuji rises near its capital, Tokyo.
    answer: Japan
    not: [China, South Korea, Taiwan]
    spoken: {Hokkaido: Hock-eye-doe}
    level: easy
    fact: A recount in 2023 found that it had about fourteen thousand islands, twice as many as it thought.
  - category: earth
    question: Which metal?
    clues:
      - Colliding neutron stars forge it, and eucalyptus trees draw traces of it up into their leaves.
      - Its chemical symbol comes from the Latin word aurum.
      - Everything King Midas touched turned into it.
    answer: gold
    not: [silver, platinum, copper]
    spoken: {Midas: Mydus}
    level: easy
    fact: An Olympic champion's medal is mostly silver, with only about six grams of the real thing.
  - category: earth
    question: Which insect?
    clues:
      - It has five eyes, and it can learn to tell human faces apart.
      - It dances to show its sisters where food is, and builds little wax rooms with six sides.
      - It buzzes, lives in a hive and makes honey.
    answer: bee
    also: [honeybee, honey bee, bumblebee]
    not: [wasp, ant, hornet]
    level: child
    fact: One worker makes only about a twelfth of a teaspoon of honey in her whole life.
  - category: earth
    question: Which desert?
    clues:
      - The author of The Little Prince crashed in it, and whale skeletons lie in one of its valleys.
      - The Tuareg have led salt caravans across it for centuries.
      - Its sands and stony plains cover most of North Africa.
    answer: Sahara
    also: [Sahara Desert]
    not: [Gobi, Kalahari, Namib]
    level: easy
    fact: Its loneliest tree, the only one for hundreds of kilometres, was knocked down by a truck in 1973.
  - category: earth
    question: Which animal?
    clues:
      - It has two thumbs on each hand, and its newborn baby is the size of a jelly bean.
      - It has a pouch and a big black nose, and sleeps for up to twenty hours a day.
      - This fluffy grey Australian hugs trees and eats eucalyptus leaves.
    answer: koala
    also: [koala bear]
    not: [wombat, sloth, kangaroo]
    level: child
    fact: Its fingerprints look so much like ours that they are hard to tell apart.
  - category: earth
    question: Which vitamin?
    clues:
      - Most mammals make their own, but guinea pigs and humans cannot.
      - Sailors who lacked it suffered from scurvy.
      - Oranges are famously rich in it.
    answer: vitamin C
    also: [C, ascorbic acid]
    not: [vitamin D, vitamin A, vitamin E, vitamin B]
    level: easy
    fact: Weight for weight, a red pepper holds more than twice as much of it as an orange.
  - category: earth
    question: Which island?
    clues:
      - Its main language has its closest relatives in Borneo, more than four thousand miles away.
      - It has an avenue of giant baobabs and is the natural home of lemurs.
      - In an animated film, four animals from a New York zoo wash up here.
    answer: Madagascar
    not: [Mauritius, Zanzibar, Sri Lanka]
    level: medium
    fact: About nine in ten of its native plants and reptiles live nowhere else on Earth.
  - category: earth
    question: Which animal?
    clues:
      - The painter Rossetti kept one in Chelsea, and drew himself weeping when it died.
      - It blocks its front door with its armoured rump, and leaves cube-shaped droppings.
      - This stocky Australian burrower has a name that rhymes with combat.
    answer: wombat
    not: [koala, quokka, bandicoot]
    level: medium
    fact: It looks slow, but over a short distance it can run at forty kilometres an hour.
  - category: earth
    question: Which river?
    clues:
      - It squeezes through the Iron Gates, and sixty pairs of iron shoes stand on its bank as a memorial.
      - It flows through four capitals, including Belgrade and Budapest.
      - A Strauss waltz insists that it is blue.
    answer: Danube
    also: [River Danube, Danube River]
    not: [Rhine, Volga, Elbe]
    spoken: {Strauss: Strouse}
    level: hard
    fact: Its length is marked backwards, starting from kilometre zero at the sea.
  - category: earth
    question: Which flower?
    clues:
      - Its sap wilts other blooms in a vase, and it is farmed for a dementia drug.
      - Wordsworth saw a golden host of them while wandering lonely as a cloud.
      - This yellow spring trumpet is worn on Saint David's Day.
    answer: daffodil
    also: [narcissus]
    not: [tulip, primrose, buttercup]
    level: medium
    fact: The Isles of Scilly Wildlife Trust's rent for its land was set at one of these flowers a year.
  - category: earth
    question: Which animal?
    clues:
      - Its eyes turn from gold to blue in winter, and a British submarine once carried one for weeks.
      - The Sami people herd it across Lapland.
      - Rudolph is one.
    answer: reindeer
    also: [caribou]
    not: [moose, elk, red deer]
    level: easy
    fact: Adult males shed their antlers before Christmas, so Santa's antlered team is probably female.
  - category: earth
    question: Which country?
    clues:
      - Its clocks run five hours and forty-five minutes ahead of Greenwich.
      - Its flag is shaped like two stacked triangles, and it is the home of the Gurkhas.
      - Its capital is Kathmandu.
    answer: Nepal
    not: [Tibet, Bhutan, India]
    level: medium
    fact: Its constitution includes step-by-step geometry instructions for drawing the flag.
  - category: earth
    question: Which dinosaur?
    clues:
      - Its babies may have been fluffy, and it had a wishbone, just like a chicken.
      - Its teeth were as long as bananas, and the nervous green dinosaur in Toy Story is one.
      - This giant meat eater had huge jaws and famously tiny arms.
    answer: Tyrannosaurus rex
    also: [T rex, Tyrannosaurus]
    not: [Velociraptor, Triceratops, Allosaurus]
    level: child
    fact: It lived closer in time to us than to Stegosaurus.
  - category: earth
    question: Which fruit?
    clues:
      - Columbus met it in Guadeloupe, and a tiny one tops the Wimbledon men's trophy.
      - Its enzymes stop jelly from setting, and SpongeBob lives in one.
      - Some people are outraged to find it on a Hawaiian pizza.
    answer: pineapple
    not: [kiwi fruit, papaya, coconut]
    level: easy
    fact: Each plant takes about two years to produce a single fruit.
  - category: earth
    question: Which natural wonder?
    clues:
      - It has moved about seven miles in twelve thousand years, and in 1848 ice silenced it for a day.
      - Boats called Maid of the Mist carry visitors up to its Horseshoe.
      - This thundering cascade lies on the border between Canada and the United States.
    answer: Niagara Falls
    also: [Niagara]
    not: [Victoria Falls, Angel Falls, Iguazu Falls]
    level: medium
    fact: In 1969 engineers switched off its American side for months, and found heaps of coins.
  - category: earth
    question: Which animal?
    clues:
      - It has ten sex chromosomes, and Churchill asked for one to be shipped to him in wartime.
      - It hunts in Australian streams with its eyes shut, sensing electricity.
      - This furry mammal lays eggs and has webbed feet and a broad, flat beak.
    answer: platypus
    also: [duck-billed platypus, duckbill]
    not: [echidna, beaver, otter]
    level: medium
    fact: Its fur glows blue-green under ultraviolet light.
  - category: earth
    question: Which country?
    clues:
      - France's longest land border is with this country, which was named after a tree.
      - It is the only country in the Americas whose official language is Portuguese.
      - Its most famous carnival fills the streets of Rio.
    answer: Brazil
    not: [Argentina, Spain, Belgium]
    level: easy
    fact: Its northern tip is closer to Canada than to its own southern tip.
  - category: earth
    question: Which metal?
    clues:
      - Traces of it, left by powerful laxatives, helped archaeologists to find a campsite of the explorers Lewis and Clark.
      - It shares its name with a planet and a Roman messenger god.
      - This shiny liquid used to fill thermometers.
    answer: mercury
    also: [quicksilver]
    not: [lead, silver, gallium]
    level: medium
    fact: Old lighthouses floated their huge lenses on baths of it, so that a finger could turn them.
  - category: earth
    question: Which body in the solar system?
    clues:
      - It has mountains of water ice, and its discoverer's ashes have flown past it.
      - The New Horizons probe found a huge pale heart on its surface.
      - It was demoted to dwarf planet in 2006.
    answer: Pluto
    not: [Ceres, Neptune, Eris]
    level: easy
    fact: Between its discovery and its demotion, it did not complete even a third of one orbit.
  - category: earth
    question: Which sea creature?
    clues:
      - It tastes whatever it touches, and sometimes it punches fish.
      - It has three hearts and no bones, and squirts ink to escape.
      - It has eight arms covered in suckers.
    answer: octopus
    also: [octopuses, octopi]
    not: [squid, cuttlefish, jellyfish]
    level: child
    fact: It can squeeze through almost any hole that is bigger than its beak.
  - category: earth
    question: Which gas?
    clues:
      - Its name means acid maker, and as a liquid it is pale blue and clings to a magnet.
      - It makes up about twenty-one percent of the air.
      - Plants give it out, and we must breathe it in to live.
    answer: oxygen
    also: [O2, O two]
    not: [nitrogen, carbon dioxide, hydrogen]
    level: easy
    fact: About half of what is made on Earth comes from the ocean, mostly from tiny plankton.
  - category: earth
    question: Which animal?
    clues:
      - It chirps like a bird, and its babies have a long, fluffy stripe of grey hair.
      - Black lines run down its face like tears, and it steers with its tail when it runs.
      - This spotted cat is the fastest runner on land.
    answer: cheetah
    not: [leopard, jaguar, puma]
    level: child
    fact: Some zoos give nervous cubs a puppy to grow up with, to keep them calm.
  - category: earth
    question: Which reptile?
    clues:
      - Its feet look like mittens, and the smallest kind can sit on your fingertip.
      - Its eyes can look two ways at once, and it shoots out a very long, sticky tongue.
      - This lizard is famous for changing colour.
    answer: chameleon
    not: [gecko, iguana, salamander]
    level: child
    fact: It changes colour mostly to show its mood or to warm up, rather than to hide.
  - category: earth
    question: Which planet?
    clues:
      - Three Lego figures were sent to orbit it, and its day lasts just under ten hours.
      - Its Great Red Spot is a storm that has raged for generations.
      - It is the biggest planet in the solar system.
    answer: Jupiter
    not: [Saturn, Neptune, Mars]
    level: easy
    fact: It is more than twice as massive as all the other planets put together.
  - category: earth
    question: Which island country?
    clues:
      - Arthur C. Clarke lived here for half a century, and its national sport is volleyball.
      - Shaped like a teardrop, it is famous for cinnamon, tea and cricket.
      - Once called Ceylon, it lies just off the tip of India.
    answer: Sri Lanka
    not: [Maldives, Mauritius, Singapore]
    level: medium
    fact: In 1960 it became the first country to have a woman as prime minister.
  - category: earth
    question: Which gemstone?
    clues:
      - A Walter Scott novel is blamed for its unlucky reputation, and up to a tenth of it is typically water.
      - October's birthstone, it is the national gem of Australia.
      - This milky stone flashes with rainbow colours, and Starburst sweets were once named after it.
    answer: opal
    not: [jade, moonstone, pearl]
    level: hard
    fact: In Australia, some dinosaur bones have turned entirely into this gem.
  - category: earth
    question: Which metal?
    clues:
      - Once a luxury, it was chosen for the tip of the Washington Monument in 1884.
      - It is extracted from bauxite, and Americans say its name with one syllable fewer than the British.
      - This light metal is used for drink cans and kitchen foil.
    answer: aluminium
    also: [aluminum]
    not: [tin, titanium, steel]
    level: medium
    fact: Recycling it takes only about a twentieth of the energy needed to make it new.
  - category: earth
    question: Which part of the world?
    clues:
      - It has a waterfall as red as blood, and tens of thousands of meteorites have been collected there.
      - A treaty of 1959 reserves this continent for peace and science.
      - The South Pole is here.
    answer: Antarctica
    also: [Antarctic]
    not: [Arctic, Asia, Africa]
    level: easy
    fact: It counts as a desert, because so little snow or rain falls there.
  - category: earth
    question: Which organ?
    clues:
      - Babylonian priests read the future in it, and Elizabethans thought it the seat of love.
      - It makes bile, and hepatitis inflames it.
      - Heavy drinking can scar it with cirrhosis.
    answer: liver
    not: [kidney, pancreas, spleen]
    level: medium
    fact: What a living donor has left grows back to nearly full size within a few months.
  - category: earth
    question: Which animal?
    clues:
      - It can walk more than a mile in one night, and milk gives it a tummy ache.
      - It sleeps through winter under a pile of leaves, and Sonic is a blue one.
      - This small garden visitor rolls into a prickly ball.
    answer: hedgehog
    not: [porcupine, badger, mole]
    level: child
    fact: Its babies are called hoglets, and are born with their spines hidden under the skin.
  - category: earth
    question: Which spice?
    clues:
      - In 1667 the English gave up an island where it grew, and the Dutch gave up Manhattan.
      - It is the seed inside the lacy covering sold as mace.
      - You grate it over eggnog, and footballers use its name for a ball played between the legs.
    answer: nutmeg
    not: [cinnamon, clove, allspice]
    level: hard
    fact: Wealthy Georgians carried their own in tiny silver pocket graters.
  - category: earth
    question: Which animal?
    clues:
      - It is born pink and tiny, and grows up to spend half of every day chewing.
      - In a cartoon film, one called Po becomes a kung fu master.
      - This cuddly black and white heavyweight munches bamboo in China.
    answer: giant panda
    also: [panda, panda bear]
    not: [red panda, koala, polar bear]
    level: child
    fact: Some males do a handstand when they pee, to leave their scent higher up a tree.
  - category: earth
    question: Which lake?
    clues:
      - A Wellington bomber was raised from it in 1985, and John Cobb died on it chasing a speed record.
      - Urquhart Castle overlooks it, in the Great Glen of the Highlands.
      - A long-necked Scottish monster is supposed to live in it.
    answer: Loch Ness
    also: [Ness]
    not: [Loch Lomond, Windermere, Lough Neagh]
    spoken: {Urquhart: Urkert}
    level: easy
    fact: A 2018 search of its water found no reptile DNA at all, but a great deal from eels.
  - category: earth
    question: Which natural landmark?
    clues:
      - It has a Wishing Chair, an Organ and a Boot, and appears on a Led Zeppelin album cover.
      - Legend says that Finn McCool built it to reach a rival in Scotland.
      - Its forty thousand basalt columns step into the sea in Northern Ireland.
    answer: Giant's Causeway
    not: [Cliffs of Moher, Fingal's Cave, Blarney Stone]
    level: medium
    fact: Samuel Johnson said that it was worth seeing, but not worth going to see.
  - category: earth
    question: Which country?
    clues:
      - It has exported camels to Saudi Arabia, and one of its councils fined NASA for littering.
      - Its capital was built from scratch as a compromise between two rival cities.
      - It is home to the Outback and the kangaroo.
    answer: Australia
    also: [Oz]
    not: [Austria, New Zealand, Brazil]
    level: easy
    fact: In 1967 its prime minister vanished while swimming, and a swimming pool was named in his memory.
  - category: earth
    question: Which fish?
    clues:
      - Its eyes move separately, its tail is square in cross-section, and couples greet each morning with a dance.
      - It is the father who gets pregnant and gives birth.
      - It swims upright, has a curly tail and resembles a chess knight.
    answer: seahorse
    also: [sea horse]
    not: [pipefish, starfish, clownfish]
    level: medium
    fact: It has no teeth and no true stomach, so it has to eat almost constantly.
  - category: earth
    question: Which sea creature?
    clues:
      - Every one starts life as a boy, and the biggest in the group turns into a girl.
      - It lives safely among the stinging arms of a sea anemone.
      - It is orange with white stripes, and Nemo is one.
    answer: clownfish
    also: [clown fish, anemonefish]
    not: [goldfish, angelfish, blue tang]
    spoken: {anemone: uh-nemmunee}
    level: child
    fact: It talks to its neighbours by clacking its teeth together.
  - category: earth
    question: Which animal?
    clues:
      - It never really grows up, and it is named after an Aztec god.
      - It can grow back a lost leg, and in Minecraft you can scoop one up in a bucket.
      - This smiling pink water pet has feathery gills, and its name starts like a tool for chopping wood.
    answer: axolotl
    also: [Mexican walking fish]
    not: [newt, tadpole, gecko]
    spoken: {axolotl: ax-uh-lottle}
    level: child
    fact: It can even regrow parts of its heart and brain.
  - category: earth
    question: Which animal?
    clues:
      - It has webbed feet, barks like a dog, and eats its own poo for breakfast.
      - It is so calm that birds sit on its back, and an internet song repeats its name.
      - This brown South American swimmer looks like a giant guinea pig.
    answer: capybara
    also: [capy]
    not: [beaver, wombat, otter]
    spoken: {capybara: cappy-bah-ruh}
    level: child
    fact: Its teeth never stop growing, and it can nap in the water with only its nose poking out.
  - category: earth
    question: Which animal?
    clues:
      - It lives in mountain trees, and wraps its stripy tail round itself like a blanket.
      - In a Pixar film, a girl called Mei turns into a giant one whenever she gets excited.
      - This small, rusty-coloured bamboo eater shares part of its name with a black and white bear.
    answer: red panda
    also: [lesser panda, firefox]
    not: [raccoon, squirrel, koala]
    spoken: {Mei: May}
    level: child
    fact: When startled, it stands on its back legs and holds up its paws to look bigger.
  - category: earth
    question: Which animal?
    clues:
      - Warm sand makes its eggs hatch as girls, and cooler sand as boys.
      - In Finding Nemo, one called Crush surfs the ocean currents.
      - It swims with a shell on its back, and four famous ones are ninjas.
    answer: turtle
    also: [sea turtle, green turtle]
    not: [crab, seal, crocodile]
    level: child
    fact: After decades at sea, mothers find their way back to the coast where they hatched.
  - category: earth
    question: Which animal?
    clues:
      - It giggles when it is tickled, in a voice too high for us to hear.
      - In a Pixar film, one called Remy cooks in a Paris restaurant.
      - It looks like a big mouse, and the Pied Piper led hundreds out of town.
    answer: rat
    also: [brown rat]
    not: [hamster, gerbil, guinea pig]
    level: child
    fact: Scientists have taught some to drive tiny cars in return for breakfast cereal.
  - category: earth
    question: Which fruit?
    clues:
      - It has three eyes but cannot see, and doormats are made from it.
      - Moana's village sings about it, and tiny pirates wear it as armour.
      - It is brown and hairy outside, white inside, and grows on a palm tree.
    answer: coconut
    also: [coco]
    not: [mango, pineapple, date]
    spoken: {Moana: Mo-ah-nuh}
    level: child
    fact: Some octopuses carry two halves of its shell around, and climb inside to hide.
  - category: earth
    question: Which animal?
    clues:
      - It dives head first into snow to catch mice, and its home is called an earth.
      - Nick Wilde is one, and a silly song asks what it says.
      - This sly, orange hunter has a bushy tail and steals chickens.
    answer: fox
    also: [red fox]
    not: [wolf, badger, weasel]
    level: child
    fact: In 2011 one was found living on the seventy-second floor of a London skyscraper.
  - category: earth
    question: Which bird?
    clues:
      - Some kinds live in burrows, and a group of them is called a parliament.
      - Harry Potter has a white one, and the Duolingo bird is a green one.
      - It hunts at night and hoots.
    answer: owl
    also: [snowy owl, barn owl]
    not: [eagle, hawk, parrot]
    level: child
    fact: Many kinds have one ear higher than the other, which helps them pinpoint a mouse in the dark.
  - category: earth
    question: Which natural material?
    clues:
      - Wind can spin it into threads like golden hair, and it built the islands of Hawaii.
      - In a jumping game, you must stay on the furniture because the floor is this.
      - This red-hot melted rock pours out of a volcano.
    answer: lava
    also: [magma, molten rock]
    not: [ash, fire, mud]
    level: child
    fact: One volcano in Tanzania pours out a black kind that turns white after it cools.
  - category: earth
    question: Which bird?
    clues:
      - It can remember about a hundred faces, and its wild ancestors lived in the jungles of Asia.
      - In the Minecraft film, a baby zombie rides one like a jockey.
      - It clucks, lays the eggs for your breakfast, and crosses the road in jokes.
    answer: chicken
    also: [hen, rooster, cockerel, chook]
    not: [duck, turkey, goose]
    level: child
    fact: Birds are living dinosaurs, so this one is a distant cousin of T rex.
  - category: earth
    question: Which animal?
    clues:
      - It hums to its baby, and some farmers use it to guard their sheep.
      - In Fortnite, a purple one is stuffed with loot.
      - This woolly, long-necked South American carries loads and spits when cross.
    answer: llama
    also: [lama]
    not: [camel, goat, donkey, alpaca]
    level: child
    fact: You can tell it from an alpaca by its long ears, which curve like bananas.
  - category: earth
    question: Which kind of weather?
    clues:
      - It makes the world sound quieter, and it happens on Mars too.
      - Each tiny piece of it has six sides, and Olaf is made of it.
      - It falls soft and white in winter, and you can sledge on it.
    answer: snow
    also: [snowflake, snowfall, snowing]
    not: [hail, rain, frost]
    level: child
    fact: In some mountains, tiny algae turn it pink and make it smell like watermelon.
  - category: earth
    question: Which extinct creature?
    clues:
      - People once built huts from its bones, and drew it on their walls.
      - Manny in the Ice Age films is one.
      - It looked like a big, hairy elephant with long, curly tusks.
    answer: mammoth
    also: [woolly mammoth]
    not: [sabre-toothed tiger, woolly rhino, yeti]
    level: child
    fact: A few were still alive on an Arctic island when the pyramids of Egypt were built.
  - category: earth
    question: Which animal?
    clues:
      - It has thousands of tiny teeth, but only one foot.
      - Its eyes are on stalks, and in a cartoon film one called Turbo races against cars.
      - It is very slow, leaves a slimy trail and carries its house on its back.
    answer: snail
    also: [garden snail]
    not: [slug, worm, tortoise]
    level: child
    fact: One glued to a museum card in 1846 was found to be alive four years later.
  - category: earth
    question: Which animal?
    clues:
      - It can hardly sweat, and it is so good at sniffing that it finds truffles underground.
      - The Angry Birds fight green ones, and three little ones built houses.
      - It says oink, and Peppa is one.
    answer: pig
    also: [piglet, hog, piggy]
    not: [cow, sheep, dog]
    level: child
    fact: Scientists have taught some to play a video game by moving the joystick with their snouts.
  - category: earth
    question: Which object in space?
    clues:
      - It has quakes, and its dust smells like fireworks that have just gone off.
      - It pulls the sea to make the tides, and Gru tries to steal it.
      - It shines at night, and a cow jumps over it in a nursery rhyme.
    answer: Moon
    also: [full moon]
    not: [Mars, Sun, Venus]
    spoken: {Gru: Groo}
    level: child
    fact: It drifts away from us by nearly four centimetres a year, about as fast as your fingernails grow.
  - category: earth
    question: Which object in space?
    clues:
      - Its true colour is white, and its middle spins faster than its top and bottom.
      - More than a million Earths would fit inside this star.
      - It rises every morning and keeps us warm.
    answer: Sun
    not: [Moon, Jupiter, North Star]
    level: child
    fact: Its light takes about eight minutes to reach us, so you always see it as it was.
  - category: earth
    question: Which sea creature?
    clues:
      - It has no bones, and its skin feels like sandpaper.
      - It grows new teeth all its life, and one kind has a head like a hammer.
      - Its fin sticks out of the water, and a baby one goes doo doo doo in a song.
    answer: shark
    also: [great white shark, great white]
    not: [whale, dolphin, piranha]
    level: child
    fact: Its ancestors were swimming in the sea before the first trees grew on land.
  - category: earth
    question: Which sea creature?
    clues:
      - It has a belly button, and its ear wax shows how old it is.
      - It gulps millions of tiny shrimps a day, and its spout is as high as a house.
      - It is the biggest animal in the world, and its name includes the colour of the sky.
    answer: blue whale
    also: [whale]
    not: [shark, giant squid, dolphin]
    level: child
    fact: Its baby puts on about ninety kilos a day, just by drinking milk.
  - category: earth
    question: Which sea creature?
    clues:
      - Some wear a sponge on their face when they go looking for food.
      - It talks in clicks and whistles, and one kind is called the bottlenose.
      - This clever, smiling grey swimmer leaps out of the waves beside boats.
    answer: dolphin
    also: [bottlenose dolphin]
    not: [seal, shark, sea lion]
    level: child
    fact: It can recognise an old friend's whistle after twenty years apart.
  - category: earth
    question: Which animal?
    clues:
      - It licks its arms to keep cool, and finds it very hard to walk backwards.
      - The males box each other, and the baby is called a joey.
      - This big Australian hops along with its baby in a pouch.
    answer: kangaroo
    also: [roo]
    not: [koala, wombat, rabbit]
    level: child
    fact: When it walks slowly, it pushes with its tail like a fifth leg.
  - category: earth
    question: Which animal?
    clues:
      - Its babies have spots, and it can laze about for twenty hours a day.
      - It lives in a family called a pride.
      - It has a mane and a mighty roar, and Simba is one.
    answer: lion
    also: [lioness]
    not: [tiger, leopard, hyena]
    level: child
    fact: Its roar can be heard about eight kilometres away.
  - category: earth
    question: Which animal?
    clues:
      - It drinks through its skin, and uses its eyeballs to help push food down.
      - In fairy tales, a kiss turns it into a prince.
      - It starts as a tadpole, then hops about and croaks.
    answer: frog
    also: [tree frog]
    not: [newt, lizard, fish, toad]
    level: child
    fact: One kind in Alaska freezes solid in winter, then thaws out in spring and hops away.
  - category: earth
    question: Which insect?
    clues:
      - It sips from muddy puddles, and some kinds travel thousands of miles to escape the winter.
      - It tastes with its feet, and its kinds include the monarch and the red admiral.
      - A very hungry caterpillar turns into this beautiful creature.
    answer: butterfly
    also: [butterflies]
    not: [dragonfly, bee, grasshopper]
    level: child
    fact: Some kinds in the Amazon sip the tears of turtles to get salt.
  - category: earth
    question: Which creepy-crawly?
    clues:
      - It has pale blue blood, and one kind lives underwater in a bubble of air.
      - It often has eight eyes, and one frightened Little Miss Muffet away.
      - It has eight legs and spins a web.
    answer: spider
    not: [scorpion, beetle, centipede]
    level: child
    fact: Many kinds eat their old web and recycle it into a new one.
  - category: earth
    question: Which animal?
    clues:
      - It swallows stones, and carries its babies gently in its mouth.
      - In Peter Pan, one has swallowed a ticking clock.
      - This big, snappy reptile lurks in the River Nile and looks like an alligator.
    answer: crocodile
    also: [croc]
    not: [lizard, snake, hippo]
    level: child
    fact: It cannot stick its tongue out, because the tongue is fixed to the bottom of its mouth.
  - category: earth
    question: Which dinosaur?
    clues:
      - It snipped plants with a beak like a parrot's, and its head was as long as a door.
      - It wore a big bony frill round its neck.
      - It had three horns on its face.
    answer: Triceratops
    not: [Stegosaurus, Diplodocus, Ankylosaurus]
    spoken: {Triceratops: try-serra-tops}
    level: child
    fact: It had up to eight hundred teeth, stacked in columns so that new ones replaced the worn.
  - category: earth
    question: Which part of the body?
    clues:
      - It makes its own electricity, and has four little doors inside.
      - The Tin Man wants one, and you draw it on a Valentine's card.
      - It beats in your chest and pumps your blood.
    answer: heart
    not: [lungs, brain, stomach]
    level: child
    fact: It beats about a hundred thousand times every day.
  - category: earth
    question: Which part of the body?
    clues:
      - Nobody else's are quite like yours, and they were already hiding inside you when you were born.
      - When one falls out, a fairy may pay you for it.
      - You brush them twice a day and use them to chew.
    answer: teeth
    also: [tooth]
    not: [nails, bones, hair]
    level: child
    fact: In France and Spain, children's lost ones are collected by a little mouse instead of a fairy.
  - category: earth
    question: Which plant?
    clues:
      - Big ones swell up after rain, and tiny owls nest inside them.
      - Cowboy cartoons show it with two arms sticking up.
      - This green desert plant is covered in prickles.
    answer: cactus
    also: [cacti]
    not: [palm tree, nettle, thistle]
    spoken: {saguaro: suh-wah-ro}
    level: child
    fact: The giant saguaro kind can take seventy-five years to grow its first arm.
  - category: earth
    question: Which vegetable?
    clues:
      - Its leaves are feathery, and an orchestra in Vienna carves it into flutes.
      - People say that it helps you see in the dark.
      - Rabbits love this orange root, and it makes a good nose for a snowman.
    answer: carrot
    not: [parsnip, turnip, beetroot]
    level: child
    fact: It is so sugary that pet rabbits should only have it as a treat.
  - category: earth
    question: Which fruit?
    clues:
      - It belongs to the rose family, and its plant spreads by sending out runners.
      - It wears about two hundred seeds on the outside.
      - This red summer fruit is eaten with cream, and makes milkshakes pink.
    answer: strawberry
    also: [strawberries]
    not: [raspberry, cherry, tomato]
    level: child
    fact: Each little pip on its skin is really a separate fruit, with its own seed inside.
  - category: earth
    question: Which plant?
    clues:
      - It can grow as heavy as a small car, and people race hollow ones as boats.
      - Cinderella's coach is made from one.
      - At Halloween, you carve a face in this big orange ball.
    answer: pumpkin
    not: [melon, turnip, cucumber]
    level: child
    fact: Before it became the Halloween lantern, people in Ireland and Scotland carved turnips.
  - category: earth
    question: Which insect?
    clues:
      - When it is scared, smelly yellow juice leaks out of its knees.
      - Gardeners love it because it gobbles up greenfly.
      - This little round beetle is red with black spots.
    answer: ladybird
    also: [ladybug, lady beetle]
    not: [firefly, cockroach, grasshopper]
    level: child
    fact: Four of them flew on the space shuttle in 1999, and still managed to catch their dinner.
  - category: earth
    question: Which insect?
    clues:
      - Some kinds keep greenfly like tiny cows, and others cling together to make rafts.
      - It can carry many times its own weight, and follows its friends in a long line.
      - This tiny worker lives in a hill and marches off with your picnic.
    answer: ant
    not: [bee, beetle, wasp]
    level: child
    fact: Scientists reckon there are about two and a half million of them for every person on Earth.
  - category: earth
    question: Which animal?
    clues:
      - Its nest is called a drey, and it can twist its feet round to point backwards.
      - Sandy, SpongeBob's friend in the diving suit, is one.
      - It has a bushy tail, runs up trees and buries nuts.
    answer: squirrel
    also: [red squirrel, grey squirrel, gray squirrel]
    not: [rabbit, mouse, badger]
    level: child
    fact: When it thinks it is being watched, it pretends to bury a nut to fool thieves.
  - category: earth
    question: Which object?
    clues:
      - The whole Earth is a giant one, and cutting one in half just gives you two.
      - It has a north end and a south end, and can push or pull without touching.
      - It picks up paper clips and sticks to the fridge.
    answer: magnet
    also: [fridge magnet]
    not: [battery, glue, spring]
    level: child
    fact: Farmers feed one to cows, to catch any nails and wire that they swallow.
  - category: earth
    question: Which continent?
    clues:
      - It has more than fifty countries, and wild penguins live at its southern tip.
      - Egypt and Kenya are part of it.
      - Wild lions, zebras and giraffes roam its plains.
    answer: Africa
    not: [Asia, South America, Australia]
    level: child
    fact: It is so big that China, India and the United States would fit inside it together.
  - category: earth
    question: Which place?
    clues:
      - The Sun rises there only once a year, and submarines sometimes pop up for a visit.
      - From there, every way you walk is south.
      - Santa's workshop is said to be there, at the very top of the world.
    answer: North Pole
    not: [South Pole, Lapland, Antarctica]
    level: child
    fact: It has no official time zone, so visitors can choose whatever time they like.
  - category: earth
    question: Which scientific instrument?
    clues:
      - It had three hundred and forty-four ways to fail while unfolding, and carries a parasol as big as a tennis court.
      - Launched on Christmas Day 2021, it sees in infrared with eighteen golden hexagons.
      - This space telescope, the successor to Hubble, has a surname that sounds like a spider's home.
    answer: James Webb
    also: [Webb, James Webb Space Telescope, James Webb telescope, Webb telescope, JWST]
    not: [Kepler, Spitzer, Chandra]
    level: hard
    fact: It is sensitive enough, in theory, to detect the heat of a bumblebee as far away as the Moon.
  - category: earth
    question: Which structure?
    clues:
      - A gorilla suit was smuggled into it in 2016, and Pizza Hut once made a delivery there.
      - Chris Hadfield sang a David Bowie song in it, and its residents see sixteen sunrises a day.
      - Astronauts from many countries moved into this orbiting laboratory from the year 2000.
    answer: International Space Station
    also: [ISS, space station]
    not: [Mir, Skylab, space shuttle]
    level: easy
    fact: Its crews recycle their sweat and urine, and joke that yesterday's coffee becomes tomorrow's coffee.
  - category: earth
    question: Which scientific discovery?
    clues:
      - It was announced on slides written in Comic Sans, while a man of eighty-three wiped away a tear.
      - Found near Geneva in 2012, this particle helps to explain why things have mass.
      - Named after an Edinburgh professor called Peter, it makes headlines with a nickname involving God.
    answer: Higgs boson
    also: [Higgs, Higgs particle, God particle]
    not: [neutrino, quark, photon]
    spoken: {boson: bo-zon}
    level: hard
    fact: The man who predicted it went out to lunch without a phone, and heard of his Nobel Prize from a passer-by.
  - category: earth
    question: Which scientific machine?
    clues:
      - In 2016 it was shut down by a small furry marten, and parts of it run colder than outer space.
      - When it was switched on in 2008, some people feared that it would create a black hole.
      - This huge underground ring near Geneva smashes protons together.
    answer: Large Hadron Collider
    also: [LHC, Hadron Collider, CERN, CERN collider]
    not: [Tevatron, nuclear reactor, Hubble]
    level: hard
    fact: Its ring is so big that operators must correct for the Moon's pull on the surrounding rock.
  - category: earth
    question: Which phenomenon in physics?
    clues:
      - The first sign was a chirp lasting a fifth of a second, picked up in Louisiana and Washington State.
      - Einstein predicted them, and a century later lasers caught some from two merging black holes.
      - These ripples in space and time are named after the force that makes apples fall.
    answer: gravitational waves
    also: [gravity waves]
    not: [radio waves, cosmic rays, sound waves]
    level: hard
    fact: The first ones detected moved the instrument's mirrors by far less than the width of a proton.
  - category: earth
    question: Which space programme?
    clues:
      - Its first flight carried Shaun the Sheep and a dummy named Commander Moonikin Campos.
      - NASA launched it to take people back to the Moon, with a capsule called Orion.
      - It is named after Apollo's twin sister, the Greek goddess of hunting.
    answer: Artemis
    also: [Artemis program, Artemis programme, Artemis one]
    not: [Gemini, Athena, Diana]
    level: hard
    fact: On its first flight, a toy Snoopy in an orange suit floated up to show when weightlessness began.
  - category: earth
    question: Which space probe?
    clues:
      - It carries a patch of uranium, a woman's brainwaves and the sound of a kiss.
      - Launched in 1977 with a golden record aboard, it reached interstellar space in 2012.
      - It shares its name, meaning traveller, with Captain Janeway's ship in Star Trek.
    answer: Voyager
    also: [Voyager one, Voyager two]
    not: [Pioneer, Cassini, Viking]
    level: hard
    fact: Its radio transmitter uses about as much power as the light bulb in an old fridge.
  - category: earth
    question: Which kind of object in space?
    clues:
      - One called Ida has a tiny companion, and one called Psyche seems to be rich in metal.
      - In 2022 NASA deliberately crashed into one, to practise defending the Earth.
      - A belt of these rocks lies between Mars and Jupiter.
    answer: asteroid
    also: [minor planet]
    not: [comet, moon, satellite]
    level: medium
    fact: Real ones have been officially named after Freddie Mercury, James Bond and each of the Beatles.
  - category: earth
    question: Which natural phenomenon?
    clues:
      - One in 1919 made Einstein famous, and it produces effects called Baily's beads and the diamond ring.
      - In April 2024, millions of North Americans put on cardboard glasses for one.
      - It happens when the Moon passes in front of the Sun.
    answer: solar eclipse
    also: [eclipse, total eclipse, eclipse of the Sun, total solar eclipse]
    not: [lunar eclipse, supermoon, solstice]
    level: easy
    fact: In 1973 scientists aboard Concorde chased one across Africa, and stayed in darkness for seventy-four minutes.
  - category: earth
    question: Which illness?
    clues:
      - Wild deer across America have caught it, and Dolly Parton gave a million dollars to fight it.
      - Its variants were given Greek letters, such as Delta and Omicron.
      - In 2020 it brought the world lockdowns, masks and a rush on toilet paper.
    answer: Covid
    also: [Covid nineteen, Covid-19, coronavirus, corona]
    not: [flu, Ebola, measles]
    level: easy
    fact: Its lockdowns made the world so still that the human rumble picked up by earthquake sensors fell by up to half.
  - category: earth
    question: Which tiny animal?
    clues:
      - Thousands of them crashed on the Moon in 2019, aboard an Israeli lander.
      - This eight-legged speck survives boiling, freezing and the vacuum of space, and Ant-Man shrinks past some.
      - Famous for being almost indestructible, it has a name that starts with a word for late.
    answer: tardigrade
    also: [water bear, moss piglet]
    not: [dust mite, amoeba, flea]
    level: hard
    fact: One revived after thirty years in a Japanese freezer, and went on to lay eggs.
  - category: earth
    question: Which sea creature?
    clues:
      - The famous specimen, trawled up near New Zealand in 2003, is kept in a jar in Sydney.
      - In 2013 it was voted the world's ugliest animal.
      - This pink, droopy-nosed internet star is named for looking like a shapeless lump.
    answer: blobfish
    also: [blob fish]
    not: [anglerfish, pufferfish, monkfish]
    level: hard
    fact: At home in the deep it looks fairly normal, and only sags when hauled to the surface.
  - category: earth
    question: Which animal?
    clues:
      - A Dutch captain mistook it for a giant rat in 1696, and named an island accordingly.
      - Roger Federer and Chris Hemsworth both took selfies with one, near Perth.
      - This little smiling marsupial is called the happiest animal in the world.
    answer: quokka
    not: [wallaby, wombat, possum]
    spoken: {quokka: kwocka}
    level: hard
    fact: Tourists are welcome to pose beside one, but can be fined for touching it.
  - category: earth
    question: Which animal?
    clues:
      - One called Stoffel escaped his pen using rakes, stones and balls of mud.
      - It sleeps off cobra bites, and a viral video of 2011 declared that it don't care.
      - This fearless black and white African is named after the sweet stuff that it steals from hives.
    answer: honey badger
    also: [ratel]
    not: [wolverine, mongoose, skunk]
    level: hard
    fact: In 2007 the British army had to deny releasing man-eating ones around Basra.
  - category: earth
    question: Which animal?
    clues:
      - Its name is Malay for roller, and George the Third was given a coat made from it.
      - Heavily trafficked, it was suspected in 2020 of passing on a certain virus.
      - This scaly, ant-loving mammal looks like a walking pine cone.
    answer: pangolin
    also: [scaly anteater]
    not: [armadillo, aardvark, porcupine]
    level: hard
    fact: Its tongue is so long that it is anchored deep inside the body, down near the pelvis.
  - category: earth
    question: Which dog breed?
    clues:
      - It nearly died out in the Second World War, and is known for screaming at bath time.
      - A sideways glance from one called Kabosu became a meme, and then a cryptocurrency.
      - "This small, foxy Japanese breed is the face of Doge: much wow."
    answer: Shiba Inu
    also: [Shiba]
    not: [Akita, husky, chow chow]
    spoken: {Shiba: Sheeba, Inu: Ee-noo, Doge: Dohj}
    level: hard
    fact: In 2023 its face briefly replaced the blue bird as the logo of Twitter.
  - category: earth
    question: Which extinct creature?
    clues:
      - About four hundred of its skulls, pulled from tar, cover one wall of a Los Angeles museum.
      - In 2025 a company claimed to have revived it, with pups named Romulus and Remus.
      - In Game of Thrones, each Stark child adopts one of these giant, howling hunters.
    answer: dire wolf
    also: [direwolf]
    not: [sabre-toothed tiger, cave bear, Tasmanian tiger]
    level: hard
    fact: Its DNA shows that it split from the grey wolf's ancestors millions of years ago.
  - category: earth
    question: Which extinct creature?
    clues:
      - Its fossils were once thought to be dragons' tongues, and were dipped in wine against poison.
      - Jason Statham fights one in a film of 2018.
      - This gigantic prehistoric shark has a name meaning big tooth.
    answer: megalodon
    also: [meg, megalodon shark]
    not: [mosasaur, plesiosaur, great white]
    spoken: {Statham: Stay-thum}
    level: hard
    fact: Its newborn babies were probably longer than a grown man is tall.
  - category: earth
    question: Which dinosaur?
    clues:
      - One was found in Mongolia still locked in combat with its prey, after more than seventy million years.
      - Chris Pratt trains four of them, including Blue.
      - This quick pack hunter opens the kitchen door in Jurassic Park.
    answer: Velociraptor
    also: [raptor]
    not: [Allosaurus, Spinosaurus, T rex]
    level: medium
    fact: The real animal had feathers, and was about the size of a big turkey.
  - category: earth
    question: Which sea creature?
    clues:
      - In the nineteen eighties, some took up a fashion for wearing dead salmon as hats.
      - From 2020, a group of them began breaking the rudders of yachts off Spain and Portugal.
      - This black and white hunter starred in Free Willy.
    answer: orca
    also: [killer whale]
    not: [great white shark, humpback whale, beluga]
    level: medium
    fact: Its pods are led by grandmothers, and it is one of very few animals to have a menopause.
  - category: earth
    question: Which bird?
    clues:
      - The ancient Egyptians mummified it by the million, and gave its head to their god of writing.
      - Australians call it the bin chicken, and Bluey's neighbourhood is full of them.
      - This wader with a long curved beak shares its name with a chain of budget hotels.
    answer: ibis
    also: [white ibis, sacred ibis]
    not: [heron, stork, pelican]
    spoken: {ibis: eye-biss}
    level: hard
    fact: Some Australian ones have learned to make cane toads release their poison, then rinse them and swallow them.
  - category: earth
    question: Which kind of living thing?
    clues:
      - One kind thrives inside the Chernobyl reactor, and others have been grown into coffins and handbags.
      - In The Last of Us, one called cordyceps turns people into monsters.
      - Yeasts, moulds and toadstools all belong to this kingdom.
    answer: fungus
    also: [fungi, mushroom]
    not: [bacteria, virus, algae]
    spoken: {cordyceps: kordy-seps}
    level: medium
    fact: It is more closely related to you than to any plant.
  - category: earth
    question: Which country?
    clues:
      - It gave the world the necktie, and has an organ played by the sea.
      - Its walled city of Dubrovnik played King's Landing in Game of Thrones.
      - Its footballers wear red and white checks, and its capital is Zagreb.
    answer: Croatia
    not: [Serbia, Slovenia, Montenegro]
    level: medium
    fact: Its capital has a Museum of Broken Relationships, filled with objects donated by former lovers.
  - category: earth
    question: Which country?
    clues:
      - In 2023 its people became a year or two younger overnight, thanks to a new law.
      - It gave the world Parasite and Squid Game.
      - Its capital is Seoul, home of Gangnam Style.
    answer: South Korea
    also: [Korea, Republic of Korea]
    not: [North Korea, Japan, Taiwan]
    level: medium
    fact: Planes there are held on the ground during the listening test of the national university entrance exam.
  - category: earth
    question: Which waterway?
    clues:
      - The Statue of Liberty grew out of a rejected design for a lighthouse at its entrance.
      - In 2021 a ship called the Ever Given got stuck across it for six days.
      - It cuts through Egypt, from the Mediterranean to the Red Sea.
    answer: Suez Canal
    also: [Suez]
    not: [Panama Canal, Bosphorus, Nile]
    level: medium
    fact: Ships trapped in it from 1967 stayed eight years, and their crews held their own Olympics.
  - category: earth
    question: Which country?
    clues:
      - It has no rivers, its flag is maroon, and its racing camels are ridden by robots.
      - It is the home of Al Jazeera, and its capital is Doha.
      - This small Gulf state hosted the men's football World Cup in 2022.
    answer: Qatar
    not: [Bahrain, Kuwait, Saudi Arabia]
    level: medium
    fact: One of its World Cup stadiums was built from nine hundred and seventy-four shipping containers, matching its dialling code.
  - category: earth
    question: Which city?
    clues:
      - It once lived on pearl diving, and its shoppers paid in rupees until 1966.
      - It built islands shaped like a palm tree, and gave its name to a viral chocolate bar.
      - The Burj Khalifa towers over this city in the Emirates.
    answer: Dubai
    not: [Abu Dhabi, Doha, Riyadh]
    level: easy
    fact: People high in its tallest tower break their Ramadan fast minutes later, because they can still see the Sun.
  - category: earth
    question: Which American state?
    clues:
      - "It has a town called Truth or Consequences, and an official question: red or green?"
      - The first atomic bomb was tested here, and UFO hunters flock to Roswell.
      - Breaking Bad is set in Albuquerque, in this state that shares a name with the country next door.
    answer: New Mexico
    not: [Arizona, Nevada, Texas]
    spoken: {Albuquerque: Alba-kerky}
    level: hard
    fact: So many fans threw pizzas onto the Breaking Bad house that the show's creator begged them to stop.
  - category: earth
    question: Which country?
    clues:
      - It has a river of five colours, and a national sport of throwing metal discs at gunpowder.
      - Disney's Encanto is set in this land of emeralds and coffee.
      - Shakira was born here, and its capital is Bogotá.
    answer: Colombia
    also: [Columbia]
    not: [Venezuela, Ecuador, Peru]
    level: medium
    fact: Wild hippos roam there, descended from four that a drug lord kept as pets.
  - category: earth
    question: Which island?
    clues:
      - Its flag shows a head with three legs, and Archimedes was born here.
      - The second season of The White Lotus was filmed here, below Mount Etna.
      - Italy's boot seems to be kicking this home of the Mafia.
    answer: Sicily
    also: [Sicilia]
    not: [Sardinia, Corsica, Malta]
    level: medium
    fact: In 1831 a new island rose off its coast, was claimed by rival nations, and sank within months.
  - category: earth
    question: Which country?
    clues:
      - It numbers its years five hundred and forty-three ahead of ours, and one king played jazz with Benny Goodman.
      - A boys' football team was rescued from a cave here in 2018, and Moo Deng was born here.
      - Once called Siam, it has Bangkok as its capital.
    answer: Thailand
    not: [Vietnam, Cambodia, Malaysia]
    level: medium
    fact: Its capital's full ceremonial name is so long that many locals remember it through a pop song.
  - category: earth
    question: Which country?
    clues:
      - Captain Cook called it the Friendly Islands, unaware that its chiefs were reportedly plotting to kill him.
      - Its oiled, shirtless flag bearer stole the 2016 Olympics, and its undersea volcano exploded in 2022.
      - This rugby-loving Pacific kingdom has a name that rhymes with conga.
    answer: Tonga
    not: [Samoa, Fiji, Tahiti]
    level: hard
    fact: Its 2022 eruption was heard in Alaska, about six thousand miles away.
  - category: earth
    question: Which place?
    clues:
      - It is named, indirectly, after a Spanish queen, and two men visited it in 1960 for twenty minutes.
      - James Cameron went there alone in 2012, in a bright green submarine.
      - This gash in the Pacific floor is the deepest place in the ocean.
    answer: Mariana Trench
    also: [Marianas Trench, Mariana, Challenger Deep]
    not: [Bermuda Triangle, Grand Canyon, Great Blue Hole]
    level: hard
    fact: If Everest stood at the bottom, its summit would still be about two kilometres under water.
  - category: earth
    question: Which extinct creature?
    clues:
      - It is named, indirectly, after a writer of hymns, and its bones were once blamed on rickets.
      - In 2010 scientists showed that most of us carry a little of its DNA.
      - This stocky, heavy-browed cousin of ours is the classic caveman.
    answer: Neanderthal
    also: [Neanderthal man, Neandertal]
    not: [Cro-Magnon, Homo erectus, Denisovan]
    level: medium
    fact: Its brain was, on average, at least as big as ours.
  - category: earth
    question: Which material?
    clues:
      - One of its discoverers had already won a joke prize for levitating a frog.
      - It was isolated in Manchester in 2004, using sticky tape.
      - This wonder material is a sheet of carbon one atom thick, peeled from pencil lead.
    answer: graphene
    not: [carbon fibre, Kevlar, silicon]
    level: hard
    fact: In theory, a hammock of it could hold a cat while weighing less than one whisker.
  - category: earth
    question: Which element?
    clues:
      - It was once an ingredient of Seven Up, and vast stores lie beneath a Bolivian salt flat.
      - This lightest of metals steadies moods, and is the title of a Nirvana song.
      - Phones and electric cars run on batteries named after it.
    answer: lithium
    not: [cobalt, sodium, nickel]
    level: medium
    fact: It is soft enough to cut with a knife, and so light that it floats on oil.
  - category: earth
    question: Which rock?
    clues:
      - The Aztecs edged their swords with it, and Elizabeth the First's astrologer had a mirror of it.
      - Game of Thrones calls it dragonglass.
      - In Minecraft, you build a Nether portal from this black volcanic glass.
    answer: obsidian
    not: [basalt, onyx, flint]
    level: hard
    fact: Some surgeons have used blades made of it, because they can be sharper than steel.
  - category: earth
    question: Which animal?
    clues:
      - Its baby is a puggle, its back feet point backwards, and it blows snot bubbles to keep cool.
      - Knuckles, in the Sonic games and films, is a red one.
      - This spiny Australian mammal lays eggs and licks up ants.
    answer: echidna
    also: [spiny anteater]
    not: [platypus, porcupine, hedgehog]
    spoken: {echidna: ih-kidna}
    level: hard
    fact: In the mating season, up to ten males shuffle after one female in a line called a train.
  - category: earth
    question: Which bird?
    clues:
      - Its scientific name means little brother of the north, and it often moves into old rabbit burrows.
      - So many crowded a Star Wars location that the film makers invented porgs to cover for them.
      - This little seabird has a rainbow beak, and a publisher of children's books is named after it.
    answer: puffin
    also: [Atlantic puffin]
    not: [toucan, penguin, gannet]
    level: medium
    fact: Its beak glows under ultraviolet light, and scientists made it sunglasses to test this safely.
  - category: earth
    question: Which bird?
    clues:
      - One kind migrates over the Himalayas, and another was once believed to hatch from barnacles.
      - In an untitled video game of 2019, a horrible one torments an English village.
      - It honks, and in a fable it lays golden eggs.
    answer: goose
    also: [geese, gander]
    not: [duck, swan, turkey]
    level: medium
    fact: For decades, a flock of them guarded a Scotch whisky warehouse, and was known as the Scotch Watch.
  - category: earth
    question: Which animal?
    clues:
      - It is named after Roman ghosts, and its males settle quarrels with stink fights.
      - King Julien, who likes to move it, move it, is one.
      - This big-eyed primate from Madagascar often has a ringed tail.
    answer: lemur
    also: [ring-tailed lemur]
    not: [meerkat, bushbaby, raccoon]
    spoken: {lemur: leemer}
    level: medium
    fact: Some kinds nibble millipedes and rub them on their fur, apparently as a medicine.
  - category: earth
    question: Which animal?
    clues:
      - Its droppings are called spraints, and rival gangs of them have become celebrities in Singapore.
      - A viral video showed two holding hands as they floated, and it is Hermione's Patronus.
      - This sleek, playful swimmer cracks shellfish on its tummy, and Tarka was one.
    answer: otter
    also: [sea otter, river otter]
    not: [beaver, seal, mink]
    spoken: {Hermione: Her-my-oh-nee}
    level: medium
    fact: The seagoing kind has the densest fur of any animal, and baggy armpits for storing food.
  - category: earth
    question: Which animal?
    clues:
      - It hums while it eats, and researchers tell individuals apart by their nose prints.
      - Harambe was one, and in 2025 the internet debated whether a hundred men could beat one.
      - This great ape beats its chest, and the boss is called a silverback.
    answer: gorilla
    also: [mountain gorilla]
    not: [chimpanzee, orangutan, baboon]
    spoken: {Harambe: Huh-rahm-bay}
    level: easy
    fact: The full scientific name of the western lowland kind is Gorilla gorilla gorilla.
  - category: earth
    question: Which animal?
    clues:
      - Its Latin name means glutton, and its fur is prized for hoods because frost brushes off.
      - This ferocious giant of the weasel family is the emblem of Michigan's university teams.
      - Hugh Jackman's clawed superhero is named after it.
    answer: wolverine
    not: [badger, lynx, coyote]
    level: hard
    fact: Hugh Jackman prepared for the role by studying wolves, not realising that this was a real animal.
  - category: earth
    question: Which insect?
    clues:
      - It has a single ear in its chest, and scientists have fitted it with tiny 3D glasses.
      - One fights beside Tigress and Monkey in Kung Fu Panda.
      - It holds its front legs as if in church, and the female may eat her mate.
    answer: praying mantis
    also: [mantis, mantid]
    not: [grasshopper, stick insect, locust]
    level: medium
    fact: Large ones have been seen catching and eating hummingbirds at garden feeders.
  - category: earth
    question: Which animal?
    clues:
      - President Coolidge was sent one for Thanksgiving dinner, and kept her as a pet instead.
      - The internet calls it a trash panda, and Rocket in Guardians of the Galaxy is one.
      - This North American bin raider has a black mask and a ringed tail.
    answer: raccoon
    also: [racoon]
    not: [skunk, possum, badger]
    level: medium
    fact: In 2018 one climbed a twenty-five-storey tower in Minnesota while the internet watched, and was lured to safety with cat food.
  - category: earth
    question: Which animal?
    clues:
      - It teaches its pups to hunt by bringing them scorpions with the sting removed.
      - A Russian-accented one became a star of insurance adverts by saying simples.
      - It stands upright on sentry duty, and Timon in The Lion King is one.
    answer: meerkat
    also: [suricate]
    not: [prairie dog, ferret, lemur]
    spoken: {Timon: Tih-moan}
    level: medium
    fact: Despite its cute image, a 2016 study found it the mammal most likely to be killed by its own kind.
  - category: earth
    question: Which natural phenomenon?
    clues:
      - In 2023 one trapped in a Greenland fjord made the whole planet hum for nine days.
      - In 2004 a British girl of ten recognised one from a geography lesson, and cleared a Thai beach.
      - This giant wave, set off by an earthquake, has a Japanese name.
    answer: tsunami
    also: [tidal wave]
    not: [hurricane, avalanche, whirlpool]
    level: medium
    fact: In deep water it travels as fast as a jet airliner, yet ships may not notice it passing.
  - category: earth
    question: Which island country?
    clues:
      - The grapefruit is thought to have originated here, and George Washington came here on his only trip abroad.
      - It became a republic in 2021, and its flag shows a broken trident.
      - Rihanna comes from this Caribbean island, whose capital is Bridgetown.
    answer: Barbados
    not: [Bahamas, Jamaica, Antigua]
    level: medium
    fact: Its name means the bearded ones, probably after the hanging roots of its fig trees.
  - category: earth
    question: Which country?
    clues:
      - It has more than five hundred languages, and a town that calls itself the twin capital of the world.
      - It gave the world Burna Boy, Wizkid and Nollywood.
      - Lagos is the biggest city of this West African giant.
    answer: Nigeria
    not: [Ghana, Kenya, Cameroon]
    spoken: {Lagos: Lay-goss}
    level: medium
    fact: It has ranked among the world's biggest markets for Guinness, which has been brewed there since 1962.
  - category: earth
    question: Which island?
    clues:
      - Once a year it falls silent for a day, and even its international airport closes.
      - Julia Roberts finds romance here at the end of Eat Pray Love.
      - This Indonesian holiday island is famous for temples, surfing and rice terraces.
    answer: Bali
    not: [Java, Phuket, Fiji]
    level: medium
    fact: Monkeys at one of its temples steal tourists' phones, and demand better snacks for more valuable items.
  - category: earth
    question: Which country?
    clues:
      - Its goats climb trees, and its sultan opened his ports to the United States as early as 1777.
      - In 2022 it became the first African team to reach a men's football World Cup semi-final.
      - Its cities include Marrakesh and Casablanca.
    answer: Morocco
    not: [Tunisia, Algeria, Egypt]
    level: medium
    fact: The film Casablanca was not shot there at all, but in California.
  - category: earth
    question: Which country?
    clues:
      - It became independent against its will in 1965, and has grown by about a quarter since, using imported sand.
      - Crazy Rich Asians shows off its hotel with a pool laid across three towers.
      - This spotless Asian city state banned the sale of chewing gum.
    answer: Singapore
    not: [Malaysia, Hong Kong, Taiwan]
    level: medium
    fact: Its name means Lion City, though wild lions are not known ever to have lived there.
  - category: earth
    question: Which city?
    clues:
      - Its two giant yellow cranes are called Samson and Goliath.
      - Game of Thrones was filmed in its old shipyard, and Kenneth Branagh named a film after it.
      - The Titanic was built in this capital of Northern Ireland.
    answer: Belfast
    not: [Dublin, Derry, Glasgow]
    spoken: {Branagh: Branna}
    level: medium
    fact: Locals like to say of the Titanic that she was fine when she left here.
  - category: earth
    question: Which city?
    clues:
      - Its silver is stamped with an anchor, though it is far from the sea, and Tolkien grew up here.
      - Black Sabbath formed here, and the Peaky Blinders rule its streets.
      - People from this big city in the English Midlands are called Brummies.
    answer: Birmingham
    also: [Brum]
    not: [Manchester, Liverpool, Coventry]
    level: medium
    fact: In 2008 its council printed recycling leaflets showing the skyline of its namesake in Alabama.
  - category: earth
    question: Which island?
    clues:
      - Its mascot is a tiny frog that shouts its own name, and its giant radio telescope collapsed in 2020.
      - Bad Bunny comes from here, and so does the song Despacito.
      - San Juan is the capital of this American territory in the Caribbean.
    answer: Puerto Rico
    not: [Cuba, Dominican Republic, Jamaica]
    spoken: {Despacito: Despa-seeto}
    level: hard
    fact: Its people are American citizens, yet it sends its own team to the Olympics.
  - category: earth
    question: Which body chemical?
    clues:
      - Bananas are full of it, and the patients in the film Awakenings were short of it.
      - Parkinson's disease destroys the cells that make it, and Silicon Valley started a fad for fasting from it.
      - Every like on your phone is said to give you a hit of this reward chemical.
    answer: dopamine
    not: [serotonin, adrenaline, oxytocin]
    level: hard
    fact: It surges more when you expect a reward than when the expected reward arrives.
  - category: earth
    question: Which nut?
    clues:
      - Big shipments of it can catch fire by themselves, and in China it is called the happy nut.
      - A craze for Dubai chocolate was blamed for a shortage of it in 2025.
      - It is green, and peeps out of a half-open shell.
    answer: pistachio
    also: [pistachio nut]
    not: [almond, cashew, hazelnut]
    level: medium
    fact: In America they used to be dyed bright red, partly to hide stains on the shells.
  - category: earth
    question: Which kind of pollution?
    clues:
      - A Plymouth marine biologist popularised the word in 2004, and car tyres are a leading source.
      - Every wash of a fleece releases them, and they have been found on Everest and in human blood.
      - These tiny fragments are what bottles and bags break down into.
    answer: microplastics
    also: [microplastic, plastic, plastic pollution]
    not: [smog, soot, pesticides]
    level: medium
    fact: The raw pellets that wash up on beaches are called nurdles, or mermaids' tears.
  - category: earth
    question: Which dog breed?
    clues:
      - Legend says that fairies rode it, and it was bred to nip the heels of cattle.
      - Some of them escorted James Bond through a palace for the 2012 Olympics.
      - Elizabeth the Second owned about thirty of these short-legged Welsh dogs.
    answer: corgi
    also: [Welsh corgi, Pembroke Welsh corgi]
    not: [dachshund, beagle, Jack Russell]
    level: medium
    fact: The Queen's were crossed with her sister's dachshund, producing dogs known as dorgis.
  - category: earth
    question: Which vegetable?
    clues:
      - It belongs to the daisy family, and in 2015 astronauts ate some that they had grown in orbit.
      - It sends Beatrix Potter's Flopsy Bunnies to sleep, and is the middle of a BLT.
      - Iceberg and romaine are kinds of this salad leaf.
    answer: lettuce
    not: [cabbage, spinach, celery]
    level: easy
    fact: Its name comes from the Latin for milk, because of the white sap in its stem.
  - category: earth
    question: Which vegetable?
    clues:
      - It contains traces of nicotine, and in Japan it is lucky to dream of one at New Year.
      - It is the heart of moussaka and of baba ganoush.
      - This glossy vegetable has given its name to a shade of dark purple.
    answer: aubergine
    also: [eggplant, brinjal, baingan]
    not: [courgette, beetroot, okra]
    level: medium
    fact: Americans call it eggplant because some early varieties were small, white and oval.
  - category: earth
    question: Which animal?
    clues:
      - Its scientific name means tooth walker, and most of the Lewis chessmen were carved from it.
      - One named Wally toured Europe in 2021, climbing into small boats and sinking some.
      - This whiskery Arctic heavyweight has two long tusks, and John Lennon sang that he was it.
    answer: walrus
    not: [seal, sea lion, manatee]
    level: medium
    fact: Scarborough cancelled its New Year fireworks in 2022 so as not to disturb one called Thor.
  - category: earth
    question: Which insect?
    clues:
      - Its ancestors lived alongside dinosaurs, and an infestation is said to smell of coriander.
      - It caused a panic in Paris during Fashion Week in 2023.
      - It hides in mattresses, and a goodnight rhyme says not to let it bite.
    answer: bedbug
    also: [bed bug]
    not: [flea, louse, cockroach]
    level: medium
    fact: People in the Balkans trapped them with bean leaves, whose tiny hooks spear their feet.
  - category: earth
    question: Which sea creature?
    clues:
      - One kind spends a week sculpting a perfect circle in the sand, a mystery solved only in 2011.
      - SpongeBob's driving teacher is one, and Japanese chefs need a licence to serve it.
      - When frightened, this poisonous swimmer swells into a spiky ball.
    answer: pufferfish
    also: [puffer fish, puffer, blowfish, fugu]
    not: [stonefish, lionfish, sea urchin]
    level: medium
    fact: Young dolphins have been filmed gently passing one around, and then drifting as if in a trance.
  - category: earth
    question: Which animal?
    clues:
      - Its scent marks smell of basmati rice, and its prey probably sees it as green.
      - One shares a lifeboat in Life of Pi, and Joe Exotic called himself their king.
      - This big cat is orange with black stripes.
    answer: tiger
    also: [Bengal tiger]
    not: [lion, leopard, jaguar]
    level: easy
    fact: Its stripes are on its skin as well as its fur.
  - category: earth
    question: Which country?
    clues:
      - The ancestor of our apples grows wild here, and Yuri Gagarin took off from its soil.
      - It is the largest landlocked country, and renamed its capital in 2019 and again in 2022.
      - Borat claims to come from here.
    answer: Kazakhstan
    not: [Uzbekistan, Mongolia, Kyrgyzstan]
    level: hard
    fact: After years of protesting about Borat, it adopted his catchphrase, very nice, as a tourism slogan.
  - category: earth
    question: Which country?
    clues:
      - Its scholars can graduate with a top hat and a sword, and its teenagers compete on hobby horses.
      - It gave us Angry Birds and Nokia, and was named the happiest country in 2018.
      - This land of saunas has Helsinki as its capital.
    answer: Finland
    also: [Suomi]
    not: [Sweden, Norway, Estonia]
    level: medium
    fact: Its language has a word for drinking at home in your underwear with no intention of going out.
  - category: earth
    question: Which country?
    clues:
      - It once grew rich by exporting bird droppings, and its Amazon region has a river hot enough to kill.
      - Paddington goes home to it in a film of 2024.
      - Its capital is Lima, and Machu Picchu is its great sight.
    answer: Peru
    not: [Bolivia, Chile, Ecuador]
    spoken: {Lima: Leema}
    level: medium
    fact: In 2020 archaeologists there found a giant cat, drawn on a hillside two thousand years ago.
  - category: earth
    question: Which city?
    clues:
      - Once seven islands, it came to Charles the Second as part of his wife's dowry.
      - Slumdog Millionaire is set here, and thousands of couriers deliver its home-cooked lunches by train.
      - This Indian port is the home of Bollywood.
    answer: Mumbai
    also: [Bombay]
    not: [Delhi, Kolkata, Chennai]
    level: medium
    fact: Leopards live wild in a national park inside the city, and sometimes stroll into apartment blocks.
  - category: earth
    question: Which element?
    clues:
      - Victorian glassmakers used it for a yellow-green tint, and a 1950 children's toy included real samples.
      - In the film Oppenheimer, marbles in a goldfish bowl show how much has been enriched.
      - This nuclear fuel is named after the seventh planet.
    answer: uranium
    not: [plutonium, radium, polonium]
    level: medium
    fact: Two billion years ago, deposits of it in Gabon ran as natural nuclear reactors.
  - category: earth
    question: Which natural object?
    clues:
      - A small one is called a growler, and in 2024 one named A23a spent months spinning on the spot.
      - Internet charts of ever more obscure facts are shaped like it, since nine tenths is hidden.
      - One of these sank the Titanic.
    answer: iceberg
    not: [glacier, reef, island]
    spoken: {A23a: A twenty-three A}
    level: easy
    fact: As it melts, it fizzes with bubbles of air trapped thousands of years ago.
  - category: earth
    question: Which sea creature?
    clues:
      - About two thousand were sent into orbit in 1991, and in China it is shredded for salad.
      - SpongeBob chases them with a net, and Dory bounces on their tops.
      - This see-through, wobbly drifter stings swimmers with its tentacles.
    answer: jellyfish
    also: [jelly fish, jellies]
    not: [squid, stingray, sea anemone]
    level: easy
    fact: One tiny kind can turn back into its baby form, and start life all over again.
  - category: earth
    question: Which planet?
    clues:
      - Galileo drew it but took it for a star, and it was finally found by mathematics.
      - Its biggest moon is Triton, and its winds blow faster than sound does on Earth.
      - Eighth from the Sun, it is named after the Roman god of the sea.
    answer: Neptune
    not: [Uranus, Saturn, Jupiter]
    level: medium
    fact: Discovered in 1846, it did not complete its first full orbit since then until 2011.
  - category: earth
    question: Which planet?
    clues:
      - It was discovered from a back garden in Bath, by a professional musician.
      - It rolls round the Sun on its side, and its moons are named mostly after Shakespeare's characters.
      - It is seventh from the Sun, and its name makes schoolchildren giggle.
    answer: Uranus
    not: [Neptune, Saturn, Mercury]
    level: medium
    fact: Its discoverer wanted to name it after King George.
  - category: earth
    question: Which feature of the night sky?
    clues:
      - Dung beetles steer by it, and a Cherokee tale says that a dog made it by spilling cornmeal.
      - It is a spiral, with Andromeda as its big neighbour.
      - Our home galaxy shares its name with a chocolate bar.
    answer: Milky Way
    also: [Milky Way galaxy]
    not: [Orion, Big Dipper, northern lights]
    level: easy
    fact: A gas cloud near its centre contains a chemical that helps give raspberries their flavour.
  - category: earth
    question: Which scientific theory?
    clues:
      - A Belgian priest proposed it, and its best evidence was at first blamed on pigeon droppings.
      - It shares its name with a sitcom about Sheldon and Leonard.
      - It says that the universe burst into being nearly fourteen billion years ago.
    answer: Big Bang
    also: [Big Bang theory]
    not: [relativity, string theory, evolution]
    level: easy
    fact: Its name was coined on BBC radio by an astronomer who did not believe in it.
  - category: earth
    question: Which scientific instrument?
    clues:
      - It is named after a former basketball coach, and was spoiled by an error a fiftieth of a hair's width.
      - Launched in 1990, it had blurry vision until astronauts fitted it with corrective mirrors.
      - The name of this famous space telescope rhymes with trouble.
    answer: Hubble
    also: [Hubble Space Telescope, Hubble telescope]
    not: [James Webb, Kepler, Voyager]
    level: medium
    fact: Pointed at a seemingly empty speck of sky for ten days, it found about three thousand galaxies.
  - category: earth
    question: Which scientific mystery?
    clues:
      - Physicists hunt for it at the bottom of mines, and the suspects include wimps and machos.
      - Vera Rubin found evidence of it when she saw galaxies spinning too fast.
      - This invisible stuff, named for giving off no light, outweighs all the stars.
    answer: dark matter
    not: [dark energy, antimatter, black hole]
    level: hard
    fact: There seems to be about five times more of it than of everything made of atoms.
  - category: earth
    question: Which object in the sky?
    clues:
      - It pulses every four days, and the pyramid builders had a different one.
      - It marks the tip of the Little Bear's tail, and barely moves all night.
      - Sailors steered by this point of light above the top of the world.
    answer: North Star
    also: [Polaris, Pole Star, Northern Star]
    not: [Sirius, Venus, Betelgeuse]
    level: medium
    fact: Despite its fame, it is only about the forty-eighth brightest star in the night sky.
  - category: earth
    question: Which constellation?
    clues:
      - It is the smallest of all eighty-eight, and sits beside a dark cloud called the Coalsack.
      - Brazil, Samoa and Papua New Guinea all fly it.
      - Australia and New Zealand show this kite-shaped group of stars on their flags.
    answer: Southern Cross
    also: [Crux]
    not: [Big Dipper, Orion, Pleiades]
    level: hard
    fact: The ancient Greeks could see it, but the Earth's slow wobble has since hidden it from Greece.
  - category: earth
    question: Which natural phenomenon?
    clues:
      - Canada's Hudson Bay is slightly short of it, partly because of the last ice age.
      - Elphaba sings about defying it in Wicked.
      - Newton thought about this force when he saw an apple fall.
    answer: gravity
    also: [gravitation]
    not: [magnetism, friction, time]
    spoken: {Elphaba: Elfa-buh}
    level: easy
    fact: Without it squeezing their spines, astronauts grow up to five centimetres taller.
  - category: earth
    question: Which scientific invention?
    clues:
      - Primo Levi named a memoir after it, and one Swedish village is honoured in it four times.
      - Mendeleev drew it up in 1869, leaving gaps for future discoveries.
      - This chart of the elements hangs in every chemistry classroom.
    answer: periodic table
    also: [periodic table of elements, table of elements]
    not: [times table, Richter scale, Bunsen burner]
    spoken: {Mendeleev: Mendel-ay-ev, Levi: Lay-vee}
    level: medium
    fact: Its creator was nominated for the Nobel Prize several times, and never won.
  - category: earth
    question: Which element?
    clues:
      - Henry Cavendish studied it, and deep inside Jupiter it behaves as a liquid metal.
      - It filled the Hindenburg, and its name means water maker.
      - It is the lightest element, and number one in the periodic table.
    answer: hydrogen
    not: [helium, oxygen, nitrogen]
    level: medium
    fact: Most atoms of it in your body were made just after the Big Bang.
  - category: earth
    question: Which element?
    clues:
      - The French call it azote, meaning lifeless, and it gives a pint of Guinness its creamy head.
      - It gives divers the bends, and doctors freeze warts with its liquid form.
      - This gas makes up seventy-eight percent of the air.
    answer: nitrogen
    not: [oxygen, carbon dioxide, argon]
    level: medium
    fact: The air in a bag of crisps is mostly this gas, pumped in to keep them fresh.
  - category: earth
    question: Which metal?
    clues:
      - Tutankhamun had a dagger of it that came from space, and making it spells doom for a giant star.
      - It makes both Mars and your blood red.
      - It rusts, and shares its name with the thing that smooths your shirts.
    answer: iron
    not: [copper, zinc, lead]
    level: medium
    fact: Some breakfast cereals contain so much that you can pull the specks out with a magnet.
  - category: earth
    question: Which metal?
    clues:
      - No metal conducts electricity better, and swallowing too much turns your skin blue for good.
      - Argentina is named after it, and a bullet of it kills a werewolf.
      - An Olympic runner-up gets a medal of it.
    answer: silver
    not: [gold, platinum, bronze]
    level: easy
    fact: At the first modern Olympics, in 1896, it was the winners who got medals of this metal.
  - category: earth
    question: Which element?
    clues:
      - It was discovered in London in 1898, and a boy of thirteen suggested the idea for its name.
      - This noble gas is number ten, and its name is Greek for new.
      - It gives its name to the glowing signs of Las Vegas.
    answer: neon
    not: [argon, xenon, krypton]
    level: medium
    fact: On its own it glows only reddish orange, so signs in other colours use other gases or coatings.
  - category: earth
    question: Which gas?
    clues:
      - It was once called fixed air, and it is used to take the caffeine out of coffee beans.
      - Frozen solid, it is known as dry ice.
      - It puts the fizz in drinks, and you breathe it out.
    answer: carbon dioxide
    also: [CO2, C O two]
    not: [carbon monoxide, methane, oxygen]
    level: medium
    fact: When you lose fat, most of it leaves your body through your lungs as this gas.
  - category: earth
    question: Which scientific discovery?
    clues:
      - Peeling sticky tape in a vacuum produces them, and shoe shops once used them on customers.
      - Röntgen discovered them in 1895, and tried them on his wife's hand.
      - Hospitals use them to photograph broken bones.
    answer: X-rays
    also: [X-ray, ex rays]
    not: [gamma rays, ultrasound, microwaves]
    spoken: {Röntgen: Runt-gun}
    level: medium
    fact: Their discoverer refused to patent them, so that the whole world could benefit.
  - category: earth
    question: Which natural process?
    clues:
      - One sea slug steals the equipment for it, and it once poisoned much of life on Earth.
      - It takes place in chloroplasts, and turns water and air into sugar.
      - It is how green plants make food from sunlight.
    answer: photosynthesis
    not: [respiration, pollination, evaporation]
    level: medium
    fact: Because of it, most of a tree's dry weight comes from the air, not the soil.
  - category: earth
    question: Which part of our planet?
    clues:
      - Brought down to sea level it would be three millimetres thick, and its name comes from the Greek for smell.
      - A treaty signed in Montreal in 1987 protects it from fridges and spray cans.
      - It shields us from ultraviolet rays, and a hole appeared in it over Antarctica.
    answer: ozone layer
    also: [ozone]
    not: [ionosphere, magnetic field, ice cap]
    level: medium
    fact: The chemist who developed the gases that damaged it also put lead in petrol.
  - category: earth
    question: Which mineral?
    clues:
      - Hollywood stores old films in a Kansas mine of it, and Detroit sits on top of another.
      - Gandhi marched to the sea to make some, and Lot's wife became a pillar of it.
      - It sits on the table next to the pepper.
    answer: salt
    also: [sodium chloride, rock salt, table salt]
    not: [sugar, chalk, quartz]
    level: easy
    fact: The words salad, salami and sausage all come from the Latin for it.
  - category: earth
    question: Which organ?
    clues:
      - Aristotle thought it was a radiator for cooling the blood.
      - It uses a fifth of your energy, and the Scarecrow in Oz wants one.
      - This grey matter sits inside your skull.
    answer: brain
    not: [heart, lungs, liver]
    level: easy
    fact: It has no pain sensors, so surgeons can operate on it while the patient plays the violin.
  - category: earth
    question: Which organ?
    clues:
      - It has its own receptor for the smell of sandalwood, and a hidden pattern called Blaschko's lines.
      - It is your largest organ, and a dermatologist looks after it.
      - It gets freckles, wrinkles and goosebumps.
    answer: skin
    also: [epidermis]
    not: [liver, hair, lungs]
    level: easy
    fact: Your fingers wrinkle in the bath on orders from your nerves, not simply from soaking up water.
  - category: earth
    question: Which part of the body?
    clues:
      - It has evolved dozens of times in mammals, and it delayed the coronation of Edward the Seventh.
      - Long thought useless, it may be a safe house for friendly gut bacteria.
      - It can burst, and it shares its name with a section at the back of a book.
    answer: appendix
    not: [gall bladder, tonsils, spleen]
    level: medium
    fact: Australian doctors must have theirs removed before spending a winter in Antarctica.
  - category: earth
    question: Which organ?
    clues:
      - The Hebrew Bible treats it as the seat of conscience, and it makes a hormone that cheating cyclists injected.
      - It can grow stones, and dialysis does its job when it fails.
      - A red bean is named after it, and it goes with steak in a pie.
    answer: kidney
    also: [kidneys]
    not: [liver, bladder, pancreas]
    level: medium
    fact: In a transplant the old ones are usually left in, so the patient ends up with three.
  - category: earth
    question: Which part of the body?
    clues:
      - It works on the same principle as an elephant's trunk, and it gets fatter when you do.
      - Einstein displays his in a famous photograph, and it is the Rolling Stones' logo.
      - It is covered in taste buds.
    answer: tongue
    not: [lips, nose, teeth]
    level: easy
    fact: The school map of its sweet, sour and bitter zones is wrong, as every region senses every taste.
  - category: earth
    question: Which part of the body?
    clues:
      - It holds a tiny trace of gold, and deep under the sea it looks green.
      - An adult has about five litres of it.
      - It is red, and vampires drink it.
    answer: blood
    not: [saliva, sweat, bone marrow]
    level: easy
    fact: One Australian donor's rare antibodies are credited with protecting more than two million babies.
  - category: earth
    question: Which bodily nuisance?
    clues:
      - Doctors call it singultus, and a long bout of it wore down a pope in 1954.
      - It is a spasm of the diaphragm, and babies get it in the womb.
      - People try to cure it with a fright, or by drinking from the wrong side of a glass.
    answer: hiccups
    also: [hiccup, hiccough, hiccupping]
    not: [sneezing, snoring, burping]
    level: medium
    fact: One theory says that it is left over from the way our tadpole-like ancestors breathed.
  - category: earth
    question: Which hormone?
    clues:
      - Some sea snails release it into the water to make fish sluggish and easy to catch.
      - Discovered in Toronto, it is made in the pancreas.
      - People with diabetes inject it to control their blood sugar.
    answer: insulin
    not: [adrenaline, cortisol, testosterone]
    level: medium
    fact: Its name comes from the Latin for island, after the little clumps of cells that make it.
  - category: earth
    question: Which part of the body?
    clues:
      - Doctors call it the pollex, and in several languages it is also the word for an inch.
      - Ours is opposable, and Little Jack Horner pulled out a plum with his.
      - Hitchhikers stick it out, and babies suck it.
    answer: thumb
    not: [big toe, index finger, elbow]
    level: easy
    fact: Nobody knows for sure which way Roman crowds turned it to spare a gladiator.
  - category: earth
    question: Which bodily reflex?
    clues:
      - Sea sponges do it in slow motion, and Edison's studio filmed a man doing it in 1894.
      - Bright sunlight sets it off in about one person in four.
      - When you do it, people say bless you.
    answer: sneeze
    also: [sneezing]
    not: [cough, yawn, blink]
    level: easy
    fact: African wild dogs appear to vote on whether to go hunting by doing it.
  - category: earth
    question: Which natural chemical?
    clues:
      - The poet Goethe prompted its discovery, and some flowers lace their nectar with it to keep bees loyal.
      - It works by blocking the brain's tiredness signal, and guarana is packed with it.
      - It is what wakes you up in an espresso.
    answer: caffeine
    not: [nicotine, taurine, sugar]
    spoken: {Goethe: Gurta}
    level: medium
    fact: Until 2004, too much of it could get an athlete disqualified from the Olympics.
  - category: earth
    question: Which country?
    clues:
      - It has no wild moles, and was the first country to ban smoking in workplaces nationwide.
      - Its sights include the Cliffs of Moher and the Blarney Stone.
      - Dublin is the capital of this Emerald Isle.
    answer: Ireland
    also: [Republic of Ireland, Eire]
    not: [Scotland, Wales, Iceland]
    spoken: {Moher: Mo-her}
    level: easy
    fact: Its tomb at Newgrange is older than both Stonehenge and the pyramids of Giza.
  - category: earth
    question: Which country?
    clues:
      - The equals sign was invented by a man born here, and its language is also spoken in Patagonia.
      - It has about three sheep per person, and two Hollywood actors bought its Wrexham football club.
      - A red dragon is on its flag, and Cardiff is its capital.
    answer: Wales
    also: [Cymru]
    not: [Scotland, Ireland, England]
    spoken: {Wrexham: Rexum}
    level: easy
    fact: One of its road signs was printed with the translator's out-of-office reply instead of the translation.
  - category: earth
    question: Which country?
    clues:
      - It has a scheduled flight lasting about ninety seconds, and an airport whose runway vanishes at high tide.
      - It has nearly eight hundred islands, including Skye.
      - It is the land of kilts, bagpipes and haggis.
    answer: Scotland
    not: [Ireland, Wales, Norway]
    level: easy
    fact: Its road gritters have been given names such as Gritney Spears and Sir Andy Flurry.
  - category: earth
    question: Which country?
    clues:
      - It is divided into three counties called Cornwall, Middlesex and Surrey.
      - Its bobsleigh team inspired the film Cool Runnings.
      - Bob Marley and Usain Bolt were born on this island.
    answer: Jamaica
    not: [Barbados, Cuba, Trinidad]
    level: easy
    fact: Ian Fleming, who lived there, took the name James Bond from the author of a Caribbean bird guide.
  - category: earth
    question: Which island?
    clues:
      - Walter Raleigh patched his ships from its lake of natural asphalt.
      - Nicki Minaj and Brian Lara were born here, and so was the steel drum.
      - This Caribbean home of calypso forms one country with Tobago.
    answer: Trinidad
    also: [Trinidad and Tobago]
    not: [Barbados, Jamaica, Grenada]
    spoken: {Minaj: Min-ahzh, Tobago: Tuh-bay-go}
    level: hard
    fact: The limbo began there, traditionally as a dance performed at wakes.
  - category: earth
    question: Which country?
    clues:
      - The founder of the Scouts is buried here, and its people were paying by text message in 2007.
      - It is famous for marathon runners and the Maasai Mara.
      - Its capital is Nairobi.
    answer: Kenya
    not: [Tanzania, Uganda, Ethiopia]
    level: medium
    fact: Its capital has a national park where lions and giraffes roam within sight of skyscrapers.
  - category: earth
    question: Which country?
    clues:
      - Its carpenters make coffins shaped like fish and aeroplanes, and children are named after their day of birth.
      - Once the Gold Coast, it was the birthplace of Kofi Annan.
      - Its footballers are the Black Stars, and its capital is Accra.
    answer: Ghana
    not: [Nigeria, Ivory Coast, Senegal]
    spoken: {Accra: Uh-krah}
    level: hard
    fact: Its dancing pallbearers became one of the biggest internet memes of 2020.
  - category: earth
    question: Which country?
    clues:
      - Its name was coined by a Cambridge student in 1933, and one of its cities stitches millions of footballs.
      - K2 stands on its border, and Malala was born here.
      - Its cities include Karachi, Lahore and Islamabad.
    answer: Pakistan
    not: [India, Afghanistan, Bangladesh]
    level: medium
    fact: Most of the pink Himalayan salt in the world's kitchens is mined in its Punjab region.
  - category: earth
    question: Which country?
    clues:
      - It counts six seasons, and in 2002 it led the world in banning thin plastic bags.
      - George Harrison held a famous concert for it in 1971, the year it won independence.
      - Its flag is a red disc on green, and its capital is Dhaka.
    answer: Bangladesh
    not: [Pakistan, Myanmar, Nepal]
    level: hard
    fact: Most of Britain's so-called Indian restaurants were founded by people from this country.
  - category: earth
    question: Which country?
    clues:
      - The first recorded workers' strike happened here, and it once formed a single country with Syria.
      - Mo Salah was born here, and divers flock to its Red Sea resorts.
      - It is the land of the Sphinx and the pharaohs.
    answer: Egypt
    not: [Sudan, Morocco, Jordan]
    level: easy
    fact: Its southern neighbour, Sudan, has about twice as many pyramids.
  - category: earth
    question: Which country?
    clues:
      - It once had a president for under an hour, and one of its volcanoes sprouted in a cornfield in 1943.
      - Pixar's Coco is set here, on the Day of the Dead.
      - It is the home of tacos, tequila and sombreros.
    answer: Mexico
    not: [Spain, Guatemala, Colombia]
    spoken: {Tijuana: Tee-wah-na}
    level: easy
    fact: The Caesar salad was invented there, in Tijuana, by an Italian.
  - category: earth
    question: Which country?
    clues:
      - Its women won the national vote only in 1971, and seven ministers take turns at being its president.
      - It has four national languages and a square flag.
      - This neutral Alpine country is famous for watches, banks and chocolate.
    answer: Switzerland
    not: [Austria, Belgium, Sweden]
    level: easy
    fact: In 2007 about a hundred and seventy of its soldiers got lost and accidentally marched into Liechtenstein.
  - category: earth
    question: Which country?
    clues:
      - Its anthem pledges honour to the king of Spain, and its own king moonlighted as an airline pilot.
      - It has more bicycles than people, and a quarter of it lies below sea level.
      - It is the land of windmills, clogs and Amsterdam.
    answer: Netherlands
    also: [Holland]
    not: [Belgium, Denmark, Germany]
    level: easy
    fact: One of its provinces, Flevoland, was mostly seabed until the twentieth century.
  - category: earth
    question: Which country?
    clues:
      - Its three national games are wrestling, archery and racing, and its navy was famously a single tugboat.
      - Its herders live in felt tents and sing two notes at once.
      - Genghis Khan came from this land between Russia and China.
    answer: Mongolia
    not: [Kazakhstan, Tibet, Nepal]
    level: hard
    fact: Its postal service adopted a system that gives every spot in the country a three-word address.
  - category: earth
    question: Which country?
    clues:
      - Its traders brought tempura to Japan, and one of its princesses made tea fashionable in England.
      - Surfers ride giant waves at its town of Nazaré, and Cristiano Ronaldo was born on one of its islands.
      - Its capital is Lisbon.
    answer: Portugal
    not: [Spain, Brazil, Italy]
    spoken: {Nazaré: Nazza-ray}
    level: medium
    fact: Its alliance with England dates from 1373, and was invoked during the Second World War.
  - category: earth
    question: Which country?
    clues:
      - Its name may mean shallow sea, and the former Edward the Eighth was its wartime governor.
      - Instagram made its swimming pigs famous, and the Fyre Festival flopped here in 2017.
      - Nassau is the capital of these islands just off Florida.
    answer: Bahamas
    not: [Bermuda, Barbados, Cayman Islands]
    spoken: {Fyre: Fire}
    level: hard
    fact: Columbus made his first landing in the Americas there, though nobody is sure on which island.
  - category: earth
    question: Which American state?
    clues:
      - Its name comes from a word for friends, and it once had its own embassy in London.
      - Beyoncé was born here, and the Alamo stands here.
      - Dallas and Houston are in this Lone Star State.
    answer: Texas
    not: [Arizona, Oklahoma, Nevada]
    level: easy
    fact: Its famous slogan, Don't mess with Texas, began as a campaign against litter.
  - category: earth
    question: Which American state?
    clues:
      - Britain ruled it for twenty years, and its highest hill is lower than many of its apartment blocks.
      - Alligators fill its Everglades, and bizarre headlines about men from here became a meme.
      - Miami and Walt Disney World are in this Sunshine State.
    answer: Florida
    not: [California, Louisiana, Georgia]
    level: easy
    fact: It is the only place on Earth where wild alligators and crocodiles live side by side.
  - category: earth
    question: Which city?
    clues:
      - Engineers reversed its river in 1900, and it is named after a kind of wild garlic.
      - The series The Bear is set here, and Al Capone once ruled it.
      - This Windy City on Lake Michigan is famous for deep-dish pizza.
    answer: Chicago
    not: [Detroit, Boston, New York]
    level: medium
    fact: In the eighteen fifties and sixties, whole buildings there were jacked up for sewers while business carried on inside.
  - category: earth
    question: Which city?
    clues:
      - One of its founders was called Batman, and it gave its trees email addresses.
      - It is famous for trams, coffee and a horse race that stops the nation.
      - This great rival of Sydney hosts the Australian Open tennis.
    answer: Melbourne
    not: [Brisbane, Adelaide, Perth]
    spoken: {Melbourne: Melbun}
    level: medium
    fact: It held the 1956 Olympics, but quarantine rules meant that the horse events took place in Stockholm.
  - category: earth
    question: Which city?
    clues:
      - Its main station is named after a novel, and a hotel clock beside it runs three minutes fast.
      - Its castle sits on an extinct volcano, and comedians swarm to its Fringe every August.
      - It is the capital of Scotland.
    answer: Edinburgh
    not: [Glasgow, Aberdeen, Dublin]
    spoken: {Edinburgh: Edin-bruh}
    level: medium
    fact: A gravestone there for one Thomas Riddell draws Harry Potter fans, who link it with Voldemort.
  - category: earth
    question: Which island?
    clues:
      - Visitors become honorary locals by kissing a cod, and its clocks are half an hour out from its neighbours'.
      - Vikings camped here, and the musical Come From Away tells how it welcomed stranded planes.
      - This Canadian island is paired with Labrador, and also has a big dog named after it.
    answer: Newfoundland
    not: [Nova Scotia, Prince Edward Island, Greenland]
    spoken: {Newfoundland: New-fund-land}
    level: hard
    fact: Tree rings show that Vikings were cutting wood there in exactly the year 1021.
  - category: earth
    question: Which island?
    clues:
      - The Bee Gees were born here, and it gave some women the vote in 1881.
      - Its flag shows three legs, and its cats have no tails.
      - The TT motorcycle races are held on this island in the Irish Sea.
    answer: Isle of Man
    also: [Mann]
    not: [Isle of Wight, Jersey, Anglesey]
    level: hard
    fact: Locals greet the fairies when crossing one bridge, and think it unlucky to say the word rat.
  - category: earth
    question: Which territory?
    clues:
      - One of the first Neanderthal skulls was found here, and John Lennon came here to marry Yoko Ono.
      - Churchill ordered its troop of wild monkeys to be topped up.
      - This British Rock guards the entrance to the Mediterranean.
    answer: Gibraltar
    also: [Rock of Gibraltar, Gib]
    not: [Malta, Cyprus, Falklands]
    level: medium
    fact: Its rock contains more than fifty kilometres of tunnels.
  - category: earth
    question: Which holiday destination?
    clues:
      - Its local spirit is distilled from cashew fruit, and it has a town called Vasco da Gama.
      - It was Portuguese until 1961, and gave the world vindaloo.
      - India's smallest state is famous for beaches, hippies and trance parties.
    answer: Goa
    not: [Kerala, Gujarat, Punjab]
    level: hard
    fact: Its dish vindaloo takes its name from the Portuguese for wine and garlic.
  - category: earth
    question: Which island?
    clues:
      - In 1896 it lost a war against Britain in about forty minutes.
      - Freddie Mercury was born in its Stone Town.
      - This spice island off East Africa supplies the middle of the name Tanzania.
    answer: Zanzibar
    also: [Unguja]
    not: [Mauritius, Madagascar, Seychelles]
    level: hard
    fact: After its forty-minute war, its sultan's supporters were made to pay for the shells fired at them.
  - category: earth
    question: Which natural wonder?
    clues:
      - At full moon it makes rainbows, and daredevils bathe at its very edge in the Devil's Pool.
      - Locally called the smoke that thunders, it lies between Zambia and Zimbabwe.
      - David Livingstone named this African cascade after his queen.
    answer: Victoria Falls
    also: [Mosi-oa-Tunya, Vic Falls]
    not: [Niagara Falls, Angel Falls, Iguazu Falls]
    level: hard
    fact: Its spray waters a small rainforest, where it rains even on cloudless days.
  - category: earth
    question: Which national park?
    clues:
      - A German zoo director won an Oscar for a film insisting that it shall not die.
      - More than a million wildebeest circle through it each year, crossing into the Maasai Mara.
      - This vast Tanzanian plain has a name that rhymes with spaghetti.
    answer: Serengeti
    also: [Serengeti National Park]
    not: [Kruger, Kalahari, Okavango]
    level: hard
    fact: At the peak of its calving season, about eight thousand wildebeest are born every day.
  - category: earth
    question: Which mountain range?
    clues:
      - A blue poppy grows on its slopes, and breeds of cat and rabbit are named after it.
      - Its name means home of snow, and the yeti is said to roam it.
      - Everest is its highest peak.
    answer: Himalayas
    also: [Himalaya]
    not: [Andes, Alps, Rockies]
    level: medium
    fact: It is still growing, because India is pushing into Asia by several centimetres a year.
  - category: earth
    question: Which body of water?
    clues:
      - A drop stays in it for nearly two centuries, and its Ojibwe name is often given as Gitche Gumee.
      - Gordon Lightfoot sang of the Edmund Fitzgerald, which sank in it in 1975.
      - The biggest of five on the Canadian and American border, it sounds as if it looks down on the rest.
    answer: Lake Superior
    also: [Superior]
    not: [Lake Michigan, Lake Huron, Lake Ontario]
    spoken: {Ojibwe: Oh-jib-way, Gitche: Gitchee, Gumee: Goomee}
    level: hard
    fact: It holds more water than the other four Great Lakes put together.
  - category: earth
    question: Which place?
    clues:
      - Its rocks slide across the ground by themselves, a mystery finally filmed in 2013.
      - Its Badwater Basin is the lowest point in North America.
      - This scorching Californian desert has a name that suggests you will not come back.
    answer: Death Valley
    not: [Monument Valley, Grand Canyon, Sahara]
    level: medium
    fact: After heavy rain in 2023 and 2024, people went kayaking on its floor.
  - category: earth
    question: Which body of water?
    clues:
      - It shrinks a little every year, and in a sonnet by Keats the wrong explorer stares at it.
      - Magellan named it for its calmness, though the Ring of Fire surrounds it.
      - The biggest ocean lies between Asia and the Americas.
    answer: Pacific
    also: [Pacific Ocean]
    not: [Atlantic, Indian Ocean, Arctic Ocean]
    level: easy
    fact: It covers more of the planet than all the land put together.
  - category: earth
    question: Which geographical feature?
    clues:
      - Its highest point is on a volcano called Cayambe, and Mark Twain wrote a book about following it.
      - Sailors crossing it for the first time are summoned before King Neptune.
      - This imaginary line runs round the middle of the Earth.
    answer: equator
    not: [Tropic of Cancer, Greenwich Meridian, date line]
    level: easy
    fact: Standing on it, you are being carried east at about a thousand miles an hour.
  - category: earth
    question: Which mountain?
    clues:
      - Its summit is privately owned, and women were forbidden to climb it until the nineteenth century.
      - It appears, very small, behind Hokusai's Great Wave.
      - This snow-capped cone is the symbol of Japan.
    answer: Mount Fuji
    also: [Fuji, Fujiyama, Fujisan]
    not: [Mount Etna, Kilimanjaro, Vesuvius]
    spoken: {Hokusai: Hock-oo-sigh}
    level: medium
    fact: In summer there is a working post office at the top.
  - category: earth
    question: Which natural phenomenon?
    clues:
      - For its size England gets a remarkable number, and American forecasters were once forbidden to use the word.
      - It is rated on the Fujita scale, and has its own Alley in America.
      - This spinning funnel of wind carries Dorothy off to Oz.
    answer: tornado
    also: [twister]
    not: [hurricane, blizzard, earthquake]
    level: easy
    fact: In 2006 one carried a Missouri teenager about four hundred metres, and he survived.
  - category: earth
    question: Which weather phenomenon?
    clues:
      - Roman merchants timed their voyages by it, and Arizona has one of its own.
      - It reaches Kerala around the first of June, and farmers' fortunes depend on it.
      - It is India's great rainy season.
    answer: monsoon
    not: [typhoon, El Niño, cyclone]
    level: medium
    fact: It matters so much to the economy that it has been called India's real finance minister.
  - category: earth
    question: Which animal?
    clues:
      - It dives for water plants, and killer whales have been known to eat it.
      - Swedish road signs warning of it are often stolen, and Bullwinkle is one.
      - This huge Canadian deer sounds like a chocolate dessert.
    answer: moose
    also: [elk]
    not: [reindeer, bison, caribou]
    level: medium
    fact: Canadian officials have put up signs asking drivers not to let it lick the salt off their cars.
  - category: earth
    question: Which snake?
    clues:
      - One kind builds a nest for its eggs, and an effect named after it describes rewards that backfire.
      - It rears on the pharaohs' crowns, and names the bad dojo in The Karate Kid.
      - It spreads its hood and sways for snake charmers.
    answer: cobra
    also: [king cobra]
    not: [python, rattlesnake, viper]
    level: medium
    fact: It can barely hear the charmer's music, and follows the movement of the pipe instead.
  - category: earth
    question: Which animal?
    clues:
      - It arrived by boat a few thousand years ago, and one called Dinky was famous for singing at a piano.
      - A fence more than five thousand kilometres long was built to keep it from sheep.
      - It is Australia's wild dog.
    answer: dingo
    not: [coyote, jackal, hyena]
    level: medium
    fact: The fence built against it has changed the landscape so much that the difference shows from space.
  - category: earth
    question: Which animal?
    clues:
      - The artist Dürer drew one without ever seeing it, and a group of them is called a crash.
      - Conservationists move it by dangling it upside down from a helicopter.
      - This thick-skinned, charging giant has a horn on its nose.
    answer: rhinoceros
    also: [rhino]
    not: [hippo, elephant, buffalo]
    spoken: {Dürer: Dyoorer}
    level: easy
    fact: Its horn is made of keratin, the same stuff as your fingernails.
  - category: earth
    question: Which animal?
    clues:
      - The spotted kind does a handstand as a final warning.
      - Pepé Le Pew is one, and so is Flower in Bambi.
      - This black and white animal sprays a terrible stink.
    answer: skunk
    not: [badger, raccoon, porcupine]
    level: easy
    fact: Tomato juice does not remove its smell, but only tires your nose until you stop noticing.
  - category: earth
    question: Which bird?
    clues:
      - It has been trained to tell Monet from Picasso, and Nikola Tesla said that he loved one.
      - Thirty-two of them won medals for carrying messages in the Second World War.
      - This grey bird coos in city squares and perches on statues.
    answer: pigeon
    also: [dove, homing pigeon, carrier pigeon, rock dove]
    not: [seagull, crow, sparrow]
    level: easy
    fact: In a 2009 race in South Africa, one carrying a memory card delivered its data faster than broadband.
  - category: earth
    question: Which fish?
    clues:
      - Medieval English rents were paid in it, and the young Sigmund Freud dissected hundreds.
      - It swims from Europe's rivers to the Sargasso Sea to breed.
      - It is long and slippery, and Londoners eat it jellied.
    answer: eel
    not: [salmon, lamprey, herring]
    level: hard
    fact: Its raw blood is poisonous to us, which is why it is nearly always cooked, even in sushi.
  - category: earth
    question: Which animal?
    clues:
      - Its teeth are tipped with iron, and one at Chester Zoo had babies without a father.
      - It lives on a few Indonesian islands, and can bring down a buffalo.
      - The world's largest lizard is named after a fire-breathing monster.
    answer: Komodo dragon
    also: [Komodo, Komodo monitor]
    not: [iguana, crocodile, Gila monster]
    level: hard
    fact: Its young live up in trees, partly to avoid being eaten by the adults.
  - category: earth
    question: Which tree?
    clues:
      - Hollow ones have served as a pub and a bus shelter, and bats visit its flowers at night.
      - The Little Prince weeds it from his planet, and Rafiki lives in one.
      - This fat-trunked African giant looks as though it was planted upside down.
    answer: baobab
    also: [boab]
    not: [acacia, banyan, sequoia]
    spoken: {baobab: bay-oh-bab}
    level: hard
    fact: Its fruit dries on the branch, so it is already a powdery snack when picked.
  - category: earth
    question: Which fruit?
    clues:
      - It is related to poison ivy, and a basket of them given away by Chairman Mao started a cult.
      - The Alphonso is its most celebrated variety.
      - India's national fruit is made into chutney and lassi.
    answer: mango
    not: [papaya, guava, peach]
    level: medium
    fact: The teardrop swirl of the paisley pattern is known in India by the name of this fruit.
  - category: earth
    question: Which plant?
    clues:
      - Tyre makers have made rubber from its roots, and most of its seeds are clones of the parent.
      - Its English name comes from the French for a big cat's tooth.
      - Children blow on this yellow weed's fluffy clock to tell the time.
    answer: dandelion
    not: [daisy, buttercup, thistle]
    level: medium
    fact: Its seeds stay aloft thanks to a ring of swirling air that hovers just above each parachute.
  - category: earth
    question: Which gem?
    clues:
      - The name Margaret means this, and Elizabeth Taylor once found hers in her puppy's mouth.
      - Vermeer painted a girl wearing one as an earring.
      - It grows inside an oyster.
    answer: pearl
    not: [diamond, opal, ruby]
    level: easy
    fact: It usually forms around a parasite or a scrap of tissue, and hardly ever around a grain of sand.
