"""Whether the run is fair: bots' win rates, and what each item is worth.

`python -m benchmarks.balance [runs | items]` prints one part. Every figure is seeded, so it is the
same on any machine.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from statistics import fmean

from beanball.content import Content
from beanball.derby import play_headless
from beanball.games.classic.game import Classic
from beanball.modes.autopilot import Autopilot, bot_for, shopping
from beanball.modes.kind import plan_of
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.replay.file import Forced, Game, Mode
from beanball.replay.record import AimTrail, record_of
from beanball.shop.equip import equipped
from beanball.shop.stock import catalogue
from components.item import Item
from rules.play import Goal, Play
from rules.setup import RoundSetup

RUNS = 200
ROUNDS = 100
MATCHES = (
    ("casual", "normal"),
    ("good", "normal"),
    ("good", "medium"),
    ("good", "hard"),
    ("pro", "medium"),
    ("pro", "hard"),
)


def plays(content: Content, setup: RoundSetup, skill: str) -> Iterator[Play]:
    """A bot's round, straight from the umpire. It has no clock, so a park's moving things stand still."""
    umpire, bot = setup.umpire(content.effects, content.tuning), bot_for(setup, skill, content.tuning)
    tally = setup.tally
    for number in count(1):
        pitch = umpire.pitch(number)
        plan = bot.plan(pitch)
        yield (play := umpire.play(pitch, tally, plan.pressed, plan.aim, plan.hold))
        if setup.goal.over(tally := play.tally):
            return
        if play.award.broke:  # a target pays once a round
            umpire = replace(umpire, setup=umpire.setup.with_play(play))


def run_game(seed: int, difficulty: str, batter: str = "peapod") -> Game:
    return Game(mode=Mode.RUN, seed=seed, batter=batter, difficulty=difficulty)


def whole_run(content: Content, game: Game, skill: str) -> Classic:
    progress = Classic(content, game, plan_of(content, game))
    while progress.stage is not Stage.OVER:
        for item in shopping(progress.offers(), progress.outcome.coins):
            progress.buy(item)
        progress.leave_shop()
        for play in plays(content, progress.setup, skill):
            progress.play(record_of(play, Forced(), AimTrail()))
    return progress


def minutes_at_the_plate(content: Content, seed: int, difficulty: str, skill: str) -> float:
    """Game time, with no flight or replay skipped. The shop and the cards come on top."""
    session, pilot, seconds = (
        new_run(content, None, difficulty=difficulty, seed=seed),
        Autopilot(content, skill),
        0.0,
    )
    while session.stage is not Stage.OVER:
        pilot.shop(session)
        with session.start(pilot.source(session)) as derby:
            play_headless(derby)
            seconds += derby.at_bat.released_at + derby.at_bat.phase_start
    return seconds / 60


def runs(content: Content) -> Iterator[tuple[str, str]]:
    for skill, difficulty in MATCHES:
        games = (whole_run(content, run_game(seed, difficulty), skill) for seed in range(RUNS))
        won = [seed for seed, game in enumerate(games) if game.outcome.won]
        minutes = [minutes_at_the_plate(content, seed, difficulty, skill) for seed in won[:10]]
        length = f", in {fmean(minutes):.1f} minutes" if won else ""
        yield f"Runs won, {skill} on {difficulty}", f"{len(won) / RUNS:.1%} of {RUNS}{length}"


def until_out(
    content: Content, setups: Sequence[RoundSetup], skill: str, items: Sequence[Item] = ()
) -> list[Play]:
    """The last play of each round, played on past its quota."""
    endless = (replace(setup, goal=Goal(outs=setup.goal.outs)) for setup in setups)
    return [list(plays(content, equipped(each, items), skill))[-1] for each in endless]


def items(content: Content) -> Iterator[tuple[str, str]]:
    """Each item alone, against none, on the same pitches with the same errors."""
    games = (run_game(seed, "normal") for seed in range(ROUNDS // 10))
    setups = [setup for game in games for setup in plan_of(content, game)]
    plain = {skill: until_out(content, setups, skill) for skill in ("casual", "good")}
    for item in catalogue(content).items.values():
        gains = []
        for skill, before in plain.items():
            after = until_out(content, setups, skill, [item])
            home_runs, coins = (
                sum(getattr(play.tally, name) for play in after)
                / sum(getattr(play.tally, name) for play in before)
                - 1
                for name in ("home_runs", "coins")
            )
            gains.append(f"{skill} {home_runs:+.0%} / {coins:+.0%}")
        yield f"{item.name}: home runs / coins", ", ".join(gains)


PARTS = {"runs": runs, "items": items}


def measure() -> list[tuple[str, str]]:
    content = Content()
    return [line for part in PARTS.values() for line in part(content)]


if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        for what, figure in PARTS[name](Content()):
            print(f"{what}: {figure}", flush=True)
