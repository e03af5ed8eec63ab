"""What the mouse does: it clicks on panels, drags handles, and steers the camera."""

import math
from collections.abc import Mapping

from engine import Canvas, Point, ScrollEvent, Vec2
from engine.editor.editor import Editor
from engine.editor.handles import Drag, nearest
from engine.editor.widgets import OnClick
from engine.ui.text_box import is_held

_CLICK_SLACK = 0.006
"""How far the pointer may stray during a click, as a share of the picture's height."""


class EditorMouse:
    """Turns the mouse's events into clicks, drags and camera moves."""

    def __init__(self, editor: Editor) -> None:
        self._editor, self._panels, self._input = editor, editor.panels, editor.game.input
        self._pointer: Vec2 = self._input.pointer or (0.5, 0.5)
        self.drag: Drag | None = None
        self._grabbed = ""
        self._travel: float | None = None
        """How far the pointer has gone since a button went down over the scene."""

    @property
    def is_busy(self) -> bool:
        """Whether keys are not commands just now: during a drag of a handle, or flying."""
        return self.drag is not None or self._is_flying

    def button(self, control: str, down: bool) -> None:
        if down:
            self._press(control)
            return
        drag, self.drag = self.drag, None
        is_click = self._travel is not None and self._travel < _CLICK_SLACK
        self._travel = None
        if drag is not None:
            drag.cancel()  # What is shown from now on comes from the files, whether or not they change.
            if self._input.focused:
                self._editor.edit(drag.title, drag.write)
        elif control == "mouse:left" and is_click:
            self._editor.click(self._pointer)

    def move(self, position: Vec2) -> None:
        before, self._pointer, camera = self._pointer, position, self._editor.camera
        if self._travel is None:
            return
        size = self._editor.game.size
        step = (position[0] - before[0]) * size[0] / size[1], position[1] - before[1]
        self._travel += math.hypot(*step)
        if self._travel < _CLICK_SLACK:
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
        self.drag = self._travel = None

    def update(self, dt: float, keys: Mapping[str, str]) -> None:
        """Flies, and draws what lies over the scene with whatever is under the pointer lit."""
        editor, panels, point, canvas = self._editor, self._panels, self._point, Canvas()
        if self._is_flying:
            speed = dt * (1 + 2 * is_held(self._input, "shift"))
            ahead, left, back, right, down, up = (self._input.held(f"key:{key}") * speed for key in "wasdqe")
            editor.camera.fly(right - left, up - down, ahead - back)
        viewport, is_free = editor.viewport, self._travel is None
        handles, panel, popup = editor.handles(viewport), panels.under(point), panels.popup
        button = panels.button_at(point) if is_free and (popup is None or popup.node is panel) else None
        hovered = nearest(handles, point) if is_free and panel is None and popup is None else None
        lit = self._grabbed if self.drag else hovered and hovered.name
        editor.draw(canvas, viewport)
        for handle in handles:
            handle.draw(canvas, handle.name == lit)
        panels.overlay(canvas, self.drag.readout if self.drag else "", point)
        hint = button[0][OnClick].hint if button else hovered.hint if hovered else ""
        panels.hint(button[1] if button else None, hint.replace("`", ""), keys)

    @property
    def _point(self) -> Point:
        width, height = self._panels.painter.size
        return self._pointer[0] * width, self._pointer[1] * height

    @property
    def _is_flying(self) -> bool:
        return self._travel is not None and self._input.held("mouse:right")

    def _press(self, control: str) -> None:
        panels, point = self._panels, self._point
        if self.drag is not None:  # As in Godot, the other button calls a drag off.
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
            if control == "mouse:left":
                panels.click(point)
            return
        self._travel, viewport = 0, self._editor.viewport
        if control == "mouse:left" and (handle := nearest(self._editor.handles(viewport), point)):
            self.drag, self._grabbed = handle.grab(viewport, point), handle.name
