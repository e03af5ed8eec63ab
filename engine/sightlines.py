"""Lines of sight through a scene. They go by what is drawn, since leaves and crowds have no collider."""

from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from engine.component import Component
from engine.geometry.geometry import POSITION, Floats, Geometry
from engine.geometry.library import parts_of
from engine.geometry.shapes import box
from engine.motion import Travel
from engine.node import Node
from engine.visuals import Crowd, Mesh, Surface

_COARSE = 0.5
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
        nodes = list(_opaque(self.root))
        matrices = store.matrices[[node.row for node in nodes]].astype(float)
        bounds = np.array([_bounds(node) for node in nodes]).reshape(-1, 2, 3)
        centres = np.einsum("nij,nj->ni", matrices[:, :3, :3], bounds.mean(1)) + matrices[:, :3, 3]
        reach = np.einsum("nij,nj->ni", np.abs(matrices[:, :3, :3]), (bounds[:, 1] - bounds[:, 0]) / 2)
        (tall,) = np.nonzero(centres[:, 1] + reach[:, 1] > _KNEE_HIGH)
        self._nodes, self._matrices = [nodes[index] for index in tall], matrices[tall]
        self._centres, self._reach = centres[tall], reach[tall]
        self._triangles: dict[int, Floats] = {}

    def meetings(self, starts: Floats, ends: Floats) -> Floats:
        """For each line, the share of it at which it first meets a surface, from either side; or infinity."""
        middle, half = (starts + ends) / 2, (ends - starts) / 2
        low, high = np.minimum(starts, ends).min(0), np.maximum(starts, ends).max(0)
        (near,) = np.nonzero((abs(self._centres - (low + high) / 2) <= self._reach + (high - low) / 2).all(1))
        offset, reach = self._centres[near] - middle[:, None], self._reach[near]
        with np.errstate(divide="ignore", invalid="ignore"):
            planes = (offset - reach) / half[:, None], (offset + reach) / half[:, None]
        enters, leaves = np.minimum(*planes).max(2), np.maximum(*planes).min(2)
        crossed = near[(np.maximum(enters, -1) <= np.minimum(leaves, 1)).any(0)]
        shares = np.full(len(starts), np.inf)
        if len(crossed):
            table = np.concatenate([self._table(index) for index in crossed.tolist()], axis=2)
            # A line meets a triangle if it passes all three edges on one side, and its ends straddle it.
            sides = np.hstack([ends - starts, np.cross(starts, ends)]) @ table[:3]
            lines, triangles = np.nonzero((sides > 0).all(0) | (sides < 0).all(0))
            plane = table[3][:4, triangles].T
            before, after = ((points[lines] * plane[:, :3]).sum(1) - plane[:, 3] for points in (starts, ends))
            met = before * after < 0
            np.minimum.at(shares, lines[met], before[met] / (before - after)[met])
        return shares

    def _table(self, index: int) -> Floats:
        """For each of a mesh's triangles: its three edges in Plücker coordinates, and then its plane."""
        if index not in self._triangles:
            matrix = self._matrices[index]
            local = np.concatenate(
                [each.vertices[each.triangles, POSITION] for each in _shapes(self._nodes[index])]
            )
            corners = (local @ matrix[:3, :3].T + matrix[:3, 3]).transpose(1, 0, 2)
            following = corners[[1, 2, 0]]
            table = np.zeros((4, len(local), 6))
            table[:3, :, :3], table[:3, :, 3:] = np.cross(corners, following), following - corners
            table[3, :, :3] = normal = table[:3, :, :3].sum(0)
            table[3, :, 3] = (normal * corners[0]).sum(1)
            self._triangles[index] = table.transpose(0, 2, 1)
        return self._triangles[index]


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
    mesh = node.get(Mesh)
    if (
        mesh is None
        or Crowd in node
        or Surface in node
        or mesh.points
        or mesh.path
        or mesh.file
        or mesh.shape == "flag"
    ):
        corners = np.concatenate([each.bounds for each in _shapes(node)])
        return [corners.min(0).tolist(), corners.max(0).tolist()]
    x, y, z = (side * max(mesh.taper, 1) / 2 for side in mesh.size)
    return [[-x, -y, -z], [x, y, z]]
