"""What a Tour's screens must say and do for somebody who has not read the manual."""

from dataclasses import replace

import pytest

from beanball.modes.start import new_run
from beanball.screens.flow import Flow
from beanball.shop.library import tour_items
from components.at_bat import Phase
from components.hud import Hud
from engine import Label
from rules.count import written
from tests.beanball.screens.test_first_minutes import hud_words, swing_when_ready
from tests.beanball.screens.test_tour_screens import dismiss_unlocks, modded, open_shop_with, score_one
from tests.games import bat

__all__ = ["modded"]


@pytest.mark.parametrize("device", ["key", "pad"])
def test_right_and_left_go_from_route_to_route(open_game, modded, device):
    player = open_game(device, content=modded)
    session = new_run(modded, player.app.profile, seed=2, run="short")
    bat(session, "pro")
    player.app.director.push(Flow(player.app, session))
    player.wait(1)
    dismiss_unlocks(player)
    left, right = player.page["Routes"].children.values()
    for way, wanted in (("right", right), ("left", left)):
        player.do(way)
        assert player.page.menu.focus is wanted


def test_a_stage_says_what_it_took_of_a_hit_and_a_resumed_card_what_is_scored(open_game, modded):
    player = open_game(content=modded)
    open_shop_with(player, ["jumping-bean"], stages=3, factor=2)
    player.choose("NEXT ROUND")
    play, world = score_one(player), player.play.derby.world
    player.until(lambda: player.phase is Phase.RESULT and not world.single(Hud).uncounted)
    assert world.find("Hud/Tray/Line")[Label].text == f"+3 OF {written(play.award.steps[-1].score)}"
    player.do("pause")
    player.wait(1)
    assert "SCORES COUNT\nx2" in player.text
    player.choose("SAVE AND QUIT", "CONTINUE")
    assert "3 SO FAR" in player.text


def test_a_counted_green_takes_under_nine_seconds(open_game, modded):
    player = open_game(content=modded, fps=20)
    items = ["tuning-fork", "tape-measure", "jumping-bean", "heavy-purse", "green-thumb"]
    open_shop_with(player, items, stages=3)
    player.choose("NEXT ROUND")
    play, hit_at = score_one(player), player.now
    player.until(lambda: player.phase is Phase.PITCH)
    assert play.green and len(play.award.steps) >= 7
    assert player.now - hit_at < 9


def test_the_shop_and_the_gumball_say_what_a_ball_does_and_how_far_a_hit_splits(open_game, modded):
    player = open_game(content=modded)
    tour = open_shop_with(player, ["compost"]).kind
    tour.shop._shelf = {"ugly-duckling": replace(tour_items(modded)["ugly-duckling"], name="Stones")}
    player.page.stock()
    player.page.show()
    player.choose("Compost")
    assert "8 balls at most" in player.text
    player.do("back")
    player.choose("Stones")
    assert "SKIPPER: A ball that skips" in player.text
    player.choose("SNACKS", "Gumball", "BACK", "NEXT ROUND")
    player.tap("key:e")
    player.choose("Gumball")
    assert "splits in three" in player.text


def test_the_daily_page_opens_at_a_tour_that_is_under_way(open_game):
    player = open_game()
    player.choose("DAILY", "GAME", "PLAY TODAY'S RUN")
    assert "pays extra for a home run" in player.text
    player.choose("PLAY BALL")
    assert "RUN" in hud_words(player).split()
    player.swing()
    player = open_game()
    player.choose("DAILY", "CONTINUE")
    assert player.page.flow.session.mode == "daily_tour"


def test_the_lessons_advice_about_a_miss_goes_when_the_next_ball_is_hit(open_game):
    player = open_game()
    player.choose("BATTING CAGE", "LESSON")
    swing_when_ready(player, 200)
    player.until(lambda: player.phase is Phase.WINDUP)
    assert "That was late" in hud_words(player)
    swing_when_ready(player)
    player.wait(0.5)
    assert player.phase is Phase.FLIGHT
    assert "That was late" not in hud_words(player)
