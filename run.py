"""Runs a command in the project's environment, and first makes that if need be: `python3 run.py beanball`.

It installs uv in `build/uv`, and uv installs the rest in `.venv`. The system's Python is left as it is.
An old Python can run this file, and uv then finds a newer one for the game.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / "build" / "uv"
PROGRAMS = TOOLS / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON, UV = (PROGRAMS / (name + ".exe" * (sys.platform == "win32")) for name in ("python", "uv"))
OLDEST_PYTHON = (3, 11)


def succeeds(*command: str | Path, folder: Path | None = None) -> bool:
    return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0


def debians_pip(scratch: Path) -> Path | None:
    """Unpacks pip from the system's package archive, with package lists of its own so as to need no root."""
    (scratch / "partial").mkdir()
    apt = "apt-get", "-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"
    succeeds(*apt, "-o", "Acquire::Languages=none", "update")  # some other source's failure is no matter
    succeeds(*apt, "download", "python3-pip-whl", folder=scratch)
    for package in scratch.glob("*.deb"):
        succeeds("dpkg-deb", "--extract", package, scratch)
    return next(scratch.glob("usr/share/python-wheels/pip-*.whl"), None)


def find_pip(scratch: Path) -> list[str | Path]:
    """A command that installs into `TOOLS`. Debian packages pip and ensurepip apart from Python."""
    if succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "--version"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    if succeeds(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    if shutil.which("apt-get") and (wheel := debians_pip(scratch)):
        return [PYTHON, wheel / "pip"]
    sys.exit(
        "This Python has no pip, and none could be fetched. Check the connection, or install pip: "
        "on Debian or Ubuntu, `sudo apt install python3-venv`."
    )


def install_uv() -> None:
    print(f"Installing uv in {TOOLS}. This happens once.", file=sys.stderr)
    venv.create(TOOLS, clear=True, symlinks=sys.platform != "win32")
    with tempfile.TemporaryDirectory() as scratch:
        options = "--quiet", "--no-user", "--disable-pip-version-check", "--only-binary=:all:"
        if subprocess.call([*find_pip(Path(scratch)), "install", *options, "uv"], stdout=sys.stderr):
            sys.exit("pip could not install uv, for the reason above. The first run needs a connection.")


def main(command: list[str]) -> None:
    if not command:
        sys.exit("Name a command: `run.py beanball` plays, and `run.py pytest -n auto` tests.")
    if not (UV.exists() and PYTHON.exists()):
        install_uv()
    if command[0] == "uv":
        arguments = command[1:]
    else:
        # Naming a Python for an environment that exists would have uv make it afresh.
        use_this = sys.version_info >= OLDEST_PYTHON and not (ROOT / ".venv").exists()
        arguments = ["run", "--project", str(ROOT), *["--python", sys.executable] * use_this, *command]
    if sys.platform != "win32":
        os.execv(UV, [str(UV), *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the command's to answer
    sys.exit(subprocess.call([UV, *arguments]))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"{error}. The clone must be in a folder where you can write and run programs.")
