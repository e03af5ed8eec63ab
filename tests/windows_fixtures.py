"""Windows' habits, on any system."""

import ctypes
import io
import os
import sys
import tempfile
from pathlib import Path

import pytest


def pytest_sessionstart():
    # Wine starts its desktop for the first process to ask. Were that a test's child, the desktop would
    # inherit the child's output and never close it, and the test would wait for ever.
    if sys.platform == "win32":
        ctypes.windll.user32.GetDesktopWindow()


class _WindowsOs:
    name = "nt"

    def __getattr__(self, name):
        return getattr(os, name)


@pytest.fixture
def denied(monkeypatch):
    """Makes a folder that refuses new entries though `os.access` allows them, and gives the list of tries."""

    def deny(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tries = []

        def guarded(make):
            def made(path, *arguments, **options):
                reads = make is open and "r" in options.get("mode", (*arguments, "r")[0])
                if reads or isinstance(path, int) or folder not in (Path(path), *Path(path).parents):
                    return make(path, *arguments, **options)
                tries.append(path)
                assert len(tries) < 100, "it would go on trying for hours"
                raise PermissionError(13, "Access is denied", str(path))

            return made

        monkeypatch.setattr(tempfile, "_os", _WindowsOs())
        for module, name in ((os, "open"), (os, "mkdir"), (io, "open")):
            monkeypatch.setattr(module, name, guarded(getattr(module, name)))
        return tries

    return deny
