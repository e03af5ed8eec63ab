"""Makes a mixer's clips in another process. On a thread, the work would fight every frame for the GIL."""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from engine.audio.mixer import Mixer


class Bakery:
    """Gives `mixer` a clip for each recipe file, named by its stem, as each is ready."""

    def __init__(self, mixer: Mixer, files: Sequence[Path]) -> None:
        self.problem: str | None = None
        """Why some clips will never come."""
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = Thread(target=self._collect, args=(mixer, files), name="sound-bakery", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        """Returns when every clip that can be made is in the mixer."""
        self._thread.join()

    def close(self) -> None:
        """Abandons the clips that are not made yet."""
        while self._thread.is_alive():
            if self._process is not None:
                self._process.kill()
            self._thread.join(0.01)

    def _collect(self, mixer: Mixer, files: Sequence[Path]) -> None:
        try:
            self._process = subprocess.Popen(
                # -P keeps a stray engine/ or numpy.py in the current folder from being imported.
                [sys.executable, "-P", "-m", "engine.audio.baker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            )
        except OSError as error:
            self.problem = f"Python could not be started again: {error.strerror}"
            return
        # The stream ends in one of these errors, whether the process finishes or is killed.
        with suppress(EOFError, OSError, pickle.UnpicklingError), self._process as process:
            assert process.stdin and process.stdout
            pickle.dump((list(files), mixer.playing), process.stdin)
            process.stdin.close()
            while True:
                name, made = pickle.load(process.stdout)
                if isinstance(made, str):
                    self.problem = made
                else:
                    mixer.clips[name] = made
        if self._process.returncode:
            self.problem = f"the synthesiser stopped with status {self._process.returncode}"
