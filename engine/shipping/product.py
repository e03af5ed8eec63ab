"""Describes what a download is made from."""

import platform
import sys
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from PIL.Image import Image

ROOT = Path(__file__).resolve().parents[2]
"""The folder that holds `engine`: a clone, or where the wheel was installed."""

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PLATFORM = f"{_SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"

ENGINE_PACKAGES = "engine", "shaders"
DERBY_PACKAGES = "beanball", "components", "rules", "scenes", "systems"


def _project() -> tuple[str, list[str]]:
    """A clone's own file comes first, since what was installed from it may be out of date."""
    if (file := ROOT / "pyproject.toml").is_file():
        project = tomllib.loads(file.read_text("utf-8")).get("project", {})
        if project.get("name") == "beanball":
            return project["version"], project["dependencies"]
    installed = distribution("beanball")
    return installed.version, installed.requires or []


VERSION, DEPENDENCIES = _project()


@dataclass(frozen=True)
class Product:
    """A program to build."""

    name: str
    """Of the program, and of the zip's top folder."""
    start: str
    """The Python that the program runs."""
    readme: str
    packages: Sequence[str] = (*ENGINE_PACKAGES, *DERBY_PACKAGES)
    """Those of this project that it holds."""
    requirements: Sequence[str] = tuple(DEPENDENCIES)
    folder: Path | None = None
    """More to hold. It goes beside the packages, under its own name."""
    script: str = ""
    """The game in that folder, which the built program is tried with."""
    version: str = "1.0.0"
    icon: Image | None = None
    console: str | None = None
    """The name of a second copy of the program, for a terminal."""
