"""Advice over a round: the controls for a newcomer, the first lesson, and the latency calibration."""

from collections.abc import Callable

from beanball.app.shell import App
from beanball.modes.calibration import Calibration
from beanball.modes.lesson import STEPS, Lesson
from beanball.modes.session import Session
from beanball.screens.kit.form import Question
from beanball.storage.settings import LATENCY_LIMIT_MS
from components.at_bat import AtBat, Phase
from components.exercise import Exercise
from engine import UserError
from rules.play import Play

_FIRST_ADVICE = "Aim at the ring with {aim}. Watch the ball, and swing with {swing} just before it arrives."
_READY = "{swing} when you are ready for a pitch."


def control_names(app: App) -> dict[str, str]:
    """Names `aim`, `swing` and the four holds, on the device that is in the player's hands."""
    pad, ways = app.input.device == "pad", ("up", "left", "down", "right")
    holds = {way: f"the left stick {way}" if pad else app.prompt(f"hold-{way}") for way in ways}
    keys = " ".join(app.prompt(f"aim-{way}") for way in ways)
    aim = "the right stick" if pad else "the mouse" + f" or {keys}" * (app.input.device != "mouse")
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

    @property
    def exercise(self) -> Exercise | None:
        return None

    def follow(self, at_bat: AtBat) -> None:
        """Runs after each frame of the round."""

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


class ExerciseCoach(Coach):
    """Holds the pitcher until the player is ready: at the start, and after any pitch that they let go by."""

    runs_exercise = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._will_wait, self._waiting = True, False

    def hear(self, play: Play) -> None:
        self._will_wait |= play.swing is None or self.done

    def follow(self, at_bat: AtBat) -> None:
        at_bat.waiting |= self._will_wait
        self._will_wait, self._waiting = False, at_bat.waiting and at_bat.phase is Phase.READY

    def advice(self) -> str | None:
        return _READY.format(**control_names(self.app)) if self._waiting else None


class LessonCoach(ExerciseCoach):
    """Gives the lesson's steps and feedback over the cage, and then offers the Tour."""

    def __init__(self, app: App, play_the_tour: Callable[[], None]) -> None:
        super().__init__(app)
        self._lesson, self._play_the_tour = Lesson(), play_the_tour

    @property
    def done(self) -> bool:
        return self._lesson.done

    @property
    def exercise(self) -> Exercise:
        lesson, step = self._lesson, self._lesson.step
        caption, words = (
            f"STEP {lesson.number} OF {len(STEPS)}",
            lesson.instruction(**control_names(self.app)),
        )
        return Exercise(
            caption=caption,
            title=step.title,
            words=words,
            got=lesson.got,
            needed=step.needed,
            feedback=lesson.feedback,
        )

    def hear(self, play: Play) -> None:
        self._lesson.hear(play)
        super().hear(play)
        self._will_wait |= self._lesson.passed

    def follow(self, at_bat: AtBat) -> None:
        super().follow(at_bat)
        if at_bat.phase in (Phase.READY, Phase.WINDUP):
            self._lesson.go_on()
        elif at_bat.phase is Phase.FLIGHT:
            self._lesson.feedback = ""  # it was about the swing before

    def conclude(self, leave: Callable[[], None], hand_over: Callable[[Coach], None]) -> None:
        def tour() -> None:
            leave()
            self._play_the_tour()

        text = (
            "You are ready for the Tour. A home run scores its distance times your Mult. Reach each round's "
            "goal before your outs are gone, and spend your coins on items that make a hit worth more."
            "\n\nIf your swings all felt late, calibrate first."
        )
        answers = {
            "PLAY THE TOUR": tour,
            "CALIBRATE": lambda: hand_over(CalibrationCoach(self.app, tour)),
            "TO THE MENU": leave,
        }
        self.app.director.push(Question(self.app, "LESSON DONE!", text, answers))


class CalibrationCoach(ExerciseCoach):
    """Leads the calibration, and offers its result. Raises UserError while an assist bends the timing."""

    def __init__(self, app: App, then: Callable[[], None] | None = None) -> None:
        """`then` is where to go once the result is taken, in place of the menu."""
        if app.settings.timing_assist or app.settings.game_speed != 1:
            raise UserError("To calibrate, turn the timing assist off and set the game speed to 100%.")
        super().__init__(app)
        self._calibration = Calibration(app.settings.latency_ms)
        self._then, self._swings = then, self._calibration.left

    @property
    def done(self) -> bool:
        return not self._calibration.left

    @property
    def exercise(self) -> Exercise:
        left, words = self._calibration.left, "Swing when it feels right. A miss counts too."
        return Exercise(
            caption="SWINGS", title="CALIBRATION", words=words, got=self._swings - left, needed=self._swings
        )

    def hear(self, play: Play) -> None:
        self._calibration.hear(play)
        super().hear(play)

    def conclude(self, leave: Callable[[], None], hand_over: Callable[[Coach], None]) -> None:
        if (offset := self._calibration.offset) is None:
            self._offer_another_try(leave, hand_over)
            return

        def accept() -> None:
            self.app.change_settings(latency_ms=offset)
            (self._then or leave)()

        answers = {"USE IT": accept, "KEEP HITTING WITHOUT IT": None}
        self.app.director.push(Question(self.app, "CALIBRATED", _correction(self.app, offset), answers))

    def _offer_another_try(self, leave: Callable[[], None], hand_over: Callable[[Coach], None]) -> None:
        late = self._calibration.late_ms
        text = (
            f"Your presses ran from {min(late):+.0f} to {max(late):+.0f} ms, "
            "too far apart to measure a lag by. Nothing is changed."
        )
        answers = {
            "TRY AGAIN": lambda: hand_over(CalibrationCoach(self.app, self._then)),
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
