"""The one door for a round's input."""

from typing import Protocol

from beanball.derby.clock import Clock
from components.at_bat import AtBat
from rules.inputs import Input


class InputSource(Protocol):
    """A source of the batter's inputs: a person, a bot or a recording."""

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        """The next input that has happened by `until`, on the current pitch's clock. Each comes once."""
