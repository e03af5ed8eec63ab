"""What the commands share: the global options and the common flags."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer


@dataclass(frozen=True)
class GlobalOptions:
    """What came before the command. It is the typer context's `obj`."""

    mods: tuple[Path, ...] = ()
    overrides: tuple[str, ...] = ()


Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
