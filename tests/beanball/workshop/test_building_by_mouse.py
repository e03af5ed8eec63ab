"""What follows the wall is shaped with the mouse, and a park gets its variants."""

import math
import re

import numpy as np
import pytest

from beanball.content import Content, GlobalOptions
from components.scenery import WallBand
from components.stadium import Seating
from engine import Environment, View
from rules.maths import on_field

PARK = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds]
overrides:
  Park: {Park: {name: Bay}}
  Wall: {Wall: {points: [{angle: -45, distance: 100}, {angle: 45, distance: 100}]}}
entities:
"""


@pytest.fixture
def edit(open_editor):
    def edit(entities, selected="Thing"):
        author = open_editor({"parks/bay.yaml": PARK + entities})
        author.editor.look_from(View((10, 330, 60), (10, 0, -60), 45, 2, 16 / 9))
        author.select(selected)
        return author

    return edit


def spot(angle, distance, height=0):
    x, z = on_field(angle, distance)
    return x, height, z


def written(author):
    return (author.folder / "parks/bay.yaml").read_text().removeprefix(PARK)


def test_the_ends_of_seating_are_dragged_round_the_ground(edit):
    author = edit("  Thing: {Seating: {from: -30°, to: 10, tiers: [2]}}  # cheap seats\n")
    author.drag("seating from", spot(-10, 100, 3))
    author.drag("seating to", spot(120, 25, 3))
    assert written(author) == "  Thing: {Seating: {from: -10°, to: 120, tiers: [2]}}  # cheap seats\n"
    assert author.find("Thing")[Seating].end == 120


def test_a_band_of_water_is_widened_and_cut_short(edit):
    author = edit("  Thing: {WallBand: {offset: [2, 20]}, Mesh: {}}\n")
    author.drag("band edge 1", spot(4, 140))
    author.drag("band end 0", spot(5, 120))
    assert author.find("Thing")[WallBand] == WallBand(offset=(2, 40), span=(5, 45))


def test_a_prop_is_placed_where_it_stands_and_stays_there_when_that_is_taken_away(edit):
    author = edit("  Thing:\n    Mesh: {size: 4}\n    Transform: {position: [0, 2, -112]}\n")
    author.choose("Place")
    assert written(author).endswith("[0, 2, 0]}\n    place: {along: Wall, at: 0, offset: 12}\n")
    author.enter("place.at", "30")
    author.choose("reset place")
    assert written(author).endswith("{position: [56, 2, -96.99], rotation: [0, -30, 0]}\n")


def test_a_placed_prop_is_repeated_along_the_wall_and_its_ends_are_dragged(edit):
    author = edit("  Thing:\n    Mesh: {size: 4}\n    place: {along: Wall, at: 10, offset: 5, top: true}\n")
    author.choose("Repeat")
    author.choose("along Wall")
    author.drag("from", spot(-20, 105))
    author.drag("to", spot(70, 105))
    author.drag("offset 0", spot(6, 115))
    assert written(author).endswith(
        "4}\n    repeat: {along: Wall, from: -20, to: 45, count: 4, offset: 15, top: true}\n"
    )
    assert math.hypot(*author.find("Thing/4").global_position[::2]) == pytest.approx(115)


def test_a_repeat_of_the_base_park_is_changed_by_an_override(edit):
    author = edit("  Thing: {}\n", "Stands/ThirdBase")
    author.drag("count", (-16 - 55, 0, 6 - 55))
    assert author.changes()["bay.yaml"] == "+  Stands/ThirdBase:\n+    repeat: {count: 5}\n"


def test_a_night_variant_is_a_park_that_follows_its_parent_and_undo_takes_it_away(edit):
    author = edit("  Thing: {Mesh: {}}\n", "")
    author.save("parks/bay-night.yaml", theirs := "extends: parks/base.yaml\n")
    author.choose("Variant")
    author.choose("night")
    file, night = author.folder / "parks/bay-night-2.yaml", author.game.director.top.live
    assert (night.file, (author.folder / "parks/bay-night.yaml").read_text()) == (file, theirs)
    assert night.preview.root.find("Sky")[Environment].stars and "Thing" in night.preview.root.children
    assert Content(GlobalOptions((author.folder.parent,))).parks.spec("bay-night-2").name == "Bay at Night"
    author.tap("key:escape")
    author.choose("Variant")
    author.choose("night")
    assert author.game.director.top.live.file == file
    author.tap("key:escape")
    author.chord("z")
    assert not file.exists()


def drag_over_the_ground(author, path, to):
    start = author.find(path).global_position
    held = author.editor.viewport.on_plane(
        [*np.multiply(author.handle("xz"), (1280, 720))], np.array(start), (0, 1, 0)
    )
    author.drag("xz", tuple(held + to - start), let_go=False)
    shown = author.find(path).global_position
    author.release("mouse:left")
    assert author.find(path).global_position == pytest.approx(shown, abs=0.01)


def test_dragging_a_placed_prop_changes_its_at_and_offset_and_only_its_height_is_a_position(edit):
    author = edit(
        "  Thing:\n    Mesh: {size: 4}\n    place: {along: Wall, at: 0, offset: 0 ft}  # on the wall\n"
    )
    drag_over_the_ground(author, "Thing", (-30, 0, -40))
    assert written(author).endswith(
        "4}\n    place: {along: Wall, at: -36.9, offset: -164.04 ft}  # on the wall\n"
    )
    drag_over_the_ground(author, "Thing", (110, 0, -20))
    assert "at: 45," in written(author)
    author.editor.look_from(View((0, 30, 30), author.find("Thing").global_position, 45, 2, 16 / 9))
    author.changes()
    x, y = author.handle("y")
    author.drag((x, y), (x, y - 0.1))
    assert re.fullmatch(r"\+    Transform: {position: \[0, [\d.]+, 0\]}\n", author.changes()["bay.yaml"])


def test_several_placed_props_are_dragged_along_the_wall_together(edit):
    author = edit("  Thing: {Mesh: {}, place: {along: Wall, at: -10}}\n")
    author.editor.select(("Thing",), ("Scoreboard",))
    before = author.find("Thing").global_position
    x, y = author.handle("z")
    author.drag((x, y), (x, y - 0.05))
    now = author.find("Thing").global_position
    assert now[0] == pytest.approx(before[0], abs=0.15) and now[2] < before[2] - 5
    assert "position" not in (text := author.changes()["bay.yaml"]) and text.count("offset") == 2


def test_a_pond_is_given_a_bonus_and_a_shader_whose_uniforms_have_rows(edit):
    author = edit("  Thing:\n    Mesh: {shape: plane, size: 30}\n    Collider: {surface: water}\n")
    for button in ("add component", "Bonus", "Mesh.shader", "shaders/water.glsl"):
        author.choose(button)
    author.enter("Mesh.uniforms", "crest: #fff")
    author.choose("swatch Mesh.uniforms.crest")
    author.choose("#000000")
    assert 'shader: shaders/water.glsl, uniforms: {crest: "#000000"}}' in written(author)
    assert written(author).endswith("    Bonus: {}\n")
