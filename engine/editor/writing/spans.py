"""Where each value of a YAML text starts and ends."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from yaml import YAMLError, events

from engine import SceneError
from engine.scene.parsing import SourceNode, parse_nodes
from engine.scene.source import Value

Key = str | int
Keys = tuple[Key, ...]
Plain = Any
"""Text, None, or a list or a dict of these: a value as the scene reader sees it."""

ABSENT = object()
"""What to have `at` give for a missing key, since None is a value."""
BLANK = re.compile(r"(?:\s|#[^\r\n]*)*")
_PROPERTIES = re.compile(r"(?:[ \t]*[&!][^\s,\[\]{}]*)*")
_TO_CONTENT = re.compile(r"(?:\s|#[^\r\n]*|[&!][^\s,\[\]{}]*)*")
_COLON = re.compile(r"\s*:|")


@dataclass
class Span:
    """Locates a value: in `key: &anchor value`, at `head`, `key_end`, `lead`, `start` and `end`."""

    plain: Plain
    start: int
    end: int
    style: str = ""
    """A scalar's quote, or `*` for an alias, or `flow` or `block` for a collection."""
    anchor: str = ""
    """The one that it sets or, in an alias, uses."""
    parts: dict[Key, Span] = field(default_factory=dict)
    """What is written inside it, by key or by index."""
    head: int = 0
    """Where its key or its dash is."""
    key_end: int = 0
    lead: int = 0
    """Just after its colon or its dash, and after an anchor on that line."""

    def walk(self) -> Iterator[Span]:
        yield self
        for part in self.parts.values():
            yield from part.walk()

    def along(self, keys: Keys) -> list[Span]:
        """Lists itself and the value at each key in turn, for as long as they are written out."""
        found = [self]
        for key in keys:
            if key not in found[-1].parts:
                break
            found.append(found[-1].parts[key])
        return found


def past(pattern: re.Pattern[str], text: str, place: int) -> int:
    match = pattern.match(text, place)
    return match.end() if match else place


@lru_cache(64)
def spans(text: str) -> Span:
    """Locates every value of a document. Raises yaml.YAMLError if the scene reader refuses it."""
    try:
        root = parse_nodes(text, Path())
    except SceneError as error:
        raise YAMLError(str(error)) from None
    return _span(root, text) if root else Span(None, len(text), len(text))


def _span(node: SourceNode, text: str) -> Span:
    event, plain, start = node.event, _plain(node.value), node.event.start_mark.index
    if isinstance(event, events.AliasEvent):
        return Span(plain, start, node.end, "*", str(event.anchor))
    start, anchor = past(_TO_CONTENT, text, start), event.anchor or ""
    if isinstance(event, events.ScalarEvent):
        start = min(start, node.end)
        # A block of text takes in the line ends after it.
        end = start + len(text[start : node.end].rstrip(" \t\r\n"))
        return Span(plain, start, end, event.style or "", anchor)
    span = Span(plain, start, start, "flow" if event.flow_style else "block", anchor)
    for index, inner in enumerate(node.parts):
        part, name = _span(inner, text), inner.previous if isinstance(plain, dict) else None
        if name:
            part.head, part.key_end = name.start_mark.index, name.end_mark.index
            part.lead = past(_PROPERTIES, text, past(_COLON, text, part.key_end))
        elif span.style == "block":
            part.head = past(BLANK, text, span.end)
            part.lead = past(_PROPERTIES, text, part.head + 1)
        else:
            part.head = part.lead = inner.event.start_mark.index
        if part.start == part.end:
            part.start = part.end = part.lead
        span.parts[_composed(name.value) if name else index], span.end = part, part.end
    if span.style == "flow":
        span.end = node.end
    return span


def _plain(value: Value) -> Plain:
    """Accents are composed here, since doing it to the text would move every place after them."""
    if isinstance(value.data, dict):
        return {_composed(key): _plain(part) for key, part in value.data.items()}
    if isinstance(value.data, list):
        return [*map(_plain, value.data)]
    return value.data and _composed(value.data)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def at(plain: Plain, keys: Keys, missing: Plain = None) -> Plain:
    """Finds the value at some keys."""
    for key in keys:
        held = range(len(plain)) if isinstance(plain, list) else plain if isinstance(plain, dict) else ()
        if key not in held:
            return missing
        plain = plain[key]
    return plain


def changed(plain: Plain, keys: Keys, value: Plain) -> Plain:
    """Makes a copy with `value` at some keys. Mappings are made on the way."""
    if not keys:
        return value
    key, inner = keys[0], changed(at(plain, keys[:1]), keys[1:], value)
    if isinstance(key, int):
        return [*plain[:key], inner, *plain[key + 1 :]]
    return (plain if isinstance(plain, dict) else {}) | {key: inner}


def texts_in(plain: Plain) -> Iterator[str]:
    """Lists every scalar in a value."""
    if isinstance(plain, str):
        yield plain
    elif plain:
        for part in plain.values() if isinstance(plain, dict) else plain:
            yield from texts_in(part)
