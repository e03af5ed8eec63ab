"""The panel with the entity tree."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from engine import Entity, Label, Node, Point, Rect, lay_out
from engine.editor.panels.row_list import RowList
from engine.editor.widgets import CLOSED, GOLD, MIST, NAVY, OPEN, WHITE, cell, clickable, icon, plate, text
from engine.editor.writing.locations import Steps, is_repeat

_INDENT = 14
_DEEPEST_INDENT = 10


class Branch(NamedTuple):
    path: Steps
    entity: Entity


class Drop(NamedTuple):
    """Says where dragged rows would go, and how to show that."""

    parent: Steps
    before: str | None
    mark: Rect


class EntityTree(RowList[Branch]):
    """Lists the scene's entities, and keeps the selection."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.selection: list[Steps] = []
        """In the order of their choosing."""
        self.choose: Callable[[Steps], object] = lambda path: self.select([path])
        """It is told of each path that the author picks here."""
        self._open: set[Steps] = set()
        hint = "The file's own params and components."
        clickable(node.find("Heading"), "", lambda _: self.choose(()), hint)

    @property
    def selected(self) -> Steps:
        """The last one chosen. It is empty for the file itself."""
        return self.selection[-1] if self.selection else ()

    def show(self, root: Entity, heading: str) -> None:
        """Takes a new tree. It is listed by the next `select`."""
        self._root, self.node.find("Heading")[Label].text = root, heading

    def select(self, paths: Sequence[Steps]) -> None:
        """Drops those that the scene lacks, as parts that code made. One alone gives its ancestor."""
        found = [self.existing(path) for path in paths if not paths[1:] or self.existing(path) == path]
        self.selection = [path for path in dict.fromkeys(found) if path]
        self._open.update(path[:length] for path in self.selection for length in range(1, len(path)))
        self._list_rows()
        if self.selection:
            self.reveal(self._index())
        self.refill()

    def through(self, path: Steps) -> list[Steps]:
        """Lists the rows from the selected one to another."""
        paths = [branch.path for branch in self.rows]
        start, end = paths.index(self.selected or path), paths.index(path)
        return paths[start : end + 1] if start <= end else paths[end : start + 1][::-1]

    def row_at(self, rects: Mapping[Node, Rect], point: Point) -> tuple[Branch, Rect] | None:
        """Finds the row that is level with a point of the canvas."""
        shown = zip(self.rows[self.view.first :], self.node.find("Rows").children.values(), strict=False)
        found = ((row, rects[node]) for row, node in shown if node in rects)
        return next((each for each in found if -1 <= point[1] - each[1].y <= each[1].height + 1), None)

    def drop_at(self, rects: Mapping[Node, Rect], point: Point) -> Drop:
        """A row's middle takes children, and its edges siblings. The rest of the panel is the top level."""
        if (found := self.row_at(rects, point)) is None:
            return Drop((), None, rects[self.node.find("Heading")])
        (path, entity), rect = found
        share, left = (point[1] - rect.y) / rect.height, _INDENT * len(path)
        if 0.25 < share < 0.75:
            return Drop(path, None, rect)
        line = Rect(rect.x + left, rect.y + (rect.height + 1 if share > 0.5 else -1), rect.width - left, 0)
        if share > 0.5 and path in self._open and entity.children:
            return Drop(
                path,
                next(iter(entity.children)),
                line._replace(x=line.x + _INDENT, width=line.width - _INDENT),
            )
        names = [*self._root.find("/".join(path[:-1])).children, None]
        return Drop(path[:-1], names[names.index(path[-1]) + (share > 0.5)], line)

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
            self.select(self.selection)

    def fold(self) -> None:
        """Closes the selected branch or, if it is closed, goes up to its parent."""
        was_open = self.selected in self._open
        self._open.discard(self.selected)
        self.choose(self.selected if was_open else self.selected[:-1] or self.selected)

    def look_of(self, row: Branch) -> object:
        entity = row.entity
        shown = _note(entity), entity.visible, entity.origin, bool(entity.children)
        return row.path, shown, row.path in self.selection, row.path in self._open

    def fill_row(self, node: Node, row: Branch) -> None:
        chosen, name = row.path in self.selection, "/".join(row.path)
        left = 5 + _INDENT * min(len(row.path), _DEEPEST_INDENT)
        ink, faint = (NAVY, NAVY) if chosen else (WHITE if row.entity.visible else MIST, MIST)
        node.add(plate(GOLD, chosen))
        clickable(node, name, partial(self._click, row.path), f"{name}   {row.entity.origin}")
        if row.entity.children:
            arrow = cell(node, left - 17, 16, icon(OPEN if row.path in self._open else CLOSED, faint))
            clickable(arrow, f"open {name}", partial(self._toggle, row.path))
        cell(node, left, self.width - left, text(row.path[-1], ink))
        if (room := self.width - left - 14 * lay_out(row.path[-1]).width - 19) > 30:
            cell(node, self.width - room - 5, room, text(_note(row.entity), faint, 11, align="end"))

    def _click(self, path: Steps, _: Rect) -> None:
        if self.selection == [path] and self.rows[self._index()].entity.children:
            self._open ^= {path}
        self.choose(path)

    def _toggle(self, path: Steps, _: Rect) -> None:
        """Opens or closes a branch. The selection stays, unless it would be hidden."""
        self._open ^= {path}
        if any(each[: len(path)] == path != each for each in self.selection):
            self.choose(path)
        else:
            self._list_rows()
            self.refill()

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
