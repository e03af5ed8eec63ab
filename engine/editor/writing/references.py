"""Making all that names an entity follow it, when it is renamed, moved or deleted."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

from engine import Origin, SceneError, UserError, to_id
from engine.editor.writing import yaml_text
from engine.editor.writing.dependents import Dependents
from engine.editor.writing.formatting import figure, literal
from engine.editor.writing.locations import Sources, Steps, listed
from engine.editor.writing.mentions import EACH, Mention, Survey, after_moves, is_within
from engine.editor.writing.spans import Keys, Plain, at, changed, spans
from engine.editor.writing.texts import Texts
from engine.physics.dynamics import Joint
from engine.scene.composer import name_as_seed
from engine.scene.description import Description
from engine.scene.entity import steps
from engine.scene.outline import merged
from engine.scene.reader import read, with_unsaved
from engine.scene.source import Value

_Place = tuple[Path, Keys]


class _Occurrence(NamedTuple):
    """An entity of the open file, in one scene that has that file in it."""

    path: Steps
    """In the open file."""
    target: Steps
    """In that scene."""
    is_replaced: bool
    """Whether a later file removes it and declares another of its name."""


class ReferenceUpdater:
    """Carries out one `move` or one `delete` in the open file and in the files that build on it.

    The files that the open one builds on are never written, since other scenes may share them. What they say
    of an entity is overridden instead. Each method raises UserError.
    """

    def __init__(
        self, sources: Sources, dependents: Dependents, texts: Texts, surveys: Sequence[Survey]
    ) -> None:
        """The open file's survey comes first."""
        self._sources, self._dependents, self._texts, self._surveys = sources, dependents, texts, surveys
        self._open = sources.scene.file
        self._files = {survey.file for survey in surveys if survey.instances_of(self._open)}
        self._keys: dict[Path, dict[tuple[Origin, bool], list[Keys]]] = {}
        self._values: dict[_Place, Plain] = {}
        self._drops: dict[_Place, int] = {}
        """Each with how many of its first keys stay, even if they are left empty."""
        self._names: dict[_Place, str] = {}
        self._overrides: dict[_Place, Plain] = {}
        self._connections: dict[tuple[Origin, Steps], Plain] = {}

    def move(self, new_paths: Mapping[Steps, Steps], merged_in: Collection[Steps]) -> None:
        """Makes every mention follow some entities to new names or parents. The caller moves their text.

        The open file's overrides are dropped for those that are `merged_in` a new copy.
        """
        self._check_readable(new_paths)
        for survey in self._surveys:
            found = [*self._find(survey, new_paths)]
            moves = {target: (*target[: -len(path)], *new_paths[path]) for path, target, _ in found}
            for path, target, is_replaced in found:
                is_left = is_replaced and target[:-1] != moves[target][:-1]  # A replacement stays put.
                for mention in self._mentions(survey, target):
                    if not is_left or (mention.kind == "remove" and len(mention.path) == len(target)):
                        self._follow(survey, mention, target, moves, path in merged_in)
                if survey.file == self._open:
                    self._drop_revived(survey, target, moves[target])
            for mention in survey.mentions:  # What a moved entity names may no longer be beside it.
                is_held = mention.lookup and after_moves(mention.holder, moves) != mention.holder
                if is_held and after_moves(mention.path, moves) == mention.path:
                    self._respell(survey, mention, moves)
        self._write()

    def delete(self, paths: Collection[Steps], declared: Collection[Steps]) -> None:
        """The caller still has to add to `remove` those that are not `declared` in the open file."""
        self._check_readable(paths)
        for survey in self._surveys:
            found = [*self._find(survey, paths)]
            doomed = [each.target for each in found if not each.is_replaced]
            for each in found:
                if each.is_replaced:  # Whatever else has that name now means the replacement.
                    self._drop_removal(survey, each.target)
            for target in doomed:
                # Backwards, so that taking an item out of a list moves none that is still to come.
                for mention in reversed(list(self._mentions(survey, target))):
                    if not any(is_within(mention.holder, one) for one in doomed if mention.holder):
                        doomed += self._forget(survey, mention)
            if declared:
                self._drop_emptied_groups(survey, doomed)
        self._write()

    def repoint(self, originals: Mapping[Steps, Steps], homes: Mapping[Steps, Keys]) -> None:
        """Makes new copies name each other, and not their `originals`. `homes` has where each is written."""
        survey = self._surveys[0]
        for mention in (each for each in survey.mentions if each.kind in ("field", "along")):
            copy = next((each for each in homes if is_within(mention.holder, each)), None)
            path, depth = after_moves(mention.path, originals), len(mention.start)
            if copy and depth < len(copy) and path != mention.path and path[:depth] == mention.start:
                text, home = literal("/".join(path[depth:])), homes[copy]
                own = [each for each in self._places(mention.origin) if each[1][: len(home)] == home]
                self._values |= dict.fromkeys(own[:1], text)
                if not own:
                    self._override(survey, mention, mention.holder, text)
        self._write()

    def _follow(
        self, survey: Survey, mention: Mention, target: Steps, moves: Mapping[Steps, Steps], is_merged: bool
    ) -> None:
        if mention.record is not None:
            self._respell(survey, mention, moves)
        elif mention.origin.file not in self._files:
            return
        elif is_merged and mention.origin.file == self._open:
            self._drop(mention.origin, is_key=mention.kind != "remove")
        elif mention.kind == "remove":
            self._respell(survey, mention, moves)
        elif mention.text != (
            text := moves[target][-1] if mention.kind == "declaration" else _spelt(mention, moves)
        ):
            place = self._places(mention.origin, is_key=True)[0]
            self._names[place] = text
            is_renamed = len(mention.path) == len(target) and target[-1] != moves[target][-1]
            if is_renamed and is_unseeded(merged(survey.stacks.get(target, []), "repeat")):
                self._keep_layout(place, text, target[-1])

    def _respell(self, survey: Survey, mention: Mention, moves: Mapping[Steps, Steps]) -> None:
        if (text := _spelt(mention, moves)) == mention.text:
            return
        if mention.origin.file in self._files:
            self._values[self._places(mention.origin)[0]] = literal(text)
        else:
            self._restate(survey, mention, text, after_moves(mention.holder, moves))

    def _check_readable(self, paths: Iterable[Steps]) -> None:
        users = set(self._dependents.users)
        for file in {
            each for path in paths if users for each in self._dependents.containing(path[-1])
        } & users:
            try:
                read(file)
            except SceneError as error:
                first = error.problems[0]
                raise UserError(
                    f"{file.name} may name it and cannot be read; mend line {first.origin.line} first"
                ) from None

    def _find(self, survey: Survey, paths: Iterable[Steps]) -> Iterator[_Occurrence]:
        own = self._surveys[0]
        for owner, whole in product(survey.instances_of(self._open), paths):
            *above, last = (
                own.declared_at(path) is not None
                and survey.declared_at((*owner, *path)) not in (None, own.declared_at(path))
                for path in (whole[:depth] for depth in range(1, len(whole) + 1))
            )
            if not any(above):  # Below a parent that was replaced, the name is another entity's.
                yield _Occurrence(whole, (*owner, *whole), last)

    def _mentions(self, survey: Survey, target: Steps) -> Iterator[Mention]:
        # What all the copies of a repeat share is not about one of them.
        shared = {
            each.origin
            for each in survey.spelling(target[-1])
            if any(own == EACH != step for own, step in zip(each.start, target, strict=False))
            and is_within(target[: len(each.start)], each.start)
        }
        for each in survey.spelling(target[-1]):
            # The open file shows the entity, so a removal there is of an earlier one with that name.
            is_earlier = (
                each.kind == "remove" and each.origin.file == self._open and len(each.path) == len(target)
            )
            if each.names(target) and each.origin not in shared and not is_earlier:
                yield each

    def _keep_layout(self, place: _Place, text: str, old_name: str) -> None:
        """The name chose the layout, so the old one becomes the seed."""
        (file, keys), seed = place, name_as_seed(old_name)
        if (repeat := self._texts.at(file, (*keys, "repeat"))) is None:
            return
        if isinstance(repeat, dict) and not yaml_text.sharers(self._texts[file], (*keys, "repeat")):
            self._values[file, (*keys, "repeat", "seed")] = seed
        else:  # It is a param or has an anchor, and the others that use it must keep their layouts too.
            self._overrides[file, (*keys[:-2], "overrides", text, "repeat", "seed")] = seed

    def _restate(self, survey: Survey, mention: Mention, text: str, holder: Steps) -> None:
        """Says again, with the new name, what a file that cannot be written says with the old."""
        assert mention.record is not None
        if mention.kind != "connection":
            self._override(survey, mention, holder, literal(text))
        elif survey.file == self._open:
            place = mention.record.origin, mention.start
            record: Plain = self._connections.setdefault(place, self._from_top(mention))
            record[mention.keys[0]] = literal("/".join((*mention.start, text)))

    def _from_top(self, mention: Mention) -> Plain:
        """A connection as the top of the open file would write it."""
        assert mention.record is not None
        record = self._sources.portable(mention.record.plain())
        for key in ("target", "from") if mention.start else ():
            if key in record or key == "from":
                record[key] = "/".join((*mention.start, *steps(record.get(key, ""))))
        return record

    def _drop_revived(self, survey: Survey, target: Steps, new: Steps) -> None:
        """Drops the copies of connections that the entity inherits again at its new path."""

        def meaning(mention: Mention) -> Plain:
            record = self._from_top(mention)
            for key in ("target", "from"):
                path = steps(record.get(key, ""))
                record[key] = after_moves(path, {target: new})
            return record

        def connections(path: Steps) -> dict[Origin, Mention]:
            found = (
                each for each in survey.spelling(path[-1]) if each.kind == "connection" and each.names(path)
            )
            return {each.record.origin: each for each in found if each.record}

        revived = [meaning(each) for each in connections(new).values()]
        for origin, mention in connections(target).items():
            if origin.file == self._open and meaning(mention) in revived:
                revived.remove(meaning(mention))
                self._drop(origin)

    def _drop_removal(self, survey: Survey, target: Steps) -> None:
        """The one that made room for a replacement."""
        replacement = survey.declared_at(target)
        for each in self._mentions(survey, target):
            is_beside_it = replacement is not None and each.origin.file == replacement.file
            if each.kind == "remove" and len(each.path) == len(target) and is_beside_it:
                self._drop(each.origin)

    def _forget(self, survey: Survey, mention: Mention) -> list[Steps]:
        """Takes out one mention of a deleted entity. Returns the entities that must go with it."""
        is_writable = mention.origin.file in self._files
        if mention.record is None:
            self._drop(mention.origin, is_key=mention.kind != "remove")
        elif mention.kind == "connection":
            self._texts.note("without the connections that named it")
            is_own_param = mention.origin.file != mention.record.origin.file
            self._drop(mention.origin if is_own_param else mention.record.origin)
        elif mention.kind == "along":
            return self._unfasten(survey, mention)
        elif not is_writable:
            self._override(survey, mention, mention.holder, mention.blank, drops_item=True)
        else:
            for file, keys in self._places(mention.origin):
                holder_depth = len(keys) - len(mention.keys)
                if keys[holder_depth + 1 :] != mention.keys[1:]:  # It is a param, and others may need it.
                    self._values[file, keys] = mention.blank
                elif keys[holder_depth:] == mention.keys and self._is_only_end(survey, mention):
                    self._texts.note(f"without the {mention.keys[0]} of {'/'.join(mention.holder)}")
                    self._drops[file, keys[:-1]] = holder_depth
                else:
                    self._drops[file, keys[:-1] if isinstance(keys[-2], int) else keys] = holder_depth + 1
        return []

    def _is_only_end(self, survey: Survey, mention: Mention) -> bool:
        """Tells whether it is a joint's `to`, with no earlier one to fall back on."""
        kind = self._sources.loader.vocabulary.components[str(mention.keys[0])]
        said = (at(each.body.plain(), mention.keys) for each in survey.outlines[mention.holder].descriptions)
        return issubclass(kind, Joint) and sum(each is not None for each in said) == 1

    def _unfasten(self, survey: Survey, mention: Mention) -> list[Steps]:
        """What is placed along a deleted guide stays where it is, and what is repeated along it goes."""
        key, holder = str(mention.keys[0]), mention.holder
        said = [each.body.fields.get(key) for each in survey.stacks[holder] if isinstance(each, Description)]
        places = [each for each in self._places(mention.origin) if each[1][-2:] == mention.keys]
        declared = survey.declared_at(holder)
        if places and sum("along" in each.fields for each in said if each) > 1:
            self._drop(mention.origin)  # It follows the guide that it had before.
        elif key == "repeat" and declared and declared.file in self._files:
            self._texts.note(f"and {holder[-1]}, which stood along it, is deleted too")
            return [holder]
        elif key == "repeat":
            self._drops |= {(file, keys[:-1]): 0 for file, keys in places}
        else:
            self._drops |= {(file, keys[:-1]): len(keys) - 2 for file, keys in places}
            bodies = [(file, keys[:-2]) for file, keys in places]
            if not places and (site := self._site(survey, holder, holder)):
                bodies = [site]
                self._overrides[site[0], (*site[1], "place")] = None
            for field, amounts in self._placement(survey, holder).items():
                self._overrides |= {(file, (*keys, "Transform", field)): amounts for file, keys in bodies}
        return []

    def _placement(self, survey: Survey, path: Steps) -> dict[str, Plain]:
        with suppress(SceneError), with_unsaved(self._sources.saved):
            scene = self._dependents.load(survey.file)
            if final := scene.entity("/".join("1" if step == EACH else step for step in path)).placement:
                return {name: list(map(figure, getattr(final, name))) for name in ("position", "rotation")}
        return {}

    def _drop_emptied_groups(self, survey: Survey, doomed: list[Steps]) -> None:
        """A connection to a group that has no members is an error."""
        records = (each for listing in survey.outlines[()].connections for each in listing.body.listed)
        for record in records:
            if record.origin.file == survey.file and (group := record.fields.get("group")):
                members = [path for path, each in survey.outlines.items() if to_id(group.data) in each.groups]
                if members and all(any(is_within(path, each) for each in doomed) for path in members):
                    self._drop(record.origin)

    def _override(
        self, survey: Survey, mention: Mention, holder: Steps, value: Plain, drops_item: bool = False
    ) -> None:
        """A list replaces the one before it, so a value in a list is overridden with all of the list."""
        assert mention.record is not None
        if (site := self._site(survey, mention.holder, holder)) is None:
            return
        keys = mention.keys
        length = next((index for index, key in enumerate(keys) if isinstance(key, int)), len(keys))
        place, rest = (site[0], (*site[1], *keys[:length])), keys[length:]
        old = self._overrides.get(place) or self._sources.portable(at(mention.record.plain(), keys[1:length]))
        if rest and drops_item:
            self._overrides[place] = [item for index, item in enumerate(old) if index != rest[0]]
        else:
            self._overrides[place] = changed(old, rest, value)

    def _site(self, survey: Survey, path: Steps, new_path: Steps) -> _Place | None:
        """Where an entity's override goes: the first file that has the entity and may be written."""
        declaring = {each.file for n in range(len(path)) if (each := survey.declared_at(path[: n + 1]))}
        for depth in reversed(range(len(path) + 1)):
            if files := [each for each in survey.files_at(path[:depth]) if each in self._files]:
                file = next((each for each in reversed(files) if each in declaring), files[0])
                below = new_path[depth:]
                below = below[:-1] if below[-1:] == (EACH,) else below
                return None if EACH in below else (file, ("overrides", "/".join(below)) if below else ())
        return None

    def _drop(self, origin: Origin, is_key: bool = False) -> None:
        self._drops |= dict.fromkeys(self._places(origin, is_key), 0)

    def _places(self, origin: Origin, is_key: bool = False) -> list[_Place]:
        """The keys that lead to an origin, and to its aliases. An unwritable file has none."""
        if origin.file not in self._files:
            return []
        if origin.file not in self._keys:
            index = self._keys[origin.file] = {}
            with with_unsaved(self._sources.saved):
                for place, keys in _origins(read(origin.file).root):
                    index.setdefault(place, []).append(keys)
        written = spans(self._texts[origin.file])
        every = self._keys[origin.file].get((origin, is_key), ())
        found = [keys for keys in every if len(written.along(keys)) > len(keys)]
        if not found:
            raise UserError(
                f"{origin.file.name}:{origin.line} names it in a way that only a text editor can change"
            )
        return [(origin.file, keys) for keys in found]

    def _write(self) -> None:
        """In an order that leaves the keys of each later step as they were."""
        texts = self._texts
        for (file, keys), value in self._values.items():
            texts.put(file, keys, value)
        for file in dict.fromkeys(file for file, _ in self._drops):
            texts.remove_all(file, {keys: kept for (each, keys), kept in self._drops.items() if each == file})
        for (file, keys), name in sorted(self._names.items(), key=lambda each: -len(each[0][1])):
            texts[file] = yaml_text.rename(texts[file], keys, name)
        for (file, keys), value in self._overrides.items():
            texts.put(file, keys, value)
        if self._connections:
            own = listed(texts.at(self._open, ("connections",)))
            texts.put(self._open, ("connections",), [*own, *self._connections.values()])


def is_unseeded(repeat: Value | None) -> bool:
    """Tells whether a repeat has chance in it, and leaves that to its entity's name."""
    fields = repeat.plain() if repeat and repeat.fields else {}
    is_scattered = to_id(fields.get("layout")) == "scatter" or isinstance(fields.get("offset"), list)
    return fields.get("seed") is None and bool(is_scattered or fields.get("jitter") or fields.get("vary"))


def _spelt(mention: Mention, moves: Mapping[Steps, Steps]) -> str:
    """A mention's text after some moves. Steps that stay keep their spelling."""
    path, holder = after_moves(mention.path, moves), after_moves(mention.holder, moves)
    starts = {
        "parent": [holder[:-1]],
        "parent-or-root": [holder[:-1], ()][:: 1 if mention.start == mention.holder[:-1] else -1],
        "above": [holder[:depth] for depth in reversed(range(len(holder)))],
    }.get(mention.lookup, [after_moves(mention.start, moves)])
    start = next((each for each in starts if path[: len(each)] == each), None)
    if start is None:
        place, name = f"{mention.origin.file.name}:{mention.origin.line}", "/".join(mention.path)
        raise UserError(f"{place} names {name}, and could not reach it after the move")
    old, new = steps(mention.text), path[len(start) :]
    if len(old) != len(new):
        return "/".join(new)
    names = iter(new)
    return "/".join(
        each.replace(each.strip(), next(names)) if steps(each) else each for each in mention.text.split("/")
    )


def _origins(value: Value, keys: Keys = ()) -> Iterator[tuple[tuple[Origin, bool], Keys]]:
    """The origin of each value and of each key, whether it is a key's, and the keys that lead there."""
    for key, part in value.parts():
        yield (part.origin, False), (*keys, key)
        if key in value.keys:
            yield (value.keys[str(key)], True), (*keys, key)
        if part.depth:
            yield from _origins(part, (*keys, key))
