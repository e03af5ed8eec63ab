"""Draws bodies between their last two steps, so that they move smoothly at any frame rate."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.ecs.tree import Node
from engine.meshes.rig import Attach
from engine.transform import TransformStore

_Rows = NDArray[np.intp]
_Floats = NDArray[np.float64]

_POSE = np.float64, 7
"""A position in the world, and a quaternion as x, y, z and w."""
_ROW = np.dtype(
    [
        ("before", *_POSE),
        ("now", *_POSE),
        ("drawn", *_POSE),
        ("local", np.float64, (3, 3)),  # the transform as we left it, to tell what a game has changed
        ("parent", np.intp),
        ("on_bone", bool),
        ("nesting", np.intp),  # 0 for a row that is no body, and one more for each body above it
        ("turns", bool),
    ],
    align=True,
)


class Poses:
    """Keeps each body's poses by its row in the transform store, and writes them there in batches."""

    def __init__(self, store: TransformStore) -> None:
        self._store = store
        self.rows = np.zeros(0, _ROW)

    def add(
        self, node: Node, before: _Floats, now: _Floats, drawn: _Floats, nesting: int, turns: bool
    ) -> None:
        """Starts a body's row, or starts it afresh."""
        if node.row >= len(self.rows):
            self.rows = np.concatenate([self.rows, np.zeros(len(self._store.shown) - len(self.rows), _ROW)])
        local, parent = self._store.local[:, node.row], node.parent.row if node.parent else 0
        self.rows[node.row] = before, now, drawn, local, parent, Attach in node, nesting, turns

    def edited(self, node: Node, drawn: _Floats) -> tuple[_Floats, _Floats]:
        """Gives a body's last two poses, now that its node is at `drawn`.

        What a game has assigned takes effect exactly. A parent's move only shifts them.
        """
        row = self.rows[node.row]
        poses, shift = np.array([row["before"], row["now"]]), drawn[:3] - row["drawn"][:3]
        moved = np.abs(shift) > 1e-6 * max(np.abs(drawn[:3]).max(), 10)
        assigned = (self._store.local[0, node.row] != row["local"][0]).any()
        poses[:, :3] = np.where(moved, drawn[:3] if assigned else poses[:, :3] + shift, poses[:, :3])
        if abs(drawn[3:] @ row["drawn"][3:]) < np.linalg.norm(row["drawn"][3:]) * (1 - 1e-6):
            poses[:, 3:] = drawn[3:]
        return poses[0], poses[1]

    def draw(self, share: float) -> None:
        """Moves the nodes to a share of the way through the last step."""
        table, store = self.rows, self._store
        bodies = table["nesting"].nonzero()[0]
        now, nestings = table["now"][bodies], table["nesting"][bodies]
        due = ((table["before"][bodies] != now) | (table["drawn"][bodies] != now)).any(1)
        for nesting in range(1, nestings.max(initial=0) + 1):
            # A body below another is written even at rest, since the one above may have moved.
            rows = bodies[(nestings == nesting) & (due | (nesting > 1))]
            if len(rows):
                now = table["now"][rows]
                self._write(rows, now if share >= 1 else _between(table["before"][rows], now, share))
                store.solve()

    def _write(self, rows: _Rows, poses: _Floats) -> None:
        table = self.rows
        table["drawn"][rows] = poses
        # Siblings share a frame, unless a bone carries one.
        frames = np.where(table["on_bone"][rows], -rows, table["parent"][rows])
        _, firsts, which = np.unique(frames, return_index=True, return_inverse=True)
        inverses, plain = _inverses(self._store.frame(rows[firsts]).tobytes())
        local = self._store.local

        def in_parent(vectors: _Floats, among: NDArray[np.bool_] | slice) -> _Floats:
            return vectors if plain else np.einsum("nij,jn->in", inverses[which[among], :3, :3], vectors)

        self._store.write(0, rows, in_parent(poses[:, :3].T, slice(None)).T + inverses[which, :3, 3])
        if (turns := table["turns"][rows]).any():
            x, y, z, w = poses[turns, 3:].T
            size = (x * x + y * y + z * z + w * w) / 2
            up = np.array([x * y - z * w, size - x * x - z * z, y * z + x * w])
            front = np.array([x * z + y * w, y * z - x * w, size - x * x - y * y])
            signs = np.sign(local[2, rows[turns]].T)
            angles = _angles(in_parent(up, turns) * signs[1], in_parent(front, turns) * signs[2])
            self._store.write(1, rows[turns], angles)
        table["local"][rows] = local[:, rows].transpose(1, 0, 2)


@lru_cache(4)
def _inverses(matrices: bytes) -> tuple[_Floats, bool]:
    """Inverts the bodies' frames, which seldom move. Also says whether none of them changes anything."""
    inverses = np.asarray(np.linalg.pinv(np.frombuffer(matrices).reshape(-1, 4, 4)))
    return inverses, np.allclose(inverses, np.eye(4), 0, 1e-12)


def _between(before: _Floats, now: _Floats, share: float) -> _Floats:
    before[:, 3:] *= np.copysign(1, (before[:, 3:] * now[:, 3:]).sum(1))[:, None]  # the short way round
    return before + (now - before) * share


def _angles(up: _Floats, front: _Floats) -> _Floats:
    """Gives the pitch, yaw and roll that turn y to `up` and z to `front`, which need not be of length 1."""
    yaw = np.arctan2(front[0], front[2])
    sine, cosine = np.sin(yaw), np.cos(yaw)
    pitch = np.arctan2(-front[1], front[0] * sine + front[2] * cosine)
    above = (up[0] * sine + up[2] * cosine) * np.sin(pitch) + up[1] * np.cos(pitch)
    return np.degrees([pitch, yaw, np.arctan2(up[2] * sine - up[0] * cosine, above)]).T
