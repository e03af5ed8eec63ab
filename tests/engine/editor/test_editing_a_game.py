"""A game of its own is edited with the mouse, and played from the editor."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from beanball.workshop.new_game import write_game
from engine import Label, Level, UserError, VirtualWindow
from engine.editor.document.live import LiveScene
from engine.editor.games import EditorLoop, GameProject
from engine.tools.games import find_game
from tests.author import Author

GOLF = Path(__file__).parents[3] / "examples" / "minigolf"


@pytest.fixture
def edit():
    with ExitStack() as stack:

        def edit(file):
            live = LiveScene(GameProject(find_game(file)), file)
            return Author(stack.enter_context(EditorLoop(VirtualWindow((1280, 720)))), live, file.parent)

        yield edit


@pytest.fixture
def level(tmp_path):
    write_game(tmp_path / "game")
    return tmp_path / "game" / "level.yaml"


def test_mini_golf_is_edited_with_the_mouse_and_played_and_esc_comes_back(edit, tmp_path):
    author = edit(shutil.copytree(GOLF, tmp_path / "golf") / "course.yaml")
    author.click_on("Gates/Green")
    assert author.selected == "Gates"
    author.tap("key:f")
    x, y = author.handle("y")
    author.drag((x, y), (x, y - 0.1))
    author.enter("Hole.par", "5")
    height = author.find("Gates").global_position[1]
    assert height > 0.5
    assert list(changes := author.changes()) == ["course.yaml"]
    assert changes["course.yaml"].count("\n+") == 2

    author.choose("Play")
    author.wait(0.2)
    playing = author.game.director.top
    assert isinstance(playing, Level)
    assert playing.world.find("Gates").global_position[1] == height
    assert playing.world.find("Score")[Label].text.split() == ["HOLE", "1", "PAR", "2", "STROKES", "0"]
    author.tap("key:r", "key:escape")  # R restarts the level, which replaces its screen.
    assert (author.game.director.screens, author.selected) == ((author.screen,), "Gates")


def test_a_new_games_level_takes_its_own_props_and_components_and_nothing_falls_in_the_editor(edit, level):
    author = edit(level)
    author.select("Bean")
    author.enter("Player.speed", "9")
    author.enter("Transform.position.1", "5")
    author.wait(1)
    assert author.find("Bean").global_position == (0, 5, 0)
    author.choose("Add")
    assert {item.shelf for row in author.screen.catalogue.rows for item in row} == {"yours", "basics"}
    author.choose("Coin")
    author.click((0.5, 0.6))
    assert "+    instance: coin.yaml\n" in author.changes()["level.yaml"]
    author.tap("key:f5")
    author.wait(0.4)
    world = author.game.director.top.world
    assert (world.find("Bean").global_position[1] < 4, "Coin" in world.root.children) == (True, True)
    author.tap("key:escape")
    assert author.game.director.top is author.screen


@pytest.mark.parametrize("when", ["start(self)", "process(self, dt)"])
def test_a_game_that_an_edit_has_broken_comes_back_to_the_editor_with_the_reason(edit, level, when):
    system = f"class Needy(LevelSystem):\n    def {when}: self.world.find('Score')\n"
    script = f"from engine import LevelSystem, SceneGame\n{system}GAME = SceneGame('level.yaml', Needy)"
    level.with_name("game.py").write_text(script)
    level.write_text("entities: {Score: {}, Eye: {Camera: {}}}")
    author = edit(level)
    author.select("Score")
    author.tap("key:delete", "key:f5")
    author.wait(0.2)
    assert author.game.director.screens == (author.screen,)
    assert "The game stopped" in author.status and "Score" in author.status
    author.chord("z")
    author.tap("key:f5")
    assert isinstance(author.game.director.top, Level)


def test_keyframes_play_in_the_editor_and_a_prop_plays_the_game_from_its_start(edit, level):
    keys = "[{at: 0, position: [0, 0, 0]}, {at: 2, position: [0, 4, 0]}]"
    animation = f"{{playing: up, clips: {{up: {{keys: {keys}}}}}}}"
    lift = f"entities:\n  Lift:\n    Mesh: {{}}\n    Animation: {animation}\n"
    level.with_name("lift.yaml").write_text(lift)
    author = edit(level.with_name("lift.yaml"))
    author.wait(2)
    assert author.find("Lift").global_position[1] == pytest.approx(4)
    author.tap("key:f5")
    assert author.game.director.top.scene.file.name == "level.yaml"


TOOLED = """\
from engine import CatalogueItem, Component, EditorCommand, EditorTool, Plugin, SceneGame

class Door(Component):
    locked: bool = False

class DoorTool(EditorTool):
    def commands(self):
        return [EditorCommand("Lock", "l", self.lock, "Locks the door.", "edits")]

    def catalogue(self):
        return [CatalogueItem("doors", "Door", {"Mesh": {}, "Door": {}})]

    def lock(self):
        path = self.editor.selected
        self.editor.edit("Lock", lambda writer: writer.set(path, ("Door", "locked"), "true"))

GAME = SceneGame("room.yaml", plugins=[Plugin("doors", tools=[DoorTool])])
"""


def test_a_plugin_gives_the_editor_a_button_and_a_prop_and_its_python_is_read_again(edit, tmp_path):
    (tmp_path / "game.py").write_text(TOOLED)
    (tmp_path / "room.yaml").write_text("entities:\n  Floor: {Mesh: {}}\n")
    author = edit(tmp_path / "room.yaml")
    for button in ("Add", "doors", "Door", "Lock"):
        author.choose(button)
    assert "+    Door: {locked: true}\n" in author.changes()["room.yaml"]
    author.save("game.py", TOOLED + "oops(")
    assert "SyntaxError" in author.error
    author.save("game.py", TOOLED.replace("= False", "= False\n    width: float = 1"))
    author.enter("Door.width", "2")
    assert "width: 2" in author.changes()["room.yaml"]


def test_a_broken_scene_of_a_game_is_refused_before_any_window_opens(level):
    level.write_text("entities: {A: {Plaier: {}}}")
    with pytest.raises(UserError, match="unknown component 'Plaier'"):
        LiveScene(GameProject(find_game(level)), level)


WARY = """\
from engine import Mesh, Plugin, Problem, SceneGame

def glaring(subject):
    return [Problem(text.origin, "too bright") for mesh, text in subject.written(Mesh) if mesh.glow > 5]

GAME = SceneGame("room.yaml", plugins=[Plugin("wary", warnings=[glaring])])
"""


def test_a_plugins_warning_is_shown_until_an_edit_mends_it(edit, tmp_path):
    (tmp_path / "game.py").write_text(WARY)
    (tmp_path / "room.yaml").write_text("entities:\n  Lamp: {Mesh: {glow: 9}}\n")
    author = edit(tmp_path / "room.yaml")
    warnings = author.panels["Messages/Warnings"]
    assert (warnings.visible, warnings[Label].text) == (True, "room.yaml:2   too bright")
    author.select("Lamp")
    author.enter("Mesh.glow", "1")
    author.wait()  # The edit is drawn first.
    assert not warnings.visible
