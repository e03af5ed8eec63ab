"""Finds the meshes that may move but are not moving, so that software GL can keep a picture of them."""

import numpy as np

from engine.geometry.geometry import Floats
from engine.render.meshes import MeshSet

_FRAMES = 12
"""A mesh rests once it has not changed for this long. New ones are looked for only this often."""


class Resting:
    """Gives the trait `RESTING` to the items of a set that have stopped changing."""

    def __init__(self) -> None:
        self.any = False
        self._key: object = None
        self._states: Floats = np.zeros(0)
        self._ages, self._chosen = np.zeros(0, int), np.zeros(0, bool)
        self._frames = 0

    def update(self, meshes: MeshSet, key: object) -> bool:
        """Returns whether other items rest now than before. A new `key` wakes them all."""
        states, self._frames = meshes.states(), self._frames + 1
        if self._key == (key := (key, meshes, len(states))):
            self._ages = (self._ages + 1) * (states == self._states).all(1)
            chosen = self._ages >= _FRAMES
            if self._frames % _FRAMES:
                chosen &= self._chosen
        else:
            self._ages, chosen = np.zeros(len(states), int), np.zeros(len(states), bool)
        is_new = key != self._key or chosen.tobytes() != self._chosen.tobytes()
        self._key, self._states, self._chosen = key, states, chosen
        if is_new:
            meshes.rest(slots := chosen.nonzero()[0])
            self.any = bool(len(slots))
        return is_new
