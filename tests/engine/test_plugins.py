"""Plugins, as a game uses them."""

import pytest

from engine import (
    Component,
    Level,
    LevelSystem,
    Mesh,
    Plugin,
    Problem,
    SceneError,
    SceneGame,
    System,
    UserError,
)


def game_of(tmp_path, scene, *plugins):
    (tmp_path / "level.yaml").write_text(scene, "utf-8")
    maker = {"__file__": str(tmp_path / "game.py"), "SceneGame": SceneGame, "plugins": plugins}
    return eval("SceneGame('level.yaml', plugins=plugins)", maker)


class Fuse(Component):
    seconds: float = 1


class FuseSystem(System):
    def process(self, dt):
        for _, (fuse,) in self.world.query(Fuse):
            fuse.seconds -= dt


class Watcher(LevelSystem):
    def start(self):
        self.world.spawn("Started")


def test_a_plugin_brings_its_words_and_runs_its_systems_in_a_stage_of_its_own(tmp_path):
    fuses = Plugin("fuses", words=[Fuse], stages={"burn": "physics"}, systems={"burn": [FuseSystem, Watcher]})
    with game_of(tmp_path, "Fuse: {seconds: 3}", fuses).test() as puppet:
        puppet.wait(1)
        assert puppet.world.single(Fuse).seconds == pytest.approx(2, abs=0.05)
        assert list(puppet.level.schedule.stages)[1:4] == ["move", "burn", "physics"]
        puppet.level.restart()
        assert puppet.world.single(Fuse).seconds == 3 and puppet.world.find("Started")


def test_without_its_plugin_a_word_is_unknown(tmp_path):
    with pytest.raises(SceneError, match="'Fuse'"):
        game_of(tmp_path, "Fuse: {}").loader().load("level.yaml")


def test_a_plugins_check_refuses_a_scene_at_its_line(tmp_path):
    def no_meshes(scene):
        return [Problem(each.origin, "no meshes") for each in scene.root.walk() if Mesh in each.components]

    game = game_of(tmp_path, "entities:\n  Box: {Mesh: {}}", Plugin("strict", checks=[no_meshes]))
    with pytest.raises(SceneError, match=r"level.yaml:2:8: no meshes"):
        game.loader().load("level.yaml")


def test_two_plugins_cannot_claim_one_word(tmp_path):
    other = type("Fuse", (Component,), {})
    with pytest.raises(UserError, match="the name 'Fuse' is taken by first"):
        game_of(tmp_path, "", Plugin("first", words=[Fuse]), Plugin("second", words=[other])).loader()


@pytest.mark.parametrize("given", [{"systems": {"physic": [FuseSystem]}}, {"stages": {"burn": "physic"}}])
def test_a_stage_that_does_not_exist_is_named(given, tmp_path):
    loader = game_of(tmp_path, "").loader()
    with pytest.raises(UserError, match=r"unknown stage 'physic'\. Did you mean 'physics'"):
        Level(None, loader, None, plugins=[Plugin("fuses", **given)])
