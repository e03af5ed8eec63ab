import math
import runpy
import sys

import pytest

from engine import (
    CHOSEN,
    TIMEOUT,
    Camera,
    Component,
    Follow,
    LevelSystem,
    Mesh,
    SceneError,
    SceneGame,
    Timer,
    UserError,
    Vector,
    play_sound,
)
from engine.audio.recipe import read_recipe
from engine.audio.recording import read_sound
from engine.audio.synth import synthesise
from engine.platform.virtual import VirtualWindow
from tests.recordings import write_tone

BEEP = {"sounds/beep": "layers: [{tone: [1], length: 0.1}]"}
CHASE = """
entities:
  Hero: {Transform: {position: [1, 0, 0]}}
  Camera: {Camera: {}, Follow: {target: Hero, offset: [0, 2, -4], look: [0, 1, 0], lag: 0.5}}
"""


class Lives(Component):
    left: int = 3


class RestartSystem(LevelSystem):
    def process(self, dt):
        if self.input.just_pressed("accept"):
            self.level.restart()


def test_a_scene_may_name_the_components_beside_its_systems_and_a_press_restarts_once(start):
    player = start("Lives: {left: 5}", RestartSystem)
    first = player.world
    first.single(Lives).left = 1
    player.tap("accept")
    assert (first.closed, player.world.single(Lives).left) == (True, 5)
    player.tap("mouse:right")
    assert player.game.running
    player.tap("key:escape")
    assert not player.game.running


def test_a_level_that_will_not_load_leaves_the_one_that_is_running(start, tmp_path):
    player = start("Lives: {}", RestartSystem)
    (tmp_path / "other.yaml").write_text("Lvies: {}")
    with pytest.raises(SceneError, match=r"other\.yaml:1:1.*Did you mean 'Lives'"):
        player.level.change_to("other.yaml")
    assert not player.world.closed


def test_copies_of_a_scene_file_need_no_names_and_take_a_place_and_params(start):
    player = start(
        "entities: {Shelf: {Transform: {position: [0, 5, 0]}}}",
        jar="{params: {wide: 1}, Mesh: {size: $wide}}",
    )
    plain = player.level.spawn("jar.yaml")
    wide = player.level.spawn("jar.yaml", at=(1, 2, 3), parent=player.world.find("Shelf"), wide=2)
    assert (plain[Mesh].size, wide[Mesh].size, wide.global_position) == ((1, 1, 1), (2, 2, 2), (1, 2, 3))
    assert (plain.path, wide.path, plain.scenery) == ("jar@1", "Shelf/jar@2", False)


@pytest.mark.parametrize("fps", [10, 60])
def test_a_camera_starts_on_its_target_and_lags_alike_at_any_frame_rate(start, fps):
    player = start(CHASE, fps=fps)
    hero, camera = player.world.find("Hero"), player.world.find("Camera")
    assert (camera.global_position, player.level.view.target) == ((1, 2, -4), (1, 1, 0))
    hero.position += Vector(x=1)
    player.wait(0.5)
    assert (camera.position.x, camera[Camera].look_at[0]) == pytest.approx((2 - 1 / math.e,) * 2, abs=1e-4)
    camera[Follow].turns, camera[Follow].lag = True, 0
    hero.face((1, 0, 0))
    player.wait()
    hero.remove()
    player.wait(1)
    assert camera.position == pytest.approx((-2, 2, 0), abs=1e-5)


def test_a_camera_in_a_hidden_branch_is_passed_over(start):
    player = start(
        """
        entities:
          Car: {visible: false, children: {Dash: {Camera: {fov: 80}}}}
          Above: {Camera: {fov: 30}}
        """
    )
    assert player.level.view.fov == 30
    player.world.find("Car").visible = True
    assert player.level.view.fov == 80


def test_a_misspelt_target_says_what_was_meant(start):
    with pytest.raises(UserError, match=r"Follow of 'Camera'.*Did you mean 'Hero'"):
        start(CHASE.replace("target: Hero", "target: Hreo"))


def test_a_repeating_timer_stops_when_it_is_discarded(start):
    player, rings = start("entities: {Bell: {Timer: {seconds: 0.5, repeat: true}}}"), []
    player.world.signals.connect(TIMEOUT, rings.append)
    player.wait(1.6)
    assert player.world.single(Timer).countdown.left == pytest.approx(0.4)
    player.world.find("Bell").discard(Timer)
    player.wait(2)
    assert len(rings) == 3


def test_a_sound_is_louder_on_its_own_side_and_fainter_from_afar(start, tmp_path):
    player = start("entities: {Eye: {Camera: {look_at: [0, 0, 5]}}}", **BEEP)
    mixer = player.level.mixer
    mixer.clips["beep"] = synthesise(read_recipe(tmp_path / "sounds/beep.yaml"))

    def peaks(at):
        play_sound(player.world, "beep", at)
        return abs(mixer.render(9600)).max(0)

    ahead, (left, right) = peaks((0, 0, 10)), peaks((10, 0, 0))
    assert left > 4 * right  # the camera looks along +z, so +x is on its left
    assert peaks((0, 0, 60)) == pytest.approx(ahead / 4, rel=0.01)
    assert peaks(None) == pytest.approx(ahead)


def test_a_connection_plays_a_sound_and_a_misspelt_one_is_an_error_at_its_line(start):
    scene = "Timer: {}\nconnections: [{signal: timeout, target: ., action: sound, with: {name: beep}}]"
    player = start(scene, **BEEP)
    player.wait(1.1)
    assert player.heard == ["beep"]
    with pytest.raises(SceneError, match=r"main\.yaml:2:.*Did you mean 'beep'"):
        start(scene.replace("beep", "bep"))


def test_the_pointer_finds_colliders_and_buttons_and_f3_shows_what_is_solid(start):
    player = start("""
        entities:
          Floor: {Mesh: {shape: plane, size: 20}, Collider: {}}
          Go: {Box: {anchor: [0, 0], size: [200, 100]}, Button: {}}
    """)
    chosen = []
    player.world.signals.connect(CHOSEN, chosen.append)
    player.point(player.level.view.project((2, 0, -3)))
    assert player.level.under_pointer().point == pytest.approx((2, 0, -3), abs=1e-3)
    player.click((0.05, 0.05))
    player.tap("key:f3")
    assert (chosen, len(player.world.find("Floor").children)) == ([player.world.find("Go")], 1)


def test_a_system_given_as_an_instance_or_a_function_is_refused():
    with pytest.raises(TypeError, match="each system's class"):
        SceneGame("main.yaml", print)


def test_three_lines_open_a_window_from_any_folder(desktop, tmp_path):
    (tmp_path / "red-box.yaml").write_text("Mesh: {}")
    (tmp_path / "game.py").write_text('from engine import SceneGame\n\nSceneGame("red-box.yaml").play()\n')
    process = desktop.launch(sys.executable, tmp_path / "game.py")
    desktop.window("Red Box")
    desktop.key("Escape")
    assert process.wait(timeout=60) == 0


def test_a_mistake_in_the_scene_ends_the_program_with_its_line_and_no_window(tmp_path):
    (tmp_path / "main.yaml").write_text("Mesh: {shape: spere}")
    with pytest.raises(SystemExit, match=r"main\.yaml:1:.*Did you mean 'sphere'"):
        SceneGame(tmp_path / "main.yaml").play()


def test_a_wrong_name_in_a_system_ends_the_program_with_that_line(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.platform.window.Window", lambda _, size: VirtualWindow(size, False))
    (tmp_path / "main.yaml").write_text("Mesh: {}")
    (script := tmp_path / "game.py").write_text(
        "from engine import LevelSystem, SceneGame, play_clip\nclass Run(LevelSystem):\n"
        "    def start(self): play_clip(self.world.root, 'Run')\nSceneGame('main.yaml', Run).play()"
    )
    with pytest.raises(SystemExit, match=r"game\.py:3: .*has no clips"):
        runpy.run_path(str(script))


def test_recordings_play_on_signals_and_as_ambience_that_follows_its_node(start, tmp_path):
    write_tone(tmp_path / "sounds/bell.flac")
    sea = str(write_tone(tmp_path / "audio/sea.ogg").resolve())
    player = start("""
        Timer: {}
        entities:
          Eye: {Camera: {look_at: [0, 0, 5]}}
          Sea: {Transform: {position: [0, 0, 40]}, Ambience: {sound: audio/sea.ogg, reach: 10}}
        connections:
          - {signal: timeout, target: ., action: sound, with: {name: bell, reach: null}}
          - {signal: timeout, target: Sea, action: remove}
    """)
    mixer = player.level.mixer
    mixer.clips[sea] = read_sound(tmp_path / "audio/sea.ogg").clip()
    assert mixer.render(45_000)[-9000:].std() == pytest.approx(0.5 / 2**0.5 / 4, rel=0.05)
    player.wait(1.1)
    mixer.render(66_000)
    player.wait()
    assert player.heard == ["sea.ogg", "bell"] and mixer.playing == []
