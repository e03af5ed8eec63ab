"""The catalogue has what the parks are made of, and files can be dropped on the editor."""

import re

import pytest
import trimesh
from PIL import Image

from beanball.content import SCENES, Content, GlobalOptions
from beanball.workshop.new_park import write_park
from engine import DropEvent, Environment, Mesh, UserError
from engine.editor.document.catalogue_items import catalogue_items

PARK = {"parks/bay.yaml": "extends: parks/base.yaml  # plain\n"}


def offered(author):
    editor = author.game.director.top.editor
    return catalogue_items(editor.live, [item for tool in editor.tools for item in tool.catalogue()])


def drop(author, file):
    author.send(DropEvent(author.now, (file,)))


def add(author, name):
    author.choose("Add")
    author.type(name)
    author.tap("key:enter")


def test_it_has_every_prop_of_every_park_and_nothing_that_is_no_prop(open_editor):
    others = {
        "surfaces.yaml": "jelly: {bounce: 0.9, grip: 0.1, sound: hit-water}\n",
        "evening.yaml": "extends: parks/bay.yaml\n",
        "props/hut.yaml": "Mesh: {}\n",
    }
    items = offered(open_editor(PARK | others))
    bodies = str([item.body for item in items])
    for park in SCENES.glob("parks/*.yaml"):
        used = set(re.findall(r"props/[\w/-]+\.yaml", park.read_text())) - {"props/infield.yaml"}
        assert [prop for prop in used if prop not in bodies] == []
    assert "fireworks" not in bodies
    assert [item.name for item in items if item.shelf == "yours"] == ["Hut"]
    assert {"stadium", "water", "toys", "bonuses", "skies"} <= {item.shelf for item in items}


def test_what_follows_the_wall_is_added_as_it_is_and_pays_for_a_splash(open_editor):
    author = open_editor(PARK)
    for name in ("RightFieldSeats", "Roof", "Canal"):
        add(author, name)
        assert author.selected == name
    text = (author.folder / "parks/bay.yaml").read_text()
    assert "position" not in text
    assert "SPLASH HIT" in text


def test_a_sky_replaces_the_last_one_whole(open_editor):
    author = open_editor(PARK)
    plain = author.find("Sky")[Environment]
    add(author, "MidnightYardSky")
    assert author.find("Sky")[Environment].stars > 0
    add(author, "PlainSky")
    assert author.find("Sky")[Environment] == plain


def test_a_dropped_picture_is_copied_in_once_and_never_over_another(open_editor, tmp_path):
    author = open_editor(PARK)
    for color in ("red", "red", "blue"):
        Image.new("RGB", (40, 20), color).save(file := tmp_path / "My ad.png")
        drop(author, file)
    assert sorted(each.name for each in (author.folder / "pictures").iterdir()) == [
        "My ad-2.png",
        "My ad.png",
    ]
    mesh = author.find(author.selected)[Mesh]
    assert (mesh.image.name, mesh.size[:2]) == ("My ad-2.png", (1, 0.5))


def test_a_dropped_model_brings_its_files_and_a_bad_file_brings_nothing(open_editor, tmp_path):
    author = open_editor(PARK)
    for name, data in trimesh.exchange.gltf.export_gltf(trimesh.Scene(trimesh.creation.box())).items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "bad.glb").write_bytes(b"nonsense")
    for name in ("bad.glb", "notes.txt"):
        drop(author, tmp_path / name)
        assert name in author.status
    assert not (author.folder / "models").exists()
    drop(author, tmp_path / "model.gltf")
    assert author.find("Model")[Mesh].file == author.folder / "models/model/model.gltf"


def test_a_new_park_can_be_like_one_of_the_games(tmp_path):
    write_park("hot-spot", tmp_path, [], like="Volcano")
    parks = Content(GlobalOptions((tmp_path,))).parks
    mine, ours = parks.spec("hot-spot"), parks.spec("volcano")
    assert (mine.name, mine.wall) == ("Hot Spot", ours.wall)
    with pytest.raises(UserError, match="Did you mean 'quarry'"):
        write_park("pit", tmp_path, [], like="quary")
