"""Compiles entities into the plain values that the rules take. Every round, tool and check gets them here."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeVar

from beanball.content.parts import Parts
from beanball.content.rulebook import Rulebook
from beanball.parks.solid_checks import Mistake
from beanball.parks.wall import placed
from components.batter import Batter
from components.decoys import Decoys
from components.park import Park
from components.pitcher import Pitcher
from components.wall import Wall
from engine import Node, Problem, Scene, SceneError, Transform, UserError, World, to_id
from rules.maths import on_field
from rules.specs import BatterSpec, ParkSpec, PitcherSpec
from rules.wall import WallLine

S = TypeVar("S")

BALLPARK, PITCHER, BATTER = "Ballpark", "Pitcher", "Batter"
"""The names of their roots in a round's world."""

_placed = lru_cache(16)(placed)


def park_spec(parts: Parts) -> ParkSpec:
    """Compiles a park for the rules. Raises UserError, at the line, for a misplaced `Park` or `Wall`."""
    park, wall = parts.only("Park", Park)[1], _wall_line(parts)
    solids, areas = parts.solids.read(wall, partial(_refusal, parts))
    return ParkSpec(
        id=_id_of(parts),
        name=park.name,
        gravity=park.gravity,
        air=park.air,
        wind=on_field(park.wind.toward, park.wind.speed),
        wall=wall,
        balls=parts.rolls("Park"),
        pitcher=park.pitcher,
        boss=park.boss or park.pitcher,
        blurb=park.blurb,
        modifiers=parts.modifiers(),
        solids=solids,
        areas=areas,
        tour_factor=park.tour_factor,
    )


def park_warnings(parts: Parts) -> list[Problem]:
    """Lists what is odd about a park that can still be played."""
    return _problems(parts, parts.solids.warnings(_wall_line(parts)))


def batter_spec(parts: Parts) -> BatterSpec:
    """Compiles a batter for the rules, without the stats of any items."""
    return BatterSpec(id=_id_of(parts), modifiers=parts.modifiers(), **vars(parts.only("", Batter)[1]))


def pitcher_spec(parts: Parts) -> PitcherSpec:
    _, pitcher = parts.only("", Pitcher)
    decoys = sum(each.count for _, each in parts.holding(Decoys)) or pitcher.decoys
    fields: dict[str, Any] = vars(pitcher) | {"mix": tuple(pitcher.mix.items()), "decoys": decoys}
    return PitcherSpec(id=_id_of(parts), balls=parts.rolls(""), modifiers=parts.modifiers(), **fields)


def compiled(rulebook: Rulebook, root: str, read: Callable[[Parts], S], scene: Scene) -> S:
    """Compiles a scene by spawning it, as a round would, in a world of its own."""
    with World() as world:
        return read(Parts.spawn(rulebook, scene, world, root))


def _problems(parts: Parts, mistakes: list[Mistake]) -> list[Problem]:
    errors = (parts.refusal(node, kind, f"{kind.__name__}: {message}") for node, kind, message, _ in mistakes)
    return [problem for error in errors if isinstance(error, SceneError) for problem in error.problems]


def _refusal(parts: Parts, mistakes: list[Mistake]) -> UserError:
    """Every mistake at its line, unless code made the entity and there is none."""
    problems = _problems(parts, mistakes)
    return SceneError(problems) if problems else parts.refusal(*mistakes[0][:3])


def _id_of(parts: Parts) -> str:
    return to_id(parts.scene.file.stem) if parts.scene else ""


def _wall_line(parts: Parts) -> WallLine:
    node, wall = parts.only("Wall", Wall)
    holders: tuple[Node, ...] = node, parts.root
    for holder in holders:
        if mover := next((each for each in holder.components if each.moves), None):
            name = type(mover).__name__
            raise parts.refusal(
                holder, type(mover), f"the wall is played where it stands, so it can have no {name}"
            )
    try:
        return _placed(wall.line, parts.matrix(node))
    except ValueError as error:
        moved = node if node.transform != Transform() else parts.root
        raise parts.refusal(moved, Transform, str(error)) from None
