"""A buffer of rows, each drawn as one quad."""

import moderngl

from engine.geometry.geometry import Floats
from engine.render.gl_calls import render_call
from engine.render.programs import Program


class Quads:
    """Draws one quad for each row of a buffer."""

    def __init__(self, gl: moderngl.Context, program: Program) -> None:
        self.program, self._buffer = program, gl.buffer(reserve=256, dynamic=True)
        formats, *attributes = program.attributes("row")
        content = [(self._buffer, f"{formats} /i", *attributes)] if attributes else []
        self._array = gl.vertex_array(program.gl_program, content)
        self._render, self._count = render_call(self._array), 0

    def write(self, rows: Floats) -> None:
        self._count = len(rows)
        if self._count:
            self._buffer.orphan(rows.nbytes)
            self._buffer.write(rows)

    def draw(self, vertices: int = 4) -> None:
        if self._count:
            self._render(moderngl.TRIANGLE_STRIP, vertices, 0, self._count)

    def draw_strip(self, vertices: int) -> None:
        """Draws one triangle strip that uses no rows."""
        self._render(moderngl.TRIANGLE_STRIP, vertices, 0, 1)

    def draw_rectangle(self, number: int = 0) -> None:
        """Draws two triangles that use no rows. Their vertices are counted from six times `number`."""
        self._render(moderngl.TRIANGLES, 6, 6 * number, 1)

    def release(self) -> None:
        self._array.release()
        self._buffer.release()
