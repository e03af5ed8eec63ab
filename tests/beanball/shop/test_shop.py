from functools import cache

import pytest

from beanball.games.classic.game import shelf
from beanball.modes.kind import plan_of
from beanball.shop.stock import catalogue
from benchmarks.balance import run_game, until_out
from tests.rounds import CONTENT

ITEMS = catalogue(CONTENT).items
ROUNDS = [setup for seed in range(2) for setup in plan_of(CONTENT, run_game(seed, "normal"))[:8]]


@cache
def haul(skill, name=None):
    tallies = [play.tally for play in until_out(CONTENT, ROUNDS, skill, [ITEMS[name]] if name else [])]
    return sum(tally.home_runs for tally in tallies), sum(tally.coins for tally in tallies)


@pytest.mark.parametrize("name", ITEMS)
def test_every_item_brings_somebody_more_home_runs_or_more_coins(name):
    assert any(
        after > 1.02 * before
        for skill in ("casual", "good")
        for after, before in zip(haul(skill, name), haul(skill), strict=True)
    )


def test_a_shelf_is_seeded_and_leaves_out_what_is_sold_out():
    stock = catalogue(CONTENT)
    first = list(shelf(stock, 1, 1, []))
    assert first == list(shelf(stock, 1, 1, [])) != list(shelf(stock, 1, 2, []))
    assert set(first) - set(shelf(stock, 1, 1, [first[0]] * ITEMS[first[0]].most)) == {first[0]}
