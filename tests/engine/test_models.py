import math
import random
from base64 import b64encode

import numpy as np
import pytest
import trimesh

from engine.animation.actions import play_clip
from engine.errors import UserError
from engine.geometry.geometry import NORMAL, POSITION
from engine.geometry.material import MATERIAL_VERTEX
from engine.meshes.mesh_parts import parts_of
from engine.motion import MotionSystem
from engine.physics.components import Collider
from engine.physics.fitting import fit_of
from engine.schedule import Schedule
from engine.visuals import Mesh
from engine.world import World
from tests.gltf_files import CORNERS, SQUARE, Gltf, drawn, png

HALF = math.sqrt(0.5)


@pytest.fixture
def parts(tmp_path):
    names = (tmp_path / f"{number}.glb" for number in range(10_000))
    return lambda gltf, **fields: parts_of(Mesh(file=gltf.save(next(names)), **fields))


def bounds(parts):
    corners = np.concatenate([shape.bounds for shape, _ in parts])
    return np.array([corners.min(0), corners.max(0)]).round(4).tolist()


def faces(parts):
    """The way that each triangle is wound, which its normals must agree with."""
    found = []
    for shape, _ in parts:
        a, b, c = shape.vertices[shape.triangles][..., POSITION].transpose(1, 0, 2)
        wound = np.cross(b - a, c - a)
        wound /= np.linalg.norm(wound, axis=1, keepdims=True)
        assert shape.vertices[shape.triangles[:, 0]][:, NORMAL] == pytest.approx(wound, abs=1e-5)
        found += wound.round(3).tolist()
    return found


def test_nested_nodes_stand_where_another_library_puts_them(tmp_path):
    scene, luck = trimesh.Scene(), np.random.default_rng(1)
    for number in range(4):
        place = trimesh.transformations.compose_matrix(
            luck.uniform(1, 2, 3), None, *luck.uniform(-3, 3, (2, 3))
        )
        parent = f"n{number - 1}" if number else None
        scene.add_geometry(trimesh.creation.box((1, 2, 3)), f"n{number}", f"g{number}", parent, place)
    scene.export(tmp_path / "boxes.glb")
    found = parts_of(Mesh(file=tmp_path / "boxes.glb", size=2))
    assert bounds(found) == pytest.approx(scene.bounds * 2, abs=1e-3)
    assert len(found) == 1  # what looks alike is one part


def test_a_node_scales_then_turns_then_moves_and_a_mirror_still_faces_out(parts):
    gltf = Gltf(NORMAL=[(0, 0, 1)] * 4)
    gltf.node |= {"scale": [-2, 1, 1], "rotation": [0, HALF, 0, HALF], "translation": [5, 0, 0]}
    gltf.add("nodes", {"mesh": 0})  # in no scene
    assert bounds(parts(gltf)) == [[5, 0, -2], [5, 2, 2]]
    assert faces(parts(gltf)) == [[1, 0, 0]] * 2


@pytest.mark.parametrize("dense", [True, False])
def test_a_sparse_accessor_changes_some_values(parts, dense):
    gltf = Gltf()
    gltf.json["accessors"][0]["sparse"] = {
        "count": 2,
        "indices": {"bufferView": gltf.view(bytes([2, 3])), "componentType": 5121},
        "values": {"bufferView": gltf.view(np.float32([(1, 6, 0), (0, 6, 0)]).tobytes())},
    }
    if not dense:
        del gltf.json["accessors"][0]["bufferView"]
    assert bounds(parts(gltf)) == [[-1 if dense else 0, 0, 0], [1, 6, 0]]


def test_interleaved_and_quantized_vertices(parts):
    gltf = Gltf()
    rows = np.int16([(9, x * 32767, y // 2 * 32767, z) for x, y, z in SQUARE])
    view = gltf.view(rows.tobytes(), byteStride=8)
    gltf.json["accessors"][0] |= {
        "bufferView": view,
        "byteOffset": 2,
        "componentType": 5122,
        "normalized": True,
    }
    gltf.json["extensionsRequired"] = ["KHR_mesh_quantization"]
    assert bounds(parts(gltf)) == [[-1, 0, 0], [1, 1, 0]]


@pytest.mark.parametrize(("mode", "order"), [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3]), (4, [0, 1, 2, 0, 2, 3])])
def test_strips_fans_and_plain_lists_face_the_front_and_lines_are_passed_over(parts, mode, order):
    gltf = Gltf(POSITION=[SQUARE[at] for at in order])
    gltf.json["meshes"][0]["primitives"] = [
        {"attributes": {"POSITION": 0}, "mode": each} for each in (mode, 1)
    ]
    assert faces(parts(gltf)) == [[0, 0, 1]] * 2


def test_factors_are_linear_and_a_plain_colour_needs_no_material(parts):
    material = {"pbrMetallicRoughness": {"baseColorFactor": [0.214, 0.051, 0, 0.2]}, "doubleSided": True}
    found = parts(Gltf(material, TEXCOORD_0=CORNERS))
    assert [round(each * 255) for each in found[0][1]] == [0x7F, 0x40, 0]
    assert sorted(faces(found)) == [[0, 0, -1]] * 2 + [[0, 0, 1]] * 2
    assert [shape.material for shape, _ in parts(Gltf({"name": "white"}, TEXCOORD_0=CORNERS))] == [None]
    assert [shape.material for shape, _ in found] == [None, None]


def test_a_texture_transform_scales_then_turns_then_moves_the_set_that_it_names(parts):
    moved = {"scale": [2, 3], "rotation": math.pi / 2, "offset": [10, 20], "texCoord": 1}
    use = {"index": 0, "extensions": {"KHR_texture_transform": moved}}
    gltf = Gltf(
        {"pbrMetallicRoughness": {"baseColorTexture": use}}, TEXCOORD_0=CORNERS, TEXCOORD_1=[(1, 1)] * 4
    )
    gltf.texture(png([[(1, 0, 0)]]), wrapS=33648, wrapT=33071, magFilter=9728)
    [(shape, _)] = parts(gltf)
    assert shape.material.vertices[0, MATERIAL_VERTEX["picture_at"]] == pytest.approx((13, 18))
    assert shape.material.shading.picture[1:] == (("mirror", "clamp"), True)


def test_uris_are_percent_encoded_or_hold_their_data(tmp_path):
    gltf = Gltf()
    for uri in (
        "my%20s%C3%AEgn.bin",
        "./my sîgn.bin",
        f"data:application/gltf-buffer;base64,{b64encode(gltf.data).decode()}",
    ):
        file = gltf.save(tmp_path / "my sîgn.gltf", uri)
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes())
        assert bounds(parts_of(Mesh(file=file))) == [[-1, 0, 0], [1, 2, 0]]


def test_a_skin_stands_in_its_rest_pose_with_its_morphs_default_weights(parts):
    gltf = Gltf(WEIGHTS_0=[(1, 0, 0, 0)] * 2 + [(0.5, 0.5, 0, 0)] * 2)
    gltf.primitive["attributes"]["JOINTS_0"] = gltf.accessor([(0, 1, 0, 0)] * 4, "uint8")
    gltf.primitive["targets"] = [{"POSITION": gltf.accessor([(0, 0, 4)] * 4)}]
    gltf.json["meshes"][0]["weights"] = [0.25]
    gltf.json["nodes"] += [{"children": [2]}, {"translation": [0, 5, 0]}]
    gltf.json["scenes"][0]["nodes"] += [1]
    lowered = np.eye(4)
    lowered[3, 1] = -1
    skin = {"joints": [1, 2], "inverseBindMatrices": gltf.accessor([np.eye(4), lowered])}
    gltf.node |= {"skin": gltf.add("skins", skin), "translation": [100, 0, 0]}
    gltf.clip("wave", 2, "translation", [0, 1], [(0, 0, 0), (0, 1, 0)])
    assert bounds(parts(gltf)) == [[-1, 0, 1], [1, 4, 1]]


def test_a_model_is_fitted_to_a_height_and_stood_on_the_ground(parts):
    gltf = Gltf()
    gltf.node["translation"] = [0.5, -7, 0]
    assert bounds(parts(gltf, height=6, stand=True)) == [[-1.5, 0, 0], [4.5, 6, 0]]
    gltf.node["translation"] = [300, 9, 40]
    assert bounds(parts(gltf, height=6, stand=True, size=(2, 1, 1))) == [[-6, 0, 0], [6, 6, 0]]


@pytest.fixture
def world():
    with World() as world:
        yield world


@pytest.mark.parametrize(
    ("curve", "values", "rise"),
    [
        ("LINEAR", [(0, 0, 0), (0, 8, 0)], 2),
        ("STEP", [(0, 0, 0), (0, 8, 0)], 0),
        ("CUBICSPLINE", [(9, 9, 9), (0, 0, 0), (0, 16, 0), (0, 0, 0), (0, 8, 0), (9, 9, 9)], 1.25 + 4.5),
    ],
)
def test_a_clip_follows_the_clock_forward_and_back(world, tmp_path, curve, values, rise):
    gltf = Gltf()
    gltf.clip("Go Up", 0, "translation", [0, 2], values, curve)
    node = world.spawn("Lift", Mesh(file=gltf.save(tmp_path / "lift.glb"), clip="go-up", height=4))
    motion = MotionSystem(world)
    for dt in (0.5, 4, -2):
        motion.process(dt)
        assert drawn(node) == pytest.approx(np.array([[-2, 2 * rise, 0], [2, 2 * rise + 4, 0]]), abs=1e-4)


def test_a_limb_turns_evenly_the_short_way_and_the_collider_stays_at_rest(world, tmp_path):
    gltf = Gltf({"doubleSided": True})
    gltf.json["nodes"] = [{"children": [1], "scale": [3, 1, 1]}, {"children": [2]}, gltf.node]
    gltf.node["translation"] = [0, 1, 0]
    gltf.clip("turn", 1, "rotation", [0, 4], [(0, 0, 0, 1), (0, 0, -math.sin(math.pi / 3), -0.5)])
    mesh = Mesh(file=gltf.save(tmp_path / "mill.glb"), clip="turn")
    node, motion = world.spawn("Mill", mesh, Collider()), MotionSystem(world)
    motion.process(3)
    assert drawn(node) == pytest.approx(np.array([[-9, -1, 0], [-3, 1, 0]]), abs=1e-4)
    shape, _ = fit_of(node, node[Collider])
    assert (shape.bounds, len(shape.corners)) == ((-3, 1, 0, 3, 3, 0), 2)
    mesh.clip = None
    motion.process(0)
    assert drawn(node) == pytest.approx(np.array([[-3, 1, 0], [3, 3, 0]]), abs=1e-4)
    mesh.file = None
    motion.process(0)
    assert drawn(node).tolist() == [[-0.5] * 3, [0.5] * 3]


def test_an_action_plays_a_clip_once_and_the_model_goes_back(world, tmp_path):
    gltf = Gltf()
    gltf.clip("jump", 0, "translation", [0, 1], [(0, 0, 0), (0, 4, 0)])
    node = world.spawn("Frog", Mesh(file=gltf.save(tmp_path / "frog.glb")))
    schedule = Schedule(world, move=[MotionSystem(world)])
    play_clip(node, "jump", speed=0.5)
    schedule.run(0.5)
    assert drawn(node)[0, 1] == pytest.approx(1)
    schedule.run(2)
    assert drawn(node)[0, 1] == 0


def _places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in items:
        yield value, key
        yield from _places(part)


def test_whatever_is_changed_in_a_model_it_loads_or_is_refused_by_name(tmp_path):
    luck, refused = random.Random(5), 0
    odd = [0, 1, 2, 3, 7, -1, 2**31, 1e300, -1e300, 1e-300, 0.5, "", "x", None, [], {}, [0, 0], True]
    for attempt in range(250):
        use = {"index": 0}
        material = {"pbrMetallicRoughness": {"baseColorTexture": use}, "emissiveFactor": [1, 0, 0]}
        gltf = Gltf(material, TEXCOORD_0=CORNERS, NORMAL=[(0, 0, 1)] * 4, COLOR_0=[(1, 0, 0)] * 4)
        gltf.texture(png([[(1, 0, 0)]]))
        gltf.node |= {
            "children": [gltf.add("nodes", {"mesh": 0, "scale": [1, 2, 3]})],
            "rotation": [0, 0, 0, 1],
        }
        gltf.clip("turn", 0, "rotation", [0, 1], [(0, 0, 0, 1), (0, 1, 0, 0)])
        holder, key = luck.choice(list(_places(gltf.json)))
        holder[key] = luck.choice(odd)
        file = gltf.save(tmp_path / f"{attempt}.glb")
        if attempt % 5 == 0:
            file.write_bytes(file.read_bytes()[: luck.randrange(file.stat().st_size)])
        try:
            assert all(np.isfinite(shape.vertices).all() for shape, _ in parts_of(Mesh(file=file)))
            assert attempt % 5
        except UserError as error:
            assert str(error).startswith(f"{attempt}.glb: ")
            refused += 1
    assert 100 < refused < 240
