"""The menu that the right button opens, so that no command needs its key."""

from collections.abc import Sequence
from functools import partial

from engine import Box, Button, Point, Rect
from engine.editor.panels.panels import Panels, Popup
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.widgets import (
    FAINT,
    GOLD,
    MIST,
    ROW,
    SLATE,
    WHITE,
    cell,
    clear,
    clickable,
    plate,
    text,
    widget,
)

_WIDTH = 214


class CommandMenu(Popup):
    """Lists commands in sections, each with its key. Those that cannot be used just now are dimmed."""

    def __init__(
        self, panels: Panels, sections: Sequence[Sequence[EditorCommand]], corner: Point | None = None
    ) -> None:
        """With no `corner`, it drops from the toolbar."""
        super().__init__(panels, "Menu")
        clear(self.node)
        for section in filter(None, sections):
            if self.node.children:
                widget(widget(self.node, size=(_WIDTH, 5)), plate(SLATE), size=(_WIDTH, 1.5))
            for command in section:
                self._add(command)
        panels.open(self)
        panels.fit()
        own, (width, height) = panels.painter.rects[self.node], panels.painter.size
        corner = corner or ((panels.game.input.pointer or (0.5, 0))[0] * width - 30, 44)
        self.node[Box].offset = (
            min(corner[0], width - own.width - 8),
            min(corner[1], height - own.height - 42),
        )

    def _add(self, command: EditorCommand) -> None:
        row, is_enabled = widget(self.node, size=(_WIDTH, ROW)), command.enabled()
        cell(
            row, 6, _WIDTH - 12, text(command.name, GOLD if command.lit() else WHITE if is_enabled else FAINT)
        )
        cell(
            row,
            6,
            _WIDTH - 12,
            text(self.panels.label(command.keys), MIST if is_enabled else FAINT, 11, align="end"),
        )
        clickable(row, command.name, partial(self._run, command), command.hint)[Button].enabled = is_enabled

    def _run(self, command: EditorCommand, _: Rect) -> None:
        self.panels.open(None)
        self.panels.fit()
        if command.enabled():  # The scene may have been saved elsewhere meanwhile.
            command.act()
