"""What pays and what fools: lifting and driving in each park, the batters, and each trick of the pitchers.

`python -m benchmarks.hitting [holds | styles | batters | tricks]` prints one part. Figures that are compared
share their pitches, errors and luck, and all are seeded, so they are the same on any machine.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

from beanball.content import Content
from beanball.derby import Bot
from beanball.lab.sim import simulate
from benchmarks.balance import run_game, whole_run
from rules.flight import judge
from rules.inputs import held
from rules.play import Goal, Result, result_of
from rules.setup import RoundSetup
from rules.specs import BallRoll, BatterSpec, ParkSpec, PitcherSpec

SWINGS = 2000
PITCHES = 1000
RUNS = 200
HOLDS = {"no key": "", "lift": "w", "drive": "s"}
BATTERS = ("peapod", "baked-bean", "string-bean", "pinto")
"""Those who differ by their stats alone."""
SHORT_AND_WINDY = ("farmyard", "midnight-yard")


@dataclass(frozen=True)
class Trick:
    """A round in which every pitch carries one trick, and the same round with none."""

    name: str
    tricky: RoundSetup
    plain: RoundSetup


def plain_round(park: ParkSpec, pitcher: PitcherSpec, batter: BatterSpec, difficulty: str) -> RoundSetup:
    """With no special ball and no decoy."""
    pitcher = replace(pitcher, balls=(), decoys=0, modifiers=())
    return RoundSetup(replace(park, balls=()), pitcher, batter, difficulty, 0, Goal())


def tricks_of(content: Content, difficulty: str = "normal") -> Iterator[Trick]:
    """Each park's ball from its regular pitcher, and each boss's own trick, on the types that it rides on."""
    for park in content.parks:
        regular, boss = content.pitchers.spec(park.pitcher), content.pitchers.spec(park.boss)
        for pitcher, rolls in ((regular, park.balls), (boss, boss.balls)):
            plain = plain_round(park, pitcher, content.batters.spec("peapod"), difficulty)
            for roll in _certain(rolls):
                mix = tuple(each for each in pitcher.mix if not roll.pitches or each[0] in roll.pitches)
                without = replace(plain, pitcher=replace(plain.pitcher, mix=mix))
                tricky = replace(without, pitcher=replace(without.pitcher, balls=(roll,)))
                yield Trick(f"{roll.effect(content.effects).label}, {pitcher.name}", tricky, without)
        if boss.decoys:
            yield Trick(f"Decoys, {boss.name}", replace(plain, pitcher=replace(boss, balls=())), plain)


def _certain(rolls: Sequence[BallRoll]) -> Iterator[BallRoll]:
    for roll in rolls:
        yield replace(roll, chance=1, alternate=None)
        if roll.alternate:
            yield BallRoll(roll.alternate, 1, roll.pitches)


def home_runs(content: Content, setup: RoundSetup, pitches: int, parked: bool = False) -> list[bool]:
    """Whether the good bot hits each pitch out. A parked one times its swing, but never moves its aim."""
    tuning = content.tuning
    umpire, bot = setup.umpire(content.effects, tuning), Bot(tuning, "good", setup.seed)
    # So slow that it has seen only the windup's ring. Its errors are the same.
    parker = Bot(replace(tuning, bots=replace(tuning.bots, reaction_s=10)), "good", setup.seed)
    hits = []
    for number in range(1, pitches + 1):
        plan = bot.plan(pitch := umpire.pitch(number))
        aim = parker.plan(pitch).aim if parked else plan.aim
        swing = None if plan.pressed is None else umpire.swing(pitch, plan.pressed, aim, plan.hold)
        hits.append(swing and umpire.hit(pitch, swing))
    flown = iter(judge([hit for hit in hits if hit], setup.park, tuning.flight))
    return [hit is not None and result_of(next(flown)) is Result.HOME_RUN for hit in hits]


def by_hold(content: Content, park: ParkSpec, batter: BatterSpec, swings: int) -> dict[str, float]:
    """The share of a good player's contacts that leave the park, as `beanball sim` gives it."""
    return {
        name: simulate(content.tuning, park, batter, swings=swings, hold=held(key)).home_run_rate
        for name, key in HOLDS.items()
    }


def gain(before: Sequence[bool], after: Sequence[bool]) -> str:
    """In points, with the standard error of the paired difference."""
    gains = [100 * (new - old) for old, new in zip(before, after, strict=True)]
    return f"{fmean(gains):+.1f} ± {stdev(gains) / math.sqrt(len(gains)):.1f}"


def _held(content: Content, park: ParkSpec, batter: BatterSpec) -> tuple[str, str]:
    figures = (f"{name} {rate:.0%}" for name, rate in by_hold(content, park, batter, SWINGS).items())
    return f"Contacts hit out, {batter.name} at {park.name}", ", ".join(figures)


def holds(content: Content) -> Iterator[tuple[str, str]]:
    for park in content.parks:
        yield _held(content, park, content.batters.spec("peapod"))


def styles(content: Content) -> Iterator[tuple[str, str]]:
    for batter in map(content.batters.spec, BATTERS):
        for park in SHORT_AND_WINDY:
            yield _held(content, content.parks.spec(park), batter)


def batters(content: Content) -> Iterator[tuple[str, str]]:
    for batter in map(content.batters.spec, BATTERS):
        games = (whole_run(content, run_game(seed, "hard", batter.id), "good") for seed in range(RUNS))
        won = fmean(game.outcome.won for game in games)
        error = 100 * math.sqrt(won * (1 - won) / RUNS)
        yield f"Hard runs won by the good bot, {batter.name}", f"{won:.1%} ± {error:.1f} of {RUNS}"


def tricks(content: Content) -> Iterator[tuple[str, str]]:
    for trick in tricks_of(content):
        plain, tricky = (home_runs(content, setup, PITCHES) for setup in (trick.plain, trick.tricky))
        parked = home_runs(content, trick.tricky, PITCHES, parked=True)
        yield (
            f"Pitches hit out, {trick.name}",
            f"without {fmean(plain):.0%}, with {fmean(tricky):.0%} ({gain(plain, tricky)}), "
            f"parked {fmean(parked):.0%} ({gain(tricky, parked)})",
        )


PARTS = {"holds": holds, "styles": styles, "batters": batters, "tricks": tricks}


def measure() -> list[tuple[str, str]]:
    content = Content()
    return [line for part in PARTS.values() for line in part(content)]


if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        for what, figure in PARTS[name](Content()):
            print(f"{what}: {figure}", flush=True)
