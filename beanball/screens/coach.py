"""Advice over a round: the controls for a newcomer, the first lesson, and the latency calibration."""

from collections.abc import Callable

from beanball.app.shell import App
from beanball.modes.calibration import Calibration
from beanball.modes.lesson import STEPS, Lesson
from beanball.modes.session import Session
from beanball.screens.kit.form import Question
from beanball.storage.settings import LATENCY_LIMIT_MS
from engine import UserError
from rules.play import Play

_FIRST_ADVICE = "Follow the ring with {aim}. Swing with {swing} just before the ball arrives."


def control_names(app: App) -> dict[str, str]:
    """Names `aim`, `swing` and the four holds, on the device that is in the player's hands."""
    pad, ways = app.input.device == "pad", ("up", "left", "down", "right")
    holds = {way: f"the left stick {way}" if pad else app.prompt(f"hold-{way}") for way in ways}
    keys = " ".join(app.prompt(f"aim-{way}") for way in ways)
    aim = "the right stick" if pad else f"the mouse or {keys}"
    return {"aim": aim, "swing": app.prompt("swing").upper(), **holds}


class Coach:
    """Names the controls until the first contact, for a player whose career has no home run."""

    runs_exercise = False

    def __init__(self, app: App) -> None:
        self.app = app
        self._needed = not app.profile.career.read().totals().home_runs

    @property
    def done(self) -> bool:
        return False

    def silence(self) -> None:
        self._needed = False

    def hear(self, play: Play) -> None:
        self._needed &= play.hit is None

    def advice(self) -> str | None:
        if not self._needed:
            return None
        return _FIRST_ADVICE.format(**control_names(self.app))

    def conclude(self, leave: Callable[[], None], hand_over: Callable[["Coach"], None]) -> None:
        """Runs once it is done. It may offer to leave the game, or to go on with another coach."""


class LessonCoach(Coach):
    """Gives the lesson's steps and feedback over the cage."""

    runs_exercise = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lesson = Lesson()

    @property
    def done(self) -> bool:
        return self._lesson.done

    def hear(self, play: Play) -> None:
        self._lesson.hear(play)

    def advice(self) -> str:
        lesson, step = self._lesson, self._lesson.step
        heading = f"STEP {lesson.number} OF {len(STEPS)}: {step.title}  ({lesson.got}/{step.needed})"
        return "\n".join(
            filter(None, (heading, lesson.instruction(**control_names(self.app)), lesson.feedback))
        )

    def conclude(self, leave: Callable[[], None], hand_over: Callable[[Coach], None]) -> None:
        def calibrate() -> None:
            hand_over(CalibrationCoach(self.app))

        text = "That is all there is to it. Screens run a little late, and ten more swings can measure yours."
        answers = {"CALIBRATE": calibrate, "TO THE MENU": leave, "KEEP HITTING": None}
        self.app.director.push(Question(self.app, "LESSON DONE!", text, answers))


class CalibrationCoach(Coach):
    """Leads the calibration, and offers its result. Raises UserError while an assist bends the timing."""

    runs_exercise = True

    def __init__(self, app: App) -> None:
        if app.settings.timing_assist or app.settings.game_speed != 1:
            raise UserError("To calibrate, turn the timing assist off and set the game speed to 100%.")
        super().__init__(app)
        self._calibration = Calibration(app.settings.latency_ms)

    @property
    def done(self) -> bool:
        return not self._calibration.left

    def hear(self, play: Play) -> None:
        self._calibration.hear(play)

    def advice(self) -> str:
        return f"CALIBRATION: {self._calibration.left} TO GO\nSwing when it feels right. A miss counts too."

    def conclude(self, leave: Callable[[], None], hand_over: Callable[[Coach], None]) -> None:
        if (offset := self._calibration.offset) is None:
            self._offer_another_try(leave, hand_over)
            return

        def accept() -> None:
            self.app.change_settings(latency_ms=offset)
            leave()

        answers = {"USE IT": accept, "KEEP HITTING WITHOUT IT": None}
        self.app.director.push(Question(self.app, "CALIBRATED", _correction(self.app, offset), answers))

    def _offer_another_try(self, leave: Callable[[], None], hand_over: Callable[[Coach], None]) -> None:
        late = self._calibration.late_ms
        text = (
            f"Your presses ran from {min(late):+.0f} to {max(late):+.0f} ms, "
            "too far apart to measure a lag by. Nothing is changed."
        )
        answers = {
            "TRY AGAIN": lambda: hand_over(CalibrationCoach(self.app)),
            "TO THE MENU": leave,
            "KEEP HITTING": None,
        }
        self.app.director.push(Question(self.app, "NOT STEADY YET", text, answers))


def offer_latency(app: App, session: Session, only_if_urgent: bool = False) -> None:
    """Offers a correction. It is preselected only for a player who is mistiming every swing."""
    urgent = session.latency.urgent_offer(app.settings.latency_ms) is not None
    if (urgent or not only_if_urgent) and (offset := session.latency_offer()) is not None:
        answers = {
            "CORRECT IT": lambda: app.change_settings(latency_ms=offset),
            "NO THANKS": session.decline_latency_offer,
        }
        text = _correction(app, offset) + " If you swing late on purpose, leave it." * (not urgent)
        app.director.push(Question(app, "YOUR TIMING", text, answers, default=0 if urgent else -1))


def _correction(app: App, offset: float) -> str:
    lean = offset - app.settings.latency_ms
    about = "at least" if abs(offset) >= LATENCY_LIMIT_MS or not offset else "about"
    found = f"{about} {abs(lean):.0f} ms {'late' if lean > 0 else 'early'}" if round(lean) else "on time"
    return f"Most of your swings are {found}. A latency offset of {offset:+.0f} ms makes up for it."
