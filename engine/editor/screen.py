"""The editor's screen: it turns input and saves into what is shown."""

import math
import sys
from functools import partial
from importlib.resources import files
from pathlib import Path

import moderngl

from engine import (
    Box,
    ButtonEvent,
    DropEvent,
    Event,
    FocusEvent,
    Game,
    Point,
    PointerEvent,
    Renderer,
    Screen,
    ScrollEvent,
    TextEvent,
    UserError,
    View,
)
from engine.editor.commands.catalogue import CataloguePopup
from engine.editor.commands.prompts import Prompts
from engine.editor.commands.table import MODES, MOUSE, commands
from engine.editor.document.live import LiveScene
from engine.editor.editor import Editor
from engine.editor.mouse import EditorMouse
from engine.editor.panels.menu import CommandMenu
from engine.editor.panels.popups import ControlsHelp
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.shaping.tools import ENGINE_TOOLS
from engine.scene.watch import Watch
from engine.ui.text_box import is_held, key_name

SHADERS = Path(str(files("shaders")))

_LOOK_FOR_SAVES_S = 0.1
_REPEATING = ("key:backspace", "key:left", "key:right", "key:up", "key:down")
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.4, 0.04


class EditorScreen(Screen):
    """Runs the editor on a scene, which it closes when it is closed."""

    def __init__(self, game: Game, live: LiveScene) -> None:
        self._game, self.live, self.editor = game, live, Editor(game, live)
        self._is_nested = isinstance(game.director.top, EditorScreen)
        self.panels = self.editor.panels
        prompts = self.panels.inspector.actions = Prompts(self.editor)
        self.editor.tools += [kind(self.editor) for kind in ENGINE_TOOLS]
        self.panels.tree.choose = self.editor.select
        self.catalogue = CataloguePopup(self.editor)
        self._mouse = EditorMouse(self.editor, self._open_menu)
        self._commands = commands(
            self.editor,
            self.catalogue.open,
            self._open_menu,
            self._open_views,
            prompts.rename,
            self._open_help,
            self._open_prop,
            self._back,
        )
        self.panels.inspector.commands = [each for each in self._commands if each.group == "inspector"]
        self.editor.show_scene()
        self._shaders = Watch(file for file in SHADERS.iterdir() if file.is_file())
        self._shader_error: UserError | None = None
        self._looked_at = -math.inf
        self._repeat = ("", math.inf)

    @property
    def idle(self) -> bool:  # type: ignore[override]
        """Whether few frames will do, as while the author is in another window."""
        return not self._game.input.focused

    @property
    def captures_input(self) -> bool:  # type: ignore[override]
        return self.panels.popup is not None

    @property
    def view(self) -> View:
        return self.editor.viewport.view

    def handle(self, event: Event) -> None:
        try:
            self._handle(event)
        except UserError as error:  # A command was refused, or a file has gone from under it.
            self.editor.say(str(error), True)

    def _handle(self, event: Event) -> None:
        match event:
            case PointerEvent(position=position):
                self._mouse.move(position)
            case ScrollEvent():
                self._mouse.scroll(event)
            case DropEvent(paths=paths):
                self.catalogue.drop(paths)
            case TextEvent():
                self.panels.menu.feed(event)
            case FocusEvent(focused=False):
                self._mouse.call_off()
            case ButtonEvent(control=control, down=down) if control.startswith("mouse:"):
                self._mouse.button(control, down)
            case ButtonEvent(control=control, down=True) if control.startswith("key:"):
                self._repeat = control, event.time + _REPEAT_AFTER_S if control in _REPEATING else math.inf
                self._key(event)
        if isinstance(event, ButtonEvent) and event.down:
            self.panels.fit()  # A click that follows in this frame needs the new places.

    def update(self, now: float, dt: float) -> None:
        if now > self._repeat[1] and self._game.input.held(self._repeat[0]):
            self.handle(ButtonEvent(now, self._repeat[0], True))
            self._repeat = self._repeat[0], now + _REPEAT_EVERY_S
        if self._mouse.drag is None:  # A drag holds the scene still.
            self._take_saves(now)
            self.editor.update(dt)
        if self.panels.popup is self.catalogue and self.catalogue.advance():
            self._game.stir()
        self._mouse.update(dt, self._hints())
        self.panels.toolbar.show(self._commands)
        self.panels.fit()

    def uncovered(self) -> None:
        for tool in self.editor.tools:
            tool.resumed()

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        renderer.draw(self.live.preview.world, self.view, target)
        if self.panels["Tree"][Box].opacity == 0:  # The scene's own widgets would lie under the panels.
            renderer.draw_widgets(self.live.preview.level.painter, target)
        renderer.draw_widgets(self.panels.painter, target)

    def close(self) -> None:
        for tool in self.editor.tools:
            tool.close()
        self.catalogue.close()
        self.panels.close()
        self.live.close()

    def _take_saves(self, now: float) -> None:
        if now < self._looked_at + _LOOK_FOR_SAVES_S:
            return
        self._looked_at = now
        scenes, shaders = self.live.saved(), self._shaders.saved()
        if not scenes and not shaders:
            return
        if scenes:
            self.live.reload(scenes)
            for tool in self.editor.tools:
                tool.saved(scenes)
            if self.live.error is None:
                self.editor.show_scene()
        if shaders:
            try:
                self._game.set_quality(self._game.quality)
                self._shader_error = None
            except UserError as error:
                self._shader_error = error
        errors = [error for error in (self.live.error, self._shader_error) if error]
        self.panels.show_errors(errors)
        for each in errors:
            print(each, file=sys.stderr)
        self.editor.note(f"{'Could not load' if errors else 'Reloaded'} {[*scenes, *shaders][0].name}")
        self._game.stir()

    def _key(self, event: ButtonEvent) -> None:
        game, popup = self._game, self.panels.popup
        name, shift = key_name(event.control, game.input, game.window), is_held(game.input, "shift")
        if name.endswith(("-shift", "-control", "-super", "-alt")):
            return
        if popup is not None:
            popup.key(name, shift)
            self.panels.menu.feed(event)
        elif self._mouse.is_busy:
            if name == "escape":
                self._mouse.call_off()
        else:
            name = name.replace("ctrl+", "ctrl+shift+") if shift else name
            for command in self._cameras() if name.isdecimal() else self._commands:
                if name in command.keys.split() and command.enabled():
                    command.act()

    def _open_prop(self) -> None:
        """The file of the nearest instance at or above the selection, in an editor on top of this one."""
        live, path = self.live, self.editor.selected
        names = (live.sources.written(path[:n]).fields.get("instance") for n in range(len(path), 0, -1))
        if (name := next(filter(None, names), None)) is None:
            return
        if not live.owns(file := live.sources.lineage(name)[0]):
            self.editor.say(f"{file.name} is not yours, so change it here: each change is an override.")
            return
        self._game.director.push(EditorScreen(self._game, LiveScene(live.project, file)))

    def _back(self) -> None:
        if self.editor.placing:
            self.editor.placing = None
            return
        if any(tool.back() for tool in self.editor.tools):
            return
        if self.editor.selected:
            self.editor.select(())
        elif self._is_nested:
            self._game.director.pop()

    def _open_menu(self, corner: Point | None = None) -> None:
        """Lists the edits, and then the commands that have no button. By default, under the toolbar."""
        listed = [each for each in self._commands if each.hint and each.name not in ("Edit", "View")]
        sections = [
            [each for each in listed if each.group in groups] for groups in (("edits", "menu"), ("",))
        ]
        CommandMenu(self.panels, sections, corner)

    def _open_views(self) -> None:
        CommandMenu(self.panels, [self._cameras(), [each for each in self._commands if each.group == "view"]])

    def _cameras(self) -> list[EditorCommand]:
        views = self.live.preview.viewpoints(self._game.size).items()
        return [
            EditorCommand(name, key, partial(self.editor.look_from, view), "Goes to this camera.")
            for key, (name, view) in zip("123456789", views, strict=False)
        ]

    def _open_help(self) -> None:
        rows = [
            (self.panels.label(each.keys), each.hint) for each in self._commands if each.hint and each.keys
        ]
        self.panels.open(ControlsHelp(self.panels, [*rows, *MOUSE.items()]))

    def _hints(self) -> dict[str, str]:
        label = self.panels.label
        if self.panels.popup is not None:
            return {"Enter": "accept", "Esc": "close"}
        if self._mouse.drag is not None:
            return {"Let go": "save", "Ctrl": "snap or not", "Esc": "call it off"}
        if self.editor.placing:
            return {"Click": "put it there", "Drag": "orbit", "Wheel": "zoom", "Esc": "call it off"}
        first = {"Click": "select" if self.editor.mode in MODES else self.editor.mode, label("f"): "go to it"}
        first |= {"Space": "play"} if self.editor.switches["pause"] else {}
        first |= {"Esc": "back"} if self._is_nested else {}
        flying = f"Right drag + {''.join(map(label, 'wasdqe'))}"
        return first | {
            "Right click": "menu",
            **(
                {"Drag": "box", "Alt drag": "orbit"}
                if self.editor.mode == "select"
                else {"Drag": "orbit", "Shift drag": "pan"}
            ),
            "Wheel": "zoom",
            flying: "fly",
            "F1": "all controls",
        }
