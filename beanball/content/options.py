"""What the player asked to have changed in the content."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class GlobalOptions:
    """The mods to load and the tuning values to override: the flags that come before a command."""

    mods: tuple[Path, ...] = ()
    overrides: tuple[str, ...] = ()
