format: 1
language: fr
prompt: tame-animal
category: koi
ask: un animal domestique
kind: animal
overlaps: [bird, fish, wild-animal, insect]
answers:
  - {name: chien, also: [chienne, chiot, pitou, toutou]}
  - {name: chat, also: [chaton, minou, minet, matou]}
  - {name: vache, also: [taureau, veau, bœuf]}
  - {name: cheval, also: [jument, poulain, joual, dada]}
  - {name: cochon, also: [porc, truie, porcelet]}
  - {name: mouton, also: [brebis, agneau, bélier]}
  - {name: chèvre, also: [bouc, chevreau, biquette]}
  - {name: lapin, also: [lapine, lapereau, lapinou]}
  - {name: poule, also: [coq, poulet, poussin, cocotte, poulette]}
  - hamster
  - {name: âne, also: [ânesse]}
  - {name: canard, also: [cane, caneton, coin-coin]}
  - {name: cochon d'Inde, also: [cobaye], plural: cochons d'Inde}
  - {name: poisson rouge, plural: poissons rouges}
  - {name: oie, also: [jars]}
  - {name: dinde, also: [dindon]}
  - poney
  - souris
  - rat
  - gerbille
  - furet
  - perruche
  - canari
  - perroquet
  - tortue
  - serpent
  - lézard
  - gecko
  - iguane
  - chinchilla
  - lama
  - alpaga
  - mule
  - yack
  - chameau
  - dromadaire
  - renne
  - buffle
  - abeille
  - pigeon
  - caille
  - pintade
  - paon
  - autruche
  - {name: carpe koï, plural: carpes koï}
  - guppy
  - axolotl
  - mygale
  - phasme
  - octodon
  - {name: ver à soie, plural: vers à soie}
