"""The pause menu, and the dev menu."""

from collections.abc import Sequence
from functools import partial

from beanball.modes.session import Session, Stage
from beanball.screens.flow_control import FlowControl
from beanball.screens.kit.choice import SWITCH, Choice, Slider
from beanball.screens.kit.form import Form, Question
from beanball.screens.kit.page import Prompt
from beanball.screens.run_panels import show_run
from beanball.screens.settings import SettingsPage
from beanball.screens.words import ball_options, pitch_options
from components.palette import MIST
from engine.input.events import Event
from rules.units import Units


def forced_pitch(session: Session) -> Choice[str | None]:
    kinds = pitch_options(session.content)
    return Choice(kinds, lambda: session.setup.forced_pitch, lambda kind: session.change(forced_pitch=kind))


def forced_ball(session: Session) -> Choice[str | None]:
    balls = ball_options(session.content)
    return Choice(balls, lambda: session.setup.forced_ball, lambda ball: session.change(forced_ball=ball))


class PausePage(Form):
    """Offers what can be done in mid-round: resume, settings, give up or quit."""

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow.app, "PAUSED")
        self.flow = flow
        app, session = flow.app, flow.session
        saved = flow.attended and session.definition.saved
        self.button("RESUME", self.back, "right")
        if flow.attended and session.definition.player_picks_pitches:
            self.choice("PITCH", forced_pitch(session))
            self.choice("SPECIAL BALL", forced_ball(session))
        if flow.attended and session.definition.restartable:
            self.button("RETRY", flow.retry, "again")
        self.button("SETTINGS", lambda: app.director.push(SettingsPage(app)), "gear")
        if flow.attended:
            self.button("DEV MENU", flow.open_dev_menu, "bolt")
        if saved and session.stage is not Stage.OVER:
            self.button("GIVE UP THE RUN", self._ask_to_give_up)
        self.button("SAVE AND QUIT" if saved else "QUIT", flow.leave, "door")
        show_run(self, session)

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("back", "RESUME")

    def take(self, event: Event) -> None:
        if event.pressed("pause"):
            self.do("back")
        else:
            super().take(event)

    def _ask_to_give_up(self) -> None:
        answers = {"GIVE UP": self.flow.give_up, "KEEP PLAYING": None}
        text = "The run ends here, and counts as a loss."
        self.app.director.push(Question(self.app, "GIVE UP?", text, answers, default=-1))


class DevPage(Form):
    """Forces pitches and balls, and flies test hits."""

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow.app, "DEV MENU")
        self.flow = flow
        session, units = flow.session, Units(flow.app.preferences.metric)
        self.note("A game that uses any of these is not ranked.", MIST)
        self.choice("FORCE A BALL", forced_ball(session))
        self.choice("FORCE A PITCH", forced_pitch(session))
        home_run_bat = Choice(
            SWITCH, lambda: session.setup.home_run_bat, lambda on: session.change(home_run_bat=on)
        )
        self.choice("HOME-RUN BAT", home_run_bat)
        degrees = "{:.0f}°".format
        for name, least, most, notch, wording in (
            ("speed", 40, 160, 5, units.speed),
            ("launch", -15, 75, 3, degrees),
            ("direction", -60, 60, 5, degrees),
        ):
            get, put = partial(flow.test_hit.__getitem__, name), partial(flow.test_hit.__setitem__, name)
            self.choice(f"TEST {name.upper()}", Slider(least, most, notch, wording, get, put))
        self.button("FLY THE TEST HIT", self._fly, "ball")
        self.button("BACK", self.back, "left")

    def take(self, event: Event) -> None:
        if event.pressed("dev-menu"):
            self.do("back")
        else:
            super().take(event)

    def _fly(self) -> None:
        self.flow.back_to_play()
        self.flow.session.test_hit(*self.flow.test_hit.values())
