from dataclasses import replace

from beanball.derby import round_setup
from beanball.modes.lesson import STEPS, Lesson
from rules.inputs import held
from rules.play import Result, Tally
from rules.swing import on_time_press
from tests.rounds import CONTENT, TUNING

UMPIRE = round_setup(CONTENT, seed=1).umpire(CONTENT.effects, TUNING)


def swing(late=0.0, off=0.0, keys=""):
    pitch = UMPIRE.pitch(1)
    pressed, (x, y) = on_time_press(pitch, TUNING.batting) + late, pitch.target
    return UMPIRE.play(pitch, Tally(), pressed, (x - off, y), held(keys))


def test_no_step_scolds_a_home_run():
    lucky = replace(swing(late=0.05, off=0.15), result=Result.HOME_RUN)
    for number in range(1, len(STEPS) + 1):
        lesson = Lesson()
        lesson.number = number
        lesson.hear(lucky)
        assert lesson.feedback.startswith("Home run!")
        assert "late" not in lesson.feedback
        assert lesson.got == (number <= 2)


def test_it_teaches_green_lift_and_drive_and_each_must_be_done():
    lesson, titles = Lesson(), []
    for keys in ("", "", "", "", "", "a", "s", "w", "w", "s"):
        titles.append(lesson.step.title)
        lesson.hear(swing(keys=keys))
        lesson.go_on()
    assert titles[4:] == ["GREEN", "STEER", "LIFT", "LIFT", "DRIVE", "DRIVE"]
    assert lesson.done


def test_nobody_is_stuck_at_a_step():
    lesson = Lesson()
    for _ in range(8 * len(STEPS)):
        lesson.hear(swing(off=0.9))
        lesson.go_on()
    assert lesson.done
