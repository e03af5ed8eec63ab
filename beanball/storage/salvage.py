"""Keeping what is good in a file that has a bad part."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from beanball.storage.format import DamagedError, T, first_problem

_MOST_PROBLEMS = 50


def salvage(model: type[T], fields: dict[str, Any], spare: T | None) -> tuple[T, list[str]]:
    """Takes each bad part from the spare, or else leaves it out, and says which. Raises DamagedError."""
    good = spare.model_dump(mode="json") if spare else {}
    problems: list[str] = []
    replaced: set[tuple[str | int, ...]] = set()
    while True:
        try:
            return model.model_validate(fields), problems
        except ValidationError as error:
            problem = error.errors(include_url=False)[0]
            place = problem["loc"][: _depth(fields, problem["loc"])]
            if not place or len(problems) == _MOST_PROBLEMS:
                raise DamagedError(first_problem(error)) from None
            if problem["type"] == "extra_forbidden":
                close = get_close_matches(str(place[0]), model.model_fields, n=1) if len(place) == 1 else ()
                hint = f" Did you mean {close[0]!r}?" if close else ""
                problems.append(f"the key {'.'.join(map(str, place))[:120]!r} is unknown.{hint}")
            else:
                problems.append(f"{first_problem(error).rstrip('.')}.")
        holder = _at(fields, place[:-1])
        if isinstance(holder, dict) and place not in replaced and _depth(good, place) == len(place):
            holder[place[-1]] = _at(good, place)
            replaced.add(place)
        else:
            del holder[place[-1]]


def _depth(value: Any, place: Sequence[str | int]) -> int:
    """How many steps toward a place can be taken."""
    for depth, step in enumerate(place):
        steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
        if step not in steps:
            return depth
        value = value[step]
    return len(place)


def _at(value: Any, place: Sequence[str | int]) -> Any:
    for step in place:
        value = value[step]
    return value
