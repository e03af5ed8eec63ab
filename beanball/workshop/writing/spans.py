"""Where each value of a YAML text starts and ends."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from yaml import CBaseLoader, events

Key = str | int
Keys = tuple[Key, ...]
Plain = Any
"""Text, None, or a list or a dict of these: a value as the scene reader sees it."""

ABSENT = object()
"""What to have `at` give for a missing key, since None is a value."""
NULLS = frozenset(["", "~", "null", "Null", "NULL"])
BLANK = re.compile(r"(?:\s|#[^\r\n]*)*")
_PROPERTIES = re.compile(r"(?:[ \t]*[&!][^\s,\[\]{}]*)*")
_TO_CONTENT = re.compile(r"(?:\s|#[^\r\n]*|[&!][^\s,\[\]{}]*)*")
_COLON = re.compile(r"\s*:|")


@dataclass
class Span:
    """One value. In `key: &anchor value`, the places are `head`, `key_end`, `lead`, `start` and `end`."""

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
        """Itself, and the value at each key in turn, for as long as they are written out."""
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
    """The whole document. Raises yaml.YAMLError, or KeyError for an alias with no anchor."""
    take: Callable[[], Any] = CBaseLoader(text).get_event
    anchors: dict[str, Plain] = {}

    def read(event: Any) -> Span:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            return Span(anchors[str(event.anchor)], start, end, "*", str(event.anchor))
        if isinstance(event, events.ScalarEvent):
            value = None if event.value in NULLS and not event.style else _composed(event.value)
            start = min(past(_TO_CONTENT, text, start), end)
            # A block of text takes in the line ends after it.
            span = Span(value, start, start + len(text[start:end].rstrip(" \t\r\n")), event.style or "")
        else:
            span = collection(event, past(_TO_CONTENT, text, start))
        if event.anchor is not None:
            span.anchor, anchors[event.anchor] = event.anchor, span.plain
        return span

    def collection(opening: Any, start: int) -> Span:
        span = Span(None, start, start, "flow" if opening.flow_style else "block")
        is_map = isinstance(opening, events.MappingStartEvent)
        while type(event := take()) not in (events.MappingEndEvent, events.SequenceEndEvent):
            if is_map:
                name, part = event, read(take())
                key: Key = _composed(name.value)
                part.head, part.key_end = name.start_mark.index, name.end_mark.index
                part.lead = past(_PROPERTIES, text, past(_COLON, text, part.key_end))
            else:
                key, part = len(span.parts), read(event)
                part.head = part.lead = event.start_mark.index
                if span.style == "block":
                    part.head = past(BLANK, text, span.end)
                    part.lead = past(_PROPERTIES, text, part.head + 1)
            if part.start == part.end:
                part.start = part.end = part.lead
            span.parts[key], span.end = part, part.end
        if span.style == "flow":
            span.end = event.end_mark.index
        values = {key: part.plain for key, part in span.parts.items()}
        span.plain = _merged(values) if is_map else list(values.values())
        return span

    while not isinstance(event := take(), events.StreamEndEvent):
        if isinstance(event, events.NodeEvent) and (root := read(event)).plain is not None:
            return root
    return Span(None, len(text), len(text))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _merged(values: dict[Key, Plain]) -> dict[Key, Plain]:
    sources = values.pop("<<", [])
    for source in sources if isinstance(sources, list) else [sources]:
        values = source | values
    return values


def at(plain: Plain, keys: Keys, missing: Plain = None) -> Plain:
    """The value at some keys."""
    for key in keys:
        held = range(len(plain)) if isinstance(plain, list) else plain if isinstance(plain, dict) else ()
        if key not in held:
            return missing
        plain = plain[key]
    return plain


def changed(plain: Plain, keys: Keys, value: Plain) -> Plain:
    """A copy with `value` at some keys. Mappings are made on the way."""
    if not keys:
        return value
    key, inner = keys[0], changed(at(plain, keys[:1]), keys[1:], value)
    if isinstance(key, int):
        return [*plain[:key], inner, *plain[key + 1 :]]
    return (plain if isinstance(plain, dict) else {}) | {key: inner}
