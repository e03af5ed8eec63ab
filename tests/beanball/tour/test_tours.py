import json
from dataclasses import replace
from functools import cache

import pytest

from beanball.content import Content, GlobalOptions
from beanball.derby import Recording, play_headless
from beanball.games.tour.route import RouteMap
from beanball.games.tour.shelf import RarityShelf
from beanball.games.tour.shopper import Shopper
from beanball.games.tour.style import Style
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.run_file import run_file
from beanball.modes.standing import Stage
from beanball.modes.start import new_run, saved_run
from beanball.modes.unlocks import Unlocks
from beanball.modes.verify import verify
from beanball.mods.shelf import Shelf
from beanball.replay.file import REPLAY, Deal, Game, Mode
from beanball.shop.visit import Shop, ShopTerms
from beanball.storage.profile import Profile
from components.item import Rarity
from engine.errors import UserError
from tests.beanball.packs.zips import zipped
from tests.beanball.tour.tours import CONTENT, ITEMS, MOD, RULES, play_round, play_until, sprint


def give(session, *items):
    """Puts items in the slots, as no shop would."""
    tour = session.kind
    tour.adopt([*tour.rounds[:-1], tour.rounds[-1].model_copy(update={"items": items})])


@cache
def won_by_a_bot():
    session = sprint(seed=2)
    play_out(session, Autopilot(CONTENT, "pro"))
    return REPLAY.decode(REPLAY.encode(session.replay()))


def test_a_won_tour_verifies_and_plays_back():
    replay = won_by_a_bot()
    assert (replay.result.won, replay.result.finished, len(replay.rounds)) == (True, True, 4)
    assert len(replay.rounds[-1].items) == 5
    verify(CONTENT, replay)
    playback = Playback(CONTENT, replay)
    while playback.stage is not Stage.OVER:
        assert playback.kind.owned == list(replay.rounds[playback.round_number - 1].items)
        with playback.start() as derby:
            play_headless(derby)
    assert playback.kind.outcome.score == replay.result.score


@pytest.mark.parametrize(
    "change",
    [
        {"items": ("emerald",)},
        {"purse": 999},
        {"score": 10},
        {"rule": "twins"},
        {"deals": (Deal(action="buy", item="x"),)},
    ],
)
def test_a_tour_that_was_tampered_with_does_not_verify(change):
    replay = won_by_a_bot()
    rounds = (*replay.rounds[:2], replay.rounds[2].model_copy(update=change), *replay.rounds[3:])
    with pytest.raises(UserError, match="in round 3"):
        verify(CONTENT, replay.model_copy(update={"rounds": rounds}))


def test_a_tour_that_is_left_at_every_stage_comes_back_the_same_and_verifies():
    def seen(session):
        tour = session.kind
        shop = (tour.offers(), tour.shop.reroll_price) if session.stage is Stage.SHOP else None
        return session.stage, session.coins, session.setup, tour.slots, tour.routes, tour.payout, shop

    def resumed(session):
        session.close()
        again = saved_run(CONTENT, profile, Mode.TOUR)
        assert seen(again) == seen(session)
        return again

    with Profile() as profile:
        session = resumed(play_until(sprint(profile), Stage.SHOP))
        session.kind.reroll()
        session.buy(session.offers[0].id)
        session = resumed(play_until(resumed(session), Stage.ROUTE))
        session.kind.choose_route(1)
        gift = session.offers[0]
        assert (gift.item.price, gift.item.rarity) == (0, Rarity.RARE)
        session.buy(gift.id)
        session.kind.move(gift.id, 0)
        session = resumed(play_until(resumed(session), Stage.WON))
        session.kind.go_on()
        session.kind.choose_route(0)
        assert (session.caption, session.setup.goal.score) == ("ROUND 5: ENDLESS", 1800)
        resumed(session).abandon()
        assert saved_run(CONTENT, profile, Mode.TOUR) is None
    assert (session.summary().won, session.summary().rounds_won) == (True, 4)
    verify(CONTENT, session.replay())


def test_a_huge_score_is_saved_and_resumed():
    with Profile() as profile:
        session = sprint(profile)
        give(session, "snowball", "parrot")
        play_round(session)
        session.close()
        score = saved_run(CONTENT, profile, Mode.TOUR).summary().score
        assert score == session.summary().score > 10**120
        assert profile.take_notices() == []


def test_a_round_pays_its_wage_and_its_unspent_outs():
    session = play_until(sprint(), Stage.ROUTE)
    assert session.kind.payout == (("ROUND WON", 60), ("UNSPENT OUTS", 10), ("TREASURE", 7))


def shelf_of(odds, seed, locked=()):
    file = replace(run_file(CONTENT, "tour").tour.shop, shelf=4, odds=odds)
    game = Game(mode="tour", seed=seed, batter="peapod", difficulty="normal", locked=locked)
    return RarityShelf(ITEMS, file, game, visit=1)


def test_the_shop_sells_buys_back_reorders_and_rerolls_and_a_refusal_changes_nothing():
    terms = ShopTerms(slots=2, buys_back=0.5, reroll=4, reroll_rises=2, free_rerolls=1)
    shop = Shop(ITEMS, shelf_of({Rarity.COMMON: 1}, seed=1), terms, ["emerald"], coins=20)
    first, second = shop.offers[:2]
    shop.buy(first.id)
    for refused in (lambda: shop.buy(second.id), lambda: shop.sell("mirror"), lambda: shop.move(first.id, 2)):
        with pytest.raises(UserError):
            refused()
    shop.move(first.id, 0)
    assert (shop.carried, shop.coins) == ([first.id, "emerald"], 20 - first.item.price)
    shop.sell("emerald")
    prices = []
    for _ in range(3):
        prices.append(shop.reroll_price)
        shop.reroll()
        assert first.id not in [offer.id for offer in shop.offers]
    assert (prices, shop.coins) == ([0, 4, 6], 20 - first.item.price + ITEMS["emerald"].price // 2 - 10)


@pytest.mark.parametrize("coins", [0, 3, 11])
def test_the_first_shop_has_something_within_reach_and_nothing_locked(coins):
    locked = [name for name, item in ITEMS.items() if item.unlock]
    for seed in range(30):
        shelf = shelf_of(dict.fromkeys(Rarity, 1), seed, locked)
        offers = Shop(ITEMS, shelf, ShopTerms(first=True), [], coins).offers
        assert offers[0].affordable
        assert not {offer.id for offer in offers} & {*locked}


def test_classics_first_shop_has_something_within_reach():
    marked_down = 0
    for seed in range(12):
        session = new_run(CONTENT, None, run="two-rounds", seed=seed)
        play_round(session)
        offer = session.offers[0]
        marked_down += offer.item.price < session.kind.items[offer.id].price
        session.buy(offer.id)
        assert session.coins >= 0
    assert marked_down > 6
    verify(CONTENT, session.replay())


@pytest.mark.parametrize("seed", range(8))
def test_any_route_passes_through_all_eight_parks_each_with_its_own_boss_and_rule(seed):
    routes, taken = (
        RouteMap(CONTENT, Game(mode=Mode.TOUR, seed=seed, batter="peapod", difficulty="normal")),
        [],
    )
    for _ in range(8):
        choices = routes.choices(taken)
        assert len(set(choices)) == (2 if taken else 1)
        taken.append(choices[seed % len(choices)])
    bosses = [routes.record([], leg, 1).pitcher for leg in taken]
    regulars = [routes.record([], leg, 0).pitcher for leg in taken]
    assert len({leg.park for leg in taken}) == 8
    assert len({leg.rule for leg in taken}) >= 7  # few rules are fair in Midnight Yard
    assert len({*bosses, *regulars}) == 16
    assert all(leg.park not in RULES[leg.rule].not_in for leg in taken)
    assert routes.record(taken * 60, taken[0], 1).score > 10**300


def test_a_higher_stake_changes_the_round():
    low, high = sprint().kind, sprint(stake=2).kind
    assert (low.rule, low.setup.goal.score, low.setup.goal.outs) == (None, 500, 15)
    assert (high.setup.goal.score, high.setup.goal.outs) == (1000, 12)
    assert high.rounds[0].factor == high.rule.factor


def test_a_sleeping_item_does_nothing():
    session = sprint()
    tour = session.kind
    tour.adopt(
        [
            tour.rounds[0].model_copy(
                update={"items": ("fat-bat", "ice-lolly"), "rule": "lullaby", "ruled": True}
            )
        ]
    )
    assert [(slot.asleep, slot.now) for slot in tour.slots] == [(True, ""), (False, "+9 MULT")]
    assert session.setup.batter.contact == 1


def test_play_unlocks_items_batters_and_stakes():
    with Profile() as profile:
        before = Unlocks(CONTENT, profile, "sprint")
        assert [each.unlocked for each in before.batters] == [True] * 4 + [False] * 4
        with pytest.raises(UserError, match=r"Magic Bean is still locked\. Win a Tour"):
            new_run(CONTENT, profile, run="tour", batter="magic-bean")
        with pytest.raises(UserError, match="High is still locked"):
            sprint(profile, stake=2)
        session = play_until(sprint(profile), Stage.WON)
        assert "family-photo" in session.game.locked
        gained = {each.id for each in Unlocks(CONTENT, profile, "sprint").gained_since(before)}
        assert gained >= {"magic-bean", "2", "family-photo", "three-bean-salad"}
        assert gained.isdisjoint({"espresso", "glass-bat"})
    with Profile() as profile:
        assert "family-photo" not in sprint(profile, stake=2, batter="magic-bean").game.locked
        assert Unlocks(CONTENT, profile).batter("espresso").progress == (2, 4)
    assert sprint(None, stake=2, batter="espresso").game.locked == ()


@pytest.mark.parametrize(
    ("items", "style"),
    [
        (("jumping-bean",), Style()),
        (("sand-wedge", "moonshot"), Style(tilt=1)),
        (("skipping-stone", "railgun"), Style(tilt=-1)),
        (("left-hook", "black-hole"), Style(steer="left")),
        (("hot-sauce", "hourglass"), Style(steer="right", patient=True)),
    ],
)
def test_a_bot_bats_in_the_way_that_its_items_pay_for(items, style):
    session = sprint()
    give(session, *items)
    assert Shopper(CONTENT, "pro", session.kind).style() == style
    with session.start(Autopilot(CONTENT, "pro").source(session)) as derby:
        play_headless(derby)
    hold = next(play.swing.hold for play in session.plays if play.swing)
    assert hold == ({"left": -1, "right": 1, "": 0}[style.steer], style.tilt)


def test_the_command_line_lists_a_mods_items_and_reports_a_tour(cli):
    listed = json.loads(cli("--mods", MOD, "lab", "items", "--json").stdout)
    assert listed[-1] == {
        "id": "snowball",
        "name": "Snowball",
        "rarity": "rare",
        "blurb": ITEMS["snowball"].blurb,
    }
    report = json.loads(cli("run", "--tour", "--stake", 5, "--headless", "--seed", 1, "--json").stdout)
    assert (report["mode"], report["stake"], report["parks"], report["items"]) == (
        "tour",
        5,
        ["sandlot-field"],
        [],
    )


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--tour", "--stake", "6"], "the stakes go from 1 to 5"),
        (["--tour", "--stake", "0"], "the stakes go from 1 to 5"),
        (["--stake", "2"], "--stake is for a new Tour"),
        (["--run", "tour", "--daily"], "give one of them"),
        (["--run", "tuor"], "tour"),
    ],
)
def test_flags_that_make_no_tour_are_refused(cli, flags, message):
    result = cli("run", "--headless", *flags)
    assert result.returncode != 0
    assert message in result.stderr


def test_a_packs_batter_is_earned_in_a_tour_that_does_not_use_the_pack(home):
    feat = "{how: Hit one., measure: best-score, at_least: 1}"
    batter = f"Batter: {{name: Rookie}}\nTalent: {{name: Knack, blurb: None., unlock: {feat}}}\n"
    zipped(home / "rookie.zip", {"scenes/batters/rookie.yaml": batter})
    content = Content(GlobalOptions(packs=tuple(Shelf(home, lambda _: None).packs(lambda _: True))))
    with Profile() as profile:
        assert not Unlocks(content, profile).batter("rookie").unlocked
        session = new_run(content, profile, run="tour", seed=1)
        play_round(session)
        assert session.ranked and Unlocks(content, profile).batter("rookie").unlocked


def test_resuming_a_named_run_passes_over_a_later_save_of_another(cli, monkeypatch):
    with Profile() as profile:
        for run in ("two-rounds", "classic"):
            session = new_run(CONTENT, profile, run=run)
            with session.start(Recording([])) as derby:
                derby.step(3)
            session.close()
    monkeypatch.setattr("beanball.cli.runner.GameRunner.play", lambda _, session: print(session.game.run))
    assert cli("--mods", MOD, "run", "--resume", "--run", "Two Rounds").stdout == "two-rounds\n"
