"""Features that came at different times work with one another."""

import pytest

from engine import Sprite, flash
from tests.gltf_files import png


@pytest.mark.parametrize("path", ["./Gate/Post", "/Gate/Post/", "Gate / Post"])
def test_any_path_that_passes_the_check_is_found_as_the_game_runs(start, path):
    player = start(
        f"""
        entities:
          Gate: {{children: {{Post: {{Transform: {{position: [5, 0, 0]}}}}}}}}
          Door: {{Collider: {{size: 1}}, RigidBody: {{}}, FixedJoint: {{to: {path}}}}}
          Eye: {{Follow: {{target: {path}, offset: [0, 1, 0]}}}}
        """
    )
    player.wait(0.5)
    assert tuple(player.world.find("Door").position) == pytest.approx((0, 0, 0), abs=0.01)
    assert player.world.find("Eye").position == (5, 1, 0)


def test_a_sprite_flashes_and_is_left_as_it_was(start, tmp_path):
    (tmp_path / "dot.png").write_bytes(png([[(1, 1, 1)]]))
    player = start("entities: {Hero: {Sprite: {image: dot.png}}}")
    hero = player.world.find("Hero")
    flash(hero, color=(1, 0, 0), times=1, seconds=1)
    player.wait(0.5)
    assert (*hero[Sprite].color, hero[Sprite].glow) == pytest.approx((1, 0, 0, 2.5), abs=0.02)
    player.wait(0.6)
    assert (*hero[Sprite].color, hero[Sprite].glow) == (1, 1, 1, 1)
