"""Edits made with the mouse and the keys, and the lines that they change."""

import math
import os
import struct

import pytest

from beanball.workshop.editor import trial
from beanball.workshop.editor.wall_points import WallTool
from engine.editor.dragging.transform_drag import turning
from engine.editor.picking import extent
from engine.editor.viewport import matrix_of
from engine.render.items import parts_for
from engine.ui.widgets import Label
from engine.visuals import Mesh
from rules.maths import FOOT, on_field
from tests.gltf_files import CORNERS, Gltf, png
from tests.recordings import write_tone

PARK = """\
# My park
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Stands, Marks, Poles, Scoreboard, Field]

overrides:
  Wall:
    Wall:
      points:  # left to right
        - {angle: -45, distance: 330 ft, height: 10 ft}
        - {angle: 0, distance: 400 ft, height: 10 ft}   # deep
        - {angle: 45, distance: 330 ft, height: 10 ft}

entities:
  Crate:   # by second base
    Transform: {position: [0, 10 ft, -100 ft]}
    Mesh: {size: 6, color: '#ff0000'}
"""
SMALL = "params: {tint: '#00ff00'}\nentities:\n  Box: {Mesh: {color: $tint}}\n"


@pytest.fixture
def edit(open_editor, monkeypatch):
    monkeypatch.setattr(trial.Trial, "advance", lambda _: False)
    return open_editor


@pytest.mark.platform
def test_a_park_edited_with_the_mouse_differs_by_just_those_lines_and_undo_gives_its_bytes_back(edit):
    author = edit({"park.yaml": "\ufeff" + PARK.replace("\n", "\r\n")})
    first, (x, y, z) = author.files(), author.find("Crate").global_position
    author.click_on("Crate")
    along = (author.handle("x")[0] - 0.5) / (author.screen.view.project((1, y, z))[0] - 0.5)
    author.drag("x", (along + 20 * FOOT, y, z))
    old = "-    Transform: {position: [0, 10 ft, -100 ft]}\r\n"
    assert author.changes() == {"park.yaml": old + "+    Transform: {position: [20 ft, 10 ft, -100 ft]}\r\n"}
    x += 20 * FOOT
    assert author.find("Crate").global_position == pytest.approx((x, y, z))

    author.choose("Turn")
    reach = 84 * author.editor.viewport.metres_per_unit((x, y, z))
    author.drag((x + reach * 0.5, y, z + reach * math.sqrt(0.75)), (x + reach, y, z))
    author.tap("key:r")
    centre = author.handle("all")
    author.drag(centre, (centre[0] + 29 / 1280, centre[1] - 29 / 720))
    assert author.changes()["park.yaml"].endswith("-100 ft], rotation: [0, 60, 0], scale: 1.5}\r\n")

    author.choose("Move")
    author.click(author.screen.view.project((-21, 1.5, -114.3)))
    x, z = on_field(5, 380 * FOOT)
    author.drag("point 1", (x, 0, z))
    assert author.changes()["park.yaml"] == (
        "-        - {angle: 0, distance: 400 ft, height: 10 ft}   # deep\r\n"
        "+        - {angle: 5, distance: 380 ft, height: 10 ft}   # deep\r\n"
    )
    assert author.live.preview.park.spec.wall.at(5)[0] == pytest.approx(380 * FOOT)

    last = author.files()
    for _ in range(4):
        author.chord("z")
    assert author.files() == first
    for _ in range(4):
        author.choose("Redo")
    assert author.files() == last


def test_an_outline_in_a_table_is_dragged_raised_added_to_and_cut(edit):
    park = PARK[: PARK.index("      points")] + "      points: wall.csv\n"
    author = edit({"park.yaml": park, "wall.csv": "x (ft);y (ft)\r\n-240;240\r\n0;400,5\r\n240;240\r\n"})
    author.select("Wall")
    author.drag("point 1", (10 * FOOT, 0, -380.5 * FOOT))
    assert author.changes() == {"wall.csv": "-0;400,5\r\n+10;380,5\r\n"}
    x, y = author.handle("top 1")
    author.drag((x, y), (x, y - 0.05))
    height = author.live.preview.park.spec.wall.at(1.5055)[1] / FOOT
    assert height > 20
    assert author.changes()["wall.csv"].endswith(f"+10;380,5;{height:.0f} ft\r\n")
    author.click(author.handle("before 1"))
    assert author.changes() == {"wall.csv": "+-115;310,2\r\n"}
    author.tap("key:delete")
    assert author.changes() == {"wall.csv": "--115;310,2\r\n"}


def test_the_arrow_raises_the_stretch_that_sets_a_height_and_foul_ground_has_none(edit):
    stretch = "        - {from: 20, to: -20, height: 37 ft}\n"
    park = PARK[: PARK.index("      points")] + f"      points: wall.csv\n      stretches:\n{stretch}"
    ring = "x (ft),y (ft)\n-240,240\n0,400\n240,240\n90,60\n0,-30\n-90,60\n"
    author = edit({"park.yaml": park, "wall.csv": ring})
    author.select("Wall")
    records = [row.label for row in author.editor.panels.inspector.rows if row.kind == "record"]
    assert records[:2] == ["stretches 1", "points 1"]
    author.click(author.handle("point 1"))
    x, y = author.handle("top 1")
    author.drag((x, y), (x, y - 0.05))
    height = author.live.preview.park.spec.wall.at(0)[1] / FOOT
    assert height > 47
    assert author.changes() == {"park.yaml": f"-{stretch}+{stretch.replace('37', f'{height:.0f}')}"}
    author.click(author.handle("point 5"))
    assert author.tool(WallTool).wall.chosen == [5]
    assert not [
        each
        for each in author.tool(WallTool).wall.handles(author.editor.viewport)
        if each.name.startswith("top")
    ]


@pytest.mark.parametrize(("unit", "longest"), [(0.1, 8), (10, 20), (1000, 8)])
def test_a_model_in_any_unit_is_added_to_a_park_at_a_size_that_shows(edit, tmp_path, unit, longest):
    (scenes := tmp_path / "mod" / "scenes").mkdir(parents=True)
    Gltf(POSITION=[[-unit, -unit, 0], [unit, -unit, 0], [unit, unit, 0], [-unit, unit, 0]]).save(
        scenes / "zz.glb"
    )
    author = edit({"park.yaml": PARK})
    author.chord("a")
    author.type("zz")
    author.tap("key:enter")
    low, high = extent(author.find("Zz"), within=author.live.preview.root)
    assert (low[1], max(high - low)) == pytest.approx((0, longest), abs=0.05)


def test_a_value_of_a_prop_is_overridden_in_the_open_file_or_set_through_its_param(edit):
    prop = "params: {glow: 1}\nentities:\n  Bulb: {Mesh: {size: 2 ft, glow: $glow}}\n"
    author = edit(
        {
            "yard.yaml": "entities:\n  Lamp: {instance: lamp.yaml}\n  Oak: {instance: props/tree.yaml}\n",
            "lamp.yaml": prop,
        }
    )
    author.select("Lamp/Bulb")
    author.choose("Mesh.size")
    author.type("3")
    author.tap("key:enter")
    assert author.changes() == {"yard.yaml": "+overrides:\n+  Lamp/Bulb:\n+    Mesh: {size: 3 ft}\n"}
    author.chord("z")
    author.changes()
    author.enter("Mesh.glow", "2")
    assert author.changes()["yard.yaml"].endswith("+  Lamp: {instance: lamp.yaml, params: {glow: 2}}\n")
    author.choose("Override")
    author.choose("Mesh.shape")
    author.choose("cone")
    assert author.changes() == {"yard.yaml": "+overrides:\n+  Lamp/Bulb:\n+    Mesh: {shape: cone}\n"}
    author.choose("reset Mesh.shape")
    assert author.changes() == {"yard.yaml": "-overrides:\n-  Lamp/Bulb:\n-    Mesh: {shape: cone}\n"}
    author.select("Oak/Trunk")
    author.enter("Mesh.size.1", "9")
    author.choose("visible")
    assert author.changes() == {
        "yard.yaml": "+overrides:\n+  Oak/Trunk:\n+    Mesh: {size: [1.3, 9, 1.3]}\n+    visible: false\n"
    }


def test_one_copy_of_a_repeat_moves_alone_and_the_repeat_moves_them_all(edit):
    layout = "{layout: ring, count: 4, radius: 5, jitter: {yaw: 40}}"
    ring = f"entities:\n  Posts:\n    Mesh: {{}}\n    repeat: {layout}\n"
    author = edit({"ring.yaml": ring})
    author.tap("key:tab")

    def places():
        return [tuple(node.global_position) for node in author.find("Posts").children.values()]

    def drag(handle, path):
        author.select(path)
        x, y = author.handle(handle)
        author.drag((x, y), (x + 0.05 * (handle == "x"), y - 0.1 * (handle == "y")), let_go=False)
        shown = places()
        author.release("mouse:left")
        assert [pytest.approx(each, abs=0.01) for each in shown] == places()
        return [
            [round(b - a, 1) for a, b in zip(*pair, strict=True)] for pair in zip(before, shown, strict=True)
        ]

    before = places()
    moves = drag("y", "Posts")
    assert moves == [[0, moves[0][1], 0]] * 4 != [[0, 0, 0]] * 4
    before = places()
    moves = drag("x", "Posts/2")
    assert moves == [[0, 0, 0], [moves[1][0], 0, 0], [0, 0, 0], [0, 0, 0]] != [[0, 0, 0]] * 4
    assert "+  Posts/2:\n" in author.changes()["ring.yaml"]
    author.chord("d")
    assert "raise its count" in author.status
    author.tap("key:delete")
    assert list(author.find("Posts").children) == ["1", "3", "4"]


def test_a_ring_turns_a_tilted_child_about_the_worlds_axis(edit):
    arm = "{Transform: {rotation: [10, 20°, 0]}, Mesh: {}}"
    author = edit(
        {"arm.yaml": f"entities: {{Base: {{Transform: {{rotation: [0, 50, 0]}}, children: {{Arm: {arm}}}}}}}"}
    )
    author.select("Base/Arm")
    author.tap("key:e")
    before, reach = (
        matrix_of(author.find("Base/Arm"))[:3, :3],
        84 * author.editor.viewport.metres_per_unit((0, 0, 0)),
    )
    author.drag((reach * 0.5, reach * math.sqrt(0.75), 0), (0, reach, 0))
    after = matrix_of(author.find("Base/Arm"))[:3, :3]
    assert after == pytest.approx(turning((0, 0, 30)) @ before, abs=1e-3)
    assert "°" in author.files()["arm.yaml"].decode()


def test_things_are_added_duplicated_renamed_and_deleted(edit):
    base = "entities:\n  Oak: {instance: props/tree.yaml, params: {bark: '#111111'}}\n"
    author = edit(
        {"yard.yaml": "extends: ../base.yaml\noverrides:\n  Oak/Top: {visible: no}\n", "../base.yaml": base}
    )
    author.chord("a")
    author.type("cloud")
    author.choose("Cloud")
    cloud = "+  Cloud:\n+    instance: props/cloud.yaml\n+    Transform: {position: [0, 0, 0]}\n"
    assert author.changes() == {"yard.yaml": "+entities:\n" + cloud}
    author.choose("Duplicate")
    author.tap("key:f2")
    author.type("Mist")
    author.tap("key:enter")
    assert (author.selected, author.changes()) == ("Mist", {"yard.yaml": cloud.replace("Cloud", "Mist")})
    author.select("Oak")
    author.chord("d")
    assert not author.find("Oak2/Top").visible
    assert author.find("Oak2/Trunk")[Mesh] == author.find("Oak/Trunk")[Mesh]
    author.changes()
    author.select("Oak")
    author.choose("Delete")
    assert author.changes() == {"yard.yaml": "-overrides:\n-  Oak/Top: {visible: no}\n+remove: [Oak]\n"}


def test_a_refused_edit_says_why_and_keeps_both_the_file_and_what_was_typed(edit):
    author = edit({"box.yaml": SMALL})
    author.select("Box")
    author.enter("Mesh.size.0", "4 furlongs")
    assert "expected a length" in author.status
    assert (author.panels.popup.box.text, author.changes()) == ("4 furlongs", {})
    author.tap(*["key:backspace"] * 7)
    author.type("t")
    author.tap("key:tab")
    author.game.window.copy("2")
    author.chord("v")
    author.tap("key:enter")
    assert author.changes()["box.yaml"].endswith("{color: $tint, size: [4 ft, 2, 1]}}\n")


@pytest.mark.platform
def test_a_save_made_meanwhile_is_never_written_over(edit):
    author = edit({"box.yaml": SMALL})
    author.select("Box")
    author.drag("y", (0.5, 0.1), let_go=False)
    author.save("box.yaml", theirs := SMALL + "  Other: {}\n")
    author.release("mouse:left")
    author.wait(0.2)
    assert "saved by another program" in author.status
    assert (author.changes(), author.find("Box").global_position[1]) == ({}, 0)

    author.choose("swatch Mesh.color")
    author.choose("#ffffff")
    author.save("box.yaml", b"# mine\n" + author.files()["box.yaml"])
    author.chord("z")
    assert author.files()["box.yaml"].decode() == "# mine\n" + theirs
    author.save("box.yaml", theirs.replace("#00ff00", "#0000ff"))
    author.chord("y")
    assert "changed in another program" in author.status
    assert author.changes() == {}

    author.choose("Transform.position.0")
    author.save("box.yaml", theirs.replace("Box: {", "Box: {Transform: {position: [0, 7, 0]}, "))
    author.type("3")
    author.tap("key:enter", "key:escape")
    assert "that value stays" in author.status
    assert author.changes() == {}

    author.save("box.yaml", "entities: [")
    author.choose("Other")
    assert author.panels.inspector.heading.text == "Other"
    author.tap("key:delete")
    author.game.notify("A notice from the game, which is long enough to take several lines. " * 4)
    author.wait(0.3)
    assert "mend it" in author.status
    assert author.changes() == {}
    author.game.notices.painter.paint()
    [notice], rects = author.game.notices.painter.rects.values(), author.panels.painter.rects
    status, error = (rects[author.panels[f"Messages/{name}"]] for name in ("Status", "Error"))
    assert status.y + status.height < error.y < error.y + error.height < notice.y


def test_a_character_opens_posed_and_takes_stats_and_colours(edit):
    author = edit({"batters/mine.yaml": "extends: cast/batter.yaml\nBatter: {name: Mine}\n"})
    assert author.find("Hand").global_position[1] > 0.3
    author.enter("Batter.name", "Me: the best")
    author.enter("params.skin", "#123456")
    added = '+Batter: {name: "Me: the best"}\n+params: {skin: "#123456"}\n'
    assert author.changes()["mine.yaml"].endswith(added)
    assert author.find("Torso/Skin")[Mesh].color == (0x12 / 255, 0x34 / 255, 0x56 / 255)


def test_test_hits_go_through_the_spot_and_follow_an_edit(edit):
    author = edit({"park.yaml": PARK})
    author.choose("Hit")
    author.click_on("Crate")
    author.wait(0.3)
    assert "off Crate" not in author.panels["Report"][Label].text
    author.select("Crate")
    author.choose("add component")
    author.type("collider")
    author.tap("key:enter")
    author.wait(0.3)
    assert author.changes() == {"park.yaml": "+    Collider: {}\n"}
    assert author.panels["Report"][Label].text.count("off Crate") == 4


def test_adding_a_component_that_is_there_keeps_its_values(edit):
    author = edit({"lamp.yaml": "entities: {Bulb: {Light: {range: 7}}}"})
    author.select("Bulb")
    author.choose("add component")
    author.type("Light")
    author.tap("key:enter")
    assert not author.changes() and "already" in author.status


def test_a_part_among_the_parks_opens_as_a_prop(edit):
    assert edit({"parks/_box.yaml": SMALL}).live.preview.root.name == "Subject"


def test_the_catalogue_has_a_picture_of_the_authors_own_prop(edit):
    author = edit({"box.yaml": SMALL, "props/zz-top.yaml": "Mesh: {color: '#ff0000', glow: 1}"}, draws=True)
    author.chord("a")
    author.type("zz")
    picture = author.screen.catalogue.pictures["{instance: props/zz-top.yaml}"]
    middle = 4 * (picture.size[1] // 2 * picture.size[0] + picture.size[0] // 2)
    assert picture.pixels[middle] > 240 > 20 > picture.pixels[middle + 1]
    assert author.image().size == (128, 72)


def test_a_prop_opens_from_its_instance_and_its_edit_shows_on_the_way_back(edit):
    author = edit({"yard.yaml": "entities: {Mine: {instance: box.yaml}}", "box.yaml": SMALL})
    author.select("Mine/Box")
    author.tap("key:enter")
    inner = author.game.director.top
    assert inner.live.file.name == "box.yaml"
    inner.editor.select(("Box",))
    author.tap("key:delete", "key:escape")
    author.wait(0.2)
    assert author.game.director.top is author.screen
    assert not author.find("Mine").children


def test_a_changed_model_picture_or_sound_reloads_and_files_are_offered_by_name(edit, tmp_path):
    scenes = tmp_path / "mod" / "scenes"
    write_tone(scenes / "sounds" / "gong.wav")
    model = Gltf(TEXCOORD_0=CORNERS)
    look = {"pbrMetallicRoughness": {"baseColorTexture": {"index": model.texture("skin.png")}}}
    model.primitive["material"] = model.add("materials", look)
    model.save(scenes / "flag.gltf")
    yard = "entities: {Flag: {Mesh: {file: flag.gltf}}, Board: {Mesh: {}}}"
    author = edit({"yard.yaml": yard, "skin.png": png([[(1, 0, 0)]]), "ad.png": png([[(1, 0, 0)]])})
    author.select("Board")
    author.choose("Mesh.image")
    author.choose("ad.png")

    def drawn(path):
        [(shape, _)] = parts_for(author.find(path), 1)
        return shape.bounds[1, 1], tuple(shape.material.shading.picture.bitmap.pixels[:3])

    for path, name in (("Flag", "skin.png"), ("Board", "ad.png")):
        stage = author.live.preview
        author.save(name, png([[(0, 0, 1)]]))
        assert author.live.preview is not stage
        assert drawn(path)[1] == (0, 0, 255)
    author.save("flag.bin", model.data.replace(struct.pack("<f", 2), struct.pack("<f", 5)))
    assert (author.status, drawn("Flag")[0]) == ("Reloaded flag.bin", 5)
    for name in ("gong", "bell"):
        mixer = author.game.sound.mixer
        write_tone(scenes / "sounds" / f"{name}.wav", seconds=0.5)
        os.utime(scenes / "sounds", (1, len(name) + ord(name[0])))  # for disks with coarse clocks
        author.wait(0.2)
        assert author.game.sound.mixer is not mixer and name in author.game.sound.mixer.clips
