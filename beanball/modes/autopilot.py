"""A bot that plays any mode to its end."""

from beanball.content import Content
from beanball.derby import Bot, InputSource, Recording, play_headless
from beanball.modes.session import Session, Stage
from beanball.replay.file import Unranked


class Autopilot:
    def __init__(self, content: Content, skill: str | None) -> None:
        """With no skill it takes every pitch. Raises UserError for an unknown one."""
        self._tuning, self._skill = content.tuning, skill and content.pick("skill", skill)

    def source(self, session: Session) -> InputSource:
        """The batter for the session's current round."""
        session.unrank(Unranked.AUTOPLAY)
        return Bot(self._tuning, self._skill, session.setup.seed) if self._skill else Recording([])

    def shop(self, session: Session) -> None:
        """Buys the dearest things that it can pay for, and leaves."""
        for offer in reversed(session.offers):
            if not offer.sold and offer.item.price <= session.coins:
                session.buy(offer.id)
        session.leave_shop()


def play_out(session: Session, pilot: Autopilot, fps: float | None = None) -> None:
    """Plays with no window, as fast as it can."""
    while session.stage is not Stage.OVER:
        if session.stage is Stage.SHOP:
            pilot.shop(session)
        else:
            with session.start(pilot.source(session)) as derby:
                play_headless(derby, fps)
    session.close()
