"""Finds the part of a hook's answer that the game would throw away."""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Any

from engine import unknown
from rules.flight_events import Answer, Break, Redirect, Stop
from rules.play import Award

_NOT_OUTCOMES = {
    "broke": "return a Break from on_flight",
    "bonuses": "only a park's Bonus earns one; pay with award.paying",
    "memories": "use the hook to_remember",
    "next_balls": "use the hook next_balls",
}


def discarded(
    hook: str, question: Sequence[Any], answer: Any, balls: Collection[str], targets: Collection[str] | None
) -> str | None:
    """Says why some of an answer would come to nothing, if any would. With no `targets`, any may be named."""
    if hook in ("added_balls", "next_balls"):
        return next((unknown("ball", name, balls) for name in answer if name not in balls), None)
    if hook == "on_flight":
        return _of_a_flight(answer, targets)
    if hook == "outcome":
        return _of_an_award(answer, question[0].award)
    if hook == "change_batter" and answer.modifiers != question[0].modifiers:
        return "it cannot change batter.modifiers, which were fixed as the ball left the hand"
    return None


def _of_a_flight(answers: Sequence[Answer], targets: Collection[str] | None) -> str | None:
    for each in answers:
        if isinstance(each, Break) and targets is not None and each.path not in targets:
            return f"there is no target '{each.path}' to Break; take a path from self.context.targets"
    for first, second in combinations((each for each in answers if isinstance(each, Redirect | Stop)), 2):
        if isinstance(first, Stop) or isinstance(second, Stop):
            return "a Stop rests the ball where it is, so another Stop or a Redirect beside it does nothing"
        pairs = (first.position, second.position), (first.velocity, second.velocity)
        if any(earlier is not None and later is not None for earlier, later in pairs):
            return "a second Redirect undoes the first; a Split adds a ball"
    return None


def _of_an_award(award: Award, before: Award) -> str | None:
    for name, advice in _NOT_OUTCOMES.items():
        # An Award that is built afresh leaves these empty, and means nothing by it.
        if getattr(award, name) not in ((), getattr(before, name)):
            return f"it cannot change award.{name}; {advice}"
    return None
