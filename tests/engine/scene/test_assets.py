import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms

from engine.assets import fields as assets
from engine.files.bitmap import read_bitmap
from engine.files.paths import SEALED
from engine.meshes.mesh_parts import parts_of
from engine.scene.problems import SceneError
from engine.visuals import Mesh
from tests.gltf_files import Gltf, png, textured

pytestmark = pytest.mark.platform

MODEL = "entities:\n  Thing:\n    Mesh:\n      file: {}\n"
PICTURE = "entities:\n  Thing:\n    Sign:\n      image: {}\n"


def claiming(width, height):
    """A tiny PNG whose header says that it is large."""
    data = png([[(0, 0, 0)]])
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def the_error(load, text):
    with pytest.raises(SceneError) as caught:
        load(text)
    [problem] = caught.value.problems
    return problem.origin.line, problem.message


def pixels(file):
    bitmap = read_bitmap(file)
    return np.frombuffer(bitmap.pixels, np.uint8).reshape(bitmap.size[1], bitmap.size[0], 4).astype(int)


@pytest.mark.parametrize(
    "kind", ["RGB.png", "RGBA.png", "P.png", "L.png", "LA.png", "I;16.png", "RGB.jpg", "L.jpg", "CMYK.jpg"]
)
def test_every_way_to_save_a_picture_gives_the_same_one(tmp_path, kind):
    mode, suffix = kind.split(".")
    grey = np.repeat([[51] * 16 + [204] * 16], 16, 0).astype(np.uint8)
    image = Image.fromarray(grey * np.uint16(257)) if mode == "I;16" else Image.fromarray(grey).convert(mode)
    image.save(tmp_path / f"a.{suffix}")
    found = pixels((tmp_path / f"a.{suffix}").rename(tmp_path / "misnamed.JPEG"))
    assert found[8, [4, 28]] == pytest.approx(np.array([(51, 51, 51, 255), (204, 204, 204, 255)]), abs=2)


@pytest.mark.parametrize(("mode", "clear"), [("P", 1), ("L", 1), ("I;16", 1), ("RGB", (1, 0, 0))])
def test_a_colour_that_a_png_marks_as_clear_is_clear(tmp_path, mode, clear):
    image = Image.new(mode, (2, 1))
    if mode == "P":
        image.putpalette([0, 0, 0, 255, 0, 0])
    image.putpixel((1, 0), clear)
    image.save(tmp_path / "a.png", transparency=clear)
    assert pixels(tmp_path / "a.png").tolist() == [[[0, 0, 0, 255], [0, 0, 0, 0]]]


@pytest.mark.parametrize(
    "profile",
    [b"not one", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()],
    ids=["bad", "good"],
)
def test_a_photograph_is_turned_as_its_camera_noted(tmp_path, profile):
    image, notes = Image.new("RGB", (32, 16)), Image.Exif()
    image.paste("red", (0, 0, 16, 16))
    notes[0x112] = 6
    image.save(tmp_path / "a.jpg", exif=notes, icc_profile=profile)
    found = pixels(tmp_path / "a.jpg")
    assert found.shape[:2] == (32, 16)
    assert found[4, 8, 0] > 240 > 15 > found[28, 8, 0]


def test_a_picture_wider_than_a_gpu_takes_is_scaled_down(tmp_path):
    Image.new("L", (20_000, 10)).save(tmp_path / "a.png")
    assert read_bitmap(tmp_path / "a.png").size == (8192, 4)


NOISE = png(np.random.default_rng(0).random((16, 16, 3)))
BAD_PICTURES = {
    "is empty": b"",
    "not a PNG, JPEG or WebP": b"GIF89a" + bytes(40),
    "cut short": NOISE[:-200],
    "short or damaged": NOISE[:20],
    "damaged": NOISE[:300] + b"oops" + NOISE[304:],
    "over 70,000,000 pixels": claiming(9000, 9000),
    "scale it down": claiming(10**6, 10**6),
}


@pytest.mark.parametrize("cause", BAD_PICTURES)
def test_a_bad_picture_is_one_error_at_its_line_and_so_is_a_model_with_it(load, tmp_path, cause):
    (tmp_path / "a.png").write_bytes(BAD_PICTURES[cause])
    textured("a.png").save(tmp_path / "a.glb")
    for text in (PICTURE.format("a.png"), MODEL.format("a.glb")):
        line, message = the_error(load, text)
        assert line == 4
        assert cause in message
        assert "'a.png'" in message


def _crowd(gltf):
    gltf.json["accessors"][1]["count"] = 3_000_000
    gltf.json["nodes"] *= 3
    del gltf.json["scenes"]


def _chain(gltf):
    gltf.json["nodes"] = [{"children": [number + 1]} for number in range(200)] + [gltf.node]


def _gallery(gltf):
    for number in range(9):
        use = {"index": gltf.texture(claiming(8192, 8192))}
        gltf.add("materials", {"pbrMetallicRoughness": {"baseColorTexture": use}})
        gltf.json["meshes"][0]["primitives"].append(gltf.primitive | {"material": number})


BAD_MODELS = {
    "extension KHR_texture_basisu": lambda g: g.json.update(extensionsRequired=["KHR_texture_basisu"]),
    "glTF 1.0": lambda g: g.json.update(asset={"version": "1.0"}, nodes={}),
    "no triangles": lambda g: g.primitive.update(mode=0),
    "circle": lambda g: g.node.update(children=[0]),
    "too few values": lambda g: g.json["accessors"][0].update(count=3),
    "past the end": lambda g: g.json["accessors"][0].update(count=10**9),
    "not a number": lambda g: g.primitive["attributes"].update(POSITION=g.accessor([(np.nan, 0, 0)] * 4)),
    "nodes.0.scale": lambda g: g.node.update(scale="big"),
    "3,000,000 triangles": _crowd,
    "levels": _chain,
    "pixels or more in its textures": _gallery,
}


@pytest.mark.parametrize("cause", BAD_MODELS)
def test_a_bad_model_is_one_error_at_its_line(load, tmp_path, cause):
    BAD_MODELS[cause](gltf := Gltf())
    gltf.save(tmp_path / "a.glb")
    line, message = the_error(load, MODEL.format("a.glb") + "      clip: walk\n      height: 2\n")
    assert line == 4
    assert cause in message


def test_a_model_that_lies_flat_cannot_be_fitted_to_a_height(load, tmp_path):
    Gltf(POSITION=[(0, 0, 0), (0, 0, 1), (1, 0, 1), (1, 0, 0)]).save(tmp_path / "a.glb")
    line, message = the_error(load, MODEL.format("a.glb") + "      height: 2\n")
    assert line == 5
    assert "lies flat" in message


def test_a_scene_lists_its_models_files_and_takes_a_change_to_any(load, tmp_path):
    gltf = textured("skins/a.png")
    gltf.save(tmp_path / "a.gltf")
    texture, buffer = tmp_path / "skins" / "a.png", tmp_path / "a.bin"
    assert texture in load(MODEL.format("a.gltf")).sought
    texture.parent.mkdir()
    for size in (1, 9):
        texture.write_bytes(png(np.ones((size, size, 3))))
        scene = load(MODEL.format("a.gltf"))
        [(shape, _)] = parts_of(scene.component("Thing", Mesh))
        assert shape.material.shading.picture.bitmap.size == (size, size)
    assert {texture, buffer} <= set(load(MODEL.format("a.gltf")).files)
    buffer.write_bytes(gltf.data[:20])
    assert "'a.bin' has 20 of its" in the_error(load, MODEL.format("a.gltf"))[1]
    assert parts_of(scene.component("Thing", Mesh))[0][0] is shape  # what is on show stays


def test_a_model_in_a_pack_reads_nothing_outside_it(loader, tmp_path):
    pack = tmp_path / f"packs{SEALED}" / "mine"
    pack.mkdir(parents=True)
    (pack / "main.yaml").write_text(MODEL.format("a.gltf"))
    (tmp_path / "a.png").write_bytes(NOISE)
    Gltf().save(tmp_path / "a.gltf")
    for way in ("../../", "%2E%2E%2F%2e%2e/", "..\\..\\", f"{tmp_path.as_posix()}/", f"{tmp_path.as_uri()}/"):
        for gltf, uri in ((textured(f"{way}a.png"), None), (Gltf(), f"{way}a.bin")):
            gltf.save(pack / "a.gltf", uri)
            with pytest.raises(SceneError, match=r"outside the pack|is an address"):
                loader.load(pack / "main.yaml")


def test_a_clip_that_is_not_there_is_an_error_where_it_is_named(load, tmp_path):
    gltf = Gltf()
    gltf.clip("walk", 0, "scale", [0], [(1, 1, 1)])
    gltf.save(tmp_path / "a.glb")
    played = "connections:\n  - {signal: goal, target: Thing, action: play_clip, with: {clip: wlak}}\n"
    for more, line in (("      clip: wlak\n", 5), (played, 6)):
        found, message = the_error(load, MODEL.format("a.glb") + more)
        assert found == line
        assert "Did you mean 'walk'?" in message


def test_a_scene_has_a_limit_for_all_its_assets_together(load, tmp_path, monkeypatch):
    gltf = Gltf()
    gltf.primitive["indices"] = gltf.accessor([0, 1, 2] * 9000, "uint8")
    gltf.save(tmp_path / "a.glb")
    many = MODEL.format("a.glb") + "    repeat: {layout: row, count: 1000, step: [1, 0, 0]}\n"
    assert the_error(load, many) == (
        4,
        "Mesh: its 1,000 copies make 9,000,000 of the scene's 9,000,000 triangles, "
        "and the limit is 8,000,000",
    )
    monkeypatch.setattr(assets, "ROOM", 2500)
    for name in "abcd":
        (tmp_path / f"{name}.png").write_bytes(NOISE)
    signs = "".join(f"  {name}: {{Sign: {{image: {name}.png}}}}\n" for name in "abcd")
    assert the_error(load, f"entities:\n{signs}")[0] == 4
