"""What a pitch costs, early and late in a saved Tour: CPU time and bytes written. It reads Linux's /proc."""

import re
import time
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from beanball.content import Content
from beanball.derby import Bot
from beanball.modes.session import Session
from beanball.modes.start import new_run
from beanball.replay.file import PitchRecord
from beanball.shop.library import tour_items
from beanball.storage.profile import Profile
from components import signals

_LENGTHS = 150, 1000, 10_000
_PITCHES_A_ROUND, _TIMED = 50, 20


def _some_pitches(content: Content) -> tuple[PitchRecord, ...]:
    session = _tour(content, None, (), 0)
    with session.start(Bot(content.tuning, "pro", 1)) as derby:
        while derby.tally.pitches < _PITCHES_A_ROUND:
            derby.step(1)
    return session.kind.rounds[-1].pitches


def _tour(
    content: Content, profile: Profile | None, pitches: tuple[PitchRecord, ...], rounds: int
) -> Session:
    """A Tour in a round that will not end. Its items count the whole game's plays: the worst case."""
    session = new_run(content, profile, run="tour", seed=1)
    items = tuple(
        name
        for name, item in tour_items(content).items()
        if any(each.per and (each.per.count, each.per.since) == ("plays", "bought") for each in item.triggers)
    )
    latest = session.kind.rounds[0].model_copy(update={"items": items[:5], "score": 10**15, "outs": 1000})
    session.kind.adopt([*[latest.model_copy(update={"pitches": pitches})] * rounds, latest])
    session.kind.earned(session.replay())  # as resuming a run does, and as leaving each earlier round has
    return session


def _spent() -> tuple[float, float, float]:
    """Milliseconds of this thread and of the others, and kilobytes written."""
    own, written = time.thread_time(), re.findall(r"wchar: (\d+)", Path("/proc/self/io").read_text())
    return own * 1000, (time.process_time() - own) * 1000, int(written[0]) / 1000


def _costs(session: Session, profile: Profile) -> str:
    marks = []

    def mark(_: object) -> None:
        profile.folder.flush()
        marks.append(_spent())
        assert session.kind.slots  # the HUD reads them at each windup

    with session.start(Bot(session.content.tuning, "pro", 1)) as derby:
        derby.world.signals.connect(signals.WINDUP, mark)
        while len(marks) <= _TIMED:
            derby.step(1)
    game, writer, written = (median(b[part] - a[part] for a, b in pairwise(marks)) for part in range(3))
    before = time.thread_time()
    session.close()
    leaving = (time.thread_time() - before) * 1000
    return f"game {game:.1f} ms, writer {writer:.1f} ms, {written:.1f} kB; leaving the round {leaving:.1f} ms"


def measure() -> list[tuple[str, str]]:
    content, rows = Content(), []
    pitches = _some_pitches(content)
    for length in _LENGTHS:
        with TemporaryDirectory() as home, Profile(Path(home)) as profile:
            session = _tour(content, profile, pitches, length // len(pitches))
            rows.append((f"A pitch, after {length:,}", _costs(session, profile)))
    return rows
