"""The editor's selection, copies and deletions know of sprites and of joints."""

from engine import HingeJoint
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
