"""The replay format. A replay is someone else's data, so every field is bounded and none is a path."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AwareDatetime,
    FailFast,
    Field,
    PlainSerializer,
    StringConstraints,
    ValidateAs,
    model_validator,
)

from beanball.storage.format import DamagedError, Format, NewerError, Stored
from beanball.storage.settings import PlayerName, Printable
from engine import UserError
from engine.files.atomic import write_atomically
from rules.count import MOST_FACTOR, MOST_SCORE, StepKind
from rules.flight_events import MOST_BALLS, MOST_EVENTS
from rules.maths import Vec3
from rules.packed import PackedPoints
from rules.play import Cost, Result
from rules.solids import Call
from rules.swing import Grade

MOST_BYTES = 16 * 2**20
MOST_PITCHES = 10_000
"""Replays of up to this many pitches fit in `MOST_BYTES`."""
MOST_SEED = 2**63 - 1
MOST_TOTAL = 10**12
MOST_ROUNDS = 1000
MOST_DEALS = 1000
"""In one visit to the Tour's shop."""
MOST_SNACKS = MOST_STAGES = 5

_Text = Annotated[str, StringConstraints(max_length=255), Printable]
_Texts = Annotated[tuple[_Text, ...], Field(max_length=1000)]
_Count = Annotated[int, Field(ge=0, le=MOST_TOTAL)]
_Whole = Annotated[int, Field(ge=-MOST_TOTAL, le=MOST_TOTAL)]
_Score = Annotated[int, Field(ge=-MOST_TOTAL, le=MOST_SCORE)]
_Factor = Annotated[float, Field(ge=-MOST_FACTOR, le=MOST_FACTOR)]
_Step = tuple[_Text, StepKind, _Factor, _Factor, _Factor, Annotated[int, Field(ge=0, le=1000)] | None]
_Number = Annotated[float, Field(ge=-1e9, le=1e9)]
_Path = Annotated[str, Field(max_length=4096)]
_Pair = tuple[_Number, _Number]
_Place = Annotated[float, Field(ge=-100, le=100)]
_Metres = Annotated[float, Field(ge=-1e7, le=1e7)]
_Points = Annotated[tuple[tuple[_Metres, _Metres, _Metres], ...], Field(min_length=1, max_length=400)]
_Seconds = Annotated[float, Field(ge=0, le=1001)]


class Mode(StrEnum):
    """A kind of game."""

    QUICK = "quick"
    CAGE = "cage"
    RUN = "run"
    DAILY = "daily"
    DRILL = "drill"
    PARTY = "party"
    TOUR = "tour"
    DAILY_TOUR = "daily_tour"  # a hyphen would make its saves' names match the daily's


class Unranked(StrEnum):
    """Why a game sets no record."""

    AUTOPLAY = "autoplay"
    CUSTOM = "custom"
    DEV_MENU = "dev-menu"
    DROPS = "drops"
    GIVEN = "given"
    MODS = "mods"
    PARTY = "party"
    PRACTICE = "practice"
    REPEAT = "repeat"
    SECOND_COPY = "second-copy"
    TUNING = "tuning"

    @property
    def reason(self) -> str:
        return _REASONS[self]


_REASONS = {
    Unranked.AUTOPLAY: "a bot played",
    Unranked.CUSTOM: "it had its own park file or number of pitches",
    Unranked.DEV_MENU: "the dev menu or a forced ball was used",
    Unranked.DROPS: "it was saved with more than one dropped pitch in a round",
    Unranked.GIVEN: "it began with --item or --rule",
    Unranked.MODS: "a mod was loaded",
    Unranked.PARTY: "it was a party",
    Unranked.PRACTICE: "it was practice",
    Unranked.REPEAT: "it was not the day's first attempt",
    Unranked.SECOND_COPY: "another copy of the game went on with the run",
    Unranked.TUNING: "--set changed the tuning",
}


class Game(Stored):
    """The choices that a game was started with. With the rules, it decides every pitch."""

    mode: Mode
    seed: Annotated[int, Field(ge=-MOST_SEED, le=MOST_SEED)]
    batter: _Text
    difficulty: _Text
    day: date | None = None
    """A daily's."""
    park: _Text | None = None
    pitcher: _Text | None = None
    pitches: Annotated[int, Field(ge=1)] | None = None
    """These three are for a single round."""
    run: _Text | None = None
    """A run's id, where it is not the mode's own."""
    stake: Annotated[int, Field(ge=1, le=100)] = 1
    locked: _Texts = ()
    """The items that the player had yet to unlock, which a Tour's shop leaves out."""
    items: Annotated[tuple[_Text, ...], Field(max_length=8)] = ()
    rule: _Text | None = None
    """The Tour items that it began with, and a single round's boss rule."""


class Forced(Stored):
    """The choices of the cage, a duel and the dev menu, named as `RoundSetup` names them."""

    forced_ball: _Text | None = None
    forced_pitch: _Text | None = None
    forced_target: tuple[_Place, _Place] | None = None
    home_run_bat: bool = False


class SwingRecord(Stored):
    """A recorded swing: all of the input that its result depends on. Times are seconds since the release."""

    pressed: Annotated[float, Field(ge=0, le=3600)]
    aim: _Pair
    hold: _Pair
    path: Annotated[tuple[tuple[_Number, _Number, _Number], ...], Field(max_length=64)] = ()
    """The aim on its way there, as time, x and y. It is only for watching."""


class FlightRecord(Stored):
    """A hit's path, for watching it under other rules. Times are seconds since contact."""

    landing: tuple[_Metres, _Metres]
    hang_s: _Seconds
    apex: _Metres
    wall: tuple[_Seconds, _Metres, _Metres, _Metres, _Metres] | None = None
    """When and where it reached the wall, and by how much it cleared it."""
    ruling: tuple[Call, _Seconds, _Metres, _Metres, _Metres] | None = None
    """The call that a solid led to, when that was plain, and where the hit met the solid."""
    touches: Annotated[tuple[tuple[_Seconds, bool], ...], Field(max_length=16)] = ()
    """When each of the first bounces was, and whether it was on the ground."""
    rest_s: _Seconds
    points: Annotated[Iterable[Vec3], ValidateAs(_Points, PackedPoints), PlainSerializer(tuple)]
    """Evenly timed between one bounce and the next, unless there are `times`."""
    times: Annotated[tuple[_Seconds, ...], Field(max_length=400)] = ()
    """Of each point, for a flight that hooks changed."""
    ball: Annotated[int, Field(ge=0, le=255)] = 0
    turns: Annotated[
        tuple[tuple[_Seconds, Literal["redirect", "split", "stop"]], ...], Field(max_length=400)
    ] = ()
    """When hooks changed its flight, and how."""
    carried_s: _Seconds = 0
    """When the arc that gives its distance began."""


class HitRecord(Stored):
    """A hit as it left the bat, and how many metres it carried."""

    mph: _Number
    launch: _Number
    direction: _Number
    curve: _Number
    gravity: _Number
    distance: _Number
    flight: FlightRecord | None = None
    """Its best ball's, which the distance is too."""
    others: Annotated[tuple[FlightRecord, ...], Field(max_length=MOST_BALLS)] = ()
    """Its other balls'."""


class PitchRecord(Stored):
    """One decided pitch: what was thrown, what the batter did, and what it paid and cost."""

    number: Annotated[int, Field(ge=1, le=10**9)]
    """The numbers of dropped pitches are missing."""
    kind: _Text
    mph: _Number
    target: _Pair
    pitcher_ball: _Text | None = None
    park_ball: _Text | None = None
    added_balls: Annotated[tuple[_Text, ...], Field(max_length=64)] = ()
    aims: Annotated[tuple[_Pair, ...], Field(max_length=1000)] = ()
    """The aim at each instant at which the pitch read it. `target` is from before any of them."""
    holds: Annotated[tuple[_Pair, ...], Field(max_length=MOST_EVENTS)] = ()
    """The keys held at each instant at which the hit read them."""
    forced: Forced = Forced()
    swing: SwingRecord | None = None
    hit: HitRecord | None = None
    green: bool = False
    grade: Grade | None = None
    result: Result
    cost: Cost
    home_runs: _Count = 0
    score: _Score = 0
    steps: Annotated[tuple[_Step, ...], Field(max_length=2000)] = ()
    """The count of a Tour's score, as `rules.count.Step` has it."""
    payments: Annotated[tuple[tuple[_Text, _Whole], ...], Field(max_length=64)] = ()
    call: _Text = ""
    reason: _Text = ""
    broke: Annotated[tuple[_Path, ...], Field(max_length=64)] = ()
    """The paths of the targets that it broke."""
    bonuses: Annotated[tuple[_Text, ...], Field(max_length=64)] = ()
    """The labels of those that it earned."""
    memories: Annotated[tuple[tuple[_Path, _Whole | _Number | _Text | None], ...], Field(max_length=64)] = ()
    next_balls: Annotated[tuple[_Text, ...], Field(max_length=64)] = ()
    clock: _Number | None = None
    """The park's clock at the release, which says where its moving things were."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        swung = self.result not in (Result.BALL, Result.STRIKE)
        if (bool(self.swing), bool(self.hit)) != (swung, swung and self.result is not Result.WHIFF):
            raise ValueError(f"the swing and the hit do not go with the result '{self.result}'")
        return self


class Deal(Stored):
    """A recorded action in the Tour's shop."""

    action: Literal["buy", "sell", "move", "reroll", "level", "slot", "snack"]
    item: _Text = ""
    """An item's id, or a snack's."""
    to: Annotated[int, Field(ge=-1000, le=1000)] = 0
    """The slot that it is moved to, from 0."""


class Eaten(Stored):
    """A snack that was eaten during a round."""

    after: _Count
    """How many of the round's pitches had been decided."""
    snack: _Text
    choice: _Text = ""
    """The pitch type or the ball that was picked."""


class RoundRecord(Stored):
    """One round: its terms, what was bought before it, and its pitches."""

    park: _Text
    pitcher: _Text
    quota: _Count | None = None
    outs: _Count | None = None
    """Before any that items add."""
    bought: _Texts = ()
    """In the shop before this round."""
    score: _Score | None = None
    """A Tour's goal. The fields from here to `purse` are a Tour's alone."""
    boss: bool = False
    rule: _Text | None = None
    prize: _Text | None = None
    """The rule of this park's boss, and the prize for beating it."""
    ruled: bool = False
    """Whether the rule holds in this round."""
    factor: Annotated[float, Field(ge=0.01, le=1000)] = 1
    """On its scores."""
    stages: Annotated[int, Field(ge=0, le=MOST_STAGES)] = 0
    """Of a boss's fight. With none, one hit may win the round."""
    deals: Annotated[tuple[Deal, ...], Field(max_length=MOST_DEALS)] = ()
    items: Annotated[tuple[_Text, ...], Field(max_length=8)] = ()
    levels: Annotated[tuple[_Text, ...], Field(max_length=64)] = ()
    """An item is here once for each level above its first."""
    more_slots: Annotated[int, Field(ge=0, le=8)] = 0
    snacks: Annotated[tuple[_Text, ...], Field(max_length=MOST_SNACKS)] = ()
    purse: _Whole = 0
    """What was done in the shop before this round, and all that it left the batter with."""
    eaten: Annotated[tuple[Eaten, ...], Field(max_length=MOST_SNACKS)] = ()
    pitches: Annotated[tuple[PitchRecord, ...], FailFast()] = ()

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if any(one.number >= following.number for one, following in pairwise(self.pitches)):
            raise ValueError("the pitches' numbers must rise")
        return self


class Outcome(Stored):
    """The result of a game so far."""

    score: _Score = 0
    home_runs: _Count = 0
    coins: _Whole = 0
    """Those left in hand."""
    won: bool = False
    finished: bool = False


class Replay(Stored):
    """A whole game, to be watched or checked."""

    id: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
    name: PlayerName
    played: AwareDatetime
    game: Game
    rules: _Text
    """A digest of every number that the game depended on."""
    mods: _Texts = ()
    overrides: _Texts = ()
    """The mod folders' names and the `--set` values. They are only ever shown, in a refusal."""
    unranked: Annotated[tuple[Unranked, ...], Field(max_length=64)] = ()
    assisted: bool = False
    result: Outcome
    rounds: Annotated[tuple[RoundRecord, ...], Field(min_length=1, max_length=MOST_ROUNDS), FailFast()]

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        pitches = [pitch for each in self.rounds for pitch in each.pitches]
        sums = (
            sum(abs(pitch.score) for pitch in pitches if not pitch.steps),
            sum(pitch.home_runs for pitch in pitches),
            sum(abs(coins) for pitch in pitches for _, coins in pitch.payments),
        )
        if max(sums) > MOST_TOTAL // 2:  # which leaves room to go on playing
            raise ValueError("its scores, home runs or coins add up to more than any game's")
        return self


REPLAY = Format("beanball-replay", Replay, migrations=(dict, dict), compact=True)
"""Versions 2 and 3 only add fields, and each has a default. A new version needs one of the saved run too."""


def load_replay(path: Path) -> Replay:
    """Reads a replay, without ever changing the file. Raises UserError if it can't be read."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise UserError(f"{path} is too large: a replay is at most {MOST_BYTES // 2**20} MiB")
        return REPLAY.decode(data)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except DamagedError as error:
        raise UserError(f"{path} is damaged, or is no replay: {error}") from None
    except NewerError as error:
        raise UserError(f"cannot use {path}: {error}") from None


def save_replay(replay: Replay, path: Path) -> None:
    """Writes a replay atomically. Raises UserError if the file can't be written."""
    try:
        write_atomically(path, REPLAY.encode(replay))
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from None
