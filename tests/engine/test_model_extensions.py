import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from engine import Mesh, SceneGame, UserError
from engine.assets.fields import read_model
from engine.geometry.material import MATERIAL_VERTEX
from engine.meshes.mesh_parts import parts_of
from engine.scene.subject import Subject
from engine.tools.warnings import scene_warnings
from engine.world import World
from tests.gltf_files import CORNERS, SQUARE, Gltf, textured

pytestmark = pytest.mark.platform


def compressed(cut=None):
    draco = pytest.importorskip("DracoPy")
    gltf = Gltf({"doubleSided": False, "alphaMode": "MASK"}, TEXCOORD_0=CORNERS)
    faces, corners = np.uint32([(0, 1, 2), (0, 2, 3)]), np.float32(CORNERS)
    data = draco.encode(np.float32(SQUARE), faces, generic_attributes={7: corners})
    [position] = {each["unique_id"] for each in draco.decode(data).attributes} - {7}
    packed = {"bufferView": gltf.view(data[:cut]), "attributes": {"POSITION": position, "TEXCOORD_0": 7}}
    gltf.primitive["extensions"] = {"KHR_draco_mesh_compression": packed}
    gltf.json["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    for accessor in gltf.json["accessors"]:
        del accessor["bufferView"]
    return gltf


def test_a_draco_mesh_is_decoded_with_its_attributes(tmp_path):
    [(shape, _)] = parts_of(Mesh(file=compressed().save(tmp_path / "a.glb")))
    found = np.hstack([shape.vertices[:, :3], shape.material.vertices[:, MATERIAL_VERTEX["picture_at"]]])
    assert {*map(tuple, found.round(2).tolist())} == {(*a, *b) for a, b in zip(SQUARE, CORNERS, strict=True)}


def test_draco_that_is_damaged_or_has_no_decoder_is_refused_with_the_cause(tmp_path, monkeypatch):
    with pytest.raises(UserError, match=r"cut\.glb: .*a Draco mesh cannot be decoded"):
        read_model(compressed(cut=30).save(tmp_path / "cut.glb"))
    file = compressed().save(tmp_path / "a.glb")
    monkeypatch.setitem(sys.modules, "DracoPy", None)
    monkeypatch.setattr(sys, "platform", "linux")
    with pytest.raises(UserError, match=r"a\.glb: .*is not installed\. Run `pip install dracopy`"):
        read_model(file)


def test_a_webp_texture_is_read(tmp_path):
    Image.new("RGB", (2, 2), (10, 200, 30)).save(file := BytesIO(), "WEBP", lossless=True)
    gltf = textured(file.getvalue())
    gltf.json["textures"] = [{"extensions": {"EXT_texture_webp": {"source": 0}}}]
    gltf.json["extensionsRequired"] = ["EXT_texture_webp"]
    [(shape, _)] = parts_of(Mesh(file=gltf.save(tmp_path / "a.glb")))
    assert shape.material.shading.picture.bitmap.pixels == bytes([10, 200, 30, 255]) * 4


def test_each_instance_is_drawn_within_its_node_and_counts_toward_the_limit(tmp_path):
    gltf = Gltf()
    places = {"TRANSLATION": [(0, 0, 0), (5, 0, 0), (0, 0, 7)], "SCALE": [(1, 1, 1), (1, 3, 1), (1, 1, 1)]}
    attributes = {name: gltf.accessor(rows) for name, rows in places.items()}
    gltf.node |= {"scale": [2, 1, 1], "extensions": {"EXT_mesh_gpu_instancing": {"attributes": attributes}}}
    [(shape, _)] = parts_of(Mesh(file=gltf.save(tmp_path / "a.glb")))
    assert (len(shape.triangles), shape.bounds.tolist()) == (6, [[-2, 0, 0], [12, 6, 7]])
    gltf.json["accessors"][-1]["count"] = 10**9
    with pytest.raises(UserError, match="2,000,000,000 triangles"):
        read_model(gltf.save(tmp_path / "b.glb"))


def test_an_ignored_extension_is_a_warning_only_if_it_changes_the_look(tmp_path):
    gltf = Gltf()
    gltf.json["extensionsUsed"] = ["KHR_materials_sheen", "KHR_materials_unlit", "KHR_xmp_json_ld"]
    gltf.save(tmp_path / "a.glb")
    (file := tmp_path / "main.yaml").write_text("entities:\n  A:\n    Mesh: {file: a.glb}\n")
    scene = SceneGame(file).loader().load(file)
    with World() as world:
        [warning] = scene_warnings(Subject(scene, scene.spawn(world)), [])
    assert warning.origin.line == 3
    assert "drawn without KHR_materials_sheen, so" in warning.message
