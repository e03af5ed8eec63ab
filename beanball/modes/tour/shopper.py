"""A bot between a Tour's rounds."""

from beanball.content import Content
from beanball.modes.progress import Stage
from beanball.modes.tour.progress import TourProgress


class Shopper:
    """Picks routes and items."""

    def __init__(self, content: Content, skill: str) -> None:
        self._content, self._skill = content, skill

    def between_rounds(self, tour: TourProgress) -> None:
        tour.retire()
        if tour.stage is Stage.ROUTE:
            tour.choose_route(0)
        for offer in reversed(tour.offers()):
            if not tour.shop.full and offer.item.price <= tour.outcome.coins:
                tour.buy(offer.id)
