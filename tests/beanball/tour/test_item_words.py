"""An item's blurb is held to its data, at every level and in both units."""

import re
from dataclasses import replace

import pytest

from beanball.content import Content, GlobalOptions
from beanball.modes.slots import slots_of
from beanball.shop.library import tour_items
from beanball.shop.stock import catalogue
from components.item import MOST_LEVEL, Item
from components.triggers import Per, Trigger
from rules.history import History, PastPlay
from rules.maths import FOOT
from rules.units import Units
from tests.beanball.tour.tours import CONTENT, hit_in, round_with

OWN = Content(GlobalOptions())
TOUR, CLASSIC = tour_items(OWN), catalogue(OWN).items
LEVELS = range(1, MOST_LEVEL + 1)


def numbers_in(text):
    return {float(each) for each in re.findall(r"\d+(?:\.\d+)?", text)}


def caps_of(item):
    caps = [each.per.most for each in item.triggers if each.per and each.per.most != Per().most]
    caps += [each.per.a_round for each in item.triggers if each.per and each.per.a_round]
    return [*caps, item.on_flight.most] if item.on_flight and item.on_flight.most > 1 else caps


def figures_of(item):
    """The numbers that a player must be told, and those that are only the far end of a range."""
    told = numbers_in(" ".join(item.amounts)) | {*caps_of(item), item.stats.launch_bonus}
    told |= {round(1 / each.chance) for each in item.balls if each.chance < 1}
    kinds = [item.on_flight.when] if item.on_flight else []
    for trigger in item.triggers:
        kinds += filter(None, (trigger.when, trigger.unless, trigger.per and trigger.per.of))
        told |= {trigger.per.over, trigger.per.each} if trigger.per else set()
    ends = set()
    for name, value in (each for kind in kinds for each in kind.stated):
        if name in ("launch", "toward", "mph", "feet", "strikes", "home_runs", "nth"):
            ends |= set(map(abs, value))
            assert numbers_in(item.blurb) & set(map(abs, value)), f"{item.name} hides its {name}"
        elif name in ("every", "chance", "short_by"):
            told.add(round({"every": value, "chance": 1 / value, "short_by": value / FOOT}[name]))
    if item.on_contact:
        ends |= {round(100 * item.on_contact.speed - 100), *item.on_contact.launch}
    return told - {0, 1}, ends | {1}


@pytest.mark.parametrize("level", LEVELS)
def test_a_blurb_has_every_amount_and_cap_and_no_other_number(level):
    for item in (each.at_level(level) for each in TOUR.values()):
        told, allowed = figures_of(item)
        assert [each for each in item.amounts if each not in item.blurb] == [], item.blurb
        assert all(f"up to {cap}" in item.blurb for cap in caps_of(item)), item.blurb
        assert told <= numbers_in(item.blurb) <= told | allowed | {level}, item.blurb


def test_a_blurb_is_one_short_sentence_in_either_shop_and_no_gain_reads_as_a_penalty():
    for item in (*TOUR.values(), *CLASSIC.values()):
        assert len(item.blurb) <= 105 and ". " not in item.blurb, item.blurb
        assert all(each in item.blurb for each in item.amounts), item.blurb
        assert "x0." not in item.blurb or any(each.times < 1 for each in item.triggers), item.blurb


def test_one_name_does_the_same_in_classic_and_on_the_tour_but_for_how_much_it_pays():
    def effects(item):
        contact = item.on_contact and replace(item.on_contact, speed=item.on_contact.speed > 1)
        stats, costs = [*map(bool, vars(item.stats).values())], {each.cost for each in item.triggers} - {None}
        return stats, bool(item.outs), contact, item.in_flight, item.on_flight, item.balls, costs

    by_name = {each.name: each for each in TOUR.values()}
    shared = [each for each in CLASSIC.values() if each.name in by_name]
    assert shared and len(by_name) == len(TOUR)
    assert [each.name for each in shared if effects(each) != effects(by_name[each.name])] == []


def test_each_level_changes_every_item():
    for item in TOUR.values():
        assert [item.at_level(level).level for level in LEVELS] == [*LEVELS]
        assert item != item.at_level(2) != item.at_level(3), item.name


def test_a_level_adds_half_of_the_gains_again_and_leaves_the_drawbacks():
    assert TOUR["jumping-bean"].at_level(3).triggers[0].mult == 2 * TOUR["jumping-bean"].triggers[0].mult
    assert TOUR["glass-bat"].at_level(3).stats == TOUR["glass-bat"].stats
    worded = Item(name="A", blurb="+3 Mult, +13 Mult.", price=1, triggers=(Trigger(mult=3), Trigger(mult=13)))
    assert worded.at_level(2).blurb == "+4.5 Mult, +19.5 Mult."
    loose = Item(name="B", blurb="Doubles it.", price=1, triggers=(Trigger(times=2),))
    assert loose.at_level(2).blurb == "Doubles it. Level 2: x2.5 Mult."
    idle = Item(name="C", blurb="Sits there.", price=1)
    assert idle.at_level(3).blurb == "Sits there. Level 3: x1.5 Mult."


def test_an_item_that_counts_coins_or_a_streak_shows_what_it_is_worth_now():
    counts = {"coins": Per(count="coins", each=10), "streak": Per(count="streak")}
    stock = {
        name: Item(name=name, blurb="-", price=1, triggers=(Trigger(per=per, mult=2),))
        for name, per in counts.items()
    }
    setup = round_with(history=History(this_round=(PastPlay.of(hit_in(round_with())),) * 3, purse=45))
    assert [each.now for each in slots_of(CONTENT, setup, stock, [*stock], None)] == ["+8 MULT", "+6 MULT"]


@pytest.mark.parametrize(
    ("imperial", "metric"),
    [
        ("+350 feet.", "+107 m."),
        ("+28 feet for each mph above 104 mph", "+8.5 m for each 1.6 km/h above 167 km/h"),
        ("+1,500 FT, x2 MULT", "+457 M, x2 MULT"),
        ("Two left feet, 3 FTW", "Two left feet, 3 FTW"),
    ],
)
def test_words_are_put_into_the_players_units(imperial, metric):
    assert [Units(each).reworded(imperial) for each in (False, True)] == [imperial, metric]


def test_a_metric_player_reads_no_feet_on_any_item():
    for item in (*TOUR.values(), *CLASSIC.values()):
        assert not re.search("feet|mph", Units(metric=True).reworded(item.blurb)), item.blurb
