"""What a player's start loads, and what it leaves for later."""

import json
import subprocess
import sys
from unittest.mock import patch

import pytest

from beanball.menus.launch import start
from beanball.menus.title import TitlePage
from beanball.modes.session import Session
from beanball.modes.start import quick_derby
from beanball.storage.format import Format

_START = """
import json, sys
import beanball.cli.main
from beanball.app.shell import App
from beanball.content import Content
from beanball.menus.launch import start
from beanball.storage.profile import Profile
from engine import Box, Button, VirtualWindow

with Profile() as profile, App(VirtualWindow((320, 180)), Content(), profile) as app:
    start(app)
    app.frame()
    seen = {"first": list(sys.modules)}
    seen["faintest"] = min(box.opacity for _, (box, _) in app.director.top.world.query(Box, Button))
    app.frame()
    import beanball.menus.title_pages
    print(json.dumps(seen | {"later": list(sys.modules)}))
"""
_PLAY = """
import json, sys
from beanball.app.shell import App
from beanball.content import Content
from beanball.menus.launch import start
from beanball.modes.start import quick_derby
from beanball.storage.profile import Profile
from engine import VirtualWindow

with Profile() as profile, App(VirtualWindow((320, 180)), content := Content(), profile) as app:
    start(app, quick_derby(content, profile, seed=1))
    app.frame()
    print(json.dumps(list(sys.modules)))
"""
FOR_AUTHORS = (
    "engine.assets.gltf",
    "matplotlib",
    "rich",
    "beanball.workshop",
    "beanball.lab",
    "beanball.charts",
)
FOR_PLAY = ("beanball.derby", "beanball.view.ballpark", "beanball.screens.flow", "systems.hud", "sdl2")


@pytest.mark.parametrize("line", ["--version", "--help", "play --help", "lab hit --help"])
def test_asking_about_the_command_loads_none_of_the_game(line):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "beanball", *line.split()], capture_output=True, check=True
    )
    assert done.stdout and b"beanball.cli.main" in done.stderr and b"numpy" not in done.stderr


def test_the_menu_is_whole_before_a_park_loads_and_an_authors_tools_never_do():
    seen = json.loads(subprocess.check_output([sys.executable, "-c", _START]))
    assert seen["faintest"] == 1
    assert not set(seen["first"]).intersection(FOR_AUTHORS + FOR_PLAY)
    assert not set(seen["later"]).intersection(FOR_AUTHORS)
    assert "beanball.view.ballpark" in seen["later"]


def test_a_round_starts_without_the_parser_or_the_makers_of_gifs_and_sounds():
    *_, warm = (json.loads(subprocess.check_output([sys.executable, "-c", _PLAY])) for _ in range(2))
    assert "systems.hud" in warm
    assert not {"yaml", "beanball.view.clip", "engine.audio.recipe"}.intersection(warm)


def test_a_game_is_made_before_the_renderer_loads_so_that_it_can_load_while_the_window_opens():
    code = "import sys, engine; engine.SceneGame('main.yaml'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"engine.render.renderer", "engine.audio.recipe"}.intersection(loaded)


def save_a_run(open_game):
    player = open_game()
    player.choose("CLASSIC", "PLAY BALL!", "PLAY BALL!")
    player.wait(3)
    player.do("pause")
    player.choose("SAVE AND QUIT")
    return player.app.profile.folder.path / "runs"


def test_the_title_offers_a_saved_run_without_opening_it(open_game):
    save_a_run(open_game)
    with patch.object(Session, "resume", side_effect=AssertionError):
        player = open_game()
        assert "CONTINUE RUN" in player.text


def test_a_run_that_cannot_go_on_says_why_and_is_offered_no_more(open_game, capsys):
    for file in save_a_run(open_game).glob("*.json*"):
        file.write_text(file.read_text().replace("peapod", "no-such-bean"))
    player = open_game()
    player.choose("CONTINUE RUN")
    assert "it needs the batter 'no-such-bean'" in capsys.readouterr().err
    player.choose("SETTINGS")
    player.do("back")
    assert "CLASSIC" in player.text and "CONTINUE RUN" not in player.text


def test_a_game_from_the_command_line_makes_the_title_only_when_it_is_left(open_game):
    app = (player := open_game()).app
    start(app, quick_derby(app.content, app.profile))
    player.wait(0.2)
    assert not any(isinstance(each, TitlePage) for each in app.director.screens)
    app.director.top.flow.leave()
    player.wait(0.2)
    assert isinstance(app.director.top, TitlePage)


def test_ending_a_run_removes_its_save_without_decoding_it(open_game):
    runs, player = save_a_run(open_game), open_game()
    player.choose("CONTINUE RUN", "PLAY BALL!")
    player.wait(3)
    player.do("pause")
    with patch.object(Format, "decode", autospec=True, side_effect=Format.decode) as decode:
        player.choose("GIVE UP THE RUN", "GIVE UP")
        player.app.profile.folder.flush()
    assert not [*runs.glob("*.json*")]
    assert "beanball-run" not in [call.args[0].name for call in decode.call_args_list]
