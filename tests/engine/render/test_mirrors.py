"""A world under a mirror gives the mirror image of its picture."""

import numpy as np
import pytest

from engine import Environment, Flock, Mesh, MotionSystem, Sign, Transform, View, World
from tests.gltf_files import Gltf, png

VIEW = View((0, 5, 9), (0, 1, 0), 35, 0.3, 16 / 9)
ORANGE = (1, 0.5, 0.2)


def furnish(world, top, folder, still):
    """One of each way to draw a thing, none of them symmetrical."""
    world.spawn(Environment(sun_angle=180, sun_height=50, shadow_radius=12, stage_radius=12))
    world.spawn(Mesh(shape="plane", size=(60, 1, 60))).scenery = True
    (folder / "two.png").write_bytes(png([[(1, 0, 0), (0, 0, 1)]]))
    model = Gltf()
    model.node["scale"] = [-1, 1, 1]
    model.clip("slide", 0, "translation", [0, 1], [(0, 0, 0), (1, 0, 0)])
    file = model.save(folder / "square.glb")
    for place, look in [
        ((-4, 1, 1), Mesh(shape="sphere", size=1.5, color=ORANGE, outline=8)),
        ((-2, 2, 0), Mesh(color=ORANGE)),
        ((0, 1, 2), Mesh(shape="cone", color=(0, 0, 1), opacity=0.6)),
        ((2, 1, 1), Mesh(image=folder / "two.png")),
        ((4, 0, 0), Mesh(file=file, color=(0, 1, 0))),
        ((1, 0, -2), Mesh(file=file, color=(1, 0, 1), clip="slide")),
        ((-2, 3.3, 0), Sign(text="FL", height=1.5, color=(0, 0, 0))),
        ((3, 3.3, 0), Sign(image=folder / "two.png")),
    ]:
        world.spawn(Transform(place, (10, 20, 0)), look, parent=top).scenery = still
    flock = Flock.spawn(top, 50, Mesh(shape="sphere", size=0.5, color=(0, 0.4, 0.4)))
    flock.positions = np.linspace((-3, 0.3, 2.5), (-1, 0.3, 3), 50)
    flock.scales = [(1, 1, 1), (-1, 1, 1)] * 25
    MotionSystem(world).process(0.1)


@pytest.mark.parametrize("quality", ["low", "medium"])
@pytest.mark.parametrize("still", [True, False])
def test_everything_under_a_mirror_is_its_mirror_image(photographer, tmp_path, quality, still):
    camera = photographer(quality=quality)

    def pictures(*flips):
        with World() as world:
            top = world.spawn(Transform(scale=(flips[0], 1, 1)))
            furnish(world, top, tmp_path, still)
            for flip in flips:
                top.scale = flip, 1, 1
                yield camera.of_world(world, VIEW)[:, ::flip]

    def share_unlike(a, b):
        """Lone pixels do not count, since the samples that smooth an edge are not symmetrical."""
        unlike = abs(a - b).max(2) > 0.1
        return (unlike[1:, 1:] & unlike[:-1, :-1] & unlike[1:, :-1] & unlike[:-1, 1:]).mean()

    [plain], [mirrored] = pictures(1), pictures(-1)
    assert share_unlike(plain, plain[:, ::-1]) > 0.05
    assert share_unlike(plain, mirrored) < 0.0005
    if not still:
        assert max(share_unlike(plain, each) for each in pictures(1, -1, 1)) < 0.0005


def test_a_mirrored_limb_of_a_playing_model_shows_its_front(photographer, tmp_path):
    model = Gltf()
    model.node["scale"] = [-1, 1, 1]
    model.clip("stay", 0, "translation", [0, 1], [(0, 0, 0), (0, 0, 0)])
    with World() as world:
        world.spawn(Mesh(file=model.save(tmp_path / "square.glb"), color=(1, 0, 0), glow=1, clip="stay"))
        MotionSystem(world).process(0.1)
        pixels = photographer().of_world(world, VIEW)
    assert (pixels[..., 1] < 0.2).mean() > 0.01
