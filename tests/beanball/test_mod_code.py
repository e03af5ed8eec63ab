"""A mod's own components and systems, and what is said of one that is wrong."""

import json
from textwrap import dedent

import pytest
from PIL import Image

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, round_setup
from engine.ecs.tree import Node
from engine.errors import UserError

pytestmark = pytest.mark.usefixtures("brief_checks")

FAN = {
    "components/fan.py": """
        from engine import Component
        class Fan(Component):
            "Blows hits toward centre field."
            push: float = 1
        """,
    "systems/fan.py": """
        import math
        from components.fan import Fan
        from systems import HookSystem
        class FanSystem(HookSystem[Fan]):
            def force(self, t, position, velocity):
                return 0, 0, -self.component.push * (math.dist(position, self.position) < 60)
        """,
    "scenes/parks/breezy.yaml": """
        extends: parks/base.yaml
        entities:
          Blower: {Transform: {position: [0, 0, -60]}, Fan: {push: 4}}
        """,
}


@pytest.fixture
def mod(tmp_path):
    def write(files, name="mod"):
        for path, text in files.items():
            file = tmp_path / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(dedent(text).lstrip("\n"), "utf-8")
        return tmp_path / name

    return write


def system(stage, body, imports=""):
    head = "from components import signals\nfrom components.balls.ghost import Ghost\n"
    head += "from engine import System\n"
    lines = "".join(f"    {line}\n" for line in (f"stage = {stage!r}", *body.splitlines()))
    return {"systems/meddler.py": f"{head}class Meddler(System):\n{lines}{imports}"}


def ball(name, body, imports=""):
    kind = name.title()
    return {
        f"components/balls/{name}.py": "from components.balls import SpecialBall\n"
        f"class {kind}(SpecialBall):\n    label: str = 'Mine'\n"
        "    tint: tuple = (1, 0, 0)\n    cue_pitch: float = 1",
        f"systems/balls/{name}.py": f"from components.balls.{name} import {kind}\n"
        f"from systems.balls import BallSystem\n{imports}\nclass Its(BallSystem[{kind}]):\n"
        + "".join(f"    {line}\n" for line in body.splitlines()),
    }


def answer(cli, *arguments):
    done = cli(*arguments, "--json")
    assert done.stderr == ""
    return json.loads(done.stdout)


def test_a_park_component_works_in_scenes_the_lab_sim_check_schema_and_replays(cli, mod, tmp_path):
    folder, replay = mod(FAN), tmp_path / "game.beanball"
    hit = "lab", "hit", "--mph", 100, "--launch", 27
    assert answer(cli, *hit)["result"] == "out"
    assert answer(cli, "--mods", folder, *hit, "--park", "breezy")["result"] == "home_run"
    sim = "--mods", folder, "sim", "--swings", 60, "--park"
    assert answer(cli, *sim, "breezy")["home_runs"] > answer(cli, *sim, "sandlot-field")["home_runs"]
    assert "Blows hits toward centre field." in cli("--mods", folder, "schema").stdout
    assert cli("--mods", folder, "check", folder).returncode == 0
    play = "play", "--park", "breezy", "--headless", "--autoplay", "pro", "--pitches", 2, "--record", replay
    cli("--mods", folder, *play)
    assert cli("--mods", folder, "replay", replay, "--verify").returncode == 0
    park = folder / "scenes/parks/breezy.yaml"
    park.write_text(park.read_text().replace("-60", "-61"))
    assert "rules differ" in cli("--mods", folder, "replay", replay, "--verify").stderr
    park.write_text(park.read_text().replace("push", "posh"))
    assert cli("--mods", folder, "check", park).stderr.startswith(f"{park}:3:")


def test_a_rules_system_changes_what_plays_and_its_replay_verifies(cli, mod, tmp_path):
    haunting = (
        "def __init__(self, world):\n    super().__init__(world)\n"
        "    world.signals.connect(signals.DECIDED, lambda play: world.find('Ball').add(Ghost()))"
    )
    folder, replay = mod(system("rules", haunting)), tmp_path / "game.beanball"
    cli("--mods", folder, "play", "--headless", "--autoplay", "pro", "--pitches", 2, "--record", replay)
    first, second = json.loads(replay.read_text("utf-8"))["rounds"][0]["pitches"]
    assert ("added_balls" in first, second["added_balls"]) == (False, ["ghost"])
    assert cli("--mods", folder, "replay", replay, "--verify").returncode == 0


def run(folder, fps, **choices):
    content = Content(GlobalOptions(mods=(folder,)))
    with Derby(content, round_setup(content, pitches=2, **choices), Recording([])) as derby:
        while not derby.over:
            derby.step(1 / fps)
        return derby.schedule.stages, sorted(node.path for _, (node,) in derby.world.query(Node))


def test_the_rules_stage_runs_as_often_at_any_frame_rate(mod):
    folder = mod(system("rules", "runs = 0\ndef process(self, dt): self.runs += 1"))
    assert run(folder, 3)[0]["rules"][-1].runs == run(folder, 11)[0]["rules"][-1].runs > 0


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            "def process(self, dt): dt and self.world.find('Ball').add(Ghost())",
            "meddler.py:4: Meddler runs each",
        ),
        (
            "def process(self, dt): self.world.find('Ballpark/Wall').transform.scale = 1, 1 + dt, 1",
            "changed the park",
        ),
        (
            "def __init__(self, world):\n    "
            "world.tweens.to(world.find('Ballpark/Wall').transform, 'scale', (1, 9, 1), 5)",
            "between frames",
        ),
        ("def process(self, dt): 1 / 0", "meddler.py:6: ZeroDivisionError"),
    ],
)
def test_a_frame_cannot_change_what_plays(mod, body, words):
    with pytest.raises(UserError, match=words):
        run(mod(system("looks", body)), 10)


def test_check_catches_rules_that_read_the_frames_clock(cli, mod):
    body = (
        "def process(self, dt):\n    if self.world.time > 1000:\n"
        "        self.world.find('Ballpark/Wall').transform.scale = 1, 90, 1"
    )
    folder = mod(system("rules", body) | {"scenes/props/box.yaml": "Mesh: {}"})
    said = cli("--mods", folder, "check", folder).stderr
    assert said.startswith(f"{folder / 'systems/meddler.py'}:4:") and "when frames are drawn" in said


@pytest.mark.parametrize(
    ("stage", "words"), [(None, "must say which stage"), ("senery", "Did you mean 'scenery'")]
)
def test_a_system_must_name_a_stage(cli, mod, stage, words):
    said = cli("--mods", mod(system(stage, "")), "lab", "pitch").stderr
    assert "meddler.py:4: " in said and words in said


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("fan.py", "Python files go in"),
        ("component/fan.py", "Python files go in"),
        ("parks/mine.yaml", "scenes go in scenes/"),
        ("scenes/park/mine.yaml", "should be scenes/parks/"),
        ("scenes/parks/mine.yaml.txt", "take the .txt off"),
        ("scenes/balls/nothing.yaml", "there is no ball 'nothing'"),
        ("scenes/tuning/bating.yaml", "no tuning file"),
    ],
)
def test_a_file_that_will_not_be_loaded_is_named(cli, mod, file, words):
    folder = mod({file: "", "scenes/props/fine.yaml": "Mesh: {}", "README.md": "", "tests/test_it.py": ""})
    done = cli("--mods", folder, "lab", "pitch")
    (warning,) = done.stderr.splitlines()
    assert done.returncode == 0 and warning.startswith(f"{folder / file}: warning: ") and words in warning


def test_each_mod_finds_its_own_scenes_and_helpers_first(cli, mod):
    mods = []
    for name, number in (("red", 0.25), ("blue", 0.75)):
        files = ball(
            name, "def opacity(self, s, throw): return SHARE", "from systems.balls._shared import SHARE"
        )
        files["systems/balls/_shared.py"] = f"SHARE = {number}"
        files[f"scenes/parks/{name}.yaml"] = (
            "extends: parks/base.yaml\nentities: {Tower: {instance: props/tower.yaml}}"
        )
        files["scenes/props/tower.yaml"] = f"Sign: {{text: {name}}}"
        mods += "--mods", mod(files, name)
    for name, number in (("red", 0.25), ("blue", 0.75)):
        assert answer(cli, *mods, "lab", "pitch", "--ball", name)["samples"][0]["opacity"] == number
        assert f" {name} " in cli(*mods, "explain", name, "Tower").stdout


def test_a_mods_ball_keeps_its_id_when_the_game_gains_one_like_it(cli, mod):
    theirs = Content(GlobalOptions(mods=(mod(ball("egg", "pass")),)))
    assert (theirs.effects["egg"].label, theirs.ball_scene("egg")) == ("Mine", None)
    assert Content().effects["egg"].label == "Egg"


def test_a_ball_has_its_own_decoys_and_luck_in_any_hook(mod):
    body = (
        "def decoys(self, throw): return [Decoy((0.5, 0), fade=(0.1, 0.2))]\n"
        "def reach(self, reach): return self.context.luck('reach').share()"
    )
    content = Content(GlobalOptions(mods=(mod(ball("twin", body, "from rules.decoys import Decoy")),)))
    umpire = round_setup(content, forced_ball="twin", pitcher="the-phantom").umpire(
        content.effects, content.tuning
    )
    first, second = umpire.pitch(1), umpire.pitch(2)
    assert [first.decoy_at(index, first.flight_s / 4)[1] for index in range(3)] == [0, 1, 1]
    assert umpire.reach(first) == umpire.reach(umpire.pitch(1)) != umpire.reach(second)


def test_what_a_ball_spawns_is_gone_with_its_pitch(mod):
    body = "def dress(self, look, s, node): self.world.spawn(self.world.free_name('Drip'))"
    folder = mod(ball("drip", body))
    content = Content(GlobalOptions(mods=(folder,)))
    with Derby(content, round_setup(content, forced_ball="drip"), Recording([])) as derby:
        while derby.at_bat.pitch.number == 1:
            most = len(derby.world.root.children)
            derby.step(0.2)
        assert sum(name.startswith("Drip") for name in derby.world.root.children) == 1 < most - 10


BROKEN = {
    "colour": (
        "def dress(self, look, s, node):\n    look.color = 'red'",
        6,
        "look.color must be three numbers",
    ),
    "typo": ("def dress(self, look, s, node):\n    look.colour = 1, 0, 0", 6, "Did you mean 'color'"),
    "late": ("def dress_hit(self, look, t, play, node):\n    1 / (t < 1)", 6, "ZeroDivisionError"),
    "litter": (
        "def dress(self, look, s, node):\n    s and self.world.spawn(parent=node)",
        6,
        "leaves litter",
    ),
    "misspelt": ("def on_contact(self, hit, swing):\n    return hit", 5, "Did you mean the hook 'contact'"),
    "taken": (
        "def outcome(self, play):\n    return play.award.paying('X', int(play.hit.mph))",
        6,
        "a taken pitch",
    ),
    "safe": (
        "def outcome(self, play):\n    return play.award.paying('X', 1 // (play.result != 'safe'))",
        6,
        "Zero",
    ),
    "dice": (
        "def outcome(self, play):\n    return play.award.paying('X', random.randint(1, 9))",
        6,
        "two answers",
    ),
    "memory": ("def contact(self, hit, swing):\n    self.last = hit\n    return hit", 5, "changed self.last"),
    "jumpy": (
        "def instants(self, throw): return [0.5]\n"
        "def path(self, p, s, u, throw): return p[0] + len(self.context.aims) * u * (1 - u), p[1], p[2]",
        6,
        "jumps when it reacts",
    ),
}


@pytest.fixture
def broken(mod):
    for name, (body, _, _) in BROKEN.items():
        mod(ball(name, body, "import random"))
    return mod(ball("sound", "def size(self, s, throw): return 2"))


@pytest.mark.parametrize("name", BROKEN)
def test_check_ball_refuses_each_ball_for_its_own_fault_at_its_line(cli, broken, name):
    _, line, words = BROKEN[name]
    done = cli("--mods", broken, "lab", "check-ball", name)
    assert done.returncode == 1 and words in done.stderr
    assert f"{name}.py:{line}" in done.stderr and done.stderr.count(".py:") == 1


def test_a_sound_ball_beside_them_passes(cli, broken):
    assert cli("--mods", broken, "lab", "check-ball", "sound").returncode == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("systems/fan.py", "def force", "def forces", "fan.py:5:1: nothing calls 'forces'"),
        (
            "systems/fan.py",
            "return 0,",
            "return __import__('random').random(),",
            "fan.py:6:1: force gave two",
        ),
        ("components/fan.py", "push: float", "push", "Fan.push needs a type"),
    ],
)
def test_check_holds_a_parks_component_to_what_a_ball_promises(cli, mod, file, old, new, words):
    folder = mod(FAN | {file: FAN[file].replace(old, new)})
    assert words in cli("--mods", folder, "check", folder).stderr


def test_check_says_to_name_the_mod_whose_component_is_unknown(cli, mod):
    assert "--mods" in cli("check", mod(FAN) / "scenes").stderr


def test_a_look_is_never_asked_for_a_time_after_its_round(cli, mod, tmp_path):
    folder = mod(ball("grow", "def dress_hit(self, look, t, play, node): look.size = 1 + t"))
    play = "play", "--force-ball", "grow", "--headless", "--autoplay", "pro", "--pitches", 1
    cli("--mods", folder, *play, "--record", tmp_path / "game.beanball")
    assert cli("--mods", folder, "replay", tmp_path / "game.beanball", "--verify").returncode == 0


def test_a_ball_is_drawn_as_a_strip(cli, tmp_path, photographer):
    photographer()
    small = "--frames", 3, "--size", "160x90", "--quality", "low"
    assert cli("shot", "farmyard", "--ball", "egg", *small, "-o", tmp_path / "egg.png").returncode == 0
    with Image.open(tmp_path / "egg.png") as strip:
        frames = {strip.crop((x, 0, x + 160, 90)).tobytes() for x in (0, 160, 320)}
    assert len(frames) == 3


THRUST = {
    "components/thrust.py": "from engine import Component\nclass Thrust(Component):\n    power: float = 1",
    "systems/thrust.py": """
        from components.thrust import Thrust
        from systems import HookSystem
        class ThrustSystem(HookSystem[Thrust]):
            def reach(self, reach):
                return reach / self.component.power
        """,
}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("tour/items/a", "a: {name: A, blurb: B., rarity: common, price: 5, components: {Thrust: POWER}}"),
        ("tour/rules/a", "a: {name: A, blurb: B., components: {Thrust: POWER}}"),
        ("batters/a", "extends: batters/pinto.yaml\nThrust: POWER"),
        ("pitchers/a", "extends: pitchers/chick-pea.yaml\nThrust: POWER"),
    ],
    ids=["item", "boss rule", "batter", "pitcher"],
)
def test_check_runs_the_hooks_of_whatever_carries_them(file, text, cli, mod):
    folder = mod(THRUST | {f"scenes/{file}.yaml": text.replace("POWER", "{power: 0}")})
    done = cli("check", folder)
    assert done.returncode == 1
    assert f"{folder / 'systems' / 'thrust.py'}:5:1: ZeroDivisionError" in done.stderr


def test_check_runs_the_hooks_of_a_component_that_only_code_adds(cli, mod):
    files = THRUST | {"scenes/props/post.yaml": "Mesh: {}"}
    assert cli("check", mod(files, "sound")).returncode == 0
    files["components/thrust.py"] = files["components/thrust.py"].replace("= 1", "= 0")
    assert "thrust.py:5:1: ZeroDivisionError" in cli("check", mod(files, "broken")).stderr


_TELLS = """def enter_round(self):
    for signal in (signals.WINDUP, signals.DECIDED):
        self.world.signals.connect(signal, self.tell)
def tell(self, _):
    print("told", self.context.pitch, len(self.context.round_plays), self.context.seed)"""


@pytest.mark.parametrize("whose", ["the thrown ball's", "another ball's", "a component's"])
def test_a_handler_reads_the_context_of_the_pitch_in_play(whose, cli, mod):
    files = ball("teller", _TELLS, "from components import signals")
    if whose == "a component's":
        body = "".join(f"    {line}\n" for line in _TELLS.splitlines())
        head = "from components import signals\nfrom components.thrust import Thrust\nimport systems\n"
        files = THRUST | {"systems/thrust.py": f"{head}class Its(systems.HookSystem[Thrust]):\n{body}"}
    forced = "teller" if whose == "the thrown ball's" else "ghost"
    play = "play", "--headless", "--autoplay", "good", "--pitches", 3, "--seed", 9, "--force-ball", forced
    told = [line for line in cli("--mods", mod(files), *play).stdout.splitlines() if line.startswith("told")]
    assert told == [f"told {pitch} {pitch - 1} 9" for pitch in (1, 1, 2, 2, 3, 3)]


def test_a_handler_reads_the_ball_as_it_was_rolled(cli, mod):
    body = "def enter_round(self):\n"
    body += "    self.world.signals.connect(signals.RELEASE, lambda _: print('label', self.ball.label))"
    park = "extends: parks/base.yaml\noverrides: {Park: {SpecialBalls: {rolls: [ROLL]}}}"
    park = park.replace("ROLL", "{ball: teller, chance: 1, with: {label: Tuned}}")
    folder = mod(ball("teller", body, "from components import signals") | {"scenes/parks/p.yaml": park})
    play = "play", "--headless", "--autoplay", "good", "--pitches", 1, "--park", "p"
    assert "label Tuned" in cli("--mods", folder, *play).stdout
