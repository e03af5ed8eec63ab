"""A park under `check`."""

from dataclasses import dataclass

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from engine import Subject


@dataclass(frozen=True)
class ParkSubject(Subject):
    """Gives a park's warnings its tuning and its stadium, as well as its scene."""

    content: Content
    park: Ballpark
