"""Errors that a person caused and can mend."""

import inspect
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Any

_MOST_LISTED = 20


class UserError(Exception):
    """A fault that a person can mend. Its message is the whole story: show it without a traceback."""


class RemovedNodeError(ValueError):
    """Says that a node was used after it had been removed."""


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """Says that `name` is no known `kind`, with the likely spelling and the valid ones."""
    choices = sorted(valid)
    close = get_close_matches(name, choices, n=1)
    hint = f" Did you mean '{close[0]}'?" if close else ""
    listing = f"Valid: {', '.join(choices)}." if choices else "There are none."
    return f"unknown {kind} '{name}'.{hint} {listing}"


def unknown_of_many(kind: str, name: str, valid: Collection[str]) -> str:
    """Says that a name is unknown, giving only the nearest if the valid ones are too many to read."""
    if len(valid) <= _MOST_LISTED:
        return unknown(kind, name, valid)
    close = get_close_matches(name, valid, n=1)
    hint = f"Did you mean '{close[0]}'?" if close else f"Valid: {', '.join(islice(valid, _MOST_LISTED))}, ..."
    return f"unknown {kind} '{name}'. {hint}"


def place_of(code: Any) -> str:
    """Gives the file and line at which a class or a function is defined, or else its name."""
    try:
        return f"{inspect.getfile(inspect.unwrap(code))}:{inspect.getsourcelines(code)[1]}"
    except (OSError, TypeError):  # typed at a prompt, or made by another function
        return str(getattr(code, "__name__", code))
