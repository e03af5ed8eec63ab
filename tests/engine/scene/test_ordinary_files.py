"""Pictures as other programs write them, and names as other systems find them."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageFile, PngImagePlugin

from engine.errors import UserError
from engine.files.bitmap import read_bitmap
from engine.meshes.mesh_parts import parts_of
from engine.visuals import Mesh, Sign
from tests.gltf_files import png, textured

pytestmark = pytest.mark.platform

RED = png([[(1, 0, 0)]])
LONG = zlib.compress(b"x" * 2_000_000)


def chunk(kind, data, spoil=0):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data) ^ spoil)


METADATA = {
    "profile with a bad checksum": chunk(b"iCCP", b"p\0\0" + zlib.compress(b"junk"), 1),
    "comment with a bad checksum": chunk(b"tEXt", b"Comment\0hello", 1),
    "long profile": chunk(b"iCCP", b"p\0\0" + LONG),
    "long comment": chunk(b"zTXt", b"Comment\0\0" + LONG),
    "long XMP": chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + LONG),
    "malformed EXIF": chunk(b"eXIf", b"nonsense"),
    "short resolution": chunk(b"pHYs", b"\0"),
}


@pytest.mark.parametrize("place", [33, -12], ids=["before the pixels", "after them"])
@pytest.mark.parametrize("kind", METADATA)
def test_a_png_shows_whatever_is_wrong_with_its_metadata(tmp_path, kind, place):
    (tmp_path / "a.png").write_bytes(RED[:place] + METADATA[kind] + RED[place:])
    assert read_bitmap(tmp_path / "a.png").pixels == b"\xff\0\0\xff"
    assert not ImageFile.LOAD_TRUNCATED_IMAGES


def test_metadata_past_pillows_limit_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(PngImagePlugin, "MAX_TEXT_MEMORY", 3)
    (tmp_path / "a.png").write_bytes(RED[:33] + chunk(b"tEXt", b"Comment\0hello") + RED[33:])
    with pytest.raises(UserError, match="too much metadata"):
        read_bitmap(tmp_path / "a.png")


def test_a_cut_jpeg_is_still_refused(tmp_path):
    Image.effect_noise((64, 64), 50).save(data := BytesIO(), "JPEG")
    (tmp_path / "a.jpg").write_bytes(data.getvalue()[:-500])
    with pytest.raises(UserError, match="cut short"):
        read_bitmap(tmp_path / "a.jpg")


@pytest.mark.parametrize("saved", ["Art/Café.PNG", "art/cafe\u0301.png"])
def test_a_file_is_found_in_any_case_by_a_scene_and_by_a_model(load, tmp_path, saved):
    (tmp_path / saved).parent.mkdir()
    (tmp_path / saved).write_bytes(RED)
    textured("art/café.png").save(tmp_path / "a.glb")
    scene = load("entities: {A: {Sign: {image: art/café.png}}, B: {Mesh: {file: A.GLB}}}")
    assert scene.component("A", Sign).image.samefile(tmp_path / saved)
    [(shape, _)] = parts_of(scene.component("B", Mesh))
    assert shape.material.shading.picture.bitmap.size == (1, 1)
