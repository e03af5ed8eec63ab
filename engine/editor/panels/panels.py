"""All that the editor draws over the scene."""

import sys
from collections.abc import Mapping, Sequence

from engine import (
    TYPED,
    Box,
    Button,
    Canvas,
    Drawing,
    Game,
    Label,
    Level,
    Node,
    Panel,
    Point,
    Problem,
    Rect,
    SceneError,
    SceneLoader,
    TextBox,
    UserError,
    lay_out,
)
from engine.editor.panels.inspector import Inspector
from engine.editor.panels.toolbar import Toolbar
from engine.editor.panels.tree import EntityTree
from engine.editor.widgets import GOLD, SCENES, OnClick, clear, text, widget
from engine.gameplay.plugins import WIDGETS
from engine.plugin import vocabulary_of
from engine.ui.lettering import clipped

_LIST_MARGINS = 146
"""The height that a side panel's rows cannot have: the bars above and below, and its heading."""
_ERROR_LINES, _WARNINGS = 6, 3
_ERROR_WIDTH = 1600
"""Of one error before it is wrapped: about three lines."""
_STATUS_WIDTH = 600
_SEE_THROUGH = ("Overlay", "Marks", "Readout", "Hover", "Messages")


class Panels(Level):
    """Runs the editor's widgets. `panels["Tree"]` finds one of those in `scenes/panels.yaml`."""

    def __init__(self, game: Game) -> None:
        super().__init__(
            game, SceneLoader(vocabulary_of([WIDGETS]), [SCENES]), "panels.yaml", plugins=[WIDGETS]
        )
        icons = self.loader.load_data("icons.yaml", dict[str, list[list[Point]]])
        self.toolbar = Toolbar(self["Toolbar"], icons, self.label)
        self.tree = EntityTree(self["Tree"])
        self.inspector = Inspector(self["Inspector"])
        self.popup: Popup | None = None
        self._hints: object = None
        self.world.signals.connect(TYPED, lambda _: self.popup.changed() if self.popup else None)

    def __getitem__(self, path: str) -> Node:
        return self.world.find(path)

    def label(self, keys: str) -> str:
        """Spells the first of a command's keys as this keyboard does."""
        if (keys := keys.partition(" ")[0]) and "+" not in keys:
            return self.game.label(f"key:{keys}")
        return keys.replace("ctrl", "cmd" if sys.platform == "darwin" else "ctrl").title()

    def open(self, popup: "Popup | None") -> None:
        """Shows a popup in place of any other, and gives it the keyboard."""
        if self.popup is not None:
            self.popup.node.visible = False
        if popup is not None:
            popup.node.visible = True
        self.popup, self["Shade"].visible = popup, popup is not None and popup.is_shaded
        self.menu.focus = popup.field if popup else None

    def fit(self) -> None:
        """Lays the panels out, and gives the lists whatever height the window leaves them."""
        self.painter.refresh(self.game.size)
        (width, height), dock = self.painter.size, self.painter.rects.get(self["Dock"])
        self["Toolbar"][Box].size, self["Hints"][Box].size = (width, 42), (width - 20, 30)
        self.inspector.fit(height - _LIST_MARGINS)
        self.tree.fit(height - _LIST_MARGINS - (dock.height + 10 if dock else 0))
        self.painter.refresh()

    def under(self, point: Point) -> Node | None:
        """Finds the panel that covers the scene at a point of the canvas."""
        tops = (node for node in self.painter.at(point) if node.parent is self.world.root)
        return next((node for node in tops if node.name not in _SEE_THROUGH), None)

    def buttons(self, panel: Node | None) -> dict[Node, Rect]:
        """Lists a panel's buttons that are in view, with their places."""
        self.painter.refresh()
        rects = self.painter.rects
        return (
            {node: rects[node] for node in panel.walk() if OnClick in node and node in rects} if panel else {}
        )

    def button_at(self, point: Point) -> tuple[Node, Rect] | None:
        """Finds the button that a click would reach, and its place."""
        buttons = reversed(self.buttons(self.under(point)).items())
        return next((each for each in buttons if each[1].contains(point)), None)

    def click(self, point: Point) -> None:
        """Presses the button at a point, if there is one."""
        if (found := self.button_at(point)) and found[0][Button].enabled:
            found[0][OnClick].act(found[1])

    def toggle(self) -> None:
        """Hides or shows the panels that cover the scene."""
        for name in ("Tree", "Inspector", "Dock"):
            self[name][Box].opacity = 1 - self[name][Box].opacity

    def say(self, words: str, is_bad: bool = False) -> None:
        """Sets the status line."""
        node = self.write("Messages/Status", words)
        node[Panel].border = 2 * is_bad
        node[Box].size = _STATUS_WIDTH * (lay_out(words).width * node[Label].size > _STATUS_WIDTH - 32), 0

    def write(self, path: str, words: str) -> Node:
        """Sets a label, which is hidden while it is empty."""
        self[path].visible, self[path][Label].text = bool(words), words
        return self[path]

    def hint(self, lit: Rect | None, words: str, keys: Mapping[str, str]) -> None:
        """Lights the button under the pointer and says what it is for; with no words, lists the keys."""
        hover, self["Hints"][Label].text = self["Hover"], words
        hover.visible = lit is not None
        if lit is not None:
            hover[Box].offset, hover[Box].size = lit[:2], lit[2:]
        if (shown := {} if words else keys) != self._hints:
            self._hints, bar = shown, clear(self["Hints"])
            for key, job in shown.items():
                pair = widget(bar, stack="row", gap=7)
                widget(pair, text(key, GOLD))
                widget(pair, text(job))

    def overlay(self, canvas: Canvas, marks: Canvas, readout: str, pointer: Point) -> None:
        """Shows the handles, marks over the panels, and what a drag has come to below the pointer."""
        self["Marks"].add(Drawing(canvas=marks))
        self["Overlay"].add(Drawing(canvas=canvas))
        if self.write("Readout", readout).visible:
            width, height = self.painter.size
            self["Readout"][Box].offset = pointer[0] - width / 2, pointer[1] + 44 - height / 2

    def show_warnings(self, warnings: Sequence[Problem]) -> None:
        """Lists the first few things that `check` would warn of."""
        lines = [clipped(line, _ERROR_WIDTH, 14) for line in _brief(SceneError(warnings))[: _WARNINGS + 1]]
        lines[_WARNINGS:] = ["The check command lists the rest."] * (len(lines) > _WARNINGS)
        self.write("Messages/Warnings", "\n".join(lines))

    def show_errors(self, errors: Sequence[UserError]) -> None:
        """Lists what is wrong with the last save."""
        lines = [clipped(line, _ERROR_WIDTH, 14) for error in errors for line in _brief(error)]
        if len(lines) > _ERROR_LINES:
            lines[_ERROR_LINES - 1 :] = ["The terminal has the rest."]
        self["Messages/Error"].visible = self.write("Messages/Error/Text", "\n".join(lines)).visible


class Popup:
    """Takes the keyboard while its panel is open. Esc, or a click anywhere else, closes it."""

    is_shaded = False

    def __init__(self, panels: Panels, name: str) -> None:
        self.panels, self.node = panels, panels[name]
        self.field = next((each for each in self.node.walk() if TextBox in each), None)
        self.box = self.field[TextBox] if self.field else TextBox()
        self.box.text = ""

    def key(self, name: str, shift: bool) -> None:
        """Takes a key, such as `enter`, before its text box does."""
        if name == "escape":
            self.panels.open(None)

    def changed(self) -> None:
        """Runs when its text has changed."""

    def leave(self) -> bool:
        """Runs on a click elsewhere. False keeps it open."""
        return True


def _brief(error: UserError) -> list[str]:
    if isinstance(error, SceneError):
        return [f"{each.origin.file.name}:{each.origin.line}   {each.message}" for each in error.problems]
    return [line for line in str(error).splitlines() if line.strip(" =")]
