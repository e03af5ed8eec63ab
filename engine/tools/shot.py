"""Takes pictures of scenes, with no window."""

import math
from dataclasses import replace
from pathlib import Path

from PIL import Image

from engine.ecs.tree import Node
from engine.errors import UserError, unknown
from engine.gameplay.follow import Follow
from engine.gameplay.level import Level
from engine.gameplay.plugins import ANIMATION, FOLLOW, MOTION, SPRITES, TIMERS
from engine.gameplay.scene_game import SceneGame
from engine.render.offscreen import Offscreen
from engine.render.quality import Quality
from engine.values import to_id
from engine.visuals import Camera

_STEPS_A_SECOND, _MOST_STEPS = 30, 600


def level_picture(level: Level, size: tuple[int, int], quality: Quality, seconds: float = 0) -> Image.Image:
    """Runs a level for some time, and draws it through its camera, with its widgets."""
    steps = min(max(math.ceil(seconds * _STEPS_A_SECOND), 1), _MOST_STEPS)
    for _ in range(steps):
        level.schedule.run(seconds / steps)
    level.painter.refresh(size)
    with Offscreen(size, quality) as screen:
        level.draw(screen.renderer, screen.target)
        return screen.image()


def scene_picture(
    game: SceneGame,
    file: Path,
    camera: str | None,
    size: tuple[int, int],
    quality: Quality,
    seconds: float = 0,
) -> Image.Image:
    """Draws a game's scene as it is written. Keyframes, motion and timers run, but no physics or code."""
    running = TIMERS, MOTION, ANIMATION, SPRITES, FOLLOW
    plugins = [each if each in running else replace(each, systems={}) for each in game.plugins]
    with Level(None, game.loader(), file, plugins=plugins) as level:
        for _, (_, follow) in level.world.query(Node, Follow):
            if not any(each.path.endswith(follow.target) for each in level.world.root.walk()):
                follow.target = ""  # the game's code would have made it
        if camera is not None:
            cameras = {to_id(node.name): node for _, (node, _) in level.world.query(Node, Camera)}
            if to_id(camera) not in cameras:
                raise UserError(unknown("camera", camera, cameras))
            level.camera = cameras[to_id(camera)]
        return level_picture(level, size, quality, seconds)
