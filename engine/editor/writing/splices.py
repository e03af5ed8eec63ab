"""The three cuts that every edit of a YAML text is made of: replace a value, add an entry, take one out."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.editor.writing.formatting import block, entry, flow, scalar
from engine.editor.writing.spans import BLANK, Key, Plain, Span, past, spans

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_LINE_END = re.compile(r"\r\n|\r|\n")
_SPACES = re.compile(r"[ \t]*")


class Cut(NamedTuple):
    """Replaces a stretch of a text. Cuts that do not overlap can be made together, for one parse."""

    start: int
    end: int
    new: str = ""

    def made(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]


def with_cuts(text: str, cuts: Iterable[Cut], start: int = 0, end: int | None = None) -> str:
    """Makes cuts in a text, or in a part of it. Those at one place keep their order."""
    pieces: list[str] = []
    for cut in sorted(cuts, key=lambda each: each[:2]):
        pieces += text[start : cut.start], cut.new
        start = cut.end
    return "".join(pieces) + text[start:end]


def line_end_of(text: str) -> str:
    found = _LINE_END.search(text)
    return found[0] if found else "\n"


def line_number(text: str, place: int) -> int:
    return len(_LINE_END.findall(text, 0, place)) + 1


def end_of_line(text: str, place: int) -> int:
    return past(_REST_OF_LINE, text, place)


def replace(text: str, parent: Span | None, old: Span, value: Plain) -> Cut:
    """Replaces a value. Its key, its anchor and the comment on its line stay."""
    if parent is None and old.plain is None:
        end = line_end_of(text)
        lines = [line for key, part in value.items() for line in entry(key, part, 2)]
        return Cut(len(text), len(text), end * (text[-1:] not in "\r\n") + end.join(lines) + end)
    new = scalar(value, old.style) if isinstance(value, str) else flow(value)
    if old.style == "block" and parent is not None and (rest := end_of_line(text, old.lead)) < old.start:
        return Cut(old.lead, end_of_line(text, old.end), f" {new}{text[old.lead : rest]}")
    if (
        parent
        and parent.style == "block"
        and not old.plain
        and old.key_end
        and (lines := block(value, indent_of(text)))
    ):
        rest, margin = end_of_line(text, old.end), margin_of(text, old.head) + " " * indent_of(text)
        if end_of_line(text, old.lead) == rest:
            added = "".join(line_end_of(text) + margin + line for line in lines)
            return Cut(old.lead, rest, text[old.end : rest] + added)
    if old.start == old.end:
        new = f" {new}" if old.lead != old.key_end else f": {new}"
    return Cut(old.start, old.end, new)


def spelt(text: str, parent: Span, key: Key, value: Plain) -> str:
    """Writes a new entry of `parent`, in its style."""
    if parent.style == "flow":
        return flow(value) if isinstance(key, int) else f"{scalar(key)}: {flow(value)}"
    first = next(iter(parent.parts.values()))
    below, margin = line_end_of(text) + margin_of(text, first.head), first.start - first.head
    if isinstance(key, str):
        return below.join(entry(key, value, indent_of(text)))
    if (
        first.style == "block"
        and isinstance(value, dict)
        and value
        and end_of_line(text, first.head) > first.start
    ):
        lines = (line for name, part in value.items() for line in entry(name, part, indent_of(text)))
        return "-".ljust(margin) + (below + " " * margin).join(lines)
    return f"- {flow(value)}"


def add(text: str, parent: Span, index: int, new: str) -> Cut:
    """Puts an entry's text in, so that `index` entries come before it."""
    parts = list(parent.parts.values())
    if not parts:
        return Cut(parent.start + 1, parent.start + 1, new)
    near = parts[max(index - 1, 0)]
    below = line_end_of(text) + margin_of(text, near.head)
    comma = "," * (parent.style == "flow")
    if index == 0:
        gap = below if not comma or starts_line(text, near.head) else " "
        return Cut(near.head, near.head, new + comma + gap)
    rest = end_of_line(text, near.end)
    if not comma:
        return Cut(rest, rest, below + new)
    following = parts[index].head if index < len(parts) else parent.end - 1
    after = past(BLANK, text, near.end)
    if starts_line(text, near.head) and following > rest and (text[after] != "," or after < rest):
        if text[after] == ",":
            return Cut(rest, rest, f"{below}{new},")
        return Cut(near.end, rest, f",{text[near.end : rest]}{below}{new}")
    return Cut(near.end, near.end, f"{' ' * (near.start == near.end)}, {new}")


def take_out(text: str, parent: Span, key: Key) -> Cut:
    """Removes an entry, with any comment on its own lines. A block must keep at least one entry."""
    parts, index = list(parent.parts.values()), list(parent.parts).index(key)
    old, is_last = parts[index], index == len(parts) - 1
    end = old.end
    if parent.style == "flow" and text[after := past(BLANK, text, end)] == ",":
        end = after + 1
    if starts_line(text, old.head) and (
        parent.style == "block" or past(BLANK, text, end) > end_of_line(text, end)
    ):
        start, end = line_start(text, old.head), end_of_line(text, end)
        if end == len(text):  # a file with no last line end stays so
            return Cut(len(text[:start].removesuffix("\n").removesuffix("\r")), end)
        return Cut(start, past(_LINE_END, text, end))
    if parent.style == "block":  # it shares the line of a dash
        return Cut(old.head, past(_SPACES, text, past(_LINE_END, text, end_of_line(text, end))))
    if is_last and index and "#" not in text[parts[index - 1].end : old.head]:
        return Cut(parts[index - 1].end, old.end, " " * (parts[index - 1].plain is None))
    return Cut(old.head, past(_SPACES, text, end))


def line_start(text: str, place: int) -> int:
    return max(text.rfind("\n", 0, place), text.rfind("\r", 0, place)) + 1


def starts_line(text: str, place: int) -> bool:
    return not text[line_start(text, place) : place].strip()


def margin_of(text: str, place: int) -> str:
    return " " * (place - line_start(text, place))


def indent_of(text: str) -> int:
    """How far this file indents."""
    nested = (part for part in spans(text).parts.values() if part.style == "block")
    steps = (len(margin_of(text, part.start)) - len(margin_of(text, part.head)) for part in nested)
    return next((step for step in steps if step > 1), 2)
