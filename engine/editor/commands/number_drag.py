"""Changes a number in the inspector by dragging it sideways."""

import math

from engine import Point
from engine.editor.dragging.handles import Drag, amounts, snapped
from engine.editor.dragging.transform_drag import WrittenTransform
from engine.editor.editor import Editor
from engine.editor.viewport import Viewport
from engine.editor.writing.fields import InspectorField
from engine.editor.writing.formatting import amount_of, figure, unit_of, unit_size
from engine.editor.writing.writer import SceneWriter

_USUAL_SIZES = {"position": 10, "offset": 10, "at": 10, "rotation": 100}
"""For fields that are often 0, which says nothing of how fast they should change. Any other's is 1."""
_UNITS_TO_A_WHOLE = 8


class NumberDrag(Drag):
    """Keeps the number's unit, and changes it by up to a hundredth for each unit of the canvas."""

    def __init__(self, editor: Editor, field: InspectorField, cell: int, pointer: Point) -> None:
        self.title, self._field, self._cell, self._held = f"Set {field.label}", field, cell, pointer[0]
        self._path, self._old = editor.selected, field.cells[cell]
        self._new, live = self._old, editor.live
        is_transform = field.keys[0] == "Transform" and self._path
        self._shown = WrittenTransform(live.sources, live.preview.root, self._path) if is_transform else None

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        field, unit, pulled = self._field, unit_size(self._old), pointer[0] - self._held
        name, old = str(field.keys[-1]), amount_of(self._old) / unit
        if field.is_whole:
            new = old + round(pulled / _UNITS_TO_A_WHOLE)
        else:
            step = 10 ** (math.floor(math.log10(max(abs(old), _USUAL_SIZES.get(name, 1)))) - 2)
            new = old + snapped(pulled * step * (1 if snap else 0.1), step, snap)
        new = min(max(new, field.limits[0] / unit), field.limits[1] / unit)
        self._new = self._old if new == old else figure(new) + unit_of(self._old)
        self.readout = f"{field.label}  {self._new}"
        if self._shown:
            self._shown.show(name, amounts(field.meaning(self._cell, self._new)))

    def write(self, writer: SceneWriter) -> None:
        if self._new != self._old:
            writer.set(self._path, self._field.keys, self._field.meaning(self._cell, self._new))

    def cancel(self) -> None:
        if self._shown:
            self._shown.cancel()
