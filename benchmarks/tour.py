"""Whether the Tour is fair: who wins it, with what, and how long it takes.

`python -m benchmarks.tour [PART...]` prints some parts: good, casual, pro, builds, whole.
Every figure is seeded.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from statistics import fmean

from beanball.content import Content
from beanball.derby import play_headless
from beanball.games.tour.game import Tour
from beanball.games.tour.shopper import Shopper
from beanball.modes.autopilot import Autopilot
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.shop.library import tour_items
from benchmarks._tours import MakeShopper, RandomShopper, Tours

TOURS = 200
WHOLE_GAMES = 16
BUILDS = "drive", "pull", "oppo", "green", "special"

Lines = Iterator[tuple[str, str]]

_content = cache(Content)
_bought_in_a_win: set[str] = set()


@cache
def _tours(skill: str) -> Tours:
    return Tours(_content(), skill)


def _played(skill: str, make: MakeShopper = Shopper, stake: int = 1) -> list[Tour]:
    games = [_tours(skill).play(seed, make, stake) for seed in range(TOURS)]
    if make is not RandomShopper:
        _bought_in_a_win.update(name for game in _won(games) for name in game.setup.history.bought)
    return games


def _won(games: Sequence[Tour]) -> list[Tour]:
    return [game for game in games if game.outcome.won]


def _pitches(game: Tour) -> int:
    return sum(len(each.pitches) for each in game.rounds)


def _figures(games: Sequence[Tour]) -> str:
    won = _won(games)
    home_runs = sum(game.outcome.home_runs for game in games) / sum(map(_pitches, games))
    length = f", in {fmean(map(_pitches, won)):.0f} pitches" if won else ""
    return f"{len(won) / len(games):.1%} of {len(games)}{length}; {home_runs:.0%} of pitches hit out"


def _most_carried(games: Sequence[Tour]) -> str:
    won = _won(games)
    carried = Counter(name for game in won for name in game.owned)
    return ", ".join(f"{name} {count / len(won):.0%}" for name, count in carried.most_common(3))


def good() -> Lines:
    games = _played("good")
    yield "Won, good", _figures(games)
    yield "Most carried in its wins", _most_carried(games)
    yield "Won, good, buying at random", _figures(_played("good", RandomShopper))
    games = _played("good", partial(Shopper, only=()))
    yield "Won, good, buying nothing", f"{_figures(games)}; park {max(g.park_number for g in games)} at best"


def casual() -> Lines:
    games = _played("casual")
    yield "Won, casual", _figures(games)
    yield "Most carried in its wins", _most_carried(games)


def pro() -> Lines:
    games = _played("pro", stake=5)
    yield "Won, pro, at the last stake", _figures(games)
    yield "Most carried in its wins", _most_carried(games)


def builds() -> Lines:
    for build in BUILDS:
        own = {name for name, item in tour_items(_content()).items() if item.build == build}
        yield f"Won, good, buying only {build} items", _figures(_played("good", partial(Shopper, only=own)))


def whole() -> Lines:
    """Real games, to check the quick path and to time it. Nothing is skipped, and shops come on top."""
    content, games, minutes = _content(), [], []
    for seed in range(WHOLE_GAMES):
        session, pilot, seconds = (
            new_run(content, None, run="tour", seed=seed),
            Autopilot(content, "good"),
            0.0,
        )
        while session.stage is not Stage.OVER:
            with session.start(pilot.source(session)) as derby:
                play_headless(derby)
                seconds += derby.at_bat.released_at + derby.at_bat.phase_start
            pilot.shop(session)
        assert isinstance(session.kind, Tour)
        games.append(session.kind)
        minutes.append(seconds / 60)
    yield "Won, good, in whole games", _figures(games)
    yield "Seconds a pitch", f"{60 * sum(minutes) / sum(map(_pitches, games)):.1f}"
    if wins := [each for each, game in zip(minutes, games, strict=True) if game.outcome.won]:
        yield "Minutes for a win", f"{fmean(wins):.1f}, from {min(wins):.0f} to {max(wins):.0f}"


PARTS: dict[str, Callable[[], Lines]] = {each.__name__: each for each in (good, casual, pro, builds, whole)}


def _lines(names: Sequence[str]) -> Lines:
    for name in names:
        yield from PARTS[name]()
    idle = sorted(tour_items(_content()).keys() - _bought_in_a_win)
    yield "Items that no bot chose on the way to a win", ", ".join(idle) or "none"


def measure() -> list[tuple[str, str]]:
    return list(_lines(list(PARTS)))


if __name__ == "__main__":
    for what, figure in _lines(sys.argv[1:] or list(PARTS)):
        print(f"{what}: {figure}", flush=True)
