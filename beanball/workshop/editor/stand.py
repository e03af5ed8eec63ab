"""A prop or a character by itself, on a plain floor."""

import math
from contextlib import suppress

from beanball.content import Content
from beanball.workshop.editor.picking import extent
from components.batter import Batter
from components.pitcher import Pitcher
from components.pose import Moves, Pose
from engine import Environment, Mesh, MotionSystem, Scene, Schedule, View, World
from systems.cast import Actor

_FOV = 35


class Stand:
    """What a `Ballpark` is to a park. Raises UserError for a character that could not play."""

    def __init__(self, content: Content, scene: Scene) -> None:
        for kind, catalogue in ((Batter, content.batters), (Pitcher, content.pitchers)):
            if kind in scene.root.components:
                catalogue.read(scene)
        studio = content.loader.load("workshop/stand.yaml")
        self.scene, self.world = scene, World()
        self.root = scene.spawn(self.world, "Subject")
        self._pose(content)
        low, high = extent(self.root, within=self.world.root).tolist()
        self.centre = (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2
        self.radius = max(math.dist(low, high) / 2, 0.05)
        floor = studio.spawn(self.world, "Stand")
        floor.transform.position = 0, min(low[1], 0) - self.radius / 500, 0
        floor[Mesh].pattern_size = 2 * 10 ** max(math.floor(math.log10(self.radius / 3)), 0)
        light = floor[Environment]
        light.shadow_centre = light.stage_centre = self.centre
        light.shadow_radius = light.stage_radius = 2.5 * self.radius
        self._schedule = Schedule(self.world, scenery=[MotionSystem(self.world)])
        self.update(0)

    def view(self, size: tuple[int, int], room: float = 1) -> View:
        """From the front and a little to one side, with all of it in the picture."""
        away, (x, y, z) = room * self.radius / math.sin(math.radians(_FOV / 2)), self.centre
        eye = x + 0.45 * away, y + 0.3 * away, z + 0.84 * away
        return View(eye, self.centre, _FOV, away / 100, size[0] / size[1])

    def update(self, dt: float) -> None:
        self._schedule.run(dt)

    def close(self) -> None:
        self.world.close()

    def _pose(self, content: Content) -> None:
        """A body's hands and feet are put in place by its moves, so it has none until it strikes one."""
        role = "batter" if "Bat" in self.root.children else "pitcher"
        if {"Torso", "Hand", "OtherHand", "LeftFoot", "RightFoot", "Shadow"} <= self.root.children.keys():
            moves = content.loader.load_data(f"cast/{role}-moves.yaml", Moves)
            with suppress(LookupError):  # The author has taken the face away.
                Actor(root=self.root, repertoire=moves).strike(moves.get("idle", (Pose(),))[0])
