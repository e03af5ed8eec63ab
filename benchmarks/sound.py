"""What sound costs the start, the game's thread and the device's thread. `crack` has its delay."""

import time
from contextlib import closing
from statistics import median

from beanball.content.sounds import sounds_by_name
from engine.audio.clip import RATE
from engine.audio.mixer import BLOCK, Mixer
from engine.audio.recipe import read_recipe
from engine.audio.remote_mixer import RemoteMixer
from engine.audio.synth import synthesise
from tests.desktop import wait_for

_HOME_RUN = (("big-cheer", 0.96), ("home-run", 1), ("green", 1), ("coin", 1.5), ("firework-burst", 1.04))


def _median_us(call) -> float:
    times = []
    for _ in range(60):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return median(times) * 1e6


def measure() -> list[tuple[str, str]]:
    files, start, own = sounds_by_name(), time.perf_counter(), time.process_time()

    def seconds_until(done) -> float:
        wait_for(done, "a sound to be made")
        return time.perf_counter() - start

    with closing(RemoteMixer(files, ["NULL"])) as remote:
        remote.loop("title")
        first_s, title_s = (seconds_until(lambda name=name: remote.ready(name)) for name in ("tick", "title"))
        all_s = seconds_until(lambda: remote.status.made | remote.status.coming == files.keys())
        own_s, made = time.process_time() - own, remote.status.made
        call_us = _median_us(lambda: remote.play("tick"))
        tune = min(remote.status.coming)
        remote.prepare(tune)
        start = time.perf_counter()
        tune_s = seconds_until(lambda: remote.ready(tune))

    mixer = Mixer(made)
    mixer.clips |= {name: synthesise(read_recipe(files[name])) for name in made}
    megabytes = sum(clip.samples.nbytes for clip in mixer.clips.values()) / 1e6
    mixer.loop("title")
    quiet_us = _median_us(lambda: mixer.render(BLOCK))
    for name, pitch in _HOME_RUN:
        mixer.play(name, pitch)
    return [
        (
            "Ready: the first effects, the title's tune, all effects",
            f"{first_s:.1f} s, {title_s:.1f} s, {all_s:.1f} s",
        ),
        ("A tune that is asked for later", f"{tune_s:.1f} s"),
        ("The game's own CPU time: for the start, for a call", f"{own_s * 1000:.0f} ms, {call_us:.0f} µs"),
        ("Memory in clips at the title", f"{megabytes:.0f} MB"),
        (
            f"Mixing {BLOCK * 1000 // RATE} ms: one loop, a home run",
            f"{quiet_us:.0f} µs, {_median_us(lambda: mixer.render(BLOCK)):.0f} µs",
        ),
    ]
