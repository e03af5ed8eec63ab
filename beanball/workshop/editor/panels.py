"""All that the editor draws over the park."""

from collections.abc import Mapping, Sequence

from beanball.workshop.editor.inspector import Inspector
from beanball.workshop.editor.listing import clipped, width_of, write
from beanball.workshop.editor.tree import Tree
from beanball.workshop.editor.trial import Trial
from components.palette import GOLD, WHITE
from components.preferences import Preferences
from engine.errors import UserError
from engine.node import Node
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.scene import Scene
from engine.ui.canvas import Canvas, Point
from engine.ui.painter import Painter, canvas_size
from engine.ui.widgets import Box, Drawing, Label
from engine.values import Vec2
from engine.world import World

_GAP = 10
_ERROR_LINES = 8
_ERROR_WIDTH = 1600
"""Of one error before it is wrapped: about two lines."""


class Panels:
    def __init__(self, loader: SceneLoader, scene: Scene) -> None:
        self._world = World()
        self._root = loader.load("workshop/editor.yaml").spawn(self._world)
        self.painter = Painter(self._world)
        self.tree = Tree(self._root.find("Tree"), scene.root)
        self.inspector = Inspector(self._root.find("Inspector"))
        self._size: Point | None = None
        self._hints: Mapping[str, str] = {}

    def fit(self, pixels: tuple[int, int]) -> None:
        """Gives the lists whatever height the window leaves them."""
        if (size := canvas_size(pixels)) != self._size:
            self._size, trial = size, self._root.find("Trial")[Box]
            self.inspector.room = size[1] + trial.offset[1] - _GAP
            self.tree.room = self.inspector.room - trial.size[1] - _GAP
            self.tree.redraw()
            self.inspector.redraw()
        self.painter.paint(pixels)

    def under(self, pointer: Vec2) -> tuple[Node, Point] | None:
        """The panel at a point of the picture, and where in the panel that is."""
        x, y = pointer[0] * self.painter.size[0], pointer[1] * self.painter.size[1]
        for node, rect in reversed(self.painter.rects.items()):
            if node.parent is self._root and node.name != "Marker" and rect.contains((x, y)):
                return node, (x - rect.x, y - rect.y)
        return None

    def toggle(self) -> None:
        """Hides or shows the panels that cover the park."""
        for node in (self.tree.node, self.inspector.node, self._root.find("Trial")):
            node[Box].opacity = 1 - node[Box].opacity

    def say(self, status: str) -> None:
        self._root.find("Status")[Label].text = status

    def hint(self, keys: Mapping[str, str], pointer: Vec2) -> None:
        """Lists the keys; or, with the pointer on a value, gives the full place that set it."""
        bar, panel = self._root.find("Hints"), self.under(pointer)
        line = self.inspector.row_at(panel[1]) if panel and panel[0] is self.inspector.node else None
        bar[Label].text = str(line.origin) if line and line.origin else ""
        if (shown := {} if bar[Label].text else keys) != self._hints:
            self._hints = shown
            bar.add(Drawing(canvas=_key_list(shown, bar[Box].size)))

    def mark(self, canvas: Canvas) -> None:
        self._root.find("Marker").add(Drawing(canvas=canvas))

    def show_trial(self, trial: Trial, preferences: Preferences) -> None:
        rates, chart = self._root.find("Trial/Rates"), self._root.find("Trial/Chart")
        rates.add(Drawing(canvas=trial.rates(rates[Box].size)))
        chart.add(Drawing(canvas=trial.chart(chart[Box].size, preferences)))
        targets = self._root.find("Targets")
        targets[Label].text = trial.targets()
        targets.visible = bool(targets[Label].text)

    def show_errors(self, errors: Sequence[UserError]) -> None:
        lines = [clipped(line, _ERROR_WIDTH) for error in errors for line in _brief(error)]
        if len(lines) > _ERROR_LINES:
            lines[_ERROR_LINES - 1 :] = ["The terminal has the rest."]
        self._root.find("Error").visible = bool(lines)
        self._root.find("Error/Text")[Label].text = "\n".join(lines)

    def close(self) -> None:
        self._world.close()


def _brief(error: UserError) -> list[str]:
    if isinstance(error, SceneError):
        return [f"{each.origin.file.name}:{each.origin.line}   {each.message}" for each in error.problems]
    return [line for line in str(error).splitlines() if line.strip(" =")]


def _key_list(keys: Mapping[str, str], size: Point) -> Canvas:
    canvas, words = Canvas(), [(f"{key} ", job) for key, job in keys.items()]
    x = gap = (size[0] - sum(width_of(key + job) for key, job in words)) / (len(words) + 1)
    for key, job in words:
        write(canvas, key, (x, size[1] / 2), GOLD)
        write(canvas, job, (x + width_of(key), size[1] / 2), WHITE)
        x += width_of(key + job) + gap
    return canvas
