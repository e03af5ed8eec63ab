"""Opens the derby's parks, props and characters to the editor."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from beanball.content import SCENES, Content
from beanball.lab.sim import simulate
from beanball.mods.folders import CHECKOUT
from beanball.mods.imports import PACKAGES, folder_of
from beanball.mods.saves import mod_files
from beanball.view.ballpark import Ballpark
from beanball.workshop.editor.bat import BatTool
from beanball.workshop.editor.hits import HitTool
from beanball.workshop.editor.park_preview import ParkPreview
from beanball.workshop.editor.props import PropsTool
from beanball.workshop.editor.stands import StandsTool
from beanball.workshop.editor.trial import TrialTool
from beanball.workshop.editor.variants import VariantTool
from beanball.workshop.editor.wall_points import WallTool
from beanball.workshop.file_kinds import BASE_PARK, is_park
from components.batter import Batter
from components.pitcher import Pitcher
from components.pose import Moves, Pose
from engine import ENGINE, Level, Node, Plugin, Scene, UserError, to_id, unknown
from engine.editor.document.live import LiveScene
from engine.editor.document.preview import Preview, Studio
from engine.editor.document.project import Project
from engine.editor.writing.mentions import PathField
from engine.files.paths import is_table
from systems.cast import Actor

_PROBING_SWINGS = 40
PARK_TOOLS = Plugin(
    "the derby's tools", tools=[BatTool, WallTool, StandsTool, VariantTool, HitTool, TrialTool, PropsTool]
)


class DerbyProject(Project):
    """Shows a park dressed as a round would, and a character posed."""

    within = BASE_PARK
    path_fields = PathField(("Target", "remains"), "parent"), PathField(("Portal", "to"), "parent-or-root")

    def __init__(self, content: Content) -> None:
        super().__init__(content.loader, (*ENGINE, PARK_TOOLS, *content.code.plugins))
        self.content = content

    def reread(self) -> Project:
        return DerbyProject(Content(self.content.options))

    def watched(self) -> Iterator[Path]:
        yield from (*super().watched(), self.content.batters.file())
        yield from mod_files(mods := self.content.mods)
        yield from (folder_of(package, mod) for mod in mods for package in PACKAGES)  # for new files
        for table in (SCENES / "tuning").glob("*.yaml"):  # A mod's count even before they exist.
            yield from (folder / "tuning" / table.name for folder in self.loader.search)

    def folder_of(self, file: Path) -> Path:
        """Finds the `scenes` folder that the file is in, or else just the file's."""
        return next((each for each in file.parents if each.name == "scenes"), file.parent)

    def owns(self, opened: Path, file: Path) -> bool:
        """Refuses the game's own files, except that in a clone the one that was opened may be built in."""
        if file.is_relative_to(SCENES.resolve()):
            is_its = file == opened or (file.parent == opened.parent and is_table(file.name))
            return is_its and (CHECKOUT / "pyproject.toml").is_file()
        return super().owns(opened, file)

    def is_prop(self, file: Path, folder: Path) -> bool:
        return folder != SCENES.resolve() and (file.parent == folder or file.is_relative_to(folder / "props"))

    def preview(self, scene: Scene) -> Preview:
        if not is_park(scene.file, scene):
            return Studio(scene, *self.spawn(scene))
        content, batter = self.content, self.content.batters.spec()
        if content.code.hook_systems and (park := content.parks.read(scene)).modifiers:
            # A hook that fails is a broken save.
            simulate(content.tuning, park, batter, swings=_PROBING_SWINGS)
        return ParkPreview(Ballpark(content, scene))

    def spawn(self, scene: Scene, is_connected: bool = True) -> tuple[Level, Node]:
        """Spawns a prop, or a posed character. Raises UserError for one that could not play."""
        for kind, catalogue in ((Batter, self.content.batters), (Pitcher, self.content.pitchers)):
            if kind in scene.root.components:
                catalogue.read(scene)
        level, root = super().spawn(scene, is_connected)
        # A body's hands and feet are put in place by its moves, so it has none until it strikes one.
        if {"Torso", "Hand", "OtherHand", "LeftFoot", "RightFoot", "Shadow"} <= root.children.keys():
            role = "batter" if "Bat" in root.children else "pitcher"
            moves = self.loader.load_data(f"cast/{role}-moves.yaml", Moves)
            with suppress(LookupError):  # The author has taken the face away.
                Actor(root=root, repertoire=moves).strike(moves.get("idle", (Pose(),))[0])
        return level, root


def open_scene(content: Content, name: str | Path) -> LiveScene:
    """Opens a scene by its path, its id, or the name that an `instance` would give it. Raises UserError."""
    return LiveScene(DerbyProject(content), _file_called(content, name))


def _file_called(content: Content, name: str | Path) -> Path:
    catalogues = content.parks, content.batters, content.pitchers
    for catalogue in catalogues:
        if to_id(str(name)) in catalogue.ids:
            return catalogue.file(str(name))
    endings = (str(name), f"{name}.yaml", f"props/{name}.yaml")
    places = [folder / ending for folder in (Path(), *content.loader.search) for ending in endings]
    if found := next(filter(os.path.isfile, places), None):
        return found
    if isinstance(name, str) and re.fullmatch(r"[\w -]*", name):
        ids = [each for catalogue in catalogues for each in catalogue.ids]
        raise UserError(unknown("park or character", name, ids))
    return content.parks.file(name)
