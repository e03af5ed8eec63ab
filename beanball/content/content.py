"""Loads the tuning, the balls and the catalogues, and teaches scenes their names."""

import importlib
import pkgutil
from functools import cached_property
from importlib.resources import files
from pathlib import Path

import components
from beanball.content.catalogue import Catalogue, Lineup, choose
from beanball.content.mods import find_balls, mod_folders
from beanball.content.options import GlobalOptions
from beanball.content.sounds import sounds_by_name
from beanball.content.specs import PARK_ENTITIES, WallGuide, batter_spec, park_spec, pitcher_spec
from beanball.content.tuning import load_tuning, parse_overrides, tuned_ball
from components.wall import Wall
from engine.scene.loader import SceneLoader
from engine.scene.vocabulary import Vocabulary
from rules.hooks import Effect

SCENES = Path(str(files("scenes")))
"""The built-in scenes."""

_ENGINE_WORDS = (
    "engine.visuals",
    "engine.motion",
    "engine.actions",
    "engine.ui.widgets",
    "engine.physics.components",
)


class Content:
    """Raises UserError for a broken mod, tuning file or `--set`. Make another to see changed files."""

    def __init__(self, options: GlobalOptions | None = None) -> None:
        self.options = options or GlobalOptions()
        self.mods = mod_folders(self.options.mods)
        self.vocabulary = Vocabulary()
        self.loader = SceneLoader(self.vocabulary, [*(mod / "scenes" for mod in self.mods), SCENES])

        self.balls = find_balls(self.mods)
        """Each special ball's system, by id."""
        overrides = parse_overrides(self.options.overrides, self.balls)
        for name, system in self.balls.items():
            system.ball = tuned_ball(system.ball, overrides.get(f"balls.{name}", {}))
        self.tuning = load_tuning(self.loader, overrides)

        lineup = self.loader.load_data("lineup.yaml", Lineup)
        self.parks = Catalogue("park", self.loader, park_spec, PARK_ENTITIES, lineup.parks)
        self.batters = Catalogue("batter", self.loader, batter_spec, order=lineup.batters)
        self.pitchers = Catalogue("pitcher", self.loader, pitcher_spec)
        self._teach_vocabulary()

    @property
    def modified(self) -> bool:
        """Whether a mod or `--set` is in use."""
        return bool(self.mods or self.options.overrides)

    @cached_property
    def effects(self) -> dict[str, Effect]:
        """Each special ball as a pitch carries it, by id."""
        return {
            name: Effect(name, system.ball.label, system.ball.tint, system.ball.cue_pitch, system)
            for name, system in self.balls.items()
        }

    def pick(self, kind: str, name: str) -> str:
        """The id of a ball, pitch, difficulty, skill, park, batter or pitcher. Raises UserError."""
        return choose(kind, name, self.vocabulary.names[kind])

    def _teach_vocabulary(self) -> None:
        own = (module.name for module in pkgutil.iter_modules(components.__path__, "components."))
        for name in (*_ENGINE_WORDS, *own):
            self.vocabulary.add_module(importlib.import_module(name))
        self.vocabulary.guides[Wall] = WallGuide
        self.vocabulary.names |= {
            "ball": tuple(self.balls),
            "pitch": tuple(self.tuning.pitching.types),
            "difficulty": tuple(self.tuning.difficulty),
            "skill": tuple(self.tuning.bots.skills),
            "sound": tuple(sounds_by_name(self.mods)),
            "park": self.parks.ids,
            "batter": self.batters.ids,
            "pitcher": self.pitchers.ids,
        }
