"""A private PulseAudio server whose only speaker is a null sink, for tests and benchmarks that listen."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from threading import Thread

import numpy as np

from engine.audio.clip import RATE
from tests.desktop import wait_for

TOOLS = ("pulseaudio", "parec")
_FRAME_BYTES = 4


def missing_tools():
    return [tool for tool in TOOLS if shutil.which(tool) is None]


class SoundServer:
    """Records all that it plays, until closed. A program plays to it if its environment has `variables`."""

    def __init__(self, piece_ms=20):
        self._piece_ms = piece_ms
        self._folder = tempfile.TemporaryDirectory()
        self._socket = Path(self._folder.name, "socket")
        self.variables = {"PULSE_SERVER": f"unix:{self._socket}", "PULSE_COOKIE": f"{self._socket}.cookie"}
        self.start()

    def start(self):
        """Starts a new recording too."""
        folder, socket = self._folder.name, self._socket
        apart = {"PATH": os.environ["PATH"], "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        apart |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), folder)
        self._server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"),
                f"--load=module-null-sink sink_name=speaker rate={RATE} norewinds=1",
                f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            ],
            env=apart,
            stderr=subprocess.DEVNULL,
        )
        wait_for(socket.exists, "the sound server")
        self._recorder = subprocess.Popen(
            [
                "parec",
                "-dspeaker.monitor",
                "--format=s16le",
                f"--rate={RATE}",
                f"--latency-msec={self._piece_ms}",
            ],
            env=apart | self.variables,
            stdout=subprocess.PIPE,
        )
        self._pieces = []
        self._reader = Thread(target=self._read)
        self._reader.start()
        wait_for(lambda: self._pieces, "the recording to start")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def stop(self):
        for process in (self._recorder, self._server):
            process.terminate()
            process.wait()
        self._reader.join()
        self._recorder.stdout.close()

    def sounding(self):
        return any(self._pieces[-1][1])

    def heard(self):
        """Each frame so far, as left and right, and the `perf_counter` time at which each was received."""
        times, pieces = zip(*self._pieces[:], strict=True)
        data = b"".join(pieces)
        samples = np.frombuffer(data, "<i2", len(data) // _FRAME_BYTES * 2).reshape(-1, 2)
        ends = np.cumsum([len(piece) for piece in pieces]) // _FRAME_BYTES
        return samples, np.repeat(times, np.diff(ends, prepend=0))

    def _read(self):
        while piece := self._recorder.stdout.read1():
            self._pieces.append((time.perf_counter(), piece))
