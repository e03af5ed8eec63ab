"""The latest release, unpacked beside the checkout, so that a figure can be a ratio within one run."""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from engine.errors import UserError

RELEASE = "db8c037"
CHECKOUT = Path(__file__).parents[1]


@cache
def release_folder() -> Path:
    """Raises UserError in a checkout without its history."""
    folder = CHECKOUT / ".release_cache" / RELEASE
    if not folder.is_dir():
        archive = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True)
        if archive.returncode:
            raise UserError(f"needs the git history back to {RELEASE}")
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    return folder


def run_in(folder: Path, code: str, **environment: str) -> Any:
    """Runs Python on the game in that folder, with this one's libraries. Returns the JSON that it prints."""
    environment = {**os.environ, **environment, "PYTHONPATH": str(folder)}
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, env=environment, stdout=subprocess.PIPE)
    done.check_returncode()
    return json.loads(done.stdout)


_SERVE = """
import json, sys
for line in sys.stdin:
    print(json.dumps(turn(*json.loads(line))), flush=True)
"""


@contextmanager
def taking_turns(code: str, **environment: str) -> Iterator[Callable[..., list[Any]]]:
    """Runs `code`, which uses only released names, in the release and in the checkout.

    It gives a function that calls the code's `turn` in one and then the other, and returns both answers.
    With short turns, the machine's noise falls on both alike.
    """
    with ExitStack() as stack:
        sides = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", code + _SERVE],
                    cwd=folder,
                    env={**os.environ, **environment, "PYTHONPATH": str(folder)},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for folder in (release_folder(), CHECKOUT)
        ]

        def ask(side: Any, arguments: object) -> Any:
            print(json.dumps(arguments), file=side.stdin, flush=True)
            return json.loads(side.stdout.readline())

        yield lambda *arguments: [ask(side, arguments) for side in sides]
