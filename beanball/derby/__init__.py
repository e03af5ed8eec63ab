"""One round of the game, with no window, scenery or sound: its clock, its input and its systems."""

from beanball.derby.bot import Bot
from beanball.derby.clock import Clock
from beanball.derby.derby import Derby, play_headless
from beanball.derby.person import Person
from beanball.derby.recording import Recording
from beanball.derby.setup import round_setup
from beanball.derby.source import InputSource

__all__ = [
    "Bot",
    "Clock",
    "Derby",
    "InputSource",
    "Person",
    "Recording",
    "play_headless",
    "round_setup",
]
