"""A graphics card is spared the culling and the kept pictures, and must get the same picture."""

import pytest

from engine import Box, Environment, Label, Mesh, Panel, Transform, View, World
from engine.ui.painter import Painter
from tests.engine.render.test_changing_worlds import share_unlike
from tests.gltf_files import png


def pictures(camera, on_a_card, image):
    camera.screen.renderer._device.is_software = not on_a_card
    with World() as world:
        world.spawn(Environment(stars=400))
        for x in range(-40, 41, 4):
            world.spawn(Transform((x, 0, -3)), Mesh(size=2, opacity=0.6 if x % 8 else 1)).scenery = x < 0
        ball = world.spawn(Mesh(shape="sphere", sharp=True, outline=3))
        world.spawn(Box(anchor=(0, 0), size=(300, 200)), Panel(image=image))
        counter, painter = world.spawn(Box(anchor=(0, 0)), Label(size=200)), Painter(world)
        world.spawn(Box(anchor=(0, 0), size=(100, 100)), Panel(color=(1, 0, 0)))
        for step in range(40):
            ball.position, counter[Label].text = (step / 10, 2, 4), str(step // 2 if step < 8 else step)
            camera.screen.renderer.draw(
                world, View((step / 4, 3, 14), (0, 2, 0), 40, 0.3, 16 / 9), camera.screen.target
            )
            camera.screen.renderer.draw_widgets(painter, camera.screen.target)
            if step % 13 == 0:
                yield camera._pixels()


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_card_draws_what_software_does(photographer, tmp_path, quality):
    (image := tmp_path / "two.png").write_bytes(png([[(1, 1, 0), (0, 0, 1)]]))
    soft, card = ([*pictures(photographer((640, 360), quality), each, image)] for each in (False, True))
    assert share_unlike(soft[0], soft[-1]) > 0.05
    assert max(map(share_unlike, soft, card)) < 0.001
