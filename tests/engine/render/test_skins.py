"""A model that the GPU poses looks the same as one that was saved in that pose."""

import numpy as np
import pytest

from engine import Environment, Mesh, MotionSystem, Transform, View, World
from tests import bean_model
from tests.gltf_files import Gltf, hinge

VIEW = View((1, 2.5, 4), (0, 0.6, 0), 30, 0.3, 16 / 9)


def picture(camera, *meshes, scale=1):
    with World() as world:
        world.spawn(Environment(sun_height=30, stage_radius=4))
        world.spawn(Mesh(shape="plane", size=30)).scenery = True
        for place, mesh in meshes:
            world.spawn(Transform(place, scale=scale), mesh)
        MotionSystem(world).process(0)
        return camera.of_world(world, VIEW)


def share_unlike(a, b):
    return (abs(a - b).max(2) > 0.1).mean()


def frozen(gltf, clip, share):
    """Saves the bean's pose as its rest pose, with its eyes shut if it is idle."""
    turns, rise = bean_model.pose(clip, share)
    for node in gltf.json["nodes"]:
        if node["name"] in turns:
            node["rotation"] = bean_model.quaternion(turns[node["name"]]).tolist()
    gltf.json["nodes"][0]["translation"][1] += rise
    gltf.json["meshes"][1]["weights"] = [float(clip == "idle")]
    del gltf.json["animations"]
    return gltf


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_bones_and_morphs_bend_the_surface_its_outline_and_its_shadow(photographer, tmp_path, quality):
    camera, file = photographer(quality=quality), bean_model.bean().save(tmp_path / "bean.glb")
    poses = [((-1, 0, 0), "walk", 0.25), ((0.3, 0, 2.2), "idle", 2.6 / 3), ((1, 0, 0), "wave", 0.5)]
    played, saved, resting = [], [], []
    for place, clip, share in poses:
        played.append((place, Mesh(file=file, clip=clip, clip_phase=share, outline=6)))
        still = frozen(bean_model.bean(), clip, share).save(tmp_path / f"{clip}.glb")
        saved.append((place, Mesh(file=still, outline=6)))
        resting.append((place, Mesh(file=file, outline=6)))
    wanted = picture(camera, *saved)
    assert share_unlike(picture(camera, *played), wanted) < 0.0005
    assert share_unlike(picture(camera, *resting), wanted) > 0.015


def test_instanced_copies_each_have_their_own_pose(photographer, tmp_path):
    camera, gltf = photographer(), bean_model.bean()
    files = [gltf.save(tmp_path / f"{number}.glb") for number in range(2)]

    def crowd(kinds):  # thirty copies are merged, and sixty are instanced
        return [
            (
                (n % 10 * 0.4 - 2, 0, n // 10 * -0.5),
                Mesh(file=files[n % kinds], clip="walk", clip_phase=n / 7 % 1),
            )
            for n in range(60)
        ]

    assert share_unlike(picture(camera, *crowd(1), scale=0.4), picture(camera, *crowd(2), scale=0.4)) < 0.0005


def test_a_morph_adds_to_its_default_weight_and_is_seen_from_a_node_far_out_of_view(photographer, tmp_path):
    camera, gltf = photographer(), Gltf()
    gltf.primitive["targets"] = [
        {"POSITION": gltf.accessor([step] * 4)} for step in ((0, 9, 0), (-100, 0, 0))
    ]
    gltf.node["weights"] = [1, 0.25]
    gltf.clip("come", 0, "weights", [0], [0, 0.5])
    far = Mesh(file=gltf.save(tmp_path / "far.glb"), clip="come", color=(1, 0, 0))
    near = Mesh(file=Gltf().save(tmp_path / "near.glb"), color=(1, 0, 0))
    assert share_unlike(picture(camera, ((50, 0, 0), far)), picture(camera, ((0, 0, 0), near))) == 0


def test_a_part_that_a_clip_mirrors_still_faces_out(photographer, tmp_path):
    camera, gltf = photographer(), hinge()
    gltf.clip("flip", 1, "scale", [0], [(-1, 1, 1)])
    file = gltf.save(tmp_path / "a.glb")
    flipped, plain = (picture(camera, ((0, 0, 0), Mesh(file=file, clip=clip))) for clip in ("flip", None))
    assert share_unlike(flipped, plain) == 0


def test_a_vertex_follows_all_four_of_its_bones(photographer, tmp_path):
    two, four = hinge([(0.4, 0.6, 0, 0)] * 4), hinge([(0.2, 0.2, 0.3, 0.3)] * 4)
    four.primitive["attributes"]["JOINTS_0"] = four.accessor([(0, 0, 1, 1)] * 4, "uint8")
    files, camera = (two.save(tmp_path / "two.glb"), four.save(tmp_path / "four.glb")), photographer()
    meshes = (Mesh(file=file, clip="left", color=(1, 0, 0)) for file in files)
    wanted, found = (picture(camera, ((0, 0, 0), mesh)) for mesh in meshes)
    assert share_unlike(wanted, found) < 0.0005 < share_unlike(wanted, picture(camera))


def test_glass_shows_what_is_behind_it(photographer, tmp_path):
    glass = Gltf({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})
    behind = (0, 0.6, -1), Mesh(size=1.5, color=(1, 0, 0), glow=1)
    seen = picture(photographer(), behind, ((0, 0, 0), Mesh(file=glass.save(tmp_path / "a.glb"), glow=1)))
    assert seen[90, 160] == pytest.approx(np.array([1, 0.3, 0.3]), abs=0.03)
