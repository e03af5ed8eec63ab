"""Shapes, repeats, keyframes and connections of any game are made and changed with the mouse."""

import math
from contextlib import ExitStack
from itertools import combinations
from random import Random

import pytest

from engine import Animation, Area, Collider, Crowd, Light, Mesh, Travel, View, VirtualWindow
from engine.editor.document.live import LiveScene
from engine.editor.games import EditorLoop, GameProject
from engine.editor.panels.popups import TextEntry
from engine.tools.games import find_game
from tests.author import Author

ROOM = """\
entities:
  Eye: {Camera: {}}
  Floor: {Mesh: {shape: plane, size: 60}}
"""


@pytest.fixture
def edit(tmp_path):
    with ExitStack() as stack:

        def edit(entities, selected="Thing"):
            (tmp_path / "game.py").write_text("from engine import SceneGame\nGAME = SceneGame('room.yaml')")
            (file := tmp_path / "room.yaml").write_text(ROOM + entities)
            live = LiveScene(GameProject(find_game(file)), file)
            author = Author(stack.enter_context(EditorLoop(VirtualWindow((1280, 720)))), live, tmp_path)
            author.editor.look_from(View((3, 22, 26), (3, 0, 0), 40, 0.3, 16 / 9))
            author.select(selected)
            return author

        yield edit


def written(author):
    return (author.folder / "room.yaml").read_text().removeprefix(ROOM)


def places(author, path="Thing"):
    return [
        tuple(round(at, 2) for at in each.global_position) for each in author.find(path).children.values()
    ]


def test_a_polygons_points_are_moved_added_and_deleted_each_as_one_small_step(edit):
    before = "  Thing:\n    Mesh: {shape: plane, points: [[0, 0], [6, 0], [6, 400 cm], [0, 4]]}  # a pond\n"
    author = edit(before)
    author.drag("point 2", (8, 0, 5))
    assert written(author) == before.replace("[6, 400 cm]", "[8, 500 cm]")
    author.drag("before 4", (-2, 0, 2))
    assert author.find("Thing")[Mesh].points == ((0, 0), (6, 0), (8, 5), (0, 4), (-2, 2))
    author.click(author.handle("point 1"))
    author.tap("key:delete")
    assert written(author).endswith("[[0, 0], [8, 500 cm], [0, 4], [-2, 2]]}  # a pond\n")
    for _ in range(3):
        author.chord("z")
    assert written(author) == before


def test_the_last_three_corners_stay_and_a_plain_plane_gains_an_outline(edit):
    author = edit("  Thing: {Mesh: {shape: plane, size: [10, 1, 4]}}\n")
    author.click(author.handle("point 0"))
    assert author.changes() == {}
    author.drag("point 2", (6, 0, 4))
    assert author.find("Thing")[Mesh].points == ((-0.5, -0.5), (0.5, -0.5), (0.6, 1), (-0.5, 0.5))
    author.tap("key:delete")
    author.click(author.handle("point 0"))
    author.tap("key:delete")
    assert "at least 3" in author.status and len(author.find("Thing")[Mesh].points) == 3


@pytest.mark.parametrize("shape", ["extrusion", "lathe", "tube"])
def test_choosing_a_shape_that_needs_points_gives_it_some_to_drag(edit, shape):
    author = edit("  Thing: {Mesh: {size: 2}, Transform: {scale: 2}}\n")
    author.choose("Mesh.shape")
    author.type(shape)
    author.choose(shape)
    before, (x, y) = author.find("Thing")[Mesh], author.handle("point 0")
    author.drag((x, y), (x + 0.05, y))
    after = author.find("Thing")[Mesh]
    old, new = ((mesh.path or mesh.points) for mesh in (before, after))
    assert new[0][0] > old[0][0] and new[1:] == old[1:]


def test_a_path_is_added_lengthened_and_raised_in_its_parents_frame(edit):
    author = edit(
        "  Hill:\n    Transform: {position: [0, 1, -2]}\n    children: {Thing: {Mesh: {}}}\n", "Hill/Thing"
    )
    author.choose("add component")
    author.type("Travel")
    author.choose("Travel")
    author.drag("point 1", (8, 1, 0))
    x, y = author.handle("lift")
    author.drag((x, y), (x, y - 0.1))
    author.click(author.handle("before 2"))
    first, second, third = author.find("Hill/Thing")[Travel].path
    assert (first, second[::2]) == ((0, 0, 0), (8, 2)) and second[1] > 1 and third[0] > 8


def test_a_face_of_an_area_is_dragged_and_the_opposite_one_stays(edit):
    author = edit("  Thing: {Area: {size: 10 ft}, Transform: {rotation: [0, 90, 0], scale: 2}}\n")
    author.drag("Area +1z", (10 * 0.3048 + 4 * 0.3048, 0, 0))
    assert "Area: {size: [10 ft, 10 ft, 12 ft], offset: [0, 0, 0.305]}" in written(author)


def test_a_collider_that_follows_its_mesh_has_grips_only_with_solids_shown_and_keeps_its_shape(edit):
    author = edit("  Thing: {Mesh: {shape: cylinder, size: [8, 2, 8]}, Collider: {}}\n")
    assert not any("Collider" in each.name for each in author.editor.handles(author.editor.viewport))
    author.tap("key:c")
    author.drag("Collider -1x", (-6, 0, 0))
    assert author.find("Thing")[Collider] == Collider(shape="cylinder", size=(10, 2, 8), offset=(-1, 0, 0))


def test_a_collider_with_no_mesh_is_framed_at_its_true_size_and_picked_when_shown(edit):
    author = edit("  Thing: {Collider: {size: [12, 4, 3], offset: [5, 2, 0]}}\n", "")
    author.click(author.screen.view.project((9, 2, 1.5)))
    assert author.selected == "Floor"
    author.tap("key:c")
    author.click(author.screen.view.project((9, 2, 1.5)))
    author.tap("key:f")
    assert (author.selected, author.editor.camera.pivot) == ("Thing", pytest.approx((5, 2, 0)))
    assert author.editor.camera.distance == pytest.approx(1.3 * 6.5 / math.tan(math.radians(20)), 0.02)


def test_an_area_added_to_a_prop_is_as_large_as_it(edit):
    author = edit("  Thing: {children: {A: {Mesh: {size: [2, 4, 2]}, Transform: {position: [0, 2, 0]}}}}\n")
    author.choose("add component")
    author.choose("Area")
    assert author.find("Thing")[Area] == Area(size=(2, 4, 2), offset=(0, 2, 0))
    author.choose("reset Area")
    assert Area not in author.find("Thing")


def test_a_lights_range_is_dragged_in_metres_whatever_its_scale(edit):
    author = edit("  Thing: {Light: {range: 4}, Transform: {scale: 3}}\n")
    author.drag("range", (7 * math.cos(math.pi / 6), 0, 3.5))
    assert author.find("Thing")[Light].range == 7


def test_a_row_is_made_stretched_and_counted(edit):
    author = edit("  Thing:\n    Mesh: {}  # a post\n    Transform: {position: [-4, 0, 0]}\n")
    author.choose("Repeat")
    author.choose("row")
    assert author.changes()["room.yaml"] == "+    repeat: {layout: row, count: 4, step: [1.2, 0, 0]}\n"
    author.drag("step", (-4 + 5.7, 0, 3))
    author.drag("count", (-4 + 1.9 * 6, 0, 6))
    assert "count: 6, step: [1.9, 0, 1]}" in written(author)


def test_a_grid_has_a_count_and_a_step_for_each_axis(edit):
    author = edit("  Thing: {Mesh: {}, repeat: {layout: grid, count: [3, 1, 2], step: [3, 3, 3]}}\n")
    author.drag("count z", (0, 0, 9))
    author.drag("step x", (8, 0, 0))
    assert "count: [3, 1, 3], step: [4, 3, 3]" in written(author)


def test_a_ring_is_made_round_where_it_stood_and_opened_into_an_arc(edit):
    author = edit("  Thing: {Mesh: {size: 2}, Transform: {position: [2, 1, -1]}}\n")
    author.tap("key:n")
    author.choose("ring")
    author.drag("radius 0", (2 + 5.75, 1, -1))
    author.drag("to", (-4, 1, -1))
    x, y = author.handle("count")
    author.drag((x, y), (x, y + 24 / 720))
    assert places(author) == [(2, 1, -6.75), (7.75, 1, -1), (2, 1, 4.75), (-3.75, 1, -1)]
    author.choose("reset repeat")
    assert author.find("Thing").global_position == (2, 1, -6.75)


def test_a_scatters_box_is_resized(edit):
    author = edit("  Thing: {Mesh: {size: 0.8}}\n")
    author.choose("Repeat")
    author.choose("scatter")
    author.drag("box -1x", (-5, 0, 0))
    assert "box: [8, 0, 6]" in written(author) and "centre: [-1, 0, 0]" in written(author)


def test_the_brush_paints_one_repeat_on_the_surface_that_it_starts_on(edit):
    hut = "  Hut: {Mesh: {size: [3, 1, 30]}, Transform: {position: [3, 0.5, 0]}}\n"
    author = edit(hut + "  Thing: {Mesh: {size: 0.6}, Transform: {position: [0, 9, 0], scale: 2}}\n")
    author.choose("Brush")
    author.drag((-2, 0, 0), (8, 0, 0))
    first = places(author, "Things")
    assert author.selected == "Things" and len(first) > 6
    author.drag((-2, 0, 5), (0, 0, 5))
    both = places(author, "Things")
    assert both[: len(first)] == first and len(both) > len(first)
    assert {y for _, y, _ in both} == {0.6} and not any(1.5 < x < 4.5 for x, _, _ in both)
    assert min(math.dist(*pair) for pair in combinations(both, 2)) > 1.1
    author.tap("key:escape")
    author.click(author.handle("point 0"))
    author.tap("key:delete")
    assert places(author, "Things") == both[1:]
    for _ in range(3):
        author.chord("z")
    assert "Things" not in written(author)


def test_a_stroke_that_misses_the_ground_or_is_called_off_writes_nothing(edit):
    author = edit("  Thing: {Mesh: {}}\n")
    author.editor.look_from(View((0, 2, 20), (0, 2, 0), 40, 0.3, 16 / 9))
    author.tap("key:p")
    author.drag((0.4, 0.3), (0.6, 0.3))
    assert "no free ground" in author.status
    author.drag((0.4, 0.7), (0.6, 0.7), let_go=False)
    author.tap("key:escape")
    author.release("mouse:left")
    assert author.changes() == {}


def keys_of(author, clip="move"):
    return [(key.at, key.position) for key in author.find("Thing")[Animation].clips[clip].keys]


def test_keys_are_added_moved_retimed_and_deleted(edit):
    author = edit("  Thing: {Mesh: {size: 2}}\n")
    author.choose("Animate")
    author.wait(0.5)
    assert author.find("Thing").global_position == (7.5, 0, 0)
    author.drag("key 0 place", (-2, 0, 1))
    assert keys_of(author) == [(0, (-2, 0, 1)), (2, (7.5, 0, 0)), (4, (-2, 0, 1))]
    author.click(author.handle("move after 1"))
    (x, y), (before, _) = author.handle("move key 2"), author.handle("move key 1")
    author.drag((x, y), (x + (x - before) / 2, y))
    assert keys_of(author)[2] == (3.5, (2.75, 0, 0.5))
    author.click(author.handle("move key 1"))
    author.tap("key:delete")
    assert [time for time, _ in keys_of(author)] == [0, 3.5, 4]
    author.wait(0.5)
    assert author.find("Thing").global_position[0] == -2
    author.tap("key:space")
    author.wait(0.5)
    assert author.selected == "Thing" and author.find("Thing").global_position[0] > -2


def test_a_connection_is_made_changed_and_removed_beside_those_that_are_there(edit):
    before = "  Thing: {Mesh: {}}\nconnections:\n  - {signal: left, target: Floor, action: flash}  # mine\n"
    author = edit(before)
    for button in ("React", "entered", "hop", "connections.1.from", "Floor"):
        author.choose(button)
    author.enter("connections.1.with.times", "5")
    line = "  - {signal: entered, target: Thing, action: hop, from: Floor, with: {times: 5}}\n"
    assert written(author) == before + line
    for button in ("Animate", "Animate", "connections.1.action", "animate", "clip2"):
        author.choose(button)
    assert written(author).endswith("action: animate, from: Floor, with: {clip: clip2}}\n")
    author.choose("reset connections.1")
    assert written(author).endswith("action: flash}  # mine\n")
    author.select("Floor")
    author.choose("reset connections.0")
    assert "connections" not in written(author)


def test_a_connection_that_another_program_has_changed_is_left_alone(edit):
    line = "  - {signal: left, target: Thing, action: hop}\n"
    author = edit("  Thing: {Mesh: {}}\nconnections:\n" + line)
    author.choose("connections.0.action")
    theirs = ROOM + "  Thing: {Mesh: {}}\nconnections:\n" + line.replace("left", "bumped") + line
    author.save("room.yaml", theirs)
    author.choose("flash")
    assert "another program" in author.status and ROOM + written(author) == theirs


def test_a_list_of_colours_is_picked_by_swatch(edit):
    author = edit('  Thing: {Crowd: {colors: ["#f00", "#0f0"]}}\n')
    for button in ("swatch Crowd.colors.0", "#000000", "swatch Crowd.colors.2", "#ffffff"):
        author.choose(button)
    assert author.find("Thing")[Crowd].colors == ((0, 0, 0), (0, 1, 0), (1, 1, 1))
    author.enter("Crowd.colors", "#00f")
    assert author.find("Thing")[Crowd].colors == ((0, 0, 1),)


def test_the_arrows_and_rings_pose_a_chosen_key_and_otherwise_carry_the_whole_clip(edit):
    author = edit("  Thing: {Mesh: {size: 2}}\n")
    author.choose("Animate")
    x, y = author.handle("y")
    author.drag((x, y), (x, y - 0.1))
    (_, first), (_, second), _ = keys_of(author)
    assert first == (0, 0, 0) and second[1] > 1 and "Transform" not in written(author)
    author.tap("key:r")
    x, y = author.handle("all")
    author.drag((x, y), (x + 0.7 * 84 / 1280, y - 0.7 * 84 / 720))
    assert "Transform" in written(author) and author.find("Thing").scale == (2, 2, 2)
    author.chord("z")
    author.choose("Override")
    author.drag((x, y), (x + 0.7 * 84 / 1280, y - 0.7 * 84 / 720))
    assert [key.scale for key in author.find("Thing")[Animation].clips["move"].keys] == [
        (n,) * 3 for n in (1, 2, 1)
    ]
    author.tap("key:w", "key:escape")
    x, y = author.handle("x")
    author.drag((x, y), (x + 0.1, y))
    moved = [place for _, place in keys_of(author)]
    assert moved[0][0] > 2 and moved == [moved[0], (second[0] + moved[0][0], *second[1:]), moved[0]]


def test_a_key_of_a_child_is_posed_on_that_child(edit):
    keys = "[{at: 0, target: Arm, position: [0, 0, 0]}, {at: 1 s, target: Arm, position: [2, 0, 0]}]"
    author = edit(
        "  Thing: {children: {Arm: {Mesh: {}}}, Animation: {clips: {wave: {keys: " + keys + "}}}}\n"
    )
    author.click(author.handle("wave key 1"))
    assert author.find("Thing/Arm").global_position == (2, 0, 0)
    x, y = author.handle("x")
    author.drag((x, y), (x + 0.1, y))
    assert keys_of(author, "wave")[0][1] == (0, 0, 0) and keys_of(author, "wave")[1][1][0] > 4
    author.tap("key:escape")
    assert author.find("Thing/Arm").global_position == (0, 0, 0)


def test_a_scatter_that_is_narrowed_keeps_as_many_copies_as_fit(edit):
    author = edit("  Thing: {Mesh: {}, repeat: {layout: scatter, count: 12, spacing: 2, box: [16, 0, 6]}}\n")
    author.drag("box +1x", (-4, 0, 0))
    assert "box: [4, 0, 6]" in written(author) and 3 < len(places(author)) < 12


ZOO = """\
  Pond: {Mesh: {shape: plane, points: [[0, 0], [20 ft, 0], [5, 4]]}, Area: {}}  # note 1
  Post: {Mesh: &post {size: [1, 3, 1]}, Light: {range: $reach}, Collider: {size: 4}}
  Pole:
    Mesh: *post  # note 2
    Transform: {position: [5, 0, 2], rotation: [0, 30, 0]}
    children: {Pipe: {Mesh: {shape: tube, path: [[0, 0, 0], [3, 1, 0]]}}}
  Fence: {Mesh: {}, repeat: {layout: row, count: 4, step: [2, 0, 0]}}
params: {reach: 5}
"""


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_keep_comments_and_dependents_and_undo_gives_back_the_same_bytes(edit, seed):
    author, random = edit(ZOO, ""), Random(seed)
    author.save("later.yaml", "extends: room.yaml\noverrides: {Fence/3: {}, Pole/Pipe: {Mesh: {glow: 1}}}\n")
    author.save("room.yaml", before := ("\ufeff" + ROOM + ZOO).replace("\n", "\r\n").encode())
    for _ in range(12):
        author.tap("key:escape", "key:w")
        author.select(random.choice(["Pond", "Post", "Pole", "Pole/Pipe", "Fence", "Fence/2"]))
        author.tap(f"key:{random.choice('nkmpcww')}")
        while popup := author.panels.popup:
            author.tap(*["key:down"] * random.randrange(5), "key:enter")
            author.tap(*["key:escape"] * isinstance(popup, TextEntry))
        if handles := author.editor.handles(author.editor.viewport):
            x, y = author.handle(random.choice(handles).name)
            if author.panels.under((x * 1280, y * 720)) is None:
                author.drag((x, y), (x + random.uniform(-0.1, 0.1), y + random.uniform(-0.1, 0.1)))
        if any(shape.chosen for tool in author.editor.tools for shape in getattr(tool, "shapes", ())):
            author.tap(*["key:delete"] * (random.random() < 0.4))
        author.live.project.load(author.folder / "later.yaml")
    after = author.files()["room.yaml"]
    assert (
        len(author.live.done) > 5
        and after.count(b"# note") == 2
        and after.count(b"\n") == after.count(b"\r\n")
    )
    for _ in author.live.done[:]:
        author.chord("z")
    assert author.files()["room.yaml"] == before
