"""What is under the pointer, and how much room an entity takes."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from engine import Crowd, Geometry, Mesh, Node, Sign, Sprite, Vec2, Vec3, View
from engine.geometry import shapes
from engine.geometry.geometry import POSITION, Floats, stretched
from engine.maths.vector import shifted
from engine.physics.sightlines import first_front
from engine.render.items import detail_for, parts_for
from engine.render.sign_layout import sign_layout
from engine.sprite import sprite_size
from engine.ui.lettering import sign_text
from engine.view import FAR

CORNERS: np.ndarray = np.array(list(product((False, True), repeat=3)))
"""Of a box: whether each is at the high end of x, y and z."""

_CLEAR = 0.5
"""A click passes through what is fainter than this, such as mist."""
_LAYER_SHARE = 1e-4
"""How much nearer each `layer` counts, so that of surfaces in one plane the one that is seen is picked."""
_CUBE = shapes.box((1, 1, 1), 0, 4)


def pick(top: Node, view: View, point: Vec2, detail: float = 1) -> tuple[Node, Vec3] | None:
    """Finds the nearest mesh, sign, sprite or crowd at a point of the picture, and the spot on it."""
    store = top.world.transforms
    store.solve()
    found = [
        (node, geometry)
        for node in top.walk()
        if store.shown[node.row] and (Mesh not in node or node[Mesh].opacity >= _CLEAR)
        for geometry in _geometries(node, detail)
    ]
    if not found:
        return None
    matrices = store.matrices[[node.row for node, _ in found]].astype(float)
    flat = np.abs(np.linalg.det(matrices)) < 1e-12
    matrices[flat] = np.eye(4)
    # In each entity's own frame the ray keeps its parameter, so distances along it still compare.
    to_local = np.linalg.inv(matrices)[:, :3]
    eyes, rays = to_local @ (*(start := view.ray_start(point)), 1), to_local @ (*view.ray(point), 0)
    near = _meets_box(eyes, rays, np.array([geometry.bounds for _, geometry in found])) & ~flat
    hits = [
        (found[n][0], _distance(found[n][1], eyes[n], rays[n], view.near))
        for n in np.flatnonzero(near).tolist()
    ]
    node, distance = min(
        hits, key=lambda hit: hit[1] * (1 - _LAYER_SHARE * _layer(hit[0])), default=(top, np.inf)
    )
    return (node, shifted(start, view.ray(point), distance)) if np.isfinite(distance) else None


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


def _geometries(node: Node, detail: float) -> Iterator[Geometry]:
    if Mesh in node:
        yield from (geometry for geometry, _ in parts_for(node, detail_for(node, detail)))
    if (sign := node.get(Sign)) is not None:
        yield _block((*sign_layout(sign, sign_text(node)).size, 0.02), (0, 0, 0))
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
