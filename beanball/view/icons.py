"""Icons: a few flat shapes on a square of 100 units, inked like a sticker."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from beanball.mods.yaml_files import installed_files
from components.palette import NAVY, WHITE
from engine import Canvas, Color, Point, SceneLoader, Vec3

_SIDE = 100
_INK = 4.5


@dataclass(frozen=True)
class Shape:
    """One stroke of an icon. Give one of the first five fields."""

    box: tuple[float, float, float, float] | None = None
    """Its middle, width and height."""
    dot: tuple[float, float, float] | None = None
    """Its middle and radius."""
    ring: tuple[float, float, float] | None = None
    line: tuple[Point, ...] = ()
    fill: tuple[Point, ...] = ()

    color: Color | None = None
    width: float = 4
    """Of a ring, a line, or the edge that rounds a fill's corners."""
    round: float = 6
    turn: float = 0
    """A box's corner radius, and its clockwise angle in degrees."""
    ink: bool = True
    """False for a detail that lies on another shape."""

    def draw(self, canvas: Canvas, color: Vec3, grown: float = 0) -> None:
        width = self.width + 2 * grown
        if self.box:
            size = self.box[2] + 2 * grown, self.box[3] + 2 * grown
            canvas.box(self.box[:2], size, color, radius=self.round + grown, angle=math.radians(self.turn))
        elif self.dot:
            canvas.circle(self.dot[:2], self.dot[2] + grown, color)
        elif self.ring:
            canvas.ring(self.ring[:2], self.ring[2], width, color)
        elif self.fill:
            canvas.polygon(self.fill, color)
            canvas.line([*self.fill, self.fill[0]], width, color)
        else:
            canvas.line(self.line, width, color)


Sheet = dict[str, tuple[Shape, ...]]


@lru_cache(2)
def pictures(loader: SceneLoader) -> Mapping[str, tuple[Shape, ...]]:
    """The icons of every sheet in `screens/icons/`. A mod's replaces the game's own of the same name."""
    files = installed_files(loader, "screens/icons")
    return {name: shapes for file in files for name, shapes in loader.load_data(file, Sheet).items()}


def icon(loader: SceneLoader, name: str, color: Vec3, side: float) -> Canvas:
    """A name with no picture, such as a mod's item, is drawn as a rosette with its initials."""
    scaled = Canvas()
    scaled.paste(_drawn(loader, name, color), (0, 0), side / _SIDE)
    return scaled


@lru_cache(256)
def _drawn(loader: SceneLoader, name: str, color: Vec3) -> Canvas:
    canvas, known = Canvas(), pictures(loader)
    for shape in known.get(name) or known["rosette"]:
        if shape.ink:
            shape.draw(canvas, NAVY, _INK)
        shape.draw(canvas, shape.color or color)
    if not known.get(name):
        initials = "".join(word[:1] for word in name.split("-"))[:2].upper()
        canvas.text(initials, (50, 43), 32, WHITE, outline=NAVY)
    return canvas
