"""A wall from an outline of x and y, however it was traced and saved."""

import math

import pytest
from pytest import approx

from beanball.parks.grounds import Grounds
from components.wall import Wall
from engine.errors import UserError
from rules.maths import field_angle, is_fair
from tests.rounds import CONTENT

FT = 0.3048
OUTFIELD = [(-230, 230), (-100, 360), (0, 400), (60, 410), (70, 370), (240, 300), (220, 220)]
FOUL_GROUND = [(120, 70), (30, -55), (-30, -55), (-120, 70)]
WHOLE = OUTFIELD + FOUL_GROUND


@pytest.fixture
def wall_of(tmp_path):
    def load(points, fields="", heading="x (ft),y (ft)"):
        rows = points if isinstance(points, str) else "\n".join(",".join(map(str, each)) for each in points)
        (tmp_path / "wall.csv").write_text(f"{heading}\n{rows}\n", "utf-8")
        file = tmp_path / "park.yaml"
        file.write_text(f"entities: {{Wall: {{Wall: {{points: wall.csv, {fields}}}}}}}", "utf-8")
        return CONTENT.loader.load(file).component("Wall", Wall)

    return load


def assert_has_corners(wall, corners):
    for x, y in corners:
        assert wall.line.at(field_angle(x, -y))[0] == approx(math.hypot(x, y) * FT, abs=1e-3)


@pytest.mark.parametrize("points", [OUTFIELD, WHOLE, [*OUTFIELD, (0, 0)]])
@pytest.mark.parametrize("way", [1, -1])
def test_any_start_either_way_round_and_repeated_points_give_one_wall(wall_of, points, way):
    for start in range(0, len(points), 3):
        turned = (points[start:] + points[:start])[::way]
        for written in (turned, [*turned, turned[0]], [each for each in turned for _ in "12"]):
            wall = wall_of(written, "height: 10 ft")
            assert_has_corners(wall, OUTFIELD)
            assert [post.height for post in wall.line.posts] == approx([10 * FT] * len(OUTFIELD))
            assert len(wall.plan.foul) == len(FOUL_GROUND) * (points is WHOLE)


def test_sections_are_straight_and_the_foul_ground_is_the_outlines(wall_of):
    wall = wall_of(WHOLE)
    assert_has_corners(wall, [(-165, 295), (155, 335)])
    edge = Grounds(wall.line, wall.plan.foul).foul_edge(14)
    assert edge[1:-1] == [approx((x * FT, -y * FT), abs=1e-3) for x, y in FOUL_GROUND]


def test_a_fence_a_hair_inside_the_foul_line_is_not_the_wall(wall_of):
    wall = wall_of([(-229.5, 230), *WHOLE[1:], (-150, 150.3), (-190, 190.4)])
    assert wall.line.posts[0].angle == -45
    assert wall.line.at(-45)[0] == approx(325 * FT, abs=0.1)
    assert not any(is_fair((x, 0, z)) for x, z in wall.plan.foul)


def test_a_wall_is_cut_where_it_crosses_the_foul_line_or_goes_on_if_it_is_open(wall_of):
    wide = [(-300, 200), (0, 400), (300, 200)]
    closed, open_ended = wall_of(wide + FOUL_GROUND).line, wall_of(wide).line
    assert (closed.posts[0].angle, closed.at(45)[0]) == approx((-45, 240 * 2**0.5 * FT))
    assert open_ended.posts[-1].angle == approx(56.31, abs=0.01)


def test_where_it_doubles_back_the_nearer_part_is_played(wall_of):
    wall = wall_of([(-230, 230), (-100, 400), (50, 400), (-40, 350), (150, 350), (230, 230)])
    assert_has_corners(wall, [(-70, 400), (0, 350), (30, 350)])


def test_heights_and_looks_follow_their_points_in_a_reversed_list(wall_of):
    rows = "230,230,4,ivy\n0,400,4,ivy\n0,400,30,brick\n-230,230,30,stone"
    wall = wall_of(rows, heading="x (ft),y (ft),height (ft),material")
    assert [wall.line.at(angle)[1] for angle in (-20, 20)] == approx([30 * FT, 4 * FT])
    assert [each.material for each in wall.plan.finishes[::2]] == ["brick", "ivy"]


def test_a_stretch_gives_part_of_the_wall_its_own_height_and_look(wall_of):
    wall = wall_of(WHOLE, "height: 5 ft, stretches: [{from: -45, to: -9, height: 37' 2\", material: ivy}]")
    assert_has_corners(wall, OUTFIELD)
    assert [wall.line.at(at)[1] / FT for at in (-45, -9.1, -8.9, 45)] == approx([37 + 1 / 6] * 2 + [5] * 2)
    assert [each.material for each in wall.plan.finishes[:4]] == ["ivy", "ivy", "ivy", None]


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("x_ft,y_ft", "{x},{y}"),
        ("X in feet;Y in feet", "{x},0;{y},0"),
        ("x,y\n(ft),(ft)", "{x},{y}"),
        ("My park\n\ny [ft]\tx [ft]\tnotes", "{y}\t{x}\tcorner"),
        ('"","team","x ft","y ft"', '"7","beans",{x},{y}'),
        ("x,y", "{x}',{y} feet"),
    ],
)
def test_headings_and_units_as_people_write_them(wall_of, heading, row):
    assert_has_corners(wall_of("\n".join(row.format(x=x, y=y) for x, y in WHOLE), heading=heading), OUTFIELD)


@pytest.mark.parametrize(
    ("points", "error"),
    [
        ([*WHOLE[:2], (0, "4OO"), *WHOLE[3:]], "wall.csv:4:2: row 4, y: expected a length"),
        ([*WHOLE[:2], (0, ""), *WHOLE[3:]], "wall.csv:4:1: row 4: this point lacks 'y'"),
        ([*WHOLE[:2], (0, 4000), *WHOLE[3:]], "wall.csv:4:1: row 4: this point is 1,219 m from the plate"),
        ([(x, -y) for x, y in OUTFIELD], r"must span the field.*\+y toward centre field"),
        (OUTFIELD[1:], "must span the field, from -45 to 45 degrees, but it runs from -15.5 to 45"),
        (OUTFIELD * 2, "cross the field 4 times"),
    ],
)
def test_a_mistake_names_its_row_or_its_cause(wall_of, points, error):
    with pytest.raises(UserError, match=error):
        wall_of(points)


def test_by_angle_a_wall_just_short_of_the_line_reaches_it_and_disorder_names_its_row(wall_of):
    wall = wall_of([(-44.97, 100), (44.97, 100)], heading="angle,distance")
    assert [post.angle for post in wall.line.posts] == [-45, 45]
    with pytest.raises(UserError, match=r"wall\.csv:4:1: row 4: list the points from left to right"):
        wall_of([(-45, 100), (10, 100), (5, 100), (45, 100)], heading="angle,distance")


def test_a_wall_mirrored_to_behind_the_plate_is_an_error_at_its_line(tmp_path):
    points = ", ".join(f"{{x: {x}, y: {y}, height: 3}}" for x, y in ((-73, 73), (0, 120), (73, 73)))
    wall = f"Wall: {{Transform: {{scale: [1, 1, -1]}}, Wall: {{points: [{points}]}}}}"
    (file := tmp_path / "park.yaml").write_text(f"extends: parks/base.yaml\noverrides:\n  {wall}", "utf-8")
    with pytest.raises(UserError, match=r":3:\d+: .*behind the plate"):
        CONTENT.parks.spec(file)
