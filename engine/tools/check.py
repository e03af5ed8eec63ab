"""Checks a game's files by loading each one as the game would."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.audio.clip import is_recording
from engine.audio.library import decoding_in_full, sounds_in
from engine.audio.recording import read_sound
from engine.errors import UserError
from engine.gameplay.game_folder import load_alone
from engine.gameplay.scene_game import SceneGame
from engine.gameplay.target_checks import missing_follows, missing_keys, missing_shapes
from engine.plugin import Plugin
from engine.scene.problems import Problem, SceneError
from engine.scene.scene import Scene
from engine.scene.source import Origin
from engine.scene.subject import Subject
from engine.tools.warnings import scene_warnings
from engine.visuals import Camera, Environment, Mesh
from engine.world import World


class Checker:
    """Gathers the errors and the warnings in some files. A subclass says how each file is loaded."""

    def __init__(self, plugins: Sequence[Plugin]) -> None:
        self.plugins = plugins
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._shaders: set[Path] = set()

    @decoding_in_full()
    def check(self, files: Iterable[Path]) -> list[Problem]:
        """Gives every error in the files and in those that they use, each once."""
        for file in files:
            try:
                self.check_file(file)
            except SceneError as error:
                self.problems += error.problems
        self._compile_shaders()
        # A bad recording is reported at the line that names it, if any does.
        placed = {problem.cause for problem in self.problems if problem.origin.line}
        return SceneError(one for one in self.problems if one.origin.line or one.cause not in placed).problems

    def check_file(self, file: Path) -> None:
        """Checks one file. Raises SceneError."""
        raise NotImplementedError

    def note_shaders(self, scene: Scene, trusted: Path | None = None) -> None:
        """Has a scene's shaders compiled at the end, except for those in a `trusted` folder."""
        meshes = {each.components[Mesh] for each in scene.root.walk() if Mesh in each.components}
        files = filter(None, (mesh.make().shader for mesh in meshes))
        self._shaders.update(file for file in files if not (trusted and file.is_relative_to(trusted)))

    def warn_about(self, scene: Scene) -> None:
        """Spawns a scene on its own, and notes its warnings."""
        with World() as world:
            self.warnings += scene_warnings(
                Subject(scene, scene.keeping().spawn(world, "Scene")), self.plugins
            )

    def _compile_shaders(self) -> None:
        if not self._shaders:
            return
        from engine.render.scene_shaders import compile_problems  # only now: it loads OpenGL

        files, self._shaders = sorted(self._shaders), set()
        try:
            self.problems += compile_problems(files)
        except UserError as error:
            self.warnings += [Problem(Origin(file, 1, 1), f"it was not compiled: {error}") for file in files]


class GameChecker(Checker):
    """Checks the scenes and the sounds of a `SceneGame`, in its own words."""

    def __init__(self, game: SceneGame) -> None:
        super().__init__(game.plugins)
        self._game, self._loader = game, game.loader()
        self._first = (game.folder / game.scene).resolve()
        self._in_code = set(re.findall(r"\w+", game.source))
        self._shapes_in_code = bool(re.search(r"\b(Mesh|Surface|Collider)\(|\.size\b", game.source))

    def files_in(self, folder: Path) -> list[Path]:
        """Lists the game's scenes and sounds that are in or below a folder."""
        files = [*self._game.scene_files(self._loader), *sounds_in(self._game.folder / "sounds").values()]
        whole = folder.resolve() == self._game.folder.resolve()
        return [file for file in files if whole or file.is_relative_to(folder.resolve())]

    def check_file(self, file: Path) -> None:
        if file.absolute().parent.name == "sounds" or is_recording(file):
            read_sound(file)
        elif file.resolve() == self._first:
            self._check_scene(self._loader.load(file), True)
        elif scene := load_alone(self._loader, file):
            kinds = {kind for entity in scene.root.walk() for kind in entity.components}
            self._check_scene(scene, {Camera, Environment} <= kinds)

    def _check_scene(self, scene: Scene, is_level: bool) -> None:
        self.warn_about(scene)
        self.note_shaders(scene)
        certain = is_level and not self._shapes_in_code
        (self.problems if certain else self.warnings).extend(missing_shapes(scene.root))
        if is_level:
            self.problems += [
                *missing_keys(scene.root, self._in_code),
                *missing_follows(scene.root, self._in_code),
            ]
        else:  # what uses a part may give it more
            self.warnings += missing_keys(scene.root, self._in_code)
