"""Animates the batter and the pitcher. Poses follow the round's clock, so a replay shows the same swing."""

from systems.cast.batter import BatterSystem
from systems.cast.pitcher import PitcherSystem
from systems.cast.poser import PoserSystem

__all__ = ["BatterSystem", "PitcherSystem", "PoserSystem"]
