"""Everything that the game is made of: its tuning, balls, parks, batters and pitchers, mods included."""

import importlib
import pkgutil
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Generic, TypeVar

import components
from beanball.cli.options import GlobalOptions
from beanball.mods import find_balls, mod_folders
from beanball.specs import PARK_ENTITIES, WallGuide, batter_spec, park_spec, pitcher_spec
from beanball.tuning import load_tuning, parse_overrides, tuned_ball
from components.wall import Wall
from engine.errors import UserError, unknown
from engine.scene.loader import SceneLoader
from engine.scene.scene import Scene
from engine.scene.vocabulary import Vocabulary
from engine.values import Id, to_id
from rules.hooks import Effect
from rules.specs import BatterSpec, ParkSpec, PitcherSpec

Spec = ParkSpec | BatterSpec | PitcherSpec
S = TypeVar("S")

SCENES = Path(str(files("scenes")))
"""The built-in scenes."""

_ENGINE_WORDS = ("engine.visuals", "engine.motion", "engine.actions", "engine.ui.widgets")
_YAML = (".yaml", ".yml")


def choose(kind: str, name: str, valid: Collection[str]) -> str:
    """The id that a person means by `name`. Raises UserError, listing the valid ones."""
    if to_id(name) not in valid:
        raise UserError(unknown(kind, name, valid))
    return str(to_id(name))


@dataclass(frozen=True)
class Lineup:
    """The order of the menus. The first of each list is the default."""

    parks: tuple[Id, ...]
    batters: tuple[Id, ...]


class Catalogue(Generic[S]):
    """The scenes of one folder, such as `parks/`. A name is an id or the path of a YAML file."""

    def __init__(
        self,
        kind: str,
        loader: SceneLoader,
        read: Callable[[Scene], S],
        only: Collection[str] = (),
        order: Sequence[str] = (),
    ) -> None:
        self._kind, self._loader, self._read, self._only = kind, loader, read, only
        self._specs: dict[Path, S] = {}
        found: dict[str, Path] = {}
        for file in (
            file for folder in loader.search[::-1] for file in sorted(folder.glob(f"{kind}s/[!._]*"))
        ):
            name = to_id(file.stem)
            if file.suffix.lower() in _YAML and name != "base" and found.setdefault(name, file) != file:
                raise UserError(f"{file}:1: the {kind} id '{name}' is already taken by {found[name]}")
        self._files = {name: found[name] for name in (*order, *sorted(found)) if name in found}
        self.ids = tuple(self._files)
        """In the menus' order."""

    def __iter__(self) -> Iterator[S]:
        return map(self.spec, self.ids)

    def file(self, name: str | Path | None = None) -> Path:
        """With no name, the default's. Raises UserError for an unknown id."""
        if name is None:
            return self._files[self.ids[0]]
        if isinstance(name, Path) or name.lower().endswith(_YAML) or Path(name).name != name:
            return Path(name).expanduser()
        return self._files[choose(self._kind, name, self.ids)]

    def scene(self, name: str | Path | None = None) -> Scene:
        """The whole scene, read afresh."""
        return self._loader.load(self.file(name))

    def file_of(self, spec: Spec) -> Path:
        """The file that a spec was read from, wherever it is. The spec may have been changed since."""
        named = [file for file in self._specs if to_id(file.stem) == spec.id]
        alike = [file for file in named if self._specs[file] == spec] or named
        return alike[-1] if alike else self.file(spec.id)

    def scene_of(self, spec: Spec) -> Scene:
        return self.scene(self.file_of(spec))

    def spec(self, name: str | Path | None = None) -> S:
        """What the rules need. It is read once, and builds no scenery or body."""
        file = self.file(name)
        if file not in self._specs:
            self._specs[file] = self._read(self._loader.load(file, only=self._only))
        return self._specs[file]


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
            "park": self.parks.ids,
            "batter": self.batters.ids,
            "pitcher": self.pitchers.ids,
        }
