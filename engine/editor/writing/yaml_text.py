"""Edits of a YAML text that leave every other character where it is."""

from collections.abc import Iterable, Iterator, Mapping

from engine import UserError
from engine.editor.writing import splices
from engine.editor.writing.formatting import flow, scalar
from engine.editor.writing.spans import ABSENT, Keys, Plain, Span, at, changed, spans
from engine.editor.writing.splices import Cut, with_cuts


def put(text: str, keys: Keys, value: Plain) -> str:
    """Sets the value at some keys. Of a list or a mapping, only what differs is touched."""
    root = spans(text)
    if at(root.plain, keys, ABSENT) == value:
        return text
    trail = root.along(keys)
    span, parent, rest = trail[-1], trail[-2] if trail[1:] else None, keys[len(trail) - 1 :]
    if (
        span.style == "*"
        and isinstance(span.plain, dict | list)
        and (rest or type(value) is type(span.plain))
    ):
        return put(_unshared(text, span), keys, value)
    if rest and isinstance(span.plain, dict) and span.plain:
        # What `<<` brought in under this key is copied, since a key of its own replaces it whole.
        return simple_put(text, keys[: len(trail)], changed(span.plain.get(rest[0]), rest[1:], value)).made(
            text
        )
    if not rest and span.parts and value and type(value) is type(span.plain):
        return (_put_list if isinstance(value, list) else _put_mapping)(text, keys, span.plain, value)
    # A mapping that is merged elsewhere must stay one.
    stays = isinstance(value, dict) or not isinstance(span.plain, dict) or bool(rest)
    _check_unused(text, list(span.walk())[stays:])
    return splices.replace(text, parent, span, changed(span.plain, rest, value)).made(text)


def simple_put(text: str, keys: Keys, value: Plain) -> Cut:
    """Gives the cut that replaces a scalar, or adds a key to a mapping."""
    trail = spans(text).along(keys)
    if len(trail) > len(keys):
        return splices.replace(text, trail[-2], trail[-1], value)
    return splices.add(text, trail[-1], len(trail[-1].parts), splices.spelt(text, trail[-1], keys[-1], value))


def remove(text: str, keys: Keys) -> str:
    """Takes out a mapping's key or a list's item. Raises UserError."""
    trail = spans(text).along(keys)
    if len(trail) <= len(keys):
        if at(trail[0].plain, keys, ABSENT) is ABSENT:
            return text
        if trail[-1].style == "*" and isinstance(trail[-1].plain, list):
            return remove(_unshared(text, trail[-1]), keys)
        line = splices.line_number(text, trail[-1].start)
        raise UserError(f"'{keys[-1]}' comes from an alias at line {line}; take it out where the anchor is")
    parent = trail[-2]
    _check_unused(text, list(trail[-1].walk()))
    if len(parent.parts) == 1 and parent.style == "block":
        return splices.replace(text, trail[-3] if keys[1:] else None, parent, type(parent.plain)()).made(text)
    return splices.take_out(text, parent, keys[-1]).made(text)


def remove_all(text: str, places: Iterable[Keys]) -> str:
    """Takes out several entries, none inside another. Those on lines of their own go for one parse."""
    cuts: list[Cut] = []
    for keys in sorted(places, key=lambda keys: -spans(text).along(keys)[-1].start):
        *above, span = spans(text).along(keys)
        is_inner = len(above) == len(keys) and span is not next(iter(above[-1].parts.values()))
        if is_inner and not any(each.anchor and each.style != "*" for each in span.walk()):
            cut = splices.take_out(text, above[-1], keys[-1])
            if text[cut.end - 1] in "\r\n":
                cuts.append(cut)
                continue
        text, cuts = remove(with_cuts(text, cuts), keys), []
    return with_cuts(text, cuts)


def duplicate(text: str, names: Mapping[Keys, str]) -> str:
    """Copies mappings' entries, comments and all, each to just below itself. Anchors stay with the first."""
    cuts = []
    for keys, name in names.items():
        *_, parent, span = written_out(text, keys)
        end = splices.end_of_line(text, span.end) if parent.style == "block" else span.end
        copy = with_cuts(text, without_anchors(text, span), span.key_end, end)
        cuts.append(splices.add(text, parent, list(parent.parts).index(keys[-1]) + 1, scalar(name) + copy))
    return with_cuts(text, cuts)


def without_anchors(text: str, span: Span) -> Iterator[Cut]:
    """Gives the cuts that take out each anchor that is set in a value."""
    for part in span.walk():
        if part.anchor and part.style != "*":
            start = text.rindex(f"&{part.anchor}", 0, part.start)
            end = start + len(part.anchor) + 1
            yield (
                Cut(start, end + 1) if text[end : end + 1] == " " else Cut(len(text[:start].rstrip(" ")), end)
            )


def rename(text: str, keys: Keys, name: str) -> str:
    span = written_out(text, keys)[-1]
    return text[: span.head] + scalar(name, text[span.head]) + text[span.key_end :]


def sharers(text: str, keys: Keys) -> list[str]:
    """Lists the anchors on the way to a value that aliases use: a change there reaches them too."""
    root = spans(text)
    anchors = [span.anchor for span in root.along(keys) if span.anchor and span.style != "*"]
    used = {span.anchor for span in root.walk() if span.style == "*"} if anchors else ()
    return [anchor for anchor in anchors if anchor in used]


def written_out(text: str, keys: Keys) -> list[Span]:
    trail = spans(text).along(keys)
    if len(trail) <= len(keys):
        line = splices.line_number(text, trail[-1].start)
        raise UserError(f"'{keys[-1]}' comes from an alias at line {line}; change it where the anchor is")
    return trail


def _unshared(text: str, alias: Span) -> str:
    """The same meaning, in a form that can be changed by itself."""
    new = f"{{<<: *{alias.anchor}}}" if isinstance(alias.plain, dict) else flow(alias.plain)
    return text[: alias.start] + new + text[alias.end :]


def _put_mapping(text: str, keys: Keys, old: Plain, new: Plain) -> str:
    for key, part in new.items():
        text = put(text, (*keys, key), part)
    for key in old:
        text = text if key in new else remove(text, (*keys, key))
    return text


def _put_list(text: str, keys: Keys, old: Plain, new: Plain) -> str:
    found, span = [*differences(old, new)], spans(text).along(keys)[-1]
    if not any(now for _, _, now in found):
        return remove_all(text, [(*keys, index) for index, _, _ in found])
    if span.style == "block" and not any(was for _, was, _ in found):
        added = (splices.spelt(text, span, index, new[index]) for index, _, _ in found)
        return with_cuts(
            text, (splices.add(text, span, found[n][0] - n, each) for n, each in enumerate(added))
        )
    for index, was, now in found:
        if was and now:
            text = put(text, (*keys, index), new[index])
        elif was:
            text = remove(text, (*keys, index))
        else:
            span = spans(text).along(keys)[-1]
            text = splices.add(text, span, index, splices.spelt(text, span, index, new[index])).made(text)
    return text


def differences(old: list[Plain], new: list[Plain]) -> Iterator[tuple[int, bool, bool]]:
    """Lists the steps from one list to another: an index, whether it has an item, whether it gets one."""
    shared, first, last = min(len(old), len(new)), 0, 0
    while first < shared and old[first] == new[first]:
        first += 1
    while last < shared - first and old[-1 - last] == new[-1 - last]:
        last += 1
    if len(old) != len(new):
        short, long = (each[first : len(each) - last] for each in sorted((old, new), key=len))
        extra: list[int] = []
        for index, item in enumerate(long):
            if short[index - len(extra) :][:1] != [item]:
                extra.append(first + index)
        if len(extra) == len(long) - len(short):  # Items have only come, or only gone.
            grows = len(new) > len(old)
            yield from ((index, not grows, grows) for index in (extra if grows else reversed(extra)))
            return
    yield from ((index, True, True) for index in range(first, shared - last) if old[index] != new[index])
    yield from ((index, False, True) for index in range(shared - last, len(new) - last))
    yield from ((shared - last, True, False) for _ in range(len(old) - len(new)))


def _check_unused(text: str, going: list[Span]) -> None:
    anchors = {span.anchor for span in going if span.anchor and span.style != "*"}
    end = max((span.end for span in going), default=0)
    for span in spans(text).walk() if anchors else ():
        if span.style == "*" and span.anchor in anchors and span.start >= end:
            line = splices.line_number(text, span.start)
            raise UserError(
                f"it holds the anchor &{span.anchor}, which line {line} uses; move the anchor first"
            )
