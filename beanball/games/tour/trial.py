"""A factor on the scores of a park that states none, from how a bot does there."""

from functools import lru_cache

from beanball.content import Content
from beanball.derby import Bot, round_setup
from rules.play import Goal, Tally

_PITCHES = 100
_SKILL = "good"
_FACTORS = 0.25, 0.4, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6, 8
"""They are few and far apart, so that they read well and every machine picks the same."""


def trial_factor(content: Content, park: str, pitcher: str) -> float:
    """The factor that makes a pitcher in a park score like the game's first park and its regular."""
    usual = content.parks.spec()
    ratio = _feet_an_out(content, usual.id, usual.pitcher) / _feet_an_out(content, park, pitcher)
    return min(_FACTORS, key=lambda each: max(each / ratio, ratio / each))


@lru_cache(maxsize=64)
def _feet_an_out(content: Content, park: str, pitcher: str) -> float:
    tuning, tally = content.tuning, Tally()
    umpire = round_setup(content, park=park, pitcher=pitcher, goal=Goal()).umpire(content.effects, tuning)
    bot = Bot(tuning, _SKILL if _SKILL in tuning.bots.skills else next(iter(tuning.bots.skills)), seed=0)
    for number in range(1, _PITCHES + 1):
        pitch, plan = bot.face(umpire.pitch(number))
        tally = umpire.play(pitch, tally, plan.pressed, plan.aim, plan.hold).tally
    return (tally.score + 1) / (tally.outs + 1)
