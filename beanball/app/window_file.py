"""The window's size and place, kept from one start to the next.

They are about this machine's monitors, so they stay out of the settings, which a player may copy to another.
"""

from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from beanball.storage.folder import UserFolder
from beanball.storage.format import DamagedError, Format, NewerError, Stored
from engine.files.atomic import write_atomically
from engine.platform.placement import WindowPlacement

_NAME = "window.json"
_LIMIT = 32_767
_Side = Annotated[int, Field(ge=100, le=_LIMIT)]
_Coordinate = Annotated[int, Field(ge=-_LIMIT, le=_LIMIT)]


class _StoredPlacement(Stored):
    size: tuple[_Side, _Side]
    position: tuple[_Coordinate, _Coordinate] | None = None
    maximised: bool = False


_FORMAT = Format("beanball-window", _StoredPlacement)


def load_placement(folder: UserFolder) -> WindowPlacement | None:
    """Reads the window's last placement, or returns None. A bad file gets no notice: one drag mends it."""
    try:
        return WindowPlacement(**dict(_FORMAT.decode((folder.path / _NAME).read_bytes())))
    except (OSError, DamagedError, NewerError):
        return None


def save_placement(folder: UserFolder, placement: WindowPlacement) -> None:
    data = _FORMAT.encode(_StoredPlacement.model_construct(**asdict(placement)))
    folder.write(lambda: write_atomically(folder.path / _NAME, data))
