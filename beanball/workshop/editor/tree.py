"""The panel with the entity tree."""

from collections.abc import Iterator
from typing import NamedTuple

from beanball.workshop.editor.listing import MARGIN, ROW, Listing, clipped, width_of, write
from components.palette import GOLD, MIST, NAVY, WHITE
from engine.node import Node
from engine.scene.entity import Entity
from engine.ui.canvas import Canvas, Point

Steps = tuple[str, ...]
"""An entity's path. It names the same entity after a reload, where a node would not."""

_INDENT = 14
_DEEPEST_INDENT = 10


class Branch(NamedTuple):
    path: Steps
    entity: Entity

    @property
    def left(self) -> float:
        """Where its name starts. Its arrow is before that."""
        return MARGIN + _INDENT * min(len(self.path), _DEEPEST_INDENT)


class Tree(Listing[Branch]):
    def __init__(self, node: Node, root: Entity) -> None:
        super().__init__(node)
        self.selected: Steps = ()
        """Empty for nothing."""
        self._root = root
        self._open: set[Steps] = set()

    def show(self, root: Entity, heading: str) -> None:
        self._root, self.heading = root, heading
        self.selected = self._existing(self.selected)
        self._list()
        self.redraw()

    def select(self, path: Steps) -> None:
        """Takes the nearest ancestor if the scene has no such entity, as for a part that code has made."""
        self.selected = path = self._existing(path)
        self._open.update(path[:length] for length in range(1, len(path)))
        self._list()
        if path:
            self.reveal(self._index())
        self.redraw()

    def click(self, point: Point) -> None:
        if (branch := self.row_at(point)) is None:
            return
        if branch.entity.children and (point[0] < branch.left or branch.path == self.selected):
            self._open ^= {branch.path}
        self.select(branch.path)

    def step(self, rows: int) -> None:
        index = self._index() + rows if self.selected else 0
        self.select(self.rows[min(max(index, 0), len(self.rows) - 1)].path)

    def unfold(self) -> None:
        """Opens the selected branch or, if it is open, goes into it."""
        if self.selected in self._open or not self.selected:
            self.step(1)
        elif self.rows[self._index()].entity.children:
            self._open.add(self.selected)
            self.select(self.selected)

    def fold(self) -> None:
        """Closes the selected branch or, if it is closed, goes up to its parent."""
        was_open = self.selected in self._open
        self._open.discard(self.selected)
        self.select(self.selected if was_open else self.selected[:-1] or self.selected)

    def draw_row(self, canvas: Canvas, row: Branch, y: float) -> None:
        chosen, left = row.path == self.selected, row.left
        ink, faint = (NAVY, NAVY) if chosen else (WHITE if row.entity.visible else MIST, MIST)
        if chosen:
            canvas.box((self.width / 2 - 1, y), (self.width - 16, ROW), GOLD, radius=6)
        if row.entity.children:
            arrow = ((-4, -2), (0, 2), (4, -2)) if row.path in self._open else ((-2, -4), (2, 0), (-2, 4))
            canvas.line([(left - 9 + across, y + down) for across, down in arrow], 2, faint)
        name = clipped(row.path[-1], self.width - left - MARGIN)
        write(canvas, name, (left, y), ink)
        room = self.width - left - width_of(name) - MARGIN - 16
        if room > 30 and (note := clipped(_note(row.entity), room, 11)):
            write(canvas, note, (self.width - MARGIN - 2 - width_of(note, 11), y), faint, 11)

    def _index(self) -> int:
        return [branch.path for branch in self.rows].index(self.selected)

    def _list(self) -> None:
        def below(path: Steps, entity: Entity) -> Iterator[Branch]:
            for name, child in entity.children.items():
                yield Branch((*path, name), child)
                if (*path, name) in self._open:
                    yield from below((*path, name), child)

        self.rows = list(below((), self._root))

    def _existing(self, path: Steps) -> Steps:
        entity = self._root
        for length, name in enumerate(path):
            if name not in entity.children:
                return path[:length]
            entity = entity.children[name]
        return path


def _note(entity: Entity) -> str:
    """What kind of thing it is."""
    if list(entity.sources) in (["repeat"], ["repeat", "place"]) and entity.children:
        return f"{len(entity.children)} copies"
    if "instance" in entity.sources:
        return str(entity.sources["instance"].data).rpartition("/")[2]
    return ", ".join(kind.__name__ for kind in entity.components)
