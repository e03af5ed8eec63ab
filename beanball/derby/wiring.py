"""Every system of a round, in the order that they run. Start reading here."""

from collections.abc import Callable

from engine.motion import MotionSystem
from engine.schedule import System
from engine.world import World
from systems.aim_helper import AimHelperSystem
from systems.ball_picture import BallPictureSystem
from systems.camera import CameraSystem
from systems.cast import BatterSystem, CatcherSystem, FieldingSystem, PitcherSystem, RoutineSystem
from systems.crowd import CrowdSystem
from systems.fireworks import FireworksSystem
from systems.hud import (
    BannerSystem,
    CardSystem,
    CountSystem,
    DistanceSystem,
    HeldKeysSystem,
    HudSystem,
    KeepClearSystem,
    PitchChipSystem,
)
from systems.impact import ImpactSystem
from systems.music import MusicSystem
from systems.scoreboard import ScoreboardSystem
from systems.sound import SoundSystem

STAGES: dict[str, tuple[Callable[[World], System], ...]] = {
    "scenery": (MotionSystem, ScoreboardSystem),
    "cast": (FieldingSystem, CameraSystem, BatterSystem, PitcherSystem, CatcherSystem, RoutineSystem),
    "feel": (ImpactSystem, FireworksSystem, CrowdSystem),
    "picture": (lambda world: BallPictureSystem(world.find("Show/BallShadow"), world.find("Camera")),),
    "hud": (
        AimHelperSystem,
        CountSystem,
        PitchChipSystem,
        HeldKeysSystem,
        BannerSystem,
        DistanceSystem,
        CardSystem,
        HudSystem.of,
        KeepClearSystem,
    ),
    "sound": (SoundSystem, MusicSystem),
}
