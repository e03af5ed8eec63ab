"""Sound that comes from a place in a world."""

from typing import Annotated, ClassVar

from pydantic import Field

from engine.audio.library import SoundName
from engine.audio.mixer import Mixer
from engine.component import Component
from engine.ecs.tree import Node, is_shown
from engine.scene.action import Action
from engine.values import Seconds, Vec3
from engine.view import View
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
    return next((node for _, (node, _) in sorted(world.query(Node, Camera)) if is_shown(node)), None)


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
        to_sound, right = at - ears.global_position, View.of(ears, (1, 1)).basis[:3, 0].tolist()
        pan = to_sound.unit.dot(right) * _WIDEST_PAN
        volume *= reach / max(to_sound.length, reach)
    output.mixer.play(name, pitch, volume, pan, delay)


@Action
def sound(
    node: Node,
    name: SoundName,
    pitch: Annotated[float, Field(gt=0)] = 1,
    volume: Amount = 1,
    reach: Extent | None = 15,
    delay: Seconds = 0,
    at: Vec3 | None = None,
) -> None:
    """Plays a sound from the node, or from `at`. With a `reach` of null, it is heard alike everywhere."""
    at = (at or node.global_position) if reach else None
    play_sound(node.world, name, at, pitch=pitch, volume=volume, reach=reach or 0, delay=delay)


@Action
def stop_sound(node: Node, name: SoundName, fade: Seconds = 0.5) -> None:
    """Fades a sound out, if it is playing."""
    if (output := node.world.root.get(SoundOutput)) is not None:
        output.mixer.stop(name, fade)
