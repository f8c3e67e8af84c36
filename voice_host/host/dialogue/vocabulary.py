"""Which of the shared commands are listened for when. Fewer phrases are heard better."""

BASIC = (
    *("repeat", "help", "more-time", "louder", "softer", "faster", "slower", "stop"),
    *("rules", "rule", "talk-less", "talk-more"),
)
COMPANY = (
    *("child", "adult", "easier", "harder", "usual-level", "switch-language"),
    *("teams", "team-up", "no-teams", "list-teams"),
)
BETWEEN_GAMES = ("language",)  # in a game, "French" may be an answer
# These are about the person who is named, and not their team.
PERSONAL = ("child", "adult", "rename", "remove-player", "list-teams")
IN_ANY_GAME = (
    *BASIC,
    *COMPANY,
    *("add-player", "remove-player", "rename"),
    *("pause", "undo", "correction", "scores", "whose-turn", "spell"),
    *("new-game", "switch-game", "new-players", "games-won"),
)
# These have too many wordings for phrases to help: only the sentence network listens for them.
CHAT = ("question", "which-games", "how-long", "list-players", "resume-game")
CHAT_IN_A_GAME = (*CHAT, "was-right", "was-wrong", "not-my-answer", "what-heard", "hint")
# The host only replies to these.
HARMLESS = (
    *("repeat", "help", "more-time", "rules", "rule", "scores", "whose-turn", "games-won", "spell"),
    *("question", "which-games", "how-long", "list-players", "what-heard", "hint", "hedge"),
    "list-teams",
)
# These are confirmed first, or are easily put right.
CHEAP = (
    *("undo", "stop", "correction", "was-right", "was-wrong", "not-my-answer", "remove-player"),
    *("new-game", "switch-game", "new-players", "resume-game"),
    *("louder", "softer", "faster", "slower", "talk-less", "talk-more"),
    *("child", "adult", "easier", "harder", "usual-level", "teams", "team-up", "no-teams"),
)
# Friends say these to each other all evening. Only "pardon" counts, from someone who was asked.
ASIDES = ("pardon", "heckle")
PAUSED = ("resume", "stop")


def in_lobby(is_seated: bool, has_names: bool) -> tuple[str, ...]:
    changes = ("remove-player", "rename") if has_names else ()
    return (*BASIC, *COMPANY, *changes, *(["add-player"] if is_seated else []))
