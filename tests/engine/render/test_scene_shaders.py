"""A scene's own shader: what it draws, its uniforms, its errors and its reloading."""

import numpy as np
import pytest
from typer.testing import CliRunner

from beanball.cli.main import app
from engine import QUALITIES, Environment, Mesh, SceneError, UserError
from engine.tools.games import find_game

LEVEL = """\
entities:
  Day: {Environment: {sun_angle: 0, sun_height: 89, haze: 100000}}
  Camera: {Transform: {position: [0, 6, 10]}, Camera: {look_at: [0, 0, 0]}}
  Floor: {Transform: {position: [0, -1, 0]}, Mesh: {shape: plane, size: 40}}
  Left:
    Transform: {position: [-2, 1, 0]}
    Mesh:
      shader: own.glsl
"""
TINTED = """\
uniform vec3 sky_color = vec3(1.0, 0.0, 1.0);  // a name that the engine has too
uniform float amount = 1.0, spare;
void surface(inout Surface s) {
    s.color = sky_color * amount;
    s.glow = 1.0;
}
"""


@pytest.fixture
def write(tmp_path):
    def write(shader, more=""):
        (tmp_path / "game.py").write_text('from engine import SceneGame\ngame = SceneGame("level.yaml")\n')
        (tmp_path / "level.yaml").write_text(LEVEL + more)
        (tmp_path / "own.glsl").write_bytes(shader.encode())
        return find_game(tmp_path / "level.yaml")

    return write


@pytest.fixture
def play(write, missing):
    def play(shader, more="", quality="high"):
        game = write(shader, more)
        game.quality = QUALITIES[quality]
        return game.test(draws=True, size=(160, 90))

    return play


def color_at(player, point):
    x, y = player.level.view.project(point)
    return player.image().getpixel((int(x * 160), int(y * 90)))


def about(*color):
    return pytest.approx(color, abs=30)


@pytest.mark.parametrize("quality", ["low", "high"])
def test_each_mesh_has_its_own_uniforms_or_else_the_shaders(play, quality):
    right = "  Right: {Transform: {position: [2, 1, 0]}, Mesh: {shader: own.glsl}}\n"
    saved_on_windows = "\ufeff#version 330\n" + TINTED.replace("\n", "\r\n")
    with play(saved_on_windows, '      uniforms: {sky_color: "#00ff00"}\n' + right, quality) as player:
        assert color_at(player, (-2, 1, 0)) == about(0, 255, 0)
        assert color_at(player, (2, 1, 0)) == about(255, 0, 255)
        player.world.find("Left")[Mesh].uniforms["amount"] = 0.5
        assert color_at(player, (-2, 1, 0)) == about(0, 128, 0)


@pytest.mark.parametrize(
    ("wrong", "said"),
    [({"amuont": 1}, "Did you mean 'amount'"), ({"sky_color": 1}, "is a vec3, and cannot be 1")],
)
def test_a_wrong_uniform_is_refused_as_python_sets_it(write, wrong, said):
    with write(TINTED, "      uniforms: {amount: 1}").test() as player:
        mesh = player.world.find("Left")[Mesh]
        for setting in (
            lambda: mesh.uniforms.__setitem__(*next(iter(wrong.items()))),
            lambda: mesh.uniforms.update(wrong),
            lambda: setattr(mesh, "uniforms", wrong),
            lambda: Mesh(shader=mesh.shader, uniforms=wrong),
        ):
            with pytest.raises(UserError, match=said):
                setting()
        assert mesh.uniforms == {"amount": 1}


@pytest.mark.parametrize("spare", ["", "uniform vec2 spare;"])
def test_a_save_that_outdates_a_uniform_does_not_stop_the_game(play, tmp_path, spare):
    with play(TINTED) as player:
        mesh = player.world.find("Left")[Mesh]
        mesh.uniforms = {"spare": 1.0}
        used = "s.glow = 1.0 + spare.x;" if spare else "s.glow = 1.0;"
        (tmp_path / "own.glsl").write_text(
            spare + TINTED.replace(", spare", "").replace("s.glow = 1.0;", used)
        )
        player.wait(1)
        mesh.uniforms["spare"] = 0.5
        assert color_at(player, (-2, 1, 0)) == about(255, 0, 255)
        assert len(player.game.errors()) == bool(spare)


def test_the_corners_need_not_be_darkened(play):
    with play(TINTED) as player:
        dark = player.image().getpixel((0, 89))
        player.world.find("Day")[Environment].vignette = 0
        assert player.image().getpixel((0, 89))[1] > dark[1] + 15


def test_moved_vertices_take_their_shadow_and_their_outline_along_as_time_passes(play):
    shader = "void vertex(inout Vertex v) { v.position.x += time > 1.0 ? 4.0 : 0.0; }"
    with play(shader, "      outline: 12\n") as player:
        before = np.asarray(player.image(), int)
        player.wait(1.5)
        after = np.asarray(player.image(), int)
        assert color_at(player, (2, -1, 0))[0] < color_at(player, (-2, -1, 0))[0] - 30
    assert np.abs(before[:, ::-1] - after).mean() < np.abs(before - after).mean() / 3


def test_what_it_discards_casts_no_shadow_and_has_no_outline(play):
    with play(
        "void surface(inout Surface s) { if (s.uv.x < 2.0) discard; }", "      outline: 12\n"
    ) as player:
        seen = np.asarray(player.image(), int)
        player.world.find("Left").visible = False
        assert np.abs(seen - np.asarray(player.image(), int)).max() < 8


def test_a_plane_is_cut_up_for_it_and_setting_the_opacity_makes_it_see_through(play):
    shader = """void vertex(inout Vertex v) { v.position.y += 2.0 - length(v.local); }
    void surface(inout Surface s) { s.color = vec3(fwidth(s.uv.x)); s.opacity = 0.5; }"""
    with play(shader, "      shape: plane\n      size: 4\n      segments: 8\n") as player:
        assert 90 < color_at(player, (-2, 2.7, 0))[0] < 150


@pytest.mark.parametrize(
    ("shader", "more", "message"),
    [
        (TINTED, "      uniforms:\n        amuont: 1\n", r"level.yaml:10:.*Did you mean 'amount'"),
        (TINTED, "      uniforms: {amount: lots}\n", r"level.yaml:9:.*amount.*lots"),
        ("\n\nuniform sampler2D map;\n" + TINTED, "", r"own.glsl:3:.*`image`"),
        ("/* void surface(inout Surface s) {} */", "", r"own.glsl:1:.*needs `void surface"),
    ],
)
def test_a_wrong_value_or_shader_is_an_error_at_its_line(write, shader, more, message):
    with pytest.raises(SceneError, match=message):
        write(shader, more).loader().load("level.yaml")


def test_check_compiles_it(write, tmp_path):
    write(TINTED.replace("* amount", "* amonut"))
    result = CliRunner().invoke(app, ["check", str(tmp_path)])
    assert result.exit_code == 1
    assert "own.glsl:4:" in result.output + str(result.exception)


def test_a_save_reloads_it_and_a_broken_one_is_shown_while_the_game_runs_on(play, tmp_path):
    with play(TINTED) as player:
        level = player.level
        player.image()
        (tmp_path / "own.glsl").write_text(TINTED.replace("s.glow = 1.0;", "s.glow = ;"))
        player.wait(1)
        player.image()
        assert [each.split(":")[:2] for each in player.game.errors()] == [["own.glsl", "5"]]
        (tmp_path / "own.glsl").write_text(TINTED.replace("1.0, 0.0, 1.0", "0.0, 0.0, 1.0") + "\n")
        player.wait(1)
        assert color_at(player, (-2, 1, 0)) == about(0, 0, 255)
        assert player.game.errors() == []
        assert player.level is level
