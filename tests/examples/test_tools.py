"""The tools on a game of its own, and a game that reloads its scenes."""

import json
import sys

import pytest
from PIL import Image

from engine import Label, Mesh, SceneError, Sign, Transform, UserError, play_sound, read_bitmap
from engine.tools.games import find_game, load_game
from tests.recordings import write_tone

SCRIPT = """
from components import Gem
from engine import LevelSystem, SceneGame

class Start(LevelSystem):
    def process(self, dt):
        self.world.find("Hero")

SceneGame("level.yaml", Start).play()
"""
LEVEL = """\
entities:
  Camera:
    Camera: {}
    Follow: {target: Hero, offset: [0, 0, 8], lag: 0}
  Hero: {Gem: {worth: 2}}
  Block:
    Mesh: {size: 3, color: "#ff0000", glow: 1}
    Transform: {position: [50, 0, 0]}
    Animation:
      playing: come
      clips:
        come:
          keys:
            - {at: 0, position: [50, 0, 0]}
            - {at: 1, position: [0, 0, 0]}
  Corner: {Box: {anchor: [0, 0], size: [300, 300]}, Panel: {color: "#0000ff"}}
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


@pytest.fixture
def folder(tmp_path):
    gem = "from engine import Component\nclass Gem(Component):\n    worth: int = 1\n"
    files = {
        "quest.py": SCRIPT,
        "components.py": gem,
        "level.yaml": LEVEL,
        "props/gem.yaml": "Label: {text: a}\n",
    }
    write(tmp_path / "quest", files)
    return tmp_path / "quest"


@pytest.mark.parametrize("game", ["minigolf", "fireflies", None])
def test_the_examples_and_a_new_game_pass_check(cli, request, tmp_path, game):
    folder = request.config.rootpath / "examples" / game if game else tmp_path / "new"
    if not game:
        cli("new", "game", folder)
    done = cli("check", folder)
    assert (done.returncode, done.stderr) == (0, "") and done.stdout.startswith("No errors in")


def test_schema_and_explain_know_a_games_own_words_and_no_baseball(cli, folder):
    ours = sys.modules["components"]
    schema = json.dumps(json.loads(cli("schema", folder).stdout))
    assert '"Gem"' in schema and '"Pitcher"' not in schema
    assert "level.yaml:5:" in cli("explain", folder / "level.yaml", "Hero").stdout.split("worth")[1]
    assert sys.modules["components"] is ours


@pytest.mark.parametrize(
    ("right", "wrong", "line", "meant"),
    [
        ("worth", "wroth", 5, "worth"),
        ("target: Hero", "target: Hreo", 4, "Hero"),
        ("at: 1,", "at: 1, target: Lid,", 15, "Lid"),
        ("at: 1,", "at: 1, set: {Mesh.glo: 1},", 15, "Mesh.glow"),
    ],
)
def test_check_reports_a_slip_at_its_line(cli, folder, right, wrong, line, meant):
    write(folder, {"level.yaml": LEVEL.replace(right, wrong)})
    done = cli("check", folder)
    assert done.returncode == 1 and f"level.yaml:{line}:" in done.stderr and f"'{meant}'" in done.stderr


def test_a_plugin_adds_a_warning(cli, folder):
    plugin = "Plugin('p', warnings=[lambda it: [Problem(it.scene.root.origin, 'odd')]])"
    script = "from engine import Plugin, Problem" + SCRIPT.replace("Start)", f"Start, plugins=[{plugin}])")
    write(folder, {"quest.py": script})
    done = cli("check", folder / "level.yaml")
    assert done.returncode == 0 and "level.yaml:1:1: warning: odd" in done.stdout


def test_shot_has_the_camera_the_widgets_and_the_keyframes_at_that_time(cli, folder, photographer):
    def pixels(at):
        out = folder / "out.png"
        cli("shot", folder / "level.yaml", "-o", out, "--size", "64x36", "--quality", "low", "--at", at)
        with Image.open(out) as image:
            return image.getpixel((5, 5)), image.getpixel((32, 18))

    (corner, before), (_, after) = pixels(0), pixels(2)
    assert corner == (0, 0, 255) and before[0] <= before[2] and after[0] > after[2] + 80


def test_what_is_no_game_or_does_not_run_gets_one_clear_error(cli, folder, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "is no game" in cli("check", tmp_path / "empty").stderr
    assert "is no game" in cli("schema", tmp_path / "empty").stderr
    game = find_game(folder / "props/gem.yaml")
    write(folder, {"components.py": "\n1 / 0\n"})
    with pytest.raises(UserError, match=r"components.py:2: ZeroDivisionError"):
        load_game(game.script)


def test_python_runs_only_for_a_game_that_is_named_and_never_in_a_pack(cli, tmp_path):
    files = {"game.py": "raise OSError('ran')\nSceneGame('a.yaml')", "a.yaml": "Mesh: {}"}
    write(tmp_path / "x.sealed/pack", files)
    write(tmp_path / "all/one", files)
    assert find_game(tmp_path / "x.sealed/pack") is find_game(tmp_path / "x.sealed/pack/a.yaml") is None
    said = cli("check", tmp_path / "all").stderr
    assert "game of its own" in said and "OSError" not in said


def test_every_scene_is_checked_at_the_start_and_nothing_else_is(folder):
    bad = "entities: {A: {Mehs: {}}}\n"
    write(
        folder,
        {
            "scores.yaml": "Ann: 3\nBo: 4\n",
            "notes.yaml": "a: [",
            "sized.yaml": "params: {n: }\nMesh: {size: $n}\n",
            "env/pyvenv.cfg": "",
            "env/lib/a.yaml": bad,
            "other/game.py": "SceneGame('a.yaml')",
            "other/a.yaml": bad,
            "part.yaml": "Mesh: {size: $n}\n",
            "whole.yaml": "extends: part.yaml\nparams: {n: 1}\nLabel: {size: $n}\n",
        },
    )
    with find_game(folder).test() as player:
        assert player.level.spawn("sized.yaml", n=2)[Mesh].size == (2, 2, 2)
    write(folder, {"props/late.yaml": bad})
    with pytest.raises(SceneError, match=r"late.yaml:1:.*'Mesh'"), find_game(folder).test():
        pass


def test_a_file_that_python_names_is_found_beside_the_game(folder, tmp_path, monkeypatch):
    Image.new("RGB", (3, 2)).save(folder / "ad.png")
    Image.new("RGB", (9, 9)).save(tmp_path / "ad.png")
    write_tone(folder / "ping.wav")
    monkeypatch.chdir(tmp_path)
    with find_game(folder).test() as player:
        play_sound(player.world, "ping.wav")
        assert read_bitmap("ad.png").size == (3, 2)
        assert [*player.level.mixer.clips] == [str(folder / "ping.wav")]


def test_a_sign_made_in_python_draws_its_picture_from_beside_the_game(folder, photographer):
    Image.new("RGB", (4, 4), "#00ff00").save(folder / "ad.png")
    with find_game(folder).test(draws=True, size=(64, 36)) as player:
        player.world.spawn(Sign(image="ad.png"), Transform(scale=(4, 4, 4)))
        red, green, blue = player.image().getpixel((32, 18))
    assert green > max(red, blue) + 60


def test_a_saved_scene_is_reloaded_and_a_broken_one_is_kept_as_it_was(folder):
    with find_game(folder).test() as player:

        def save(name, text):
            before = player.level
            write(folder, {name: text})
            player.wait(0.3)
            return player.level is not before, "".join(player.game.loader.errors.values())

        def spawned():
            return player.level.spawn("props/gem.yaml")[Label].text

        assert spawned() == "a"
        assert save("props/gem.yaml", "Label: {text: bb}\n") == (True, "")
        restarted, said = save("props/gem.yaml", "Label: {txet: ccc}\n")
        assert not restarted and "gem.yaml:1:" in said and spawned() == "bb"
        assert save("props/gem.yaml", "Label: {text: dddd}\n") == (True, "") and spawned() == "dddd"

        restarted, said = save("level.yaml", LEVEL.replace("target: Hero", "target: Heroo"))
        assert not restarted and "level.yaml:4:" in said
        restarted, said = save("level.yaml", LEVEL.replace("Hero", "Ann"))  # which the game's system needs
        assert not restarted and "Hero" in said
        player.level.restart()
        assert player.world.find("Hero")
        assert save("level.yaml", LEVEL + "  New: {}\n") == (True, "") and player.world.find("New")
