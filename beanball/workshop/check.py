"""Checks any of the derby's YAML files by loading it just as the game would."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from beanball.content import SCENES, Content, GlobalOptions
from beanball.content.owners import is_mod, owner_of, with_owners
from beanball.derby import round_setup
from beanball.lab.mod_check import check_hooks, check_systems, with_defaults
from beanball.mods.folders import CHECKOUT, mod_folders, mods_flag
from beanball.mods.unloaded import mod_warnings
from beanball.shop.equip import equipped, ruled
from beanball.shop.library import ItemsFile, RulesFile
from beanball.view.ballpark import Ballpark
from beanball.workshop.file_kinds import BASE_PARK, data_kind, is_park, is_sound_file, role_folder
from beanball.workshop.park_subject import ParkSubject
from beanball.workshop.park_warnings import PARK_WARNINGS
from components.batter import Batter
from components.item import Item
from components.pitcher import Pitcher
from components.tour import BossRule
from engine import Origin, Problem, SceneError, SceneLoader, UserError, Vocabulary
from engine.audio.recording import read_sound
from engine.files.paths import YAML, expanded
from engine.scene.problems import refusal
from engine.tools.check import Checker
from engine.tools.games import find_script
from engine.tools.lost_letters import lost_letters
from engine.tools.warnings import scene_warnings


def yaml_files(named: Sequence[Path]) -> list[Path]:
    """Lists the files, and the YAML files in or below the folders. Raises UserError if a folder has none."""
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
    """Groups the files to check, with the options that give each its own mod. Raises UserError.

    A mod whose folder is named is loaded whole, as `--mods` would load it. Any other lends only its files.
    """
    folders, loaded = {expanded(path).resolve() for path in named}, mod_folders(options.mods)
    whole = [folder for folder in sorted(folders) if is_mod(folder) and folder not in loaded]
    games: set[Path] = set()
    groups: dict[Path | None, list[Path]] = {}
    for file in yaml_files(named):
        if script := find_script(file):  # its Python is not run, since it was not named
            games.add(script.parent)
            continue
        owner = owner_of(file) or next((mod for mod in whole if file.resolve().is_relative_to(mod)), None)
        groups.setdefault(owner, []).append(file)
    for game in sorted(games):
        say(f"note: {game} is a game of its own. To check it, name its folder.")
    for owner, files in groups.items():
        if owner is not None and owner in whole:
            for warning in mod_warnings([owner]):
                say(warning)
            yield replace(options, mods=(owner, *loaded)), files
        else:
            yield with_owners(options, files[:1], say), files


def check(
    options: GlobalOptions, files: Sequence[Path], warnings: list[Problem] | None = None
) -> list[Problem]:
    """Gives every error in the files and in those that they use. `warnings` gains the lesser problems."""
    checker = DerbyChecker(options)
    problems = checker.check(files)
    if warnings is not None:
        warnings += checker.warnings
    return problems


class DerbyChecker(Checker):
    """Checks the derby's scenes and data files, and rehearses its mods' systems on them."""

    def __init__(self, options: GlobalOptions) -> None:
        super().__init__([PARK_WARNINGS])
        self._content: Content | None = None
        try:
            self._content = content = Content(options)
            self.plugins = content.plugins_with(PARK_WARNINGS)
            if content.code.systems:
                with _at_its_line():
                    check_systems(content, usual := round_setup(content))
                    for setup in with_defaults(content, usual):
                        check_hooks(content, setup)
        except SceneError as error:
            self.problems += error.problems

    def check_file(self, file: Path) -> None:
        content = self._content
        if is_sound_file(file):
            read_sound(file)
        elif (kind := data_kind(file)) is not None:
            data = SceneLoader(content.vocabulary if content else Vocabulary()).load_data(file, kind)
            if content and content.code.hook_systems and kind in (ItemsFile, RulesFile):
                _check_carriers(content, data.values())
            self.warnings += lost_letters([file])
        elif content is not None:  # scenes name pitches and difficulties, so they wait for a sound tuning
            self._check_scene(content, file)

    def _check_scene(self, content: Content, file: Path) -> None:
        # A prop may stand beside a wall that only the park which uses it will have.
        scene = content.loader.load(file, within=BASE_PARK)
        self.note_shaders(scene, SCENES.resolve())
        folder = role_folder(file)
        players: dict[str, Any] = {}
        if folder == "batters" or Batter in scene.root.components:
            players["batter"] = content.batters.read(scene)
        if folder == "pitchers" or Pitcher in scene.root.components:
            players["pitcher"] = content.pitchers.read(scene)
        if park := is_park(file, scene):
            with Ballpark(content, scene) as dressed:
                self.warnings += scene_warnings(
                    ParkSubject(scene, dressed.root, content, dressed), self.plugins
                )
        else:
            self.warn_about(scene)
        with _at_its_line():
            if park and content.code.systems:
                check_systems(content, round_setup(content, park=file))
            elif players and content.code.hook_systems:
                check_hooks(content, replace(round_setup(content), **players))


def hints(options: GlobalOptions, files: Sequence[Path], problems: Sequence[Problem]) -> Iterator[str]:
    """Says where unknown names may come from, if the files lie beside Python that was not loaded."""
    if not any("unknown" in problem.cause for problem in problems):
        return
    loaded = {*mod_folders(options.mods), CHECKOUT}
    for folder in dict.fromkeys(above for file in files for above in file.resolve().parents[:4]):
        if folder not in loaded and any(folder.glob("components/**/*.py")):
            yield f"To check it with its own components, run: beanball {mods_flag(folder)}check ..."


def _below(folder: Path) -> Iterator[Path]:
    for path in folder.glob("[!.]*"):
        if path.is_dir() and not path.is_symlink():
            yield from _below(path)
        elif path.suffix.lower() in YAML or is_sound_file(path):
            yield path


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
