"""A bot that plays any mode to its end."""

from collections.abc import Iterator, Sequence

from beanball.content import Content
from beanball.derby import Bot, InputSource, Recording, play_headless
from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.replay.file import Unranked
from beanball.shop.equip import items_of
from beanball.shop.visit import Offer
from rules.inputs import held
from rules.setup import RoundSetup
from rules.tuning import Tuning

_KEYS = {"lift": "w", "drive": "s"}


def bot_for(setup: RoundSetup, skill: str, tuning: Tuning) -> Bot:
    """A batter for a round. It holds LIFT or DRIVE if an item rewards that, and never steers."""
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
        self._skill = skill and content.pick("skill", skill)
        self._shops_as = self._skill or next(iter(content.tuning.bots.skills))

    def source(self, session: Session) -> InputSource:
        """The batter for the session's current round."""
        session.unrank(Unranked.AUTOPLAY)
        return session.kind.bot(self._skill) if self._skill else Recording([])

    def shop(self, session: Session) -> None:
        """Does all that comes between two rounds: picks a route, buys, and leaves. It retires on a win."""
        session.kind.shop_as_a_bot(self._shops_as)
        session.leave_shop()

    def play_round(self, session: Session, fps: float | None = None) -> None:
        """Plays the current round with no window, as fast as it can."""
        with session.start(self.source(session)) as derby:
            play_headless(derby, fps)


def play_out(session: Session, pilot: Autopilot, fps: float | None = None) -> None:
    """Plays a game to its end with no window, as fast as it can."""
    while session.stage is not Stage.OVER:
        if session.stage is Stage.ROUND:
            pilot.play_round(session, fps)
        else:
            pilot.shop(session)
    session.close()
