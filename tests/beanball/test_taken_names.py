"""A mod's own word may have the name of one of the game's, and both still work."""

import subprocess
import sys

import pytest

from beanball.mods.folders import SCENES
from engine import RigidBody, SceneError
from engine.scene.explain import explain
from tests.beanball.test_park_parts import modded
from tests.yards import yard_file

NAMES = "Sprite", "Attach", "RigidBody", "HingeJoint"
WORDS = "from engine import Component\n" + "".join(
    f"class {n}(Component):\n    own: int = 1\n" for n in NAMES
)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return modded(tmp_path_factory.mktemp("mod"), {"components/older.py": WORDS})


def test_the_games_own_entities_are_explained(content):
    scene = content.loader.load(SCENES / "props/stack.yaml")
    assert RigidBody in scene.entity("Top").components
    facts = {(each[0], each.field): each.value for each in explain(scene, "Top")}
    assert facts["RigidBody", "mass"] == "20"
    assert not any(field.startswith("builtin") for _, field in facts)


@pytest.mark.parametrize(
    ("entity", "said"),
    [
        ("builtin.RigidBody: {}", "has no shape"),
        ("builtin.Attach: {bone: hand}", "has no bones"),
        ("builtin.HingeJoint: {to: Wall}", "holds nothing"),
    ],
)
@pytest.mark.parametrize("beside", ["", "RigidBody: {own: 2}, Attach: {}, HingeJoint: {},"])
def test_a_mistake_in_the_engines_is_an_error_at_its_line(content, tmp_path, beside, entity, said):
    with pytest.raises(SceneError) as caught:
        content.loader.load(yard_file(tmp_path, f"Thing: {{{beside}\n  {entity}}}"))
    [problem] = caught.value.problems
    assert (problem.origin.line, said in problem.message) == (5, True)


def test_a_mod_that_replaces_one_of_the_games_balls_loads_before_another_mod(cli, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    cli("new", "ball", "hop", "--dir", second)
    for file in second.glob("*/balls/hop.py"):
        (copy := first / file.relative_to(second).with_stem("bomb")).parent.mkdir(parents=True)
        copy.write_text(file.read_text().replace("hop", "bomb").replace("Hop", "Bomb"))
    with (first / "systems/balls/bomb.py").open("a") as system:
        system.write("\n    def on_apex(self, event): ...\n")
    # In a process of its own, which has not yet imported the game's bomb.
    command = [
        sys.executable,
        "-m",
        "beanball",
        "--mods",
        first,
        "--mods",
        second,
        "lab",
        "check-ball",
        "bomb",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "nothing calls 'on_apex'" in done.stdout + done.stderr
