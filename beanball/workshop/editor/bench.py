"""What is on the editor's bench: the scene, the selection and the tool; and the edits made to them."""

import math
import sys
from collections.abc import Callable

import numpy as np

from beanball.app.shell import App
from beanball.workshop.editor.camera import FreeCamera
from beanball.workshop.editor.fields import fields_of
from beanball.workshop.editor.gizmo import gizmo
from beanball.workshop.editor.handles import Handle
from beanball.workshop.editor.hits import Volley
from beanball.workshop.editor.lens import Lens, matrix_of
from beanball.workshop.editor.live import LiveScene
from beanball.workshop.editor.marker import Marker
from beanball.workshop.editor.panels import Panels
from beanball.workshop.editor.picking import pick
from beanball.workshop.editor.placing import Placed
from beanball.workshop.editor.stand import Stand
from beanball.workshop.editor.stock import Item, seat_of
from beanball.workshop.editor.trial import Trial
from beanball.workshop.editor.wall_points import WallPoints
from beanball.workshop.writing.draft import Draft
from beanball.workshop.writing.formatting import figure
from beanball.workshop.writing.history import Change
from beanball.workshop.writing.locations import Steps
from beanball.workshop.writing.spans import Plain
from components.wall import Wall
from engine import Camera, Canvas, SceneError, SoundOutput, UserError, Vec2, Vec3, View, show_colliders
from engine.audio.library import recordings_among
from engine.ui.painter import canvas_size

_STATUS_S, _REFUSAL_S = 4, 9
_LONGEST_REASON = 400


class Bench:
    """What the mouse, the keys and the panels all work on. Every edit goes through `edit`."""

    def __init__(self, app: App, live: LiveScene, panels: Panels) -> None:
        self.app, self.live, self.panels = app, live, panels
        self.tool = "move"
        self.switches = {"snap": True, "local": False, "override": False, "solids": False}
        views = self.viewpoints()
        self.camera = FreeCamera.at(views.get("Aerial") or next(iter(views.values())))
        self.trial: Trial | None = None
        self.volley: Volley | None = None
        self.wall: WallPoints | None = None
        self._placed: Placed | None = None
        self._marker: Marker | None = None
        self._said_until, self._refused_until = -math.inf, -math.inf

    @property
    def selected(self) -> Steps:
        """Empty for the file itself."""
        return self.panels.tree.selected

    @property
    def lens(self) -> Lens:
        return Lens(self.camera.view(self.app.size), canvas_size(self.app.size))

    def viewpoints(self) -> dict[str, View]:
        stage = self.live.stage
        if isinstance(stage, Stand):
            return {"Front": stage.view(self.app.size, 1.25)}
        cameras = stage.root.find("Cameras").children
        return {name: View.of(node, self.app.size) for name, node in cameras.items() if Camera in node}

    def say(self, text: str, is_bad: bool = False) -> None:
        self.panels.say(text, is_bad)
        self._said_until = self.app.now + (_REFUSAL_S if is_bad else _STATUS_S)
        self._refused_until = self.app.now + 1 if is_bad else -math.inf

    def note(self, text: str) -> None:
        """Says it, unless that would cut short the reason for a refusal."""
        if self.app.now > self._refused_until:
            self.say(text)

    def update(self, dt: float) -> None:
        """Does a little of what is due, so that frames are drawn in between."""
        if self.app.now > self._said_until:
            self.panels.say("")
            self._said_until = math.inf
        try:
            has_news = (self.volley and self.volley.advance(dt)) or (self.trial and self.trial.advance())
        except (ArithmeticError, ValueError) as error:  # The author needs the editor to mend the park.
            self.trial, self.volley, has_news = None, None, True
            self.say(f"Hits cannot be worked out in this park as it is now: {error}", True)
        if has_news:
            self._show_results()
            self.app.stir()
        self.live.stage.update(dt)

    def handles(self, lens: Lens) -> list[Handle]:
        if self.wall is not None and self.tool in ("select", "move"):
            return list(self.wall.handles(lens))
        if self._placed is not None and self.tool in ("move", "turn", "scale"):
            return list(gizmo(self._placed, self.tool, self.switches["local"], lens))
        return []

    def draw(self, canvas: Canvas, lens: Lens) -> None:
        if outline := self.wall or self._marker:
            outline.draw(canvas, lens)
        if self.volley is not None:
            self.volley.draw(canvas, lens, self.app.preferences)

    def show_scene(self) -> None:
        """After the scene has been loaded again."""
        live, park = self.live, self.live.park
        self.app.content = live.content
        live.stage.world.root.add(self.app.preferences)
        live.stage.world.root.add(SoundOutput(mixer=self.app.sound.mixer))
        for name in recordings_among(live.stage.scene.files, live.content.vocabulary.names["sound"]):
            self.app.sound.mixer.prepare(name)
        show_colliders(live.stage.world, self.switches["solids"])
        self.trial = Trial(live.content, park.spec, self.trial) if park else None
        self.panels.tree.show(live.stage.scene.root, live.file.name)
        self.fire(self.volley.spot if self.volley else None)
        was = self.wall
        self.select(self.selected)
        if was and self.wall and was.path == self.wall.path and (was.chosen or 0) < len(self.wall.rows):
            self.wall.chosen = was.chosen

    def select(self, path: Steps) -> None:
        live = self.live
        self.panels.tree.select(path)
        self._marker = self._placed = self.wall = None
        self.panels.inspector.clear()
        path = self.selected
        node = live.stage.root.find("/".join(path)) if path else live.stage.root
        fields, can_reset = list(fields_of(live.sources, path)), live.draft().can_reset(path)
        self.panels.inspector.show("/".join(path) or live.file.name, fields, can_reset)
        self._marker = Marker(node, self.app.quality.detail) if path else None
        self._placed = Placed(live.sources, live.stage.root, path) if path else None
        self.wall = WallPoints(live.sources, node, path) if Wall in node else None

    def click(self, pointer: Vec2) -> None:
        """Selects the whole prop that is there or, if that is selected already, the part of it."""
        found = pick(self.live.stage.root, self.lens.view, pointer, self.app.quality.detail)
        if self.tool == "hit":
            self.fire(found and found[1])
            return
        path = self.panels.tree.existing(tuple(found[0].path.split("/")[1:])) if found else ()
        props = (
            path[:n] for n in range(1, len(path)) if "instance" in self.live.sources.entity(path[:n]).sources
        )
        self.select(next((each for each in props if each != self.selected[: len(each)]), path))

    def fire(self, spot: Vec3 | None) -> None:
        park = self.live.park
        self.volley = Volley(spot, park.spec, self.live.content.tuning.flight) if spot and park else None
        self._show_results()

    def frame(self) -> None:
        if self._marker is not None:
            self.camera.frame(*self._marker.sphere)

    def switch(self, name: str) -> None:
        self.switches[name] = not self.switches[name]
        show_colliders(self.live.stage.world, self.switches["solids"])

    def edit(self, title: str, make: Callable[[Draft], Steps | None]) -> bool:
        """Saves an edit and selects what `make` returns, or says why it cannot."""
        try:
            path, change = self.live.edit(title, make, self.switches["override"])
        except UserError as error:
            self._refuse(title, error)
            return False
        if change is not None:
            self._announce(title, change)
        if path is not None:
            self.select(path)
        return True

    def step(self, back: bool) -> None:
        verb = "Undo" if back else "Redo"
        try:
            change = self.live.step(back)
        except UserError as error:
            self._refuse(verb, error)
        else:
            self._announce(f"{verb}: {change.title}", change)

    def duplicate(self) -> None:
        if path := self.selected:
            self.edit(f"Duplicate {path[-1]}", lambda draft: draft.duplicate(path))

    def delete(self) -> None:
        if self.wall is not None and self.wall.chosen is not None:
            self.edit("Delete a point of the wall", self.wall.delete)
        elif path := self.selected:
            self.edit(f"Delete {path[-1]}", lambda draft: draft.delete(path))

    def add(self, item: Item) -> None:
        """It stands on whatever is in the middle of the picture."""
        live, view = self.live, self.lens.view
        found = pick(live.stage.root, view, (0.5, 0.5), self.app.quality.detail) if live.park else None
        x, y, z, _ = np.linalg.pinv(matrix_of(live.stage.root)) @ (*(found[1] if found else (0, 0, 0)), 1)

        def write(draft: Draft) -> Steps:
            lift, scale = seat_of(live, item)
            transform: Plain = {"position": [figure(x, 0), figure(max(y, 0) + lift, 2), figure(z, 0)]}
            if scale != 1:
                transform["scale"] = figure(scale)
            first = {key: value for key, value in item.body.items() if key == "instance"}
            return draft.add((), item.name, first | {"Transform": transform} | item.body)

        if self.edit(f"Add {item.name}", write):
            self.tool = "move"

    def _announce(self, title: str, change: Change) -> None:
        self.show_scene()
        self.say(f"{title}.   Saved {', '.join([*change.places(), *change.notes])}")

    def _refuse(self, title: str, error: UserError) -> None:
        reason = error.problems[0].message if isinstance(error, SceneError) else str(error)
        print(f"{title}: not done. {error}", file=sys.stderr)
        self.say(f"{title}: not done.\n{reason[:_LONGEST_REASON]}", True)

    def _show_results(self) -> None:
        preferences = self.app.preferences
        self.panels.show_trial(self.trial, preferences)
        self.panels.report(
            self.volley.report(preferences) if self.volley else self.trial.targets() if self.trial else ""
        )
