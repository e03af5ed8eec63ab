"""What a write asks of the system, so that a power cut cannot undo it."""

import errno
import os
import stat

import pytest

from engine.files.atomic import write_atomically

fcntl = pytest.importorskip("fcntl")


@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_the_file_and_then_its_rename_are_flushed_through_the_drives_cache(
    tmp_path, monkeypatch, supported
):
    def control(descriptor, command):
        asked.append((command, stat.S_ISDIR(os.fstat(descriptor).st_mode), file.exists()))
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    asked, file = [], tmp_path / "save"
    with monkeypatch.context() as patch:
        patch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        patch.setattr(fcntl, "fcntl", control)
        write_atomically(file, b"kept")
    assert asked == [(51, False, False), (51, True, True)]
    assert file.read_bytes() == b"kept"
