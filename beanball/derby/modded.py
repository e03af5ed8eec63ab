"""Finds each special ball's system, and each system of a mod, its place among a round's stages."""

from beanball.content.blame import place_of
from beanball.content.code import Code
from beanball.derby.wiring import STAGES, Build
from engine.errors import UserError, unknown
from engine.schedule import System
from rules.effects import overrides
from systems import HookSystem
from systems.balls import BallSystem


def added_systems(code: Code) -> dict[str, list[Build]]:
    """Those that run after each stage's own. Raises UserError for a system that names no stage."""
    added: dict[str, list[Build]] = {stage: [] for stage in STAGES}
    for ball in code.balls.values():
        if runs_in_a_world(ball):
            added[_stage_of(type(ball))].append(ball.within)
    for kind in code.systems:
        added[_stage_of(kind)].append(kind.of if issubclass(kind, HookSystem) else kind)
    return added


def runs_in_a_world(ball: object) -> bool:
    """Most balls are only pure hooks, and cost a frame nothing."""
    own = (
        getattr(type(ball), name) is not getattr(BallSystem, name)
        for name in ("process", "enter_round", "within")
    )
    return any(own) or overrides(ball, "dress") or overrides(ball, "dress_hit")


def _stage_of(kind: type[System]) -> str:
    stage = getattr(kind, "stage", None)
    if not isinstance(stage, str):
        raise UserError(
            f'{place_of(kind)}: {kind.__name__} must say which stage it runs in, such as stage = "scenery". '
            f"Valid: {', '.join(STAGES)}."
        )
    if stage not in STAGES:
        raise UserError(f"{place_of(kind)}: {unknown('stage', stage, STAGES)}")
    return stage
