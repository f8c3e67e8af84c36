format: 1
language: en
questions:
  - category: people
    question: Which British singer?
    clues:
      - She studied mime and karate, and a member of Pink Floyd paid for her demo tape.
      - Stranger Things sent her back to number one after forty-four years away from the top.
      - She sang Wuthering Heights and Running Up That Hill.
    answer: Kate Bush
    also: [Bush]
    not: [Kate Nash, Annie Lennox, Tori Amos]
    spoken: {Brontë: Brontay}
    level: medium
    fact: She shares her birthday, the thirtieth of July, with Emily Brontë, who wrote the novel behind her first hit.
  - category: people
    question: Which Australian actress?
    clues:
      - She learned the trapeze at circus school, and shared a crowded London house long after becoming famous.
      - She swung a baseball bat as Harley Quinn.
      - In 2023 she was Barbie.
    answer: Margot Robbie
    also: [Robbie]
    not: [Samara Weaving, Emma Stone, Margot Kidder]
    spoken: {Margot: Margo}
    level: easy
    fact: She tattooed her colleagues on the set of Suicide Squad, and misspelled one of the tattoos.
  - category: people
    question: Which American actress?
    clues:
      - Martin Luther King and his wife paid the hospital bill for her birth in Georgia.
      - She won an Oscar as the legal crusader Erin Brockovich.
      - Richard Gere snapped a necklace box shut on her fingers in Pretty Woman.
    answer: Julia Roberts
    also: [Roberts]
    not: [Sandra Bullock, Emma Roberts, Meg Ryan]
    spoken: {Brockovich: Brokkavitch, Gere: Gear, Luther: Loothur}
    level: medium
    fact: Pretty Woman began as a grim drama called Three Thousand, with no happy ending.
  - category: people
    question: Which British comedian?
    clues:
      - He studied law at Cambridge, and turned down a peerage rather than spend his winters in England.
      - He returned a dead parrot and worked at the Ministry of Silly Walks.
      - This very tall Python ran a dreadful hotel as Basil Fawlty.
    answer: John Cleese
    also: [Cleese]
    not: [Michael Palin, Eric Idle, Graham Chapman]
    level: medium
    fact: A species of woolly lemur in Madagascar is named after him.
  - category: people
    question: Which American actress?
    clues:
      - Daughter of a German opera singer, she collected a worst actress Razzie and an Oscar on the same weekend.
      - She drifted through space with George Clooney in Gravity.
      - She kept the bus moving in Speed and went undercover in Miss Congeniality.
    answer: Sandra Bullock
    also: [Bullock]
    not: [Halle Berry, Julia Roberts, Sandra Oh]
    level: medium
    fact: She turned up to collect her Razzie pulling a cart of DVDs, so that the voters could watch the film again.
  - category: people
    question: Which singer?
    clues:
      - A baker's son, he dreamed of being a goalkeeper and sold insurance to pay for his lessons.
      - His Nessun Dorma became the sound of the 1990 World Cup.
      - He was the big bearded Italian among the Three Tenors.
    answer: Luciano Pavarotti
    also: [Pavarotti]
    not: [Plácido Domingo, Andrea Bocelli, José Carreras]
    spoken: {Nessun: Nessoon}
    level: medium
    fact: He was superstitious, and liked to find a bent nail backstage before he sang.
  - category: people
    question: Which American actress?
    clues:
      - Both her parents were Oscar nominees, one for Psycho, and marriage made her a British baroness.
      - She swapped bodies with Lindsay Lohan in Freaky Friday.
      - She was the scream queen of Halloween and the scheming thief in A Fish Called Wanda.
    answer: Jamie Lee Curtis
    also: [Curtis, Jamie Curtis]
    not: [Janet Leigh, Sigourney Weaver, Jennifer Jason Leigh]
    level: hard
    fact: She patented a nappy with a built-in pocket for baby wipes.
  - category: people
    question: Which actor?
    clues:
      - He drove a forklift at a brewery, trained as a teacher and was a youth boxing champion.
      - This Irishman played Oskar Schindler and gave Aslan the lion his voice.
      - In Taken, he warns kidnappers about his very particular set of skills.
    answer: Liam Neeson
    also: [Neeson]
    not: [Pierce Brosnan, Leslie Nielsen, Cillian Murphy]
    spoken: {Aslan: Azlan, Schindler: Shinndler}
    level: medium
    fact: He expected Taken to go straight to video, but it made him an action star in his fifties.
  - category: people
    question: Which British actress?
    clues:
      - She played a Greek goddess in Clash of the Titans, and an elderly Wendy in Hook.
      - Her dowager countess in Downton Abbey had to ask what a weekend was.
      - At Hogwarts she was Professor McGonagall.
    answer: Maggie Smith
    also: [Smith, Dame Maggie Smith]
    not: [Judi Dench, Julie Walters, Maggie Gyllenhaal]
    spoken: {McGonagall: McGonigle}
    level: medium
    fact: At eighty-eight she modelled handbags in a campaign for a Spanish fashion house.
  - category: people
    question: Which singer?
    clues:
      - She released her first album as a schoolgirl in 1977, and decades later turned another into an app.
      - Once in the Sugarcubes, she starred in the film Dancer in the Dark.
      - This Icelandic star sang It's Oh So Quiet.
    answer: Björk
    also: [Björk Guðmundsdóttir]
    not: [Enya, Kate Bush, Björn Ulvaeus]
    level: medium
    fact: She once walked the Oscars red carpet dressed as a swan, and laid eggs along the way.
  - category: people
    question: Which American singer?
    clues:
      - At the 1998 Grammys she stood in for Pavarotti at the last minute and sang Nessun Dorma.
      - This Detroit preacher's daughter owns the diner in The Blues Brothers.
      - The Queen of Soul, she spelled out Respect.
    answer: Aretha Franklin
    also: [Franklin, Aretha]
    not: [Diana Ross, Etta James, Ella Fitzgerald]
    spoken: {Aretha: Areetha, Nessun: Nessoon}
    level: medium
    fact: A handwritten will found under her sofa cushions was declared valid by a jury.
  - category: people
    question: Which musician?
    clues:
      - He has recorded as the Fireman, and was once deported from Germany, accused of starting a fire.
      - He formed Wings with his wife Linda.
      - This left-handed Beatle played bass and sang Hey Jude.
    answer: Paul McCartney
    also: [McCartney, Sir Paul McCartney, Macca]
    not: [John Lennon, Ringo Starr, George Harrison]
    level: easy
    fact: He woke with the tune of Yesterday in his head, and called it Scrambled Eggs until better words arrived.
  - category: people
    question: Which British singer?
    clues:
      - As a teenager she worked as a showbiz reporter and sang with a youth jazz orchestra.
      - Known for her beehive and winged eyeliner, she died at twenty-seven.
      - She said no, no, no to Rehab on Back to Black.
    answer: Amy Winehouse
    also: [Winehouse]
    not: [Adele, Lily Allen, Amy Macdonald]
    spoken: {Rehab: Reehab}
    level: easy
    fact: At ten she formed a rap duo called Sweet and Sour, in which she was Sour.
  - category: people
    question: Which musician?
    clues:
      - He handed out laxatives to his friends, and at sixty-two knocked the Beatles off number one.
      - This jazz trumpeter from New Orleans was nicknamed Satchmo.
      - His gravelly voice sings What a Wonderful World.
    answer: Louis Armstrong
    also: [Armstrong]
    not: [Miles Davis, Neil Armstrong, Duke Ellington]
    level: medium
    fact: He celebrated his birthday on the fourth of July, but a baptism record found after his death says August.
  - category: people
    question: Which film star?
    clues:
      - An economics graduate from Delhi, he first found fame as a commando in a television serial.
      - He bought into the Kolkata Knight Riders and starred in Pathaan and Chennai Express.
      - Often called the King of Bollywood, he is known to fans by three initials.
    answer: Shah Rukh Khan
    also: [Shahrukh Khan, Shah Rukh, SRK]
    not: [Salman Khan, Aamir Khan, Amitabh Bachchan]
    spoken: {Rukh: Rook}
    level: hard
    fact: One of his romances, released in 1995, ran at the same Mumbai cinema for over twenty-five years.
  - category: people
    question: Which British singer?
    clues:
      - He has a ketchup label tattooed on his arm, and once slept on Jamie Foxx's sofa.
      - He named five albums after mathematical signs.
      - This red-haired guitarist sang Shape of You and Perfect.
    answer: Ed Sheeran
    also: [Sheeran]
    not: [Lewis Capaldi, Harry Styles, James Blunt]
    level: easy
    fact: He credits rapping along to Eminem with helping him overcome a childhood stutter.
  - category: people
    question: Which British actress?
    clues:
      - Granddaughter of a Tsarist officer, she once worked at a Southend funfair, coaxing customers onto the rides.
      - She was the detective Jane Tennison in Prime Suspect.
      - She won an Oscar for the title role in the 2006 film The Queen.
    answer: Helen Mirren
    also: [Mirren, Dame Helen Mirren]
    not: [Judi Dench, Olivia Colman, Helena Bonham Carter]
    spoken: {Mirren: Mirrun}
    level: medium
    fact: She asked for a part in the Fast and Furious films, and was cast as Jason Statham's mother.
  - category: people
    question: Which actor?
    clues:
      - He worked as a party clown, and once taught sport at an English boarding school.
      - This Australian sang as Jean Valjean and as The Greatest Showman.
      - Metal claws spring from his knuckles when he plays Wolverine.
    answer: Hugh Jackman
    also: [Jackman]
    not: [Russell Crowe, Hugh Grant, Gene Hackman]
    spoken: {Jean Valjean: Zhon Val-zhon}
    level: medium
    fact: He studied wolves for his most famous role, not realising that the wolverine is a real and quite different animal.
  - category: people
    question: Which television presenter?
    clues:
      - A snail and a turtle are named after him, yet he admitted to being scared of parrots.
      - Always dressed in khaki, he was killed by a stingray in 2006.
      - This Australian shouted crikey as the Crocodile Hunter.
    answer: Steve Irwin
    also: [Irwin]
    not: [Paul Hogan, Bear Grylls, Steve Backshall]
    level: easy
    fact: He was given a twelve-foot python for his sixth birthday.
  - category: people
    question: Which American actress?
    clues:
      - Her father won three Olympic rowing golds, and her uncle won a Pulitzer Prize for drama.
      - Hitchcock cast this cool blonde in Rear Window and To Catch a Thief.
      - She left Hollywood to marry Rainier, the ruler of Monaco.
    answer: Grace Kelly
    also: [Kelly, Princess Grace]
    not: [Gene Kelly, Kim Novak, Ingrid Bergman]
    spoken: {Rainier: Rain-yay, Hermès: Air-mez}
    level: hard
    fact: The Hermès Kelly bag is named after her, because she was photographed using one to hide her pregnancy.
  - category: people
    question: Which actress?
    clues:
      - Daughter of a Danish architect, she recorded an album of Tom Waits songs and voiced a python.
      - She wandered sleepless around Tokyo with Bill Murray in Lost in Translation.
      - Among the Avengers, she is Black Widow.
    answer: Scarlett Johansson
    also: [Johansson]
    not: [Natalie Portman, Florence Pugh, Dakota Johnson]
    spoken: {Johansson: Jo-hanson}
    level: medium
    fact: She has a twin brother called Hunter, who is three minutes younger.
  - category: people
    question: Which singer?
    clues:
      - Under the name Donald, he once worked at a Chrysler car factory in Delaware.
      - Two days after being shot in 1976, he went on stage in Kingston.
      - With the Wailers, this Jamaican reggae legend sang No Woman, No Cry.
    answer: Bob Marley
    also: [Marley]
    not: [Jimmy Cliff, Bob Dylan, Ziggy Marley]
    level: easy
    fact: He gave a writing credit for No Woman, No Cry to a friend who ran a soup kitchen.
  - category: people
    question: Which singer?
    clues:
      - Her grandfather was the Nobel physicist Max Born, and she moved from Cambridge to Melbourne as a child.
      - She roller-skated through Xanadu and urged everyone to get Physical.
      - She was Sandy in Grease.
    answer: Olivia Newton-John
    also: [Newton-John]
    not: [Kylie Minogue, Olivia Rodrigo, Stockard Channing]
    spoken: {Xanadu: Zannadoo}
    level: medium
    fact: Her black trousers in Grease were so tight, and the zip so broken, that she was sewn into them.
  - category: people
    question: Which actor?
    clues:
      - He shared classes with Christopher Reeve, and named his daughter after a video game princess.
      - He voiced the Genie in Aladdin and taught poetry standing on a desk.
      - He disguised himself as a Scottish nanny in Mrs Doubtfire.
    answer: Robin Williams
    also: [Williams]
    not: [Robbie Williams, Jim Carrey, Billy Crystal]
    spoken: {Schindler's: Shinndler's}
    level: easy
    fact: He phoned Steven Spielberg regularly to make him laugh during the filming of Schindler's List.
  - category: people
    question: Which singer?
    clues:
      - A millipede is named after her, and she wrote a Rihanna hit under the name Nils Sjöberg.
      - She recorded her early albums all over again so that she could own them.
      - Her Eras Tour had stadiums singing Shake It Off.
    answer: Taylor Swift
    also: [Swift, Taylor]
    not: [Katy Perry, Miley Cyrus, Ariana Grande]
    spoken: {Sjöberg: Shurberg}
    level: easy
    fact: Her dancing fans in Seattle shook the ground as much as a small earthquake.
  - category: people
    question: Which television star?
    clues:
      - He has raced in triathlons, and nearly drowned in Iceland while filming a puffin hunt.
      - He once held bread to a cook's ears and made her call herself an idiot sandwich.
      - He shouts his way through Hell's Kitchen and Kitchen Nightmares.
    answer: Gordon Ramsay
    also: [Ramsay]
    not: [Jamie Oliver, Marco Pierre White, Anthony Bourdain]
    spoken: {Ramsay: Ramzee}
    level: easy
    fact: He hoped to be a professional footballer until a knee injury sent him to catering college.
  - category: people
    question: Which American singer?
    clues:
      - He has recorded as Blind Boy Grunt, and launched a whiskey called Heaven's Door.
      - He won the Nobel Prize in Literature in 2016.
      - He told us that the answer is Blowin' in the Wind.
    answer: Bob Dylan
    also: [Dylan]
    not: [Leonard Cohen, Dylan Thomas, Paul Simon]
    level: medium
    fact: In his spare time he welds iron gates out of scrap metal.
  - category: people
    question: Which actress?
    clues:
      - She once advertised Sugar Puffs, and later carried Richard Branson's mother out of a burning house.
      - Born in Reading, England, she went on to win an Oscar for The Reader.
      - As Rose, she spread her arms at the bow of the Titanic.
    answer: Kate Winslet
    also: [Winslet]
    not: [Cate Blanchett, Zoe Saldana, Kate Beckinsale]
    spoken: {Reading: Redding, the bow of: the bough of}
    level: easy
    fact: She held her breath underwater for over seven minutes while making an Avatar sequel.
  - category: people
    question: Which pop group?
    clues:
      - First called Touch, they came together through an advertisement in The Stage in 1994.
      - One wore a Union Jack dress, and they all told you what they really, really wanted.
      - They were Scary, Sporty, Baby, Ginger and Posh.
    answer: Spice Girls
    not: [Girls Aloud, All Saints, Little Mix]
    level: easy
    fact: Their nicknames were dreamed up by Top of the Pops magazine.
  - category: people
    question: Which British singer?
    clues:
      - At seventeen he appeared on television defending long-haired men, and later launched his own internet provider.
      - He was the Goblin King in Labyrinth.
      - He created Major Tom and Ziggy Stardust.
    answer: David Bowie
    also: [Bowie]
    not: [Mick Jagger, Marc Bolan, Iggy Pop]
    level: easy
    fact: His eyes were both blue, but a teenage punch left one pupil permanently enlarged.
  - category: people
    question: Which American musician?
    clues:
      - He once recorded an album under his name spelled backwards, and in 2024 became a citizen of Ghana.
      - He celebrated his baby daughter with Isn't She Lovely.
      - Blind since infancy, he sang Superstition and I Just Called to Say I Love You.
    answer: Stevie Wonder
    also: [Wonder, Stevland Morris]
    not: [Ray Charles, Stevie Nicks, Lionel Richie]
    level: medium
    fact: He played the drums on Superstition himself, as well as the keyboards.
  - category: people
    question: Which pop group?
    clues:
      - Their full name means Bulletproof Boy Scouts, and they have addressed the United Nations.
      - Their fans call themselves Army.
      - This South Korean boy band had hits with Dynamite and Butter.
    answer: BTS
    also: [Bangtan Boys, Bangtan Sonyeondan]
    not: [Blackpink, Stray Kids, One Direction]
    level: medium
    fact: Their leader says that he learned English by watching Friends.
  - category: people
    question: Which singer?
    clues:
      - Nineteen species of fern are named after her, and as a teenager she appeared in The Sopranos.
      - She once collected an award in a dress made of raw meat.
      - Her hits include Poker Face and Bad Romance.
    answer: Lady Gaga
    also: [Gaga, Stefani Germanotta]
    not: [Katy Perry, Gwen Stefani, Madonna]
    level: easy
    fact: Her meat dress was preserved like jerky and displayed in the Rock and Roll Hall of Fame.
  - category: people
    question: Which film director?
    clues:
      - His family made rudders for fighter planes, and he has announced his retirement again and again.
      - He co-founded Studio Ghibli.
      - This Japanese master made Spirited Away and My Neighbour Totoro.
    answer: Hayao Miyazaki
    also: [Miyazaki]
    not: [Akira Kurosawa, Shigeru Miyamoto, Isao Takahata]
    spoken: {Hayao: Hah-yow, Miyazaki: Mia-zahki, Ghibli: Jiblee}
    level: hard
    fact: His studio shares its name with an Italian aircraft, itself named after a hot desert wind.
  - category: people
    question: Which singer?
    clues:
      - An Australian horsefly with a golden bottom is named after her, and she keeps her own beehives.
      - She called one album Lemonade, and went country on Cowboy Carter.
      - Once in Destiny's Child, she sang Single Ladies and married Jay Z.
    answer: Beyoncé
    also: [Beyoncé Knowles, Knowles, Beyoncé Knowles-Carter, Queen Bey]
    not: [Rihanna, Kelly Rowland, Alicia Keys]
    spoken: {Beyoncé: Bee-yonsay}
    level: easy
    fact: Her first name is adapted from her mother's Louisiana Creole maiden name.
  - category: people
    question: Which singer?
    clues:
      - One of her middle names is Pirate, and she put a dentist's drill on her first album.
      - She won Oscars for songs from No Time to Die and Barbie.
      - With green hair roots and baggy clothes, she whispered Bad Guy.
    answer: Billie Eilish
    also: [Eilish]
    not: [Billie Holiday, Olivia Rodrigo, Billie Piper]
    level: medium
    fact: Her song Bad Guy samples the sound of a pedestrian crossing in Sydney.
  - category: people
    question: Which singer?
    clues:
      - The youngest of fourteen children, she sang for the Pope at sixteen.
      - This French Canadian sang from the Eiffel Tower to open the 2024 Olympics.
      - Her voice soars over Titanic in My Heart Will Go On.
    answer: Céline Dion
    also: [Dion, Céline]
    not: [Shania Twain, Lara Fabian, Dionne Warwick]
    spoken: {Céline: Suh-leen}
    level: easy
    fact: She did not want to record My Heart Will Go On, and her husband talked her into it.
  - category: people
    question: Which singer?
    clues:
      - She was turned down by her school choir, and a classmate said that she sang like a goat.
      - She sang Waka Waka for the 2010 World Cup.
      - This Colombian assures us that her Hips Don't Lie.
    answer: Shakira
    also: [Shakira Mebarak]
    not: [Jennifer Lopez, Gloria Estefan, Shania Twain]
    level: easy
    fact: The bronze statue of her in her home town is over six metres tall.
  - category: people
    question: Which British comedian?
    clues:
      - She played the Fat Lady, a talking portrait, in the third Harry Potter film.
      - Once married to Lenny Henry, she formed a double act with Jennifer Saunders.
      - She played the Vicar of Dibley, and her surname is also the language of Paris.
    answer: Dawn French
    also: [French]
    not: [Miranda Hart, Jo Brand, Victoria Wood]
    level: hard
    fact: She won a debating scholarship to New York as a teenager, and later worked as a drama teacher.
  - category: people
    question: Which American actress?
    clues:
      - She once did make-up in a mortuary, and later tended the bar on the starship Enterprise.
      - She won an Oscar as the reluctant medium in Ghost.
      - She hid among nuns and shook up their choir in Sister Act.
    answer: Whoopi Goldberg
    also: [Goldberg, Whoopi]
    not: [Oprah Winfrey, Queen Latifah, Jeff Goldblum]
    level: medium
    fact: She took her stage name from the whoopee cushion.
  - category: people
    question: Which musician?
    clues:
      - A former American paratrooper, he had a London flat next door to Handel's old home.
      - He played left-handed, sometimes with his teeth, and set his guitar on fire at Monterey.
      - He recorded Purple Haze and bent the national anthem at Woodstock.
    answer: Jimi Hendrix
    also: [Hendrix]
    not: [Eric Clapton, Jimmy Page, Carlos Santana]
    level: medium
    fact: In 1967 he toured as the support act for the Monkees, and quit after a handful of shows.
  - category: people
    question: Which film star?
    clues:
      - As a young man he worked on building sites in Canberra, where he picked up his English name.
      - His films often end with outtakes of his own stunts going painfully wrong.
      - This Hong Kong action comedian partnered Chris Tucker in Rush Hour.
    answer: Jackie Chan
    also: [Chan]
    not: [Bruce Lee, Jet Li, Chow Yun-fat]
    level: easy
    fact: He is a trained singer, and recorded a song from Disney's Mulan in Chinese.
  - category: people
    question: Which film director?
    clues:
      - He finished his degree in 2002, more than thirty years after dropping out.
      - He won directing Oscars for Schindler's List and Saving Private Ryan.
      - He made Jaws and Jurassic Park.
    answer: Steven Spielberg
    also: [Spielberg]
    not: [George Lucas, James Cameron, Martin Scorsese]
    spoken: {Schindler's: Shinndler's}
    level: easy
    fact: He nicknamed the mechanical shark in Jaws Bruce, after his lawyer.
  - category: people
    question: Which television presenter?
    clues:
      - He never passed a driving test, and a boss once thought his teeth too big for the screen.
      - Young gorillas clambered over him in Life on Earth.
      - His hushed voice narrates The Blue Planet and Planet Earth.
    answer: David Attenborough
    also: [Attenborough, Sir David Attenborough]
    not: [Richard Attenborough, David Bellamy, Brian Cox]
    spoken: {Attenborough: Atn-bruh}
    level: easy
    fact: As a BBC boss, he gave snooker its own programme to show off colour television.
  - category: people
    question: Which American singer?
    clues:
      - She secretly made a grunge album in 1995, and did five hundred hours of beauty school.
      - She had nineties hits with Hero, Fantasy and Without You.
      - Every December she announces that All I Want for Christmas Is You.
    answer: Mariah Carey
    also: [Carey, Mariah]
    not: [Whitney Houston, Ariana Grande, Maria Callas]
    level: easy
    fact: Her Christmas song took twenty-five years to reach number one in America.
  - category: people
    question: Which American actress?
    clues:
      - Born Susan, she borrowed her unusual first name from The Great Gatsby.
      - She lived among apes in Gorillas in the Mist and was possessed in Ghostbusters.
      - As Ripley, she outlasted the creature in Alien.
    answer: Sigourney Weaver
    also: [Weaver]
    not: [Susan Sarandon, Linda Hamilton, Jodie Foster]
    spoken: {Sigourney: Sig-orny}
    level: hard
    fact: In her seventies she played a fourteen-year-old in the second Avatar film.
  - category: people
    question: Which American star?
    clues:
      - At seventeen she was crowned Miss Fire Prevention in Nashville, which led to a job reading radio news.
      - Her book club made bestsellers, and she once gave her whole studio audience a car each.
      - This billionaire queen of Chicago talk shows interviewed Harry and Meghan in 2021.
    answer: Oprah Winfrey
    also: [Oprah, Winfrey]
    not: [Ellen DeGeneres, Whoopi Goldberg, Ricki Lake]
    spoken: {Oprah: Ohpra}
    level: easy
    fact: The people who won her famous free cars each faced a tax bill of thousands of dollars.
  - category: people
    question: Which actress?
    clues:
      - As a young traveller she was an extra in an Egyptian boxing film, and she later played Bob Dylan.
      - She was a conductor in Tar, and a ruined socialite in Blue Jasmine.
      - In The Lord of the Rings, this Australian is the elf Galadriel.
    answer: Cate Blanchett
    also: [Blanchett]
    not: [Kate Winslet, Nicole Kidman, Tilda Swinton]
    level: hard
    fact: She won an Oscar for playing Katharine Hepburn, who had won four herself.
  - category: people
    question: Which actor?
    clues:
      - He ran a bricklaying business, and has kept a donkey called Lulu who wanders into his kitchen.
      - Born in Austria, he was elected Governor of California.
      - As the Terminator, he promised to be back.
    answer: Arnold Schwarzenegger
    also: [Schwarzenegger, Arnie, Arnold]
    not: [Sylvester Stallone, Dolph Lundgren, Jean-Claude Van Damme]
    level: easy
    fact: He speaks fewer than a hundred words in the first Terminator film.
  - category: people
    question: Which singer?
    clues:
      - Born in New York, she was so short-sighted that she could barely see the conductor.
      - Aristotle Onassis left her for Jackie Kennedy.
      - This Greek soprano, played by Angelina Jolie, has a surname that sounds like a word for hard-hearted.
    answer: Maria Callas
    also: [Callas]
    not: [Joan Sutherland, Montserrat Caballé, Mariah Carey]
    spoken: {Callas: Kallus, Jolie: Jo-lee}
    level: hard
    fact: Though a Greek icon, she did not move to Greece until she was thirteen.
  - category: people
    question: Which singer?
    clues:
      - A schoolboy boxer and stamp collector, he later sold second-hand clothes on a London market stall.
      - He sang Barcelona with a soprano and stole the show at Live Aid.
      - He was the lead singer of Queen.
    answer: Freddie Mercury
    also: [Mercury, Farrokh Bulsara, Freddie]
    not: [Brian May, David Bowie, George Michael]
    level: easy
    fact: While on tour he would phone home to talk to his cats.
  - category: people
    question: Which actress?
    clues:
      - As a teenager she wanted to be a funeral director, and she later earned a pilot's licence.
      - She put on horns for Maleficent and raided tombs as Lara Croft.
      - She married Brad Pitt, her co-star in Mr and Mrs Smith.
    answer: Angelina Jolie
    also: [Jolie, Angelina]
    not: [Jennifer Aniston, Charlize Theron, Alicia Vikander]
    spoken: {Jolie: Jo-lee, Maleficent: Muh-leffisent}
    level: medium
    fact: Her daughter played little Aurora in Maleficent, because other children were too frightened of the costume.
  - category: people
    question: Which actress?
    clues:
      - Born in Hawaii, she starred as a teenager in a film about BMX bikes.
      - She sang from a trapeze as Satine in Moulin Rouge.
      - This tall Australian married Tom Cruise, and later the country singer Keith Urban.
    answer: Nicole Kidman
    also: [Kidman]
    not: [Naomi Watts, Cate Blanchett, Katie Holmes]
    spoken: {Moulin: Moolan}
    level: medium
    fact: She has said that she is scared of butterflies.
  - category: people
    question: Which singer?
    clues:
      - The love of her life, a world champion boxer, died in a plane crash on his way to see her.
      - Her stage name is Paris slang for a sparrow.
      - This tiny Frenchwoman sang La Vie en Rose and regretted nothing.
    answer: Édith Piaf
    also: [Piaf]
    not: [Juliette Gréco, Mireille Mathieu, Marion Cotillard]
    spoken: {Édith: Eh-deet, Piaf: Pee-aff, Vie en Rose: Vee on Rose}
    level: hard
    fact: She dedicated her song about having no regrets to the French Foreign Legion.
  - category: people
    question: Which singer?
    clues:
      - She played a soldier in the film Street Fighter, and a green fairy in Moulin Rouge.
      - She sang Especially for You with Jason Donovan and has a sister called Dannii.
      - This Australian sang I Should Be So Lucky and Can't Get You Out of My Head.
    answer: Kylie Minogue
    also: [Kylie, Minogue]
    not: [Dannii Minogue, Kylie Jenner, Natalie Imbruglia]
    spoken: {Minogue: Min-oag, Dannii: Danny, Moulin: Moolan}
    level: medium
    fact: Her famous gold hot pants were reportedly bought at a market for fifty pence.
  - category: people
    question: Which American actress?
    clues:
      - She secretly polished the scripts of Hook and Sister Act, and was briefly engaged to Dan Aykroyd.
      - The author of Postcards from the Edge, she died one day before her mother, Debbie Reynolds.
      - She wore her hair in two buns as Princess Leia.
    answer: Carrie Fisher
    also: [Fisher]
    not: [Natalie Portman, Isla Fisher, Daisy Ridley]
    level: medium
    fact: Her ashes were placed in an urn shaped like a giant Prozac pill.
  - category: people
    question: Which rapper?
    clues:
      - As a boy he wanted to draw comic books, and he later opened a spaghetti restaurant.
      - One of his hits, about an obsessive fan called Stan, put a new word in the dictionary.
      - This Detroit star of Eight Mile made Lose Yourself, and his name sounds like a little chocolate sweet.
    answer: Eminem
    also: [Marshall Mathers, Mathers, Slim Shady]
    not: [Dr Dre, Snoop Dogg, Jay-Z]
    spoken: {Eminem: Em-in-em}
    level: easy
    fact: As a boy he read the dictionary to collect words for his rhymes.
  - category: people
    question: Which film director?
    clues:
      - This former truck driver was sacked from his first feature, which was about flying piranhas.
      - A Canadian, he created The Terminator and directed Aliens.
      - He made both Titanic and Avatar.
    answer: James Cameron
    also: [Cameron, Jim Cameron]
    not: [David Cameron, Ridley Scott, Steven Spielberg]
    level: medium
    fact: It is his hand, not Leonardo DiCaprio's, that sketches Rose in Titanic.
  - category: people
    question: Which American actor?
    clues:
      - He played a vegetable-loving vampire on children's television, and turned his ranch into a bee sanctuary.
      - He was the chauffeur in Driving Miss Daisy.
      - His deep voice narrates The Shawshank Redemption, in which he plays Red.
    answer: Morgan Freeman
    also: [Freeman]
    not: [Martin Freeman, Denzel Washington, Samuel L. Jackson]
    level: medium
    fact: He earned his pilot's licence at the age of sixty-five.
  - category: people
    question: Which American actress?
    clues:
      - She made her stage debut at two, singing Jingle Bells in her father's Minnesota cinema.
      - She introduced Have Yourself a Merry Little Christmas in Meet Me in Saint Louis.
      - As Dorothy, she sang Over the Rainbow.
    answer: Judy Garland
    also: [Garland]
    not: [Liza Minnelli, Shirley Temple, Judi Dench]
    level: medium
    fact: Over the Rainbow was nearly cut from The Wizard of Oz for slowing the story down.
  - category: people
    question: Which rock band?
    clues:
      - It once filmed a video on a moving truck, with its singer playing the bagpipes.
      - Its lead guitarist, Angus Young, performs in school uniform.
      - This Australian group recorded Highway to Hell and Back in Black.
    answer: AC/DC
    also: [ACDC, AC DC]
    not: [INXS, Metallica, Iron Maiden]
    spoken: {AC/DC: AC DC}
    level: medium
    fact: Melbourne named a lane after them, but the naming rules would not allow the slash.
  - category: people
    question: Which American actor?
    clues:
      - An ant and a spider are named after him, and he was once a cameraman for the Doors.
      - He hunted replicants in Blade Runner and ran from the law in The Fugitive.
      - He is both Han Solo and Indiana Jones.
    answer: Harrison Ford
    also: [Ford]
    not: [Mark Hamill, George Harrison, Richard Dreyfuss]
    level: easy
    fact: He has used his own helicopter to rescue lost hikers in Wyoming.
  - category: people
    question: Which British actor?
    clues:
      - He fought in Korea, and at seventy-four released a compilation of his favourite chill-out music.
      - He was Alfred the butler to Christian Bale, and Scrooge to the Muppets.
      - This Cockney only wanted the doors blown off in The Italian Job.
    answer: Michael Caine
    also: [Caine, Sir Michael Caine]
    not: [Bob Hoskins, Michael Gambon, Roger Moore]
    level: medium
    fact: He missed collecting his first Oscar because he was filming a Jaws sequel.
  - category: people
    question: Which actor?
    clues:
      - He spent part of his childhood in New Zealand, and was dropped by a Canadian football team.
      - He sings You're Welcome as the demigod Maui in Moana.
      - This bald former wrestler, a star of Jumanji, has a stony nickname.
    answer: Dwayne Johnson
    also: [The Rock, Johnson, Dwayne the Rock Johnson]
    not: [Vin Diesel, John Cena, Jason Momoa]
    spoken: {Jumanji: Joo-mahnjee, Moana: Mo-ahna}
    level: easy
    fact: His company, Seven Bucks, is named after all the money he had when his football career ended.
  - category: people
    question: Which American singer?
    clues:
      - As a child she was an understudy in a New York musical, a job that Natalie Portman took over.
      - Fans campaigned to free her from a conservatorship that ended in 2021.
      - She sang Toxic and Baby One More Time.
    answer: Britney Spears
    also: [Spears, Britney]
    not: [Christina Aguilera, Jessica Simpson, Miley Cyrus]
    level: easy
    fact: Baby One More Time was offered to the group TLC first, and they turned it down.
  - category: people
    question: Which singer?
    clues:
      - He tried to buy Marvel Comics, hoping to play Spider-Man himself.
      - He bought the rights to the Beatles' songs, and his hair caught fire filming a Pepsi advert.
      - He did the moonwalk and sang Thriller.
    answer: Michael Jackson
    also: [Jackson, MJ]
    not: [Prince, Janet Jackson, George Michael]
    level: easy
    fact: He patented a shoe that hooked onto the stage and let him lean impossibly far forward.
  - category: people
    question: Which pop group?
    clues:
      - They began as the Rattlesnakes, and as boys sang between races at a speedway track.
      - They were Barry and the twins Robin and Maurice.
      - Their falsetto voices sang Stayin' Alive for Saturday Night Fever.
    answer: Bee Gees
    also: [Brothers Gibb]
    not: [Beach Boys, The Osmonds, The Jacksons]
    level: medium
    fact: Stayin' Alive has just the right tempo for chest compressions, so first aid classes use it.
  - category: people
    question: Which American actor?
    clues:
      - He spent a year at a Franciscan seminary, and Japan once named a day in his honour.
      - He demanded to be shown the money in Jerry Maguire.
      - He is Maverick in Top Gun and Ethan Hunt in Mission Impossible.
    answer: Tom Cruise
    also: [Cruise]
    not: [Tom Hanks, Brad Pitt, Ted Cruz]
    level: easy
    fact: He broke his ankle leaping between London rooftops, and the shot stayed in the film.
  - category: people
    question: Which singer?
    clues:
      - She once drummed in a band called the Breakfast Club, and says she was sacked from a doughnut shop.
      - She played Evita on film and wore a famous cone bra on tour.
      - The Queen of Pop, she sang Material Girl and Vogue.
    answer: Madonna
    also: [Madonna Ciccone, Ciccone]
    not: [Cyndi Lauper, Cher, Maradona]
    level: easy
    fact: Her stage name is no invention, as she was named after her mother.
  - category: people
    question: Which film star?
    clues:
      - He won a cha-cha championship, wrote poetry and studied in Seattle, where he is buried.
      - He fought Chuck Norris in the Colosseum and made a yellow jumpsuit famous.
      - This kung fu legend died at thirty-two, just before Enter the Dragon opened.
    answer: Bruce Lee
    also: [Lee]
    not: [Jackie Chan, Brandon Lee, Jet Li]
    level: medium
    fact: He made his film debut as a baby, playing a girl.
  - category: people
    question: Which film director?
    clues:
      - He brought First World War footage to life in colour, then restored the Beatles' Get Back sessions.
      - This New Zealander remade King Kong in 2005.
      - He filmed The Lord of the Rings and The Hobbit.
    answer: Peter Jackson
    also: [Jackson, Sir Peter Jackson]
    not: [Taika Waititi, Percy Jackson, Guillermo del Toro]
    level: hard
    fact: He baked the alien masks for his first feature film in his mother's oven.
  - category: people
    question: Which singer?
    clues:
      - She played the Virgin Mary in The Butcher Boy, and recorded a reggae album in Jamaica.
      - This Dubliner was instantly recognisable by her shaved head.
      - Tears ran down her face in the video for Nothing Compares to You.
    answer: Sinéad O'Connor
    also: [O'Connor, Sinéad, Shuhada Sadaqat]
    not: [Dolores O'Riordan, Enya, Hazel O'Connor]
    spoken: {Dubliner: Dublinner}
    level: medium
    fact: Her biggest hit was written by Prince, for a little-known band called the Family.
  - category: people
    question: Which singer?
    clues:
      - Once an army cadet, she later played a naval weapons specialist in a film based on a board game.
      - Her surname, Fenty, is also her make-up brand.
      - This star from Barbados invited everyone under her Umbrella.
    answer: Rihanna
    also: [RiRi, Robyn Fenty]
    not: [Beyoncé, Nicki Minaj, Rita Ora]
    level: easy
    fact: Umbrella was written with Britney Spears in mind, but her record label turned it down.
  - category: people
    question: Which pop group?
    clues:
      - They had to ask a fish-canning company for permission to use their name.
      - Forty years after splitting up, they returned to the stage as digital versions of their younger selves.
      - These Swedes sang Dancing Queen and Mamma Mia.
    answer: ABBA
    not: [A-ha, Boney M, Roxette]
    level: easy
    fact: The British jury gave Waterloo no points at all on the night it won Eurovision.
  - category: people
    question: Which Hollywood actress?
    clues:
      - She spoke several languages and trained as a ballet dancer, and a white tulip is named after her.
      - Her Oscar came for playing a runaway princess who tours Rome on a scooter.
      - She wore the little black dress in Breakfast at Tiffany's.
    answer: Audrey Hepburn
    also: [Hepburn]
    not: [Katharine Hepburn, Grace Kelly, Ingrid Bergman]
    level: medium
    fact: She took home a fawn called Pippin from a film set, and brought it shopping with her.
  - category: people
    question: Which British actor?
    clues:
      - He paints and composes, and André Rieu made a hit of a waltz that he wrote in his twenties.
      - This Welshman won an Oscar in his eighties for The Father.
      - He was Hannibal Lecter in The Silence of the Lambs.
    answer: Anthony Hopkins
    also: [Hopkins, Sir Anthony Hopkins, Tony Hopkins]
    not: [Richard Burton, Michael Sheen, Anthony Perkins]
    spoken: {Rieu: Ree-er}
    level: medium
    fact: He was asleep in Wales when he won his second Oscar.
  - category: people
    question: Which singer?
    clues:
      - He had a stillborn twin, kept a chimpanzee called Scatter and collected police badges.
      - He served as a soldier in Germany, and his manager called himself the Colonel.
      - The King of Rock and Roll, he sang Hound Dog and Jailhouse Rock.
    answer: Elvis Presley
    also: [Elvis, Presley]
    not: [Elvis Costello, Johnny Cash, Buddy Holly]
    level: easy
    fact: He was naturally fair-haired, and dyed his hair black.
  - category: people
    question: Which film star?
    clues:
      - She had a childhood stutter, owned over four hundred books and set up her own production company.
      - As a child she answered to the name Norma Jeane.
      - This blonde sang Happy Birthday to President Kennedy, and her white dress billowed over a subway grate.
    answer: Marilyn Monroe
    also: [Monroe, Marilyn]
    not: [Jayne Mansfield, Marilyn Manson, Rita Hayworth]
    level: easy
    fact: She was discovered by an army photographer while working in a factory that made drones.
  - category: people
    question: Which American singer?
    clues:
      - He adored model trains, and once photographed a heavyweight title fight for Life magazine.
      - Old Blue Eyes was the leader of the Rat Pack.
      - He sang New York, New York, and did it My Way.
    answer: Frank Sinatra
    also: [Sinatra]
    not: [Dean Martin, Bing Crosby, Tony Bennett]
    level: medium
    fact: He was buried with a bottle of whiskey and a roll of dimes for the telephone.
  - category: people
    question: Which singer?
    clues:
      - She helped to move a lonely elephant from Pakistan to Cambodia, and first recorded as Bonnie Jo Mason.
      - She sang I Got You Babe with her husband Sonny.
      - With a robotic wobble, she asked if you believe in life after love.
    answer: Cher
    also: [Cherilyn Sarkisian]
    not: [Barbra Streisand, Bette Midler, Cheryl Cole]
    level: medium
    fact: Her producers hid their use of Auto-Tune on Believe, claiming that it was a different gadget.
  - category: people
    question: Which American actress?
    clues:
      - Her father was born on Crete, and Kojak star Telly Savalas was her godfather.
      - In the nineties, salons everywhere copied a layered haircut named after her character.
      - She was Rachel in Friends.
    answer: Jennifer Aniston
    also: [Aniston]
    not: [Courteney Cox, Jennifer Lawrence, Lisa Kudrow]
    spoken: {Kojak: Koejack}
    level: easy
    fact: She has called her much-copied Friends hairstyle the ugliest haircut she has ever seen.
  - category: people
    question: Which film director?
    clues:
      - He had a horror of eggs, and once gave a dinner at which all the food was dyed blue.
      - He slipped his portly figure into most of his films, including Vertigo.
      - The Master of Suspense, he made Psycho and The Birds.
    answer: Alfred Hitchcock
    also: [Hitchcock]
    not: [Orson Welles, Stanley Kubrick, David Lean]
    level: medium
    fact: The blood in the Psycho shower scene was chocolate syrup.
  - category: people
    question: Which singer?
    clues:
      - The doctor who delivered her was paid with a sack of cornmeal, and her company helped to make Buffy.
      - She wrote I Will Always Love You and opened a theme park in Tennessee.
      - This big-haired country star sang Jolene and Nine to Five.
    answer: Dolly Parton
    also: [Parton, Dolly]
    not: [Tammy Wynette, Loretta Lynn, Shania Twain]
    level: easy
    fact: She says that she once entered a Dolly Parton lookalike contest, and lost.
  - category: people
    question: Which American singer?
    clues:
      - She began as a teenage model, and later helped to produce The Princess Diaries.
      - She wanted to dance with somebody who loved her.
      - Kevin Costner protected her in The Bodyguard.
    answer: Whitney Houston
    also: [Houston, Whitney]
    not: [Mariah Carey, Janet Jackson, Diana Ross]
    level: easy
    fact: It was Kevin Costner's idea that she begin I Will Always Love You with no music at all.
  - category: people
    question: Which rock band?
    clues:
      - First called Feedback, they formed after a fourteen-year-old drummer pinned up a school notice.
      - Their albums include The Joshua Tree and Achtung Baby.
      - Bono and the Edge belong to this Dublin group.
    answer: U2
    also: [U Two]
    not: [UB40, Coldplay, The Cranberries]
    spoken: {Achtung: Acktoong}
    level: easy
    fact: Bono took his nickname from a Dublin hearing aid shop.
  - category: people
    question: Which American actress?
    clues:
      - She took opera lessons as a girl, and later spent two months learning the violin for a role.
      - She won an Oscar for playing Margaret Thatcher.
      - She terrorised her assistants in The Devil Wears Prada and sang the part of Donna in Mamma Mia.
    answer: Meryl Streep
    also: [Streep, Meryl]
    not: [Glenn Close, Anne Hathaway, Helen Mirren]
    spoken: {Meryl: Merril}
    level: medium
    fact: She left her first Oscar behind in the toilets at the ceremony.
  - category: people
    question: Which film director?
    clues:
      - He once played an Elvis impersonator in The Golden Girls, and is named after a Burt Reynolds character.
      - His first hit had robbers called Mister Pink and Mister Blonde.
      - He made Pulp Fiction and Kill Bill.
    answer: Quentin Tarantino
    also: [Tarantino]
    not: [Martin Scorsese, Guy Ritchie, Robert Rodriguez]
    level: medium
    fact: He learned his trade by working for years behind the counter of a video shop.
  - category: people
    question: Which American actor?
    clues:
      - An asteroid is named after him, and he is a distant cousin of Abraham Lincoln.
      - Stranded on an island, he made friends with a volleyball.
      - He is Forrest Gump, and the voice of Woody in Toy Story.
    answer: Tom Hanks
    also: [Hanks]
    not: [Tom Cruise, Tim Allen, Tom Hardy]
    level: easy
    fact: His brother Jim often voices Woody for toys and video games.
  - category: people
    question: Which comic actress?
    clues:
      - The studio she ran gave both Star Trek and Mission Impossible their start.
      - In a classic scene, she stuffs her mouth with chocolates from a speeding conveyor belt.
      - This redhead shared a fifties sitcom with her husband Desi Arnaz, and her surname is something you bounce.
    answer: Lucille Ball
    also: [Ball, Lucy, Lucy Ball]
    not: [Carol Burnett, Mary Tyler Moore, Zoe Ball]
    spoken: {Desi: Dezzy, Lucille: Loo-seal}
    level: hard
    fact: Her sitcom was not allowed to say pregnant, so her character was only ever expecting.
  - category: people
    question: Which British actress?
    clues:
      - A Quaker from York, she is known for embroidering very rude messages on cushions for her colleagues.
      - She was Queen Victoria in Mrs Brown, and an Irish mother seeking her son in Philomena.
      - As M, she gave orders to both Pierce Brosnan and Daniel Craig.
    answer: Judi Dench
    also: [Dench, Dame Judi Dench]
    not: [Helen Mirren, Maggie Smith, Cate Blanchett]
    level: medium
    fact: She got her first tattoo at eighty-one, and it says seize the day in Latin.
  - category: people
    question: Which film star?
    clues:
      - He composed the tune of the song Smile, and had the last of his eleven children at seventy-three.
      - He mocked Hitler in The Great Dictator.
      - His silent Little Tramp had a bowler hat, a cane and a small moustache.
    answer: Charlie Chaplin
    also: [Chaplin, Charles Chaplin]
    not: [Buster Keaton, Stan Laurel, Harold Lloyd]
    level: easy
    fact: Two months after his funeral, his coffin was dug up and held for ransom.
  - category: people
    question: Which British actress?
    clues:
      - Born in Paris, she qualified as a yoga teacher and launched a gin with her brother.
      - She fronted the He For She campaign, then played Belle in Beauty and the Beast.
      - She grew up on screen as Hermione Granger.
    answer: Emma Watson
    also: [Watson]
    not: [Emma Stone, Emily Watson, Emma Thompson]
    level: easy
    fact: She once hid books on the London Underground for passengers to find.
  - category: people
    question: Which singer?
    clues:
      - She was discovered when a friend put her school project on Myspace, and she officiated at Alan Carr's wedding.
      - Her first four albums were each named after an age, starting with nineteen.
      - This Londoner sang Hello, Someone Like You and Skyfall.
    answer: Adele
    also: [Adele Adkins, Adkins]
    not: [Amy Winehouse, Duffy, Adele Roberts]
    level: easy
    fact: She says that pregnancy deepened her voice, which is why Skyfall is sung so low.
  - category: people
    question: Which comedian?
    clues:
      - She once shucked oysters in New Orleans, and a gorilla research campus in Rwanda bears her name.
      - She is the voice of the forgetful fish Dory.
      - Married to Portia de Rossi, she danced through nineteen seasons of her daytime talk show.
    answer: Ellen DeGeneres
    also: [Ellen, DeGeneres]
    not: [Rosie O'Donnell, Oprah Winfrey, Tina Fey]
    spoken: {DeGeneres: Dejenneress}
    level: medium
    fact: The part of Dory was written for her after the director heard her change the subject five times in one sentence.
  - category: people
    question: Which British singer?
    clues:
      - He took Hercules as a middle name, and played on He Ain't Heavy, He's My Brother.
      - Bernie Taupin writes his lyrics, and he performed at Princess Diana's funeral.
      - This pianist in outrageous glasses sang Rocket Man.
    answer: Elton John
    also: [Elton, Sir Elton John, Reginald Dwight]
    not: [Billy Joel, Rod Stewart, Ben Elton]
    level: easy
    fact: He was born Reginald Dwight, and borrowed his stage name from two members of his old band.
  - category: people
    question: Which actor?
    clues:
      - Before fame he polished coffins, posed for art students and entered a bodybuilding contest.
      - He won an Oscar for The Untouchables and played the father of Indiana Jones.
      - This Scot was the cinema's first James Bond.
    answer: Sean Connery
    also: [Connery, Sir Sean Connery]
    not: [Roger Moore, Sean Bean, Billy Connolly]
    spoken: {Connery: Konnery}
    level: medium
    fact: He said that he turned down the part of Gandalf because he did not understand the story.
  - category: people
    question: Which American actor?
    clues:
      - An early agent wanted to rename him Lenny Williams, and a beetle from Borneo bears his real name.
      - It took a mauling by a bear in The Revenant to win him an Oscar.
      - He was Jack in Titanic.
    answer: Leonardo DiCaprio
    also: [DiCaprio, Leo DiCaprio, Leo]
    not: [Brad Pitt, Matt Damon, Leonardo da Vinci]
    spoken: {DiCaprio: Dee Caprio}
    level: easy
    fact: He got his first name by kicking in the womb while his mother admired a Leonardo da Vinci painting.
  - category: people
    question: Which comic actor?
    clues:
      - As a teenager he cleaned a factory after school, and he later took up painting and sculpture.
      - He discovers that his whole life is a television programme in The Truman Show.
      - His rubber face starred in The Mask and Ace Ventura.
    answer: Jim Carrey
    also: [Carrey]
    not: [Mike Myers, Adam Sandler, Drew Carey]
    level: easy
    fact: To endure his Grinch make-up, he was coached by a man who trained agents to withstand torture.
  - category: people
    question: Which actor?
    clues:
      - Born in Beirut, he was a keen ice hockey goalkeeper, and later co-founded a motorcycle company.
      - He avenges his puppy as John Wick.
      - He takes the red pill as Neo in The Matrix.
    answer: Keanu Reeves
    also: [Reeves, Keanu]
    not: [Christopher Reeve, Ryan Reynolds, Laurence Fishburne]
    level: easy
    fact: German scientists named some fungus-killing molecules after him, because they kill as efficiently as John Wick.
  - category: people
    question: Which actress?
    clues:
      - A former beauty queen, she married a former Ferrari boss after a nineteen-year engagement.
      - This Malaysian fought with swords in Crouching Tiger, Hidden Dragon.
      - Her laundry owner in Everything Everywhere All at Once won her an Oscar.
    answer: Michelle Yeoh
    also: [Yeoh]
    not: [Lucy Liu, Zhang Ziyi, Michelle Pfeiffer]
    level: hard
    fact: She trained as a ballet dancer in England, until a back injury changed her plans.
  - category: people
    question: Which singer?
    clues:
      - She worked in a hospital, became a Buddhist and believed that she had once lived in ancient Egypt.
      - She ruled Bartertown in a Mad Max film and sang the theme for GoldenEye.
      - After leaving Ike, she asked What's Love Got to Do with It.
    answer: Tina Turner
    also: [Turner, Tina]
    not: [Diana Ross, Aretha Franklin, Grace Jones]
    level: medium
    fact: In her divorce she gave up nearly everything, but insisted on keeping her stage name.
  - category: people
    question: Which actress?
    clues:
      - At thirteen she sang for King George the Sixth, and seventy years later voiced a sea monster in Aquaman.
      - As Queen of Genovia, she taught Anne Hathaway to be a princess.
      - She was both Mary Poppins and Maria in The Sound of Music.
    answer: Julie Andrews
    also: [Andrews, Dame Julie Andrews]
    not: [Angela Lansbury, Julie Christie, Emily Blunt]
    level: medium
    fact: The helicopter filming her on that Alpine hilltop kept knocking her flat with its downdraught.
  - category: people
    question: Which rock band?
    clues:
      - They once recorded a Rice Krispies jingle, and their singer gave up studying economics.
      - Their logo is a pair of red lips with the tongue sticking out.
      - Mick Jagger and Keith Richards could get no Satisfaction in this group.
    answer: Rolling Stones
    also: [Stones]
    not: [The Beatles, The Who, Stone Roses]
    level: easy
    fact: The art student who designed their tongue logo was paid fifty pounds.
  - category: people
    question: Which British comedian?
    clues:
      - He has a master's degree in electrical engineering, a lorry licence, and was at school with Tony Blair.
      - He voiced Zazu in The Lion King, and was the nervous priest in Four Weddings and a Funeral.
      - He is Blackadder, Johnny English and Mister Bean.
    answer: Rowan Atkinson
    also: [Atkinson]
    not: [Hugh Laurie, Stephen Fry, Tony Robinson]
    level: easy
    fact: Mister Cauliflower was one of the names considered for Mister Bean.
  - category: people
    question: Which American actor?
    clues:
      - He can solve a Rubik's Cube, and marked his fiftieth birthday by bungee jumping from a helicopter.
      - He has played Muhammad Ali, and the father of Venus and Serena.
      - Once the Fresh Prince of Bel-Air, he slapped Chris Rock at the Oscars.
    answer: Will Smith
    also: [Smith]
    not: [Will Ferrell, Martin Lawrence, Eddie Murphy]
    level: easy
    fact: He turned down the part of Neo in The Matrix, and made Wild Wild West instead.
  - category: people
    question: Which actress?
    clues:
      - Born in London with a double row of eyelashes, she later spoke Maggie Simpson's first word.
      - Known for violet eyes and huge diamonds, she had eight weddings.
      - She played Cleopatra and married Richard Burton twice.
    answer: Elizabeth Taylor
    also: [Liz Taylor, Taylor]
    not: [Vivien Leigh, Ava Gardner, Elizabeth Hurley]
    level: medium
    fact: At her own request, her funeral began fifteen minutes late.
  - category: people
    question: Which character?
    clues:
      - She is terrible at charades, and makes friends with a fiery little salamander.
      - This queen wears gloves to hide a secret from her little sister.
      - She builds an ice palace and sings Let It Go.
    answer: Elsa
    also: [Queen Elsa, Princess Elsa]
    not: [Anna, Rapunzel, Moana]
    level: child
    fact: She was first planned as the villain, until the film makers heard Let It Go and rewrote the story.
  - category: people
    question: Which character?
    clues:
      - He learns to read, and tells everyone that water has memory.
      - He likes warm hugs, and a reindeer keeps trying to bite his nose.
      - He is the funny snowman in Frozen.
    answer: Olaf
    also: [Olaf the Snowman]
    not: [Sven, Frosty, Kristoff]
    level: child
    fact: Josh Gad, the actor who voices him, made up some of his funniest lines on the spot.
  - category: people
    question: Which character?
    clues:
      - As a toddler, she uses a leaf to shade a baby turtle.
      - She goes to sea with a very silly chicken called Heihei.
      - This island girl sails with Maui and sings How Far I'll Go.
    answer: Moana
    also: [Vaiana, Princess Moana]
    not: [Lilo, Mulan, Pocahontas]
    spoken: {Moana: Mo-ahna, Heihei: Hay-hay}
    level: child
    fact: Her name means ocean in Hawaiian and in Maori.
  - category: people
    question: Which character?
    clues:
      - He practises pouncing on a bird, and sneaks off to a forbidden graveyard.
      - His best friends are a meerkat and a warthog.
      - This cub, the son of Mufasa, becomes the Lion King.
    answer: Simba
    not: [Scar, Nala, Timon]
    spoken: {Mufasa: Moo-fahsa}
    level: child
    fact: His name is simply the Swahili word for lion.
  - category: people
    question: Which character?
    clues:
      - He jams a machine with a pebble, and escapes by pretending to be dead.
      - He has one little lucky fin, and ends up in a dentist's tank.
      - A whole film is about finding this young clownfish.
    answer: Nemo
    not: [Dory, Marlin, Flounder]
    level: child
    fact: His name is Latin for nobody.
  - category: people
    question: Which character?
    clues:
      - Her parents lay trails of shells to help her find her way home.
      - She thinks that she can speak whale, and her advice is to just keep swimming.
      - This forgetful blue fish helps to find Nemo.
    answer: Dory
    not: [Marlin, Ariel, Flounder]
    level: child
    fact: Real fish of her kind have a sharp spine on each side of the tail.
  - category: people
    question: Which character?
    clues:
      - When he is reset, he starts speaking Spanish and dancing.
      - His enemy is Emperor Zurg, and at first he doesn't know he is a toy.
      - This space ranger shouts, to infinity and beyond.
    answer: Buzz Lightyear
    also: [Buzz, Lightyear]
    not: [Woody, Rex, Optimus Prime]
    level: child
    fact: A toy of him spent fifteen months on the real International Space Station.
  - category: people
    question: Which character?
    clues:
      - He is stolen from a yard sale, and nearly sent to a museum in Japan.
      - Pull his string, and he says there's a snake in his boot.
      - He is the cowboy in Toy Story.
    answer: Woody
    also: [Sheriff Woody]
    not: [Buzz Lightyear, Jessie, Bullseye]
    level: child
    fact: In early designs he was a rather creepy ventriloquist's dummy.
  - category: people
    question: Which character?
    clues:
      - He ruins a small town's road, and has to stay until he has mended it.
      - He wears the number ninety-five, and his best friend is a rusty tow truck.
      - This red racer says ka-chow in the film Cars.
    answer: Lightning McQueen
    also: [McQueen, Lightning]
    not: [Mater, Doc Hudson, Herbie]
    level: child
    fact: His number, ninety-five, is a nod to the year that Toy Story came out.
  - category: people
    question: Which character?
    clues:
      - He dresses up as Elvis, and loves the story of the Ugly Duckling.
      - He is Experiment six two six, and he crashes in Hawaii.
      - This naughty blue alien is Lilo's best friend.
    answer: Stitch
    not: [Angel, Sonic, Toothless]
    spoken: {Lilo: Leelo}
    level: child
    fact: His story was first going to be set in Kansas, not Hawaii.
  - category: people
    question: Which character?
    clues:
      - He loves ketchup, and in one film he drinks far too much coffee.
      - He has red cheeks, and travels on Ash's shoulder.
      - This yellow Pokémon gives electric shocks.
    answer: Pikachu
    not: [Eevee, Charmander, Squirtle]
    spoken: {Pikachu: Peeka-choo}
    level: child
    fact: His name joins the Japanese sounds for a sparkle and a mouse's squeak.
  - category: people
    question: Which character?
    clues:
      - He cannot swim, and he taps his foot if you keep him waiting.
      - He collects gold rings with his friends Tails and Knuckles.
      - He is a very fast blue hedgehog.
    answer: Sonic
    also: [Sonic the Hedgehog]
    not: [Shadow, Mario, Crash Bandicoot]
    level: child
    fact: A real gene that helps to shape your fingers is named after him.
  - category: people
    question: Which character?
    clues:
      - He once won a big house in a contest that he had never entered.
      - He catches ghosts with a vacuum cleaner, and is taller than his twin.
      - He is Mario's brother, dressed in green.
    answer: Luigi
    not: [Wario, Yoshi, Toad]
    spoken: {Luigi: Loo-eejee}
    level: child
    fact: He began as an exact copy of Mario in different colours, which saved computer memory.
  - category: people
    question: Which character?
    clues:
      - He has a naughty son, and flies about in a machine with a clown's face.
      - He is King of the Koopas, and keeps kidnapping a princess.
      - Mario's biggest enemy, he breathes fire and has a spiky shell.
    answer: Bowser
    not: [Donkey Kong, Wario, Godzilla]
    spoken: {Bowser: Bowzer}
    level: child
    fact: In 2019, Nintendo of America got a new boss whose real surname was Bowser.
  - category: people
    question: Which character?
    clues:
      - She can float through the air, and fights by throwing turnips.
      - She wears a pink dress and rules the Mushroom Kingdom.
      - Mario keeps rescuing this royal lady with a fruity name.
    answer: Princess Peach
    also: [Peach, Princess Toadstool]
    not: [Princess Daisy, Princess Zelda, Rosalina]
    level: child
    fact: In the first English versions of the games, she was called Princess Toadstool.
  - category: people
    question: Which character?
    clues:
      - He plays the ukulele, and has been employee of the month hundreds of times.
      - He cooks Krabby Patties, and his best friend is Patrick.
      - He is yellow and lives in a pineapple under the sea.
    answer: SpongeBob SquarePants
    also: [SpongeBob, Sponge Bob]
    not: [Squidward, Mr Krabs, Plankton]
    level: child
    fact: He was invented by a man who had taught marine biology.
  - category: people
    question: Which character?
    clues:
      - She takes her goldfish to the vet on the bus, and gets cross when she cannot whistle.
      - Her little brother George loves his toy dinosaur.
      - She is pink, she snorts and she loves jumping in muddy puddles.
    answer: Peppa Pig
    also: [Peppa]
    not: [Bluey, Piglet, Miss Piggy]
    level: child
    fact: An episode about a friendly spider was pulled in Australia, where spiders can be dangerous.
  - category: people
    question: Which character?
    clues:
      - He has a brave little nephew, but he himself will only be brave for a snack.
      - He rides in the Mystery Machine with Velma, Daphne and Fred.
      - This big, scared dog solves spooky cases with Shaggy.
    answer: Scooby-Doo
    also: [Scooby, Scoob]
    not: [Pluto, Snoopy, Goofy]
    level: child
    fact: He is a Great Dane, deliberately drawn with all the faults that a prize one should not have.
  - category: people
    question: Which character?
    clues:
      - His uncle is so rich that he swims in coins.
      - He wears a sailor's shirt and looks after Huey, Dewey and Louie.
      - Mickey Mouse's grumpy friend, he quacks when he talks.
    answer: Donald Duck
    also: [Donald]
    not: [Daffy Duck, Goofy, Scrooge McDuck]
    level: child
    fact: His middle name is Fauntleroy.
  - category: people
    question: Which character?
    clues:
      - He loves disguises, and has played basketball against aliens.
      - A hunter called Elmer Fudd can never catch him.
      - This grey rabbit munches a carrot and asks, what's up, Doc?
    answer: Bugs Bunny
    also: [Bugs]
    not: [Roger Rabbit, Peter Rabbit, Daffy Duck]
    level: child
    fact: The United States Marines made him an honorary master sergeant.
  - category: people
    question: Which character?
    clues:
      - He was born in an Italian restaurant, and has a teddy called Pooky.
      - He hates Mondays, and teases a dog called Odie.
      - This lazy orange cat loves lasagne.
    answer: Garfield
    not: [Tom, Sylvester, Puss in Boots]
    level: child
    fact: Telephones shaped like him washed up on French beaches for over thirty years, from a lost shipping container.
  - category: people
    question: Which character?
    clues:
      - His daughter sneaks out one snowy night while he is snoring.
      - He has purple prickles on his back and a wart on his nose.
      - A clever mouse tricks this monster in the deep dark wood.
    answer: The Gruffalo
    not: [Shrek, Stick Man, The Grinch]
    level: child
    fact: He was going to be a tiger, but the author could not find good rhymes for tiger.
  - category: people
    question: Which character?
    clues:
      - He sews himself a coat, and ties a big horn to his dog's head.
      - His heart is two sizes too small.
      - This green grump steals Christmas.
    answer: The Grinch
    not: [Scrooge, Shrek, The Lorax]
    level: child
    fact: In the original book he was not green at all, but black and white with pink eyes.
  - category: people
    question: Which character?
    clues:
      - He visits two bored children on a rainy day, and their fish wants him to leave.
      - He brings along Thing One and Thing Two.
      - Doctor Seuss gave this whiskered troublemaker something tall, red and white to wear on his head.
    answer: Cat in the Hat
    not: [The Lorax, The Grinch, Puss in Boots]
    spoken: {Seuss: Sooss}
    level: child
    fact: His whole book uses only two hundred and thirty-six different words.
  - category: people
    question: Which character?
    clues:
      - Her parents are dentists, and she turns back time to take extra lessons.
      - She has bushy hair and a ginger cat called Crookshanks.
      - She is the clever best friend of Harry Potter and Ron.
    answer: Hermione Granger
    also: [Hermione, Granger]
    not: [Ginny Weasley, Luna Lovegood, Matilda]
    spoken: {Hermione: Her-my-oh-nee}
    level: child
    fact: So many readers said her name wrongly that the fourth book has her explain how to say it.
  - category: people
    question: Which character?
    clues:
      - He carries a pink umbrella, and once hatched a dragon in his home.
      - He lives in a hut with a dog called Fang.
      - This huge, hairy man tells Harry Potter that he is a wizard.
    answer: Hagrid
    also: [Rubeus Hagrid]
    not: [Dumbledore, Snape, Dobby]
    level: child
    fact: A former rugby player, six feet ten tall, stood in for him in the films' wide shots.
  - category: people
    question: Which character?
    clues:
      - He lives in a swamp, and reaches the age of nine hundred.
      - He trains Luke Skywalker, and mixes up the order of his words.
      - Small and green this old Jedi master is.
    answer: Yoda
    also: [Master Yoda]
    not: [Obi-Wan Kenobi, Chewbacca, Grogu]
    level: child
    fact: He was first performed by the same puppeteer as Miss Piggy.
  - category: people
    question: Which superhero?
    clues:
      - He was once a champion gladiator on a faraway planet.
      - Never make this scientist angry, or he will burst out of his shirt.
      - He is huge and green, and he likes to smash.
    answer: The Hulk
    also: [Incredible Hulk, Bruce Banner]
    not: [Thor, The Thing, Green Lantern]
    level: child
    fact: He was grey in his first comic, but the printers had trouble with the colour.
  - category: people
    question: Which superhero?
    clues:
      - He has no superpowers, and built his first outfit in a cave.
      - This rich inventor has a glowing circle in his chest, and a computer helper called Jarvis.
      - This Avenger flies in a red and gold metal suit.
    answer: Iron Man
    also: [Ironman, Tony Stark]
    not: [Batman, Ant-Man, Superman]
    level: child
    fact: In the comics, one of his suits had built-in roller skates.
  - category: people
    question: Which superhero?
    clues:
      - He was once too small and skinny for the army, and later spent years frozen in ice.
      - This super soldier wears red, white and blue, and his best friend is Bucky.
      - This Avenger throws a round shield with a star on it.
    answer: Captain America
    also: [Cap, Steve Rogers]
    not: [Captain Marvel, Thor, Superman]
    level: child
    fact: His first shield was not round, but pointed at the bottom like a knight's.
  - category: people
    question: Which character?
    clues:
      - He once tried making jam for a living, and has a twin brother with lovely hair.
      - He has a pointy nose and a stripy scarf, and he steals the Moon.
      - He is the bald boss of the Minions.
    answer: Gru
    also: [Felonious Gru]
    not: [Vector, Megamind, Doctor Nefario]
    spoken: {Gru: Groo}
    level: child
    fact: His first name is Felonious, which means criminal.
  - category: people
    question: Which group of characters?
    clues:
      - They once lived in an icy cave, and one of them was briefly King of England.
      - Three of them are called Kevin, Stuart and Bob.
      - These little yellow helpers wear goggles and love bananas.
    answer: Minions
    not: [Smurfs, Oompa Loompas, Trolls]
    level: child
    fact: Their language mixes nonsense with real words from Spanish, Italian, Indonesian and more.
  - category: people
    question: Which character?
    clues:
      - He was found as a baby in a box of radishes.
      - He is brought up by a goose who sells noodles, and becomes the Dragon Warrior.
      - He is a big black and white bear who learns martial arts.
    answer: Po
    also: [Kung Fu Panda, Po the Panda]
    not: [Shifu, Baloo, Tigress]
    spoken: {Po: Poe}
    level: child
    fact: His fighting friends, from tigress to mantis, each stand for a real style of Chinese martial art.
  - category: people
    question: Which character?
    clues:
      - He shares a half-eaten fish with the boy who shot him down.
      - He is a Night Fury, and needs a home-made tail fin to fly.
      - He is Hiccup's black dragon, whose name suggests that he cannot chew.
    answer: Toothless
    not: [Stormfly, Smaug, Spyro]
    level: child
    fact: In the original books he is small and green, and little enough to carry.
  - category: people
    question: Which character?
    clues:
      - She misses a concert because she is exploring a shipwreck.
      - She gives her voice to Ursula in exchange for legs.
      - This red-haired Disney princess has a fish's tail and lives under the sea.
    answer: Ariel
    also: [The Little Mermaid, Princess Ariel]
    not: [Belle, Aurora, Moana]
    level: child
    fact: The animators studied film of an astronaut in space to see how her hair should float.
  - category: people
    question: Which character?
    clues:
      - She mends pots and pans, and turns red when she is jealous.
      - Her dust helps children to fly.
      - She is Peter Pan's tiny fairy friend.
    answer: Tinker Bell
    also: [Tinkerbell, Tink]
    not: [Wendy, Tooth Fairy, Thumbelina]
    level: child
    fact: In the first stage play she was just a spot of light, bounced off a mirror.
  - category: people
    question: Which character?
    clues:
      - The sound of a ticking clock makes him shake with fear.
      - His helper is Mister Smee, and a crocodile ate his hand.
      - This pirate is Peter Pan's enemy.
    answer: Captain Hook
    also: [Hook, James Hook]
    not: [Jack Sparrow, Blackbeard, Long John Silver]
    level: child
    fact: On stage he is traditionally played by the same actor as Wendy's father.
  - category: people
    question: Which character?
    clues:
      - He finds out that he hates honey, and he is proud to be the only one of his kind.
      - He lives with Kanga and Roo, and can get up trees but not down.
      - He is Winnie the Pooh's bouncy, stripy friend.
    answer: Tigger
    not: [Eeyore, Piglet, Shere Khan]
    level: child
    fact: The real stuffed toy that inspired him went to live in the New York Public Library.
  - category: people
    question: Which character?
    clues:
      - A stork delivers him to a train, and his best friend is a mouse.
      - He works in a circus and believes in a magic feather.
      - This baby elephant flies by flapping his ears.
    answer: Dumbo
    not: [Babar, Bambi, Horton]
    level: child
    fact: He is the star of his film, yet he never says a word.
  - category: people
    question: Which character?
    clues:
      - He dresses up in coconuts and leaves to fool some monkeys.
      - He scratches his back on trees and tells a boy to forget about his worries.
      - He is Mowgli's big, lazy bear friend.
    answer: Baloo
    not: [Bagheera, King Louie, Yogi Bear]
    level: child
    fact: His name comes from the Hindi word for bear.
  - category: people
    question: Which character?
    clues:
      - He has raced a bus, and once crashed into a house at breakfast time.
      - He lives on the island of Sodor with Percy, Gordon and James.
      - He is a little blue steam train with a number one on his side.
    answer: Thomas the Tank Engine
    also: [Thomas, Thomas the Train, Thomas the Tank]
    not: [Ivor the Engine, Henry, Toby]
    level: child
    fact: His stories were invented by a clergyman to cheer up his son, who had measles.
  - category: people
    question: Which character?
    clues:
      - He loses both his shoes, and is sent to bed with camomile tea.
      - His sisters are Flopsy, Mopsy and Cottontail.
      - This bunny in a blue jacket steals from Mister McGregor's garden.
    answer: Peter Rabbit
    also: [Peter]
    not: [Bugs Bunny, Benjamin Bunny, Thumper]
    level: child
    fact: His story began as a letter to a five-year-old boy who was ill in bed.
  - category: people
    question: Which character?
    clues:
      - She is big sister to twins, and has to answer a grumpy troll's riddles.
      - She has a talking map, and tells a fox to stop swiping.
      - This young explorer speaks Spanish and travels with a monkey called Boots.
    answer: Dora
    also: [Dora the Explorer]
    not: [Doc McStuffins, Mirabel, Lilo]
    level: child
    fact: In Spanish-speaking countries, she teaches children English instead.
  - category: people
    question: Which character?
    clues:
      - He never says a word, and once helped a lost alien to get home.
      - He gets up to mischief behind the backs of the Farmer and Bitzer the dog.
      - This woolly hero leads the flock at Mossy Bottom Farm.
    answer: Shaun the Sheep
    also: [Shaun]
    not: [Gromit, Timmy, Lamb Chop]
    level: child
    fact: A model of him really flew around the Moon on a NASA spacecraft in 2022.
  - category: people
    question: Which character?
    clues:
      - He has been known to eat plates, telephones and even letters of the alphabet.
      - He is blue and furry, and lives on Sesame Street.
      - He gobbles biscuits, shouting om nom nom.
    answer: Cookie Monster
    not: [Elmo, Grover, Big Bird]
    level: child
    fact: He once revealed that his real name is Sid.
  - category: people
    question: Which character?
    clues:
      - She plays the accordion, and still sleeps in the nursery although she is a teenager.
      - She is the only child in the Madrigal family who gets no magic gift.
      - This heroine of Encanto wants to talk about Bruno.
    answer: Mirabel
    also: [Mirabel Madrigal]
    not: [Isabela, Luisa, Moana]
    level: child
    fact: Her skirt is embroidered with little symbols for the members of her family.
  - category: people
    question: Which character?
    clues:
      - He saves his friends from a crash, then starts life again dancing in a pot.
      - His best friend is a raccoon called Rocket.
      - This walking tree in Guardians of the Galaxy says only three words.
    answer: Groot
    also: [Baby Groot]
    not: [Drax, Treebeard, Star-Lord]
    level: child
    fact: Vin Diesel recorded his one line over and over, in many different languages.
  - category: people
    question: Which character?
    clues:
      - His only friend is a cockroach, and he keeps a plant in an old boot.
      - He falls in love with shiny white Eve, and follows her into space.
      - This rusty little Pixar robot squashes rubbish into cubes.
    answer: WALL-E
    also: [Wally, Walle]
    not: [Baymax, R2-D2, Optimus Prime]
    spoken: {WALL-E: Wally}
    level: child
    fact: His voice was made by the man who created the beeps of the little blue Star Wars droid.
  - category: people
    question: Which character?
    clues:
      - She is a terrible driver, and was at school with a lady called Anita.
      - Her hair is half black and half white, and she sends two crooks to steal puppies.
      - She wants a spotty coat made of Dalmatians.
    answer: Cruella de Vil
    also: [Cruella]
    not: [Maleficent, Ursula, Miss Trunchbull]
    level: child
    fact: The author got the idea when a friend said her Dalmatian puppy would make a nice fur coat.
  - category: people
    question: Which superhero?
    clues:
      - He appears when someone snaps their fingers, and water turns him back.
      - George and Harold create him by hypnotising their head teacher.
      - He shouts tra la la, and wears a red cape and big white briefs.
    answer: Captain Underpants
    not: [Dog Man, Captain America, Bananaman]
    level: child
    fact: His author invented him as a schoolboy, while sitting in the corridor for misbehaving.
  - category: people
    question: Which character?
    clues:
      - He has breakfast with the Queen, and eats it with a garden fork and a spade.
      - He keeps dreams in jars, eats snozzcumbers and carries off an orphan called Sophie.
      - Roald Dahl's kind, enormous hero with huge ears is known by three letters.
    answer: The BFG
    also: [Big Friendly Giant]
    not: [Hagrid, Willy Wonka, Iron Giant]
    spoken: {Roald: Roo-al}
    level: child
    fact: His friend Sophie is named after Roald Dahl's own granddaughter.
  - category: people
    question: Which character?
    clues:
      - He has a cat called Pilchard, and works with Wendy.
      - His team includes Scoop, Muck and Dizzy.
      - He wears a yellow hard hat and asks, can we fix it?
    answer: Bob the Builder
    also: [Bob]
    not: [Fireman Sam, Postman Pat, Handy Manny]
    level: child
    fact: His theme song was Britain's best-selling single of the year 2000.
  - category: people
    question: Which author?
    clues:
      - He was a very tall fighter pilot, who later wrote his books in a garden hut.
      - He invented the Twits and Fantastic Mister Fox.
      - He wrote Matilda, and Charlie and the Chocolate Factory.
    answer: Roald Dahl
    also: [Dahl]
    not: [David Walliams, Dr Seuss, Enid Blyton]
    spoken: {Roald: Roo-al}
    level: child
    fact: As a schoolboy he was given new Cadbury chocolate bars to test.
  - category: people
    question: Which sports star?
    clues:
      - As a boy he was nicknamed Cry Baby, and now his island's airport is named after him.
      - He celebrates goals by jumping, spinning round and shouting see-oo.
      - This Portuguese footballer made number seven famous, and became Messi's great rival.
    answer: Cristiano Ronaldo
    also: [Ronaldo, Cristiano, CR7]
    not: [Neymar, Kylian Mbappé, Harry Kane]
    level: child
    fact: He was named after Ronald Reagan, an actor his father liked.
  - category: people
    question: Which American star?
    clues:
      - He first got noticed by filming himself counting to one hundred thousand.
      - His real name is Jimmy, and he launched Feastables chocolate.
      - This YouTuber gives away piles of money, and his name sounds like a wild animal.
    answer: MrBeast
    also: [Mr Beast, Mister Beast, Jimmy Donaldson]
    not: [KSI, Logan Paul, PewDiePie]
    spoken: {MrBeast: Mister Beast}
    level: child
    fact: His count to one hundred thousand took him about forty hours.
  - category: people
    question: Which film maker?
    clues:
      - He lost the rights to his cartoon rabbit, so he had to think of another animal.
      - He made Snow White, and opened a theme park with a castle.
      - He created Mickey Mouse, and his name appears at the start of Frozen.
    answer: Walt Disney
    also: [Disney, Walt]
    not: [Steven Spielberg, Jim Henson, Dr Seuss]
    level: child
    fact: For Snow White he received one full-sized Oscar and seven little ones.
  - category: people
    question: Which character?
    clues:
      - He is allergic to cats and feathers, and sometimes works as a spy.
      - He wears blue, takes orders from Ryder and is always on the case.
      - He is the police pup in Paw Patrol.
    answer: Chase
    not: [Marshall, Rubble, Skye]
    level: child
    fact: He is a German shepherd, a breed that real police forces use all over the world.
  - category: people
    question: Which character?
    clues:
      - He wears boots and a saddle, and kicks his legs to stay in the air.
      - He swallows enemies with his long tongue and turns them into eggs.
      - Mario rides this friendly green dinosaur.
    answer: Yoshi
    not: [Bowser, Toad, Kirby]
    level: child
    fact: An old Nintendo guide gave his full name as T Yoshisaur Munchakoopas.
  - category: people
    question: Which character?
    clues:
      - He is expelled from school after school, and he loves blue food.
      - He goes to Camp Half-Blood, and his pen turns into a sword.
      - This son of Poseidon is accused of being the Lightning Thief.
    answer: Percy Jackson
    also: [Percy]
    not: [Harry Potter, Hercules, Alex Rider]
    level: child
    fact: He began as a bedtime story for the author's son, after they ran out of Greek myths.
  - category: people
    question: Which character?
    clues:
      - He wears a tie with his initials on it, and not much else.
      - He threw barrels at Mario, and has a little pal called Diddy.
      - He is Nintendo's big, banana-loving gorilla.
    answer: Donkey Kong
    also: [DK]
    not: [King Kong, Bowser, Curious George]
    level: child
    fact: His inventor picked the word donkey because he wanted the ape to sound stubborn.
  - category: people
    question: Which British singer?
    clues:
      - He had a Saturday job in a Cheshire bakery, and learned to juggle and play the kazoo.
      - He played a soldier in Dunkirk and wore a gown on the cover of Vogue.
      - After One Direction, he sang Watermelon Sugar and As It Was.
    answer: Harry Styles
    also: [Styles]
    not: [Zayn Malik, Niall Horan, Louis Tomlinson]
    level: easy
    fact: He has said that he came up with the name One Direction himself.
  - category: people
    question: Which singer?
    clues:
      - A teacher told her that she could not sing, and she later founded a book club and newsletter.
      - This Londoner, whose parents came from Kosovo, played a mermaid in Barbie.
      - She sang New Rules, Levitating and Dance the Night.
    answer: Dua Lipa
    also: [Dua, Lipa]
    not: [Rita Ora, Ava Max, Bebe Rexha]
    spoken: {Dua Lipa: Doo-a Leepa}
    level: medium
    fact: Her first name means love in Albanian.
  - category: people
    question: Which American singer?
    clues:
      - At five she was hit by ice hockey pucks at two different Florida Panthers games.
      - Known for her high ponytail, she played Glinda in the film of Wicked.
      - She sang Thank You, Next, and her surname sounds like a Starbucks size.
    answer: Ariana Grande
    also: [Ariana, Grande]
    not: [Selena Gomez, Sabrina Carpenter, Cynthia Erivo]
    spoken: {Grande: Grahn-day}
    level: easy
    fact: Her Japanese tattoo was meant to say seven rings, but actually said small charcoal grill.
  - category: people
    question: Which singer?
    clues:
      - He busked on theatre steps as a boy, and later designed little doughnuts for a coffee chain.
      - He was discovered on YouTube as a boy, and later married Hailey Baldwin.
      - This Canadian sang Sorry, Love Yourself and Baby.
    answer: Justin Bieber
    also: [Bieber]
    not: [Justin Timberlake, Shawn Mendes, Drake]
    level: easy
    fact: His manager found him by clicking on one of his videos by accident.
  - category: people
    question: Which rapper?
    clues:
      - He spent his teens playing a basketball star called Jimmy in a school drama.
      - His first name is Aubrey, and he calls Toronto the Six.
      - He made Hotline Bling and God's Plan, and shares his name with a male duck.
    answer: Drake
    also: [Drizzy, Aubrey Graham]
    not: [The Weeknd, Kanye West, Jay-Z]
    level: medium
    fact: He gave away nearly a million dollars, the whole budget, in his video for God's Plan.
  - category: people
    question: Which singer?
    clues:
      - Raised by his Ethiopian mother and grandmother, he first posted his songs without showing his face.
      - This Canadian spent a year performing in a red jacket, often with his face bandaged.
      - He sang Blinding Lights, and his stage name sounds like Saturday and Sunday.
    answer: The Weeknd
    also: [The Weekend, Abel Tesfaye]
    not: [Drake, Bruno Mars, Post Malone]
    spoken: {Weeknd: Weekend}
    level: medium
    fact: He dropped a letter from his stage name because a Canadian band already had it.
  - category: people
    question: Which rapper?
    clues:
      - Named after a member of the Temptations, he began his career as Kay Dot.
      - This Compton star won a Pulitzer Prize and made the Black Panther album.
      - He took aim at Drake with Not Like Us.
    answer: Kendrick Lamar
    also: [Kendrick, Lamar]
    not: [Dr Dre, Travis Scott, Kanye West]
    level: medium
    fact: At eight he watched Tupac and Doctor Dre filming a music video in his neighbourhood.
  - category: people
    question: Which singer?
    clues:
      - At four he was working as an Elvis impersonator in Honolulu.
      - He sang Grenade and Just the Way You Are.
      - The voice of Uptown Funk, he shares his surname with a planet.
    answer: Bruno Mars
    also: [Mars, Bruno, Peter Hernandez]
    not: [Mark Ronson, The Weeknd, Jason Derulo]
    level: medium
    fact: His father nicknamed him Bruno because the chubby toddler reminded him of a wrestler.
  - category: people
    question: Which American singer?
    clues:
      - The daughter of two pastors, she first released a gospel album under the surname Hudson.
      - A dancing shark upstaged her at the Super Bowl, and she later took a short trip to space.
      - She sang Firework and Roar.
    answer: Katy Perry
    also: [Perry]
    not: [Lady Gaga, Kesha, Taylor Swift]
    level: easy
    fact: She changed her surname to avoid being confused with the actress Kate Hudson.
  - category: people
    question: Which American singer?
    clues:
      - She was born Destiny Hope, and had a tiny part in the film Big Fish.
      - She swung on a Wrecking Ball and bought herself Flowers.
      - As a teenager she was Hannah Montana.
    answer: Miley Cyrus
    also: [Miley, Cyrus]
    not: [Selena Gomez, Demi Lovato, Hilary Duff]
    level: easy
    fact: Her first name is short for Smiley, her nickname as a baby.
  - category: people
    question: Which American singer?
    clues:
      - She visited the White House at eighteen, and says the President gave her a shoehorn.
      - This Filipino American star called her first two albums Sour and Guts.
      - She sobbed through the suburbs in Drivers License, and sang Good For You.
    answer: Olivia Rodrigo
    also: [Rodrigo]
    not: [Sabrina Carpenter, Billie Eilish, Olivia Newton-John]
    level: medium
    fact: The car sounds that open Drivers License were recorded in her mother's car.
  - category: people
    question: Which American singer?
    clues:
      - At about ten she came third in an online contest run by Miley Cyrus.
      - Once in Girl Meets World, she made an album called Short and Sweet.
      - She sang Espresso, and her surname is someone who works with wood.
    answer: Sabrina Carpenter
    also: [Sabrina, Carpenter]
    not: [Olivia Rodrigo, Chappell Roan, Tate McRae]
    level: medium
    fact: Her aunt, Nancy Cartwright, is famous as the voice of Bart Simpson.
  - category: people
    question: Which American singer?
    clues:
      - Dropped by her label in 2020, she worked in a doughnut shop and at a drive-through.
      - This redhead in drag make-up called herself a Midwest Princess.
      - She sang Good Luck, Babe and Pink Pony Club.
    answer: Chappell Roan
    also: [Chappell, Roan]
    not: [Sabrina Carpenter, Lady Gaga, Renee Rapp]
    spoken: {Chappell: Chapel}
    level: hard
    fact: Chappell was her grandfather's surname, and Roan comes from his favourite cowboy song.
  - category: people
    question: Which British singer?
    clues:
      - As a teenager she performed at warehouse raves, with her parents driving her there.
      - She sang Boom Clap, and co-wrote I Love It for Icona Pop.
      - Her lime green album gave 2024 its Brat summer.
    answer: Charli XCX
    also: [Charli, Charlie XCX]
    not: [Dua Lipa, Lorde, Rita Ora]
    spoken: {XCX: Ex See Ex}
    level: hard
    fact: Her stage name was her teenage screen name, and stands for kiss, Charli, kiss.
  - category: people
    question: Which British band?
    clues:
      - They met at university in London, and played their first gig as Starfish.
      - Their crowds wear glowing wristbands, and should beware of the kiss cam.
      - Chris Martin sings Yellow and Viva la Vida with them.
    answer: Coldplay
    not: [Keane, Radiohead, Snow Patrol]
    level: easy
    fact: They fitted their concerts with dance floors and bicycles that let fans generate electricity.
  - category: people
    question: Which British band?
    clues:
      - They gave away demo discs at gigs, and collected awards dressed as characters from The Wizard of Oz.
      - Alex Turner fronts this Sheffield group, who asked Do I Wanna Know.
      - They bet you looked good on the dance floor, and their name suggests very cold primates.
    answer: Arctic Monkeys
    not: [Kaiser Chiefs, The Strokes, Gorillaz]
    level: medium
    fact: Their singer and guitarist both started out on guitars that they were given for Christmas as teenagers.
  - category: people
    question: Which pop group?
    clues:
      - One member was born in New Zealand and one in Thailand, and King Charles gave all four honorary medals.
      - Jennie, Lisa, Rosé and Jisoo headlined Coachella in 2023.
      - This Korean girl band's name joins two colours.
    answer: Blackpink
    also: [Black Pink]
    not: [Twice, BTS, Red Velvet]
    spoken: {Rosé: Ro-zay, Jisoo: Jee-soo}
    level: hard
    fact: Their fans are called Blinks, and wave light sticks shaped like squeaky hammers.
  - category: people
    question: Which singer?
    clues:
      - He was packing supermarket bags when his songs took off, and later wrestled at WrestleMania.
      - This Puerto Rican, called Benito, fought Brad Pitt in Bullet Train.
      - This reggaeton superstar's stage name suggests a naughty rabbit.
    answer: Bad Bunny
    also: [Benito Martínez]
    not: [Daddy Yankee, J Balvin, Pitbull]
    level: medium
    fact: His name comes from a childhood photograph of him scowling in a rabbit costume.
  - category: people
    question: Which African singer?
    clues:
      - His grandfather managed Fela Kuti, and his mother became his own manager.
      - He called an album African Giant, and sang Last Last.
      - This Nigerian star's stage name sounds like part of a stove, followed by a young lad.
    answer: Burna Boy
    also: [Burna, Burner Boy]
    not: [Wizkid, Davido, Rema]
    spoken: {Fela Kuti: Fella Kootee}
    level: hard
    fact: When he missed collecting an American award in 2019, his mother gave the speech and stole the show.
  - category: people
    question: Which British musician?
    clues:
      - He worked at an oil refinery, and later bought into his local football club.
      - He headlined Glastonbury in a Union Jack stab vest made by Banksy.
      - This grime star behind Vossi Bop has a name that suggests bad weather.
    answer: Stormzy
    also: [Michael Omari]
    not: [Skepta, Dizzee Rascal, Dave]
    level: hard
    fact: He set up his own publishing imprint with Penguin, called Merky Books.
  - category: people
    question: Which singer?
    clues:
      - She secretly ran an Instagram account that reviewed onion rings.
      - Her albums include Melodrama and Solar Power.
      - At sixteen, this New Zealander sang that we'll never be Royals.
    answer: Lorde
    also: [Ella Yelich-O'Connor]
    not: [Lana Del Rey, Billie Eilish, Kimbra]
    spoken: {Lorde: Lord}
    level: hard
    fact: Royals was inspired by a photograph of a baseball player with the word on his shirt.
  - category: people
    question: Which singer?
    clues:
      - She sang backing vocals for Jamiroquai, and wrote Diamonds for Rihanna.
      - This Australian hid her face behind a huge two-tone wig.
      - She sang Titanium and Cheap Thrills, and swung from the Chandelier.
    answer: Sia
    also: [Sia Furler]
    not: [Kylie Minogue, Tones and I, Iggy Azalea]
    spoken: {Sia: See-a, Jamiroquai: Ja-mirra-kwai}
    level: medium
    fact: She says that she wrote the words to Diamonds in about fourteen minutes.
  - category: people
    question: Which rapper?
    clues:
      - She was sacked as a Red Lobster waitress, and voiced a mammoth in Ice Age.
      - Born in Trinidad, she calls her fans the Barbz.
      - She had hits with Super Bass, Starships and Anaconda.
    answer: Nicki Minaj
    also: [Minaj, Nicki]
    not: [Cardi B, Doja Cat, Megan Thee Stallion]
    spoken: {Minaj: Mi-nahzh}
    level: medium
    fact: She performs as several alter egos, including a furious young man called Roman.
  - category: people
    question: Which British singer?
    clues:
      - He posed on posters with a towel on his head, and launched his own frozen pizzas.
      - When his Tourette's stopped him at Glastonbury, the crowd finished the song.
      - This wisecracking Scot sang Someone You Loved.
    answer: Lewis Capaldi
    also: [Capaldi]
    not: [Paolo Nutini, Peter Capaldi, George Ezra]
    level: medium
    fact: Peter Capaldi, who played Doctor Who, is a relative, and starred in one of his videos.
  - category: people
    question: Which Irish singer?
    clues:
      - He left Trinity College to record demos, and toured with the choir Anúna.
      - This very tall, long-haired Wicklow man had a hit with Too Sweet.
      - He sang Take Me to Church.
    answer: Hozier
    also: [Andrew Hozier-Byrne]
    not: [Dermot Kennedy, Niall Horan, Damien Rice]
    spoken: {Hozier: Hoe-zee-er, Anúna: A-noona}
    level: hard
    fact: He recorded the vocal for his first hit in his parents' attic, in the middle of the night.
  - category: people
    question: Which music duo?
    clues:
      - They took their name from a bad review of their first band, Darlin'.
      - They scored Tron Legacy, and asked to celebrate One More Time.
      - These Frenchmen in robot helmets stayed up all night to Get Lucky.
    answer: Daft Punk
    not: [Justice, Chemical Brothers, Kraftwerk]
    level: medium
    fact: They announced their split with a video in which one of them explodes in the desert.
  - category: people
    question: Which singer?
    clues:
      - He dropped out of two Boston colleges, and had to do his military service twice.
      - His 2012 video was the first on YouTube to reach a billion views.
      - This Korean rode an invisible horse in Gangnam Style.
    answer: Psy
    also: [Park Jae-sang]
    not: [BTS, Rain, Pitbull]
    spoken: {Psy: Sigh}
    level: medium
    fact: His hit was watched so often that YouTube had to upgrade its view counter.
  - category: people
    question: Which American musician?
    clues:
      - He says that he was fired from three McDonald's, and his life story was filmed in Lego.
      - Half of the Neptunes, he wore an enormous hat to the Grammys.
      - He asked you to clap along if you feel Happy.
    answer: Pharrell Williams
    also: [Pharrell, Williams]
    not: [Will.i.am, CeeLo Green, John Legend]
    spoken: {Pharrell: Fa-rell}
    level: medium
    fact: The fast food chain Arby's bought his giant hat for forty-four thousand dollars.
  - category: people
    question: Which rapper?
    clues:
      - He founded a youth football league, and made both a gospel album and a cartoon for toddlers.
      - A friend of Martha Stewart, he carried the Olympic torch in 2024.
      - He told us to Drop It Like It's Hot, and has a canine stage name.
    answer: Snoop Dogg
    also: [Snoop, Snoop Doggy Dogg, Calvin Broadus]
    not: [Dr Dre, Ice Cube, Pitbull]
    level: medium
    fact: His mother gave him his nickname because he loved the beagle in Peanuts.
  - category: people
    question: Which American star?
    clues:
      - She began on television beside a purple dinosaur, and was named after a Tex-Mex singer.
      - She founded Rare Beauty, and solves murders with Steve Martin and Martin Short.
      - This star of Wizards of Waverly Place famously dated Justin Bieber.
    answer: Selena Gomez
    also: [Selena, Gomez]
    not: [Demi Lovato, Miley Cyrus, Vanessa Hudgens]
    level: medium
    fact: She received a kidney from a close friend in 2017.
  - category: people
    question: Which Canadian singer?
    clues:
      - As a young teenager she won a radio contest to sing on stage with Shania Twain.
      - She wore a tie over a vest, and later married the singer of Nickelback.
      - She asked why you make things so Complicated, and sang about a skater boy.
    answer: Avril Lavigne
    also: [Avril, Lavigne]
    not: [Alanis Morissette, Nelly Furtado, Carly Rae Jepsen]
    spoken: {Lavigne: La-veen}
    level: medium
    fact: A pizzeria in her Ontario home town named her favourite pizza after her.
  - category: people
    question: Which Caribbean singer?
    clues:
      - He played water polo for his country, as his father had done.
      - He joined Beyoncé on Baby Boy and Sia on Cheap Thrills.
      - This Jamaican dancehall star sang Get Busy and Temperature.
    answer: Sean Paul
    not: [Shaggy, Sean Kingston, Beenie Man]
    spoken: {Sia: See-a}
    level: hard
    fact: He says that his famous shout of his own name was inspired by the cricketer Chanderpaul.
  - category: people
    question: Which British band?
    clues:
      - It was dreamed up by two flatmates tired of music television, one of whom drew Tank Girl.
      - Its members include Murdoc, Noodle and Russel, none of whom exist.
      - Damon Albarn's cartoon group made Clint Eastwood and Feel Good Inc.
    answer: Gorillaz
    also: [Gorillas]
    not: [Blur, Daft Punk, Arctic Monkeys]
    level: hard
    fact: Their song Clint Eastwood is built on a preset rhythm from a little electronic instrument called an Omnichord.
  - category: people
    question: Which American singer?
    clues:
      - She trained as a gymnast, makes her own wine and voiced a penguin in Happy Feet Two.
      - She sings So What while flying over the crowd on wires.
      - She sang Get the Party Started, and her stage name is a colour.
    answer: Pink
    also: [Alecia Moore]
    not: [Gwen Stefani, Kelly Clarkson, Katy Perry]
    level: medium
    fact: She proposed to her boyfriend by holding up a sign during his motocross race, and at first he kept riding.
  - category: people
    question: Which Canadian singer?
    clues:
      - His grandfather, a plumber, offered free repairs to musicians who would let the boy on stage.
      - This crooner sang Home and Haven't Met You Yet.
      - He is said to defrost every Christmas, and his surname looks like something made of soap.
    answer: Michael Bublé
    also: [Bublé, Michael Bubble]
    not: [Harry Connick, Josh Groban, Bryan Adams]
    spoken: {Bublé: Boo-blay}
    level: medium
    fact: His big break came from singing at the wedding of a former Canadian prime minister's daughter.
  - category: people
    question: Which American actress?
    clues:
      - She was a backing dancer in a Sears advert, and came second on Dancing with the Stars.
      - She won Emmys for Euphoria and played a tennis coach in Challengers.
      - Known by one name, she is Chani in Dune and Tom Holland's love in Spider-Man.
    answer: Zendaya
    also: [Zendaya Coleman]
    not: [Zoe Saldana, Sydney Sweeney, Jenna Ortega]
    spoken: {Zendaya: Zen-day-a, Chani: Chah-nee}
    level: medium
    fact: Her name is based on a word meaning give thanks in Shona, a language of Zimbabwe.
  - category: people
    question: Which actor?
    clues:
      - As a teenager he sold painted Xbox controllers on YouTube, and rapped about statistics.
      - This French American played the young Bob Dylan and the young Willy Wonka.
      - He rides the sandworms as Paul in Dune.
    answer: Timothée Chalamet
    also: [Chalamet, Timothy Chalamet]
    not: [Tom Holland, Austin Butler, Jacob Elordi]
    spoken: {Timothée Chalamet: Timothy Shalla-may}
    level: medium
    fact: In 2024 he turned up unannounced at his own lookalike contest in New York.
  - category: people
    question: Which British actor?
    clues:
      - A comedian's son, he went to carpentry school, and later launched an alcohol-free beer.
      - Notorious for spoiling his own films, he danced to Umbrella on Lip Sync Battle.
      - He followed Andrew Garfield as Spider-Man.
    answer: Tom Holland
    also: [Holland]
    not: [Tobey Maguire, Tom Hardy, Tom Hiddleston]
    level: easy
    fact: To prepare for Spider-Man, he went undercover at a New York high school.
  - category: people
    question: Which actor?
    clues:
      - He played the young Hercules on television, and formed a band called Dead Man's Bones.
      - This Canadian kissed in the rain in The Notebook and played jazz in La La Land.
      - In Barbie, he was just Ken.
    answer: Ryan Gosling
    also: [Gosling]
    not: [Ryan Reynolds, Simu Liu, Bradley Cooper]
    level: easy
    fact: As a boy in the Mickey Mouse Club, he lived for a while with Justin Timberlake's family.
  - category: people
    question: Which actor?
    clues:
      - He failed drama class, drove a forklift and ran the New York marathon in honour of his father.
      - This Canadian married Blake Lively and bought into Wrexham football club.
      - He never stops talking as Deadpool.
    answer: Ryan Reynolds
    also: [Reynolds]
    not: [Ryan Gosling, Burt Reynolds, Chris Pratt]
    spoken: {Wrexham: Rexum}
    level: easy
    fact: Deadpool finally got made after test footage leaked online and fans went wild.
  - category: people
    question: Which American actress?
    clues:
      - At fourteen she used a PowerPoint presentation to persuade her parents to let her move to Hollywood.
      - She played Cruella, and Bella Baxter in Poor Things.
      - She won an Oscar dancing with Ryan Gosling in La La Land.
    answer: Emma Stone
    also: [Stone, Emily Stone]
    not: [Emma Watson, Emma Roberts, Amy Adams]
    level: medium
    fact: Her real name is Emily, but another actress had already registered it.
  - category: people
    question: Which American actress?
    clues:
      - Spotted on a trip to New York at fourteen, she played a team mascot in the series Monk.
      - She tripped on the stairs on her way to collect an Oscar.
      - She volunteered as Katniss in The Hunger Games.
    answer: Jennifer Lawrence
    also: [Lawrence, J Law]
    not: [Jennifer Aniston, Jennifer Lopez, Kristen Stewart]
    level: medium
    fact: She learned to chop wood and skin a squirrel for her breakthrough film, Winter's Bone.
  - category: people
    question: Which Irish actor?
    clues:
      - He dropped out of law, and turned down a record deal with his band.
      - He led the Peaky Blinders as Tommy Shelby.
      - He won an Oscar as Oppenheimer.
    answer: Cillian Murphy
    also: [Murphy, Cillian, Killian Murphy]
    not: [Colin Farrell, Paul Mescal, Barry Keoghan]
    spoken: {Cillian: Killian}
    level: medium
    fact: He auditioned to play Batman, and was cast as the Scarecrow instead.
  - category: people
    question: Which actress?
    clues:
      - Born in the Bronx, she starred in Ed Sheeran's video for Galway Girl.
      - Nominated for an Oscar at thirteen for Atonement, she later starred in Brooklyn.
      - This Irish star of Lady Bird and Little Women says that her first name rhymes with inertia.
    answer: Saoirse Ronan
    also: [Ronan, Saoirse, Sersha Ronan]
    not: [Jessie Buckley, Florence Pugh, Nicola Coughlan]
    spoken: {Saoirse: Sur-sha}
    level: hard
    fact: Her first name is the Irish word for freedom.
  - category: people
    question: Which actor?
    clues:
      - His family fled to Denmark when he was a baby, and he was once killed off in Buffy.
      - Born in Chile, he chased drug lords in Narcos and lost a duel in Game of Thrones.
      - He protects children in both The Mandalorian and The Last of Us.
    answer: Pedro Pascal
    also: [Pascal]
    not: [Oscar Isaac, Diego Luna, Javier Bardem]
    level: medium
    fact: He was a competitive swimmer as a child in Texas, before he discovered drama class.
  - category: people
    question: Which American actress?
    clues:
      - As a child she played the vice president's daughter in Iron Man Three.
      - She joined the Scream films and played Winona Ryder's daughter in the Beetlejuice sequel.
      - Her stiff little dance as Wednesday Addams went viral.
    answer: Jenna Ortega
    also: [Ortega]
    not: [Christina Ricci, Aubrey Plaza, Sadie Sink]
    level: medium
    fact: She made up her famous Wednesday dance herself, and learned the cello for the part.
  - category: people
    question: Which British actress?
    clues:
      - Born in Marbella, she is deaf in one ear, and has filled a farm with rescued animals.
      - She played Sherlock's little sister, Enola Holmes.
      - She shaved her head to play Eleven in Stranger Things.
    answer: Millie Bobby Brown
    also: [Millie Brown, Millie, Brown]
    not: [Sadie Sink, Jenna Ortega, Maisie Williams]
    spoken: {Marbella: Mar-bay-a}
    level: medium
    fact: She became a UNICEF goodwill ambassador at just fourteen.
  - category: people
    question: Which British actor?
    clues:
      - His first role was David Copperfield, and he has recited the chemical elements on a chat show.
      - He has played Weird Al Yankovic, and a corpse in Swiss Army Man.
      - He grew up on screen as Harry Potter.
    answer: Daniel Radcliffe
    also: [Radcliffe]
    not: [Rupert Grint, Elijah Wood, Daniel Craig]
    level: easy
    fact: He wore the same outfit for months to make paparazzi photographs look old and worthless.
  - category: people
    question: Which British actor?
    clues:
      - He taught English in a Tibetan monastery, and read a poem at his distant relative Richard the Third's reburial.
      - He voiced the dragon Smaug and played Alan Turing.
      - He is both Doctor Strange and the BBC's Sherlock.
    answer: Benedict Cumberbatch
    also: [Cumberbatch]
    not: [Martin Freeman, Tom Hiddleston, Eddie Redmayne]
    level: medium
    fact: He once narrated a nature documentary in which he kept calling penguins pengwings.
  - category: people
    question: Which British actor?
    clues:
      - He worked nights at Ford in Dagenham, and was a DJ at Harry and Meghan's wedding.
      - He was Stringer Bell in The Wire, and the voice of Knuckles.
      - This Londoner, long tipped to be Bond, played the detective Luther.
    answer: Idris Elba
    also: [Elba, Idris]
    not: [Daniel Kaluuya, John Boyega, Chiwetel Ejiofor]
    spoken: {Luther: Loothur}
    level: medium
    fact: In his forties he trained for a year, and won a professional kickboxing fight.
  - category: people
    question: Which British actress?
    clues:
      - Born Sarah, she gave up training as a teacher, and worked as a cleaner in Cambridge.
      - She was a detective in Broadchurch and the awful godmother in Fleabag.
      - She won an Oscar as Queen Anne, then followed Claire Foy in The Crown.
    answer: Olivia Colman
    also: [Colman]
    not: [Imelda Staunton, Helen Mirren, Emma Thompson]
    level: medium
    fact: She blew a raspberry during her Oscar speech when she was told to wrap up.
  - category: people
    question: Which Australian actor?
    clues:
      - He once repaired breast pumps for a living, and came fifth on Dancing with the Stars.
      - After Home and Away, he played the racing driver James Hunt in Rush.
      - He swings the hammer as Thor.
    answer: Chris Hemsworth
    also: [Hemsworth]
    not: [Liam Hemsworth, Chris Evans, Chris Pratt]
    level: medium
    fact: His younger brother Liam very nearly beat him to the part of Thor.
  - category: people
    question: Which American actor?
    clues:
      - At five he played a puppy in his father's film, and later spent a season on Saturday Night Live.
      - He has played Charlie Chaplin and Sherlock Holmes, and won an Oscar for Oppenheimer.
      - He is Iron Man.
    answer: Robert Downey Junior
    also: [Robert Downey Jr, Robert Downey, Downey, RDJ]
    not: [Chris Evans, Mark Ruffalo, Robert De Niro]
    level: easy
    fact: In character as Tony Stark, he once delivered a real bionic arm to a seven-year-old boy.
  - category: people
    question: Which American actor?
    clues:
      - Denzel Washington paid for his summer course at Oxford, long before they met.
      - He played Jackie Robinson and James Brown, and died in 2020.
      - He was the king of Wakanda in Black Panther.
    answer: Chadwick Boseman
    also: [Boseman, Chadwick]
    not: [Michael B. Jordan, Anthony Mackie, Jamie Foxx]
    spoken: {Boseman: Boze-man}
    level: hard
    fact: He insisted that his superhero should speak with an African accent, not a British one.
  - category: people
    question: Which actress?
    clues:
      - Born in Mexico City, she was a production assistant on The Constant Gardener.
      - She played Nakia in Black Panther, and her own double in the horror film Us.
      - This Kenyan won an Oscar for Twelve Years a Slave.
    answer: Lupita Nyong'o
    also: [Lupita, Nyong'o]
    not: [Viola Davis, Letitia Wright, Danai Gurira]
    spoken: {Nyong'o: Nyong-oh, Lupita: Loo-peeta}
    level: hard
    fact: She won her Oscar for her very first feature film.
  - category: people
    question: Which actress?
    clues:
      - An agent discovered her while she was shouting at a bank clerk in Hollywood.
      - She won an Oscar for Monster, and wore gold for years of Dior adverts.
      - This South African was Furiosa in Mad Max, Fury Road.
    answer: Charlize Theron
    also: [Theron, Charlize]
    not: [Anya Taylor-Joy, Cameron Diaz, Uma Thurman]
    spoken: {Charlize: Shar-leez}
    level: medium
    fact: Her first language is Afrikaans, and she polished her American accent by watching television.
  - category: people
    question: Which actress?
    clues:
      - The daughter of two army doctors, she recorded a single with Pitbull.
      - Crowned Miss World in 2000, she went on to star in Quantico.
      - This Bollywood star married Nick Jonas.
    answer: Priyanka Chopra
    also: [Priyanka, Chopra, Priyanka Chopra Jonas]
    not: [Aishwarya Rai, Deepika Padukone, Alia Bhatt]
    level: hard
    fact: She planned to be an aeronautical engineer until her family entered her for Miss India.
  - category: people
    question: Which British actor?
    clues:
      - A taekwondo black belt from Harrow, he had his first audition because his mother saw a newspaper advert.
      - He began in Skins, searched for his family in Lion and directed Monkey Man.
      - He was the quiz contestant in Slumdog Millionaire.
    answer: Dev Patel
    also: [Patel]
    not: [Riz Ahmed, Irrfan Khan, Kumail Nanjiani]
    level: hard
    fact: He got his breakthrough film role because the director's daughter was a fan of Skins.
  - category: people
    question: Which film director?
    clues:
      - He pretended to be asleep at the Oscars when his short film's nomination was read out.
      - He married Rita Ora, and co-created What We Do in the Shadows.
      - This New Zealander made Jojo Rabbit and Thor Ragnarok.
    answer: Taika Waititi
    also: [Waititi, Taika]
    not: [Peter Jackson, Jemaine Clement, James Gunn]
    spoken: {Taika Waititi: Tie-ka Why-tee-tee}
    level: hard
    fact: He based the gentle voice of his rock monster, Korg, on Polynesian nightclub bouncers.
  - category: people
    question: Which film director?
    clues:
      - He is red-green colour-blind, and has long done without email or a smartphone.
      - He told Memento backwards, and crashed a real jumbo jet for Tenet.
      - He made Inception, Interstellar and Oppenheimer.
    answer: Christopher Nolan
    also: [Nolan, Chris Nolan]
    not: [Denis Villeneuve, Ridley Scott, James Cameron]
    level: medium
    fact: He planted five hundred acres of corn for Interstellar, and then sold the crop.
  - category: people
    question: Which film director?
    clues:
      - A keen teenage fencer from Sacramento, she was rejected by every playwriting course she applied to.
      - After acting in Frances Ha, she made Lady Bird and Little Women.
      - She directed Barbie.
    answer: Greta Gerwig
    also: [Gerwig]
    not: [Sofia Coppola, Kathryn Bigelow, Emerald Fennell]
    level: hard
    fact: Her Barbie sets used so much pink paint that the supplier ran out.
  - category: people
    question: Which songwriter?
    clues:
      - He once wrote jingles for politicians, and got his best idea from a thick biography on holiday.
      - He wrote songs for Moana, and We Don't Talk About Bruno.
      - He created and starred in the musical Hamilton.
    answer: Lin-Manuel Miranda
    also: [Miranda, Lin-Manuel]
    not: [Andrew Lloyd Webber, Stephen Sondheim, Alan Menken]
    spoken: {Moana: Mo-ahna}
    level: hard
    fact: He spent a whole year writing just one Hamilton song, My Shot.
  - category: people
    question: Which American actor?
    clues:
      - Both his parents were satellite engineers, and at thirteen he advertised the video game Pitfall.
      - Half of Tenacious D, he shouted chicken jockey in the Minecraft film.
      - He taught at the School of Rock and voices the Kung Fu Panda.
    answer: Jack Black
    also: [Black]
    not: [Jack White, Seth Rogen, Adam Sandler]
    level: easy
    fact: His mother worked on the backup guidance system that helped to bring Apollo Thirteen home.
  - category: people
    question: Which British actor?
    clues:
      - He admits to inventing stories in interviews, including one about an exploding clown car.
      - He died as Cedric Diggory, and later became a gloomy Batman.
      - He sparkled as the vampire Edward in Twilight.
    answer: Robert Pattinson
    also: [Pattinson]
    not: [Taylor Lautner, Christian Bale, Andrew Garfield]
    level: medium
    fact: He wrote and performed music for the Twilight soundtrack.
  - category: people
    question: Which British actor?
    clues:
      - He slipped into a Star Wars film as a stormtrooper, uncredited.
      - He drawls as the detective Benoit Blanc in Knives Out.
      - He was James Bond in Casino Royale and Skyfall.
    answer: Daniel Craig
    also: [Craig]
    not: [Pierce Brosnan, Timothy Dalton, Daniel Radcliffe]
    spoken: {Benoit Blanc: Ben-wah Blonk}
    level: medium
    fact: The Royal Navy made him an honorary commander, the same rank as James Bond.
  - category: people
    question: Which actor?
    clues:
      - A keen chess player, he directed music videos and was planning a film of The Queen's Gambit.
      - He jousted in A Knight's Tale and herded sheep on Brokeback Mountain.
      - This Australian won an Oscar after his death, as the Joker.
    answer: Heath Ledger
    also: [Ledger]
    not: [Joaquin Phoenix, Jake Gyllenhaal, Eric Bana]
    level: medium
    fact: He spent about a month alone in a hotel room, working out the Joker's voice and laugh.
  - category: people
    question: Which American actress?
    clues:
      - As a girl she wanted to be a nun, and she later hosted the Oscars with James Franco.
      - She had her hair cut off on camera in Les Misérables.
      - The star of The Princess Diaries, she shares her name with Shakespeare's wife.
    answer: Anne Hathaway
    also: [Hathaway]
    not: [Emily Blunt, Amanda Seyfried, Natalie Portman]
    spoken: {Les Misérables: Lay Mizzer-ahb}
    level: medium
    fact: She fell off her chair at her Princess Diaries audition, which helped her to get the part.
  - category: people
    question: Which comedian?
    clues:
      - He sold pirated CDs as a teenager, and has one line as a computer in Black Panther.
      - His memoir, about having a black mother and a Swiss father, is called Born a Crime.
      - This South African took over The Daily Show from Jon Stewart.
    answer: Trevor Noah
    also: [Noah]
    not: [John Oliver, Stephen Colbert, Kevin Hart]
    level: hard
    fact: At the 2019 Oscars he quoted an inspiring African saying that really meant, white people don't know I'm lying.
  - category: people
    question: Which British comedian?
    clues:
      - His eighties pop duo flopped at home but had a hit in the Philippines.
      - He made After Life, and insulted Hollywood five times as host of the Golden Globes.
      - He was David Brent in The Office.
    answer: Ricky Gervais
    also: [Gervais]
    not: [Steve Carell, Stephen Merchant, Steve Coogan]
    spoken: {Gervais: Jer-vayz}
    level: medium
    fact: He briefly managed the band Suede before they were famous.
  - category: people
    question: Which television host?
    clues:
      - He once lived in a San Francisco hippie commune, and later wrote novels and launched his own wine.
      - He took over from Terry Wogan as Britain's voice of Eurovision.
      - This Irishman seats stars on a sofa and tips guests out of a big red chair.
    answer: Graham Norton
    also: [Norton]
    not: [Jonathan Ross, Alan Carr, James Corden]
    level: medium
    fact: He was born Graham Walker, and borrowed his surname from his great-grandmother.
  - category: people
    question: Which cricketer?
    clues:
      - At eighteen he went out to bat for Delhi just hours after his father died.
      - He married the actress Anushka Sharma, and became the face of Bangalore's team.
      - This Indian number eighteen, nicknamed King, followed Dhoni as captain.
    answer: Virat Kohli
    also: [Kohli, Virat]
    not: [Rohit Sharma, Sachin Tendulkar, Rahul Dravid]
    spoken: {Virat Kohli: Vi-raht Koe-lee, Dhoni: Doe-nee}
    level: hard
    fact: His nickname, Cheeku, comes from a big-eared rabbit in an Indian children's comic.
  - category: people
    question: Which cricketer?
    clues:
      - He was a school goalkeeper, and later checked tickets for the railways.
      - Famous for his helicopter shot, he led Chennai to title after title.
      - India's Captain Cool, this wicketkeeper won the 2011 World Cup with a six.
    answer: MS Dhoni
    also: [Dhoni, Mahendra Singh Dhoni, Mahi, MSD]
    not: [Virat Kohli, Kapil Dev, Rishabh Pant]
    spoken: {MS Dhoni: Em Ess Doe-nee}
    level: hard
    fact: He was made an honorary lieutenant colonel, and qualified as a paratrooper.
  - category: people
    question: Which sportsman?
    clues:
      - He began with radio-controlled cars on Blue Peter, and secretly sang on a Christina Aguilera track.
      - Born in Stevenage, he chose the number forty-four and took his bulldog Roscoe to races.
      - This British knight won six of his Formula One titles with Mercedes.
    answer: Lewis Hamilton
    also: [Hamilton, Sir Lewis Hamilton]
    not: [Jenson Button, Lando Norris, George Russell]
    level: easy
    fact: At ten he told McLaren's boss that he would race for him one day, and he did.
  - category: people
    question: Which sportsman?
    clues:
      - He was declared unfit for military service, and was given a cow after his first big title.
      - Once a ball boy in Basel, he retired in tears, holding his great rival's hand.
      - This graceful Swiss won Wimbledon eight times.
    answer: Roger Federer
    also: [Federer]
    not: [Rafael Nadal, Novak Djokovic, Stan Wawrinka]
    spoken: {Basel: Bah-zul}
    level: easy
    fact: In 2020 he became the first living person to appear on a Swiss coin.
  - category: people
    question: Which sportsman?
    clues:
      - He has admitted to fearing dogs and the dark, and his uncle played football for Barcelona.
      - He lined up his water bottles precisely, and was coached by Uncle Toni.
      - This Spanish King of Clay won the French Open fourteen times.
    answer: Rafael Nadal
    also: [Nadal, Rafa, Rafa Nadal]
    not: [Carlos Alcaraz, Roger Federer, Novak Djokovic]
    level: medium
    fact: He played tennis left-handed, but writes with his right hand.
  - category: people
    question: Which tennis player?
    clues:
      - He turned down a chance to train with a big football club, and later bought a country hotel.
      - He won two Olympic singles golds, and played on with a metal hip.
      - In 2013 this Scot ended Britain's long wait for a men's Wimbledon champion.
    answer: Andy Murray
    also: [Murray, Sir Andy Murray]
    not: [Tim Henman, Jamie Murray, Fred Perry]
    level: medium
    fact: A postbox in his home town of Dunblane was painted gold for his Olympic win.
  - category: people
    question: Which sportsman?
    clues:
      - He opened a school in his home town, and acted in the comedy Trainwreck.
      - He brought Cleveland a title, and later played alongside his own son.
      - Nicknamed the King, this basketball giant starred in the second Space Jam.
    answer: LeBron James
    also: [LeBron, James, King James]
    not: [Kobe Bryant, Stephen Curry, Michael Jordan]
    spoken: {LeBron: Luh-bron}
    level: medium
    fact: At seventeen, while still at school, he made the cover of Sports Illustrated as the Chosen One.
  - category: people
    question: Which Olympic champion?
    clues:
      - A teacher said that he would never focus on anything, yet he reached the Games at fifteen.
      - Nicknamed the Baltimore Bullet, he won eight golds in Beijing.
      - This American swimmer retired with twenty-three Olympic titles.
    answer: Michael Phelps
    also: [Phelps]
    not: [Mark Spitz, Ian Thorpe, Ryan Lochte]
    level: medium
    fact: He won one Olympic final, in world record time, with his goggles full of water.
  - category: people
    question: Which athlete?
    clues:
      - He has a twin brother, once worked in fast food, and beat the game show The Cube.
      - Born in Somaliland, he won two golds at the London Olympics and two more in Rio.
      - This British distance runner celebrated by making an M on his head.
    answer: Mo Farah
    also: [Farah, Sir Mo Farah, Mohamed Farah]
    not: [Linford Christie, Eliud Kipchoge, Sebastian Coe]
    level: medium
    fact: He fell over in the Olympic ten thousand metres final in Rio, got up and still won.
  - category: people
    question: Which footballer?
    clues:
      - As a teenager he spent hours on buses each day to reach training, and he started out at left back.
      - He barely played at Chelsea, shone at Roma, then became a hero at Anfield.
      - Liverpool fans named him the Egyptian King.
    answer: Mohamed Salah
    also: [Salah, Mo Salah]
    not: [Sadio Mané, Riyad Mahrez, Mo Farah]
    level: medium
    fact: A Stanford study found that hate crimes on Merseyside fell after he joined Liverpool.
  - category: people
    question: Which footballer?
    clues:
      - He gave his first World Cup earnings to a charity for disabled children, and his mother played top-level handball.
      - He broke through at Monaco, and celebrates with his arms folded.
      - This Frenchman scored a hat-trick in the 2022 World Cup final, and still lost.
    answer: Kylian Mbappé
    also: [Mbappé]
    not: [Antoine Griezmann, Thierry Henry, Paul Pogba]
    spoken: {Kylian Mbappé: Killian Em-bappay}
    level: medium
    fact: As a boy he covered his bedroom walls with pictures of Cristiano Ronaldo.
  - category: people
    question: Which footballer?
    clues:
      - Born in Leeds, he made a rap video as a teenager with a group called Flow Kingz.
      - He has celebrated goals by sitting down to meditate.
      - This towering blond Norwegian won the treble with Manchester City.
    answer: Erling Haaland
    also: [Haaland]
    not: [Martin Ødegaard, Harry Kane, Kevin De Bruyne]
    spoken: {Haaland: Hah-land}
    level: medium
    fact: He once scored nine goals in a single match at the under-twenty World Cup.
  - category: people
    question: Which footballer?
    clues:
      - He collected glasses at a greyhound track as a boy, and later took up beekeeping.
      - He scored from the halfway line in 1996, and brought Messi to Miami.
      - He could bend a free kick, and he married Posh Spice.
    answer: David Beckham
    also: [Beckham, Becks, Sir David Beckham]
    not: [Wayne Rooney, Michael Owen, Gary Lineker]
    level: easy
    fact: He queued for about twelve hours with the public to see the Queen lying in state.
  - category: people
    question: Which sportsman?
    clues:
      - He overcame a childhood stutter, studied economics at Stanford and took up spearfishing.
      - He wore red on Sundays, and made a great comeback at the 2019 Masters.
      - This American golfer goes by the name of a big striped cat.
    answer: Tiger Woods
    also: [Woods, Tiger]
    not: [Jack Nicklaus, Phil Mickelson, Rory McIlroy]
    level: easy
    fact: He won the 2008 US Open with a torn knee ligament and two stress fractures in his leg.
  - category: people
    question: Which golfer?
    clues:
      - At nine he went on television to chip balls into a washing machine.
      - This curly-haired Ryder Cup hero was once engaged to a Danish tennis star.
      - In 2025 this Northern Irishman finally won the Masters, completing the career grand slam.
    answer: Rory McIlroy
    also: [McIlroy, Rory]
    not: [Shane Lowry, Graeme McDowell, Padraig Harrington]
    spoken: {McIlroy: Mackle-roy}
    level: hard
    fact: His father worked up to a hundred hours a week, cleaning and tending bars, to pay for his golf.
  - category: people
    question: Which American sportsman?
    clues:
      - The Montreal Expos drafted him as a catcher, but another sport picked him one hundred and ninety-ninth.
      - Once married to Gisele Bündchen, he retired twice.
      - This quarterback won six Super Bowls with the Patriots and one with Tampa Bay.
    answer: Tom Brady
    also: [Brady]
    not: [Peyton Manning, Patrick Mahomes, Travis Kelce]
    spoken: {Gisele Bündchen: Zhi-zell Bunchen}
    level: hard
    fact: At a victory parade he threw the Super Bowl trophy from one boat to another.
  - category: people
    question: Which athlete?
    clues:
      - As a youth he delivered milk by bicycle, and as a millionaire he still cleaned his training camp's toilets.
      - His motto is no human is limited, and he won Olympic golds in Rio and Sapporo.
      - In Vienna in 2019, this Kenyan ran a marathon in under two hours.
    answer: Eliud Kipchoge
    also: [Kipchoge]
    not: [Mo Farah, Haile Gebrselassie, Kenenisa Bekele]
    spoken: {Eliud Kipchoge: Elly-ood Kip-cho-gay}
    level: hard
    fact: His two-hour marathon meant running a hundred metres every seventeen seconds, over four hundred times in a row.
  - category: people
    question: Which British Olympian?
    clues:
      - As a small boy he drew himself doing a handstand at the London Games, years before they happened.
      - He was seen knitting in the stands at the Tokyo Games.
      - This diver from Plymouth went to his first Olympics at fourteen.
    answer: Tom Daley
    also: [Daley]
    not: [Adam Peaty, Daley Thompson, Matty Lee]
    level: medium
    fact: He knitted a little pouch for his gold medal, to stop it getting scratched.
  - category: people
    question: Which sportsman?
    clues:
      - He has stayed up gaming until three before a big event, and named two cats after Monaco nightspots.
      - He took his first world title on the last lap in Abu Dhabi.
      - This Dutch racing driver made his name at Red Bull, cheered by an orange army.
    answer: Max Verstappen
    also: [Verstappen]
    not: [Sebastian Vettel, Charles Leclerc, Lando Norris]
    level: medium
    fact: He raced in Formula One before he had a licence to drive on the road.
  - category: people
    question: Which athlete?
    clues:
      - She won a Commonwealth relay gold at sixteen, and has the words Cos I'm Free tattooed on her arm.
      - She ran her most famous race in a hooded bodysuit, then carried two flags.
      - This Aboriginal runner lit the flame in Sydney, then won the four hundred metres.
    answer: Cathy Freeman
    also: [Freeman]
    not: [Sally Pearson, Ash Barty, Dawn Fraser]
    level: hard
    fact: She stood soaked and waiting for minutes at the Sydney opening ceremony, because the Olympic cauldron had jammed.
  - category: people
    question: Which public figure?
    clues:
      - Her mother sang at Eurovision, and a snail and a tiny beetle are named after her.
      - She sailed across the Atlantic to ask world leaders, how dare you?
      - This Swede began a school strike for the climate.
    answer: Greta Thunberg
    also: [Greta, Thunberg]
    not: [Malala Yousafzai, Jane Goodall, Greta Garbo]
    spoken: {Thunberg: Toonberg}
    level: easy
    fact: One of her middle names is Tintin.
  - category: people
    question: Which entrepreneur?
    clues:
      - He captained his school fencing team, and was known at college for quoting ancient epic poems.
      - Jesse Eisenberg played him in The Social Network.
      - He started Facebook in his Harvard bedroom.
    answer: Mark Zuckerberg
    also: [Zuckerberg, Zuck]
    not: [Elon Musk, Jack Dorsey, Jeff Bezos]
    level: easy
    fact: He made Facebook blue because he is red-green colour-blind.
  - category: people
    question: Which entrepreneur?
    clues:
      - He dated the folk singer Joan Baez, and changed cars every six months to avoid having number plates.
      - Forced out of his own company, he bought Pixar and later came back.
      - In a black turtleneck, he unveiled the iPhone.
    answer: Steve Jobs
    also: [Jobs]
    not: [Bill Gates, Tim Cook, Steve Wozniak]
    level: easy
    fact: His first public call on an iPhone included a prank order for four thousand lattes.
  - category: people
    question: Which entrepreneur?
    clues:
      - He played an alien in a Star Trek film, and funded a clock meant to tick for ten thousand years.
      - He bought the Washington Post and flew to space in a cowboy hat.
      - He founded Amazon.
    answer: Jeff Bezos
    also: [Bezos]
    not: [Elon Musk, Richard Branson, Bill Gates]
    spoken: {Bezos: Bay-zoss}
    level: medium
    fact: He first called his company Cadabra, until a lawyer misheard it as cadaver.
  - category: people
    question: Which celebrity?
    clues:
      - She first married at nineteen, and used to clear out stars' wardrobes and sell the clothes on eBay.
      - She founded Skims, and wore Marilyn Monroe's dress to the Met Gala.
      - Television kept up with her family, and she married Kanye West.
    answer: Kim Kardashian
    also: [Kardashian, Kim K, Kim]
    not: [Kylie Jenner, Paris Hilton, Khloé Kardashian]
    spoken: {Kanye: Kahn-yay}
    level: easy
    fact: At fourteen she had her birthday party at Michael Jackson's Neverland ranch.
  - category: people
    question: Which artist?
    clues:
      - He directed an Oscar-nominated film, and opened a hotel that boasted the worst view in the world.
      - His Girl with Balloon shredded itself just after being sold.
      - This secretive graffiti artist came out of Bristol.
    answer: Banksy
    not: [Damien Hirst, Keith Haring, Andy Warhol]
    level: easy
    fact: His half-shredded picture was sold again three years later, for about eighteen times the price.
  - category: people
    question: Which television presenter?
    clues:
      - An old Etonian, he rowed a bathtub down the Thames and held a dinner party under a balloon.
      - He became Chief Scout, and took Barack Obama into the Alaskan wilderness.
      - This survival expert eats revolting things, and goes by the name of a large furry animal.
    answer: Bear Grylls
    also: [Grylls, Bear]
    not: [Ray Mears, Steve Backshall, Ben Fogle]
    spoken: {Grylls: Grills}
    level: medium
    fact: His real name is Edward, which became Teddy, and then Bear.
  - category: people
    question: Which television star?
    clues:
      - He drummed in a band called Scarlet Division, and was discovered in the background of a documentary.
      - He went to war with Turkey Twizzlers in school dinners.
      - This Essex lad found fame as the Naked Chef.
    answer: Jamie Oliver
    also: [Oliver, Jamie]
    not: [Gordon Ramsay, James Martin, Rick Stein]
    level: medium
    fact: Being dyslexic, he says that he did not finish reading a novel until he was thirty-eight.
  - category: people
    question: Which American author?
    clues:
      - Her brother coached college basketball, and she made a children's food show with two puppets.
      - She wrote the memoir Becoming, and said that when they go low, we go high.
      - The mother of Malia and Sasha, she became First Lady in 2009.
    answer: Michelle Obama
    also: [Obama, Michelle]
    not: [Hillary Clinton, Kamala Harris, Jill Biden]
    spoken: {Malia: Ma-lee-a}
    level: easy
    fact: She has won Grammy awards for reading her own books aloud.
  - category: people
    question: Which author?
    clues:
      - As a schoolgirl she rearranged the bookshelves while others played, and she later worked at a shrine.
      - She taught the world to fold its T-shirts so that they stand upright.
      - This Japanese tidying expert asks whether your things spark joy.
    answer: Marie Kondo
    also: [Kondo, KonMari]
    not: [Martha Stewart, Yoko Ono, Mrs Hinch]
    level: hard
    fact: After having her third child, she admitted that she had rather given up on a tidy house.
  - category: people
    question: Which former leader?
    clues:
      - Raised a Mormon, she worked in a fish and chip shop and was an amateur DJ.
      - She had a baby while in office, and brought her to the United Nations.
      - She was New Zealand's prime minister during the pandemic.
    answer: Jacinda Ardern
    also: [Ardern, Jacinda]
    not: [Helen Clark, Julia Gillard, Nicola Sturgeon]
    spoken: {Ardern: Ar-durn}
    level: hard
    fact: During lockdown she officially declared the Tooth Fairy and the Easter Bunny to be essential workers.
  - category: people
    question: Which YouTuber?
    clues:
      - He dropped out of an engineering university and sold hot dogs while his channel grew.
      - He greeted fans with a bro fist, and raced an Indian music label for subscribers.
      - This Swedish gamer, called Felix, has a name that starts with a laser noise and ends with a pastry.
    answer: PewDiePie
    also: [Pewds, Felix Kjellberg, Pewdie Pie]
    not: [Markiplier, MrBeast, Jacksepticeye]
    spoken: {PewDiePie: Pyoo-dee-pie}
    level: hard
    fact: He added the pie to his name after forgetting the password to his first account.
  - category: people
    question: Which footballer?
    clues:
      - He was named after an inventor, and later served as his country's minister for sport.
      - He starred in Escape to Victory, and ended his career with the New York Cosmos.
      - This Brazilian won three World Cups, the first at seventeen.
    answer: Pelé
    also: [Edson Arantes do Nascimento]
    not: [Maradona, Ronaldinho, Garrincha]
    spoken: {Pelé: Pellay}
    level: easy
    fact: He disliked his famous nickname at first, and was suspended from school for punching a boy who used it.
  - category: people
    question: Which footballer?
    clues:
      - As a child he entertained crowds with tricks at half-time, and he later managed a club in Mexico.
      - Naples adored him, and renamed its stadium after him.
      - This Argentine scored against England with the Hand of God.
    answer: Diego Maradona
    also: [Maradona]
    not: [Pelé, Lionel Messi, Gabriel Batistuta]
    level: easy
    fact: His handball against England and his Goal of the Century came just four minutes apart.
  - category: people
    question: Which sportsman?
    clues:
      - He majored in geography, and wore his old college shorts under his kit for luck.
      - He quit at his peak to play baseball, and later teamed up with Bugs Bunny.
      - This Chicago Bulls number twenty-three gave his name to Nike's Air trainers.
    answer: Michael Jordan
    also: [Jordan, MJ]
    not: [Magic Johnson, Kobe Bryant, LeBron James]
    level: easy
    fact: He wanted to sign with Adidas, but his mother made him go and listen to Nike.
  - category: people
    question: Which sportsman?
    clues:
      - He scored three hundred and seventy-eight goals in one season, aged ten.
      - His move from Edmonton to Los Angeles shocked a nation, and his number ninety-nine was retired everywhere.
      - Ice hockey calls this Canadian the Great One.
    answer: Wayne Gretzky
    also: [Gretzky]
    not: [Sidney Crosby, Gordie Howe, Mario Lemieux]
    level: hard
    fact: He retired with more assists than any other player had goals and assists put together.
  - category: people
    question: Which sportsman?
    clues:
      - He was working in a bank when fame arrived, and later needed a kidney from a radio presenter.
      - He ran straight over an England full-back at the 1995 Rugby World Cup.
      - This giant All Blacks winger of Tongan descent died at forty.
    answer: Jonah Lomu
    also: [Lomu, Jonah]
    not: [Richie McCaw, Dan Carter, Sonny Bill Williams]
    spoken: {Lomu: Low-moo}
    level: hard
    fact: He weighed nearly nineteen stone, yet could run a hundred metres in about eleven seconds.
  - category: people
    question: Which cricketer?
    clues:
      - He dreamed of playing football for St Kilda, and had a huge shipment of baked beans sent on tour.
      - He was once engaged to Liz Hurley, and bowled the Ball of the Century.
      - This blond Australian was the king of leg spin.
    answer: Shane Warne
    also: [Warne, Warnie]
    not: [Glenn McGrath, Ricky Ponting, Shane Watson]
    level: hard
    fact: His highest Test score was ninety-nine, and replays showed that he was out to a no-ball.
  - category: people
    question: Which cricketer?
    clues:
      - The tenth of eleven children, he named his daughter Sydney after a favourite innings.
      - He scored five hundred and one for Warwickshire, and four hundred against England.
      - This left-handed Trinidadian shares his surname with the first name of a tomb raider.
    answer: Brian Lara
    also: [Lara]
    not: [Viv Richards, Chris Gayle, Garfield Sobers]
    level: hard
    fact: He was bowled by a no-ball and dropped early on, before going on to make his five hundred and one.
  - category: people
    question: Which scientist?
    clues:
      - He coxed a rowing crew at Oxford, and wrote children's adventure books with his daughter.
      - Eddie Redmayne played him in The Theory of Everything.
      - He explained black holes from a wheelchair, in a computer voice.
    answer: Stephen Hawking
    also: [Hawking]
    not: [Albert Einstein, Richard Dawkins, Brian Cox]
    level: easy
    fact: He held a party for time travellers, and only sent the invitations afterwards.
  - category: people
    question: Which author?
    clues:
      - He worked in a laundry, and his wife rescued his first hit from the wastepaper basket.
      - He has also written as Richard Bachman, and sets most of his stories in Maine.
      - This master of horror wrote Carrie, It and The Shining.
    answer: Stephen King
    also: [King]
    not: [Dean Koontz, James Patterson, Stephen Fry]
    level: medium
    fact: For decades he let film students buy the rights to some of his short stories for one dollar.
  - category: people
    question: Which author?
    clues:
      - Born in South Africa, he researched the word walrus for the Oxford English Dictionary.
      - This professor invented whole languages, and drank with the creator of Narnia.
      - He wrote The Hobbit and The Lord of the Rings.
    answer: Tolkien
    also: [JRR Tolkien, John Ronald Reuel Tolkien]
    not: [CS Lewis, George Martin, Terry Pratchett]
    spoken: {Tolkien: Toll-keen}
    level: medium
    fact: He wrote the first line of The Hobbit on a blank page in an exam paper he was marking.
  - category: people
    question: Which American writer?
    clues:
      - She was a San Francisco streetcar conductor as a teenager, and later a calypso singer.
      - She read at Bill Clinton's inauguration, and wrote Still I Rise.
      - Her memoir is called I Know Why the Caged Bird Sings.
    answer: Maya Angelou
    also: [Angelou]
    not: [Toni Morrison, Alice Walker, Amanda Gorman]
    spoken: {Angelou: Anja-low}
    level: hard
    fact: She liked to write in bare hotel rooms, with a Bible, a pack of cards and some sherry.
  - category: people
    question: Which Nobel Prize winner?
    clues:
      - He wanted to be a doctor, became a teacher, and spent twenty months in hospital with tuberculosis.
      - He popularised the phrase Rainbow Nation and chaired the Truth and Reconciliation Commission.
      - This giggling South African archbishop shares his surname with a ballet skirt.
    answer: Desmond Tutu
    also: [Tutu, Archbishop Tutu]
    not: [Nelson Mandela, Kofi Annan, Dalai Lama]
    level: hard
    fact: He and Nelson Mandela, both Nobel Peace Prize winners, once lived on the same street in Soweto.
  - category: people
    question: Which entrepreneur?
    clues:
      - He memorised his employees' number plates, and paid thirty million dollars for a Leonardo notebook.
      - This Harvard dropout set up a huge health charity with Melinda.
      - He co-founded Microsoft.
    answer: Bill Gates
    also: [Gates]
    not: [Steve Jobs, Warren Buffett, Paul Allen]
    level: easy
    fact: As a teenager he programmed his school's timetable, and put himself in classes full of girls.
  - category: people
    question: Which band?
    clues:
      - They hoped to star in a film of The Lord of the Rings, but the author said no.
      - Decca turned them down, and they last played in public on a roof.
      - They were John, Paul, George and Ringo.
    answer: The Beatles
    also: [Fab Four]
    not: [Rolling Stones, The Monkees, The Kinks]
    level: easy
    fact: All four were still under thirty when the band broke up.
  - category: people
    question: Which British band?
    clues:
      - They began as the Rain, and took their name from a poster mentioning a Swindon leisure centre.
      - They battled Blur in 1995, split up in 2009 and reunited in 2025.
      - The Gallagher brothers sang Wonderwall with them.
    answer: Oasis
    not: [Pulp, Stone Roses, The Verve]
    spoken: {Gallagher: Gallaher}
    level: easy
    fact: A recording of the two brothers arguing was released as a single, and made the British charts.
  - category: people
    question: Which American band?
    clues:
      - They tried the name Pen Cap Chew, and their first album cost about six hundred dollars to record.
      - Dave Grohl was their drummer, and their best-known cover shows a swimming baby.
      - Kurt Cobain led them in Smells Like Teen Spirit.
    answer: Nirvana
    not: [Pearl Jam, Foo Fighters, Soundgarden]
    level: medium
    fact: Kurt Cobain did not know that Teen Spirit was a deodorant when he named the song.
  - category: people
    question: Which British band?
    clues:
      - Three of them met as architecture students, and they were once called the Tea Set.
      - Their giant inflatable pig broke loose over London.
      - They made The Dark Side of the Moon and The Wall.
    answer: Pink Floyd
    also: [Floyd]
    not: [Led Zeppelin, Genesis, Deep Purple]
    level: medium
    fact: Their runaway inflatable pig disrupted flights at Heathrow, and landed on a farm in Kent.
  - category: people
    question: Which American musician?
    clues:
      - Only five feet two or so, he was a fine basketball player, and wrote Manic Monday as Christopher.
      - This Minneapolis star changed his name to an unpronounceable symbol.
      - He sang Purple Rain.
    answer: Prince
    also: [Prince Rogers Nelson]
    not: [Michael Jackson, Lenny Kravitz, Little Richard]
    level: medium
    fact: He is credited with playing all twenty-seven instruments on his first album.
  - category: people
    question: Which American singer?
    clues:
      - He intercepted Soviet Morse code for the air force, and was once badly hurt by his own ostrich.
      - He recorded a live album at Folsom Prison and married June Carter.
      - The Man in Black, he sang Ring of Fire.
    answer: Johnny Cash
    also: [Cash]
    not: [Willie Nelson, Hank Williams, Roy Orbison]
    level: medium
    fact: A black tarantula found near Folsom Prison is named after him.
  - category: people
    question: Which Canadian singer?
    clues:
      - Born Eilleen, she planted trees in Ontario and raised her younger siblings after their parents died.
      - In leopard print, she told Brad Pitt that he didn't impress her much.
      - This country star sang Man, I Feel Like a Woman.
    answer: Shania Twain
    also: [Shania, Twain]
    not: [Céline Dion, Faith Hill, Sheryl Crow]
    spoken: {Shania: Sha-nye-a}
    level: medium
    fact: After her husband left her for her friend, she married that friend's former husband.
  - category: people
    question: Which singer?
    clues:
      - She bought a castle and named it Manderley, and has sung in an invented language called Loxian.
      - Once in Clannad, she sang May It Be for The Lord of the Rings.
      - Known by one name, this Irish star told us to sail away in Orinoco Flow.
    answer: Enya
    also: [Enya Brennan]
    not: [Sinéad O'Connor, Andrea Corr, Dido]
    level: hard
    fact: She sold tens of millions of albums without going on a single solo tour.
  - category: people
    question: Which composer?
    clues:
      - Born Dileep Kumar, he wrote advertising jingles, and has a street named after him in Ontario.
      - He is nicknamed the Mozart of Madras.
      - He won two Oscars for Slumdog Millionaire, including one for Jai Ho.
    answer: AR Rahman
    also: [Rahman, Allah Rakha Rahman]
    not: [Ravi Shankar, Hans Zimmer, Ilaiyaraaja]
    spoken: {AR Rahman: Ay Ar Rah-mahn, Jai: Jye}
    level: hard
    fact: He is known for composing at night, with singers often called to his studio in the small hours.
  - category: people
    question: Which Indian actor?
    clues:
      - This poet's son was turned down by All India Radio, despite the voice that later made him famous.
      - The angry young man of Sholay, he went on to host India's Who Wants to Be a Millionaire.
      - This towering Bollywood veteran is nicknamed Big B.
    answer: Amitabh Bachchan
    also: [Bachchan, Amitabh]
    not: [Shah Rukh Khan, Rajinikanth, Anil Kapoor]
    spoken: {Amitabh Bachchan: Ummy-tahb Butch-un, Sholay: Show-lay}
    level: hard
    fact: He made his Hollywood debut at seventy, in The Great Gatsby, and said he took no fee.
  - category: people
    question: Which American actor?
    clues:
      - A preacher's son, he studied journalism and spent six years as a television doctor in Saint Elsewhere.
      - He played Malcolm X, and won an Oscar for Training Day.
      - The star of The Equalizer, he shares his surname with America's capital.
    answer: Denzel Washington
    also: [Denzel, Washington]
    not: [Samuel L. Jackson, Morgan Freeman, Forest Whitaker]
    spoken: {Denzel: Den-zell}
    level: medium
    fact: His name was originally stressed on the first syllable, until his mother changed it to tell him from his father.
  - category: people
    question: Which American comedian?
    clues:
      - He recorded a duet with Michael Jackson, and later a reggae single with Snoop Dogg.
      - He played most of the family in The Nutty Professor.
      - He is the Beverly Hills Cop and the voice of Donkey in Shrek.
    answer: Eddie Murphy
    also: [Murphy]
    not: [Chris Rock, Martin Lawrence, Will Smith]
    level: medium
    fact: He joined the cast of Saturday Night Live when he was only nineteen.
  - category: people
    question: Which American actor?
    clues:
      - He left university just short of a journalism degree, and dressed as a chicken to advertise a restaurant.
      - He aged backwards as Benjamin Button and explained the rules of Fight Club.
      - He married Jennifer Aniston, and then Angelina Jolie.
    answer: Brad Pitt
    also: [Pitt]
    not: [George Clooney, Matt Damon, Johnny Depp]
    level: easy
    fact: He injured his Achilles tendon while playing Achilles in Troy.
  - category: people
    question: Which American actor?
    clues:
      - He once cleaned lions' cages at a zoo, and was so poor that he sold his dog.
      - He gathered ageing action stars together as The Expendables.
      - He is both Rocky and Rambo.
    answer: Sylvester Stallone
    also: [Stallone, Sly, Sly Stallone]
    not: [Arnold Schwarzenegger, Bruce Willis, Dolph Lundgren]
    level: easy
    fact: He kept the two turtles from Rocky, and they appeared on screen again over forty years later.
  - category: people
    question: Which rock singer?
    clues:
      - He tuned car horns in a factory and worked in a slaughterhouse, and scientists later sequenced his genes.
      - He bit the head off a bat, and shouted for Sharon on reality television.
      - This Prince of Darkness fronted Black Sabbath.
    answer: Ozzy Osbourne
    also: [Ozzy, Osbourne]
    not: [Alice Cooper, Lemmy, Robert Plant]
    level: medium
    fact: He said that he thought the bat was a rubber toy, and he needed rabies injections afterwards.
  - category: people
    question: Which British singer?
    clues:
      - He began as a drummer, made the tea at a hit factory and retired at twenty-seven.
      - Millions have been tricked into watching his video by a misleading link.
      - He is Never Gonna Give You Up.
    answer: Rick Astley
    also: [Astley]
    not: [Jason Donovan, Rick Springfield, Tony Hadley]
    level: medium
    fact: In 2008, internet pranksters got him voted Best Act Ever at the MTV Europe awards.
  - category: people
    question: Which comedian?
    clues:
      - He was a part-time paratrooper, and much later played a dwarf lord in The Hobbit.
      - This former shipyard welder wore banana boots, and played Queen Victoria's servant in Mrs Brown.
      - This bearded Glaswegian is known as the Big Yin.
    answer: Billy Connolly
    also: [Connolly, Sir Billy Connolly]
    not: [Robbie Coltrane, Frankie Boyle, Sean Connery]
    level: hard
    fact: Glasgow marked his seventy-fifth birthday with three giant murals of him on its buildings.
  - category: people
    question: Which television presenter?
    clues:
      - After twenty years in the air force, much of it in Alaska, he vowed never to shout again.
      - He said that there are no mistakes, only happy accidents.
      - With a huge perm and a soft voice, he painted happy little trees.
    answer: Bob Ross
    also: [Ross]
    not: [Tony Hart, Fred Rogers, Neil Buchanan]
    level: hard
    fact: He got his perm to save money on haircuts, and came to hate it once it was his trademark.
  - category: people
    question: Which British singer?
    clues:
      - He worked as a cinema usher, and later bought the piano on which John Lennon wrote Imagine.
      - He had Faith, and thought of Careless Whisper on a bus.
      - He sang Last Christmas as half of Wham.
    answer: George Michael
    also: [Michael, Georgios Panayiotou]
    not: [Boy George, Andrew Ridgeley, Elton John]
    level: medium
    fact: He played every instrument on Last Christmas himself, right down to the sleigh bells.
