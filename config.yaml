# Every setting of voice-host, at its default. Copy this file, or only the lines you change, to
# ~/.local/share/voice-host/config.yaml, or name it with --config. A flag wins over a setting.

# en or fr. null: the last evening's language, else the system's, else English.
language: null

# --- The games ---

# The points that win a game of iKNOW, and the short game that the lobby offers.
target_score: 20
short_target_score: 10

# true: the printed rule of iKNOW, for 3 players or more. The reader neither answers nor bets,
# and gains 2 points.
reader_sits_out: false

# How long a player has to answer.
answer_seconds: 15

# true: KIKANKOI asks only for what its printed cards ask for.
printed_prompts_only: false

# --- Hearing ---

# whisper or vosk.
engine: whisper

# tiny, base or small: a larger model is slower. null: the host's default.
whisper_size: null

# Asks Whisper small when in doubt: auto, on or off. auto does so on a quick machine with 4 GB,
# once `voice-host setup` has fetched it.
second_opinion: auto

# The folder of a Vosk model. null: the official small model of the language.
vosk_model: null

# How many threads the recogniser uses. null: chosen from the number of cores.
threads: null

# --- The host's voice ---

# auto (Piper if it is installed, else pyttsx3), piper or pyttsx3.
# One value serves every language; or give one each, as in {en: piper, fr: pyttsx3}.
voice: auto

# Piper voices of your own, by language, as in {fr: voices/tom.onnx}.
piper_voice: {}

# From 0 to 2, and from 0.5 to 2.
volume: 1.0
speed: 1.0

# --- Sound ---

# The microphone and the speaker, by name ("voice-host doctor" lists them).
# null: the system's microphone, and the speaker on the same card, else the system's.
input_device: null
output_device: null

# auto: listen while speaking, if a short test shows that the host's echo is removed. off: never.
echo_cancellation: auto

# Short sounds for an accepted answer, a repeat, a draw, an attack and the call.
sound_cues: true
