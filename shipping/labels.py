"""The icon and the version, as each system wants them on a program."""

import sys
from pathlib import Path

from beanball.app.icon import icon_picture, window_icons
from shipping.project import GAME, VERSION

_US_ENGLISH, _UNICODE = 0x0409, 0x04B0


def program_icon(work: Path) -> str | None:
    """Writes its file. A program on Linux holds none."""
    if sys.platform == "linux":
        return None
    file = work / ("icon.ico" if sys.platform == "win32" else "icon.icns")
    icon_picture().save(file, sizes=[each.size for each in (*window_icons(), icon_picture())])
    return str(file)


def windows_version(program: str) -> object:
    """What Explorer shows under Properties, and the Task Manager as the program's name."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    words = {
        "ProductName": GAME,
        "FileDescription": GAME,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
    }
    table = info.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*w) for w in words.items()]
    )
    language = info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), info.VarFileInfo([language])]
    )
