"""A dressed park, with or without a round in it."""

from pathlib import Path
from typing import Self

from beanball.content import Content, choose
from beanball.content.specs import park_spec
from beanball.view.field import build_field
from components.preferences import Preferences
from components.scenery import DrawnPark
from engine.motion import MotionSystem
from engine.node import Node
from engine.scene.scene import Scene
from engine.schedule import Schedule, System
from engine.values import to_id
from engine.view import View
from engine.visuals import Camera
from engine.world import World
from rules.specs import ParkSpec
from systems.scoreboard import ScoreboardSystem


class Ballpark:
    """`park` is an id, a path or a loaded scene. With no `world` it makes one, which `close` closes."""

    def __init__(
        self,
        content: Content,
        park: str | Path | Scene | None = None,
        preferences: Preferences | None = None,
        world: World | None = None,
        played: ParkSpec | None = None,
    ) -> None:
        """`played` is a round's own park, whose wall is drawn even if the file has changed since."""
        self.scene = park if isinstance(park, Scene) else content.parks.scene(park)
        self.spec = played or park_spec(self.scene)
        self.scene.component("Cameras/Batter", Camera)
        self._owns_world = world is None
        self.world = world or World()
        self.world.root.add(preferences or Preferences())
        self.root = self.scene.spawn(self.world, "Ballpark")
        self.root.add(DrawnPark(spec=self.spec))
        build_field(self.world, self.spec)
        self.systems: list[System] = [MotionSystem(self.world), ScoreboardSystem(self.world)]
        self._schedule = Schedule(self.world, scenery=self.systems)
        self.update(0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def camera(self, name: str) -> Node:
        """One of the children of `Cameras`. Raises UserError, listing them."""
        children = self.root.find("Cameras").children.values()
        cameras = {to_id(node.name): node for node in children if Camera in node}
        return cameras[choose("camera", name, cameras)]

    def view(self, camera: str, size: tuple[int, int]) -> View:
        return View.of(self.camera(camera), size)

    def update(self, dt: float) -> None:
        """Moves the scenery. In a round, the round's schedule runs `systems` instead."""
        self._schedule.run(dt)

    def close(self) -> None:
        if self._owns_world:
            self.world.close()
