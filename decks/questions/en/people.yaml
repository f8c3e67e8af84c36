format: 1
language: en
questions:
  - category: people
    question: Which British singer?
    clues:
      - At nineteen she topped the charts with a song she wrote in the voice of a ghost at a window.
      - Stranger Things sent her back to number one after forty-four years away from the top.
      - She sang Wuthering Heights and Running Up That Hill.
    answer: Kate Bush
    also: [Bush]
    not: [Kate Nash, Annie Lennox, Tori Amos]
  - category: people
    question: Which Australian actress?
    clues:
      - After a spell on Neighbours, she learned figure skating to play Tonya Harding.
      - She swung a baseball bat as Harley Quinn.
      - In 2023 she was Barbie.
    answer: Margot Robbie
    also: [Robbie]
    not: [Samara Weaving, Emma Stone, Margot Kidder]
    spoken: {Margot: Margo}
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
  - category: people
    question: Which British comedian?
    clues:
      - His family name was Cheese until his father changed one letter.
      - He returned a dead parrot and worked at the Ministry of Silly Walks.
      - This very tall Python ran a dreadful hotel as Basil Fawlty.
    answer: John Cleese
    also: [Cleese]
    not: [Michael Palin, Eric Idle, Graham Chapman]
  - category: people
    question: Which American actress?
    clues:
      - Daughter of a German opera singer, she collected a worst actress Razzie and an Oscar on the same weekend.
      - She drifted through space with George Clooney in Gravity.
      - She kept the bus moving in Speed and went undercover in Miss Congeniality.
    answer: Sandra Bullock
    also: [Bullock]
    not: [Halle Berry, Julia Roberts, Sandra Oh]
  - category: people
    question: Which opera singer?
    clues:
      - A baker's son from Modena, he dreamed of being a goalkeeper and performed clutching a large white handkerchief.
      - His Nessun Dorma became the sound of the 1990 World Cup.
      - He was the big bearded Italian among the Three Tenors.
    answer: Luciano Pavarotti
    also: [Pavarotti]
    not: [Plácido Domingo, Andrea Bocelli, José Carreras]
    spoken: {Modena: Moddenna, Nessun: Nessoon}
  - category: people
    question: Which American actress?
    clues:
      - Both her parents were Oscar nominees, one for Psycho, and marriage made her a British baroness.
      - She swapped bodies with Lindsay Lohan in Freaky Friday.
      - She was the scream queen of Halloween and the scheming thief in A Fish Called Wanda.
    answer: Jamie Lee Curtis
    also: [Curtis, Jamie Curtis]
    not: [Janet Leigh, Sigourney Weaver, Jennifer Jason Leigh]
  - category: people
    question: Which Irish actor?
    clues:
      - He drove a forklift for Guinness and was a youth boxing champion in County Antrim.
      - He played Oskar Schindler and gave Aslan the lion his voice.
      - In Taken, he warns kidnappers about his very particular set of skills.
    answer: Liam Neeson
    also: [Neeson]
    not: [Pierce Brosnan, Leslie Nielsen, Cillian Murphy]
    spoken: {Aslan: Azlan, Schindler: Shinndler}
  - category: people
    question: Which British actress?
    clues:
      - She won an Oscar as an Edinburgh teacher in her prime, decades before joining the staff of another Scottish school.
      - Her dowager countess in Downton Abbey had to ask what a weekend was.
      - At Hogwarts she was Professor McGonagall.
    answer: Maggie Smith
    also: [Smith, Dame Maggie Smith]
    not: [Judi Dench, Julie Walters, Maggie Gyllenhaal]
    spoken: {McGonagall: McGonigle}
  - category: people
    question: Which singer?
    clues:
      - She laid an egg on the Oscars red carpet while dressed as a swan.
      - Once in the Sugarcubes, she starred in the film Dancer in the Dark.
      - This Icelandic star sang It's Oh So Quiet.
    answer: Björk
    also: [Björk Guðmundsdóttir]
    not: [Enya, Kate Bush, Björn Ulvaeus]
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
  - category: people
    question: Which musician?
    clues:
      - He woke with a tune in his head and called it Scrambled Eggs until better words arrived.
      - He formed Wings with his wife Linda.
      - This left-handed Beatle played bass and sang Hey Jude.
    answer: Paul McCartney
    also: [McCartney, Sir Paul McCartney, Macca]
    not: [John Lennon, Ringo Starr, George Harrison]
  - category: people
    question: Which British singer?
    clues:
      - A London taxi driver's daughter, she won five Grammys in 2008 while performing by satellite link.
      - Known for her beehive and winged eyeliner, she died at twenty-seven.
      - She said no, no, no to Rehab on Back to Black.
    answer: Amy Winehouse
    also: [Winehouse]
    not: [Adele, Lily Allen, Amy Macdonald]
    spoken: {Rehab: Reehab}
  - category: people
    question: Which jazz musician?
    clues:
      - He learned the cornet in a New Orleans boys' home, and at sixty-two knocked the Beatles off number one.
      - This trumpeter was nicknamed Satchmo.
      - His gravelly voice sings What a Wonderful World.
    answer: Louis Armstrong
    also: [Armstrong]
    not: [Miles Davis, Neil Armstrong, Duke Ellington]
  - category: people
    question: Which Indian actor?
    clues:
      - Crowds gather outside Mannat, his seafront home, hoping to see him fling his arms wide.
      - He bought into the Kolkata Knight Riders and starred in Pathaan and Chennai Express.
      - Often called the King of Bollywood, he is known to fans by three initials.
    answer: Shah Rukh Khan
    also: [Shahrukh Khan, Shah Rukh, SRK]
    not: [Salman Khan, Aamir Khan, Amitabh Bachchan]
    spoken: {Rukh: Rook}
  - category: people
    question: Which British singer?
    clues:
      - He popped up as a soldier in Game of Thrones, and put his tour logo on Ipswich Town's shirts.
      - He named five albums after mathematical signs.
      - This red-haired guitarist sang Shape of You and Perfect.
    answer: Ed Sheeran
    also: [Sheeran]
    not: [Lewis Capaldi, Harry Styles, James Blunt]
  - category: people
    question: Which British actress?
    clues:
      - Granddaughter of a Tsarist officer, she has played Catherine the Great and both English Elizabeths.
      - She was the detective Jane Tennison in Prime Suspect.
      - She won an Oscar for the title role in the 2006 film The Queen.
    answer: Helen Mirren
    also: [Mirren, Dame Helen Mirren]
    not: [Judi Dench, Olivia Colman, Helena Bonham Carter]
    spoken: {Mirren: Mirrun}
  - category: people
    question: Which Australian actor?
    clues:
      - He once taught sport at an English boarding school, and later won a Tony for The Boy from Oz.
      - He sang as Jean Valjean and as The Greatest Showman.
      - Metal claws spring from his knuckles when he plays Wolverine.
    answer: Hugh Jackman
    also: [Jackman]
    not: [Russell Crowe, Hugh Grant, Gene Hackman]
    spoken: {Jean Valjean: Zhon Val-zhon}
  - category: people
    question: Which television presenter?
    clues:
      - He spent his honeymoon trapping reptiles, and the footage became the first episode of his series.
      - Always dressed in khaki, he was killed by a stingray in 2006.
      - This Australian shouted crikey as the Crocodile Hunter.
    answer: Steve Irwin
    also: [Irwin]
    not: [Paul Hogan, Bear Grylls, Steve Backshall]
  - category: people
    question: Which American actress?
    clues:
      - Her father won three Olympic rowing golds, and she gave up films at twenty-six to move abroad.
      - Hitchcock cast this cool blonde in Rear Window and To Catch a Thief.
      - She left Hollywood to marry Rainier, the ruler of Monaco.
    answer: Grace Kelly
    also: [Kelly, Princess Grace]
    not: [Gene Kelly, Kim Novak, Ingrid Bergman]
    spoken: {Rainier: Rain-yay}
  - category: people
    question: Which actress?
    clues:
      - She sued Disney in 2021, and later objected that a chatbot's voice sounded eerily like hers.
      - She wandered sleepless around Tokyo with Bill Murray in Lost in Translation.
      - Among the Avengers, she is Black Widow.
    answer: Scarlett Johansson
    also: [Johansson]
    not: [Natalie Portman, Florence Pugh, Dakota Johnson]
    spoken: {Johansson: Jo-hanson}
  - category: people
    question: Which singer?
    clues:
      - Two days after gunmen wounded him in 1976, he played a concert for his divided island.
      - His backing band was the Wailers.
      - This Jamaican reggae legend sang No Woman, No Cry.
    answer: Bob Marley
    also: [Marley]
    not: [Jimmy Cliff, Bob Dylan, Ziggy Marley]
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
  - category: people
    question: Which actor?
    clues:
      - He shared classes with Christopher Reeve at Juilliard and found fame as an alien who said nanu nanu.
      - He voiced the Genie in Aladdin and taught poetry standing on a desk.
      - He disguised himself as a Scottish nanny in Mrs Doubtfire.
    answer: Robin Williams
    also: [Williams]
    not: [Robbie Williams, Jim Carrey, Billy Crystal]
  - category: people
    question: Which singer?
    clues:
      - She grew up on a Christmas tree farm in Pennsylvania and considers thirteen her lucky number.
      - She recorded her early albums all over again so that she could own them.
      - Her Eras Tour had stadiums singing Shake It Off.
    answer: Taylor Swift
    also: [Swift]
    not: [Katy Perry, Miley Cyrus, Ariana Grande]
  - category: people
    question: Which television cook?
    clues:
      - Born in Scotland, he hoped to be a professional footballer until a knee injury sent him to catering college.
      - He once held bread to a cook's ears and made her call herself an idiot sandwich.
      - He shouts his way through Hell's Kitchen and Kitchen Nightmares.
    answer: Gordon Ramsay
    also: [Ramsay]
    not: [Jamie Oliver, Marco Pierre White, Anthony Bourdain]
    spoken: {Ramsay: Ramzee}
  - category: people
    question: Which American singer?
    clues:
      - Born Robert Zimmerman, he was called Judas by a fan for plugging in his guitar.
      - He won the Nobel Prize in Literature in 2016.
      - He told us that the answer is Blowin' in the Wind.
    answer: Bob Dylan
    also: [Dylan]
    not: [Leonard Cohen, Dylan Thomas, Paul Simon]
  - category: people
    question: Which actress?
    clues:
      - She held her breath for over seven minutes while filming an Avatar sequel, her second watery job for that director.
      - Born in Reading, England, she went on to win an Oscar for The Reader.
      - As Rose, she spread her arms at the bow of the Titanic.
    answer: Kate Winslet
    also: [Winslet]
    not: [Cate Blanchett, Zoe Saldana, Kate Beckinsale]
    spoken: {Reading: Redding, the bow of: the bough of}
  - category: people
    question: Which pop group?
    clues:
      - Their five nicknames were dreamed up by a magazine, and in 1997 they met Nelson Mandela.
      - One wore a Union Jack dress, and they all told you what they really, really wanted.
      - They were Scary, Sporty, Baby, Ginger and Posh.
    answer: Spice Girls
    not: [Girls Aloud, All Saints, Little Mix]
  - category: people
    question: Which British singer?
    clues:
      - A teenage punch left one of his pupils permanently enlarged, and he dropped the surname Jones to avoid a Monkee.
      - He was the Goblin King in Labyrinth.
      - He created Major Tom and Ziggy Stardust.
    answer: David Bowie
    also: [Bowie]
    not: [Mick Jagger, Marc Bolan, Iggy Pop]
  - category: people
    question: Which American musician?
    clues:
      - Signed by Motown at eleven, he later wrote Happy Birthday to campaign for a Martin Luther King holiday.
      - He celebrated his baby daughter with Isn't She Lovely.
      - Blind since infancy, he sang Superstition and I Just Called to Say I Love You.
    answer: Stevie Wonder
    also: [Wonder, Stevland Morris]
    not: [Ray Charles, Stevie Nicks, Lionel Richie]
    spoken: {Luther: Loothur}
  - category: people
    question: Which pop group?
    clues:
      - They spoke at the United Nations, and paused their career so that all seven members could do national service.
      - Their fans call themselves Army.
      - This South Korean boy band had hits with Dynamite and Butter.
    answer: BTS
    also: [Bangtan Boys, Bangtan Sonyeondan]
    not: [Blackpink, Stray Kids, One Direction]
  - category: people
    question: Which singer?
    clues:
      - She took her stage name from a Queen song about the radio.
      - She once collected an award in a dress made of raw meat.
      - Her hits include Poker Face and Bad Romance.
    answer: Lady Gaga
    also: [Gaga, Stefani Germanotta]
    not: [Katy Perry, Gwen Stefani, Madonna]
  - category: people
    question: Which film director?
    clues:
      - His family made parts for fighter planes, and his animated films are full of flying machines, one piloted by a pig.
      - He co-founded Studio Ghibli.
      - This Japanese master made Spirited Away and My Neighbour Totoro.
    answer: Hayao Miyazaki
    also: [Miyazaki]
    not: [Akira Kurosawa, Shigeru Miyamoto, Isao Takahata]
    spoken: {Hayao: Hah-yow, Miyazaki: Mia-zahki, Ghibli: Jiblee}
  - category: people
    question: Which singer?
    clues:
      - Her first name is adapted from her mother's Louisiana Creole maiden name, and her stage alter ego was Sasha Fierce.
      - She rose to fame in Destiny's Child.
      - She sang Single Ladies and married Jay Z.
    answer: Beyoncé
    also: [Beyoncé Knowles, Knowles, Beyoncé Knowles-Carter, Queen Bey]
    not: [Rihanna, Kelly Rowland, Alicia Keys]
    spoken: {Beyoncé: Bee-yonsay}
  - category: people
    question: Which singer?
    clues:
      - One of her middle names is Pirate, and she made her first album in her brother's bedroom.
      - She won Oscars for songs from No Time to Die and Barbie.
      - With green hair roots and baggy clothes, she whispered Bad Guy.
    answer: Billie Eilish
    also: [Eilish]
    not: [Billie Holiday, Olivia Rodrigo, Billie Piper]
  - category: people
    question: Which singer?
    clues:
      - The youngest of fourteen children, she won Eurovision for Switzerland without being Swiss.
      - This French Canadian sang from the Eiffel Tower to open the 2024 Olympics.
      - Her voice soars over Titanic in My Heart Will Go On.
    answer: Céline Dion
    also: [Dion, Céline]
    not: [Shania Twain, Lara Fabian, Dionne Warwick]
    spoken: {Céline: Suh-leen}
  - category: people
    question: Which singer?
    clues:
      - Her Lebanese roots inspired her belly dancing, and her Barefoot Foundation builds schools in South America.
      - She sang Waka Waka for the 2010 World Cup.
      - This Colombian assures us that her Hips Don't Lie.
    answer: Shakira
    also: [Shakira Mebarak]
    not: [Jennifer Lopez, Gloria Estefan, Shania Twain]
  - category: people
    question: Which British comedian?
    clues:
      - She played the Fat Lady, a talking portrait, in the third Harry Potter film.
      - Once married to Lenny Henry, she formed a double act with Jennifer Saunders.
      - She played the Vicar of Dibley, and her surname is also the language of Paris.
    answer: Dawn French
    also: [French]
    not: [Miranda Hart, Jo Brand, Victoria Wood]
  - category: people
    question: Which American actress?
    clues:
      - Born Caryn Johnson, she took her stage name from a joke-shop cushion.
      - She won an Oscar as the reluctant medium in Ghost.
      - She hid among nuns and shook up their choir in Sister Act.
    answer: Whoopi Goldberg
    also: [Goldberg, Whoopi]
    not: [Oprah Winfrey, Queen Latifah, Jeff Goldblum]
    spoken: {Caryn: Karen}
  - category: people
    question: Which guitarist?
    clues:
      - A former American paratrooper, he had a London flat next door to Handel's old home.
      - He played left-handed, sometimes with his teeth, and set his guitar on fire at Monterey.
      - He recorded Purple Haze and bent the national anthem at Woodstock.
    answer: Jimi Hendrix
    also: [Hendrix]
    not: [Eric Clapton, Jimmy Page, Carlos Santana]
  - category: people
    question: Which film star?
    clues:
      - Trained at a Peking opera school, he took blows as a young stuntman in Enter the Dragon.
      - His films often end with outtakes of his own stunts going painfully wrong.
      - This Hong Kong action comedian partnered Chris Tucker in Rush Hour.
    answer: Jackie Chan
    also: [Chan]
    not: [Bruce Lee, Jet Li, Chow Yun-fat]
  - category: people
    question: Which film director?
    clues:
      - He nicknamed a troublesome mechanical star Bruce, after his lawyer.
      - He won directing Oscars for Schindler's List and Saving Private Ryan.
      - He made Jaws and Jurassic Park.
    answer: Steven Spielberg
    also: [Spielberg]
    not: [George Lucas, James Cameron, Martin Scorsese]
    spoken: {Schindler's: Shinndler's}
  - category: people
    question: Which television presenter?
    clues:
      - As a channel boss he brought colour television to Britain, and his brother directed Gandhi.
      - Young gorillas clambered over him in Life on Earth.
      - His hushed voice narrates The Blue Planet and Planet Earth.
    answer: David Attenborough
    also: [Attenborough, Sir David Attenborough]
    not: [Richard Attenborough, David Bellamy, Brian Cox]
    spoken: {Attenborough: Atn-bruh}
  - category: people
    question: Which American singer?
    clues:
      - Her mother sang opera, and she herself is known for whistle notes and for calling her fans lambs.
      - She had nineties hits with Hero, Fantasy and Without You.
      - Every December she announces that All I Want for Christmas Is You.
    answer: Mariah Carey
    also: [Carey, Mariah]
    not: [Whitney Houston, Ariana Grande, Maria Callas]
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
  - category: people
    question: Which television host?
    clues:
      - Her first name is a misspelling from the Book of Ruth, and backwards it names her production company.
      - Her book club made bestsellers, and she once gave her whole studio audience a car each.
      - This billionaire queen of Chicago talk shows interviewed Harry and Meghan in 2021.
    answer: Oprah Winfrey
    also: [Oprah, Winfrey]
    not: [Ellen DeGeneres, Whoopi Goldberg, Ricki Lake]
    spoken: {Oprah: Ohpra}
  - category: people
    question: Which Australian actress?
    clues:
      - She earned Oscar nominations for playing both a Tudor queen and a version of Bob Dylan.
      - She was a conductor in Tar, and a ruined socialite in Blue Jasmine.
      - In The Lord of the Rings she is the elf Galadriel.
    answer: Cate Blanchett
    also: [Blanchett]
    not: [Kate Winslet, Nicole Kidman, Tilda Swinton]
  - category: people
    question: Which actor?
    clues:
      - As a young conscript he slipped away from his tank unit to win a muscle contest in Germany.
      - Born in Austria, he was elected Governor of California.
      - As the Terminator, he promised to be back.
    answer: Arnold Schwarzenegger
    also: [Schwarzenegger, Arnie, Arnold]
    not: [Sylvester Stallone, Dolph Lundgren, Jean-Claude Van Damme]
  - category: people
    question: Which opera singer?
    clues:
      - Born in New York, she had her ashes scattered over the Aegean Sea.
      - Aristotle Onassis left her for Jackie Kennedy.
      - This Greek soprano, played by Angelina Jolie, has a surname that sounds like a word for hard-hearted.
    answer: Maria Callas
    also: [Callas]
    not: [Joan Sutherland, Montserrat Caballé, Mariah Carey]
    spoken: {Callas: Kallus, Jolie: Jo-lee}
  - category: people
    question: Which singer?
    clues:
      - Born in Zanzibar and schooled in India, he dedicated a solo album to his cats.
      - He sang Barcelona with a soprano and stole the show at Live Aid.
      - He was the lead singer of Queen.
    answer: Freddie Mercury
    also: [Mercury, Farrokh Bulsara, Freddie]
    not: [Brian May, David Bowie, George Michael]
  - category: people
    question: Which actress?
    clues:
      - Both her parents acted, and she gave birth to her daughter Shiloh in Namibia.
      - She put on horns for Maleficent and raided tombs as Lara Croft.
      - She married Brad Pitt, her co-star in Mr and Mrs Smith.
    answer: Angelina Jolie
    also: [Jolie, Angelina]
    not: [Jennifer Aniston, Charlize Theron, Alicia Vikander]
    spoken: {Jolie: Jo-lee, Maleficent: Muh-leffisent}
  - category: people
    question: Which Australian actress?
    clues:
      - Born in Hawaii, she wore a false nose for the role that won her an Oscar.
      - She sang from a trapeze as Satine in Moulin Rouge.
      - This tall redhead married Tom Cruise, and later the country singer Keith Urban.
    answer: Nicole Kidman
    also: [Kidman]
    not: [Naomi Watts, Cate Blanchett, Katie Holmes]
    spoken: {Moulin: Moolan}
  - category: people
    question: Which French singer?
    clues:
      - The love of her life, a world champion boxer, died in a plane crash on his way to see her.
      - Her stage name is Paris slang for a sparrow.
      - She sang La Vie en Rose and regretted nothing.
    answer: Édith Piaf
    also: [Piaf]
    not: [Juliette Gréco, Mireille Mathieu, Marion Cotillard]
    spoken: {Édith: Eh-deet, Piaf: Pee-aff, Vie en Rose: Vee on Rose}
  - category: people
    question: Which Australian singer?
    clues:
      - She first won British hearts in overalls, as a teenage mechanic called Charlene.
      - She sang Especially for You with Jason Donovan and has a sister called Dannii.
      - Her hits include I Should Be So Lucky and Can't Get You Out of My Head.
    answer: Kylie Minogue
    also: [Kylie, Minogue]
    not: [Dannii Minogue, Kylie Jenner, Natalie Imbruglia]
    spoken: {Minogue: Min-oag, Dannii: Danny}
  - category: people
    question: Which American actress?
    clues:
      - She became a sought-after Hollywood script doctor, and her mother starred in Singin' in the Rain.
      - The author of Postcards from the Edge, she died one day before her mother, Debbie Reynolds.
      - She wore her hair in two buns as Princess Leia.
    answer: Carrie Fisher
    also: [Fisher]
    not: [Natalie Portman, Isla Fisher, Daisy Ridley]
  - category: people
    question: Which rapper?
    clues:
      - He slept through the ceremony at which he won the Oscar for best song.
      - One of his hits, about an obsessive fan called Stan, put a new word in the dictionary.
      - This Detroit star of Eight Mile asked the real Slim Shady to stand up.
    answer: Eminem
    also: [Marshall Mathers, Mathers]
    not: [Dr Dre, Snoop Dogg, Jay-Z]
    spoken: {Eminem: Em-in-em}
  - category: people
    question: Which film director?
    clues:
      - In 2012 this former truck driver dived alone to the deepest point of the ocean.
      - A Canadian, he created The Terminator and directed Aliens.
      - He made both Titanic and Avatar.
    answer: James Cameron
    also: [Cameron, Jim Cameron]
    not: [David Cameron, Ridley Scott, Steven Spielberg]
  - category: people
    question: Which American actor?
    clues:
      - He turned his Mississippi ranch into a bee sanctuary, and has played both God and Nelson Mandela.
      - He was the chauffeur in Driving Miss Daisy.
      - His deep voice narrates The Shawshank Redemption, in which he plays Red.
    answer: Morgan Freeman
    also: [Freeman]
    not: [Martin Freeman, Denzel Washington, Samuel L. Jackson]
  - category: people
    question: Which American actress?
    clues:
      - Born Frances Gumm, she had a daughter who won an Oscar for Cabaret.
      - She introduced Have Yourself a Merry Little Christmas in Meet Me in Saint Louis.
      - As Dorothy, she sang Over the Rainbow.
    answer: Judy Garland
    also: [Garland]
    not: [Liza Minnelli, Shirley Temple, Judi Dench]
  - category: people
    question: Which rock band?
    clues:
      - Two Glasgow-born brothers named it after a label that their sister noticed on an electrical appliance.
      - Its lead guitarist, Angus Young, performs in school uniform.
      - This Australian group recorded Highway to Hell and Back in Black.
    answer: AC/DC
    also: [ACDC, AC DC]
    not: [INXS, Metallica, Iron Maiden]
    spoken: {AC/DC: AC DC}
  - category: people
    question: Which American actor?
    clues:
      - He was working as a carpenter when a part in American Graffiti changed his luck.
      - He hunted replicants in Blade Runner and ran from the law in The Fugitive.
      - He is both Han Solo and Indiana Jones.
    answer: Harrison Ford
    also: [Ford]
    not: [Mark Hamill, George Harrison, Richard Dreyfuss]
  - category: people
    question: Which British actor?
    clues:
      - Born Maurice Micklewhite, he took his stage name from a poster for a film about a naval mutiny.
      - He was Alfred the butler to Christian Bale, and Scrooge to the Muppets.
      - This Cockney only wanted the doors blown off in The Italian Job.
    answer: Michael Caine
    also: [Caine, Sir Michael Caine]
    not: [Bob Hoskins, Michael Gambon, Roger Moore]
    spoken: {Micklewhite: Mickle-white}
  - category: people
    question: Which actor?
    clues:
      - He played college football in Miami, then followed his father and his Samoan grandfather into the ring.
      - He sings You're Welcome as the demigod Maui in Moana.
      - This bald former wrestler, a star of Jumanji, has a stony nickname.
    answer: Dwayne Johnson
    also: [The Rock, Johnson, Dwayne the Rock Johnson]
    not: [Vin Diesel, John Cena, Jason Momoa]
    spoken: {Jumanji: Joo-mahnjee, Moana: Mo-ahna, Samoan: Suh-mowan}
  - category: people
    question: Which American singer?
    clues:
      - She shared a children's television club with Ryan Gosling, and later danced on stage with a python.
      - Fans campaigned to free her from a conservatorship that ended in 2021.
      - She sang Toxic and Baby One More Time.
    answer: Britney Spears
    also: [Spears, Britney]
    not: [Christina Aguilera, Jessica Simpson, Miley Cyrus]
  - category: people
    question: Which singer?
    clues:
      - He patented a shoe that let him lean impossibly far forward, and bought the rights to most Beatles songs.
      - He lived at Neverland and had a chimpanzee called Bubbles.
      - He did the moonwalk and sang Thriller.
    answer: Michael Jackson
    also: [Jackson, MJ]
    not: [Prince, Janet Jackson, George Michael]
  - category: people
    question: Which pop group?
    clues:
      - Born on the Isle of Man, they grew up in Manchester and launched their career in Queensland.
      - They were Barry and the twins Robin and Maurice.
      - Their falsetto voices sang Stayin' Alive for Saturday Night Fever.
    answer: Bee Gees
    also: [Brothers Gibb]
    not: [Beach Boys, The Osmonds, The Jacksons]
  - category: people
    question: Which American actor?
    clues:
      - He considered the priesthood as a teenager, and later clung to the outside of a plane as it took off.
      - He demanded to be shown the money in Jerry Maguire.
      - He is Maverick in Top Gun and Ethan Hunt in Mission Impossible.
    answer: Tom Cruise
    also: [Cruise]
    not: [Tom Hanks, Brad Pitt, Ted Cruz]
  - category: people
    question: Which singer?
    clues:
      - Born in Michigan in 1958, she wrote the children's book The English Roses while married to a British director.
      - She played Evita on film and wore a famous cone bra on tour.
      - The Queen of Pop, she sang Material Girl and Vogue.
    answer: Madonna
    also: [Madonna Ciccone, Ciccone]
    not: [Cyndi Lauper, Cher, Maradona]
  - category: people
    question: Which film star?
    clues:
      - Born in San Francisco, he was a cha-cha champion in Hong Kong and advised people to be water.
      - He fought Chuck Norris in the Colosseum and made a yellow jumpsuit famous.
      - This kung fu legend died at thirty-two, just before Enter the Dragon opened.
    answer: Bruce Lee
    also: [Lee]
    not: [Jackie Chan, Brandon Lee, Jet Li]
  - category: people
    question: Which film director?
    clues:
      - He brought First World War footage to life in colour, then restored the Beatles' Get Back sessions.
      - This New Zealander remade King Kong in 2005.
      - He filmed The Lord of the Rings and The Hobbit.
    answer: Peter Jackson
    also: [Jackson, Sir Peter Jackson]
    not: [Taika Waititi, Percy Jackson, Guillermo del Toro]
  - category: people
    question: Which Irish singer?
    clues:
      - She tore up a photograph of the Pope on live American television in 1992.
      - This Dubliner was instantly recognisable by her shaved head.
      - Tears ran down her face in the video for Nothing Compares to You.
    answer: Sinéad O'Connor
    also: [O'Connor, Sinéad, Shuhada Sadaqat]
    not: [Dolores O'Riordan, Enya, Hazel O'Connor]
    spoken: {Dubliner: Dublinner}
  - category: people
    question: Which singer?
    clues:
      - Once an army cadet, she was declared a national hero on the day her island became a republic.
      - Her surname, Fenty, is also her make-up brand.
      - This star from Barbados invited everyone under her Umbrella.
    answer: Rihanna
    also: [RiRi, Robyn Fenty]
    not: [Beyoncé, Nicki Minaj, Rita Ora]
  - category: people
    question: Which pop group?
    clues:
      - They had to ask a fish-canning company for permission to use their name.
      - Made up of two couples, they won Eurovision in Brighton in 1974.
      - These Swedes sang Dancing Queen and Mamma Mia.
    answer: ABBA
    not: [A-ha, Boney M, Roxette]
  - category: people
    question: Which Hollywood actress?
    clues:
      - A teenage ballet student in the occupied Netherlands, she ended her life as an ambassador for UNICEF.
      - Her Oscar came for playing a runaway princess who tours Rome on a scooter.
      - She wore the little black dress in Breakfast at Tiffany's.
    answer: Audrey Hepburn
    also: [Hepburn]
    not: [Katharine Hepburn, Grace Kelly, Ingrid Bergman]
  - category: people
    question: Which British actor?
    clues:
      - Born in Port Talbot, he composed a waltz that André Rieu made a hit nearly fifty years later.
      - This Welshman won an Oscar in his eighties for The Father.
      - He was Hannibal Lecter in The Silence of the Lambs.
    answer: Anthony Hopkins
    also: [Hopkins, Sir Anthony Hopkins, Tony Hopkins]
    not: [Richard Burton, Michael Sheen, Anthony Perkins]
    spoken: {Rieu: Ree-er}
  - category: people
    question: Which singer?
    clues:
      - He had a stillborn twin, earned a karate black belt and served with the American army in Germany.
      - His manager called himself Colonel, and his home was Graceland.
      - The King of Rock and Roll, he sang Hound Dog and Jailhouse Rock.
    answer: Elvis Presley
    also: [Elvis, Presley]
    not: [Elvis Costello, Johnny Cash, Buddy Holly]
  - category: people
    question: Which film star?
    clues:
      - She converted to Judaism in 1956, on marrying a famous playwright.
      - As a child she answered to the name Norma Jeane.
      - This blonde sang Happy Birthday to President Kennedy, and her white dress billowed over a subway grate.
    answer: Marilyn Monroe
    also: [Monroe, Marilyn]
    not: [Jayne Mansfield, Marilyn Manson, Rita Hayworth]
  - category: people
    question: Which American singer?
    clues:
      - Born in Hoboken, he revived his career with an Oscar for From Here to Eternity.
      - Old Blue Eyes was the leader of the Rat Pack.
      - He sang New York, New York, and did it My Way.
    answer: Frank Sinatra
    also: [Sinatra]
    not: [Dean Martin, Bing Crosby, Tony Bennett]
    spoken: {Hoboken: Hoeboken}
  - category: people
    question: Which singer?
    clues:
      - Of Armenian descent, she won a best actress Oscar for Moonstruck.
      - She sang I Got You Babe with her husband Sonny.
      - With a robotic wobble, she asked if you believe in life after love.
    answer: Cher
    also: [Cherilyn Sarkisian]
    not: [Barbra Streisand, Bette Midler, Cheryl Cole]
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
  - category: people
    question: Which film director?
    clues:
      - This London greengrocer's son had a horror of eggs and never won the Oscar for directing.
      - He slipped his portly figure into most of his films, including Vertigo.
      - The Master of Suspense, he made Psycho and The Birds.
    answer: Alfred Hitchcock
    also: [Hitchcock]
    not: [Orson Welles, Stanley Kubrick, David Lean]
  - category: people
    question: Which singer?
    clues:
      - Her Imagination Library posts free books to children, and a cloned sheep was named in her honour.
      - She wrote I Will Always Love You and opened a theme park in Tennessee.
      - This big-haired country star sang Jolene and Nine to Five.
    answer: Dolly Parton
    also: [Parton, Dolly]
    not: [Tammy Wynette, Loretta Lynn, Shania Twain]
  - category: people
    question: Which American singer?
    clues:
      - A cousin of Dionne Warwick, she turned her Super Bowl national anthem into a hit single in 1991.
      - She wanted to dance with somebody who loved her.
      - Kevin Costner protected her in The Bodyguard.
    answer: Whitney Houston
    also: [Houston, Whitney]
    not: [Mariah Carey, Janet Jackson, Diana Ross]
  - category: people
    question: Which rock band?
    clues:
      - They formed after a fourteen-year-old drummer pinned up a school notice, and later put an unrequested album on millions of phones.
      - Their albums include The Joshua Tree and Achtung Baby.
      - Bono and the Edge belong to this Dublin group.
    answer: U2
    also: [U Two]
    not: [UB40, Coldplay, The Cranberries]
    spoken: {Achtung: Acktoong}
  - category: people
    question: Which American actress?
    clues:
      - She learned Polish and German for one role, and took on a Danish accent for another three years later.
      - She won an Oscar for playing Margaret Thatcher.
      - She terrorised her assistants in The Devil Wears Prada and sang the part of Donna in Mamma Mia.
    answer: Meryl Streep
    also: [Streep, Meryl]
    not: [Glenn Close, Anne Hathaway, Helen Mirren]
    spoken: {Meryl: Merril}
  - category: people
    question: Which film director?
    clues:
      - He learned his trade behind the counter of a video shop, and his characters smoke Red Apple cigarettes.
      - His first hit had robbers called Mister Pink and Mister Blonde.
      - He made Pulp Fiction and Kill Bill.
    answer: Quentin Tarantino
    also: [Tarantino]
    not: [Martin Scorsese, Guy Ritchie, Robert Rodriguez]
  - category: people
    question: Which American actor?
    clues:
      - He collects typewriters, and one of his best-known co-stars was a volleyball.
      - He gives Woody his voice in Toy Story.
      - As Forrest Gump, he compared life to a box of chocolates.
    answer: Tom Hanks
    also: [Hanks]
    not: [Tom Cruise, Tim Allen, Tom Hardy]
  - category: people
    question: Which comic actress?
    clues:
      - The studio she ran gave both Star Trek and Mission Impossible their start.
      - In a classic scene, she stuffs her mouth with chocolates from a speeding conveyor belt.
      - This redhead shared a fifties sitcom with her Cuban husband, Desi Arnaz.
    answer: Lucille Ball
    also: [Ball, Lucy, Lucy Ball]
    not: [Carol Burnett, Mary Tyler Moore, Zoe Ball]
    spoken: {Desi: Dezzy, Lucille: Loo-seal}
  - category: people
    question: Which British actress?
    clues:
      - Eight minutes or so on screen as Elizabeth the First were enough to win her an Oscar.
      - She was Queen Victoria in Mrs Brown, and an Irish mother seeking her son in Philomena.
      - As M, she gave orders to both Pierce Brosnan and Daniel Craig.
    answer: Judi Dench
    also: [Dench, Dame Judi Dench]
    not: [Helen Mirren, Maggie Smith, Cate Blanchett]
  - category: people
    question: Which film star?
    clues:
      - After his death in Switzerland, this Londoner's coffin was dug up and held for ransom.
      - He mocked Hitler in The Great Dictator.
      - His silent Little Tramp had a bowler hat, a cane and a small moustache.
    answer: Charlie Chaplin
    also: [Chaplin, Charles Chaplin]
    not: [Buster Keaton, Stan Laurel, Harold Lloyd]
  - category: people
    question: Which British actress?
    clues:
      - Born in Paris and already a millionaire, she graduated in English literature from Brown University in 2014.
      - She launched the He For She campaign, then played Belle in Beauty and the Beast.
      - She grew up on screen as Hermione Granger.
    answer: Emma Watson
    also: [Watson]
    not: [Emma Stone, Emily Watson, Emma Thompson]
  - category: people
    question: Which singer?
    clues:
      - At an awards night in 2017 she said her top Grammy should have gone to Lemonade instead.
      - Her first four albums were each named after an age, starting with nineteen.
      - This Londoner sang Hello, Someone Like You and Skyfall.
    answer: Adele
    also: [Adele Adkins, Adkins]
    not: [Amy Winehouse, Duffy, Adele Roberts]
  - category: people
    question: Which comedian?
    clues:
      - While hosting the 2014 Oscars, she ordered pizza and arranged a selfie that swamped Twitter.
      - She is the voice of the forgetful fish Dory.
      - Married to Portia de Rossi, she danced through nineteen seasons of her daytime talk show.
    answer: Ellen DeGeneres
    also: [Ellen, DeGeneres]
    not: [Rosie O'Donnell, Oprah Winfrey, Tina Fey]
    spoken: {DeGeneres: Dejenneress}
  - category: people
    question: Which British singer?
    clues:
      - He took Hercules as a middle name and became chairman of Watford Football Club.
      - Bernie Taupin writes his lyrics, and he performed at Princess Diana's funeral.
      - This pianist in outrageous glasses sang Rocket Man.
    answer: Elton John
    also: [Elton, Sir Elton John, Reginald Dwight]
    not: [Billy Joel, Rod Stewart, Ben Elton]
  - category: people
    question: Which actor?
    clues:
      - Before fame he delivered milk in Edinburgh, polished coffins and entered the Mister Universe contest.
      - He won an Oscar for The Untouchables and played the father of Indiana Jones.
      - This Scot was the cinema's first James Bond.
    answer: Sean Connery
    also: [Connery, Sir Sean Connery]
    not: [Roger Moore, Sean Bean, Billy Connolly]
    spoken: {Connery: Konnery}
  - category: people
    question: Which American actor?
    clues:
      - He owes his first name to kicking in the womb while his mother admired a painting in Italy.
      - It took a mauling by a bear in The Revenant to win him an Oscar.
      - He was Jack in Titanic.
    answer: Leonardo DiCaprio
    also: [DiCaprio, Leo DiCaprio, Leo]
    not: [Brad Pitt, Matt Damon, Leonardo da Vinci]
    spoken: {DiCaprio: Dee Caprio}
  - category: people
    question: Which comic actor?
    clues:
      - While still unknown, this Canadian wrote himself a cheque for ten million dollars for acting services rendered.
      - He discovers that his whole life is a television programme in The Truman Show.
      - His rubber face starred in The Mask and Ace Ventura.
    answer: Jim Carrey
    also: [Carrey]
    not: [Mike Myers, Adam Sandler, Drew Carey]
  - category: people
    question: Which actor?
    clues:
      - Born in Beirut and raised in Toronto, he has a Hawaiian first name and plays bass in Dogstar.
      - He avenges his puppy as John Wick.
      - He takes the red pill as Neo in The Matrix.
    answer: Keanu Reeves
    also: [Reeves, Keanu]
    not: [Christopher Reeve, Ryan Reynolds, Laurence Fishburne]
  - category: people
    question: Which actress?
    clues:
      - A former Miss Malaysia, she jumped a motorbike onto a moving train in a Jackie Chan film.
      - She fought with swords in Crouching Tiger, Hidden Dragon.
      - Her laundry owner in Everything Everywhere All at Once won her an Oscar.
    answer: Michelle Yeoh
    also: [Yeoh]
    not: [Lucy Liu, Zhang Ziyi, Michelle Pfeiffer]
  - category: people
    question: Which singer?
    clues:
      - Born Anna Mae Bullock in Tennessee, she died a Swiss citizen.
      - She ruled Bartertown in a Mad Max film and sang the theme for GoldenEye.
      - After leaving Ike, she asked What's Love Got to Do with It.
    answer: Tina Turner
    also: [Turner]
    not: [Diana Ross, Aretha Franklin, Grace Jones]
    spoken: {Mae: May}
  - category: people
    question: Which actress?
    clues:
      - Passed over for the film of My Fair Lady, she took another part and won that year's Oscar with it.
      - As Queen of Genovia, she taught Anne Hathaway to be a princess.
      - She was both Mary Poppins and Maria in The Sound of Music.
    answer: Julie Andrews
    also: [Andrews, Dame Julie Andrews]
    not: [Angela Lansbury, Julie Christie, Emily Blunt]
  - category: people
    question: Which rock band?
    clues:
      - Their singer studied at the London School of Economics, and their name came from a Muddy Waters record.
      - Their logo is a pair of red lips with the tongue sticking out.
      - Mick Jagger and Keith Richards could get no Satisfaction in this group.
    answer: Rolling Stones
    also: [Stones]
    not: [The Beatles, The Who, Stone Roses]
  - category: people
    question: Which British comedian?
    clues:
      - He has a master's degree in electrical engineering, and played one note over and over at the London Olympics.
      - He schemed through history as Blackadder and bungled missions as Johnny English.
      - He is Mister Bean.
    answer: Rowan Atkinson
    also: [Atkinson]
    not: [Hugh Laurie, Stephen Fry, Tony Robinson]
  - category: people
    question: Which American actor?
    clues:
      - He won the first Grammy ever given for a rap performance, with a song about parents not understanding.
      - He chased aliens in Men in Black and began as the Fresh Prince of Bel-Air.
      - He slapped Chris Rock at the Oscars.
    answer: Will Smith
    also: [Smith]
    not: [Will Ferrell, Martin Lawrence, Eddie Murphy]
  - category: people
    question: Which actress?
    clues:
      - She found fame at twelve, playing a girl who rides in the Grand National.
      - Known for violet eyes and huge diamonds, she had eight weddings.
      - She played Cleopatra and married Richard Burton twice.
    answer: Elizabeth Taylor
    also: [Liz Taylor, Taylor]
    not: [Vivien Leigh, Ava Gardner, Elizabeth Hurley]
