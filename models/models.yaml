# Every model that voice-host can download. A file is used only if its size and SHA-256 match.
# `sources` are folders, tried in order; {hub} is https://huggingface.co, or $HF_ENDPOINT.
# The first voice and the first Vosk model of a language are its defaults.
format: 1
models:
  whisper-tiny:
    kind: whisper
    licence: Apache-2.0
    sources:
      - "{hub}/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af"
    files:
      config.json:
        size: 1983
        sha256: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
      tokenizer.json:
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors:
        size: 151061672
        sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395

  whisper-base:
    kind: whisper
    licence: Apache-2.0
    sources:
      - "{hub}/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb"
    files:
      config.json:
        size: 1983
        sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
      tokenizer.json:
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors:
        size: 290403936
        sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

  whisper-small:
    kind: whisper
    licence: Apache-2.0
    sources:
      - "{hub}/openai/whisper-small/resolve/973afd24965f72e36ca33b3055d56a652f456b4d"
    files:
      config.json:
        size: 1967
        sha256: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
      tokenizer.json:
        size: 2480466
        sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
      model.safetensors:
        size: 966995080
        sha256: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b

  en_US-ljspeech-medium:
    kind: piper
    language: en
    licence: public domain
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium"
    files:
      en_US-ljspeech-medium.onnx.json:
        size: 4972
        sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
      en_US-ljspeech-medium.onnx:
        size: 63531379
        sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22

  en_US-john-medium:
    kind: piper
    language: en
    licence: public domain
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium"
    files:
      en_US-john-medium.onnx.json:
        size: 4965
        sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
      en_US-john-medium.onnx:
        size: 63531379
        sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988

  en_US-kristin-medium:
    kind: piper
    language: en
    licence: public domain
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/kristin/medium"
    files:
      en_US-kristin-medium.onnx.json:
        size: 4968
        sha256: 5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c
      en_US-kristin-medium.onnx:
        size: 63531379
        sha256: 5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4

  en_US-norman-medium:
    kind: piper
    language: en
    licence: public domain
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/norman/medium"
    files:
      en_US-norman-medium.onnx.json:
        size: 4968
        sha256: 6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d
      en_US-norman-medium.onnx:
        size: 63531379
        sha256: b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71

  en_US-bryce-medium:
    kind: piper
    language: en
    licence: public domain
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/bryce/medium"
    files:
      en_US-bryce-medium.onnx.json:
        size: 4966
        sha256: 7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be
      en_US-bryce-medium.onnx:
        size: 63531379
        sha256: dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1

  en_GB-cori-high:
    kind: piper
    language: en
    licence: public domain
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high"
    files:
      en_GB-cori-high.onnx.json:
        size: 4963
        sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
      en_GB-cori-high.onnx:
        size: 114219352
        sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903

  # From here on, the pins are those that other public projects agree on: we have not had the files.
  fr_FR-siwis-medium:
    kind: piper
    language: fr
    licence: CC BY 4.0 (SIWIS French Speech Synthesis Database, University of Edinburgh)
    sources:
      - "{hub}/rhasspy/piper-voices/resolve/c10ece1aade47bb51c153c893d14e5bf8e5b7117/fr/fr_FR/siwis/medium"
      - "{hub}/rhasspy/piper-voices/resolve/v1.0.0/fr/fr_FR/siwis/medium"
    files:
      fr_FR-siwis-medium.onnx.json:
        size: 4875
        sha256: 39479916c2db192b5ac9764daddd0c744d83e023ad890c6976c0633ae4df8959
      fr_FR-siwis-medium.onnx:
        size: 63201294
        sha256: 641d1ab097da2b81128c076810edb052b385decc8be3381814802a64a73baf99

  vosk-model-small-en-us-0.15:
    kind: vosk
    language: en
    licence: Apache-2.0
    sources:
      - "https://alphacephei.com/vosk/models"
      - "{hub}/rhasspy/vosk-models/resolve/main/en"
    files:
      vosk-model-small-en-us-0.15.zip:
        size: 41205931
        sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

  vosk-model-small-fr-0.22:
    kind: vosk
    language: fr
    licence: Apache-2.0
    sources:
      - "https://alphacephei.com/vosk/models"
      - "{hub}/rhasspy/vosk-models/resolve/main/fr"
    files:
      vosk-model-small-fr-0.22.zip:
        size: 42233323
        sha256: cabf6180e177eb9b3a9a9d43a437bd5e549f3a7d09525e5d69a3fed787be12ad
