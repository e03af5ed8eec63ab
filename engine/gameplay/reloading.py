"""Reloads a running game's scenes as they are saved."""

import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.ecs.tree import Node
from engine.errors import UserError
from engine.files.cache import Stamp, stamp
from engine.files.paths import is_scene_text
from engine.gameplay.level import Level
from engine.gameplay.target_checks import missing_follows, missing_keys
from engine.input.controls import Bindings
from engine.platform.game import Game
from engine.platform.host import Host
from engine.render.quality import Quality
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.reader import with_unsaved
from engine.scene.scene import Scene
from engine.scene.watch import Watch
from engine.visuals import Mesh

_POLL_S = 0.25


class _Good(NamedTuple):
    """A scene as it last worked."""

    scene: Scene
    params: Mapping[str, object] | None
    texts: dict[Path, bytes]
    stamps: dict[Path, Stamp]


class ReloadingLoader(SceneLoader):
    """Loads a running game's scenes. While a save has broken one, it gives the last version that worked."""

    def __init__(self, loader: SceneLoader) -> None:
        super().__init__(loader.vocabulary, loader.search)
        self.errors: dict[Path, str] = {}
        """Why each broken scene is broken."""
        self.used: set[Path] = set()
        """The scenes that were asked for since this was cleared."""
        self._good: dict[Path, _Good] = {}
        self._watches: dict[Path, Watch] = {}

    def load(
        self,
        name: str | Path,
        only: Collection[str] | None = None,
        params: Mapping[str, object] | None = None,
        within: str | Path | None = None,
    ) -> Scene:
        file = (name if isinstance(name, Path) else self.search[0] / name).resolve()
        self.used.add(file)
        good = self._good.get(file)
        try:
            if not (good and file in self.errors):
                scene = super().load(name, only, params, within)
                if not (good or only or within):
                    self.keep(file, scene, params)
                return scene
        except SceneError:
            if not good or all(stamp(each) == known for each, known in good.stamps.items()):
                raise  # no save caused this
        with suppress(SceneError), with_unsaved(good.texts):
            return super().load(name, only, params, within)
        return good.scene

    def keep(self, file: Path, scene: Scene, params: Mapping[str, object] | None = None) -> None:
        """Notes a scene as the version to fall back on."""
        params = self._good[file].params if file in self._good else params
        self._watches.setdefault(file, Watch()).add([*scene.files, *scene.sought])
        with suppress(OSError):
            texts = {each: each.read_bytes() for each in scene.files if is_scene_text(each)}
            self._good[file] = _Good(scene, params, texts, {each: stamp(each) for each in scene.files})

    def only_shaders_changed(self, file: Path) -> bool:
        """Whether a scene differs from the version that was kept in nothing but its shaders."""
        changed = {each.suffix.lower() for each, was in self._good[file].stamps.items() if stamp(each) != was}
        return changed == {".glsl"}

    def saved(self) -> dict[Path, Scene]:
        """Loads the scenes that were saved since the last call. The broken ones go into `errors`."""
        found = {}
        for file in [file for file, watch in self._watches.items() if watch.saved() and file in self._good]:
            try:
                found[file] = super().load(file, params=self._good[file].params)
                self.errors.pop(file, None)
            except SceneError as error:
                self.errors[file] = str(error)
                self._watches[file].add(error.files)
        return found


class ReloadingGame(Game):
    """Starts the level again when one of its scenes is saved, and shows a broken scene's errors over it.

    A saved shader is swapped in place.
    """

    def __init__(
        self, window: Host, bindings: Bindings | None, loader: ReloadingLoader, quality: Quality | None = None
    ) -> None:
        super().__init__(window, bindings, quality)
        self.loader, self._due = loader, 0.0

    def update(self) -> None:
        level, before, loader = self.director.top, self.director.screens, self.loader
        if self.now < self._due or not isinstance(level, Level):
            return super().update()
        self._due, saved = self.now + _POLL_S, loader.saved()
        for _, (node, mesh) in level.world.query(Node, Mesh) if saved else ():
            if mesh.shader:
                level.world.report_change(node)
        if not all(map(loader.only_shaders_changed, saved.keys() & loader.used)):
            try:
                level.restart()
                super().update()
            except Exception as error:  # the game's systems may need what the save took away
                self.director.reset(*before)
                cause = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
                loader.errors |= {file: _placed(scene, cause) for file, scene in saved.items()}
                return None
        else:
            super().update()
        for file, scene in saved.items():
            loader.keep(file, scene)
        return None

    def errors(self) -> list[str]:
        folder = f"{self.loader.search[0].resolve()}{os.sep}"
        broken = ["Still playing the last good save.", *self.loader.errors.values()] * bool(
            self.loader.errors
        )
        return [each.replace(folder, "") for each in (*broken, *super().errors())]


def _placed(scene: Scene, cause: str) -> str:
    """Words why a level would not run, at its line if a target is missing."""
    missing = [*missing_keys(scene.root), *missing_follows(scene.root)]
    return str(SceneError(missing)) if missing else f"{scene.file}: {cause}"
