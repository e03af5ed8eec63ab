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
        """Views rows with named fields: `named(rows)["position"]`."""
        return rows.view(self.dtype)[..., 0]

    def rows(self, count: int, /, **values: Any) -> Rows:
        """Makes rows. Each value is one for all of them, or one for each. The other fields are zero."""
        rows = np.zeros((count, self.width), np.float32)
        for name, value in values.items():
            rows[:, self._where[name]] = value
        return rows

    def row(self, **values: Any) -> list[float]:
        """Makes one row as a list, which is quicker than an array. The other fields are zero."""
        row, where = [0.0] * self.width, self._where
        for name, value in values.items():
            row[where[name]] = value
        return row

    def glsl(self, form: str, label: str) -> list[str]:
        """Declares the layout in GLSL: as `members` of a block, as a `struct`, or as `attributes`.

        A struct comes with `unpack_label`. Attributes are `label_0` and so on, and `in_` and each name.
        """
        members = " ".join(f"{_GLSL_TYPES[width]} {name};" for name, width in self.widths.items())
        if form == "members":
            return [members]
        if form == "struct":
            kind, vectors = label.capitalize(), ", ".join(f"vec4 v{at}" for at in range(len(self.groups)))
            fields = ", ".join(f"v{at}.{part}" for at, part in self._swizzles.values())
            unpack = f"{kind} unpack_{label}({vectors}) {{ return {kind}({fields}); }}"
            return [f"struct {kind} {{ {members} }};", unpack]
        return [f"in {_GLSL_TYPES[width]} {label}_{at};" for at, width in enumerate(self.groups)] + [
            f"#define in_{name} {label}_{at}{f'.{part}' if self.groups[at] > 1 else ''}"
            for name, (at, part) in self._swizzles.items()
        ]
