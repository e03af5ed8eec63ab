"""Which special balls a park or a pitcher throws."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationInfo

from engine import Component, Id, Share, one_of
from engine.scene.validation import validate_within

BallId = Annotated[Id, one_of("ball")]
PitchId = Annotated[Id, one_of("pitch")]


def _fitting(given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    """The values as the ball's own fields read them. The loader's ball ids lead to their components."""
    context = info.context or {}
    kinds = context.get("names", {}).get("ball")
    if not given or "ball" not in info.data or not isinstance(kinds, Mapping):
        return given
    ball = validate_within(given, kinds[info.data["ball"]], context, "with")
    return {name: getattr(ball, name) for name in given}


@dataclass(frozen=True, kw_only=True)
class Roll:
    """One chance of a special ball."""

    ball: BallId
    """Its id."""
    pitches: tuple[PitchId, ...] = ()
    """The pitch types that it rides on. None at all means every type."""
    chance: Share = 0.33
    """On each of those pitches, before the difficulty's multiplier."""
    alternate: BallId | None = None
    """A ball that is thrown in its place half the time."""
    values: Annotated[dict[str, Any], Field(alias="with"), AfterValidator(_fitting)] = field(
        default_factory=dict, hash=False
    )
    """Sets fields of `ball`'s component, for this roll."""


class SpecialBalls(Component):
    """Rolls for special balls: beside a `Park` for the park's slot, beside a `Pitcher` for the pitcher's."""

    rolls: tuple[Roll, ...] = ()
    """Tried in order. The first that applies and wins its roll gives the ball."""
