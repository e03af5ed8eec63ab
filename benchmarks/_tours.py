"""Whole Tours by bots, on a quick path: the real rules, pitches, flights and shop, with no world."""

from collections.abc import Callable
from random import Random

from beanball.content import Content
from beanball.games.tour.game import Tour
from beanball.games.tour.rehearsal import Rehearsal
from beanball.games.tour.shopper import Shopper
from beanball.games.tour.style import TourBot
from beanball.modes.standing import Stage
from beanball.replay.file import Game, HitRecord, Mode, PitchRecord, SwingRecord
from rules.history import PastPlay
from rules.play import Play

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


def quick_tour(
    content: Content,
    skill: str,
    seed: int,
    make: MakeShopper = Shopper,
    stake: int = 1,
    run: str | None = None,
) -> Tour:
    game = Game(mode=Mode.TOUR, seed=seed, batter="peapod", difficulty="normal", stake=stake, run=run)
    tour, rehearsal = Tour(content, game), Rehearsal(content)
    while tour.stage is not Stage.OVER:
        play_round(tour, make(content, skill, tour).bot(), rehearsal)
        make(content, skill, tour).between_rounds()
    return tour


def play_round(tour: Tour, bot: TourBot, rehearsal: Rehearsal) -> None:
    while tour.stage is Stage.ROUND:
        tour.play(_brief_record(rehearsal.play(tour.rest_of_round(), bot)))


def _brief_record(play: Play) -> PitchRecord:
    """All that the rules read back, and nothing that is only watched."""
    facts, swing = PastPlay.of(play), play.swing
    return PitchRecord(
        number=facts.number,
        kind=facts.kind,
        mph=0,
        target=(0, 0),
        added_balls=facts.balls,
        swing=swing and SwingRecord(pressed=swing.pressed, aim=swing.aim, hold=swing.hold),
        hit=facts.hit and HitRecord(**facts.hit._asdict(), curve=0, gravity=1),
        green=facts.green,
        grade=facts.grade,
        result=facts.result,
        **{name: value for name, value in vars(play.award).items() if name != "watch_s"},
    )
