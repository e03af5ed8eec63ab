"""What the player asked to have changed in the content."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from beanball.mods.pack import Pack


@dataclass(frozen=True)
class GlobalOptions:
    """The mods to load and the tuning values to override, from any command's flags, and the packs."""

    mods: tuple[Path, ...] = ()
    overrides: tuple[str, ...] = ()
    packs: tuple[Pack, ...] = ()
    """Those that are installed and on, and not known to be broken."""
    in_play: frozenset[str] | None = None
    """The ids of the packs that one game uses. None, for the menus, only offers what they all add."""
    without_code: tuple[Path, ...] = ()
    """Mods that were not named, but one of whose files was. All but their Python is used."""
