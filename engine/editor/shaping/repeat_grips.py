"""The grips on a `repeat`, for each layout. Dots show where the copies will stand."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from engine import Node, SceneError, to_id
from engine.editor.dragging.gizmo import AXES
from engine.editor.dragging.guides import beside, guide_named, within
from engine.editor.dragging.handles import amounts
from engine.editor.editor import Editor
from engine.editor.picking import BOX_EDGES, CORNERS
from engine.editor.shaping.grips import LEVEL, UP, Edits, Grip, Pull, Shape, X, Z, arc, bearing
from engine.editor.shaping.shape_grips import Points
from engine.editor.viewport import Viewport
from engine.editor.widgets import MIST
from engine.editor.writing.formatting import amount_of, figure, restated
from engine.editor.writing.locations import Steps, listed
from engine.editor.writing.spans import Keys, Plain, at
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats, unit
from engine.scene.layouts import LAYOUTS, CrowdedError, Placement
from engine.scene.source import Value
from engine.scene.validation import validate

_UNITS_A_COPY = 8
"""How far the count's arrow is dragged, on the canvas, for one more."""
_MOST_SHOWN = 2000


class Repeat(Shape):
    """The base of the layouts' shapes."""

    def __init__(self, editor: Editor, node: Node, path: Steps) -> None:
        super().__init__(editor, node, path)
        self.guide = guide_named(editor.live.sources, path, self.field("along", "."))
        self.own = amounts(self.triple("Transform", "position"))

    def field(self, name: str, default: Plain = "0") -> Plain:
        return self.text("repeat", name, default=default)

    def show(self, edits: Edits) -> Edits:
        """Marks the copies. A scatter that has become too crowded keeps as many as fit."""
        super().show(edits)
        self.dots = ()
        if not edits or math.prod(map(amount_of, listed(self.field("count")))) > _MOST_SHOWN:
            return edits
        fields = Value.of(self.shown["repeat"], self.editor.live.sources.entity(self.path).origin)
        try:
            layout = validate(fields, LAYOUTS[layout_of(self.shown)], {})
            slots = layout.slots(Random(layout.seeded(self.path[-1]) + " slots"), self.guide)
        except CrowdedError as error:
            return self.show({**edits, ("repeat", "count"): str(error.fitted)})
        except (SceneError, ValueError):  # Letting go gives the reason.
            return edits
        self.dots = [Placement(tuple(self.own)).within(slot).position for slot in slots[:_MOST_SHOWN]]
        return edits

    def counter(self, point: Floats) -> Grip:
        """Makes an arrow that is dragged up for more copies."""
        name = "count" if self.field("count", None) else "spacing"
        old = self.field(name)

        def recount(pull: Pull) -> Edits:
            more = pull.by[1] / pull.unit / _UNITS_A_COPY
            if name == "spacing":
                return {("repeat", name): restated(old, max(amount_of(old) * 0.93**more, 0.1), 1)}
            return {("repeat", name): figure(max(amount_of(old) + more * max(amount_of(old) / 20, 1), 1), 0)}

        return Grip("count", point, UP, recount, "Drag up for more copies.", "arrow", MIST, f"{name} {old}")


class Row(Repeat):
    """The last copy stretches the row, and the square after it adds copies."""

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        for name, keys, count, step, axes in self._runs():
            gaps, hint = max(count - 1, 1), "Drag along the row for more copies, or fewer."
            if count > 1:
                stretch = partial(self._stretch, self.field("step"), gaps)
                yield Grip(
                    f"step{name}", self.own + step * gaps, axes, stretch, "Spaces the copies.", label="step"
                )
            if step.any():
                recount, way = partial(self._recount, keys, step), unit(step)[None]
                yield Grip(
                    f"count{name}",
                    self.own + step * count,
                    way,
                    recount,
                    hint,
                    "square",
                    MIST,
                    f"count {count}",
                )

    def lines(self) -> Iterator[ArrayLike]:
        yield from ([self.own, self.own + step * count] for _, _, count, step, _ in self._runs())

    def _runs(self) -> Iterator[tuple[str, Keys, int, Floats, Floats]]:
        """Lists each line of copies: its name, its count and where that is written, its step, its axes."""
        step, count = amounts(self.field("step")), self.field("count")
        if not isinstance(count, list):
            is_upright = abs(unit(step)[1]) > 0.9
            yield "", ("repeat", "count"), int(amount_of(count)), step, UP if is_upright else LEVEL
            return
        for axis, (name, way) in enumerate(zip(AXES, np.eye(3), strict=True)):
            yield f" {name}", ("repeat", "count", axis), int(amount_of(count[axis])), step * way, way[None]

    def _stretch(self, old: list[str], gaps: int, pull: Pull) -> Edits:
        return {("repeat", "step"): pull._replace(unit=pull.unit / gaps).moved(old, pull.by / gaps)}

    def _recount(self, keys: Keys, step: Floats, pull: Pull) -> Edits:
        return {keys: figure(max(float((pull.point - self.own) @ step / (step @ step)), 1), 0)}


class Around(Repeat):
    """A ring, or a scatter between two circles."""

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        centre, (start, end), radii = self._centre, self._span, self._radii

        def on(angle: float, radius: str) -> Floats:
            return np.asarray(arc(centre, amount_of(radius), angle, angle, 1)[0])

        move = partial(self._move, self.triple("repeat", "centre"))
        yield Grip("centre", centre, LEVEL, move, "Moves all the copies.", label="centre")
        yield self.counter(on(start + (end - start) * 0.75, radii[-1]))
        for index, radius in enumerate(radii):
            keys: Keys = ("repeat", "radius", index) if radii[1:] else ("repeat", "radius")
            point, widen = on(start + (end - start) / 4, radius), partial(self._widen, keys, radius)
            yield Grip(f"radius {index}", point, LEVEL, widen, "The copies' distance.", label="radius")
        for name, angle in (("from", start), ("to", end))[end - start == 360 :]:
            turn = partial(self._turn, name, self.field(name, figure(angle)))
            yield Grip(name, on(angle, radii[-1]), LEVEL, turn, "Where the arc ends.", "square", label=name)

    def lines(self) -> Iterator[ArrayLike]:
        yield from (arc(self._centre, amount_of(radius), *self._span) for radius in self._radii)

    @property
    def _centre(self) -> Floats:
        return np.asarray(amounts(self.triple("repeat", "centre")) + self.own * UP[0])

    @property
    def _span(self) -> tuple[float, float]:
        start = amount_of(self.field("from"))
        return start, amount_of(self.field("to", figure(start + 360)))

    @property
    def _radii(self) -> list[str]:
        return listed(self.field("radius"))

    def _move(self, old: list[str], pull: Pull) -> Edits:
        return {("repeat", "centre"): pull.moved(old, pull.by)}

    def _widen(self, keys: Keys, old: str, pull: Pull) -> Edits:
        return {keys: pull.length(old, float(np.linalg.norm(pull.point - self._centre)), 0)}

    def _turn(self, name: str, old: str, pull: Pull) -> Edits:
        """Keeps the arc within one lap, on the side of its other end that it was."""
        start = amount_of(at(self.written, ("repeat", "from")) or "0")
        other = start if name == "to" else amount_of(self.written["repeat"]["to"])
        side = 1 if amount_of(old) > other else -1
        turned = amount_of(pull.angle(old, bearing(pull.point - self._centre)))
        return {("repeat", name): restated(old, other + side * ((turned - other) * side % 360 or 360))}


class Boxed(Repeat):
    """A scatter in a box."""

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        centre, size = self._box
        yield self.counter(centre + size * (X - Z) / 2)
        for (axis, name), side in product(((0, "x"), (2, "z")), (1, -1)):
            way = np.eye(3)[axis] * side
            resize = partial(
                self._resize, axis, side, self.field("box")[axis], self.triple("repeat", "centre")
            )
            yield Grip(
                f"box {side:+}{name}",
                centre + way * size / 2,
                way[None],
                resize,
                "Resizes the box.",
                "square",
            )

    def lines(self) -> Iterator[ArrayLike]:
        centre, size = self._box
        yield from (centre + (CORNERS - 0.5) * size)[BOX_EDGES]

    @property
    def _box(self) -> tuple[Floats, Floats]:
        return self.own + amounts(self.triple("repeat", "centre")), amounts(self.field("box"))

    def _resize(self, axis: int, side: int, old: str, centre: list[str], pull: Pull) -> Edits:
        new = pull.length(old, amount_of(old) + pull.by[axis] * side, 0)
        moved = restated(centre[axis], amount_of(centre[axis]) + (amount_of(new) - amount_of(old)) * side / 2)
        centre = [*centre[:axis], moved, *centre[axis + 1 :]]
        return {("repeat", "box", axis): new, ("repeat", "centre"): centre} if new != old else {}


class Along(Repeat):
    """Copies beside a guide."""

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        (start, end), offsets = self._span, self._offsets
        yield self.counter(self._spot(start + (end - start) * 0.7, offsets[-1]))
        for name, angle in (("from", start), ("to", end)):
            slide, point = (
                partial(self._slide, name, self.field(name, figure(angle))),
                self._spot(angle, offsets[0]),
            )
            yield Grip(name, point, LEVEL, slide, "Where the copies end.", "square", label=name)
        for index, offset in enumerate(offsets):
            keys: Keys = ("repeat", "offset", index) if offsets[1:] else ("repeat", "offset")
            point, push = self._spot(start + (end - start) * 0.4, offset), partial(self._push, keys, offset)
            yield Grip(f"offset {index}", point, LEVEL, push, "How far out the copies stand.", label="offset")

    def lines(self) -> Iterator[ArrayLike]:
        yield from ([self._spot(each, out) for each in np.linspace(*self._span, 41)] for out in self._offsets)

    @property
    def _span(self) -> tuple[float, float]:
        assert self.guide is not None
        low, high = (figure(within(self.guide, end)) for end in self.guide.span)
        return amount_of(self.field("from", low)), amount_of(self.field("to", high))

    @property
    def _offsets(self) -> list[str]:
        return listed(self.field("offset"))

    def _spot(self, along: float, offset: str) -> Floats:
        assert self.guide is not None
        return np.array(self.guide.point_at(along, amount_of(offset)).position)

    def _slide(self, name: str, old: str, pull: Pull) -> Edits:
        assert self.guide is not None
        rounded = amount_of(pull.angle(old, beside(self.guide, pull.point)[0]))
        return {("repeat", name): restated(old, within(self.guide, rounded))}

    def _push(self, keys: Keys, old: str, pull: Pull) -> Edits:
        assert self.guide is not None
        return {keys: pull.length(old, beside(self.guide, pull.point)[1])}


class Spots(Points):
    """Copies at listed points. Each keeps its number, so none is put between two others."""

    keys, can_grow = ("repeat", "points"), False

    def lines(self) -> Iterator[ArrayLike]:
        yield from ()

    def delete(self, writer: SceneWriter) -> None:
        """Removes the copy and leaves its point, since overrides name the later copies by number."""
        assert self.chosen is not None
        writer.delete((*self.path, str(int(self.chosen[-1]) + 1)))

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        grips = super().grips(viewport)
        return (each for each in grips if not each.part or str(int(each.part[-1]) + 1) in self.node.children)


def layout_of(written: Plain) -> str:
    return str(to_id(at(written, ("repeat", "layout"), "along")))


def repeat_shapes(editor: Editor, node: Node, path: Steps) -> Iterator[Shape]:
    """Finds the shape of a repeat's layout."""
    written = editor.live.sources.written(path).plain()
    layout = "box" if at(written, ("repeat", "box")) else layout_of(written)
    kinds = {"row": Row, "grid": Row, "ring": Around, "scatter": Around, "box": Boxed, "points": Spots}
    if layout in kinds:
        yield kinds[layout](editor, node, path)
    elif (shape := Along(editor, node, path)).guide is not None:
        yield shape
