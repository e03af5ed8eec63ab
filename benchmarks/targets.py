"""How often a good player hits each park's targets on the fly, and what solids do to its home-run rate."""

from dataclasses import replace
from itertools import product

from beanball.content import Content
from beanball.lab.sim import simulate
from rules.specs import ParkSpec

_SWINGS = 4_000
_HOLDS = {
    across + up: (x, y)
    for (across, x), (up, y) in product((("", 0), ("a", -1), ("d", 1)), (("", 0), ("w", 1), ("s", -1)))
}


def _rows(content: Content, park: ParkSpec) -> list[tuple[str, str]]:
    tuning, batter = content.tuning, content.batters.spec()
    tries = {keys: simulate(tuning, park, batter, swings=_SWINGS, hold=hold) for keys, hold in _HOLDS.items()}
    rows = []
    for prize in park.solids.targets if park.solids else ():
        hits, keys = max((report.targets[prize], keys) for keys, report in tries.items())
        held = f"holding {' and '.join(keys.upper())}" if keys else "holding nothing"
        rate = f"1 swing in {_SWINGS / hits:.1f}, {held}" if hits else "never"
        rows.append((f"{park.name}: {prize.label}, for {prize.coins} coins", rate))
    bare = simulate(tuning, replace(park, solids=None), batter, swings=_SWINGS)
    rates = f"{tries[''].home_run_rate:.1%}, {bare.home_run_rate:.1%}"
    return [*rows, (f"{park.name}: home runs with solids, and without", rates)]


def measure() -> list[tuple[str, str]]:
    content = Content()
    return [row for park in content.parks for row in _rows(content, park)]
