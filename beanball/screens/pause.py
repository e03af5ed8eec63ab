"""The pause menu."""

from functools import partial

from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.replay.timeline import latest_home_run, timeline_of
from beanball.screens.flow_control import FlowControl
from beanball.screens.gifs import save_gif
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form, Question
from beanball.screens.run_panels import show_run
from beanball.screens.settings import SettingsPage
from beanball.screens.words import ball_options, pitch_options
from components.interruption import RULINGS
from components.palette import GOLD, MIST


def forced_pitch(session: Session) -> Choice[str | None]:
    kinds = pitch_options(session.content)
    return Choice(kinds, lambda: session.setup.forced_pitch, lambda kind: session.change(forced_pitch=kind))


def forced_ball(session: Session) -> Choice[str | None]:
    balls = ball_options(session.content)
    return Choice(balls, lambda: session.setup.forced_ball, lambda ball: session.change(forced_ball=ball))


def note_the_ruling(form: Form, session: Session) -> None:
    """Says what became of the pitch that was under way, if one was."""
    if ruling := session.interruption:
        form.note("\n".join(RULINGS[ruling]), GOLD)


def _last_home_run_seen(session: Session) -> int | None:
    """One that is still in the air is not given away."""
    timeline = timeline_of(session.replay())
    return latest_home_run(timeline[:-1] if session.ball_in_the_air else timeline)


class PauseForm(Form):
    """The top of every pause page: a note, the ruling on the pitch, and the way back."""

    back_label = "RESUME"

    def __init__(self, flow: FlowControl, note: str = "") -> None:
        super().__init__(flow.app, "PAUSED")
        self.shortcuts["pause"] = partial(self.do, "back")
        if note:
            self.note(note, MIST)
        note_the_ruling(self, flow.session)
        self.button("RESUME", self.back, "right")

    def settings_button(self) -> None:
        self.button("SETTINGS", lambda: self.app.director.push(SettingsPage(self.app)), "gear")


class PausePage(PauseForm):
    """Offers what can be done in mid-round: resume, settings, give up or quit."""

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow)
        self.flow = flow
        app, session = flow.app, flow.session
        saved = flow.attended and session.definition.saved
        if flow.attended and session.definition.player_picks_pitches and not flow.coach.runs_exercise:
            self.choice("PITCH", forced_pitch(session))
            self.choice("SPECIAL BALL", forced_ball(session))
        if flow.attended and session.definition.restartable:
            self.button("RETRY", flow.retry, "again")
        if flow.attended and session.kind.pocket and session.between_pitches:
            self.button("EAT A SNACK", flow.pages.offer_snacks, "hot-dog")
        self.settings_button()
        if flow.attended and (home_run := _last_home_run_seen(session)) is not None:
            self.button("GIF OF THE LAST HOME RUN", partial(save_gif, app, session, home_run), "film")
        if saved and session.stage is not Stage.OVER:
            self.button("GIVE UP THE RUN", self._ask_to_give_up)
        self.button("SAVE AND QUIT" if saved else "QUIT", flow.leave, "door")
        show_run(self, flow)

    def _ask_to_give_up(self) -> None:
        answers = {"GIVE UP": self.flow.give_up, "KEEP PLAYING": None}
        text = "The run ends here, and counts as a loss."
        self.app.director.push(Question(self.app, "GIVE UP?", text, answers, default=-1))
