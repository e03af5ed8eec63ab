"""Several entities, or points of the wall, are selected and changed together."""

import pytest

from beanball.workshop.editor import trial
from beanball.workshop.editor.wall_points import WallTool

PARK = """\
extends: parks/base.yaml
remove: [Trees, Hills, Clouds, Stands, Marks, Poles, Scoreboard, Field]
entities:
  A: {Transform: {position: [-20, 2, -60]}, Mesh: {size: 4}}   # west
  B:
    Transform: {position: [0 ft, 2, -70]}   # middle
    Mesh: {size: 4}
  C: {Transform: {position: [20, 2, -50]}, Mesh: {size: 4}}
  Far: {Transform: {position: [0, 2, -105]}, Mesh: {size: 4}}
connections:
  - {signal: home_run, target: A, action: hop}
  - {signal: home_run, target: Far, action: hop}
  - {signal: home_run, target: B, action: hop}
"""
POINTS = [f"{{x: {n * 2 - 99}, y: {135 - abs(n * 2 - 99) // 2}, height: 3}}   # {n}" for n in range(100)]
WALLS = {
    "park.yaml": PARK
    + "overrides:\n  Wall:\n    Wall:\n      points:\n"
    + "".join(f"        - {each}\n" for each in POINTS),
    "wall.csv": "x,y,height\n"
    + "".join(f"{n * 2 - 99},{135 - abs(n * 2 - 99) // 2},3\n" for n in range(100)),
}


@pytest.fixture
def edit(open_editor, monkeypatch):
    monkeypatch.setattr(trial.Trial, "advance", lambda _: False)
    return lambda files=None: open_editor(files or {"park.yaml": PARK})


def places(author, *names):
    return [tuple(round(each, 2) for each in author.find(name).global_position) for name in names or "ABC"]


def test_shift_ctrl_and_a_box_select_in_the_picture_and_in_the_tree(edit):
    author = edit()
    author.choose("Select")
    author.click_on("A")
    for key, name, wanted in [("shift", "C", "AC"), ("control", "B", "ACB"), ("shift", "A", "CB")]:
        with author.holding(key):
            author.click_on(name)
        assert author.selection == [*wanted]
    view = author.screen.view
    author.drag((-30, 8, -75), (30, 0, -40))
    assert (author.selection, author.screen.view) == (["A", "B", "C"], view)
    author.choose("B")
    with author.holding("shift"):
        author.choose("Far")
    with author.holding("control"):
        author.choose("C")
    assert author.selection == ["B", "Far"]
    author.menu("Select several")
    author.click_on("A")
    assert author.selection == ["B", "Far", "A"]
    assert author.changes() == {}


def test_they_move_turn_and_scale_about_their_middle_as_one_step(edit):
    author = edit()
    author.select("A", "B", "C")
    author.drag(author.handle("x"), (author.handle("x")[0] + 0.05, author.handle("x")[1]))
    step = places(author)[0][0] + 20
    assert step > 3
    assert places(author) == [
        (step - 20, 2, -60),
        (pytest.approx(step, abs=0.01), 2, -70),
        (step + 20, 2, -50),
    ]
    assert " ft, 2, -70]}   # middle\n" in author.changes()["park.yaml"].split("+  ")[2]
    author.chord("z")
    assert author.files() == {"park.yaml": PARK.encode()}

    author.choose("Turn")
    ring = max(
        (each.points for each in author.editor.handles(author.editor.viewport) if each.name == "y"), key=len
    )
    author.drag(author._share(ring[3]), author._share(ring[13]))
    assert {author.find(name).transform.rotation for name in "ABC"} == {(0, -90, 0)}
    assert places(author) == [(0, 2, -80), (10, 2, -60), (-10, 2, -40)]
    author.choose("Undo")

    author.choose("Scale")
    x, y = author.handle("all")
    author.drag((x, y), (x + 0.7 * 84 / 1280, y - 0.7 * 84 / 720))
    assert {author.find(name).transform.scale for name in "ABC"} == {(2, 2, 2)}
    assert places(author) == [(-40, 2, -60), (0, 2, -80), (40, 2, -40)]
    assert len(author.live.done) == 1


def test_they_are_aligned_spaced_duplicated_and_deleted_from_the_menu(edit):
    author = edit()
    author.select("C", "A", "B")
    author.menu("Space evenly")
    assert places(author) == [(-20, 2, -60), (0, 2, -55), (20, 2, -50)]
    author.point(author.row("A"))
    author.tap("mouse:right")
    author.choose("Align z")
    assert places(author) == [(-20, 2, -55), (0, 2, -55), (20, 2, -55)]
    author.changes()
    author.menu("Duplicate")
    assert author.selection == ["C2", "A2", "B2"]
    assert (
        "+  A2: {Transform: {position: [-20, 2, -55]}, Mesh: {size: 4}}   # west\n"
        in author.changes()["park.yaml"]
    )
    author.choose("Undo")
    author.select("A", "B", "C", "Ground")
    author.choose("Delete")
    far = [line for line in PARK.splitlines(True) if "Far" in line]
    head = PARK[: PARK.index("  A:")].replace("Field]", "Field, Ground]")
    assert author.files()["park.yaml"].decode() == f"{head}{far[0]}connections:\n{far[1]}"
    assert len(author.live.done) == 3


def test_a_right_click_selects_what_is_under_it_and_a_right_drag_opens_nothing(edit):
    author = edit()
    author.point(author.screen.view.project(author.find("C").global_position))
    author.tap("mouse:right")
    author.choose("Delete")
    assert "C" not in author.live.preview.root.children
    author.press("mouse:right")
    author.point((0.4, 0.4))
    author.release("mouse:right")
    assert author.panels.popup is None


@pytest.mark.parametrize("is_table", [False, True])
def test_points_of_the_wall_are_boxed_moved_raised_and_deleted_together(edit, is_table):
    files = (
        WALLS | {"park.yaml": PARK + "overrides: {Wall: {Wall: {points: wall.csv}}}\n"} if is_table else WALLS
    )
    author, name = edit(files), "wall.csv" if is_table else "park.yaml"
    author.select("Wall")
    with author.holding("control"):
        author.drag((-10, 0, -160), (10, 0, -120))
    chosen = author.tool(WallTool).wall.chosen
    assert len(chosen) > 5 and author.selected == "Wall"

    def rows():
        return [(float(row["y"]), float(row["height"])) for row in author.tool(WallTool).wall.rows]

    before = rows()
    x, y = author.handle("y")
    author.drag((x, y), (x, y - 0.03))
    x, y = author.handle(f"point {chosen[0]}")
    author.drag((x, y), (x, y + 0.005 + 0.003))
    steps = {
        n: (new[0] - old[0], new[1] - old[1]) for n, (old, new) in enumerate(zip(before, rows(), strict=True))
    }
    [(ahead, up)] = {steps[n] for n in chosen}
    assert ahead < 0 < up and [n for n in steps if any(steps[n])] == chosen
    assert author.changes()[name].count("\n") == 2 * len(chosen)

    with author.holding("shift"):
        author.click(author.handle("point 0"))
        author.click(author.handle("point 0"))
        author.click(author.handle(f"point {chosen[2]}"))
    assert sorted(author.tool(WallTool).wall.chosen) == chosen[:2] + chosen[3:]
    author.tap("key:delete")
    gone = author.changes()[name].splitlines()
    assert len(gone) == len(chosen) - 1 and all(line[0] == "-" for line in gone)
    for _ in range(3):
        author.chord("z")
    assert author.files() == {name: text.encode() for name, text in files.items()}
