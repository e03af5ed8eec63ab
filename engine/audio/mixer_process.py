"""The process that a `RemoteMixer` starts. It ends when told to, or when the game has gone."""

import sys
from contextlib import ExitStack
from threading import Thread

from engine.audio.clip_maker import ClipMaker
from engine.audio.device import Speaker
from engine.audio.mixer import Mixer
from engine.audio.remote_mixer import Status
from engine.audio.subprocesses import messages, send

_REPORT_S = 0.05


def _obey(mixer: Mixer, speaker: Speaker) -> None:
    # Not `sys.stdin` itself: Python aborts at its end if a thread is still reading that.
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        for method, name, arguments in messages(pipe):
            if method == "close":
                return
            if method == "settings":
                mixer.volume, mixer.buses, speaker.may_rest = arguments
                mixer.woken.set()
            else:
                getattr(mixer, method)(name, *arguments)


def _serve() -> None:
    files, backends, check_every = next(messages(sys.stdin.buffer))
    with ExitStack() as stack:
        mixer = Mixer(files)
        speaker = Speaker(mixer, backends, check_every)
        stack.callback(speaker.close)
        calls = Thread(target=_obey, args=(mixer, speaker), daemon=True)
        calls.start()
        maker: ClipMaker | None = None
        reported: Status | None = None
        while calls.is_alive():
            # Only once the first calls are in, and a machine with no device does none of the work.
            if reported and speaker.connected and maker is None:
                maker = ClipMaker(mixer, files)
                stack.callback(maker.close)
            coming = maker.coming if maker else frozenset()
            made = frozenset(filter(mixer.ready, list(mixer.clips)))
            status = Status(speaker.connected, speaker.buffer_ms, tuple(mixer.playing), made, coming)
            problems = [maker.problems.pop(0) for _ in maker.problems[:]] if maker else []
            if status != reported or problems:
                send(sys.stdout.buffer, status, problems)
                reported = status
            calls.join(_REPORT_S)


if __name__ == "__main__":
    _serve()
