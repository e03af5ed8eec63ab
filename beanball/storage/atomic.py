"""Writes that a crash cannot leave half done."""

import os
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves `path` as it was or wholly new, whenever the process or the power dies. Raises OSError."""
    if path.is_char_device() or path.is_fifo():  # such as /dev/null, which must not be replaced
        path.write_bytes(data)
        return
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
