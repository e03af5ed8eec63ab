"""The nodes of a glTF model's scene, and where each stands at rest."""

import numpy as np

from engine.assets.gltf import limits, schema
from engine.assets.gltf.source import Source, damaged, pick
from engine.geometry.geometry import Floats
from engine.geometry.skeleton import LIMB, limb_matrices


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
        self.order = self._below(roots)
        """All of them, with parents first."""
        if len(self.order) < len(nodes):
            raise damaged("its nodes form a circle")
        listed = pick(scenes, source.document.scene, "scene").nodes if scenes else roots
        self.shown = list(dict.fromkeys(self._below(list(dict.fromkeys(listed)))))
        """Those in the model's scene."""
        rows = [(*node.translation, *node.rotation, *node.scale) for node in nodes]
        self.local = limb_matrices(np.reshape(rows, (-1, LIMB.width)).astype(float))
        """Each node's place in its parent."""
        for number, node in enumerate(nodes):
            if node.matrix is not None:
                self.local[number] = np.reshape(node.matrix, (4, 4)).T

    def copies(self, number: int) -> int:
        """Counts the copies of its mesh that a node shows, without reading them."""
        return max(map(self._source.count, self._instances(number).values()), default=1)

    def places(self, number: int) -> Floats:
        """Gives a matrix for each of those copies, in the node's frame."""
        if not (instances := self._instances(number)):
            return np.eye(4)[None]
        limbs = LIMB.rows(self.copies(number), rotation=(0, 0, 0, 1), scale=1)
        for path, accessor in instances.items():
            limbs[:, LIMB[path]] = self._source.floats(
                accessor, LIMB.widths[path], rows=np.arange(len(limbs))
            )
        return limb_matrices(limbs)

    def _instances(self, number: int) -> dict[str, int]:
        extensions: schema.NodeExtensions | None = self._source.document.nodes[number].extensions
        given = extensions.instancing.attributes if extensions and extensions.instancing else {}
        found = {path: given[path.upper()] for path in LIMB.widths if path.upper() in given}
        if not all(map(self._source.count, found.values())):
            raise damaged(f"node {number} has no instances")
        return found

    def _below(self, level: list[int]) -> list[int]:
        found, nodes = [], self._source.document.nodes
        for _ in range(limits.MOST_LEVELS):
            found += level
            level = [child for number in level for child in pick(nodes, number, "node").children]
        limits.at_most(limits.MOST_LEVELS + bool(level), limits.MOST_LEVELS, "levels of nodes or more")
        return found
