"""The editor's state and its edits, and the tools through which a game adds to it."""

import math
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from engine import (
    Animation,
    Canvas,
    Game,
    Node,
    Rect,
    SceneError,
    Spin,
    Sway,
    Travel,
    UserError,
    Vec2,
    Vec3,
    View,
    show_colliders,
)
from engine.editor.camera import FreeCamera
from engine.editor.document.catalogue_items import CatalogueItem
from engine.editor.document.live import LiveScene
from engine.editor.dragging.gizmo import gizmo
from engine.editor.dragging.handles import Handle
from engine.editor.dragging.posing import CarriedTransform
from engine.editor.dragging.selection_box import SelectionBox, inside
from engine.editor.dragging.transform_drag import Movable, MovedEntities, titled
from engine.editor.panels.panels import Panels
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.picking import pick
from engine.editor.viewport import Viewport
from engine.editor.widgets import Strokes
from engine.editor.writing.fields import fields_of
from engine.editor.writing.history import Change
from engine.editor.writing.locations import Steps, outermost
from engine.editor.writing.writer import SceneWriter
from engine.ui.painter import canvas_size
from engine.ui.text_box import is_held

_STATUS_S, _REFUSAL_S = 4, 9
_LONGEST_REASON = 400


class EditorTool:
    """Adds commands, handles, panels or props to the editor. List its class in a plugin's `tools`.

    Override what it needs. A UserError from a command is shown to the author.
    """

    report = ""
    """Text for the corner of the picture. That of the first tool with any is shown."""

    def __init__(self, editor: "Editor") -> None:
        self.editor = editor

    def commands(self) -> Iterable[EditorCommand]:
        """Lists its keys and buttons, once."""
        return ()

    def catalogue(self) -> Iterable[CatalogueItem]:
        """Lists what it offers to add, each time the catalogue opens."""
        return ()

    def saved(self, files: Sequence[Path]) -> None:
        """Runs when another program has saved some files, whether or not they load."""

    def loaded(self) -> None:
        """Runs when the scene has been built: at the start, and after each edit or save."""

    def select(self, node: Node, path: Steps) -> bool:
        """Runs when the selection is set. True hides the box and the arrows, for handles of its own.

        With several entities selected, it is told of none.
        """
        return False

    def select_in(self, rect: Rect, viewport: Viewport) -> bool:
        """Takes a box that was dragged on the canvas. True keeps it from selecting entities."""
        return False

    def movable(self) -> Movable | None:
        """Gives what the arrows and Align work on in place of the selection, such as some of its points."""
        return None

    def handles(self, viewport: Viewport) -> Iterable[Handle]:
        """Lists what can be dragged just now."""
        return ()

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        """Draws over the scene, each frame."""

    def update(self, dt: float) -> None:
        """Runs each frame, except during a drag and in the first frame of a new scene."""

    def click(self, spot: Vec3 | None) -> bool:
        """Takes a click at a point of the scene. True keeps it from selecting."""
        return False

    def delete(self) -> bool:
        """Takes the Delete key. True keeps it from deleting the selection."""
        return False

    def duplicate(self) -> bool:
        """Takes the Duplicate key. True keeps it from copying the selection."""
        return False

    def back(self) -> bool:
        """Takes Esc. True keeps it from deselecting."""
        return False

    def resumed(self) -> None:
        """Runs when the editor is on top again, as after playing."""

    def close(self) -> None:
        """Runs when the editor closes."""


class Editor:
    """Holds the open scene, the selection and the camera for the editor's tools. Edits go through `edit`."""

    def __init__(self, game: Game, live: LiveScene) -> None:
        self.game, self.live, self.panels = game, live, Panels(game)
        self.mode = "move"
        """What the mouse does: `select`, `move`, `turn`, `scale`, or a mode of a tool's."""
        self.switches = {"snap": True} | dict.fromkeys(
            ("local", "override", "solids", "several", "pause"), False
        )
        self.placing: tuple[str, Callable[[Vec2], object]] | None = None
        """The name of what the next click puts down, and what puts it at a point of the picture."""
        self._moving: list[Steps] = []
        self.look_from(live.preview.overview(game.size))
        self._selection: tuple[SelectionBox, MovedEntities] | None = None
        self._is_taken_over, self._frames_shown = False, 0
        self._said_until, self._refused_until = -math.inf, -math.inf
        self.tools: list[EditorTool] = [
            kind(self) for plugin in live.project.plugins for kind in plugin.tools
        ]

    @property
    def selected(self) -> Steps:
        """The selected entity's path, step by step. Of several, the last; for the file itself, empty."""
        return self.panels.tree.selected

    @property
    def selection(self) -> list[Steps]:
        """Every selected entity's path, leaving out any that is below another."""
        return outermost(self.panels.tree.selection)

    @property
    def is_adding(self) -> bool:
        """Whether a click or a box adds to the selection just now."""
        return self.switches["several"] or is_held(self.game.input, "shift", "control", "super")

    @property
    def movable(self) -> Movable | None:
        """What the arrows work on."""
        own = self._selection[1] if self._selection else None
        return next(filter(None, (tool.movable() for tool in self.tools)), own)

    @property
    def viewport(self) -> Viewport:
        """Turns points of the world into points of the canvas, and back."""
        return Viewport(self.camera.view(self.game.size), canvas_size(self.game.size))

    def look_from(self, view: View) -> None:
        """Moves the camera."""
        self.camera = FreeCamera.at(view, self.live.preview.floor)

    def mode_command(self, name: str, key: str, hint: str, icon: Strokes = ()) -> EditorCommand:
        """Makes the key and the button that switch to a `mode`."""
        take = partial(setattr, self, "mode", name)
        return EditorCommand(name.title(), key, take, hint, "modes", lit=lambda: self.mode == name, icon=icon)

    def say(self, text: str, is_bad: bool = False) -> None:
        """Shows a line at the top for a few seconds."""
        self.panels.say(text, is_bad)
        self._said_until = self.game.now + (_REFUSAL_S if is_bad else _STATUS_S)
        self._refused_until = self.game.now + 1 if is_bad else -math.inf

    def note(self, text: str) -> None:
        """Shows a line, unless that would cut short the reason for a refusal."""
        if self.game.now > self._refused_until:
            self.say(text)

    def update(self, dt: float) -> None:
        """Runs the tools and the scene for a frame. A new scene is drawn once before their slow work."""
        self._frames_shown += 1
        if self._frames_shown == 1:
            self.game.stir()
            return
        if self._frames_shown == 2:
            self.panels.show_warnings(self.live.warnings())
        if self.game.now > self._said_until:
            self.panels.say("")
            self._said_until = math.inf
        for tool in self.tools:
            tool.update(dt)
        self.panels.write("Report", next((tool.report for tool in self.tools if tool.report), ""))
        self.live.preview.clear_air(self.camera.distance)
        self.live.preview.level.schedule.run(0 if self.switches["pause"] else dt)

    def handles(self, viewport: Viewport) -> list[Handle]:
        """Lists all that can be dragged."""
        if self.placing:
            return []
        found = [handle for tool in self.tools for handle in tool.handles(viewport)]
        things = self.movable
        is_hidden = self._is_taken_over and isinstance(things, MovedEntities)
        if things and self.mode in ("turn", "scale", *["move"] * (not is_hidden)):
            found += gizmo(things, self.mode, self.switches["local"], viewport)
        return found

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        """Draws the selection's box and what the tools add."""
        if self._selection and not self._is_taken_over:
            self._selection[0].draw(canvas, viewport)
        for tool in self.tools:
            tool.draw(canvas, viewport)

    def show_scene(self, selection: Sequence[Steps] | None = None) -> None:
        """Brings the panels and the tools up to date, after the scene has been built."""
        preview = self.live.preview
        preview.clear_air(self.camera.distance)
        show_colliders(preview.world, self.switches["solids"])
        self.panels.tree.show(preview.scene.root, self.live.file.name)
        for tool in self.tools:
            tool.loaded()
        self.select(*self.panels.tree.selection if selection is None else selection)
        self._frames_shown = 0

    def select(self, *paths: Steps) -> None:
        """Selects some entities. One that the scene's files lack gives way to its nearest ancestor."""
        live, root, inspector = self.live, self.live.preview.root, self.panels.inspector
        self.panels.tree.select(paths)
        self._selection, path, paths = None, self.selected, (*self.selection,)
        heading = ("/".join(path) or live.file.name) + f"   (of {len(paths)})" * (len(paths) > 1)
        try:
            inspector.show(heading, list(fields_of(live.sources, path)), live.writer().can_reset(path))
        except UserError:  # A file has gone. The last entity's fields must not pass for this one's.
            inspector.show(heading, [], lambda _: False)
            raise
        if paths:
            box = SelectionBox([root.find("/".join(each)) for each in paths], self.game.quality.detail)
            self._selection = (
                box,
                MovedEntities([CarriedTransform(live.sources, root, each) for each in paths]),
            )
        if (moving := [each for each in paths if self._moves(each)]) != self._moving:
            self._moving, self.switches["pause"] = moving, bool(moving)  # so that its handles stand still
        path = () if self.panels.tree.selection[1:] else path
        node = root.find("/".join(path)) if path else root
        self._is_taken_over = any([tool.select(node, path) for tool in self.tools])  # noqa: C419 - tells all

    def toggle(self, path: Steps) -> None:
        """Adds an entity to the selection, or takes it out."""
        chosen = self.panels.tree.selection
        self.select(*[each for each in chosen if each != path], *[path] * (path not in chosen))

    def select_in(self, rect: Rect) -> None:
        """Selects what lies wholly in a part of the canvas."""
        if not any(tool.select_in(rect, self.viewport) for tool in self.tools):
            found = inside(rect, self.viewport, self.live.preview, self.game.quality.detail, self.selected)
            self.select(*self.panels.tree.selection * self.is_adding, *found)

    def click(self, pointer: Vec2) -> None:
        """Selects the whole prop at a point of the picture or, if that is selected already, its part."""
        if self.placing:
            (_, put), self.placing = self.placing, None
            put(pointer)
            return
        found = self._pick(pointer)
        if any(tool.click(found[1] if found else None) for tool in self.tools):
            return
        *props, part = self._under(found)
        if self.is_adding:
            chosen = (each for each in (*props, part) if each in self.panels.tree.selection)
            self.toggle(next(chosen, [*props, part][0]))
        else:
            above = self.selected if len(self.panels.tree.selection) == 1 else ()
            self.select(next((each for each in props if each != above[: len(each)]), part))

    def point_out(self, pointer: Vec2) -> None:
        """Selects the prop at a point of the picture, unless it is in the selection or a tool's part is."""
        paths = self._under(self._pick(pointer))
        is_selected = any(paths[-1][: len(each)] == each for each in self.selection)
        if not is_selected and isinstance(self.movable, MovedEntities | None):
            self.select(paths[0])

    def frame(self) -> None:
        """Brings the camera to the selection."""
        if self._selection:
            self.camera.frame(*self._selection[0].sphere)

    def switch(self, name: str) -> None:
        """Turns one of the `switches` on or off."""
        self.switches[name] = not self.switches[name]
        show_colliders(self.live.preview.world, self.switches["solids"])

    def edit(self, title: str, make: Callable[[SceneWriter], Steps | list[Steps] | None]) -> bool:
        """Saves an edit as one undo step and selects what `make` returns, or says why it cannot."""
        try:
            path, change = self.live.edit(title, make, self.switches["override"])
        except UserError as error:
            self._refuse(title, error)
            return False
        paths = [path] if isinstance(path, tuple) else path
        if change is not None:
            self._announce(title, change, paths)
        elif paths is not None:
            self.select(*paths)
        return True

    def step(self, back: bool) -> None:
        """Undoes or redoes an edit."""
        verb = "Undo" if back else "Redo"
        try:
            change = self.live.step(back)
        except UserError as error:
            self._refuse(verb, error)
        else:
            self._announce(f"{verb}: {change.title}", change)

    def duplicate(self) -> None:
        """Copies the selection, or the part of it that a tool has chosen."""
        if not any(tool.duplicate() for tool in self.tools) and (paths := self.selection):
            self.edit(f"Duplicate {titled(paths)}", lambda writer: writer.duplicate(*paths))

    def delete(self) -> None:
        """Deletes the selection, or the part of it that a tool has chosen."""
        if not any(tool.delete() for tool in self.tools) and (paths := self.selection):
            self.edit(f"Delete {titled(paths)}", lambda writer: writer.delete(*paths))

    def _moves(self, path: Steps) -> bool:
        line = (self.live.sources.entity(path[: depth + 1]) for depth in range(len(path)))
        return any(each.components.keys() & {Animation, Spin, Sway, Travel} for each in line)

    def _pick(self, pointer: Vec2) -> tuple[Node, Vec3] | None:
        return pick(self.live.preview.root, self.viewport.view, pointer, self.game.quality.detail)

    def _under(self, found: tuple[Node, Vec3] | None) -> list[Steps]:
        """The props that a picked part is in, from the outermost, and then the part."""
        path = self.panels.tree.existing(tuple(found[0].path.split("/")[1:])) if found else ()
        above = (path[:n] for n in range(1, len(path)))
        return [*(each for each in above if "instance" in self.live.sources.entity(each).sources), path]

    def _announce(self, title: str, change: Change, paths: Sequence[Steps] | None = None) -> None:
        self.show_scene(paths)
        self.say(f"{title}.   Saved {', '.join([*change.places(), *change.notes])}")

    def _refuse(self, title: str, error: UserError) -> None:
        reason = error.problems[0].message if isinstance(error, SceneError) else str(error)
        print(f"{title}: not done. {error}", file=sys.stderr)
        self.say(f"{title}: not done.\n{reason[:_LONGEST_REASON]}", True)
