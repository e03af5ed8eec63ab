"""Warnings about a park's wall: lengths that were meant as feet, and a wall that makes no game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from beanball.workshop.park_hooks import park_hooks
from beanball.workshop.park_subject import ParkSubject
from components.stadium import Roof
from components.wall import Wall, WallPoint
from engine import Problem
from engine.files.paths import is_table
from engine.scene.explain import rows_of
from engine.scene.source import Value
from rules.effects import AnyHooks
from rules.flight import judge, would_leave
from rules.specs import ParkSpec
from rules.swing import Hit
from rules.tuning import FlightTuning
from rules.verdict import Verdict

_FOOT = 0.3048
_METRES = "a number with no unit is metres"
_FEET_FROM = 180
"""No wall is this many metres away on Earth, and few are fewer feet."""
_TALL_WALL, _TALL_ROOF = 7, 130
_PLACES = "distance", "x", "y"
_IN_FEET = re.compile(r"(ft|feet|foot|['\u2019\u2032])\.?\s*$", re.IGNORECASE)
_DIRECTIONS, _LAUNCHES = range(-44, 45, 8), range(14, 57, 6)
_STRONGEST, _FEEBLE = 1.05, 0.75
"""Factors on the best perfect hit and on the worst sour one."""


def far_or_near_wall(subject: ParkSubject) -> Iterator[Problem]:
    """One warning at most, since feet with no unit also make a wall that no hit can clear."""
    park, tuning = subject.park.spec, subject.content.tuning
    hardest = tuning.batting.zones.perfect.mph[1] * _STRONGEST
    feeblest = tuning.batting.zones.sour.mph[0] * _FEEBLE
    hooks = park_hooks(subject.content, park)
    best = _tried(replace(park, solids=None), tuning.flight, hardest)
    if in_feet := next(_too_far(subject, max(each.distance for each in best.values())), None):
        yield in_feet
        return
    origin = _wall_of(subject)[1].fields["points"].origin
    far, high = map(median, zip(*map(park.wall.at, _DIRECTIONS), strict=True))
    size = f"it is {far:,.0f} m ({far / _FOOT:,.0f} ft) away and {high:.3g} m high"
    # A ground rule or a toy may give home runs where the wall gives none, so every hit is tried in the end.
    likeliest = sorted(best, key=lambda hit: not best[hit].home_run)
    if any(would_leave(hit, park, tuning.flight, hooks) for hit in likeliest):
        worst = _tried(park, tuning.flight, feeblest, hooks)
        if len({hit.direction for hit in worst if worst[hit].home_run}) > 0.75 * len(_DIRECTIONS):
            yield Problem(origin, f"almost any hit can clear this wall, even at {feeblest:.0f} mph: {size}")
    elif best[likeliest[0]].home_run:
        origin = next((text.origin for _, text in subject.written(Roof)), origin)
        yield Problem(origin, "no hit can clear the wall: a roof or some other solid stops them all")
    else:
        yield Problem(origin, f"no hit can clear this wall, even at {hardest:.0f} mph: {size}")


def _too_far(subject: ParkSubject, carry: float) -> Iterator[Problem]:
    wall, _, rows = _wall_of(subject)
    for point, row in zip(wall.points, rows, strict=True):
        name = "distance" if point.is_polar else max("xy", key=lambda axis: abs(getattr(point, axis)))
        if (far := point.post().distance) > max(carry, _FEET_FROM) and _is_bare(value := row.fields[name]):
            size = f"this point is {far:,.0f} m ({far / _FOOT:,.0f} ft) away"
            yield Problem(value.origin, f"{_METRES}, so {size}. {_ask_about_feet(value, name)}")


def heights_in_feet(subject: ParkSubject) -> Iterator[Problem]:
    _, written, rows = _wall_of(subject)
    stretches = written.fields["stretches"].data if "stretches" in written.fields else None
    parts = [written, *rows, *(stretches if isinstance(stretches, list) else ())]
    in_feet = any(
        _IN_FEET.search(str(row.fields[at].data)) for row in rows for at in _PLACES if at in row.fields
    )
    tall = [value for part in parts if in_feet and _is_bare(value := part.fields.get("height"), _TALL_WALL)][
        :1
    ]
    for _, roof in subject.written(Roof):
        tall += [value] if _is_bare(value := roof.fields.get("height"), _TALL_ROOF) else []
    for value in filter(None, tall):
        height = float(str(value.data))
        message = f"{_METRES}, so this is {height / _FOOT:,.0f} ft high"
        yield Problem(value.origin, f"{message}. {_ask_about_feet(value, 'height')}")


def missing_heights(subject: ParkSubject) -> Iterator[Problem]:
    """A height that was left out of one row is a slip, unless the wall says what to use."""
    wall, written, rows = _wall_of(subject)
    lacking = [row for point, row in zip(wall.points, rows, strict=True) if point.height is None]
    if "height" not in written.fields and 0 < len(lacking) < len(rows):
        message = (
            f"this point has no height, so it is {wall.height:g} m high. Give it one, or give the Wall one"
        )
        yield Problem(lacking[0].origin, message)


def _wall_of(subject: ParkSubject) -> tuple[Wall, Value, list[Value]]:
    written = subject.scene.entity("Wall").sources["Wall"]
    rows = rows_of(written.fields["points"], WallPoint, subject.scene)
    return subject.scene.component("Wall", Wall), written, rows


def _tried(
    park: ParkSpec, tuning: FlightTuning, mph: float, hooks: Sequence[AnyHooks] = ()
) -> dict[Hit, Verdict]:
    hits = [Hit(tuning.tee, mph, launch, direction) for direction in _DIRECTIONS for launch in _LAUNCHES]
    return dict(zip(hits, judge(hits, park, tuning, hooks), strict=True))


def _is_bare(value: Value | None, least: float | None = None) -> bool:
    """Whether it is a number with no unit, and at least so large."""
    try:
        number = float(str(value and value.data))
    except ValueError:
        return False
    return least is None or number >= least


def _ask_about_feet(value: Value, heading: str) -> str:
    if is_table(value.origin.file.name):
        return f"Did you mean feet? Then put the unit in each heading, as in '{heading} (ft)'"
    return f"Did you mean feet? Then write '{value.data} ft'"
