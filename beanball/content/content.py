"""Loads the code, the tuning and the catalogues, and teaches scenes their names."""

import importlib
import pkgutil
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial

import components
from beanball.content.additions import Additions
from beanball.content.catalogue import Catalogue, Lineup, choose
from beanball.content.options import GlobalOptions
from beanball.content.parks import Parks
from beanball.content.rulebook import Rulebook
from beanball.content.sounds import sounds_by_name
from beanball.content.specs import BALLPARK, BATTER, PITCHER, batter_spec, compiled, park_spec, pitcher_spec
from beanball.content.tuning import load_tuning, parse_overrides, tuned_ball
from beanball.mods.code import load_code
from beanball.mods.folders import CHECKOUT, SCENES, mod_folders
from beanball.mods.imports import OWN_FOLDERS
from beanball.mods.pack import Pack
from beanball.mods.yaml_files import files_in, installed_files
from beanball.parks.show_checks import show_problems
from beanball.parks.solids import load_materials
from beanball.parks.wall import WallGuide
from components.balls import SpecialBall
from components.show_signals import ball_turned, fielding_planned
from components.signals import FLIGHT_CHANGED, STEERED, STEERING_OVER
from components.toys import bonus, booster, mood, portal, signals, trampoline
from components.wall import Wall
from engine import ENGINE, Plugin, Scene, SceneLoader, motion, to_id, visuals
from engine.animation import actions
from engine.gameplay import ambience, sound
from engine.physics import components as physics
from engine.plugin import vocabulary_of
from engine.scene.vocabulary import words_in
from engine.ui import widgets
from rules.effects import Effect
from rules.specs import BatterSpec, ParkSpec, PitcherSpec

_KEPT_CHOICES = 6
_PACKAGES = ("beanball", "components", "engine", "rules", "systems")
_RESERVED = visuals, motion, actions, sound, ambience, widgets, physics
"""The engine's words that the game's own scenes use, so that no mod can give them another meaning."""
_NEWER = (
    *(word for module in (bonus, booster, mood, portal, signals, trampoline) for word in words_in(module)),
    *(
        FLIGHT_CHANGED,
        STEERED,
        STEERING_OVER,
        ball_turned,
        fielding_planned,
        widgets.ScrollList,
        widgets.TextBox,
    ),
)
_GIVING_WAY = Plugin("the game's newer words", words=_NEWER, gives_way=True)
"""A mod may have used these names before the game did, and keeps them."""


def _baseball(rulebook: Rulebook) -> Plugin:
    own = pkgutil.iter_modules([str(OWN_FOLDERS[components])], "components.")
    modules = *_RESERVED, *(importlib.import_module(each.name) for each in own)
    words = [word for module in modules for word in words_in(module) if word not in _NEWER]
    return Plugin("the game", words=words, checks=[partial(show_problems, rulebook.playing)])


class Content:
    """Loads everything that is installed, with the named mods. Make another to see changed files.

    Raises UserError for a broken mod, tuning file or `--set`.
    """

    def __init__(self, options: GlobalOptions | None = None) -> None:
        self.options = options or GlobalOptions()
        self.mods = mod_folders(self.options.mods)
        chosen = self.options.in_play
        tried = (pack for pack in self.options.packs if not pack.trial)
        self.packs = tuple(pack for pack in tried if chosen is None or pack.id in chosen)
        self._loose = (*self.options.without_code, *self.mods)
        self.folders = (*self._loose, *(pack.folder for pack in self.packs if pack.folder))
        """Of the mods and then the packs. No pack's code is ever loaded."""
        changing = self._loose if chosen is None else self.folders
        # Packs that are only on offer come after the game's own scenes, which a loader also needs last.
        offered = [folder / "scenes" for folder in self.folders[len(changing) :]]
        search = [*(mod / "scenes" for mod in changing), SCENES, *offered, *[SCENES] * bool(offered)]
        self.code = load_code(self.mods)
        self.rulebook = Rulebook(self.code.balls, self.code.hook_systems, self.code.components)
        self.vocabulary = vocabulary_of(self.plugins_with(_baseball(self.rulebook)))
        self.vocabulary.keep_meanings_in(SCENES)
        self.loader = SceneLoader(self.vocabulary, search)
        code = [CHECKOUT / package for package in _PACKAGES]
        cache = None if changing else self.loader.keep_on_disk(code, "packs" * bool(offered))
        self._choices: dict[GlobalOptions, Content] = {}
        self.library = self
        """What the menus offer, where this is one game's content."""

        self.balls = self.code.balls
        """Each special ball's system, by id."""
        overrides = parse_overrides(self.options.overrides, self.balls)
        for name, system in self.balls.items():
            system.ball = tuned_ball(system.ball, overrides.get(f"balls.{name}", {}))
        self.tuning = load_tuning(self.loader, overrides)
        self._ball_scenes: dict[str, Scene | None] = {}
        self._splash_scenes: dict[str, Scene] = {}
        self._splashes = {to_id(file.stem): file for file in installed_files(self.loader, "splashes")}
        self.additions = Additions(self.loader, self.rulebook, changing)
        add = self.additions.with_rolls

        lineup = self.loader.load_data("lineup.yaml", Lineup)
        park, batter, pitcher = (
            partial(compiled, self.rulebook, root) for root in (BALLPARK, BATTER, PITCHER)
        )
        self.parks: Catalogue[ParkSpec] = Parks(
            self.loader, lambda scene: add(park(park_spec, scene)), lineup.parks, None if overrides else cache
        )
        self.batters: Catalogue[BatterSpec] = Catalogue(
            "batter", self.loader, partial(batter, batter_spec), order=lineup.batters
        )
        self.pitchers: Catalogue[PitcherSpec] = Catalogue(
            "pitcher", self.loader, lambda scene: add(pitcher(pitcher_spec, scene))
        )
        self._teach_vocabulary()

    @property
    def modified(self) -> bool:
        """Whether a mod, a pack or `--set` is in use."""
        return bool(self.folders or self.options.overrides)

    @property
    def mod_names(self) -> tuple[str, ...]:
        """The names of the mods and the packs, as a replay notes them."""
        return (*(mod.name for mod in self._loose), *(f"{pack.id}.zip" for pack in self.packs))

    def plugins_with(self, own: Plugin) -> tuple[Plugin, ...]:
        """Lists the engine's plugins, then one of the game's, and then the balls' and the mods'."""
        return *ENGINE, _GIVING_WAY, own, *self.code.plugins

    def using(self, packs: Iterable[str], versions: Iterable[Pack] = ()) -> "Content":
        """Gives the content of a game that uses just these installed packs. Raises UserError.

        Each of `versions` takes the place of the installed pack of its id. A new pack is tried now, and left
        out if it fails.
        """
        library, ids, swapped = self.library, frozenset(packs), {pack.id: pack for pack in versions}
        if not library.options.packs:
            return library
        installed = (swapped.get(pack.id, pack) for pack in library.options.packs)
        tried = (pack.tried() if pack.id in ids else pack for pack in installed)
        options = replace(library.options, packs=tuple(pack for pack in tried if pack.loads), in_play=ids)
        kept = library._choices
        kept[options] = content = kept.pop(options, None) or Content(options)
        content.library = library
        if len(kept) > _KEPT_CHOICES:
            del kept[next(iter(kept))]
        return content

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """The effect that a pitch carries for each special ball, by id."""
        return {name: self.rulebook.effect(system.ball) for name, system in self.balls.items()}

    def ball_scene(self, ball: str) -> Scene | None:
        """A special ball's own scene, if it has one. A mod's ball takes only its mod's. Raises SceneError."""
        if ball not in self._ball_scenes:
            owner = self.code.owners.get(ball)
            folders = [owner / "scenes"] if owner else self.loader.search
            files = (file for folder in folders for file in files_in(folder / "balls"))
            file = next((file for file in files if to_id(file.stem) == ball), None)
            self._ball_scenes[ball] = self.loader.load(file) if file else None
        return self._ball_scenes[ball]

    def splash_scene(self, name: str) -> Scene:
        """Loads a liquid's splash, by the name that its surface gives. Raises SceneError."""
        if name not in self._splash_scenes:
            self._splash_scenes[name] = self.loader.load(self._splashes[name])
        return self._splash_scenes[name]

    def pick(self, kind: str, name: str) -> str:
        """The id of a ball, pitch, difficulty, skill, park, batter or pitcher. Raises UserError."""
        return choose(kind, name, self.vocabulary.names[kind])

    def _teach_vocabulary(self) -> None:
        self.vocabulary.guides[Wall] = WallGuide
        self.vocabulary.places["ball"] = signals.ball_place
        self.vocabulary.names |= {
            "ball": {name: type(system.ball) for name, system in self.balls.items()},
            "pitch": tuple(self.tuning.pitching.types),
            "difficulty": tuple(self.tuning.difficulty),
            "skill": tuple(self.tuning.bots.skills),
            "park": self.parks.ids,
            "batter": self.batters.ids,
            "pitcher": self.pitchers.ids,
            "hooked component": {
                kind.__name__: kind
                for kind in self.rulebook.systems
                if kind.authored and not issubclass(kind, SpecialBall)
            },
            "splash": tuple(self._splashes),
            "sound": sounds_by_name(self.folders),
        }
        self.rulebook.materials = load_materials(self.loader)
        self.vocabulary.names["surface"] = tuple(self.rulebook.materials)
