"""Checks for what a build needs, before anything that imports it."""

import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec

from engine.errors import UserError


def check_tools() -> None:
    """Looks for PyInstaller and what it runs. Raises UserError, which says how to get them."""
    if getattr(sys, "frozen", False):
        raise UserError("a download cannot build another. Install Python and Beanball, and run this there.")
    if find_spec("PyInstaller") is None:
        join = subprocess.list2cmdline if os.name == "nt" else shlex.join
        with_pip = join([sys.executable, "-m", "pip", "install", "pyinstaller"])
        with_uv = join(["uv", "pip", "install", "--python", sys.executable, "pyinstaller"])
        raise UserError(
            f"Building a download needs PyInstaller. Install it with either of:\n  {with_pip}\n  {with_uv}"
        )
    if sys.platform == "linux" and not (shutil.which("objdump") and shutil.which("strip")):
        raise UserError("Building a download needs objdump and strip. Install the system's package binutils.")
