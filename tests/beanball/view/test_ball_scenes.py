"""What a ball's scene and hooks do to the picture: things left in the park, a dark body, and the bat."""

import math
from dataclasses import replace

import pytest
from pytest import approx

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, round_setup
from beanball.view.derby_view import DerbyView
from components.at_bat import Phase
from components.cast import BatterBody
from engine import Node
from engine.ecs.tree import is_shown
from rules.inputs import Aim, Press
from rules.swing import on_time_press
from tests.beanball.view.hits import play_to

FILES = {
    "components/balls/marker.py": """
from components.balls import SpecialBall
class Marker(SpecialBall):
    label: str = "Marker"
    tint: tuple[float, float, float] = (0.5, 0.2, 0.8)
    cue_pitch: float = 1
""",
    "systems/balls/marker.py": """
from components.balls.marker import Marker
from systems.balls import BallSystem
class MarkerSystem(BallSystem[Marker]):
    def to_remember(self, play):
        return (self.context.memory or 0) + 1
    def reach(self, reach):
        return reach * (1.5, 0.7, 1)[self.context.memory or 0]
    def dress_hit(self, look, t, play, node):
        self.in_park(node).find("Ring").position = 5, 20, -70
        look.opacity = t < 0.5
""",
    "scenes/balls/marker.yaml": """
entities:
  Body: {Mesh: {shape: sphere, size: 2, color: "#000000"}}
  InPark: {children: {Ring: {Mesh: {shape: torus}}}}
""",
}


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text)
    return Content(GlobalOptions(mods=(folder,)))


@pytest.fixture
def marked(modded):
    setup = round_setup(modded, seed=3, forced_ball="marker")
    pitch = setup.umpire(modded.effects, modded.tuning).pitch(1)
    aim = Aim(1, -1.2, pitch.target[0] - 0.07, pitch.target[1] - 0.03)
    inputs = [aim, Press(1, on_time_press(pitch, modded.tuning.batting))]
    with Derby(modded, replace(setup, replays=False), Recording(inputs)) as derby:
        yield derby, DerbyView(modded, derby)


def to_pitch(derby, number):
    while (derby.at_bat.pitch.number, derby.at_bat.phase) != (number, Phase.PITCH):
        derby.step(0.3)


def rings(derby):
    return [node for node in derby.world.root.walk() if "InPark" in node.path and node.name == "Ring"]


def test_what_is_in_the_park_keeps_its_place_and_size_and_leaves_with_the_pitch(marked):
    derby, _ = marked
    while derby.at_bat.play is None:
        derby.step(0.2)
    [ring] = rings(derby)
    for since in (0.3, 1.0):  # by the second, the ball is larger and has faded away
        play_to(derby, since)
        assert (ring.global_position, is_shown(ring)) == (approx((5, 20, -70)), True)
        assert derby.world.transforms.matrices[ring.row].diagonal() == approx(1)
    to_pitch(derby, 2)
    assert not ring.alive and [each.position for each in rings(derby)] == [(0, 0, 0)]


def test_the_halo_is_behind_a_body(marked):
    derby, view = marked
    to_pitch(derby, 1)
    eye, glow = view.view((16, 9)).eye, derby.ball.find("Skin/Glow")
    behind = math.dist(eye, glow.global_position) - math.dist(eye, derby.ball.position)
    assert behind > 4 * derby.ball.find("Skin").scale.x


def test_the_drawn_bat_follows_its_reach_and_the_sweet_spot_stays(marked):
    derby, _ = marked
    [(_, (batter, _))] = derby.world.query(Node, BatterBody)
    bat, scales = batter.find("Bat"), []
    for number in (1, 2, 3):
        to_pitch(derby, number)
        scales.append(bat.scale)
        assert bat.find("SweetSpot").position.y * bat.scale.y == approx(0.6)
    assert min(scales[0]) > 1.2 and max(scales[1]) < 0.9 and scales[2] == approx((1, 1, 1))
