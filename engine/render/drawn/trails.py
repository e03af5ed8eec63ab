"""Draws trails."""

from itertools import starmap
from struct import Struct

from engine.ecs.tree import Node
from engine.render.draw_pass import DrawPass
from engine.visuals import Trail

_POINTS, _POINT = 32, Struct("4f")


class TrailPass(DrawPass[Trail]):
    """Draws each trail as one strip. Its points change in every frame, so they are uniforms, not rows."""

    component, shaders, constants = Trail, ("trail.vert", "trail.frag"), {"TRAIL_POINTS": _POINTS}

    def update(self, *_: object) -> None:
        pass

    def draw(self) -> None:
        program = self.quads.program
        for _, (node, trail) in self.world.query(Node, Trail):
            if len(points := trail.points[:_POINTS]) > 1 and self.world.transforms.shown[node.row]:
                numbers = b"".join(starmap(_POINT.pack, points))
                program["points"] = numbers.ljust(16 * _POINTS, b"\0")
                program["count"], program["width"], program["color"] = len(points), trail.width, trail.color
                self.quads.draw_strip(2 * len(points))
