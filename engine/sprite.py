"""Sprites: the component, and the system that plays its frames."""

from typing import Annotated, Literal

from pydantic import Field

from engine.assets.fields import ImageFile
from engine.component import Watched
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.files.bitmap import read_bitmap
from engine.schedule import System
from engine.values import Color, Share, Vec2
from engine.visuals import WHITE, Amount, Extent
from engine.world import World

_Count = Annotated[int, Field(ge=1)]
_Frame = Annotated[int, Field(ge=0)]


class Sprite(Watched):
    """A picture, or one frame of a sheet, on a card that is seen from both sides. It casts no shadow."""

    image: ImageFile
    """A PNG, JPEG or WebP picture."""
    sheet: tuple[_Count, _Count] = (1, 1)
    """How many columns and rows of frames the picture holds."""
    frame: _Frame = 0
    """The one that is shown, counted from 0 along each row from the top left."""
    play: tuple[_Frame, _Frame] | None = None
    """The first and the last frame of a run to play. The first may be the higher."""
    fps: Annotated[float, Field(ge=0, le=1000)] = 8
    """Frames a second. At 0 the run is paused."""
    loop: bool = True
    """False stops on the run's last frame, and then clears `play`."""
    height: Extent = 1
    """A frame's height. Its width keeps the proportions."""
    stand: bool = False
    """Puts its lower edge at the node, instead of its middle."""
    facing: Literal["flat", "camera", "upright"] = "flat"
    """`flat` faces the node's +z. `camera` always faces the camera, and `upright` does without leaning."""
    flip_x: bool = False
    """Mirrors it left to right."""
    flip_y: bool = False
    """Mirrors it top to bottom."""
    blocky: bool = False
    """Shows the picture's pixels as squares, for pixel art."""
    color: Color = WHITE
    """Multiplies the picture."""
    opacity: Share = 1
    """Below 1 it is see-through."""
    glow: Amount = 1
    """At 1 it has the picture's own colours, and at 0 the sun's and the lamps'. Above 1 it blooms."""
    layer: Annotated[int, Field(ge=0, le=20)] = 0
    """Of sprites and surfaces that lie in one plane, the higher layer is seen."""

    def __post_init__(self) -> None:
        (width, height), (columns, rows) = read_bitmap(self.image).size, self.sheet
        if columns < 1 or rows < 1 or width % columns or height % rows:
            raise ValueError(
                f"a picture of {width} by {height} pixels is no `sheet` of {columns} columns and {rows} rows"
            )
        if problem := _missing_frame(self):
            raise ValueError(problem)


def _missing_frame(sprite: Sprite) -> str | None:
    count = sprite.sheet[0] * sprite.sheet[1]
    for frame in (sprite.frame, *(sprite.play or ())):
        if not 0 <= frame < count:
            return f"there is no frame {frame}: this `sheet` has frames 0 to {count - 1}"
    return None


def check_frames(node: Node) -> None:
    """Checks the frames that code has given a node's sprite. Raises UserError."""
    if problem := _missing_frame(node[Sprite]):
        raise UserError(f"the Sprite of '{node.path}': {problem}")


def sprite_size(sprite: Sprite) -> Vec2:
    """A sprite's width and height, before its node's scale."""
    columns, rows = sprite.sheet
    return sprite.height * read_bitmap(sprite.image).aspect * rows / columns, sprite.height


class SpriteSystem(System):
    """Steps each `Sprite` through its `play`. A run starts again only when `play` changes."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._runs: dict[Node, tuple[tuple[int, int], float]] = {}
        """Each run, and how many of its frames have passed."""

    def process(self, dt: float) -> None:
        before, self._runs = self._runs, {}
        for _, (node, sprite) in self.world.query(Node, Sprite):
            if sprite.play is None:
                continue
            first, last = sprite.play
            run, passed = before.get(node, (None, 0.0))
            if run != (first, last):
                check_frames(node)
                passed = 0
            passed, count = passed + dt * sprite.fps, abs(last - first) + 1
            step = int(passed + 1e-9)  # a sum of steps may fall just short of a whole number
            if step >= count and not sprite.loop:
                sprite.frame, sprite.play = last, None
            else:
                sprite.frame = first + step % count * (1 if last >= first else -1)
                self._runs[node] = (first, last), passed
