"""How the bots do in each drill, which is what its medals are set by. It is seeded."""

from dataclasses import replace
from statistics import fmean, quantiles

from beanball.content import Content
from beanball.games.drill.file import drills_in_order
from beanball.games.drill.game import DrillAttempt, mark_of
from rules.context import Context
from rules.play import Tally
from rules.throwing import reacted_to_still_aim

_ATTEMPTS = 40
_MARKS = ("casual", 2), ("good", 4), ("pro", 5)
"""For bronze, silver and gold: a bot, and the tenth of its scores at which the medal is set."""


def scores(content: Content, name: str, skill: str) -> list[int]:
    return [_score(DrillAttempt(content, None, name, seed), skill) for seed in range(_ATTEMPTS)]


def _score(session: DrillAttempt, skill: str) -> int:
    """By the umpire alone, which is far quicker than a round's world."""
    content, bot, score = session.content, session.bot(skill), 0
    for number, call in enumerate(session.calls, start=1):
        umpire = replace(session.rest_of_round(), **dict(call)).umpire(content.effects, content.tuning)
        pitch = umpire.pitch(number)
        pitch = reacted_to_still_aim(pitch, bot.plan(pitch).aim) if pitch.instants else pitch
        plan = bot.plan(pitch)
        score += mark_of(
            session.drill, umpire.play(pitch, Tally(), plan.pressed, plan.aim, plan.hold), Context()
        ).points
    return score


def measure() -> list[tuple[str, str]]:
    content, rows = Content(), []
    for name, drill in drills_in_order(content, []).items():
        found = []
        for (skill, tenth), mark in zip(_MARKS, drill.medals.marks, strict=True):
            made = scores(content, name, skill)
            fits, won = quantiles(made, n=10)[tenth - 1], fmean(score >= mark for score in made)
            found.append(f"{skill} reaches {mark} in {won:.0%} (fit {fits:.0f})")
        rows.append((name, "; ".join(found)))
    return rows
