"""The parks, batters or pitchers that are installed, found by id."""

from collections.abc import Callable, Collection, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar
from weakref import WeakValueDictionary

from beanball.mods.yaml_files import files_in
from engine import Id, Scene, SceneLoader, UserError, one_of, to_id, unknown
from engine.files.paths import YAML, expanded
from rules.specs import BatterSpec, ParkSpec, PitcherSpec

Spec = ParkSpec | BatterSpec | PitcherSpec
S = TypeVar("S")
ParkId = Annotated[Id, one_of("park")]
BatterId = Annotated[Id, one_of("batter")]

_GIVE_WAY = {"sugar-snap", "cocoa-nib", "espresso", "magic-bean", "the-foreman", "the-yeti", "madame-magma"}
"""These came after the first release. A mod's file of the same id replaces them, so they break no mod."""


def choose(kind: str, name: str, valid: Collection[str]) -> str:
    """Resolves a name that a person typed to an id. Raises UserError, listing the valid ones."""
    if to_id(name) not in valid:
        raise UserError(unknown(kind, name, valid))
    return str(to_id(name))


@dataclass(frozen=True)
class Lineup:
    """The order of the menus. The first of each list is the default."""

    parks: tuple[Id, ...]
    batters: tuple[Id, ...]


class Catalogue(Generic[S]):
    """The scenes of one folder, such as `parks/`. A name is an id or the path of a YAML file."""

    def __init__(
        self,
        kind: str,
        loader: SceneLoader,
        read: Callable[[Scene], S],
        only: Collection[str] = (),
        order: Sequence[str] = (),
    ) -> None:
        self._kind, self._loader, self._read, self._only = kind, loader, read, only
        self._specs: dict[Path, S] = {}
        modded = loader.search[0] != loader.search[-1]
        self._sources: MutableMapping[Path, Scene] = {} if modded else WeakValueDictionary()
        """Scenes are large, so the loader decides which stay. A mod's files may change, so then all do."""
        found: dict[str, Path] = {}
        folders = dict.fromkeys(loader.search[::-1])
        for file in (file for folder in folders for file in files_in(folder / f"{kind}s")):
            if (name := to_id(file.stem)) == "base":
                continue
            if name in found and not (name in _GIVE_WAY and found[name].is_relative_to(loader.search[-1])):
                raise UserError(f"{file}:1: the {kind} id '{name}' is already taken by {found[name]}")
            found[name] = file
        self._files = {name: found[name] for name in (*order, *sorted(found)) if name in found}
        self.ids = tuple(self._files)
        """In the menus' order."""

    def __iter__(self) -> Iterator[S]:
        return map(self.spec, self.ids)

    def file(self, name: str | Path | None = None) -> Path:
        """Finds the file for an id or a path, or with no name the default's.

        Raises UserError for an unknown id.
        """
        if name is None:
            return self._files[self.ids[0]]
        if isinstance(name, Path) or name.lower().endswith(YAML) or Path(name).name != name:
            return expanded(name)
        return self._files[choose(self._kind, name, self.ids)]

    def scene(self, name: str | Path | None = None) -> Scene:
        """Loads the whole scene for an id or a path."""
        return self._loader.load(self.file(name))

    def file_of(self, spec: Spec) -> Path:
        """The file that a spec was read from, wherever it is. The spec may have been changed since."""
        named = [file for file in self._specs if to_id(file.stem) == spec.id]
        alike = [file for file in named if self._specs[file] == spec] or named
        return alike[-1] if alike else self.file(spec.id)

    def scene_of(self, spec: Spec) -> Scene:
        """A spec's whole scene, read afresh."""
        return self.scene(self.file_of(spec))

    def source_of(self, spec: Spec) -> Scene:
        """The scene to spawn for a spec. One that a program made up gets the default's."""
        known = spec.id in self.ids or any(to_id(file.stem) == spec.id for file in self._specs)
        file = self.file_of(spec) if known else self.file()
        if file not in self._specs or file not in self._files.values():  # an author may be at work on it
            return self._load(file)
        return self._sources.get(file) or self._loader.load(file, only=self._only or None)

    def read(self, scene: Scene) -> S:
        """Compiles any scene of this kind to its spec. Raises UserError if it can't be played."""
        return self._read(scene)

    def spec(self, name: str | Path | None = None) -> S:
        """Gives what the rules need of a park, a batter or a pitcher. Its file is read once."""
        file = self.file(name)
        if file not in self._specs:
            self._load(file)
        return self._specs[file]

    def _load(self, file: Path) -> Scene:
        scene = self._loader.load(file, only=self._only or None)
        if scene is not self._sources.get(file):
            self._specs[file], self._sources[file] = self._read(scene), scene
        return scene


class Titles(Mapping[Any, str]):
    """What a menu calls each park or character, by its id or its file. It loads only those asked for."""

    def __init__(self, catalogue: Catalogue[Any]) -> None:
        self._catalogue = catalogue
        self.choices: list[str | Path] = [*catalogue.ids]

    def __getitem__(self, choice: str | Path) -> str:
        if choice not in self.choices:
            raise KeyError(choice)
        return str(self._catalogue.spec(choice).name.upper())

    def __iter__(self) -> Iterator[str | Path]:
        return iter(self.choices)

    def __len__(self) -> int:
        return len(self.choices)
