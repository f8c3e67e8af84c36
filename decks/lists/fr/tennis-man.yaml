format: 1
language: fr
prompt: tennis-man
category: ki
ask: un joueur de tennis
kind: person
overlaps: []
answers:
  - {name: Roger Federer, also: [Federer]}
  - {name: Rafael Nadal, also: [Nadal, Rafa]}
  - {name: Novak Djokovic, also: [Djokovic, Djoko]}
  - {name: Andy Murray, also: [Murray]}
  - {name: John McEnroe, also: [McEnroe]}
  - {name: Björn Borg, also: [Borg]}
  - {name: Andre Agassi, also: [Agassi]}
  - {name: Pete Sampras, also: [Sampras]}
  - {name: Boris Becker, also: [Becker]}
  - {name: Carlos Alcaraz, also: [Alcaraz]}
  - {name: Jannik Sinner, also: [Sinner]}
  - {name: Jimmy Connors, also: [Connors]}
  - {name: Yannick Noah, also: [Noah]}
  - {name: Ivan Lendl, also: [Lendl]}
  - {name: Stefan Edberg, also: [Edberg]}
  - {name: Rod Laver, also: [Laver]}
  - {name: Arthur Ashe, also: [Ashe]}
  - {name: Andy Roddick, also: [Roddick]}
  - {name: Stan Wawrinka, also: [Wawrinka]}
  - {name: Daniil Medvedev, also: [Medvedev]}
  - {name: Alexander Zverev, also: [Zverev]}
  - {name: Nick Kyrgios, also: [Kyrgios]}
  - {name: Gaël Monfils, also: [Monfils]}
  - {name: Jo-Wilfried Tsonga, also: [Tsonga]}
  - {name: Richard Gasquet, also: [Gasquet]}
  - {name: Tim Henman, also: [Henman]}
  - {name: Fred Perry, also: [Perry]}
  - {name: Lleyton Hewitt, also: [Hewitt]}
  - {name: Goran Ivanišević, also: [Ivanišević]}
  - {name: Mats Wilander, also: [Wilander]}
  - {name: Michael Chang, also: [Chang]}
  - {name: Jim Courier, also: [Courier]}
  - {name: Marat Safin, also: [Safin]}
  - {name: Gustavo Kuerten, also: [Kuerten, Guga]}
  - {name: Juan Martín del Potro, also: [del Potro]}
  - {name: Dominic Thiem, also: [Thiem]}
  - {name: Stefanos Tsitsipas, also: [Tsitsipas]}
  - {name: Casper Ruud, also: [Ruud]}
  - {name: Holger Rune, also: [Rune]}
  - {name: Taylor Fritz, also: [Fritz]}
  - {name: Ben Shelton, also: [Shelton]}
  - {name: Jack Draper, also: [Draper]}
  - {name: Grigor Dimitrov, also: [Dimitrov]}
  - {name: Kei Nishikori, also: [Nishikori]}
  - {name: Marin Čilić, also: [Čilić]}
  - {name: David Ferrer, also: [Ferrer]}
  - {name: Ilie Năstase, also: [Năstase]}
  - {name: Guillermo Vilas, also: [Vilas]}
  - {name: Pat Cash, also: [Cash]}
  - {name: Pat Rafter, also: [Rafter]}
  - {name: René Lacoste, also: [Lacoste]}
  - {name: Henri Leconte, also: [Leconte]}
  - {name: Guy Forget, also: [Forget]}
  - {name: John Isner, also: [Isner]}
  - {name: Frances Tiafoe, also: [Tiafoe]}
  - {name: Andrey Rublev, also: [Rublev]}
  - {name: Alex de Minaur, also: [de Minaur]}
  - {name: Félix Auger-Aliassime, also: [Auger-Aliassime]}
  - {name: Matteo Berrettini, also: [Berrettini]}
  - {name: Carlos Moyá, also: [Moyá]}
  - {name: Cédric Pioline, also: [Pioline]}
  - {name: Fabrice Santoro, also: [Santoro]}
  - {name: Sébastien Grosjean, also: [Grosjean]}
  - {name: Arnaud Clément, also: [Clément]}
  - {name: Gilles Simon, also: [Simon]}
  - {name: Nicolas Mahut, also: [Mahut]}
  - {name: Benoît Paire, also: [Paire]}
  - {name: Lucas Pouille, also: [Pouille]}
  - Arthur Fils
  - {name: Ugo Humbert, also: [Humbert]}
  - {name: Adrian Mannarino, also: [Mannarino]}
  - {name: Michaël Llodra, also: [Llodra]}
