"""What is under the pointer, and how much room an entity takes."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from engine import Area, Collider, Crowd, Geometry, Mesh, Node, Sign, Sprite, Vec2, Vec3, View
from engine.geometry import shapes
from engine.geometry.geometry import POSITION, Floats, stretched
from engine.maths.vector import shifted
from engine.physics.components import Volume
from engine.physics.debug_shapes import SHELLS
from engine.physics.fitting import fit_of
from engine.physics.shapes import triangles_of
from engine.physics.sightlines import first_front
from engine.render.items import detail_for, parts_for
from engine.render.sign_layout import sign_layout
from engine.sprite import sprite_size
from engine.ui.lettering import sign_text
from engine.view import FAR

CORNERS: np.ndarray = np.array(list(product((False, True), repeat=3)))
"""Of a box: whether each is at the high end of x, y and z."""
BOX_EDGES = np.array([(a, b) for a, b in combinations(range(8), 2) if (CORNERS[a] != CORNERS[b]).sum() == 1])

_CLEAR = 0.5
"""A click passes through what is fainter than this, such as mist."""
_LAYER_SHARE = 1e-4
"""How much nearer each `layer` counts, so that of surfaces in one plane the one that is seen is picked."""
_CUBE = shapes.box((1, 1, 1), 0, 4)


class Picker:
    """Finds what is at points of one picture. What is at or below `without` does not count.

    A collider or an area with no mesh counts only while solids are being shown.
    """

    def __init__(self, top: Node, view: View, detail: float = 1, without: Node | None = None) -> None:
        store, shells = top.world.transforms, bool(top.world.group(SHELLS))
        store.solve()
        hidden = set(without.walk()) if without else ()
        self._view = view
        self._found = [
            (node, geometry)
            for node in top.walk()
            if store.shown[node.row]
            and (Mesh not in node or node[Mesh].opacity >= _CLEAR)
            and node not in hidden
            for geometry in _geometries(node, detail, shells)
        ]
        matrices = store.matrices[[node.row for node, _ in self._found]].astype(float)
        self._flat = np.abs(np.linalg.det(matrices)) < 1e-12
        matrices[self._flat] = np.eye(4)
        # In each entity's own frame the ray keeps its parameter, so distances along it still compare.
        self._to_local = np.linalg.inv(matrices)[:, :3]
        self._bounds = np.reshape([geometry.bounds for _, geometry in self._found], (-1, 2, 3))

    def at(self, point: Vec2) -> tuple[Node, Vec3] | None:
        """Finds the nearest mesh, sign, sprite or crowd at a point of the picture, and the spot on it."""
        view, found, start = self._view, self._found, self._view.ray_start(point)
        eyes, rays = self._to_local @ (*start, 1), self._to_local @ (*view.ray(point), 0)
        near = np.flatnonzero(_meets_box(eyes, rays, self._bounds) & ~self._flat).tolist()
        hits = [(found[n][0], _distance(found[n][1], eyes[n], rays[n], view.near)) for n in near]
        node, distance = min(
            hits, key=lambda hit: hit[1] * (1 - _LAYER_SHARE * _layer(hit[0])), default=(None, np.inf)
        )
        return (node, shifted(start, view.ray(point), distance)) if node and np.isfinite(distance) else None


def pick(top: Node, view: View, point: Vec2, detail: float = 1) -> tuple[Node, Vec3] | None:
    """Finds what is at one point of the picture."""
    return Picker(top, view, detail).at(point)


def extent(top: Node, detail: float = 1, within: Node | None = None) -> Floats:
    """Measures the box round all that is at or below a node, in its own frame or in another's."""
    store = top.world.transforms
    store.solve()
    found = [(node.row, geometry.bounds) for node in top.walk() for geometry in _geometries(node, detail)]
    if not found:
        return np.array([[-0.25] * 3, [0.25] * 3])
    rows, bounds = [row for row, _ in found], np.array([each for _, each in found])
    corners = np.insert(np.where(CORNERS, bounds[:, 1:], bounds[:, :1]), 3, 1, axis=2)
    to_top = np.linalg.pinv(store.matrices[(within or top).row].astype(float)) @ store.matrices[rows]
    points = (corners @ to_top.transpose(0, 2, 1))[..., :3].reshape(-1, 3)
    return np.array([points.min(0), points.max(0)])


def volume_box(node: Node, volume: Volume) -> tuple[Floats, Floats]:
    """Measures the middle and the size of a collider or an area, in its node's frame."""
    if volume.size is not None and volume.shape != "mesh":
        return np.array(volume.offset, float), np.array(volume.size, float)
    shape, matrix = fit_of(node, volume)
    points = triangles_of(shape).corners.reshape(-1, 3) @ np.array(matrix[:3]) + matrix.origin
    return (points.min(0) + points.max(0)) / 2, np.ptp(points, axis=0)


def _geometries(node: Node, detail: float, volumes: bool = True) -> Iterator[Geometry]:
    if Mesh in node:
        yield from (geometry for geometry, _ in parts_for(node, detail_for(node, detail)))
    elif volumes:
        sized = (node.get(Collider), node.get(Area))
        yield from (_block(each.size, each.offset) for each in sized if each and each.size)
    if (sign := node.get(Sign)) is not None:
        yield _block((*sign_layout(sign, sign_text(node)).size, 0.02), (0, 0, 0))
    yield from figure_boxes(node)


def figure_boxes(node: Node) -> Iterator[Geometry]:
    """Gives a box round a node's sprite and one round its crowd, which have no mesh to measure."""
    if (sprite := node.get(Sprite)) is not None:
        wide, tall = sprite_size(sprite)
        yield _block((wide, tall, 0.02 if sprite.facing == "flat" else wide), (0, sprite.stand * tall / 2, 0))
    if (crowd := node.get(Crowd)) is not None:
        across, up, back = np.multiply(crowd.step, (crowd.columns, crowd.rows - 1, crowd.rows - 1)).tolist()
        tall = crowd.height
        yield _block((abs(across), abs(up) + tall, abs(back) + tall / 2), (0, (up + tall) / 2, -back / 2))


def _block(size: Vec3, centre: Vec3) -> Geometry:
    block = stretched(_CUBE, size)
    block.vertices[:, POSITION] += centre
    return block


def _layer(node: Node) -> int:
    return drawn.layer if (drawn := node.get(Mesh) or node.get(Sprite)) else 1


def _meets_box(eyes: Floats, rays: Floats, bounds: Floats) -> np.ndarray:
    padded = bounds + np.array([[-1e-3], [1e-3]])
    along = (padded - eyes[:, None]) / np.where(rays == 0, 1e-30, rays)[:, None]
    enters, leaves = along.min(1).max(1), along.max(1).min(1)
    return np.asarray(leaves >= np.maximum(enters, 0))


def _distance(geometry: Geometry, eye: Floats, ray: Floats, near: float) -> float:
    """Along the ray to the nearest triangle that faces it, of those that are drawn."""
    return near + (FAR - near) * first_front(geometry, eye + ray * near, eye + ray * FAR)
