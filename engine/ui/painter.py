"""Lays a world's widgets out and paints them. A top-level widget is painted again only when it changes."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.ecs.tree import Node, is_shown
from engine.files.bitmap import read_bitmap
from engine.maths.columns import Rows
from engine.text.layout import TextLayout, lay_out
from engine.ui.canvas import Canvas, Point, rows_of
from engine.ui.lettering import clipped, font_at
from engine.ui.text_box import paint_text_box
from engine.ui.widgets import ALIGN, Box, Button, Drawing, Label, Panel, ScrollList, TextBox
from engine.world import World

CANVAS = (1280.0, 720.0)
_PLAIN = Box()
_WIDGETS = frozenset([Box, Label, Panel, Button, ScrollList, TextBox])
_TEXT_BOX_SIZE = 12, 1.4
"""Of one that states none, in sizes of its type."""
_SHADOW, _SHADOW_OPACITY = (0.02, 0.03, 0.1), 0.35
_NEARLY_SOLID = 0.75
_LARGE_TYPE = 36
"""`Painter.text_scale` enlarges no type beyond this."""
_FULLEST = 0.92
"""The share of its box's width that an enlarged line may take."""
_SCALE_STEP = 0.1
_MARGINS = 16, 44
"""What enlarged text leaves free at the sides of the canvas, and at its top and bottom."""


class Rect(NamedTuple):
    """Where a widget is on the canvas, from its top left."""

    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] - self.x <= self.width and 0 <= point[1] - self.y <= self.height


@dataclass(slots=True)
class _Measured:
    node: Node
    box: Box
    width: float
    height: float
    text: TextLayout | None
    type_size: float
    children: list["_Measured"]
    spill: float
    """By how much its contents are too large for it."""


@lru_cache(4)
def canvas_size(pixels: tuple[int, int]) -> Point:
    """The smallest canvas of the picture's shape that holds 1280 by 720."""
    width, height = max(pixels[0], 1), max(pixels[1], 1)
    units = max(CANVAS[0] / width, CANVAS[1] / height)
    return width * units, height * units


def _is_widget(node: Node) -> bool:
    return node.alive and not _WIDGETS.isdisjoint(node.kinds)


def widgets_in(node: Node) -> list[Node]:
    """Lists a node's children that are visible widgets."""
    return [child for child in node.children.values() if _is_widget(child) and child.visible]


def _top_of(node: Node) -> Node | None:
    """The top-level widget that a widget is part of, or that a removed node may have been part of."""
    while not node.alive and node.parent is not None:
        node = node.parent
    if not _is_widget(node):
        return None
    while node.parent is not None and _is_widget(node.parent):
        node = node.parent
    return node


def _above(node: Node) -> list[Node]:
    return [node.parent, *_above(node.parent)] if node.parent else []


def _fitted(node: Node, scale: float, room: Point = (math.inf, math.inf)) -> _Measured:
    """Measures a widget with its text as near to `scale` as it has room for."""
    measured = _measure(node, scale, room)
    if scale > 1 and measured.spill > 0 and measured.spill > _measure(node, 1, room).spill:
        return _fitted(node, max(scale - _SCALE_STEP, 1), room)
    return measured


def _measure(node: Node, scale: float, room: Point) -> _Measured:
    box, label = node.get(Box) or _PLAIN, node.get(Label)
    shown, width, height = widgets_in(node), 0.0, 0.0
    if (view := node.get(ScrollList)) is not None:
        box = box if box.stack == "column" else replace(box, stack="column")
        shown = shown[0 if view.total else view.start(len(shown)) :][: view.rows]
    if (field := node.get(TextBox)) is not None:
        width, height = (field.size * each for each in _TEXT_BOX_SIZE)
    children = [_fitted(child, scale) for child in shown]
    if children:
        gaps = box.gap * (len(children) - 1)
        widths, heights = [child.width for child in children], [child.height for child in children]
        width = sum(widths) + gaps if box.stack == "row" else max(widths)
        height = sum(heights) + gaps if box.stack == "column" else max(heights)
    spill = _spill(box, width, height, room)
    text, size = None, 0.0
    if label is not None:
        size = max(label.size, min(label.size * scale, _LARGE_TYPE))
        words, across, font = label.text, box.size[0] - 2 * box.padding[0], label.font or font_at(node)
        if box.size[0] and label.overflow != "shrink":
            words = clipped(words, across, size, label.overflow == "cut-start", font)
        text = lay_out(words, ALIGN[label.align], across / size if label.wrap and box.size[0] else None, font)
        if box.size[0] and text.width and not label.wrap:
            size = max(label.size, min(size, _FULLEST * across / text.width))
        width, height = max(width, text.width * size), max(height, text.height * size)
        if words != label.text:
            spill += size
        elif label.wrap or not any(box.size):  # any other is shrunk to fit as it is painted
            spill = _spill(box, width, height, room)
    if (panel := node.get(Panel)) is not None and panel.image is not None:
        bitmap = read_bitmap(panel.image)
        wide = box.size[0] or box.size[1] * bitmap.aspect or (0 if width else min(bitmap.size[0], CANVAS[0]))
        width, height = (
            max(width, wide - 2 * box.padding[0]),
            max(height, wide / bitmap.aspect - 2 * box.padding[1]),
        )
    width, height = box.size[0] or width + 2 * box.padding[0], box.size[1] or height + 2 * box.padding[1]
    return _Measured(node, box, width, height, text, size, children, spill)


def _spill(box: Box, width: float, height: float, room: Point) -> float:
    across = width + 2 * box.padding[0] - (box.size[0] or room[0])
    return max(across, 0) + max(height + 2 * box.padding[1] - (box.size[1] or room[1]), 0)


def _arrange(parent: Box, children: list[_Measured], width: float, height: float) -> list[Rect]:
    """Each child's rectangle, from the top left of the parent's padded area."""
    if not children:
        return []
    row, column = parent.stack == "row", parent.stack == "column"
    length = sum([child.width if row else child.height for child in children]) + parent.gap * (
        len(children) - 1
    )
    cursor, rects = ((width if row else height) - length) / 2, []
    for child in children:
        box = child.box
        wide = width if box.fill and not row else child.width
        tall = height if box.fill and not column else child.height
        across, down = (ALIGN[parent.align],) * 2 if row or column else box.anchor
        x = cursor if row else (width - wide) * across
        y = cursor if column else (height - tall) * down
        rects.append(Rect(x + box.offset[0], y + box.offset[1], wide, tall))
        cursor += (wide if row else tall) + parent.gap
    return rects


class Painter:
    """Lays out a world's widgets and turns them into quads, for `Renderer.draw_widgets`."""

    def __init__(self, world: World) -> None:
        self.size: Point = CANVAS
        self.text_scale = 1.0
        """A factor, from 1 up, on the type of every label. Each grows as far as its box has room."""
        self._painted_scale = 1.0
        self.focus: Node | None = None
        self.world = world
        self._changed = world.watch(paint=False)
        self._parents: set[Node] = set()
        """The plain nodes that have widgets below them."""
        self._painted: dict[Node, tuple[Canvas, dict[Node, Rect]] | None] = {}
        self.canvases: list[Canvas] = []
        """What each visible top-level widget last painted, from back to front. A change makes a new one."""
        self.batches: list[tuple[Canvas, ...]] = []
        """Those canvases in runs, with the ones that changed last apart, so only they need be sent again."""

    @property
    def rects(self) -> dict[Node, Rect]:
        """Where each visible widget was last painted, from back to front."""
        return {
            node: rect for painted in self._painted.values() if painted for node, rect in painted[1].items()
        }

    def rect_of(self, node: Node) -> Rect | None:
        """Where one widget was last painted, or None if it was not."""
        painted = (top := _top_of(node)) and self._painted.get(top)
        return painted[1].get(node) if painted else None

    def at(self, point: Point) -> Iterator[Node]:
        """Lists the widgets that were last painted over a point of the canvas, from front to back."""
        return (node for node, rect in reversed(self.rects.items()) if rect.contains(point))

    def paint(self, pixels: tuple[int, int] | None = None) -> Rows:
        """The quads for a picture of this size; with no size, for the last one."""
        self.refresh(pixels)
        return rows_of(self.canvases)

    def refresh(self, pixels: tuple[int, int] | None = None) -> None:
        """Lays out and paints what has changed, as `paint` does, without joining the quads."""
        size = self.size if pixels is None else canvas_size(pixels)
        if (size, self.text_scale) != (self.size, self._painted_scale):
            self.size, self._painted_scale = size, self.text_scale
            self._painted = dict.fromkeys(self._painted)
        elif not self._changed:
            return
        removed = self._notice_changes()
        fresh = set()
        for top in [top for top, painted in self._painted.items() if painted is None]:
            canvas = Canvas()
            rects: dict[Node, Rect] = {}
            self._parents.update(_above(top))
            if is_shown(top):
                room = size[0] - 2 * _MARGINS[0], size[1] - 2 * _MARGINS[1]
                measured = _fitted(top, self.text_scale, room)
                self._paint(measured, _arrange(_PLAIN, [measured], *size)[0], 1, 1, canvas, rects)
            self._painted[top] = canvas, rects
            fresh.add(canvas)
        if fresh or removed:
            self.canvases = [painted[0] for painted in self._painted.values() if painted and painted[1]]
            self.batches = [tuple(run) for _, run in groupby(self.canvases, fresh.__contains__)]

    def close(self) -> None:
        """Stops following the world. Closing the world does the same."""
        self.world.unwatch(self._changed)

    def _notice_changes(self) -> bool:
        removed = False
        for node in self._changed:
            if node in self._painted and _top_of(node) is not node:
                del self._painted[node]
                removed = True
            if (top := _top_of(node)) is not None:
                self._painted[top] = None
            elif node in self._parents:  # it may have hidden or shown the widgets below it
                self._painted.update({top: None for top in self._painted if node in _above(top)})
            if not node.alive:
                self._parents.discard(node)
        self._changed.clear()
        return removed

    def _paint(
        self,
        widget: _Measured,
        rect: Rect,
        zoom: float,
        opacity: float,
        canvas: Canvas,
        rects: dict[Node, Rect],
    ) -> None:
        """`rect` is on the canvas; `zoom` is how much the widget's ancestors have scaled its units."""
        node, box = widget.node, widget.box
        button = node.get(Button)
        opacity *= box.opacity
        if opacity <= 0 or box.scale <= 0:
            return
        centre, width, height = rect.centre, rect.width * box.scale, rect.height * box.scale
        zoom *= box.scale
        rects[node] = rect = Rect(centre[0] - width / 2, centre[1] - height / 2, width, height)
        inner_width, inner_height = width / zoom - 2 * box.padding[0], height / zoom - 2 * box.padding[1]

        panel = node.get(Panel)
        if node is self.focus and TextBox not in node:
            radius = (panel.radius if panel else 12) * zoom
            canvas.box(
                centre,
                (width + 12, height + 12),
                (1, 1, 1),
                0,
                radius=radius + 6,
                border=4,
                border_opacity=opacity,
            )
        if panel is not None:
            _paint_panel(panel, rect, zoom, opacity, canvas)
        if button and not button.enabled:
            opacity *= 0.5  # its panel stays solid, or the scene behind would show through the words
        if (drawing := node.get(Drawing)) is not None:
            canvas.paste(drawing.canvas, rect[:2], zoom, opacity)
        if (text := widget.text) is not None and text.width:
            label = node[Label]
            size = min(widget.type_size, inner_width / text.width, inner_height / text.height * 1.15)
            x = centre[0] + (inner_width - text.width * size) * (ALIGN[label.align] - 0.5) * zoom
            canvas.text(
                text,
                (x, centre[1]),
                size * zoom,
                label.color,
                opacity,
                bottom=label.bottom,
                outline=label.outline,
            )

        left, top = rect.x + box.padding[0] * zoom, rect.y + box.padding[1] * zoom
        if (field := node.get(TextBox)) is not None:
            room = inner_width * zoom
            paint_text_box(field, canvas, (left, centre[1]), room, zoom, opacity, node is self.focus)
        if (view := node.get(ScrollList)) is not None:
            track = Rect(rect.x + width - 6 * zoom, top, 4 * zoom, inner_height * zoom)
            _paint_scroll_bar(view, view.total or len(widgets_in(node)), track, opacity, canvas)
        for child, (x, y, wide, tall) in zip(
            widget.children, _arrange(box, widget.children, inner_width, inner_height), strict=True
        ):
            self._paint(
                child,
                Rect(left + x * zoom, top + y * zoom, wide * zoom, tall * zoom),
                zoom,
                opacity,
                canvas,
                rects,
            )


def _paint_scroll_bar(view: ScrollList, length: int, track: Rect, opacity: float, canvas: Canvas) -> None:
    if length > view.rows:
        tall = min(max(track.height * view.rows / length, 16), track.height)
        y = track.y + (track.height - tall) * view.start(length) / (length - view.rows)
        for part, share in ((track, 0.15), (track._replace(y=y, height=tall), 0.6)):
            canvas.box(part.centre, part[2:], (1, 1, 1), share * opacity, radius=track.width)


def _paint_panel(panel: Panel, rect: Rect, zoom: float, opacity: float, canvas: Canvas) -> None:
    (x, y), size, radius = rect.centre, rect[2:], panel.radius * zoom
    plate = 0 if panel.image else panel.opacity
    if panel.shadow:
        drop, dark = panel.shadow * zoom, _SHADOW_OPACITY * opacity
        # Its middle would hardly show through a solid panel, and software GL pays for every pixel.
        hollow = plate >= _NEARLY_SOLID
        canvas.box(
            (x, y + drop), size, _SHADOW, 0 if hollow else dark, radius=radius, softness=drop * 1.5,
            border=2 * drop * hollow, border_color=_SHADOW, border_opacity=dark,
        )  # fmt: skip
        plate += (1 - plate) * _SHADOW_OPACITY * hollow
    if panel.image is not None:
        bitmap = read_bitmap(panel.image)
        canvas.picture(bitmap, (x, y), size, panel.opacity * opacity, fit=panel.fit, radius=radius)
    canvas.box(
        (x, y), size, panel.color, plate * opacity, radius=radius, bottom=panel.bottom,
        border=panel.border * zoom, border_color=panel.border_color, border_opacity=opacity,
    )  # fmt: skip
