"""The panel with the entity tree."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from engine import Entity, Label, Node, Rect, lay_out
from engine.editor.row_list import RowList
from engine.editor.widgets import CLOSED, GOLD, MIST, NAVY, OPEN, WHITE, cell, clickable, icon, plate, text
from engine.editor.writing.locations import Steps, is_repeat

_INDENT = 14
_DEEPEST_INDENT = 10


class Branch(NamedTuple):
    path: Steps
    entity: Entity


class EntityTree(RowList[Branch]):
    """Lists the scene's entities, and keeps the selection."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.selected: Steps = ()
        """Empty for the file itself."""
        self.choose: Callable[[Steps], object] = self.select
        """It is told of each path that the author picks here."""
        self._open: set[Steps] = set()
        hint = "The file's own params and components."
        clickable(node.find("Heading"), "", lambda _: self.choose(()), hint)

    def show(self, root: Entity, heading: str) -> None:
        """Takes a new tree. It is listed by the next `select`."""
        self._root, self.node.find("Heading")[Label].text = root, heading

    def select(self, path: Steps) -> None:
        """Takes the nearest ancestor if the scene has no such entity, as for a part that code has made."""
        self.selected = path = self.existing(path)
        self._open.update(path[:length] for length in range(1, len(path)))
        self._list_rows()
        if path:
            self.reveal(self._index())
        self.refill()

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

    def look_of(self, row: Branch) -> object:
        return row, row.path == self.selected, row.path in self._open

    def fill_row(self, node: Node, row: Branch) -> None:
        chosen, name = row.path == self.selected, "/".join(row.path)
        left = 5 + _INDENT * min(len(row.path), _DEEPEST_INDENT)
        ink, faint = (NAVY, NAVY) if chosen else (WHITE if row.entity.visible else MIST, MIST)
        node.add(plate(GOLD, chosen))
        clickable(node, name, partial(self._click, row, chosen), f"{name}   {row.entity.origin}")
        if row.entity.children:
            arrow = cell(node, left - 17, 16, icon(OPEN if row.path in self._open else CLOSED, faint))
            clickable(arrow, f"open {name}", partial(self._click, row, True))
        cell(node, left, self.width - left, text(row.path[-1], ink))
        if (room := self.width - left - 14 * lay_out(row.path[-1]).width - 19) > 30:
            cell(node, self.width - room - 5, room, text(_note(row.entity), faint, 11, align="end"))

    def _click(self, branch: Branch, folds: bool, _: Rect) -> None:
        if folds and branch.entity.children:
            self._open ^= {branch.path}
        self.choose(branch.path)

    def _index(self) -> int:
        return [branch.path for branch in self.rows].index(self.selected)

    def _list_rows(self) -> None:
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
