"""The editor's screen: it turns input and saves into what is shown."""

from __future__ import annotations

import math
import sys
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from beanball.app.shell import App
from beanball.workshop.editor.bench import Bench
from beanball.workshop.editor.camera import FreeCamera
from beanball.workshop.editor.catalogue import CataloguePane
from beanball.workshop.editor.commands import MOUSE, commands
from beanball.workshop.editor.help import Help
from beanball.workshop.editor.live import LiveScene
from beanball.workshop.editor.mouse import Mouse
from beanball.workshop.editor.panels import Panels
from beanball.workshop.editor.prompts import Asking
from beanball.workshop.editor.stock import Item
from beanball.workshop.editor.watch import Watch
from engine import (
    ButtonEvent,
    Event,
    FocusEvent,
    PointerEvent,
    Screen,
    ScrollEvent,
    TextEvent,
    UserError,
    View,
)
from engine.audio.clip import is_recording

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

SHADERS = Path(str(files("shaders")))

_LOOK_FOR_SAVES_S = 0.1
_REPEATING = ("key:backspace", "key:left", "key:right", "key:up", "key:down")
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.4, 0.04


class EditorScreen(Screen):
    """It takes `live` over, and closes it."""

    def __init__(self, app: App, live: LiveScene) -> None:
        self._app, self.live = app, live
        self._is_nested = isinstance(app.director.top, EditorScreen)
        self.panels = Panels(app.content.loader, self._label)
        self.bench = Bench(app, live, self.panels)
        asking = self.panels.inspector.asker = Asking(self.bench)
        self.panels.tree.choose = self.bench.select
        self.bench.show_scene()
        self.catalogue = CataloguePane(self.panels["Catalogue"], app.window.gl, self._add)
        self._mouse = Mouse(self.bench)
        self._commands = commands(
            self.bench, self._open_catalogue, asking.rename, self._open_help, self._open_prop, self._leave
        )
        self._shaders = Watch(file for file in SHADERS.iterdir() if file.is_file())
        self._shader_error: UserError | None = None
        self._looked_at = -math.inf
        self._repeat = ("", math.inf)

    @property
    def idle(self) -> bool:  # type: ignore[override]
        """While the author is typing in another window, the scene needs few frames."""
        return not self._app.input.focused

    @property
    def captures_input(self) -> bool:  # type: ignore[override]
        return self.panels.top is not None

    @property
    def view(self) -> View:
        return self.bench.lens.view

    def handle(self, event: Event) -> None:
        try:
            self._handle(event)
        except UserError as error:  # A file has gone from under it.
            self.bench.say(str(error), True)

    def _handle(self, event: Event) -> None:
        match event:
            case PointerEvent(position=position):
                self._mouse.move(position)
            case ScrollEvent(y=notches):
                self._mouse.scroll(notches)
            case TextEvent(text=text) if self.panels.top:
                self.panels.top.type(text)
            case FocusEvent(focused=False):
                self._mouse.call_off()
            case ButtonEvent(control=control, down=down) if control.startswith("mouse:"):
                self._mouse.button(control, down)
            case ButtonEvent(control=control, down=True) if control.startswith("key:"):
                self._repeat = control, event.time + _REPEAT_AFTER_S if control in _REPEATING else math.inf
                self._key(control)
        if isinstance(event, ButtonEvent) and event.down:
            self.panels.fit(self._app.size)  # A click that follows in this frame needs the new places.

    def update(self, now: float, dt: float) -> None:
        if now > self._repeat[1] and self._app.input.held(self._repeat[0]):
            self.handle(ButtonEvent(now, self._repeat[0], True))
            self._repeat = self._repeat[0], now + _REPEAT_EVERY_S
        # A drag holds the scene still, and a save is drawn a frame before its trial begins.
        if self._mouse.drag is None and not self._take_saves(now):
            self.bench.update(dt)
        if self.panels.top is self.catalogue and self.catalogue.advance():
            self._app.stir()
        self._mouse.update(dt, self._hints())
        self.panels.fit(self._app.size)
        self.panels.toolbar.show(self._commands, self.panels.painter.size[0])

    def uncovered(self) -> None:
        self._app.content = self.live.content

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.live.stage.world, self.view, target)
        renderer.draw_widgets(self.panels.painter, target)

    def close(self) -> None:
        self.catalogue.close()
        self.panels.close()
        self.live.close()

    def _take_saves(self, now: float) -> bool:
        if now < self._looked_at + _LOOK_FOR_SAVES_S:
            return False
        self._looked_at = now
        scenes, shaders = self.live.saved(), self._shaders.saved()
        if not scenes and not shaders:
            return False
        if scenes:
            self.live.reload(scenes)
            if any(is_recording(file) or "sounds" in file.parts[-2:] for file in scenes):
                self._app.sound.use(self.live.content.folders, edited=True)
                self._app.sound.set_volumes(self._app.settings)
            if self.live.error is None:
                self.bench.show_scene()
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
        self.bench.note(f"{'Could not load' if errors else 'Reloaded'} {[*scenes, *shaders][0].name}")
        self._app.stir()
        return True

    def _key(self, control: str) -> None:
        name, mouse, top = control.removeprefix("key:"), self._mouse, self.panels.top
        if name.endswith(("-shift", "-control", "-super", "-alt")):
            return
        if mouse.held("control", "super"):
            # A shortcut goes by the letter on the key, unless the layout has no Latin one there.
            printed = self._app.label(control).lower()
            name = f"ctrl+{printed if len(printed) == 1 and printed.isascii() else name}"
        viewpoints = dict(enumerate(self.bench.viewpoints().values(), 1)) if name.isdecimal() else {}
        if top is not None:
            if not mouse.held("alt"):  # Some layouts type letters with Ctrl and Alt.
                top.key(name, mouse.held("shift"))
        elif mouse.is_busy:
            if name == "escape":
                mouse.call_off()
        elif viewpoints and int(name) in viewpoints:
            self.bench.camera = FreeCamera.at(viewpoints[int(name)])
        else:
            name = name.replace("ctrl+", "ctrl+shift+") if mouse.held("shift") else name
            for command in self._commands:
                if name in command.keys.split() and command.enabled():
                    command.act()

    def _open_catalogue(self) -> None:
        self.catalogue.open(self.live)
        self.panels.open(self.catalogue)

    def _add(self, item: Item | None) -> None:
        self.panels.open(None)
        if item is not None:
            self.bench.add(item)

    def _open_prop(self) -> None:
        """The file of the nearest instance at or above the selection, in an editor on top of this one."""
        live, path = self.live, self.bench.selected
        names = (live.sources.written(path[:n]).fields.get("instance") for n in range(len(path), 0, -1))
        if (name := next(filter(None, names), None)) is None:
            return
        if not live.owns(file := live.sources.lineage(name)[0]):
            self.bench.say(f"{file.name} is not yours, so change it here: each change is an override.")
            return
        try:
            self._app.director.push(EditorScreen(self._app, LiveScene(live.content.options, file)))
        except UserError as error:
            self.bench.say(str(error), True)

    def _leave(self) -> None:
        """Back to the editor that opened this one, if any did."""
        if self._is_nested:
            self._app.director.pop()

    def _open_help(self) -> None:
        rows = [(self._label(each.keys.split()[0]), each.hint) for each in self._commands if each.hint]
        rows += MOUSE.items()
        half = (len(rows) + 1) // 2
        self.panels.open(
            Help(self.panels["Help"], (dict(rows[:half]), dict(rows[half:])), lambda: self.panels.open(None))
        )

    def _label(self, keys: str) -> str:
        if "+" not in keys:
            return self._app.label(f"key:{keys}")
        return keys.replace("ctrl", "cmd" if sys.platform == "darwin" else "ctrl").title()

    def _hints(self) -> dict[str, str]:
        label = self._label
        if self.panels.top is not None:
            return {"Enter": "accept", "Esc": "close"}
        if self._mouse.drag is not None:
            return {"Let go": "save", "Ctrl": "snap or not", "Esc": "call it off"}
        first = {"Click": "fire test hits" if self.bench.tool == "hit" else "select", label("f"): "go to it"}
        first |= {"Esc": "back"} if self._is_nested else {}
        flying = f"Right drag + {''.join(map(label, 'wasdqe'))}"
        return first | {
            "Drag": "orbit",
            "Shift drag": "pan",
            "Wheel": "zoom",
            flying: "fly",
            "Tab": "panels",
            "F1": "all controls",
        }
