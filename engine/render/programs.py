"""Loading and linking the shaders."""

import re
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import moderngl

from engine.errors import UserError, unknown
from engine.maths.columns import Columns
from engine.render.columns import BLOCKS, BY_LABEL, CONSTANTS, Shader
from engine.ui.canvas import KINDS, QUAD

_KINDS = tuple((f"KIND_{name.upper()}", float(number)) for name, number in KINDS.items())
ONLY_AREA, FLIPPED = 1, 2
"""How the `stretch` programs copy a picture is a sum of these."""
_WAYS = ("ONLY_AREA", ONLY_AREA), ("FLIPPED", FLIPPED)
ALWAYS = {
    "mesh": Shader("mesh.vert", "mesh.frag"),
    "depth": Shader("depth.vert", "depth.frag"),
    "outline": Shader("outline.vert", "outline.frag"),
    "sky": Shader("sky.vert", "flat.frag"),
    "ui": Shader("ui.vert", "ui.frag", QUAD, _KINDS),
}
WITH_PIXEL_LIGHT = {name: Shader("screen.vert", f"{name}.frag") for name in ("blur", "present")}
WITH_VERTEX_LIGHT = {
    **{name: Shader(f"{name}.vert", "flat.frag") for name in ("plain", "unlit", "baked")},
    **{name: Shader("stretch.vert", f"{name}.frag", None, _WAYS) for name in ("stretch", "stretch_depth")},
    "bake": Shader("bake.vert", "depth.frag"),
}
SHADERS = ALWAYS | WITH_PIXEL_LIGHT | WITH_VERTEX_LIGHT
"""The programs of the meshes, the sky, the widgets and the finished picture. Draw passes bring their own."""
_SAMPLERS = (
    "source scene bloom matrices appearances patterns scenery_shadow stage_shadow atlas "
    "picture emission_picture poses morph_offsets nodes"
)
UNITS = {name: unit for unit, name in enumerate(_SAMPLERS.split())}
"""Each sampler keeps one texture unit in every program."""
_DIRECTIVE = re.compile(r'\s*#(include|attributes|members|struct)\s+"?([^"\s]+)')
_DRIVER_ERROR = re.compile(r"(?im)^(?=.*error)(?:error: *)?0[:(](\d+)\)?(?:\(\d+\))? *: *(?:error: *)?(.+)")
"""Finds the line and the words of a compiler's error, in the forms that drivers print."""

Line = tuple[str, str]
"""A line of GLSL, and the file and line that it came from."""


def _read(name: str, folders: list[Traversable], named_at: str, seen: set[str]) -> Iterator[Line]:
    """Gives a file's lines, with its includes (each once) and its columns' declarations in place."""
    while folders[1:] and not (folders[0] / name).is_file():
        named_at, folders = named_at or str(folders[0] / name), folders[1:]
    try:
        lines = (file := folders[0] / name).read_bytes().decode("utf-8-sig", "replace").splitlines()
    except OSError as error:
        raise UserError(f"{named_at or file}: cannot read the shader '{name}': {error.strerror}") from error
    if (path := str(file)) in seen:
        return
    seen.add(path)
    for number, line in enumerate(lines, 1):
        at, found = f"{path}:{number}", _DIRECTIVE.match(line)
        if not found:
            yield "" if line.lstrip().startswith("#version") else line, at
        elif found[1] == "include":
            yield from _read(found[2], folders, at, seen)
        elif (label := found[2]) in BY_LABEL:
            yield from ((each, at) for each in BY_LABEL[label].glsl(found[1], label))
        else:
            raise UserError(f"{at}: {unknown('layout', label, BY_LABEL)}")


def shader_lines(shader: Shader, name: str, pixel_light: bool, switches: tuple[str, ...] = ()) -> list[Line]:
    """Builds one of a shader's two files as the driver gets it, with its version, constants and inputs."""
    defined = [("PIXEL_LIGHT", int(pixel_light)), *CONSTANTS.items(), *shader.constants]
    head = ["#version 330 core", *(f"#define {key} {to}" for key, to in defined)]
    head += [f"#define {switch} 1" for switch in switches]
    head += shader.columns.glsl("attributes", "row") if shader.columns and name == shader.vertex else []
    folders = [shader.folder, files("shaders")] if shader.folder else [files("shaders")]
    lines = [(line, name) for line in head]
    for line in _read(name, folders, "", set()):
        lines += shader.inserted if line[0] == "#insert" else [line]
    return lines


class Program:
    """Links a pair of shaders. Raises UserError, with the file and line, if they do not compile."""

    def __init__(
        self, gl: moderngl.Context, shader: Shader, pixel_light: bool, switches: tuple[str, ...]
    ) -> None:
        stages = [shader_lines(shader, name, pixel_light, switches) for name in shader[:2]]
        vertex, fragment = ("".join(f"{line}\n" for line, _ in lines) for lines in stages)
        captured = ("place", "paint") if shader is SHADERS["bake"] else ()
        try:
            self.gl_program = gl.program(vertex, fragment, varyings=captured)
        except moderngl.Error as error:
            if found := _DRIVER_ERROR.search(log := str(error)):
                lines = stages["\nfragment_shader\n" in log]
                raise UserError(f"{lines[min(int(found[1]), len(lines)) - 1][1]}: {found[2]}") from error
            both = " + ".join(lines[-1][1].rsplit(":", 1)[0] for lines in stages)
            raise UserError(f"{both}: {' '.join(log.split())}") from error
        self._layouts = {**BY_LABEL, "row": shader.columns or Columns()}
        self._members: dict[str, Any] = {member: self.gl_program[member] for member in self.gl_program}
        self._values: dict[str, object] = {}
        for block in BLOCKS.keys() & self._members.keys():
            self._members[block].binding = BLOCKS[block]
        for sampler in UNITS.keys() & self._members.keys():
            self[sampler] = UNITS[sampler]

    def attributes(self, label: str) -> tuple[str, ...]:
        """Gives moderngl's format and names for a layout, stepping over what the driver optimised away."""
        widths = {f"{label}_{index}": width for index, width in enumerate(self._layouts[label].groups)}
        formats = [f"{width}f" if name in self._members else f"{width}x4" for name, width in widths.items()]
        return " ".join(formats), *(name for name in widths if name in self._members)

    def __contains__(self, name: str) -> bool:
        """Whether it has a uniform that the driver has not optimised away."""
        return name in self._members

    def __setitem__(self, name: str, value: object) -> None:
        """Sets a uniform, unless it has that value or the driver has optimised it away."""
        if self._values.get(name) == value or (member := self._members.get(name)) is None:
            return
        self._values[name] = value
        if isinstance(value, bytes):
            member.write(value)
        else:
            member.value = value

    def release(self) -> None:
        self.gl_program.release()
