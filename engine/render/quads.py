"""A buffer of rows, each drawn as one quad."""

import moderngl

from engine.geometry.geometry import Floats
from engine.render.columns import BY_LABEL
from engine.render.programs import Program


class Quads:
    """Draws one quad for each row of a buffer."""

    def __init__(self, gl: moderngl.Context, program: Program, label: str) -> None:
        self.columns = BY_LABEL[label]
        formats, *attributes = program.attributes(label)
        self._buffer = gl.buffer(reserve=256, dynamic=True)
        self._array = gl.vertex_array(program.gl_program, [(self._buffer, f"{formats} /i", *attributes)])
        self._count = 0

    def write(self, rows: Floats) -> None:
        self._count = len(rows)
        if self._count:
            self._buffer.orphan(max(rows.nbytes, self._buffer.size))
            self._buffer.write(rows)

    def __len__(self) -> int:
        return self._count

    def draw(self) -> None:
        if self._count:
            self._array.render(moderngl.TRIANGLE_STRIP, 4, instances=self._count)

    def release(self) -> None:
        self._array.release()
        self._buffer.release()
