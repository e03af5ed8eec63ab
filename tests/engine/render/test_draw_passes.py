"""The example of docs/drawing.md, as a game and as a mod, and the mistakes that its reader may make."""

import re
import runpy
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from beanball.mods.folders import CHECKOUT
from engine import ENGINE, DrawPass, Level, Plugin, UserError, View

PAGE = (CHECKOUT / "docs/drawing.md").read_text("utf-8")
FILES = {name: text for text, name in re.findall(r"(?s)```\w+\n(\S+ (\S+)\n.*?)```", PAGE)}
VIEW = View((0, 6, 10), (0, 0, 0), 45, 0.3, 16 / 9)


def yellow(pixels):
    """Gives the column of each pixel of the yellow ripple."""
    return np.nonzero((pixels[..., 0] > 0.8) & (pixels[..., 1] > 0.65) & (pixels[..., 2] < 0.4))[1]


@pytest.fixture
def example(tmp_path, monkeypatch):
    def write(file="", old="", new=""):
        assert old in FILES.get(file, "")
        for name, text in FILES.items():
            (tmp_path / name).write_text(text.replace(old, new) if name == file else text, "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return runpy.run_path(str(tmp_path / "game.py"))["game"]

    yield write
    sys.modules.pop("ripple", None)


def level_of(game):
    return Level(None, game.loader(), game.scene, plugins=[*ENGINE, sys.modules["ripple"].RIPPLES])


def test_the_pages_game_shows_its_ripples(example, photographer):
    photographer().screen.release()
    with example().test(draws=True, size=(320, 180)) as puppet:
        assert len(yellow(np.asarray(puppet.image()) / 255)) > 100


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_the_picture_follows_the_component_under_a_resting_camera(example, photographer, quality):
    camera = photographer(quality=quality)
    with level_of(example()) as level:
        spill, ripple = level.world.find("Spill"), sys.modules["ripple"].Ripple

        def seen():
            return yellow(camera.of_world(level.world, VIEW))

        assert seen().min() > 160
        spill.transform.position = -3, 0, 2
        assert seen().max() < 160
        spill.visible = False
        assert len(seen()) == 0
        spill.visible, spill[ripple].radius = True, 1
        small = len(seen())
        spill[ripple].radius = 2
        assert len(seen()) > 2 * small > 0
        spill.remove()
        assert len(seen()) == 0


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_local_pass_is_placed_by_its_shader_and_makes_no_rows_as_it_moves(
    example, photographer, quality, tmp_path
):
    placed = '"frame.glsl"\n#include "node.glsl"\n#define in_place (node_matrix() * vec4(in_centre, 1.0))'
    game = example("ripple.vert", '"frame.glsl"', placed)
    shader, ripple, made = tmp_path / "ripple.vert", sys.modules["ripple"], []
    shader.write_text(shader.read_text().replace("project(in_centre", "project(in_place"))
    rows, camera = ripple.RipplePass.rows, photographer(quality=quality)
    ripple.RipplePass.local = True
    ripple.RipplePass.rows = lambda *given: made.append(1) or rows(*given[:3], np.eye(4))
    with level_of(game) as level:
        spill = level.world.find("Spill")
        assert yellow(camera.of_world(level.world, VIEW)).min() > 160
        for _ in range(100):  # more than a row of the table of matrices holds
            level.world.spawn(ripple.Ripple(radius=0))
        late = level.world.spawn(spill.transform, ripple.Ripple(color=spill[ripple.Ripple].color))
        spill.remove()
        assert yellow(camera.of_world(level.world, VIEW)).min() > 160
        late.position = -3, 0, 2
        assert yellow(camera.of_world(level.world, VIEW)).max() < 160 and len(made) == 103


def test_a_component_that_is_not_watched_is_followed_too(example, photographer):
    camera = photographer()
    with level_of(example("ripple.py", "Watched", "Component")) as level:
        assert len(yellow(camera.of_world(level.world, VIEW))) > 100
        level.world.find("Spill")[sys.modules["ripple"].Ripple].color = 1, 0, 0
        assert len(yellow(camera.of_world(level.world, VIEW))) == 0


def test_a_shader_may_have_a_version_line_a_bom_and_includes_of_its_own(example, photographer, tmp_path):
    (tmp_path / "mine.glsl").write_bytes('\ufeff#include "frame.glsl"\r\n// café\r\n'.encode())
    game = example("ripple.frag", "// ripple.frag", '\ufeff#version 330\n#include "mine.glsl"')
    with level_of(game) as level:
        assert len(yellow(photographer().of_world(level.world, VIEW))) > 100


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("ripple.frag", "length(corner)", "length(comer)", r"ripple\.frag:9: .*comer"),
        ("ripple.vert", "in_color", "in_colour", r"ripple\.vert:9: .*in_colour"),
        ("ripple.vert", '"frame.glsl"', '"fame.glsl"', r"ripple\.vert:2: cannot read the shader 'fame.glsl'"),
        ("ripple.vert", '"frame.glsl"', '"bad.glsl"', r"bad\.glsl:2: "),
        ("ripple.frag", "void main", "void mane", r"ripple\.vert \+ .*ripple\.frag: .*main"),
        ("ripple.py", '"ripple.frag"', '"riple.frag"', r"riple\.frag: cannot read"),
        ("ripple.py", "component = Ripple", "", r"ripple\.py:12: a draw pass needs a `component`"),
        ("ripple.py", "def rows", "def row", r"ripple\.py:12: a draw pass needs a `rows` method"),
        ("ripple.py", "    shaders", "    phase = 'sold'\n    shaders", r"unknown phase 'sold'.*'solid'"),
    ],
)
def test_a_mistake_is_one_line_that_names_its_place(example, photographer, tmp_path, file, old, new, words):
    (tmp_path / "bad.glsl").write_text("\nfloat 3;\n")
    camera = photographer()
    with pytest.raises(UserError, match=words) as caught, level_of(example(file, old, new)) as level:
        camera.of_world(level.world, VIEW)
    assert str(caught.value).startswith(str(tmp_path)) and "\n" not in str(caught.value)


def test_a_plugin_lists_classes_of_pass():
    with pytest.raises(TypeError, match="a subclass of DrawPass, and not 'ripple'"):
        Level(None, None, None, plugins=[Plugin("odd", passes=[DrawPass, "ripple"])])


def test_declaring_a_pass_and_running_its_level_loads_no_gl(example, tmp_path):
    example()
    code = (
        f"import sys; sys.path.append({str(tmp_path)!r}); from ripple import RIPPLES;"
        "from engine import Level; Level(None, None, None, plugins=[RIPPLES]);"
        "print('moderngl' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=CHECKOUT).strip() == "False"


def test_a_mod_draws_in_a_park_and_plays_headless(cli, tmp_path, photographer):
    photographer()
    park = "extends: parks/base.yaml\nentities:\n  Spill:\n    Transform: {position: [0, 0.1, -6]}\n"
    files = {f"components/{name}": text for name, text in FILES.items() if name.startswith("ripple")}
    files["scenes/parks/wet.yaml"] = park + "    Ripple: {radius: 4, color: '#ff00ff'}\n"
    for name, text in files.items():
        (file := tmp_path / "wet" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    mod, picture = ("--mods", str(tmp_path / "wet")), tmp_path / "wet.png"
    done = cli(*mod, "shot", "wet", "--out", str(picture), "--size", "320x180", "--quality", "low")
    assert done.returncode == 0, done.stderr
    assert (np.abs(np.asarray(Image.open(picture), int) - (255, 0, 255)).max(2) < 40).sum() > 50
    done = cli(*mod, "play", "--park", "wet", "--headless", "--autoplay", "good")
    assert (done.returncode, done.stderr) == (0, "")
