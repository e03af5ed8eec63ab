"""The title screen. What it leads to is imported only when it is chosen, so that the game starts sooner."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from beanball.app.shell import App
from beanball.content import GlobalOptions
from beanball.modes.run_file import added_runs
from beanball.replay.file import Mode
from beanball.screens.backdrop import Backdrop
from beanball.screens.batter_card import show_batter
from beanball.screens.batters import batter_choice, chosen_batter
from beanball.screens.kit.form import Question
from beanball.screens.kit.page import Page, Prompt
from beanball.storage.folder import RUNS
from engine import Button, DropEvent, Event

if TYPE_CHECKING:
    from beanball.menus.mods.checker import PackChecker

_SAVED = {"Menu/Saved/Tour": Mode.TOUR, "Menu/Saved/Run": Mode.RUN}
_ROW_WIDTH = 560
_ENTRANCE_S = 2


def open_title(app: App, welcome: bool = True) -> None:
    backdrop = Backdrop(app, None, chosen_batter(app))
    app.director.reset(backdrop, TitlePage(app, backdrop))
    if welcome and not app.settings.lesson_offered:
        _welcome(app)
    # The park arrives a moment later, so the menu is in its place from the very first frame.
    cast(Page, app.director.top).world.tweens.advance(_ENTRANCE_S)


def _welcome(app: App) -> None:
    def answer(exercise: str | None) -> None:
        app.change_settings(lesson_offered=True)
        if exercise:
            from beanball.menus.setup import start_exercise

            start_exercise(app, exercise)

    text = "Learn to hit home runs in two minutes, at your own pace. The lesson is also in the batting cage."
    answers = {"TAKE THE LESSON": partial(answer, "lesson"), "NOT NOW": partial(answer, None)}
    app.director.push(Question(app, "WELCOME!", text, answers))


class TitlePage(Page):
    """The main menu, with the choice of batter."""

    layout = "title"

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app)
        self._backdrop = backdrop
        for _, (button,) in self.world.query(Button):
            self.commands[button.command] = partial(self._open, button.command)
        self.commands |= {"quit": app.quit, "back": self._point_at_quit}
        for action, way in (("next-tab", 1), ("previous-tab", -1)):
            self.shortcuts[action] = partial(self.adjust, self["Batter"], way)
        for path, mode in _SAVED.items():
            self.on(self[path], partial(self._continue, mode))
        self._checker: PackChecker | None = None
        self._unusable = defaultdict[GlobalOptions, set[Path]](set)
        """The saves that CONTINUE has tried in vain, by the packs then loaded."""
        self._look_for_runs()

    def refresh(self) -> None:
        batter = chosen_batter(self.app)
        self._backdrop.show(None, batter)
        self.offer("Batter", batter_choice(self.app))
        show_batter(self, self["Batter"], batter)

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("next-tab", "NEXT BATTER")

    def take(self, event: Event) -> None:
        # The batter's card would keep left and right for itself, so only the mouse goes there.
        self.menu.root = None if self.app.input.device == "mouse" else self["Menu"]
        if isinstance(event, DropEvent) and event.paths:
            from beanball.menus.records import watch

            self.attempt(lambda: watch(self.app, event.paths[0]))
        else:
            super().take(event)

    def update(self, now: float, dt: float) -> None:
        if self.app.dropped_packs:  # this runs under every menu, and under no game
            from beanball.menus.mods.page import show_mods

            show_mods(self.app, self._backdrop, self)
        if self.app.content.options.packs:
            self._check_packs()
        super().update(now, dt)

    def uncovered(self) -> None:
        super().uncovered()
        self._look_for_runs()

    def _check_packs(self) -> None:
        from beanball.menus.mods.checker import PackChecker

        self._checker = self._checker or PackChecker(self.app)
        before, top = self.app.content, self.app.director.top
        self._checker.update(may_offer=isinstance(top, Page) and top.layout in ("title", "mods"))
        if self.app.content is not before:
            self._look_for_runs()
            self.show()

    def _open(self, command: str) -> None:
        from beanball.menus.title_pages import PAGES

        self.app.director.push(PAGES[command](self.app, self._backdrop))

    def _saves(self, mode: Mode) -> set[Path]:
        """Takes files on trust, since opening a run would stall the title. An ended one gets its records."""
        profile = self.app.profile
        if not profile.folder.holds(RUNS):
            return set()
        from beanball.modes.run_save import has_ended, saved_files

        if any(has_ended(file.path) for file in saved_files(profile, mode)):
            from beanball.modes.start import saved_run

            saved_run(self.app.content, profile, mode)
        return {file.path for file in saved_files(profile, mode) if not has_ended(file.path)}

    def _look_for_runs(self) -> None:
        self["Menu/Runs/More"].visible = bool(added_runs(self.app.content))
        for path, mode in reversed(_SAVED.items()):
            button, saved = self[path], bool(self._saves(mode) - self._unusable[self.app.content.options])
            if saved and not button.visible:
                self.menu.focus = button
            button.visible = saved
        for row in self["Menu"].children.values():
            row.visible = any(each.visible for each in row.children.values())
            self.spread(row, _ROW_WIDTH)

    def _continue(self, mode: Mode) -> None:
        from beanball.modes.start import saved_run
        from beanball.screens.flow import Flow

        if saved := saved_run(self.app.content, self.app.profile, mode):
            self.app.director.push(Flow(self.app, saved))
        else:
            self._unusable[self.app.content.options] |= self._saves(mode)
            self._look_for_runs()

    def _point_at_quit(self) -> None:
        self.menu.focus = self["Menu/Rest/Quit"]
