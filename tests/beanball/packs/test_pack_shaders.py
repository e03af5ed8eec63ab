"""A pack may bring a shader, but not one that might never end."""

import pytest

PARK = "extends: parks/base.yaml\nentities:\n  Sea: {Mesh: {shader: sea.glsl}}\n"


@pytest.mark.parametrize(("body", "packs"), [("s.glow = 1.0;", True), ("while (true) s.glow += 1.0;", False)])
def test_a_shader_with_a_loop_is_not_packed(cli, tmp_path, body, packs):
    (parks := tmp_path / "mod/scenes/parks").mkdir(parents=True)
    (parks / "bay.yaml").write_text(PARK)
    (parks / "sea.glsl").write_text(f"void surface(inout Surface s) {{\n{body}\n}}")
    result = cli("pack", str(tmp_path / "mod"), "-o", str(tmp_path / "bay.zip"))
    assert (tmp_path / "bay.zip").exists() == packs
    assert ("sea.glsl:2:1: a pack's shader has no loops" in result.stderr) != packs
