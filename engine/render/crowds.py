"""The spectators' quads, and the table that gives each crowd its mood."""

import numpy as np

from engine.ecs.tree import Node
from engine.geometry.geometry import Floats
from engine.render.columns import CROWD_SLOTS
from engine.render.quad_sets import QuadSet, crowd_rows
from engine.render.quads import Quads
from engine.visuals import Crowd


class CrowdQuads(QuadSet[Crowd]):
    """Each crowd holds a slot of the table until it goes. Once all are taken, crowds share a mood."""

    def __init__(self, quads: Quads) -> None:
        super().__init__(Crowd, self._rows_of, quads)
        self._slots: dict[Node, int] = {}
        self._holders = [0] * CROWD_SLOTS

    def forget(self, node: Node) -> None:
        super().forget(node)
        if node in self._slots:
            self._holders[self._slots.pop(node)] -= 1

    def moods(self) -> bytes:
        """Each slot's excitement, suspense and gloom."""
        levels = np.zeros((CROWD_SLOTS, 3), np.float32)
        for node, slot in self._slots.items():
            crowd = node[Crowd]
            if any(mood := (crowd.excitement, crowd.suspense, crowd.gloom)):
                levels[slot] = mood
        return levels.tobytes()

    def _rows_of(self, node: Node, crowd: Crowd, matrix: Floats) -> Floats:
        if node not in self._slots:
            self._slots[node] = emptiest = self._holders.index(min(self._holders))
            self._holders[emptiest] += 1
        return crowd_rows(node, crowd, matrix, self._slots[node])
