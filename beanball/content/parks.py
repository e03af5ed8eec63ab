"""The catalogue of parks, which keeps the specs of the game's own on disk."""

from collections.abc import Callable, Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

from beanball.content.catalogue import Catalogue, Spec
from beanball.mods.folders import SCENES
from beanball.parks.solids import SURFACES
from beanball.parks.solids_reader import share_solids
from engine import Scene, SceneLoader
from engine.scene.cache import CacheEntry, SceneCache
from rules.specs import ParkSpec


class Parks(Catalogue[ParkSpec]):
    """A menu or a Tour needs every park's spec. From `cache`, that takes a twentieth of compiling it."""

    def __init__(
        self,
        loader: SceneLoader,
        read: Callable[[Scene], ParkSpec],
        order: Sequence[str],
        cache: SceneCache | None,
    ) -> None:
        super().__init__("park", loader, read, order=order)
        self._cache = cache
        self._cached: dict[Path, CacheEntry] = {}
        self._spec_of = WeakKeyDictionary[Scene, ParkSpec]()

    def spec(self, name: str | Path | None = None) -> ParkSpec:
        if self._cache and (file := self.file(name)) not in self._specs:
            if (entry := self._cache.get(file, "spec")) is None:
                scene = self._load(file)
                used = (*scene.files, SCENES / SURFACES)
                entry = self._cache.put(file, "spec", self._specs[file], used, scene.sought)
            if entry:
                self._cached[file], self._specs[file] = entry, entry.value
        return super().spec(name)

    def source_of(self, spec: Spec) -> Scene:
        return self._matched(super().source_of(spec))

    def scene(self, name: str | Path | None = None) -> Scene:
        return self._matched(super().scene(name))

    def read(self, scene: Scene) -> ParkSpec:
        return self._spec_of.get(scene) or super().read(scene)

    def _matched(self, scene: Scene) -> Scene:
        """Gives a scene that has just been loaded its cached spec, unless its files have changed since."""
        if (entry := self._cached.get(scene.file)) and entry.is_current():
            self._spec_of[scene] = entry.value
            share_solids(scene, entry.value.solids, entry.value.areas)
        return scene
