"""A bot that plays any mode to its end."""

from collections.abc import Iterator, Sequence

from beanball.content import Content
from beanball.derby import Bot, InputSource, Recording, play_headless
from beanball.modes.session import Session, Stage
from beanball.modes.tour.progress import TourProgress
from beanball.modes.tour.shopper import Shopper
from beanball.modes.tour.style import TourBot
from beanball.replay.file import Unranked
from beanball.shop.counter import Offer
from beanball.shop.equip import items_of
from rules.inputs import held
from rules.setup import RoundSetup
from rules.tuning import Tuning

_KEYS = {"lift": "w", "drive": "s"}


def bot_for(setup: RoundSetup, skill: str, tuning: Tuning) -> Bot:
    """It holds LIFT or DRIVE if an item rewards that, and never steers."""
    rules = (item.on_contact for item in items_of(setup))
    key = next((_KEYS[rule.holding] for rule in rules if rule and rule.holding), "")
    return Bot(tuning, skill, setup.seed, held(key))


def shopping(offers: Sequence[Offer], coins: int) -> Iterator[str]:
    """The dearest things that the coins will pay for."""
    for offer in sorted(offers, key=lambda offer: -offer.item.price):
        if not offer.sold and offer.item.price <= coins:
            coins -= offer.item.price
            yield offer.id


class Autopilot:
    """Bats and shops in a session, in a player's place."""

    def __init__(self, content: Content, skill: str | None) -> None:
        """With no skill it takes every pitch. Raises UserError for an unknown one."""
        self._content = content
        self._tuning, self._skill = content.tuning, skill and content.pick("skill", skill)

    def source(self, session: Session) -> InputSource:
        """The batter for the session's current round."""
        session.unrank(Unranked.AUTOPLAY)
        if self._skill and session.tour:
            return TourBot(self._tuning, self._skill, session.setup, self._shopper(session.tour).style())
        return bot_for(session.setup, self._skill, self._tuning) if self._skill else Recording([])

    def shop(self, session: Session) -> None:
        """Does all that comes between two rounds: picks a route, buys, and leaves. It retires on a win."""
        if tour := session.tour:
            self._shopper(tour).between_rounds()
        else:
            for item in shopping(session.offers, session.coins):
                session.buy(item)
        session.leave_shop()

    def _shopper(self, tour: TourProgress) -> Shopper:
        return Shopper(self._content, self._skill or next(iter(self._tuning.bots.skills)), tour)


def play_out(session: Session, pilot: Autopilot, fps: float | None = None) -> None:
    """Plays with no window, as fast as it can."""
    while session.stage is not Stage.OVER:
        if session.stage is not Stage.ROUND:
            pilot.shop(session)
        else:
            with session.start(pilot.source(session)) as derby:
                play_headless(derby, fps)
    session.close()
