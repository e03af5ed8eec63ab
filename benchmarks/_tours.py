"""Whole Tours by bots, on a quick path: the real rules and shop, with no world and with pitches reused."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from beanball.content import Content
from beanball.games.tour.game import Tour
from beanball.games.tour.rehearsal import Memory, Rehearsal
from beanball.games.tour.shopper import Shopper
from beanball.games.tour.style import TourBot
from beanball.modes.standing import Stage
from beanball.replay.file import Game, HitRecord, Mode, PitchRecord, SwingRecord
from rules.history import PastPlay
from rules.play import Play

POOL = 150
"""Each pitcher's pitches are drawn from this many, so that swings and flights are worked out once."""

MakeShopper = Callable[[Content, str, Tour], Shopper]


class RandomShopper(Shopper):
    """Buys what it can pay for, half the time selling any item to make room. It orders and steers."""

    def shop(self) -> None:
        tour = self._tour
        dice = Random(f"{tour.setup.seed}")
        for offer in sorted(tour.offers(), key=lambda _: dice.random()):
            if offer.item.price <= tour.shop.coins:
                if tour.shop.full and dice.random() < 0.5:
                    tour.sell(tour.owned[int(dice.random() * len(tour.owned))])
                if not tour.shop.full:
                    tour.buy(offer.id)


class Tours:
    """Plays Tours for one skill."""

    def __init__(self, content: Content, skill: str) -> None:
        self._content, self._skill, self._memory = content, skill, Memory()

    def play(self, seed: int, make: MakeShopper = Shopper, stake: int = 1, batter: str = "peapod") -> Tour:
        game = Game(mode=Mode.TOUR, seed=seed, batter=batter, difficulty="normal", stake=stake)
        tour, dice = Tour(self._content, game), Random(seed)
        shopper = make(self._content, self._skill, tour)
        while tour.stage is not Stage.OVER:
            self._play_round(tour, shopper, dice)
            shopper.between_rounds()
            tour.leave_shop()
        return tour

    def _play_round(self, tour: Tour, shopper: Shopper, dice: Random) -> None:
        rule, park, setup = tour.rule, tour.setup.park, replace(tour.setup, seed=0)
        bot = TourBot(self._content.tuning, self._skill, setup, shopper.style())
        rehearsal = Rehearsal(self._content, setup, bot, self._memory)
        while tour.stage is Stage.ROUND:
            if rule and rule.wall_rises:
                risen = replace(park, wall=rule.wall_after(park.wall, tour.tally.home_runs))
                rehearsal = Rehearsal(self._content, replace(setup, park=risen), bot, self._memory)
            play = rehearsal.play(1 + int(dice.random() * POOL), tour.tally, tour.setup.history)
            tour.play(_brief_record(play, tour.next_pitch))


def _brief_record(play: Play, number: int) -> PitchRecord:
    """All that the rules read back, and nothing that is only watched."""
    facts, award, swing = PastPlay.of(play), play.award, play.swing
    return PitchRecord(
        number=number,
        kind=facts.kind,
        mph=0,
        target=(0, 0),
        added_balls=facts.balls,
        swing=swing and SwingRecord(pressed=swing.pressed, aim=swing.aim, hold=swing.hold),
        hit=facts.hit and HitRecord(**facts.hit._asdict(), curve=0, gravity=1),
        green=facts.green,
        grade=facts.grade,
        result=facts.result,
        **vars(award),
    )
