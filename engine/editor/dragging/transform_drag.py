"""Entities' `Transform`s while they are being dragged: what is shown, and what will be written."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from engine import Node
from engine.editor.viewport import matrix_of
from engine.editor.writing.locations import Sources, Steps, is_repeat
from engine.editor.writing.spans import Plain
from engine.editor.writing.transforms import TransformText, matrices_of, nearest_angles
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats, unit
from engine.scene.layouts import Placement


def turning(rotation: ArrayLike) -> Floats:
    """Makes the 3 by 3 matrix of a `rotation`."""
    return matrices_of([((0, 0, 0), rotation, (1, 1, 1))])[0, :3, :3] if np.any(rotation) else np.eye(3)


def spin(axis: Floats, radians: float) -> Floats:
    """Makes the 3 by 3 matrix of a turn about an axis."""
    across = np.cross(np.eye(3), axis)
    return np.asarray(np.eye(3) + math.sin(radians) * across + (1 - math.cos(radians)) * across @ across)


class Movable:
    """Gives the editor's arrows, rings and Align some things to work on, such as entities or points.

    Each change is in the world's axes, and counts from `begin`. It is shown at once, and saved by `write`.
    """

    name = ""
    readout = ""
    length = "1"
    """One of their lengths as it is written. A move snaps to its unit."""

    def origins(self) -> Floats:
        """Gives where each is. The last one leads."""
        raise NotImplementedError

    def axes(self) -> Floats | None:
        """Gives the leader's own axes, or None if it has been scaled to nothing."""
        return np.eye(3)

    def begin(self) -> None:
        """Starts a drag."""

    def move(self, offsets: Floats, digits: int) -> None:
        """Moves each by its own offset, rounded to some digits."""
        raise NotImplementedError

    def turn(self, axis: Floats, radians: float) -> None:
        """Turns each on the spot."""

    def scale(self, axis: Floats | None, factor: float) -> None:
        """Scales each on the spot, along an axis or else evenly."""

    def write(self, writer: SceneWriter) -> None:
        """Saves the last changes, even after `cancel`."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Takes back what it has shown."""


class WrittenTransform(TransformText):
    """Moves, turns and scales one entity, on the screen and then in its file."""

    def __init__(self, sources: Sources, root: Node, path: Steps) -> None:
        super().__init__(sources, path)
        entity, node = sources.entity(path), root.find("/".join(path))
        copies = [(node.children[name], each) for name, each in entity.children.items() if is_repeat(entity)]
        self.followers = [
            (each, made.slot.yaw if made.slot else 0) for each, made in copies or [(node, entity)]
        ]
        self.node, self._yaw = self.followers[0]
        self.readout = ""
        self._new: dict[str, Plain] = {}
        self._starts: dict[str, list[Floats]] = {}

    def begin(self) -> None:
        self._new, self._starts, self.readout = {}, {}, ""

    def move(self, offset: Floats, digits: int) -> None:
        self.show(
            "position", self.amounts("position") + np.linalg.pinv(self.frame("position")) @ offset, digits
        )

    def turn(self, axis: Floats, radians: float) -> None:
        frame, old = self.frame("rotation"), self.amounts("rotation")
        own, matrix = unit(np.linalg.pinv(frame) @ axis) * np.sign(np.linalg.det(frame)), np.eye(4)
        if abs(own[1]) > 0.99999:
            self.show("rotation", old + np.array([0, math.degrees(radians) * np.sign(own[1]), 0]))
        else:
            matrix[:3, :3] = spin(own, radians) @ turning(old)
            self.show("rotation", nearest_angles(matrix, old))

    def scale(self, axis: Floats | None, factor: float) -> None:
        """Scales along whichever of its own axes is nearest to the one given."""
        amounts = self.amounts("scale")
        along = ... if axis is None else np.abs(unit(matrix_of(self.node)[:3, :3].T) @ axis).argmax()
        amounts[along] *= factor
        self.show("scale", amounts)

    def show(self, field: str, amounts: Floats, digits: int = 3) -> None:
        self._new[field], old = self.spelt(field, amounts, digits), self.amounts(field)
        shown = self._new[field] or self.texts(field)
        self.readout = f"{field}  {shown if isinstance(shown, str) else ',  '.join(shown)}"
        if field not in self._starts:
            self._starts[field] = [np.array(getattr(node.transform, field)) for node, _ in self.followers]
        for (node, yaw), start in zip(self.followers, self._starts[field], strict=True):
            if field == "scale":
                now = start * amounts / np.where(old, old, 1)
            else:
                now = start + turning((0, yaw * (field == "position"), 0)) @ (amounts - old)
            setattr(node.transform, field, tuple(now.tolist()))

    def write(self, writer: SceneWriter) -> None:
        for field, value in self._new.items():
            if value is not None:
                writer.set(self.path, ("Transform", field), value)

    def cancel(self) -> None:
        for field, starts in self._starts.items():
            for (node, _), start in zip(self.followers, starts, strict=True):
                setattr(node.transform, field, tuple(start.tolist()))

    def frame(self, field: str) -> Floats:
        """Gives the matrix from a field's axes to the world's. A `jitter` turns only the rotation's."""
        final = self.leader.placement or Placement()
        yaw = self._yaw if field == "position" else final.rotation[1] - self.amounts("rotation")[1]
        return np.asarray(self.node.world.transforms.frame(self.node.row)[:3, :3] @ turning((0, yaw, 0)))


class MovedEntities(Movable):
    """Moves, turns and scales some entities together."""

    def __init__(self, members: Sequence[WrittenTransform]) -> None:
        self.members, self._leader = members, members[-1]
        self.name, self.length = titled([each.path for each in members]), self._leader.texts("position")[0]

    @property
    def readout(self) -> str:  # type: ignore[override]
        return self._leader.readout

    def origins(self) -> Floats:
        store = self._leader.node.world.transforms
        store.solve()
        return np.array(store.matrices[[each.node.row for each in self.members], :3, 3], float)

    def axes(self) -> Floats | None:
        matrix = matrix_of(self._leader.node)
        return unit(matrix[:3, :3].T) if abs(np.linalg.det(matrix)) > 1e-15 else None

    def begin(self) -> None:
        for each in self.members:
            each.begin()

    def move(self, offsets: Floats, digits: int) -> None:
        for each, offset in zip(self.members, offsets, strict=True):
            each.move(offset, digits)

    def turn(self, axis: Floats, radians: float) -> None:
        for each in self.members:
            each.turn(axis, radians)

    def scale(self, axis: Floats | None, factor: float) -> None:
        for each in self.members:
            each.scale(axis, factor)

    def write(self, writer: SceneWriter) -> None:
        for each in self.members:
            each.write(writer)

    def cancel(self) -> None:
        for each in self.members:
            each.cancel()


def titled(paths: Sequence[Steps]) -> str:
    """Names some entities in an edit's title."""
    return paths[0][-1] if len(paths) == 1 else f"{len(paths)} entities"
