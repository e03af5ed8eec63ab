"""The title screen."""

from collections.abc import Callable, Sequence
from functools import partial

from beanball.app.shell import App
from beanball.modes.run_file import CLASSIC, TOUR, run_files
from beanball.modes.start import saved_run
from beanball.replay.file import Mode
from beanball.screens import setup
from beanball.screens.backdrop import Backdrop
from beanball.screens.batter_card import show_batter
from beanball.screens.daily import DailyPage
from beanball.screens.flow import Flow
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form, Question
from beanball.screens.kit.page import Page, Prompt
from beanball.screens.records import RecordsPage, watch
from beanball.screens.run import RunPage
from beanball.screens.settings import SettingsPage
from beanball.screens.short.drill_menu import DrillsPage
from beanball.screens.short.party_setup import PartyPage
from engine.director import Screen
from engine.input.events import DropEvent, Event
from engine.ui.widgets import Box

_SAVED = {"Menu/Saved/Tour": Mode.TOUR, "Menu/Saved/Run": Mode.RUN}
_ROW_WIDTH, _GAP = 560, 10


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
        added = [name for name in run_files(app.content) if name not in (TOUR, CLASSIC)]
        pages: dict[str, Callable[[], Screen]] = {
            "tour": lambda: RunPage(app, backdrop, TOUR),
            "run": lambda: RunPage(app, backdrop, CLASSIC),
            "more": lambda: _more_runs(app, backdrop, added),
            "daily": lambda: DailyPage(app, backdrop),
            "quick": lambda: setup.QuickPage(app, backdrop),
            "cage": lambda: setup.CagePage(app, backdrop),
            "drills": lambda: DrillsPage(app),
            "party": lambda: PartyPage(app, backdrop),
            "records": lambda: RecordsPage(app),
            "settings": lambda: SettingsPage(app),
        }
        for command, page in pages.items():
            self.commands[command] = lambda page=page: push(page())  # type: ignore[misc]
        self.commands |= {"quit": app.quit, "back": self._point_at_quit}
        for path, mode in _SAVED.items():
            self.on(self[path], partial(self._continue, mode))
        self["Menu/Runs/More"].visible = bool(added)
        self._look_for_runs()

    def refresh(self) -> None:
        batter = setup.chosen_batter(self.app)
        self._backdrop.show(self.app.content.parks.spec(), batter)
        self.offer("Batter", setup.batter_choice(self.app))
        show_batter(self, self["Batter"], batter)

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("next-tab", "NEXT BATTER")

    def take(self, event: Event) -> None:
        # The batter's card would keep left and right for itself, so only the mouse goes there.
        self.menu.root = None if self.app.input.device == "mouse" else self["Menu"]
        if way := event.pressed("next-tab") - event.pressed("previous-tab"):
            self.adjust(self["Batter"], way)
        elif isinstance(event, DropEvent) and event.paths:
            self.attempt(lambda: watch(self.app, event.paths[0]))
        else:
            super().take(event)

    def uncovered(self) -> None:
        super().uncovered()
        self._look_for_runs()

    def _look_for_runs(self) -> None:
        for path, mode in reversed(_SAVED.items()):
            button, saved = self[path], saved_run(self.app.content, self.app.profile, mode)
            if saved and not button.visible:
                self.menu.focus = button
            button.visible = saved is not None
        for row in self["Menu"].children.values():
            buttons = [each for each in row.children.values() if each.visible]
            row.visible = bool(buttons)
            for button in buttons:
                button[Box].size = (_ROW_WIDTH + _GAP) / len(buttons) - _GAP, button[Box].size[1]

    def _continue(self, mode: Mode) -> None:
        if saved := saved_run(self.app.content, self.app.profile, mode):
            self.app.director.push(Flow(self.app, saved))
        else:
            self._look_for_runs()

    def _point_at_quit(self) -> None:
        self.menu.focus = self["Menu/Rest/Quit"]


def _more_runs(app: App, backdrop: Backdrop, runs: Sequence[str]) -> Form:
    """Leads to the runs that mods add. A broken one says what is wrong when it is chosen."""
    if len(runs) == 1:
        return RunPage(app, backdrop, runs[0])
    form = Form(app, "MORE RUNS")
    picked = [runs[0]]
    names = {run: run.replace("-", " ").upper() for run in runs}
    form.choice("RUN", Choice(names, lambda: picked[0], partial(picked.__setitem__, 0)))
    form.menu.focus = form.button(
        "CHOOSE", lambda: app.director.replace(RunPage(app, backdrop, picked[0])), "trophy"
    )
    form.button("BACK", form.back, "left")
    return form
