"""Compiles scenes' own shaders into the mesh programs, and sets their uniforms."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import moderngl

from engine.assets.scene_shader import SUFFIX, SceneShader, read_shader
from engine.errors import UserError
from engine.render.context import Resources, headless_context
from engine.render.programs import SHADERS, Program
from engine.render.quality import Quality, switches_for
from engine.scene.problems import Problem, SceneError, refusal
from engine.scene.source import Origin
from engine.values import to_color

_Linked = tuple[Program, dict[str, object]]
"""A program, and the values that the shader itself gives its uniforms."""


def link(gl: moderngl.Context, name: str, shader: SceneShader, switches: tuple[str, ...] = ()) -> Program:
    """Links `mesh`, `depth` or `outline` around a shader. Raises SceneError, at the shader's own line."""
    hooks = ["VERTEX_HOOK"] if "vertex" in shader.hooks else []
    if "surface" in shader.hooks and (name == "mesh" or shader.discards):
        hooks.append("SURFACE_HOOK")
    try:
        # Always lit at each pixel, so that a changed normal looks the same at every quality.
        return Program(
            gl, SHADERS[name]._replace(inserted=shader.lines), True, ("SCENE_SHADER", *hooks, *switches)
        )
    except UserError as error:
        place, _, cause = str(error).replace(SUFFIX, "").partition(": ")
        if place.startswith(f"{shader.file}:"):
            raise refusal(Origin(shader.file, int(place.rpartition(":")[2]), 1), cause) from None
        # It came to light only in the engine's own lines, which follow the file's.
        hint = "its functions read `void surface(inout Surface s)` and `void vertex(inout Vertex v)`"
        raise refusal(
            Origin(shader.file, len(shader.lines), 1), f"{cause}. Check its last brace, and that {hint}"
        ) from None


def compile_problems(files: Iterable[Path]) -> Iterator[Problem]:
    """Compiles some shaders with no window. Raises UserError if there is no OpenGL to do it with."""
    gl = headless_context()
    try:
        for file in files:
            try:
                link(gl, "mesh", read_shader(file)).release()
            except SceneError as error:
                yield from error.problems
    finally:
        gl.release()


class SceneShaders(Resources):
    """Keeps the programs of each shader. A broken one is noted in `errors`."""

    def __init__(self, gl: moderngl.Context, quality: Quality, plain: Callable[..., Program]) -> None:
        super().__init__()
        self._gl, self._plain = gl, plain
        self._switches = switches_for(quality)
        self._linked: dict[object, _Linked | str] = {}
        self.errors: dict[Path, str] = {}
        self._changed: set[Program] = set()
        """The programs whose uniforms may not be the shader's own."""
        self._latest: dict[Path, SceneShader] = {}

    def use(
        self, shader: SceneShader, values: Mapping[str, Any] | None, name: str, *switches: str
    ) -> Program:
        """Readies a program with a shader and its values, or else the plain one if the shader is broken."""
        if self._latest.get(shader.file) is not shader:  # it was saved, and may have been mended
            self._latest[shader.file] = shader
            self.errors.pop(shader.file, None)
        if (key := (shader, name, switches)) not in self._linked:
            self._linked[key] = self._link(shader, name, switches)
        if isinstance(linked := self._linked[key], str):
            self.errors[shader.file] = linked
            return self._plain(name, *switches)
        program, defaults = linked
        if not values and program not in self._changed:
            return program
        (self._changed.add if values else self._changed.discard)(program)
        for uniform, value in {**defaults, **(values or {})}.items():
            if uniform not in shader.uniforms:  # a save has taken it away
                continue
            try:
                value = to_color(value)
                program[uniform + SUFFIX] = tuple(value) if hasattr(value, "__len__") else value
            except Exception:  # moderngl raises several kinds
                kind = shader.uniforms[uniform]
                self.errors[shader.file] = f"{shader.file}: '{uniform}' is a {kind}, and cannot be {value!r}"
        return program

    def _link(self, shader: SceneShader, name: str, switches: tuple[str, ...]) -> _Linked | str:
        try:
            program = self.own(link(self._gl, name, shader, (*switches, *self._switches)))
        except UserError as error:
            return str(error)
        members = {each: program.gl_program.get(each + SUFFIX, None) for each in shader.uniforms}
        return program, {
            each: one.value for each, one in members.items() if isinstance(one, moderngl.Uniform)
        }
