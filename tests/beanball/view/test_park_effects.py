"""What a park's scenes hear and show as a hit meets their areas, bonuses, toys, liquids and targets."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from textwrap import dedent
from unittest.mock import MagicMock

import pytest
from pytest import approx

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, round_setup
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components.at_bat import Phase
from components.hit_flight import HitFlight
from components.solids import STRUCK, TARGET_HIT
from components.sound import heard_as
from components.toys.mood import music_share
from components.toys.signals import BALL_ENTERED, BONUS_HIT, CAME_OUT, SPLASHED, TOY_USED
from engine import Mesh, SoundOutput, UserError
from engine.particles import Bursts
from engine.visuals import environment_of
from rules.flight_events import Break, Split
from rules.hooks import Hooks
from rules.play import Goal
from tests.beanball.view.hits import play_to
from tests.rounds import CONTENT

HEAD = "extends: parks/base.yaml\nremove: [Trees, Hills]\n"
HOOP = """
entities:
  Hoop: {Transform: {position: [0, 20, -60]}, Area: {size: [60, 40, 1]}, Bonus: {}, Portal: {to: Exit}}
  Exit: {Transform: {position: [0, 20, -160]}, Area: {size: 4}}
  Sea: {Transform: {position: [0, 0, -250]}, Collider: {size: [200, 9, 200], surface: water}, Bonus: {}}
  Stars: {Emitter: {count: 7, speed: 0}}
connections:
  - {signal: came_out, from: Exit, target: Stars, action: burst, at: ball}
  - {signal: came_out, from: Hoop, target: Stars, action: burst}
"""


@dataclass(frozen=True)
class AtTheApex(Hooks):
    answer: object

    def on_flight(self, event):
        return [self.answer] if (event.kind, event.ball) == ("apex", 0) else []


def park_file(folder, text):
    (file := folder / "yard.yaml").write_text(HEAD + dedent(text), encoding="utf-8")
    return str(file)


@contextmanager
def shown(park, *hooks, content=CONTENT, inputs=(), setup=None):
    setup = setup or replace(round_setup(content, park=park), hooks=hooks)
    with Derby(content, setup, Recording(list(inputs))) as derby:
        DerbyView(content, derby)
        derby.world.root.add(Bursts())
        heard = []
        for signal in (STRUCK, TARGET_HIT, BALL_ENTERED, BONUS_HIT, TOY_USED, CAME_OUT, SPLASHED):
            derby.world.signals.connect(
                signal, lambda it, name=signal.name: heard.append((name, it.node.name))
            )
        yield derby, heard


def to_rest(derby, *hit):
    derby.test_hit(*hit)
    flight = derby.ball[HitFlight].flight
    play_to(derby, max(each.rest_s for each in flight.balls) + 0.01, step=0.3)
    return flight


def bursts_of(derby, count):
    return [rows for rows in derby.world.single(Bursts).waiting if len(rows) == count]


THROUGH_THE_HOOP = [
    ("ball_entered", "Hoop"),
    ("bonus_hit", "Hoop"),
    ("toy_used", "Hoop"),
    ("came_out", "Exit"),
    ("struck", "Sea"),
    ("splashed", "Sea"),
    ("bonus_hit", "Sea"),
]


def test_a_hit_raises_each_signal_in_order_and_a_burst_happens_at_the_ball(tmp_path):
    with shown(park_file(tmp_path, HOOP)) as (derby, heard):
        to_rest(derby, 110, 28, 0)
        assert heard == THROUGH_THE_HOOP
        (stars,) = bursts_of(derby, 7)
        assert stars[0][:3].tolist() == approx([0, 20, -160])
        assert derby.world.find("Ballpark/Stars").global_position == (0, 0, 0)


def test_a_greens_replay_raises_them_again(tmp_path):
    setup, inputs = staged_hit(CONTENT, park_file(tmp_path, HOOP.replace("-60]", "-12]")), "110,28,0", True)
    with shown(None, setup=setup, inputs=inputs) as (derby, _):
        phases = []
        derby.world.signals.connect(TOY_USED, lambda _: phases.append(derby.at_bat.phase))
        while derby.at_bat.pitch.number < 2:
            derby.step(0.2)
        assert len(phases) == 2 and Phase.REPLAY in phases


def test_every_ball_of_a_split_hit_splashes_and_the_bonus_is_heard_once(tmp_path):
    sea = "{Transform: {position: [0, 0, -130]}, Collider: {size: [99, 1, 99], surface: water}, Bonus: {}}"
    with shown(park_file(tmp_path, f"entities: {{Sea: {sea}}}"), AtTheApex(Split((4, 0, -22)))) as (
        derby,
        heard,
    ):
        to_rest(derby, 100, 30, 0)
        assert (heard.count(("splashed", "Sea")), heard.count(("bonus_hit", "Sea"))) == (2, 1)


@pytest.mark.parametrize("liquid", ["water", "lava"])
def test_a_ball_sinks_under_a_splash_that_then_goes(liquid, tmp_path):
    with shown(park_file(tmp_path, HOOP.replace("water", liquid))) as (derby, _):
        flight = to_rest(derby, 110, 28, 0)
        (splash,) = (node for name, node in derby.world.root.children.items() if name.startswith(liquid))
        assert splash.global_position == approx(flight.points[-1]) and bursts_of(
            derby, 130 if liquid == "water" else 70
        )
        play_to(derby, flight.rest_s + 0.95)
        assert splash.find("Ball").global_position[1] < flight.points[-1][1] - 0.3
        for _ in range(20):
            derby.step(0.3)
        assert not splash.alive


def test_a_mod_adds_a_liquid_and_an_unknown_splash_is_an_error_at_its_line(tmp_path):
    (tmp_path / "scenes/splashes").mkdir(parents=True)
    (tmp_path / "scenes/surfaces.yaml").write_text("\nslime: {bounce: 0, grip: 0, sound: splat, splash: goo}")
    with pytest.raises(UserError, match=r"surfaces.yaml:2:\d+: .*'goo'"):
        Content(GlobalOptions(mods=(tmp_path,)))
    goo = "Emitter: {count: 11}\nconnections: [{signal: splashed, target: ., action: burst}]"
    (tmp_path / "scenes/splashes/goo.yaml").write_text(goo)
    content = Content(GlobalOptions(mods=(tmp_path,)))
    with shown(park_file(tmp_path, HOOP.replace("water", "slime")), content=content) as (derby, _):
        to_rest(derby, 110, 28, 0)
        assert len(bursts_of(derby, 11)) == 1


@pytest.mark.parametrize(
    ("written", "says"),
    [("hop, at: ball", "'hop' cannot happen at another place"), ("burst, at: bal", "'ball'")],
)
def test_a_place_that_cannot_work_is_an_error_at_its_line(written, says, tmp_path):
    with pytest.raises(UserError, match=rf"yard.yaml:3:\d+: .*{says}"):
        CONTENT.parks.scene(
            park_file(tmp_path, f"connections: [{{signal: struck, target: ., action: {written}}}]")
        )


@pytest.mark.parametrize(
    ("reaction", "sparks", "dulls", "sounds"),
    [
        ("{}", [50], True, ["target"]),
        ("{sparks: 9, dull: 0, sound: moo}", [9], False, ["moo"]),
        ("null", [], False, []),
    ],
)
def test_a_target_that_a_hook_breaks_reacts_as_its_scene_says(reaction, sparks, dulls, sounds, tmp_path):
    target = f"Collider: {{}}, Target: {{vanishes: false, reaction: {reaction}}}"
    park = park_file(
        tmp_path, f"entities: {{Cow: {{Transform: {{position: [60, 2, -150]}}, Mesh: {{}}, {target}}}}}"
    )
    with shown(park, AtTheApex(Break("Cow"))) as (derby, heard):
        mixer = derby.world.root.add(SoundOutput(mixer=MagicMock())).mixer
        derby.wire("sound")
        derby.test_hit(90, 40, 0)
        cow, when = derby.world.find("Ballpark/Cow"), derby.ball[HitFlight].flight.breaks[0].time
        play_to(derby, when - 0.1, step=0.3)
        assert not heard and cow[Mesh].color == (1, 1, 1)
        derby.world.root.add(Bursts())
        play_to(derby, when + 1.5, step=0.3)
        assert heard == [("target_hit", "Cow")]
        assert [len(rows) for rows in derby.world.single(Bursts).waiting] == sparks
        assert (cow[Mesh].color != approx((1, 1, 1))) == dulls
        assert [call.args[0] for call in mixer.play.mock_calls if call.args[0] in ("target", "moo")] == sounds


NIGHT = """
Mood: {sky: "#000000", stars: 500, music: 0.25, seconds: 0.4}
Sounds: {replace: {crowd: null}}
"""


def test_a_balls_scene_eases_the_parks_light_and_sound_in_and_undoes_them(tmp_path):
    (tmp_path / "scenes/balls").mkdir(parents=True)
    (tmp_path / "scenes/balls/heavy.yaml").write_text(NIGHT)
    content = Content(GlobalOptions(mods=(tmp_path,)))
    setup = replace(
        round_setup(content, park=park_file(tmp_path, ""), forced_ball="heavy"), goal=Goal(pitches=2)
    )
    with shown(None, content=content, setup=setup) as (derby, _):
        air = environment_of(derby.world)
        day, blues = dict(vars(air)), []
        while derby.at_bat.phase is not Phase.PITCH:
            derby.step(0.1)
            blues.append(air.sky[2])
        assert blues == sorted(blues, reverse=True) and len(set(blues)) >= 4
        assert (air.sky, air.stars, air.horizon) == ((0, 0, 0), 500, day["horizon"])
        assert (music_share(derby.world), heard_as(derby.world, "crowd")) == (0.25, None)
        derby.at_bat.use(replace(derby.at_bat.setup, forced_ball="fire"))
        while derby.at_bat.pitch.number == 1 or derby.at_bat.phase is not Phase.PITCH:
            derby.step(0.2)
        assert vars(air) == day
        assert (music_share(derby.world), heard_as(derby.world, "crowd")) == (1, "crowd")
