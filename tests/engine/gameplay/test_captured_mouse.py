"""A level that captures the mouse."""

import pytest

from engine import LevelSystem


class LookSystem(LevelSystem):
    def start(self):
        self.level.captures_mouse = "Camera" in self.world.root.children

    def process(self, dt):
        if self.level.captures_mouse:
            self.world.find("Camera").rotation -= 0, self.input.mouse_motion[0] / 10, 0


@pytest.fixture
def game(start):
    scene = """
        entities:
          Camera: {Camera: {}}
          Door: {Transform: {position: [5, 0, 0]}, Mesh: {}, Collider: {}}
    """
    return start(scene, LookSystem, menu="entities: {Page: {}}")


def test_motion_turns_the_camera_once_and_the_pointer_stays_in_the_middle(game):
    game.point((0.1, 0.1))
    game.move_mouse((900, 0))
    game.wait(0.2)
    assert game.window.captured and game.game.input.mouse_motion == (0, 0)
    assert game.level.under_pointer().node.name == "Door"


def test_it_is_let_go_with_the_focus_and_taken_back(game):
    game.focus(False)
    game.move_mouse((900, 0))
    assert not game.window.captured and game.world.find("Camera").rotation.y == 0
    game.focus(True)
    assert game.window.captured


def test_the_next_level_has_a_free_pointer_where_it_was(game):
    game.point((0.1, 0.2))
    game.level.change_to("menu.yaml")
    game.wait()
    assert not game.window.captured and game.game.input.pointer == (0.1, 0.2)
