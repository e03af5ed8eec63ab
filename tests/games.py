"""Shorthand for tests of whole games."""

import json
from datetime import UTC, datetime

from beanball.derby import Recording, play_headless
from beanball.modes.autopilot import bot_for
from beanball.modes.standing import Stage
from beanball.storage.changes import apply_changes
from components import signals
from tests.rounds import CONTENT

LAST_MINUTE = datetime(2026, 3, 1, 23, 59, tzinfo=UTC)


def bat(session, skill="good", pitches=None):
    """Plays the round, or quits in mid-windup after some pitches. The session takes the bot for a person."""
    with session.start(bot_for(session.setup, skill, CONTENT.tuning)) as derby:
        if pitches is None:
            return play_headless(derby)
        windups = []
        derby.world.signals.connect(signals.WINDUP, windups.append)
        while len(windups) <= pitches and not derby.over:
            derby.step(0.1)
    return session.close()


def stored_run(file):
    """A saved run's JSON, with its changes applied."""
    apply_changes(fields := json.loads(file.read_bytes()))
    return fields


def finish(session, skill="casual"):
    while session.stage is not Stage.OVER:
        session.leave_shop()
        bat(session, skill)
    session.close()


def lose(session):
    """Takes every pitch, which is the quickest way to a game's end."""
    with session.start(Recording([])) as derby:
        play_headless(derby)
    session.close()
