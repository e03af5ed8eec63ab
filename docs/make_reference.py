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
from rules.hooks import HOOKS, Hooks
from systems import HookSystem
from systems.balls import BallSystem

DOCS = Path(__file__).parent
RELEASED = DOCS.parent / "tests" / "released" / "names.txt"

ADDED = (
    "components.decoys:Decoys",
    "rules.context:Context",
    "rules.decoys:Decoy",
    "rules.history:PastHit",
    "rules.history:PastPlay",
    "systems:HookSystem",
)
"""Public since the first release, besides what `engine` exports. All their members are public."""

_LOOK_HOOKS = ("dress", "dress_hit", "scene_on", "enter_round")
_ARGUMENTS = (
    "rules.context:Context",
    "rules.context:RoundTerms",
    "rules.luck:Luck",
    "rules.pitch:Throw",
    "rules.decoys:Decoy",
    "rules.swing:Swing",
    "rules.swing:Contact",
    "rules.swing:Hit",
    "rules.play:Play",
    "rules.play:Award",
    "rules.play:Result",
    "rules.play:Cost",
    "rules.play:Tally",
    "rules.pitch:Pitch",
    "rules.flight:Verdict",
    "rules.history:PastPlay",
    "rules.history:PastHit",
    "components.ball_effect_look:BallEffectLook",
)
_MADE = "`python docs/make_reference.py` makes this page from the code."


def find(name: str) -> Any:
    module, _, attribute = name.partition(":")
    return getattr(importlib.import_module(module), attribute)


def public_names() -> dict[str, list[str] | None]:
    """Each public name, with those of its members that are public, or None if all of them are."""
    names: dict[str, list[str] | None] = {}
    for line in RELEASED.read_text("utf-8").splitlines():
        module, _, path = line.partition("(")[0].partition(":")
        owner, _, member = path.partition(".")
        if not hasattr(importlib.import_module(module), owner):
            continue
        members = names.setdefault(f"{module}:{owner}", [])
        if member and members is not None:
            members.append(member)
    exported = {f"engine:{name}": None for name in vars(engine)["__all__"]}
    known = [find(name) for name in exported]
    names = {
        name: members for name, members in names.items() if not any(find(name) is each for each in known)
    }
    names |= dict.fromkeys(("rules.hooks:Hooks", "systems.balls:BallSystem", "rules.play:Award", *ADDED))
    return dict(sorted((names | exported).items(), key=lambda each: each[0].split(":")))


def purpose(name: str) -> str:
    """The first paragraph of what its own source says of it."""
    thing = find(name)
    text: str | None
    if get_origin(thing):
        text = _alias_doc(name)
    elif inspect.isclass(thing):
        text = ast.get_docstring(_definition(thing))
    else:
        text = (
            inspect.getdoc(thing)
            if callable(thing) or isinstance(thing, property)
            else getattr(thing, "doc", "")
        )
    return " ".join((text or "").partition("\n\n")[0].split())


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(inspect.getsource(importlib.import_module(module)))


def _definition(kind: type) -> ast.ClassDef:
    classes = (each for each in _tree(kind.__module__).body if isinstance(each, ast.ClassDef))
    return next(each for each in classes if each.name == kind.__name__)


def _alias_doc(name: str) -> str:
    """The string under a type alias. Its `__doc__` is Python's, and says nothing of it."""
    module, _, alias = name.partition(":")
    if module == "engine":
        module += "." + vars(engine)["_MODULES"][alias]
    return next(
        _string(following)
        for part, following in pairwise([*_tree(module).body, None])
        if isinstance(part, ast.Assign) and ast.unparse(part.targets[0]) == alias
    )


def _string(statement: ast.stmt | None) -> str:
    said = statement.value if isinstance(statement, ast.Expr) else None
    return str(said.value) if isinstance(said, ast.Constant) else ""


def _members(kind: type) -> Iterator[tuple[str, str, str]]:
    """Each public field and method that a class defines: its name, how it is written, and its doc."""
    body = _definition(kind).body
    for part, following in pairwise([*body, None]):
        doc = _string(following)
        if isinstance(part, ast.AnnAssign) and "ClassVar" not in ast.unparse(part.annotation):
            name, written = ast.unparse(part.target), f"{ast.unparse(part.target)}: {_type(part.annotation)}"
        elif isinstance(part, ast.Assign) and ast.unparse(part.targets[0]).isupper():
            name = written = ast.unparse(part.targets[0])
        elif isinstance(part, ast.FunctionDef) and not re.search(r"overload|setter", _decorators(part)):
            name, written, doc = part.name, _signature(part), ast.get_docstring(part) or ""
        else:
            continue
        if not name.startswith("_"):
            yield name, written, " ".join(doc.partition("\n\n")[0].split())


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
    stored = inspect.isclass(thing) and hasattr(thing, "model_fields")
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
        "## Looks",
        "These run in the world. Only a `BallSystem` has the first three, which may change no result.",
        _table("Method", [(members[name][0], members[name][1]) for name in _LOOK_HOOKS]),
        "## Arguments",
    ]
    for name in _ARGUMENTS:
        kind = find(name)
        rows = [(written, doc) for member, written, doc in _members(kind) if member not in _internal(kind)]
        parts += [
            f"### {kind.__name__}",
            f"In `{name.partition(':')[0]}`. {purpose(name)}",
            _table("Member", rows),
        ]
    return "\n\n".join(parts) + "\n"


def _internal(kind: type) -> set[str]:
    """The fields that a dataclass keeps out of its repr are the game's own bookkeeping."""
    return {name for name, each in getattr(kind, "__dataclass_fields__", {}).items() if not each.repr}


def api_page() -> str:
    parts = [
        "# API reference",
        f"These names keep working from release to release. The rest may change. {_MADE}",
    ]
    for module, entries in groupby(public_names().items(), key=lambda each: each[0].partition(":")[0]):
        rows = []
        for name, members in entries:
            thing, short = find(name), name.partition(":")[2]
            rows.append((short + _parameters(thing), purpose(name)))
            for member, written, doc in _members(thing) if inspect.isclass(thing) else ():
                if ("(" in written or doc) and (member in members if members is not None else True):
                    rows.append((f"{short}.{written}", doc))
        parts += [f"## {module}", _table("Name", rows)]
    return "\n\n".join(parts) + "\n"


PAGES = {"hooks.md": hooks_page, "api.md": api_page}

if __name__ == "__main__":
    for page, make in PAGES.items():
        (DOCS / page).write_text(make(), "utf-8", newline="\n")
