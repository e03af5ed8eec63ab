from dataclasses import replace

import pytest

from beanball.derby import round_setup
from beanball.modes.session import Session
from beanball.modes.start import new_run
from beanball.screens.finale import FinaleScreen
from beanball.screens.flow import Flow
from beanball.screens.results import ResultsPage
from beanball.view.ceremony import Ceremony
from components.preferences import Preferences
from components.show_signals import firework_burst
from engine.errors import UserError
from engine.ui.widgets import Box, Label
from engine.visuals import Crowd, Sign
from rules.play import Goal
from tests.rounds import CONTENT

SIZE = (960, 540)
PITCHERS = "lobbin-lima", "backyard-benny", "lobbin-lima", "the-alien"


def play_a_short_run(player, late_ms=0):
    """Two rounds of one home run each. The second is batted `late_ms` late."""
    whole = new_run(CONTENT, None, seed=1)
    plan = [
        replace(each, goal=Goal(quota=1, outs=outs))
        for each, outs in zip(whole.plan, (9, 9 if not late_ms else 1), strict=False)
    ]
    player.app.director.push(Flow(player.app, Session(CONTENT, None, whole.game, plan), card=False))
    player.wait(0.1)
    player.finish_round()
    player.choose("TO THE SHOP", "NEXT ROUND", "PLAY BALL!")
    player.finish_round(late_ms)


@pytest.mark.parametrize("skips", [False, True])
def test_a_won_run_has_its_ceremony_and_then_its_figures(skips, open_game):
    player = open_game()
    play_a_short_run(player)
    screen = player.page
    assert isinstance(screen, FinaleScreen)
    player.wait(0.5)
    if skips:
        player.do("swing")
    player.until(lambda: player.page is not screen, seconds=0.2 if skips else 12)
    assert "CHAMPION!" in player.text
    assert player.app.director.screens[-2] is screen
    player.choose("MENU")
    assert screen.finale.world.closed


def test_a_lost_run_has_none(open_game):
    player = open_game()
    play_a_short_run(player, late_ms=200)
    assert "RUN OVER" in player.text


def test_a_broken_scene_costs_only_the_ceremony(open_game, monkeypatch):
    def broken(*_):
        raise UserError("stage.yaml:3: no such shape")

    monkeypatch.setattr("beanball.screens.flow.Ceremony", broken)
    player = open_game()
    play_a_short_run(player)
    assert isinstance(player.page, ResultsPage)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_champion_lifts_the_trophy_among_the_beaten_pitchers(reduced_motion):
    rounds = [round_setup(CONTENT, pitcher=pitcher, batter="pinto") for pitcher in PITCHERS]
    ceremony = Ceremony(CONTENT, rounds, None, Preferences(reduced_motion=reduced_motion))
    world, views, title_sizes, bursts = ceremony.world, set(), set(), []
    stage = world.find("Ceremony")
    world.signals.connect(firework_burst, bursts.append)
    assert stage.find("Caption")[Label].text == "3 PITCHERS BEATEN"
    assert stage.find("Plaque/Name")[Sign].text == "PINTO"
    champion, *pitchers = (node for node in world.root.children.values() if "Torso" in node.children)
    assert len({node.transform.position for node in pitchers}) == 3
    while not ceremony.over:
        views.add(view := ceremony.view(SIZE))
        if stage.find("Title").visible:
            title_sizes.add(stage.find("Title")[Box].scale)
            x, y, z = stage.find("Trophy").global_position
            assert y > champion.find("Torso/Head/Eyes").global_position[1]
            for place in ((x, y + 1.2, z), champion.global_position):
                assert all(0 < share < 1 for share in view.project(place))
        ceremony.update(0.1)
    assert len(bursts) > 10
    assert {crowd.excitement for _, (crowd,) in world.query(Crowd)} == {1}
    assert (len(views) == 1, title_sizes == {1}) == (reduced_motion, reduced_motion)
    ceremony.close()


@pytest.mark.parametrize(("count", "caption"), [(1, "1 PITCHER BEATEN"), (2, "2 PITCHERS BEATEN")])
def test_the_opening_finds_even_a_short_line_of_pitchers(count, caption):
    rounds = [round_setup(CONTENT, pitcher=pitcher) for pitcher in PITCHERS[:count]]
    ceremony = Ceremony(CONTENT, rounds, None, Preferences())
    _, *pitchers = (node for node in ceremony.world.root.children.values() if "Torso" in node.children)
    seen = [ceremony.view(SIZE).project(node.global_position) for node in pitchers]
    assert ceremony.world.find("Ceremony/Caption")[Label].text == caption
    assert any(point and 0.25 < point[0] < 0.75 for point in seen)
    ceremony.close()
