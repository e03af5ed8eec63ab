from collections import Counter
from dataclasses import replace

import pytest

from beanball.derby import Derby, Recording
from components.item import Item, Rarity
from components.tour import BossRule
from components.triggers import Trigger
from rules.count import MOST_SCORE, first_step, written
from rules.history import Held, History, PastPlay
from rules.hooks import Hooks
from rules.play import Cost, Result, Tally
from tests.beanball.tour.tours import CONTENT, ITEMS, RULES, hit_in, round_with


def counted(*items, **hit):
    return hit_in(round_with(*items), **hit).award


def test_a_home_run_is_its_feet_times_a_multiplier_counted_item_by_item():
    feet = counted().score
    award = counted("tape-measure", "left-hook", "jumping-bean", "glass-bat", late=0)
    assert [(step.label, step.words, step.slot) for step in award.steps] == [
        ("HOME RUN", f"+{feet} FT", None),
        ("GREEN", "x2 MULT", None),
        ("TAPE MEASURE", "+350 FT", 0),
        ("JUMPING BEAN", "+3 MULT", 2),
        ("GLASS BAT", "x2.6 MULT", 3),
    ]
    assert award.score == (feet + 350) * 13


def test_order_matters():
    assert counted("jumping-bean", "glass-bat").steps[-1].mult == 10.4
    assert counted("glass-bat", "jumping-bean").steps[-1].mult == 5.6
    short = {"mph": 104, "launch": 28}
    assert counted(**short).score == 0
    assert (
        counted("warning-track", "jumping-bean", **short).score
        == 4 * counted("jumping-bean", "warning-track", **short).score
        > 0
    )


def test_an_item_grows_only_by_the_plays_since_it_was_bought():
    left, right = (PastPlay.of(hit_in(round_with(), direction=angle)) for angle in (-25, 25))
    history = History((left, left, right, left), (left,), held=(Held(first_play=1),))
    assert (
        hit_in(round_with("tow-rope", history=history)).award.steps[-1].amount
        == 3 * ITEMS["tow-rope"].triggers[0].feet
    )


@pytest.mark.parametrize(
    ("row", "times_added"),
    [
        (("mirror", "jumping-bean"), 2),
        (("jumping-bean", "mirror", "parrot"), 3),
        (("mirror", "parrot", "jumping-bean"), 1),
        (("parrot", "jumping-bean", "mirror"), 1),
    ],
)
def test_copies_follow_each_other_and_never_loop(row, times_added):
    assert sum(step.kind == "mult" for step in counted(*row).steps) == times_added


def test_a_hook_that_changes_the_score_by_itself_keeps_its_say():
    class Double(Hooks):
        def outcome(self, play):
            return replace(play.award, score=play.award.score * 2)

    award = hit_in(replace(round_with("jumping-bean"), hooks=(Double(),))).award
    assert award.score == award.steps[-1].score == 2 * counted("jumping-bean").score


def test_there_are_sixty_items_and_none_is_another_with_larger_numbers():
    def shape(item):
        signs = tuple(
            replace(each, feet=each.feet > 0, mult=each.mult > 0, times=each.times > 1, coins=each.coins > 0)
            for each in item.triggers
        )
        stats = tuple(map(bool, vars(item.stats).values()))
        return (
            signs,
            stats,
            bool(item.outs),
            item.copies,
            item.balls,
            item.on_contact,
            repr(item.on_flight),
            item.sectors,
            item.spots,
        )

    assert len(ITEMS) >= 60
    assert min(Counter(item.rarity for item in ITEMS.values())[rarity] for rarity in Rarity) >= 10
    assert len(set(map(shape, ITEMS.values()))) == len(ITEMS)


def test_items_and_rules_add_the_balls_that_no_park_throws():
    homes = {added.ball for item in ITEMS.values() for added in item.balls}
    assert homes >= {"magnet", "egg", "combo", "bomb", "cluster", "drone", "homing", "pinata", "skipper"}
    umpire = round_with("egg-carton", rule="lodestone").umpire(CONTENT.effects, CONTENT.tuning)
    thrown = Counter(ball.id for number in range(1, 121) for ball in umpire.pitch(number).effects)
    assert thrown == {"egg": pytest.approx(30, abs=12), "magnet": pytest.approx(60, abs=15)}


@pytest.mark.parametrize(
    ("rule", "void", "fine"),
    [
        ("left-field-only", {"direction": 20}, {"direction": -20}),
        ("right-field-only", {"direction": -20}, {"direction": 20}),
        ("low-ceiling", {"launch": 33}, {"launch": 27}),
        ("high-bar", {"launch": 23}, {"launch": 27}),
    ],
)
def test_a_rule_voids_what_it_names_and_no_item_brings_it_back(rule, void, fine):
    setup = round_with("jumping-bean", rule=rule)
    play = hit_in(setup, **void)
    assert (play.result, play.award.score, play.award.reason) == (
        Result.HOME_RUN,
        0,
        RULES[rule].name.upper(),
    )
    assert hit_in(setup, **fine).award.score == counted("jumping-bean", **fine).score > 0


def test_a_robbery_is_an_out_unless_it_was_a_green():
    setup = round_with(rule="robber")
    assert [hit_in(setup, mph=109, late=late).award.cost for late in (0.03, 0)] == [
        Cost.OUT,
        Cost.FRESH_COUNT,
    ]


def test_a_fine_never_takes_more_than_there_is():
    setup = round_with(rule="the-taxman", history=History(purse=1))
    assert hit_in(setup, mph=80).coins == -1


def test_items_and_the_rule_are_entities_and_the_real_wall_rises():
    setup = replace(round_with("fat-bat", "mirror", rule="rising-wall"), tally=Tally(home_runs=2))
    with Derby(CONTENT, setup, Recording([])) as derby:
        assert derby.playing.batter.root.find("Items/2")[Item].name == "Mirror"
        assert derby.playing.pitcher.root.find("Rule")[BossRule].name == "Rising Wall"
        derby.step(1)
        assert derby.at_bat.setup.park.wall.at(0)[1] == pytest.approx(3 + 2 * RULES["rising-wall"].wall_rises)
        derby.playing.batter.root.find("Items/2")[Item].triggers = (Trigger(feet=7),)
        derby.step(2)
        assert hit_in(derby.at_bat.setup).award.steps[-1].words == "+7 FT"


def test_a_rule_can_hide_the_ring_or_bring_any_component_with_hooks():
    plain, ringless, twins = (
        round_with(rule=rule).umpire(CONTENT.effects, CONTENT.tuning).pitch(1)
        for rule in (None, "no-ring", "twins")
    )
    assert (plain.throw.ring, ringless.throw.ring, len(plain.decoys), len(twins.decoys)) == (
        True,
        False,
        0,
        2,
    )


def test_a_batters_talent_acts_before_the_items():
    award = hit_in(round_with("tape-measure", batter="cocoa-nib")).award
    assert [step.words for step in award.steps[1:]] == ["-100 FT", "+350 FT"]
    assert award.payments == (("APPEARANCE FEE", 1),)


def test_a_count_stops_short_of_what_a_float_can_hold():
    step = first_step("", 400)
    for _ in range(5):
        step = step.then("", "times", 1e150).then("", "feet", 1e300)
    assert 10**299 < step.score < MOST_SCORE


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (2.5, "2.5"),
        (12345, "12,345"),
        (999_999, "999,999"),
        (1_234_567, "1.23M"),
        (999_999_999, "1B"),
        (456 * 10**12, "456T"),
        (10**15, "1.00e15"),
        (MOST_SCORE, "1.00e305"),
    ],
)
def test_any_score_has_a_short_form(number, words):
    assert written(number) == words
