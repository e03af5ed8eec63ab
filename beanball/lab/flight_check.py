"""Flies test hits that raise every kind of event, for checking the hooks that answer them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from beanball.parks.shapes import ParkShapes
from engine import Collider, UserError
from engine.physics.fitting import fit
from engine.physics.frame import Matrix
from engine.physics.solid import Solid
from rules.effects import overriding
from rules.flight_events import Answer, EventKind, FlightEvent, Split
from rules.hooks import Hooks
from rules.maths import Vec3
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.setup import Umpire
from rules.solids import ParkSolid, Prize, Solids
from rules.specs import ParkSpec
from rules.swing import TEST_SWING, Hit
from rules.wall import Post, WallLine

_HITS = {
    "a home run": (112, 28, -12),
    "a fly ball": (85, 32, 20),
    "a hit off the wall": (111, 17, 30),
    "a grounder": (90, -8, -20),
    "a pop-up": (60, 88, 0),
    "a foul": (95, 30, 70),
}
"""The mph, launch and direction of each."""
_KEYS = ((1, 1),), ((-1, -1),), ((0, 1), (0, 0), (-1, 0), (0.3, -0.6))
"""What is held at each steer in turn."""
_MOST_AIMED = 8
_SOLIDS = {
    ParkSolid("Crate", "wood", target=Prize("Crate", "CRATE", 3), gone_with=("Crate",)): (-25, 2, -135),
    ParkSolid("Balloon", "soft", target=Prize("Balloon", "BALLOON", 5)): (20, 25, -125),
    ParkSolid("Shed", "metal"): (-50, 2, -60),
    ParkSolid("Pond", "water", splash="water"): (40, -1.9, -150),
}
_AREAS = {ParkSolid("Hoop", "", bonus=Prize("Hoop", "HOOP", 2)): (0, 10, -150)}


class _Splitter(Hooks):
    """Splits any hit, as another ball or an item might."""

    def moments(self, hit: Hit) -> list[float]:
        return [0.1]

    def on_flight(self, event: FlightEvent) -> list[Answer]:
        x, y, z = event.velocity
        return [Split((x + 3, y + 3, z))] if event.kind == "moment" else []


def proving_ground(park: ParkSpec) -> ParkSpec:
    """Gives a park a high wall and one of each thing that a hit can meet, in place of its own."""
    wall = WallLine((Post(-45, 105, 12), Post(0, 105, 12), Post(45, 105, 12)))
    return replace(park, wall=wall, modifiers=(), solids=_boxes(_SOLIDS), areas=_boxes(_AREAS))


def fly_everything(umpire: Umpire, pitch: Pitch) -> list[str]:
    """Plays a pitch with each test hit, and lists the limits that its hooks reached. Raises UserError."""
    limits: dict[str, str] = {}
    steered = _KEYS if overriding("steers", pitch.hooks) else ()
    splitting = replace(umpire, setup=replace(umpire.setup, hooks=(_Splitter(),)))
    for name, hit in _test_hits(umpire):
        try:
            for holds in ((), *steered):
                flight = umpire.flight(pitch, hit, holds=holds)
                play = umpire.decide(pitch, TEST_SWING, hit, flight, Tally())
                limits = {each.why: name for each in flight.dropped if each.at_a_limit} | limits
            name += ", split in two"
            umpire.decide(pitch, TEST_SWING, hit, splitting.flight(pitch, hit), Tally())
        except UserError as error:
            raise UserError(f"{error} (on {name})") from error
    _meet_parts(umpire, pitch, hit)
    _fly_with_no_targets(umpire, play)
    return [f"{why} (on {name})" for why, name in limits.items()]


def _test_hits(umpire: Umpire) -> Iterator[tuple[str, Hit]]:
    """Yields the usual hits, and then one dropped on each sort of thing in the park."""
    for name, figures in _HITS.items():
        yield name, Hit(umpire.tuning.flight.tee, *figures)
    for things in filter(None, (umpire.setup.park.solids, umpire.setup.park.areas)):
        sorts = {(not each.target, not each.bonus, each.surface): n for n, each in enumerate(things.things)}
        for _, index in sorted(sorts.items())[:_MOST_AIMED]:
            x, y, z = things.shapes.middle([index], 0)
            yield f"a hit that meets {things.things[index].path}", Hit((x, max(y, 0) + 15, z), 90, -89, 0)


def _meet_parts(umpire: Umpire, pitch: Pitch, hit: Hit) -> None:
    """Asks each part about its own entity directly, since a test hit might miss it."""
    park = umpire.setup.park
    ways: list[tuple[EventKind, Solids | None]] = [("touch", park.solids), ("enter", park.areas)]
    for part, (kind, things), late in product(overriding("on_flight", pitch.hooks), ways, (0, 1)):
        for index in things.below(part.only_at)[:_MOST_AIMED] if things and part.only_at else ():
            assert things is not None
            met = things.things[index]
            event = FlightEvent(
                kind=kind,
                t=4 + 5 * late,
                position=things.shapes.middle([index], 0),
                velocity=(2, -15, -18),
                ball=late,
                path=met.path,
                surface=met.surface,
                touches=5 * late,
                live=not late,
                hit=hit,
            )
            part.on_flight(event)


def _fly_with_no_targets(umpire: Umpire, play: Play) -> None:
    setup = umpire.setup
    broke = tuple(each.path for each in setup.park.solids.targets) if setup.park.solids else ()
    later = replace(umpire, setup=setup.with_play(replace(play, award=replace(play.award, broke=broke))))
    try:
        pitch = later.throw(play.pitch)
        later.flight(pitch, Hit(umpire.tuning.flight.tee, *_HITS["a home run"]))
    except UserError as error:
        raise UserError(f"{error} (with no target left standing)") from error


def _boxes(places: Mapping[ParkSolid, Vec3]) -> Solids:
    shape, local = fit(Collider(size=(6, 4, 6)), None)
    placed = (Solid.of(shape, Matrix.of(place) @ local) for place in places.values())
    return Solids(tuple(places), ParkShapes(list(filter(None, placed))))
