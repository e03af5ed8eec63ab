"""What pausing is worth: the good bot's Classic runs on Hard, with and without pausing as it likes.

`python -m benchmarks.pausing [RUNS]`. Every figure is seeded. The bot pauses at the last instant before it
would swing, so it has seen all of the pitch that it can act on, and the game's own ruling says what follows.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import count

from beanball.content import Content
from beanball.games.classic.game import Classic
from beanball.modes.autopilot import bot_for, shopping
from beanball.modes.drops import free_drops
from beanball.modes.kind import plan_of
from beanball.modes.standing import Stage
from beanball.replay.file import Forced, Game, Mode
from beanball.replay.record import AimTrail, record_of
from rules.interruption import ruling_in_flight
from rules.play import Play
from rules.setup import RoundSetup

RUNS = 200
Wish = Callable[[Play], bool]
"""Whether the bot would rather not have this play, going by what it could know before it swung."""
_BADLY_AIMED_M = 0.08


def _is_special(play: Play) -> bool:
    return any(ball.id != "money" for ball in play.pitch.effects)


def _is_badly_aimed(play: Play) -> bool:
    """This is generous: it knows where the ball will cross, and how far off its own hand is."""
    return play.swing is not None and abs(play.swing.along) > _BADLY_AIMED_M


WISHES: dict[str, Wish] = {"at a special ball": _is_special, "when its aim is 8 cm off": _is_badly_aimed}


def _plays(content: Content, setup: RoundSetup, wish: Wish | None) -> Iterator[Play]:
    bot, tally, free = bot_for(setup, "good", content.tuning), setup.tally, free_drops(())
    for number in count(1):
        umpire = setup.umpire(content.effects, content.tuning)
        pitch = umpire.pitch(number)
        plan = bot.plan(pitch)
        play = umpire.play(pitch, tally, plan.pressed, plan.aim, plan.hold)
        # A drop that is not free is a pitch taken, which the bot could always have had without pausing.
        if wish and wish(play) and not ruling_in_flight(False, False, free).stands:
            free -= 1
            continue
        yield play
        setup = setup.with_play(play)
        if setup.goal.over(tally := play.tally):
            return


def _wins(content: Content, seed: int, wish: Wish | None) -> bool:
    game = Game(mode=Mode.RUN, seed=seed, batter="peapod", difficulty="hard")
    progress = Classic(content, game, plan_of(content, game))
    while progress.stage is not Stage.OVER:
        for item in shopping(progress.offers(), progress.outcome.coins):
            progress.buy(item)
        progress.leave_shop()
        for play in _plays(content, progress.setup, wish):
            progress.play(record_of(play, Forced(), AimTrail()))
    return progress.outcome.won


def _rows(runs: int) -> Iterator[tuple[str, str]]:
    content = Content()

    def won(wish: Wish | None) -> float:
        return 100 * sum(_wins(content, seed, wish) for seed in range(runs)) / runs

    yield f"Of {runs} runs, never pausing", f"{(plain := won(None)):.1f}% won"
    for name, wish in WISHES.items():
        yield f"Pausing {name}", f"{(rate := won(wish)):.1f}% won, {rate - plain:+.1f} points"


def measure() -> list[tuple[str, str]]:
    return list(_rows(RUNS))


if __name__ == "__main__":
    for row in _rows(int(sys.argv[1]) if sys.argv[1:] else RUNS):
        print(*row, sep=": ", flush=True)
