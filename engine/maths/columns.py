"""Names for the columns of an array of numbers that is bound for the GPU."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float32]

_GLSL_TYPES = {1: "float", 2: "vec2", 3: "vec3", 4: "vec4", 16: "mat4"}


class Columns:
    """States one layout of float32 rows, for NumPy and for the shaders: `Columns(position=3, size=1)`.

    Rows are kept as plain two-dimensional arrays, which NumPy joins and copies much faster than structured
    ones, and `named` looks at them through the structured `dtype`.
    """

    def __init__(self, **widths: int) -> None:
        self.widths = widths
        self.width = sum(widths.values())
        self.dtype = np.dtype([(name, "f4", (n,) if n > 1 else ()) for name, n in widths.items()])
        self._where: dict[str, Any] = {}
        self.groups: list[int] = []
        """The widths of the vectors that the GPU reads. Neighbours share one while they fit in four."""
        self._swizzles: dict[str, tuple[int, str]] = {}
        for name, width in widths.items():
            start = sum(self.groups)
            self._where[name] = slice(start, start + width) if width > 1 else start
            if not self.groups or self.groups[-1] + width > 4:
                self.groups.append(0)
            self._swizzles[name] = len(self.groups) - 1, "xyzw"[self.groups[-1] :][:width]
            self.groups[-1] += width

    def __getitem__(self, name: str) -> Any:
        """A field's place in a row: an index, or a slice."""
        return self._where[name]

    def named(self, rows: NDArray[Any]) -> NDArray[np.void]:
        """The same memory with named fields: `named(rows)["position"]`."""
        return rows.view(self.dtype)[..., 0]

    def rows(self, count: int, /, **values: Any) -> Rows:
        """New rows. Each value is one for all of them, or one for each. The other fields are zero."""
        rows = np.zeros((count, self.width), np.float32)
        for name, value in values.items():
            rows[:, self._where[name]] = value
        return rows

    def row(self, **values: Any) -> list[float]:
        """One row as a list, which is quicker to make than an array. The other fields are zero."""
        row, where = [0.0] * self.width, self._where
        for name, value in values.items():
            row[where[name]] = value
        return row

    def glsl_attributes(self, label: str) -> str:
        """Declares the vectors as `label_0`, `label_1` and so on, and each field as `in_` and its name."""
        vectors = [f"in {_GLSL_TYPES[width]} {label}_{at};" for at, width in enumerate(self.groups)]
        fields = [
            f"#define in_{name} {label}_{at}{f'.{part}' if self.groups[at] > 1 else ''}"
            for name, (at, part) in self._swizzles.items()
        ]
        return "\n".join(vectors + fields)

    def glsl_members(self) -> str:
        """Declares the fields, for a struct or a block."""
        return " ".join(f"{_GLSL_TYPES[width]} {name};" for name, width in self.widths.items())

    def glsl_struct(self, label: str) -> str:
        """Declares a struct, and `unpack_label`, which makes one from its vectors."""
        kind, vectors = label.capitalize(), ", ".join(f"vec4 v{at}" for at in range(len(self.groups)))
        fields = ", ".join(f"v{at}.{part}" for at, part in self._swizzles.values())
        return (
            f"struct {kind} {{ {self.glsl_members()} }};\n"
            f"{kind} unpack_{label}({vectors}) {{ return {kind}({fields}); }}"
        )
