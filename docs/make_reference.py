"""Writes the pages that are made from the code: `python docs/make_reference.py`."""

import ast
import importlib
import inspect
import re
from collections.abc import Iterator
from enum import EnumType
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, Protocol, get_origin

import engine
from beanball.content import Content
from beanball.mods import hook_guard
from engine.scene.reference import reference
from engine.scene.vocabulary import is_word
from rules.flight_events import MOST_BALLS, MOST_EVENTS
from rules.hooks import HOOKS, Hooks
from systems import HookSystem
from systems.balls import BallSystem

DOCS = Path(__file__).parent

_LOOK_HOOKS = ("dress", "dress_hit", "scene_on", "in_park", "flight_of", "enter_round")
_HOOK_ARGUMENTS = {
    "rules.context": "Context RoundTerms StandingTarget",
    "rules.luck": "Luck",
    "rules.pitch": "Throw Pitch",
    "rules.decoys": "Decoy",
    "rules.swing": "Swing Contact Hit",
    "rules.flight_events": "FlightEvent Redirect Split Stop Break Later FlightChange",
    "rules.play": "Play Award Result Cost Tally Goal",
    "rules.count": "Step",
    "rules.flight": "Flight",
    "rules.leg": "FlightLeg",
    "rules.verdict": "Verdict AtWall",
    "rules.rulings": "Ruling",
    "rules.solids": "Touch ParkSolid Prize",
    "rules.history": "History PastPlay PastHit Held",
    "rules.specs": "BatterSpec ParkSpec",
    "rules.wall": "WallLine",
    "components.ball_effect_look": "BallEffectLook",
}
_FOR_HOOKS = {"FlightEvent": {"hit", "swing", "turns", "position_at"}, "Context": {"history"}}
"""Fields that hooks read, although they are kept out of a repr."""
_FOR_THE_GAME = {
    "FlightLeg": {"later"},
    "History": {"after"},
    "PastPlay": {"of"},
    "ParkSpec": {"balls", "modifiers", "solids", "areas", "after"},
    "BatterSpec": {"modifiers", "style"},
    "WallLine": {"posts", "crossing", "may_cross", "through_faces"},
}
"""Members that only the game uses."""
PUBLIC = {
    "For a game": {
        "engine": " ".join(sorted(vars(engine)["__all__"], key=str.lower)),
        "engine.audio.recipe": "read_recipe",
        "engine.audio.synth": "synthesise",
        "engine.budget": "TRIANGLES",
    },
    "For a mod": {
        "components.balls": "SpecialBall",
        "systems.balls": "BallSystem",
        "systems": "HookSystem",
        "rules.hooks": "late_pace",
        "rules.maths": "heading_of velocity_of field_angle degrees_between on_field is_fair clamp ramp",
        "components.at_bat": "AtBat Phase",
        "components.signals": "WINDUP RELEASE REACTED SWING CAUGHT DROPPED PLAYED CONTACT GREEN WHIFF WALL "
        "BOUNCE FLIGHT_CHANGED LANDED DECIDED HOME_RUN FOUL STRIKE OUT REPLAY_START REPLAY_END ROUND_WON "
        "ROUND_LOST ROUND_OVER INPUT",
    }
    | _HOOK_ARGUMENTS,
    "For a bot or a test": {
        "beanball.content": "Content GlobalOptions Catalogue",
        "beanball.derby": "round_setup Derby play_headless InputSource Bot Person Recording",
        "rules.inputs": "Aim Hold Press Drop",
        "rules.setup": "RoundSetup Umpire",
        "beanball.lab.sim": "simulate",
        "beanball.testing": "Bench",
        "beanball.modes.start": "new_run saved_run",
        "beanball.modes.autopilot": "Autopilot play_out",
        "beanball.modes.playback": "Playback",
        "beanball.replay.file": "Mode Replay load_replay save_replay",
        "beanball.storage.profile": "Profile",
    },
}
"""The whole public API: for each kind of user, the names to import from each module."""

_MADE = "`python docs/make_reference.py` makes this page from the code."


def _entries(modules: dict[str, str]) -> list[tuple[str, str, Any]]:
    """Each listed name, with its module and what it stands for."""
    return [
        (module, name, getattr(importlib.import_module(module), name))
        for module, names in modules.items()
        for name in names.split()
    ]


def _purpose(module: str, name: str, thing: Any) -> str:
    """The first paragraph of what its own source says of it."""
    if isinstance(thing, engine.Signal):
        return thing.doc
    if isinstance(thing, engine.Action):
        thing = thing.run
    if inspect.isfunction(inspect.unwrap(thing)):
        return _summary(inspect.getdoc(thing))
    if inspect.isclass(thing) and not get_origin(thing):
        return _summary(ast.get_docstring(_definition(thing)))
    home = vars(engine)["_MODULES"][name] if module == "engine" else module
    return next(_summary(doc) for each, _, doc in _statements(_tree(home).body) if each == name)


def _summary(doc: str | None) -> str:
    return " ".join((doc or "").partition("\n\n")[0].split())


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(inspect.getsource(importlib.import_module(module)))


def _definition(kind: type) -> ast.ClassDef:
    classes = (each for each in _tree(kind.__module__).body if isinstance(each, ast.ClassDef))
    return next(each for each in classes if each.name == kind.__name__)


def _string(statement: ast.stmt | None) -> str:
    said = statement.value if isinstance(statement, ast.Expr) else None
    return str(said.value) if isinstance(said, ast.Constant) else ""


def _statements(body: list[ast.stmt]) -> Iterator[tuple[str, str, str]]:
    """Each public field, constant and function of a body: its name, how it is written, and its doc."""
    for part, following in pairwise([*body, None]):
        doc = _string(following)
        if isinstance(part, ast.AnnAssign) and "ClassVar" not in ast.unparse(part.annotation):
            name, written = ast.unparse(part.target), f"{ast.unparse(part.target)}: {_type(part.annotation)}"
        elif isinstance(part, ast.Assign) and ast.unparse(part.targets[0])[0].isupper():
            name = written = ast.unparse(part.targets[0])
        elif isinstance(part, ast.FunctionDef) and not re.search(r"overload|setter", _decorators(part)):
            name, written, doc = part.name, _signature(part), ast.get_docstring(part) or ""
        else:
            continue
        if not name.startswith("_"):
            yield name, written, _summary(doc)


def _members(kind: type) -> Iterator[tuple[str, str, str]]:
    return _statements(_definition(kind).body)


def _decorators(function: ast.FunctionDef) -> str:
    return " ".join(map(ast.unparse, function.decorator_list))


def _type(annotation: ast.expr | None) -> str:
    return re.sub(r"^Annotated\[(\w+),.*", r"\1", ast.unparse(annotation)) if annotation else "None"


def _signature(function: ast.FunctionDef) -> str:
    if "property" in _decorators(function):
        return f"{function.name}: {_type(function.returns)}"
    arguments = re.sub(r"^(self|cls)(, /)?(, )?", "", ast.unparse(function.args))
    return f"{function.name}({arguments}) -> {_type(function.returns)}".removesuffix(" -> None")


def _table(heading: str, rows: list[tuple[str, str]]) -> str:
    lines = (f"| `{written}` | {doc} |" for written, doc in rows)
    escaped = (re.sub(r"`[^`]*`", lambda code: re.sub(r"\|", r"\\|", code[0]), line) for line in lines)
    return "\n".join([f"| {heading} | |", "|---|---|", *escaped])


def _parameters(thing: Any) -> str:
    """Nothing for what is made from its fields, or has only a signature that Python gave it."""
    thing = thing.run if isinstance(thing, engine.Action) else thing
    stored = inspect.isclass(thing) and (hasattr(thing, "model_fields") or is_word(thing))
    given = get_origin(thing) or isinstance(thing, EnumType) or Protocol in getattr(thing, "__bases__", ())
    if stored or given:
        return ""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return ""
    bare = (each.replace(annotation=each.empty, default=each.empty) for each in parameters)
    return "(" + ", ".join(map(str, bare)) + ")"


def hooks_page() -> str:
    members = {name: row for kind in (Hooks, HookSystem, BallSystem) for name, *row in _members(kind)}
    parts = [
        "# Hook reference",
        "Every hook of a [special ball](balls.md) or [any other component](mods.md), and what it is "
        f"given. {_MADE}",
        "## Pure hooks",
        "`s` is the share of the flight's time that has gone, and `u` the share of the way to the plate. "
        "A `Vec2` is (x, y) in metres on the plate's plane, and a `Vec3` is (x, y, z).",
        _table("Hook", [(members[name][0], members[name][1]) for name in HOOKS]),
        "## Limits",
        _limits(),
        "## Looks",
        "These run in the world. Only a `BallSystem` has the first four, which may change no result.",
        _table("Method", [(members[name][0], members[name][1]) for name in _LOOK_HOOKS]),
        "## Arguments",
    ]
    for module, name, kind in _entries(_HOOK_ARGUMENTS):
        hidden = _internal(kind) - _FOR_HOOKS.get(name, set()) | _FOR_THE_GAME.get(name, set())
        rows = [(written, doc) for member, written, doc in _members(kind) if member not in hidden]
        bases = [base.__name__ for base in kind.__mro__[1:] if base.__module__ in _HOOK_ARGUMENTS]
        links = " and ".join(f"[{base}](#{base.lower()})" for base in bases)
        more = links and f" It also has the members of {links}."
        parts += [f"### {name}", f"In `{module}`. {_purpose(module, name, kind)}{more}"]
        parts += [_table("Member", rows)] if rows else []
    return "\n\n".join(parts) + "\n"


def _limits() -> str:
    largest, seconds = vars(hook_guard)["_LARGEST"], Content().tuning.flight.limit_s
    return f"""\
| What | At most | Past it |
|---|---|---|
| Balls in one hit | {MOST_BALLS} | A `Split` is dropped. |
| Events in one hit, over all its balls | {MOST_EVENTS} | `on_flight` is not asked again. |
| Seconds after contact | {seconds:g} | Every ball ends where it is. |
| Times from one `moments` or `steers`, and answers from one `on_flight` | {MOST_EVENTS} | An error |
| Each part of a `force`, in m/s^2, either way | {largest} | An error |
| Each part of a position or a velocity that a hook returns, either way | {largest} | An error |

NaN and infinity are errors too. Gravity is 9.8 m/s^2, so a useful `force` is far below its limit: cap one \
that grows as a distance shrinks. `force` acts from the bat until the ball first touches anything, and again \
after each `Redirect` or `Split`. For a ball that is bouncing freely or rolling, use `ground_force`."""


def _internal(kind: type) -> set[str]:
    """The fields that a dataclass keeps out of its repr are the game's own bookkeeping."""
    return {name for name, each in getattr(kind, "__dataclass_fields__", {}).items() if not each.repr}


def _member_rows(kind: type, listed: list[Any]) -> Iterator[tuple[str, str]]:
    """The members of a class and of its unlisted bases, less those that are on other pages."""
    bases = [base for base in kind.__mro__[1:] if base.__module__.startswith("engine")]
    owners = [kind, *(base for base in bases if base not in listed)]
    members = [row for each in owners for row in _members(each)]
    seen = {*HOOKS, *_LOOK_HOOKS} if issubclass(kind, HookSystem) else set()
    seen |= set(getattr(kind, "__dataclass_fields__", ())) if is_word(kind) else _internal(kind)
    for member, written, doc in members:
        if doc and member not in seen:
            seen.add(member)
            yield f"{kind.__name__}.{written}", doc
    seen |= {name for base in bases if base in listed for name in vars(base)}
    if rest := {member: f"`{written}`" for member, written, _ in members if member not in seen}:
        yield f"{kind.__name__}.*", f"Also has {', '.join(rest.values())}."


def api_page() -> str:
    parts = [
        "# API reference",
        "These names keep working from release to release, and the rest may change. Components' fields are "
        "in the [component reference](components.md). The hooks, and the members of what they are given, "
        f"are in the [hook reference](hooks.md). {_MADE}",
    ]
    listed = [thing for modules in PUBLIC.values() for *_, thing in _entries(modules)]
    for user, modules in PUBLIC.items():
        parts.append(f"## {user}")
        for module, entries in groupby(_entries(modules), key=lambda each: each[0]):
            rows = []
            for _, name, thing in entries:
                rows.append((name + _parameters(thing), _purpose(module, name, thing)))
                if inspect.isclass(thing) and not get_origin(thing) and module not in _HOOK_ARGUMENTS:
                    rows += _member_rows(thing, listed)
            parts += [f"### {module}", _table("Name", rows)]
    return "\n\n".join(parts) + "\n"


_COMPONENTS_HEAD = """\
# Component reference

Every name that a scene can use; [the scene format](scenes.md) says how to use them. Lengths are
metres, speeds are metres a second and angles are degrees, unless a unit is given.
This page is made from the code, by `python docs/make_reference.py`.
"""


def components_page() -> str:
    return f"{_COMPONENTS_HEAD}\n{reference(Content().vocabulary)}\n"


PAGES = {"hooks.md": hooks_page, "api.md": api_page, "components.md": components_page}

if __name__ == "__main__":
    for page, make in PAGES.items():
        (DOCS / page).write_text(make(), "utf-8", newline="\n")
