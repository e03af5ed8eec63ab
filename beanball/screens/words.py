"""A round's terms, as the cards put them."""

import math
from textwrap import shorten

from beanball.content import Content
from beanball.modes.words import counted
from engine.scene.type_schema import summary
from rules.count import written
from rules.effects import Effect
from rules.maths import MPH, field_angle
from rules.play import Goal
from rules.specs import ParkSpec, PitcherSpec
from rules.tuning import Tuning
from rules.units import Units

_WINDS = ("OUT TO CENTRE", "TOWARD RIGHT", "STRAIGHT IN", "TOWARD LEFT")
_LONGEST_ABOUT = 110


def goal_of(goal: Goal) -> str:
    if goal.score is not None and goal.outs is not None:
        return f"SCORE {written(goal.score)} BEFORE {counted(goal.outs, 'OUT')}"
    if goal.quota is None or goal.outs is None:
        return "HIT FOR AS LONG AS YOU LIKE"
    return f"HIT {counted(goal.quota, 'HOME RUN')} BEFORE {counted(goal.outs, 'OUT')}"


def air_of(park: ParkSpec, units: Units) -> str:
    terms = []
    if speed := math.hypot(*park.wind):
        terms.append(f"WIND {units.speed(speed / MPH)} {_WINDS[round(field_angle(*park.wind) / 90) % 4]}")
    if park.gravity != 1:
        terms.append("STRONG GRAVITY" if park.gravity > 1 else "LOW GRAVITY")
    if park.air != 1:
        terms.append("HEAVY AIR" if park.air > 1 else "THIN AIR")
    return "  -  ".join(terms) or "STILL AIR"


def pitches_of(pitcher: PitcherSpec, tuning: Tuning, units: Units) -> str:
    kinds = [kind for kind, weight in sorted(pitcher.mix, key=lambda each: -each[1]) if weight]
    fastest = max(tuning.pitching.types[kind].mph for kind in kinds) * pitcher.speed
    return f"{', '.join(kinds).upper()}  -  UP TO {units.speed(fastest)}"


def difficulty_of(tuning: Tuning, name: str, goals: str) -> str:
    """Says how a difficulty differs from the one before it. `goals` is this game's word for them."""
    names = list(tuning.difficulty)
    before = names[max(names.index(name) - 1, 0)]
    level, usual = tuning.difficulty[name], tuning.difficulty[before]
    changes = [
        more if ours > theirs else less
        for ours, theirs, more, less in (
            (level.quota, usual.quota, f"higher {goals}", f"lower {goals}"),
            (level.ball_odds, usual.ball_odds, "more special balls", "fewer special balls"),
            (level.hint_error, usual.hint_error, "a less exact aiming ring", "a more exact aiming ring"),
        )
        if ours != theirs
    ]
    return f"Compared with {before.title()}: {', '.join(changes)}." if changes else "A good place to start."


def about_ball(effect: Effect) -> str:
    """What a special ball does: the start of its component's docstring."""
    return shorten(summary(type(effect.values)), _LONGEST_ABOUT, placeholder="...")


def pitch_options(content: Content) -> dict[str | None, str]:
    return {None: "THE USUAL MIX"} | {kind: kind.upper() for kind in content.tuning.pitching.types}


def ball_options(content: Content) -> dict[str | None, str]:
    return {None: "THE PARK'S OWN"} | {name: effect.label.upper() for name, effect in content.effects.items()}
