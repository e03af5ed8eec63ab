"""The editor's commands, and the row of buttons along the top that shows some of them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from engine import Button, Node
from engine.editor.widgets import (
    GOLD,
    NAVY,
    SLATE,
    WHITE,
    Strokes,
    clear,
    clickable,
    icon,
    plate,
    text,
    widget,
)

GROUPS = "modes", "switches", "edits", "history", "run"
"""The toolbar's sections, from the left. The last keeps to the right."""


class EditorCommand(NamedTuple):
    """Gives the editor a key, and a toolbar button too if it has a `group`."""

    name: str
    keys: str
    """Such as `ctrl+shift+z ctrl+y`. The first is the one that is shown. It may be empty."""
    act: Callable[[], object]
    hint: str
    group: str = ""
    """The toolbar's `modes`, `switches`, `edits`, `history` or `run`; or `menu`, `view` or `inspector`."""
    enabled: Callable[[], bool] = lambda: True
    lit: Callable[[], bool] = lambda: False
    icon: Strokes = ()
    """Lines on a square of 100 units."""


class Toolbar:
    """Keeps a button for each command that has a group."""

    def __init__(self, node: Node, icons: Mapping[str, Strokes], label: Callable[[str], str]) -> None:
        self.node, self._icons, self._label = node, icons, label
        self._shown: object = None

    def show(self, commands: Sequence[EditorCommand]) -> None:
        """Makes the buttons again if any has been lit, dimmed or put out."""
        buttons = [each for group in GROUPS for each in commands if each.group == group]
        if (state := [(each.name, each.lit(), each.enabled()) for each in buttons]) == self._shown:
            return
        self._shown, left, right = state, clear(self.node.find("Left")), clear(self.node.find("Right"))
        for group, members in groupby(buttons, lambda each: each.group):
            if left.children and group != GROUPS[-1]:
                widget(widget(left, size=(10, 22)), plate(SLATE), size=(1.5, 22))
            for command in members:
                self._add(right if group == GROUPS[-1] else left, command)

    def _add(self, parent: Node, command: EditorCommand) -> None:
        ink, name = NAVY if command.lit() else WHITE, command.name
        node = widget(parent, plate(GOLD, command.lit(), 7), size=(0, 30), padding=(7, 0), stack="row", gap=5)
        widget(node, icon(command.icon or self._icons.get(name.lower(), ()), ink, 18, 0), size=(18, 18))
        widget(node, text(name, ink, 13))
        hint = ":   ".join(filter(None, [self._label(command.keys), command.hint]))
        clickable(node, name, lambda _: command.act(), hint)[Button].enabled = command.enabled()
