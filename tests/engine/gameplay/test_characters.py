"""Clips that bend, blend and carry, in a running game."""

import math

import numpy as np
import pytest

from engine import (
    CLIP_FINISHED,
    ENTERED,
    Animation,
    Area,
    Attach,
    Body,
    Collider,
    Mesh,
    RigidBody,
    SceneClock,
    SceneError,
    SpringJoint,
    Transform,
    UserError,
    play_clip,
)
from tests.bean_model import bean
from tests.gltf_files import drawn, hinge

QUARTER = math.sin(math.pi / 4)


@pytest.fixture
def arm(start, tmp_path):
    """Starts a game with the hinged model as Arm, and Tip on its far bone, 1 m further along."""

    def arm(fields="", gltf=None):
        (gltf or hinge()).save(tmp_path / "arm.glb")
        player = start(
            f"""
            entities:
              Arm:
                Mesh: {{file: arm.glb, {fields}}}
                children:
                  Tip: {{Attach: {{bone: top}}, Transform: {{position: [0, 1, 0]}}}}
            """
        )
        return player, player.world.find("Arm"), player.world.find("Arm/Tip")

    return arm


def angle(tip):
    """How far the hinge has turned toward -x, in degrees."""
    x, y, _ = tip.global_position
    return pytest.approx(math.degrees(math.atan2(-x, y - 1)), abs=0.05)


def test_a_skin_and_what_it_carries_follow_their_bones(arm):
    player, node, tip = arm("clip: bend")
    player.wait(1.5 - player.world.time)
    assert angle(tip) == 67.5
    sin, cos = math.sin(math.radians(67.5)), math.cos(math.radians(67.5))
    assert drawn(node) == pytest.approx(np.array([[-sin - cos, 0, 0], [1, 1 + sin + cos, 0]]), abs=1e-3)


def test_what_is_carried_keeps_its_own_size_and_can_be_put_down(arm):
    player, _, tip = arm("clip: left, height: 6")
    player.wait(0.1)
    assert tip.global_position == pytest.approx((-1, 3, 0), abs=1e-4)
    tip.global_position = 5, 3, 0
    assert tip.position == pytest.approx((0, -5, 0), abs=1e-4)
    tip[Attach].bone = "base"
    player.wait(0.1)
    assert tip.global_position == pytest.approx((0, -5, 0), abs=1e-4)
    tip[Attach].bone = "top"
    player.wait(0.1)
    tip.reparent(player.world.root)
    player.wait(0.1)
    assert tip.global_position == pytest.approx((5, 3, 0), abs=1e-4)


def test_clips_fade_into_one_another_with_no_jump_even_when_interrupted(arm):
    player, node, tip = arm("clip: left, clip_fade: 1")
    player.wait(0.1)
    node[Mesh].clip = None
    player.wait(0.5)
    assert angle(tip) == 45
    node[Mesh].clip = "left"
    player.wait(0.05)
    assert 35 < angle(tip).expected < 45
    player.wait(1)
    assert angle(tip) == 90


def test_an_action_fades_in_and_out_over_the_loop(arm):
    player, node, tip = arm("clip_fade: 0.5")
    play_clip(node, "left")
    seen = []
    for _ in range(60):
        player.wait(0.05)
        seen.append(angle(tip).expected)
    assert (max(seen), seen[-1]) == pytest.approx((90, 0), abs=0.05)
    assert abs(np.diff([0, *seen])).max() < 15


def test_a_new_clip_starts_at_its_start_and_a_new_speed_is_no_jump(arm):
    player, node, tip = arm()
    player.wait(0.7)
    node[Mesh].clip = "bend"
    player.wait(0.5)
    assert angle(tip) == 22.5
    node[Mesh].clip_speed = 2
    player.wait(0.25)
    assert angle(tip) == 45


def test_under_a_scene_clock_a_loop_depends_on_the_clock_alone(arm):
    player, node, tip = arm("clip_fade: 1")
    clock = player.world.root.add(SceneClock(time=5))
    player.wait(0.05)
    node[Mesh].clip = "bend"
    for clock.time in (9, 1):
        player.wait(0.05)
        assert angle(tip) == 45


def test_a_moving_node_may_be_given_as_a_matrix(arm):
    gltf = hinge()
    gltf.json["nodes"][2] = {"name": "top", "matrix": [0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1]}
    player, _, tip = arm(gltf=gltf)
    tip.position = 1, 2, 3
    player.wait(0.05)
    assert tip.global_position == pytest.approx((3, 2, 2), abs=1e-5)


def test_weights_that_are_not_numbers_count_for_nothing(arm):
    nan = math.nan
    player, node, _ = arm(
        "clip: left", hinge([(1, nan, 0, 0), (nan,) * 4, (nan, 0.5, 0, 0), (0, 1, math.inf, 0)])
    )
    player.wait(0.05)
    assert drawn(node) == pytest.approx(np.array([[-1, 0, 0], [1, 2, 0]]), abs=1e-4)


def test_clips_of_one_name_are_numbered_and_a_damaged_clip_spoils_no_other(arm):
    gltf = hinge()
    gltf.clip("left", 2, "rotation", [0], [(0, 0, -QUARTER, QUARTER)])
    gltf.clip("Left 2", 2, "rotation", [0], [(0, 0, 0, 1)])
    gltf.clip("bad", 2, "rotation", [0], [(math.nan,) * 4])
    player, node, tip = arm(gltf=gltf)
    for node[Mesh].clip, wanted in (("left", 90), ("left 2", 0), ("left 3", -90)):
        player.wait(0.05)
        assert angle(tip) == wanted
    with pytest.raises(SceneError, match=r"main.yaml:3:.*'bad' cannot be played"):
        arm("clip: bad", gltf)


def test_a_part_is_hidden_by_its_name_and_the_rest_stays_put(start, tmp_path):
    bean().save(tmp_path / "bean.glb")
    player = start(
        "entities: {Bean: {Mesh: {file: bean.glb, height: 2.6, stand: true, clip: idle, clip_speed: 0}}}"
    )
    node, tops = player.world.find("Bean"), []
    for node[Mesh].hide in ((), ["cap"], "Cap", ("Cap", "Body")):
        player.wait(0.05)
        tops.append(drawn(node)[1, 1])
    assert tops == pytest.approx([2.6, 2.46, 2.46, 2.16], abs=0.03)


def test_a_clip_can_play_once_hold_its_last_frame_and_say_so(arm):
    player, node, tip = arm()
    ends, mesh = [], node[Mesh]
    node.connect(CLIP_FINISHED, lambda event: ends.append((event.node, player.world.time)))
    player.wait(3 - player.world.time)
    mesh.clip, mesh.clip_loop = "bend", False
    player.wait(3)
    assert (angle(tip), mesh.clip_lengths["bend"]) == (90, 2)
    assert ends == [(node, pytest.approx(5, abs=0.06))]
    mesh.clip_speed = -1
    player.wait(1)
    assert angle(tip) == 45
    player.wait(2)
    assert (angle(tip), len(ends)) == (0, 2)
    play_clip(node, "bend")
    play_clip(node, "left")
    player.wait(3)
    assert len(ends) == 3
    late = player.world.spawn("Late", Mesh(file=mesh.file, clip="bend", clip_loop=False))
    player.wait(1)
    assert drawn(late)[0, 0] == pytest.approx(-(2**0.5), abs=0.01)


def test_a_wrong_name_from_python_is_refused_at_once_or_names_its_node(arm):
    gltf = hinge()
    for number in range(80):
        gltf.clip(f"Running_{number}", 2, "rotation", [0, 2], [(0, 0, 0, 1)] * 2)
    player, node, tip = arm(gltf=gltf)
    with pytest.raises(UserError, match=r"unknown clip 'Run'.*Running_") as caught:
        node[Mesh].clip = "Run"
    assert len(str(caught.value)) < 300 and node[Mesh].clip is None
    with pytest.raises(UserError, match="unknown part 'Skim'"):
        node[Mesh].hide = ["Skim"]
    tip[Attach].bone = "tpo"
    with pytest.raises(UserError, match="'Arm/Tip': unknown bone 'tpo'"):
        player.wait()
    for name, wrong in {"clip": {"clip": "Run"}, "part": {"hide": ("Skim",)}}.items():
        player.world.spawn(name, Mesh(file=node[Mesh].file, **wrong))
        with pytest.raises(UserError, match=f"'{name}': unknown {name}"):
            player.wait()


def _many_joints(gltf):
    gltf.json["skins"][0] = {"joints": [1] * 2001}


@pytest.mark.parametrize(
    ("change", "mesh", "bone", "line", "said"),
    [
        (None, "file: arm.glb", "tpo", 6, "unknown bone 'tpo'. Did you mean 'top'? Valid: Skin, base, top."),
        (None, "size: 1", "top", 6, "its parent has no bones"),
        (None, "file: arm.glb, clip: bent", "top", 3, "Did you mean 'bend'?"),
        (None, "file: arm.glb, hide: [Skim]", "top", 3, "unknown part 'Skim'"),
        (None, "file: arm.glb, hide: [Skin]", "top", 3, "hides all of the model"),
        (_many_joints, "file: arm.glb", "top", 3, "2,001 joints in one skin, and the limit is 2,000"),
        (lambda gltf: gltf.json["skins"][0].update(joints=[1]), "file: arm.glb", "top", 3, "does not have"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(start, tmp_path, change, mesh, bone, line, said):
    gltf = hinge()
    if change:
        change(gltf)
    gltf.save(tmp_path / "arm.glb")
    with pytest.raises(SceneError) as caught:
        start(f"entities:\n A:\n  Mesh: {{{mesh}}}\n  children:\n   B:\n    Attach: {{bone: {bone}}}")
    [problem] = caught.value.problems
    assert problem.origin.line == line
    assert said in problem.message


KEYED = """
entities:
  Box:
    Animation:
      fade: 1
      playing: slide
      clips:
        slide:
          keys:
            - {at: 0, position: [0, 0, 0], rotation: [0, 350, 0]}
            - {at: 8, position: [8, 0, 0], ease: linear}
        high: {then: low, keys: [{at: 2, position: [0, 10, 0], rotation: [0, 10, 0], scale: 3}]}
        low: {loop: true, keys: [{at: 2, position: [0, 0, 0]}]}
"""


def test_keyframes_fade_from_a_clip_that_goes_on_moving_and_into_the_one_that_follows(start):
    player = start(KEYED)
    box = player.world.find("Box")
    player.wait(0.5 - player.world.time)
    assert box.position == pytest.approx((0.5, 0, 0))
    box[Animation].play("high")
    player.wait(0.5)
    assert (*box.position, box.rotation[1], *box.scale) == pytest.approx((0.5, 5, 0, 0, 2, 2, 2))
    player.wait(2)
    assert box.position == pytest.approx((0, 5, 0))
    box[Animation].play("high")
    player.wait(0.5)
    assert box.position == pytest.approx((0, 7.5, 0))


def test_a_clip_that_a_scene_clock_drives_is_never_blended(start):
    player = start(KEYED.replace("playing: slide", "playing: high"))
    player.world.root.add(SceneClock(time=2.5))
    player.wait(0.05)
    assert player.world.find("Box").position == (0, 0, 0)


def test_an_area_on_a_bone_is_swung_into_a_body(arm):
    player, _, tip = arm("clip: bend")
    tip.add(Area(size=0.2))
    player.world.spawn(Transform((-1, 1.1, 0)), Mesh(size=0.3), Body(gravity=(0, 0, 0)))
    hits = []
    player.world.signals.connect(ENTERED, hits.append)
    player.wait(1)
    assert not hits
    player.wait(0.85)
    assert len(hits) == 1


def test_a_spring_pulls_toward_where_the_bone_has_its_far_end(arm):
    player, _, tip = arm("clip: left, height: 6")
    player.wait(0.1)
    body, spring = RigidBody(drag=9, gravity=(0, 0, 0)), SpringJoint(to="Arm/Tip", length=0)
    weight = player.world.spawn(Transform((0, 1, 0)), Collider(size=0.2), body, spring)
    player.wait(2)
    assert math.dist(weight.global_position, tip.global_position) < 0.05


@pytest.mark.parametrize("kind", [Body, RigidBody])
def test_a_body_on_a_bone_moves_from_where_it_is_carried(arm, kind):
    player, _, tip = arm("clip: left, height: 6")
    player.wait(0.1)
    tip.add(Collider(size=0.2))
    tip.add(kind(velocity=(0, 0, 1), gravity=(0, 0, 0)))
    player.wait(1)
    assert tuple(tip.global_position) == pytest.approx((-1, 3, 1), abs=0.01)
