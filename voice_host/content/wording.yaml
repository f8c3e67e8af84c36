# The words of users' decks and spreadsheets, by language.
# Names are compared without case, accents or punctuation, and any language's serve in any file.
en:
  names: [English, anglais, eng]
  columns:
    question: [question, questions, question text, q]
    answer:
      [answer, answers, correct answer, right answer, correct, solution, correct option,
       correct choice]
    category: [category, categories, cat, theme, topic, subject]
    language: [language, lang]
    clue: [clue, clues, hint, hints]
    also:
      [also, also accepted, also accept, accepted, accept, accepted answers, other answers, alias,
       aliases, alternatives, alternative answers, synonyms, variants]
    not:
      [not, wrong, wrong answer, wrong answers, incorrect, incorrect answer, incorrect answers,
       reject, rejected, not accepted, distractor, distractors]
    choice: [choice, choices, option, options]
    spoken: [spoken, pronunciation]
  # "3 points", "3-point clue"
  points: [point, points, pt, pts]
  # "first clue"
  ordinals: [first, second, third]
  # Left out of a column's name.
  fillers: [for, worth, the, number, optional, required, s]
  # The category's own name, then subjects that a spreadsheet or Open Trivia DB may give for it.
  # "Science: Gadgets" is looked up by what follows the colon, then by what comes before it.
  categories:
    people:
      [people, celebrities, stars, music, film, films, movies, cinema, television, sport, sports,
       musicals & theatres]
    earth:
      [earth, planet earth, nature, animals, plants, geography, science, sciences, space,
       science & nature, maths, mathematics]
    society:
      [society, general knowledge, entertainment, brands, food, games, books, vehicles, computers,
       gadgets, technology]
    heritage: [heritage, history, mythology, politics, art, arts, literature]
  # The clues of a multiple-choice question, worth 3, 2 and 1.
  choice_clues:
    - "The choices are: {choices}."
    - "That leaves: {choices}."
    - "It is one of these two: {choices}."
  last_choice: "{others}, or {last}"
  decimal_mark: "."
  levels: [beginner, intermediate, expert]

fr:
  names: [français, French, fra, fre]
  columns:
    question: [question, questions, intitulé, énoncé]
    answer: [réponse, réponses, bonne réponse, réponse correcte, réponse attendue, solution]
    category: [catégorie, catégories, thème, rubrique, sujet, matière]
    language: [langue]
    clue: [indice, indices]
    also:
      [aussi, aussi accepté, aussi acceptées, accepté, acceptés, acceptées, accepter, également,
       réponses acceptées, autres réponses, autre réponse, variante, variantes, synonymes]
    not:
      [pas, non, faux, sauf, mauvaise réponse, mauvaises réponses, fausse réponse,
       fausses réponses, réponse fausse, réponses fausses, refusé, refusés, refusées, refuser,
       réponses refusées, piège, pièges]
    choice: [choix, proposition, propositions]
    spoken: [prononciation]
  points: [point, points, pt, pts]
  ordinals: [premier, deuxième, troisième]
  fillers: [à, pour, la, le, n, "no", numéro, facultatif, obligatoire, s]
  categories:
    people: [people, célébrités, personnalités, musique, cinéma, télévision, sport]
    earth:
      [planète terre, terre, planète, nature, animaux, plantes, géographie, sciences, espace,
       mathématiques]
    society: [société, culture générale, divertissement, marques, cuisine, jeux, loisirs]
    heritage: [héritage, histoire, patrimoine, mythologie, politique, littérature]
  choice_clues:
    - "Au choix : {choices}."
    - "Il reste : {choices}."
    - "C'est l'une de ces deux réponses : {choices}."
  last_choice: "{others}, ou {last}"
  decimal_mark: ","
  # OpenQuizzDB's, by which its CSV files, which have no header, are known.
  levels: [débutant, confirmé, expert]
