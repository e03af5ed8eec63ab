"""What sprites and an orthographic camera put in the picture."""

from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image

from engine import SceneError, SceneGame, Sprite, UserError
from engine.editor.picking import pick
from engine.render.drawn.sprites import SpritePass

RED, GREEN, BLUE, YELLOW, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0), (0, 0, 0)
SHEET = "image: sheet.png, sheet: [2, 2], height: 4"
FRONT = "Transform: {position: [0, 0, 10]}, Camera: {orthographic: 8}"


@pytest.fixture
def start(tmp_path):
    """Starts a scene with a black sky, in a picture of 64 by 64. Frame 3 has a white top left quarter."""
    sheet = Image.new("RGB", (2, 2))
    sheet.putdata([RED, GREEN, BLUE, YELLOW])
    sheet = sheet.resize((8, 8), Image.Resampling.NEAREST)
    sheet.paste("white", (4, 4, 6, 6))
    sheet.save(tmp_path / "sheet.png")
    with ExitStack() as stack:

        def start(*entities, camera=FRONT, air="", draws=True, quality="low", size=(64, 64)):
            sky = f"Sky: {{Environment: {{sky: '#000', horizon: '#000', sun_glare: 0, {air}}}}}"
            lines = "entities:", *entities, sky, f"Camera: {{{camera}}}"
            (tmp_path / "main.yaml").write_text("\n  ".join(lines))
            game = SceneGame("main.yaml", quality=quality)
            game.folder = tmp_path
            return stack.enter_context(game.test(draws=draws, size=size))

        yield start


def colors(game):
    return {color: count for count, color in game.image().convert("RGB").getcolors(10_000)}


@pytest.mark.usefixtures("photographer")
class TestPictures:
    @pytest.mark.parametrize("blocky", [True, False])
    def test_a_frame_has_its_own_colours_and_none_of_its_neighbours(self, start, blocky):
        game = start(f"A: {{Sprite: {{{SHEET}, blocky: {blocky}}}}}")
        for frame, color in enumerate((RED, GREEN, BLUE)):
            game.world.find("A")[Sprite].frame = frame
            assert colors(game) == {color: 32 * 32, BLACK: 64 * 64 - 32 * 32}

    def test_a_world_with_no_sprite_compiles_no_shader_for_them(self, start, monkeypatch):
        monkeypatch.setattr(SpritePass, "shaders", ("missing.vert", "missing.frag"))
        assert len(colors(start("A: {Mesh: {size: 4}}"))) > 1

    def test_flipping_and_facing(self, start):
        game = start(f"A: {{Sprite: {{{SHEET}, frame: 3, blocky: true}}}}")
        node = game.world.find("A")

        def white_corner():
            rows, columns = (np.array(game.image())[..., 2] > 128).nonzero()
            return len(rows) and (columns.min(), rows.min())

        assert white_corner() == (16, 16)
        node[Sprite].flip_x = node[Sprite].flip_y = True
        assert white_corner() == (32, 32)
        node.rotation = 0, 180, 0
        assert white_corner() == (16, 32)
        node.rotation = 0, 90, 0
        assert not white_corner()
        node[Sprite].facing, node[Sprite].stand = "camera", True
        assert white_corner() == (32, 16)

    def test_layers_and_see_through_sprites_are_in_order(self, start):
        game = start(
            f"Near: {{Transform: {{position: [0, 0, 2]}}, Sprite: {{{SHEET}, frame: 0, opacity: 0.5}}}}",
            f"Far: {{Transform: {{position: [0, 0, 1]}}, Sprite: {{{SHEET}, frame: 1, opacity: 0.5}}}}",
            f"Top: {{Sprite: {{{SHEET}, frame: 2, layer: 1}}}}",
            f"Under: {{Sprite: {{{SHEET}, frame: 0}}}}",
        )
        assert game.image().getpixel((32, 32))[:3] == pytest.approx((128, 64, 64), abs=2)

    def test_pixel_art_stays_crisp_while_the_camera_moves_on_low(self, start):
        game = start(f"A: {{Sprite: {{{SHEET}, frame: 3, blocky: true}}}}", size=(64, 480))
        game.image()
        game.world.find("Camera").position += 0.11, 0.11, 0
        assert {*colors(game)} == {YELLOW, (255, 255, 255), BLACK} and game.game.renderer.camera_moving

    @pytest.mark.parametrize("quality", ["low", "high"])
    def test_distance_changes_only_the_haze_of_an_orthographic_picture(self, start, quality):
        game = start(
            "A: {Mesh: {shape: sphere, segments: 16, size: 4, outline: 40, shine: 1}}",
            air="haze: 1000",
            quality=quality,
        )
        ball, pictures = game.world.find("A"), []
        for place in ((0, 0, 5), (0, 0, -20), (0, 0, -990), (5, 0, 5), (0, 0, 20)):
            ball.position = place
            pictures.append(np.array(game.image().convert("L"), float))
        near, far, hazy, at_the_edge, behind = pictures
        assert np.abs(near - far).mean() < 0.2
        assert hazy.sum() / near.sum() == pytest.approx(0.5, abs=0.06)
        assert at_the_edge[32, 63] > 50 and not behind.any()


def test_a_run_loops_goes_on_when_set_again_and_can_play_once_backward(start):
    game = start(f"A: {{Sprite: {{{SHEET}, play: [1, 3], fps: 10}}}}", draws=False)
    sprite, seen = game.world.find("A")[Sprite], []
    for _ in range(4):
        sprite.play = 1, 3
        game.wait(0.1)
        seen.append(sprite.frame)
    assert seen == [2, 3, 1, 2]
    sprite.play, sprite.loop = (3, 0), False
    game.wait(0.15)
    assert sprite.frame == 2
    game.wait(1)
    assert (sprite.frame, sprite.play) == (0, None)
    sprite.play = 0, 4
    with pytest.raises(UserError, match=r"Sprite of .*A.*no frame 4"):
        game.wait()


def test_a_click_in_the_editor_finds_a_sprite_through_an_orthographic_view(start):
    game = start(f"A: {{Transform: {{position: [3, 0, 0]}}, Sprite: {{{SHEET}}}}}", draws=False)
    node, spot = pick(game.world.root, game.level.view, (0.75, 0.5))
    assert node.name == "A" and spot == pytest.approx((2, 0, 0), abs=0.02)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("image: sheet.png, sheet: [3, 2]", "8 by 8 pixels is no `sheet` of 3 columns"),
        ("image: sheet.png, sheet: [0, 2]", "sheet"),
        (f"{SHEET}, frame: 4", "frames 0 to 3"),
        (f"{SHEET}, play: [0, 9]", "no frame 9"),
        ("image: shet.png", "Did you mean 'sheet.png'"),
    ],
)
def test_a_wrong_sprite_is_an_error_at_its_line(start, fields, message):
    with pytest.raises(SceneError, match=rf"main.yaml:2:.*{message}"):
        start(f"A: {{Sprite: {{{fields}}}}}", draws=False)
