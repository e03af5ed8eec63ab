"""Makes a home run's GIF in another process, so that no frame of the game waits for it."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from beanball.content import Content, GlobalOptions
from beanball.modes.playback import Playback
from beanball.replay.file import REPLAY
from beanball.view.clip import export_gif
from engine import UserError
from engine.audio.subprocesses import messages, send, start_child


@dataclass(frozen=True)
class ClipJob:
    """A request for a GIF, with all that another process needs to render it."""

    options: GlobalOptions
    replay: bytes
    park_file: Path | None
    index: int
    """Among all of the replay's pitches."""
    out: Path
    size: tuple[int, int]

    def run_apart(self) -> str | None:
        """Waits until it is done. Returns what went wrong, if anything did."""
        try:
            with start_child("beanball.view.clip_job") as child:
                send(child.stdin, self)
                (problem,) = next(messages(child.stdout), ("the program that draws it stopped",))
        except OSError as error:
            return str(error.strerror or error)
        return str(problem) if problem else None

    def run(self) -> None:
        """Renders the GIF. Raises UserError if it can't."""
        content = Content(self.options)
        playback = Playback(content, REPLAY.decode(self.replay), park_file=self.park_file)
        export_gif(playback.content, *playback.one_pitch(self.index), self.out, self.size)


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)  # the game comes first
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a mod may print
    (job,) = next(messages(sys.stdin.buffer))
    try:
        job.run()
    except UserError as error:
        send(answers, str(error))
    else:
        send(answers, None)


if __name__ == "__main__":
    _serve()
