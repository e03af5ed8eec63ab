"""What a platform game needs: a HUD, a hero who stays in the plane, and platforms to jump up through."""

import pytest

from engine import CHOSEN, Body, Collider, LevelSystem, UserError
from engine.tools.check import GameChecker
from engine.tools.games import find_game

HUD = """
entities:
  Quit: {Box: {anchor: [0, 0], size: [200, 100]}, Button: {%s}}
  Retry: {visible: false, Box: {size: [200, 100]}, Button: {}}
"""
HILLS = """
entities:
  Floor: {Transform: {position: [0, -0.5, 0]}, Collider: {size: [40, 1, 4]}}
  Rock: {Transform: {position: [3, 0.5, 0.4]}, Collider: {shape: sphere, size: 2}}
  Ledge: {Transform: {position: [0, 2, 0]}, Collider: {size: [2, 0.4, 1], one_way: true}}
  Hero:
    Transform: {position: [0, 0.7, 0]}
    Collider: {shape: capsule, size: [0.7, 1.4, 0.7]}
    Body: {walks: %s, locks: [z]}
"""


class Jump(LevelSystem):
    def start(self):
        self.input.bind({**self.input.bindings, "jump": ["key:space"]})


class Playing(Jump):
    def process(self, dt):
        self.input.just_pressed("jump")


def choices(player):
    chosen = []
    player.world.signals.connect(CHOSEN, lambda node: chosen.append(node.name))
    return chosen


def test_the_jump_key_chooses_in_menus_but_not_in_a_hud(start):
    player = start(HUD % "", Playing)
    chosen = choices(player)
    player.tap("key:space")
    assert chosen == []
    player.tap("key:enter")
    player.level.schedule.paused = True
    player.tap("key:space")
    player.level.schedule.paused = False
    player.world.find("Quit").visible, player.world.find("Retry").visible = False, True
    player.wait()
    player.tap("key:space")
    assert chosen == ["Quit", "Quit", "Retry"]

    player.level.change_to("main.yaml", Jump)
    player.wait()
    chosen = choices(player)
    player.tap("key:space")
    assert chosen == ["Quit"]


def test_a_button_for_the_mouse_alone_never_has_the_focus(start):
    player = start(HUD % "mouse_only: true")
    chosen = choices(player)
    player.click((0.02, 0.02))
    player.tap("key:down", "key:enter")
    assert (chosen, player.level.menu.focus) == (["Quit"], None)


@pytest.mark.parametrize("walks", ["true", "false"])
def test_a_locked_body_is_stopped_by_a_rock_that_it_would_slide_round(start, walks):
    player = start(HILLS % walks)
    hero = player.world.find("Hero")
    for _ in range(30):
        hero[Body].velocity = 3, min(hero[Body].velocity[1], 0), 1
        player.wait()
    assert hero.position.z == 0
    assert hero.position.x == pytest.approx(1.7, abs=0.1)


@pytest.mark.parametrize(("one_way", "height"), [(True, 2.9), (False, 0.7)])
def test_a_body_jumps_up_through_a_one_way_platform_and_stands_on_it(start, one_way, height):
    player = start(HILLS % "true")
    player.wait(0.2)
    player.world.find("Ledge")[Collider].one_way = one_way
    hero = player.world.find("Hero")
    hero[Body].velocity = 0, 8, 0
    player.wait(2)
    assert hero[Body].on_floor and hero.position.y == pytest.approx(height, abs=0.01)


@pytest.mark.parametrize(
    ("kind", "said"), [("Body", "no shape"), ("Collider", "no size"), ("Area", "no size")]
)
def test_a_missing_shape_is_an_error_at_its_line(start, tmp_path, kind, said):
    with pytest.raises(UserError, match=f"the {kind} of 'Hero' has {said}"):
        start(f"entities:\n  Ball: {{Mesh: {{}}, Body: {{}}}}\n  Hero:\n    {kind}: {{}}").wait(0.2)
    (tmp_path / "game.py").write_text('from engine import SceneGame\ngame = SceneGame("main.yaml")\n')
    [problem] = GameChecker(find_game(tmp_path)).check([tmp_path / "main.yaml"])
    assert problem.origin.line == 4 and said in problem.message
