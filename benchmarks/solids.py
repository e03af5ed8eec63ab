"""What a park's solids cost the simulator and a hit, against the release and as they multiply."""

import json
import time
from inspect import getsource
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from beanball.content import Content
from benchmarks._release import CHECKOUT, release_folder, run_in

_TURNS = 3
_SCATTERED = """\
extends: parks/base.yaml
entities:
  Crates:
    Mesh: {{size: 0.5}}
    Collider: {{}}
    repeat: {{layout: scatter, count: {count}, centre: [0, 0, -40], radius: [95, 260], jitter: {{yaw: 180}}}}
remove: [Trees, Stands, Scoreboard, Poles]
"""


def _costs(park):
    """CPU seconds for a simulated swing, and for the rules of each of a good player's hits."""
    from beanball.content import Content
    from beanball.derby import round_setup
    from beanball.lab.sim import simulate
    from rules.luck import Luck, Stream
    from rules.swing import on_time_press

    content = Content()
    setup, tuning = round_setup(content, park=park), content.tuning
    start = time.process_time()
    simulate(tuning, setup.park, setup.batter, swings=10_000)
    swing = (time.process_time() - start) / 10_000
    umpire, luck, hits = setup.umpire(content.effects, tuning), Luck(0, Stream.BOT), []
    for pitch in map(umpire.pitch, range(1, 601)):
        late, along, under = tuning.bots.skills["good"].errors(luck)
        aim = pitch.target[0] - along, pitch.target[1] - under
        start = time.thread_time()
        play = umpire.play(pitch, setup.tally, on_time_press(pitch, tuning.batting) + late, aim, (0, 0))
        hits += [time.thread_time() - start] * bool(play.flight)
    return swing, mean(hits), median(hits), max(hits)


def _best(*runs: tuple[Path, str]) -> list[list[float]]:
    """Each game and park takes its turns between the others', so that a busy spell falls on all alike."""
    head = f"import json, time\nfrom statistics import mean, median\n{getsource(_costs)}"
    turns = [
        [run_in(folder, f"{head}\nprint(json.dumps(_costs({json.dumps(park)})))") for folder, park in runs]
        for _ in range(_TURNS)
    ]
    return [[min(each) for each in zip(*figures, strict=True)] for figures in zip(*turns, strict=True)]


def measure() -> list[tuple[str, str]]:
    fullest = max(Content().parks, key=lambda park: len(park.solids.things) if park.solids else 0)
    then, now = _best((release_folder(), fullest.id), (CHECKOUT, fullest.id))
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"crates-{count}.yaml") for count in (300, 3000)]
        for file, count in zip(files, (300, 3000), strict=True):
            file.write_text(_SCATTERED.format(count=count), "utf-8")
        few, many = _best(*((CHECKOUT, str(file)) for file in files))
    where = f"{fullest.name}, with {len(fullest.solids.things)} colliders"
    return [
        (f"`sim` at {where}", f"{1 / now[0]:,.0f} swings a second, {then[0] / now[0]:.2f} of the release's"),
        (
            "The rules of a good player's hit there: mean, median, worst",
            f"{now[1] * 1000:.2f} ms, {now[2] * 1000:.2f} ms, {now[3] * 1000:.1f} ms; "
            f"the mean is {now[1] / then[1]:.2f} times the release's, and the median {now[2] / then[2]:.2f}",
        ),
        (
            "3,000 colliders against 300: a simulated swing, a hit",
            f"{many[0] / few[0]:.2f} times, {many[1] / few[1]:.2f} times",
        ),
    ]
