"""Importing a library without an extra that it would load just because it is installed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def hidden_from_import(module: str) -> Iterator[None]:
    """Makes importing a module raise ImportError for a while, unless it is loaded already."""
    modules: dict[str, Any] = sys.modules
    modules.setdefault(module, None)
    try:
        yield
    finally:
        if modules[module] is None:
            del modules[module]
