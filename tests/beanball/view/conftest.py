import math
from contextlib import ExitStack
from dataclasses import replace

import pytest

from beanball.derby import Derby, Recording, round_setup
from beanball.view.derby_view import DerbyView
from beanball.view.strip import staged_hit
from components.at_bat import Phase
from engine.text.layout import lay_out
from engine.ui.widgets import Label
from rules.inputs import Aim, Hold, Press
from rules.swing import on_time_press
from systems.hud import play_card
from tests.rounds import CONTENT


class Round:
    """One scripted pitch, with its view."""

    def __init__(
        self,
        content,
        late_ms=None,
        along=0.0,
        under=0.0,
        preferences=None,
        plain=False,
        hooks=(),
        lift=0,
        **choices,
    ):
        setup = round_setup(content, **{"seed": 3, **choices})
        setup = replace(setup, hooks=(*setup.hooks, *hooks))
        if plain:
            setup = replace(setup, park=replace(setup.park, balls=()))
        self.pitch = pitch = setup.umpire(content.effects, content.tuning).pitch(1)
        inputs = [Aim(1, -1.2, pitch.target[0] - along, pitch.target[1] - under), Hold(1, -1.2, 0, lift)]
        if late_ms is not None:
            inputs.append(Press(1, on_time_press(pitch, content.tuning.batting) + late_ms / 1000))
        self.setup, self.inputs = setup, inputs
        self.derby = Derby(content, setup, Recording(inputs))
        self.at_bat = self.derby.at_bat
        self.view = DerbyView(content, self.derby, preferences)

    def to_share(self, share):
        """Plays on to a share of the pitch's flight."""
        self.derby.step(share * self.pitch.flight_s - self.at_bat.time)

    def to_phase(self, phase, then=0.0):
        for _ in range(600):
            at_bat = self.at_bat
            if at_bat.phase is phase:
                return self.derby.step(then)
            # Long frames through the middle of a long phase, which may end early only in a pitch.
            left = 0 if at_bat.phase is Phase.PITCH else at_bat.phase_length - at_bat.phase_time
            self.derby.step(0.25 if 0.3 < left < math.inf else 0.05)
        raise AssertionError(f"the round never came to {phase}")

    def texts(self):
        self.view.painter.paint()
        return [node[Label].text for node in self.view.painter.rects if Label in node]

    def card_words(self):
        """All that was written on the card, which is one drawing."""
        return self.written


@pytest.fixture(scope="package")
def content():
    return CONTENT


@pytest.fixture
def scripted(content, monkeypatch):
    with ExitStack() as stack:

        def make(**choices):
            made = Round(content, **choices)
            made.written = written = []
            monkeypatch.setattr(play_card, "lay_out", lambda words: written.append(words) or lay_out(words))
            stack.enter_context(made.derby)
            return made

        yield make


@pytest.fixture
def staged(content):
    derbies = []

    def make(park, kind, green=False):
        setup, inputs = staged_hit(content, park, kind, green)
        derbies.append(derby := Derby(content, setup, Recording(inputs)))
        view = DerbyView(content, derby)
        while derby.at_bat.play is None or derby.at_bat.phase_time < 0.03:
            derby.step(0.1)
        return derby, view

    yield make
    for derby in derbies:
        derby.close()
