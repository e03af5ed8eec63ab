"""What a Tour pays for a round, and what its shops charge."""

import math
from collections.abc import Sequence

from beanball.games.tour.route import RouteMap
from beanball.modes.run_file import Perk
from beanball.replay.file import Deal, RoundRecord
from beanball.shop.visit import Shop, ShopTerms
from components.tour import MOST_SLOTS


def payout_for(
    tour: RouteMap, rounds: Sequence[RoundRecord], unspent_outs: int
) -> tuple[tuple[str, int], ...]:
    """Lists what winning the last of these rounds pays."""
    perks, won = tour.perks(tour.legs_of(rounds)[:-1]), rounds[-1]
    prize = tour.prizes[won.prize or ""]
    sums = (
        ("ROUND WON", max(tour.file.wage + sum(perk.wage for perk in perks), 0)),
        ("UNSPENT OUTS", min(max(unspent_outs, 0), tour.file.most_outs_paid)),
        (prize.name.upper(), prize.coins * won.boss),
    )
    return tuple(each for each in sums if each[1])


def price_factor(perks: Sequence[Perk]) -> float:
    return math.prod(perk.prices for perk in perks)


def shop_terms(tour: RouteMap, perks: Sequence[Perk], visit: int) -> ShopTerms:
    """Gives the terms of a visit, counted from 1, under some stakes and prizes."""
    file, slots, prices = tour.file.shop, tour.file.slots, price_factor(perks)
    rerolls = file.reroll, file.reroll_rises, max(sum(perk.free_rerolls for perk in perks), 0)
    more_slots = tuple(round(price * prices) for price in file.more_slots[: MOST_SLOTS - slots])
    return ShopTerms(
        visit == 1, slots, file.buys_back, *rerolls, file.level_price * prices, more_slots, file.pocket
    )


def make_deal(deal: Deal, shop: Shop) -> None:
    """Carries a deal out. Raises UserError if the shop refuses."""
    match deal.action:
        case "buy":
            shop.buy(deal.item)
        case "sell":
            shop.sell(deal.item)
        case "move":
            shop.move(deal.item, deal.to)
        case "reroll":
            shop.reroll()
        case "level":
            shop.level_up(deal.item)
        case "slot":
            shop.add_slot()
        case "snack":
            shop.buy_snack(deal.item)
