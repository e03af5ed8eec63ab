"""Whether the Tour is fair: who wins it, with what, how long it takes, and whether stalling pays.

`python -m benchmarks.tour [PART...]` prints some parts: skills, builds, stallers, blind, search, whole.
Every figure is seeded.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from statistics import fmean, median, quantiles

from beanball.content import Content
from beanball.derby import Derby, play_headless
from beanball.derby.haste import hurry
from beanball.games.tour.game import Tour
from beanball.games.tour.shopper import Shopper
from beanball.games.tour.style import Style, TourBot
from beanball.modes.autopilot import Autopilot
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.replay.file import RoundRecord
from beanball.shop.library import tour_items
from benchmarks._search import Search, Way
from benchmarks._stallers import STALLERS, PutsOffWinning
from benchmarks._tours import MakeShopper, RandomShopper, quick_tour
from rules.count import written

TOURS, TIMED = 200, 40
SEARCH_STEPS = 120
_FRAME_S = 0.1
BUILDS = "scatter", "bounce", "seek", "special", "oppo", "pull", "drive", "lift"
_SEARCHED_FROM = "tape-measure", "jumping-bean", "eagle-eye", "hourglass", "full-count"
"""A row that suits waiting, so that the search cannot miss it."""

Lines = Iterator[tuple[str, str]]

_content = cache(Content)
_carried_to_a_win: set[str] = set()


def _played(skill: str, make: MakeShopper = Shopper, stake: int = 1) -> list[Tour]:
    games = [quick_tour(_content(), skill, seed, make, stake) for seed in range(TOURS)]
    if make is not RandomShopper:
        _carried_to_a_win.update(name for game in _won(games) for name in game.owned)
    return games


def _won(games: Sequence[Tour]) -> list[Tour]:
    return [game for game in games if game.outcome.won]


def _pitches(game: Tour) -> int:
    return sum(len(each.pitches) for each in game.rounds)


def _rate(games: Sequence[Tour]) -> str:
    won = _won(games)
    length = f", in {fmean(map(_pitches, won)):.0f} pitches" if won else ""
    return f"{len(won) / len(games):.1%} of {len(games)}{length}"


def _row(name: str, games: Sequence[Tour]) -> Lines:
    yield f"Won, {name}", _rate(games)
    steps = [(one.score or 0, then.score or 0, then.boss) for g in games for one, then in pairwise(g.rounds)]
    low = sum(goal < before * (1.3 if boss else 1) for before, goal, boss in steps)
    yield "  Goals under the one before, or a boss's under 1.3 times it", f"{low} of {len(steps)}"
    beaten = [each for game in games for each in game.rounds[: None if game.outcome.won else -1] if each.boss]
    quick = sum(sum(pitch.score > 0 for pitch in each.pitches) < 3 for each in beaten)
    yield "  Bosses beaten in under three scoring hits", f"{quick} of {len(beaten)}"
    if won := _won(games):
        carried = Counter(name for game in won for name in game.owned).most_common(3)
        yield "  Most carried in its wins", ", ".join(f"{item} {n / len(won):.0%}" for item, n in carried)
        yield "  Coins left at a win, median", f"{median(game.outcome.coins for game in won):g}"
        bought = [sum(map(_bought_something, game.rounds[-4:])) for game in won]
        share = fmean(each >= 3 for each in bought)
        yield (
            "  Of the last four shops, bought in",
            f"median {median(bought):g}; three or more in {share:.0%}",
        )


def _bought_something(played: RoundRecord) -> bool:
    return any(deal.action in ("buy", "level", "slot", "snack") for deal in played.deals)


def skills() -> Lines:
    yield from _row("casual", _played("casual"))
    yield from _row("good", _played("good"))
    yield from _row("pro, at the last stake", _played("pro", stake=5))


def builds() -> Lines:
    for build in BUILDS:
        own = {name for name, item in tour_items(_content()).items() if item.build == build}
        yield f"Won, good, buying only {build} items", _rate(_played("good", partial(Shopper, only=own)))


def stallers() -> Lines:
    for name, bats in STALLERS.items():
        yield f"Won, good, when it {name}", _rate(_played("good", partial(Shopper, bats=bats)))


def blind() -> Lines:
    yield "Won, good, buying at random", _rate(_played("good", RandomShopper))
    yield "Won, good, buying no items", _rate(_played("good", partial(Shopper, only=())))


def search() -> Lines:
    """Each way's best row is scored afresh, on other seeds. These rounds have no winning hit to put off."""
    searching, seeds = Search(_content()), range(1, 11)
    for name, bats in {"swings": TourBot, **STALLERS}.items():
        if bats is not PutsOffWinning:
            way = searching.best(Way(_SEARCHED_FROM, Style(patient=True), bats), SEARCH_STEPS)
            score, swinging = (searching.score(each, seeds) for each in (way, way._replace(bats=TourBot)))
            figures = f"{written(score)} a round, or {written(swinging)} swinging"
            yield f"Best row found for a bot that {name}", f"{figures}: {', '.join(way.row)}"


def _watched(derby: Derby) -> float:
    """Plays a round by a window's clock, which hurries some hits, and gives its real seconds."""
    stamp = 0.0
    while not derby.over:
        hurry(derby.clock, derby.at_bat, stamp)
        derby.frame(stamp)
        stamp += _FRAME_S
    return stamp


def whole() -> Lines:
    """Real games, to check the quick path and to time it. Nothing is skipped, and shops come on top."""
    content, games, minutes = _content(), [], []
    for seed in range(TOURS):
        session, pilot = new_run(content, None, run="tour", seed=seed), Autopilot(content, "good")
        seconds = 0.0
        while session.stage is not Stage.OVER:
            with session.start(pilot.source(session)) as derby:
                seconds += _watched(derby) if seed < TIMED else 0
                play_headless(derby)
            pilot.shop(session)
        assert isinstance(session.kind, Tour)
        games.append(session.kind)
        minutes += [seconds / 60] * (session.kind.outcome.won and seed < TIMED)
    _carried_to_a_win.update(name for game in _won(games) for name in game.owned)
    yield from _row("good, in whole games", games)
    low, *_, high = quantiles(minutes, n=10)
    yield (
        "  Minutes for a win",
        f"median {median(minutes):.1f} of {len(minutes)}; eight in ten take {low:.0f} to {high:.0f}",
    )


PARTS: dict[str, Callable[[], Lines]] = {
    each.__name__: each for each in (skills, builds, stallers, blind, search, whole)
}


def _lines(names: Sequence[str]) -> Lines:
    for name in names:
        yield from PARTS[name]()
    if _carried_to_a_win:
        idle = sorted(tour_items(_content()).keys() - _carried_to_a_win)
        yield "Items in none of these wins", ", ".join(idle) or "none"


def measure() -> list[tuple[str, str]]:
    return list(_lines(list(PARTS)))


if __name__ == "__main__":
    for what, figure in _lines(sys.argv[1:] or list(PARTS)):
        print(f"{what}: {figure}", flush=True)
