import os

import pytest

from beanball.content import Content, GlobalOptions
from beanball.modes import start
from beanball.modes.verify import verify
from beanball.screens.flow import Flow
from beanball.view import derby_view
from components.at_bat import Phase
from engine import UserError

BALL = """\
from components.balls import SpecialBall
from engine.values import Color
class Yo(SpecialBall):
    label: str = "Yo"
    tint: Color = (1, 0, 0)
    cue_pitch: float = 1
"""
SYSTEM = """\
from components.balls.yo import Yo
from systems._pay import COINS
from systems.balls import BallSystem
class YoSystem(BallSystem[Yo]):
    def outcome(self, play):
        return play.award.paying("YO", COINS)
"""
PARK = "extends: parks/base.yaml\noverrides: {Park: {Park: {name: %s}}}\n"


@pytest.fixture
def save(tmp_path):
    def saved(name, text):
        file = tmp_path / "mod" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        second = file.stat().st_mtime_ns // 10**9 if file.exists() else 10**9
        file.write_text(text)
        saved.count += 1
        os.utime(file, ns=(0, second * 10**9 + saved.count))  # all within the same second

    saved.count = 0
    saved("components/balls/yo.py", BALL)
    saved("systems/balls/yo.py", SYSTEM)
    saved("systems/_pay.py", "COINS = 1\n")
    saved("scenes/parks/lot.yaml", PARK % "First")
    return saved


@pytest.fixture
def bat(open_game, save, tmp_path, monkeypatch):
    monkeypatch.setattr(derby_view, "_COMPARED_PARKS", 0)  # loading them is most of a reload's time
    monkeypatch.setattr("sys.dont_write_bytecode", False)

    def opened(mode):
        content = Content(GlobalOptions((tmp_path / "mod",)))
        player = open_game(content=content)
        session = mode(content, player.app.profile, park="lot")
        session.change(forced_ball="yo")
        player.app.director.push(Flow(player.app, session, card=False))
        player.wait(0.2)
        return player

    return opened


def next_pay(player):
    session = player.session
    thrown = len(session.kind.rounds[-1].pitches)
    player.until(lambda: len(session.kind.rounds[-1].pitches) > thrown)
    return dict(session.kind.rounds[-1].pitches[-1].payments)["YO"]


def test_a_save_takes_effect_at_the_next_pitch_and_the_count_goes_on(bat, save):
    player = bat(start.quick_derby)
    player.until(lambda: player.phase is Phase.PITCH)
    save("systems/_pay.py", "COINS = 2\n")
    save("scenes/parks/lot.yaml", PARK % "Other")
    assert [next_pay(player), next_pay(player)] == [1, 2]
    assert player.play.derby.at_bat.setup.park.name == "Other"
    assert (player.session.coins, player.play.derby.at_bat.pitch.number) == (3, 2)
    with pytest.raises(UserError, match="the rules differ"):
        verify(player.app.content, player.session.replay())


def test_a_broken_save_is_shown_until_it_is_mended_and_the_last_good_one_plays(bat, save):
    player = bat(start.cage)
    save("systems/_pay.py", "COINS = (\n")
    assert next_pay(player) == 1
    assert "_pay.py:1: SyntaxError" in player.app.notices.pinned

    save("systems/_pay.py", "COINS = 3\n")
    save("scenes/parks/lot.yaml", "overrides: [")
    assert next_pay(player) == 1
    assert "lot.yaml:" in player.app.notices.pinned

    save("scenes/parks/lot.yaml", PARK % "Other")
    assert next_pay(player) == 3
    assert player.app.notices.pinned is None


def test_a_hook_that_fails_in_play_gives_way_to_the_last_version_that_works(bat, save):
    player = bat(start.cage)
    player.do("pause")
    for name in ("Second", "Third"):
        save("systems/balls/yo.py", SYSTEM.replace("COINS)", "COINS // 0)"))
        save("scenes/parks/lot.yaml", PARK % name)
        player.wait(0.3)
        assert player.play.derby.at_bat.setup.park.name == name and player.play.derby.clock.paused
    player.choose("RESUME")
    assert next_pay(player) == 1
    assert "yo.py:6: ZeroDivisionError" in player.app.notices.pinned
    assert player.play.derby.at_bat.setup.park.name == "First"
    assert [each.number for each in player.session.kind.rounds[-1].pitches] == [1]


def test_a_game_with_no_mods_watches_nothing(open_game):
    player = open_game()
    player.app.director.push(flow := Flow(player.app, start.cage(player.app.content, None), card=False))
    player.wait(0.2)
    assert flow.reloader is None and player.app.recover is None
