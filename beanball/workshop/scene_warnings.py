"""The warnings of `check`: what is legal, and surely not what the author meant.

To add one, write a function that takes a `Subject` and yields `Problem`s, and list it in `_OF_ANY_SCENE` or
`_OF_A_PARK`.
"""

from collections.abc import Callable, Iterable

from beanball.content.specs import BALLPARK, compiled, park_warnings
from beanball.workshop import view_warnings, wall_warnings
from beanball.workshop.lost_letters import lost_letters
from beanball.workshop.seat_warnings import crossed_seats
from beanball.workshop.subject import Subject
from engine import Problem

Finder = Callable[[Subject], Iterable[Problem]]


def _odd_solids(subject: Subject) -> list[Problem]:
    return compiled(subject.content.rulebook, BALLPARK, park_warnings, subject.scene)


_OF_ANY_SCENE: list[Finder] = [
    lambda subject: lost_letters(subject.scene.files, subject.scene.root),
    view_warnings.too_many_triangles,
    view_warnings.lost_textures,
]

_OF_A_PARK: list[Finder] = [
    _odd_solids,
    wall_warnings.far_or_near_wall,
    wall_warnings.heights_in_feet,
    wall_warnings.missing_heights,
    crossed_seats,
    view_warnings.hidden_pitch,
    view_warnings.unseen_roof,
]


def scene_warnings(subject: Subject) -> list[Problem]:
    """Every warning about a scene that has no errors."""
    subject.root.world.transforms.solve()
    asked = _OF_ANY_SCENE + (_OF_A_PARK if subject.is_park else [])
    return [problem for doubt in asked for problem in doubt(subject)]
