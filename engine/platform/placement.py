"""A window's placement, and how to fit it to the monitors that there are now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple


class ScreenRect(NamedTuple):
    """A rectangle on the desktop, such as the part of a monitor that windows may use."""

    left: int
    top: int
    width: int
    height: int

    def overlap(self, other: "ScreenRect") -> int:
        across = min(self.left + self.width, other.left + other.width) - max(self.left, other.left)
        down = min(self.top + self.height, other.top + other.height) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)


@dataclass(frozen=True)
class WindowPlacement:
    """A window's size and place, to open it so again. They are in the desktop's units, not always pixels."""

    size: tuple[int, int]
    position: tuple[int, int] | None = None
    """Of the picture's top left corner. None leaves it to the desktop, as Wayland insists."""
    maximised: bool = False
    """The size and the position are then those to go back to."""

    def overlap(self, area: ScreenRect) -> int:
        return 0 if self.position is None else area.overlap(ScreenRect(*self.position, *self.size))

    def fitted(self, monitors: Sequence[ScreenRect], title_height: int = 0) -> "WindowPlacement":
        """Fits it onto the monitor that holds most of it or, if none holds any, centres it on the first."""
        usable = (each for each in monitors if each.width > 0 and each.height > title_height)
        if (monitor := max(usable, key=self.overlap, default=None)) is None:
            return self
        left, top = monitor.left, monitor.top + title_height
        room = monitor.width, monitor.height - title_height
        width, height = map(min, self.size, room)
        if self.position is None:
            return replace(self, size=(width, height))
        right, bottom = left + room[0] - width, top + room[1] - height
        x, y = self.position if self.overlap(monitor) else ((left + right) // 2, (top + bottom) // 2)
        return replace(
            self, size=(width, height), position=(max(min(x, right), left), max(min(y, bottom), top))
        )
