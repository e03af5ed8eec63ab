"""The choices before a run, a quick derby and the cage."""

from functools import partial
from pathlib import Path
from typing import Any

from beanball.app.shell import App
from beanball.modes import start
from beanball.screens.backdrop import Backdrop
from beanball.screens.coach import CalibrationCoach, Coach, LessonCoach
from beanball.screens.flow import Flow
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form, Question
from beanball.screens.words import ball_options, pitch_options
from components.palette import MIST
from engine.input.events import DropEvent, Event
from rules.specs import BatterSpec


def chosen_batter(app: App) -> BatterSpec:
    batters = app.content.batters
    return batters.spec(app.settings.batter if app.settings.batter in batters.ids else None)


def chosen_difficulty(app: App) -> str:
    levels = app.content.tuning.difficulty
    return app.settings.difficulty if app.settings.difficulty in levels else next(iter(levels))  # type: ignore[return-value]


def batter_choice(app: App) -> Choice[str]:
    names = {batter.id: batter.name.upper() for batter in app.content.batters}
    return Choice(names, lambda: chosen_batter(app).id, lambda name: app.change_settings(batter=name))


def difficulty_choice(app: App) -> Choice[str]:
    names = {name: name.upper() for name in app.content.tuning.difficulty}
    return Choice(names, partial(chosen_difficulty, app), lambda name: app.change_settings(difficulty=name))


def start_lesson(app: App) -> None:
    _start_exercise(app, LessonCoach(app))


def start_calibration(app: App) -> None:
    _start_exercise(app, CalibrationCoach(app))


def _start_exercise(app: App, coach: Coach) -> None:
    session = start.cage(app.content, app.profile, batter=chosen_batter(app).id)
    session.change(forced_pitch="fastball")
    app.director.push(Flow(app, session, card=False, coach=coach))


class RunPage(Form):
    """Starts a run, at a chosen difficulty."""

    place = "left"

    def __init__(self, app: App) -> None:
        super().__init__(app, "NEW RUN")
        self.note("Five parks, each with a pitcher and then its boss. Spend your coins between rounds.")
        self.choice("DIFFICULTY", difficulty_choice(app))
        self._terms = self.note("", MIST)
        self.menu.focus = self.button("PLAY BALL!", self._play, "ball")
        self.button("BACK", self.back, "left")

    def refresh(self) -> None:
        name = chosen_difficulty(self.app)
        level, best = (
            self.app.content.tuning.difficulty[name],
            self.app.profile.career.read().totals("run", name),
        )
        terms = f"Quotas x{level.quota:g}. Special balls x{level.ball_odds:g}."
        ring = f"The ring strays about {level.hint_error * 100:.0f} cm."
        record = f"Your best is {best.best_score:,}, and you have won {best.wins} of {best.games}."
        self.say(self._terms, f"{terms} {ring}\n{record if best.games else 'You have no record here yet.'}")

    def _play(self) -> None:
        app = self.app
        if saved := start.saved_run(app.content, app.profile):

            def replace() -> None:
                saved.abandon()
                self._start()

            text = f"Your saved run is at {saved.caption.lower()}. A new one gives it up."
            answers = {"START A NEW RUN": replace, "KEEP THE SAVED RUN": None}
            app.director.push(Question(app, "GIVE IT UP?", text, answers, default=-1))
        else:
            self._start()

    def _start(self) -> None:
        app = self.app
        run = start.new_run(
            app.content, app.profile, batter=chosen_batter(app).id, difficulty=chosen_difficulty(app)
        )
        app.director.replace(Flow(app, run))


class _MatchPage(Form):
    """A park and a pitcher. A park file dropped on the window joins the list."""

    place = "left"

    def __init__(self, app: App, backdrop: Backdrop, title: str) -> None:
        super().__init__(app, title)
        self._backdrop, content = backdrop, app.content
        self.picked: dict[str, Any] = {"park": content.parks.ids[0], "pitcher": content.parks.spec().pitcher}
        self._parks: dict[str | Path, str] = {park.id: park.name.upper() for park in content.parks}
        drop = "To play in a park of your own, drop its file on this window."
        self.choice("PARK", Choice(self._parks, lambda: self.picked["park"], self._go_to), drop)
        self.pick("pitcher", {pitcher.id: pitcher.name.upper() for pitcher in content.pitchers})
        self.choice("BATTER", batter_choice(app))

    def pick(self, key: str, options: dict[Any, str], name: str = "") -> None:
        self.picked.setdefault(key, next(iter(options)))
        self.choice(
            name or key.upper(),
            Choice(options, partial(self.picked.get, key), partial(self.picked.__setitem__, key)),
        )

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
        if park not in self._parks or parks.file(park).parent != parks.file().parent:
            parks.scene(park)
        spec = parks.spec(park)
        self._parks[park] = spec.name.upper()
        self.picked |= {"park": park, "pitcher": spec.pitcher}


class QuickPage(_MatchPage):
    """Starts a quick derby."""

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app, backdrop, "QUICK DERBY")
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
        self.pick("forced_pitch", pitch_options(app.content), "PITCH")
        self.pick("forced_ball", ball_options(app.content), "SPECIAL BALL")
        self.menu.focus = self.button(
            "START HITTING", self._play, "ball", "No outs, no quota and no records."
        )
        self.button("LESSON", partial(start_lesson, app), "bean", "Aim, timing and steering, in a minute.")
        self.button(
            "CALIBRATE", partial(start_calibration, app), "gear", "Ten swings measure your screen's lag."
        )
        self.button("BACK", self.back, "left")

    def _play(self) -> None:
        session = start.cage(self.app.content, self.app.profile, **self.matchup)
        session.change(forced_pitch=self.picked["forced_pitch"], forced_ball=self.picked["forced_ball"])
        self.app.director.push(Flow(self.app, session, card=False))
