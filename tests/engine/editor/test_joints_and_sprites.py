"""The editor's selection, copies and deletions know of sprites and of joints."""

from tests.engine.editor.test_shaping_by_mouse import edit  # noqa: F401
from tests.gltf_files import png


def test_a_dragged_box_selects_sprites_and_emitters(edit, tmp_path):  # noqa: F811
    (tmp_path / "two.png").write_bytes(png([[(1, 0, 0), (0, 0, 1)]]))
    here = "Transform: {position: [3, 2, 0]}"
    author = edit(f"  Card: {{{here}, Sprite: {{image: two.png}}}}\n  Puff: {{{here}, Emitter: {{}}}}\n", "")
    author.choose("Select")
    author.drag((0.3, 0.2), (0.7, 0.8))
    assert author.selection == ["Card", "Puff"]
