"""The derby's warnings about a park. To add one, list its function here."""

from collections.abc import Callable, Iterable

from beanball.content.specs import BALLPARK, compiled, park_warnings
from beanball.workshop import view_warnings, wall_warnings
from beanball.workshop.park_subject import ParkSubject
from beanball.workshop.seat_warnings import crossed_seats
from engine import Plugin, Problem, Subject
from engine.gameplay.target_checks import missing_follows


def _odd_solids(subject: ParkSubject) -> list[Problem]:
    return compiled(subject.content.rulebook, BALLPARK, park_warnings, subject.scene)


_FINDERS: list[Callable[[ParkSubject], Iterable[Problem]]] = [
    lambda subject: missing_follows(subject.scene.root),
    _odd_solids,
    wall_warnings.far_or_near_wall,
    wall_warnings.heights_in_feet,
    wall_warnings.missing_heights,
    crossed_seats,
    view_warnings.hidden_pitch,
    view_warnings.unseen_roof,
]


def _of_a_park(subject: Subject) -> list[Problem]:
    return [each for find in _FINDERS for each in find(subject)] if isinstance(subject, ParkSubject) else []


PARK_WARNINGS = Plugin("the park's warnings", warnings=[_of_a_park])
