"""An entity's `Transform` while it is being dragged: what is shown, and what will be written."""

import numpy as np
from numpy.typing import ArrayLike

from engine import Node
from engine.editor.handles import Drag
from engine.editor.viewport import matrix_of
from engine.editor.writing.formatting import amount_of, restated, unit_of
from engine.editor.writing.locations import Sources, Steps, is_repeat
from engine.editor.writing.spans import Plain, at
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats
from engine.scene.layouts import Placement
from engine.transform import compose


def turning(rotation: ArrayLike) -> Floats:
    """Makes the 3 by 3 matrix of a `rotation`."""
    return np.array(compose(np.array([(0, 0, 0), rotation, (1.0, 1, 1)])[:, None])[0, :3, :3], float)


class WrittenTransform:
    """Reads a `Transform` as it is written. A repeat's belongs to all its copies, and the first one leads."""

    def __init__(self, sources: Sources, root: Node, path: Steps) -> None:
        entity, node = sources.entity(path), root.find("/".join(path))
        self.path = path
        copies = [(node.children[name], each) for name, each in entity.children.items() if is_repeat(entity)]
        self.followers = [
            (each, made.slot.yaw if made.slot else 0) for each, made in copies or [(node, entity)]
        ]
        self.node, self._yaw = self.followers[0]
        self._final = (copies[0][1] if copies else entity).placement or Placement()
        self._written = at(sources.written(path).plain(), ("Transform",)) or {}

    def texts(self, field: str) -> list[str]:
        """Gives a field's three numbers as they are written. A bare 0 takes the unit of the others."""
        written = self._written.get(field, "1" if field == "scale" else "0")
        texts = written if isinstance(written, list) else [written] * 3
        unit = next(filter(None, map(unit_of, texts)), "")
        return [text + unit if text == "0" else text for text in texts]

    def amounts(self, field: str) -> Floats:
        return np.array([amount_of(text) for text in self.texts(field)])

    def spelt(self, field: str, amounts: Floats, digits: int) -> Plain:
        """Writes new amounts in a field's own units. Gives None if it is as it was."""
        old, written = self.texts(field), self._written.get(field)
        new = [restated(text, amount, digits) for text, amount in zip(old, amounts.tolist(), strict=True)]
        if new == old:
            return None
        if field == "scale" and not isinstance(written, list) and len(set(new)) == 1:
            return new[0]
        kept = written if isinstance(written, list) else old
        return [same if text == was else text for text, was, same in zip(new, old, kept, strict=True)]

    def frame(self, field: str) -> Floats:
        """Gives the matrix from a field's axes to the world's. A `jitter` turns only the rotation's."""
        assert self.node.parent is not None
        yaw = self._yaw if field == "position" else self._final.rotation[1] - self.amounts("rotation")[1]
        return np.asarray(matrix_of(self.node.parent)[:3, :3] @ turning((0, yaw, 0)))


class TransformDrag(Drag):
    """Drags one field of a `Transform`."""

    def __init__(self, written: WrittenTransform, field: str, verb: str) -> None:
        self.title = f"{verb} {written.path[-1]}"
        self._transform, self._field, self._new = written, field, None
        self.old = written.amounts(field)
        self._starts = [np.array(getattr(node.transform, field)) for node, _ in written.followers]

    def show(self, amounts: Floats, digits: int = 3) -> None:
        self._new = self._transform.spelt(self._field, amounts, digits)
        shown = self._new or self._transform.texts(self._field)
        self.readout = f"{self._field}  {shown if isinstance(shown, str) else ',  '.join(shown)}"
        for (node, yaw), start in zip(self._transform.followers, self._starts, strict=True):
            if self._field == "scale":
                now = start * amounts / np.where(self.old, self.old, 1)
            else:
                now = start + turning((0, yaw * (self._field == "position"), 0)) @ (amounts - self.old)
            setattr(node.transform, self._field, tuple(now.tolist()))

    def write(self, writer: SceneWriter) -> None:
        if self._new is not None:
            writer.set(self._transform.path, ("Transform", self._field), self._new)

    def cancel(self) -> None:
        for (node, _), start in zip(self._transform.followers, self._starts, strict=True):
            setattr(node.transform, self._field, tuple(start.tolist()))
