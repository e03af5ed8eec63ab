"""The icon and the version, as each system wants them on a program."""

import sys
from pathlib import Path

from engine.shipping.product import Product

_US_ENGLISH, _UNICODE = 0x0409, 0x04B0
_SIDES = 16, 24, 32, 48, 64, 256


def program_icon(product: Product, work: Path) -> Path | None:
    """Writes the icon's file. A program on Linux holds none."""
    if sys.platform == "linux" or product.icon is None:
        return None
    file = work / ("icon.ico" if sys.platform == "win32" else "icon.icns")
    product.icon.save(file, sizes=[(side, side) for side in _SIDES])
    return file


def windows_version(product: Product, program: str, work: Path) -> Path | None:
    """Writes what Explorer shows under Properties, and the Task Manager as the program's name."""
    if sys.platform != "win32":
        return None
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, product.version.split(".")[:3]), 0)
    words = {
        "ProductName": product.name,
        "FileDescription": product.name,
        "ProductVersion": product.version,
        "FileVersion": product.version,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
    }
    table = info.StringTable(
        f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*w) for w in words.items()]
    )
    language = info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])
    label = info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), info.VarFileInfo([language])]
    )
    (file := work / f"{program}.version").write_text(str(label), "utf-8")
    return file
