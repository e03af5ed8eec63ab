"""Lines of sight through a scene. They go by what is drawn, since leaves and crowds have no collider."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from engine.component import Component
from engine.ecs.tree import Node
from engine.geometry.geometry import POSITION, Floats, Geometry, cross
from engine.geometry.shapes import box
from engine.meshes.mesh_parts import parts_of
from engine.motion import Travel
from engine.visuals import Crowd, Mesh, Surface

_COARSE = 0.5
_BOXED_AFTER_S = 0.15
_FLOORS = "plane", "disc"
_KNEE_HIGH = 0.4
"""Anything lower hides nothing."""


class Sightlines(Component):
    """Says where lines meet all that is drawn under `root`, as it stood when this was made.

    Floors, see-through things and whatever travels are left out.
    """

    authored: ClassVar[bool] = False
    root: Node

    def __post_init__(self) -> None:
        store = self.root.world.transforms
        store.solve()
        self._nodes = list(_opaque(self.root))
        self._matrices = store.matrices[[node.row for node in self._nodes]].astype(float)
        self._parts: dict[int, tuple[Floats, list[Floats]]] = {}
        # After a first frame, which does not need them, and before the play that will.
        self.root.world.timers.after(_BOXED_AFTER_S, lambda: self._boxes)

    @cached_property
    def _boxes(self) -> tuple[NDArray[np.intp], Floats, Floats]:
        """Which nodes can hide anything, with the centre and the half size of the box round each."""
        matrices = self._matrices
        bounds = np.array([_bounds(node) for node in self._nodes]).reshape(-1, 2, 3)
        centres = np.einsum("nij,nj->ni", matrices[:, :3, :3], bounds.mean(1)) + matrices[:, :3, 3]
        reach = np.einsum("nij,nj->ni", np.abs(matrices[:, :3, :3]), (bounds[:, 1] - bounds[:, 0]) / 2)
        (tall,) = np.nonzero((centres[:, 1] + reach[:, 1] > _KNEE_HIGH) & (np.linalg.det(matrices) != 0))
        return tall, centres[tall], reach[tall]

    def meetings(self, starts: Floats, ends: Floats) -> Floats:
        """Gives the share of each line at which it first meets a surface, from either side, or infinity."""
        middle, half = (starts + ends) / 2, (ends - starts) / 2
        low, high = np.minimum(starts, ends).min(0), np.maximum(starts, ends).max(0)
        tall, centres, reach = self._boxes
        (near,) = np.nonzero((abs(centres - (low + high) / 2) <= reach + (high - low) / 2).all(1))
        offset, reach, near = centres[near] - middle[:, None], reach[near], tall[near]
        with np.errstate(divide="ignore", invalid="ignore"):
            planes = (offset - reach) / half[:, None], (offset + reach) / half[:, None]
        enters, leaves = np.minimum(*planes).max(2), np.maximum(*planes).min(2)
        crosses = np.maximum(enters, -1) <= np.minimum(leaves, 1)
        shares = np.full(len(starts), np.inf)
        for column in np.flatnonzero(crosses.any(0)).tolist():
            lines, (inverse, tables) = np.flatnonzero(crosses[:, column]), self._part(int(near[column]))
            start, end = (points[lines] @ inverse[:3, :3].T + inverse[:3, 3] for points in (starts, ends))
            for table in tables:
                shares[lines] = np.minimum(shares[lines], _first_met(table, start, end))
        return shares

    def _part(self, index: int) -> tuple[Floats, list[Floats]]:
        """The way into a mesh's own frame, and its triangles there. Most are never asked for."""
        if index not in self._parts:
            node = self._nodes[index]
            tables = [_table(geometry) for geometry in _shapes(node)] if node.alive else []
            self._parts[index] = np.linalg.inv(self._matrices[index]), tables
        return self._parts[index]


@lru_cache(64)
def _table(geometry: Geometry) -> Floats:
    """For each triangle, in a column: its three edges in Plücker coordinates, and then its plane."""
    return _table_of(geometry.vertices[:, POSITION].astype(float)[geometry.triangles.T])


def _table_of(corners: Floats) -> Floats:
    following = corners[[1, 2, 0]]
    table = np.zeros((4, corners.shape[1], 6))
    table[:3, :, :3], table[:3, :, 3:] = cross(corners, following), following - corners
    table[3, :, :3] = normal = table[:3, :, :3].sum(0)
    table[3, :, 3] = (normal * corners[0]).sum(1)
    return np.ascontiguousarray(table.transpose(0, 2, 1))


def triangles_met(corners: Floats, starts: Floats, ends: Floats) -> Floats:
    """Picks the triangles, given by corner and axis, that any of the lines meets."""
    return corners[_meetings(_table_of(corners.transpose(1, 0, 2)), starts, ends)[1]]


def first_front(geometry: Geometry, start: Floats, end: Floats) -> float:
    """The share of a line at which it first meets a triangle that faces its start, or infinity."""
    return float(_meetings(_table(geometry), start[None], end[None], fronts=True)[2].min(initial=np.inf))


def _meetings(
    table: Floats, starts: Floats, ends: Floats, fronts: bool = False
) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """A line meets a triangle if it passes all three edges on one side, and its ends straddle the plane."""
    sides = np.hstack([ends - starts, cross(starts, ends)]) @ table[:3]
    # A line right through an edge is on both sides of it, or it could slip between two triangles.
    lines, triangles = np.nonzero((sides >= 0).all(0) | (sides <= 0).all(0))
    if not len(lines):
        return lines, triangles, np.zeros(0)
    plane = table[3][:4, triangles].T
    before, after = ((points[lines] * plane[:, :3]).sum(1) - plane[:, 3] for points in (starts, ends))
    met = (before > 0) & (after < 0) if fronts else before * after < 0
    return lines[met], triangles[met], before[met] / (before - after)[met]


def _first_met(table: Floats, starts: Floats, ends: Floats) -> Floats:
    lines, _, met_at = _meetings(table, starts, ends)
    shares = np.full(len(starts), np.inf)
    np.minimum.at(shares, lines, met_at)
    return shares


def _opaque(node: Node) -> Iterator[Node]:
    if node.visible and Travel not in node:
        mesh = node.get(Mesh)
        if Crowd in node or (mesh and mesh.opacity > 0.5 and mesh.shape not in _FLOORS):
            yield node
        for child in node.children.values():
            yield from _opaque(child)


def _shapes(node: Node) -> list[Geometry]:
    if crowd := node.get(Crowd):
        return [_block_of(crowd)]
    surface = node.get(Surface)
    return [surface.geometry] if surface else [geometry for geometry, _ in parts_of(node[Mesh], _COARSE)]


def _block_of(crowd: Crowd) -> Geometry:
    """A box round the spectators, sloped as their rows are."""
    across, up, back = crowd.step
    block = box((crowd.columns * abs(across) + 0.1, crowd.height, (crowd.rows - 1) * abs(back) + 1), 0, 4)
    vertices = block.vertices.copy()
    vertices[:, 2] -= (crowd.rows - 1) * back / 2
    vertices[:, 1] += crowd.height / 2 - (vertices[:, 2] * up / back if back else 0)
    return Geometry(vertices, block.triangles)


def _bounds(node: Node) -> list[list[float]]:
    """The lowest and the highest corner. Most shapes fill their size, and need not be built to know it."""
    if not (node.alive and (Mesh in node or Crowd in node)):
        return [[0, 0, 0]] * 2
    mesh = node.get(Mesh)
    if mesh is None or Crowd in node or Surface in node or mesh.points or mesh.file or mesh.shape == "flag":
        corners = np.concatenate([each.bounds for each in _shapes(node)])
        return [corners.min(0).tolist(), corners.max(0).tolist()]
    x, y, z = (side * max(mesh.taper, 1) / 2 for side in mesh.size)
    if mesh.shape == "tube":
        axes = list(zip(*mesh.path, strict=True))
        return [[min(axis) - x for axis in axes], [max(axis) + x for axis in axes]]
    return [[-x, -y, -z], [x, y, z]]
