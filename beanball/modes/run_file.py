"""The shape of a run's file, and where the files are. A run has either fixed `rounds` or a `tour`."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from beanball.content import Content, choose
from beanball.content.catalogue import BatterId, ParkId
from beanball.mods.yaml_files import installed_files
from beanball.replay.file import MOST_SNACKS, MOST_STAGES, Mode
from components.item import Rarity
from components.park import PitcherId
from components.special_balls import PitchId
from components.tour import MOST_SLOTS, Factor
from components.triggers import Blurb, Name, Words
from engine import Id, Share, one_of, to_id
from rules.tuning import Amount, Count, Positive, Table

CLASSIC, TOUR = "classic", "tour"

Coins = Annotated[int, Field(ge=0, le=1000)]
Change = Annotated[int, Field(ge=-20, le=20)]


class RunRound(Table):
    """One round of a run that asks for home runs."""

    park: ParkId
    quota: Count
    outs: Count
    boss: bool = False


class DailyChoices(Table):
    """What the date picks a daily's batter and difficulty from."""

    batters: Annotated[tuple[BatterId, ...], Field(min_length=1)]
    difficulties: Annotated[tuple[Annotated[Id, one_of("difficulty")], ...], Field(min_length=1)]


class Perk(Table):
    """A prize or a stake: something that changes the rest of a Tour."""

    name: Name
    blurb: Blurb
    coins: Coins = 0
    """Paid once."""
    gift: Rarity | None = None
    """The next shop gives away an item of this rarity."""
    goals: Positive = 1
    prices: Positive = 1
    """Factors."""
    outs: Change = 0
    shelf: Change = 0
    free_rerolls: Change = 0
    wage: Change = 0
    """Added. The wage is what each round pays."""
    rule_in_every_round: bool = False


class Stop(Table):
    """A park, as a Tour visits it."""

    boss: PitcherId | None = None
    """In place of the park's own."""
    factor: Factor | None = None
    """On its scores, so that one goal suits every park. With none, the park's own or its trial's holds."""
    boss_factor: Factor | None = None
    """In place of that, in its boss's round."""
    why: Words = ""
    """A few words on what the factor makes up for."""
    goal: Positive | None = None
    boss_goal: Positive | None = None
    """The factors the other way up: a `goal` of 0.5 doubles the scores, and `boss_goal` acts on top."""
    outs: Change = 0
    """Added to both, where home runs come so seldom that luck would decide."""


class ShopFile(Table):
    """The Tour's shop."""

    shelf: Annotated[int, Field(ge=1, le=8)]
    odds: Mapping[Rarity, Amount]
    buys_back: Share
    reroll: Count
    reroll_rises: Coins
    kin: Share = 0
    """The chance that a place on the shelf goes to a build that the batter carries."""
    pocket: Annotated[int, Field(ge=0, le=MOST_SNACKS)] = 3
    """How many snacks can be carried."""
    level_price: Annotated[float, Field(ge=0.1, le=100)] = 1
    """An item's next level costs this, times its price, times its present level."""
    more_slots: Annotated[tuple[Coins, ...], Field(max_length=MOST_SLOTS)] = (50,)
    """The price of each slot that can be added."""


class StageFile(Table):
    """One stage of a boss's fight."""

    mood: Name
    speed: Annotated[float, Field(ge=0.5, le=2)] = 1
    """A factor on his pitches' speed."""
    mix: Mapping[PitchId, Share] = field(default_factory=dict)
    """The share of his pitches that each of these types takes over."""

    def __post_init__(self) -> None:
        if sum(self.mix.values()) > 1 + 1e-9:
            raise ValueError("the shares of a stage's 'mix' add up to more than 100%")


_STAGES = (
    StageFile(mood="Smug"),
    StageFile(mood="Rattled", mix={"changeup": 0.25, "curveball": 0.25}),
    StageFile(mood="Furious", speed=1.03, mix={"fastball": 0.35, "slider": 0.15}),
)


class TourFile(Table):
    """A run that asks for scores, along a route that the player picks."""

    parks: Annotated[Mapping[ParkId, Stop], Field(min_length=1, max_length=100)]
    """It starts in the first."""
    goals: Annotated[tuple[Annotated[int, Field(ge=1, le=10**15)], ...], Field(min_length=1, max_length=100)]
    """One for each park on the way."""
    rounds: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=5)]
    """In each park, as factors on its goal. The last is the boss's."""
    endless: Annotated[float, Field(ge=1.1, le=1000)]
    """The nth park past the last multiplies the goal by n times this."""
    outs: Count
    slots: Annotated[int, Field(ge=1, le=MOST_SLOTS)]
    wage: Coins
    most_outs_paid: Coins
    """Each unspent out pays a coin, up to this."""
    shop: ShopFile
    prizes: Annotated[Mapping[Id, Perk], Field(min_length=1)]
    stakes: Annotated[tuple[Perk, ...], Field(min_length=1, max_length=100)]
    """Each holds on top of those before it."""
    stages: Annotated[tuple[StageFile, ...], Field(min_length=1, max_length=MOST_STAGES)] = _STAGES
    """Of each boss's fight. A hit wins at most one."""


class RunFile(Table):
    """The shape of `scenes/run.yaml`, and of each file in `scenes/runs/`."""

    name: Name = "Run"
    blurb: str = ""
    rounds: Annotated[tuple[RunRound, ...], Field(max_length=1000)] = ()
    daily: DailyChoices | None = None
    tour: TourFile | None = None

    def __post_init__(self) -> None:
        if bool(self.rounds) == bool(self.tour):
            raise ValueError("a run has either a list of 'rounds' or a 'tour'")

    @property
    def mode(self) -> Mode:
        """The kind of game that plays it."""
        return Mode.TOUR if self.tour else Mode.RUN

    @property
    def stops(self) -> Mapping[str, Stop]:
        """The parks that a route may offer."""
        return self.tour.parks if self.tour else {}

    @property
    def stakes(self) -> tuple[Perk, ...]:
        return self.tour.stakes if self.tour else ()

    @property
    def prizes(self) -> Mapping[str, Perk]:
        return self.tour.prizes if self.tour else {}


@lru_cache(maxsize=2)
def run_files(content: Content) -> Mapping[str, str | Path]:
    """Each run's file, by id. A mod's replaces the game's own of the same id."""
    files = installed_files(content.loader, "runs")
    return {CLASSIC: "run.yaml", **{to_id(file.stem): file for file in files}}


def added_runs(content: Content) -> list[str]:
    """The ids of the runs that mods bring."""
    return [name for name in run_files(content) if name not in (TOUR, CLASSIC)]


@lru_cache(maxsize=8)
def run_file(content: Content, name: str) -> RunFile:
    """Loads a run by its id. Raises UserError for an unknown id, or at the line of a wrong file."""
    files = run_files(content)
    name = choose("run", name, files)
    run = content.loader.load_data(files[name], RunFile)
    if name == TOUR and run.tour:
        added = {park: Stop() for park in content.additions.tour_parks if park not in run.tour.parks}
        return replace(run, tour=replace(run.tour, parks={**run.tour.parks, **added}))
    return run
