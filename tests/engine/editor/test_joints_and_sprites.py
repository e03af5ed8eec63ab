"""The editor knows of sprites, joints and parallel views."""

from engine import HingeJoint, View
from tests.engine.editor.test_shaping_by_mouse import edit, written  # noqa: F401
from tests.gltf_files import png


def test_a_dragged_box_selects_sprites_and_emitters(edit, tmp_path):  # noqa: F811
    (tmp_path / "two.png").write_bytes(png([[(1, 0, 0), (0, 0, 1)]]))
    here = "Transform: {position: [3, 2, 0]}"
    author = edit(f"  Card: {{{here}, Sprite: {{image: two.png}}}}\n  Puff: {{{here}, Emitter: {{}}}}\n", "")
    author.choose("Select")
    author.drag((0.3, 0.2), (0.7, 0.8))
    assert author.selection == ["Card", "Puff"]


DOOR = """\
  Post: {Mesh: {}}
  Thing:
    Collider: {size: 1}
    RigidBody: {}
    HingeJoint: {to: Post, motor: 9}
"""


def test_copies_are_joined_to_each_other_and_a_joint_goes_with_its_far_end(edit):  # noqa: F811
    author = edit(DOOR)
    author.select("Post", "Thing")
    author.chord("d")
    assert [author.find(name)[HingeJoint].to for name in ("Thing", "Thing2")] == ["Post", "Post2"]
    author.chord("z")
    author.select("Post")
    author.tap("key:delete")
    assert written(author) == "  Thing:\n    Collider: {size: 1}\n    RigidBody: {}\n"
    assert "without the HingeJoint of Thing" in author.status


def test_a_joint_that_was_overridden_goes_back_to_its_props_own_end(edit, tmp_path):  # noqa: F811
    (tmp_path / "door.yaml").write_text("entities:\n" + DOOR)
    override = "overrides: {Thing: {HingeJoint: {to: Pole, motor: 5}}}"
    author = edit(f"  Pole: {{}}\n  Door: {{instance: door.yaml, {override}}}\n", "Pole")
    author.tap("key:delete")
    assert author.find("Door/Thing")[HingeJoint] == HingeJoint(to="Post", motor=5)


def test_a_box_and_the_arrows_work_in_a_parallel_view(edit):  # noqa: F811
    cubes = "".join(
        f"  C{x}: {{Mesh: {{}}, Transform: {{position: [{x}, 2, {-5 * x}]}}}}\n" for x in (0, 3, 6)
    )
    author = edit(cubes, "")
    author.editor.look_from(View((3, 2, 26), (3, 2, 0), 40, 0.3, 16 / 9, orthographic=12))
    author.choose("Select")
    author.drag((2, 3, 0), (7, 1, 0))
    assert author.selection == ["C3", "C6"]
    author.choose("Move")
    x, y = author.handle("y")
    author.drag((x, y), (x, y - 0.25))
    assert [author.find(name).position.y for name in ("C0", "C3", "C6")] == [2, 5, 5]
