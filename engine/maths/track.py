"""Tracks: the one sampler behind keyframes, models' clips and characters' poses."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.maths.easing import Ease

Array = NDArray[np.float64]

_THIRDS = np.array([1 / 3, 2 / 3, 1])
_TO_BEZIER = np.array([[3, 0, 0, 0], [3, 1, 0, 0], [3, 2, 1, 0], [3, 3, 3, 3]]) / 3
_ARC_PIECES = 4
"""A turn between two keys is cut into this many cubics, which follow it to within a hundredth of a degree."""


class _Cubics:
    """Holds pieces of curves: for each, its factors, the time of its start, and one over its length."""

    cubics: Array
    _starts: Array
    _rates: Array

    def _values(self, piece: Any, time: NDArray[np.floating[Any]]) -> Array:
        """Samples each of some pieces at its own time."""
        share = (time - self._starts.take(piece)) * self._rates.take(piece)
        factors = self._factors.take(piece, 2)
        values: Array = factors[3]
        for power in (2, 1, 0):
            values *= share
            values += factors[power]
        return values.T

    @cached_property
    def _factors(self) -> Array:
        """The `cubics` with the pieces last, since NumPy is quickest along a long last axis."""
        return self.cubics.transpose(1, 2, 0).copy()


class Track(_Cubics):
    """Gives a row of numbers at any time. It is cubic between keys, and holds its first and last values.

    `cubics` has four rows for each gap between two `times`: the factors of 1, s, s^2 and s^3, where s is
    the share of the gap that has gone. `last` is the value from the last time on.
    """

    def __init__(self, times: ArrayLike, cubics: Array, last: ArrayLike) -> None:
        self.times, ends = np.asarray(times, float), np.zeros((2, 4, np.size(last)))
        ends[:, 0] = np.array([cubics[0, 0] if len(cubics) else last, last], float)
        self.cubics = np.concatenate([ends[:1], cubics, ends[1:]])
        self.width, gaps = int(np.size(last)), np.diff(self.times)
        self._starts = np.append(self.times[0], self.times)
        self._rates = np.pad(np.divide(1, gaps, out=np.zeros_like(gaps), where=gaps > 0), 1)

    @classmethod
    def eased(cls, times: ArrayLike, values: ArrayLike, eases: Sequence[Ease]) -> Self:
        """Joins some values. Each gap has an ease, which must be a cubic at most, as the engine's all are."""
        rows = np.asarray(values, float).reshape(len(eases) + 1, -1)
        factors = np.array([_factors(ease) for ease in eases]).reshape(-1, 3, 1)
        return cls(times, np.hstack([rows[:-1, None], factors * np.diff(rows, axis=0)[:, None]]), rows[-1])

    @classmethod
    def sloped(cls, times: Array, values: Array, leaving: Array, arriving: Array) -> Self:
        """Joins some values, with given slopes a second at the start and at the end of each gap."""
        gaps, rise = np.diff(times)[:, None], np.diff(values, axis=0)
        first, second = leaving * gaps, arriving * gaps
        cubics = values[:-1], first, 3 * rise - 2 * first - second, first + second - 2 * rise
        return cls(times, np.stack(cubics, 1), values[-1])

    @classmethod
    def turning(cls, times: Array, quaternions: Array) -> Self:
        """Joins some rotations by even turns, the short way round. A row may hold several quaternions.

        Its values are nearly of unit length.
        """
        units = quaternions.reshape(len(times), -1, 4)
        units = units / np.maximum(np.linalg.norm(units, axis=2, keepdims=True), 1e-12)
        alike = (units[:-1] * units[1:]).sum(2, keepdims=True)
        before, after = units[:-1, None, None], (units[1:] * np.copysign(1, alike))[:, None, None]
        angles = np.maximum(np.arccos(np.minimum(abs(alike), 1)), 1e-6)[:, None, None]
        shares = ((np.arange(_ARC_PIECES)[:, None] + np.append(0, _THIRDS)) / _ARC_PIECES)[..., None, None]
        arcs = (np.sin((1 - shares) * angles) * before + np.sin(shares * angles) * after) / np.sin(angles)
        fit = np.linalg.inv(np.vander(np.append(0, _THIRDS), increasing=True))
        starts = times[:-1, None] + np.diff(times)[:, None] * shares[:, 0, 0, 0]
        return cls(np.append(starts, times[-1]), fit @ arcs.reshape(-1, 4, units[0].size), units[-1].ravel())

    def at(self, times: NDArray[np.floating[Any]]) -> Array:
        """Gives a row for each of some times."""
        return self._values(self.times.searchsorted(times, "right"), times)

    def row_at(self, time: float) -> list[float]:
        """Gives the row for one time. For so few numbers, Python is quicker than a call of NumPy."""
        times, pieces = self._listed
        start, rate, firsts, changing = pieces[bisect_right(times, time)]
        row, share = firsts.copy(), (time - start) * rate
        for column, b, c, d in changing:
            row[column] += share * (b + share * (c + share * d))
        return row

    @cached_property
    def _listed(self) -> tuple[list[float], list[tuple[float, float, list[float], list[Any]]]]:
        """The times, and each piece's start, rate, first row and the other factors of what changes in it."""
        pieces, parts = [], (self._starts.tolist(), self._rates.tolist(), self.cubics.tolist())
        for start, rate, (firsts, *others) in zip(*parts, strict=True):
            changing = [each for each in zip(range(self.width), *others, strict=True) if any(each[1:])]
            pieces.append((start, rate, firsts, changing))
        return self.times.tolist(), pieces

    @cached_property
    def bounds(self) -> tuple[Array, Array]:
        """Rows that no value is ever under, and over."""
        hull = _TO_BEZIER @ self.cubics
        return hull.min((0, 1)), hull.max((0, 1))

    @cached_property
    def top_speeds(self) -> Array:
        """A row that no value changes faster than, a second. A jump counts for nothing."""
        slopes = 3 * abs(np.diff(_TO_BEZIER @ self.cubics, axis=1)) * self._rates[:, None, None]
        return np.asarray(slopes.max((0, 1)))


class TrackSet(_Cubics):
    """Samples many tracks at once. Narrow ones are padded with zeros."""

    def __init__(self, tracks: Sequence[Track]) -> None:
        ends = np.cumsum([len(track.cubics) for track in tracks]).tolist()
        self.cubics = np.zeros((ends[-1], 4, max(track.width for track in tracks)))
        for track, end in zip(tracks, ends, strict=True):
            self.cubics[end - len(track.cubics) : end, :, : track.width] = track.cubics
        self._starts = np.concatenate([track._starts for track in tracks])
        self._rates = np.concatenate([track._rates for track in tracks])
        # Complex numbers sort by their real parts first, so one search finds the track and then the piece.
        self._keys = np.concatenate([number + 1j * track.times for number, track in enumerate(tracks)])

    def at(self, tracks: NDArray[np.intp], times: Array) -> Array:
        """Gives a row for each pair of a track's number and a time."""
        return self._values(self._keys.searchsorted(tracks + 1j * times, "right") + tracks, times)


@cache
def _factors(ease: Ease) -> Array:
    powers = np.vander(_THIRDS, 4, increasing=True)[:, 1:]
    return np.linalg.solve(powers, [ease(share) for share in _THIRDS.tolist()]).round(12)
