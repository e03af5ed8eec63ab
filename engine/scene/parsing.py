"""YAML text to `Value`s. Scalars stay text: only a field's type knows whether `no` is a word or a switch."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from yaml import CBaseLoader, MarkedYAMLError, events
from yaml.reader import ReaderError

from engine.scene import limits
from engine.scene.limits import TOO_DEEP, check_limits
from engine.scene.problems import Problem, SceneError, refusal
from engine.scene.source import Origin, Value

NULLS = frozenset(["", "~", "null", "Null", "NULL"])
_BARE_COLOUR = re.compile(r"([:,-] +|\[ *)#(?=(?:[0-9a-fA-F]{3}){1,2} *(?:$|[,\]}#]))", re.MULTILINE)
_MASK = "\ue000"
_MISPLACED_SPACE = re.compile(r"^ *(\t)\s*[^\s#]|(?:^|[:,-]) *(\xa0)")


class SourceNode(NamedTuple):
    """A value as it is written, for a program that edits the text around it."""

    value: Value
    event: Any
    """The parser's event that starts it, with its place, style and anchor."""
    previous: Any
    """The event before that one. In a mapping, it is the key."""
    end: int
    parts: list["SourceNode"]


def parse_yaml(text: str, file: Path) -> tuple[Value, tuple[Problem, ...]]:
    """Gives a text's content, and the mistakes that it could be read in spite of. Raises SceneError."""
    # With the `#` of each likely colour masked, the parser itself tells which ones lack their quotes,
    # and reads on to the file's other mistakes.
    masked = _BARE_COLOUR.sub(rf"\1{_MASK}", text)
    try:
        return _Builder(masked, file).read()
    except SceneError:
        if masked != text:
            with suppress(SceneError):
                return _Builder(text, file).read()
        raise


def parse_nodes(text: str, file: Path) -> SourceNode | None:
    """Parses a text and keeps where each value is written. None if it is empty. Raises SceneError."""
    builder = _NodeBuilder(text, file)
    root, _ = builder.read()
    return next((node for node in builder.nodes if node.value is root), None)


class _Builder:
    """Builds from the parser's events, since its own tree builder overflows the C stack on deep nesting."""

    def __init__(self, text: str, file: Path) -> None:
        self.problems: list[Problem] = []
        self._file = file
        self._lines = text.split("\n")
        self._next: Callable[[], Any] = CBaseLoader(text).get_event
        self._anchors: dict[str, Value] = {}

    def read(self) -> tuple[Value, tuple[Problem, ...]]:
        try:
            return self._root(), tuple(self.problems)
        except MarkedYAMLError as error:
            raise SceneError([*self.problems, *self._explain(error)]) from None
        except ReaderError as error:
            line = "\n".join(self._lines).encode()[: error.position].count(b"\n") + 1
            message = (
                f"YAML does not allow the character U+{error.character:04X}; save the file as UTF-8 text"
            )
            raise refusal(Origin(self._file, line, 1), message) from None

    def _root(self) -> Value:
        found = []
        while not isinstance(event := self._next(), events.StreamEndEvent):
            if isinstance(event, events.NodeEvent) and (value := self._value(event, 0)).data is not None:
                found.append(value)
        if len(found) > 1:
            raise refusal(found[1].origin, "a file holds one document; remove the '---' above this line")
        return found[0] if found else Value({}, Origin(self._file, 1, 1))

    def _explain(self, error: MarkedYAMLError) -> list[Problem]:
        """Looks for the usual causes of a syntax error, which YAML reports some way after them."""
        origin = self._origin(error.problem_mark)
        start = self._origin(error.context_mark or error.problem_mark)
        if "nesting depth" in str(error.problem):  # the parser reads ahead, and has a limit of its own
            return [Problem(origin, TOO_DEEP)]
        causes, before = [], min(max(start.line - 1, 1), len(self._lines))
        while before > 1 and self._lines[before - 1].lstrip(" ")[:1] in ("", "#"):
            before -= 1
        for line in range(before, min(origin.line, len(self._lines)) + 1):
            if match := _MISPLACED_SPACE.search(self._lines[line - 1]):
                message = f"this is a {'tab' if match[1] else 'no-break space'}; YAML needs plain spaces here"
                causes.append(
                    Problem(Origin(self._file, line, match.start(1 if match[1] else 2) + 1), message)
                )
        context = f" ({error.context} that starts on line {start.line})" if error.context else ""
        if self._lines[min(origin.line, len(self._lines)) - 1].startswith("```"):
            return [Problem(origin, "this code fence is not YAML; remove it")]
        if "mapping values" in str(error.problem):
            context = "; check the indentation, and put quotes around text that holds ': '"
        return causes or [Problem(origin, f"not valid YAML: {error.problem}{context}")]

    def _origin(self, mark: Any) -> Origin:
        return Origin(self._file, mark.line + 1, mark.column + 1)

    def _text(self, event: Any) -> str:
        text: str = event.value.replace(_MASK, "#")
        if text != event.value and not event.style:
            comment = text[event.value.index(_MASK) :]
            message = f'YAML reads {comment} as a comment; put it in quotes: "{text}"'
            self.problems.append(Problem(self._origin(event.start_mark), message))
        return text

    def _value(self, event: Any, depth: int) -> Value:
        origin = self._origin(event.start_mark)
        kind = type(event)
        if kind is events.AliasEvent:
            if event.anchor not in self._anchors:
                raise refusal(origin, f"no anchor '&{event.anchor}' is complete before this alias")
            return self._anchors[event.anchor]
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise refusal(origin, "scenes take no YAML tags; put quotes around text that starts with '!'")
        if kind is events.ScalarEvent:
            value = Value(None if event.value in NULLS and not event.style else self._text(event), origin)
        else:
            build = self._mapping if kind is events.MappingStartEvent else self._list
            value = build(origin, depth + 1) if depth < limits.NESTING else Value(None, origin)
            check_limits(value, depth + 1)
        if event.anchor is not None:
            self._anchors[event.anchor] = value
        return value

    def _list(self, origin: Origin, depth: int) -> Value:
        items = []
        while type(event := self._next()) is not events.SequenceEndEvent:
            items.append(self._value(event, depth))
        return Value(items, origin)

    def _mapping(self, origin: Origin, depth: int) -> Value:
        fields: dict[str, Value] = {}
        keys: dict[str, Origin] = {}
        merged: list[Value] = []
        while type(event := self._next()) is not events.MappingEndEvent:
            where = self._origin(event.start_mark)
            if type(event) is not events.ScalarEvent:
                raise refusal(where, "a key must be a name, not a list, a mapping or an alias")
            key, value = self._text(event), self._value(self._next(), depth)
            if key == "<<":
                merged += value.data if isinstance(value.data, list) else [value]
            elif key in fields:
                message = f"duplicate key '{key}'; it is first set on line {keys[key].line}"
                self.problems.append(Problem(where, message))
            else:
                fields[key], keys[key] = value, where
        for source in merged:
            if not isinstance(source.data, dict):
                self.problems.append(Problem(source.origin, "'<<' merges a mapping or a list of mappings"))
            fields, keys = source.fields | fields, source.keys | keys
        return Value(fields, origin, keys)


class _NodeBuilder(_Builder):
    """Also keeps each value's events. A load does without them, since they would slow it."""

    def __init__(self, text: str, file: Path) -> None:
        super().__init__(text, file)
        self.nodes: list[SourceNode] = []
        self._last: Any = None
        self._previous: Any = None
        self._take, self._next = self._next, self._remember

    def _remember(self) -> Any:
        self._previous, self._last = self._last, self._take()
        return self._last

    def _value(self, event: Any, depth: int) -> Value:
        previous, siblings, self.nodes = self._previous, self.nodes, []
        value = super()._value(event, depth)
        siblings.append(SourceNode(value, event, previous, self._last.end_mark.index, self.nodes))
        self.nodes = siblings
        return value
