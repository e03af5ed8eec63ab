"""What a build takes from `pyproject.toml`, and where it goes."""

import platform
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

VERSION: str = _SETTINGS["project"]["version"]
DESCRIPTION: str = _SETTINGS["project"]["description"]
DEPENDENCIES: list[str] = _SETTINGS["project"]["dependencies"]
PACKAGES: list[str] = _SETTINGS["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]

GAME, CONSOLE = "Beanball", "beanball-console"
"""The two programs."""

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_MACHINE = platform.machine().lower().replace("amd64", "x86_64")
ZIP = ROOT / "dist" / f"{GAME}-{VERSION}-{_SYSTEM}-{_MACHINE}.zip"
WORK = ROOT / "build" / _SYSTEM
