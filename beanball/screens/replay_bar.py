"""The buttons and the timeline over a replay."""

from collections.abc import Sequence

from beanball.app.shell import App
from beanball.replay.timeline import TimelinePitch
from beanball.view.icons import icon
from components.icon import Icon
from components.palette import GOLD, NAVY, SLATE, WHITE
from engine import ENGINE, Box, Canvas, Drawing, Label, Level, Node, Panel, Point
from rules.maths import clamp

_NAMES = {"previous-pitch": "BACK", "replay-pause": "PAUSE", "next-pitch": "NEXT", "save-gif": "GIF"}
"""Each button's action, and what it is called to a mouse."""
_MARGIN = 18


class ReplayBar(Level):
    """Shows where a replay stands and what can be done with it, and says what the pointer is on."""

    def __init__(self, app: App, timeline: Sequence[TimelinePitch]) -> None:
        self._app, self._timeline = app, timeline
        super().__init__(app, app.content.loader, "screens/replay-bar.yaml", plugins=ENGINE)
        self.buttons = dict(self.world.find("Deck/Buttons").children)
        self.track = self.world.find("Track")
        self._shown: object = None

    def action_at_pointer(self) -> str | None:
        return next((action for action, button in self.buttons.items() if self.points_at(button)), None)

    def points_at(self, node: Node) -> bool:
        rect = self.painter.rects.get(node)
        return rect is not None and self._app.input.pointer is not None and rect.contains(self._pointer())

    def position_at_pointer(self) -> float:
        """The place on the bar that the pointer is at, in pitches from the start."""
        left, _, width, _ = self.painter.rects[self.track]
        return clamp((self._pointer()[0] - left) / width) * len(self._timeline)

    def show(self, position: float, paused: bool, has_home_run: bool) -> None:
        app, count = self._app, len(self._timeline)
        self.painter.text_scale = app.settings.text_size
        self.painter.refresh(app.size)
        width, knob = max(self.painter.size[0] - 2 * _MARGIN, 1), self.track.find("Knob")[Box]
        knob.offset = round(position / count * width - knob.size[0] / 2, 1), 0
        where = f"PITCH {min(int(position) + 1, count):,} OF {count:,}"
        self.world.find("Deck/Where")[Label].text = f"{where}  -  PAUSED" if paused else where
        lit = self.action_at_pointer() if app.input.device == "mouse" else None
        state = width, paused, has_home_run, lit, app.input.device, app.input.pad
        if state != self._shown:
            if Drawing not in self.track or self.track[Box].size[0] != width:
                self.track[Box].size = size = width, self.track[Box].size[1]
                self.track.add(Drawing(canvas=_marks(self._timeline, size)))
            self._shown = state
            self._label(paused, has_home_run, lit)

    def _label(self, paused: bool, has_home_run: bool, lit: str | None) -> None:
        app, mouse = self._app, self._app.input.device == "mouse"
        for action, button in self.buttons.items():
            picture, plays = button.find("Icon"), paused and action == "replay-pause"
            shape = "right" if plays else picture[Icon].name
            picture.add(
                Drawing(canvas=icon(app.content.loader, shape, picture[Icon].color, picture[Box].size[0]))
            )
            name = "PLAY" if plays else _NAMES[action]
            button.find("Text")[Label].text = name if mouse else app.prompt(action).upper()
            button[Box].opacity = 1 if has_home_run or action != "save-gif" else 0.4
            button[Panel].border_color = GOLD if action == lit else NAVY
        scrub = "DRAG THE BAR" if mouse else "LEFT, RIGHT: SCRUB"
        skip = "CLICK TO SKIP" if mouse else f"{app.prompt('swing').upper()}: SKIP"
        self.world.find("Deck/Hint")[Label].text = f"{scrub}  -  {skip}"

    def _pointer(self) -> Point:
        (x, y), (width, height) = self._app.input.pointer or (0, 0), self.painter.size
        return x * width, y * height


def _marks(timeline: Sequence[TimelinePitch], size: Point) -> Canvas:
    """Gold for a home run, and a white tick where a round begins."""
    canvas, (width, height) = Canvas(), size
    each, middle = width / len(timeline), height / 2
    canvas.box((width / 2, middle), (width + 4, 12), SLATE, radius=6, border=2, border_color=NAVY)
    for index, entry in enumerate(timeline):
        if entry.is_home_run:
            canvas.box(((index + 0.5) * each, middle), (max(each - 2, 1), 6), GOLD, radius=2)
        if index and entry.round != timeline[index - 1].round:
            canvas.box((index * each, middle), (3, 16), WHITE, radius=1)
    return canvas
