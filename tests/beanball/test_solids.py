"""Solids and targets through the doors that authors and players use."""

import json
import re
from dataclasses import replace

import pytest
from pytest import approx

from beanball.content import Content, GlobalOptions
from beanball.derby import Bot, Derby, Recording, round_setup
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.start import quick_derby
from beanball.modes.verify import verify
from beanball.mods.folders import CHECKOUT
from beanball.replay.digest import digest
from beanball.replay.record import history_of
from beanball.view.derby_view import DerbyView
from beanball.workshop.editor.trial import Trial
from components import signals
from components.at_bat import Phase
from components.solids import STRUCK, TARGET_HIT
from engine.audio.mixer import Mixer
from engine.errors import UserError
from engine.gameplay.sound import SoundOutput
from engine.physics import Collider
from engine.transform import Transform
from engine.visuals import Mesh
from rules.play import Goal
from tests.rounds import CONTENT, TUNING
from tests.yards import yard, yard_file

FAIRGROUND = """
Mill:
  Transform: {position: [0, 22, -70]}
  Spin: {speed: [0, 0, 40]}
  children:
    Sail: {Mesh: {size: [70, 12, 0.3]}, Collider: {}, Sway: {angle: [0, 9, 0]}}
Kite:
  Travel: {path: [[-40, 20, -40], [0, 22, -45], [40, 20, -40]], speed: 11, wait: 1}
  Sway: {offset: [0, 1, 0], angle: [5, 5, 5], phase: 0.3}
  Mesh: {size: [1, 14, 14]}
  Collider: {surface: soft}
Left: {instance: pane.yaml, Transform: {position: [-50, 25, -123]}}
Right: {instance: pane.yaml, Transform: {position: [30, 25, -123]}}
"""
PANE = """\
entities:
  Glass:
    Mesh: {size: [80, 50, 0.1]}
    Collider: {surface: glass}
    Target: {label: PANE, coins: 5, remains: Hole}
  Hole: {visible: false, Mesh: {}}
  Alarm: {visible: false, Mesh: {}}
connections: [{signal: target_hit, target: Alarm, action: reveal, with: {seconds: 900}}]
"""


@pytest.fixture(scope="module")
def fairground(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fairground")
    (folder / "pane.yaml").write_text(PANE, "utf-8")
    return yard_file(folder, FAIRGROUND, "fairground")


def played(park, fps=None):
    session = quick_derby(CONTENT, None, park=park, seed=3, pitches=24)
    play_out(session, Autopilot(CONTENT, "pro"), fps)
    return session.replay()


@pytest.fixture(scope="module")
def replay(fairground):
    return played(fairground)


def test_each_target_pays_once_a_round_at_any_frame_rate_and_the_replay_verifies(fairground, replay):
    pitches = replay.rounds[0].pitches
    assert sorted(path for pitch in pitches for path in pitch.broke) == ["Left/Glass", "Right/Glass"]
    assert [pitch.reason for pitch in pitches if ("PANE", 5) in pitch.payments] == ["PANE!", "PANE!"]
    assert any(pitch.hit.flight.ruling for pitch in pitches if pitch.hit)
    assert played(fairground, fps=7).rounds == replay.rounds
    verify(CONTENT, replay, fairground)


@pytest.mark.parametrize("change", [{"clock": 0.0}, {"broke": ()}])
def test_a_replay_with_another_clock_or_other_damage_does_not_verify(fairground, replay, change):
    pitches = tuple(pitch.model_copy(update=change) for pitch in replay.rounds[0].pitches)
    forged = replay.model_copy(update={"rounds": (replay.rounds[0].model_copy(update={"pitches": pitches}),)})
    with pytest.raises(UserError, match="does not follow"):
        verify(CONTENT, forged, fairground)


def test_moving_things_are_drawn_where_they_are_played(fairground):
    setup = round_setup(CONTENT, park=fairground, seed=3, pitches=3)
    solids, seen = setup.park.solids, set()
    with Derby(CONTENT, setup, Bot(TUNING, "pro", 3)) as derby:
        root, at_bat = DerbyView(CONTENT, derby).park.root, derby.at_bat
        while not derby.over:
            derby.step(0.37)
            seen.add(at_bat.phase)
            for thing, shape in zip(solids.things, solids.shapes.solids, strict=True):
                if hasattr(shape, "at"):
                    node, frame = (
                        root.find(thing.path),
                        shape.at(at_bat.release_clock + at_bat.picture_time).frame,
                    )
                    assert node.global_position == approx(frame.origin, abs=1e-3)
                    node.world.transforms.solve()
                    assert node.world.transforms.matrices[node.row, :3, 0] == approx(frame.x, abs=1e-3)
        assert at_bat.setup.park == setup.park
    assert Phase.REPLAY in seen


def test_a_target_reacts_alone_is_heard_and_stays_broken(fairground):
    setup = replace(round_setup(CONTENT, park=fairground, seed=3, goal=Goal()), replays=False)
    with Derby(CONTENT, setup, Bot(TUNING, "pro", 3)) as derby:
        root, broken, sounds = DerbyView(CONTENT, derby).park.root, [], []
        mixer = derby.world.root.add(SoundOutput(mixer=Mixer([]))).mixer
        mixer.play = mixer.loop = mixer.stop = lambda name, *_, **__: sounds.append(name)
        derby.wire("sound")
        derby.world.signals.connect(TARGET_HIT, broken.append)
        while not broken:
            derby.step(0.2)
        hit = broken[0].node.parent
        other = root.find("Left" if hit.name == "Right" else "Right")
        assert {"hit-glass", "target"} <= set(sounds)
        while derby.at_bat.phase is not Phase.PITCH:
            derby.step(0.2)
        assert [child.visible for child in hit.children.values()] == [False, True, True]
        assert [child.visible for child in other.children.values()] == [True, False, False]
        assert len(broken) == 1


def test_a_resumed_round_starts_with_its_targets_broken(fairground, replay):
    setup = replace(
        round_setup(CONTENT, park=fairground, seed=3, pitches=5), history=history_of(replay.rounds)
    )
    with Derby(CONTENT, setup, Bot(TUNING, "pro", 3)) as derby:
        root, heard = DerbyView(CONTENT, derby).park.root, []
        derby.world.signals.connect(TARGET_HIT, heard.append)
        assert not root.find("Left/Glass").visible and root.find("Left/Hole").visible
        while not derby.over:
            derby.step(1)
        assert heard == [] and not any(play.flight.targets for play in derby.at_bat.plays if play.flight)


def test_a_watched_replay_meets_the_same_things(fairground, replay):
    playback, struck = Playback(CONTENT, replay, park_file=fairground), []
    with playback.start() as derby:
        derby.world.signals.connect(signals.PLAYED, struck.append)
        while not derby.over:
            derby.step(1)
    kept = replay.rounds[0].pitches
    assert [play.clock for play in struck] == [pitch.clock for pitch in kept]
    assert [tuple(each.path for each in play.flight.targets) for play in struck] == [
        pitch.broke for pitch in kept
    ]
    assert any(path.startswith("Mill") for play in struck for path in play.flight.touched)


def test_colliders_that_code_adds_moves_and_removes_are_played_from_the_next_pitch(tmp_path):
    setup = round_setup(CONTENT, park=yard_file(tmp_path, "{}"), goal=Goal())
    with Derby(CONTENT, setup, Recording([])) as derby:
        struck = []
        DerbyView(CONTENT, derby)
        derby.world.signals.connect(STRUCK, lambda strike: struck.append(strike.node.name))

        def touched():
            derby.step(40)
            derby.test_hit(110, 20, 0)
            for _ in range(10):
                derby.step(0.2)
            return derby.at_bat.play.flight.touched

        park = derby.world.find("Ballpark")
        net = derby.world.spawn("Net", Transform((0, 0, -50)), Mesh(size=(9, 90, 1)), Collider(), parent=park)
        assert (touched(), struck) == (("Net",), ["Net"])
        net.transform.position = 20, 0, -50
        assert touched() == ()
        net[Mesh].size = 50, 90, 1
        assert touched() == ("Net",)
        net.remove()
        assert touched() == ()


def test_the_digest_covers_what_plays_and_not_how_it_looks(tmp_path):
    def rules(mesh="", more="", collider=""):
        park = yard(
            tmp_path,
            f"A: {{Transform: {{position: [0, 0, 9]}}, Mesh: {{{mesh}}}, Collider: {{{collider}}}, {more}}}",
        )
        return digest(replace(park, id=""))

    assert rules() == rules("color: '#ff0000'")
    others = rules("size: 2"), rules("shape: rock"), rules(collider="surface: ice")
    meanings = (
        rules(more=each)
        for each in ("Spin: {}", "Target: {}", "Target: {coins: 9}", "GroundRule: {call: out}")
    )
    assert len({rules(), *others, *meanings}) == 8
    assert yard(tmp_path, "A: {Mesh: {}}").solids is None


def test_lab_hit_sim_and_the_editors_trial_say_what_was_met(cli, fairground, monkeypatch):
    monkeypatch.setattr("beanball.workshop.editor.trial.SWINGS", 60)
    hit = cli("lab", "hit", "--mph", 125, "--launch", 25, "--direction", 28, "--park", fairground, "--json")
    assert json.loads(hit.stdout)["touched"] == ["Right/Glass"]
    counts = json.loads(cli("sim", "--park", fairground, "--swings", 200, "--json").stdout)
    assert list(counts["targets"]) == ["Left/Glass", "Right/Glass"]
    assert 20 < sum(counts["targets"].values()) <= counts["contacts"]
    trial = Trial(CONTENT, CONTENT.parks.spec(fairground))
    trial.advance()
    assert re.fullmatch(r"TARGETS HIT ON THE FLY\n\d\d\.\d%  PANE", trial.targets())


@pytest.mark.parametrize(
    ("entity", "fails", "said"),
    [
        ("Collider: {}", True, "has no size"),
        ("Collider: {size: [2, 0, 2]}", True, "size must be above zero"),
        (
            "Collider: {size: 1}\n  Transform: {position: [0, 0, -50], scale: [1, 0, 1]}",
            True,
            "scaled to nothing",
        ),
        ("Collider: {}\n  FieldPart: {part: grass}\n  Mesh: {}", True, "FieldPart's shape"),
        ("Collider: {size: 4}", True, "holds the plate"),
        ("Collider: {size: 400}", True, "holds the plate"),
        ("Collider: {}\n  Mesh: {shape: rock, size: 6}", True, "holds the plate"),
        ("Collider: {size: 1, surface: metl}", True, "Did you mean 'metal'"),
        ("Target: {}\n  Mesh: {}", True, "nothing can hit it"),
        ("Target: {remains: Heap}\n  Collider: {size: 1, offset: [0, 0, -50]}", True, "not 'Heap'"),
        ("Collider: {size: 4, offset: [0, 0, -9]}", False, "warning: .*way of the pitch"),
        (
            "Collider: {size: 4}\n  Travel: {path: [[-30, 0, -9], [30, 0, -9]]}",
            False,
            "warning: .*way of the pitch",
        ),
        ("GroundRule: {call: out}", False, "warning: .*nothing can hit it"),
        (
            "Collider: {size: 4, offset: [0, 0, -150]}\n  GroundRule: {call: out}",
            False,
            "warning: .*beyond the wall",
        ),
    ],
)
def test_a_mistake_is_reported_at_its_line(cli, tmp_path, entity, fails, said):
    done = cli("check", yard_file(tmp_path, f"Thing:\n  {entity}"))
    assert bool(done.returncode) == fails
    assert re.search(rf"yard.yaml:5:\d+: .*{said}", done.stdout + done.stderr)


def test_a_roof_may_go_round_the_whole_field(cli, tmp_path):
    done = cli(
        "check", yard_file(tmp_path, "Roof: {Mesh: {shape: sphere, size: [400, 120, 400]}, Collider: {}}")
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_a_mod_adds_a_surface(tmp_path):
    (tmp_path / "scenes").mkdir()
    (tmp_path / "scenes/surfaces.yaml").write_text(
        "Jelly: {bounce: 90%, grip: 0.1, sound: hit-rubber}", "utf-8"
    )
    file = yard_file(tmp_path, "A: {Collider: {size: 1, offset: [0, 0, -50], surface: jelly}}", poles=True)
    things = Content(GlobalOptions(mods=(tmp_path,))).parks.spec(file).solids.things
    assert {(thing.surface, thing.bounce) for thing in things} == {("jelly", 0.9), ("metal", 0.5)}


@pytest.mark.parametrize("index", [0, 1])
def test_the_documented_parks_have_no_mistakes(index, cli, tmp_path):
    text = re.findall(r"```yaml\n(extends.*?)```", (CHECKOUT / "docs/solids.md").read_text("utf-8"), re.S)[
        index
    ]
    (tmp_path / "fair.yaml").write_text(text, "utf-8")
    done = cli("check", tmp_path / "fair.yaml")
    assert (done.returncode, done.stderr, "warning" in done.stdout) == (0, "", False)
