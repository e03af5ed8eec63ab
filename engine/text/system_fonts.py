"""The font files of this machine, for the scripts that are too large to ship."""

import os
import sys
from functools import cache
from pathlib import Path

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")

_LIKELY = (
    # Linux
    *("notosanscjk-black", "notosanscjk-bold", "notosanscjk", "sourcehansans", "wqy-", "droidsansfallback"),
    # Windows: YaHei, Yu Gothic, Malgun Gothic, JhengHei
    *("msyhbd", "yugothb", "malgunbd", "msjhbd", "msyh.", "malgun.", "segoeuib", "seguisym"),
    # macOS
    *("pingfang", "hiragino sans gb", "applesdgothicneo", "stheiti medium", "arial unicode"),
    "dejavusans-bold.",
)
"""How the names of heavy, plain fonts with many letters start. They are tried first, in this order."""
_STAND_INS = ("lastresort", "adobenotdef")
"""These answer every letter with a box of their own."""


@cache
def installed_fonts() -> tuple[Path, ...]:
    """Lists this machine's font files, the most suitable first."""
    found = {
        Path(folder, name)
        for top in _folders()
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(SUFFIXES) and not name.lower().startswith(_STAND_INS)
    }
    return tuple(sorted(found, key=_rank))


def _rank(file: Path) -> tuple[int, bool, bool, bool, Path]:
    name = file.name.lower()
    likely = next((place for place, start in enumerate(_LIKELY) if name.startswith(start)), len(_LIKELY))
    return likely, "italic" in name or "oblique" in name, "sans" not in name, "bold" not in name, file


def _folders() -> list[str]:
    if sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "$HOME/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share"
        folders = [f"{each}/fonts" for each in (own, *shared.split(":"), "/usr/share")] + ["$HOME/.fonts"]
    return [os.path.expandvars(folder) for folder in dict.fromkeys(folders)]
