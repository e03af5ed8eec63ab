"""A park has the whole engine: keyframes, timers, bodies and following."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from beanball.derby import Derby, Recording, round_setup
from beanball.view.ballpark import Ballpark
from beanball.view.derby_view import DerbyView
from engine import Animation, Mesh, SceneError
from engine.physics.moving import matrix_at
from rules.flight import judge
from rules.swing import Hit
from tests.rounds import CONTENT, TUNING
from tests.yards import flown, yard, yard_file

GATE = """
Gate:
  Transform: {position: [0, 0, -30]}
  Animation:
    playing: rise
    speed: 1.25
    clips:
      rise: {then: slide, keys: [{at: 0, target: Board, scale: 0.2}, {at: 1, target: Board, scale: 1}]}
      slide:
        then: turn
        keys: [{at: 0, target: Board, position: [-40, 10, 0]}, {at: 3, target: Board, position: [0, 10, 0]}]
      turn:
        then: slide
        keys:
          - {at: 0, target: Board, rotation: [0, 0, 0], visible: true}
          - {at: 2, target: Board, rotation: [0, 0, 40], ease: overshoot}
          - {at: 2.5, target: Board, visible: false}
          - {at: 3, target: Board, visible: true}
      wave: {then: slide, keys: [{at: 0.3, target: Board, position: [0, 30, 0]}]}
  children:
    Board: {Transform: {position: [-40, 10, 0]}, Mesh: {size: [20, 20, 0.4]}, Collider: {}}
"""


@pytest.fixture(scope="module")
def gated(tmp_path_factory):
    return yard_file(tmp_path_factory.mktemp("parks"), GATE)


def drawn_round(park):
    derby = Derby(CONTENT, round_setup(CONTENT, park=park), Recording([]))
    DerbyView(CONTENT, derby)
    return derby


def assert_drawn_where_hits_meet_it(derby):
    (solid,), board = derby.at_bat.setup.park.solids.shapes.solids, derby.world.find("Ballpark/Gate/Board")
    clock = derby.at_bat.release_clock + derby.at_bat.picture_time
    assert board.visible == (solid.at(clock) is not None)
    if board.visible:
        derby.world.transforms.solve()
        corner = (derby.world.transforms.matrices[board.row] @ (10, 10, 0, 1))[:3]
        assert matrix_at(solid.joint, clock).point((10, 10, 0)) == pytest.approx(corner, abs=1e-3)


@pytest.mark.parametrize("dt", [0.13, 2.9])
def test_a_keyed_collider_is_drawn_where_hits_meet_it(dt, gated):
    with drawn_round(gated) as derby:
        for _ in range(70 if dt < 1 else 12):
            derby.step(dt)
            assert_drawn_where_hits_meet_it(derby)


def test_a_clip_played_for_show_returns_in_step_with_the_clock(gated):
    with drawn_round(gated) as derby:
        derby.step(2)
        solids = derby.at_bat.setup.park.solids
        derby.world.find("Ballpark/Gate")[Animation].play("wave")
        for _ in range(40):
            derby.step(0.2)
        assert_drawn_where_hits_meet_it(derby)
        assert derby.at_bat.setup.park.solids == solids


def test_a_hit_meets_it_only_while_it_is_in_the_way(gated):
    park = CONTENT.parks.spec(gated)
    met = {clock: flown(park, 100, 20, clock=clock).touched for clock in (0.2, 3, 5.2 - 0.7 + 0.1, 7.8)}
    assert [bool(each) for each in met.values()] == [False, True, False, True]


@given(st.floats(0, 30), st.integers(0, 99))
def test_many_hits_at_once_meet_it_as_single_ones_do(gated, clock, seed):
    park, luck = CONTENT.parks.spec(gated), np.random.default_rng(seed)
    hits = [Hit(TUNING.flight.tee, 110, 25, angle, clock=clock) for angle in luck.uniform(-45, 20, 4)]
    singly = [judge([hit], park, TUNING.flight)[0].distance for hit in hits]
    assert [each.distance for each in judge(hits, park, TUNING.flight)] == pytest.approx(singly)


def test_its_replay_verifies_until_a_key_changes(cli, tmp_path):
    wide = GATE.replace("[20, 20, 0.4]", "[150, 60, 0.4]")
    park, replay = yard_file(tmp_path, wide), tmp_path / "game.beanball"
    play = "play", "--park", park, "--headless", "--autoplay", "pro", "--seed", 3, "--pitches", 12
    cli(*play, "--record", replay)
    with_none = cli(*play[:2], yard_file(tmp_path, "Empty: {}", "open"), *play[3:], "--json")
    assert json.loads(cli(*play, "--json").stdout)["home_runs"] < json.loads(with_none.stdout)["home_runs"]
    assert cli("replay", replay, "--verify").returncode == 0
    yard_file(tmp_path, wide.replace("at: 3, target: Board, pos", "at: 4, target: Board, pos"))
    assert cli("replay", replay, "--verify").returncode == 1


def test_timers_bodies_and_followers_run_in_a_park_and_change_no_hit(tmp_path):
    entities = """
    Crate: {Transform: {position: [0, 8, -20]}, Mesh: {size: 6}, Collider: {}, Body: {}}
    Kite: {Mesh: {}, Follow: {target: Crate, offset: [0, 5, 0], lag: 0}}
    Spark: {Mesh: {}, Timer: {seconds: 1}}
    """
    more = "connections: [{signal: timeout, from: Spark, target: Spark, action: remove}]"
    file = yard_file(tmp_path, entities, more=more)
    with Ballpark(CONTENT, file) as alone, drawn_round(file) as derby:
        for _ in range(30):
            alone.update(0.1)
            derby.step(0.1)
        for park in (alone.root, derby.world.find("Ballpark")):
            assert [park.find(name).position.y for name in ("Crate", "Kite")] == pytest.approx(
                [3, 8], abs=0.1
            )
            assert "Spark" not in park.children and Mesh in park.find("Kite")
    assert flown(CONTENT.parks.spec(file), 100, 20).touched == ()


def keyed(key):
    return f"Animation: {{clips: {{a: {{keys: [{{at: 1, {key}}}]}}}}}}"


@pytest.mark.parametrize(
    ("entity", "more", "says"),
    [
        (keyed("set: {Mesh.size: [1, 2, 3]}"), "", "hits depend on Mesh.size"),
        (keyed("set: {Target.coins: 3}") + ", Target: {label: A}", "", "hits depend on Target.coins"),
        (keyed("rotation: [0, 9, 0]") + ", Spin: {}", "", "key the rotation of a child"),
        (keyed("target: Lid, scale: 2"), "", "unknown entity 'Lid'"),
        (keyed("set: {Mesh.glo: 1}"), "", "Did you mean 'Mesh.glow'"),
        ("Timer: {}", "connections: [{signal: timeout, target: Box, action: remove}]", "needs the Collider"),
    ],
)
def test_what_only_a_drawn_round_would_play_is_an_error_at_its_line(entity, more, says, tmp_path):
    with pytest.raises(SceneError, match=says) as caught:
        yard(
            tmp_path,
            f"Box: {{Transform: {{position: [9, 0, -50]}}, Mesh: {{}}, Collider: {{}}, {entity}}}",
            more=more,
        )
    assert caught.value.problems[0].origin.line == 4 + bool(more)
