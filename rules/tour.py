"""What a Tour adds to a round: a factor on its scores, a boss's stages, and the snacks that are eaten."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules.history import PastPlay
from rules.play import Award
from rules.specs import PitcherSpec

_MOST_COINS_LEFT_OVER = 3


@dataclass(frozen=True)
class BossStage:
    """How a boss pitches during one stage of his fight."""

    mood: str
    speed: float = 1
    mix: Mapping[str, float] = field(default_factory=dict, hash=False)
    """The share of his pitches that each of these types takes over."""

    def applied(self, boss: PitcherSpec) -> PitcherSpec:
        kept = max(1 - sum(self.mix.values()), 0) / sum(weight for _, weight in boss.mix)
        mix = Counter({kind: weight * kept for kind, weight in boss.mix}) + Counter(self.mix)
        return replace(boss, speed=boss.speed * self.speed, mix=tuple(mix.items()))


class Serving(NamedTuple):
    """A snack that has been eaten. `pitch` and `ball` last for one pitch, and the rest until a hit."""

    after: int
    """How many of the round's pitches had been decided."""
    name: str
    pitch: str | None = None
    ball: str | None = None
    launch: tuple[float, float] | None = None
    times: float = 1


@dataclass(frozen=True)
class TourTerms:
    """The terms of a Tour's round besides its goal. The defaults change nothing."""

    factor: float = 1
    """On every score, after the items."""
    stages: tuple[BossStage, ...] = ()
    """Each is an equal share of the goal."""
    servings: tuple[Serving, ...] = ()

    def stage_ends(self, goal: int) -> list[int]:
        """The score at which each stage is won."""
        count = len(self.stages)
        return [goal * stage // count for stage in range(1, count + 1)]

    def stage_at(self, score: int, goal: int) -> int:
        """The stage that is being fought at a score, from 0."""
        return sum(score >= end for end in self.stage_ends(goal)[:-1])

    def served(self, plays: Sequence[PastPlay]) -> list[Serving]:
        """The snacks that act on the pitch after these. Two of a kind act as one."""
        acting = (
            each if each.after == len(plays) else each._replace(pitch=None, ball=None)
            for each in self.servings
            if each.after == len(plays)
            or (
                each.after < len(plays)
                and (each.launch or each.times != 1)
                and not any(play.hit for play in plays[each.after :])
            )
        )
        return list({each.name: each for each in acting}.values())

    def settled(self, award: Award, park: str, plays: Sequence[PastPlay], score: int, goal: int) -> Award:
        """Ends a play's count: the snacks, the factor, and then no more than wins the present stage."""
        for label, times in (*((each.name, each.times) for each in self.served(plays)), (park, self.factor)):
            if times != 1 and award.steps:
                award = award.counted(award.steps[-1].then(label.upper(), "times", times))
        if not self.stages:
            return award
        stage, ends = self.stage_at(score, goal), self.stage_ends(goal)
        if not 0 < (needed := ends[stage] - score) <= award.score:
            return award
        halves = -(-2 * len(ends) * (award.score - needed) // goal)  # of a stage, rounded up
        award = replace(award, score=needed).paying("LEFT OVER", min(halves, _MOST_COINS_LEFT_OVER))
        return award.saying(award.call, f"STAGE {stage + 1} OF {len(ends)} WON")
