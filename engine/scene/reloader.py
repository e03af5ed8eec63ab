"""Loads one file again and again as it is edited, and redoes only what each edit reaches."""

from contextlib import suppress
from pathlib import Path

from engine.scene.composer import Composer
from engine.scene.loader import SceneLoader, checked
from engine.scene.loading import Loading
from engine.scene.problems import SceneError
from engine.scene.reader import read
from engine.scene.scene import Scene
from engine.scene.source import Value

_MOST_LOADS = 100
"""It starts afresh after so many, since it keeps the parts of every version."""


class Reloader:
    """Loads a scene, sharing with its last version each branch that is written the same, in the same place.

    No other file may change in between, or it must be told to `forget`. Until then, a scene's `files`
    include those that only earlier versions used.
    """

    def __init__(self, loader: SceneLoader, file: Path, within: str | None = None) -> None:
        self._loader, self._file, self._within = loader, file, within
        self.forget()

    def forget(self) -> None:
        self._loading = Loading(self._loader.vocabulary, self._loader.search)
        self._composer, self._loads = Composer(self._loading), 0

    def load(self) -> Scene:
        """Reads the file as it is now. Raises SceneError with every problem."""
        with suppress(SceneError):  # A fresh load words its problems best.
            if 0 < self._loads < _MOST_LOADS and not (parsed := read(self._file)).problems:
                documents = self._loading.documents
                documents[self._file] = _shared(documents[self._file], parsed.root)
                self._composer.forget(self._file)
                return self._compose()
        self.forget()
        return self._compose()

    def _compose(self) -> Scene:
        loading, loads, self._loads = self._loading, self._loads, 0  # One that fails leaves nothing to share.
        file, around = loading.start(self._file), loading.start(self._within) if self._within else None
        scene = checked(loading, file, self._composer.compose(file, {}, None, around))
        self._loads = loads + 1
        return scene


def _shared(old: Value | None, new: Value) -> Value:
    """`new`, made of the very values of `old` wherever they are the same. The composer goes by identity."""
    if old is None or type(old.data) is not type(new.data):
        return new
    data = new.data
    if isinstance(data, dict):
        data = {key: _shared(old.fields.get(key), part) for key, part in data.items()}
    elif isinstance(data, list):
        data = [*map(_shared, old.listed, data), *data[len(old.listed) :]]
    if (data, new.origin, new.keys) == (old.data, old.origin, old.keys):
        return old
    return new if data == new.data else Value(data, new.origin, new.keys)
