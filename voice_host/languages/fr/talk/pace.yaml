# How much the host talks, whatever the game. It is merged with host.yaml.

phrases:
  talk-less: [moins de blabla, parle moins, tu parles trop, abrège, arrête tes blagues]
  talk-more: [parle davantage, tu peux bavarder, remets les blagues]

lines:
  talk-less: ["Compris, je fais court.", "D'accord, je vais à l'essentiel."]
  talk-more: ["Avec plaisir !", "Je n'attendais que ça !"]
  awards: ["Et maintenant, le palmarès !", "Place aux récompenses !", "Passons à la remise des prix !"]
