"""An entity's `Transform` as it is written, and where the files put each entity in the world."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from engine import Entity, Scene, UserError
from engine.editor.writing.formatting import amount_of, restated, unit_of
from engine.editor.writing.locations import Sources, Steps, is_repeat
from engine.editor.writing.mentions import after_moves
from engine.editor.writing.spans import Plain
from engine.geometry.geometry import Floats
from engine.maths.matrices import compose, decompose
from engine.scene.layouts import Placement

FIELDS = Placement._fields
_UNMOVED = Placement()


def matrices_of(placements: Sequence[Sequence[ArrayLike]]) -> Floats:
    """Makes a 4 by 4 matrix of each position, rotation and scale."""
    return np.array(compose(np.array(placements, float).transpose(1, 0, 2)), float)


def frame_of(root: Entity, path: Steps) -> Floats:
    """Gives the matrix from an entity's frame to its scene's, before anything has played."""
    matrix = np.eye(4)
    for name in path:
        root = root.children[name]
        matrix = matrix @ matrices_of([root.placement])[0] if root.placement else matrix
    return matrix


def nearest_angles(matrix: Floats, rotation: Floats, digits: int = 2) -> Floats:
    """Finds the angles of a matrix that are nearest to the old ones, so that few numbers change."""
    pitch, yaw, roll = decompose(matrix)[1]
    ways = (np.array([(pitch, yaw, roll), (180 - pitch, yaw + 180, roll + 180)]) - rotation + 180) % 360 - 180
    return np.asarray(rotation + ways[np.abs(ways).sum(1).argmin()].round(digits))


class TransformText:
    """Reads a `Transform` as it is written. A repeat's belongs to all its copies, and the first one leads."""

    def __init__(self, sources: Sources, path: Steps) -> None:
        entity, written = sources.entity(path), sources.written(path).fields.get("Transform")
        self.path, self._written = path, written.plain() if written else {}
        self.leader = next(iter(entity.children.values()), entity) if is_repeat(entity) else entity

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

    def shifted(self, shift: Floats) -> dict[str, Plain]:
        """Writes the fields that change when a matrix is applied to the entity, in its parent's frame."""
        (position, yaw), old = self.leader.slot or ((0, 0, 0), 0), [self.amounts(each) for each in FIELDS]
        slot, own = matrices_of([(position, (0, yaw, 0), (1, 1, 1)), old])
        matrix = np.linalg.inv(slot) @ shift @ slot @ own
        new = {"position": self.spelt("position", matrix[:3, 3], 3)}
        if not np.allclose(shift[:3, :3], np.eye(3), atol=1e-6):
            new["rotation"] = self.spelt("rotation", nearest_angles(matrix, old[1], 3), 3)
            new["scale"] = self.spelt("scale", decompose(matrix)[2], 5)
        return {field: value for field, value in new.items() if value is not None}


def check_unmoved(before: Scene, moves: Mapping[Steps, Steps], after: Scene) -> None:
    """Checks that each entity is where it was in the world, though some have new paths. Raises UserError."""
    was, now = _frames(before.root), _frames(after.root)
    for path, old in was.items():
        new = now.get(after_moves(path, moves))
        if new is None:
            raise UserError(f"{'/'.join(path)} would be lost there, since a file removes that path")
        # Rounded angles tell a little, the further off it is.
        if (np.abs(new - old) > 0.004 + 0.001 * np.abs(old).max(0)).any():
            cause = "Group it first, or choose a parent with no Transform"
            raise UserError(f"{'/'.join(path)} could not stay where it is. {cause}")


def _frames(root: Entity) -> dict[Steps, Floats]:
    found: list[tuple[Steps, Entity]] = [((), root)]
    for path, entity in found:
        found += [((*path, name), child) for name, child in entity.children.items()]
    frames: dict[Steps, Floats] = {(): np.eye(4)}
    own = matrices_of([entity.placement or _UNMOVED for _, entity in found])
    for (path, _), matrix in zip(found[1:], own[1:], strict=True):
        frames[path] = frames[path[:-1]] @ matrix
    return frames
