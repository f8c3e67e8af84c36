"""Every game, by name."""

from typing import Any

from voice_host.games.core import Rules
from voice_host.games.iknow import rules as iknow
from voice_host.games.kikankoi import rules as kikankoi

GAMES: dict[str, Rules[Any]] = {"iknow": iknow.RULES, "kikankoi": kikankoi.RULES}
