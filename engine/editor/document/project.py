"""What the editor needs to know of the game whose scenes it edits."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from engine import Camera, Entity, Environment, Level, Node, Plugin, Scene, SceneLoader
from engine.editor.document.preview import Preview, Studio
from engine.editor.writing.mentions import PathField
from engine.files.paths import sealed_folder
from engine.gameplay.plugins import ANIMATION, MOTION


class Project(ABC):
    """Tells the editor how a game's scenes are loaded and shown, and which files are the author's."""

    within: str | None = None
    """A scene whose guides any other may stand along."""
    path_fields: tuple[PathField, ...] = ()
    """The game's own fields that name entities, and so follow a rename."""

    def __init__(self, loader: SceneLoader, plugins: Sequence[Plugin]) -> None:
        self.loader, self.plugins = loader, plugins

    @abstractmethod
    def reread(self) -> "Project":
        """Reads the game again, after one of the `watched` files was saved. Raises UserError."""

    def watched(self) -> Iterator[Path]:
        """Lists the files, other than the scene's own, that change what is shown or heard."""
        for sounds in (folder / "sounds" for folder in self.loader.search):
            yield from (sounds, *sounds.glob("[!.]*"))  # The folder changes when it gains a file.

    def folder_of(self, file: Path) -> Path:
        """Finds the author's own folder, for a file that is open."""
        return self.loader.search[0].resolve()

    def owns(self, opened: Path, file: Path) -> bool:
        """Tells whether edits of the open file may be written to a file."""
        return file.is_relative_to(self.folder_of(opened)) and sealed_folder(file) is None

    def is_prop(self, file: Path, folder: Path) -> bool:
        """Tells whether the catalogue offers a YAML file of the author's folder."""
        return not file.is_relative_to(folder / "sounds")

    def load(self, file: Path) -> Scene:
        """Loads a scene and keeps nothing of it, since this version may never be saved."""
        return SceneLoader(self.loader.vocabulary, self.loader.search).load(file, within=self.within)

    def preview(self, scene: Scene) -> Preview:
        """Shows a scene: as it is if it has a camera or a sky, or else in the studio. Raises UserError."""
        return (Preview if has_any(scene.root, Camera, Environment) else Studio)(scene, *self.spawn(scene))

    def spawn(self, scene: Scene, is_connected: bool = False) -> tuple[Level, Node]:
        """Puts a scene in a level where only motion and keyframes run, so nothing falls or is taken away."""
        plugins = [
            each if each in (MOTION, ANIMATION) else replace(each, systems={}) for each in self.plugins
        ]
        level = Level(None, self.loader, None, plugins=plugins, stages=())
        root = (scene if is_connected else scene.keeping()).spawn(level.world, "Subject")
        level.wire(*level.stages)
        level.schedule.run(0)
        return level, root


def has_any(entity: Entity, *kinds: type) -> bool:
    """Tells whether an entity, or one below it, has one of some components."""
    return any(kind in each.components for each in entity.walk() for kind in kinds)
