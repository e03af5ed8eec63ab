"""What the mouse does: it clicks on panels, drags handles, boxes and rows, and steers the camera."""

import math
from collections.abc import Callable, Mapping

from engine import Button, Canvas, Point, ScrollEvent, Vec2
from engine.editor.commands.number_drag import NumberDrag
from engine.editor.dragging.gizmo import CENTRE
from engine.editor.dragging.handles import Drag, nearest
from engine.editor.dragging.selection_box import draw_frame, rect_round
from engine.editor.dragging.transform_drag import titled
from engine.editor.editor import Editor
from engine.editor.panels.tree import Drop
from engine.editor.widgets import OnClick
from engine.editor.writing.locations import Steps
from engine.ui.text_box import is_held

_CLICK_SLACK = 0.006
"""How far the pointer may stray during a click, as a share of the picture's height."""
_TILE_SLACK = 0.04
"""The same for a click on one of the catalogue's tiles, beyond which the tile has been dragged."""


class EditorMouse:
    """Turns the mouse's events into clicks, drags and camera moves."""

    def __init__(self, editor: Editor, open_menu: Callable[[Point], None]) -> None:
        self._open_menu = open_menu
        self._editor, self._panels, self._input = editor, editor.panels, editor.game.input
        self._pointer: Vec2 = self._input.pointer or (0.5, 0.5)
        self.drag: Drag | None = None
        self._grabbed = ""
        self._travel: float | None = None
        """How far the pointer has gone since a button went down over the scene or the tree."""
        self._corner: Point | None = None
        """Where a box began."""
        self._row: Steps | None = None
        """The row of the tree that is held."""
        self._pressed_at = self._pointer

    @property
    def is_busy(self) -> bool:
        """Whether keys are not commands just now: during a drag, or flying."""
        return (
            self.drag is not None
            or self._is_flying
            or (self._is_dragging and bool(self._corner or self._row))
        )

    def button(self, control: str, down: bool) -> None:
        if down:
            self._pressed_at = self._pointer
            self._press(control)
            return
        editor, drag, corner, row, drop = self._editor, self.drag, self._corner, self._row, self._drop()
        is_click = self._travel is not None and not self._is_dragging
        is_tile_drag = self._travel is None and math.dist(self._pressed_at, self._pointer) > _TILE_SLACK
        self.call_off()  # What is shown from now on comes from the files, whether or not they change.
        if not self._input.focused:
            return
        if isinstance(drag, NumberDrag) and is_click:
            self._panels.click(self._point)
        elif drag is not None and not (is_click and self._grabbed == CENTRE):
            editor.edit(drag.title, drag.write)
        elif row is not None:
            self._release_row(row, drop, is_click)
        elif (editor.placing and is_tile_drag and self._panels.under(self._point) is None) or (
            control == "mouse:left" and is_click
        ):
            editor.click(self._pointer)
        elif control == "mouse:right" and is_click:
            if nearest(editor.handles(editor.viewport), self._point) is None:
                editor.point_out(self._pointer)
            self._open_menu(self._point)
        elif corner is not None:
            editor.select_in(rect_round([corner, self._point]))

    def move(self, position: Vec2) -> None:
        before, self._pointer, camera = self._pointer, position, self._editor.camera
        if self._travel is None:
            return
        size = self._editor.game.size
        step = (position[0] - before[0]) * size[0] / size[1], position[1] - before[1]
        self._travel += math.hypot(*step)
        if self._travel < _CLICK_SLACK or self._corner or self._row:
            return
        if self.drag is not None:
            self.drag.to(
                self._editor.viewport,
                self._point,
                self._editor.switches["snap"] != is_held(self._input, "control", "super"),
            )
        elif self._is_flying:
            camera.look(step)
        elif is_held(self._input, "shift"):
            camera.pan(step)
        else:
            camera.orbit(step)

    def scroll(self, event: ScrollEvent) -> None:
        panel, popup = self._panels.under(self._point), self._panels.popup
        if panel is not None and (popup is None or popup.node is panel):
            self._panels.menu.handle(event)
        elif popup is None and self.drag is None:
            self._editor.camera.zoom(event.y)

    def call_off(self) -> None:
        if self.drag is not None:
            self.drag.cancel()
        self.drag = self._travel = self._corner = self._row = None

    def update(self, dt: float, keys: Mapping[str, str]) -> None:
        """Flies, and draws what lies over the scene with whatever is under the pointer lit."""
        editor, panels, point, canvas = self._editor, self._panels, self._point, Canvas()
        if self._is_flying:
            speed = dt * (1 + 2 * is_held(self._input, "shift"))
            ahead, left, back, right, down, up = (self._input.held(f"key:{key}") * speed for key in "wasdqe")
            editor.camera.fly(right - left, up - down, ahead - back)
            if ahead or left or back or right or down or up:
                self._travel = math.inf  # so that letting go is no click
        viewport, is_free = editor.viewport, self._travel is None
        handles, panel, popup = editor.handles(viewport), panels.under(point), panels.popup
        button = panels.button_at(point) if is_free and (popup is None or popup.node is panel) else None
        hovered = nearest(handles, point) if is_free and panel is None and popup is None else None
        lit = self._grabbed if self.drag else hovered and hovered.name
        editor.draw(canvas, viewport)
        for handle in handles:
            handle.draw(canvas, handle.name == lit)
        marks, readout = Canvas(), self.drag.readout if self.drag else ""
        if editor.placing:
            readout = f"Click where {editor.placing[0]} goes"
        if self._corner and self._is_dragging:
            draw_frame(canvas, rect_round([self._corner, point]))
        if drop := self._drop():
            draw_frame(marks, drop.mark)
            readout = f"into {drop.parent[-1]}" if drop.parent else "at the top level"
        panels.overlay(canvas, marks, readout, point)
        hint = button[0][OnClick].hint if button else hovered.hint if hovered else ""
        panels.hint(button[1] if button else None, hint.replace("`", ""), keys)

    @property
    def _point(self) -> Point:
        width, height = self._panels.painter.size
        return self._pointer[0] * width, self._pointer[1] * height

    @property
    def _is_flying(self) -> bool:
        return self._travel is not None and self._input.held("mouse:right")

    @property
    def _is_dragging(self) -> bool:
        return self._travel is not None and self._travel >= _CLICK_SLACK

    def _drop(self) -> Drop | None:
        """Where the held rows would go, if they are being dragged over the tree."""
        panels = self._panels
        if self._row and self._is_dragging and panels.under(self._point) is panels.tree.node:
            return panels.tree.drop_at(panels.painter.rects, self._point)
        return None

    def _release_row(self, row: Steps, drop: Drop | None, is_click: bool) -> None:
        editor, tree = self._editor, self._panels.tree
        if tree.existing(row) != row:  # Another program has deleted it meanwhile.
            return
        if drop is not None:
            paths = editor.selection if row in tree.selection else [row]
            editor.edit(f"Move {titled(paths)}", lambda writer: writer.move(paths, drop.parent, drop.before))
        elif is_click and is_held(self._input, "shift"):
            rows = tree.through(row)
            editor.select(*(each for each in tree.selection if each not in rows), *rows)
        elif is_click and editor.is_adding:
            editor.toggle(row)
        elif is_click:
            self._panels.click(self._point)

    def _press_tree(self, control: str) -> None:
        """A row acts when it is let go, since this may be the start of a drag."""
        panels, point = self._panels, self._point
        found, button = panels.tree.row_at(panels.painter.rects, point), panels.button_at(point)
        if control == "mouse:right":
            if found and found[0].path not in panels.tree.selection:
                self._editor.select(found[0].path)
            self._open_menu(point)
        elif control == "mouse:left":
            if found and button and button[0][Button].command == "/".join(found[0].path):
                self._row, self._travel = found[0].path, 0
            else:
                panels.click(point)

    def _press_panel(self) -> None:
        """A number is typed in when it is let go, since this may be the start of a drag."""
        button = self._panels.button_at(self._point)
        if button and (number := button[0][OnClick].number):
            self.drag, self._grabbed, self._travel = NumberDrag(self._editor, *number, self._point), "", 0
        else:
            self._panels.click(self._point)

    def _press(self, control: str) -> None:
        panels, point = self._panels, self._point
        if self.drag or self._corner or self._row:  # As in Godot, the other button calls a drag off.
            self.call_off()
            return
        panel, popup = panels.under(point), panels.popup
        if popup is not None and panel is not popup.node:
            if not popup.leave():
                return
            panels.open(None)
            panels.fit()
            if panel is None or popup.is_shaded:
                return
        if panel is not None:
            if panel is panels.tree.node:
                self._press_tree(control)
            elif control == "mouse:left":
                self._press_panel()
            return
        self._travel, viewport = 0, self._editor.viewport
        if control == "mouse:left" and (handle := nearest(self._editor.handles(viewport), point)):
            self.drag, self._grabbed = handle.grab(viewport, point), handle.name
        elif control == "mouse:left" and (
            self._editor.mode == "select" or is_held(self._input, "control", "super")
        ):
            self._corner = None if is_held(self._input, "alt") else point
