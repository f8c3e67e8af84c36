format: 1
language: en
questions:
  - category: heritage
    question: Which leader?
    clues:
      - As a law student in London, he took lessons in dancing and the violin, hoping to become an English gentleman.
      - In 1930 he walked for twenty-four days to the sea to make salt.
      - Dressed in homespun cloth, he led India's non-violent struggle for independence.
    answer: Mahatma Gandhi
    also: [Gandhi, Mohandas Gandhi, Gandhiji, Bapu]
    not: [Nehru, Indira Gandhi, Jinnah]
    spoken: {Mahatma: Muh-hahtma}
    level: easy
    fact: He was nominated for the Nobel Peace Prize in five different years, and never won it.
  - category: heritage
    question: Which painter?
    clues:
      - She kept spider monkeys and a pet deer, and gave shelter to the exiled Trotsky.
      - Bedridden after a bus crash, she took up art, and went on to marry Diego Rivera twice.
      - This Mexican's self-portraits show flowers in her hair and eyebrows that meet.
    answer: Frida Kahlo
    also: [Kahlo, Frida]
    not: [Georgia O'Keeffe, Diego Rivera, Tamara de Lempicka]
    level: medium
    fact: She attended her first solo exhibition in Mexico lying in her own four-poster bed.
  - category: heritage
    question: Which queen?
    clues:
      - The fifteenth child of her family, she was ruined by a scandal over a necklace that she never bought.
      - Born in Vienna, she married the future Louis the Sixteenth at fourteen.
      - She went to the guillotine, and probably never said let them eat cake.
    answer: Marie Antoinette
    also: [Antoinette]
    not: [Josephine, Madame de Pompadour, Maria Theresa]
    spoken: {Antoinette: Antwa-net}
    level: medium
    fact: The town of Marietta, in Ohio, was named in her honour by veterans of the American Revolution.
  - category: heritage
    question: Which civilisation?
    clues:
      - They sent nearly all their children to school, and ate cakes of blue-green algae.
      - They built their capital on a lake, and their language gave us the words tomato and avocado.
      - Ruled by Montezuma, they were conquered by Cortés and his Spaniards.
    answer: Aztecs
    also: [Aztec, Mexica, Aztec Empire]
    not: [Incas, Maya, Olmecs]
    level: medium
    fact: Oxford University was already teaching students two centuries before the Aztecs founded their capital.
  - category: heritage
    question: Which ruler?
    clues:
      - This monarch bought Diderot's library, let him keep the books, and paid him to be their librarian.
      - Born a German princess, she seized her husband's throne and began the art collection of the Hermitage.
      - Russia's most famous empress, she shares her first name with three wives of Henry the Eighth.
    answer: Catherine the Great
    also: [Catherine the Second, Catherine II, Catherine, Catherine of Russia]
    not: [Peter the Great, Catherine de Medici, Maria Theresa, Catherine the First]
    spoken: {Diderot: Deedero}
    level: hard
    fact: She had herself inoculated against smallpox in 1768, and made her English doctor a baron.
  - category: heritage
    question: Which battle?
    clues:
      - One account says that it opened with a minstrel riding out alone, juggling his sword.
      - The Bayeux Tapestry seems to show its loser with an arrow in his eye.
      - William the Conqueror won it in 1066.
    answer: Battle of Hastings
    also: [Hastings]
    not: [Stamford Bridge, Agincourt, Bosworth]
    spoken: {Bayeux: By-yer}
    level: medium
    fact: It was fought about six miles from Hastings, where there is now a town simply called Battle.
  - category: heritage
    question: Which novelist?
    clues:
      - On her husband's digs in Iraq, she cleaned ancient ivories with her face cream.
      - She vanished for eleven days in 1926, and later wrote The Mousetrap.
      - The queen of crime, she created Miss Marple.
    answer: Agatha Christie
    also: [Christie]
    not: [Dorothy L. Sayers, Enid Blyton, Ruth Rendell]
    level: easy
    fact: She learned to surf standing up in Hawaii in 1922, one of the first Britons to do so.
  - category: heritage
    question: Which ancient city?
    clues:
      - A Swiss traveller in disguise reached it in 1812 by pretending that he wanted to sacrifice a goat.
      - Its Treasury, at the end of a narrow gorge, hides the Holy Grail in an Indiana Jones film.
      - This rose-red city is carved into the cliffs of Jordan.
    answer: Petra
    not: [Palmyra, Persepolis, Jericho]
    level: hard
    fact: Its famous Treasury is pocked with bullet holes, left by people who hoped that its stone urn held gold.
  - category: heritage
    question: Which English monarch?
    clues:
      - This ruler let an astrologer pick the coronation date, and translated Latin books for pleasure.
      - At Tilbury she claimed the heart and stomach of a king.
      - Anne Boleyn's red-haired daughter, she never married and saw off the Spanish Armada.
    answer: Elizabeth the First
    also: [Elizabeth I, Queen Elizabeth the First, Elizabeth Tudor, Queen Elizabeth, Good Queen Bess, the Virgin Queen]
    not: [Elizabeth the Second, Mary Tudor, Victoria, Queen Elizabeth the Second]
    spoken: {Boleyn: Bo-lin}
    level: medium
    fact: Her godson invented a flushing toilet, and had one installed for her.
  - category: heritage
    question: Which American president?
    clues:
      - He won a Pulitzer Prize, gave his salary to charity and kept a coconut shell on his desk.
      - He faced the Cuban missile crisis and declared himself a Berliner.
      - He was shot in Dallas in 1963.
    answer: John F. Kennedy
    also: [Kennedy, JFK, John Kennedy, Jack Kennedy]
    not: [Robert Kennedy, Richard Nixon, Lyndon Johnson]
    level: easy
    fact: He died on the same day as the writers C. S. Lewis and Aldous Huxley.
  - category: heritage
    question: Which statesman?
    clues:
      - He joined a bricklayers' union, and was once knocked down by a car on Fifth Avenue.
      - He offered his people blood, toil, tears and sweat.
      - This cigar-smoking prime minister led Britain against Hitler.
    answer: Winston Churchill
    also: [Churchill]
    not: [Neville Chamberlain, Franklin Roosevelt, Clement Attlee]
    level: easy
    fact: One of the earliest known uses of O M G is in a letter sent to him in 1917.
  - category: heritage
    question: Which ship?
    clues:
      - It carried about a dozen dogs and thousands of sacks of mail, and one funnel was mostly for show.
      - People called it unsinkable when it set off for New York.
      - It hit an iceberg and sank in 1912.
    answer: Titanic
    also: [RMS Titanic]
    not: [Lusitania, Britannic, Olympic]
    level: child
    fact: It had its own swimming pool, and a gym with an electric camel to ride.
  - category: heritage
    question: Which statesman?
    clues:
      - A keen amateur boxer, he posed as a chauffeur while on the run.
      - Known by his clan name Madiba, he spent eighteen years on Robben Island.
      - He went from prison to be South Africa's first black president.
    answer: Nelson Mandela
    also: [Mandela]
    not: [Desmond Tutu, Steve Biko, Robert Mugabe]
    level: easy
    fact: The name Nelson was given to him by a teacher on his first day at school.
  - category: heritage
    question: Which aircraft?
    clues:
      - One was painted blue to advertise Pepsi, and the Shah of Iran ordered a pair.
      - Built by Britain and France, it lowered its nose for landing.
      - This supersonic airliner retired in 2003.
    answer: Concorde
    not: [Comet, Boeing 747, Airbus]
    spoken: {Concorde: Konkord}
    level: medium
    fact: In 1973 one chased a solar eclipse across Africa, and stayed in the Moon's shadow for seventy-four minutes.
  - category: heritage
    question: Which structure?
    clues:
      - Parts of it are held together with sticky rice, and its guards passed messages by smoke.
      - In Mulan, the invaders climb over it at the start of the film.
      - This very long barrier snakes over the mountains near Beijing.
    answer: Great Wall of China
    also: [Great Wall]
    not: [Hadrian's Wall, Forbidden City, Grand Canal]
    level: child
    fact: Despite the famous claim, you cannot see it from the Moon.
  - category: heritage
    question: Which ship?
    clues:
      - Once a coal carrier called Bethia, it had its great cabin turned into a nursery for pot plants.
      - Its captain, William Bligh, was set adrift in an open boat.
      - It is known for a mutiny, and shares its name with a coconut chocolate bar.
    answer: Bounty
    also: [HMS Bounty]
    not: [Beagle, Endeavour, Victory]
    spoken: {Bligh: Bly}
    level: hard
    fact: When its captain finally delivered breadfruit to the Caribbean, people there at first refused to eat it.
  - category: heritage
    question: Which composer?
    clues:
      - He is said to have counted exactly sixty beans for each cup of coffee, and he was forever moving house.
      - Born in Bonn, he wrote the Moonlight Sonata.
      - Though deaf, he ended his Ninth Symphony with the Ode to Joy.
    answer: Ludwig van Beethoven
    also: [Beethoven]
    not: [Mozart, Bach, Brahms]
    spoken: {Ludwig: Loodvig}
    level: easy
    fact: His visitors wrote their side of the conversation in notebooks, so we often know the questions but not his replies.
  - category: heritage
    question: Which monument?
    clues:
      - A barrister bought it at auction in 1915, and gave it to the nation three years later.
      - Some of its blocks came from Wales, and crowds gather there at midsummer sunrise.
      - This prehistoric circle stands on Salisbury Plain.
    answer: Stonehenge
    not: [Avebury, Newgrange, Carnac]
    level: easy
    fact: Victorian visitors often brought hammers, to chip off a piece as a souvenir.
  - category: heritage
    question: Which year?
    clues:
      - Animal Farm was published, and British voters threw out their prime minister in a July landslide.
      - The United Nations was founded, and Franklin Roosevelt died.
      - The Second World War ended.
    answer: "1945"
    also: [nineteen forty-five, forty-five]
    not: ["1944", "1946", "1939"]
    level: medium
    fact: One Japanese officer refused to believe that the war was over, and held out in the Philippines until 1974.
  - category: heritage
    question: Which American?
    clues:
      - A childhood head injury gave her visions, and she later worked as an army scout, nurse and spy.
      - Nicknamed Moses, she said that she never lost a passenger.
      - Having escaped slavery, she became the best-known conductor on the Underground Railroad.
    answer: Harriet Tubman
    also: [Tubman]
    not: [Sojourner Truth, Rosa Parks, Harriet Beecher Stowe]
    level: hard
    fact: She lived until 1913, so her life overlapped with those of both Thomas Jefferson and Ronald Reagan.
  - category: heritage
    question: Which campaigner?
    clues:
      - She once ran a fancy goods shop, spent years in Canada and became a Conservative candidate.
      - Her motto was deeds, not words, and her daughters Christabel and Sylvia joined the fight.
      - She led the British suffragettes.
    answer: Emmeline Pankhurst
    also: [Pankhurst, Mrs Pankhurst]
    not: [Emily Davison, Millicent Fawcett, Susan B. Anthony, Sylvia Pankhurst]
    spoken: {Christabel: Christa-bell, Emmeline: Emmaleen}
    level: hard
    fact: Her movement had a team of women bodyguards trained in jiu-jitsu.
  - category: heritage
    question: Which city?
    clues:
      - It opened an underground railway in 1875, and has a bronze statue of a cat lounging on a step.
      - Once called Byzantium, it is home to the Hagia Sophia.
      - Turkey's biggest city, it straddles Europe and Asia.
    answer: Istanbul
    also: [Constantinople]
    not: [Ankara, Athens, Alexandria]
    spoken: {Hagia: Eye-uh}
    level: medium
    fact: Beneath its streets lies an ancient reservoir, where two columns stand on giant stone heads of Medusa.
  - category: heritage
    question: Which conqueror?
    clues:
      - The oldest account of his life says that, as a boy, he was afraid of dogs.
      - Born Temujin, he was buried in secret, and his grandson Kublai ruled China.
      - He founded the Mongol Empire.
    answer: Genghis Khan
    also: [Genghis, Chinggis Khan]
    not: [Attila the Hun, Kublai Khan, Tamerlane]
    spoken: {Genghis: Ghengiss, Kublai: Kooblye}
    level: medium
    fact: He ordered a writing system for his people, though he probably never learned to read.
  - category: heritage
    question: Which monument?
    clues:
      - Its four towers lean slightly outwards, and it was disguised with bamboo scaffolding during the Second World War.
      - Shah Jahan built it in memory of his favourite wife.
      - This white marble tomb stands in Agra, in India.
    answer: Taj Mahal
    also: [Taj]
    not: [Red Fort, Golden Temple, Qutb Minar]
    spoken: {Jahan: Juh-hahn}
    level: easy
    fact: It is cleaned with mud packs, like a face, to draw the yellow stains out of its marble.
  - category: heritage
    question: Which politician?
    clues:
      - This future leader was once turned down for a job as headstrong, obstinate and dangerously self-opinionated.
      - This grocer's daughter from Grantham sent a task force to the Falklands.
      - The Iron Lady, she was Britain's first woman prime minister.
    answer: Margaret Thatcher
    also: [Thatcher, Maggie Thatcher, Mrs Thatcher]
    not: [Theresa May, Golda Meir, Angela Merkel]
    level: easy
    fact: She once told a television audience that she did not expect a woman prime minister in her lifetime.
  - category: heritage
    question: Which author?
    clues:
      - She wrote a scientific paper on fungi, and patented a soft toy in 1903.
      - At Hill Top in the Lake District, she wrote about Jemima Puddle-Duck.
      - She created Peter Rabbit.
    answer: Beatrix Potter
    also: [Potter]
    not: [Enid Blyton, A. A. Milne, Kenneth Grahame]
    level: medium
    fact: She kept a diary in a secret code, which was not cracked until fifteen years after her death.
  - category: heritage
    question: Which year?
    clues:
      - Charlie Chaplin first appeared as the Tramp, and the Panama Canal opened.
      - Enemy soldiers met in no man's land for a famous Christmas truce.
      - An archduke was shot in Sarajevo, and the First World War began.
    answer: "1914"
    also: [nineteen fourteen]
    not: ["1918", "1912", "1915", "1940"]
    level: medium
    fact: That September, Paris sent soldiers to the front in taxis, with the meters running.
  - category: heritage
    question: Which African city?
    clues:
      - Its families hid thousands of medieval manuscripts, and smuggled them to safety in 2012.
      - Mansa Musa endowed a great mud mosque in this trading town of Mali.
      - In English, its name stands for the most faraway place imaginable.
    answer: Timbuktu
    not: [Marrakesh, Zanzibar, Khartoum]
    spoken: {Musa: Moosa, Timbuktu: Timbuck-too}
    level: hard
    fact: In 1824 a French society offered ten thousand francs to the first explorer to get there and come back alive.
  - category: heritage
    question: Which British monarch?
    clues:
      - This ruler had a spaniel called Dash, and hurried home from the coronation to give him a bath.
      - She became Empress of India and wore black for forty years.
      - Prince Albert's widow, she is supposed to have been not amused.
    answer: Queen Victoria
    also: [Victoria]
    not: [Queen Anne, Elizabeth the First, Queen Charlotte]
    level: easy
    fact: As she was already queen, it was she who had to propose to Albert.
  - category: heritage
    question: Which disaster?
    clues:
      - Its official death toll was tiny, and the mayor took one look and went back to bed.
      - It destroyed the old Saint Paul's, giving Christopher Wren his big chance.
      - It began at a bakery in Pudding Lane in 1666.
    answer: Great Fire of London
    also: [Great Fire, Fire of London]
    not: [Great Plague, the Blitz, Great Chicago Fire]
    level: medium
    fact: A French watchmaker was hanged for starting it, though he had not even arrived in the city when it began.
  - category: heritage
    question: Which monument?
    clues:
      - It is named after a New York lawyer, and an early plan for it featured Buffalo Bill.
      - Cary Grant scrambles across it in North by Northwest.
      - Four presidents' faces stare from this cliff in South Dakota.
    answer: Mount Rushmore
    also: [Rushmore]
    not: [Crazy Horse, Lincoln Memorial, Stone Mountain]
    level: easy
    fact: Behind Lincoln's head is an unfinished chamber, meant to hold the nation's most precious documents.
  - category: heritage
    question: Which ship?
    clues:
      - It usually carried French wine, and one of its passengers packed more than a hundred pairs of shoes.
      - Its passengers signed a famous compact off Cape Cod.
      - It carried the Pilgrims to America in 1620.
    answer: Mayflower
    not: [Santa Maria, Golden Hind, Mary Rose]
    level: medium
    fact: One passenger fell overboard and was hauled back, and his descendants include both Presidents Bush.
  - category: heritage
    question: Which disaster?
    clues:
      - Scholars in Paris blamed it on three planets lining up, and wages soared in its wake.
      - Ships brought it to Sicily in 1347, and it killed perhaps a third or more of Europe's people.
      - This medieval epidemic, with a dark name, is blamed on the fleas of rats.
    answer: Black Death
    also: [plague, bubonic plague, Black Plague]
    not: [Spanish flu, smallpox, cholera]
    level: medium
    fact: The word quarantine comes from the forty days that Venice later made ships wait, for fear of plague.
  - category: heritage
    question: Which royal figure?
    clues:
      - This figure won a school prize for keeping a guinea pig, and later worked as a cleaner.
      - She danced with John Travolta at the White House and walked through an Angolan minefield.
      - The mother of William and Harry, she died in Paris in 1997.
    answer: Princess Diana
    also: [Diana, Lady Di, Diana Spencer, Lady Diana, Princess Di, Diana Princess of Wales]
    not: [Sarah Ferguson, Princess Anne, Camilla]
    level: easy
    fact: Her wedding dress had a train twenty-five feet long, which had to be crammed into the coach.
  - category: heritage
    question: Which palace?
    clues:
      - It began as a hunting lodge, and the German Empire was proclaimed there in 1871.
      - A peace treaty was signed in its Hall of Mirrors in 1919.
      - The Sun King moved his court to this vast residence outside Paris.
    answer: Versailles
    also: [Palace of Versailles]
    not: [Louvre, Fontainebleau, Schönbrunn]
    spoken: {Versailles: Vair-sigh}
    level: medium
    fact: In 1783 a sheep, a duck and a cockerel took off from its courtyard in a hot-air balloon, and landed alive.
  - category: heritage
    question: Which prime minister?
    clues:
      - As a child she organised a Monkey Brigade of young messengers, and burned her doll because it was foreign-made.
      - Nehru's daughter, she declared the Emergency in 1975.
      - She was the first woman to lead India, and no relation of the Mahatma.
    answer: Indira Gandhi
    also: [Indira, Mrs Gandhi, Gandhi]
    not: [Sonia Gandhi, Benazir Bhutto, Mahatma Gandhi]
    spoken: {Mahatma: Muh-hahtma}
    level: hard
    fact: She was married in a pink sari made from cotton that her father had spun in prison.
  - category: heritage
    question: Which conqueror?
    clues:
      - He was said to smell delightful, and his hearse was hijacked by one of his own generals.
      - Tutored by Aristotle, he is said to have cut the Gordian knot.
      - This young king from northern Greece overran Persia and Egypt, reached India and died at thirty-two.
    answer: Alexander the Great
    also: [Alexander, Alexander of Macedon]
    not: [Hannibal, Julius Caesar, Cyrus the Great]
    level: medium
    fact: He had his soldiers build a causeway to attack the island of Tyre, which has been a peninsula ever since.
  - category: heritage
    question: Which English monarch?
    clues:
      - This ruler owned dozens of recorders, and once ordered a pair of football boots.
      - He closed the monasteries and made himself head of the Church of England.
      - He had six wives.
    answer: Henry the Eighth
    also: [Henry VIII, King Henry the Eighth, King Henry VIII]
    not: [Henry the Seventh, Henry the Fifth, Edward the Eighth]
    level: easy
    fact: His suits of armour show his waist growing from about thirty-five inches to more than fifty.
  - category: heritage
    question: Which campaigner?
    clues:
      - At ten he sang at the premiere festivities for Gone with the Wind, and at fifteen he entered college.
      - He wrote a famous letter from Birmingham jail and was killed in Memphis.
      - He told a vast crowd in Washington, I have a dream.
    answer: Martin Luther King
    also: [King, Martin Luther King Junior, MLK, Dr King, Luther King]
    not: [Martin Luther, Malcolm X, Jesse Jackson]
    spoken: {Luther: Loothur}
    level: easy
    fact: He was a Star Trek fan, and persuaded the actress who played Uhura not to leave the show.
  - category: heritage
    question: Which painter?
    clues:
      - He taught at a school in Ramsgate and preached to Belgian miners before taking up art.
      - His brother Theo supported him while he painted The Starry Night.
      - This Dutchman cut off his own ear.
    answer: Vincent van Gogh
    also: [van Gogh, Vincent]
    not: [Rembrandt, Paul Gauguin, Claude Monet]
    spoken: {Gogh: Goff}
    level: easy
    fact: A real grasshopper was found stuck in the paint of one of his pictures of olive trees.
  - category: heritage
    question: Which novelist?
    clues:
      - She accepted a proposal and withdrew the next morning, and her aunt was tried for shoplifting lace.
      - She wrote Emma and Persuasion, and lies in Winchester Cathedral.
      - She created Mister Darcy in Pride and Prejudice.
    answer: Jane Austen
    also: [Austen]
    not: [Charlotte Brontë, Jane Eyre, George Eliot]
    level: medium
    fact: She brewed her own beer, and mentions the word baseball in Northanger Abbey.
  - category: heritage
    question: Which battle?
    clues:
      - News of it took sixteen days to reach London, and Turner later painted it for the king.
      - It opened with the signal, England expects that every man will do his duty.
      - Nelson died winning it, and his column stands in a London square named after it.
    answer: Battle of Trafalgar
    also: [Trafalgar]
    not: [Waterloo, Battle of the Nile, Jutland]
    level: medium
    fact: Nelson, the hero of the day, suffered from seasickness throughout his career.
  - category: heritage
    question: Which monument?
    clues:
      - It has to be repainted by hand, and it grows a tiny bit taller in hot weather.
      - It sparkles at night, and looks like a giant letter A made of iron.
      - It is the most famous landmark in Paris.
    answer: Eiffel Tower
    also: [Tour Eiffel, Eiffel]
    not: [Arc de Triomphe, Blackpool Tower, Notre-Dame]
    level: child
    fact: A trickster once sold it to a scrap metal dealer, and ran off with the money.
  - category: heritage
    question: Which temple?
    clues:
      - Built for the god Vishnu in the twelfth century, it later turned Buddhist and now appears on a national flag.
      - The Khmer kings surrounded its five lotus-shaped towers with a vast moat.
      - It is Cambodia's most famous sight.
    answer: Angkor Wat
    also: [Angkor]
    not: [Borobudur, Bagan, Taj Mahal]
    level: hard
    fact: Unusually for a Khmer temple it faces west, and at the equinox the Sun rises right over its central tower.
  - category: heritage
    question: Which year?
    clues:
      - Adam Smith published The Wealth of Nations, and Captain Cook set out on his last voyage.
      - Its Roman numerals are on the tablet held by the Statue of Liberty.
      - The American Declaration of Independence was adopted on its fourth of July.
    answer: "1776"
    also: [seventeen seventy-six]
    not: ["1789", "1775", "1783"]
    level: hard
    fact: John Adams predicted that Americans would celebrate for ever with parades and illuminations, on the second of July.
  - category: heritage
    question: Which scientist?
    clues:
      - He was twice a member of Parliament, and lost a fortune on the stock market.
      - He split sunlight with a prism and set out three laws of motion.
      - A falling apple is said to have set him thinking about gravity.
    answer: Isaac Newton
    also: [Newton]
    not: [Galileo, Albert Einstein, Robert Hooke]
    level: easy
    fact: To study how we see colour, he slid a blunt needle behind his own eyeball and took notes.
  - category: heritage
    question: Which writer?
    clues:
      - He was recorded hoarding malt during a shortage, and his twins were probably named after a baker and his wife.
      - His company built the Globe, and he was born in Stratford.
      - He wrote Hamlet and Romeo and Juliet.
    answer: William Shakespeare
    also: [Shakespeare, the Bard]
    not: [Christopher Marlowe, Geoffrey Chaucer, Charles Dickens]
    level: easy
    fact: Most of the moons of Uranus are named after his characters.
  - category: heritage
    question: Which novelist?
    clues:
      - She did her courting beside her mother's grave, and kept what she believed was her husband's heart.
      - She began her masterpiece at eighteen, during a rainy summer of ghost stories with Lord Byron.
      - She wrote Frankenstein.
    answer: Mary Shelley
    also: [Shelley, Mary Wollstonecraft Shelley]
    not: [Mary Wollstonecraft, Emily Brontë, Bram Stoker, Percy Shelley]
    level: hard
    fact: She also wrote The Last Man, a novel about a pandemic in the twenty-first century.
  - category: heritage
    question: Which scientist?
    clues:
      - He dropped out of medical school, and joined a student dining club that once ate an owl.
      - He was seasick for much of five years aboard the Beagle.
      - He explained evolution in On the Origin of Species.
    answer: Charles Darwin
    also: [Darwin]
    not: [Charles Dickens, Gregor Mendel, Alfred Wallace]
    level: easy
    fact: Before proposing, he listed the pros and cons of marriage, noting that a wife was better than a dog anyhow.
  - category: heritage
    question: Which royal wife?
    clues:
      - She learned her manners in the Netherlands and France, and doted on a lapdog called Purkoy.
      - Her king broke with Rome to marry her, and her daughter became a great queen.
      - She was the second wife of Henry the Eighth, and the first to be beheaded.
    answer: Anne Boleyn
    also: [Boleyn]
    not: [Anne of Cleves, Jane Seymour, Catherine Howard]
    spoken: {Boleyn: Bo-lin}
    level: medium
    fact: Seventeen love letters that Henry wrote to her ended up, of all places, in the Vatican Library.
  - category: heritage
    question: Which campaigner?
    clues:
      - She first wrote under a pen name meaning cornflower, and later took a degree at Oxford.
      - She blogged for the BBC at eleven, and shared the Nobel Peace Prize at seventeen.
      - This Pakistani schoolgirl survived being shot by the Taliban for defending girls' education.
    answer: Malala Yousafzai
    also: [Malala, Yousafzai]
    not: [Greta Thunberg, Benazir Bhutto, Nadia Murad]
    spoken: {Yousafzai: Yoosufzye}
    level: medium
    fact: She was in a chemistry lesson when she heard about her Nobel Prize, and stayed until the end of school.
  - category: heritage
    question: Which scientist?
    clues:
      - He helped to design a refrigerator, and was a keen sailor who kept running aground.
      - He was a Swiss patent clerk when he published four revolutionary papers in 1905.
      - This wild-haired genius gave us the theory of relativity.
    answer: Albert Einstein
    also: [Einstein]
    not: [Isaac Newton, Niels Bohr, Robert Oppenheimer]
    level: easy
    fact: He promised his first wife his Nobel Prize money in their divorce, years before he had won it.
  - category: heritage
    question: Which building?
    clues:
      - Its Danish architect walked away in 1966 and never came back to see it finished.
      - Paid for largely by a lottery, it stands on Bennelong Point under a million tiles.
      - Its white sails rise beside Australia's famous Harbour Bridge.
    answer: Sydney Opera House
    also: [Opera House]
    not: [Royal Albert Hall, Guggenheim, Sydney Tower]
    level: easy
    fact: A net was put over its orchestra pit after a live chicken left the stage and landed on a cellist.
  - category: heritage
    question: Which scientist?
    clues:
      - This future professor studied at a secret, illegal university, and went on honeymoon by bicycle.
      - She won Nobel Prizes in both physics and chemistry.
      - This Polish-born Parisian discovered radium with her husband Pierre.
    answer: Marie Curie
    also: [Curie, Madame Curie, Maria Skłodowska]
    not: [Rosalind Franklin, Lise Meitner, Ada Lovelace, Pierre Curie]
    level: medium
    fact: Her daughter Irene won a Nobel Prize too, and so did her son-in-law.
  - category: heritage
    question: Which British monarch?
    clues:
      - This sovereign bred racing pigeons, and once hid behind a bush to avoid a Romanian guest.
      - She appeared to parachute into the London Olympics with James Bond.
      - She loved corgis and reigned for seventy years.
    answer: Elizabeth the Second
    also: [Elizabeth II, Queen Elizabeth the Second, Elizabeth Windsor, Queen Elizabeth, the Queen]
    not: [Elizabeth the First, Victoria, George the Sixth, Queen Elizabeth the First, the Queen Mother]
    level: easy
    fact: She sent her first email in 1976, from a military research centre.
  - category: heritage
    question: Which leader?
    clues:
      - He combed his thinning hair forward, and banned carts from his city's streets in the daytime.
      - He crossed the Rubicon, and he came, saw and conquered.
      - Brutus and others stabbed him on the Ides of March.
    answer: Julius Caesar
    also: [Caesar]
    not: [Augustus, Nero, Mark Antony]
    spoken: {Ides: Eyedz}
    level: easy
    fact: To get his new calendar into step, he made the year forty-six BC last four hundred and forty-five days.
  - category: heritage
    question: Which American president?
    clues:
      - He bred mules, ran a large whiskey distillery and had a hound called Sweetlips.
      - He crossed the icy Delaware on Christmas night and retired to Mount Vernon.
      - He was the very first to hold the office.
    answer: George Washington
    also: [Washington]
    not: [Thomas Jefferson, John Adams, Abraham Lincoln]
    level: easy
    fact: His false teeth were never wooden, but included hippopotamus ivory and real human teeth.
  - category: heritage
    question: Which outlaw?
    clues:
      - As a boy he was given a green sash for saving a child from drowning, and he wore it when captured.
      - This son of an Irish convict made his last stand at Glenrowan in 1880.
      - Australia's most famous bushranger, he wore a home-made iron helmet.
    answer: Ned Kelly
    also: [Kelly, Edward Kelly]
    not: [Jesse James, Ben Hall, Dick Turpin]
    level: hard
    fact: A film about his gang, made in 1906, is regarded as the world's first full-length feature.
  - category: heritage
    question: Which military operation?
    clues:
      - Its final retreat was covered by rifles that fired themselves, worked by dripping water.
      - Mel Gibson starred in a film named after this Turkish peninsula.
      - Australians and New Zealanders remember its 1915 landings on Anzac Day.
    answer: Gallipoli
    also: [Dardanelles, Gallipoli campaign]
    not: [Somme, Tobruk, Kokoda]
    spoken: {Gallipoli: Gah-lipperly}
    level: hard
    fact: Soldiers there were so short of grenades that they made their own from empty jam tins.
  - category: heritage
    question: Which archaeological find?
    clues:
      - A German art student once jumped into it in costume, and the police had trouble finding him.
      - It guards the tomb of China's first emperor.
      - It consists of thousands of life-size clay fighting men, drawn up in ranks.
    answer: Terracotta Army
    also: [Terracotta Warriors, Terracotta Soldiers, Terracotta Men]
    not: [Forbidden City, Ming Tombs, Great Wall]
    level: medium
    fact: Its figures were given real weapons, including tens of thousands of bronze arrowheads.
  - category: heritage
    question: Which spy?
    clues:
      - Once a trainee kindergarten teacher, this agent was known to one side as H twenty-one.
      - The French shot her in 1917 for working for Germany.
      - This exotic dancer's name became a byword for a seductive secret agent.
    answer: Mata Hari
    not: [Josephine Baker, Edith Cavell, Nancy Wake]
    level: hard
    fact: Her home town, in the Dutch province of Friesland, has put up a statue of her dancing.
  - category: heritage
    question: Which writer?
    clues:
      - She pasted film stars on her wall, and left a tin of marbles with a neighbour for safe keeping.
      - For two years she lived behind a movable bookcase in Amsterdam.
      - This Jewish girl kept a diary while hiding from the Nazis.
    answer: Anne Frank
    also: [Frank]
    not: [Sophie Scholl, Corrie ten Boom, Helen Keller]
    level: easy
    fact: Saplings from the chestnut tree that she watched from the attic have been planted around the world.
  - category: heritage
    question: Which event?
    clues:
      - It is named after a town where it did not take place, and a young Martin Scorsese helped to film it.
      - Held on a dairy farm, it was closed by Jimi Hendrix, and Snoopy's bird friend is named after it.
      - About four hundred thousand hippies gathered in the mud of New York State for it in 1969.
    answer: Woodstock
    also: [Woodstock Festival]
    not: [Glastonbury, Monterey, Live Aid]
    level: medium
    fact: Jimi Hendrix did not play until Monday morning, by which time most of the crowd had gone home.
  - category: heritage
    question: Which American?
    clues:
      - She was a newspaper's roving camera girl before her marriage, and a New York book editor in later life.
      - She made the pillbox hat famous and compared her White House years to Camelot.
      - Widowed in Dallas, she went on to marry a Greek shipping tycoon.
    answer: Jackie Kennedy
    also: [Jacqueline Kennedy, Jackie Onassis, Jackie O, Jacqueline Kennedy Onassis, Kennedy, Jackie, Jacqueline Onassis]
    not: [Eleanor Roosevelt, Nancy Reagan, Lady Bird Johnson, Ethel Kennedy]
    level: medium
    fact: As an editor, she worked on Michael Jackson's autobiography, Moonwalk.
  - category: heritage
    question: Which ancient building?
    clues:
      - It served as a church and a mosque, then blew up in 1687 while storing gunpowder.
      - Lord Elgin shipped many of its sculptures to London.
      - This temple of Athena crowns the Acropolis.
    answer: Parthenon
    not: [Pantheon, Colosseum, Temple of Artemis]
    spoken: {Acropolis: Acroppolis, Elgin: Elghin}
    level: hard
    fact: There is a full-size copy of it in Nashville, Tennessee, complete with a giant gilded goddess.
  - category: heritage
    question: Which ancient town?
    clues:
      - It was banned from holding games after a riot between rival fans, and was bombed by the Allies in 1943.
      - Plaster poured into hollows in the ground revealed the shapes of its people.
      - Vesuvius buried it in the year seventy-nine.
    answer: Pompeii
    not: [Herculaneum, Troy, Naples]
    spoken: {Pompeii: Pom-pay}
    level: easy
    fact: Dozens of takeaway food counters have been dug up there, one painted with ducks and a cockerel.
  - category: heritage
    question: Which ancient ruler?
    clues:
      - He owned about a hundred and thirty walking sticks, some boomerangs and a pair of trumpets.
      - Howard Carter peered into his tomb in 1922 and saw wonderful things.
      - This boy pharaoh is known for his golden mask.
    answer: Tutankhamun
    also: [Tutankhamen, King Tut, Tut]
    not: [Ramesses, Akhenaten, Khufu]
    spoken: {Tutankhamun: Tootan-kahmoon}
    level: easy
    fact: In 2014 the beard was knocked off his mask at the museum, and hastily stuck back on with glue.
  - category: heritage
    question: Which ancient structure?
    clues:
      - Miles of it were flattened to build an army road, and a Victorian town clerk bought stretches to save them.
      - A much-loved sycamore beside it was illegally felled in 2023.
      - A Roman emperor had it built from coast to coast across northern England.
    answer: Hadrian's Wall
    also: [Roman Wall]
    not: [Antonine Wall, Offa's Dyke, Watling Street]
    level: medium
    fact: It has never marked the border with Scotland, and lies entirely in England.
  - category: heritage
    question: Which structure?
    clues:
      - Two months before work began, the man responsible announced that nobody had any intention of building it.
      - Ronald Reagan challenged Gorbachev to tear it down.
      - It split the German capital until 1989.
    answer: Berlin Wall
    not: [Iron Curtain, Brandenburg Gate, Maginot Line]
    spoken: {Gorbachev: Gorbachoff}
    level: easy
    fact: In 1963 a man escaped by taking the windscreen off a sports car and driving under the checkpoint barrier.
  - category: heritage
    question: Which explorer?
    clues:
      - He was once sent home in chains, and two cities claim to have his bones.
      - This Genoese sailor's ships were the Niña, the Pinta and the Santa Maria.
      - He crossed the Atlantic for Spain in 1492.
    answer: Christopher Columbus
    also: [Columbus]
    not: [Magellan, Vasco da Gama, Amerigo Vespucci]
    spoken: {Genoese: Jenno-eez, Pinta: Peenta}
    level: easy
    fact: He reported seeing three mermaids, less beautiful than he expected, which were probably manatees.
  - category: heritage
    question: Which American?
    clues:
      - A friend of Mark Twain, she toured in vaudeville and helped to bring the Akita dog to America.
      - Her teacher, Anne Sullivan, spelled words into her hand.
      - Deaf and blind from infancy, she became a famous author and campaigner.
    answer: Helen Keller
    also: [Keller]
    not: [Anne Sullivan, Laura Bridgman, Louis Braille]
    level: hard
    fact: In 1946 she took the controls of a plane over the Mediterranean, guided by signs in her hand.
  - category: heritage
    question: Which monument?
    clues:
      - This giant wears sandals, and once had a job as a lighthouse.
      - A present from France, she has turned green and wears a spiky crown.
      - She holds up her torch in New York harbour.
    answer: Statue of Liberty
    also: [Lady Liberty, Liberty]
    not: [Christ the Redeemer, Liberty Bell, Mount Rushmore]
    level: child
    fact: Her copper skin is only about as thick as two coins pressed together.
  - category: heritage
    question: Which historic building?
    clues:
      - It has served as a mint, an observatory and a zoo, with a polar bear that went fishing.
      - Legend says that the kingdom will fall if its ravens leave.
      - Beefeaters guard the Crown Jewels here.
    answer: Tower of London
    also: [The Tower]
    not: [Windsor Castle, Tower Bridge, Buckingham Palace]
    level: medium
    fact: One of its ravens, called George, was dismissed in 1986 for destroying television aerials.
  - category: heritage
    question: Which historical figure?
    clues:
      - Born in York, he fought for Spain as a soldier, and later went by the name John Johnson.
      - He was found beneath the House of Lords with thirty-six barrels of gunpowder.
      - Britain burns his effigy on the fifth of November.
    answer: Guy Fawkes
    also: [Fawkes, Guido Fawkes]
    not: [Robert Catesby, Oliver Cromwell, Dick Turpin]
    level: medium
    fact: The everyday word guy, meaning a man, comes from his first name.
  - category: heritage
    question: Which political figure?
    clues:
      - A former radio actress, she died at thirty-three, and her embalmed body was hidden in Milan under a false name.
      - She championed the shirtless ones from a balcony in Buenos Aires.
      - In a musical, she asks Argentina not to cry for her.
    answer: Eva Perón
    also: [Evita, Evita Perón, Perón]
    not: [Isabel Perón, Imelda Marcos, Eva Braun, Juan Perón]
    spoken: {Eva: Aiva}
    level: hard
    fact: A town near Buenos Aires was laid out so that, from the air, its streets form her profile.
  - category: heritage
    question: Which wartime event?
    clues:
      - Its planners studied the public's holiday snaps, and a Spanish chicken farmer told lies to protect it.
      - Its beaches were called Utah, Omaha, Gold, Juno and Sword.
      - Allied troops stormed ashore in France on the sixth of June 1944.
    answer: D-Day
    also: [Normandy landings, Operation Overlord, Normandy invasion, Normandy, Overlord, Battle of Normandy]
    not: [Dunkirk, VE Day, Battle of the Bulge]
    level: medium
    fact: A Scottish piper marched up and down Sword Beach, playing under fire, and lived to be eighty-eight.
  - category: heritage
    question: Which ancient queen?
    clues:
      - Her name means the beautiful one has come, and her husband made his kingdom worship the disc of the Sun.
      - She was the chief wife of the pharaoh Akhenaten.
      - Her painted bust, with its tall blue crown, went from Egypt to a Berlin museum.
    answer: Nefertiti
    not: [Cleopatra, Nefertari, Hatshepsut]
    spoken: {Akhenaten: Ahkenahten}
    level: hard
    fact: Her famous bust has only one inlaid eye, and the other has never been found.
  - category: heritage
    question: Which ancient building?
    clues:
      - A pope once planned to turn it into a wool factory, and in its heyday sailors worked its sunshade.
      - Properly called the Flavian Amphitheatre, it had lifts to raise wild beasts through the floor.
      - Gladiators fought in this great arena in Rome.
    answer: Colosseum
    also: [Coliseum]
    not: [Pantheon, Circus Maximus, Parthenon]
    level: easy
    fact: A Victorian botanist counted four hundred and twenty kinds of plant growing in its ruins.
  - category: heritage
    question: Which building?
    clues:
      - An Irishman won the competition to design it, and sheep grazed its lawn during the First World War.
      - Its address is sixteen hundred Pennsylvania Avenue.
      - The American president works here, in the Oval Office.
    answer: White House
    not: [Capitol, Pentagon, Camp David]
    level: easy
    fact: President Benjamin Harrison had electric lights put in, but his family were afraid to touch the switches.
  - category: heritage
    question: Which warrior leader?
    clues:
      - According to one historian, this leader let a hare loose before battle, to foretell the result.
      - She led the Iceni tribe, and her statue drives a chariot beside Westminster Bridge.
      - This ancient British queen rose against the Romans.
    answer: Boudica
    also: [Boudicca, Boadicea]
    not: [Cartimandua, Guinevere, Joan of Arc]
    spoken: {Iceni: Eye-seenye}
    level: hard
    fact: Her name comes from a Celtic word for victory, so she was, in a way, the first Queen Victoria.
  - category: heritage
    question: Which document?
    clues:
      - It demands standard measures for wine and ale, and was cancelled within about ten weeks.
      - Rebel barons obtained it in a meadow at Runnymede.
      - King John sealed this list of liberties, known by a Latin name, in 1215.
    answer: Magna Carta
    not: [Domesday Book, Bill of Rights, Declaration of Arbroath]
    spoken: {Runnymede: Runnymeed}
    level: medium
    fact: A copy that Harvard bought for under thirty dollars turned out, in 2025, to be an original from the year 1300.
  - category: heritage
    question: Which ruler?
    clues:
      - He wrote a romantic novella, cheated at cards and chose the bee as his emblem.
      - Born in Corsica, he crowned himself in Notre-Dame.
      - This French emperor met his Waterloo.
    answer: Napoleon Bonaparte
    also: [Napoleon, Bonaparte, Napoleon the First]
    not: [Napoleon the Third, Louis the Fourteenth, Charlemagne]
    spoken: {Notre-Dame: Notra Dahm}
    level: easy
    fact: He was of about average height for a Frenchman of his day, whatever British cartoonists said.
  - category: heritage
    question: Which Victorian?
    clues:
      - She lost heavily on the horses, and Charles Dickens read to her on her deathbed.
      - Lord Byron's daughter, she wrote notes on Charles Babbage's Analytical Engine.
      - Often called the first computer programmer, she has a surname that joins deep affection to a delicate fabric.
    answer: Ada Lovelace
    also: [Lovelace, Countess of Lovelace, Ada, Ada Byron]
    not: [Grace Hopper, Mary Shelley, Mary Somerville]
    level: hard
    fact: At twelve she studied birds' wings and planned a book on flying machines, called Flyology.
  - category: heritage
    question: Which island?
    clues:
      - Its runway was lengthened for the Space Shuttle, and its chiefs once competed through a race for a seabird's egg.
      - This remote speck in the Pacific was annexed by Chile in 1888.
      - It is famous for its giant stone heads.
    answer: Easter Island
    also: [Rapa Nui]
    not: [Christmas Island, Pitcairn, Tahiti]
    level: medium
    fact: Its famous heads have bodies, and many are simply buried up to the shoulders.
  - category: heritage
    question: Which historical figure?
    clues:
      - Baptised Rebecca, she met King James's court and was buried at Gravesend in Kent.
      - A daughter of Chief Powhatan, she married the tobacco planter John Rolfe.
      - Disney paired her with John Smith and had her sing Colors of the Wind.
    answer: Pocahontas
    also: [Matoaka]
    not: [Sacagawea, Hiawatha, Mulan]
    spoken: {Pocahontas: Poka-hontus}
    level: medium
    fact: Her famous name was a childhood nickname, meaning something like playful one.
  - category: heritage
    question: Which American president?
    clues:
      - He once held a licence to sell liquor, and nearly fought a duel with broadswords.
      - His address at Gettysburg lasted about two minutes.
      - This tall opponent of slavery was shot in a theatre.
    answer: Abraham Lincoln
    also: [Lincoln, Abe Lincoln, Honest Abe]
    not: [George Washington, Ulysses Grant, Thomas Jefferson]
    level: easy
    fact: He held a patent, for a device to lift riverboats over sandbanks.
  - category: heritage
    question: Which scandal?
    clues:
      - The evidence included tubes of lip balm with microphones hidden inside.
      - Two reporters pursued it with help from a source who met them in a parking garage.
      - It forced Richard Nixon to resign.
    answer: Watergate
    also: [Watergate scandal]
    not: [Whitewater, Iran-Contra, Profumo affair]
    level: medium
    fact: The guard who discovered the break-in played himself in the film All the President's Men.
  - category: heritage
    question: Which ancient ruler?
    clues:
      - Plutarch says that this monarch spoke many languages, and once had a salted fish hooked onto a lover's line.
      - She had children with both Julius Caesar and Mark Antony.
      - Legend says that this Egyptian queen died from the bite of an asp.
    answer: Cleopatra
    also: [Cleopatra the Seventh]
    not: [Nefertiti, Hatshepsut, Helen of Troy]
    level: easy
    fact: She lived closer in time to the Moon landing than to the building of the Great Pyramid.
  - category: heritage
    question: Which museum object?
    clues:
      - It is a thank-you note from some priests to a boy king, partly for tax breaks.
      - It says the same thing in three scripts, one of them Greek.
      - This slab in the British Museum unlocked Egyptian hieroglyphs.
    answer: Rosetta Stone
    also: [Rosetta]
    not: [Dead Sea Scrolls, Stone of Scone, Elgin Marbles]
    level: medium
    fact: It carries a fourth text too, painted on its side in English, saying that the British Army captured it.
  - category: heritage
    question: Which religious figure?
    clues:
      - He began his life story by calling himself a simple countryman, and apologised for his poor Latin.
      - Kidnapped from Britain at sixteen, he has a feast day for which Chicago dyes its river green.
      - Ireland honours its patron with shamrocks and parades.
    answer: Saint Patrick
    also: [Patrick, St Patrick, Saint Paddy]
    not: [Saint David, Saint Andrew, Saint Columba]
    level: medium
    fact: Ireland had no snakes for him to banish, as none got there after the Ice Age.
  - category: heritage
    question: Which artist?
    clues:
      - He was admired for playing the lyre, and is said to have bought caged birds just to free them.
      - He filled notebooks with mirror writing and drew the Vitruvian Man.
      - He painted the Mona Lisa.
    answer: Leonardo da Vinci
    also: [Leonardo, da Vinci]
    not: [Michelangelo, Raphael, Botticelli]
    spoken: {Vinci: Vinchy}
    level: easy
    fact: One of his to-do lists includes the task, describe the tongue of the woodpecker.
  - category: heritage
    question: Which historical figure?
    clues:
      - This figure's home village was excused from taxes for over three centuries, as a royal thank-you.
      - Guided by voices, this peasant teenager helped to lift the siege of Orleans.
      - The English had this French heroine burned at the stake.
    answer: Joan of Arc
    also: [Jeanne d'Arc, Saint Joan, Maid of Orleans]
    not: [Marie Antoinette, Boudica, Eleanor of Aquitaine]
    level: medium
    fact: She survived jumping from a prison tower some sixty feet high.
  - category: heritage
    question: Which novelist?
    clues:
      - As a child she made books the size of a matchbox, and she later fell for her teacher in Brussels.
      - She grew up in the parsonage at Haworth with Emily and Anne.
      - She wrote Jane Eyre.
    answer: Charlotte Brontë
    also: [Charlotte, Brontë]
    not: [Emily Brontë, Anne Brontë, Jane Austen]
    spoken: {Brontë: Brontee, Haworth: Howerth, Eyre: Air}
    level: hard
    fact: The book of poems that she published with her sisters sold two copies in its first year.
  - category: heritage
    question: Which Victorian?
    clues:
      - She carried a pet owl in her pocket, and did much of her life's work from her bed.
      - She fought filth in army hospitals during the Crimean War.
      - This nurse was the Lady with the Lamp.
    answer: Florence Nightingale
    also: [Nightingale]
    not: [Mary Seacole, Edith Cavell, Clara Barton]
    level: medium
    fact: You can still hear her voice, which was recorded on a wax cylinder in 1890.
  - category: heritage
    question: Which religious figure?
    clues:
      - Given a pope's white limousine, this figure promptly raffled it off.
      - Born in Skopje, she founded the Missionaries of Charity and won the Nobel Peace Prize.
      - This tiny nun in a blue-bordered sari cared for the poor of Calcutta.
    answer: Mother Teresa
    also: [Teresa, Saint Teresa, Teresa of Calcutta]
    not: [Teresa of Ávila, Bernadette, Florence Nightingale]
    spoken: {Skopje: Skopyay}
    level: medium
    fact: She had her Nobel banquet cancelled, and asked for the money to go to the poor.
  - category: heritage
    question: Which mathematician?
    clues:
      - He ran marathons at close to Olympic standard and chained his mug to a radiator.
      - He proposed a test for whether machines can think, and was pardoned in 2013.
      - Benedict Cumberbatch played this Enigma codebreaker in The Imitation Game.
    answer: Alan Turing
    also: [Turing]
    not: [Charles Babbage, John Nash, Stephen Hawking]
    level: medium
    fact: He buried two bars of silver for safety during the war, and could never find them again.
  - category: heritage
    question: Which tourist attraction?
    clues:
      - It is named after seabirds, and protesters once occupied it for nineteen months.
      - Al Capone served time there, and three men left it on a raft of raincoats.
      - Known as the Rock, this island prison sits in San Francisco Bay.
    answer: Alcatraz
    not: [San Quentin, Sing Sing, Robben Island]
    level: medium
    fact: The guards' families lived on the island too, and their children took a boat to school.
  - category: heritage
    question: Which businesswoman?
    clues:
      - Born in Strasbourg, she claimed to have taught art to a king's sister at Versailles.
      - She modelled the severed heads of the French Revolution, then settled her exhibition in Baker Street.
      - Her name is on a famous museum of waxworks.
    answer: Madame Tussaud
    also: [Tussaud, Marie Tussaud, Madame Tussauds]
    not: [Madame de Pompadour, Madame Bovary, Coco Chanel]
    spoken: {Tussaud: Too-sawd}
    level: medium
    fact: A model that she made of herself in her eighties has been displayed in London for generations.
  - category: heritage
    question: Which year?
    clues:
      - Concorde and the jumbo jet both made their first flights, and Monty Python reached television.
      - The Beatles walked across Abbey Road, and Bryan Adams later sang about its summer.
      - Neil Armstrong stepped onto the Moon.
    answer: "1969"
    also: [nineteen sixty-nine, sixty-nine]
    not: ["1968", "1967", "1970"]
    spoken: {Concorde: Konkord}
    level: medium
    fact: The internet's forerunner sent its first message that year, and crashed after two letters.
  - category: heritage
    question: Which noblewoman?
    clues:
      - She appears in the Domesday Book, and Tennyson thought up a poem about her while waiting for a train.
      - In the legend, she protested against her husband's taxes while Peeping Tom looked on.
      - She is said to have ridden naked through Coventry.
    answer: Lady Godiva
    also: [Godiva]
    not: [Guinevere, Maid Marian, Lady Jane Grey]
    spoken: {Domesday: Doomsday, Godiva: Go-dyva}
    level: hard
    fact: Peeping Tom was only added to her story some six hundred years after her death.
  - category: heritage
    question: Which American?
    clues:
      - She sued the rap duo Outkast for naming a song after her.
      - This seamstress set off a year-long boycott in Montgomery, Alabama.
      - She refused to give up her bus seat to a white passenger.
    answer: Rosa Parks
    also: [Parks]
    not: [Harriet Tubman, Coretta Scott King, Ruby Bridges]
    level: medium
    fact: The driver who had her arrested had already put her off his bus twelve years earlier.
  - category: heritage
    question: Which English monarch?
    clues:
      - He had a white boar as his badge, and a Canadian-born cabinet maker built his coffin.
      - Shakespeare has him offer his kingdom for a horse at Bosworth.
      - His bones were found under a car park in Leicester.
    answer: Richard the Third
    also: [Richard III, King Richard the Third]
    not: [Richard the Lionheart, Richard the Second, Henry the Seventh]
    level: hard
    fact: The dig that found him struck his bones on its very first day.
  - category: heritage
    question: Which monarch?
    clues:
      - She inherited a throne at six days old, and her secret letters were smuggled in beer barrels.
      - She was raised in France, held captive in England and executed at Fotheringhay.
      - Her cousin Elizabeth signed the death warrant of this Catholic ruler from north of the border.
    answer: Mary Queen of Scots
    also: [Mary Stuart, Queen of Scots]
    not: [Mary Tudor, Bloody Mary, Lady Jane Grey]
    level: medium
    fact: She was nearly six feet tall, and her little dog was found hiding in her skirts after her execution.
  - category: heritage
    question: Which protest?
    clues:
      - Its participants swept up afterwards, and reportedly replaced the one padlock that they broke.
      - Men disguised as Mohawks emptied three hundred and forty-two chests, in anger at British taxes.
      - American colonists tipped the makings of a hot drink into a Massachusetts harbour.
    answer: Boston Tea Party
    also: [Tea Party]
    not: [Boston Massacre, Whiskey Rebellion, Stamp Act]
    level: medium
    fact: Much of the cargo floated, so men rowed out the next day to beat it under with oars.
  - category: heritage
    question: Which people?
    clues:
      - They loved combing their hair, washed every Saturday and made ice skates out of bones.
      - They believed in Odin and Thor, and their helmets did not really have horns.
      - These fierce raiders from Norway and Denmark sailed in longships.
    answer: Vikings
    also: [Norsemen, Norse]
    not: [Saxons, Celts, Normans]
    level: child
    fact: Bluetooth is named after one of their kings, and its logo is his initials in runes.
  - category: heritage
    question: Which historic site?
    clues:
      - A crane filming a beer advert chipped its sacred stone, and Yale kept its relics for a century.
      - Hikers reach it through the Sun Gate after days on a trail from near Cusco.
      - This Inca citadel perches high in the mountains of Peru.
    answer: Machu Picchu
    not: [Chichen Itza, Cusco, Teotihuacan]
    spoken: {Cusco: Koosko, Picchu: Peechoo}
    level: medium
    fact: In 2020 it opened for a single Japanese tourist, who had been stranded nearby for seven months.
  - category: heritage
    question: Which pioneer?
    clues:
      - This Kansas native designed a clothing line, and once whisked Eleanor Roosevelt off to Baltimore and back in evening dress.
      - She was the first woman to fly solo across the Atlantic.
      - Her plane vanished over the Pacific in 1937.
    answer: Amelia Earhart
    also: [Earhart]
    not: [Amy Johnson, Bessie Coleman, Charles Lindbergh]
    spoken: {Earhart: Airhart, Eleanor: Ellinor}
    level: medium
    fact: As a girl she built her own roller coaster off the roof of a shed.
  - category: heritage
    question: Which film?
    clues:
      - Its hero's street dog, Dante, turns into a glowing creature with wings.
      - A boy called Miguel loves music, but his family of shoemakers has banned it.
      - In this Pixar story, skeletons sing Remember Me on Mexico's Day of the Dead.
    answer: Coco
    not: [Encanto, The Book of Life, Soul]
    level: child
    fact: The title is the name of Miguel's great-grandmother, and not of the boy himself.
  - category: heritage
    question: Which film?
    clues:
      - A tune from a chewing gum advert keeps coming back in it, at the worst moments.
      - Its memories are glowing balls, kept in the head of a girl called Riley.
      - Its heroes are Joy, Sadness, Anger, Fear and Disgust.
    answer: Inside Out
    also: [Inside Out 2]
    not: [Soul, Elemental, Turning Red]
    level: child
    fact: In Japan, the broccoli that Riley hates was changed to green peppers, which Japanese children dislike more.
  - category: heritage
    question: Which film?
    clues:
      - Its mystery is solved thanks to some poisonous flowers and a handful of blueberries.
      - A very slow sloth called Flash works behind a counter in it.
      - Judy Hopps, a rabbit police officer, teams up with a fox.
    answer: Zootopia
    also: [Zootropolis, Zootopia 2]
    not: [Sing, Madagascar, The Bad Guys]
    level: child
    fact: Its newsreader changes from country to country, and is a panda in China and a koala in Australia.
  - category: heritage
    question: Which film?
    clues:
      - Its hero is struck by lightning on a roof, while holding a mushroom.
      - Its hero steers a clumsy young man by pulling his hair.
      - A rodent called Remy becomes a chef in Paris.
    answer: Ratatouille
    not: [Flushed Away, Stuart Little, Luca]
    spoken: {Ratatouille: Ratta-too-ee}
    level: child
    fact: Its artists let real fruit and vegetables rot, so that they could draw the rubbish properly.
  - category: heritage
    question: Which film?
    clues:
      - A boy in it needs just one more badge, and is finally given a bottle top.
      - Its dogs wear talking collars, and are easily distracted by squirrels.
      - An old man flies his house away with thousands of balloons.
    answer: Up
    also: [Pixar's Up]
    not: [Cars, Onward, Toy Story]
    level: child
    fact: In 2011 a team really did fly a small house, using three hundred giant weather balloons.
  - category: heritage
    question: Which film?
    clues:
      - Its tough guys have secret dreams, and one of them collects tiny unicorns.
      - Its heroine has a frying pan and a chameleon, and longs to see the floating lanterns.
      - In this Disney story, Flynn Rider finds a princess with very, very long hair.
    answer: Tangled
    also: [Rapunzel]
    not: [Frozen, Enchanted, Mulan]
    level: child
    fact: The heroine's hair is about seventy feet long, which is longer than a bowling lane.
  - category: heritage
    question: Which film?
    clues:
      - Its hero hates his office job, and tells his wife that he is going bowling.
      - Its children are Violet, Dash and baby Jack-Jack.
      - This Pixar family of superheroes wears matching red suits.
    answer: The Incredibles
    also: [Incredibles 2]
    not: [Big Hero 6, Megamind, Fantastic Four]
    level: child
    fact: Its tiny fashion designer, Edna Mode, is voiced by the man who directed the film.
  - category: heritage
    question: Which film?
    clues:
      - One child's sock causes a terrible emergency at a factory.
      - Its workers go through bedroom doors to collect screams.
      - Furry blue Sulley and one-eyed Mike look after little Boo.
    answer: Monsters Inc
    also: [Monsters Incorporated, Monsters Ink]
    not: [Hotel Transylvania, Toy Story, Trolls]
    spoken: {Inc: Ink}
    level: child
    fact: The little girl who voiced Boo would not keep still, so the crew followed her around with a microphone.
  - category: heritage
    question: Which film?
    clues:
      - A flock of dodos fights over a melon in it, and it ends badly for the dodos.
      - A sabre-toothed squirrel spends the whole story chasing one acorn.
      - Manny the mammoth and Sid the sloth cross a frozen world.
    answer: Ice Age
    not: [The Croods, Happy Feet, Madagascar]
    level: child
    fact: The squeaks and screams of Scrat the squirrel were made by the film's director.
  - category: heritage
    question: Which book series?
    clues:
      - Its hero is a tree in the school play, and ends up throwing apples.
      - He has a best friend called Rowley, and lives in fear of the Cheese Touch.
      - Greg Heffley writes down his school disasters, with stick drawings.
    answer: Wimpy Kid
    also: [Diary of a Wimpy Kid]
    not: [Dork Diaries, Tom Gates, Big Nate]
    level: child
    fact: Its author, Jeff Kinney, first thought that he was writing it for grown-ups.
  - category: heritage
    question: Which song?
    clues:
      - It began as a campfire chant, and a Korean company with a pink fox made it famous.
      - Your hands snap wider for Mummy and Daddy, and Grandma has no teeth.
      - A family of hungry fish goes doo doo, doo doo, doo doo.
    answer: Baby Shark
    also: [Baby Shark Dance]
    not: [Crazy Frog, Wheels on the Bus, Under the Sea]
    level: child
    fact: It was the first video on YouTube to be watched ten billion times.
  - category: heritage
    question: Which film?
    clues:
      - It came from the studio behind the Spider-Verse cartoons, and one of its directors grew up in Canada.
      - Its villains are the Saja Boys, who sing Soda Pop.
      - Rumi, Mira and Zoey fight monsters and sing Golden.
    answer: KPop Demon Hunters
    also: [K-pop Demon Hunters, Demon Hunters]
    not: [Demon Slayer, Turning Red, Sing]
    spoken: {KPop: Kay-pop, Saja: Sah-jah, Rumi: Roomy}
    level: child
    fact: Its blue tiger and magpie come from old Korean folk paintings, where the tiger is often made to look silly.
  - category: heritage
    question: Which film?
    clues:
      - Its hero sleeps on a rubbish dump, and is not invited to a thirtieth anniversary party.
      - He helps a glitchy girl called Vanellope to race in Sugar Rush.
      - An arcade giant with huge fists is tired of smashing what Felix fixes.
    answer: Wreck-It Ralph
    also: [Ralph]
    not: [Pixels, The Emoji Movie, The Lego Movie]
    spoken: {Vanellope: Va-nellopee}
    level: child
    fact: Disney built real arcade machines of its made-up game, and scuffed them to look thirty years old.
  - category: heritage
    question: Which film?
    clues:
      - Three naughty little brothers eat a magic cake and grow fur.
      - Its heroine wins an archery contest, then turns her mother into a bear.
      - It stars Merida, a Scottish princess with wild red curls.
    answer: Brave
    not: [Brother Bear, Mulan, Frozen]
    spoken: {Merida: Merrida}
    level: child
    fact: Pixar had to build new software just to make Merida's curls bounce properly.
  - category: heritage
    question: Which film?
    clues:
      - A cheeky monkey steals the keys, and a stone head asks for chewing gum.
      - A dinosaur skeleton wants to play fetch with the new guard.
      - All the exhibits come to life after closing time.
    answer: Night at the Museum
    not: [Jumanji, Toy Story, Ghostbusters]
    level: child
    fact: The real New York museum behind the story has let children sleep over, under its giant blue whale.
  - category: heritage
    question: Which book series?
    clues:
      - One of its baddies is a fish who can move things with his mind.
      - Petey the cat tries to copy himself in it, and gets a sweet little kitten instead.
      - Its hero has a police officer's body and a head that barks.
    answer: Dog Man
    also: [Dogman]
    not: [Cat Kid, Paw Patrol, The Bad Guys]
    spoken: {Dav: Dave}
    level: child
    fact: Its author, Dav Pilkey, began making comics at a desk in the corridor, after being sent out of class.
  - category: heritage
    question: Which Christmas film?
    clues:
      - Its hero tries to hug a raccoon, and soon wishes that he hadn't.
      - He crawled into Santa's sack as a baby, and likes maple syrup on his spaghetti.
      - Buddy is far too tall for his job, making toys in a pointy green hat.
    answer: Elf
    also: [Buddy the Elf]
    not: [The Grinch, Home Alone, Arthur Christmas]
    level: child
    fact: Its star looked huge thanks to an old camera trick, with the other actors simply sitting further away.
  - category: heritage
    question: Which Christmas film?
    clues:
      - Its hero has a hole in his pocket, and meets a ghostly man who makes terrible coffee.
      - Dancing waiters serve hot chocolate, and a silver bell rings only for believers.
      - A magic steam train carries children north to meet Santa.
    answer: The Polar Express
    not: [Arthur Christmas, Klaus, The Snowman]
    level: child
    fact: Tom Hanks plays several parts in it, including the conductor, the boy's father and Santa himself.
  - category: heritage
    question: Which place?
    clues:
      - A giant squid lives in its lake, and you get into its kitchens by tickling a pear.
      - Its staircases move, and a talking hat chooses your house.
      - Harry Potter learns magic there.
    answer: Hogwarts
    also: [Hogwarts School]
    not: [Nevermore, Malory Towers, Durmstrang]
    level: child
    fact: The first film's feasts used real food, which went off under the hot lights and made the hall stink.
  - category: heritage
    question: Which fairy tale?
    clues:
      - In the old story, its villain comes to the door selling laces, and then a comb.
      - A jealous queen asks her mirror who is the fairest of them all.
      - A princess moves in with seven dwarfs.
    answer: Snow White
    also: [Snow White and the Seven Dwarfs]
    not: [Cinderella, Sleeping Beauty, Rapunzel]
    level: child
    fact: Walt Disney's film of it earned him one full-size Oscar and seven little ones.
  - category: heritage
    question: Which fairy tale?
    clues:
      - In the old story, its heroine carries cake and wine, and somebody ends up full of stones.
      - She notices what big eyes and what big teeth somebody has.
      - A girl in a bright cloak finds a wolf in Grandma's bed.
    answer: Little Red Riding Hood
    also: [Red Riding Hood]
    not: [Goldilocks, Peter and the Wolf, Hansel and Gretel]
    level: child
    fact: In the first printed version, from France in 1697, nobody comes to the rescue and the wolf wins.
  - category: heritage
    question: Which tale?
    clues:
      - In the old story, one of its heroes rolls home from the fair inside a butter churn.
      - Its villain comes down the chimney, and lands in a cooking pot.
      - A wolf huffs and puffs at houses made of straw, sticks and bricks.
    answer: The Three Little Pigs
    also: [Three Pigs, Little Pigs]
    not: [Billy Goats Gruff, Chicken Little, Red Riding Hood]
    level: child
    fact: In the old English version, the wolf also tries to tempt the last pig out with turnips, apples and a fair.
  - category: heritage
    question: Which fairy tale?
    clues:
      - In an early version, its visitor is a rude old woman, who leaves by the window.
      - Its heroine finds one bed too hard, one too soft and one just right.
      - A fair-haired girl eats porridge that belongs to some furry strangers.
    answer: Goldilocks
    also: [Goldilocks and the Three Bears, The Three Bears]
    not: [Red Riding Hood, Snow White, Rapunzel]
    level: child
    fact: Astronomers call the region round a star that is neither too hot nor too cold the Goldilocks zone.
  - category: heritage
    question: Which fairy tale?
    clues:
      - Its hero hides in an oven, and later shouts for his mother to bring an axe.
      - He sells a cow, then steals a singing harp and a hen that lays golden eggs.
      - A boy climbs a huge plant, and a giant roars fee, fi, fo, fum.
    answer: Jack and the Beanstalk
    also: [Beanstalk]
    not: [Jack and Jill, Tom Thumb, Puss in Boots]
    level: child
    fact: Researchers think that tales of a boy robbing an ogre may be five thousand years old.
  - category: heritage
    question: Which fairy tale?
    clues:
      - At the end of the old story, a white duck carries its heroes across the water.
      - Birds eat the trail of breadcrumbs that should lead two children home.
      - A brother and sister find a witch's house made of sweets.
    answer: Hansel and Gretel
    not: [Jack and Jill, Rumpelstiltskin, Babes in the Wood]
    level: child
    fact: The little trail of links at the top of a web page is called breadcrumbs, after this story.
  - category: heritage
    question: Which fairy tale?
    clues:
      - In the old story, all the trouble starts because a king has only twelve golden plates.
      - Thorns grow round the castle after a princess pricks her finger on a spindle.
      - She dozes for a hundred years, until a prince wakes her.
    answer: Sleeping Beauty
    also: [Briar Rose]
    not: [Snow White, Cinderella, Rapunzel]
    level: child
    fact: In Disney's film, the heroine is on screen for only about eighteen minutes.
  - category: heritage
    question: Which tale?
    clues:
      - In the old story, its hero is a lazy boy from China with a magic ring.
      - In the film, he has a monkey called Abu and loves Princess Jasmine.
      - He rubs a lamp, and out comes a genie.
    answer: Aladdin
    also: [Aladdin and the Magic Lamp]
    not: [Ali Baba, Sinbad, Mulan]
    level: child
    fact: It was added to the Arabian Nights by a Frenchman, who heard it from a young Syrian storyteller.
  - category: heritage
    question: Which fairy tale?
    clues:
      - In the old story, a merchant loses his fortune, but his elder daughters still ask for dresses and jewels.
      - In the film, a candlestick, a clock and a teapot look after the guest.
      - Belle falls in love with a big, hairy monster.
    answer: Beauty and the Beast
    not: [Sleeping Beauty, The Frog Prince, Cinderella]
    level: child
    fact: Disney's version was the first cartoon ever nominated for the Oscar for Best Picture.
  - category: heritage
    question: Which tale?
    clues:
      - Its hero stays with an old woman, whose cat and hen think that he is useless.
      - He hatches from the biggest egg, and everybody teases him about his looks.
      - He grows up to be a beautiful swan.
    answer: The Ugly Duckling
    not: [Chicken Little, The Little Red Hen, The Golden Goose]
    level: child
    fact: Its author, Hans Christian Andersen, was a tall, awkward boy, and saw it as the story of his own life.
  - category: heritage
    question: Which tale?
    clues:
      - Its hero is only a few minutes old when he leaves home, and he is a terrible show-off.
      - He should never have accepted a lift across the river from a fox.
      - A spicy biscuit jumps out of the oven, shouting, run, run, as fast as you can.
    answer: The Gingerbread Man
    also: [Gingerbread Boy]
    not: [The Muffin Man, The Enormous Turnip, Pinocchio]
    level: child
    fact: In Russia the runaway is a round bun, and in Norway it is a pancake.
  - category: heritage
    question: Which nursery rhyme?
    clues:
      - It was once a riddle, and it never actually says what its hero is.
      - All the king's horses and all the king's men are no help at all.
      - An egg sits on a wall and has a great fall.
    answer: Humpty Dumpty
    also: [Humpty]
    not: [Jack and Jill, Hickory Dickory Dock, Old King Cole]
    level: child
    fact: Before the rhyme was printed, Humpty Dumpty was the name of a drink made from ale and brandy.
  - category: heritage
    question: Which story?
    clues:
      - Its heroine joins a race that everybody wins, and holds a baby who turns into a pig.
      - She meets a grinning cat, and has tea with a Mad Hatter.
      - A girl follows a white rabbit down a hole.
    answer: Alice in Wonderland
    also: [Alice, Alice's Adventures in Wonderland]
    not: [The Wizard of Oz, Peter Pan, Narnia]
    level: child
    fact: Its author was a maths teacher, who made it up to amuse three sisters on a boat trip.
  - category: heritage
    question: Which picture book?
    clues:
      - It begins by the light of the moon, and later features a pickle and a slice of salami.
      - Its pages have little holes, right through the apple, the pears and the plums.
      - A greedy green crawler turns into a beautiful butterfly.
    answer: The Very Hungry Caterpillar
    also: [Hungry Caterpillar]
    not: [The Gruffalo, Superworm, The Rainbow Fish]
    level: child
    fact: Its author got the idea while playing with a hole punch, and his first hero was a worm called Willi.
  - category: heritage
    question: Which legendary creature?
    clues:
      - In one old story, its teeth are planted like seeds and grow into soldiers.
      - It dances at Chinese New Year, and a red one is on the flag of Wales.
      - It has scales and wings, and breathes fire.
    answer: dragon
    not: [griffin, phoenix, dinosaur]
    level: child
    fact: The people of Bhutan call their country the Land of the Thunder Dragon.
  - category: heritage
    question: Which legendary creature?
    clues:
      - The explorer Marco Polo thought that he had seen one, and said that it was ugly and loved mud.
      - It is Scotland's national animal, and Agnes in Despicable Me loves a fluffy toy one.
      - It looks like a horse with a single horn.
    answer: unicorn
    not: [Pegasus, centaur, griffin]
    level: child
    fact: Traders once sold narwhal tusks as its horns, and kings paid fortunes for them.
  - category: heritage
    question: Which legendary creature?
    clues:
      - A small bronze one sits on a rock in Denmark's capital city.
      - Sailors said that she combed her long hair and sang to passing ships.
      - Like Ariel, she is half woman and half fish.
    answer: mermaid
    also: [merman, siren, Little Mermaid]
    not: [fairy, selkie, sea serpent]
    level: child
    fact: The empty egg cases of sharks and skates that wash up on beaches are called mermaids' purses.
  - category: heritage
    question: Which monster?
    clues:
      - The flying horse Pegasus was this creature's child.
      - Anybody who looked at her turned to stone.
      - In Greek myths, she has snakes instead of hair.
    answer: Medusa
    also: [Gorgon]
    not: [Hydra, Minotaur, Cyclops]
    level: child
    fact: In Spanish and Italian, her name is the everyday word for a jellyfish.
  - category: heritage
    question: Which god?
    clues:
      - As a baby he was hidden in a cave and fed by a goat.
      - His brothers are Poseidon and Hades.
      - The king of the Greek gods, he throws lightning from Mount Olympus.
    answer: Zeus
    also: [Jupiter]
    not: [Apollo, Odin, Ares]
    spoken: {Zeus: Zyooss}
    level: child
    fact: The ancient Olympic Games were held in his honour, and cheats had to pay for statues of him.
  - category: heritage
    question: Which god?
    clues:
      - His chariot is pulled by two goats, and he once dressed as a bride to trick a giant.
      - He is Odin's son, and one of the Avengers.
      - This Viking god of thunder carries a mighty hammer.
    answer: Thor
    not: [Loki, Zeus, Freya]
    level: child
    fact: Thursday is named after him, and Wednesday after his father.
  - category: heritage
    question: Which hero?
    clues:
      - As a baby, he strangled two snakes that crept into his cot.
      - He was given twelve tasks, including fighting a lion and the many-headed Hydra.
      - In a Disney film, this super-strong son of Zeus goes from zero to hero.
    answer: Hercules
    also: [Heracles]
    not: [Achilles, Perseus, Theseus]
    level: child
    fact: He cleaned the filthiest stables in Greece in one day, by sending two rivers through them.
  - category: heritage
    question: Which famous trick?
    clues:
      - It looked like a goodbye present, left on a beach after ten years of war.
      - It was dragged through the city gates, and at night Greek soldiers climbed out.
      - It was a huge, hollow wooden animal that you might expect to neigh.
    answer: Trojan Horse
    also: [Wooden Horse, Horse of Troy]
    not: [Pandora's box, Golden Fleece, Noah's Ark]
    level: child
    fact: A harmful computer program that pretends to be something nice is named after it.
  - category: heritage
    question: Which legendary ruler?
    clues:
      - A hand rose out of a lake to give him a present.
      - His friends sat at a Round Table, and his wizard was Merlin.
      - He pulled the sword from the stone and ruled at Camelot.
    answer: King Arthur
    also: [Arthur]
    not: [Lancelot, King Alfred, Robin Hood]
    level: child
    fact: The story goes that his table was round so that no knight could boast of having the best seat.
  - category: heritage
    question: Which boat?
    clues:
      - It had three decks and one door, and was made of something called gopher wood.
      - A dove flew back to it with an olive leaf, after forty days of rain.
      - The animals went into it two by two.
    answer: Noah's Ark
    also: [the Ark]
    not: [Titanic, Mayflower, Jolly Roger]
    level: child
    fact: A Dutch carpenter built a full-size one, and filled it with model animals.
  - category: heritage
    question: Which buildings?
    clues:
      - They were once smooth and shining white, and their builders were paid in bread and beer.
      - The Sphinx lies beside them, and pharaohs were buried inside.
      - These giant tombs in Egypt have sides shaped like triangles.
    answer: pyramids
    also: [Pyramids of Giza, Great Pyramid, Egyptian pyramids]
    not: [ziggurats, Stonehenge, obelisks]
    level: child
    fact: A few woolly mammoths were still alive when the Great Pyramid was built.
  - category: heritage
    question: Which museum exhibit?
    clues:
      - People once ground it up to make medicine, and a brown paint for artists.
      - Making one took seventy days, and its stomach and lungs were kept in jars.
      - It is an Egyptian body, wrapped in bandages.
    answer: mummy
    also: [Egyptian mummy]
    not: [zombie, skeleton, sarcophagus]
    spoken: {Ramesses: Ramma-seez}
    level: child
    fact: The mummy of Ramesses the Second flew to Paris in 1976, and was welcomed with a guard of honour.
  - category: heritage
    question: Which kind of person?
    clues:
      - Real ones often voted for their leader, and had rules about bedtime.
      - Blackbeard was one, and their flag was the Jolly Roger.
      - In stories, this sea robber has a parrot, an eye patch and a treasure map.
    answer: pirate
    also: [buccaneer]
    not: [Viking, smuggler, highwayman]
    level: child
    fact: Real ones hardly ever buried their treasure, and usually spent it as fast as they could.
  - category: heritage
    question: Which kind of person?
    clues:
      - He left home at about seven, and had to serve at table for years before he got the job.
      - In chess, he is the only piece that can jump.
      - He rides from a castle in shining armour, and is called Sir.
    answer: knight
    not: [samurai, gladiator, archer]
    level: child
    fact: A full suit of his armour was flexible enough for him to run, climb and jump onto a horse.
  - category: heritage
    question: Which landmark?
    clues:
      - It has a little prison room inside, and more than three hundred steps to the top.
      - Its name really belongs to a huge cracked bell, and Peter Pan lands on its hand.
      - It is London's famous clock tower.
    answer: Big Ben
    also: [Elizabeth Tower]
    not: [Tower Bridge, London Eye, Tower of London]
    level: child
    fact: In 1949 a flock of starlings perched on its minute hand, and slowed it by four and a half minutes.
  - category: heritage
    question: Which landmark?
    clues:
      - It holds seven bells, and took nearly two hundred years to build on very soft ground.
      - Visitors pose for photos in which they pretend to hold it up.
      - This Italian building looks as if it is about to fall over.
    answer: Leaning Tower of Pisa
    also: [Tower of Pisa, Leaning Tower, Pisa]
    not: [Eiffel Tower, Colosseum, Big Ben]
    spoken: {Pisa: Peeza}
    level: child
    fact: The soft soil that made it tilt has also helped it to survive several strong earthquakes.
  - category: heritage
    question: Which instrument?
    clues:
      - The oldest one left was made in 1720, and is kept in a New York museum.
      - It hides little hammers inside, and can be upright or grand.
      - You sit down to play its eighty-eight black and white keys.
    answer: piano
    also: [grand piano, pianoforte]
    not: [organ, harp, accordion]
    level: child
    fact: Its full name, pianoforte, is simply Italian for soft loud.
  - category: heritage
    question: Which instrument?
    clues:
      - It has a head and a shell, and one kind is named after something in the kitchen.
      - Animal from the Muppets goes wild on a whole kit of them.
      - You bang it with two sticks.
    answer: drum
    also: [drums, drum kit]
    not: [xylophone, cymbals, tambourine]
    level: child
    fact: Scientists have found that wild chimpanzees beat on tree roots, each in its own style.
  - category: heritage
    question: Which instrument?
    clues:
      - It has a neck, a waist and a nut, and an astronaut sang with one in space.
      - It usually has six strings, and some people pretend to play one made of air.
      - Rock stars strum an electric one.
    answer: guitar
    also: [electric guitar, acoustic guitar]
    not: [violin, banjo, ukulele]
    level: child
    fact: Leo Fender, who made some of the most famous electric ones, never learned to play.
  - category: heritage
    question: Which song?
    clues:
      - Two astronauts played it in space in 1965, with a tiny harmonica that they had smuggled aboard.
      - In a silly version, Batman smells and Robin lays an egg.
      - It goes dashing through the snow, in a one-horse open sleigh.
    answer: Jingle Bells
    not: [Sleigh Ride, Deck the Halls, Frosty the Snowman]
    level: child
    fact: Its words never mention Christmas at all.
  - category: heritage
    question: Which song?
    clues:
      - It has five verses, and one is about helping a traveller in the dark.
      - It shares its tune with the alphabet song.
      - It wonders about something up above the world so high, like a diamond in the sky.
    answer: Twinkle Twinkle Little Star
    also: [Twinkle Twinkle]
    not: [Baa Baa Black Sheep, Rock-a-bye Baby, Hey Diddle Diddle]
    level: child
    fact: Mozart did not invent its tune, but he did write twelve variations on it.
  - category: heritage
    question: Which work of art?
    clues:
      - It is painted on wood, and Napoleon once hung it in his bedroom.
      - Crowds queue in Paris to see it behind thick glass.
      - Leonardo da Vinci painted this woman with a mysterious smile.
    answer: Mona Lisa
    also: [La Gioconda, La Joconde]
    not: [The Scream, The Last Supper, Girl with a Pearl Earring]
    spoken: {Vinci: Vinchy}
    level: child
    fact: After it was stolen in 1911, crowds queued just to look at the empty space on the wall.
  - category: heritage
    question: Which film?
    clues:
      - Its hero only gets the job because his twin has died, and its logo was mocked for its font.
      - A paralysed marine gets a new body on a moon called Pandora.
      - James Cameron filled it with tall blue aliens.
    answer: Avatar
    not: [Dune, Aliens, Guardians of the Galaxy]
    level: easy
    fact: A linguist invented a whole language for it, and fans have learned to hold conversations in it.
  - category: heritage
    question: Which film?
    clues:
      - Its characters use an Édith Piaf song as an alarm clock.
      - It folds Paris in half, and ends on a spinning top.
      - Leonardo DiCaprio plants an idea in a dream within a dream.
    answer: Inception
    not: [Tenet, Shutter Island, The Matrix]
    spoken: {Édith: Ay-deet}
    level: easy
    fact: Its corridor fight was shot in a real rotating corridor, about a hundred feet long.
  - category: heritage
    question: Which film?
    clues:
      - Its makers planted five hundred acres of corn, and sold the crop afterwards.
      - On one of its planets, an hour costs seven years back home.
      - Christopher Nolan sends Matthew McConaughey through a wormhole and into a black hole.
    answer: Interstellar
    not: [Gravity, The Martian, Inception]
    spoken: {McConaughey: Ma-konna-hay}
    level: medium
    fact: The computer work behind its black hole was so accurate that it led to scientific papers.
  - category: heritage
    question: Which film?
    clues:
      - Its script was written in the first person, and an early scene has a poisoned apple at Cambridge.
      - It opened on the same day as Barbie, and many people saw both.
      - Cillian Murphy plays the father of the atomic bomb.
    answer: Oppenheimer
    not: [Dunkirk, The Imitation Game, Tenet]
    spoken: {Cillian: Killian}
    level: easy
    fact: Its IMAX film print was about eleven miles long.
  - category: heritage
    question: Which film?
    clues:
      - Its plot turns on a peach allergy, a lucky rock and a light that blinks in Morse code.
      - A poor family tricks its way, one job at a time, into a rich household.
      - This Korean thriller, named after a creature that lives off another, won Best Picture in 2020.
    answer: Parasite
    not: [Squid Game, Oldboy, Train to Busan]
    level: medium
    fact: The rich family's beautiful house was not a real home, but a set built for the film.
  - category: heritage
    question: Which film?
    clues:
      - It opens in a traffic jam, and its hero dreads playing keyboards in an eighties cover band.
      - It was announced as Best Picture by mistake, when Moonlight had won.
      - Emma Stone and Ryan Gosling dance through Los Angeles, singing City of Stars.
    answer: La La Land
    not: [A Star Is Born, Whiplash, The Greatest Showman]
    level: medium
    fact: Ryan Gosling practised the piano for months, so that no hand double was needed.
  - category: heritage
    question: Which film?
    clues:
      - Its last question is about the name of the third musketeer.
      - It ends with a dance on a railway platform, to the song Jai Ho.
      - A tea boy from Mumbai wins a television quiz, and is accused of cheating.
    answer: Slumdog Millionaire
    also: [Slumdog]
    not: [Lion, Life of Pi, Lagaan]
    spoken: {Jai: Jye}
    level: medium
    fact: It nearly went straight to DVD in America, and then won eight Oscars.
  - category: heritage
    question: Which film?
    clues:
      - It opens in Oakland, and its villain helps himself to an exhibit in a London museum.
      - Its hidden African kingdom grew rich on vibranium.
      - Chadwick Boseman plays the king of Wakanda.
    answer: Black Panther
    not: [Black Adam, The Woman King, Blade]
    level: easy
    fact: The language spoken in Wakanda is a real one from South Africa, Nelson Mandela's mother tongue.
  - category: heritage
    question: Which film?
    clues:
      - It was based on a guide for parents, and ends with a maths contest about a limit.
      - Its characters wear pink on Wednesdays, and fail to make fetch happen.
      - Lindsay Lohan takes on Regina George and the Plastics.
    answer: Mean Girls
    not: [Clueless, Freaky Friday, Legally Blonde]
    spoken: {Regina: Re-jeena}
    level: easy
    fact: Fans celebrate it every third of October, because of one line in which a boy asks the date.
  - category: heritage
    question: Which film?
    clues:
      - Its hero saves himself by plugging his ears with the stuffing from an armchair.
      - A spoon stirring a teacup sends him to the Sunken Place.
      - In Jordan Peele's horror hit, a black photographer meets his white girlfriend's parents, and really ought to leave.
    answer: Get Out
    not: [Us, Nope, Sinners]
    level: hard
    fact: It cost under five million dollars to make, and took more than fifty times that.
  - category: heritage
    question: Which musical?
    clues:
      - It opened in London twenty-five years to the day after its composers' big break in Brighton.
      - A bride on a Greek island has three possible fathers.
      - In the film, Meryl Streep sings ABBA in dungarees.
    answer: Mamma Mia
    not: [Dancing Queen, Muriel's Wedding, Grease]
    level: easy
    fact: In the sequel, Cher plays Meryl Streep's mother, although she is only three years older.
  - category: heritage
    question: Which film?
    clues:
      - Its star sang at a crucial rehearsal against his doctor's orders, and burst the stitches in his nose.
      - A bearded lady sings This Is Me, and Zendaya swings on a trapeze.
      - Hugh Jackman plays the circus owner P. T. Barnum.
    answer: The Greatest Showman
    not: [Moulin Rouge, La La Land, Dumbo]
    level: easy
    fact: The real Barnum did not start his travelling circus until he was sixty.
  - category: heritage
    question: Which musical?
    clues:
      - Its history teacher is a goat, and nine million tulips were planted for its film.
      - Two rival roommates sing Popular and Defying Gravity.
      - It tells how green-skinned Elphaba became the witch of Oz.
    answer: Wicked
    also: [Wicked For Good]
    not: [Hamilton, Matilda, Frozen]
    spoken: {Elphaba: Elfa-ba}
    level: easy
    fact: The name Elphaba was made from the initials of L. Frank Baum, who wrote the Oz books.
  - category: heritage
    question: Which science fiction story?
    clues:
      - Rejected by about twenty publishers, it was printed by a firm known for car repair manuals.
      - Its empire runs on spice, and its desert people recycle their own sweat.
      - In the films, Timothée Chalamet rides a giant sandworm.
    answer: Dune
    also: [Dune Part Two]
    not: [Star Wars, Foundation, Tremors]
    spoken: {Timothée: Timo-tay, Chalamet: Shalla-may}
    level: medium
    fact: Frank Herbert got the idea while researching how grass could hold back drifting sand in Oregon.
  - category: heritage
    question: Which book series?
    clues:
      - Its author picked the setting by searching online for America's rainiest place.
      - Its fans split into Team Edward and Team Jacob.
      - Bella falls for a vampire who sparkles in sunlight.
    answer: Twilight
    also: [The Twilight Saga]
    not: [The Vampire Diaries, True Blood, The Hunger Games]
    level: easy
    fact: Stephenie Meyer had never visited the town of Forks when she wrote it, and the idea came in a dream.
  - category: heritage
    question: Which film?
    clues:
      - Its heroine is ordered to find an unpublished Harry Potter book for her boss's twins.
      - She gets an icy lecture on why her sweater is not just blue, but cerulean.
      - Meryl Streep terrifies Anne Hathaway at a fashion magazine.
    answer: The Devil Wears Prada
    not: [Ugly Betty, The Intern, Cruella]
    level: medium
    fact: The novel's author had really worked as an assistant to the editor of Vogue.
  - category: heritage
    question: Which film?
    clues:
      - One of its characters loses a manuscript in a lake, and another seeks romance in Wisconsin.
      - A man declares his feelings on a doorstep, using big handwritten cards.
      - In this Christmas comedy, Hugh Grant is a dancing prime minister.
    answer: Love Actually
    not: [Notting Hill, The Holiday, About Time]
    level: medium
    fact: The hugs at the start and the end are real, filmed at Heathrow Airport with hidden cameras.
  - category: heritage
    question: Which film?
    clues:
      - Its heroine sneaks away from her sister's wedding, and wins a scholarship to California.
      - A Sikh girl from west London joins Keira Knightley's team behind her parents' backs.
      - Its title urges you to curl a free kick the way Posh Spice's husband does.
    answer: Bend It Like Beckham
    not: [She's the Man, Billy Elliot, East Is East]
    spoken: {Keira: Keera}
    level: hard
    fact: In 2010 an edited version became the first Western film shown on North Korean television.
  - category: heritage
    question: Which animated film?
    clues:
      - Its heroine pulls a bicycle out of a very smelly customer.
      - Her parents turn into pigs, and she is followed by a creature called No-Face.
      - This Oscar winner from Studio Ghibli is set in a bathhouse for gods and ghosts.
    answer: Spirited Away
    not: [My Neighbour Totoro, Howl's Moving Castle, Ponyo]
    spoken: {Ghibli: Jiblee}
    level: hard
    fact: The bicycle scene came from the director's own experience of helping to clean a river.
  - category: heritage
    question: Which novel?
    clues:
      - Its hero is named after a Paris swimming pool, and follows three religions at once.
      - He tells two versions of his shipwreck, and one includes an island of meerkats.
      - An Indian boy shares a lifeboat with a tiger.
    answer: Life of Pi
    not: [The Jungle Book, The White Tiger, Cast Away]
    level: medium
    fact: The tiger, Richard Parker, shares his name with a real cabin boy who was eaten by shipwrecked sailors in 1884.
  - category: heritage
    question: Which novel?
    clues:
      - Its hero wears a Mickey Mouse watch, and one of its passwords is apple.
      - A curator is murdered in the Louvre, and a hunt for the Holy Grail begins.
      - Dan Brown's bestseller finds secret messages in Leonardo's paintings.
    answer: The Da Vinci Code
    not: [Angels and Demons, Inferno, The Name of the Rose]
    spoken: {Vinci: Vinchy}
    level: medium
    fact: The judge in a copyright case about it hid a secret message of his own in his ruling.
  - category: heritage
    question: Which film series?
    clues:
      - It began with a gang stealing DVD players, and eventually sent a Pontiac into orbit.
      - Its hero, Dom, never stops talking about family.
      - Vin Diesel and Paul Walker race cars in it.
    answer: Fast and Furious
    also: [The Fast and the Furious]
    not: [Need for Speed, Transformers, Mission Impossible]
    level: easy
    fact: It was inspired by a magazine article about street racers in New York.
  - category: heritage
    question: Which comedy film?
    clues:
      - One of its actors really has a missing tooth, and simply had his implant taken out.
      - Its heroes find a baby in the closet and Mike Tyson's tiger in the bathroom.
      - Three friends wake up in Las Vegas with sore heads, no memories and no groom.
    answer: The Hangover
    not: [Bridesmaids, Superbad, Wedding Crashers]
    level: medium
    fact: Ken Jeong, who plays the gangster Mister Chow, was a practising doctor before he became an actor.
  - category: heritage
    question: Which film?
    clues:
      - Its heroine has a degree in fashion merchandising, and scores a hundred and seventy-nine in an entrance exam.
      - Its heroine has a chihuahua called Bruiser, and teaches the bend and snap.
      - Reese Witherspoon goes to Harvard Law School, dressed in pink.
    answer: Legally Blonde
    not: [Clueless, Mean Girls, Miss Congeniality]
    level: medium
    fact: Its author wrote the novel after her own unhappy spell at Stanford Law School.
  - category: heritage
    question: Which film?
    clues:
      - Its key witness is a nurse who is sick whenever she tells a lie.
      - A crime writer dies after his eighty-fifth birthday, and Chris Evans wears a famous cream sweater.
      - Daniel Craig first plays the detective Benoit Blanc in this whodunnit with a sharp title.
    answer: Knives Out
    not: [Glass Onion, Clue, Gosford Park]
    spoken: {Benoit: Ben-wah, Blanc: Blonk}
    level: hard
    fact: Its director revealed that Apple lets films use iPhones, so long as the villain is never seen with one.
  - category: heritage
    question: Which film?
    clues:
      - A sports star shocks his friends by confessing that he bakes, and dreams of a perfect crème brûlée.
      - Its Wildcats sing We're All in This Together.
      - Zac Efron's Troy is torn between basketball and singing with Gabriella.
    answer: High School Musical
    not: [Camp Rock, Glee, Hairspray]
    level: medium
    fact: Most of Troy's singing in the first film was really done by another performer, Drew Seeley.
  - category: heritage
    question: Which film?
    clues:
      - Its hero runs out of ketchup, and has nothing to listen to but his commander's disco.
      - He survives by growing potatoes in his crewmates' waste.
      - Matt Damon is left behind on the red planet.
    answer: The Martian
    not: [Interstellar, Gravity, Total Recall]
    level: medium
    fact: The novel began as free chapters on its author's website, where readers corrected the science.
  - category: heritage
    question: Which film?
    clues:
      - Its heroine, an economics professor, wins her point by deliberately losing at mahjong.
      - Michelle Yeoh plays the disapproving mother, and wears her own emerald ring.
      - A New Yorker visits Singapore, and learns that her boyfriend's family is insanely wealthy.
    answer: Crazy Rich Asians
    not: [The Joy Luck Club, The Farewell, Shang-Chi]
    spoken: {Yeoh: Yo}
    level: hard
    fact: Its makers turned down a huge offer from Netflix, because they wanted it seen in cinemas.
  - category: heritage
    question: Which comedy film?
    clues:
      - Its heroes argue over which records are bad enough to throw, and sacrifice the Batman soundtrack.
      - Their plan is to go to the Winchester, have a pint and wait for it all to blow over.
      - Simon Pegg fights zombies with a cricket bat.
    answer: Shaun of the Dead
    not: [Hot Fuzz, Zombieland, 28 Days Later]
    level: hard
    fact: The zombie master George Romero liked it so much that he cast its makers as zombies in his next film.
  - category: heritage
    question: Which film?
    clues:
      - Its writer waited decades, because a widow asked him not to tell the story in her lifetime.
      - An Australian therapist insists on calling his grand patient Bertie.
      - Colin Firth plays George the Sixth, battling his stammer.
    answer: The King's Speech
    not: [The Crown, Darkest Hour, The Queen]
    level: medium
    fact: The real therapist's diaries turned up just weeks before filming, and lines from them went into the script.
  - category: heritage
    question: Which film?
    clues:
      - Its star filmed himself begging Led Zeppelin for a song, in front of a screaming crowd.
      - Dewey Finn takes a job meant for his flatmate, and enters a Battle of the Bands.
      - Jack Black poses as a teacher and hands his class electric guitars.
    answer: School of Rock
    not: [Camp Rock, Nacho Libre, Sister Act]
    level: medium
    fact: Andrew Lloyd Webber turned it into a stage show, with children really playing their instruments.
  - category: heritage
    question: Which film?
    clues:
      - Its heroine's first task, after four years asleep, is to wiggle her big toe.
      - Known as the Bride, she takes on a gang called the Crazy Eighty-Eight.
      - Tarantino gave Uma Thurman a yellow tracksuit, a sword and a rhyming title.
    answer: Kill Bill
    not: [Pulp Fiction, Jackie Brown, Sin City]
    spoken: {Uma: Ooma}
    level: hard
    fact: The yellow tracksuit is a tribute to the one Bruce Lee wore in Game of Death.
  - category: heritage
    question: Which film character?
    clues:
      - His gold teeth worried the studio bosses, and a cartoon skunk helped to inspire him.
      - His compass points to whatever he wants most, and his swagger was borrowed from Keith Richards.
      - Johnny Depp plays this captain of the Black Pearl.
    answer: Jack Sparrow
    also: [Captain Jack Sparrow, Captain Jack, Sparrow]
    not: [Captain Hook, Will Turner, Davy Jones]
    level: easy
    fact: Keith Richards, who inspired the performance, later joined the films as his father.
  - category: heritage
    question: Which comic-book character?
    clues:
      - He shares a flat with a blind woman who struggles with IKEA furniture.
      - Born Wade Wilson, he keeps talking to the audience.
      - Ryan Reynolds plays this foul-mouthed hero in red, alongside Wolverine.
    answer: Deadpool
    not: [Daredevil, Spider-Man, Venom]
    level: easy
    fact: His first film was approved only after test footage leaked online and fans went wild.
  - category: heritage
    question: Which villain?
    clues:
      - After his great victory he retires to a farm, and uses his armour as a scarecrow.
      - He collects six stones, and calls himself inevitable.
      - This purple giant wipes out half of all life with a snap of his fingers.
    answer: Thanos
    not: [Ultron, Darkseid, Galactus]
    spoken: {Thanos: Thannoss}
    level: easy
    fact: In one comic from 1979, he flies a yellow helicopter with his name on the side.
  - category: heritage
    question: Which character?
    clues:
      - In old myths he gave birth to an eight-legged horse, and on television one version of him is an alligator.
      - Tom Hiddleston plays him in a horned helmet.
      - This god of mischief is Thor's adopted brother in the Marvel films.
    answer: Loki
    not: [Odin, Hermes, Heimdall]
    spoken: {Loki: Low-kee}
    level: medium
    fact: Tom Hiddleston first auditioned to play Thor, and put on a great deal of muscle for it.
  - category: heritage
    question: Which villain?
    clues:
      - He once worked in an antique shop, and spent years hiding in the forests of Albania.
      - Born Tom Riddle, he hid pieces of his soul in a diary, a ring and a snake.
      - Harry Potter's noseless enemy, he must not be named.
    answer: Voldemort
    also: [Lord Voldemort, You-Know-Who]
    not: [Snape, Grindelwald, Sauron]
    level: easy
    fact: To make his anagram work in French, translators gave him the middle name Elvis.
  - category: heritage
    question: Which character?
    clues:
      - His voice in the films was inspired by a cat coughing up a hairball.
      - Played by Andy Serkis, he likes his fish raw and argues with himself.
      - He calls the One Ring my precious.
    answer: Gollum
    also: [Smeagol]
    not: [Dobby, Frodo, Sauron]
    level: easy
    fact: In the first edition of The Hobbit he was willing to give the ring away, so Tolkien rewrote the chapter.
  - category: heritage
    question: Which television character?
    clues:
      - He contributed to research that won a Nobel Prize, and cuts the crusts off his prisoner's sandwiches.
      - He calls himself Heisenberg, and says that he is the one who knocks.
      - This chemistry teacher turns drug lord in Breaking Bad.
    answer: Walter White
    also: [Walt, Walter, Mister White]
    not: [Jesse Pinkman, Saul Goodman, Tony Soprano]
    level: medium
    fact: After he hurled a pizza onto his roof, so many fans copied him that the real house was fenced off.
  - category: heritage
    question: Which character?
    clues:
      - She went unnamed for years in magazine cartoons, and owns a doll called Marie Antoinette.
      - At Nevermore Academy she plays the cello, and her jerky dance went viral.
      - Jenna Ortega plays this unsmiling daughter of Gomez and Morticia.
    answer: Wednesday Addams
    also: [Wednesday]
    not: [Enid Sinclair, Coraline, Sabrina]
    level: easy
    fact: Jenna Ortega made up the famous dance herself, only days before it was filmed.
  - category: heritage
    question: Which television character?
    clues:
      - He is given the runt of a litter, and a sword called Longclaw.
      - He joins the Night's Watch, and is often told that he knows nothing.
      - Kit Harington plays this brooding hero of Game of Thrones, with a wintry surname.
    answer: Jon Snow
    also: [John Snow]
    not: [Robb Stark, Ned Stark, Tyrion Lannister]
    level: medium
    fact: The cloaks of the Night's Watch were partly made from IKEA rugs.
  - category: heritage
    question: Which television character?
    clues:
      - He is afraid of birds, and thinks that seventy-three is the best number.
      - He knocks three times, and nobody else may sit in his spot.
      - This physicist in The Big Bang Theory says bazinga.
    answer: Sheldon Cooper
    also: [Sheldon]
    not: [Leonard Hofstadter, Howard Wolowitz, Raj]
    level: medium
    fact: A Brazilian bee was given the scientific name Euglossa bazinga, after his catchphrase.
  - category: heritage
    question: Which film character?
    clues:
      - He pays for things with gold coins, and is remembered for what he once did with a pencil.
      - Nicknamed Baba Yaga, he stays at a hotel called the Continental.
      - Keanu Reeves plays this retired hitman, who avenges his puppy.
    answer: John Wick
    also: [Wick]
    not: [Jack Reacher, Jason Bourne, Neo]
    spoken: {Keanu: Kee-ahnoo}
    level: medium
    fact: He is named after the screenwriter's grandfather.
  - category: heritage
    question: Which character?
    clues:
      - His surname is Carson, and in 2004 his girlfriend left him for an Australian surfer called Blaine.
      - In a film, he loses interest in the patriarchy on learning that it is not about horses.
      - Ryan Gosling played this plastic boyfriend of Barbie.
    answer: Ken
    also: [Ken doll]
    not: [Allan, Action Man, GI Joe]
    level: easy
    fact: He and Barbie were named after a real brother and sister, the children of Mattel's founders.
  - category: heritage
    question: Which manga hero?
    clues:
      - He shares his name with the swirly slice of fish cake in his favourite food.
      - He has a nine-tailed fox sealed inside him, and runs with his arms stretched out behind.
      - This blond ninja in orange is Sasuke's rival, and dreams of becoming Hokage.
    answer: Naruto
    also: [Naruto Uzumaki]
    not: [Goku, Luffy, Boruto]
    spoken: {Sasuke: Sahss-kay, Hokage: Ho-kah-gay, Naruto: Na-rootoe}
    level: hard
    fact: His favourite noodle bar is based on a real one near his creator's old university.
  - category: heritage
    question: Which comic-book character?
    clues:
      - Invented for one episode of a cartoon, this character keeps hyenas as pets.
      - She was a psychiatrist at Arkham Asylum, until she fell for a patient.
      - Margot Robbie plays this pigtailed girlfriend of the Joker.
    answer: Harley Quinn
    also: [Harley]
    not: [Poison Ivy, Catwoman, Batgirl]
    spoken: {Margot: Margo}
    level: medium
    fact: She was inspired by a soap opera actress dressed as a jester, who then became her voice.
  - category: heritage
    question: Which character?
    clues:
      - He is fifty years old when we meet him, and cannot be trusted near frogs' eggs.
      - He travels in a floating pram, beside a bounty hunter who never removes his helmet.
      - This tiny green star of The Mandalorian has enormous ears.
    answer: Grogu
    also: [Baby Yoda, The Child]
    not: [Chewbacca, Gizmo, Groot]
    spoken: {Grogu: Grow-goo}
    level: medium
    fact: There were no toys of him ready for his first Christmas, because Disney had kept him a secret.
  - category: heritage
    question: Which song?
    clues:
      - It pokes fun at a rich district, whose name means south of the river.
      - Its video was the first to reach a billion views on YouTube.
      - The Korean star Psy performs it while riding an invisible horse.
    answer: Gangnam Style
    also: [Gangnam]
    not: [Harlem Shake, Macarena, Dynamite]
    spoken: {Psy: Sigh}
    level: easy
    fact: Seoul honoured it with a giant bronze sculpture of two crossed hands.
  - category: heritage
    question: Which song?
    clues:
      - Its video was shot in La Perla, a seaside quarter of San Juan, with a former Miss Universe.
      - Justin Bieber joined a remix of it in 2017, singing in Spanish.
      - The title of this hit by Luis Fonsi and Daddy Yankee means slowly.
    answer: Despacito
    not: [Gasolina, Macarena, Bailando]
    spoken: {Despacito: Despa-seeto}
    level: easy
    fact: It was the first mostly Spanish song to top the American chart since the Macarena.
  - category: heritage
    question: Which song?
    clues:
      - Its producer fainted in a restaurant, after dozens of attempts at the guitar part.
      - It mentions Michelle Pfeiffer, and is hot enough to make a dragon want to retire.
      - In this Mark Ronson hit, Bruno Mars sings, don't believe me, just watch.
    answer: Uptown Funk
    not: [Uptown Girl, Get Lucky, Happy]
    spoken: {Pfeiffer: Fyfer}
    level: easy
    fact: A contestant on The X Factor sang it before it was out, so its British release was rushed forward.
  - category: heritage
    question: Which song?
    clues:
      - Its second verse is the same as its first, and was inspired by a bad night in a Las Vegas pub.
      - It started out with a kiss, and its singer is coming out of his cage.
      - This anthem of jealousy by the Killers has a title that suggests an optimistic gentleman.
    answer: Mr Brightside
    also: [Mister Brightside, Brightside]
    not: [Somebody Told Me, Human, Wonderwall]
    level: hard
    fact: It only reached number ten in Britain in 2004, then hung around the chart for hundreds of weeks.
  - category: heritage
    question: Which song?
    clues:
      - It was written with Rihanna in mind, and its video ends with a fight against a sumo wrestler.
      - It says that the club isn't the best place to find a lover.
      - In this 2017 hit, Ed Sheeran is in love with your body.
    answer: Shape of You
    not: [Perfect, Thinking Out Loud, Bad Habits]
    level: medium
    fact: It was the first song to be streamed three billion times on Spotify.
  - category: heritage
    question: Which song?
    clues:
      - Its beat was bought online for thirty dollars, from a Dutch teenager who had sampled Nine Inch Nails.
      - Thrown off the country chart, it came back with Billy Ray Cyrus.
      - Lil Nas X is going to take his horse there, and ride till he can't no more.
    answer: Old Town Road
    not: [Country Roads, Montero, Achy Breaky Heart]
    spoken: {Nas: Nahz}
    level: hard
    fact: It spent nineteen weeks at number one in America, although the original is under two minutes long.
  - category: heritage
    question: Which song?
    clues:
      - Its chorus comes from a Cameroonian hit about soldiers, from the nineteen eighties.
      - It was the official anthem of the 2010 World Cup.
      - Shakira's football hit has a title that sounds just like Fozzie Bear's catchphrase.
    answer: Waka Waka
    also: [This Time for Africa]
    not: [Wavin' Flag, Hips Don't Lie, La La La]
    spoken: {Piqué: Pee-kay}
    level: medium
    fact: Shakira met the footballer Gerard Piqué because he appeared in its video.
  - category: heritage
    question: Which song?
    clues:
      - Its video, with a metal glove and no scenery, borrows from a Bob Fosse routine.
      - Kanye West interrupted Taylor Swift to praise that black-and-white video.
      - Beyoncé tells unattached women to put their hands up, and tells her ex that he should have proposed.
    answer: Single Ladies
    also: [All the Single Ladies, Put a Ring on It]
    not: [Crazy in Love, Halo, Formation]
    spoken: {Fosse: Fossy, Kanye: Kahn-yay}
    level: medium
    fact: Barack Obama was filmed doing its famous hand flip.
  - category: heritage
    question: Which song?
    clues:
      - In its video, the singer fails at ballet, cheerleading and ribbon gymnastics.
      - It begins, I stay out too late.
      - It is Taylor Swift's advice for when the haters are going to hate, hate, hate.
    answer: Shake It Off
    not: [Blank Space, Bad Blood, Anti-Hero]
    level: medium
    fact: Fans dancing to it at a Seattle concert in 2023 showed up on a nearby earthquake sensor.
  - category: heritage
    question: Which song?
    clues:
      - Its title is how its writer, as a child, misheard the name of a Christian charity.
      - Its riff sounds like a bass but is a guitar, and football crowds chant it everywhere.
      - This White Stripes anthem says that a whole alliance of soldiers couldn't hold the singer back.
    answer: Seven Nation Army
    not: [Smoke on the Water, We Will Rock You, Chelsea Dagger]
    level: hard
    fact: Its life as a football chant is traced to Belgian fans in a Milan bar in 2003.
  - category: heritage
    question: Which song?
    clues:
      - It comes from New Zealand, and is named after the supply ships of three English brothers.
      - A Scottish postman sang it on TikTok, and went to number one in 2021.
      - This sea shanty looks forward to a visitor who will bring us sugar and tea and rum.
    answer: Wellerman
    also: [Soon May the Wellerman Come]
    not: [Drunken Sailor, Blow the Man Down, Leave Her Johnny]
    level: hard
    fact: The tonguing in its chorus is the job of cutting the blubber off a whale.
  - category: heritage
    question: Which building?
    clues:
      - Its three-part floor plan echoes a desert flower, and it was renamed on the day it opened.
      - Tom Cruise climbed its outside in sticky gloves.
      - This needle rises more than eight hundred metres above Dubai.
    answer: Burj Khalifa
    also: [Burj Dubai, Khalifa]
    not: [Burj Al Arab, The Shard, Petronas Towers]
    spoken: {Khalifa: Ka-leefa}
    level: easy
    fact: People on its top floors break their Ramadan fast a few minutes later, because they can still see the Sun.
  - category: heritage
    question: Which landmark?
    clues:
      - It was floated up a river in pieces, built lying down, and meant to stay for only five years.
      - It has thirty-two capsules, and is the centrepiece of New Year fireworks.
      - This giant observation ride turns slowly beside the Thames.
    answer: London Eye
    also: [Millennium Wheel, the Eye]
    not: [The Shard, Tower Bridge, Millennium Dome]
    level: easy
    fact: Its thirty-two capsules are numbered up to thirty-three, because there is no number thirteen.
  - category: heritage
    question: Which year?
    clues:
      - A man skydived from the stratosphere, and a Spanish parishioner made a famous mess of a fresco.
      - Gangnam Style came out, and some people thought that the Maya calendar foretold the end.
      - London held the Olympics for the third time.
    answer: "2012"
    also: [twenty twelve, two thousand and twelve, two thousand twelve]
    not: ["2008", "2010", "2016"]
    level: medium
    fact: That year's botched fresco drew so many tourists that its church began charging for entry.
  - category: heritage
    question: Which building?
    clues:
      - It was once used as a wine warehouse, and a novel helped to save it from ruin.
      - It reopened in 2024, five years after its spire fell in flames.
      - Quasimodo rings the bells of this Paris cathedral.
    answer: Notre-Dame
    also: [Notre Dame Cathedral, Notre-Dame de Paris]
    not: [Sacré-Coeur, Chartres, Sainte-Chapelle]
    spoken: {Notre-Dame: Notra Dahm}
    level: easy
    fact: Road distances from Paris are measured from a marker set in the square in front of it.
  - category: heritage
    question: Which song?
    clues:
      - Its video is full of smashing crockery and glasses of water that tremble to the drums.
      - It starts with a fire in the singer's heart, and opens the album Twenty-One.
      - In this stomping hit, Adele cries that we could have had it all.
    answer: Rolling in the Deep
    not: [Someone Like You, Set Fire to the Rain, Hello]
    level: medium
    fact: Adele wrote it with her producer in a single afternoon, just after a break-up.
  - category: heritage
    question: Which film?
    clues:
      - Its mayor wears a jacket covered in anchors, and the novel's author appears as a television reporter.
      - Its theme is built on two notes, and its hero needs a bigger boat.
      - Spielberg's great white shark terrorises a holiday island.
    answer: Jaws
    not: [The Meg, Piranha, Moby Dick]
    level: easy
    fact: When the composer first played him the two-note theme, Spielberg thought that it was a joke.
  - category: heritage
    question: Which film?
    clues:
      - The cat in its opening scene was a stray, and purred so loudly that it muffled the dialogue.
      - A film producer wakes up beside a horse's head.
      - Marlon Brando's Mafia boss makes an offer that you can't refuse.
    answer: The Godfather
    not: [Goodfellas, Scarface, The Sopranos]
    spoken: {Corleone: Corlee-oh-nee}
    level: easy
    fact: Marlon Brando and Robert De Niro both won Oscars for playing the same character, Vito Corleone.
  - category: heritage
    question: Which film?
    clues:
      - It was shot in Sydney, and its hero hides his disks in a hollowed-out philosophy book.
      - Its hero learns that there is no spoon, and bends backwards to dodge bullets.
      - Keanu Reeves, as Neo, chooses between a red pill and a blue one.
    answer: The Matrix
    not: [Inception, Blade Runner, Tron]
    spoken: {Keanu: Kee-ahnoo}
    level: easy
    fact: Will Smith turned down the part of Neo, and made Wild Wild West instead.
  - category: heritage
    question: Which film?
    clues:
      - A real hurricane hit its set, and its plot turns on a fake can of shaving cream.
      - Its scientists get what they need from a mosquito trapped in amber.
      - Spielberg's cloned dinosaurs escape on an island.
    answer: Jurassic Park
    not: [King Kong, Godzilla, The Land Before Time]
    level: easy
    fact: Its dinosaurs are on screen for only about fifteen minutes.
  - category: heritage
    question: Which film?
    clues:
      - Its leading man grumbled about it for years, and its youngest actress had to be rescued from a lake.
      - Seven children get play clothes made from curtains.
      - Julie Andrews leaves a convent and sings that the hills are alive.
    answer: The Sound of Music
    not: [Mary Poppins, My Fair Lady, The King and I]
    level: easy
    fact: The real family left Austria by train, since walking over those mountains would have led them into Germany.
  - category: heritage
    question: Which film?
    clues:
      - One of its heroes carries a lucky egg, and prepares for his trip in an ice cream van.
      - John Candy coaches four unlikely athletes for the Calgary Olympics.
      - This comedy follows Jamaica's first bobsleigh team.
    answer: Cool Runnings
    not: [Eddie the Eagle, Blades of Glory, Chariots of Fire]
    level: medium
    fact: The real team was recruited mostly from the army, and the crash uses real Olympic footage.
  - category: heritage
    question: Which film?
    clues:
      - Its hero puzzles over a hotel bidet, and a declaration of love is relayed to him along a subway platform.
      - He tells a mugger, that's not a knife.
      - Paul Hogan's outback hunter visits New York.
    answer: Crocodile Dundee
    not: [Mad Max, Muriel's Wedding, The Castle]
    level: medium
    fact: Its two stars, Paul Hogan and Linda Kozlowski, later married in real life.
  - category: heritage
    question: Which musical film?
    clues:
      - Henry Winkler turned down the lead role, and Coca-Cola signs were blurred in the diner scenes.
      - Its gangs are the T-Birds and the Pink Ladies.
      - Danny and Sandy sing You're the One That I Want.
    answer: Grease
    not: [Hairspray, Dirty Dancing, Footloose]
    level: easy
    fact: Olivia Newton-John had to be sewn into her black trousers, because the zip was broken.
  - category: heritage
    question: Which film?
    clues:
      - John Travolta turned down its lead, and in the novel its hero goes into space with an ape.
      - He plays ping-pong in China, catches shrimp and runs across America.
      - Tom Hanks says that life is like a box of chocolates.
    answer: Forrest Gump
    also: [Gump]
    not: [Cast Away, Big, Rain Man]
    level: easy
    fact: Tom Hanks's brother Jim did much of the long-distance running, because he has the same stride.
  - category: heritage
    question: Which film?
    clues:
      - Its plane was a small mock-up, with short extras and plenty of fog to fool the eye.
      - Its police chief gives orders to round up the usual suspects.
      - In Morocco, Humphrey Bogart says, here's looking at you, kid.
    answer: Casablanca
    not: [The Maltese Falcon, Citizen Kane, The African Queen]
    level: medium
    fact: Nobody in it ever says, play it again, Sam.
  - category: heritage
    question: Which film series?
    clues:
      - Its director was an emergency doctor, who paid some of his first extras in beer.
      - One instalment has a Thunderdome, and another a guitar that shoots flames.
      - Mel Gibson and Tom Hardy have both played its road warrior in the Australian wasteland.
    answer: Mad Max
    also: [Fury Road, Mad Max Fury Road]
    not: [Waterworld, Death Race, Lethal Weapon]
    level: medium
    fact: Its director, George Miller, also made Happy Feet, about a dancing penguin.
  - category: heritage
    question: Which film?
    clues:
      - It was first written with John Belushi in mind, and its heroes are shut down by an environmental inspector.
      - They must never cross the streams, and they face a giant marshmallow man.
      - When there's something strange in your neighbourhood, they are who you're going to call.
    answer: Ghostbusters
    not: [Men in Black, Beetlejuice, Gremlins]
    level: easy
    fact: The melted marshmallow that drenches New York was really shaving foam.
  - category: heritage
    question: Which film?
    clues:
      - Its limousine driver spends most of the story in a car park, with a giant teddy bear.
      - Alan Rickman falls from Nakatomi Plaza, and people argue over whether it is a Christmas story.
      - Bruce Willis crawls through a skyscraper's air vents in a vest.
    answer: Die Hard
    not: [Lethal Weapon, Speed, Skyscraper]
    level: medium
    fact: It was based on the sequel to a novel that Frank Sinatra had filmed twenty years earlier.
  - category: heritage
    question: Which book?
    clues:
      - T. S. Eliot turned it down, and its manuscript survived a flying bomb.
      - Its hardest worker, Boxer, is sold for glue, and some are more equal than others.
      - In George Orwell's fable, the pigs take over.
    answer: Animal Farm
    not: [Nineteen Eighty-Four, Charlotte's Web, Watership Down]
    level: medium
    fact: The cartoon version of 1954 was secretly funded by the CIA.
  - category: heritage
    question: Which novel?
    clues:
      - Its author wanted to call it Trimalchio, and an optician's billboard watches over its plot.
      - Its hero gazes at a green light, and calls everyone old sport.
      - Scott Fitzgerald's millionaire throws Jazz Age parties to win back Daisy.
    answer: The Great Gatsby
    also: [Gatsby]
    not: [Tender Is the Night, The Catcher in the Rye, Great Expectations]
    level: medium
    fact: It sold poorly in its author's lifetime, and took off after free copies were sent to wartime soldiers.
  - category: heritage
    question: Which novel?
    clues:
      - Its narrator survives by floating on his friend's coffin.
      - It begins, call me Ishmael, and its first mate gave his name to a coffee chain.
      - Captain Ahab hunts a white whale.
    answer: Moby Dick
    not: [Treasure Island, Jaws, The Old Man and the Sea]
    level: medium
    fact: The first British edition left out the epilogue, so reviewers complained that nobody survived to tell the story.
  - category: heritage
    question: Which novel?
    clues:
      - Its young narrator is attacked on the way home while dressed as a ham.
      - Scout and Jem are fascinated by their hidden neighbour, Boo Radley.
      - In Harper Lee's classic, Atticus Finch defends an innocent black man.
    answer: To Kill a Mockingbird
    also: [Mockingbird]
    not: [The Catcher in the Rye, Of Mice and Men, The Color Purple]
    level: medium
    fact: Friends gave Harper Lee a year's wages as a Christmas present, so that she could write.
  - category: heritage
    question: Which novel?
    clues:
      - It was begun in West Berlin, and its heroine plays forbidden games of Scrabble.
      - It is set in Gilead, where people say, under his eye.
      - Margaret Atwood dresses its women in red cloaks and white bonnets.
    answer: The Handmaid's Tale
    not: [The Testaments, Brave New World, The Hunger Games]
    spoken: {Gilead: Gilly-ad}
    level: hard
    fact: Margaret Atwood tested a fireproof edition of it herself, with a flamethrower.
  - category: heritage
    question: Which novel?
    clues:
      - Rescued from a publisher's reject pile, it was first called Strangers from Within.
      - Only the person holding the conch may speak, and things go badly for Piggy.
      - William Golding's schoolboys turn savage on a desert island.
    answer: Lord of the Flies
    not: [Robinson Crusoe, Treasure Island, Lord of the Rings]
    level: hard
    fact: When six Tongan schoolboys were really marooned in 1965, they cooperated and kept a fire going for over a year.
  - category: heritage
    question: Which play?
    clues:
      - It contains an early knock-knock routine, and rival productions of it set off a deadly riot in New York.
      - Its leading lady sleepwalks, trying to wash a spot from her hands.
      - Three witches tell a Scottish general that he will be king.
    answer: Macbeth
    also: [the Scottish play]
    not: [Hamlet, King Lear, Othello]
    level: easy
    fact: The real Macbeth ruled for seventeen years, and felt secure enough to go on a pilgrimage to Rome.
  - category: heritage
    question: Which story?
    clues:
      - Much of the novel was written on Guernsey, and it pauses for nineteen chapters on Waterloo.
      - Inspector Javert hunts a man who stole a loaf of bread.
      - Victor Hugo's tale became a musical, with barricades and I Dreamed a Dream.
    answer: Les Misérables
    also: [Les Mis, Les Miz]
    not: [The Phantom of the Opera, Miss Saigon, The Hunchback of Notre-Dame]
    spoken: {Javert: Zha-vair, Les: Lay, Misérables: Mizzer-ahb}
    level: medium
    fact: The London musical opened to bad reviews in 1985, and then ran for decades.
  - category: heritage
    question: Which book?
    clues:
      - It gave us the word yahoo, and mentioned two moons of Mars long before they were found.
      - It has a war over which end of a boiled egg to crack.
      - Jonathan Swift's hero wakes up tied down by the tiny people of Lilliput.
    answer: Gulliver's Travels
    also: [Gulliver]
    not: [Robinson Crusoe, The Borrowers, Treasure Island]
    level: medium
    fact: Computer engineers still say big-endian and little-endian, after its quarrel over eggs.
  - category: heritage
    question: Which fictional hero?
    clues:
      - He wears a barber's basin on his head, and his friends wall up his library.
      - He rides a bony horse, with Sancho Panza following on a donkey.
      - This Spanish knight attacks windmills.
    answer: Don Quixote
    also: [Quixote, Don Quijote]
    not: [El Cid, Zorro, Don Juan]
    spoken: {Quixote: Kee-ho-tee}
    level: hard
    fact: His creator, Cervantes, spent five years as a captive of pirates, and tried four times to escape.
  - category: heritage
    question: Which novel?
    clues:
      - Its hero is named by alphabetical order, between Swubble and Unwin.
      - He falls in with Fagin and the Artful Dodger.
      - Dickens's workhouse orphan asks for some more.
    answer: Oliver Twist
    also: [Oliver]
    not: [David Copperfield, Great Expectations, Annie]
    spoken: {Fagin: Faygin}
    level: easy
    fact: Dickens took the name Fagin from a boy who had been kind to him in a boot polish factory.
  - category: heritage
    question: Which song?
    clues:
      - It was recorded partly on a Welsh farm, and an early draft had the word Mongolian in its title.
      - It mentions Galileo and Scaramouche, and Wayne's World headbangs to it.
      - Queen's six-minute epic asks, is this the real life?
    answer: Bohemian Rhapsody
    not: [We Will Rock You, Stairway to Heaven, Killer Queen]
    spoken: {Scaramouche: Scara-moosh}
    level: easy
    fact: It was Britain's Christmas number one twice, sixteen years apart.
  - category: heritage
    question: Which song?
    clues:
      - It was bought to advertise tea, and its title means travelling on foot with a bundle.
      - Its hero steals a sheep, and ends up as a ghost.
      - In Australia's unofficial anthem, a jolly swagman camps by a billabong.
    answer: Waltzing Matilda
    not: [Advance Australia Fair, Down Under, Botany Bay]
    level: medium
    fact: In 1977 Australians voted on a national song, and it came second, ahead of God Save the Queen.
  - category: heritage
    question: Which song?
    clues:
      - Japanese shops play its tune to tell customers that they are closing.
      - Robert Burns wrote it down, and it offers a cup of kindness.
      - People cross arms and sing it at midnight on New Year's Eve.
    answer: Auld Lang Syne
    also: [Old Lang Syne]
    not: [Flower of Scotland, Loch Lomond, Amazing Grace]
    level: medium
    fact: Korea's national anthem was once sung to its tune.
  - category: heritage
    question: Which song?
    clues:
      - It was written for a New Year sermon in Buckinghamshire, and got its familiar tune decades later in America.
      - Its author had captained slave ships, and Barack Obama sang it at a funeral.
      - This hymn says, I once was lost, but now am found.
    answer: Amazing Grace
    not: [Abide with Me, Jerusalem, Swing Low]
    level: medium
    fact: A bagpipe version by a Scottish army band spent five weeks at number one in Britain in 1972.
  - category: heritage
    question: Which song?
    clues:
      - Its writer drafted about eighty verses, and his record company refused to release the album in America.
      - It mentions a secret chord, and found a new audience through Shrek.
      - Leonard Cohen wrote it, Jeff Buckley covered it, and its title is a shout of praise.
    answer: Hallelujah
    not: [Suzanne, Amazing Grace, Imagine]
    level: medium
    fact: At Christmas 2008, two different versions of it were number one and number two in Britain.
  - category: heritage
    question: Which song?
    clues:
      - Ground staff at Yankee Stadium made a tradition of dancing to it while raking the infield.
      - It was sung by a cowboy, a builder and a police officer, among others.
      - The Village People say that it's fun to stay there, and you spell it with your arms.
    answer: YMCA
    also: [Y M C A]
    not: [In the Navy, Macho Man, Macarena]
    level: easy
    fact: The arm movements are not in the original video, and caught on after a television audience did them.
  - category: heritage
    question: Which song?
    clues:
      - An English lawyer wrote its words, and his sister-in-law sent him the tune from Colorado.
      - It is sung to the Londonderry Air, often at funerals.
      - In this Irish favourite, the pipes, the pipes are calling.
    answer: Danny Boy
    also: [Oh Danny Boy]
    not: [Molly Malone, The Fields of Athenry, The Wild Rover]
    level: hard
    fact: Its words were first written for a completely different tune, and flopped.
  - category: heritage
    question: Which song?
    clues:
      - Solomon Linda improvised its tune in Johannesburg in 1939, and was paid about ten shillings.
      - Timon and Pumbaa sing it, and it was a doo-wop number one for the Tokens.
      - It says that in the jungle, the mighty jungle, a big cat is having a rest.
    answer: The Lion Sleeps Tonight
    also: [Wimoweh, Mbube]
    not: [Hakuna Matata, Circle of Life, The Bare Necessities]
    spoken: {Pumbaa: Poomba}
    level: hard
    fact: Its composer died poor, and his daughters only won a settlement over royalties in 2006.
  - category: heritage
    question: Which instrument?
    clues:
      - A Roman historian says that Nero promised to play it, and Pakistan became a big exporter of it.
      - It has a chanter and drones, and you squeeze it under your arm.
      - It is traditionally played in a kilt.
    answer: bagpipes
    also: [pipes, Highland pipes]
    not: [accordion, harmonica, fiddle]
    level: easy
    fact: Elizabeth the Second had a piper play under her window for fifteen minutes on weekday mornings.
  - category: heritage
    question: Which instrument?
    clues:
      - A Swiss study found that playing it reduces snoring.
      - It is traditionally hollowed out by termites, and played with circular breathing.
      - This long, droning wooden tube comes from Aboriginal Australia.
    answer: didgeridoo
    also: [didge, yidaki]
    not: [alphorn, bullroarer, vuvuzela]
    level: medium
    fact: Makers find a suitable tree by tapping the trunk and listening for a hollow sound.
  - category: heritage
    question: Which instrument?
    clues:
      - It took over from bands of bamboo sticks, and it is tuned with a hammer.
      - It is the national instrument of Trinidad and Tobago.
      - Made from an oil barrel, it rings out at Caribbean carnivals.
    answer: steel drum
    also: [steelpan, steel pan, pan]
    not: [bongos, marimba, xylophone]
    level: medium
    fact: The early ones were made from biscuit tins and dustbins.
  - category: heritage
    question: Which instrument?
    clues:
      - Its body is a dried gourd, its frets can be moved, and most of its strings are never struck.
      - George Harrison played one on Norwegian Wood.
      - Ravi Shankar made this long-necked Indian instrument famous.
    answer: sitar
    not: [tabla, lute, sarod]
    level: medium
    fact: Ravi Shankar was once applauded for tuning his, and said he hoped that the audience would enjoy the playing more.
  - category: heritage
    question: Which instrument?
    clues:
      - The concert version has seven pedals, and its players never use their little fingers.
      - It appears on Irish coins and on pints of Guinness.
      - Angels are often shown plucking one.
    answer: harp
    not: [lyre, lute, cello]
    level: medium
    fact: The Irish state's harp faces the opposite way from the one on Guinness, which was trademarked first.
  - category: heritage
    question: Which instrument?
    clues:
      - Its inventor survived a childhood of falls, burns and poisonings, and sold it to French army bands.
      - Bill Clinton played one on television, and so does Lisa Simpson.
      - This curved, shiny jazz instrument wails through Careless Whisper.
    answer: saxophone
    also: [sax]
    not: [trumpet, clarinet, trombone]
    level: easy
    fact: Although it is made of brass, it counts as a woodwind, because its sound comes from a reed.
  - category: heritage
    question: Which instrument?
    clues:
      - It descends from an instrument called the machete, brought by workers from Madeira.
      - Its name is often translated as jumping flea, and it accompanies a famous Over the Rainbow.
      - This little four-stringed guitar comes from Hawaii.
    answer: ukulele
    also: [uke]
    not: [banjo, mandolin, lute]
    level: medium
    fact: Neil Armstrong passed the time with one while in quarantine after returning from the Moon.
  - category: heritage
    question: Which instrument?
    clues:
      - Enslaved Africans in the Caribbean first made it from gourds, and it became a craze in Victorian drawing rooms.
      - Kermit plays one in his swamp, and another duels in Deliverance.
      - This twangy bluegrass instrument has a round body like a drum.
    answer: banjo
    not: [ukulele, mandolin, fiddle]
    level: medium
    fact: Its fifth string is shorter than the others, with its own peg partway up the neck.
  - category: heritage
    question: Which painting?
    clues:
      - A white smear on it was long blamed on birds, but turned out to be candle wax.
      - Stolen twice in Oslo in different versions, it inspired an emoji.
      - Edvard Munch's figure clutches its face under a blood-red sky.
    answer: The Scream
    not: [The Starry Night, Guernica, The Kiss]
    spoken: {Munch: Moonk}
    level: medium
    fact: Thieves who took it in 1994 left a note saying, thanks for the poor security.
  - category: heritage
    question: Which building?
    clues:
      - Its measurements are said to copy Solomon's Temple, and a Japanese television network paid for its cleaning.
      - White smoke from its chimney announces a new pope.
      - Michelangelo painted its ceiling.
    answer: Sistine Chapel
    also: [Sistine]
    not: [Saint Peter's, Pantheon, Florence Cathedral]
    spoken: {Sistine: Sisteen}
    level: medium
    fact: Michelangelo painted the ceiling standing up, and not lying on his back.
  - category: heritage
    question: Which artist?
    clues:
      - Police questioned him over the theft of the Mona Lisa, and he had a dachshund called Lump.
      - He had a Blue Period, and painted Guernica.
      - This Spanish cubist put both eyes on the same side of a face.
    answer: Pablo Picasso
    also: [Picasso]
    not: [Salvador Dalí, Henri Matisse, Joan Miró]
    spoken: {Guernica: Gair-neeka}
    level: easy
    fact: His full name is about twenty words long, and Picasso was his mother's surname.
  - category: heritage
    question: Which artist?
    clues:
      - He nearly suffocated while giving a London lecture in a diving suit.
      - He put a lobster on a telephone, and waxed his moustache into points.
      - This Spanish surrealist painted melting clocks.
    answer: Salvador Dalí
    also: [Dalí]
    not: [Pablo Picasso, René Magritte, Joan Miró]
    level: medium
    fact: He designed the logo for Chupa Chups lollipops.
  - category: heritage
    question: Which artist?
    clues:
      - He began by drawing shoes, and filled six hundred cardboard boxes with his daily clutter.
      - He called his studio the Factory, and is credited with fifteen minutes of fame.
      - This silver-wigged pop artist painted cans of Campbell's soup.
    answer: Andy Warhol
    also: [Warhol]
    not: [Roy Lichtenstein, Jackson Pollock, Keith Haring]
    level: medium
    fact: He once hired an actor to put on a wig and give a lecture tour in his place.
  - category: heritage
    question: Which ballet?
    clues:
      - Soviet television showed it on a loop during the attempted coup of 1991.
      - One dancer usually plays both Odette and Odile, and must spin thirty-two times.
      - In Tchaikovsky's classic, a princess is turned into a white water bird.
    answer: Swan Lake
    not: [The Nutcracker, Giselle, Sleeping Beauty]
    level: medium
    fact: Its first production, in 1877, was poorly received, and it only triumphed after Tchaikovsky's death.
  - category: heritage
    question: Which mythical hero?
    clues:
      - His mother hid him among girls, but he gave himself away by reaching for weapons.
      - He killed Hector, and Brad Pitt played him in Troy.
      - His one weak spot was his heel.
    answer: Achilles
    not: [Odysseus, Ajax, Hercules]
    spoken: {Achilles: A-killeez}
    level: easy
    fact: His famous weak heel is never mentioned in the Iliad, which ends with him still alive.
  - category: heritage
    question: Which mythical king?
    clues:
      - He was given donkey's ears for his poor judging of a music contest.
      - A wish left him unable to eat, until he washed it away in a river.
      - Everything that he touched turned to gold.
    answer: King Midas
    also: [Midas]
    not: [Croesus, Minos, Solomon]
    spoken: {Midas: My-dass}
    level: medium
    fact: There was a real king of that name, who ruled in what is now Turkey.
  - category: heritage
    question: Which legendary place?
    clues:
      - Its earliest description gives it elephants, a racecourse and ten kings who hunt bulls.
      - Plato wrote about it, and Aquaman rules it.
      - This lost island sank beneath the sea.
    answer: Atlantis
    not: [El Dorado, Avalon, Shangri-La]
    level: easy
    fact: Plato's fullest account of it breaks off in the middle of a sentence.
  - category: heritage
    question: Which mythical figure?
    clues:
      - In a famous Flemish landscape, only his legs are visible, and a ploughman takes no notice.
      - He escaped from Crete with his father, the inventor Daedalus.
      - He flew too close to the Sun.
    answer: Icarus
    not: [Pegasus, Hermes, Phaethon]
    spoken: {Daedalus: Deddalus}
    level: medium
    fact: His father also warned him not to fly too low, in case the sea soaked his feathers.
  - category: heritage
    question: Which god?
    clues:
      - He won a race around the world by simply walking around his parents.
      - He loves sweets, rides a mouse and removes obstacles.
      - This Hindu god has the head of an elephant.
    answer: Ganesha
    also: [Ganesh, Ganapati, Ganpati, Vinayaka]
    not: [Hanuman, Shiva, Krishna]
    level: hard
    fact: Tradition says that he wrote down the Mahabharata with his own broken tusk.
  - category: heritage
    question: Which legendary creature?
    clues:
      - He is a shoemaker by trade, and in older tales his coat was red.
      - If you catch him, he must hand over his treasure, unless you look away.
      - This little Irishman in green keeps a pot of gold at the rainbow's end.
    answer: leprechaun
    not: [banshee, pixie, gnome]
    level: easy
    fact: Portland, in Oregon, has an official park just two feet wide, created as a home for them.
  - category: heritage
    question: Which mythical figure?
    clues:
      - This figure was shaped from clay by a blacksmith, as a punishment for the theft of fire.
      - She shares her name with a brand of charm bracelets and the moon in Avatar.
      - She opened a box and let out all the world's troubles.
    answer: Pandora
    not: [Persephone, Eve, Cassandra]
    level: medium
    fact: Her box was really a jar, until the scholar Erasmus mixed up the words.
  - category: heritage
    question: Which legendary creature?
    clues:
      - Herodotus admitted that he had only seen it in pictures, and it appears on San Francisco's flag.
      - Dumbledore keeps one, and Arizona's capital is named after it.
      - This bird rises from its own ashes.
    answer: phoenix
    not: [griffin, thunderbird, roc]
    level: easy
    fact: The Arizona city got its name because it rose on the canals of a much older civilisation.
  - category: heritage
    question: Which legendary creature?
    clues:
      - Its name hit the headlines in 1958, after a bulldozer driver made a discovery at work.
      - It glances at the camera in a shaky film, shot in California in 1967.
      - North America's answer to the yeti is named after its enormous tracks.
    answer: Bigfoot
    also: [Sasquatch]
    not: [Mothman, Wendigo, Chupacabra]
    level: easy
    fact: A county in Washington State passed a law in 1969 making it a crime to kill one.
  - category: heritage
    question: Which ship?
    clues:
      - Built as a German cruise liner called Monte Rosa, it was renamed after a little Cotswold river.
      - A calypso singer stepped off it at Tilbury in 1948, singing London Is the Place for Me.
      - It gave its name to a generation of Caribbean people who settled in Britain.
    answer: Windrush
    also: [Empire Windrush]
    not: [Mayflower, Queen Mary, Lusitania]
    level: hard
    fact: Its passengers also included dozens of Polish refugees, who had come by way of Mexico.
  - category: heritage
    question: Which historical event?
    clues:
      - Police at the top of a mountain pass turned back hopefuls who had not brought a year's food.
      - It turned Dawson City into a boom town, and inspired The Call of the Wild.
      - In the eighteen nineties, thousands stampeded to Canada's far north with picks and pans.
    answer: Klondike Gold Rush
    also: [Klondike, gold rush, Yukon Gold Rush]
    not: [Oregon Trail, Great Trek, Dust Bowl]
    level: hard
    fact: In the comics, it is where Scrooge McDuck made his first fortune.
  - category: heritage
    question: Which tourist attraction?
    clues:
      - One legend calls it a present from Robert the Bruce, and Winston Churchill paid it a visit in 1912.
      - You lean backwards from the top of a castle near Cork to reach it.
      - Kissing it gives you the gift of the gab.
    answer: Blarney Stone
    also: [Blarney, Blarney Castle]
    not: [Stone of Scone, Giant's Causeway, Rock of Cashel]
    level: hard
    fact: The castle also has a garden of poisonous plants, some of them kept in cages.
  - category: heritage
    question: Which treasure?
    clues:
      - Prince Albert had it cut down by two fifths, after crowds complained that it looked dull.
      - Its Persian name means mountain of light, and a boy maharaja had to give it up.
      - This famous Indian diamond was set in the Queen Mother's crown.
    answer: Koh-i-Noor
    also: [Kohinoor, Koh-i-Noor diamond]
    not: [Hope Diamond, Cullinan, Star of India]
    spoken: {Koh-i-Noor: Ko-ee-noor}
    level: hard
    fact: It is said to bring bad luck to men, and in Britain only women have worn it.
  - category: heritage
    question: Which people?
    clues:
      - Their name means sky, and their women weave colour-coded messages into beads.
      - Under King Shaka, their regiments attacked in the shape of a bull's horns.
      - This South African nation fought the British at Rorke's Drift, as a Michael Caine film recalls.
    answer: Zulus
    also: [Zulu]
    not: [Xhosa, Maasai, Ashanti]
    level: hard
    fact: In the 1964 film, their king was played by his own great-grandson.
  - category: heritage
    question: Which ruler?
    clues:
      - He spent his exile in Bath, and was Time magazine's Man of the Year for 1935.
      - He warned the League of Nations about Mussolini, and was called the Lion of Judah.
      - Rastafarians revere this last emperor of Ethiopia.
    answer: Haile Selassie
    also: [Selassie, Ras Tafari]
    not: [Menelik, Marcus Garvey, Jomo Kenyatta]
    spoken: {Haile: Highly, Selassie: Se-lassy}
    level: hard
    fact: The words of Bob Marley's song War come from his speech to the United Nations.
  - category: heritage
    question: Which people?
    clues:
      - They dug trench systems that baffled British artillery, and their name simply means ordinary.
      - They greet by pressing noses, and their chiefs signed the Treaty of Waitangi.
      - The All Blacks' haka comes from these first New Zealanders.
    answer: Maori
    also: [Maoris]
    not: [Samoans, Tongans, Aborigines]
    spoken: {Maori: Mow-ree}
    level: medium
    fact: Their homeland was one of the last large places on Earth to be settled, only about seven hundred years ago.
  - category: heritage
    question: Which explorer?
    clues:
      - He got his men to eat sauerkraut by serving it at first only to the officers.
      - This Yorkshireman went to Tahiti to watch Venus, and was killed in Hawaii.
      - He sailed the Endeavour into Botany Bay.
    answer: Captain Cook
    also: [James Cook, Cook, Captain James Cook]
    not: [Francis Drake, Abel Tasman, Captain Bligh]
    level: medium
    fact: His parents' cottage was shipped from Yorkshire to Melbourne in 1934, and rebuilt brick by brick.
  - category: heritage
    question: Which landmark?
    clues:
      - A railway company built it, and a helicopter called Olga lifted its top into place.
      - Drake sits on it on an album cover, and visitors can walk round its rim in a harness.
      - This concrete needle dominates the skyline of Toronto.
    answer: CN Tower
    also: [Canadian National Tower]
    not: [Space Needle, Sky Tower, Calgary Tower]
    level: hard
    fact: Lightning strikes it about seventy-five times a year.
  - category: heritage
    question: Which building?
    clues:
      - It replaced a grand hotel, has its own postal code and hosts a race up its stairs.
      - It went up in little over a year, and lovers meet on top in Sleepless in Seattle.
      - King Kong climbs this New York skyscraper.
    answer: Empire State Building
    also: [Empire State]
    not: [Chrysler Building, Rockefeller Center, Flatiron Building]
    level: easy
    fact: It found so few tenants at first that New Yorkers called it the Empty State Building.
  - category: heritage
    question: Which period?
    clues:
      - During it, bricks of dried grape were sold with careful warnings about what not to do with them.
      - It began with the Eighteenth Amendment, and filled cities with speakeasies.
      - Al Capone grew rich while America banned alcohol.
    answer: Prohibition
    also: [Prohibition era]
    not: [Great Depression, Gilded Age, Wild West]
    level: medium
    fact: Doctors could still prescribe whiskey, and Winston Churchill got a doctor's note for his drinks.
  - category: heritage
    question: Which route?
    clues:
      - Its name was popularised by a German geographer, an uncle of the Red Baron.
      - It passed through Samarkand, and Marco Polo followed it.
      - This ancient trade link between China and Europe is named after a luxury fabric.
    answer: Silk Road
    also: [Silk Route]
    not: [Spice Route, Appian Way, Orient Express]
    level: medium
    fact: In the sixth century, monks smuggled silkworm eggs to the West, reportedly inside hollow canes.
  - category: heritage
    question: Which warriors?
    clues:
      - In two centuries of peace many became office clerks, and some made umbrellas to pay their debts.
      - One without a master was called a ronin, and their code was bushido.
      - These Japanese nobles fought with curved swords.
    answer: samurai
    not: [ninjas, shoguns, Mongols]
    level: easy
    fact: An early fax machine was patented in 1843, some thirty years before the samurai were abolished.
  - category: heritage
    question: Which ancient city?
    clues:
      - It had two kings at once, and its national dish was a black broth of pork, blood and vinegar.
      - Its boys left home at seven to train, and its great rival was Athens.
      - King Leonidas led three hundred of its warriors against the Persians.
    answer: Sparta
    also: [Spartans]
    not: [Troy, Thebes, Corinth]
    spoken: {Leonidas: Lee-on-eye-dass}
    level: medium
    fact: When an enemy wrote, if I invade I will destroy you, its leaders reportedly replied with one word, if.
  - category: heritage
    question: Which country?
    clues:
      - Some of the Polish soldiers sent to crush its revolution changed sides, and were made citizens.
      - Its enslaved people defeated Napoleon's army, and declared independence in 1804.
      - Its capital is Port-au-Prince, and it shares an island with the Dominican Republic.
    answer: Haiti
    not: [Cuba, Jamaica, Martinique]
    spoken: {Port-au-Prince: Port-oh-Prince}
    level: hard
    fact: At the 1936 Olympics, Liechtenstein discovered that it had the same flag as Haiti, and added a crown.
  - category: heritage
    question: Which building?
    clues:
      - It was a bookseller's idea, and anarchists smashed the plaster models for it in 1936.
      - Its architect was killed by a tram, and lies buried in its crypt.
      - Gaudí designed this towering church in Barcelona.
    answer: Sagrada Familia
    also: [La Sagrada Familia]
    not: [Alhambra, Park Güell, Casa Batlló]
    spoken: {Gaudí: Gow-dee}
    level: hard
    fact: Gaudí planned its height to be just below a nearby hill, so as not to outdo God's work.
  - category: heritage
    question: Which mission?
    clues:
      - One of its crew realised on the way that he had forgotten to file his tax return.
      - Engineers had to fit a square filter into a round hole, after an oxygen tank exploded.
      - In the film of this unlucky Moon flight, Tom Hanks says, Houston, we have a problem.
    answer: Apollo 13
    also: [Apollo thirteen]
    not: [Apollo 11, Challenger, Gemini]
    level: medium
    fact: The lunar module's builders sent a joke bill for towing the damaged spacecraft home.
  - category: heritage
    question: Which holy building?
    clues:
      - It has doors on all four sides, and visitors step down rather than up to approach it.
      - Its volunteers serve free meals to tens of thousands a day, beside a sacred pool.
      - This gleaming shrine in Amritsar is the heart of the Sikh faith.
    answer: Golden Temple
    also: [Harmandir Sahib, Darbar Sahib]
    not: [Taj Mahal, Lotus Temple, Red Fort]
    level: hard
    fact: Everybody who eats there sits on the floor in rows, to show that all are equal.
  - category: heritage
    question: Which religious figure?
    clues:
      - A version of his life story reached medieval Europe, where he was honoured as a Christian saint called Josaphat.
      - Born a prince, he left his palace after seeing old age, sickness and death.
      - He found enlightenment while meditating under a tree.
    answer: Buddha
    also: [Siddhartha Gautama, Gautama Buddha, Siddhartha]
    not: [Confucius, Dalai Lama, Krishna]
    level: easy
    fact: The fat, laughing figure seen in restaurants is not him, but a Chinese monk called Budai.
  - category: heritage
    question: Which film?
    clues:
      - Its hero gets drunk at home, and a boy at school feels the effects and frees the frogs.
      - A trail of sweets lures him indoors, and a bicycle flies across the Moon.
      - Spielberg's little alien wants to phone home.
    answer: E.T.
    also: [ET, E T, The Extra-Terrestrial, E.T. the Extra-Terrestrial]
    not: [Close Encounters, Gremlins, The Goonies]
    level: easy
    fact: Much of it was shot from a child's height, so that most grown-ups' faces stay hidden until late on.
