"""Helper processes, which talk in pickles on their standard input and output."""

import errno
import os
import pickle
import runpy
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any

_AS_MODULE = ["-P", "-m"]
"""-P keeps a stray engine/ or numpy.py in the current folder from being imported."""
_NO_BUSY_POINTER = 0x80
"""Windows shows one while it waits for a new process's window, and these never open any."""


def start_child(module: str) -> subprocess.Popen[bytes]:
    """Runs a module in another Python. Raises OSError."""
    if sys.argv[1:-1] == _AS_MODULE:  # a frozen program that missed `run_if_child` would multiply for ever
        raise OSError(errno.ELOOP, "this program is itself a helper process")
    startup = None
    if sys.platform == "win32":
        startup = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_POINTER)
    return subprocess.Popen(
        [sys.executable, *_AS_MODULE, module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        startupinfo=startup,
        # No sound needs BLAS, whose threads would spin on every core as NumPy loads.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
    )


def run_if_child() -> None:
    """Runs the module that a frozen program was restarted for, if it was. Such a program calls it first."""
    if sys.argv[1:-1] == _AS_MODULE:
        module, sys.argv[1:] = sys.argv[-1], []  # as Python leaves them, so that it may start helpers too
        runpy.run_module(module, run_name="__main__", alter_sys=True)
        sys.exit()


def send(pipe: IO[bytes] | None, *message: object) -> None:
    """Writes one message to a pipe. Raises OSError if the other end has gone."""
    assert pipe is not None
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def messages(pipe: IO[bytes] | None) -> Iterator[Any]:
    """Yields each message as it comes, until the other end finishes or is killed."""
    assert pipe is not None
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
