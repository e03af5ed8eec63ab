"""The user's packs, as the command line and the MODS page both open them."""

from collections.abc import Sequence
from pathlib import Path

from beanball.mods.pack import Pack
from beanball.mods.shelf import Shelf


def open_shelf(home: Path, named: Sequence[Path]) -> Shelf:
    return Shelf(home, _try, named)


def _try(pack: Pack) -> None:
    from beanball.menus.mods.trial import try_pack  # only a new pack needs all that this imports

    try_pack(pack)
