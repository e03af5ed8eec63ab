"""TEXT SIZE. `Player.choose` also checks every page that any other test comes to."""

from statistics import median

import pytest

from beanball.menus.title_pages import PAGES
from beanball.modes import start
from beanball.screens.flow import Flow
from beanball.storage.settings import LARGEST_TEXT
from components.at_bat import Phase
from engine import Box, Label, Panel, World
from tests.rounds import CONTENT
from tests.text_fit import SMALL_WINDOW, faults, painted


def test_the_setting_enlarges_the_open_page_at_once_and_is_kept(open_game):
    player = open_game("key", SMALL_WINDOW)
    player.choose("SETTINGS", "VIDEO")
    before = player.page.painter.rects[player.page["Prompts"]].width
    player.choose(*["TEXT SIZE"] * 4)
    assert player.page.painter.text_scale == LARGEST_TEXT
    assert player.page.painter.rects[player.page["Prompts"]].width > 1.25 * before
    assert open_game().app.settings.text_size == LARGEST_TEXT


def test_every_page_of_the_title_has_larger_words_that_fit(open_game):
    player = open_game(size=SMALL_WINDOW)
    player.app.change_settings(text_size=LARGEST_TEXT)
    for name in PAGES.keys() - {"more"}:
        player.app.director.push(PAGES[name](player.app, player.app.director.screens[0]))
        player.wait(0.7)
        world = player.page.world
        assert faults(world) == [], name
        usual, large = (painted(world, scale)[1] for scale in (1, LARGEST_TEXT))
        assert median(large[node][1] / usual[node][1] for node in usual) > 1.1, name
        player.app.director.pop()


@pytest.mark.parametrize("late_ms", [0, 190])
def test_the_fullest_hud_fits_all_through_a_pitch(late_ms, open_game):
    player = open_game(size=SMALL_WINDOW)
    player.app.change_settings(text_size=LARGEST_TEXT)
    items = ["fat-bat", "railgun", "hard-hat", "eagle-eye", "rubber-pole"]
    session = start.quick_derby(CONTENT, None, park="windy-city-yard", items=items, rule="low-ceiling")
    player.app.director.push(Flow(player.app, session, card=False))
    player.wait(0.7)
    world, painter = player.play.derby.world, player.play.view.painter
    assert faults(world) == []
    player.swing(late_ms)
    while player.phase not in (Phase.WINDUP, Phase.OVER):
        player.wait(0.5)
        assert faults(world) == []
        painter.paint(SMALL_WINDOW)
        tray, card = (painter.rects.get(world.find(f"Hud/{name}")) for name in ("Tray", "PlayCard"))
        assert not (tray and card) or tray.x + tray.width < card.x
    assert painter.text_scale == LARGEST_TEXT
    assert world.find("Hud/PlayCard")[Box].size[0] > 400


def test_words_grow_only_as_far_as_they_have_room_and_the_check_sees_a_clash():
    with World() as world:
        plate = world.spawn("Plate", Box(size=(200, 70), stack="column"), Panel())
        words = "Some words that just fill three lines of this small plate."
        world.spawn("Note", Box(size=(200, 0)), Label(text=words, size=18, wrap=True), parent=plate)
        assert faults(world) == []
        for name, x in (("Left", -45), ("Right", 45)):
            world.spawn(name, Box(offset=(x, 200)), Label(text="NEAR BY", size=20))
        assert faults(world) == ["Left runs into Right"]


def test_a_runs_page_tells_its_difficulty_in_words(open_game):
    player = open_game()
    player.choose("CLASSIC")
    assert not any(letter.isdigit() for letter in player.text)
    player.choose("DIFFICULTY")
    assert "Compared with Normal: higher quotas, more special balls" in player.text


def test_the_longest_lists_fit(open_game):
    player = open_game(size=SMALL_WINDOW)
    player.app.change_settings(text_size=LARGEST_TEXT)
    player.choose("SETTINGS", "CONTROLS")
    assert faults(player.page.world) == []
    player.do("back")
    items = ["railgun", "rubber-pole", "bullseye", "uppercut", "hard-hat"]
    player.app.director.push(
        Flow(player.app, start.new_run(CONTENT, None, run="tour", items=items), card=False)
    )
    player.wait(0.3)
    player.do("pause")
    player.wait(0.7)
    assert "RAILGUN" in player.text
    assert faults(player.page.world) == []
