"""The editor's screen: it turns input and saves into what is shown."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from beanball.app.shell import App
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.workshop.editor.camera import FreeCamera
from beanball.workshop.editor.live import LivePark
from beanball.workshop.editor.marker import Marker
from beanball.workshop.editor.panels import Panels
from beanball.workshop.editor.picking import pick
from beanball.workshop.editor.trial import Trial
from beanball.workshop.editor.watch import Watch
from components.signals import HOME_RUN
from engine.director import Screen
from engine.errors import UserError
from engine.input.events import ButtonEvent, Event, PointerEvent, ScrollEvent
from engine.physics.outlines import show_colliders
from engine.signals import Signal
from engine.ui.canvas import Canvas
from engine.values import Vec2
from engine.view import View
from engine.visuals import Camera

if TYPE_CHECKING:
    import moderngl

    from engine.render.renderer import Renderer

SHADERS = Path(str(files("shaders")))

_LOOK_FOR_SAVES_S = 0.1
_STATUS_S = 4
_CLICK_SLACK = 0.008
"""How far the pointer may stray during a click, as a share of the picture's height."""
_ROWS_A_NOTCH = 3
_FLYING = ("key:w", "key:a", "key:s", "key:d", "key:q", "key:e")


class EditorScreen(Screen):
    """It takes `live` over, and closes it."""

    def __init__(self, app: App, live: LivePark) -> None:
        self._app, self.live = app, live
        self.panels = Panels(app.content.loader, live.park.scene)
        self.camera = FreeCamera.at(self._viewpoints().get("Aerial") or live.park.view("batter", app.size))
        self.trial = Trial(live.content, live.park.spec)
        self._shaders = Watch(file for file in SHADERS.iterdir() if file.is_file())
        self._shader_error: UserError | None = None
        self._marker: Marker | None = None
        self._looked_at = -math.inf
        self._status = ("", -math.inf)
        self._pointer: Vec2 = app.input.pointer or (0.5, 0.5)
        self._dragged: float | None = None
        """How far the pointer has gone since a button went down over the park."""
        self._colliders_shown = False
        tree = self.panels.tree
        self._keys: dict[str, Callable[[], None]] = {
            "key:b": self._bat,
            "key:c": self._switch_colliders,
            "key:f": self._frame_selection,
            "key:h": lambda: self.live.park.world.signals.emit(Signal[None](HOME_RUN.name), None),
            "key:tab": self.panels.toggle,
            "key:escape": lambda: tree.select(()),
            "key:up": lambda: tree.step(-1),
            "key:down": lambda: tree.step(1),
            "key:left": tree.fold,
            "key:right": tree.unfold,
        }
        self._show_park()

    @property
    def idle(self) -> bool:  # type: ignore[override]
        """While the author is typing in another window, the park needs few frames."""
        return not self._app.input.focused

    @property
    def view(self) -> View:
        return self.camera.view(self._app.size)

    def handle(self, event: Event) -> None:
        selected = self.panels.tree.selected
        match event:
            case PointerEvent(position=position):
                self._move(position)
            case ScrollEvent(y=notches):
                self._scroll(notches)
            case ButtonEvent(control=control, down=down) if control.startswith("mouse:"):
                self._mouse(control, down)
            case ButtonEvent(control=control, down=True):
                self._key(control)
        if self.panels.tree.selected != selected:
            self._show_selection()

    def update(self, now: float, dt: float) -> None:
        # A save is drawn a frame before its trial begins.
        if not self._take_saves(now) and self.trial.advance():
            self.panels.show_trial(self.trial, self._app.preferences)
            self._app.stir()
        held = self._app.input.held
        ahead, left, back, right, down, up = (held(key) * dt * (1 + 2 * self._shifted) for key in _FLYING)
        self.camera.fly(right - left, up - down, ahead - back)
        self.live.park.update(dt)
        text, since = self._status
        self.panels.say(text if now < since + _STATUS_S else self.live.park.spec.name)
        self.panels.hint(self._hints(), self._pointer)
        if self._marker is not None:
            self.panels.mark(self._marker.canvas(self.view, self.panels.painter.size))
        self.panels.fit(self._app.size)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.live.park.world, self.view, target)
        renderer.draw_widgets(self.panels.painter, target)

    def close(self) -> None:
        self.panels.close()
        self.live.close()

    def _take_saves(self, now: float) -> bool:
        if now < self._looked_at + _LOOK_FOR_SAVES_S:
            return False
        self._looked_at = now
        scenes, shaders = self.live.watch.saved(), self._shaders.saved()
        if not scenes and not shaders:
            return False
        if scenes:
            self.live.reload()
            if self.live.error is None:
                self.trial = Trial(self.live.content, self.live.park.spec, self.trial)
                self._show_park()
        if shaders:
            try:
                self._app.set_quality(self._app.quality)
                self._shader_error = None
            except UserError as error:
                self._shader_error = error
        errors = [error for error in (self.live.error, self._shader_error) if error]
        self.panels.show_errors(errors)
        for each in errors:
            print(each, file=sys.stderr)
        self._status = f"{'Could not load' if errors else 'Reloaded'} {[*scenes, *shaders][0].name}", now
        self._app.stir()
        return True

    def _show_park(self) -> None:
        self._app.content = self.live.content
        self.live.park.world.root.add(self._app.preferences)
        show_colliders(self.live.park.world, self._colliders_shown)
        self.panels.tree.show(self.live.park.scene.root, self.live.file.name)
        self.panels.show_trial(self.trial, self._app.preferences)
        self._show_selection()

    def _show_selection(self) -> None:
        park, path = self.live.park, self.panels.tree.selected
        self.panels.inspector.show(park.scene, path)
        self._marker = Marker(park.root.find("/".join(path)), self._app.quality.detail) if path else None
        self.panels.mark(Canvas())

    def _key(self, control: str) -> None:
        viewpoints = {f"key:{number}": view for number, view in enumerate(self._viewpoints().values(), 1)}
        if control in viewpoints:
            self.camera = FreeCamera.at(viewpoints[control])
        elif control in self._keys:
            self._keys[control]()

    def _mouse(self, control: str, down: bool) -> None:
        panel = self.panels.under(self._pointer)
        if down:
            self._dragged = None if panel else 0
            if panel and panel[0] is self.panels.tree.node and control == "mouse:left":
                self.panels.tree.click(panel[1])
            return
        if control == "mouse:left" and self._dragged is not None and self._dragged < _CLICK_SLACK:
            node = pick(self.live.park.world, self.view, self._pointer, self._app.quality.detail)
            self.panels.tree.select(tuple(node.path.split("/")[1:]) if node else ())
        self._dragged = None

    def _move(self, position: Vec2) -> None:
        before, self._pointer, held = self._pointer, position, self._app.input.held
        if self._dragged is None:
            return
        drag = (position[0] - before[0]) * self.view.aspect, position[1] - before[1]
        self._dragged += math.hypot(*drag)
        if self._dragged < _CLICK_SLACK:
            return
        if held("mouse:right"):
            self.camera.look(drag)
        elif held("mouse:middle") or self._shifted:
            self.camera.pan(drag)
        else:
            self.camera.orbit(drag)

    def _scroll(self, notches: float) -> None:
        if (panel := self.panels.under(self._pointer)) is None:
            self.camera.zoom(notches)
        for listing in (self.panels.tree, self.panels.inspector):
            if panel and panel[0] is listing.node:
                listing.scroll(-notches * _ROWS_A_NOTCH)

    def _switch_colliders(self) -> None:
        self._colliders_shown = show_colliders(self.live.park.world, not self._colliders_shown)

    def _frame_selection(self) -> None:
        if self._marker is not None:
            self.camera.frame(*self._marker.sphere)

    def _bat(self) -> None:
        """The batting cage, in this park. Quitting it comes back here."""
        app = self._app
        if self.live.error is not None:
            app.notify("Mend the park first: the round would read its files as they are now.")
            return
        try:
            app.director.push(Flow(app, cage(app.content, app.profile, park=self.live.file), card=False))
        except UserError as error:
            app.notify(str(error))

    def _viewpoints(self) -> dict[str, View]:
        cameras = self.live.park.root.find("Cameras").children
        return {name: View.of(node, self._app.size) for name, node in cameras.items() if Camera in node}

    @property
    def _shifted(self) -> bool:
        return self._app.input.held("key:left-shift") or self._app.input.held("key:right-shift")

    def _hints(self) -> dict[str, str]:
        name = self._app.label
        return {
            name("key:b"): "bat here",
            name("key:h"): "see a home run",
            name("key:c"): "solids",
            "Click": "select",
            name("key:f"): "go to it",
            "Drag": "orbit",
            "Right drag": "look",
            "Shift drag": "pan",
            "Wheel": "zoom",
            "".join(map(name, _FLYING)): "fly",
            "1-9": "cameras",
            "Tab": "panels",
        }
