"""What the mouse does: it clicks on panels, drags handles, and steers the camera."""

import math
from collections.abc import Mapping

from beanball.workshop.editor.bench import Bench
from beanball.workshop.editor.drawing import width_of
from beanball.workshop.editor.handles import Drag, nearest
from components.palette import NAVY, WHITE
from engine import Canvas, Point, Vec2

_CLICK_SLACK = 0.006
"""How far the pointer may stray during a click, as a share of the picture's height."""
_ROWS_A_NOTCH = 3


class Mouse:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._panels, self._input = bench, bench.panels, bench.app.input
        self._pointer: Vec2 = self._input.pointer or (0.5, 0.5)
        self.drag: Drag | None = None
        self._grabbed = ""
        self._travel: float | None = None
        """How far the pointer has gone since a button went down over the scene."""

    @property
    def is_busy(self) -> bool:
        """Dragging a handle or flying, when keys are not commands."""
        return self.drag is not None or self._is_flying

    def held(self, *modifiers: str) -> bool:
        return any(self._input.held(f"key:{side}-{each}") for each in modifiers for side in ("left", "right"))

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
                self._bench.edit(drag.title, drag.write)
        elif control == "mouse:left" and is_click:
            self._bench.click(self._pointer)

    def move(self, position: Vec2) -> None:
        before, self._pointer, camera = self._pointer, position, self._bench.camera
        if self._travel is None:
            return
        size = self._bench.app.size
        step = (position[0] - before[0]) * size[0] / size[1], position[1] - before[1]
        self._travel += math.hypot(*step)
        if self._travel < _CLICK_SLACK:
            return
        if self.drag is not None:
            self.drag.to(
                self._bench.lens, self._point, self._bench.switches["snap"] != self.held("control", "super")
            )
        elif self._is_flying:
            camera.look(step)
        elif self.held("shift"):
            camera.pan(step)
        else:
            camera.orbit(step)

    def scroll(self, notches: float) -> None:
        pane, top = self._panels.under(self._point), self._panels.top
        if pane is not None and top in (None, pane):
            pane.scroll(-notches * _ROWS_A_NOTCH)
        elif top is None and self.drag is None:
            self._bench.camera.zoom(notches)

    def call_off(self) -> None:
        if self.drag is not None:
            self.drag.cancel()
        self.drag = self._travel = None

    def update(self, dt: float, keys: Mapping[str, str]) -> None:
        """Flies, and draws what lies over the scene with whatever is under the pointer lit."""
        bench, panels, point, canvas = self._bench, self._panels, self._point, Canvas()
        if self._is_flying:
            speed = dt * (1 + 2 * self.held("shift"))
            ahead, left, back, right, down, up = (self._input.held(f"key:{key}") * speed for key in "wasdqe")
            bench.camera.fly(right - left, up - down, ahead - back)
        lens, is_free = bench.lens, self._travel is None
        handles, pane = bench.handles(lens), panels.under(point)
        spot = panels.spot_at(point) if is_free and panels.top in (None, pane) else None
        hovered = nearest(handles, point) if is_free and pane is None and panels.top is None else None
        lit = self._grabbed if self.drag else hovered and hovered.name
        bench.draw(canvas, lens)
        for handle in handles:
            handle.draw(canvas, handle.name == lit)
        if self.drag is not None and (text := self.drag.readout):
            centre = point[0], point[1] + 44
            canvas.box(centre, (width_of(text) + 20, 26), NAVY, 0.95, radius=8)
            canvas.text(text, centre, 14, WHITE)
        panels.mark(canvas)
        panels.hint(spot, spot.hint if spot else hovered.hint if hovered else "", keys)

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
        pane, top = panels.under(point), panels.top
        if top is not None and pane is not top:
            if not top.leave():
                return
            panels.open(None)
            panels.fit(self._bench.app.size)
            if pane is None:
                return
        if pane is not None:
            if control == "mouse:left" and (spot := panels.spot_at(point)):
                spot.act(spot.rect)
            return
        self._travel, lens = 0, self._bench.lens
        if control == "mouse:left" and (handle := nearest(self._bench.handles(lens), point)):
            self.drag, self._grabbed = handle.grab(lens, point), handle.name
