"""Limits on what a whole scene makes, so that a small file cannot ask for more than a machine has.

A component says what it takes in `Component.budget_use`. The loader adds that up over every copy.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol, TypeVar

C = TypeVar("C")


class Budget(NamedTuple):
    """The most of something that one scene may make. A game or a mod may declare its own."""

    what: str
    """A plural, for the error message."""
    most: int


Use = Mapping[Budget, float]
"""How much of each budget one component takes."""


class Surroundings(Protocol):
    """Lets a component see the others that its size depends on, before anything is spawned."""

    def get(self, kind: type[C], path: str = "") -> C | None:
        """A component of the same entity, of one at a path below it, or from the root if that starts `/`."""


TRIANGLES = Budget("triangles", 8_000_000)
"""The budget for what a scene draws. A component that builds geometry takes from it."""
SOLID_TRIANGLES = Budget("triangles in colliders and areas", 4_000_000)
BONES = Budget("bones and morph targets in models", 1_000_000)
SPECTATORS = Budget("places for spectators", 1_000_000)
PARTICLES = Budget("particles", 1_000_000)
LETTERS = Budget("letters", 500_000)
LIGHTS = Budget("lights", 20_000)
CONNECTIONS = Budget("connections to an entity", 300_000)
VALUES = Budget("values in components", 5_000_000)
"""Every component takes from this by how much is written in it, without saying so."""
