"""The choices before a quick derby and the cage, and those that every game shares."""

from functools import partial
from pathlib import Path
from typing import Any

from beanball.app.shell import App
from beanball.content import Titles
from beanball.modes import start
from beanball.modes.run_file import TOUR
from beanball.replay.file import Mode
from beanball.screens.backdrop import Backdrop
from beanball.screens.batters import batter_choice, chosen_batter
from beanball.screens.coach import CalibrationCoach, LessonCoach
from beanball.screens.flow import Flow
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form
from beanball.screens.words import ball_options, pitch_options
from engine import DropEvent, Event


def chosen_difficulty(app: App) -> str:
    levels = app.content.tuning.difficulty
    return app.settings.difficulty if app.settings.difficulty in levels else next(iter(levels))  # type: ignore[return-value]


def difficulty_choice(app: App) -> Choice[str]:
    names = {name: name.upper() for name in app.content.tuning.difficulty}
    return Choice(names, partial(chosen_difficulty, app), lambda name: app.change_settings(difficulty=name))


def start_exercise(app: App, name: str) -> None:
    """Opens the cage for the `lesson` or the `calibration`."""
    coach = LessonCoach(app, partial(_play_the_tour, app)) if name == "lesson" else CalibrationCoach(app)
    session = start.cage(app.content, app.profile, batter=chosen_batter(app).id, exercise=True)
    session.change(forced_pitch="fastball")
    app.director.push(Flow(app, session, card=False, coach=coach))


def _play_the_tour(app: App) -> None:
    """Goes on with the saved Tour, or starts one at the first stake."""
    content, profile, batter = app.content, app.profile, chosen_batter(app).id
    tour = start.saved_run(content, profile, Mode.TOUR, TOUR) or start.new_run(
        content, profile, batter=batter, difficulty=chosen_difficulty(app), run=TOUR
    )
    app.director.push(Flow(app, tour))


class _MatchPage(Form):
    """A park and a pitcher. A park file dropped on the window joins the list."""

    place = "left"

    def __init__(self, app: App, backdrop: Backdrop, title: str) -> None:
        super().__init__(app, title)
        self._backdrop, content = backdrop, app.content
        self.picked |= {"park": content.parks.ids[0], "pitcher": content.parks.spec().pitcher}
        self._parks = Titles(content.parks)
        drop = "To play in a park of your own, drop its file on this window."
        self.choice("PARK", Choice(self._parks, lambda: self.picked["park"], self._go_to), drop)
        self.pick("PITCHER", "pitcher", Titles(content.pitchers))
        self.choice("BATTER", batter_choice(app))

    @property
    def matchup(self) -> dict[str, Any]:
        return {
            "park": self.picked["park"],
            "pitcher": self.picked["pitcher"],
            "batter": chosen_batter(self.app).id,
        }

    def refresh(self) -> None:
        content = self.app.content
        self._backdrop.show(
            content.parks.spec(self.picked["park"]), content.pitchers.spec(self.picked["pitcher"])
        )

    def take(self, event: Event) -> None:
        if isinstance(event, DropEvent) and event.paths:
            self.attempt(lambda: self._go_to(event.paths[0]))
        else:
            super().take(event)

    def _go_to(self, park: str | Path) -> None:
        """Raises UserError, and changes nothing, if the park is broken."""
        parks = self.app.content.parks
        if park not in self._parks.choices or parks.file(park).parent != parks.file().parent:
            parks.scene(park)
        spec = parks.spec(park)
        if park not in self._parks.choices:
            self._parks.choices.append(park)
        self.picked |= {"park": park, "pitcher": spec.pitcher}


class QuickPage(_MatchPage):
    """Starts a quick derby."""

    def __init__(self, app: App, backdrop: Backdrop, park: str | None = None) -> None:
        super().__init__(app, backdrop, "QUICK DERBY")
        if park is not None:
            self._go_to(park)
        self.choice("DIFFICULTY", difficulty_choice(app))
        self.menu.focus = self.button("PLAY BALL!", self._play, "ball")
        self.button("BACK", self.back, "left")

    def _play(self) -> None:
        app = self.app
        session = start.quick_derby(
            app.content, app.profile, difficulty=chosen_difficulty(app), **self.matchup
        )
        app.director.push(Flow(app, session))


class CagePage(_MatchPage):
    """Starts the cage, the lesson or the calibration."""

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app, backdrop, "BATTING CAGE")
        self.pick("PITCH", "forced_pitch", pitch_options(app.content))
        self.pick("SPECIAL BALL", "forced_ball", ball_options(app.content))
        self.menu.focus = self.button(
            "START HITTING", self._play, "ball", "No outs, no quota and no records."
        )
        lesson, calibrate = (partial(start_exercise, app, name) for name in ("lesson", "calibration"))
        self.button("LESSON", lesson, "bean", "Aim, timing and steering, in two minutes.")
        self.button("CALIBRATE", calibrate, "gear", "Ten swings measure your screen's lag.")
        self.button("BACK", self.back, "left")

    def _play(self) -> None:
        session = start.cage(self.app.content, self.app.profile, **self.matchup)
        session.change(forced_pitch=self.picked["forced_pitch"], forced_ball=self.picked["forced_ball"])
        self.app.director.push(Flow(self.app, session, card=False))
