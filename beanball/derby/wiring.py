"""Every system of a round, in the order that they run. Start reading here."""

from collections.abc import Callable

from beanball.derby.release import ReleaseSystem
from engine.gameplay.ambience import AmbienceSystem
from engine.schedule import System
from engine.world import World
from systems.aim_helper import AimHelperSystem
from systems.at_bat import AtBatSystem
from systems.ball_look import BallLookSystem
from systems.ball_picture import BallPictureSystem
from systems.ball_scene import BallSceneSystem
from systems.camera import CameraSystem
from systems.cast import BatterSystem, CatcherSystem, FieldingSystem, PitcherSystem, RoutineSystem
from systems.crowd import CrowdSystem
from systems.curve_gravity import CurveGravitySystem
from systems.fireworks import FireworksSystem
from systems.hud import (
    BannerSystem,
    CardSystem,
    CountSystem,
    CountUpSystem,
    DistanceSystem,
    HeldKeysSystem,
    HudSystem,
    KeepClearSystem,
    PitchChipSystem,
    RunSystem,
)
from systems.impact import ImpactSystem
from systems.marks import MarksSystem
from systems.music import MusicSystem
from systems.pitch_flight import PitchFlightSystem
from systems.reaction import ReactionSystem
from systems.scoreboard import ScoreboardSystem
from systems.solids import ParkMotionSystem, StrikeSystem, TargetSystem
from systems.sound import SoundSystem
from systems.surface_sound import SurfaceSoundSystem
from systems.swing_contact import SwingContactSystem
from systems.triggers import RisingWallSystem

Build = Callable[[World], System]

# A system that is listed twice is built once. The special balls' own systems, and a mod's, follow those
# of the stage that they name.
STAGES: dict[str, tuple[Build, ...]] = {
    # The only stage that may change what plays. It runs at each instant at which something is due.
    "rules": (
        RisingWallSystem,
        ReleaseSystem,
        ReactionSystem,
        SwingContactSystem,
        PitchFlightSystem,
        CurveGravitySystem,
        AtBatSystem,
    ),
    # The rest run once a frame, and change only how things look and sound.
    "looks": (ReleaseSystem, BallSceneSystem, PitchFlightSystem, CurveGravitySystem, BallLookSystem),
    "scenery": (ParkMotionSystem, StrikeSystem, TargetSystem, ScoreboardSystem, MarksSystem),
    "cast": (FieldingSystem, CameraSystem, BatterSystem, PitcherSystem, CatcherSystem, RoutineSystem),
    "feel": (ImpactSystem, FireworksSystem, CrowdSystem),
    "picture": (BallPictureSystem,),
    "hud": (
        AimHelperSystem,
        CountUpSystem,
        CountSystem,
        RunSystem,
        PitchChipSystem,
        HeldKeysSystem,
        BannerSystem,
        DistanceSystem,
        CardSystem,
        HudSystem.of,
        KeepClearSystem,
    ),
    "sound": (SoundSystem, SurfaceSoundSystem, MusicSystem, AmbienceSystem),
}

HEADLESS = "rules", "looks"
"""The stages of every round."""
PICTURE = "scenery", "cast", "feel", "picture", "hud"
"""Those of a round that is drawn. One that is heard has "sound" too."""
