from itertools import count
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from engine.transform import Transform
from engine.ui.painter import Painter
from engine.ui.widgets import Box, Label, Panel
from engine.view import View
from engine.visuals import Environment, Mesh, Shape, Sign
from engine.world import World
from tests.gltf_files import CORNERS, Gltf, png

RED, GREEN, BLUE, YELLOW, WHITE = (1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0), (1, 1, 1)
QUARTERS = np.array([[RED, GREEN], [BLUE, YELLOW]])
SIZE = (128, 72)
FRONT, BACK, ABOVE = (View(eye, (0, 0, 0), 30, 0.3, 16 / 9) for eye in ((0, 0, 8), (0, 0, -8), (0, 8, 0.1)))
EXTRAS = {
    "lathe": {"points": ((0.4, -0.5), (0.5, 0.5))},
    "extrusion": {"points": ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.4))},
    "tube": {"path": ((0, -1, 0), (0, 1, 0))},
    "cone": {"size": (3, 3, 3)},
    "torus": {"size": (3, 1.2, 3)},
}


@pytest.fixture
def world():
    with World() as world:
        world.spawn("Sky", Environment(sky=WHITE, horizon=WHITE, sun_height=89, shade=(0.4, 0.4, 0.4)))
        yield world


@pytest.fixture
def quarters(tmp_path):
    Image.fromarray(np.uint8(QUARTERS * 255).repeat(32, 0).repeat(32, 1)).save(tmp_path / "quarters.png")
    return tmp_path / "quarters.png"


@pytest.fixture
def spot(tmp_path):
    """White in the middle, fading out; and black where it is clear, as paint programs save it."""
    pixels = np.zeros((16, 16, 4), np.uint8)
    pixels[3:13, 3:13], pixels[4:12, 4:12] = (255, 255, 255, 128), 255
    Image.fromarray(pixels).save(tmp_path / "spot.png")
    return tmp_path / "spot.png"


def about_the_middle(pixels, reach=6):
    row, column = SIZE[1] // 2, SIZE[0] // 2
    return pixels[row - reach : row + reach + 1 : 2 * reach, column - reach : column + reach + 1 : 2 * reach]


def test_a_picture_is_upright_and_reads_forward_on_every_shape(world, photographer, quarters):
    camera = photographer(SIZE)
    for shape in get_args(Shape):
        mesh = Mesh(shape=shape, image=quarters, glow=1, **{"size": (2, 2, 2)} | EXTRAS.get(shape, {}))
        node = world.spawn(shape, Transform((-1 if shape == "flag" else 0, 0, 0)), mesh)
        flat_sided = shape in ("box", "extrusion", "flag", "tube")
        views = [ABOVE] if shape in ("plane", "disc") else [FRONT, BACK] if flat_sided else [FRONT]
        for view in views + [ABOVE] * (shape in ("box", "cylinder")):
            assert about_the_middle(camera.of_world(world, view)) == pytest.approx(QUARTERS, abs=0.1), shape
        node.remove()


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_clear_picture_has_no_dark_fringe_and_casts_its_own_shadow(world, photographer, spot, quality):
    camera = photographer(SIZE, quality)
    leaf = world.spawn("Leaf", Mesh(shape="plane", size=(4, 1, 4), image=spot, glow=1))
    leaf.scenery = True
    assert camera.of_world(world, ABOVE)[8:-8, 30:-30].min() > 0.9
    world.spawn("Floor", Transform((0, -3, 0)), Mesh(shape="plane", size=(30, 1, 30), color=RED))
    below = View((0, -0.5, 0.01), (0, -3, 0), 90, 0.3, 16 / 9)
    pixels = camera.of_world(world, below)
    assert pixels[36, 64, 0] < 0.6 < 0.9 < pixels[36, 64 + 25, 0]  # 1.75 m out is under the clear margin
    pixels = camera.of_world(world, ABOVE)
    assert pixels[36, 64].min() > 0.9
    assert pixels[36, 64 + 29, 1] < 0.1
    assert 0.3 < pixels[36, 64 + 18, 1] < 0.8
    leaf[Mesh].backing = BLUE
    assert camera.of_world(world, ABOVE)[36, 64 + 29] == pytest.approx(BLUE, abs=0.1)


def test_a_fine_picture_far_away_is_calm(world, photographer, tmp_path):
    Image.fromarray(np.indices((512, 512)).sum(0) % 2 == 0).save(tmp_path / "checks.png")
    world.spawn("Board", Mesh(size=(2, 2, 0.1), image=tmp_path / "checks.png", glow=1))
    assert photographer(SIZE).of_world(world, FRONT)[26:46, 54:74] == pytest.approx(0.5, abs=0.03)


def test_a_sign_shows_a_picture_and_follows_a_change(world, photographer, quarters, spot):
    camera, node = photographer(SIZE), world.spawn("Sign", Sign(image=quarters, height=2, glow=1))
    assert about_the_middle(camera.of_world(world, FRONT)) == pytest.approx(QUARTERS, abs=0.05)
    node[Sign].text, node[Sign].color, node[Sign].width = "WWW", (0, 0, 0), 6
    pixels = camera.of_world(world, FRONT)
    red, black = (np.nonzero(np.abs(pixels - each).max(2) < 0.1)[1] for each in (RED, (0, 0, 0)))
    assert 12 < red.min() < red.max() < black.min() < black.max() < 116
    node[Sign].text, node[Sign].image = "", spot
    assert camera.of_world(world, FRONT).min() > 0.9


def test_a_panel_shows_a_picture_between_the_widgets_before_and_after_it(world, photographer, quarters):
    screen, painter = photographer(SIZE).screen, Painter(world)
    world.spawn("Under", Box(fill=True), Panel(color=WHITE))
    node = world.spawn("Logo", Box(size=(0, 400)), Panel(image=quarters))
    world.spawn("Over", Box(size=(60, 60), offset=(150, 150)), Panel(color=(0, 0, 0)), Label())
    screen.renderer.draw_widgets(painter, screen.target)
    pixels = np.asarray(screen.image()) / 255
    assert painter.rects[node][2:] == (400, 400)
    assert about_the_middle(pixels) == pytest.approx(QUARTERS, abs=0.05)
    assert (pixels[51, 79].max(), pixels[36, 20].min()) == (0, 1)


def test_a_picture_that_goes_bad_while_it_is_shown_stays_as_it_was(world, photographer, quarters):
    camera, board = photographer(SIZE), world.spawn("Board", Mesh(size=2, image=quarters, glow=1))
    camera.of_world(world, FRONT)
    quarters.write_bytes(b"")
    board[Mesh].size = 2.1
    assert about_the_middle(camera.of_world(world, FRONT)) == pytest.approx(QUARTERS, abs=0.05)
    Image.new("RGB", (2, 2), "blue").save(quarters)
    board[Mesh].size = 2
    assert camera.of_world(world, FRONT)[36, 64] == pytest.approx(BLUE, abs=0.05)


def test_each_kind_of_gltf_material_shows(world, photographer, tmp_path, quarters):
    camera, names = photographer(SIZE), (tmp_path / f"{number}.glb" for number in count())

    def seen(material, image=None, view=FRONT, mesh=None, corners=CORNERS, sampler=(), **attributes):
        gltf = Gltf(material, TEXCOORD_0=corners, **attributes)
        gltf.texture(png(QUARTERS if image is None else image), magFilter=9728, **dict(sampler))
        fields = {"glow": 1} if mesh is None else mesh
        node = world.spawn("Model", Transform((0, -1, 0)), Mesh(file=gltf.save(next(names)), **fields))
        pixels = camera.of_world(world, view)
        node.remove()
        return about_the_middle(pixels, 15)

    def like(colors):
        return pytest.approx(np.broadcast_to(colors, (2, 2, 3)), abs=0.06)

    textured = {"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}
    assert seen(textured) == like(QUARTERS)
    assert seen(textured, view=BACK) == like(WHITE)
    assert seen(textured | {"doubleSided": True}, view=BACK) == like(QUARTERS[:, ::-1])
    assert seen(textured, corners=np.add(CORNERS, (1, 0)), sampler={"wrapS": 33648}) == like(
        QUARTERS[:, ::-1]
    )
    assert seen({}, mesh={"glow": 1, "image": quarters}) == like(QUARTERS)
    assert seen(textured | {"extensions": {"KHR_materials_unlit": {}}}, mesh={}) == like(QUARTERS)

    top, bottom = seen({}, COLOR_0=[RED, RED, BLUE, BLUE])[:, 0]
    assert top[2] > 0.9 > 0.4 > top[0]
    assert bottom[0] > 0.9 > 0.4 > bottom[2]

    black = {"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}}
    glowing = {"emissiveFactor": [0.214] * 3, "emissiveTexture": {"index": 0}}
    assert seen(black | glowing, mesh={}) == like(QUARTERS / 2)

    fading = [[(1, 0, 0, 0), (1, 0, 0, 0.25)], [(1, 0, 0, 0.75), (1, 0, 0, 1)]]
    assert seen(textured, fading) == like(RED)
    assert seen(textured | {"alphaMode": "MASK", "alphaCutoff": 0.2}, fading) == like(
        [[WHITE, RED], [RED, RED]]
    )
    blended = [[WHITE, (1, 0.75, 0.75)], [(1, 0.25, 0.25), RED]]
    assert seen(textured | {"alphaMode": "BLEND"}, fading) == like(blended)
