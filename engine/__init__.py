"""A Godot-style entity-component engine. It knows nothing of any one game.

`from engine import World, Node, System` gives any public name. `__init__.pyi` is the one list of them.
Each is loaded when it is first asked for, so code that needs no window or sound loads no GL or audio.
"""

import ast
import os
from importlib import import_module
from pathlib import Path

from engine.errors import unknown
from engine.files.kept import quick_imports

# Or NumPy's idle threads would spin on every core for the first tenth of a second, and slow the start.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")

_MODULES = {
    name.name: str(line.module)
    for line in ast.parse(Path(__file__).with_suffix(".pyi").read_bytes()).body
    if isinstance(line, ast.ImportFrom)
    for name in line.names
}

__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(unknown("engine name", name, _MODULES))
    with quick_imports():
        found = globals()[name] = getattr(import_module(_MODULES[name]), name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
