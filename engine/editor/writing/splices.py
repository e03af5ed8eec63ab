"""The three cuts that every edit of a YAML text is made of: replace a value, add an entry, take one out."""

import re

from engine.editor.writing.formatting import block, entry, flow, scalar
from engine.editor.writing.spans import BLANK, Key, Plain, Span, past, spans

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_LINE_END = re.compile(r"\r\n|\r|\n")
_SPACES = re.compile(r"[ \t]*")


def line_end_of(text: str) -> str:
    found = _LINE_END.search(text)
    return found[0] if found else "\n"


def line_number(text: str, place: int) -> int:
    return len(_LINE_END.findall(text, 0, place)) + 1


def end_of_line(text: str, place: int) -> int:
    return past(_REST_OF_LINE, text, place)


def replace(text: str, parent: Span | None, old: Span, value: Plain) -> str:
    """Replaces a value. Its key, its anchor and the comment on its line stay."""
    if parent is None and old.plain is None:
        end = line_end_of(text)
        lines = [line for key, part in value.items() for line in entry(key, part, 2)]
        return text + end * (text[-1:] not in "\r\n") + end.join(lines) + end
    new = scalar(value, old.style) if isinstance(value, str) else flow(value)
    if old.style == "block" and parent is not None and (rest := end_of_line(text, old.lead)) < old.start:
        return f"{text[: old.lead]} {new}{text[old.lead : rest]}{text[end_of_line(text, old.end) :]}"
    if (
        parent
        and parent.style == "block"
        and not old.plain
        and old.key_end
        and (lines := block(value, _step(text)))
    ):
        rest, margin = end_of_line(text, old.end), _margin(text, old.head) + " " * _step(text)
        if end_of_line(text, old.lead) == rest:
            added = "".join(line_end_of(text) + margin + line for line in lines)
            return text[: old.lead] + text[old.end : rest] + added + text[rest:]
    if old.start == old.end:
        new = f" {new}" if old.lead != old.key_end else f": {new}"
    return text[: old.start] + new + text[old.end :]


def spelt(text: str, parent: Span, key: Key, value: Plain) -> str:
    """Writes a new entry of `parent`, in its style."""
    if parent.style == "flow":
        return flow(value) if isinstance(key, int) else f"{scalar(key)}: {flow(value)}"
    first = next(iter(parent.parts.values()))
    below, margin = line_end_of(text) + _margin(text, first.head), first.start - first.head
    if isinstance(key, str):
        return below.join(entry(key, value, _step(text)))
    if (
        first.style == "block"
        and isinstance(value, dict)
        and value
        and end_of_line(text, first.head) > first.start
    ):
        lines = (line for name, part in value.items() for line in entry(name, part, _step(text)))
        return "-".ljust(margin) + (below + " " * margin).join(lines)
    return f"- {flow(value)}"


def add(text: str, parent: Span, index: int, new: str) -> str:
    """Puts an entry's text in, so that `index` entries come before it."""
    parts = list(parent.parts.values())
    if not parts:
        return text[: parent.start + 1] + new + text[parent.start + 1 :]
    near = parts[max(index - 1, 0)]
    below = line_end_of(text) + _margin(text, near.head)
    comma = "," * (parent.style == "flow")
    if index == 0:
        gap = below if not comma or _starts_line(text, near.head) else " "
        return text[: near.head] + new + comma + gap + text[near.head :]
    rest = end_of_line(text, near.end)
    if not comma:
        return text[:rest] + below + new + text[rest:]
    following = parts[index].head if index < len(parts) else parent.end - 1
    after = past(BLANK, text, near.end)
    if _starts_line(text, near.head) and following > rest and (text[after] != "," or after < rest):
        if text[after] == ",":
            return f"{text[:rest]}{below}{new},{text[rest:]}"
        return f"{text[: near.end]},{text[near.end : rest]}{below}{new}{text[rest:]}"
    return f"{text[: near.end]}{' ' * (near.start == near.end)}, {new}{text[near.end :]}"


def take_out(text: str, parent: Span, key: Key) -> str:
    """Removes an entry, with any comment on its own lines. A block must keep at least one entry."""
    parts, index = list(parent.parts.values()), list(parent.parts).index(key)
    old, is_last = parts[index], index == len(parts) - 1
    end = old.end
    if parent.style == "flow" and text[after := past(BLANK, text, end)] == ",":
        end = after + 1
    if _starts_line(text, old.head) and (
        parent.style == "block" or past(BLANK, text, end) > end_of_line(text, end)
    ):
        start, end = _line_start(text, old.head), end_of_line(text, end)
        if end == len(text):  # a file with no last line end stays so
            return text[:start].removesuffix("\n").removesuffix("\r")
        return text[:start] + text[past(_LINE_END, text, end) :]
    if parent.style == "block":  # it shares the line of a dash
        return text[: old.head] + text[past(_SPACES, text, past(_LINE_END, text, end_of_line(text, end))) :]
    if is_last and index and "#" not in text[parts[index - 1].end : old.head]:
        return text[: parts[index - 1].end] + " " * (parts[index - 1].plain is None) + text[old.end :]
    return text[: old.head] + text[past(_SPACES, text, end) :]


def _line_start(text: str, place: int) -> int:
    return max(text.rfind("\n", 0, place), text.rfind("\r", 0, place)) + 1


def _starts_line(text: str, place: int) -> bool:
    return not text[_line_start(text, place) : place].strip()


def _margin(text: str, place: int) -> str:
    return " " * (place - _line_start(text, place))


def _step(text: str) -> int:
    """How far this file indents."""
    nested = (part for part in spans(text).parts.values() if part.style == "block")
    steps = (len(_margin(text, part.start)) - len(_margin(text, part.head)) for part in nested)
    return next((step for step in steps if step > 1), 2)
