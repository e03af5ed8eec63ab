"""Stacks that topple and targets that fall in pieces, all for show."""

import subprocess
import sys

import numpy as np
import pytest

from beanball.derby import Derby, Recording
from beanball.mods.folders import CHECKOUT
from beanball.view.ballpark import Ballpark
from beanball.view.derby_view import DerbyView
from beanball.view.sample_hits import through
from beanball.view.strip import staged_hit
from components.at_bat import Phase
from engine import Mesh, Node, RigidBody, rgb
from rules.maths import field_angle
from rules.swing import Hit
from tests.rounds import CONTENT
from tests.yards import flown, yard_file

YARD = """
    Stack: {instance: props/stack.yaml, Transform: {position: [0, 0, -140]}}
    Board:
      Transform: {position: [40, 12, -125]}
      Mesh: {size: [14, 14, 1], color: "#ff0000"}
      Collider: {}
      Target: {}
"""


def places(world):
    return np.array([node.global_position for _, (node, _) in world.query(Node, RigidBody)])


def watch(park, hit, green=False):
    """Yields a drawn round at each frame of its first pitch, and once more in the next."""
    setup, inputs = staged_hit(CONTENT, park, hit, green)
    with Derby(CONTENT, setup, Recording(inputs)) as derby:
        DerbyView(CONTENT, derby)
        first = derby.at_bat.pitch.number
        while derby.at_bat.pitch.number == first:
            derby.step(0.1)
            yield derby


def aimed_at(park, point):
    start = Hit((0, 0.8, 0), 0, 32, field_angle(point[0], point[2]))
    hit, _ = through(start, point, CONTENT.parks.spec(park), CONTENT.tuning.flight)
    return f"{hit.mph},{hit.launch},{hit.direction}"


@pytest.mark.parametrize("park", CONTENT.parks.ids)
def test_each_parks_stack_is_beyond_the_wall_and_stands_by_itself(park):
    with Ballpark(CONTENT, park) as ballpark:
        stacked = places(ballpark.world)
        for _, (body,) in ballpark.world.query(RigidBody):
            body.asleep = False
        ballpark.update(1.5)
        assert len(stacked) == 10 and places(ballpark.world) == pytest.approx(stacked, abs=0.15)
        assert not any(ballpark.spec.wall.holds(each) for each in stacked.tolist())


def test_a_home_run_topples_a_stack_again_in_its_replay_and_then_it_is_put_back(tmp_path):
    file = str(yard_file(tmp_path, YARD))
    seen = [
        (derby.at_bat.phase, derby.world.find("Ballpark/Stack/Top").position)
        for derby in watch(file, aimed_at(file, (1, 3, -140)), green=True)
    ]
    home = seen[0][1]
    for in_replay in (False, True):
        moved = [(top - home).length for phase, top in seen[:-1] if (phase is Phase.REPLAY) == in_replay]
        assert min(moved) == 0 and max(moved) > 3
    assert seen[-1][1] == home


def test_a_stack_that_is_put_back_while_it_still_tumbles_stays_asleep(tmp_path):
    file = str(yard_file(tmp_path, YARD))
    frames = watch(file, aimed_at(file, (1, 3, -140)))
    derby = next(each for each in frames if each.world.find("Ballpark/Stack/Top")[RigidBody].velocity)
    derby.test_hit(40, 5, 0)
    for _ in range(3):
        derby.step(0.05)
    assert not derby.world._simulation.is_busy


def test_a_target_falls_in_pieces_of_its_colour_that_are_gone_by_the_next_pitch(tmp_path):
    heights = []
    for derby in watch(str(yard_file(tmp_path, YARD)), "target"):
        pieces = [node for node in derby.world.root.children.values() if RigidBody in node]
        assert all(node[Mesh].color == rgb("#ff0000") for node in pieces)
        heights += [[node.position.y for node in pieces]] if pieces else []
    assert len(heights[0]) == 22 and not pieces
    assert np.median(heights[0]) > 8 and 0 < np.median(heights[-1]) < 3 and min(heights[-1]) > 0


def test_the_physics_is_ready_before_the_hit_and_nothing_has_moved(tmp_path):
    rounds = watch(str(yard_file(tmp_path, YARD)), "target")
    before = places(next(rounds).world)
    world = next(derby for derby in rounds if derby.at_bat.phase is Phase.FLIGHT).world
    assert all(body.simulated for _, (body,) in world.query(RigidBody))
    assert (places(world) == before).all()


def test_hits_pass_through_a_stack(tmp_path):
    stack = "Stack: {instance: props/stack.yaml, Transform: {position: [0, 0, -12]}}"
    assert flown(CONTENT.parks.spec(yard_file(tmp_path, f"\n    {stack}\n")), 100, 15).touched == ()


def test_rapier_is_loaded_only_for_a_round_that_is_shown_and_the_derby_plays_without_it():
    program = """
import sys
from tests.beanball.view.test_debris import *
from beanball.derby.derby import play_headless
from dataclasses import replace
from rules.play import Goal
setup, inputs = staged_hit(CONTENT, "quarry", "TNT", False)
play_headless(Derby(CONTENT, replace(setup, goal=Goal(pitches=1)), Recording(inputs)))
Ballpark(CONTENT, "quarry").update(1)
print("rapier3d" in sys.modules)
sys.modules["rapier3d"] = None
print([derby.at_bat.umpire.broken for derby in watch("quarry", "TNT")][-1])
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=CHECKOUT)
    assert said.stdout.startswith("False\n") and "Crates" in said.stdout, said.stderr
