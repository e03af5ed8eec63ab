"""What is kept on disk loads as the files do, and never outlives a change."""

import gc
import os
import sys

import pytest

import engine.animation.actions
import engine.visuals
from engine import Mesh, SceneError, SceneLoader, Signal, Vocabulary, World
from engine.scene import reader
from engine.scene.source import Value

RUNG = Signal[None]("rung")
YARD = """
entities:
  Bell: {instance: bell.yaml, visible: false}
connections:
  - {signal: rung, action: reveal, target: Bell}
"""


def write(file, text):
    """As if it had been saved some time ago."""
    file.parent.mkdir(exist_ok=True)
    file.write_text(text)
    os.utime(file, (1e9, 1e9))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "pycache_prefix", None)  # or entries would lie outside the folder
    write(tmp_path / "scenes/yard.yaml", YARD)
    write(tmp_path / "scenes/bell.yaml", "Mesh: {shape: sphere}")
    write(tmp_path / "scenes/sizes.yaml", "[1, 2]")
    write(tmp_path / "code/rules.py", "")
    return tmp_path


def run(folder, *search):
    """The loader of a program that has just started."""
    vocabulary = Vocabulary()
    vocabulary.add_module(engine.visuals)
    vocabulary.add_module(engine.animation.actions)
    vocabulary.signals["rung"] = RUNG
    loader = SceneLoader(vocabulary, [*search, folder / "scenes"])
    loader.keep_on_disk([folder / "code"])
    reader.parse.cache_clear()
    return loader


def parsed():
    return reader.parse.cache_info().misses


def test_a_second_run_parses_nothing_and_plays_alike(folder):
    first = run(folder)
    origin = first.load("yard.yaml").entity("Bell").sources["Mesh"].origin
    first.load_data("sizes.yaml", list[int])

    again = run(folder)
    scene = again.load("yard.yaml")
    assert again.load_data("sizes.yaml", list[int]) == [1, 2]
    assert again.load("yard.yaml") is scene
    assert parsed() == 0
    assert scene.entity("Bell").sources["Mesh"].origin == origin
    with World() as world:
        bell = scene.spawn(world, "Yard").find("Bell")
        assert bell[Mesh] == Mesh(shape="sphere")
        world.signals.emit(RUNG, None)
        world.tweens.advance(0.1)
        assert bell.visible
    assert again.load_data("sizes.yaml", list[str]) == ["1", "2"]
    assert again.load_data("sizes.yaml", list[int], {"0": "7"}) == [7, 2]


def test_a_changed_file_is_read_again_even_at_the_same_size_and_time(folder):
    run(folder).load("yard.yaml")
    running = run(folder)
    running.load("yard.yaml")
    write(folder / "scenes/bell.yaml", "Mesh: {shape: box}   ")
    for loader in (running, run(folder)):
        assert loader.load("yard.yaml").component("Bell", Mesh).shape == "box"


def test_changed_code_or_words_drop_it(folder):
    run(folder).load("yard.yaml")
    write(folder / "code/rules.py", "# changed")
    run(folder).load("yard.yaml")
    assert parsed() == 2

    loader = run(folder)
    del loader.vocabulary.signals["rung"]
    with pytest.raises(SceneError, match="rung"):
        loader.load("yard.yaml")


def test_a_damaged_entry_is_made_again(folder):
    run(folder).load("yard.yaml")
    (entry,) = folder.rglob("*.scene")
    whole = entry.read_bytes()
    entry.write_bytes(whole[:-40])
    assert run(folder).load("yard.yaml").component("Bell", Mesh).shape == "sphere"
    assert len(entry.read_bytes()) == len(whole)


def test_nothing_is_kept_of_another_folder_or_where_nothing_can_be_written(folder):
    write(folder / "theirs/shed.yaml", "extends: yard.yaml")
    run(folder, folder / "theirs").load("shed.yaml")
    write(folder / "scenes/__pycache__", "a file in the folder's place")
    assert run(folder).load("yard.yaml").component("Bell", Mesh).shape == "sphere"
    assert not list(folder.rglob("*.scene"))


def test_a_cached_scene_holds_none_of_its_sources_until_one_is_read(folder):
    def held():
        return sum(
            type(each) is Value and each.origin.file.is_relative_to(folder) for each in gc.get_objects()
        )

    run(folder).load("yard.yaml")
    bell = run(folder).load("yard.yaml").entity("Bell")
    gc.collect()
    assert held() == 0
    assert bell.source_of(Mesh) is bell.sources["Mesh"]
    assert bell.source_of(Mesh).plain() == {"shape": "sphere"} and held() > 0
