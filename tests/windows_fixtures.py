"""Windows' habits, on any system."""

import os
import tempfile
from pathlib import Path

import pytest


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
                if folder not in (Path(path), *Path(path).parents):
                    return make(path, *arguments, **options)
                tries.append(path)
                assert len(tries) < 100, "it would go on trying for hours"
                raise PermissionError(13, "Access is denied", str(path))

            return made

        monkeypatch.setattr(tempfile, "_os", _WindowsOs())
        for name in ("open", "mkdir"):
            monkeypatch.setattr(os, name, guarded(getattr(os, name)))
        return tries

    return deny
