"""A pitch that is thrown at the batter, as the beans see it."""

from components.at_bat import AtBat
from components.bat import Bat
from rules.pitch import Pitch

_BATTERS_SIDE = -0.6
"""A pitch that crosses further left than this would hit a batter who stood up."""


def comes_at_batter(pitch: Pitch) -> bool:
    return pitch.target[0] < _BATTERS_SIDE


def bonked_at(at_bat: AtBat, bat: Bat) -> float | None:
    """The time at which the pitch strikes a batter who swung and missed, or None."""
    if bat.pressed is None or not comes_at_batter(at_bat.pitch) or (at_bat.play and at_bat.play.hit):
        return None
    return max(at_bat.pitch.flight_s, bat.pressed)
