"""Draws spectators."""

from collections.abc import Collection
from operator import attrgetter
from struct import Struct

import numpy as np

from engine.ecs.tree import Node
from engine.maths.columns import Columns, Rows
from engine.render.columns import BLOCKS
from engine.render.draw_pass import DrawPass
from engine.render.node_rows import random_for
from engine.view import View
from engine.visuals import Crowd

CROWD_SLOTS = 128
_SPECTATOR = Columns(feet=3, height=1, color=3, random=1, slot=1)
_mood_of = attrgetter("excitement", "suspense", "gloom")
_MOOD, _CALM = Struct("3f4x"), (0, 0, 0)


class CrowdPass(DrawPass[Crowd]):
    """Draws crowds. Each holds a slot in a table of moods until it goes; once all are taken, they share."""

    component, shaders, phase, keeps_rows = Crowd, ("crowd.vert", "crowd.frag"), "solid", True
    columns, local, constants = _SPECTATOR, True, {"CROWD_SLOTS": CROWD_SLOTS}

    def start(self) -> None:
        self._slots: dict[Node, int] = {}
        self._crowds: dict[Node, Crowd] = {}
        self._moods: list[tuple[float, float, float]] | None = None
        self._holders = [0] * CROWD_SLOTS
        self._table = self.device.gl.buffer(reserve=CROWD_SLOTS * _MOOD.size, dynamic=True)

    def update(self, changed: Collection[Node], view: View) -> None:
        for node in changed:
            if self._crowds.pop(node, None):
                self._moods = None
            if node in self._slots and not (node.alive and Crowd in node):
                self._holders[self._slots.pop(node)] -= 1
        super().update(changed, view)

    def rows(self, node: Node, component: Crowd, matrix: Rows) -> Rows:
        if node not in self._slots:
            self._slots[node] = emptiest = self._holders.index(min(self._holders))
            self._holders[emptiest] += 1
        crowd = self._crowds[node] = component
        rng = random_for(node)
        row, column = np.nonzero(rng.random((crowd.rows, crowd.columns)) < crowd.fill)
        across = column - (crowd.columns - 1) / 2 + rng.uniform(-0.2, 0.2, len(row))
        return self.columns.rows(
            len(row),
            feet=np.stack([across, row, -row], 1) * crowd.step,
            height=crowd.height * rng.uniform(0.85, 1.12, len(row)),
            color=rng.choice(np.array(crowd.colors), len(row)),
            random=rng.random(len(row)),
            slot=self._slots[node],
        )

    def draw(self) -> None:
        if (moods := list(map(_mood_of, self._crowds.values()))) != self._moods:
            self._moods, table = moods, bytearray(CROWD_SLOTS * _MOOD.size)
            for node, mood in zip(self._crowds, moods, strict=True):
                if mood != _CALM:
                    _MOOD.pack_into(table, self._slots[node] * _MOOD.size, *mood)
            self._table.write(table)
        self._table.bind_to_uniform_block(BLOCKS["Moods"])
        self.quads.draw()

    def release(self) -> None:
        self._table.release()
        super().release()
