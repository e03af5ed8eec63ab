"""The system that moves bodies and watches areas."""

from itertools import pairwise

from engine.ecs.tree import Node, is_within
from engine.physics.bodies import Move
from engine.physics.broad_phase import BoxTree, enclosing, swept_bounds
from engine.physics.colliders import Colliders, filter_colliders, solid_of
from engine.physics.components import ENTERED, LEFT, Area, Body, Collider, Visit
from engine.physics.solid import Solid
from engine.schedule import System
from engine.world import World


class PhysicsSystem(System):
    """Moves every `Body`, then raises `entered` and `left` for every `Area`. Run it after what steers."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._inside: dict[Node, list[Node]] = {}

    def inside(self, area: Node) -> list[Node]:
        """What was in an area at the end of the last frame."""
        return list(self._inside.get(area, ()))

    def process(self, dt: float) -> None:
        bodies, moves = self.world.query(Node, Body), {}
        colliders = Colliders.of(self.world) if bodies else None
        for _, (node, _body) in bodies:
            if colliders and self._is_shown(node) and Body in node:
                moves[node] = Move(node, colliders)
                moves[node].run(dt)
        areas = self.world.query(Area)
        if self._inside or (areas and moves) or any(area.watches for _, (area,) in areas):
            self._watch_areas({node: move for node, move in moves.items() if node.alive})

    def _watch_areas(self, moves: dict[Node, Move]) -> None:
        colliders = Colliders.of(self.world)
        bodies = [
            (node, solid)
            for node in moves
            if self._is_shown(node) and (solid := solid_of(node, node.get(Collider) or Collider()))
        ]
        tree = BoxTree([enclosing([solid.bounds, *_legs(moves[node])]) for node, solid in bodies])
        before, self._inside, passed = self._inside, {}, []
        for _, (node, area) in self.world.query(Node, Area):
            if not self._is_shown(node) or (region := solid_of(node, area)) is None:
                continue
            near = dict(bodies[index] for index in sorted(tree.within(region.bounds)))
            if area.watches:
                near = dict(
                    filter_colliders(
                        (near | dict(colliders.within(region.bounds))).items(), area.watches, None
                    )
                )
            for each, solid in near.items():
                if is_within(each, node) or is_within(node, each):
                    continue
                if region.overlaps(solid):
                    self._inside.setdefault(node, []).append(each)
                elif each in moves and each not in before.get(node, ()) and _crosses(moves[each], region):
                    passed.append(Visit(node, each))
        for visit in _visits(before, self._inside):
            self.world.signals.emit(LEFT, visit)
        for visit in (*_visits(self._inside, before), *passed):
            if visit.area.alive and visit.node.alive:
                self.world.signals.emit(ENTERED, visit)
                if visit in passed:
                    self.world.signals.emit(LEFT, visit)

    def _is_shown(self, node: Node) -> bool:
        return node.alive and bool(self.world.transforms.shown[node.row])


def _visits(these: dict[Node, list[Node]], not_these: dict[Node, list[Node]]) -> list[Visit]:
    return [
        Visit(area, node)
        for area, nodes in these.items()
        for node in nodes
        if node not in not_these.get(area, ())
    ]


def _legs(move: Move) -> list[tuple[float, ...]]:
    return [swept_bounds(point, point, move.radius) for point in move.trail]


def _crosses(move: Move, region: Solid) -> bool:
    """Whether a body went in and out again within one frame."""
    return any(region.sweep(start, end, move.radius) for start, end in pairwise(move.trail))
