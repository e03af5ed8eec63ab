"""The debugger: a running world's tree, one node's values, and each system's time a frame."""

import dataclasses
import json
import reprlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from engine.component import Component
from engine.director import Screen
from engine.ecs.tree import Node
from engine.errors import UserError
from engine.input.events import Event, FocusEvent, ScrollEvent
from engine.input.state import Input
from engine.scene.reader import parse
from engine.scene.validation import validate
from engine.schedule import Schedule, Timings
from engine.transform import Transform
from engine.ui.menu import Menu
from engine.ui.painter import Painter
from engine.ui.text_box import Keyboard
from engine.ui.widgets import Box, Label, Panel, ScrollList, TextBox
from engine.values import Size, Vec3, rgb
from engine.world import World

_REFRESH_S, _ROW = 0.25, 19
_WHITE, _GOLD, _MIST, _NAVY = (rgb(each) for each in ("#ffffff", "#ffd447", "#aab6e8", "#151a38"))
_NODE = {"visible": bool, "position": Vec3, "rotation": Vec3, "scale": Size}


class _Row(NamedTuple):
    name: str
    value: str = ""
    on_click: Callable[[], object] | None = None
    is_lit: bool = False


class _Table:
    """A panel of names and values. Only the rows in view have widgets."""

    def __init__(self, world: World, anchor: tuple[int, int], width: int, split: int, length: int) -> None:
        offset = 10 - 20 * anchor[0], 10 - 20 * anchor[1]
        box = Box(
            anchor=anchor, offset=offset, size=(width, 0), stack="column", padding=(10, 8), align="start"
        )
        self.view = ScrollList(rows=length, step=3)
        self.node = world.spawn(box, Panel(color=_NAVY, opacity=0.9, radius=10), self.view)
        self.rows: dict[Node, _Row] = {}
        for _ in range(length):
            line = world.spawn(Box(size=(width - 24, _ROW)), parent=self.node)
            for side, wide in enumerate((split, width - 24 - split)):
                label = Label(size=13, align="end" if side else "start", overflow="cut")
                world.spawn(Box(anchor=(side, 0.5), size=(wide, _ROW)), label, parent=line)

    def show(self, rows: Sequence[_Row]) -> None:
        self.view.total = len(rows)
        self.view.first = self.view.start(len(rows))
        self.rows = dict(zip(self.node.children.values(), rows[self.view.first :], strict=False))
        for line in self.node.children.values():
            line.visible = line in self.rows
        for line, row in self.rows.items():
            name, value = (each[Label] for each in line.children.values())
            name.text, name.color = row.name, _GOLD if row.is_lit else _WHITE
            value.text, value.color = row.value, _MIST


class Debugger(Screen):
    """Lies over a running game. If it `edits`, a click on a value types a new one, which is never saved."""

    def __init__(self, input: Input, keyboard: Keyboard, edits: bool) -> None:
        self.painter = Painter(widgets := World())
        self.selected: Node | None = None
        self._input, self._edits, self._menu = input, edits, Menu(self.painter, input, keyboard)
        self._tree, self._systems = (
            _Table(widgets, (0, 0), 290, 170, 21),
            _Table(widgets, (0, 1), 290, 200, 13),
        )
        self._values = _Table(widgets, (1, 0), 380, 140, 33)
        box = Box(anchor=(1, 1), offset=(-10, -10), size=(380, 30), padding=(10, 0))
        self._entry = widgets.spawn(box, Panel(color=_NAVY, border=2, border_color=_GOLD), TextBox(size=14))
        box = Box(anchor=(0.5, 1), offset=(-45, -10), size=(560, 0), padding=(12, 8))
        self._refusal = widgets.spawn(box, Panel(color=rgb("#7a1424")), Label(size=15, wrap=True))
        self._entry.visible = self._refusal.visible = False
        self._apply: Callable[[str], None] = lambda _: None
        self._world: World | None = None
        self._open: set[Node] = set()
        self._times: list[_Row] = []
        self._frames, self._due = 0, 0.0
        self.timings = Schedule.timings = Timings()

    @property
    def captures_input(self) -> bool:  # type: ignore[override]
        return self._menu.typing is not None

    def take(self, event: Event) -> bool:
        """Answers an event that is meant for it. The game gets the others."""
        if self._menu.typing and not isinstance(event, FocusEvent):
            if event.pressed("key:enter") or event.pressed("key:kp-enter"):
                self._finish(self._entry[TextBox].text)
            elif event.pressed("key:escape"):
                self._finish(None)
            else:
                self._menu.feed(event)
            return True
        (width, height), pointer = self.painter.size, self._input.pointer
        under = [*self.painter.at((pointer[0] * width, pointer[1] * height))] if pointer else []
        table = next((each for each in (self._tree, self._systems, self._values) if each.node in under), None)
        if table and isinstance(event, ScrollEvent):
            table.view.first = max(table.view.first - round(event.y * table.view.step), 0)
        elif table and event.pressed("mouse:left"):
            for row in filter(None, map(table.rows.get, under)):
                if row.on_click:
                    row.on_click()
        else:
            return False
        self._show()
        return True

    def refresh(self, now: float, size: tuple[int, int]) -> None:
        """Counts a frame, and a few times a second reads the world again."""
        self._frames += 1
        if now >= self._due:
            self._read_timings()
            self._frames, self._due = 0, now + _REFRESH_S
            self._show()
        self.painter.refresh(size)

    def close(self) -> None:
        Schedule.timings = None
        self.painter.world.close()

    def _read_timings(self) -> None:
        """Of the worlds that ran, the largest is the game's: the others are menus."""
        seconds = self.timings.seconds
        self._world = max(self.timings.worlds, key=lambda each: len(each.query(Node)), default=self._world)
        rows = [("MILLISECONDS A FRAME", seconds.total()), *seconds.most_common()]
        self._times = [
            _Row(name, f"{1000 * spent / self._frames:.2f}", is_lit=not n)
            for n, (name, spent) in enumerate(rows)
        ]
        self.timings.clear()

    def _show(self) -> None:
        if self.selected and not self.selected.alive:
            self.selected = None
        branches = [*self._branches(self._world.root, 0)] if self._world else []
        self._tree.show([_Row("LIVE TREE", is_lit=True), *branches])
        self._systems.show(self._times)
        self._values.show([*self._fields(self.selected)] if self.selected else [_Row("Click a node.")])

    def _branches(self, parent: Node, depth: int) -> Iterator[_Row]:
        for node in parent.children.values():
            mark = "   " if not node.children else "-  " if node in self._open else "+ "
            kinds = ", ".join(type(each).__name__ for each in _components(node))
            yield _Row(
                "   " * depth + mark + node.name, kinds, partial(self._select, node), node is self.selected
            )
            if node in self._open:
                yield from self._branches(node, depth + 1)

    def _select(self, node: Node) -> None:
        self._open = self._open ^ {node} if node is self.selected else self._open | {node}
        self.selected, self._values.view.first, self._refusal.visible = node, 0, False

    def _fields(self, node: Node) -> Iterator[_Row]:
        yield _Row(node.name, node.path, is_lit=True)
        parts: list[tuple[Any, list[str]]] = [(node, [*_NODE][:1]), (node.transform, [*_NODE][1:])]
        parts += [(each, [field.name for field in dataclasses.fields(each)]) for each in _components(node)]
        for owner, names in parts:
            if isinstance(owner, Component):
                yield _Row(type(owner).__name__, is_lit=True)
            for name in names:
                text = _text(getattr(owner, name, None))
                yield _Row(f"   {name}", text, partial(self._ask, owner, name, text) if self._edits else None)

    def _ask(self, owner: object, name: str, text: str) -> None:
        def apply(typed: str) -> None:
            kind = _NODE.get(name) if isinstance(owner, Node | Transform) else None
            kind = kind or get_type_hints(type(owner), include_extras=True)[name]
            text = typed if typed[0] in "[{'\"" else json.dumps(typed)
            value = parse(f"value: {text}", Path(name)).root.fields["value"]
            setattr(owner, name, validate(value, kind, {}, name))

        self._apply, self._entry.visible, self._menu.focus = apply, True, self._entry
        self._entry.add(TextBox(text=text, size=14, selection=(0, len(text)), limit=2000))

    def _finish(self, typed: str | None) -> None:
        self._entry.visible, self._menu.focus, self._refusal.visible = False, None, False
        try:
            if typed:
                self._apply(typed)
        except Exception as error:  # a game's own field may be of any type
            problems = getattr(error, "problems", ()) if isinstance(error, UserError) else ()
            self._refusal.visible = True
            self._refusal[Label].text = problems[0].message if problems else "That cannot be typed here."
        self._show()


def _components(node: Node) -> list[Any]:
    return [each for each in node.components if isinstance(each, Component) and each is not node.transform]


def _text(value: object) -> str:
    """Writes a value as a scene would, where it can."""
    match value:
        case float():
            return f"{value:.5g}"
        case bool() | None:
            return json.dumps(value)
        case str() | Path():
            return str(value)[:200]
        case Node():
            return value.path
        case tuple() | list() if len(value) <= 16:
            return f"[{', '.join(map(_text, value))}]"
    return reprlib.repr(value)
