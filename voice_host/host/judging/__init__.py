"""What to listen for when an answer is due, and the verdict on what was heard.

The games and `voice-host judge` both judge through here.
"""

ACCEPT, REJECT, REPEAT, UNSURE, NOTHING = "accept", "reject", "repeat", "unsure", "nothing"
