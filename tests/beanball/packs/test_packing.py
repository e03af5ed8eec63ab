"""`beanball pack`, and mods that are named."""

import json
import zipfile

import pytest
import yaml
from PIL import Image

from beanball.mods.unpacked import unpacked
from engine.errors import UserError
from engine.scene.loader import SceneLoader
from tests.beanball.packs.zips import ADDITIONS, PARK, SOCK, written, zipped
from tests.rounds import CONTENT


def test_a_bare_mod_is_packed_with_a_label_and_a_shot_of_its_park(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("beanball.workshop.packing._PICTURE_SIZE", (64, 36))
    files = {"scenes/parks/tiny.yaml": PARK, ".git/config": "", "tools/make.py": "", "old.zip": ""}
    mod, out = written(tmp_path / "my mod", files), tmp_path / "out.zip"
    done = cli("pack", mod, "-o", out, "--author", "Zoë: no")
    assert done.returncode == 0 and "drop it on" in done.stdout
    with zipfile.ZipFile(out) as archive:
        label = yaml.safe_load(archive.read("pack.yaml"))
        if picture := label.pop("picture", None):
            assert len(Image.open(archive.open(picture)).getcolors(64 * 36)) > 100
        else:
            assert "none could be drawn" in done.stdout
        assert set(archive.namelist()) - {picture} == {"pack.yaml", "scenes/parks/tiny.yaml"}
    assert label == {"format": 1, "name": "Tiny Yard", "author": "Zoë: no", "version": "1.0"}
    assert not (mod / "pack.yaml").exists()
    hit = cli("lab", "hit", "--park", "tiny", "--mph", 110, "--launch", 27, "--json", "--mods", out)
    assert json.loads(hit.stdout)["distance_m"] > 100 and not hit.stderr


def test_a_park_and_its_variant_are_packed_under_the_parks_name(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("beanball.workshop.packing._PICTURE_SIZE", (16, 9))
    night = "extends: tiny.yaml\noverrides: {Park: {Park: {name: Dark}}}"
    mod = written(tmp_path / "my mod", {"scenes/parks/tiny.yaml": PARK, "scenes/parks/dark.yaml": night})
    assert "Packed Tiny Yard 1.0" in cli("pack", mod, "-o", tmp_path / "out.zip").stdout


def test_a_mod_that_leans_on_a_file_outside_it_is_not_packed(cli, tmp_path):
    prop = "entities:\n  A: {instance: ../../../shared.yaml}\n"
    mod = written(tmp_path / "mod", {"scenes/props/a.yaml": prop, "../shared.yaml": "Mesh: {}"})
    assert cli("check", mod / "scenes/props/a.yaml").returncode == 0
    done = cli("pack", mod, "-o", tmp_path / "out.zip")
    assert done.stderr.startswith(f"{mod / 'scenes/props/a.yaml'}:2:") and "outside the pack" in done.stderr
    assert done.returncode == 1 and not (tmp_path / "out.zip").exists()


OUT = "../../../../out"
MODEL = json.dumps(
    {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": f"{OUT}.bin".replace(".", "%2E"), "byteLength": 36}],
    }
)


@pytest.mark.parametrize(
    "scene",
    [
        f"extends: {OUT}.yaml",
        f"Mesh: {{image: {OUT}.png}}",
        f"Music: {{tune: {OUT}.wav}}",
        f"Label: {{font: {OUT}.ttf}}",
        f"Wall: {{points: {OUT}.csv}}",
        "Wall: {points: wall.csv}",
        "Mesh: {file: model.gltf}",
    ],
)
def test_no_kind_of_file_leads_out_of_a_pack(scene, tmp_path, home):
    wall = f"angle,distance,height,image\n-45,100,3,{OUT}.png\n45,100,3,\n"
    files = {"scenes/a.yaml": scene, "scenes/wall.csv": wall, "scenes/model.gltf": MODEL}
    scenes = unpacked(zipped(tmp_path / "p.zip", files), home) / "scenes"
    with pytest.raises(UserError, match="outside the pack"):
        SceneLoader(CONTENT.vocabulary, [scenes]).load("a.yaml")


def test_two_mods_add_up_and_their_clashes_name_both(cli, tmp_path):
    files = {"scenes/additions.yaml": ADDITIONS, "scenes/tour/items/a.yaml": SOCK}
    first = zipped(tmp_path / "first.zip", files)
    second = written(tmp_path / "second", {"scenes/tour/items/b.yaml": SOCK.replace("Sock", "Boot")})
    done = cli("lab", f"--mods={first}", "items", "--json", "--mods", second)
    assert {each["id"]: each["name"] for each in json.loads(done.stdout)}["lucky-sock"] == "Sock"
    (warning,) = done.stderr.replace("\\", "/").splitlines()
    assert "second/scenes/tour/items/b.yaml:1:1: warning:" in warning and "'lucky-sock'" in warning
    assert warning.endswith(": first.zip/scenes/tour/items/a.yaml:1:1")


@pytest.mark.parametrize(
    ("words", "error"), [(["--mods"], "needs a value"), (["--mods", "no.zip"], "no folder or zip")]
)
def test_a_flag_after_the_command_is_checked_as_before_it(cli, words, error):
    done = cli("lab", "pitch", *words)
    assert done.returncode == 1 and error in done.stderr
