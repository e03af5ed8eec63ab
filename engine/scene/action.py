"""Things that a scene's connections can do to a node."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec

from engine.ecs.tree import Node

P = ParamSpec("P")


@dataclass(frozen=True)
class Action(Generic[P]):
    """Makes a function `name(node, ...)` something that a scene's connections can do.

    Use it as a decorator. The other parameters are what a connection's `with:` may set.
    """

    run: Callable[Concatenate[Node, P], None]

    @property
    def name(self) -> str:
        return self.run.__name__

    def __call__(self, node: Node, /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.run(node, *args, **kwargs)
