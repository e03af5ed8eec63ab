"""The systems that fill in scenes/hud.yaml. They name no ball."""

from systems.hud.banner import BannerSystem
from systems.hud.card import CardSystem
from systems.hud.chip import PitchChipSystem
from systems.hud.count import CountSystem
from systems.hud.count_up import CountUpSystem
from systems.hud.distance import DistanceSystem
from systems.hud.held import HeldKeysSystem
from systems.hud.keep_clear import KeepClearSystem
from systems.hud.run import RunSystem
from systems.hud.system import HudSystem

__all__ = [
    "BannerSystem",
    "CardSystem",
    "CountSystem",
    "CountUpSystem",
    "DistanceSystem",
    "HeldKeysSystem",
    "HudSystem",
    "KeepClearSystem",
    "PitchChipSystem",
    "RunSystem",
]
