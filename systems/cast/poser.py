"""Keeps a character moving on a menu."""

from components.pose import Moves
from engine import Node, System
from systems.cast.actor import Actor


class PoserSystem(System):
    """Makes a character on a menu greet the player, and then idle."""

    def __init__(self, body: Node, moves: Moves, mirrored: bool = False) -> None:
        super().__init__(body.world)
        self._actor, self._greets_for = (
            Actor(root=body, repertoire=moves, mirrored=mirrored),
            moves["greet"][-1].at,
        )
        self._age = 0.0

    def process(self, dt: float) -> None:
        self._age += dt
        move = "greet" if self._age < self._greets_for else "idle"
        self._actor.perform(move, self._actor.looped(move, self._age))
