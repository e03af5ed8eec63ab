"""The time from contact to the crack of the bat, as a sound server plays it while a bot bats in a window."""

import os
import time
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from beanball.app.shell import open_app
from beanball.content import Content, GlobalOptions
from benchmarks._game import bat_in
from benchmarks._tools import apart, ms, private_display, without_rasteriser
from components.at_bat import Phase
from engine.audio.clip import RATE
from engine.errors import UserError
from tests.sound_server import SoundServer, missing_tools

_HITS = 25
_SETTLES_S = 8
"""Long enough for the sounds to be made, and for the device's buffer to find its size."""
_LISTENS_S = 0.3
_HUM = "{loop: 1, layers: [{tone: [1], length: 1.01, pan: 1}]}"
"""It stands in for the crowd and the music, on the right, so that any silence there is a gap."""
_SHORTEST_GAP = 12


class _Batting(NamedTuple):
    contacts: list[float]
    asked: list[float]
    """When the mixer was given each crack."""
    frames: list[float]
    buffer_ms: int


def _bat(fps: float | None, mod: Path) -> _Batting:
    with open_app(Content(GlobalOptions(mods=(mod,))), fps=fps) as app:
        app.change_settings(quality="low", vsync=False)
        derby, mixer = bat_in(app, app.content.parks.ids[0]), app.sound.mixer
        contacts, asked, frames, ringing = [], [], [], []
        play, loop = mixer.play, mixer.loop

        def keep_apart(
            name: str, pitch: float = 1, volume: float = 1, pan: float = 0, delay: float = 0
        ) -> None:
            """Only a contact's crack is on the left. The rest is mixed as usual, on the right."""
            if crack := name.startswith("bat-") and derby.at_bat.phase is not Phase.REPLAY:
                ringing.append(name)
                asked.append(time.perf_counter())
                contacts.append(app.now - (derby.clock.now - derby.bat.swing.at) / derby.clock.speed)
            play(name, pitch, volume, -1 if crack else 1, delay)

        mixer.play, mixer.loop = keep_apart, lambda name, *more, **named: loop("hum")
        settled = time.perf_counter() + _SETTLES_S
        while time.perf_counter() < settled or "hum" not in mixer.playing:
            app.frame()
            if mixer.problems or mixer.status.connected is False:
                raise UserError("the game has no sound")
        for name in set(mixer.playing) - {"hum"}:
            mixer.stop(name, fade=0)
        contacts.clear()
        asked.clear()
        while (listening := bool(contacts) and app.now < contacts[-1] + _LISTENS_S) or len(contacts) < _HITS:
            if not listening and derby.at_bat.phase is not Phase.PITCH:
                derby.clock.skip_to(derby.at_bat.phase_end)
            if ringing and not listening:
                mixer.stop(ringing.pop(), fade=0)
            app.frame()
            frames.append(app.now)
        return _Batting(contacts, asked, frames, mixer.status.buffer_ms)


def _rows(what: str, fps: float | None) -> list[tuple[str, str]]:
    with (
        SoundServer(piece_ms=1) as server,
        patch.dict(os.environ, server.variables),
        TemporaryDirectory() as mod,
    ):
        Path(mod, "scenes/sounds").mkdir(parents=True)
        Path(mod, "scenes/sounds/hum.yaml").write_text(_HUM)
        contacts, asked, frames, buffer_ms = apart(_bat, fps, Path(mod))
        samples, times = server.heard()
    sounding = times[samples[:, 0] != 0]
    heard = sounding[np.searchsorted(sounding, asked)]
    whole, device = list(heard - contacts), list(heard - asked)
    playing = np.flatnonzero(samples[:, 1].astype(bool) & (times > contacts[0]) & (times < frames[-1]))
    gaps = np.diff(playing)[np.diff(playing) > _SHORTEST_GAP]
    frame_ms = ms(list(np.diff(frames)))
    return [
        (
            f"{what}: contact to crack over {_HITS} hits: median, worst; target",
            f"{ms(whole):.1f} ms, {ms(whole, 1):.1f} ms; {30 if frame_ms < 17 else frame_ms + 15:.0f} ms",
        ),
        (
            f"Of that, from the mixer on, with a {buffer_ms} ms buffer: median, worst",
            f"{ms(device):.1f} ms, {ms(device, 1):.1f} ms",
        ),
        (
            f"Gaps in {frames[-1] - contacts[0]:.0f} s of sound",
            f"{len(gaps)}, of {gaps.sum() * 1000 / RATE:.0f} ms in all",
        ),
    ]


def measure() -> list[tuple[str, str]]:
    if tools := missing_tools():
        raise UserError(f"needs {' and '.join(tools)}")
    rows = []
    with private_display():
        for what, fps in (("60 frames a second", 60), ("30 frames a second", 30), ("Software GL", None)):
            with without_rasteriser() if fps else nullcontext():
                rows += _rows(what, fps)
    return rows
