"""What sound costs the game's thread, the device's thread and the start."""

import time
from statistics import median

from beanball.content.sounds import sounds_by_name
from beanball.sounds import Sound
from engine.audio.clip import RATE
from engine.audio.clip_maker import ClipMaker
from engine.audio.mixer import BLOCK, Mixer

_HOME_RUN = (("big-cheer", 0.96), ("home-run", 1), ("green", 1), ("coin", 1.5), ("firework-burst", 1.04))


def _block_us(mixer: Mixer) -> float:
    times = []
    for _ in range(60):
        start = time.perf_counter()
        mixer.render(BLOCK)
        times.append(time.perf_counter() - start)
    return median(times) * 1e6


def measure() -> list[tuple[str, str]]:
    mixer = Sound(audible=False).mixer
    mixer.loop("title")
    start, own = time.perf_counter(), time.process_time()
    maker = ClipMaker(mixer, sounds_by_name())
    while mixer.clips["title"] is None and not maker.problems:
        time.sleep(0.05)
    tune_s = time.perf_counter() - start
    maker.wait()
    maker.close()
    all_s, own_s = time.perf_counter() - start, time.process_time() - own
    megabytes = sum(clip.samples.nbytes for clip in mixer.clips.values() if clip) / 1e6

    quiet = _block_us(mixer)
    for name, pitch in _HOME_RUN:
        mixer.play(name, pitch)
    return [
        ("Synthesis in the background: the tune, every sound", f"{tune_s:.1f} s, {all_s:.1f} s"),
        ("The game's own CPU time for that", f"{own_s * 1000:.0f} ms"),
        ("Memory in clips", f"{megabytes:.0f} MB"),
        (
            f"Mixing {BLOCK * 1000 // RATE} ms: one loop, a home run",
            f"{quiet:.0f} µs, {_block_us(mixer):.0f} µs",
        ),
    ]
