from dataclasses import replace
from functools import partial

import pytest

from beanball.content import Content, GlobalOptions
from beanball.games.tour.screens.faces import face_of
from beanball.games.tour.screens.snacks import PocketPage
from beanball.modes.run_file import TOUR, run_file
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.modes.unlocks import Unlocks
from beanball.screens.finale import FinaleScreen
from beanball.screens.flow import Flow
from beanball.shop.library import boss_rules, tour_items
from beanball.shop.stock import catalogue
from beanball.view import charts
from beanball.view.icons import icon, pictures
from beanball.view.run_hud import carried
from components.at_bat import Phase
from components.marks import barred_marks
from components.show_signals import step_counted
from engine.ui.widgets import Box, Button, Label
from engine.values import to_id
from rules.count import written
from rules.units import Units
from tests.beanball.packs.zips import written as written_mod
from tests.games import bat
from tests.rounds import CONTENT

SHORT_TOUR = """
name: Short Tour
tour:
  parks: {sandlot-field: {factor: 1}, farmyard: {factor: 1}, quarry: {factor: 1}}
  goals: [10, 10]
  rounds: [1]
  stages: [{mood: Calm}]
  endless: 2
  outs: 12
  slots: 5
  wage: 200
  most_outs_paid: 8
  shop: {shelf: 4, odds: {common: 1}, buys_back: 50%, reroll: 4, reroll_rises: 2}
  prizes: {purse: {name: Fat Purse, blurb: 25 coins., coins: 25}}
  stakes: [{name: Backyard, blurb: As it comes.}, {name: Minors, blurb: Dearer., prices: 1.25}]
"""
RULES = "\n".join(f"{name}: {{name: Calm, blurb: Nothing changes.}}" for name in boss_rules(CONTENT))
ITEMS = """
lucky-sock: {name: Lucky Sock, blurb: x1000 Mult., rarity: rare, price: 1, triggers: [&big {times: 1000}]}
odd-sock: {name: Odd Sock, blurb: More., rarity: rare, price: 1, triggers: [*big, *big, *big, *big, *big]}
"""


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    """The game with a mod that adds a Tour of two rounds, whose bosses' rules do nothing."""
    mod = tmp_path_factory.mktemp("mod")
    for path, text in {"runs/short": SHORT_TOUR, "tour/rules/calm": RULES, "tour/items/socks": ITEMS}.items():
        file = mod / "scenes" / f"{path}.yaml"
        file.parent.mkdir(parents=True)
        file.write_text(text, encoding="utf-8")
    return Content(GlobalOptions(mods=(mod,)))


@pytest.fixture
def open_game(open_game):
    return partial(open_game, fps=6)


def dismiss_unlocks(player):
    told = ""
    while "UNLOCKED!" in player.text:
        told += player.text
        player.choose("GREAT!")
    return told


def assert_it_fits(player):
    painter = player.page.painter
    painter.paint(player.app.size)
    for node, (x, y, width, height) in painter.rects.items():
        if Label in node or Button in node:
            assert 0 <= x <= painter.size[0] - width, node
            assert 0 <= y <= painter.size[1] - height, node


def open_shop_with(player, items, **terms):
    """A Tour at its first shop, carrying these."""
    app = player.app
    session = new_run(app.content, app.profile, seed=2, run="short")
    bat(session, "pro")
    session.kind.choose_route(0)
    session.kind.shop.carried[:] = items
    session.kind.move(items[0], 0)
    session.kind._change_round(**terms)
    session.kind._equip()
    app.director.push(Flow(app, session, card=False))
    player.wait(1)
    return session


def score_one(player):
    while not (play := player.swing()).award.steps:
        pass
    return play


@pytest.mark.parametrize("device", ["mouse", "key", "pad"])
def test_one_device_alone_plays_a_tour_from_the_title_to_its_end(open_game, modded, device):
    player = open_game(device, size=(960, 540), content=modded)
    player.choose("MORE", "STAKE", "PLAY BALL!")
    assert "SHORT TOUR" in player.text, "the second stake is locked"
    player.choose("STAKE", "PLAY BALL!")
    assert {"SCORE 10 BEFORE 12 OUTS", "CALM"} <= set(player.text.splitlines())
    player.choose("PLAY BALL!")
    player.finish_round()
    player.until(lambda: "UNSPENT OUTS" in player.text, seconds=3)
    player.choose("PICK THE NEXT PARK")
    dismiss_unlocks(player)
    assert_it_fits(player)
    assert "SCORE 10 IN 12 OUTS" in player.text
    player.choose("QUARRY")
    session = player.page.flow.session
    tour = session.kind
    first, second = (offer.id for offer in tour.offers()[:2])
    player.choose(tour.items[first].name, tour.items[second].name, "REROLL")
    assert (tour.owned, tour.shop.rerolls) == ([first, second], 1)
    player.choose(tour.items[first].name, ">")
    assert tour.owned == [second, first]
    assert_it_fits(player)
    coins = session.coins
    player.choose("SELL")
    assert (tour.owned, session.coins) == ([second], coins + tour.items[first].price // 2)

    player.choose("SAVE AND QUIT", "CONTINUE TOUR", "NEXT ROUND", "PLAY BALL!")
    session = player.session
    assert (session.setup.park.id, session.kind.owned) == ("quarry", [second])
    player.finish_round()
    assert isinstance(player.page, FinaleScreen)
    player.wait(1)
    player.do("swing")
    player.wait(1.5)
    assert "Minors" in dismiss_unlocks(player)
    assert "THE TOUR IS WON!" in player.text
    if device == "key":
        player.choose("PLAY ON WITHOUT END")
        assert "PARK 3: ENDLESS" in player.text
        player.choose("FARMYARD", "NEXT ROUND")
        assert "ROUND 3: ENDLESS" in player.text
    else:
        if device == "pad":
            player.do("back")
            player.choose("CONTINUE TOUR")
        session = player.page.flow.session
        player.choose("RETIRE A CHAMPION")
        assert (session.stage, "CHAMPION!" in player.text) == (Stage.OVER, True)
        player.choose("MENU", "MORE", "COLLECTION")
        assert "1 OF" in player.text
        assert_it_fits(player)


@pytest.mark.parametrize(
    ("device", "control"), [("mouse", "mouse:middle"), ("key", "key:e"), ("pad", "pad:x")]
)
def test_one_device_alone_buys_a_level_a_slot_and_snacks_and_eats_them(open_game, modded, device, control):
    player = open_game(device, size=(960, 540), content=modded)
    tour = open_shop_with(
        player, ["jumping-bean", "tape-measure", "glass-bat", "mirror", "parrot"], stages=3
    ).kind
    player.choose("Jumping", "LEVEL 2", "ONE MORE", "SNACKS", "Gumball", "Pretzel")
    assert_it_fits(player)
    player.do("back")
    assert (tour.slots[0].item.level, tour.slot_count, tour.pocket) == (2, 6, ["gumball", "pretzel"])
    player.choose("NEXT ROUND")
    player.until(lambda: player.phase is Phase.PITCH)
    player.tap(control)
    player.until(lambda: isinstance(player.page, PocketPage))
    assert tour.tally.pitches == 1, "the pitch that was on its way is not dropped"
    player.choose("Gumball", "BOMB")
    player.until(lambda: player.phase is Phase.WINDUP)
    assert player.play.derby.at_bat.pitch.park_ball.id == "bomb"
    player.do("pause")
    player.choose("EAT A SNACK", "Pretzel")
    hud = player.play.derby.world.find("Hud/Run")
    assert hud.find("Snacks/Words")[Label].text == "EATEN: GUMBALL, PRETZEL"
    assert hud.find("Fight/Stage")[Label].text == "STAGE 1 OF 3: CALM"


def test_the_daily_page_offers_a_tour(open_game):
    player = open_game()
    player.choose("DAILY", "GAME", "PLAY TODAY'S RUN")
    assert (player.page.flow.session.mode, "ROUND 1 OF 16" in player.text) == ("daily_tour", True)


def test_items_are_reordered_by_dragging_and_by_the_bumpers(open_game, modded):
    player = open_game(content=modded)
    tour = open_shop_with(player, ["tape-measure", "jumping-bean", "glass-bat"]).kind
    painter = player.page.painter
    for act, name in (
        (lambda: player.press("mouse:left"), "Tape"),
        (lambda: player.release("mouse:left"), "Glass"),
    ):
        x, y = painter.rects[player.button(name)].centre
        player.point((x / painter.size[0], y / painter.size[1]))
        act()
    assert tour.owned == ["jumping-bean", "glass-bat", "tape-measure"]
    player.tap("pad:left-bumper")
    assert tour.owned == ["jumping-bean", "tape-measure", "glass-bat"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_score_is_counted_item_by_item_and_only_then_added(open_game, modded, reduced_motion):
    player = open_game(content=modded)
    player.app.change_settings(reduced_motion=reduced_motion)
    open_shop_with(player, ["tape-measure", "second-helping", "jumping-bean"], stages=0)
    player.choose("NEXT ROUND")
    world, heard, lines, jumped = player.play.derby.world, [], {}, set()
    world.signals.connect(step_counted, heard.append)
    play, tray = score_one(player), world.find("Hud/Tray")
    player.until(lambda: tray.visible)
    while not (line := tray.find("Line")[Label].text).startswith("+"):
        lines[line] = world.find("Hud/Count/Goal/Figure")[Label].text
        jumped |= {item.name for item in tray.find("Items").children.values() if item[Box].offset[1]}
        player.wait()
    assert list(lines.items())[-2:] == [("TAPE MEASURE  +350 FT", "0"), ("JUMPING BEAN  +3 MULT", "0")]
    assert heard == list(enumerate(play.award.steps))
    assert jumped == (set() if reduced_motion else {"0", "2"})
    player.wait(0.5)
    assert player.phase is Phase.RESULT
    assert (line, world.find("Hud/Count/Goal/Figure")[Label].text) == (f"+{play.score:,}", f"{play.score:,}")


def test_a_skipped_count_shows_its_sum_and_a_huge_one_fits(open_game, modded):
    player = open_game(content=modded)
    open_shop_with(player, ["lucky-sock", "odd-sock"], stages=0)
    player.choose("NEXT ROUND")
    play, hud = score_one(player), player.play.derby.world.find("Hud")
    player.wait(1.2)
    player.do("swing")
    player.wait(0.55)
    assert play.score > 10**20
    assert hud.find("Tray/Line")[Label].text == f"+{written(play.score)}"
    assert hud.find("Count/Goal/Figure")[Label].text == written(play.score)
    player.until(lambda: not hud.find("Tray").visible, seconds=1)


def test_classic_shows_its_items_its_score_its_odds_and_its_whole_spray(open_game, monkeypatch):
    player = open_game()
    session = new_run(CONTENT, player.app.profile, seed=1, difficulty="hard")
    bat(session, "pro")
    offer, score = session.offers[0], session.summary().score
    session.buy(offer.id)
    player.app.director.push(Flow(player.app, session))
    player.choose("NEXT ROUND")
    roll = session.setup.park.balls[0]
    assert replace(roll, chance=roll.chance * 2).describe(CONTENT.effects) in player.text
    player.choose("PLAY BALL!")
    hud = player.play.derby.world.find("Hud")
    assert (hud.find("Purse/Score/Figure")[Label].text, hud.find("Run/Items").visible) == (f"{score:,}", True)
    player.do("pause")
    player.wait(0.5)
    assert {offer.item.name.upper(), f"{score:,}"} <= set(map(str.strip, player.text.splitlines()))
    dots = []
    monkeypatch.setattr(charts, "_dot", lambda *dot, **_: dots.append(dot))
    player.choose("GIVE UP THE RUN", "GIVE UP")
    assert len(dots) - 3 == sum(bool(pitch.hit) for pitch in session.replay().rounds[0].pitches) > 0


def test_the_collection_says_how_to_earn_what_is_locked(open_game):
    player = open_game("pad")
    player.choose("THE TOUR", "COLLECTION")
    items = Unlocks(CONTENT, player.app.profile).items
    place = next(place for place, entry in enumerate(items) if not entry.unlocked)
    for way in ["down"] * (place // 13) + ["right"] * (place % 13):
        player.do(way)
    assert {items[place].name, "LOCKED"} <= set(player.text.splitlines())
    assert items[place].how in face_of(CONTENT, items[place]).blurb


def test_every_item_rule_and_prize_has_an_icon_of_its_own():
    known, prizes = pictures(CONTENT.loader), run_file(CONTENT, TOUR).tour.prizes.values()
    names = {*tour_items(CONTENT), *catalogue(CONTENT).items, *boss_rules(CONTENT)}
    names |= {to_id(prize.name) for prize in prizes}
    assert not names - known.keys()
    assert len({known[name] for name in names}) == len(names)


def test_things_with_no_icon_are_still_told_apart():
    lucky, odd = (icon(CONTENT.loader, name, (1, 0, 0), 50).rows() for name in ("lucky-sock", "odd-sock"))
    assert lucky.tolist() != odd.tolist()


@pytest.mark.parametrize(("direction", "span"), [(-30, (-45, -10)), (10, (-10, 10)), (11, (10, 45))])
def test_the_field_that_a_rule_bars_is_marked(direction, span):
    rule = boss_rules(CONTENT)["no-repeats"]
    assert [(mark.left, mark.right) for mark in barred_marks(rule, direction)] == [span]
    assert not barred_marks(rule, None)


def test_a_mods_run_shows_no_record_of_the_games_own(open_game, modded):
    player = open_game(content=modded)
    player.choose("MORE")
    assert "A mod's run sets no record." in player.text


def test_an_added_item_with_the_name_of_another_leaves_it_its_own_icon(tmp_path):
    twin = 'shop: {twin: {name: Fat Bat, blurb: Another., price: 1, color: "#553311"}}'
    content = Content(GlobalOptions((written_mod(tmp_path, {"scenes/additions.yaml": twin}),)))
    session = new_run(content, None)
    for name in ("fat-bat", "twin"):
        session.kind.take(name)
    assert [badge.id for badge in carried(session, Units())] == ["fat-bat", "twin"]
