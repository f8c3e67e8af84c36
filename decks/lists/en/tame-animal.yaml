format: 1
language: en
prompt: tame-animal
category: koi
ask: a pet or farm animal
kind: animal
overlaps: [bird, fish, wild-animal, insect]
answers:
  - {name: dog, also: [puppy, doggy, doggie, pup]}
  - {name: cat, also: [kitten, kitty, pussycat]}
  - {name: cow, also: [bull, calf, cattle, moo cow]}
  - {name: horse, also: [mare, stallion, foal, horsey, horsie]}
  - {name: pig, also: [piglet, sow, piggy]}
  - {name: sheep, also: [lamb, ewe, ram], plural: sheep}
  - {name: goat, also: [billy goat]}
  - {name: rabbit, also: [bunny, bunny rabbit]}
  - {name: chicken, also: [hen, rooster, cockerel, chick]}
  - hamster
  - donkey
  - {name: duck, also: [duckling, ducky, duckie]}
  - guinea pig
  - {name: goldfish, plural: goldfish}
  - {name: goose, also: [gander], plural: geese}
  - turkey
  - pony
  - {name: mouse, plural: mice}
  - rat
  - gerbil
  - ferret
  - {name: budgerigar, also: [budgie]}
  - canary
  - parrot
  - tortoise
  - turtle
  - snake
  - lizard
  - gecko
  - iguana
  - chinchilla
  - llama
  - alpaca
  - mule
  - {name: ox, plural: oxen}
  - yak
  - camel
  - {name: reindeer, plural: reindeer}
  - water buffalo
  - bee
  - pigeon
  - quail
  - guinea fowl
  - peacock
  - ostrich
  - cockatiel
  - {name: koi, plural: koi}
  - guppy
  - bearded dragon
  - axolotl
  - tarantula
  - stick insect
