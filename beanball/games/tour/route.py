"""A Tour's way through the parks: what is offered after each boss, and the rounds that follow from it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from beanball.content import Content
from beanball.games.tour.trial import trial_factor
from beanball.modes.plan import run_of
from beanball.modes.run_file import Perk, Stop
from beanball.replay.file import Game, RoundRecord
from beanball.shop.library import boss_rules
from beanball.shop.retired import BLURB, WithStandIns, name_for
from components.tour import BossRule
from engine import UserError
from rules.count import MOST_SCORE
from rules.luck import Luck
from rules.maths import clamp
from rules.specs import ParkSpec, PitcherSpec

_ROUTE_STREAM = 0x70A7E
_CHOICES = 2
_BOSS_RISE = 1.3


class Leg(NamedTuple):
    """A park on the way, with its boss's rule and the prize for beating it, as ids."""

    park: str
    rule: str
    prize: str


@dataclass(frozen=True)
class Route:
    """A leg, with all that a screen shows of it."""

    leg: Leg
    park: ParkSpec
    boss: PitcherSpec
    rule: BossRule
    prize: Perk
    rounds: tuple[RoundRecord, ...]
    """Their terms. The last is the boss's."""
    why: str
    """What the park's factor makes up for."""


class RouteMap:
    """Lays out one game's legs and rounds. They depend on the seed, and on the legs taken before."""

    def __init__(self, content: Content, game: Game) -> None:
        tour = run_of(content, game).tour
        if tour is None:
            raise UserError(f"the run '{game.run}' has no 'tour'")
        self._content, self._game, self.file = content, game, tour
        self.rules = boss_rules(content)
        self.prizes = WithStandIns(tour.prizes, lambda name: Perk(name=name_for(name), blurb=BLURB))
        self.rounds_a_park = len(tour.rounds)

    def legs_of(self, rounds: Sequence[RoundRecord]) -> list[Leg]:
        """A leg ends with its boss, however many rounds a park had when these were played."""
        firsts = (each for index, each in enumerate(rounds) if not index or rounds[index - 1].boss)
        return [Leg(each.park, each.rule or "", each.prize or "") for each in firsts]

    def place_after(self, rounds: Sequence[RoundRecord]) -> int:
        """The place in its park, from 0, of the round that follows these."""
        since_a_boss = sum(1 for _ in takewhile(lambda each: not each.boss, reversed(rounds)))
        return min(since_a_boss, self.rounds_a_park - 1)

    def choices(self, taken: Sequence[Leg]) -> list[Leg]:
        """No park comes again until all have been played, so the last one is offered twice over."""
        luck = Luck(self._game.seed, _ROUTE_STREAM, len(taken))

        def least_used(every: Iterable[str], used: Sequence[str]) -> list[str]:
            names = sorted(every)
            fewest = min(map(used.count, names))
            return sorted((name for name in names if used.count(name) == fewest), key=lambda _: luck.share())

        parks = least_used(self.file.parks, [leg.park for leg in taken]) * _CHOICES
        offered: list[Leg] = []
        for park in parks[:_CHOICES] if taken else [next(iter(self.file.parks))]:
            number, seen = len(taken) + 1, [*taken, *offered]
            fair = [
                name
                for name, rule in self.rules.items()
                if rule.from_park <= number and park not in rule.not_in
            ]
            rule = least_used(fair or self.rules, [leg.rule for leg in seen])[0]
            offered.append(Leg(park, rule, least_used(self.file.prizes, [leg.prize for leg in seen])[0]))
        return offered

    def perks(self, won: Sequence[Leg]) -> list[Perk]:
        """The stakes, and the prizes of these legs."""
        return [*self.file.stakes[: self._game.stake], *(self.prizes[leg.prize] for leg in won)]

    def describe(self, won: Sequence[Leg], leg: Leg, before: int = 0) -> Route:
        """`before` is the goal of the round before the leg."""
        rounds: list[RoundRecord] = []
        for place in range(self.rounds_a_park):
            rounds.append(self.record(won, leg, place, (rounds[-1].score or 0) if rounds else before))
        park, boss = self._content.parks.spec(leg.park), self._content.pitchers.spec(rounds[-1].pitcher)
        why = self.file.parks.get(leg.park, Stop()).why
        return Route(leg, park, boss, self.rules[leg.rule], self.prizes[leg.prize], tuple(rounds), why)

    def record(self, won: Sequence[Leg], leg: Leg, place: int, before: int = 0) -> RoundRecord:
        """A leg's round, before its shop. `place` counts from 0 in the park. `before` is the last goal."""
        tour, perks, park = self.file, self.perks(won), self._content.parks.spec(leg.park)
        boss, stop = place == self.rounds_a_park - 1, tour.parks.get(leg.park, Stop())
        rule = self.rules[leg.rule] if boss or any(perk.rule_in_every_round for perk in perks) else None
        goal = float(tour.goals[min(len(won), len(tour.goals) - 1)])
        for past in range(1, len(won) - len(tour.goals) + 2):
            goal *= tour.endless * past
        goal *= tour.rounds[place] * math.prod(perk.goals for perk in perks)
        goal *= self._content.tuning.difficulty[self._game.difficulty].quota
        pitcher = (stop.boss or park.boss) if boss else park.pitcher
        factor = self._factor(stop, park, pitcher, boss) * (rule.factor / rule.goal if rule else 1)
        least = min(before * _BOSS_RISE, MOST_SCORE) if boss and place else before
        score = _rounded(goal)
        return RoundRecord(
            park=leg.park,
            pitcher=pitcher,
            score=score if score >= least else math.ceil(least),
            outs=max(
                tour.outs + stop.outs + sum(perk.outs for perk in perks) + (rule.outs if rule else 0), 1
            ),
            boss=boss,
            rule=leg.rule,
            ruled=rule is not None,
            prize=leg.prize,
            factor=float(f"{clamp(factor, 0.1, 1000):.2g}"),
            stages=len(tour.stages) * boss,
        )

    def _factor(self, stop: Stop, park: ParkSpec, pitcher: str, boss: bool) -> float:
        if stop.goal or stop.boss_goal:
            return 1 / (stop.goal or 1) / ((stop.boss_goal or 1) if boss else 1)
        stated = (stop.boss_factor if boss else None) or stop.factor or park.tour_factor
        return stated or trial_factor(self._content, park.id, pitcher)


def _rounded(goal: float) -> int:
    """To two figures."""
    digits, power = f"{max(min(goal, MOST_SCORE), 10):.1e}".split("e")
    return int(int(digits.replace(".", "")) * 10 ** (int(power) - 1))
