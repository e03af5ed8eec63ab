"""One picture that holds every glyph in use, and grows as they come."""

import numpy as np
from numpy.typing import NDArray

Area = tuple[int, int, int, int]
"""Left, top, right and bottom, in texels."""

_FIRST_SIDE, _LAST_SIDE = 1024, 8192
"""The last is the largest texture that every OpenGL 3.3 card takes. It holds over 12,000 Chinese letters."""
_SHELF_STEP = 8


class Atlas:
    """Packs small pictures on shelves. None ever moves, so text that is laid out stays right as it grows."""

    def __init__(self) -> None:
        self.pixels = np.zeros((_FIRST_SIDE, _FIRST_SIDE), np.uint8)
        self.areas: list[Area] = []
        """Of each picture, in the order added."""
        self._shelves: dict[int, dict[int, int]] = {}
        """For each height of shelf: the top of each, and how far along it is filled."""
        self._bottom = 0

    def start_with(self, pixels: NDArray[np.uint8]) -> None:
        """Takes the top rows of another atlas of the first size."""
        self.pixels[: len(pixels)], self._bottom = pixels, len(pixels)

    def add(self, picture: NDArray[np.uint8]) -> Area | None:
        """Packs a picture and returns its area, or None if there is no more room."""
        height, width = picture.shape
        while (corner := self._room(width, -(-height // _SHELF_STEP) * _SHELF_STEP)) is None:
            rows, columns = self.pixels.shape
            if rows == _LAST_SIDE:
                return None
            self.pixels = np.pad(
                self.pixels, ((0, 0), (0, columns)) if rows == columns else ((0, rows), (0, 0))
            )
        x, y = corner
        self.pixels[y : y + height, x : x + width] = picture
        self.areas.append((x, y, x + width, y + height))
        return self.areas[-1]

    def _room(self, width: int, height: int) -> tuple[int, int] | None:
        rows, columns = self.pixels.shape
        shelves = self._shelves.setdefault(height, {})
        top = next((top for top, filled in shelves.items() if filled + width <= columns), None)
        if top is None:
            if self._bottom + height > rows:
                return None
            top, self._bottom = self._bottom, self._bottom + height
        shelves[top] = shelves.get(top, 0) + width
        return shelves[top] - width, top
