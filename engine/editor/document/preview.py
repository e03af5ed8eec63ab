"""A scene as the editor shows it: in a level of its own, with no gameplay."""

import math
from dataclasses import replace
from functools import cached_property

import numpy as np

from engine import (
    Camera,
    Collider,
    Environment,
    Follow,
    Level,
    Mesh,
    Node,
    Scene,
    Sprite,
    Subject,
    Vec3,
    Vector,
    View,
)
from engine.closeable import Closeable
from engine.editor.document.differences import Branches, changed_branches
from engine.editor.picking import extent
from engine.editor.widgets import SCENES
from engine.gameplay.sound import camera_of
from engine.motion import Spin, Sway, pose_at

_FOV = 35
_CLEAR = 2.5
"""The least `haze` that the editor shows, in distances from its camera to what that looks at."""


class Preview(Closeable):
    """Holds a scene that is being edited, and says where to look at it from. Close it, or use `with`."""

    model_sizes = 0.05, 50.0, 2.0
    """The least and most metres that a new model may be long, and the length that any other is given."""
    is_connected = False
    """Whether the scene was spawned with its connections."""

    def __init__(self, scene: Scene, level: Level, root: Node) -> None:
        self.scene, self.level, self.root, self.world = scene, level, root, level.world
        self.subject = Subject(scene, root)
        """What the plugins' warnings are asked about."""

    def check(self, scene: Scene) -> None:
        """Refuses an edit that would make it another kind of scene, with UserError."""

    def branches_to(self, scene: Scene) -> Branches | None:
        """Finds what `follow` must spawn again to show a new version. None if that needs a new preview."""
        branches = changed_branches(self.scene.root, scene.root)
        tops = (top for versions in branches.values() for top in versions)
        kinds = (kind for top in tops for each in top.walk() for kind in each.components)
        return branches if () not in branches and all(map(self.can_respawn, set(kinds))) else None

    def can_respawn(self, kind: type) -> bool:
        """Tells whether an entity with such a component needs nothing but spawning to be shown."""
        return kind not in (Camera, Environment)  # Without them, it belongs in the studio.

    def follow(self, scene: Scene, branches: Branches) -> None:
        """Shows a new version of the scene, keeping the nodes that are the same."""
        self.scene, self.subject = scene, Subject(scene, self.root)
        for top in (scene if self.is_connected else scene.keeping()).respawn(self.root, branches):
            for node in (each for each in top.walk() if Spin in each or Sway in each):  # They add to a pose.
                own, motion = node.transform, (node.get(Spin), node.get(Sway), None)
                own.position, own.rotation = pose_at(self.world.time, own.position, own.rotation, *motion)
        self.level.schedule.run(0)

    def close(self) -> None:
        self.level.close()

    def clear_air(self, distance: float) -> None:
        """Thins the haze, if it would hide what is being looked at from that far off."""
        for air, haze in self._airs:
            if air.haze != (thinned := max(haze, _CLEAR * distance)):
                air.haze = thinned

    @cached_property
    def _airs(self) -> list[tuple[Environment, float]]:
        return [(air, air.haze) for _, (_node, air) in self.world.query(Node, Environment)]

    @property
    def floor(self) -> float:
        """The height that the editor's camera stays above."""
        return min(float(extent(self.root, within=self.world.root)[0, 1]), 0)

    def viewpoints(self, size: tuple[int, int]) -> dict[str, View]:
        """Names the views that the number keys go to. A camera that follows has no place of its own."""
        cameras = (node for node in self.root.walk() if Camera in node and Follow not in node)
        return {"Overview": self.overview(size)} | {
            node.path.partition("/")[2] or node.name: View.of(node, size) for node in cameras
        }

    def overview(self, size: tuple[int, int]) -> View:
        """Gives the first view: of what is solid, since scenery may reach the horizon."""
        nodes = [*self.root.walk()]
        drawn = [each for each in nodes if Mesh in each or Sprite in each]
        shown = [each for each in nodes if Collider in each] or drawn
        places = np.array([each.global_position for each in shown or nodes])
        low, high = places.min(0).tolist(), places.max(0).tolist()
        centre, radius = _middle(low, high), max(math.dist(low, high) / 2, 4)
        if (camera := camera_of(self.world)) is None or not camera[Camera].orthographic:
            return _view_of(centre, radius, (0, 0.64, 0.77), size)
        # A flat game is edited as it is played: in parallel, and from its camera's side.
        follow, seen = camera.get(Follow), View.of(camera, size)
        way = Vector(*follow.offset) - follow.look if follow else Vector(*seen.eye) - seen.target
        return replace(_view_of(centre, radius, way.unit or (0, 0, 1), size), orthographic=1.5 * radius)


class Studio(Preview):
    """Shows a prop or a character by itself, lit, on a plain floor."""

    model_sizes = 0, math.inf, 1

    def __init__(self, scene: Scene, level: Level, root: Node) -> None:
        super().__init__(scene, level, root)
        low, high = extent(root, within=self.world.root).tolist()
        self.centre, self.radius = _middle(low, high), max(math.dist(low, high) / 2, 0.05)
        floor = level.loader.load(SCENES / "studio.yaml").spawn(self.world, "Studio")
        floor.transform.position = 0, min(low[1], 0) - self.radius / 500, 0
        floor[Mesh].pattern_size = 2 * 10 ** max(math.floor(math.log10(self.radius / 3)), 0)
        light = floor[Environment]
        light.shadow_centre = light.stage_centre = self.centre
        light.shadow_radius = light.stage_radius = 2.5 * self.radius

    def branches_to(self, scene: Scene) -> None:
        """The floor and the light are fitted to the whole, so every edit gets a new studio."""

    def overview(self, size: tuple[int, int], room: float = 1.25) -> View:
        """Looks from the front and a little to one side, with all of it in the picture."""
        return _view_of(self.centre, room * self.radius, (0.45, 0.3, 0.84), size)


def _middle(low: Vec3, high: Vec3) -> Vec3:
    return (low[0] + high[0]) / 2, (low[1] + high[1]) / 2, (low[2] + high[2]) / 2


def _view_of(centre: Vec3, radius: float, way: Vec3, size: tuple[int, int]) -> View:
    away = radius / math.sin(math.radians(_FOV / 2))
    x, y, z = (at + away * share for at, share in zip(centre, way, strict=True))
    return View((x, y, z), centre, _FOV, away / 100, size[0] / size[1])
