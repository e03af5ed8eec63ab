"""Items and drills that were written for 0.2.0 load, and mean what they meant."""

import math
from dataclasses import replace

import pytest

from beanball.content import Content, GlobalOptions
from beanball.content.older_spellings import as_digested
from beanball.games.drill.file import load_drill
from beanball.replay.digest import digest
from beanball.shop.stock import catalogue
from components.triggers import When
from engine import UserError
from rules.play import Cost

ITEMS = """\
shop:
  shot: {name: Shot, blurb: "", price: 30, color: "#ffd23f", sectors: [[-45, -15], [-10, 10], [15, 45]],
         on_result: {home_runs: 1, coins: 1}}
  cap: {name: Cap, blurb: b, price: 24, color: "#ffd23f", on_result: {outs_left: 2, home_runs: 1, coins: 1}}
  greed: {name: Greed, blurb: b, price: 1, color: "#ffd23f", on_result: {coins: 5000, cost: out}}
"""
DRILL = """\
name: Old
goal: Hit.
how: Hit.
medals: {bronze: 1, silver: 2, gold: 3}
scores:
  - label: Pulled
    when: {green: false, direction: {least: -45, most: -10}, feet: {least: 200}}
"""


def modded(folder, drill=DRILL):
    (folder / "scenes/drills").mkdir(parents=True)
    (folder / "scenes/additions.yaml").write_text(ITEMS, "utf-8")
    (folder / "scenes/drills/old.yaml").write_text(drill, "utf-8")
    return Content(GlobalOptions((folder,)))


def test_on_result_becomes_the_trigger_that_the_games_own_item_has(tmp_path):
    items = catalogue(modded(tmp_path)).items
    assert items["shot"].triggers == items["called-shot"].triggers
    assert items["cap"].triggers == items["rally-cap"].triggers
    paying, on_a_green = items["greed"].triggers
    assert (paying.coins, on_a_green.when.green, on_a_green.cost) == (5000, True, Cost.OUT)


def test_a_classic_item_has_the_digest_that_it_had_and_any_new_condition_changes_it(tmp_path):
    items = catalogue(modded(tmp_path)).items
    assert (
        digest([as_digested(items[name]) for name in ("shot", "cap", "greed", "kite-string")])
        == "5d95799572d930e9"
    )
    (trigger,) = items["cap"].triggers
    pickier = replace(items["cap"], triggers=(replace(trigger, when=replace(trigger.when, holding="lift")),))
    assert digest(as_digested(pickier)) != digest(as_digested(items["cap"]))


def test_a_drills_older_ranges_are_read_as_pairs(tmp_path):
    assert load_drill(modded(tmp_path), "old").scores[0].when == When(toward=(-45, -10), feet=(200, math.inf))


def test_a_wrong_older_range_is_refused_at_its_line(tmp_path):
    with pytest.raises(UserError, match=r"old\.yaml:7.*'least' is more than 'most'"):
        load_drill(modded(tmp_path, DRILL.replace("-45", "45")), "old")
