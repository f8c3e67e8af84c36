format: 1
language: en
questions:
  - category: heritage
    question: Which leader?
    clues:
      - He took dancing lessons as a law student in London, and was later thrown off a train in South Africa.
      - In 1930 he walked for twenty-four days to the sea to make salt.
      - Dressed in homespun cloth, he led India's non-violent struggle for independence.
    answer: Mahatma Gandhi
    also: [Gandhi, Mohandas Gandhi]
    not: [Nehru, Indira Gandhi, Jinnah]
    spoken: {Mahatma: Muh-hahtma}
  - category: heritage
    question: Which painter?
    clues:
      - She meant to be a doctor until a bus crash left her bedridden, with a mirror fixed above her.
      - She lived in the Blue House and married Diego Rivera twice.
      - This Mexican's self-portraits show flowers in her hair and eyebrows that meet.
    answer: Frida Kahlo
    also: [Kahlo, Frida]
    not: [Georgia O'Keeffe, Diego Rivera, Tamara de Lempicka]
  - category: heritage
    question: Which queen?
    clues:
      - The fifteenth child of an empress, she had a pretend farming village built in her garden.
      - Born in Vienna, she married the future Louis the Sixteenth at fourteen.
      - She went to the guillotine, and probably never said let them eat cake.
    answer: Marie Antoinette
    also: [Antoinette]
    not: [Josephine, Madame de Pompadour, Maria Theresa]
    spoken: {Antoinette: Antwa-net}
  - category: heritage
    question: Which civilisation?
    clues:
      - They used cocoa beans as money and built their capital on a lake, where they saw an eagle on a cactus.
      - Their language gave us the words tomato and avocado.
      - Ruled by Montezuma, they were conquered by Cortés and his Spaniards.
    answer: Aztecs
    also: [Aztec, Mexica, Aztec Empire]
    not: [Incas, Maya, Olmecs]
  - category: heritage
    question: Which ruler?
    clues:
      - Born a minor German princess called Sophie, she seized her husband's throne and became Voltaire's pen friend.
      - Her art collection founded the Hermitage, and Potemkin was her favourite.
      - Russia's most famous empress, she shares her first name with three wives of Henry the Eighth.
    answer: Catherine the Great
    also: [Catherine the Second, Catherine II, Catherine, Catherine of Russia]
    not: [Peter the Great, Catherine de Medici, Maria Theresa, Catherine the First]
  - category: heritage
    question: Which battle?
    clues:
      - Its losers had beaten a Norwegian army near York less than three weeks before.
      - The Bayeux Tapestry seems to show its loser with an arrow in his eye.
      - William the Conqueror won it in 1066.
    answer: Battle of Hastings
    also: [Hastings]
    not: [Stamford Bridge, Agincourt, Bosworth]
    spoken: {Bayeux: By-yer}
  - category: heritage
    question: Which novelist?
    clues:
      - She learned about poisons in a wartime dispensary, and in 1926 she vanished for eleven days.
      - Her play The Mousetrap opened in London in 1952.
      - The queen of crime, she created Miss Marple.
    answer: Agatha Christie
    also: [Christie]
    not: [Dorothy L. Sayers, Enid Blyton, Ruth Rendell]
  - category: heritage
    question: Which ancient city?
    clues:
      - A Swiss traveller in disguise reached it in 1812 by pretending that he wanted to sacrifice a goat.
      - Its Treasury, at the end of a narrow gorge, hides the Holy Grail in an Indiana Jones film.
      - This rose-red city is carved into the cliffs of Jordan.
    answer: Petra
    not: [Palmyra, Persepolis, Jericho]
  - category: heritage
    question: Which English monarch?
    clues:
      - Declared illegitimate at two and locked in the Tower at twenty, this ruler later had teeth blackened by sugar.
      - At Tilbury she claimed the heart and stomach of a king.
      - Anne Boleyn's red-haired daughter, she never married and saw off the Spanish Armada.
    answer: Elizabeth the First
    also: [Elizabeth I, Queen Elizabeth the First, Elizabeth Tudor, Queen Elizabeth, Good Queen Bess, the Virgin Queen]
    not: [Elizabeth the Second, Mary Tudor, Victoria, Queen Elizabeth the Second]
    spoken: {Boleyn: Bo-lin}
  - category: heritage
    question: Which American president?
    clues:
      - Shipwrecked in the Pacific war, he carved a rescue message on a coconut that later sat on his desk.
      - He faced the Cuban missile crisis and declared himself a Berliner.
      - He was shot in Dallas in 1963.
    answer: John F. Kennedy
    also: [Kennedy, JFK, John Kennedy, Jack Kennedy]
    not: [Robert Kennedy, Richard Nixon, Lyndon Johnson]
  - category: heritage
    question: Which statesman?
    clues:
      - He was a keen bricklayer, escaped from a Boer prison camp and won the Nobel Prize in Literature.
      - He offered his people blood, toil, tears and sweat.
      - This cigar-smoking prime minister led Britain against Hitler.
    answer: Winston Churchill
    also: [Churchill]
    not: [Neville Chamberlain, Franklin Roosevelt, Clement Attlee]
  - category: heritage
    question: Which ship?
    clues:
      - One of its four funnels was mostly for show, and it carried just twenty lifeboats.
      - Built in Belfast, it sailed from Southampton on its only voyage.
      - It struck an iceberg in 1912.
    answer: Titanic
    also: [RMS Titanic]
    not: [Lusitania, Britannic, Olympic]
  - category: heritage
    question: Which statesman?
    clues:
      - His birth name is often translated as troublemaker, and while on the run he posed as a chauffeur.
      - Known by his clan name Madiba, he spent eighteen years on Robben Island.
      - He went from prison to be South Africa's first black president.
    answer: Nelson Mandela
    also: [Mandela]
    not: [Desmond Tutu, Steve Biko, Robert Mugabe]
  - category: heritage
    question: Which aircraft?
    clues:
      - It stretched by several inches in flight, and Phil Collins used it to play Live Aid on two continents.
      - Built by Britain and France, it lowered its nose for landing.
      - This supersonic airliner retired in 2003.
    answer: Concorde
    not: [Comet, Boeing 747, Airbus]
    spoken: {Concorde: Konkord}
  - category: heritage
    question: Which structure?
    clues:
      - Parts of it are held together with sticky rice, and its guards passed messages by smoke.
      - Most of what tourists see was built by the Ming dynasty against northern raiders.
      - It snakes for thousands of miles over the mountains, passing north of Beijing.
    answer: Great Wall of China
    also: [Great Wall]
    not: [Hadrian's Wall, Forbidden City, Grand Canal]
  - category: heritage
    question: Which ship?
    clues:
      - Its mission was to collect breadfruit plants, and it ended up burned at Pitcairn Island.
      - Its captain, William Bligh, was set adrift in an open boat.
      - It is known for a mutiny, and shares its name with a coconut chocolate bar.
    answer: Bounty
    also: [HMS Bounty]
    not: [Beagle, Endeavour, Victory]
    spoken: {Bligh: Bly}
  - category: heritage
    question: Which composer?
    clues:
      - He is said to have counted exactly sixty beans for each cup of coffee, and he angrily withdrew a dedication to Napoleon.
      - Born in Bonn, he wrote the Moonlight Sonata.
      - Though deaf, he ended his Ninth Symphony with the Ode to Joy.
    answer: Ludwig van Beethoven
    also: [Beethoven]
    not: [Mozart, Bach, Brahms]
    spoken: {Ludwig: Loodvig}
  - category: heritage
    question: Which monument?
    clues:
      - A barrister bought it at auction in 1915, and gave it to the nation three years later.
      - Some of its blocks came from Wales, and crowds gather there at midsummer sunrise.
      - This prehistoric circle stands on Salisbury Plain.
    answer: Stonehenge
    not: [Avebury, Newgrange, Carnac]
  - category: heritage
    question: Which year?
    clues:
      - Animal Farm was published, and British voters threw out their prime minister in a July landslide.
      - The United Nations was founded, and Franklin Roosevelt died.
      - The Second World War ended.
    answer: "1945"
    also: [nineteen forty-five, forty-five]
    not: ["1944", "1946", "1939"]
  - category: heritage
    question: Which American?
    clues:
      - A childhood head injury gave her visions, and in the Civil War she guided a river raid that freed seven hundred people.
      - Nicknamed Moses, she said that she never lost a passenger.
      - Having escaped slavery, she became the best-known conductor on the Underground Railroad.
    answer: Harriet Tubman
    also: [Tubman]
    not: [Sojourner Truth, Rosa Parks, Harriet Beecher Stowe]
  - category: heritage
    question: Which campaigner?
    clues:
      - Born in Manchester, she was repeatedly jailed, yet ended her life as a Conservative candidate for Parliament.
      - Her motto was deeds, not words, and her daughters Christabel and Sylvia joined the fight.
      - She led the British suffragettes.
    answer: Emmeline Pankhurst
    also: [Pankhurst, Mrs Pankhurst]
    not: [Emily Davison, Millicent Fawcett, Susan B. Anthony, Sylvia Pankhurst]
    spoken: {Christabel: Christa-bell, Emmeline: Emmaleen}
  - category: heritage
    question: Which city?
    clues:
      - In 1453 its attackers dragged their ships overland to get past a chain across its harbour.
      - Once called Byzantium, it is home to the Hagia Sophia.
      - Turkey's biggest city, it straddles Europe and Asia.
    answer: Istanbul
    also: [Constantinople]
    not: [Ankara, Athens, Alexandria]
    spoken: {Hagia: Eye-uh}
  - category: heritage
    question: Which conqueror?
    clues:
      - Named Temujin at birth, he was buried in such secrecy that his grave became a lasting mystery.
      - His grandson Kublai ruled China and welcomed Marco Polo.
      - He founded the Mongol Empire.
    answer: Genghis Khan
    also: [Genghis, Chinggis Khan]
    not: [Attila the Hun, Kublai Khan, Tamerlane]
    spoken: {Genghis: Ghengiss, Kublai: Kooblye}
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
  - category: heritage
    question: Which politician?
    clues:
      - An Oxford-trained chemist, she was given her famous nickname by a Soviet army newspaper.
      - This grocer's daughter from Grantham sent a task force to the Falklands.
      - The Iron Lady, she was Britain's first woman prime minister.
    answer: Margaret Thatcher
    also: [Thatcher, Maggie Thatcher, Mrs Thatcher]
    not: [Theresa May, Golda Meir, Angela Merkel]
  - category: heritage
    question: Which author?
    clues:
      - An expert on fungi and a prize-winning sheep breeder, she left four thousand acres to the National Trust.
      - At Hill Top in the Lake District, she wrote about Jemima Puddle-Duck.
      - She created Peter Rabbit.
    answer: Beatrix Potter
    also: [Potter]
    not: [Enid Blyton, A. A. Milne, Kenneth Grahame]
  - category: heritage
    question: Which year?
    clues:
      - Charlie Chaplin first appeared as the Tramp, and the Panama Canal opened.
      - Enemy soldiers met in no man's land for a famous Christmas truce.
      - An archduke was shot in Sarajevo, and the First World War began.
    answer: "1914"
    also: [nineteen fourteen]
    not: ["1918", "1912", "1915", "1940"]
  - category: heritage
    question: Which African city?
    clues:
      - Its families hid thousands of medieval manuscripts, and smuggled them to safety in 2012.
      - Mansa Musa endowed a great mud mosque in this trading town of Mali.
      - In English, its name stands for the most faraway place imaginable.
    answer: Timbuktu
    not: [Marrakesh, Zanzibar, Khartoum]
    spoken: {Musa: Moosa, Timbuktu: Timbuck-too}
  - category: heritage
    question: Which British monarch?
    clues:
      - Christened Alexandrina, this ruler was shot at several times and took lessons in Urdu late in life.
      - She became Empress of India and wore black for forty years.
      - Prince Albert's widow, she is supposed to have been not amused.
    answer: Queen Victoria
    also: [Victoria]
    not: [Queen Anne, Elizabeth the First, Queen Charlotte]
  - category: heritage
    question: Which disaster?
    clues:
      - Samuel Pepys buried his Parmesan cheese in the garden to save it.
      - It destroyed the old Saint Paul's, giving Christopher Wren his big chance.
      - It began at a bakery in Pudding Lane in 1666.
    answer: Great Fire of London
    also: [Great Fire, Fire of London]
    not: [Great Plague, the Blitz, Great Chicago Fire]
    spoken: {Pepys: Peeps}
  - category: heritage
    question: Which monument?
    clues:
      - It is named after a New York lawyer, and about nine tenths of its carving was done with dynamite.
      - Cary Grant scrambles across it in North by Northwest.
      - Four presidents' faces stare from this cliff in South Dakota.
    answer: Mount Rushmore
    also: [Rushmore]
    not: [Crazy Horse, Lincoln Memorial, Stone Mountain]
  - category: heritage
    question: Which ship?
    clues:
      - Its leaky companion, the Speedwell, had to be left behind, and a baby born on the crossing was named Oceanus.
      - Its passengers signed a famous compact off Cape Cod.
      - It carried the Pilgrims to America in 1620.
    answer: Mayflower
    not: [Santa Maria, Golden Hind, Mary Rose]
    spoken: {Oceanus: Oh-see-annus}
  - category: heritage
    question: Which epidemic?
    clues:
      - Wages soared in its wake, so England passed a law in 1351 to hold them down.
      - Ships brought it to Sicily in 1347, and it killed perhaps a third or more of Europe's people.
      - This medieval catastrophe is blamed on the fleas of rats.
    answer: Black Death
    also: [plague, bubonic plague, Black Plague]
    not: [Spanish flu, smallpox, cholera]
  - category: heritage
    question: Which royal figure?
    clues:
      - She worked in a nursery school, and muddled the order of her bridegroom's names at the altar.
      - She danced with John Travolta at the White House and walked through an Angolan minefield.
      - The mother of William and Harry, she died in Paris in 1997.
    answer: Princess Diana
    also: [Diana, Lady Di, Diana Spencer, Lady Diana, Princess Di, Diana Princess of Wales]
    not: [Sarah Ferguson, Princess Anne, Camilla]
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
  - category: heritage
    question: Which prime minister?
    clues:
      - As a child she organised a Monkey Brigade to help the independence movement, and her own bodyguards killed her in 1984.
      - Nehru's daughter, she declared the Emergency in 1975.
      - She was the first woman to lead India, and no relation of the Mahatma.
    answer: Indira Gandhi
    also: [Indira, Mrs Gandhi, Gandhi]
    not: [Sonia Gandhi, Benazir Bhutto, Mahatma Gandhi]
    spoken: {Mahatma: Muh-hahtma}
  - category: heritage
    question: Which conqueror?
    clues:
      - He named a city after his horse and slept with the Iliad under his pillow.
      - Tutored by Aristotle, he is said to have cut the Gordian knot.
      - This young king from northern Greece overran Persia and Egypt, reached India and died at thirty-two.
    answer: Alexander the Great
    also: [Alexander, Alexander of Macedon]
    not: [Hannibal, Julius Caesar, Cyrus the Great]
  - category: heritage
    question: Which English monarch?
    clues:
      - He composed songs, wrestled his French rival and watched his warship sink off Portsmouth.
      - He closed the monasteries and made himself head of the Church of England.
      - He had six wives.
    answer: Henry the Eighth
    also: [Henry VIII, King Henry the Eighth, King Henry VIII]
    not: [Henry the Seventh, Henry the Fifth, Edward the Eighth]
  - category: heritage
    question: Which campaigner?
    clues:
      - Born Michael, he was renamed after his father came home from a trip to Germany.
      - He wrote a famous letter from Birmingham jail and was killed in Memphis.
      - He told a vast crowd in Washington, I have a dream.
    answer: Martin Luther King
    also: [King, Martin Luther King Junior, MLK, Dr King, Luther King]
    not: [Martin Luther, Malcolm X, Jesse Jackson]
    spoken: {Luther: Loothur}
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
  - category: heritage
    question: Which novelist?
    clues:
      - She accepted a proposal and withdrew the next morning, and her first book was credited simply to A Lady.
      - She wrote Emma and Persuasion, and lies in Winchester Cathedral.
      - She created Mister Darcy in Pride and Prejudice.
    answer: Jane Austen
    also: [Austen]
    not: [Charlotte Brontë, Jane Eyre, George Eliot]
  - category: heritage
    question: Which battle?
    clues:
      - Its victor travelled home preserved in a cask of brandy.
      - It opened with the signal, England expects that every man will do his duty.
      - Nelson died winning it, and his column stands in a London square named after it.
    answer: Battle of Trafalgar
    also: [Trafalgar]
    not: [Waterloo, Battle of the Nile, Jutland]
  - category: heritage
    question: Which monument?
    clues:
      - It was meant to stand for only twenty years, but proved too useful as a radio aerial.
      - Built for the World's Fair of 1889, it grows slightly taller in summer.
      - This iron giant is the symbol of Paris.
    answer: Eiffel Tower
    also: [Tour Eiffel, Eiffel]
    not: [Arc de Triomphe, Blackpool Tower, Notre-Dame]
  - category: heritage
    question: Which temple?
    clues:
      - Built for the god Vishnu in the twelfth century, it later turned Buddhist and now appears on a national flag.
      - The Khmer kings surrounded its five lotus-shaped towers with a vast moat.
      - It is Cambodia's most famous sight.
    answer: Angkor Wat
    also: [Angkor]
    not: [Borobudur, Bagan, Taj Mahal]
  - category: heritage
    question: Which year?
    clues:
      - Adam Smith published The Wealth of Nations, and Captain Cook set out on his last voyage.
      - Its Roman numerals are on the tablet held by the Statue of Liberty.
      - The American Declaration of Independence was adopted on its fourth of July.
    answer: "1776"
    also: [seventeen seventy-six]
    not: ["1789", "1775", "1783"]
  - category: heritage
    question: Which scientist?
    clues:
      - As an official of the Royal Mint he hunted counterfeiters, and in private he practised alchemy.
      - He split sunlight with a prism and set out three laws of motion.
      - A falling apple is said to have set him thinking about gravity.
    answer: Isaac Newton
    also: [Newton]
    not: [Galileo, Albert Einstein, Robert Hooke]
  - category: heritage
    question: Which writer?
    clues:
      - He left his wife his second-best bed, and his gravestone curses anyone who moves his bones.
      - His company built the Globe, and he was born in Stratford.
      - He wrote Hamlet and Romeo and Juliet.
    answer: William Shakespeare
    also: [Shakespeare]
    not: [Christopher Marlowe, Geoffrey Chaucer, Charles Dickens]
  - category: heritage
    question: Which novelist?
    clues:
      - She began her masterpiece at eighteen, during a rainy summer of ghost stories beside Lake Geneva.
      - Daughter of a pioneering feminist, she married a Romantic poet who drowned off Italy.
      - She wrote Frankenstein.
    answer: Mary Shelley
    also: [Shelley, Mary Wollstonecraft Shelley]
    not: [Mary Wollstonecraft, Emily Brontë, Bram Stoker, Percy Shelley]
  - category: heritage
    question: Which scientist?
    clues:
      - He spent eight years on barnacles, and had a bassoon played to earthworms to test their hearing.
      - He was seasick for much of five years aboard the Beagle.
      - He explained evolution in On the Origin of Species.
    answer: Charles Darwin
    also: [Darwin]
    not: [Charles Dickens, Gregor Mendel, Alfred Wallace]
  - category: heritage
    question: Which royal wife?
    clues:
      - An expert swordsman was brought across the Channel especially for her, in May 1536.
      - Her king broke with Rome to marry her, and her daughter became a great queen.
      - She was the second wife of Henry the Eighth, and the first to be beheaded.
    answer: Anne Boleyn
    also: [Boleyn]
    not: [Anne of Cleves, Jane Seymour, Catherine Howard]
    spoken: {Boleyn: Bo-lin}
  - category: heritage
    question: Which campaigner?
    clues:
      - At eleven she wrote an anonymous blog for the BBC about life in the Swat Valley.
      - At seventeen she shared the Nobel Peace Prize.
      - This Pakistani schoolgirl survived being shot by the Taliban for defending girls' education.
    answer: Malala Yousafzai
    also: [Malala, Yousafzai]
    not: [Greta Thunberg, Benazir Bhutto, Nadia Murad]
    spoken: {Yousafzai: Yoosufzye}
  - category: heritage
    question: Which scientist?
    clues:
      - He co-designed a refrigerator and turned down the presidency of Israel.
      - He was a Swiss patent clerk when he published four revolutionary papers in 1905.
      - This wild-haired genius gave us the theory of relativity.
    answer: Albert Einstein
    also: [Einstein]
    not: [Isaac Newton, Niels Bohr, Robert Oppenheimer]
  - category: heritage
    question: Which building?
    clues:
      - Its Danish architect walked away in 1966 and never came back to see it finished.
      - Paid for largely by a lottery, it stands on Bennelong Point under a million tiles.
      - Its white sails rise beside Australia's famous Harbour Bridge.
    answer: Sydney Opera House
    also: [Opera House]
    not: [Royal Albert Hall, Guggenheim, Sydney Tower]
  - category: heritage
    question: Which scientist?
    clues:
      - Her notebooks are kept in lead-lined boxes, and she drove X-ray vans to the front in the First World War.
      - She won Nobel Prizes in both physics and chemistry.
      - This Polish-born Parisian discovered radium with her husband Pierre.
    answer: Marie Curie
    also: [Curie, Madame Curie, Maria Skłodowska]
    not: [Rosalind Franklin, Lise Meitner, Ada Lovelace, Pierre Curie]
    spoken: {lead-lined: led-lined}
  - category: heritage
    question: Which British monarch?
    clues:
      - This future sovereign trained as a wartime mechanic, and learned of the succession while on a trip to Kenya.
      - She appeared to parachute into the London Olympics with James Bond.
      - She loved corgis and reigned for seventy years.
    answer: Elizabeth the Second
    also: [Elizabeth II, Queen Elizabeth the Second, Elizabeth Windsor, Queen Elizabeth, the Queen]
    not: [Elizabeth the First, Victoria, George the Sixth, Queen Elizabeth the First, the Queen Mother]
  - category: heritage
    question: Which Roman?
    clues:
      - Kidnapped by pirates, he insisted that they raise his ransom, then came back and had them executed.
      - He crossed the Rubicon, and he came, saw and conquered.
      - Brutus and others stabbed him on the Ides of March.
    answer: Julius Caesar
    also: [Caesar]
    not: [Augustus, Nero, Mark Antony]
    spoken: {Ides: Eyedz}
  - category: heritage
    question: Which American president?
    clues:
      - He ran a large whiskey distillery and never lived in the White House.
      - He crossed the icy Delaware on Christmas night and retired to Mount Vernon.
      - He was the very first to hold the office.
    answer: George Washington
    also: [Washington]
    not: [Thomas Jefferson, John Adams, Abraham Lincoln]
  - category: heritage
    question: Which outlaw?
    clues:
      - He dictated a long letter at Jerilderie, and Mick Jagger later played him on film.
      - This son of an Irish convict made his last stand at Glenrowan in 1880.
      - Australia's most famous bushranger, he wore a home-made iron helmet.
    answer: Ned Kelly
    also: [Kelly, Edward Kelly]
    not: [Jesse James, Ben Hall, Dick Turpin]
  - category: heritage
    question: Which military operation?
    clues:
      - Self-firing rifles worked by dripping water covered its final retreat, and its failure cost Churchill his job.
      - Mel Gibson starred in a film named after this Turkish peninsula.
      - Australians and New Zealanders remember its 1915 landings on Anzac Day.
    answer: Gallipoli
    also: [Dardanelles, Gallipoli campaign]
    not: [Somme, Tobruk, Kokoda]
    spoken: {Gallipoli: Gah-lipperly}
  - category: heritage
    question: Which archaeological find?
    clues:
      - Farmers digging a well stumbled on it in 1974, and its bright paint flaked off within minutes in the air.
      - It guards the tomb of China's first emperor.
      - It consists of thousands of life-size clay fighting men, drawn up in ranks.
    answer: Terracotta Army
    also: [Terracotta Warriors, Terracotta Soldiers, Terracotta Men]
    not: [Forbidden City, Ming Tombs, Great Wall]
  - category: heritage
    question: Which spy?
    clues:
      - Born Margaretha Zelle in the Netherlands, she took a Malay name meaning eye of the day.
      - The French shot her in 1917 for working for Germany.
      - This exotic dancer's name became a byword for a seductive secret agent.
    answer: Mata Hari
    not: [Josephine Baker, Edith Cavell, Nancy Wake]
  - category: heritage
    question: Which writer?
    clues:
      - She pasted film stars on her bedroom wall and addressed her thoughts to an imaginary friend called Kitty.
      - For two years she lived behind a movable bookcase in Amsterdam.
      - This Jewish girl kept a diary while hiding from the Nazis.
    answer: Anne Frank
    also: [Frank]
    not: [Sophie Scholl, Corrie ten Boom, Helen Keller]
  - category: heritage
    question: Which festival?
    clues:
      - It was held on Max Yasgur's dairy farm, over forty miles from the town it is named after.
      - Joni Mitchell wrote its anthem without having been there, and Jimi Hendrix closed it.
      - About four hundred thousand hippies gathered in the mud of New York State for it in 1969.
    answer: Woodstock
    also: [Woodstock Festival]
    not: [Glastonbury, Monterey, Live Aid]
  - category: heritage
    question: Which First Lady?
    clues:
      - She was a newspaper's roving camera girl before her marriage, and a New York book editor in later life.
      - She made the pillbox hat famous and compared her White House years to Camelot.
      - Widowed in Dallas, she went on to marry a Greek shipping tycoon.
    answer: Jackie Kennedy
    also: [Jacqueline Kennedy, Jackie Onassis, Jackie O, Jacqueline Kennedy Onassis, Kennedy]
    not: [Eleanor Roosevelt, Nancy Reagan, Lady Bird Johnson, Ethel Kennedy]
  - category: heritage
    question: Which ancient building?
    clues:
      - It served as a church and a mosque, then blew up in 1687 while storing gunpowder.
      - Lord Elgin shipped many of its sculptures to London.
      - This temple of Athena crowns the Acropolis.
    answer: Parthenon
    not: [Pantheon, Colosseum, Temple of Artemis]
    spoken: {Acropolis: Acroppolis, Elgin: Elghin}
  - category: heritage
    question: Which ancient town?
    clues:
      - Its walls carry election slogans, and one doorway has a mosaic warning visitors about the dog.
      - Plaster poured into hollows in the ground revealed the shapes of its people.
      - Vesuvius buried it in the year seventy-nine.
    answer: Pompeii
    not: [Herculaneum, Troy, Naples]
    spoken: {Pompeii: Pom-pay}
  - category: heritage
    question: Which ancient ruler?
    clues:
      - He was buried with about a hundred and thirty walking sticks and a dagger made from a meteorite.
      - Howard Carter peered into his tomb in 1922 and saw wonderful things.
      - This boy pharaoh is known for his golden mask.
    answer: Tutankhamun
    also: [Tutankhamen, King Tut, Tut]
    not: [Ramesses, Akhenaten, Khufu]
    spoken: {Tutankhamun: Tootan-kahmoon}
  - category: heritage
    question: Which ancient structure?
    clues:
      - Letters found at a fort near it include a birthday invitation and news of a parcel of socks and underpants.
      - A much-loved sycamore beside it was illegally felled in 2023.
      - A Roman emperor had it built from coast to coast across northern England.
    answer: Hadrian's Wall
    also: [Roman Wall]
    not: [Antonine Wall, Offa's Dyke, Watling Street]
  - category: heritage
    question: Which structure?
    clues:
      - It went up on a Sunday in August, and a spokesman's muddle at a press conference hastened its end.
      - Ronald Reagan challenged Gorbachev to tear it down.
      - It split the German capital until 1989.
    answer: Berlin Wall
    not: [Iron Curtain, Brandenburg Gate, Maginot Line]
    spoken: {Gorbachev: Gorbachoff}
  - category: heritage
    question: Which explorer?
    clues:
      - Stranded in Jamaica, he used an eclipse of the Moon to frighten the islanders into feeding his crew.
      - This Genoese sailor's ships were the Niña, the Pinta and the Santa Maria.
      - He crossed the Atlantic for Spain in 1492.
    answer: Christopher Columbus
    also: [Columbus]
    not: [Magellan, Vasco da Gama, Amerigo Vespucci]
    spoken: {Genoese: Jenno-eez, Pinta: Peenta}
  - category: heritage
    question: Which American?
    clues:
      - She helped to bring the Akita dog to America, and her first great breakthrough came at a water pump.
      - Her teacher, Anne Sullivan, spelled words into her hand.
      - Deaf and blind from infancy, she became a famous author and campaigner.
    answer: Helen Keller
    also: [Keller]
    not: [Anne Sullivan, Laura Bridgman, Louis Braille]
  - category: heritage
    question: Which monument?
    clues:
      - Its sculptor had first proposed a similar giant for the Suez Canal, and broken chains lie at its feet.
      - A gift from France, it arrived in more than two hundred crates.
      - She raises her torch over New York harbour.
    answer: Statue of Liberty
    also: [Lady Liberty, Liberty]
    not: [Christ the Redeemer, Liberty Bell, Mount Rushmore]
  - category: heritage
    question: Which historic building?
    clues:
      - It once housed a polar bear that fished in the river, and the Kray twins were among its last prisoners.
      - Legend says that the kingdom will fall if its ravens leave.
      - Beefeaters guard the Crown Jewels here.
    answer: Tower of London
    also: [The Tower]
    not: [Windsor Castle, Tower Bridge, Buckingham Palace]
  - category: heritage
    question: Which plotter?
    clues:
      - When caught he gave his name as John Johnson, and he had earlier fought for Spain as a soldier.
      - He was found beneath the House of Lords with thirty-six barrels of gunpowder.
      - Britain burns his effigy on the fifth of November.
    answer: Guy Fawkes
    also: [Fawkes, Guido Fawkes]
    not: [Robert Catesby, Oliver Cromwell, Dick Turpin]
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
  - category: heritage
    question: Which wartime event?
    clues:
      - Several of its code words turned up beforehand in a newspaper crossword, and bad weather delayed it by twenty-four hours.
      - Its beaches were called Utah, Omaha, Gold, Juno and Sword.
      - Allied troops stormed ashore in France on the sixth of June 1944.
    answer: D-Day
    also: [Normandy landings, Operation Overlord, Normandy invasion]
    not: [Dunkirk, VE Day, Battle of the Bulge]
  - category: heritage
    question: Which ancient queen?
    clues:
      - Her name means the beautiful one has come, and her husband made his kingdom worship the disc of the Sun.
      - She was the chief wife of the pharaoh Akhenaten.
      - Her painted bust, with its tall blue crown, went from Egypt to a Berlin museum.
    answer: Nefertiti
    not: [Cleopatra, Nefertari, Hatshepsut]
    spoken: {Akhenaten: Ahkenahten}
  - category: heritage
    question: Which ancient building?
    clues:
      - It was built on the site of Nero's private lake, and sailors worked its huge sunshade.
      - Properly called the Flavian Amphitheatre, it had lifts to raise wild beasts through the floor.
      - Gladiators fought in this great arena in Rome.
    answer: Colosseum
    also: [Coliseum]
    not: [Pantheon, Circus Maximus, Parthenon]
  - category: heritage
    question: Which building?
    clues:
      - An Irishman designed it, British troops burned it in 1814, and sheep later grazed its lawn.
      - Its address is sixteen hundred Pennsylvania Avenue.
      - The American president works here, in the Oval Office.
    answer: White House
    not: [Capitol, Pentagon, Camp David]
  - category: heritage
    question: Which warrior leader?
    clues:
      - Archaeologists find a layer of red ash under Colchester and London that marks her visits.
      - She led the Iceni tribe, and her statue drives a chariot beside Westminster Bridge.
      - This ancient British queen rose against the Romans.
    answer: Boudica
    also: [Boudicca, Boadicea]
    not: [Cartimandua, Guinevere, Joan of Arc]
    spoken: {Iceni: Eye-seenye}
  - category: heritage
    question: Which document?
    clues:
      - The Pope annulled it within about ten weeks, and one of its clauses orders fish traps out of the Thames.
      - Rebel barons obtained it in a meadow at Runnymede.
      - King John sealed this list of liberties, known by a Latin name, in 1215.
    answer: Magna Carta
    not: [Domesday Book, Bill of Rights, Declaration of Arbroath]
    spoken: {Runnymede: Runnymeed}
  - category: heritage
    question: Which ruler?
    clues:
      - He wrote a romantic novella, sold Louisiana and briefly governed a small island off Tuscany.
      - Born in Corsica, he crowned himself in Notre-Dame.
      - This French emperor met his Waterloo.
    answer: Napoleon Bonaparte
    also: [Napoleon, Bonaparte, Napoleon the First]
    not: [Napoleon the Third, Louis the Fourteenth, Charlemagne]
    spoken: {Notre-Dame: Notra Dahm}
  - category: heritage
    question: Which Victorian?
    clues:
      - Her mother steered her into mathematics to keep her from turning out like her father, Lord Byron.
      - She wrote notes on Charles Babbage's Analytical Engine.
      - Often called the first computer programmer, she has a surname that joins deep affection to a delicate fabric.
    answer: Ada Lovelace
    also: [Lovelace, Countess of Lovelace]
    not: [Grace Hopper, Mary Shelley, Mary Somerville]
  - category: heritage
    question: Which island?
    clues:
      - Its script, rongorongo, has puzzled scholars, and a Dutch captain named it after the Sunday he arrived in 1722.
      - This remote speck in the Pacific was annexed by Chile in 1888.
      - It is famous for its giant stone heads.
    answer: Easter Island
    also: [Rapa Nui]
    not: [Christmas Island, Pitcairn, Tahiti]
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
  - category: heritage
    question: Which American president?
    clues:
      - A fine wrestler in his youth, he grew his beard after an eleven-year-old girl wrote to suggest it.
      - His address at Gettysburg lasted about two minutes.
      - This tall opponent of slavery was shot in a theatre.
    answer: Abraham Lincoln
    also: [Lincoln, Abe Lincoln]
    not: [George Washington, Ulysses Grant, Thomas Jefferson]
  - category: heritage
    question: Which scandal?
    clues:
      - It began to unravel when a night guard noticed tape over a door latch.
      - Two reporters pursued it with help from a source who met them in a parking garage.
      - It forced Richard Nixon to resign.
    answer: Watergate
    also: [Watergate scandal]
    not: [Whitewater, Iran-Contra, Profumo affair]
  - category: heritage
    question: Which ancient ruler?
    clues:
      - Of Greek descent, this monarch lived closer in time to the Moon landing than to the building of the Great Pyramid.
      - She had children with both Julius Caesar and Mark Antony.
      - Legend says that this Egyptian queen died from the bite of an asp.
    answer: Cleopatra
    also: [Cleopatra the Seventh]
    not: [Nefertiti, Hatshepsut, Helen of Troy]
  - category: heritage
    question: Which museum object?
    clues:
      - Its text is a priests' decree thanking a boy king for tax breaks, and French soldiers found it in 1799.
      - It says the same thing in three scripts, one of them Greek.
      - This slab in the British Museum unlocked Egyptian hieroglyphs.
    answer: Rosetta Stone
    also: [Rosetta]
    not: [Dead Sea Scrolls, Stone of Scone, Elgin Marbles]
  - category: heritage
    question: Which religious figure?
    clues:
      - Born in Britain, he was kidnapped by raiders at sixteen and spent six years herding animals.
      - Chicago dyes its river green for his feast, on the seventeenth of March.
      - Ireland honours its patron with shamrocks and parades.
    answer: Saint Patrick
    also: [Patrick, St Patrick, Saint Paddy]
    not: [Saint David, Saint Andrew, Saint Columba]
  - category: heritage
    question: Which artist?
    clues:
      - In a job application to the Duke of Milan, he listed his war machines first and mentioned painting almost last.
      - He filled notebooks with mirror writing and drew the Vitruvian Man.
      - He painted the Mona Lisa.
    answer: Leonardo da Vinci
    also: [Leonardo, da Vinci]
    not: [Michelangelo, Raphael, Botticelli]
    spoken: {Vinci: Vinchy}
  - category: heritage
    question: Which historical figure?
    clues:
      - Wearing men's clothes was among the charges at her trial, whose verdict was overturned twenty-five years too late.
      - Guided by voices, this peasant teenager helped to lift the siege of Orleans.
      - The English had this French heroine burned at the stake.
    answer: Joan of Arc
    also: [Jeanne d'Arc, Saint Joan, Maid of Orleans]
    not: [Marie Antoinette, Boudica, Eleanor of Aquitaine]
  - category: heritage
    question: Which novelist?
    clues:
      - She published as Currer Bell and outlived all five of her brothers and sisters.
      - She grew up in the parsonage at Haworth with Emily and Anne.
      - She wrote Jane Eyre.
    answer: Charlotte Brontë
    also: [Charlotte, Brontë]
    not: [Emily Brontë, Anne Brontë, Jane Austen]
    spoken: {Brontë: Brontee, Haworth: Howerth, Eyre: Air}
  - category: heritage
    question: Which Victorian?
    clues:
      - Named after the Italian city of her birth, she kept a pet owl and pioneered statistical diagrams.
      - She fought filth in army hospitals during the Crimean War.
      - This nurse was the Lady with the Lamp.
    answer: Florence Nightingale
    also: [Nightingale]
    not: [Mary Seacole, Edith Cavell, Clara Barton]
  - category: heritage
    question: Which religious figure?
    clues:
      - Born in Skopje to an Albanian family, she learned English in Ireland before sailing east.
      - She founded the Missionaries of Charity and won the Nobel Peace Prize in 1979.
      - This tiny nun in a blue-bordered sari cared for the poor of Calcutta.
    answer: Mother Teresa
    also: [Teresa, Saint Teresa, Teresa of Calcutta]
    not: [Teresa of Ávila, Bernadette, Florence Nightingale]
    spoken: {Skopje: Skopyay}
  - category: heritage
    question: Which mathematician?
    clues:
      - He ran marathons at close to Olympic standard and chained his mug to a radiator.
      - He proposed a test for whether machines can think, and was pardoned in 2013.
      - Benedict Cumberbatch played this Enigma codebreaker in The Imitation Game.
    answer: Alan Turing
    also: [Turing]
    not: [Charles Babbage, John Nash, Stephen Hawking]
  - category: heritage
    question: Which prison?
    clues:
      - Its name comes from a Spanish word for seabirds, and Native American activists occupied it in 1969.
      - Al Capone served time there, and three men left it on a raft of raincoats.
      - Known as the Rock, it sits in San Francisco Bay.
    answer: Alcatraz
    not: [San Quentin, Sing Sing, Robben Island]
  - category: heritage
    question: Which businesswoman?
    clues:
      - By her own account, she was made to model the severed heads of the French Revolution.
      - After touring Britain for thirty years, she settled her exhibition in Baker Street.
      - Her name is on a famous museum of waxworks.
    answer: Madame Tussaud
    also: [Tussaud, Marie Tussaud, Madame Tussauds]
    not: [Madame de Pompadour, Madame Bovary, Coco Chanel]
    spoken: {Tussaud: Too-sawd}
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
  - category: heritage
    question: Which noblewoman?
    clues:
      - She appears in the Domesday Book as a landowner, and a Belgian chocolate brand later borrowed her name.
      - In the legend, she protested against her husband's taxes while Peeping Tom looked on.
      - She is said to have ridden naked through Coventry.
    answer: Lady Godiva
    also: [Godiva]
    not: [Guinevere, Maid Marian, Lady Jane Grey]
    spoken: {Domesday: Doomsday, Godiva: Go-dyva}
  - category: heritage
    question: Which American?
    clues:
      - In 2005 she became the first woman to lie in honour in the Capitol, fifty years after her arrest.
      - This seamstress set off a year-long boycott in Montgomery, Alabama.
      - She refused to give up her bus seat to a white passenger.
    answer: Rosa Parks
    also: [Parks]
    not: [Harriet Tubman, Coretta Scott King, Ruby Bridges]
  - category: heritage
    question: Which English monarch?
    clues:
      - His identity was confirmed in 2013 with help from a Canadian-born cabinet maker's genes.
      - Shakespeare has him offer his kingdom for a horse at Bosworth.
      - His bones were found under a car park in Leicester.
    answer: Richard the Third
    also: [Richard III, King Richard the Third]
    not: [Richard the Lionheart, Richard the Second, Henry the Seventh]
  - category: heritage
    question: Which monarch?
    clues:
      - She inherited a throne at six days old, and her secret letters were smuggled in beer barrels.
      - She was raised in France, held captive in England and executed at Fotheringhay.
      - Her cousin Elizabeth signed the death warrant of this Catholic ruler from north of the border.
    answer: Mary Queen of Scots
    also: [Mary Stuart, Queen of Scots]
    not: [Mary Tudor, Bloody Mary, Lady Jane Grey]
  - category: heritage
    question: Which protest?
    clues:
      - Men disguised as Mohawks spent three hours emptying three hundred and forty-two chests.
      - It was a blow against British taxes and the East India Company, in December 1773.
      - American colonists tipped the makings of a hot drink into a Massachusetts harbour.
    answer: Boston Tea Party
    also: [Tea Party]
    not: [Boston Massacre, Whiskey Rebellion, Stamp Act]
  - category: heritage
    question: Which people?
    clues:
      - They left graffiti in Constantinople's great church, founded Dublin as a port and wintered in Newfoundland.
      - Their slain warriors hoped for Valhalla, and their helmets had no horns.
      - These Scandinavian raiders sailed in longships.
    answer: Vikings
    also: [Norsemen, Norse]
    not: [Saxons, Celts, Normans]
  - category: heritage
    question: Which historic site?
    clues:
      - In 1911 a local boy showed a Yale lecturer around its overgrown terraces.
      - Hikers reach it through the Sun Gate after days on a trail from near Cusco.
      - This Inca citadel perches high in the mountains of Peru.
    answer: Machu Picchu
    not: [Chichen Itza, Cusco, Teotihuacan]
    spoken: {Cusco: Koosko, Picchu: Peechoo}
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
