"""Reading the entities of a park, a pitcher, a batter or the ball."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar

from beanball.content.rulebook import Rulebook
from beanball.parks.solids_reader import SolidsReader
from beanball.parks.stadium.solids import BUILT, build_solids
from components.batter import Batter
from components.pitcher import Pitcher
from components.special_balls import SpecialBalls
from engine import Component, Node, Scene, UserError, World
from engine.physics.frame import Matrix
from engine.scene.problems import refusal
from rules.effects import Modifier
from rules.specs import BallRoll

C = TypeVar("C", bound=Component)


class Parts:
    """The nodes at and below one root, and the scene that they came from, which gives errors their lines."""

    def __init__(self, rulebook: Rulebook, root: Node, scene: Scene | None = None) -> None:
        self.rulebook, self.root, self.scene = rulebook, root, scene
        self._spawned_at = {node: _placement(node) for node in root.walk()}
        self._modifiers: dict[str, Modifier] = {}

    @classmethod
    def spawn(cls, rulebook: Rulebook, scene: Scene, world: World, name: str, whole: bool = False) -> "Parts":
        """Spawns only what plays, unless `whole`. `Scene.complete` adds the rest, for a picture."""
        kept = scene.keeping() if whole else scene.keeping(rulebook.plays)
        parts = cls(rulebook, kept.spawn(world, name), scene)
        build_solids(parts.root)
        return parts

    @cached_property
    def solids(self) -> SolidsReader:
        """The reader of its colliders. A park is read as soon as it is spawned, before anything has moved."""
        return SolidsReader(self.root, self.scene, self.rulebook.materials)

    def holding(self, kind: type[C]) -> Iterator[tuple[Node, C]]:
        """Yields the nodes that have such a component, except those of a player who stands as a statue."""
        for _, (node, component) in self.root.world.query(Node, kind):
            above: Node | None = node
            while above and above is not self.root and Pitcher not in above and Batter not in above:
                above = above.parent
            if above is self.root:
                yield node, component

    def only(self, path: str, kind: type[C]) -> tuple[Node, C]:
        """The one component of a kind, which must be at that path. Raises UserError."""
        found = dict(self.holding(kind))
        where = f"the entity '{path}'" if path else "the top of the file"
        for node in found:
            if self.path_of(node) != path:
                hint = f" To change it, write it under 'overrides: {path}:'." if path else ""
                raise self.refusal(node, kind, f"only one {kind.__name__} is played, that of {where}.{hint}")
        if not found and self.scene:
            self.scene.component(path, kind)  # which says what the file lacks
        if not found:
            raise UserError(f"{self.root.name} needs a {kind.__name__} on {where}")
        return found.popitem()

    def matrix(self, node: Node) -> Matrix:
        """Gives a node's placement. One that its scene moves for show counts as where the scene put it."""
        own = _placement(node) if node.scenery else self._spawned_at.get(node) or _placement(node)
        return own if node is self.root or node.parent is None else self.matrix(node.parent) @ own

    def modifiers(self) -> tuple[Modifier, ...]:
        """Snapshots the components that have hooks, in the order of the tree."""
        nodes = {node for kind in self.rulebook.systems for node, _ in self.holding(kind)}
        before, self._modifiers = self._modifiers, {}
        for node in sorted(nodes, key=_place_in_tree):
            position = self.matrix(node).origin
            for component in (each for each in node.components if type(each) in self.rulebook.systems):
                name = f"{node.path}:{type(component).__name__}"
                known = before.get(name)
                if known is None or (known.values, known.position) != (component, position):
                    known = self.rulebook.modifier(name, component, position)
                self._modifiers[name] = known
        return tuple(self._modifiers.values())

    def rolls(self, path: str) -> tuple[BallRoll, ...]:
        """Gives the rolls of the `SpecialBalls` at a path, if there is one."""
        if not any(self.holding(SpecialBalls)):
            return ()
        return tuple(map(self.rulebook.roll, self.only(path, SpecialBalls)[1].rolls))

    def path_of(self, node: Node) -> str:
        """Gives a node's path below the root, as the scene has it."""
        return node.path.removeprefix(self.root.path).lstrip("/")

    def refusal(self, node: Node, kind: type[Component], message: str) -> UserError:
        """An error at the line where a node's component was written, if it was written at all."""
        if BUILT in node.groups and node.parent:
            node = node.parent
        if self.scene is None or node not in self._spawned_at:
            return UserError(f"{node.path}: {message}")
        entity = self.scene.entity(self.path_of(node))
        written = entity.sources.get(kind.__name__)
        return refusal(written.origin if written else entity.origin, message)


def _placement(node: Node) -> Matrix:
    return Matrix.of(node.transform.position, node.transform.rotation, node.transform.scale)


def _place_in_tree(node: Node) -> list[int]:
    return [*_place_in_tree(node.parent), list(node.parent.children).index(node.name)] if node.parent else []
