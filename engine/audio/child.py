"""Helper processes, which talk in pickles on their standard input and output."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any


def start_child(module: str) -> subprocess.Popen[bytes]:
    """Runs a module in another Python. Raises OSError."""
    return subprocess.Popen(
        # -P keeps a stray engine/ or numpy.py in the current folder from being imported.
        [sys.executable, "-P", "-m", module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        # No sound needs BLAS, whose threads would spin on every core as NumPy loads.
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"},
    )


def send(pipe: IO[bytes] | None, *message: object) -> None:
    """Raises OSError if the other end has gone."""
    assert pipe is not None
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def messages(pipe: IO[bytes] | None) -> Iterator[Any]:
    """Each message as it comes, until the other end finishes or is killed."""
    assert pipe is not None
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
