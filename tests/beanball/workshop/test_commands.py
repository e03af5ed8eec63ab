import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from yaml import CSafeLoader, load

from beanball.content import SCENES, Content

DOCS = Path(__file__).parents[3] / "docs"

BROKEN = """\
extends: parks/base.yaml
overrides:
  Park:
    Park: {name: Oops, gravity: 9, air: .nan, name: Again}
    SpecialBalls:
      rolls:
        - {ball: gost, pitches: [curvball]}
  Wall:
    Wall:
      color: #1f6f4a
      points: [{angle: -30, distance: 100, height: 3}, {angle: 45, distance: 100, height: 3}]
  Wal: {visible: no}
entities:
  Tower: {instance: tower.yaml}
  Tree: {instance: props/tre.yaml}
connections:
  - {signal: homerun, target: Wall, action: flash}
"""


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return name

    return write


def test_everything_that_ships_passes_check(cli):
    result = cli("check", SCENES)
    assert result.stderr == ""
    assert result.stdout == f"No errors in {len(list(SCENES.rglob('*.yaml')))} files.\n"


def test_check_reports_every_error_and_loading_says_the_same(cli, write):
    write("tower.yaml", "Mseh: {}\nentities: {Again: {instance: tower.yaml}}")
    checked = cli("check", write("oops.yaml", BROKEN))
    assert checked.returncode == 1
    for place, words in [
        ("oops.yaml:4:33", "Park.gravity: should be less than or equal to 3"),
        ("oops.yaml:4:41", "not a finite number"),
        ("oops.yaml:4:47", "duplicate key 'name'"),
        ("oops.yaml:7:18", "Did you mean 'ghost'?"),
        ("oops.yaml:7:34", "Did you mean 'curveball'?"),
        ("oops.yaml:10:14", "YAML reads #1f6f4a as a comment"),
        ("oops.yaml:11:16", "the wall must span the field"),
        ("oops.yaml:12:3", "Did you mean 'Wall'?"),
        ("oops.yaml:15:20", "Did you mean 'props/tree.yaml'?"),
        ("oops.yaml:17:14", "Did you mean 'home_run'?"),
        ("tower.yaml:1:1", "Did you mean 'Mesh'?\n    reached from oops.yaml:14:11"),
        ("tower.yaml:2:30", "makes a cycle"),
    ]:
        assert re.search(f"^{place}: .*{re.escape(words)}", checked.stderr, re.MULTILINE), place
    assert checked.stderr == cli("explain", "oops.yaml", "Wall").stderr + "Found 12 errors.\n"
    assert checked.stderr == cli("edit", "oops.yaml").stderr + "Found 12 errors.\n"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("parks/empty.yaml", "", "1:1: this scene needs an entity 'Park'"),
        (
            "blind.yaml",
            "{extends: parks/base.yaml, remove: [Cameras]}",
            "1:1: this scene needs an entity 'Cam",
        ),
        ("batters/bob.yaml", "Mesh: {}", "1:1: 'bob.yaml' needs a Batter component"),
        ("bob.yaml", "Pitcher: {name: Bob, mix: {slidr: 1}}", "1:35: Pitcher.mix.slidr: unknown pitch"),
        ("menu.yaml", "Label: {size: 0}", "1:15: Label.size: should be greater than 0"),
        ("beep.yaml", "layers: []\nbus: musik", "2:6: bus: unknown choice 'musik'"),
        ("tuning/hint.yaml", "Radius: 1", "1:1: unknown field 'Radius'"),
        ("tuning/hnt.yaml", "radius: 1", "1:1: the game reads no tuning file of this name"),
        ("shop.yaml", "shelf: many", "1:8: shelf: expected a number"),
        ("props/shop.yaml", "Mesh: {file: shop.yaml}", "1:14: Mesh.file: "),
        ("wall.csv", "angle,distance", " a table is checked as part of a scene"),
    ],
)
def test_check_knows_what_kind_of_file_it_has(cli, write, name, text, expected):
    result = cli("check", write(name, text))
    assert result.returncode == 1
    assert f"{Path(name)}:{expected}" in result.stderr


def test_a_prop_may_stand_beside_a_wall_that_it_does_not_have(cli, write):
    prop = write("banner.yaml", "entities: {Cloth: {place: {along: Wall, at: 10}}}")
    assert cli("check", prop).stdout == "No errors in 1 file.\n"


def test_check_goes_on_past_missing_files_and_broken_tuning(cli, write):
    for table in ("hint", "pacing"):
        write(f"mod/scenes/tuning/{table}.yaml", (SCENES / f"tuning/{table}.yaml").read_text() + "oops: 1\n")
    errors = cli("--mods", "mod", "check", "nothing.yaml", "mod").stderr
    assert errors.count("unknown field 'oops'") == 2
    assert "nothing.yaml: there is no file" in errors


def test_explain_gives_final_values_with_the_lines_that_set_them(cli, write):
    write("wall.csv", "angle,distance (ft),height\n-45,330,3\n45,300,3\n")
    write("lamp.yaml", "params: {reach: 5}\nLight: {range: $reach, halo: 1}")
    park = """\
extends: parks/base.yaml
overrides: {Wall: {Wall: {points: wall.csv}}}
entities:
  Lamp: {instance: lamp.yaml, params: {reach: 10 yd}, place: {along: Wall, at: 45}}
"""
    write("park.yaml", park)
    shown = "".join(cli("explain", "park.yaml", path).stdout for path in ("Lamp", "Wall"))
    rows = [re.split(r" {2,}", line.strip()) for line in shown.splitlines()]
    for row in [
        ["range", "10 yd = 9.144", "park.yaml:4:47"],
        ["halo", "1", "lamp.yaml:2:30"],
        ["color", "#ffffff", "default"],
        ["position", "[64.6578, 0, -64.6578]", "park.yaml:4:62"],
        ["points[0].distance", "330 ft = 100.584", "wall.csv:2:2"],
    ]:
        assert row in rows
    assert "Did you mean 'Lamp'?" in cli("explain", "park.yaml", "Lmap").stderr


def test_the_schema_accepts_a_new_park_and_flags_a_slip(cli):
    editor = Draft7Validator(json.loads(cli("schema").stdout))
    cli("new", "park", "mine", "--dir", "mod")
    text = Path("mod/scenes/parks/mine.yaml").read_text()
    for scene in (text, (SCENES / "parks/base.yaml").read_text()):
        editor.validate(load(scene, CSafeLoader))
    assert not editor.is_valid(load(text.replace("money", "mony"), CSafeLoader))


@pytest.mark.parametrize(("typed", "name"), [("Café_Field", "Café Field"), ("null", "Null")])
def test_a_new_park_passes_check_and_is_never_overwritten(cli, typed, name):
    file = Path(cli("new", "park", typed, "--dir", "my mod").stdout.splitlines()[0].removeprefix("Wrote "))
    assert cli("check", file).returncode == 0
    assert Content().parks.spec(file).name == name
    file.write_text("# mine")
    assert "already taken" in cli("new", "park", typed.upper(), "--dir", "my mod").stderr
    assert file.read_text() == "# mine"


@pytest.mark.parametrize(
    ("typed", "folder", "cause"),
    [
        ("../up", "mod", "cannot be a park's id"),
        ("base", "mod", "already taken"),
        ("Sandlot Field", "mod", "already taken"),
        ("mine", "file.txt", "is a file"),
    ],
)
def test_new_park_refuses_with_the_reason(cli, write, typed, folder, cause):
    write("file.txt", "")
    result = cli("new", "park", typed, "--dir", folder)
    assert result.returncode == 1
    assert cause in result.stderr
    assert not Path("mod").exists()


def test_the_examples_of_the_scene_format_pass_check(cli, write):
    for number, text in enumerate(
        re.findall(r"```yaml\n(.*?)```", (DOCS / "scenes.md").read_text("utf-8"), re.S)
    ):
        write("lamp.yaml" if text.startswith("# lamp.yaml") else f"{number}.yaml", text)
    assert cli("check", ".").stdout == "No errors in 7 files.\n"


def test_explain_calls_a_field_what_the_file_does_and_gives_its_line(cli, write):
    write("park.yaml", "extends: parks/base.yaml\nentities:\n  Seats: {Seating: {from: 10, to: 40}}")
    assert re.search(r"\n  from +10 +park.yaml:3:\d+\n  to +40 ", cli("explain", "park.yaml", "Seats").stdout)
