"""A round: what each play pays and costs, the running tally, and when it is over."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from textwrap import shorten

from rules.count import Step, first_step
from rules.effects import UNLESS_EMPTY, AnyHooks, overriding
from rules.flight import Flight
from rules.maths import FOOT
from rules.packed import PackedPoints
from rules.pitch import Pitch
from rules.swing import Hit, Swing
from rules.tuning import RoundTuning
from rules.verdict import Verdict

_KEPT_PLAYS, _UNPACKED_PLAYS = 300, 10
_LONGEST_REASON = 60

Memory = int | float | str | None


class Result(StrEnum):
    """What became of a pitch, before any hook has said what that costs."""

    HOME_RUN = "home_run"
    SAFE = "safe"
    """A GREEN that stayed in the park."""
    OUT = "out"
    FOUL = "foul"
    WHIFF = "whiff"
    STRIKE = "strike"
    """Taken, in the zone."""
    BALL = "ball"


class Cost(StrEnum):
    """What a play does to the count."""

    NOTHING = "nothing"
    FRESH_COUNT = "fresh_count"
    FOUL = "foul"
    STRIKE = "strike"
    OUT = "out"


_COSTS = {
    Result.HOME_RUN: Cost.FRESH_COUNT,
    Result.SAFE: Cost.FRESH_COUNT,
    Result.OUT: Cost.OUT,
    Result.FOUL: Cost.FOUL,
    Result.WHIFF: Cost.STRIKE,
    Result.STRIKE: Cost.STRIKE,
    Result.BALL: Cost.NOTHING,
}


@dataclass(frozen=True)
class Award:
    """What one play pays and costs."""

    cost: Cost
    home_runs: int = 0
    """Toward the quota."""
    score: int = 0
    """Points."""
    payments: tuple[tuple[str, int], ...] = ()
    """The coins, each sum with its reason."""
    call: str = ""
    """The banner's words, in place of the usual call."""
    reason: str = ""
    """The smaller words under it."""
    broke: tuple[str, ...] = ()
    """The paths of the targets that the hit broke. No hook can change them."""
    steps: tuple[Step, ...] = ()
    """How the score was counted, in a round that asks for a score. The last step gives `score`."""
    watch_s: float = field(default=0, kw_only=True, compare=False)
    """The call waits until this many seconds after contact, and no fielder takes the ball before then."""
    memories: tuple[tuple[str, Memory], ...] = ()
    """What each `to_remember` gave, by its id."""
    next_balls: tuple[str, ...] = ()
    """What the `next_balls` hooks called for."""
    bonuses: tuple[str, ...] = ()
    """The labels of the bonuses that the hit earned. No hook can change them."""

    @property
    def scores(self) -> bool:
        """Whether it counts toward the round's goal."""
        return bool(self.steps or self.home_runs)

    def counted(self, step: Step) -> Award:
        """Returns the award with one more step in its count."""
        return replace(self, steps=(*self.steps, step), score=step.score)

    @property
    def coins(self) -> int:
        """The sum of the award's payments."""
        return sum(coins for _, coins in self.payments)

    def paying(self, reason: str, coins: int) -> Award:
        """Returns the award with more coins."""
        return replace(self, payments=(*self.payments, (reason, coins))) if coins else self

    def saying(self, call: str, reason: str = "") -> Award:
        """Returns the award with its own words for the banner and the card."""
        return replace(self, call=call, reason=reason)


@dataclass(frozen=True)
class Tally:
    """A round's running count."""

    pitches: int = 0
    """Decided ones: a dropped pitch does not count."""
    home_runs: int = 0
    outs: int = 0
    strikes: int = 0
    fouls: int = 0
    """Those hit on the last strike."""
    streak: int = 0
    """Home runs since the last strike, foul or out."""
    coins: int = 0
    score: int = 0

    def after(self, award: Award, tuning: RoundTuning) -> Tally:
        cost, strikes, fouls = award.cost, self.strikes, self.fouls
        if cost is Cost.FOUL and strikes == tuning.strikes - 1:
            fouls += 1
        elif cost in (Cost.FOUL, Cost.STRIKE):
            strikes += 1
        out = cost is Cost.OUT or strikes >= tuning.strikes or fouls >= tuning.last_strike_fouls
        if out or cost is Cost.FRESH_COUNT:
            strikes = fouls = 0
        return Tally(
            pitches=self.pitches + 1,
            home_runs=self.home_runs + award.home_runs,
            outs=self.outs + out,
            strikes=strikes,
            fouls=fouls,
            streak=self.streak + bool(award.home_runs) if cost in (Cost.NOTHING, Cost.FRESH_COUNT) else 0,
            coins=self.coins + award.coins,
            score=self.score + award.score,
        )


@dataclass(frozen=True)
class Goal:
    """The conditions that end a round. With nothing set it never does."""

    quota: int | None = None
    outs: int | None = None
    pitches: int | None = None
    """Exactly this many, whatever the home runs and outs."""
    score: int | None = field(default=None, metadata=UNLESS_EMPTY)
    """Asked for in place of a quota. Each play is then counted as feet times a multiplier."""

    def won(self, tally: Tally) -> bool:
        if self.score is not None:
            return tally.score >= self.score
        return self.quota is not None and tally.home_runs >= self.quota

    def over(self, tally: Tally) -> bool:
        if self.pitches is not None:
            return tally.pitches >= self.pitches
        return self.won(tally) or (self.outs is not None and tally.outs >= self.outs)


@dataclass(frozen=True)
class Play:
    """One pitch and everything that came of it."""

    pitch: Pitch
    swing: Swing | None
    """None if the pitch was taken, and for a test hit."""
    hit: Hit | None
    """None unless the bat met the ball."""
    flight: Flight | None
    """The hit's best ball: `flight.balls` has them all. None unless the bat met the ball."""
    result: Result
    award: Award
    before: Tally
    """The round's count before this play."""
    tally: Tally
    """After this play. An outcome hook sees it as the award so far would leave it."""
    clock: float | None = field(default=None, compare=False)
    """The park's clock at the release, if the play was part of a round."""

    @property
    def green(self) -> bool:
        """Whether the contact was on the sweet spot and on time."""
        return is_green(self.swing)

    @property
    def coins(self) -> int:
        return self.award.coins

    @property
    def score(self) -> int:
        return self.award.score

    @property
    def made_out(self) -> bool:
        """Whether the award so far costs an out."""
        return self.tally.outs > self.before.outs

    @property
    def is_test(self) -> bool:
        """A hit that nobody swung for. It counts for nothing."""
        return self.hit is not None and self.swing is None


def keep_play(plays: list[Play], play: Play) -> None:
    """Adds a play to a round's. So that a long round takes little memory, older ones are packed, then go."""
    plays.append(play)
    del plays[:-_KEPT_PLAYS]
    if len(plays) > _UNPACKED_PLAYS and (old := plays[-_UNPACKED_PLAYS - 1]).flight:
        plays[-_UNPACKED_PLAYS - 1] = replace(old, flight=_packed(old.flight))


def _packed(flight: Flight) -> Flight:
    return replace(flight, points=PackedPoints(flight.points), others=tuple(map(_packed, flight.others)))


def is_green(swing: Swing | None) -> bool:
    return swing is not None and swing.contact is not None and swing.contact.green


def result_of(verdict: Verdict, green: bool = False) -> Result:
    if not verdict.fair:
        return Result.FOUL
    if verdict.cleared:
        return Result.HOME_RUN
    return Result.SAFE if green else Result.OUT


def decide(
    pitch: Pitch,
    swing: Swing | None,
    hit: Hit | None,
    flight: Flight | None,
    before: Tally,
    tuning: RoundTuning,
    hooks: Sequence[AnyHooks] = (),
    counted: bool = False,
) -> Play:
    """Decides what a play pays and costs. `counted` keeps the steps of its score."""
    green = is_green(swing)
    if flight:
        result = result_of(flight, green)
    elif swing:
        result = Result.WHIFF
    else:
        result = Result.STRIKE if pitch.is_strike else Result.BALL
    if flight and not swing:
        return Play(pitch, None, hit, flight, result, Award(Cost.NOTHING), before, before)

    award = Award(_COSTS[result])
    if flight and result is Result.HOME_RUN:
        feet = sorted((round(each.distance / FOOT) for each in flight.balls if each.home_run), reverse=True)
        award = (
            _counted_home_run(feet, green, tuning)
            if counted
            else _home_run(feet, green, before.streak, tuning)
        )
    elif green and before.after(award, tuning).outs > before.outs:
        award = Award(Cost.NOTHING)
    if flight and (flight.ruling or flight.targets or flight.bonuses):
        award = _among_solids(award, flight)
    play = Play(pitch, swing, hit, flight, result, award, before, before.after(award, tuning))
    for each in hooks:
        if (award := each.outcome(play)) is not play.award:
            award = replace(award, broke=play.award.broke, bonuses=play.award.bonuses)
            award = _with_step_for(award, each) if counted else award
            play = replace(play, award=award, tally=before.after(award, tuning))
    memories = tuple((each.context.id, each.to_remember(play)) for each in overriding("to_remember", hooks))
    called = tuple(name for each in overriding("next_balls", hooks) for name in each.next_balls(play))
    if (memories, called) != (play.award.memories, play.award.next_balls):
        play = replace(play, award=replace(play.award, memories=memories, next_balls=called))
    return play


def _with_step_for(award: Award, hooks: AnyHooks) -> Award:
    """A hook that has changed the score by itself is given its line in the count."""
    if award.score == (award.steps[-1].score if award.steps else 0):
        return award
    if award.score <= 0:
        return replace(award, steps=())
    label = hooks.context.id.rpartition(":")[2].upper()[:_LONGEST_REASON] or "BONUS"
    if not award.steps or not (last := award.steps[-1]).mult:
        return replace(award, steps=()).counted(first_step(label, award.score))
    return award.counted(last.then(label, "feet", award.score / last.mult - last.feet))


def solids_reason(flight: Flight) -> str:
    """Names a hit's targets and any ground rule. It is the award's reason, unless a hook gives another."""
    words = [f"{target.label}!" for target in (*flight.targets, *flight.bonuses)]
    if flight.ruling and flight.ruling.label:
        words.append(flight.ruling.label)
    return shorten(" ".join(dict.fromkeys(words)), _LONGEST_REASON, placeholder="")


def _among_solids(award: Award, flight: Flight) -> Award:
    """Pays for each target, and names them and any ground rule."""
    for target in (*flight.targets, *flight.bonuses):
        award = award.paying(target.label, target.coins)
    award = award.saying(award.call, solids_reason(flight))
    broke, bonuses = (each.path for each in flight.targets), (each.label for each in flight.bonuses)
    return replace(award, broke=tuple(broke), bonuses=tuple(bonuses))


def _counted_home_run(feet: list[int], green: bool, tuning: RoundTuning) -> Award:
    """It pays no coins, or a weak build that needs many home runs would earn more than a strong one."""
    award = Award(Cost.FRESH_COUNT, home_runs=len(feet)).counted(first_step("HOME RUN", feet[0]))
    for more in feet[1:]:
        award = award.counted(award.steps[-1].then("HOME RUN", "feet", more))
    return award.counted(award.steps[-1].then("GREEN", "times", tuning.green_score)) if green else award


def _home_run(feet: list[int], green: bool, streak: int, tuning: RoundTuning) -> Award:
    lengths = (int(max(each - tuning.long_feet, 0) / tuning.feet_per_coin) for each in feet)
    return (
        Award(Cost.FRESH_COUNT, home_runs=len(feet), score=sum(feet) * (tuning.green_score if green else 1))
        .paying("HOME RUN", tuning.home_run_coins * len(feet))
        .paying("GREEN", tuning.green_coins if green else 0)
        .paying("DISTANCE", sum(min(each, tuning.most_distance_coins) for each in lengths))
        .paying("STREAK", min(streak, tuning.most_streak_coins))
    )
