"""The panel with the entity tree."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from beanball.workshop.editor.drawing import chevron, clipped, draw_text, plate, width_of
from beanball.workshop.editor.listing import MARGIN, Listing
from beanball.workshop.editor.pane import Spot
from beanball.workshop.writing.locations import Steps, is_repeat
from components.palette import GOLD, MIST, NAVY, WHITE
from engine import Canvas, Entity, Node, Rect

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
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.selected: Steps = ()
        """Empty for the file itself."""
        self.choose: Callable[[Steps], object] = self.select
        """It is told of each path that the author picks here."""
        self._open: set[Steps] = set()

    def show(self, root: Entity, heading: str) -> None:
        self._root, self.heading = root, heading
        self.selected = self.existing(self.selected)
        self._list()
        self.redraw()

    def select(self, path: Steps) -> None:
        """Takes the nearest ancestor if the scene has no such entity, as for a part that code has made."""
        self.selected = path = self.existing(path)
        self._open.update(path[:length] for length in range(1, len(path)))
        self._list()
        if path:
            self.reveal(self._index())
        self.redraw()

    def step(self, rows: int) -> None:
        index = self._index() + rows if self.selected else 0
        if self.rows:
            self.choose(self.rows[min(max(index, 0), len(self.rows) - 1)].path)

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
        self.choose(self.selected if was_open else self.selected[:-1] or self.selected)

    def draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        super().draw_heading(canvas, rect)
        self.spots.append(Spot("", rect, lambda _: self.choose(()), "The file's own params and components."))

    def draw_row(self, canvas: Canvas, row: Branch, y: float) -> None:
        chosen, left = row.path == self.selected, row.left
        ink, faint = (NAVY, NAVY) if chosen else (WHITE if row.entity.visible else MIST, MIST)
        if chosen:
            plate(canvas, self.band(y), GOLD, 6)
        name = "/".join(row.path)
        self.spots.append(
            Spot(name, self.band(y), partial(self._click, row, chosen), f"{name}   {row.entity.origin}")
        )
        if row.entity.children:
            chevron(canvas, (left - 9, y), row.path in self._open, faint)
            arrow = self.band(y)._replace(width=left - 8)
            self.spots.append(Spot(f"open {name}", arrow, partial(self._click, row, True)))
        name = clipped(row.path[-1], self.width - left - MARGIN)
        draw_text(canvas, name, (left, y), ink)
        room = self.width - left - width_of(name) - MARGIN - 16
        if room > 30 and (note := clipped(_note(row.entity), room, 11)):
            draw_text(canvas, note, (self.width - MARGIN - 2 - width_of(note, 11), y), faint, 11)

    def _click(self, branch: Branch, folds: bool, _: Rect) -> None:
        if folds and branch.entity.children:
            self._open ^= {branch.path}
        self.choose(branch.path)

    def _index(self) -> int:
        return [branch.path for branch in self.rows].index(self.selected)

    def _list(self) -> None:
        def below(path: Steps, entity: Entity) -> Iterator[Branch]:
            for name, child in entity.children.items():
                yield Branch((*path, name), child)
                if (*path, name) in self._open:
                    yield from below((*path, name), child)

        self.rows = list(below((), self._root))

    def existing(self, path: Steps) -> Steps:
        entity = self._root
        for length, name in enumerate(path):
            if name not in entity.children:
                return path[:length]
            entity = entity.children[name]
        return path


def _note(entity: Entity) -> str:
    """What kind of thing it is."""
    if is_repeat(entity):
        return f"{len(entity.children)} copies"
    if "instance" in entity.sources:
        return str(entity.sources["instance"].data).rpartition("/")[2]
    return ", ".join(kind.__name__ for kind in entity.components)
