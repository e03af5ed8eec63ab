"""Checking any of the game's YAML files by loading it just as the game would."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, get_type_hints

from beanball.app import bindings
from beanball.content import SCENES, Content, GlobalOptions, Lineup
from beanball.content.additions import AdditionsFile
from beanball.content.manifest import Manifest
from beanball.content.mods import CHECKOUT, mod_folders, mods_flag
from beanball.content.owners import is_mod, owner_of, with_owners
from beanball.content.park_solids import Materials
from beanball.content.unloaded import mod_warnings
from beanball.lab.mod_check import check_systems
from beanball.modes.run_file import RunFile
from beanball.modes.short.drill_file import Drill
from beanball.modes.short.party_file import PartyFile
from beanball.shop.library import ItemsFile, RulesFile
from beanball.shop.stock import Stock
from beanball.view import icons
from beanball.view.ballpark import Ballpark
from beanball.view.ceremony_script import CeremonyScript
from beanball.workshop.doubts import doubts
from beanball.workshop.lost_letters import lost_letters
from beanball.workshop.subject import Subject
from components.batter import Batter
from components.cast import Position
from components.pitcher import Pitcher
from components.pose import Moves
from components.shots import ShotList
from engine.audio.clip import is_recording
from engine.audio.library import hearing_through
from engine.audio.recipe import Recipe
from engine.audio.recording import Recording, read_sound
from engine.errors import UserError
from engine.model_checks import check_models
from engine.paths import expanded
from engine.scene.loader import SceneLoader
from engine.scene.outline import FILE_KEYS
from engine.scene.problems import Problem, SceneError, refusal
from engine.scene.reader import read
from engine.scene.source import Origin
from engine.scene.vocabulary import Vocabulary
from engine.values import to_id
from engine.world import World
from rules.tuning import Tuning

BASE_PARK = "parks/base.yaml"

_DATA: dict[str, Any] = {
    **get_type_hints(Tuning, include_extras=True),
    "batter-moves": Moves,
    "pitcher-moves": Moves,
    "fielder-moves": Moves,
    "fielders": dict[str, Position],
    "cameras": ShotList,
    "bindings": bindings.Table,
    "lineup": Lineup,
    "run": RunFile,
    "party": PartyFile,
    "surfaces": Materials,
    "shop": Stock,
    "additions": AdditionsFile,
    "pack": Manifest,
}
"""The files that hold something other than a scene, by stem."""
_TOUR = {"items": ItemsFile, "rules": RulesFile}
"""The folders of `tour/`."""


def yaml_files(named: Sequence[Path]) -> list[Path]:
    """Each file once, and every YAML file in or below each folder. Raises UserError if a folder has none."""
    found: list[Path] = []
    for path in map(expanded, named):
        inside = sorted(_below(path)) if path.is_dir() else [path]
        if not inside:
            raise UserError(f"{path}: there are no .yaml files in this folder")
        found += inside
    return list(dict.fromkeys(found))


def by_mod(
    options: GlobalOptions, named: Sequence[Path], say: Callable[[str], object]
) -> Iterator[tuple[GlobalOptions, list[Path]]]:
    """The files to check, with the options that give each its own mod. Raises UserError.

    A mod whose folder is named is loaded whole, as `--mods` would load it. Any other lends only its files.
    """
    folders, loaded = {expanded(path).resolve() for path in named}, mod_folders(options.mods)
    whole = [folder for folder in sorted(folders) if is_mod(folder) and folder not in loaded]
    groups: dict[Path | None, list[Path]] = {}
    for file in yaml_files(named):
        owner = owner_of(file) or next((mod for mod in whole if file.resolve().is_relative_to(mod)), None)
        groups.setdefault(owner, []).append(file)
    for owner, files in groups.items():
        if owner is not None and owner in whole:
            for warning in mod_warnings([owner]):
                say(warning)
            yield replace(options, mods=(owner, *loaded)), files
        else:
            yield with_owners(options, files[:1], say), files


@hearing_through()
def check(
    options: GlobalOptions, files: Sequence[Path], warnings: list[Problem] | None = None
) -> list[Problem]:
    """Every problem in the files and in those that they use, each once. `warnings` gains the lesser ones."""
    problems: list[Problem] = []
    try:
        content = Content(options)
    except SceneError as error:
        # Scenes name pitches and difficulties, so they must wait until the tuning is mended.
        content, problems = None, list(error.problems)
    if content and content.code.systems:
        try:
            _check_systems(content, None)
        except SceneError as error:
            problems += error.problems
    for file in files:
        try:
            if _is_sound_file(file):
                read_sound(file)
            elif (kind := _data_kind(file)) is not None:
                SceneLoader(content.vocabulary if content else Vocabulary()).load_data(file, kind)
                if warnings is not None:
                    warnings += lost_letters([file])
            elif content is not None:
                _check_scene(content, file, [] if warnings is None else warnings)
        except SceneError as error:
            problems += error.problems
    # A bad recording is reported at the line that names it, if any does.
    placed = {problem.cause for problem in problems if problem.origin.line}
    return SceneError(each for each in problems if each.origin.line or each.cause not in placed).problems


def hints(options: GlobalOptions, files: Sequence[Path], problems: Sequence[Problem]) -> Iterator[str]:
    """Says where unknown names may come from, if the files lie beside Python that was not loaded."""
    if not any("unknown" in problem.cause for problem in problems):
        return
    loaded = {*mod_folders(options.mods), CHECKOUT}
    for folder in dict.fromkeys(above for file in files for above in file.resolve().parents[:4]):
        if folder not in loaded and any(folder.glob("components/**/*.py")):
            yield f"To check it with its own components, run: beanball {mods_flag(folder)}check ..."
        elif (folder / "test_game.py").is_file():
            yield f"{folder} is a game of its own. Running it, or its test, checks its scenes."


def _below(folder: Path) -> Iterator[Path]:
    for path in folder.glob("[!.]*"):
        if path.is_dir() and not path.is_symlink():
            yield from _below(path)
        elif path.suffix.lower() in (".yaml", ".yml") or _is_sound_file(path):
            yield path


def _is_sound_file(file: Path) -> bool:
    return is_recording(file) and file.absolute().parent.name == "sounds"


def _data_kind(file: Path) -> Any:
    """None for a scene. A prop may well be called `shop.yaml`, so what a file says counts before its name."""
    if file.suffix.lower() in (".csv", ".tsv"):
        raise refusal(Origin(file), "a table is checked as part of a scene; give the scene that names it")
    if file.suffix.lower() == ".gltf":
        raise refusal(Origin(file), "this is a glTF model, not a scene; give the scene whose Mesh names it")
    try:
        keys = read(file).root.fields
    except SceneError:  # loading it as anything at all will say why
        return object
    folder, stem = file.absolute().parent.name, to_id(file.stem)
    if folder == "tuning" and not (SCENES / "tuning" / f"{stem}.yaml").is_file():
        names = ", ".join(sorted(each.name for each in (SCENES / "tuning").glob("*.yaml")))
        raise refusal(Origin(file, 1, 1), f"the game reads no tuning file of this name. Valid: {names}.")
    if file.absolute().parent.parent.name == "tour" and folder in _TOUR:
        return _TOUR[folder]
    if folder == "runs" and keys.keys() & {"rounds", "tour", "name"}:
        return RunFile
    if folder == "drills":
        return Drill
    if folder == "icons":
        return icons.Sheet
    if (folder, stem) == ("ceremony", "script"):
        return CeremonyScript
    if folder == "cast" and stem in _DATA:
        return _DATA[stem]
    if any(key in FILE_KEYS or key[:1].isupper() for key in keys) and folder not in ("tuning", "sounds"):
        return None
    if folder == "sounds" and "file" in keys:
        return Recording
    return Recipe if folder == "sounds" or "layers" in keys else _DATA.get(stem)


def _check_scene(content: Content, file: Path, warnings: list[Problem]) -> None:
    # A prop may stand beside a wall that only the park which uses it will have.
    scene = content.loader.load(file, within=BASE_PARK)
    folder = "" if file.stem == "base" or file.stem.startswith("_") else file.absolute().parent.name
    is_park = folder == "parks" or "Park" in scene.root.children
    if folder == "batters" or Batter in scene.root.components:
        content.batters.read(scene)
    if folder == "pitchers" or Pitcher in scene.root.components:
        content.pitchers.read(scene)
    check_models(scene)
    with World() as world:
        park = Ballpark(content, scene, world=world) if is_park else None
        root = park.root if park else scene.keeping().spawn(world, "Scene")
        warnings += doubts(Subject(content, scene, root, park))
    if is_park and content.code.systems:
        _check_systems(content, file)


def _check_systems(content: Content, park: Path | None) -> None:
    try:
        check_systems(content, park)
    except SceneError:
        raise
    except UserError as error:
        place = re.match(r"(.+?):(\d+): (.*)", str(error), re.S)
        if place is None:
            raise
        raise refusal(Origin(Path(place[1]), int(place[2]), 1), place[3]) from None
