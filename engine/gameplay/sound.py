"""Sound that comes from a place in a world."""

from typing import Annotated, ClassVar

from pydantic import Field

from engine.audio.mixer import Mixer
from engine.component import Component
from engine.node import Node
from engine.scene.action import Action
from engine.values import Id, Seconds, Vec3, one_of
from engine.vector import Vector
from engine.visuals import Amount, Camera, Extent
from engine.world import World

_WIDEST_PAN = 0.85
"""Even a sound at one side reaches the other ear."""


class SoundOutput(Component):
    """Makes a world heard, through this mixer. It lives on the root; a world without one is silent."""

    authored: ClassVar[bool] = False
    mixer: Mixer


def camera_of(world: World) -> Node | None:
    """The node that a world is seen and heard from: its oldest visible one with a `Camera`."""
    return next((node for _, (node, _) in sorted(world.query(Node, Camera)) if node.visible), None)


def play_sound(
    world: World,
    name: str,
    at: Vec3 | None = None,
    *,
    pitch: float = 1,
    volume: float = 1,
    reach: float = 15,
    delay: float = 0,
) -> None:
    """Plays a sound once. From a place, it is panned as the camera sees it, and fades beyond its `reach`.

    Raises UserError for an unknown name.
    """
    if (output := world.root.get(SoundOutput)) is None:
        return
    pan = 0.0
    if at is not None and (ears := camera_of(world)) is not None:
        eye = ears.global_position
        to_sound, right = at - eye, (ears[Camera].look_at - eye).cross(Vector(y=1)).unit
        pan = to_sound.unit.dot(right or (1, 0, 0)) * _WIDEST_PAN
        volume *= reach / max(to_sound.length, reach)
    output.mixer.play(name, pitch, volume, pan, delay)


@Action
def sound(
    node: Node,
    name: Annotated[Id, one_of("sound")],
    pitch: Annotated[float, Field(gt=0)] = 1,
    volume: Amount = 1,
    reach: Extent = 15,
    delay: Seconds = 0,
) -> None:
    """Plays a sound from where the node is."""
    play_sound(node.world, name, node.global_position, pitch=pitch, volume=volume, reach=reach, delay=delay)
