"""A mod's ball: its mood, its puffs, its prompt, and trying the pitches that it calls."""

import json
from contextlib import contextmanager
from dataclasses import replace
from textwrap import indent
from unittest.mock import MagicMock

import pytest
from PIL import Image
from pytest import approx

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components.at_bat import Phase
from components.preferences import Preferences
from engine import Emitter, Label, Mesh, SoundOutput
from engine.particles import Bursts
from tests.beanball.view.hits import play_to

COMPONENT = """\
from components.balls import SpecialBall
from engine import Color

class Trick(SpecialBall):
    label: str = "Trick"
    tint: Color = (1, 0, 1)
    cue_pitch: float = 1
"""
SYSTEM = """\
from components.balls.trick import Trick
from components.toys.mood import Mood
from rules.flight_events import Redirect, Split
from systems.balls import BallSystem

class TrickSystem(BallSystem[Trick]):
"""
PARK = """\
extends: parks/base.yaml
remove: [Trees, Hills, Stands]
entities: {Sea: {Ambience: {sound: bubbling, volume: 0.8}}}
"""


@pytest.fixture
def mod(tmp_path):
    def write(hooks="pass", scene="entities: {}", field=""):
        files = {
            "components/balls/trick.py": COMPONENT + indent(field, "    "),
            "systems/balls/trick.py": SYSTEM + indent(hooks, "    "),
            "scenes/balls/trick.yaml": scene,
            "scenes/parks/bay.yaml": PARK,
        }
        for name, text in files.items():
            (file := tmp_path / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        return tmp_path / "mod"

    return write


@contextmanager
def hit_with(folder, preferences=None):
    content = Content(GlobalOptions(mods=(folder,)))
    setup, inputs = staged_hit(content, "bay", "80,40,0", False, "trick")
    with Derby(content, setup, Recording(inputs)) as derby:
        DerbyView(content, derby, preferences)
        yield derby


def play_until(derby, phase, number=1):
    while (derby.at_bat.pitch.number, derby.at_bat.phase) != (number, phase):
        derby.step(0.2)


GLOOM = """\
Mood: {sunlight: "#000000", ambience: 0.25, bat: "#ff0000", seconds: 0.2}
Ambience: {sound: rotors, volume: 0.6}
"""


def test_a_mood_hushes_the_park_tints_the_bat_and_darkens_the_clouds_until_it_goes(mod):
    with hit_with(mod(scene=GLOOM)) as derby:
        world = derby.world
        mixer = world.root.add(SoundOutput(mixer=MagicMock())).mixer
        derby.wire("sound")
        bat, band = (world.find(f"Batter/{part}")[Mesh] for part in ("Bat", "Bat/SweetSpot"))
        clouds = [node[Mesh] for node in world.find("Ballpark/Clouds").walk() if Mesh in node]
        wood, trim = bat.color, band.color

        def loops():
            last = {call.args[0]: call.args[1] for call in mixer.loop.mock_calls}
            return last["crowd"], last["bubbling"]

        play_until(derby, Phase.PITCH)
        assert loops() == approx((0.6 * 0.25, 0.8 * 0.25))
        assert {call.args[1] for call in mixer.loop.mock_calls if call.args[0] == "rotors"} == {0.6}
        assert (bat.color, band.color, {cloud.glow for cloud in clouds}) == ((1, 0, 0), trim, {0})
        derby.at_bat.use(replace(derby.at_bat.setup, forced_ball="fire"))
        play_until(derby, Phase.PITCH, 2)
        assert [call.args[2] for call in mixer.play.mock_calls if call.args[0] == "groan"] == [0.25]
        assert loops() == approx((0.6, 0.8))
        assert (bat.color, {cloud.glow for cloud in clouds}) == (wood, {0.72})


OWN_SHOW = "Emitter: {count: 1}\nconnections: [{signal: flight_changed, target: ., action: burst}]"


@pytest.mark.parametrize(
    ("answer", "scene", "puffs"),
    [
        ("Redirect(position=(20, 20, -60))", "entities: {}", 2),
        ("Split((9, 0, -9))", "entities: {}", 1),
        ("Redirect(position=(20, 20, -60), seconds=0.2)", "entities: {}", 0),
        ("Redirect(seconds=0.2)", "entities: {}", 0),
        ("Redirect(position=(20, 20, -60))", OWN_SHOW, 0),
    ],
)
def test_a_ball_is_given_puffs_only_for_a_jump_that_it_does_not_show_itself(mod, answer, scene, puffs):
    hooks = "def moments(self, hit): return [1]\ndef on_flight(self, event):\n"
    hooks += f"    return [{answer}] if (event.kind, event.ball) == ('moment', 0) else []"
    with hit_with(mod(hooks, scene)) as derby:
        play_until(derby, Phase.FLIGHT)
        play_to(derby, 0.9, step=0.3)
        bursts = derby.world.root.add(Bursts())
        play_to(derby, 1.5, step=0.2)
        count = derby.world.find("Show/Impact/Puff")[Emitter].count
        assert sum(len(rows) == count for rows in bursts.waiting) == puffs


def test_a_steered_ball_has_its_own_prompt_with_the_players_keys(mod):
    hooks = "def steers(self, hit): return [1, 2]\ndef on_flight(self, event): return []"
    folder = mod(hooks, field="steer_prompt: str = '{down} POPS {IT}'")
    with hit_with(folder, Preferences(hold_labels=("I", "J", "K", "L"))) as derby:

        def shown():
            return [
                name for name in ("Held", "Steer", "BallPrompt") if derby.world.find(f"Hud/{name}").visible
            ]

        play_until(derby, Phase.FLIGHT)
        play_to(derby, 1.5, step=0.3)
        assert shown() == ["BallPrompt"] and derby.world.find("Hud/BallPrompt")[Label].text == "K POPS {IT}"
        play_to(derby, 2.2, step=0.3)
        assert shown() == []


TWICE_MORE = """\
def next_balls(self, play): return ["trick"] * (play.hit is not None and self.context.called < 2)
def force(self, t, position, velocity): return 0, 0, -2 * self.context.called
def dress(self, look, s, node): self.scene_on(node)[Mood].sky = (1, 0, 0) if self.context.called else None
"""


def test_lab_hit_flies_a_pitch_that_the_ball_has_called(cli, mod):
    command = "--mods", mod(TWICE_MORE, "Mood: {}"), "lab", "hit", "--ball", "trick", "--mph", "80"
    first, second, third, afresh = (
        json.loads(cli(*command, "--launch", "30", "--after", str(count), "--json").stdout)["distance_m"]
        for count in range(4)
    )
    assert afresh == first < second < third


def test_lab_hit_carries_the_other_ball_that_was_called(cli, mod):
    folder = mod("def next_balls(self, play): return ['cluster']")
    flags = "--ball", "trick", "--mph", "100", "--launch", "30", "--after", "1", "--json"
    assert len(json.loads(cli("--mods", folder, "lab", "hit", *flags).stdout)["balls"]) == 3


@pytest.mark.parametrize("hit", [(), ("--hit", "70,30,0")])
def test_shot_draws_a_pitch_that_the_ball_has_called(cli, mod, tmp_path, photographer, hit):
    photographer()
    flags = "--ball", "trick", "--after", "1", "--frames", "1", "--size", "96x54", "--quality", "low", *hit
    done = cli("--mods", mod(TWICE_MORE, "Mood: {}"), "shot", "bay", "-o", tmp_path / "out.png", *flags)
    assert (done.returncode, done.stderr) == (0, "")
    red, _, blue = Image.open(tmp_path / "out.png").convert("RGB").getpixel((30, 0))
    assert red > blue


def test_after_needs_a_ball(cli, tmp_path):
    done = cli("shot", "quarry", "-o", tmp_path / "out.png", "--after", "1")
    assert done.returncode == 1 and "needs --ball" in done.stderr
