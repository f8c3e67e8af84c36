# What matching and speaking need to know about English. Every value is read as text.

articles: [a, an, the]
# Endings whose first word is a note or a letter.
not_articles: [a major, a minor, a flat, a sharp, a flat major, a flat minor, a sharp minor]
# Said before an answer. Recognisers listen for these, so the list is short.
wrappers: [I think it's, I think, it's, it is, is it, I'd say, I'll say, maybe, the answer is]
hesitations: [um, uh, er, erm, hmm, umm, uhh, hm, mm, ah, oh, well, ooh]
months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
# More that may come before an answer, in any order and number.
lead_ins: [I guess, I believe, I reckon, I suppose, I say, I said, I know, I would say, I will say,
  I'm going to say, I'm gonna say, I'll go with, I'll go for, I'm going with, I'll try, I'll take,
  I'm sure, I'm pretty sure, I'm not sure, not sure, I don't know, I dunno, no idea, I think that,
  let's say, let's go with, let's try, let me think, how about, what about, it was, was it, that's,
  that is, that was, that would be, it would be, it must be, must be, it could be, could it be,
  could be, it might be, might be, it has to be, it's got to be, would it be, isn't it, he's, he is,
  she's, she is, they're, they are, my answer is, my guess is, answer, perhaps, probably, possibly,
  definitely, obviously, surely, of course, easy, but, so, yes, yeah, actually, some, in, at, on,
  I'd guess, I would guess, I'm guessing, I'm thinking, go with, I'm going to go with, I'm gonna go with,
  I want to say, I'm going for, I bet, it should be, city of, I mean, I meant, no wait, I've got, I have]
# May follow anything.
tails: [I think, I guess, I believe, I reckon, I suppose, I'd say, I would say, I hope, maybe,
  perhaps, probably, of course, for sure, isn't it, is it, final answer, I'm not sure, not sure,
  but I'm not sure, or something, then]
# Come before an answer in a question, and deny it anywhere else.
question_leads: [is it not, it's not, it isn't, wasn't it, wouldn't it be]
politeness: [please, thanks, thank you, okay, ok, alright]
# Slipped in anywhere, and change nothing.
padding: [so, and, again, too, as well, this time, for me, bam, boom, haha, you know]
# Common words and a spread of sounds, for Vosk to choose when a player says nothing expected.
small_talk: [you, we, they, he, she, me, my, your, that, this, what, who, why, how, when, where, there,
  here, have, had, get, got, go, going, come, want, like, know, see, look, make, take, give, just,
  really, very, good, nice, funny, sorry, hello, again, now, some, more, much, all, out, with, for,
  drink, water, glass, table, phone, kitchen, cheese, chocolate, pizza, money, family, tomorrow,
  yesterday, everybody, something, nothing, because, actually, minute, enough, usual, voice, young]
negations: [not, no, never, neither, nor, except, isn't, isnt, wasn't, wasnt, aren't, don't, dont,
  can't, cannot, anything but, other than, rather than, instead of, non]
alternatives: [or, either, versus, vs, maybe, perhaps]
conjunctions: [and]
# Small words that neither make nor break a match.
links: [of, and, in, on, at, to, for, from, by, with, about, around, approximately, roughly, between,
  during, per]
# Belong to the surname that follows them.
particles: [de, da, di, del, della, du, van, von, der, den, la, le, bin, ben, al, el]
# May stand before a number or a month.
date_links: [the, of, on, in, year]
# 03/04 may be 4 March as well as 3 April.
month_first_too: true
# Dates in figures that, said alone, are read one way only.
named_figures: {9/11: September 11}
eras: [bc]
# An event named with one of these must be dated by its start, not by any time that it lasted.
beginnings: [start, started, beginning, began, outbreak]
# May be added or left out before a name.
titles: [mister, sir, dame, lord, doctor, professor, president, king, queen,
  emperor, empress, prince, princess, pope, general, captain, admiral, senator, chancellor, tsar,
  pharaoh, prime, minister, former, actor, actress, singer, writer, author, poet, painter, artist,
  composer, director, scientist, explorer, player, footballer]
# Say what sort of thing a name is. They may be added or left out, and are no answer alone.
kinds: [mount, mountain, mountains, river, ocean, desert, range, palace, castle, planet, battle,
  treaty, empire, dynasty, republic, party, university, festival, tribe, tribes]
# The only kinds that a place's name alone may mean: the Mississippi, but not Kenya for Mount Kenya.
shared_with_places: [river, desert, castle, palace, university, festival, republic]
# Kinds that must be said when the rest is a place, an everyday word, or comes after "of".
landmarks: [lake, sea, island, islands, isle, bay, gulf, strait, canal, falls, valley, forest, reef,
  trench, tower, bridge, cathedral, abbey, temple, museum, stadium, telescope, company]
# The same for any noun: an oak tree is an oak.
classes: [tree, nerve, muscle, gland, colour, color, language, project, series, origin, breed, species,
  element, constellation]
# May follow a number and its unit, or be left out.
measure_words: [old, long, tall, high, deep, wide, celsius, fahrenheit, ad, exactly, only, just]
# Change the number that they go with.
bounds: [before, after, since, until, than, over, under, above, below, up, least, most, more, less,
  fewer, plus, minus, half, quarter, dozen, dozens, hundreds, thousands, millions, times, squared,
  something, odd, root, cubed, point, flat, sharp, century, centuries]
# What comes before an answer that ends a sentence: "the capital is", "it was filmed in".
statement: |
  \b(?:is|was|are|were|it\ s)\ (?:called\ |named\ |(?:\w+ly\ )?(?:\w+(?:ed|en|wn|de|lt)\ )?(?:in|at|on|by|as)\ )?
  (?:(?:a|an|the)\ )?$
# What comes before a number that a sentence gives as its answer: "a spider has".
counting: |
  \b(?:is|was|are|were|it\ s|has|have|had|takes|took|lasts|lasted|in)\ (?:(?:a|an|the|only|just|exactly|about|around)\ )?$
# Files of plain words. A name with an everyday word is a person's only if a given name starts it.
everyday_words: [words.txt]
given_names: ../given_names.txt
# An everyday word stands for a person's name only if it is in this file or the next list.
surnames: ../surnames.txt
famous_surnames: [Ali, Ampère, Babbage, Bacon, Bale, Berry, Best, Bloom, Bolt, Bond, Braille,
  Brasseur, Bridges, Camus, Carrel, Cash, Castro, Constable, Corneille, Crick, Crowe, Curie, Dali,
  Drake, Dylan, Flack, France, Franco, Frost, Gable, Hollande, Idol, Jobs, Jordan, Keys, Lamb,
  Lange, London, Lupin, Manson, Marceau, Mercury, Messier, Nelson, Nightingale, Noah, Page, Pascal,
  Pasteur, Peck, Piaf, Pitt, Pope, Poppins, Prost, Racine, Raleigh, Ravel, Solo, Sparrow, Spears,
  Stark, Styles, Swift, Tutu, Twain, Washington, Waters, Watt, Wayne, Zola]
# End the names of things that are called after someone, so never pass for a surname.
named_things: [stone, cross, hall, house, beach, field, park, lane, hill, road, avenue, church,
  chapel, college, school, garden, gardens, tower, castle, wall, kart, terrier, spaniel, syndrome,
  theorem, paradox, effect, scale, medal, trophy, shield, bowl, express, airlines, motors, studios,
  gallery, arena]
# Each group may be one person's first name.
nicknames: [Abraham Abe, Albert Al Bert Bertie, Alexander Alex Alec Sandy, Alfred Alf Alfie Fred,
  Andrew Andy Drew, Anne Annie, Anthony Tony, Arnold Arnie, Arthur Art Artie, Barbara Babs,
  Benjamin Ben Benny, Bernard Bernie, Catherine Katherine Kate Katie Cathy Kathy Kitty,
  Charles Charlie Chuck, Christopher Chris Kit, Daniel Dan Danny, David Dave Davy, Deborah Debbie,
  Diana Di, Donald Don Donnie, Dorothy Dot Dottie, Douglas Doug, Dwight Ike,
  Edward Ed Eddie Ted Teddy Ned, Elizabeth Liz Lizzie Beth Betty Bess, Eugene Gene,
  Francis Frank Frankie, Frederick Fred Freddie Freddy, Geoffrey Geoff, Gerald Gerry Jerry,
  Gregory Greg, Harold Harry Hal, Henry Harry Hank Hal, Jacob Jake, Jacqueline Jackie,
  James Jim Jimmy Jimi Jamie, Jeffrey Jeff, Jennifer Jen Jenny, John Jack Johnny,
  Jonathan Jon Jonny, Joseph Joe Joey, Judith Judy, Kenneth Ken Kenny, Lawrence Laurence Larry,
  Leonard Len Lenny, Leonardo Leo, Margaret Maggie Meg Peggy, Martin Marty, Matthew Matt,
  Michael Mike Mick Mickey, Nicholas Nick Nicky, Oliver Ollie, Patricia Pat Patty Trish,
  Patrick Pat Paddy, Peter Pete, Philip Phil, Rebecca Becky, Richard Dick Rick Ricky Richie,
  Robert Bob Bobby Rob Robbie, Ronald Ron Ronnie, Samuel Sam Sammy, Stanley Stan,
  Stephen Steven Steve Stevie, Susan Sue Susie, Terence Terry, Theodore Theo Ted Teddy,
  Thomas Tom Tommy, Timothy Tim, Victoria Vicky, Walter Walt Wally, William Bill Billy Will Willie]
# Other people than those who have these names and a middle one.
namesakes: [John Adams, Michael Jordan, Tom Jones, Paul Anderson, Johann Bach]
# No answer for what is named after them (Anne de Bretagne), and free after a town's comma.
places: [Afghanistan, Africa, Alabama, Alaska, Albania, Alberta, Algeria, America, Amsterdam,
  Andorra, Angola, Antarctica, Aquitaine, Arabia, Aragon, Argentina, Arizona, Arkansas, Armenia,
  Asia, Athens, Australia, Austria, Azerbaijan, Bahamas, Bahrain, Bangladesh, Barbados, Barcelona,
  Bavaria, Belarus, Belgium, Belize, Bengal, Benin, Berlin, Bhutan, Bolivia, Boston, Botswana,
  Brazil, Britain, British Columbia, Brittany, Brunei, Brussels, Bulgaria, Burgundy, Burkina Faso,
  Buenos Aires, Hong Kong, Kuala Lumpur, Tel Aviv, Abu Dhabi, Addis Ababa, Phnom Penh,
  Burundi, California, Cambodia, Cameroon, Canada, Cape Verde, Castile, Chad, Chicago, Chile, China,
  Colombia, Colorado, Comoros, Connecticut, Cornwall, Costa Rica, Croatia, Cuba, Cyprus,
  Czech Republic, Delaware, Denmark, Djibouti, Dominica, Dominican Republic, Dublin, East Timor,
  Ecuador, Edinburgh, Egypt, El Salvador, England, Equatorial Guinea, Eritrea, Estonia, Eswatini,
  Ethiopia, Europe, Fiji, Finland, Florence, Florida, France, Gabon, Gambia, Geneva, Georgia,
  Germany, Ghana, Gibraltar, Greece, Greenland, Grenada, Guatemala, Guinea, Guinea-Bissau, Guyana,
  Haiti, Hawaii, Honduras, Hungary, Iceland, Idaho, Illinois, India, Indiana, Indonesia, Iowa, Iran,
  Iraq, Ireland, Israel, Italy, Ivory Coast, Jamaica, Janeiro, Japan, Jordan, Kansas, Kazakhstan,
  Kentucky, Kenya, Kiribati, Kosovo, Kuwait, Kyrgyzstan, Laos, Latvia, Lebanon, Lesotho, Liberia,
  Libya, Liechtenstein, Lisbon, Lithuania, Liverpool, London, Louisiana, Luxembourg, Madagascar,
  Madrid, Maine, Malawi, Malaysia, Maldives, Mali, Malta, Manchester, Marshall Islands, Maryland,
  Massachusetts, Mauritania, Mauritius, Mexico, Michigan, Micronesia, Milan, Minnesota, Mississippi,
  Missouri, Moldova, Monaco, Mongolia, Montana, Montenegro, Morocco, Moscow, Mozambique, Munich,
  Myanmar, Namibia, Nauru, Navarre, Nebraska, Nepal, Netherlands, Nevada, New Hampshire, New Jersey,
  New Mexico, New York, New Zealand, Nicaragua, Niger, Nigeria, Normandy, North Carolina,
  North Dakota, North Korea, North Macedonia, Northern Ireland, Norway, Ohio, Oklahoma, Oman,
  Ontario, Oregon, Pakistan, Palau, Palestine, Panama, Paraguay, Paris, Pennsylvania, Peru,
  Philippines, Poland, Portugal, Puerto Rico, Qatar, Quebec, Queensland, Rhode Island, Romania,
  Rome, Russia, Rwanda, Saint Lucia, Samoa, San Marino, Saudi Arabia, Scotland, Senegal, Serbia,
  Seychelles, Sicily, Sierra Leone, Singapore, Slovakia, Slovenia, Solomon Islands, Somalia,
  South Africa, South Carolina, South Dakota, South Korea, South Sudan, Spain, Sri Lanka, Sudan,
  Suriname, Sweden, Switzerland, Sydney, Syria, Taiwan, Tajikistan, Tanzania, Tennessee, Texas,
  Thailand, Togo, Tokyo, Tonga, Tunisia, Turkey, Turkmenistan, Tuscany, Tuvalu, Uganda, Ukraine,
  United Kingdom, United States, Uruguay, Utah, Uzbekistan, Vanuatu, Vatican City, Venezuela,
  Venice, Vermont, Vienna, Vietnam, Virginia, Wales, Washington, West Virginia, Wisconsin, Wyoming,
  Yemen, York, Yorkshire, Zambia, Zimbabwe]
# Make another thing of the name they are part of.
qualifiers: [north, south, east, west, northern, southern, eastern, western, central, middle, new,
  old, great, greater, big, little, upper, lower, united, equatorial, saint, san, santa, los, las,
  junior, senior, red, black, white, blue, green, yellow, golden, grand, royal, national, city, state,
  states, kingdom, war, wars, revolution, day, cup, games, house, street, square, park, wall, union,
  coast, age, ages, prize, award, man, woman, story, club]
# Other mathematical and currency signs, and Greek letters, go by their names in Unicode.
symbols: {"&": and, "+": plus, "%": percent, "#": sharp, "°": degrees, "$": dollars, "€": euros,
  "£": pounds, "¥": yen, "₹": rupees, "♯": sharp, "♭": flat, "♮": natural, "=": equals,
  "<": less than, ">": more than, "≤": at most, "≥": at least, "×": times, "÷": divided by,
  "−": minus, "±": plus or minus, "√": square root of, "²": squared, "³": cubed, "∞": infinity,
  "‰": per thousand}
# What only its neighbours explain, written out before a text is matched or said.
readings:
  - ['\b(?i:(wall|downing|baker|sesame|elm|high|main|fleet|oxford) st)\b\.?', '\1 Street']
  - ['(?<=\w )[Ss]t\b(?=\.?(?:$|,))', 'Street']
  - ['(?<=\w )Dr\b(?=\.?$)', 'Drive']
  - ['(?<=\w )v\.?(?= [A-Z])|(?<=\w )v\.(?= \w)', 'versus']
  - ['\b[Nn]o\. ?(?=\d)|(?<=[a-z] )No (?=\d)|(?<!\w)#(?=\d)|№ ?', 'number ']
  - ['\b[Vv]ol\b\.? ?(?=[\dIVX])', 'volume ']
  - ['\b[Pp]t\b\.? ?(?=[\dIVX])', 'part ']
  - ['\b[Oo]p\. ?(?=\d)', 'opus ']
  - ["(?<=\\w)(?: ?['’][nN]['’] ?| [nN]['’] | ['’][nN] |-n-)(?=\\w)", ' and ']
  - ['\b([Aa][Bb]?|[BbOo]|Rh) ?[-−–](?=$|[.,?!])', '\1 negative']
  - ['\b(AB|O|Rh)\+', '\1 positive']
  - ['\b([BE]|[ADG](?=b (?:maj|min)))b\b', '\1 flat']
  - ['(?<=[A-Z])!(?=[a-z]{2})', 'i']
  - ['(?<=[A-Za-z])\$(?=[A-Za-z])', 's']
  - ['(?<![^\s(])\.(?=\d)', '0.']
  - ['(?<=[$€£])([\d.]+)[mM]\b', '\1 million']
  - ['(?<=\d) ?bn\b', ' billion']
  - ['\b(\d\d?):00(?= ?[ap]\.?m\b)', '\1']
  - ['\b(\d\d?):00\b', "\\1 o'clock"]
  - ['(?<=\d )[Mm]ar\b\.?(?! [a-z])|\b[Mm]ar\.?(?= \d)', 'March']
# Each gives a card's answer one more form.
also_said:
  - ['^\(?[A-Ea-e]\) +(?=\S)', '']
  - ['^&$', 'ampersand']
  - ['^@$', 'at']
  - ['^@$', 'at sign']
  - ['^#$', 'hash']
  - ['^#$', 'hashtag']
  - ['^\*$', 'asterisk']
  - ['^\?$', 'question mark']
  - ['^!$', 'exclamation mark']
  - ['^~$', 'tilde']
  - ['^÷$', 'divide']
  - ['^÷$', 'division']
  - ['^×$', 'multiplication']
  - ['^©$', 'copyright']
  - ['√', 'root ']
  - ["(?<=\\w)(?: ?['’][nN]['’] ?| [nN]['’] )(?=\\w)", ' n ']
  - ['^(?:1|[Oo]ne)$', 'once']
  - ['^(?:2|[Tt]wo)$', 'twice']
  - ['^[Oo]nce$', '1']
  - ['^[Tt]wice$', '2']
  - ['^(?:[Nn]one|[Nn]il)$', '0']
  - ['^(?:0|[Zz]ero)$', 'nil']
  - ['^007$', 'double oh seven']
  - ['^12 ?p\.?m\.?$', 'noon']
  - ['^12 ?a\.?m\.?$', 'midnight']
# More ways to write, after a number, the units of `speech`.
units: {in: inches, inch: inches, mi: miles, mile: miles, yd: yards, yds: yards, yard: yards,
  meter: metres, meters: metres, kilometer: kilometres, kms: kilometres, centimeters: centimetres,
  millimeters: millimetres, liter: litres, liters: litres, milliliters: millilitres, kilo: kilograms,
  h: hours, hr: hours, hrs: hours, hour: hours, mins: minutes, sec: seconds, secs: seconds,
  yr: years, yrs: years, year: years, day: days, week: weeks, month: months, pc: percent,
  celsius: degrees Celsius, centigrade: degrees Celsius, degrees centigrade: degrees Celsius,
  fahrenheit: degrees Fahrenheit, f: degrees Fahrenheit, c: degrees Celsius,
  kph: kilometres an hour, kmh: kilometres an hour, sq km: square kilometres, sq mi: square miles,
  sq ft: square feet, v: volts, w: watts}
same_as:
  st: saint
  dr: doctor
  mr: mister
  mt: mount
  jr: junior
  sr: senior
  mrs: missus
  prof: professor
  sgt: sergeant
  capt: captain
  lt: lieutenant
  col: colonel
  gen: general
  rev: reverend
  pres: president
  sen: senator
  rd: road
  ave: avenue
  blvd: boulevard
  sq: square
  ft: fort
  bros: brothers
  co: company
  corp: corporation
  inc: incorporated
  ltd: limited
  dept: department
  univ: university
  utd: united
  vs: versus
  negative: minus
  positive: plus
  greater than: more than
  fewer than: less than
  dozen: 12
  2 dozen: 24
  half dozen: 6
  baker dozen: 13
  bce: bc
  b c: bc
  before christ: bc
  per cent: percent
  km: kilometres
  kilometers: kilometres
  meters: metres
  kg: kilograms
  kilos: kilograms
  usa: united states
  u s a: united states
  u s: united states
  united states of america: united states
  uk: united kingdom
  u k: united kingdom
  ussr: soviet union
  wwi: world war 1
  wwii: world war 2
  ww 1: world war 1
  ww 2: world war 2
  twenties: 1920 s
  19 twenties: 1920 s
  20 s: 1920 s
  thirties: 1930 s
  19 thirties: 1930 s
  30 s: 1930 s
  forties: 1940 s
  19 forties: 1940 s
  40 s: 1940 s
  fifties: 1950 s
  19 fifties: 1950 s
  50 s: 1950 s
  sixties: 1960 s
  19 sixties: 1960 s
  60 s: 1960 s
  seventies: 1970 s
  19 seventies: 1970 s
  70 s: 1970 s
  eighties: 1980 s
  19 eighties: 1980 s
  80 s: 1980 s
  nineties: 1990 s
  19 nineties: 1990 s
  90 s: 1990 s
  jan: january
  feb: february
  apr: april
  jun: june
  jul: july
  aug: august
  sep: september
  sept: september
  oct: october
  nov: november
  dec: december

# Spelling to sound, in order, on one lower-case word. Capitals stand for sounds, so that later rules
# leave them alone. Vowels stay apart: Monet is not Manet.
sounds:
  - ['é$', 'ay']
  - ['[éèêë]', 'e']
  - ['^(?:kn|gn|pn)', 'n']
  - ['^wr', 'r']
  - ['^ps', 's']
  - ['^wh', 'w']
  - ['^x', 'z']
  - ['mb$', 'm']
  - ['igh', 'I']
  - ['ph', 'f']
  - ['ch(?=[rl])', 'k']
  - ['sc?h', 'X']
  - ['t?ch', 'C']
  - ['th', 'T']
  - ['(?<=[^aeiou])h|(?<=[aeiou])h(?![aeiouy])', '']
  - ['[ts]ion', 'Xon']
  - ['dg', 'j']
  - ['(?<=.)g(?=[eiy])|^g(?=[eiy]....)', 'j']
  - ['s?c(?=[eiy])', 's']
  - ['que$', 'k']
  - ['qu', 'kw']
  - ['ck|c|q', 'k']
  - ['x', 'ks']
  - ['z', 's']
  - ['(?<=...)our$', 'or']
  - ['(?<=[^aeiou])re$', 'er']
  - ['(?<=..[^aeiou])(?:ey|ie|ee|y)$', 'i']
  - ['(?<![aeiou])a([^aeiouwyr])e$', 'A\1']
  - ['(?<![aeiou])e([^aeiouwy])e$', 'E\1']
  - ['(?<![aeiou])[iy]([^aeiouwy])e$', 'I\1']
  - ['(?<![aeiou])o([^aeiouwyr])e$', 'O\1']
  - ['(?<![aeiou])u([^aeiouwy])e$', 'U\1']
  - ['e[ea]|ie(?=[^aeioun])', 'E']
  - ['a[iy]|ey', 'A']
  - ['oa|o[we]$|eau', 'O']
  - ['oo|ew|ue$', 'U']
  - ['aw', 'au']
  - ['y', 'i']
  - ['(?<=.[^aeiou])e$', '']
  # The vowel of a weak last syllable. Not -ol, or ethanol would be ethanal.
  - ['([aeiouAEIOU][^aeiouAEIOU]+)(?!ol)[aeo](r|n|nt|ns|l)$', '\1e\2']
  - ['(.)\1+', '\1']

# The accents that reach those rules. Others are dropped.
sounding_accents: éèêëç
# Sounds that a noisy room blurs.
blurred: {b: p, d: t, g: k, v: f, z: s, m: n, T: f}
# A word with none of these is an abbreviation, said letter by letter.
vowel_letters: aeiouyéèê

numbers:
  cardinals: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty,
    sixty, seventy, eighty, ninety, hundred, thousand, million, billion]
  # With other words that end a number.
  ordinals: {first: one, second: two, third: three, fourth: four, fifth: five, sixth: six,
    seventh: seven, eighth: eight, ninth: nine, tenth: ten, eleventh: eleven, twelfth: twelve,
    thirteenth: thirteen, fourteenth: fourteen, fifteenth: fifteen, sixteenth: sixteen,
    seventeenth: seventeen, eighteenth: eighteen, nineteenth: nineteen, twentieth: twenty,
    thirtieth: thirty, fortieth: forty, fiftieth: fifty, sixtieth: sixty, seventieth: seventy,
    eightieth: eighty, ninetieth: ninety, hundredth: hundred, thousandth: thousand}
  synonyms: {nought: zero, naught: zero}
  # Numbers only when they are the whole line, as a transcript may spell them.
  lone_words: {won: 1, to: 2, too: 2, for: 4, fore: 4, ate: 8, none: 0}
  # By the number below the line: one, several.
  fractions: {2: [half, halves], 3: [third, thirds], 4: [quarter, quarters], 5: [fifth, fifths],
    6: [sixth, sixths], 7: [seventh, sevenths], 8: [eighth, eighths], 9: [ninth, ninths],
    10: [tenth, tenths], 12: [twelfth, twelfths], 16: [sixteenth, sixteenths]}
  other_fractions: {fourth: 4, fourths: 4}
  one_part: a
  # How many decimals a number after the unit gives: "one metre eighty".
  decimal_units: {metres: 2, dollars: 2, euros: 2, pounds: 2}
  scales: [hundred, thousand, million, billion]
  joiners: [and]
  zeros: [oh, o]  # "nineteen oh five"
  point: point
  minus: minus
  decimal_marks: "."
  thousands_marks: ",\u00a0\u202f"
  not_roman: []  # words that look like a numeral with an ordinal's ending

plurals:
  # The first that fits.
  endings:
    - ['(fish|deer|sheep|moose|bison|grouse|salmon|trout|[^aeiosu]s|ies|ees|oes)$', '\1']
    - ['([^aeiou])y$', '\1ies']
    - ['(wol|cal|lea|loa|hal|shel|thie|scar|\bel)f$', '\1ves']
    - ['(kni|wi|li)fe$', '\1ves']
    - ['(potat|tomat|her|ech|volcan|mosquit|buffal|mang)o$', '\1oes']
    - ['([dt]\w*|\b)mouse$', '\1mice']
    - ['\b(wood)?louse$', '\1lice']
    - ['(wo|fire|police|fisher|post|\b)man$', '\1men']
    - ['(s|x|z|ch|sh)$', '\1es']
    - ['$', 's']
  naive: [['(?<=s)$', 'e'], ['$', 's']]  # what someone writes who doesn't know the rule
  irregular: {goose: geese, foot: feet, tooth: teeth, child: children, person: people, ox: oxen,
    cactus: cacti, fungus: fungi, gladiolus: gladioli, narcissus: narcissi, bacterium: bacteria,
    larva: larvae, alga: algae, nucleus: nuclei, die: dice, monarch: monarchs, stomach: stomachs}
  every_word: false  # only the last word before `stop_at` changes
  stop_at: [of, in]

speech:
  # Applied first, in order.
  rewrites:
    - ['\bMr\b\.?', 'Mister']
    - ['\bMrs\b\.?', 'Missus']
    - ['\bMs\b\.?(?= [A-Z])', 'Miz']
    - ['\bDr\b\.?(?= [A-Z])', 'Doctor']
    - ['\bProf\b\.?(?= [A-Z])', 'Professor']
    - ['\bMt\b\.?(?= [A-Z])', 'Mount']
    - ['\bSt\b\.?(?=[ -][A-Z])', 'Saint']
    - ['(?<=\w )St\b(?:\.(?= [a-z]))?', 'Street']
    - ['\bJr\b(?:\.(?! [A-Z]|$))?', 'Junior']
    - ['\bSr\b(?:\.(?! [A-Z]|$))?', 'Senior']
    - ['\bSgt\b\.?', 'Sergeant']
    - ['\bCapt\b\.?', 'Captain']
    - ['\bLt\b\.?', 'Lieutenant']
    - ['\bCol\.(?= [A-Z])', 'Colonel']
    - ['\bGen\.(?= [A-Z])', 'General']
    - ['\bRev\.(?= [A-Z])', 'Reverend']
    - ['\bSen\.(?= [A-Z])', 'Senator']
    - ['\bPres\.(?= [A-Z])', 'President']
    - ['\bFt\b\.?(?= [A-Z])', 'Fort']
    - ['(?<=\w )Rd\b(?:\.(?! [A-Z]|$))?', 'Road']
    - ['(?<=\w )Ave\b(?! Maria)(?:\.(?! [A-Z]|$))?', 'Avenue']
    - ['\bBlvd\b(?:\.(?! [A-Z]|$))?', 'Boulevard']
    - ['(?<=\w )Bros\b(?:\.(?! [A-Z]|$))?', 'Brothers']
    - ['\bLtd\b(?:\.(?! [A-Z]|$))?', 'Limited']
    - ['\bUtd\b', 'United']
    - ['(?<=\d )Jan\b(?:\.(?! [A-Z]|$))?|\bJan\b\.?(?= \d)', 'January']
    - ['(?<=\d )Feb\b(?:\.(?! [A-Z]|$))?|\bFeb\b\.?(?= \d)', 'February']
    - ['(?<=\d )Apr\b(?:\.(?! [A-Z]|$))?|\bApr\b\.?(?= \d)', 'April']
    - ['(?<=\d )Jun\b(?:\.(?! [A-Z]|$))?|\bJun\b\.?(?= \d)', 'June']
    - ['(?<=\d )Jul\b(?:\.(?! [A-Z]|$))?|\bJul\b\.?(?= \d)', 'July']
    - ['(?<=\d )Aug\b(?:\.(?! [A-Z]|$))?|\bAug\b\.?(?= \d)', 'August']
    - ['(?<=\d )Sept?\b(?:\.(?! [A-Z]|$))?|\bSept?\b\.?(?= \d)', 'September']
    - ['(?<=\d )Oct\b(?:\.(?! [A-Z]|$))?|\bOct\b\.?(?= \d)', 'October']
    - ['(?<=\d )Nov\b(?:\.(?! [A-Z]|$))?|\bNov\b\.?(?= \d)', 'November']
    - ['(?<=\d )Dec\b(?:\.(?! [A-Z]|$))?|\bDec\b\.?(?= \d)', 'December']
    - ['\b((?:[Aa]n|[Tt]he|by|via|his|her) )IV\b', '\1I-V']
    - ['\bIV(?= (?:drip|line|bag|fluid|injection|infusion|therapy|drug)s?\b)', 'I-V']
    - ['\bXX(?= chromosome)', 'X-X']
    - ['\b([A-G])#', '\1 sharp']
    - ['(?<=\d) in\b(?=\.?$|,)', ' inches']
    - ['\b9/11\b(?!/)', 'nine eleven']
    - ['\b24/7\b(?!/)', 'twenty-four seven']
    - ['\bvs\b\.?', 'versus']
    - ['\be\.g\.', 'for example']
    - ['\bi\.e\.', 'that is']
    - ['\bc\. ?(?=\d{3})', 'about ']
    - ['\bWW ?(?:II|2)\b', 'World War Two']
    - ['\bWW ?(?:I|1)\b', 'World War One']
    - ['\bB\.?C\.?E\b(?:\.(?! [A-Z]|$))?', 'B-C-E']
    - ['\bB\.?C\b(?:\.(?! [A-Z]|$))?', 'B-C']
    - ['\bA\.?D\b(?:\.(?! [A-Z]|$))?', 'A-D']
    - ['\b(\d{4})(?:[-–]| [-–] (?=\d{4}))(\d{4}|\d\d)\b(?!-)', '\1 to \2']
    - ['(?<=\d) [-–] (?=\d)', ' minus ']
    - ['(?<=\d) [x*] (?=\d)', ' times ']
    - ['(?<=\d) / (?=\d)', ' divided by ']
    - ['(?<==)-(?=\d)', ' -']
    - ['\b(\d\d?):0(\d)\b', '\1 oh \2']
    - ['\b(\d\d?):(\d\d)\b', '\1 \2']
    - ['\b007\b', 'double oh seven']
    - [' & ', ' and ']
  # Applied last: words that espeak-ng, which Piper reads through too, gets wrong.
  respellings: []
  # After a number: one, several.
  units:
    "%": [percent, percent]
    "°C": [degree Celsius, degrees Celsius]
    "°F": [degree Fahrenheit, degrees Fahrenheit]
    "°": [degree, degrees]
    km/h: [kilometre an hour, kilometres an hour]
    km/s: [kilometre a second, kilometres a second]
    m/s: [metre a second, metres a second]
    mph: [mile an hour, miles an hour]
    km²: [square kilometre, square kilometres]
    m²: [square metre, square metres]
    m³: [cubic metre, cubic metres]
    km: [kilometre, kilometres]
    m: [metre, metres]
    cm: [centimetre, centimetres]
    mm: [millimetre, millimetres]
    kg: [kilogram, kilograms]
    g: [gram, grams]
    mg: [milligram, milligrams]
    ml: [millilitre, millilitres]
    ft: [foot, feet]
    lb: [pound, pounds]
    lbs: [pound, pounds]
    oz: [ounce, ounces]
    min: [minute, minutes]
    Hz: [hertz, hertz]
    kHz: [kilohertz, kilohertz]
    MHz: [megahertz, megahertz]
    kW: [kilowatt, kilowatts]
    dB: [decibel, decibels]
    l: [litre, litres]
    L: [litre, litres]
    ha: [hectare, hectares]
    yd: [yard, yards]
    mi: [mile, miles]
  # Before or after a number: one, several, and after "million".
  currencies:
    "$": [dollar, dollars, dollars]
    "€": [euro, euros, euros]
    "£": [pound, pounds, pounds]
  plural_from: 0  # 0: everything but 1 is plural
  decimals_as_number: false  # "point one four", not "point fourteen"
  # Names of the Unicode CLDR rule sets that spell numbers out.
  cardinal: spellout-cardinal-verbose
  feminine_cardinal: spellout-cardinal-verbose
  year: spellout-numbering-year
  ordinal: spellout-ordinal
  feminine_ordinal: spellout-ordinal
  # Endings that make a numeral an ordinal.
  ordinals: [st, nd, rd, th]
  feminine_ordinals: []
  decade: [['y$', 'ie'], ['$', 's']]
  before_day: "the {day} of"  # when the day comes before its month
  day_ordinals_to: 31
  # Names whose numeral is a regnal number, even a lone I, V or X.
  rulers: [Albert, Alexander, Alfonso, Amenhotep, Baldwin, Benedict, Boniface, Carlos, Charles,
    Christian, Clement, Constantine, Cyrus, Darius, David, Edward, Felipe, Ferdinand, Francis,
    Frederick, George, Gregory, Gustav, Harald, Harold, Hassan, Henri, Henry, Innocent, Ivan, James,
    John, Joseph, Julius, Justinian, Leo, Leopold, Louis, Ludwig, Mehmed, Mohammed, Napoleon, Nicholas,
    Otto, Paul, Pedro, Peter, Philip, Pius, Ptolemy, Rainier, Rama, Rameses, Ramesses, Ramses, Richard,
    Robert, Seti, Sixtus, Suleiman, Thutmose, Urban, Wilhelm, William, Xerxes]
  queens: [Anne, Catherine, Cleopatra, Elizabeth, Isabella, Margrethe, Mary, Victoria]
  ruler_ordinals_to: 99
  ruler_number: "the {number}"
  # Words whose numeral is a plain number, even a lone I, V or X.
  numbered: [war, part, act, scene, chapter, book, volume, episode, type, class, phase, stage, mark,
    bowl, apollo, saturn, vatican, rocky, rambo, fantasy, sputnik, voyager]
  not_numerals: [XL, XXL, XXX, LV, LI, LX, LIV]
  # Tried on the previous word, the numeral and what follows.
  pronoun: |
    [a-z]\w*\ I\b | \w+\ I(?:['’](?:m|ll|ve|d)|\ (?:am|have|think|heard|need|know|do|don|didn|can))\b
  # The words after a number that make it feminine, and that make it a count and no year.
  feminine: '(?!)'
  counted: |
    (?:people|men|women|children|feet|miles|metres|meters|kilometres|years|days|hours|times|tonnes
    |tons|steps|islands|pages|words|goals|points|species|rooms|soldiers|dollars|pounds|euros)\b
