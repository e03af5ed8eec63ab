"""Bowls of seats, and roofs."""

import math
from random import Random

import numpy as np
import pytest

from beanball.parks.grounds import Grounds
from beanball.parks.stadium.bowl import blocks_of
from beanball.view.ballpark import Ballpark
from components.signals import HOME_RUN
from components.stadium import Seating
from components.wall import Wall, WallPoint
from engine.ecs.tree import Node
from engine.geometry.geometry import POSITION
from engine.visuals import Crowd, Mesh, Surface
from rules.flight import fly
from rules.maths import field_angle, is_fair
from rules.swing import Hit
from tests.rounds import CONTENT
from tests.test_docs import blocks

BARE = "extends: parks/base.yaml\nremove: [Trees, Hills, Clouds, Scoreboard, Stands/Outfield, Stands/ThirdBase, Stands/FirstBase]\n"  # noqa: E501
DOME = CONTENT.loader.load("stadiums/dome.yaml")


@pytest.fixture
def park(tmp_path):
    def write(entity):
        file = tmp_path / "park.yaml"
        file.write_text(f"{BARE}entities:\n  It: {{{entity}}}", "utf-8")
        return file

    return write


def flown(spec, mph, launch, direction=0):
    return fly(Hit(CONTENT.tuning.flight.tee, mph, launch, direction), spec, CONTENT.tuning.flight)


def test_home_runs_and_fouls_come_to_rest_in_the_seats():
    spec = CONTENT.parks.read(DOME)
    for mph, direction in [(110, -30), (108, 25), (114, 8), (75, 70), (55, 120)]:
        flight = flown(spec, mph, 28, direction)
        assert flight.home_run == (abs(direction) < 45)
        assert flight.touched[0].startswith("Bowl/") and flight.points[-1][1] > 2.9


def test_seats_run_clockwise_over_their_stretch_and_their_crowd_cheers(park):
    with Ballpark(CONTENT, park("Seating: {from: 60, to: -90, tiers: [3, 2]}")) as drawn:
        crowds = [pair for _, pair in drawn.world.query(Node, Crowd)]
        angles = [field_angle(*node.global_position[::2]) % 360 for node, _ in crowds]
        assert 55 < min(angles) < 75 and 230 < max(angles) < 275
        drawn.world.signals.emit(HOME_RUN, None)
        drawn.world.tweens.advance(1)
        assert {crowd.excitement for _, crowd in crowds} == {1}


def test_the_bowl_is_cheap_and_is_solid_with_a_window_as_without():
    with Ballpark(CONTENT, DOME) as drawn:
        shown = [node for node in drawn.root.find("Bowl").walk() if Mesh in node]
        assert 2000 < sum(len(node[Surface].geometry.triangles) for node in shown) < 6000
        solid = {node.path.partition("Ballpark/")[2] for node in drawn.root.find("Bowl").walk()}
        assert {each.path for each in drawn.spec.solids.things if each.surface == "seats"} < solid


@pytest.mark.parametrize("seed", range(6))
def test_no_bowl_reaches_into_the_field_however_ragged_the_wall(seed):
    random = Random(seed)
    angles = [-45, *sorted(random.sample(range(-40, 41, 4), 7)), 45]
    points = (
        WallPoint(
            angle=at, distance=random.uniform(100, 118), height=random.choice([1, 3, 11]), straight=True
        )
        for at in angles
    )
    wall = Wall(points=tuple(points)).line
    start, end = random.sample([-180, -45, -20, 3, 45, 100], 2)
    for seating in (Seating(tiers=(8, 6)), Seating(start=start, end=end)):
        built = blocks_of(seating, Grounds(wall, ()))
        corners = np.concatenate([block.solid.vertices[:, POSITION] for block in built]).tolist()
        assert all(map(math.isfinite, np.ravel(corners)))
        assert not [corner for corner in corners if is_fair(corner) and wall.holds(corner)]


@pytest.mark.parametrize("call", ["home-run", "out"])
def test_a_solid_roof_has_its_ground_rule_but_its_wall_has_not(park, call):
    spec = CONTENT.parks.spec(park(f"Roof: {{height: 40}}, Collider: {{}}, GroundRule: {{call: {call}}}"))
    pop_up, foul = flown(spec, 100, 60), flown(spec, 90, 10, 100)
    assert pop_up.touched[0].startswith("It/Panel") and pop_up.ruling.call == call
    assert max(y for _, y, _ in pop_up.points) < 40
    assert foul.touched[0].startswith("It/Side") and not foul.fair


def test_a_roof_with_no_collider_stops_nothing(park):
    assert not flown(CONTENT.parks.spec(park("Roof: {height: 40}")), 100, 60).touched


@pytest.mark.parametrize(
    "roof",
    [
        'Roof: {color: "#ff0000", trim: "#ff0000", lamps: 0}',
        'Roof: {}, Mesh: {shape: dome, size: [600, 180, 600], color: "#f00"}',
    ],
)
def test_a_roof_shows_from_inside_and_leaves_the_field_lit(photographer, park, roof):
    camera, pictures = photographer((64, 36)), []
    for entity in (roof, ""):
        with Ballpark(CONTENT, park(entity)) as drawn:
            pictures.append(camera.of_world(drawn.world, drawn.view("batter", (64, 36))))
    indoors, outdoors = pictures
    red, _, blue = indoors[1, 32, :3]
    assert red > 0.7 and blue < 0.3
    assert abs(indoors[24:] - outdoors[24:]).max() < 0.01


def test_the_manuals_examples_have_no_errors_and_no_warnings(cli, tmp_path):
    for index, (language, text) in enumerate(blocks("ballparks.md")):
        if language == "yaml":
            (tmp_path / f"{index}.yaml").write_text(text, "utf-8")
    assert cli("check", tmp_path).stdout == "No errors in 4 files.\n"
