"""What every part of one renderer draws with."""

from collections.abc import Callable

import moderngl

from engine.render.columns import Shader
from engine.render.context import Resources, is_software
from engine.render.fences import safe_flush
from engine.render.gl_calls import GlCalls
from engine.render.materials import MaterialBinder
from engine.render.programs import SHADERS, Program
from engine.render.quads import Quads
from engine.render.quality import Quality, switches_for
from engine.render.scene_shaders import SceneShaders

Call = Callable[[], object]


class Device(Resources):
    """Holds a context, and the programs and textures that were made in it for one quality."""

    def __init__(self, gl: moderngl.Context, quality: Quality, between: Call, finish: Call) -> None:
        super().__init__()
        self.gl, self.calls, self.quality = gl, GlCalls(gl), quality
        self.materials = self.own(MaterialBinder(gl, quality))
        self.scene_shaders = self.own(SceneShaders(gl, quality, self.program))
        self._programs: dict[object, Program] = {}
        self.bound: object = None
        """The set of meshes whose tables are in their texture units, if that is known."""
        self.flush: Call = lambda: None
        """Ends a pass. Software GL takes long over one, so input is polled, and its other threads start."""
        self.flush_and_wait = between
        """Ends a pass whose picture is about to be read. Software GL would wait there, deaf to input."""
        self.is_software = is_software(gl.info["GL_RENDERER"])
        if self.is_software:  # a change of framebuffer would flush too, but not safely
            flush = safe_flush(gl)
            self.flush, self.flush_and_wait = (lambda: (flush(), between())), (lambda: (flush(), finish()))

    def program(self, shader: Shader | str, *switches: str) -> Program:
        """Links a shader, or one of `SHADERS` by name, the first time that it is asked for."""
        if (key := (shader, switches)) not in self._programs:
            found = SHADERS[shader] if isinstance(shader, str) else shader
            switches += switches_for(self.quality)
            self._programs[key] = self.own(Program(self.gl, found, self.quality.pixel_light, switches))
        return self._programs[key]

    def quads(self, shader: Shader | str, *switches: str) -> Quads:
        """Makes an empty buffer of quads, which the caller releases."""
        return Quads(self.gl, self.program(shader, *switches))
