"""Checking any of the game's YAML files by loading it just as the game would."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from beanball.content import Content, GlobalOptions
from beanball.content.owners import is_mod, owner_of, with_owners
from beanball.derby import round_setup
from beanball.lab.mod_check import check_hooks, check_systems, with_defaults
from beanball.mods.folders import CHECKOUT, mod_folders, mods_flag
from beanball.mods.unloaded import mod_warnings
from beanball.mods.yaml_files import YAML
from beanball.shop.equip import equipped, ruled
from beanball.shop.library import ItemsFile, RulesFile
from beanball.view.ballpark import Ballpark
from beanball.workshop.file_kinds import BASE_PARK, data_kind, is_park, is_sound_file, role_folder
from beanball.workshop.lost_letters import lost_letters
from beanball.workshop.scene_warnings import scene_warnings
from beanball.workshop.subject import Subject
from components.batter import Batter
from components.item import Item
from components.pitcher import Pitcher
from components.tour import BossRule
from engine import Origin, Problem, SceneError, SceneLoader, UserError, Vocabulary, World
from engine.audio.library import hearing_through
from engine.audio.recording import read_sound
from engine.files.paths import expanded
from engine.scene.problems import refusal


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
            with _at_its_line():
                check_systems(content, usual := round_setup(content))
                for setup in with_defaults(content, usual):
                    check_hooks(content, setup)
        except SceneError as error:
            problems += error.problems
    for file in files:
        try:
            if is_sound_file(file):
                read_sound(file)
            elif (kind := data_kind(file)) is not None:
                data = SceneLoader(content.vocabulary if content else Vocabulary()).load_data(file, kind)
                if content and content.code.hook_systems and kind in (ItemsFile, RulesFile):
                    _check_carriers(content, data.values())
                if warnings is not None:
                    warnings += lost_letters([file])
            elif content is not None:
                _check_scene(content, file, [] if warnings is None else warnings)
        except SceneError as error:
            problems += error.problems
    # A bad recording is reported at the line that names it, if any does.
    placed = {problem.cause for problem in problems if problem.origin.line}
    return SceneError(each for each in problems if each.origin.line or each.cause not in placed).problems


def warning_lines(warnings: Sequence[Problem]) -> Iterator[str]:
    """Each once, in the order of their places."""
    for warning in sorted(set(warnings), key=lambda each: (each.origin, each.cause)):
        yield f"{warning.origin}: warning: {warning.message}"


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
        elif path.suffix.lower() in YAML or is_sound_file(path):
            yield path


def _check_scene(content: Content, file: Path, warnings: list[Problem]) -> None:
    # A prop may stand beside a wall that only the park which uses it will have.
    scene = content.loader.load(file, within=BASE_PARK)
    folder = role_folder(file)
    players: dict[str, Any] = {}
    if folder == "batters" or Batter in scene.root.components:
        players["batter"] = content.batters.read(scene)
    if folder == "pitchers" or Pitcher in scene.root.components:
        players["pitcher"] = content.pitchers.read(scene)
    with World() as world:
        park = Ballpark(content, scene, world=world) if is_park(file, scene) else None
        root = park.root if park else scene.keeping().spawn(world, "Scene")
        warnings += scene_warnings(Subject(content, scene, root, park))
    with _at_its_line():
        if park and content.code.systems:
            check_systems(content, round_setup(content, park=file))
        elif players and content.code.hook_systems:
            check_hooks(content, replace(round_setup(content), **players))


def _check_carriers(content: Content, carriers: Iterable[Item | BossRule]) -> None:
    usual, rulebook = round_setup(content), content.rulebook
    with _at_its_line():
        for each in carriers:
            if isinstance(each, BossRule):
                check_hooks(content, ruled(usual, each, rulebook))
            else:
                check_hooks(content, equipped(usual, [each], rulebook))


@contextmanager
def _at_its_line() -> Iterator[None]:
    """Turns an error in a mod's Python into a problem like a scene's."""
    try:
        yield
    except SceneError:
        raise
    except UserError as error:
        place = re.match(r"(.+?):(\d+): (.*)", str(error), re.S)
        if place is None:
            raise
        raise refusal(Origin(Path(place[1]), int(place[2]), 1), place[3]) from None
