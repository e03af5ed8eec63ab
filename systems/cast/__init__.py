"""Animates the beans. Poses follow the picture's time, so a replay or a skip shows the same play."""

from systems.cast.actor import Actor
from systems.cast.batter import BatterSystem
from systems.cast.catcher import CatcherSystem
from systems.cast.fielding import FieldingSystem
from systems.cast.pitcher import PitcherSystem
from systems.cast.poser import PoserSystem
from systems.cast.routine import RoutineSystem

__all__ = [
    "Actor",
    "BatterSystem",
    "CatcherSystem",
    "FieldingSystem",
    "PitcherSystem",
    "PoserSystem",
    "RoutineSystem",
]
