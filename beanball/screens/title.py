"""The title screen."""

from collections.abc import Callable, Sequence

from beanball.app.shell import App
from beanball.modes.start import saved_run
from beanball.screens import setup
from beanball.screens.backdrop import Backdrop
from beanball.screens.daily import DailyPage
from beanball.screens.flow import Flow
from beanball.screens.kit.form import Question
from beanball.screens.kit.page import Page, Prompt
from beanball.screens.records import RecordsPage, watch
from beanball.screens.settings import SettingsPage
from components.palette import GOLD, MIST, SLATE
from engine.director import Screen
from engine.input.events import DropEvent, Event
from engine.ui.canvas import Canvas, Point
from rules.maths import ramp
from rules.specs import BatterSpec

_STATS = {
    "POWER": ("power", 0.9, 1.06),
    "CONTACT": ("contact", 0.4, 1.5),
    "TIMING": ("timing_window", 0.05, 0.15),
}
"""Each bar's stat, and the values at which it is empty and full."""


def open_title(app: App, welcome: bool = True) -> None:
    backdrop = Backdrop(app, app.content.parks.spec(), setup.chosen_batter(app))
    app.director.reset(backdrop, TitlePage(app, backdrop))
    if welcome and not app.settings.lesson_offered:
        _welcome(app)


def _welcome(app: App) -> None:
    def then(action: Callable[[App], None] | None) -> Callable[[], None]:
        def answer() -> None:
            app.change_settings(lesson_offered=True)
            if action:
                action(app)

        return answer

    text = "The lesson takes a minute. Calibration takes ten swings, and makes up for a slow screen."
    answers = {
        "TAKE THE LESSON": then(setup.start_lesson),
        "CALIBRATE": then(setup.start_calibration),
        "NOT NOW": then(None),
    }
    app.director.push(Question(app, "WELCOME!", f"{text} Both are in the batting cage too.", answers))


class TitlePage(Page):
    """The main menu, with the choice of batter."""

    scene = "title"

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app)
        self._backdrop, push = backdrop, app.director.push
        pages: dict[str, Callable[[], Screen]] = {
            "run": lambda: setup.RunPage(app),
            "daily": lambda: DailyPage(app, backdrop),
            "quick": lambda: setup.QuickPage(app, backdrop),
            "cage": lambda: setup.CagePage(app, backdrop),
            "records": lambda: RecordsPage(app),
            "settings": lambda: SettingsPage(app),
        }
        for command, page in pages.items():
            self.commands[command] = lambda page=page: push(page())  # type: ignore[misc]
        self.commands |= {"continue": self._continue, "quit": app.quit, "back": self._point_at_quit}
        self.offer("Batter", setup.batter_choice(app))
        self._look_for_a_run()

    def refresh(self) -> None:
        content, batter = self.app.content, setup.chosen_batter(self.app)
        self._backdrop.show(content.parks.spec(), batter)
        self.say("Batter/Style", batter.style(content.tuning.batting))
        self.say("Batter/Blurb", batter.blurb)
        self.paint("Batter/Stats", lambda size: _stat_bars(batter, size))

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("right", "NEXT BATTER")

    def take(self, event: Event) -> None:
        if way := event.pressed("right") - event.pressed("left"):
            self.adjust(self["Batter"], way)
        elif isinstance(event, DropEvent) and event.paths:
            self.attempt(lambda: watch(self.app, event.paths[0]))
        else:
            super().take(event)

    def uncovered(self) -> None:
        super().uncovered()
        self._look_for_a_run()

    def _look_for_a_run(self) -> None:
        button, saved = self["Menu/Continue"], saved_run(self.app.content, self.app.profile)
        if saved and not button.visible:
            self.menu.focus = button
        button.visible = saved is not None

    def _continue(self) -> None:
        if saved := saved_run(self.app.content, self.app.profile):
            self.app.director.push(Flow(self.app, saved))
        else:
            self._look_for_a_run()

    def _point_at_quit(self) -> None:
        self.menu.focus = self["Menu/Quit"]


def _stat_bars(batter: BatterSpec, size: Point) -> Canvas:
    canvas, each = Canvas(), size[0] / len(_STATS)
    for place, (name, (field, empty, full)) in enumerate(_STATS.items()):
        left, length, y = each * place + 16, each - 32, size[1] - 8
        canvas.text(name, (left + length / 2, 9), 13, MIST)
        canvas.line([(left, y), (left + length, y)], 12, SLATE)
        canvas.line([(left, y), (left + length * ramp(getattr(batter, field), empty, full), y)], 8, GOLD)
    return canvas
