"""The Tour items and the boss rule that `--item` and `--rule` start a game with."""

from collections.abc import Sequence

from beanball.content import Content, choose
from beanball.shop.library import boss_rules, tour_items
from components.tour import MOST_SLOTS
from engine import UserError
from rules.play import Goal

_SCORE_A_HOME_RUN = 400
"""About a plain home run's feet, which is what the Tour scores it."""


def pick_items(content: Content, names: Sequence[str]) -> tuple[str, ...]:
    """The ids of Tour items, from names as a person typed them. Raises UserError."""
    if len(names) > MOST_SLOTS:
        raise UserError(f"a batter carries at most {MOST_SLOTS} items, not {len(names)}")
    return tuple(choose("Tour item", name, tour_items(content)) for name in names)


def pick_rule(content: Content, name: str | None) -> str | None:
    """The id of a boss rule, from its name as a person typed it. Raises UserError."""
    return None if name is None else choose("boss rule", name, boss_rules(content))


def scored_goal(content: Content, goal: Goal, rule: str | None) -> Goal:
    """Asks for a score in place of a quota, since items and rules act on the Tour's way of scoring."""
    terms = boss_rules(content)[rule] if rule else None
    factor, outs = (terms.goal / terms.factor, terms.outs) if terms else (1, 0)
    score = max(round((goal.quota or 1) * _SCORE_A_HOME_RUN * factor), 1)
    return Goal(outs=goal.outs and max(goal.outs + outs, 1), pitches=goal.pitches, score=score)
