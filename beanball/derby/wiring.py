"""Every system of a round, in the order that they run. Start reading here."""

from collections.abc import Callable

from components.at_bat import AtBat
from engine.motion import MotionSystem
from engine.schedule import System
from engine.world import World
from systems.ball_picture import BallPictureSystem
from systems.camera import CameraSystem
from systems.fireworks import FireworksSystem
from systems.scoreboard import ScoreboardSystem

STAGES: dict[str, tuple[Callable[[World], System], ...]] = {
    "scenery": (MotionSystem, lambda world: ScoreboardSystem(world, world.single(AtBat).setup.park)),
    "cast": (),
    "feel": (lambda world: FireworksSystem(world.find("Show"), world.single(AtBat).setup.park.wall),),
    "picture": (
        lambda world: CameraSystem(world.find("Camera"), world.find("Ballpark/Cameras/Batter")),
        lambda world: BallPictureSystem(world.find("Show/BallShadow"), world.find("Camera")),
    ),
    "hud": (),
    "sound": (),
}
