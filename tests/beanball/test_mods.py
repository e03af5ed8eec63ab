import json

import pytest

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, round_setup
from beanball.lab.contract import check_slots
from components.ball_effect_look import BallEffectLook

COMPONENT, SYSTEM = "components/balls/hop.py", "systems/balls/hop.py"
HEAD = """\
import random
from dataclasses import replace
from components.balls.hop import Hop
from systems.balls import BallSystem
class HopSystem(BallSystem[Hop]):
"""


@pytest.fixture
def mod(cli, tmp_path):
    folder = tmp_path / "my mod"
    assert cli("new", "ball", "Hop", "--dir", folder).returncode == 0
    return folder


def with_hooks(mod, hooks):
    (mod / SYSTEM).write_text(HEAD + "".join(f"    {line}\n" for line in hooks.splitlines()))
    return Content(GlobalOptions(mods=(mod,)))


def test_a_new_ball_works_at_once_and_changes_no_seed(cli, mod):
    *_, alone, stacked, verdict = lines = cli("--mods", mod, "lab", "check-ball", "hop").stdout.splitlines()
    assert "keeps the contract" in verdict and "pairs are ok" in stacked
    assert alone.split() == ["-", "hop", "ok"] and len(lines) <= 5
    forced = cli("--mods", mod, "lab", "pitches", "--force-ball", "hop", "--json")
    assert {pitch["park_ball"] for pitch in json.loads(forced.stdout)} == {"hop"}
    listing = "lab", "pitches", "--pitcher", "the-gale", "--json"
    assert cli("--mods", mod, *listing).stdout == cli(*listing).stdout


def test_a_mod_loads_only_when_it_is_named(cli, mod, monkeypatch):
    monkeypatch.chdir(mod)
    assert cli("--mods", ".", "--mods", mod, "lab", "pitch", "--ball", "hop").returncode == 0
    assert "unknown ball 'hop'" in cli("lab", "pitch", "--ball", "hop").stderr


@pytest.mark.parametrize("name", ["color", "none", "Special Ball", "ball", "x2-y"])
def test_an_awkward_id_still_makes_a_working_ball(cli, tmp_path, name):
    cli("new", "ball", name, "--dir", tmp_path)
    assert cli("--mods", tmp_path, "lab", "pitch", "--ball", name).returncode == 0


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hop", "already taken"),
        ("ghost", "already taken"),
        ("../up", "a-z"),
        ("9lives", "a-z"),
        ("class", "keyword"),
    ],
)
def test_new_ball_refuses_a_bad_id_and_touches_nothing(cli, mod, name, words):
    (mod / SYSTEM).write_text("mine")
    done = cli("new", "ball", name, "--dir", mod)
    assert done.returncode == 1 and words in done.stderr
    assert (mod / SYSTEM).read_text() == "mine" and len(list(mod.parent.rglob("*.py"))) == 3


def test_new_ball_leaves_no_half_ball(cli, tmp_path):
    (tmp_path / "systems").write_text("in the way")
    assert "cannot write" in cli("new", "ball", "hop", "--dir", tmp_path).stderr
    assert not list(tmp_path.rglob("*.py"))


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        (SYSTEM, "import math", "import maths", 3, "ModuleNotFoundError"),
        (SYSTEM, "import math", "raise SystemExit(3)", 3, "SystemExit"),
        (SYSTEM, "x, y, z = position", "x, y, z = = position", 14, "SyntaxError"),
        (SYSTEM, "(BallSystem[Hop])", "", 1, "one subclass of BallSystem"),
        (SYSTEM, "self.ball.hop", "self.ball.skip", 15, "AttributeError"),
        (SYSTEM, "return x,", "x,", 12, "path must return three numbers"),
        (SYSTEM, "return x,", "return math.nan,", 12, "path must return three numbers"),
        (COMPONENT, "= 0.4", "= 1 / 0", 11, "ZeroDivisionError"),
        (COMPONENT, "label: str", "name: str", 7, "Hop.label needs a type and a default"),
        (COMPONENT, "cue_pitch: float = 1.0", "cue_pitch: float = 0", 7, "Hop.cue_pitch"),
        (COMPONENT, 'rgb("#', 'rgb("', 9, "not a colour"),
    ],
)
def test_a_broken_mod_is_named_with_its_file_and_line(cli, mod, file, old, new, line, words):
    (mod / file).write_text((mod / file).read_text().replace(old, new))
    done = cli("--mods", mod, "lab", "pitch", "--ball", "hop")
    assert done.returncode == 1
    assert done.stderr.startswith(f"{mod / file}:{line}: ") and words in done.stderr


def test_half_a_ball_names_the_missing_file(cli, mod):
    (mod / SYSTEM).unlink()
    assert f"also needs {SYSTEM}" in cli("--mods", mod, "lab", "pitch").stderr


@pytest.mark.parametrize(
    "file", ["components/balls/ghost.py", "systems/balls/Ghost.py", "scenes/parks/farmyard.yaml"]
)
def test_a_duplicate_id_is_an_error(cli, mod, file):
    (mod / file).parent.mkdir(parents=True, exist_ok=True)
    (mod / file).write_text("")
    done = cli("--mods", mod, "lab", "pitch")
    assert done.stderr.startswith(str(mod / file)) and "already taken" in done.stderr


def test_a_folder_of_other_things_is_no_mod(cli, mod):
    assert "holds none of" in cli("--mods", mod / "systems", "lab", "pitch").stderr


def test_a_mods_park_and_pitcher_throw_its_ball(cli, mod):
    for file, text in {
        "parks/Hop Field.yml": "extends: parks/base.yaml\noverrides: {Park: {Park: {pitcher: hopper}}}",
        "pitchers/hopper.yaml": "Pitcher: {name: H}\nSpecialBalls: {rolls: [{ball: Hop, chance: 100%}]}",
    }.items():
        (mod / "scenes" / file).parent.mkdir(parents=True)
        (mod / "scenes" / file).write_text(text)
    done = cli("--mods", mod, "lab", "pitches", "--park", "hop-field", "--json")
    assert {pitch["pitcher_ball"] for pitch in json.loads(done.stdout)} == {"hop"}


@pytest.mark.parametrize(
    ("hooks", "problem"),
    [
        ("def pace(self, s, throw): return s * 0.9", "is not on schedule"),
        ("def pace(self, s, throw): return min(s * 2, 1)", "is not on schedule"),
        ("def pace(self, s, throw): return s - 0.1 * (0.4 < s < 0.5)", "goes backward"),
        ("def path(self, p, s, u, throw): return p[0] + u, p[1], p[2]", "misses its target"),
        ("def path(self, p, s, u, throw): return p[0] + 1 - u, p[1], p[2]", "does not start in the hand"),
        ("def path(self, p, s, u, throw): return p[0], p[1] - 9 * u * (1 - u), p[2]", "goes underground"),
        ("def release(self, throw, luck): return replace(throw, target=(0, 1))", "misses its target"),
        ("def release(self, throw, luck): return replace(throw, drop=random.random())", "is not the same"),
        (
            "def opacity(self, s, throw): self.last, last = s, getattr(self, 'last', 0); return last",
            "is not the same",
        ),
        ("def contact(self, hit, swing): return replace(hit, launch=random.random())", "is not the same"),
    ],
)
def test_the_contract_catches_each_broken_promise(mod, hooks, problem):
    (found,) = check_slots(with_hooks(mod, hooks), None, "hop").problems
    assert found.startswith(problem)


def test_check_ball_catches_a_ball_that_breaks_only_when_stacked(cli, mod):
    with_hooks(mod, "def path(self, p, s, u, throw): return p[0], p[1], p[2] + 60 * (s - u)")
    done = cli("--mods", mod, "lab", "check-ball", "hop", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"], report["checks"][0]["problems"]) == (1, False, [])
    assert "hop + tailwind goes backward" in done.stderr


def test_a_balls_system_dresses_only_its_own_ball_each_frame(mod):
    content = with_hooks(mod, "def dress(self, look, s, node): look.size = 2 + s")
    for ball, size in (("hop", 2.5), ("ghost", 1)):
        with Derby(content, round_setup(content, forced_ball=ball), Recording([])) as derby:
            derby.step(derby.at_bat.released_at + derby.at_bat.pitch.flight_s / 2)
            assert derby.ball[BallEffectLook].size == pytest.approx(size)


@pytest.mark.parametrize("name", ["target", "roof", "lettering"])
def test_a_ball_may_be_named_like_a_component_that_the_game_has_gained(mod, name):
    for part in (COMPONENT, SYSTEM):
        text = (mod / part).read_text().replace("Hop", name.title()).replace("balls.hop", f"balls.{name}")
        (mod / part).with_stem(name).write_text(text)
    content = Content(GlobalOptions(mods=(mod,)))
    assert type(content.balls[name].ball).__name__ == name.title()
    assert content.vocabulary.components[name.title()] is Content().vocabulary.components[name.title()]
