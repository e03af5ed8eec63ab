"""Making all that names an entity follow it, when it is renamed or deleted."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine import Origin, SceneError, UserError, to_id
from engine.editor.writing import yaml_text
from engine.editor.writing.dependents import Dependents
from engine.editor.writing.formatting import figure, literal
from engine.editor.writing.locations import Sources, Steps, listed
from engine.editor.writing.mentions import EACH, Mention, PathField, Survey, is_within
from engine.editor.writing.spans import Keys, Plain, at, changed, spans
from engine.editor.writing.texts import Texts
from engine.scene.composer import name_as_seed
from engine.scene.description import Description
from engine.scene.entity import steps
from engine.scene.outline import merged
from engine.scene.reader import read, with_unsaved
from engine.scene.source import Value

_Place = tuple[Path, Keys]


class _Occurrence(NamedTuple):
    """The entity, in one scene that has the open file in it."""

    survey: Survey
    target: Steps
    is_replaced: bool
    """Whether a later file removes it and declares another of its name."""


class ReferenceUpdater:
    """Carries out one `rename` or one `delete` in the open file and in the files that build on it.

    The files that the open one builds on are never written, since other scenes may share them. What they say
    of the entity is overridden instead. Each method raises UserError.
    """

    def __init__(
        self,
        sources: Sources,
        dependents: Dependents,
        texts: Texts,
        path: Steps,
        fields: tuple[PathField, ...],
    ) -> None:
        self._sources, self._dependents, self._texts, self._path = sources, dependents, texts, path
        self._open = sources.scene.file
        self._check_readable()
        with with_unsaved(sources.saved):
            surveys = [Survey(sources.loader, file, fields) for file in (self._open, *dependents.users)]
        self._occurrences = [each for survey in surveys for each in self._find(survey, surveys[0])]
        self._files = {survey.file for survey in surveys if survey.instances_of(self._open)}
        self._values: dict[_Place, Plain] = {}
        self._drops: dict[_Place, int] = {}
        """Each with how many of its first keys stay, even if they are left empty."""
        self._names: dict[_Place, str] = {}
        self._overrides: dict[_Place, Plain] = {}
        self._connections: dict[tuple[Origin, Steps], Plain] = {}

    def rename(self, name: str, drops_overrides: bool) -> None:
        """Renames every mention. `drops_overrides` drops the open file's, which a new copy includes."""
        for survey, target, _ in self._occurrences:
            for mention in self._mentions(survey, target):
                text = _renamed(mention.text, len(target) - len(mention.start) - 1, name)
                is_structure = mention.record is None
                if mention.origin.file not in self._files:
                    if not is_structure:
                        self._restate(survey, mention, text, target, name)
                elif is_structure and drops_overrides and mention.origin.file == self._open:
                    self._drop(mention.origin, is_key=mention.kind != "remove")
                elif mention.kind in ("declaration", "override"):
                    place = self._places(mention.origin, is_key=True)[0]
                    self._names[place] = text
                    if len(mention.path) == len(target) and is_unseeded(
                        merged(survey.stacks.get(target, []), "repeat")
                    ):
                        self._keep_layout(place, text)
                else:
                    self._values[self._places(mention.origin)[0]] = literal(text)
            if survey.file == self._open:
                self._drop_revived(survey, target, name)
        self._write()

    def delete(self, is_declared: bool) -> None:
        """Unless it `is_declared` in the open file, the caller still has to add it to `remove`."""
        for survey, target, is_replaced in self._occurrences:
            if is_replaced:  # Whatever else has that name now means the replacement.
                self._drop_removal(survey, target)
                continue
            doomed = [target]
            for each in doomed:
                # Backwards, so that taking an item out of a list moves none that is still to come.
                for mention in reversed(list(self._mentions(survey, each))):
                    if not any(is_within(mention.holder, one) for one in doomed):
                        doomed += self._forget(survey, mention)
            if is_declared:
                self._drop_emptied_groups(survey, doomed)
        self._write()

    def _check_readable(self) -> None:
        for file in set(self._dependents.users) & set(self._dependents.containing(self._path[-1])):
            try:
                read(file)
            except SceneError as error:
                first = error.problems[0]
                raise UserError(
                    f"{file.name} may name it and cannot be read; mend line {first.origin.line} first"
                ) from None

    def _find(self, survey: Survey, own: Survey) -> Iterator[_Occurrence]:
        for owner in survey.instances_of(self._open):
            *above, last = (
                own.declared_at(path) is not None
                and survey.declared_at((*owner, *path)) not in (None, own.declared_at(path))
                for path in (self._path[:depth] for depth in range(1, len(self._path) + 1))
            )
            if not any(above):  # Below a parent that was replaced, the name is another entity's.
                yield _Occurrence(survey, (*owner, *self._path), last)

    def _mentions(self, survey: Survey, target: Steps) -> Iterator[Mention]:
        # What all the copies of a repeat share is not about one of them.
        shared = {
            each.origin
            for each in survey.mentions
            if any(own == EACH != step for own, step in zip(each.start, target, strict=False))
            and is_within(target[: len(each.start)], each.start)
        }
        for each in survey.mentions:
            # The open file shows the entity, so a removal there is of an earlier one with that name.
            is_earlier = (
                each.kind == "remove" and each.origin.file == self._open and len(each.path) == len(target)
            )
            if each.names(target) and each.origin not in shared and not is_earlier:
                yield each

    def _keep_layout(self, place: _Place, text: str) -> None:
        """The name chose the layout, so the old one becomes the seed."""
        (file, keys), seed = place, name_as_seed(self._path[-1])
        if (repeat := self._texts.at(file, (*keys, "repeat"))) is None:
            return
        if isinstance(repeat, dict) and not yaml_text.sharers(self._texts[file], (*keys, "repeat")):
            self._values[file, (*keys, "repeat", "seed")] = seed
        else:  # It is a param or has an anchor, and the others that use it must keep their layouts too.
            self._overrides[file, (*keys[:-2], "overrides", text, "repeat", "seed")] = seed

    def _restate(self, survey: Survey, mention: Mention, text: str, target: Steps, name: str) -> None:
        """Says again, with the new name, what a file that cannot be written says with the old."""
        assert mention.record is not None
        if mention.kind != "connection":
            holder, depth = mention.holder, len(target)
            if is_within(holder, target):
                holder = *holder[: depth - 1], name, *holder[depth:]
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

    def _drop_revived(self, survey: Survey, target: Steps, name: str) -> None:
        """Drops the copies of connections that the entity inherits again under its new name."""

        def meaning(mention: Mention) -> Plain:
            record = self._from_top(mention)
            for key in ("target", "from"):
                path = steps(record.get(key, ""))
                record[key] = (*target[:-1], name, *path[len(target) :]) if is_within(path, target) else path
            return record

        def connections(path: Steps) -> dict[Origin, Mention]:
            found = (each for each in survey.mentions if each.kind == "connection" and each.names(path))
            return {each.record.origin: each for each in found if each.record}

        revived = [meaning(each) for each in connections((*target[:-1], name)).values()]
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
            is_own_param = mention.origin.file != mention.record.origin.file
            self._drop(mention.origin if is_own_param else mention.record.origin)
        elif mention.kind == "along":
            return self._unfasten(survey, mention)
        elif not is_writable:
            self._override(survey, mention, mention.holder, mention.blank, drops_item=True)
        else:
            for file, keys in self._places(mention.origin):
                if (
                    keys[-len(mention.keys) :][1:] != mention.keys[1:]
                ):  # It is a param, and others may need it.
                    self._values[file, keys] = mention.blank
                else:
                    in_list = isinstance(keys[-2], int)
                    self._drops[file, keys[:-1] if in_list else keys] = len(keys) - len(mention.keys) + 1
        return []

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
        with with_unsaved(self._sources.saved):
            root = read(origin.file).root
        written = spans(self._texts[origin.file])
        found = [keys for keys in _keys_of(root, origin, is_key) if len(written.along(keys)) > len(keys)]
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


def _renamed(path: str, index: int, name: str) -> str:
    """Changes one step of a path, and keeps the spelling of the rest."""
    parts = path.split("/")
    place = [number for number, part in enumerate(parts) if steps(part)][index]
    parts[place] = parts[place].replace(parts[place].strip(), name)
    return "/".join(parts)


def _keys_of(value: Value, origin: Origin, is_key: bool, keys: Keys = ()) -> Iterator[Keys]:
    for key, part in value.parts():
        if (value.keys.get(str(key)) if is_key else part.origin) == origin:
            yield *keys, key
        else:
            yield from _keys_of(part, origin, is_key, (*keys, key))
