"""Builds what is drawn of a field from its wall."""

import math
from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import pairwise

import numpy as np

from beanball.parks.bands import shape_band
from beanball.parks.grounds import Grounds, beside_line
from beanball.parks.wall import traced
from beanball.view.wall_pictures import wall_pictures
from components.scenery import FieldPart, WallBand, WallStyle, WallStyles, WindVane
from components.wall import Wall, WallFinish
from engine import Geometry, Node, Surface, Vec2, merge
from engine.geometry.geometry import NORMAL, POSITION, UV, Floats, floor, unit
from engine.geometry.ribbons import inward, slab, walked
from engine.physics.fitting import matrix_of
from rules.maths import FOUL_LINE, on_field
from rules.specs import ParkSpec
from rules.wall import WallLine

_BUILT = "wall-parts"
_THICKNESS = 0.6
_CAP = 0.3
_CHALK_FROM = 2.3
_GENTLE_BEND = math.cos(math.radians(20))


def build_field(root: Node, park: ParkSpec) -> None:
    """Gives a park's nodes their shapes. It may be called again, when the park has changed."""
    world, node = root.world, root.children["Wall"]
    wall, grounds = node[Wall], Grounds.of(node)
    if styles := node.get(WallStyles):
        _build_wall(node, wall, styles)
    for _, (node, _band) in world.query(Node, WallBand):
        shape_band(node, grounds.wall)
    for _, (node, part) in world.query(Node, FieldPart):
        node.add(Surface(geometry=_part(part, grounds)))
    if any(park.wind):
        for _, (node, _vane) in world.query(Node, WindVane):
            _point_downwind(node, park)


def _sections(wall: WallLine) -> Iterator[tuple[int, Floats, Floats]]:
    """Each stretch between two posts, steps included: its first post, its (x, z) points and their heights."""
    for index, posts in enumerate(traced(wall)):
        line = np.array([on_field(post.angle, post.distance) for post in posts])
        if walked(line)[-1] > 1e-3:
            yield index, line, np.array([post.height for post in posts])


def _runs(wall: Wall) -> list[tuple[int, Floats, Floats]]:
    """The sections, with those of an outline joined between its corners so that patterns and posts run on."""
    finishes, runs = wall.plan.finishes, list(_sections(wall.line))
    if all(point.is_polar for point in wall.points):
        return runs
    joined = runs[:1]
    for index, line, heights in runs[1:]:
        first, so_far, tops = joined[-1]
        alike = _look(finishes[first]) == _look(finishes[index]) and tops[-1] == heights[0]
        if alike and unit(so_far[-1] - so_far[-2]) @ unit(line[1] - line[0]) > _GENTLE_BEND:
            joined[-1] = first, np.vstack([so_far, line[1:]]), np.append(tops, heights[1:])
        else:
            joined.append((index, line, heights))
    return joined


def _look(finish: WallFinish) -> list[object]:
    return [getattr(finish, each.name) for each in fields(WallFinish) if each.name != "height"]


def _build_wall(node: Node, wall: Wall, styles: WallStyles) -> None:
    for built in [child for child in node.children.values() if _BUILT in child.groups]:
        built.remove()
    for index, line, heights in _runs(wall):
        point = wall.plan.finishes[index]
        if (style := styles.materials.get(point.material or wall.material)) is None:
            continue
        face = replace(style.face, color=point.color or wall.color)
        under_cap = np.maximum(heights - _CAP, 0)
        parts = {
            "Face": (face, slab(line, 0, under_cap * style.solid, 0, _THICKNESS)),
            "Cap": (replace(style.cap), slab(line, under_cap, heights, 0.1, _THICKNESS + 0.1)),
            "Posts": (replace(style.post), _posts(line, under_cap, style)),
        }
        for name, (mesh, geometry) in parts.items():
            child = node.world.spawn(
                f"{name} {index + 1}", mesh, Surface(geometry=geometry), parent=node, groups=[_BUILT]
            )
            child.scenery = node.scenery
    faces = ((index, line, heights - _CAP) for index, line, heights in _sections(wall.line))
    for number, picture in enumerate(wall_pictures(wall, faces), 1):
        node.world.spawn(f"Picture {number}", *picture, parent=node, groups=[_BUILT]).scenery = node.scenery


def _posts(line: Floats, heights: Floats, style: WallStyle) -> Geometry:
    along = walked(line)
    marks = np.linspace(0, along[-1], max(round(along[-1] / style.spacing), 1) + 1)
    x, z, out_x, out_z, tops = (
        np.interp(marks, along, values) for values in (*line.T, *inward(line).T, heights)
    )
    half = style.post.size[0] / 2
    # One post is made, then moved and turned to every place at once: railings have hundreds.
    one = slab(
        np.array([(-half, 0), (half, 0)]), 0, 1, 0.08, 2 * half if style.solid < 1 else _THICKNESS + 0.08
    )
    vertices = np.tile(one.vertices, (len(marks), 1, 1))
    for field in (POSITION, NORMAL):
        across, up, out = vertices[..., field].T
        vertices[..., field] = np.array([across * out_z + out * out_x, up, out * out_z - across * out_x]).T
    across, up, out = vertices[..., POSITION].T
    vertices[..., POSITION] = np.array([across + x, up * tops, out + z]).T
    return merge([Geometry(post, one.triangles) for post in vertices])


def _part(part: FieldPart, grounds: Grounds) -> Geometry:
    wall = grounds.wall
    if part.part == "foul-lines":
        return merge([_foul_line(side, wall.at(side * FOUL_LINE)[0]) for side in (-1, 1)])
    boundary = grounds.foul_edge(part.foul_ground)
    if part.part == "side-fence":
        return merge([slab(leg, 0, part.height, 0, 0.3) for leg in _legs(boundary)])
    grass = floor(np.concatenate([*(line for _, line, _ in _sections(wall)), boundary[1:-1]]))
    # The mower runs along the foul lines.
    grass.vertices[:, UV] = grass.vertices[:, POSITION] @ (np.array([(1, 1), (0, 0), (1, -1)]) / math.sqrt(2))
    return grass


def _legs(spots: list[Vec2]) -> Iterator[Floats]:
    """A line, cut at its corners."""
    line = np.array([spots[0], *(b for a, b in pairwise(spots) if math.dist(a, b) > 1e-3)])
    ways = unit(np.diff(line, axis=0))
    corners = np.flatnonzero((ways[1:] * ways[:-1]).sum(1) < _GENTLE_BEND) + 1
    return (line[first : last + 1] for first, last in pairwise([0, *corners, len(line) - 1]))


def _foul_line(side: int, length: float) -> Geometry:
    """It widens with distance, so that it never thins to less than a pixel."""
    ends = ((_CHALK_FROM, 0.04), (length, 0.25))
    left, right = ([beside_line(side, along, half * way) for along, half in ends] for way in (-1, 1))
    return floor([*left, *reversed(right)])


def _point_downwind(node: Node, park: ParkSpec) -> None:
    try:
        x, _, z = matrix_of(node.parent).inverse().vector((park.wind[0], 0, park.wind[1]))
    except ZeroDivisionError:  # scaled to nothing, so it cannot be seen
        return
    yaw = math.degrees(math.atan2(-z, x)) + (180 if node.scale.x < 0 else 0)
    pitch, _, roll = node.transform.rotation
    node.transform.rotation = pitch, yaw, roll
