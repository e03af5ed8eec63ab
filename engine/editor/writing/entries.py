"""Entries of a YAML mapping as text that can be moved, with its comments, to another place or file."""

import re
from collections.abc import Sequence

from yaml import YAMLError

from engine import UserError
from engine.editor.writing import splices, yaml_text
from engine.editor.writing.formatting import flow
from engine.editor.writing.spans import Keys, Span, at, spans
from engine.editor.writing.splices import Cut, end_of_line, line_start, margin_of, with_cuts

GAP = "gap/"
"""A key that holds a place in a mapping while entries move. No entity can have this name."""
_COMMENT = re.compile(r"(?:^|\s)#")


def entry_text(text: str, keys: Keys, stands_alone: bool = False) -> str:
    """Gives an entry with no margin, and the comments just above it. Alone, it has no anchor or alias."""
    *_, parent, span = yaml_text.written_out(text, keys)
    cuts = [Cut(each.start, each.end, flow(each.plain)) for each in span.walk() if each.style == "*"]
    cuts = [*cuts, *yaml_text.without_anchors(text, span)] if stands_alone else []
    rest = text[span.end : end_of_line(text, span.end)].lstrip(" ").removeprefix(",")
    is_line = parent.style == "block" or (splices.starts_line(text, span.head) and rest.lstrip()[:1] == "#")
    comment = rest if parent.style == "flow" else text[span.end : end_of_line(text, span.end)]
    whole = with_cuts(text, cuts, _top(text, span), span.end) + comment * is_line
    margin = re.compile(rf"^ {{0,{len(margin_of(text, span.head))}}}")
    first, *lines = re.split(r"\r\n|\r|\n", whole)
    # The lines of a flow value must stay to the right of its key.
    below = (margin.sub(" " * (parent.style == "flow" and not _COMMENT.match(first)), each) for each in lines)
    return "\n".join([first, *below])


def insert(
    text: str, keys: Keys, before: str | None, entries: Sequence[str], going: Sequence[Keys] = ()
) -> str:
    """Puts entries into the mapping at `keys`, ahead of one of its keys or else last.

    Those that are `going` are taken out in the same step, so an anchor can move. Each mapping that they
    leave ends in a GAP, for the caller to remove.
    """
    is_flat = not any("\n" in each or _COMMENT.search(each) for each in entries)
    for depth in () if is_flat else range(len(keys) + 1):
        text = _unfolded(text, keys[:depth])
    for source in dict.fromkeys(each[:-1] for each in going):
        text = yaml_text.put(text, (*source, GAP), {})
    place = f"{GAP}here"
    if not at(spans(text).plain, keys):
        text = yaml_text.put(text, (*keys, place), {})
    else:
        parent = yaml_text.written_out(text, keys)[-1]
        names = [*parent.parts]
        index = names.index(before) if before in names else len(names) - (GAP in names)
        cut = splices.add(text, parent, index, f"{place}: {{}}")
        if index == 0 and parent.style == "block":
            cut = Cut(top := _top(text, parent.parts[names[0]]), top, cut.new)
        text = cut.made(text)
    *_, parent, gap = yaml_text.written_out(text, (*keys, place))
    if parent.style == "flow" and not is_flat:
        raise YAMLError("a block cannot go inside a flow mapping")
    end, margin = splices.line_end_of(text), margin_of(text, gap.head)
    lines = "\n".join(entries).split("\n")
    new = end.join(margin * bool(n and line) + line for n, line in enumerate(lines))
    cuts = [Cut(gap.head, gap.end, ", ".join(entries) if parent.style == "flow" else new)]
    for each in going:
        *_, parent, span = yaml_text.written_out(text, each)
        cut = splices.take_out(text, parent, each[-1])
        cuts.append(cut._replace(start=line_start(text, _top(text, span))) if cut.start < span.head else cut)
    try:
        spans(text := with_cuts(text, cuts))
    except YAMLError as error:
        if alias := re.search(r"no anchor '&(.+?)'", str(error)):
            raise UserError(
                f"*{alias[1]} would no longer come after its anchor; move that anchor first"
            ) from None
        raise
    return text


def _top(text: str, span: Span) -> int:
    """Where an entry starts, counting the comments that stand right above it at its own margin."""
    top, opening = span.head, margin_of(text, span.head) + "#"
    while splices.starts_line(text, top) and (start := line_start(text, top)):
        above = line_start(text, start - 1 - (text[start - 2 : start] == "\r\n"))
        if not text.startswith(opening, above):
            break
        top = above + len(opening) - 1
    return top


def _unfolded(text: str, keys: Keys) -> str:
    """Writes a flow mapping as a block, since only a block can hold comments and other blocks."""
    *above, span = spans(text).along(keys)
    if (
        len(above) < len(keys)
        or not keys
        or span.style != "flow"
        or not span.parts
        or above[-1].style == "flow"
    ):
        return text
    margin = splices.line_end_of(text) + margin_of(text, span.head) + " " * splices.indent_of(text)
    rest = end_of_line(text, span.end)
    lines = (line for key in span.parts for line in entry_text(text, (*keys, key)).split("\n"))
    new = text[span.end : rest] + "".join(margin + line for line in lines)
    if len(_COMMENT.findall(new)) < len(_COMMENT.findall(text, span.lead, rest)):
        raise YAMLError("a comment would be lost")
    return Cut(span.lead, rest, new).made(text)
