"""The nodes of a glTF model's scene, and where each stands at rest."""

import numpy as np

from engine.assets.gltf import limits, schema
from engine.assets.gltf.source import Source, damaged, pick
from engine.geometry.geometry import Floats
from engine.geometry.model import rotation_rows


class Hierarchy:
    """The document's nodes as a tree. Raises UserError if they are not one."""

    def __init__(self, source: Source) -> None:
        self._source = source
        nodes, scenes = source.document.nodes, source.document.scenes
        limits.at_most(len(nodes), limits.MOST_NODES, "nodes")
        self.parents: dict[int, int] = {}
        for number, node in enumerate(nodes):
            for child in node.children:
                pick(nodes, child, "node")
                if child in self.parents:
                    raise damaged(f"node {child} has two parents")
                self.parents[child] = number
        roots = [number for number in range(len(nodes)) if number not in self.parents]
        self.local = np.array([_matrix(node) for node in nodes]).reshape(-1, 4, 4)
        self.world = self.local.copy()
        """Each node's place in the model."""
        every = self._below(roots)
        if len(every) < len(nodes):
            raise damaged("its nodes form a circle")
        for number in every[len(roots) :]:
            self.world[number] = self.world[self.parents[number]] @ self.local[number]
        listed = pick(scenes, source.document.scene, "scene").nodes if scenes else roots
        self.shown = list(dict.fromkeys(self._below(list(dict.fromkeys(listed)))))
        """Those in the model's scene."""
        self.order = every
        """All of them, with parents first."""

    def bones(self, number: int) -> Floats:
        """The matrices that put a skin's vertices in their rest pose."""
        skin = pick(self._source.document.skins, number, "skin")
        pick(self._source.document.nodes, max(skin.joints), "node")
        self._source.spend(len(skin.joints) * 16)
        joints = self.world[list(skin.joints)]
        if skin.inverse_bind_matrices is None:
            return np.asarray(joints)
        unbind = self._source.floats(skin.inverse_bind_matrices, 16, rows=np.arange(len(joints)))
        return np.asarray(joints @ unbind.reshape(-1, 4, 4).transpose(0, 2, 1))

    def _below(self, level: list[int]) -> list[int]:
        found, nodes = [], self._source.document.nodes
        for _ in range(limits.MOST_LEVELS):
            found += level
            level = [child for number in level for child in pick(nodes, number, "node").children]
        limits.at_most(limits.MOST_LEVELS + bool(level), limits.MOST_LEVELS, "levels of nodes or more")
        return found


def _matrix(node: schema.GltfNode) -> list[tuple[float, ...]]:
    if node.matrix is not None:
        return [node.matrix[row::4] for row in range(4)]
    (x, y, z), rows = node.scale, zip(rotation_rows(node.rotation), node.translation, strict=True)
    return [*((a * x, b * y, c * z, shift) for (a, b, c), shift in rows), (0, 0, 0, 1)]
