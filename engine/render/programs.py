"""Loading and linking the shaders."""

import re
from importlib.resources import files
from typing import Any

import moderngl

from engine.errors import UserError, unknown
from engine.render.columns import BY_LABEL, CONSTANTS
from engine.render.context import Resources

PAIRS = {
    "mesh": ("mesh.vert", "mesh.frag"),
    "depth": ("depth.vert", "depth.frag"),
    "outline": ("outline.vert", "flat.frag"),
    "sky": ("sky.vert", "flat.frag"),
    "particle": ("particle.vert", "particle.frag"),
    "crowd": ("crowd.vert", "crowd.frag"),
    "trail": ("trail.vert", "trail.frag"),
    "sign": ("sign.vert", "sign.frag"),
    "blur": ("screen.vert", "blur.frag"),
    "present": ("screen.vert", "present.frag"),
    "ui": ("ui.vert", "ui.frag"),
    "plain": ("plain.vert", "flat.frag"),
    "unlit": ("unlit.vert", "flat.frag"),
    "bake": ("bake.vert", "depth.frag"),
    "baked": ("baked.vert", "flat.frag"),
    "stretch": ("stretch.vert", "stretch.frag"),
    "stretch_depth": ("stretch.vert", "stretch_depth.frag"),
}
_ONLY_WITH_PIXEL_LIGHT = {"blur", "present"}
_ONLY_WITHOUT = {"plain", "unlit", "bake", "baked", "stretch", "stretch_depth"}
_CAPTURED = {"bake": ("place", "paint")}
# Each sampler keeps one texture unit in every program.
UNITS = {
    name: unit
    for unit, name in enumerate(
        (
            "source",
            "scene",
            "bloom",
            "matrices",
            "materials",
            "patterns",
            "scenery_shadow",
            "stage_shadow",
            "atlas",
            "picture",
            "emission_picture",
        )
    )
}


def _declarations(directive: re.Match[str]) -> str:
    form, label = directive.groups()
    if label not in BY_LABEL:
        raise UserError(f"#{form}: {unknown('layout', label, BY_LABEL)}")
    columns = BY_LABEL[label]
    if form == "members":
        return columns.glsl_members()
    return columns.glsl_struct(label) if form == "struct" else columns.glsl_attributes(label)


def shader_source(name: str, pixel_light: bool, switches: tuple[str, ...] = ()) -> str:
    """A shader as the driver gets it: with its version, switches, constants, includes and columns."""
    folder = files("shaders")
    body = re.sub(
        r'#include "(.+)"',
        lambda match: (folder / match[1]).read_text("utf-8-sig"),
        (folder / name).read_text("utf-8-sig"),
    )
    body = re.sub(r"(?m)^ *#(attributes|members|struct) (\w+)", _declarations, body)
    defined = {"PIXEL_LIGHT": int(pixel_light), **CONSTANTS, **dict.fromkeys(switches, 1)}
    return "\n".join(["#version 330 core", *(f"#define {key} {to}" for key, to in defined.items()), body])


class Program:
    """A linked pair of shaders. Raises UserError with the driver's words if they do not compile."""

    def __init__(
        self, gl: moderngl.Context, name: str, pixel_light: bool, switches: tuple[str, ...] = ()
    ) -> None:
        try:
            vertex, fragment = (shader_source(file, pixel_light, switches) for file in PAIRS[name])
            self.gl_program = gl.program(
                vertex_shader=vertex, fragment_shader=fragment, varyings=_CAPTURED.get(name, ())
            )
        except (moderngl.Error, OSError) as error:
            raise UserError(f"{' + '.join(PAIRS[name])}: {error}") from error
        self._members: dict[str, Any] = {member: self.gl_program[member] for member in self.gl_program}
        self._values: dict[str, object] = {}
        if "Frame" in self._members:
            self._members["Frame"].binding = 0
        for sampler in UNITS.keys() & self._members.keys():
            self[sampler] = UNITS[sampler]

    def attributes(self, label: str) -> tuple[str, ...]:
        """moderngl's format and names for a layout. It steps over what the driver has optimised away."""
        widths = {f"{label}_{index}": width for index, width in enumerate(BY_LABEL[label].groups)}
        formats = [f"{width}f" if name in self._members else f"{width}x4" for name, width in widths.items()]
        return " ".join(formats), *(name for name in widths if name in self._members)

    def __setitem__(self, name: str, value: object) -> None:
        """Sets a uniform, unless it has that value or the driver has optimised it away."""
        if (member := self._members.get(name)) is None or self._values.get(name) == value:
            return
        self._values[name] = value
        if isinstance(value, bytes):
            member.write(value)
        else:
            member.value = value

    def release(self) -> None:
        self.gl_program.release()


def link_all(gl: moderngl.Context, pixel_light: bool, resources: Resources) -> dict[str, Program]:
    unused = _ONLY_WITHOUT if pixel_light else _ONLY_WITH_PIXEL_LIGHT
    return {name: resources.own(Program(gl, name, pixel_light)) for name in PAIRS if name not in unused}
