"""The table of a round's systems, in the order that they run. Start reading here."""

from beanball.derby.release import ReleaseSystem
from engine import Plugin
from systems.aim_helper import AimHelperSystem
from systems.at_bat import AtBatSystem
from systems.ball_look import BallLookSystem
from systems.ball_picture import BallPictureSystem
from systems.ball_scene import BallSceneSystem, SplitBallSystem
from systems.camera import CameraSystem
from systems.cast import BatterSystem, CatcherSystem, FieldingSystem, PitcherSystem, RoutineSystem
from systems.cast.temper import TemperSystem
from systems.crowd import CrowdSystem
from systems.curve_gravity import CurveGravitySystem
from systems.debris import DebrisSystem
from systems.fireworks import FireworksSystem
from systems.hud.ball_tags import BallTagSystem
from systems.hud.banner import BannerSystem
from systems.hud.card import CardSystem
from systems.hud.chip import PitchChipSystem
from systems.hud.count import CountSystem
from systems.hud.count_up import CountUpSystem
from systems.hud.distance import DistanceSystem
from systems.hud.held import HeldKeysSystem
from systems.hud.item_tags import ItemTagSystem
from systems.hud.keep_clear import KeepClearSystem
from systems.hud.prompts import PromptSystem
from systems.hud.run import RunSystem
from systems.hud.tour import TourSystem
from systems.impact import ImpactSystem, TurnSystem
from systems.marks import MarksSystem
from systems.music import MusicSystem
from systems.pitch_flight import PitchFlightSystem
from systems.reaction import ReactionSystem, SteeringSystem
from systems.scoreboard import ScoreboardSystem
from systems.solids import ParkClockSystem, StrikeSystem, TargetSystem
from systems.sound import SoundSystem
from systems.surface_sound import SurfaceSoundSystem
from systems.swing_contact import SwingContactSystem
from systems.toys.mood import MoodSystem
from systems.toys.splash import SplashSystem
from systems.triggers import RisingWallSystem

# The engine's plugins add timers, motion, keyframes, bodies and ambience, in the stages move, physics,
# camera and sound. The special balls' own systems, and a mod's, follow these in the stage that they name.
ROUND = Plugin(
    "the round",
    stages={
        **dict.fromkeys(("rules", "looks"), "game"),
        **dict.fromkeys(("scenery", "cast", "feel", "picture"), "camera"),
        "hud": "sound",
    },
    systems={
        # The only stage that may change what plays. It runs at each instant at which something is due.
        "rules": (
            RisingWallSystem,
            ReleaseSystem,
            ReactionSystem,
            SwingContactSystem,
            PitchFlightSystem,
            SteeringSystem,
            CurveGravitySystem,
            AtBatSystem,
        ),
        # The rest run once a frame, and change only how things look and sound.
        "looks": (
            ReleaseSystem,
            BallSceneSystem,
            PitchFlightSystem,
            CurveGravitySystem,
            SplitBallSystem,
            BallLookSystem,
        ),
        "game": (ParkClockSystem,),
        "scenery": (
            DebrisSystem,
            StrikeSystem,
            TargetSystem,
            SplashSystem,
            MoodSystem,
            ScoreboardSystem,
            MarksSystem,
        ),
        "cast": (FieldingSystem, CameraSystem, BatterSystem, PitcherSystem, CatcherSystem, RoutineSystem),
        "feel": (ImpactSystem, TurnSystem, TemperSystem, FireworksSystem, CrowdSystem),
        "picture": (BallPictureSystem,),
        "hud": (
            AimHelperSystem,
            CountUpSystem,
            CountSystem,
            RunSystem,
            TourSystem,
            PitchChipSystem,
            HeldKeysSystem,
            BannerSystem,
            DistanceSystem,
            BallTagSystem,
            ItemTagSystem,
            CardSystem,
            PromptSystem,
            KeepClearSystem,
        ),
        "sound": (SoundSystem, SurfaceSoundSystem, MusicSystem),
    },
)

HEADLESS = "rules", "looks"
"""The stages of every round. A round that is drawn has the others too, and `sound` if it is heard."""
