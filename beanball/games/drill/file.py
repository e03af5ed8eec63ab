"""The shape of a file in `scenes/drills/`, and which are installed."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from beanball.content import Content
from beanball.content.catalogue import BatterId, ParkId, choose
from beanball.content.older_spellings import DrillWhen
from beanball.mods.yaml_files import installed_files
from components.park import PitcherId
from components.special_balls import BallId, PitchId
from engine import Color, UserError, rgb, to_id
from rules.maths import FOOT
from rules.play import Play
from rules.tuning import Table

MEDALS = "BRONZE", "SILVER", "GOLD"
CONTROLS = "aim", "swing", "left", "right", "lift", "drive"
"""What advice may name in braces, for the player's own control to be put in."""


def _naming_controls(text: str) -> str:
    for _, name, spec, conversion in Formatter().parse(text):
        if name is not None and (name not in CONTROLS or spec or conversion):
            raise ValueError(f"braces hold one of these controls, and nothing else: {', '.join(CONTROLS)}")
    return text


_Name = Annotated[str, Field(min_length=1, max_length=24)]
_Advice = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_naming_controls)]
_Points = Annotated[int, Field(ge=1, le=10**6)]


class DrillPitch(Table):
    """One of the pitches that a drill throws in turn. What is left out is up to the pitcher."""

    pitch: PitchId | None = None
    ball: BallId | None = None
    tip: _Advice | None = None
    """Shown as it is thrown."""


class Scoring(Table):
    """One way to score."""

    label: _Name
    when: DrillWhen
    points: _Points = 1
    per: Literal["play", "foot"] = "play"
    """With `foot`, the points are paid for each foot of carry."""

    def pays(self, play: Play) -> int:
        feet = round(play.flight.distance / FOOT) if play.flight else 0
        return self.points * (feet if self.per == "foot" else 1)


class Medals(Table):
    """The score that wins each medal."""

    bronze: _Points
    silver: _Points
    gold: _Points

    def __post_init__(self) -> None:
        if not self.bronze < self.silver < self.gold:
            raise ValueError("each medal must ask for more than the one before: bronze, silver, gold")

    @property
    def marks(self) -> tuple[int, int, int]:
        return self.bronze, self.silver, self.gold

    def won_by(self, score: int) -> int:
        """0 for none, up to 3 for gold."""
        return sum(score >= mark for mark in self.marks)


class Drill(Table):
    """A short challenge. Its id is its file's name."""

    name: _Name
    goal: Annotated[str, Field(min_length=1, max_length=80)]
    """What to do."""
    how: _Advice
    scores: Annotated[tuple[Scoring, ...], Field(min_length=1, max_length=4)]
    """The first that a play meets pays. One that meets none is told why it missed the last."""
    medals: Medals
    order: float = 100
    """Its place in the menu."""
    icon: str = "ball"
    color: Color = rgb("#ffe57a")
    park: ParkId | None = None
    pitcher: PitcherId | None = None
    batter: BatterId | None = None
    pitches: Annotated[int, Field(ge=1, le=30)] = 10
    throws: Annotated[tuple[DrillPitch, ...], Field(min_length=1, max_length=30)] = (DrillPitch(),)


@lru_cache(maxsize=2)
def drill_files(content: Content) -> Mapping[str, Path]:
    """Each drill's file, by id. A mod's replaces the game's own of the same id."""
    return {to_id(file.stem): file for file in installed_files(content.loader, "drills")}


@lru_cache(maxsize=64)
def load_drill(content: Content, name: str) -> Drill:
    """Loads a drill by its id. Raises UserError for an unknown id, or at the line of a wrong file."""
    files = drill_files(content)
    return content.loader.load_data(files[choose("drill", name, files)], Drill)


def drills_in_order(content: Content, problems: list[UserError]) -> dict[str, Drill]:
    """The drills in the menu's order. A wrong file is left out, and `problems` gains its error."""
    drills = {}
    for name in drill_files(content):
        try:
            drills[name] = load_drill(content, name)
        except UserError as error:
            problems.append(error)
    return dict(sorted(drills.items(), key=lambda each: each[1].order))
