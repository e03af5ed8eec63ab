import re
import shutil
import subprocess
import sys
from importlib.resources import files
from itertools import dropwhile

import pytest

from engine.render.drawn import ENGINE_PASSES, LetterPass
from engine.render.programs import SHADERS, shader_lines

PLAIN = dict.fromkeys([*SHADERS.values(), *(each.shader() for each in ENGINE_PASSES)])
WITH_MATERIAL = [
    (SHADERS[name], ("MATERIAL", "CUT", "EMISSION", "MIRROR")) for name in ("mesh", "depth", "ui")
]
WITH_MATERIAL += [(LetterPass.shader(), ("MATERIAL",))]
SKINNED = [(SHADERS[name], ("SKIN", "FOUR_BONES", "MORPHS")) for name in ("mesh", "depth", "outline")]
SKINNED += [(SHADERS["plain"], ("SKIN", "MATERIAL"))]
PROGRAMS = [(shader, ()) for shader in PLAIN] + WITH_MATERIAL + SKINNED


def shader_source(*given):
    return "\n".join(line for line, _ in shader_lines(*given))


@pytest.fixture
def validator(missing):
    if not shutil.which("glslangValidator"):
        lacking = missing if sys.platform == "linux" else pytest.skip  # one system's answer does for all
        lacking("glslangValidator is not installed (Debian: glslang-tools)")
    return "glslangValidator"


@pytest.mark.parametrize("pixel_light", [False, True])
@pytest.mark.parametrize(("program", "switches"), PROGRAMS)
def test_each_program_is_strict_glsl_330_core(program, switches, pixel_light, tmp_path, validator):
    for name in program[:2]:
        source = shader_source(program, name, pixel_light, switches)
        assert source.startswith("#version 330 core")
        (tmp_path / name).write_text(source)
    checked = subprocess.run([validator, "-l", *program[:2]], cwd=tmp_path, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_no_shader_escapes_that_check():
    stages = {file.name for file in files("shaders").iterdir() if file.name.endswith((".vert", ".frag"))}
    assert stages == {name for shader in PLAIN for name in shader[:2]}


@pytest.mark.parametrize("pixel_light", [False, True])
@pytest.mark.parametrize(("program", "switches"), PROGRAMS)
def test_no_derivative_is_needed_after_a_discard(program, switches, pixel_light, tmp_path, validator):
    (file := tmp_path / "shader.frag").write_text(
        shader_source(program, program.fragment, pixel_light, switches)
    )
    source = subprocess.check_output([validator, "-E", file], text=True)
    bodies = dict(re.findall(r"(?ms)^\w+ +(\w+) *\([^)]*\) *\{(.*?)^\}", source))

    def steps(function):
        for word in re.findall(r"\w+", bodies[function]):
            yield from steps(word) if word in bodies else [word]

    assert not {"texture", "fwidth", "dFdx", "dFdy"} & {*dropwhile("discard".__ne__, steps("main"))}
