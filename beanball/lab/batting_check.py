"""What must hold of the batting model whatever its numbers are, tried by swinging under the present ones."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise, product
from statistics import fmean

from beanball.content import Content
from beanball.lab.sim import simulate
from rules.inputs import held
from rules.luck import Luck, Stream
from rules.pitching import make_pitch
from rules.specs import BatterSpec
from rules.swing import Contact, Hit, Swing, Zone, hit_from, on_time_press, reach_of, swing_at, zone_edges
from rules.tuning import Tuning

_ROLLS = 150
_SLACK = 1e-9
HOLDS = ("left alone", "holding W", "W at no cost", "holding S")
"""The columns of the balance table."""


class _Cage:
    """One batter at one pitch down the middle. Errors are in seconds and metres."""

    def __init__(self, tuning: Tuning, batter: BatterSpec, kind: str) -> None:
        self.tuning, self._batter = tuning.batting, batter
        self._pitch, self.reach = make_pitch(kind, tuning.pitching), reach_of(batter, tuning)
        perfect, nice = zone_edges(batter, self.tuning)
        self.edge = self.tuning.barrel + self.reach
        self.spots = [off for off in (0, (perfect + nice) / 2, (nice + self.edge) / 2) if off < self.edge]
        """One place along the bat in each zone that is within its reach."""
        lates = (self.tuning.swing_s * step / 50 for step in range(-50, 51))
        self.timings = [late for late in lates if self.swing(late).contact]
        """From early to late, those that meet the ball."""

    def swing(self, late: float = 0, along: float = 0, under: float = 0, keys: str = "") -> Swing:
        pitch, (x, y) = self._pitch, self._pitch.target
        pressed, aim = on_time_press(pitch, self.tuning) + late, (x - along, y - under)
        return swing_at(pitch, pressed, aim, held(keys), self._batter, self.reach, self.tuning)

    def contacts(self, lates: Iterable[float], alongs: Iterable[float]) -> list[Contact]:
        swings = (self.swing(late, along) for late, along in product(lates, alongs))
        return [swing.contact for swing in swings if swing.contact]

    def hits(self, swing: Swing, rolls: int = _ROLLS) -> list[Hit]:
        """With the same luck, whatever the swing."""
        lucks = (Luck(0, Stream.HIT, number) for number in range(rolls))
        hits = (hit_from(swing, self._pitch, self._batter, luck, self.tuning, ()) for luck in lucks)
        return list(filter(None, hits))

    def by_keys(self, figure: str, *keys: str, late: float = 0, rolls: int = 1) -> list[float]:
        """A figure of the sweet spot's hits, on average, with each of these held."""
        swings = (self.swing(late, keys=each) for each in keys)
        return [fmean(getattr(hit, figure) for hit in self.hits(swing, rolls)) for swing in swings]


def _rises(values: Iterable[float], by: float = _SLACK) -> bool:
    return all(later - earlier > by for earlier, later in pairwise(values))


def _never_rises(values: Iterable[float]) -> bool:
    return _rises((-value for value in values), -_SLACK)


def _grade_is_aim(cage: _Cage) -> bool:
    either_way = (cage.contacts(cage.timings, (off, -off)) for off in cage.spots)
    return all(len({contact.grade for contact in contacts}) == 1 for contacts in either_way)


def _sweet_spot_is_best(cage: _Cage) -> bool:
    alongs = [cage.edge * step / 40 for step in range(40)]
    hits = [hit for along in alongs for hit in cage.hits(cage.swing(along=along), 1)]
    qualities = (contact.quality for contact in cage.contacts([0], alongs))
    zones = [cage.tuning.zones[zone] for zone in Zone]
    speeds = (mph for zone in zones for mph in reversed(zone.mph))
    return _never_rises(qualities) and _never_rises(speeds) and _never_rises(-hit.gravity for hit in hits)


def _timing_is_direction(cage: _Cage) -> bool:
    return _rises(cage.swing(late).spray or 0 for late in cage.timings) and abs(cage.swing().spray or 0) < 0.1


def _green_is_the_top_swing(cage: _Cage) -> bool:
    greens = [contact for contact in cage.contacts(cage.timings, cage.spots) if contact.green]
    return bool(greens) and all(contact.zone is Zone.PERFECT and contact.timing > 0 for contact in greens)


def _keys_steer(cage: _Cage) -> bool:
    fouls = [late for late in cage.timings if not cage.swing(late).on_time]
    stay_foul = all(len(set(cage.by_keys("direction", "a", "d", late=late))) == 1 for late in fouls)
    return stay_foul and _rises(cage.by_keys("direction", "a", "", "d"))


def _keys_trade_height_for_power(cage: _Cage) -> bool:
    higher = _rises(cage.by_keys("launch", "s", "", "w", rolls=_ROLLS))
    return higher and _rises(cage.by_keys("mph", "w", "", "s"))


def _launch_is_nudged_and_bounded(cage: _Cage) -> bool:
    low, high = cage.tuning.launch_limits
    launches = [
        [hit.launch for hit in cage.hits(cage.swing(under=share * cage.reach), 20)]
        for share in (-0.9, 0, 0.9)
    ]
    return _rises(map(fmean, launches)) and all(low <= launch <= high for row in launches for launch in row)


def _reach_decides_contact(cage: _Cage) -> bool:
    near, far = (cage.swing(under=share * cage.reach) for share in (0.99, 1.01))
    return near.contact is not None and far.contact is None and far.on_time


_INVARIANTS: dict[str, Callable[[_Cage], bool]] = {
    "The grade comes from the aim, alike at both ends of the bat, and never from the timing": _grade_is_aim,
    "Further from the sweet spot is never better, harder or slower to fall": _sweet_spot_is_best,
    "Early pulls, late pushes, and on time goes up the middle": _timing_is_direction,
    "A GREEN can be hit, and only on the sweet spot with fair timing": _green_is_the_top_swing,
    "A and D turn a hit, unless its timing was foul": _keys_steer,
    "W launches higher and softer, and S lower and harder": _keys_trade_height_for_power,
    "Swinging under the ball raises the launch, within its limits": _launch_is_nudged_and_bounded,
    "The bat meets what is within its reach, and a miss by aim alone is on time": _reach_decides_contact,
}


def check_invariants(content: Content) -> dict[str, str | None]:
    """Tests the batting invariants, giving for each the first batter and pitch that break it, or None."""
    tuning = content.tuning
    cages = {
        f"{batter} against the {kind}": _Cage(tuning, content.batters.spec(batter), kind)
        for batter, kind in product(content.batters.ids, tuning.pitching.types)
    }
    return {
        claim: next(
            (name for name, cage in cages.items() if not (cage.swing().contact and holds(cage))), None
        )
        for claim, holds in _INVARIANTS.items()
    }


def balance_table(content: Content, swings: int) -> dict[str, dict[str, float]]:
    """Measures the share of contacts that are home runs, for each bot's skill and each of `HOLDS`."""
    tuning, park, batter = content.tuning, content.parks.spec(), content.batters.spec()
    free = replace(tuning, batting=replace(tuning.batting, lift_power=1))
    ways = dict(zip(HOLDS, ((tuning, ""), (tuning, "w"), (free, "w"), (tuning, "s")), strict=True))
    return {
        skill: {
            name: simulate(rules, park, batter, swings=swings, skill=skill, hold=held(keys)).home_run_rate
            for name, (rules, keys) in ways.items()
        }
        for skill in tuning.bots.skills
    }
