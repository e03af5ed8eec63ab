"""The engine's own draw passes, written as a game's are, and the list of passes that draw a world."""

from typing import Any, ClassVar

from engine.component import Component
from engine.ecs.tree import World
from engine.render.draw_pass import DrawPass
from engine.render.drawn.crowds import CrowdPass
from engine.render.drawn.particles import BurstPass, HaloPass, StreamPass
from engine.render.drawn.signs import ClearPicturePass, LetterPass, PicturePass
from engine.render.drawn.sprites import ClearSpritePass, SpritePass
from engine.render.drawn.stars import StarPass
from engine.render.drawn.trails import TrailPass

ENGINE_PASSES: tuple[type[DrawPass[Any]], ...] = (
    PicturePass, SpritePass, CrowdPass, StarPass, ClearPicturePass, LetterPass, ClearSpritePass,
    StreamPass, HaloPass, TrailPass, BurstPass
)  # fmt: skip


class WorldPasses(Component):
    """Lists the passes that draw a world, on its root. A world with no list has the engine's."""

    authored: ClassVar[bool] = False
    passes: tuple[type[DrawPass[Any]], ...]


def passes_of(world: World) -> tuple[type[DrawPass[Any]], ...]:
    return listed.passes if (listed := world.root.get(WorldPasses)) else ENGINE_PASSES


def add_passes(world: World, passes: list[type[DrawPass[Any]]]) -> None:
    """Has a world drawn by more passes. One that it already has keeps its place."""
    if strays := [each for each in passes if not (isinstance(each, type) and issubclass(each, DrawPass))]:
        raise TypeError(f"give each pass's class, a subclass of DrawPass, and not {strays[0]!r}")
    if (joined := tuple(dict.fromkeys((*passes_of(world), *passes)))) != passes_of(world):
        world.root.add(WorldPasses(passes=joined))
