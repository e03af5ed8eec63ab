"""The park that is played is the one that is drawn, or its file is refused at the line."""

import json

import numpy as np
import pytest
from pytest import approx

from beanball.view.ballpark import Ballpark
from engine.geometry.geometry import POSITION
from engine.visuals import Surface
from rules.maths import field_angle
from tests.rounds import CONTENT

WIDE = "[{angle: -80, distance: 90, height: 2}, {angle: 0, distance: 120, height: 2}, {angle: 10, distance: 120, height: 2}, {angle: 10, distance: 105, height: 5}, {angle: 80, distance: 90, height: 2}]"  # noqa: E501


@pytest.fixture
def park(tmp_path):
    def write(text):
        file = tmp_path / "park.yaml"
        file.write_text(f"extends: parks/base.yaml\n{text}", "utf-8")
        return file

    return write


@pytest.mark.parametrize(
    "transform",
    ["{position: [0, 0, -20]}", "{position: [15, 0, 5]}", "{rotation: [0, 20, 0]}", "{scale: [1.2, 3, 0.8]}"],
)
def test_a_moved_turned_or_scaled_wall_is_played_where_it_is_drawn(park, transform):
    file = park(f"overrides:\n  Wall:\n    Wall: {{points: {WIDE}}}\n    Transform: {transform}")
    wall = CONTENT.parks.spec(file).wall
    with Ballpark(CONTENT, file) as drawn:
        drawn.world.transforms.solve()
        cap = drawn.root.find("Wall/Cap 1")
        points = cap[Surface].geometry.vertices[:, POSITION]
        points = (np.c_[points, np.ones(len(points))] @ drawn.world.transforms.matrices[cap.row].T)[:, :3]
        fair = [(x, y, z) for x, y, z in points.tolist() if -45 < field_angle(x, z) < -22]
        assert fair and max(y for _, y, _ in fair) == approx(wall.at(-30)[1], abs=1e-3)
        for x, _, z in fair:
            assert np.hypot(x, z) == approx(wall.at(field_angle(x, z))[0], abs=1.1)  # it has a thickness
        x, _, z = drawn.root.find("Poles/1").global_position
        assert (field_angle(x, z), np.hypot(x, z)) == approx((-45, wall.at(-45)[0] + 0.3), abs=1e-2)


def test_a_wall_brought_nearer_turns_an_out_into_a_home_run(park, cli):
    def result(file):
        return json.loads(cli("lab", "hit", "--mph", 100, "--launch", 27, "--park", file, "--json").stdout)[
            "result"
        ]

    assert result(park("")) == "out"
    assert result(park("overrides: {Wall: {Transform: {position: [0, 0, 25]}}}")) == "home_run"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("overrides:\n  Wall:\n    Transform: {position: [0, 0, -40]}", 4, "must span the field"),
        ("overrides:\n  Wall:\n    Transform: {rotation: [20, 0, 0]}", 4, "stand upright"),
        ("overrides:\n  Wall:\n    Spin: {}", 4, "can have no Spin"),
        ("Transform: {position: [0, 0, -40]}", 2, "must span the field"),
        (f"entities:\n  Screen:\n    Wall: {{points: {WIDE}}}", 4, "only one Wall is played"),
        ("Park: {name: Low, gravity: 0.4, pitcher: lobbin-lima}", 2, "only one Park is played"),
        ("entities:\n  Shed:\n    SpecialBalls: {rolls: [{ball: ghost}]}", 4, "only one SpecialBalls"),
    ],
)
def test_what_cannot_be_played_is_an_error_at_its_line(park, cli, text, line, words):
    file = park(text)
    for command in (("check", file), ("lab", "hit", "--mph", 100, "--launch", 27, "--park", file)):
        done = cli(*command)
        assert done.returncode == 1 and done.stderr.startswith(f"{file}:{line}:") and words in done.stderr


def test_a_pitcher_who_stands_in_a_park_as_a_statue_plays_no_part(park):
    spec = CONTENT.parks.spec(park("entities: {Statue: {instance: pitchers/the-phantom.yaml}}"))
    assert spec.modifiers == ()


def rolling(park, values):
    roll = f"- ball: super-fast\n          chance: 1\n          with:\n            {values}"
    return park(f"overrides:\n  Park:\n    SpecialBalls:\n      rolls:\n        {roll}")


def test_a_rolls_with_sets_the_balls_component(park, cli):
    def speeds(values):
        done = cli("lab", "pitches", "--park", rolling(park, values), "--json")
        return [pitch["mph"] for pitch in json.loads(done.stdout)]

    assert speeds("speed: 130%") == approx([mph * 1.3 for mph in speeds("speed: 1")])


@pytest.mark.parametrize(
    ("values", "words"), [("sped: 2", "Did you mean 'speed'"), ("speed: fast", "number")]
)
def test_a_wrong_with_is_an_error_at_its_line(park, cli, values, words):
    file = rolling(park, values)
    said = cli("check", file).stderr
    assert said.startswith(f"{file}:9:") and words in said


def test_a_replay_is_not_checked_under_another_with(park, cli, tmp_path):
    replay = tmp_path / "game.beanball"
    file = rolling(park, "speed: 1.3")
    cli("play", "--park", file, "--headless", "--autoplay", "pro", "--pitches", 2, "--record", replay)
    assert cli("replay", replay, "--verify", "--park", file).returncode == 0
    assert "rules differ" in cli("replay", replay, "--verify", "--park", rolling(park, "speed: 1.31")).stderr
