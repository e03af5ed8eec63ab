"""A round's setup, from names as a person types them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from beanball.content import Content
from beanball.shop.equip import dressed
from beanball.shop.given import pick_items, pick_rule, scored_goal
from beanball.shop.library import boss_rules, tour_items
from rules.play import Goal
from rules.setup import RoundSetup


def round_setup(
    content: Content,
    *,
    park: str | Path | None = None,
    pitcher: str | Path | None = None,
    batter: str | Path | None = None,
    difficulty: str | None = None,
    seed: int = 0,
    forced_ball: str | None = None,
    forced_pitch: str | None = None,
    pitches: int | None = None,
    goal: Goal | None = None,
    items: Sequence[str] = (),
    rule: str | None = None,
) -> RoundSetup:
    """Builds a round's setup from the names of its content.

    None picks the default, which for the pitcher is the park's own. Raises UserError for an unknown name.
    With Tour `items` or a boss `rule`, the round is scored as the Tour's are.
    """
    tuning, spec = content.tuning, content.parks.spec(park)
    level = next(iter(tuning.difficulty)) if difficulty is None else content.pick("difficulty", difficulty)
    quota = max(round(tuning.round.quota * tuning.difficulty[level].quota), 1)
    setup = RoundSetup(
        park=spec,
        pitcher=content.pitchers.spec(spec.pitcher if pitcher is None else pitcher),
        batter=content.batters.spec(batter),
        difficulty=level,
        seed=seed,
        goal=goal or Goal(quota, tuning.round.outs, pitches),
        forced_ball=None if forced_ball is None else content.pick("ball", forced_ball),
        forced_pitch=None if forced_pitch is None else content.pick("pitch", forced_pitch),
    )
    if not items and rule is None:
        return setup
    carried, rule = (
        [tour_items(content)[name] for name in pick_items(content, items)],
        pick_rule(content, rule),
    )
    setup = replace(setup, goal=goal or scored_goal(content, setup.goal, rule))
    return dressed(setup, carried, boss_rules(content)[rule] if rule else None, content.rulebook)
