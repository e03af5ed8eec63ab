"""A dressed park, with or without a round in it."""

from dataclasses import replace
from pathlib import Path

from beanball.content import Content, choose
from beanball.content.specs import BALLPARK
from beanball.derby.edits import write_park
from beanball.derby.entities import Playing
from beanball.parks.stadium.solids import BuiltBowl, build_solids
from beanball.view.field import build_field
from beanball.view.ground import add_ground
from beanball.view.roof import dress_roof
from beanball.view.stadium import dress_bowl
from components.preferences import Preferences
from components.scenery import DrawnPark
from components.signals import PARK_CHANGED
from components.solids import Target
from components.stadium import Roof
from components.toys.signals import ParkEffects
from engine import ENGINE, Body, Camera, Level, Node, Plugin, RigidBody, Scene, View, World, to_id
from engine.closeable import Closeable
from rules.specs import ParkSpec
from systems.scoreboard import ScoreboardSystem

_SIGNS = Plugin("the park's signs", systems={"game": [ScoreboardSystem]})


class Ballpark(Closeable):
    """A park with all its scenery. `park` is an id, a path or a loaded scene."""

    def __init__(
        self,
        content: Content,
        park: str | Path | Scene | None = None,
        preferences: Preferences | None = None,
        world: World | None = None,
        played: ParkSpec | None = None,
    ) -> None:
        """In a round's `world` it dresses the round's own park. With none it makes one, which `close` closes.

        `played` is a spec to show in place of the file's.
        """
        self.content = content
        playing = world.optional(Playing) if world else None
        scene = playing.park.scene if playing else None
        self.scene = scene or (park if isinstance(park, Scene) else content.parks.scene(park))
        written = playing.read().park if playing else content.parks.read(self.scene)
        self.scene.component("Cameras/Batter", Camera)
        plugins = *ENGINE, _SIGNS, *(replace(each, systems={}) for each in content.code.plugins)
        self.level = Level(None, content.loader, None, plugins=plugins, stages=(), world=world)
        """Runs the park where there is no round. A mod's systems run only in rounds."""
        self.world = self.level.world
        self.world.root.add(preferences or Preferences())
        if playing:
            self.root = playing.park.root
            self.scene.complete(self.root)
        else:
            self.root = self.scene.spawn(self.world, BALLPARK)
            build_solids(self.root)
            write_park(self.root, written, played or written)
        signals = frozenset(content.vocabulary.signals.values())
        self.world.root.add(ParkEffects(splash=content.splash_scene, signals=signals))
        for splash in {each.splash for each in written.solids.things} if written.solids else ():
            if splash:
                content.splash_scene(splash)  # now, so that no hit waits for a file
        self._dress_stadium()
        self._show(played or written)
        self.root.connect(PARK_CHANGED, self._show)
        if any(self.world.query(kind) for kind in (Body, RigidBody, Target)):  # targets fall in pieces
            add_ground(self.world, self.spec.wall)
        if not playing:
            self.level.wire(*self.level.stages)
            self.update(0)

    def camera(self, name: str) -> Node:
        """Finds a child of `Cameras` by name. Raises UserError, listing them, if there is none."""
        children = self.root.find("Cameras").children.values()
        cameras = {to_id(node.name): node for node in children if Camera in node}
        return cameras[choose("camera", name, cameras)]

    def view(self, camera: str, size: tuple[int, int]) -> View:
        return View.of(self.camera(camera), size)

    def update(self, dt: float) -> None:
        """Moves the scenery. In a round, the round's own systems do that instead."""
        self.level.schedule.run(dt)

    def close(self) -> None:
        self.level.close()

    def _dress_stadium(self) -> None:
        for _, (node, built) in self.world.query(Node, BuiltBowl):
            dress_bowl(node, built.blocks)
        for _, (node, _roof) in self.world.query(Node, Roof):
            dress_roof(node)

    def _show(self, spec: ParkSpec) -> None:
        self.spec = spec
        self.root.add(DrawnPark(spec=spec))
        build_field(self.root, spec)
