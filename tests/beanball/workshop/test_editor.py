import ctypes
import shutil
import sys
from ctypes.util import find_library

import esper
import numpy as np
import pytest

from beanball.content import SCENES, Content
from beanball.view.ballpark import Ballpark
from beanball.workshop.editor.trial import TrialTool
from engine.editor import screen
from engine.input.events import ScrollEvent
from engine.render import programs
from engine.visuals import Light, Mesh, Surface
from tests.player import Player

PARK = """\
extends: parks/base.yaml
overrides:
  Park: {Park: {name: Test, gravity: 1}}
entities:
  Lamp: {instance: lamp.yaml, Transform: {position: [-10, 9, -60]}}
  Twin: {instance: lamp.yaml, Transform: {position: [10, 9, -60]}}
connections: [{signal: home_run, target: Lamp, action: flash}]
"""
LAMP = """\
entities:
  Bulb:
    Mesh: {shape: sphere, size: 8}
    Light: {range: 10, halo: 1}
    Spin: {}
"""
SMALL_PARK = """\
entities:
  Park: {Park: {name: Small, pitcher: the-gale}}
  Wall: {Wall: {points: [{angle: -45, distance: 90, height: 3}, {angle: 45, distance: 90, height: 3}]}}
  Cameras: {children: {Batter: {Camera: {look_at: [0, 2, -9]}, Transform: {position: [0, 2, 9]}}}}
  Lamp: {instance: lamp.yaml, Mesh: {}, Sign: {text: A}, Crowd: {}, Emitter: {stream: yes}}
"""


@pytest.fixture
def edit(open_editor):
    return lambda park=PARK, draws=False: open_editor({"park.yaml": park, "lamp.yaml": LAMP}, draws)


def contents(park):
    def plain(part):
        return part.geometry.vertices.tobytes() if isinstance(part, Surface) else part

    return [
        (node.path, node.groups, node.visible, node.scenery, [plain(part) for part in node.components])
        for node in park.root.walk()
    ]


def test_a_reloaded_world_equals_a_freshly_loaded_one(edit):
    author = edit()
    author.tap("key:h")
    author.wait(0.25)
    assert author.find("Lamp/Bulb")[Mesh].glow > 0
    author.save("park.yaml", PARK + "remove: [Trees]\n")
    author.save("lamp.yaml", LAMP.replace("size: 8", "size: 3"))
    author.live.reload()
    with Ballpark(Content(), author.folder / "park.yaml") as fresh:
        assert contents(author.live.preview.park) == contents(fresh)
    assert "Trees" not in author.live.preview.park.root.children


@pytest.mark.platform
def test_saving_a_prop_shows_in_each_instance_and_keeps_the_camera_and_selection(edit):
    author = edit()
    author.tap("key:q")
    for whole_then_part in ("Twin", "Twin/Bulb"):
        author.click_on("Twin/Bulb")
        assert author.selected == whole_then_part
    author.tap("key:f")
    view = author.screen.view
    author.save("lamp.yaml", LAMP.replace("range: 10", "range: 20 ft"))
    assert [author.find(f"{name}/Bulb")[Light].range for name in ("Lamp", "Twin")] == [6.096, 6.096]
    assert (author.selected, author.screen.view) == ("Twin/Bulb", view)
    [line] = [line for line in author.screen.panels.inspector.rows if line.label == "range"]
    assert (line.value, line.origin[:2]) == ("20 ft", (author.folder / "lamp.yaml", 4))
    author.save("lamp.yaml", "Mesh: {}")
    assert author.selected == "Twin"


@pytest.mark.platform
def test_a_broken_save_keeps_the_last_good_park_until_it_is_mended(edit, capsys):
    author = edit()
    good = author.live.preview.park
    for text, cause in [
        (LAMP.replace("Light", "Lihgt"), "lamp.yaml:4   unknown component 'Lihgt'"),
        ("entities: [", "not valid YAML"),
        ("extends: later.yaml", "there is no file 'later.yaml'"),
    ]:
        author.save("lamp.yaml", text)
        assert author.live.preview.park is good
        assert cause in author.error
    assert "lamp.yaml:4:5: unknown component 'Lihgt'" in capsys.readouterr().err
    author.save("later.yaml", "Light: {range: 7}")
    assert (author.error, author.find("Lamp")[Light].range) == ("", 7)
    assert good.world.closed


def test_the_home_run_rate_follows_the_park_and_the_tuning(edit):
    author = edit()
    rates = [author.tool(TrialTool).trial.reports["good"].home_run_rate]
    flight = (SCENES / "tuning/flight.yaml").read_text()
    for name, text in [
        ("park.yaml", PARK.replace("gravity: 1", "gravity: 0.5")),
        ("tuning/flight.yaml", flight.replace("9.81", "60")),
    ]:
        author.save(name, text)
        rates.append(author.tool(TrialTool).trial.reports["good"].home_run_rate)
    assert rates[2] < rates[0] < rates[1]


def test_a_click_selects_what_is_seen_and_a_drag_only_moves_the_camera(edit):
    author = edit()
    for point, path in [
        ((-25, 0, -75), "Field/Grass"),
        ((-21, 2, -116), "Wall"),
        ((0, 0, -119), "Field/Track"),
    ]:
        author.tap("key:escape")
        author.click(author.screen.view.project(point))
        assert author.selected == path
    eye = author.screen.view.eye
    author.press("mouse:left")
    author.point((0.4, 0.6))
    author.release("mouse:left")
    assert author.selected == "Field/Track"
    assert author.screen.view.eye != eye


def test_a_key_bats_in_the_park_as_last_saved_and_quitting_comes_back(edit):
    author = edit()
    author.live.project.content.parks.spec(author.live.file)  # as an earlier round would have
    author.select("Park")
    author.enter("Park.gravity", "0.5")
    author.tap("key:b")
    player = Player(author.game)
    assert player.swing().hit
    assert player.session.setup.park.gravity == 0.5
    player.do("pause")
    player.choose("QUIT")
    assert player.page is author.screen
    author.save("park.yaml", PARK.replace("gravity", "gravy"))
    author.tap("key:b")
    assert player.page is author.screen
    assert "Mend the park first" in author.status


def test_the_tree_works_by_mouse_and_by_keys(edit):
    author = edit()
    author.choose("Cameras")
    assert author.selected == "Cameras"
    author.tap("key:right", "key:right", "key:down")
    assert author.selected == "Cameras/Aerial"
    author.tap("key:left", "key:left", "key:down")
    assert author.selected == "Ground"


def test_the_camera_flies_and_zooms_but_never_goes_underground(edit):
    author = edit()
    author.tap("key:1")
    assert author.screen.view.eye == pytest.approx(author.find("Cameras/Batter").global_position)
    author.press("mouse:right")
    author.press("key:w")
    author.press("key:q")
    author.wait(2)
    author.send(ScrollEvent(author.now, 0, 1000))
    x, y, z = author.screen.view.eye
    assert (abs(x) < 0.01, y > 0, z < -5) == (True, True, True)


def test_a_saved_shader_shows_and_a_broken_one_keeps_the_last(edit, tmp_path, monkeypatch):
    shaders = shutil.copytree(screen.SHADERS, tmp_path / "shaders")
    monkeypatch.setattr(screen, "SHADERS", shaders)
    monkeypatch.setattr(programs, "files", lambda _: shaders)
    author = edit(SMALL_PARK, draws=True)
    author.tap("key:tab")
    magenta = "out vec4 color; void main() { color = vec4(1, 0, 1, 1); }"
    for text, error in [(magenta, False), ("nonsense", True)]:
        author.save(shaders / "flat.frag", text)
        assert ("flat.frag" in author.error) == error
        assert (np.array(author.image()) == (255, 0, 255)).all(2).any()


def gl_function(name):
    if sys.platform != "win32":
        return ctypes.CDLL(find_library("GL") or find_library("OpenGL"))[name]
    library = ctypes.WinDLL("opengl32")  # which itself holds only OpenGL 1.1
    library.wglGetProcAddress.restype = ctypes.c_void_p
    address = library.wglGetProcAddress(name.encode())
    return ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(address) if address else library[name]


def gl_objects():
    """Asks the driver, since an object that Python has forgotten is exactly what a leak is."""
    kinds = ("Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer", "Program")
    return {
        kind: sum(is_one & 1 for is_one in map(gl_function(f"glIs{kind}"), range(3000))) for kind in kinds
    }


def test_a_hundred_reloads_leak_no_gl_objects_or_worlds(edit, missing):
    if sys.platform == "linux" and not find_library("GL"):
        missing("counting GL objects needs libGL")
    author = edit(SMALL_PARK, draws=True)
    author.tap("key:tab")
    counts = []
    for number in range(100):
        author.save("lamp.yaml", "broken" if number % 10 == 5 else LAMP.replace("10", str(number)))
        author.image()
        if number in (9, 99):  # the renderer makes some things only after a few frames
            counts.append((gl_objects(), len(esper.list_worlds())))
    assert author.find("Lamp/Bulb")[Light].range == 99
    assert counts[0] == counts[1]
    assert min(counts[0][0].values()) > 0


def test_solids_are_shown_across_saves_and_clicked_through(edit):
    author = edit()
    author.tap("key:c")
    author.save("lamp.yaml", LAMP + "    Collider: {}\n")
    assert list(author.find("Twin/Bulb").children) == ["(Collider)"]
    author.tap("key:q")
    author.click_on("Twin/Bulb")
    author.click_on("Twin/Bulb")
    assert author.selected == "Twin/Bulb"
    author.tap("key:c")
    assert not author.find("Twin/Bulb").children
