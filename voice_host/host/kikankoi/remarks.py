"""What a good host would notice about the hands. Never a last card: that is for players to spot."""

from collections.abc import Mapping

_BIG_HAND = 10
_FAR_BEHIND, _BACK_IN_THE_RACE = 8, 3  # cards


class Remarks:
    def __init__(self, counts: Mapping[str, int]):
        self._most = dict(counts)  # since the player's last comeback

    def notice(self, counts: Mapping[str, int]) -> tuple[str, str] | None:
        """The line for what has just changed, and whom it is about."""
        noticed = None
        for player, count in counts.items():
            most = self._most.get(player, 0)
            self._most[player] = max(most, count)
            if most < _BIG_HAND <= count:
                noticed = "big-hand", player
            elif most >= _FAR_BEHIND and count == _BACK_IN_THE_RACE:
                noticed, self._most[player] = ("comeback", player), count
        return noticed
