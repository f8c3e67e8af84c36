format: 1
language: en
questions:
  - category: earth
    question: Which plant?
    clues:
      - It is the emblem of Kansas, and its young heads swing back overnight to face east.
      - Ukraine grows vast fields of it for cooking oil.
      - Van Gogh painted vases full of this tall yellow bloom.
    answer: sunflower
    not: [daisy, marigold, rapeseed]
    spoken: {Gogh: Goff}
  - category: earth
    question: Which extinct creature?
    clues:
      - It was a kind of giant pigeon, and an Oxford museum keeps its mummified head.
      - It vanished from Mauritius in the seventeenth century.
      - Something utterly finished is said to be as dead as this bird.
    answer: dodo
    not: [moa, great auk, passenger pigeon]
  - category: earth
    question: Which animal?
    clues:
      - Its skin is black, its liver is poisonous to eat, and a Canadian town keeps a jail for it.
      - It waits for seals beside their breathing holes.
      - This huge white hunter roams the Arctic ice.
    answer: polar bear
    not: [grizzly bear, Arctic fox, walrus]
  - category: earth
    question: Which national park?
    clues:
      - A microbe from its hot pools made modern genetic testing practical, and wolves were brought back to it in 1995.
      - Founded in 1872, it sits on top of a supervolcano in Wyoming.
      - Its most famous geyser is Old Faithful.
    answer: Yellowstone
    also: [Yellowstone National Park]
    not: [Yosemite, Grand Teton, Everglades]
  - category: earth
    question: Which animal?
    clues:
      - Australia has so many running wild that it has exported some to Saudi Arabia.
      - It can close its nostrils against sand and drink a hundred litres in one go.
      - The ship of the desert, it has one hump or two.
    answer: camel
    also: [dromedary, dromedary camel]
    not: [llama, donkey, water buffalo]
  - category: earth
    question: Which river?
    clues:
      - It springs from a glacier, has its own nearly blind dolphin, and ends in the world's largest delta.
      - Pilgrims bathe from its stone steps at Varanasi.
      - Hindus hold it the holiest of all India's waters.
    answer: Ganges
    also: [Ganga, River Ganges, Ganges River]
    not: [Indus, Yamuna, Brahmaputra]
    spoken: {Ganges: Ganjeez}
  - category: earth
    question: Which bird?
    clues:
      - The Aztecs named their war god after it, and it binds its walnut-sized nest with spider silk.
      - It can fly backwards, beating its wings dozens of times a second.
      - This tiny, jewel-coloured American hovers at flowers to sip nectar.
    answer: hummingbird
    also: [humming bird]
    not: [kingfisher, sunbird, mockingbird]
  - category: earth
    question: Which country?
    clues:
      - Apart from bats it has no native land mammals, and in 1893 its women won the vote.
      - Its Maori name is often translated as land of the long white cloud.
      - Its capital is Wellington, and its rugby team is the All Blacks.
    answer: New Zealand
    also: [Aotearoa]
    not: [Australia, Fiji, Papua New Guinea]
  - category: earth
    question: Which animal?
    clues:
      - The Romans thought it looked part camel and part leopard, and its life begins with a six-foot fall.
      - It uses its long dark tongue to strip leaves from thorny acacias.
      - Its neck makes it the tallest animal on Earth.
    answer: giraffe
    not: [okapi, llama, zebra]
  - category: earth
    question: Which vegetable?
    clues:
      - In 1995 it was grown aboard the space shuttle, a long way from its home in the Andes.
      - Its varieties include the King Edward and the Russet Burbank.
      - It can be baked, mashed or turned into chips and fries.
    answer: potato
    also: [spud]
    not: [sweet potato, tomato, turnip]
  - category: earth
    question: Which fruit?
    clues:
      - Its potassium makes it very slightly radioactive, and most exports are clones of one variety, the Cavendish.
      - An artist taped one to a wall, and Andy Warhol put one on an album cover.
      - It is long and yellow, and clowns slip on its skin.
    answer: banana
    not: [mango, pineapple, lemon]
  - category: earth
    question: Which river?
    clues:
      - An island nearly the size of Switzerland sits in its mouth, and pink dolphins swim in its waters.
      - It pours far more water into the sea than any rival, and piranhas lurk in it.
      - It flows through Brazil's great rainforest and shares its name with an online store.
    answer: Amazon
    also: [Amazon River, River Amazon]
    not: [Orinoco, Nile, Congo]
  - category: earth
    question: Which flower?
    clues:
      - Its name probably comes from a word for turban, and Ottawa receives thousands each year as a wartime thank-you.
      - Its bulbs set off a buying mania in the sixteen thirties.
      - It covers Dutch fields in stripes of colour every spring.
    answer: tulip
    not: [daffodil, hyacinth, poppy]
  - category: earth
    question: Which river?
    clues:
      - Earthquakes made it seem to run backwards in 1812, and its pilots' depth call gave a writer his pen name.
      - Huckleberry Finn drifts down it on a raft.
      - Paddle steamers follow it to New Orleans, and children love spelling its name.
    answer: Mississippi
    also: [Mississippi River, River Mississippi]
    not: [Missouri, Ohio, Colorado]
  - category: earth
    question: Which kind of object in space?
    clues:
      - Falling into one would stretch you in a process that scientists really do call spaghettification.
      - Its boundary is the event horizon, and Stephen Hawking showed that it should slowly evaporate.
      - Its gravity is so strong that not even light escapes.
    answer: black hole
    not: [neutron star, wormhole, supernova]
  - category: earth
    question: Which river?
    clues:
      - An elephant once walked across it during a frost fair, and in 1858 its stink disrupted Parliament.
      - At Oxford it is known as the Isis.
      - It flows under Tower Bridge in London.
    answer: Thames
    also: [River Thames, Thames River]
    not: [Severn, Trent, Tyne]
  - category: earth
    question: Which natural phenomenon?
    clues:
      - In 1859 it was seen from Cuba, while telegraph machines threw out sparks.
      - It happens when particles from the Sun disturb the upper air, making oxygen glow.
      - Winter tourists visit Iceland and Norway to see its green curtains in the night sky.
    answer: northern lights
    also: [aurora, aurora borealis, polar lights]
    not: [midnight sun, rainbow, solar eclipse]
  - category: earth
    question: Which molecule?
    clues:
      - It was first isolated from used bandages in 1869, and each of your cells packs about two metres of it.
      - Rosalind Franklin's photograph helped Watson and Crick to work out its shape.
      - This double helix carries your genes.
    answer: DNA
    also: [deoxyribonucleic acid]
    not: [RNA, protein, haemoglobin]
  - category: earth
    question: Which animal?
    clues:
      - Biting flies have trouble landing on it, and an eccentric Rothschild had his carriage pulled by a team of them.
      - In Britain it has given its name to a kind of pedestrian crossing.
      - This African relative of the horse has black and white stripes.
    answer: zebra
    not: [okapi, pelican, donkey]
    spoken: {Rothschild: Roths-child}
  - category: earth
    question: Which sea creature?
    clues:
      - Its spiral tooth was once sold to kings, for more than its weight in gold, as a cure for poison.
      - This Arctic whale is a close cousin of the beluga.
      - Its long tusk has earned it the nickname unicorn of the sea.
    answer: narwhal
    not: [walrus, swordfish, beluga]
  - category: earth
    question: Which animal?
    clues:
      - Tequila makers owe it thanks for pollinating wild agave, and it accounts for about a fifth of all mammal species.
      - It finds moths in the dark by listening to echoes.
      - This flying mammal sleeps upside down in caves.
    answer: bat
    not: [hummingbird, owl, flying squirrel]
    spoken: {agave: uh-gahvee}
  - category: earth
    question: Which American state?
    clues:
      - Its flag includes the Union Jack, and it has a royal palace.
      - Barack Obama was born in this volcanic state, the fiftieth to join.
      - Its capital is Honolulu, and its greeting is aloha.
    answer: Hawaii
    not: [Alaska, California, Florida]
  - category: earth
    question: Which plant?
    clues:
      - It grows wild only in the Carolinas, and it counts touches before it acts.
      - Named after the goddess of love, it gets its nitrogen from insects.
      - Its toothed leaves snap shut like jaws.
    answer: Venus flytrap
    also: [Venus fly trap, flytrap]
    not: [pitcher plant, sundew, mimosa]
  - category: earth
    question: Which medicine?
    clues:
      - A mouldy melon from an Illinois market supplied the strain that allowed its mass production.
      - It was discovered in 1928, in a dish left out at a London hospital over the holidays.
      - Alexander Fleming found this pioneering antibiotic.
    answer: penicillin
    not: [aspirin, insulin, streptomycin]
  - category: earth
    question: Which bird?
    clues:
      - This giant kingfisher's call has been dubbed into countless Hollywood jungles where it does not live.
      - In a children's round, it sits in the old gum tree.
      - This Australian bird is famous for its laugh.
    answer: kookaburra
    also: [laughing kookaburra]
    not: [cockatoo, lyrebird, magpie]
  - category: earth
    question: Which bird?
    clues:
      - Its nostrils are at the tip of its beak, and its egg can reach a fifth of the mother's weight.
      - This flightless night forager has lent its name to a shoe polish and a fruit.
      - It is the national symbol of New Zealand.
    answer: kiwi
    also: [kiwi bird]
    not: [kakapo, emu, kea]
  - category: earth
    question: Which scientist?
    clues:
      - She started out as a secretary with no degree, and was criticised for giving her subjects names like David Greybeard.
      - At Gombe in Tanzania, she saw an ape use a grass stem to fish for termites.
      - This Englishwoman with a ponytail became the world's best-known expert on chimpanzees.
    answer: Jane Goodall
    also: [Goodall]
    not: [Dian Fossey, Mary Leakey, Rachel Carson]
    spoken: {Gombe: Gombay}
  - category: earth
    question: Which American state?
    clues:
      - A schoolboy in an orphanage designed its flag, which shows the Big Dipper and the North Star.
      - It was bought from Russia in 1867 for about two cents an acre.
      - The biggest and coldest state, it includes the city of Anchorage.
    answer: Alaska
    not: [Alabama, Montana, Maine]
  - category: earth
    question: Which animal?
    clues:
      - Among its closest living relatives are the manatee and the little rock hyrax.
      - Its pregnancy lasts about twenty-two months, and its herds follow an old female.
      - It has tusks and a trunk.
    answer: elephant
    also: [African elephant, Asian elephant]
    not: [rhinoceros, hippopotamus, walrus]
  - category: earth
    question: Which body of water?
    clues:
      - The ancient Egyptians imported lumps of its floating asphalt, and its shore is the lowest dry land on Earth.
      - Famous ancient scrolls were found in caves beside it.
      - Between Israel and Jordan, it is so salty that bathers float effortlessly.
    answer: Dead Sea
    not: [Red Sea, Black Sea, Sea of Galilee]
  - category: earth
    question: Which island?
    clues:
      - Errol Flynn was born here, and the last known thylacine died in its zoo.
      - Its capital, Hobart, is the finish of a yacht race from Sydney.
      - This Australian state is famous for its devil.
    answer: Tasmania
    also: [Tassie]
    not: [Tanzania, Kangaroo Island, New Guinea]
  - category: earth
    question: Which river?
    clues:
      - Its Blue and White branches meet at Khartoum.
      - The Aswan High Dam ended its yearly floods.
      - It flows past Cairo and the land of the pharaohs.
    answer: Nile
    also: [River Nile, Nile River]
    not: [Niger, Congo, Euphrates]
  - category: earth
    question: Which natural landmark?
    clues:
      - Tourists who pocket pieces of it often post them back with apologies, and climbing it was banned in 2019.
      - Sacred to the Anangu people, it is a few hours' drive from Alice Springs.
      - This huge sandstone monolith glows red at sunset in the middle of Australia.
    answer: Uluru
    also: [Ayers Rock]
    not: [Kata Tjuta, Wave Rock, Kakadu]
  - category: earth
    question: Which spice?
    clues:
      - An Essex market town added it to its name, and it is harvested as three threads per flower.
      - It comes from a crocus and is the costliest spice by weight.
      - It turns paella golden yellow.
    answer: saffron
    not: [turmeric, paprika, vanilla]
  - category: earth
    question: Which country?
    clues:
      - Its clocks run five and a half hours ahead of Greenwich, and its north-eastern villages are among the rainiest on Earth.
      - Most of the world's wild tigers live here.
      - Its great cities include Mumbai and Delhi.
    answer: India
    not: [Indonesia, Pakistan, Bangladesh]
  - category: earth
    question: Which bird?
    clues:
      - Darwin wrote that the sight of its feather made him sick, and a Mughal throne was named after it.
      - In Greek myth, Hera decorated it with the hundred eyes of Argus.
      - The proud male spreads a huge blue and green fan.
    answer: peacock
    also: [peafowl, Indian peafowl]
    not: [pheasant, bird of paradise, parrot]
  - category: earth
    question: Which tree?
    clues:
      - A Canadian gang stole millions of dollars' worth of its produce from a strategic reserve in Quebec.
      - About forty litres of its sap boil down to one litre for your pancakes.
      - Its red leaf is on the flag of Canada.
    answer: maple
    also: [maple tree, sugar maple]
    not: [birch, oak, pine]
  - category: earth
    question: Which flavouring?
    clues:
      - An enslaved boy of twelve worked out how to pollinate it by hand, on the island of Réunion.
      - It comes from the pod of an orchid, grown above all in Madagascar.
      - It is the classic flavour of plain white ice cream.
    answer: vanilla
    also: [vanilla pod, vanilla bean]
    not: [cinnamon, cocoa, liquorice]
  - category: earth
    question: Which plant?
    clues:
      - Edison used it for light bulb filaments, and some species flower only once in about a century.
      - This giant grass can grow almost a metre in a day and is used for scaffolding.
      - Pandas eat little else.
    answer: bamboo
    not: [sugar cane, rattan, eucalyptus]
  - category: earth
    question: Which constellation?
    clues:
      - One of its shoulders is a red supergiant that dimmed dramatically in early 2020.
      - Its brightest stars are Rigel and Betelgeuse.
      - This hunter wears a belt of three stars.
    answer: Orion
    not: [Ursa Major, Taurus, Cassiopeia]
  - category: earth
    question: Which bird?
    clues:
      - One of them, living at Edinburgh Zoo, was knighted by Norway and inspects its royal guard.
      - It has given its name to a paperback publisher and an enemy of Batman.
      - This black and white waddler huddles on the Antarctic ice.
    answer: penguin
    also: [king penguin, emperor penguin]
    not: [puffin, pelican, albatross]
  - category: earth
    question: Which mountain?
    clues:
      - Its summit is made of seabed limestone, and it is named after a surveyor who objected to the honour.
      - George Mallory wanted to climb it because it was there.
      - It is the highest peak on Earth.
    answer: Mount Everest
    also: [Everest, Chomolungma, Sagarmatha]
    not: [K2, Kilimanjaro, Mont Blanc]
  - category: earth
    question: Which natural phenomenon?
    clues:
      - It can leave tubes of glass in sand, and an American park ranger survived it seven times.
      - Benjamin Franklin proposed a pointed rod to protect buildings from it.
      - It is the flash that comes before thunder.
    answer: lightning
    also: [lightning strike, lightning bolt]
    not: [thunder, tornado, meteor]
  - category: earth
    question: Which country?
    clues:
      - It governs Easter Island, and many of the world's great telescopes stand in its northern desert.
      - The Atacama lies at one end of it and Cape Horn at the other.
      - This long, thin South American country has Santiago as its capital.
    answer: Chile
    not: [Peru, Argentina, China]
  - category: earth
    question: Which Italian city?
    clues:
      - It stands on millions of wooden piles, and gave English the words ghetto and arsenal.
      - Its glassmakers work on Murano, and its prisoners crossed the Bridge of Sighs.
      - Its streets are canals and its taxis include gondolas.
    answer: Venice
    also: [Venezia]
    not: [Vienna, Verona, Florence]
  - category: earth
    question: Which planet?
    clues:
      - It is less dense than water, and a six-sided jet stream circles its north pole.
      - Its largest moon is Titan.
      - It is famous for its magnificent rings.
    answer: Saturn
    not: [Jupiter, Uranus, Neptune]
  - category: earth
    question: Which object in the sky?
    clues:
      - Mark Twain was born just after one of its visits and died during the next.
      - It is stitched into the Bayeux Tapestry as a bad omen.
      - Seen in 1986, it trails its tail past us about every seventy-six years.
    answer: Halley's Comet
    also: [Halley, Comet Halley]
    not: [Hale-Bopp, Hubble, Swift-Tuttle]
    spoken: {Bayeux: By-yer}
  - category: earth
    question: Which bird?
    clues:
      - It has only two toes on each foot, and the biggest eyes of any land animal.
      - It lays the largest egg of any living bird.
      - This African runner is wrongly said to bury its head in the sand.
    answer: ostrich
    not: [emu, rhea, cassowary]
  - category: earth
    question: Which planet?
    clues:
      - It takes longer to spin once than to circle the Sun, and nearly all its features are named after women.
      - Wrapped in acid clouds, it is the hottest planet of all.
      - Second from the Sun, it is named after the Roman goddess of love.
    answer: Venus
    not: [Mercury, Mars, Uranus]
  - category: earth
    question: Which animal?
    clues:
      - Algae grow in its fur, and it comes down to the ground about once a week to relieve itself.
      - It hangs by long curved claws in South American forests, taking weeks to digest a leaf.
      - This slow, upside-down tree dweller shares its name with a deadly sin.
    answer: sloth
    also: [three-toed sloth, two-toed sloth]
    not: [koala, slow loris, orangutan]
  - category: earth
    question: Which rock?
    clues:
      - After undersea eruptions, rafts of it can drift across the ocean for months.
      - It is hardened volcanic froth, so full of bubbles that it floats.
      - People keep a piece by the bath to rub hard skin off their feet.
    answer: pumice
    also: [pumice stone]
    not: [basalt, obsidian, granite]
  - category: earth
    question: Which planet?
    clues:
      - Its sunsets are blue, and its two moons are named after fear and dread.
      - Rovers called Curiosity and Perseverance were sent to explore it.
      - It is known as the Red Planet.
    answer: Mars
    not: [Venus, Mercury, Jupiter]
  - category: earth
    question: Which island?
    clues:
      - It left the European Community in 1985, and no roads connect its towns.
      - Erik the Red gave it an attractive name to lure settlers.
      - The world's largest island, it is mostly ice, and its capital is Nuuk.
    answer: Greenland
    not: [Iceland, Baffin Island, Svalbard]
  - category: earth
    question: Which animal?
    clues:
      - Iron makes its front teeth orange, and one of its constructions in Alberta shows up on satellite pictures.
      - It appears on the Canadian five-cent coin and lives in a lodge.
      - This flat-tailed rodent fells trees to build dams.
    answer: beaver
    not: [otter, muskrat, moose]
  - category: earth
    question: Which animal?
    clues:
      - A herd descended from a drug lord's four pets runs wild in Colombia.
      - Its name is Greek for river horse.
      - This huge, wide-mouthed African mud lover is hungry, hungry in a children's game.
    answer: hippopotamus
    also: [hippo]
    not: [rhinoceros, crocodile, water buffalo]
  - category: earth
    question: Which tree?
    clues:
      - Growths caused by wasps on its twigs supplied the ink for Magna Carta.
      - The future Charles the Second hid in one, as hundreds of pub signs recall.
      - It grows from an acorn.
    answer: oak
    also: [oak tree, English oak]
    not: [elm, ash, beech]
  - category: earth
    question: Which fruit?
    clues:
      - It ripens only once picked, and its best-known variety is named after a Californian postman called Hass.
      - It is sometimes called the alligator pear.
      - You mash it to make guacamole.
    answer: avocado
    also: [avo]
    not: [mango, papaya, olive]
  - category: earth
    question: Which gas?
    clues:
      - It was detected in the Sun twenty-seven years before anyone isolated it on Earth.
      - In liquid form it cools the magnets of hospital scanners, and it is element number two.
      - It lifts party balloons and makes voices squeaky.
    answer: helium
    not: [hydrogen, neon, nitrogen]
  - category: earth
    question: Which mountain?
    clues:
      - Its summit is called Uhuru, meaning freedom, and carries glaciers only three degrees from the equator.
      - Hemingway wrote about its snows, and Toto squeezed it into a song.
      - This Tanzanian volcano is Africa's highest peak.
    answer: Kilimanjaro
    also: [Mount Kilimanjaro]
    not: [Mount Kenya, Everest, Table Mountain]
    spoken: {Uhuru: Oo-hoo-roo}
  - category: earth
    question: Which country?
    clues:
      - It has three capital cities and completely surrounds a mountain kingdom.
      - Kruger National Park and Table Mountain are among its sights.
      - Its cities include Johannesburg and Cape Town.
    answer: South Africa
    not: [Namibia, Zimbabwe, South Sudan]
    spoken: {Johannesburg: Jo-hannisburg}
  - category: earth
    question: Which natural material?
    clues:
      - The Greek name for it gave us the word electricity.
      - It washes up on Baltic beaches, sometimes with an ancient insect inside.
      - This fossil tree resin shares its name with the middle traffic light.
    answer: amber
    not: [jet, ambergris, opal]
  - category: earth
    question: Which bird?
    clues:
      - It feeds with its head upside down, and a plastic version was designed for American lawns in 1957.
      - Its colour comes from the algae and tiny shrimps that it eats.
      - It is pink and often stands on one leg.
    answer: flamingo
    not: [stork, pelican, heron]
  - category: earth
    question: Which natural wonder?
    clues:
      - One village down inside it gets its mail by mule, and its oldest rocks are nearly two billion years old.
      - The Colorado River carved it a mile deep.
      - This enormous gorge is Arizona's greatest attraction.
    answer: Grand Canyon
    not: [Monument Valley, Death Valley, Bryce Canyon]
  - category: earth
    question: Which gemstone?
    clues:
      - It conducts heat better than any metal, yet it will burn away completely in hot oxygen.
      - The Cullinan and the Koh-i-Noor are famous examples.
      - Made of pure carbon, it is said to be a girl's best friend.
    answer: diamond
    not: [ruby, sapphire, emerald]
  - category: earth
    question: Which country?
    clues:
      - Its state television took Thursdays off until 1987, and an app helps its people check how closely they are related.
      - One of its volcanoes grounded Europe's flights in 2010.
      - Its capital is Reykjavik.
    answer: Iceland
    not: [Ireland, Greenland, Norway]
    spoken: {Reykjavik: Rake-yavik}
  - category: earth
    question: Which country?
    clues:
      - It has a postal code spelled ho ho ho, and gained a land border with Denmark in 2022.
      - It has the longest coastline in the world, touching three oceans.
      - Toronto and Vancouver are among its cities.
    answer: Canada
    not: [United States, Russia, Norway]
  - category: earth
    question: Which plant?
    clues:
      - In Norse myth a dart made from it killed the god Balder.
      - This white-berried parasite grows in clumps high in other trees.
      - People kiss beneath it at Christmas.
    answer: mistletoe
    not: [holly, ivy, yew]
  - category: earth
    question: Which islands?
    clues:
      - Their lizards dive in the sea for food, and their penguins live on the equator.
      - They belong to Ecuador and were the home of Lonesome George.
      - Darwin studied their finches and giant tortoises.
    answer: Galápagos Islands
    also: [Galápagos]
    not: [Seychelles, Canary Islands, Falkland Islands]
    spoken: {Galápagos: Guh-lappagus}
  - category: earth
    question: Which natural wonder?
    clues:
      - Captain Cook found it the hard way in 1770, and had to throw his cannons overboard.
      - Its tiny builders turn white when the water off Queensland gets too warm.
      - It is Australia's vast stretch of coral.
    answer: Great Barrier Reef
    also: [Barrier Reef]
    not: [Ningaloo Reef, Great Australian Bight, Coral Triangle]
  - category: earth
    question: Which metal?
    clues:
      - Its name comes from the island of Cyprus, and it makes a lobster's blood blue.
      - It forms the skin of the Statue of Liberty, which is why she turned green.
      - This reddish metal is used for electric wires and water pipes.
    answer: copper
    not: [bronze, brass, iron]
  - category: earth
    question: Which insect?
    clues:
      - Only the female troubles us, and it helped to defeat the French attempt at a Panama Canal.
      - One trapped in amber supplies the dinosaur blood in Jurassic Park.
      - This whining biter spreads malaria.
    answer: mosquito
    also: [mozzie]
    not: [tsetse fly, midge, flea]
  - category: earth
    question: Which natural phenomenon?
    clues:
      - Its centre is always directly opposite the Sun, and from an aircraft it can form a full circle.
      - British children memorise it with Richard of York gave battle in vain.
      - Leprechauns hide their pot of gold at its end.
    answer: rainbow
    not: [halo, aurora, eclipse]
  - category: earth
    question: Which country?
    clues:
      - Its wild monkeys soak in hot springs, and its electricity runs at different frequencies in the east and the west.
      - Its main islands include Honshu and Hokkaido.
      - Mount Fuji rises near its capital, Tokyo.
    answer: Japan
    not: [China, South Korea, Taiwan]
    spoken: {Hokkaido: Hock-eye-doe}
  - category: earth
    question: Which metal?
    clues:
      - A thin coat of it covers the James Webb telescope's mirrors, and a single gram can be beaten into a huge sheet.
      - Its chemical symbol comes from the Latin word aurum.
      - Everything King Midas touched turned into it.
    answer: gold
    not: [silver, platinum, copper]
    spoken: {Midas: Mydus}
  - category: earth
    question: Which insect?
    clues:
      - Napoleon took it as his emblem, and so did the city of Manchester.
      - It gives its sisters directions by doing a waggle dance.
      - It makes wax and lives in a hive.
    answer: bee
    also: [honeybee, honey bee]
    not: [wasp, ant, hornet]
  - category: earth
    question: Which desert?
    clues:
      - Its dust fertilises South American forests, and its rock paintings show hippos from wetter times.
      - The Tuareg have led salt caravans across it for centuries.
      - Its sands and stony plains cover most of North Africa.
    answer: Sahara
    also: [Sahara Desert]
    not: [Gobi, Kalahari, Namib]
  - category: earth
    question: Which animal?
    clues:
      - Its fingerprints look remarkably like ours, and its young eat their mother's droppings to prepare for a toxic diet.
      - It has a pouch and dozes for up to twenty hours a day.
      - This grey Australian tree-hugger lives on eucalyptus leaves.
    answer: koala
    also: [koala bear]
    not: [wombat, sloth, kangaroo]
  - category: earth
    question: Which vitamin?
    clues:
      - Most mammals make their own, but guinea pigs and humans cannot.
      - Sailors who lacked it suffered from scurvy.
      - Oranges are famously rich in it.
    answer: vitamin C
    also: [C, ascorbic acid]
    not: [vitamin D, vitamin A, vitamin E, vitamin B]
  - category: earth
    question: Which island?
    clues:
      - Though it lies off Africa, its main language has its closest relatives in Borneo.
      - It has an avenue of giant baobabs and is the natural home of lemurs.
      - In an animated film, four animals from a New York zoo wash up here.
    answer: Madagascar
    not: [Mauritius, Zanzibar, Sri Lanka]
  - category: earth
    question: Which Australian animal?
    clues:
      - Its pouch opens backwards so that the baby is not showered with soil.
      - It leaves cube-shaped droppings.
      - This stocky burrower has a name that rhymes with combat.
    answer: wombat
    not: [koala, quokka, bandicoot]
  - category: earth
    question: Which river?
    clues:
      - It rises in the Black Forest and ends in the Black Sea.
      - It flows through four capitals, including Belgrade and Budapest.
      - A Strauss waltz insists that it is blue.
    answer: Danube
    also: [River Danube, Danube River]
    not: [Rhine, Volga, Elbe]
    spoken: {Strauss: Strouse}
  - category: earth
    question: Which flower?
    clues:
      - Welsh farms grow it for a dementia drug, and its Latin name recalls a youth who loved his reflection.
      - Wordsworth saw a golden host of them while wandering lonely as a cloud.
      - This yellow spring trumpet is worn on Saint David's Day.
    answer: daffodil
    also: [narcissus]
    not: [tulip, primrose, buttercup]
  - category: earth
    question: Which animal?
    clues:
      - Its eyes turn from gold to blue in winter, and unusually for its family, females grow antlers too.
      - The Sami people herd it across Lapland.
      - Rudolph is one.
    answer: reindeer
    also: [caribou]
    not: [moose, elk, red deer]
  - category: earth
    question: Which country?
    clues:
      - Its clocks run five hours and forty-five minutes ahead of Greenwich.
      - Its flag is shaped like two stacked triangles, and it is the home of the Gurkhas.
      - Its capital is Kathmandu.
    answer: Nepal
    not: [Tibet, Bhutan, India]
  - category: earth
    question: Which dinosaur?
    clues:
      - A specimen named Sue lives in Chicago, and it is closer in time to us than to Stegosaurus.
      - Marc Bolan named his glam rock band after it.
      - This giant meat eater had huge jaws and famously tiny arms.
    answer: Tyrannosaurus rex
    also: [T rex, Tyrannosaurus]
    not: [Velociraptor, Triceratops, Allosaurus]
    spoken: {Bolan: Bowlun}
  - category: earth
    question: Which fruit?
    clues:
      - It was such a status symbol in Georgian Britain that a Scottish earl built a giant stone one.
      - Its enzymes stop jelly from setting, and SpongeBob lives in one.
      - Some people are outraged to find it on a Hawaiian pizza.
    answer: pineapple
    not: [kiwi fruit, papaya, coconut]
  - category: earth
    question: Which natural wonder?
    clues:
      - In 1901 a sixty-three-year-old teacher became the first person to survive its drop in a barrel.
      - Boats called Maid of the Mist carry visitors up to its Horseshoe.
      - This thundering cascade lies on the border between Canada and the United States.
    answer: Niagara Falls
    also: [Niagara]
    not: [Victoria Falls, Angel Falls, Iguazu Falls]
  - category: earth
    question: Which animal?
    clues:
      - The first specimen to reach Britain was suspected of being stitched together, and its males carry venomous ankle spurs.
      - It hunts in Australian streams with its eyes shut, sensing electricity.
      - This furry mammal lays eggs and has webbed feet and a broad, flat beak.
    answer: platypus
    also: [duck-billed platypus, duckbill]
    not: [echidna, beaver, otter]
  - category: earth
    question: Which country?
    clues:
      - France's longest land border is with this country, which was named after a tree.
      - It is the only country in the Americas whose official language is Portuguese.
      - Its most famous carnival fills the streets of Rio.
    answer: Brazil
    not: [Argentina, Spain, Belgium]
  - category: earth
    question: Which metal?
    clues:
      - An anvil would float on it, and it poisoned the makers of felt hats.
      - It shares its name with a planet and a Roman messenger god.
      - This shiny liquid used to fill thermometers.
    answer: mercury
    also: [quicksilver]
    not: [lead, silver, gallium]
  - category: earth
    question: Which body in the solar system?
    clues:
      - An eleven-year-old Oxford girl suggested its name over breakfast in 1930.
      - The New Horizons probe found a huge pale heart on its surface.
      - It was demoted to dwarf planet in 2006.
    answer: Pluto
    not: [Ceres, Neptune, Eris]
  - category: earth
    question: Which sea creature?
    clues:
      - It has three hearts, blue blood and a talent for escaping from aquariums.
      - One called Paul predicted World Cup results in 2010.
      - It squirts ink and has eight arms lined with suckers.
    answer: octopus
    also: [octopuses, octopi]
    not: [squid, cuttlefish, jellyfish]
  - category: earth
    question: Which gas?
    clues:
      - Joseph Priestley found that a mouse thrived in it, and as a liquid it is pale blue and magnetic.
      - It makes up about twenty-one percent of the air.
      - Plants give it out, and we must breathe it in to live.
    answer: oxygen
    not: [nitrogen, carbon dioxide, hydrogen]
  - category: earth
    question: Which big cat?
    clues:
      - It chirps and purrs but cannot roar, and India flew some in from Namibia in 2022.
      - Black tear marks run from its eyes to its mouth.
      - This spotted sprinter is the fastest animal on land.
    answer: cheetah
    not: [leopard, jaguar, puma]
  - category: earth
    question: Which reptile?
    clues:
      - About half its species live on Madagascar, including one that fits on a fingertip.
      - Its eyes swivel separately, and its tongue shoots out further than its body length.
      - This lizard is famous for changing colour.
    answer: chameleon
    not: [gecko, iguana, salamander]
  - category: earth
    question: Which planet?
    clues:
      - A comet crashed into it in 1994, and its day lasts just under ten hours.
      - Its Great Red Spot is a storm that has raged for generations.
      - It is the biggest planet in the solar system.
    answer: Jupiter
    not: [Saturn, Neptune, Mars]
  - category: earth
    question: Which island country?
    clues:
      - Its old name Serendip gave English a word for happy accidents.
      - Shaped like a teardrop, it is famous for cinnamon, tea and cricket.
      - Once called Ceylon, it lies just off the tip of India.
    answer: Sri Lanka
    not: [Maldives, Mauritius, Singapore]
  - category: earth
    question: Which gemstone?
    clues:
      - Miners in Coober Pedy live underground to escape the heat while they dig for it.
      - October's birthstone, it is the national gem of Australia.
      - This milky stone flashes with rainbow colours, and its name has four letters.
    answer: opal
    not: [jade, moonstone, pearl]
    spoken: {Pedy: Peedy}
  - category: earth
    question: Which metal?
    clues:
      - Once a luxury, it was chosen for the tip of the Washington Monument in 1884.
      - It is extracted from bauxite, and Americans say its name with one syllable fewer than the British.
      - This light metal is used for drink cans and kitchen foil.
    answer: aluminium
    also: [aluminum]
    not: [tin, titanium, steel]
  - category: earth
    question: Which continent?
    clues:
      - It has the highest average altitude, and a waterfall stained as red as blood.
      - A treaty of 1959 reserves it for peace and science.
      - The South Pole is here.
    answer: Antarctica
    also: [Antarctic]
    not: [Arctic, Asia, Africa]
  - category: earth
    question: Which organ?
    clues:
      - A living donor can give away over half of it, and Prometheus had his pecked out daily.
      - It makes bile, and hepatitis inflames it.
      - Heavy drinking can scar it with cirrhosis.
    answer: liver
    not: [kidney, pancreas, spleen]
  - category: earth
    question: Which animal?
    clues:
      - It was trapped on Scottish islands for eating birds' eggs, yet British gardeners cut holes in fences to let it through.
      - The Queen of Hearts uses it as a croquet ball, and Sonic is a blue one.
      - This small garden visitor rolls into a prickly ball.
    answer: hedgehog
    not: [porcupine, badger, mole]
  - category: earth
    question: Which spice?
    clues:
      - In 1667 the English gave up an island where it grew, and the Dutch gave up Manhattan.
      - It is the seed inside the lacy covering sold as mace.
      - You grate it over eggnog, and footballers use its name for a ball played between the legs.
    answer: nutmeg
    not: [cinnamon, clove, allspice]
  - category: earth
    question: Which animal?
    clues:
      - An enlarged wrist bone serves it as a thumb, and its loans to zoos are a form of diplomacy.
      - It is the emblem of the World Wildlife Fund.
      - This cuddly black and white heavyweight munches bamboo in China.
    answer: giant panda
    also: [panda, panda bear]
    not: [red panda, koala, polar bear]
  - category: earth
    question: Which lake?
    clues:
      - It holds more fresh water than all the lakes of England and Wales together.
      - Urquhart Castle overlooks it, in the Great Glen of the Highlands.
      - A long-necked Scottish monster is supposed to live in it.
    answer: Loch Ness
    also: [Ness]
    not: [Loch Lomond, Windermere, Lough Neagh]
    spoken: {Urquhart: Urkert}
  - category: earth
    question: Which natural landmark?
    clues:
      - It has a Wishing Chair, an Organ and a Boot, and appears on a Led Zeppelin album cover.
      - Legend says that Finn McCool built it to reach a rival in Scotland.
      - Its forty thousand basalt columns step into the sea in Northern Ireland.
    answer: Giant's Causeway
    not: [Cliffs of Moher, Fingal's Cave, Blarney Stone]
  - category: earth
    question: Which country?
    clues:
      - It is wider than the Moon, and has a fence thousands of miles long to keep wild dogs out.
      - Its capital was built from scratch as a compromise between two rival cities.
      - It is home to the Outback and the kangaroo.
    answer: Australia
    not: [Austria, New Zealand, Brazil]
  - category: earth
    question: Which fish?
    clues:
      - The brain's memory centre shares its scientific name, Hippocampus.
      - It is the father who gets pregnant and gives birth.
      - It swims upright, has a curly tail and resembles a chess knight.
    answer: seahorse
    also: [sea horse]
    not: [pipefish, starfish, clownfish]
