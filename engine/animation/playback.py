"""Runs the clips that are playing, all together, in arrays."""

import math
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from engine.animation.keyframes import value_of
from engine.ecs.tree import Node
from engine.maths.hierarchy import as_index
from engine.maths.track import Track, TrackSet
from engine.transform import TransformStore


class ClipClock(NamedTuple):
    """Says how far a node is into its clip, and how that goes on."""

    elapsed: float
    """Since its chain of clips began."""
    time: float
    """Into the clip."""
    speed: float
    began: float
    """The `elapsed` at which the clip did."""
    ends: float
    """The `time` at which something else must happen."""
    period: float
    """After this the clip starts again. It is infinite if it does not loop."""


class Binding(NamedTuple):
    """Ties a track to the attribute that it sets."""

    track: Track
    like: type
    holder_id: int
    """Tells apart holders that are equal."""
    holder: object
    attribute: str
    place: tuple[int, int] | None
    """Where the attribute is in the store's `local`, for one of a `Transform`."""


_FEW_CLOCKS, _FEW_TRACKS = 4, 8
"""Up to so many are quicker one by one."""
_IDLE = ClipClock(0, 0, 0, 0, np.inf, np.inf)


def _ticked(clock: Sequence[Any], dt: float, fmod: Callable[[Any, Any], Any]) -> tuple[Any, Any, Any]:
    """Gives the next `elapsed` and `time`, and whether the clip is left, from floats or from arrays."""
    elapsed, _, speed, began, ends, period = clock
    elapsed = elapsed + dt * speed
    since = elapsed - began
    return elapsed, fmod(since, period), (since < 0.0) | (since >= ends)


class ClipPlayback:
    """Moves every clock on, samples every track and sets every transform, each in one step."""

    def __init__(self, store: TransformStore) -> None:
        self._store = store
        self._slots: dict[Node, int] = {}
        self._nodes: dict[int, Node] = {}
        self._free: list[int] = []
        self._clocks = np.zeros((len(_IDLE), 0))
        """A row for each field of `ClipClock`, and a column for each slot."""
        self._before, self._fields = self._clocks, list(self._clocks)
        self._bindings: dict[int, list[Binding]] = {}
        self._numbers: dict[Track, int] = {}
        self._tracks: TrackSet
        self._few: list[tuple[int, Binding]] = []
        self._stale = False

    def put(self, node: Node, clock: ClipClock, bindings: list[Binding]) -> None:
        """Starts a node's clip, or changes how it plays."""
        if node not in self._slots:
            if not self._free:
                count = self._clocks.shape[1]
                self._free += range(2 * count, count - 1, -1)
                self._clocks = np.hstack([self._clocks, np.tile(np.array(_IDLE)[:, None], count + 1)])
                self._fields = list(self._clocks)
            self._slots[node] = slot = self._free.pop()
            self._nodes[slot] = node
        slot = self._slots[node]
        self._clocks[:, slot] = clock
        if bindings != self._bindings.get(slot):
            self._bindings[slot], self._stale = bindings, True

    def drop(self, node: Node) -> None:
        self._free.append(slot := self._slots.pop(node))
        del self._nodes[slot], self._bindings[slot]
        self._clocks[:, slot], self._stale = _IDLE, True

    def time(self, node: Node) -> float:
        return float(self._clocks.item(1, self._slots[node]))

    def before(self, node: Node) -> ClipClock:
        """Gives a node's clock as it was before the last `advance`."""
        return ClipClock(*self._before[:, self._slots[node]].tolist())

    def advance(self, dt: float) -> list[Node]:
        """Moves the clocks on. Returns the nodes that have left their clips, which need a `put`."""
        self._before = self._clocks.copy()
        if len(self._nodes) <= _FEW_CLOCKS:
            return [node for slot, node in self._nodes.items() if self._tick(slot, dt)]
        self._clocks[0], self._clocks[1], left = _ticked(self._fields, dt, np.fmod)
        return [self._nodes[slot] for slot in left.nonzero()[0].tolist()]

    def _tick(self, slot: int, dt: float) -> bool:
        clocks = self._clocks
        clocks[0, slot], clocks[1, slot], left = _ticked(clocks[:, slot].tolist(), dt, math.fmod)
        return bool(left)

    def show(self) -> None:
        """Sets all that the clips key to its value at their times."""
        if self._stale:
            self._gather()
        for slot, each in self._few:
            value = value_of(each.track.row_at(self._clocks.item(1, slot)), each.like)
            setattr(each.holder, each.attribute, value)
        if not self._numbers:
            return
        values = self._tracks.at(self._track_of, self._fields[1].take(self._slot_of))
        placed = 0
        for part, rows, count in self._places:
            self._store.write(part, rows, values[placed : (placed := placed + count), :3])
        for each, row in zip(self._others, values[placed:].tolist(), strict=True):
            setattr(each.holder, each.attribute, value_of(row[: each.track.width], each.like))

    def _gather(self) -> None:
        """Lists every binding, with those of transforms first. A few need no arrays."""
        every = [*chain.from_iterable(self._bindings.values())]
        slots = np.repeat(list(self._bindings), list(map(len, self._bindings.values()))).astype(np.intp)
        self._few, self._stale = [], False
        if len(every) <= _FEW_TRACKS:
            self._few, self._numbers = list(zip(slots.tolist(), every, strict=True)), {}
            return
        tracks, self._others = [each.track for each in every], [each for each in every if not each.place]
        if (used := dict.fromkeys(tracks)).keys() != self._numbers.keys():
            self._numbers = {track: number for number, track in enumerate(used)}
            self._tracks = TrackSet(list(used))
        parts, rows = np.array([each.place or (3, 0) for each in every], np.intp).reshape(-1, 2).T
        order = parts.argsort(kind="stable")
        self._track_of = np.fromiter(map(self._numbers.__getitem__, tracks), np.intp)[order]
        by_part = enumerate(rows[parts == part] for part in range(3))
        self._places = [(part, as_index(each), len(each)) for part, each in by_part if len(each)]
        self._slot_of = slots[order]
