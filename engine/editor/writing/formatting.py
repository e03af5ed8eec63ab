"""How new values are written: in the style of the built-in scenes, and in the units that were there."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from pydantic import TypeAdapter

from engine import Degrees, Length
from engine.editor.writing.spans import Plain
from engine.scene.parsing import NULLS
from engine.scene.source import PARAM
from engine.values import number

_BARE = re.compile(r"(?:[\w$./+]|-(?=[\w.]))[\w$./+%°' !()-]*(?<! )")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_UNIT = re.compile(r"(?<=[\d.])\s*(?:[^\W\d]|[°'\"%\u2019\u2032\u201d\u2033])[^\d]*$")
_WIDEST_FLOW = 90
_READERS = TypeAdapter[float](Length), TypeAdapter[float](Degrees)


def scalar(text: str | None, quote: str = "") -> str:
    """Writes text as YAML, in the same quotes as before where they will do."""
    if text is None:
        return "null"
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    if quote != '"' and text not in NULLS and _BARE.fullmatch(text) and not text.startswith("..."):
        return text
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def literal(text: str) -> str:
    """Escapes text that would be taken for a param, with a second `$`."""
    return f"${text}" if PARAM.fullmatch(text) else text


def flow(value: Plain) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key)}: {flow(part)}" for key, part in value.items()) + "}"
    return f"[{', '.join(map(flow, value))}]" if isinstance(value, list) else scalar(value)


def block(value: Plain, step: int) -> list[str]:
    """Writes a value as block lines; or as none, if it reads better on its key's line."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if not any(isinstance(part, dict) for part in parts) and (
        not isinstance(value, dict) or len(flow(value)) <= _WIDEST_FLOW
    ):
        return []
    if isinstance(value, list):
        return [f"- {flow(part)}" for part in value]
    return [line for key, part in value.items() for line in entry(key, part, step)]


def entry(key: str, value: Plain, step: int) -> Iterator[str]:
    lines = block(value, step)
    yield f"{scalar(key)}:" if lines else f"{scalar(key)}: {flow(value)}"
    yield from (" " * step + line for line in lines)


def is_true(text: str) -> bool:
    return text.lower() in ("true", "yes", "on", "1", "y", "t")


def opposite(switch: str) -> str:
    """Gives the other value of a switch, in the same words."""
    words = {"yes": "no", "no": "yes", "on": "off", "off": "on"}
    return words.get(switch.lower(), "false" if is_true(switch) else "true")


def figure(amount: float, digits: int = 3) -> str:
    return f"{round(amount, digits) + 0:.{digits or 1}f}".rstrip("0").rstrip(".")


def unit_of(text: str) -> str:
    """Gives what follows a number, with its space: ` ft` in `330 ft`."""
    found = _UNIT.search(text)
    return found[0] if found else ""


@lru_cache(1 << 15)
def amount_of(text: str) -> float:
    """Reads a length in metres, an angle in degrees, or a plain number. Raises ValueError."""
    for reader in _READERS:
        with suppress(ValueError):
            return reader.validate_python(text)
    return float(number(text))


def unit_size(text: str) -> float:
    """Says how many metres, or degrees, one of a number's units is."""
    return amount_of(f"1{unit_of(text)}")


def restated(old: str, amount: float, digits: int = 3) -> str:
    """Writes a new amount in the unit of the old text. If the amount is the same, so is the text."""
    size = unit_size(old)
    if abs(amount - amount_of(old)) / size < 0.5 * 10**-digits:
        return old
    return figure(amount / size, digits) + unit_of(old)
