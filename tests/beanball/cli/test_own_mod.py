"""A mod's file that is given by its path brings its mod, but never the mod's Python."""

import json

import pytest

PARK = """\
extends: parks/base.yaml
overrides: {Park: {Park: {pitcher: sailor}}}
entities: {Buoy: {instance: props/buoy.yaml}}
"""
BELL = "from engine import Component\n\n\nclass Bell(Component):\n    pass\n\n\nprint('it ran')\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture
def mod(tmp_path):
    files = {
        "scenes/parks/quay.yaml": PARK,
        "scenes/props/buoy.yaml": "Mesh: {shape: cone}\nTransform: {position: [30, 0, -150]}",
        "scenes/pitchers/sailor.yaml": "extends: pitchers/lobbin-lima.yaml\nPitcher: {name: Sailor}",
    }
    return write(tmp_path / "sea", files)


def test_a_park_by_its_path_finds_its_mods_props_and_pitcher(cli, mod):
    park = mod / "scenes/parks/quay.yaml"
    assert "cone" in cli("explain", park, "Buoy").stdout
    assert json.loads(cli("lab", "hit", "--mph=118", "--launch=28", f"--park={park}", "--json").stdout)
    assert cli("check", park).stdout == "No errors in 1 file.\n"


def test_its_python_runs_only_when_its_folder_is_named(cli, mod):
    write(mod, {"components/bell.py": BELL, "scenes/props/buoy.yaml": "Bell: {}"})
    for command in ("explain", "check"):
        done = cli(command, mod / "scenes/parks/quay.yaml")
        assert done.returncode == 1 and "it ran" not in done.stdout
        assert "Python loads only with --mods" in done.stderr
    whole = cli("check", mod)
    assert (whole.stdout, whole.stderr) == ("it ran\nNo errors in 3 files.\n", "")


def test_a_file_that_needs_nothing_of_its_broken_mod_still_works(cli, tmp_path):
    write(tmp_path / "copy", {"scenes/parks/farmyard.yaml": "extends: parks/base.yaml"})
    done = cli("explain", tmp_path / "copy/scenes/parks/farmyard.yaml", "Park")
    assert done.returncode == 0 and "Plain Park" in done.stdout and "already taken" in done.stderr
