"""Python's time a frame for 100,000 nodes in a `Flock`, against the release's for 10,000 moved one by one."""

from statistics import median

from benchmarks._release import taking_turns

_TURNS, _FRAMES = 8, 5

_WALL = """
import gc, math, time
from importlib.util import find_spec
import numpy as np
from engine.component import Component
from engine.render.offscreen import Offscreen
from engine.render.quality import QUALITIES
from engine.transform import Transform
from engine.view import View
from engine.visuals import Mesh
from engine.world import World

class Bob(Component):
    home: tuple[float, float, float]

gc.disable()
world, screen, start = World(), Offscreen((1280, 720), QUALITIES["low"]), time.thread_time()
screen.__enter__()
view = View((0, 0, 130), (0, 0, 0), 45, 1, 1280 / 720)
if find_spec("engine.gameplay.flock"):
    from engine import Flock

    flock = Flock.spawn(world.root, 100_000, Transform(rotation=(90, 0, 0)), Mesh(shape="plane", size=0.2))
    x, y = np.divmod(np.arange(100_000, dtype=np.float32), 250)
    places, phases = np.stack([x * 0.4 - 80, y * 0.4 - 50, 0 * x], 1, dtype=float), 0.37 * x + 0.11 * y
    heights = places[:, 1].copy()

    def move(now, turning):
        places[:, 1] = heights + np.sin(now + phases)
        flock.positions = places
        if turning:
            flock.rotations = places
else:
    for x, y in np.ndindex(100, 100):
        bob = Bob(home=(x - 50, y - 50, 0.37 * x + 0.11 * y))
        world.spawn(f"{x} {y}", Transform(rotation=(90, 0, 0)), Mesh(shape="plane", size=(0.6,) * 3), bob)

    def move(now, turning):
        for _, (transform, bob) in world.query(Transform, Bob):
            x, y, phase = bob.home
            transform.position = place = x, y + math.sin(now + phase), 0
            if turning:
                transform.rotation = place

spawned = time.thread_time()
screen.renderer.draw(world, view, screen.target)
ready = spawned - start, time.thread_time() - spawned

def turn(frames, turning):
    times = []
    for _ in range(frames):
        start = time.thread_time()
        move(start % 100, turning)
        screen.renderer.draw(world, view, screen.target)
        times.append(time.thread_time() - start)
    return times if frames else ready
"""


def measure() -> list[tuple[str, str]]:
    """CPU time to move, solve, upload and draw, with the rasteriser off."""
    rows = []
    with taking_turns(_WALL, GALLIUM_NOOP="1") as both:
        for turning, what in enumerate(("moved", "moved and turned")):
            turns = [both(_FRAMES, turning) for _ in range(_TURNS)]
            then, now = (median(s for turn in side for s in turn) for side in zip(*turns, strict=True))
            figure = f"{now / then:.2f} times the release's: {now * 1000:.3g} ms against {then * 1000:.3g}"
            rows.append((f"A frame of 100,000 {what} at once, against 10,000 one by one", figure))
        then, now = (f"{spawning:.1f} s, {drawing:.1f} s" for spawning, drawing in both(0, False))
    return [*rows, ("Spawning them, and their first frame", f"{now}; the release's 10,000: {then}")]
