"""All that the editor draws over the scene."""

from collections.abc import Callable, Mapping, Sequence

from beanball.view.icons import Sheet
from beanball.workshop.editor.drawing import clipped, draw_text, width_of
from beanball.workshop.editor.inspector import Inspector
from beanball.workshop.editor.pane import Pane, Spot
from beanball.workshop.editor.toolbar import Toolbar
from beanball.workshop.editor.tree import Tree
from beanball.workshop.editor.trial import Trial
from components.palette import GOLD, WHITE
from components.preferences import Preferences
from engine import (
    Box,
    Canvas,
    Drawing,
    Label,
    Node,
    Painter,
    Panel,
    Point,
    SceneError,
    SceneLoader,
    UserError,
    World,
)
from engine.ui.painter import canvas_size

_GAP = 10
_ERROR_LINES = 6
_ERROR_WIDTH = 1600
"""Of one error before it is wrapped: about three lines."""
_STATUS_WIDTH = 600
_SEE_THROUGH = ("Marker", "Hover", "Messages")


class Panels:
    def __init__(self, loader: SceneLoader, label: Callable[[str], str]) -> None:
        self._world = World()
        self._root = loader.load("workshop/editor.yaml").spawn(self._world)
        self.painter = Painter(self._world)
        self.toolbar = Toolbar(self["Toolbar"], loader.load_data("workshop/icons/tools.yaml", Sheet), label)
        self.tree = Tree(self["Tree"])
        self.inspector = Inspector(self["Inspector"])
        self.top: Pane | None = None
        """The one that has the keyboard, and that a click anywhere else closes."""
        self._fitted: object = None
        self._hints: object = None

    def __getitem__(self, path: str) -> Node:
        return self._root.find(path)

    def open(self, pane: Pane | None) -> None:
        if self.top is not None:
            self.top.node.visible = False
        if pane is not None:
            pane.node.visible = True
        self.top, self["Shade"].visible = pane, pane is not None and pane.node.name in ("Catalogue", "Help")

    def fit(self, pixels: tuple[int, int]) -> None:
        """Gives the lists whatever height the window leaves them."""
        trial, size = self["Trial"], canvas_size(pixels)
        if (size, trial.visible) != self._fitted:
            self._fitted = size, trial.visible
            self["Toolbar"][Box].size = size[0], self["Toolbar"][Box].size[1]
            self["Hints"][Box].size = size[0] - 2 * _GAP, self["Hints"][Box].size[1]
            self.inspector.room = size[1] + trial[Box].offset[1] - self.tree.node[Box].offset[1]
            self.tree.room = self.inspector.room - (trial[Box].size[1] + _GAP) * trial.visible
            self.tree.redraw()
            self.inspector.redraw()
        self.painter.paint(pixels)

    def under(self, point: Point) -> Pane | None:
        for node, rect in reversed(self.painter.rects.items()):
            if node.parent is self._root and node.name not in _SEE_THROUGH and rect.contains(point):
                panes = (self.top, self.toolbar, self.tree, self.inspector)
                return next((pane for pane in panes if pane and pane.node is node), Pane(node))
        return None

    def spots(self, pane: Pane | None) -> list[Spot]:
        """A panel's spots, with their places on the whole canvas."""
        if pane is None or (frame := self.painter.rects.get(pane.node)) is None:
            return []
        moved = (
            (each, each.rect._replace(x=each.rect.x + frame.x, y=each.rect.y + frame.y))
            for each in pane.spots
        )
        return [each._replace(rect=rect) for each, rect in moved]

    def spot_at(self, point: Point) -> Spot | None:
        return next(
            (each for each in reversed(self.spots(self.under(point))) if each.rect.contains(point)), None
        )

    def toggle(self) -> None:
        """Hides or shows the panels that cover the scene."""
        for name in ("Tree", "Inspector", "Trial"):
            self[name][Box].opacity = 1 - self[name][Box].opacity

    def say(self, text: str, is_bad: bool = False) -> None:
        node = self["Messages/Status"]
        node.visible, node[Label].text, node[Panel].border = bool(text), text, 2 * is_bad
        node[Box].size = _STATUS_WIDTH * (width_of(text, node[Label].size) > _STATUS_WIDTH - 32), 0

    def hint(self, spot: Spot | None, text: str, keys: Mapping[str, str]) -> None:
        """Lights the spot under the pointer and says what it is for; with nothing to say, lists the keys."""
        if (spot and spot.rect, text, keys, self.painter.size) == self._hints:
            return
        self._hints = spot and spot.rect, text, keys, self.painter.size
        hover, bar = self["Hover"], self["Hints"]
        hover.visible = spot is not None
        if spot is not None:
            hover[Box].offset, hover[Box].size = spot.rect[:2], spot.rect[2:]
        bar[Label].text = clipped(text, bar[Box].size[0] * 1.15)
        bar.add(Drawing(canvas=_key_list({} if text else keys, bar[Box].size)))

    def mark(self, canvas: Canvas) -> None:
        self["Marker"].add(Drawing(canvas=canvas))

    def show_trial(self, trial: Trial | None, preferences: Preferences) -> None:
        self["Trial"].visible = trial is not None
        if trial is not None:
            rates, chart = self["Trial/Rates"], self["Trial/Chart"]
            rates.add(Drawing(canvas=trial.rates(rates[Box].size)))
            chart.add(Drawing(canvas=trial.chart(chart[Box].size, preferences)))

    def report(self, text: str) -> None:
        self["Report"].visible, self["Report"][Label].text = bool(text), text

    def show_errors(self, errors: Sequence[UserError]) -> None:
        lines = [clipped(line, _ERROR_WIDTH) for error in errors for line in _brief(error)]
        if len(lines) > _ERROR_LINES:
            lines[_ERROR_LINES - 1 :] = ["The terminal has the rest."]
        self["Messages/Error"].visible = bool(lines)
        self["Messages/Error/Text"][Label].text = "\n".join(lines)

    def close(self) -> None:
        self._world.close()


def _brief(error: UserError) -> list[str]:
    if isinstance(error, SceneError):
        return [f"{each.origin.file.name}:{each.origin.line}   {each.message}" for each in error.problems]
    return [line for line in str(error).splitlines() if line.strip(" =")]


def _key_list(keys: Mapping[str, str], size: Point) -> Canvas:
    canvas, words = Canvas(), [(f"{key}  ", job) for key, job in keys.items()]
    spare = size[0] - sum(width_of(key + job) for key, job in words)
    gap = min(spare / (len(words) + 1), 48)
    x = (spare - gap * (len(words) - 1)) / 2
    for key, job in words:
        draw_text(canvas, key, (x, size[1] / 2), GOLD)
        draw_text(canvas, job, (x + width_of(key), size[1] / 2), WHITE)
        x += width_of(key + job) + gap
    return canvas
