"""Finds the user folder, and the packs in it. Every command asks, so it imports little."""

from contextlib import suppress
from pathlib import Path

from engine.files.paths import user_folder as user_folder

PACKS, UNPACKED = "mods", "unpacked"


def pack_files(home: Path) -> list[Path]:
    """The zips in the user folder, and the zips and folders in its `mods`. The oldest is first."""
    found = []
    for folder in (home, home / PACKS):
        with suppress(OSError):
            for path in folder.glob("[!._]*"):
                with suppress(OSError):  # a dead link, or one that another game has just removed
                    if path.suffix.lower() == ".zip" or (folder != home and path.is_dir()):
                        found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found)]
