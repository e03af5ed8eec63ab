"""Merging one entity's descriptions. Its children's descriptions are passed down, to be merged in their turn.

Nothing is built until every description has had its say, so an override can change a param, an instance or a
repeat as easily as a field.
"""

from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import unknown, unknown_of_many
from engine.scene import limits
from engine.scene.description import Description, PathEdit, Stack
from engine.scene.entity import steps
from engine.scene.loading import Loading
from engine.scene.params import Setting, bind
from engine.scene.problems import Chain
from engine.scene.source import Origin, Value
from engine.values import to_id

_COMMON_KEYS = ("params", "groups", "visible", "overrides", "remove")
FILE_KEYS = ("extends", "entities", "connections", *_COMMON_KEYS)
ENTITY_KEYS = ("instance", "children", "repeat", "place", *_COMMON_KEYS)
_COUNTERPARTS = {"entities": "children", "children": "entities", "extends": "instance", "instance": "extends"}


@dataclass
class Outline:
    """An entity's own values, merged but not yet validated."""

    chain: Chain = ()
    descriptions: list[Description] = field(default_factory=list)
    """All that went into it, in order: its files, and then what others say of it."""
    components: dict[str, Value] = field(default_factory=dict)
    groups: dict[str, Origin] = field(default_factory=dict)
    instance: Value | None = None
    visible: Value | None = None
    params: dict[str, Value] = field(default_factory=dict)
    connections: list[Description] = field(default_factory=list)
    children: dict[str, Stack] = field(default_factory=dict)
    complete: bool = True
    """False if a file could not be read. What then seems to be missing is not worth reporting."""

    def sources(self) -> dict[str, Value]:
        """Each value that was written, under the name that `explain` shows."""
        found = {"instance": self.instance} if self.instance else {}
        found |= {f"params.{name}": value for name, value in self.params.items()}
        found |= {f"groups.{name}": Value(name, origin) for name, origin in self.groups.items()}
        return found | ({"visible": self.visible} if self.visible else {}) | self.components


def merged(stack: Stack, key: str) -> Value | None:
    """What an entity's descriptions say under one key."""
    result = None
    for description in stack:
        if isinstance(description, Description) and (value := description.body.fields.get(key)) is not None:
            result = value if result is None else result.merged(value)
    return None if result is None or result.data is None else result


class Outliner:
    """Turns stacks into outlines. With `keep_removed`, it shows what there was before any `remove`."""

    def __init__(self, loading: Loading, keep_removed: bool = False) -> None:
        self._loading = loading
        self._keep_removed = keep_removed
        self._bound: dict[tuple[Path, tuple[Setting, ...]], list[Description] | None] = {}

    def outline(self, stack: Stack) -> Outline:
        outline = Outline(chain=stack[0].chain)
        files = self._instanced(stack, outline)
        if files is None:
            outline.complete = False
        elif files:
            outline.chain = files[0].chain
        for description in [*(files or ()), *stack]:
            if isinstance(description, Description):
                outline.descriptions.append(description)
                self._apply(description, outline)
            else:
                self.deliver(description, outline)
        return outline

    def forget(self, file: Path) -> None:
        """Makes it read a file again. No other that it has read may extend that one."""
        self._bound = {key: files for key, files in self._bound.items() if key[0] != file}

    def deliver(self, edit: PathEdit, outline: Outline) -> None:
        """Takes an override or a removal one step down."""
        name, rest = edit.steps[0], edit.steps[1:]
        if name not in outline.children:
            if outline.complete:
                verb = "remove" if edit.override is None else "override"
                listing = unknown_of_many("entity", name, outline.children)
                self._loading.report(edit.origin, f"nothing to {verb}: {listing}", edit.chain)
        elif rest:
            outline.children[name].append(edit._replace(steps=rest))
        elif edit.override is not None:
            outline.children[name].append(Description(edit.override, edit.chain))
        elif not self._keep_removed:
            del outline.children[name]

    def _instanced(self, stack: Stack, outline: Outline) -> list[Description] | None:
        """The descriptions that come from the entity's file, if it names one. None if they can't be had."""
        instance, settings = None, {}
        for description in stack:
            if isinstance(description, Description):
                if "instance" in description.body.fields:
                    instance = description
                if (params := description.body.fields.get("params")) is not None:
                    for name, value in self._loading.mapping(params, "params", description.chain).items():
                        settings[name] = (name, value, params.keys[name])
                        outline.params[name] = value
        if instance is None:
            for name, _, origin in settings.values():
                message = f"'{name}' has nowhere to go: only an entity with an 'instance' takes params"
                self._loading.report(origin, message, outline.chain)
            return []
        outline.instance = instance.body.fields["instance"]
        found = self._follow(instance, "instance")
        if found is None:
            return None
        key = (found[0], tuple(settings.values()))
        if key not in self._bound:
            files = self._lineage(*found)
            self._bound[key] = files and bind(self._loading, files, key[1])
        return self._bound[key]

    def _follow(self, description: Description, key: str) -> tuple[Path, Chain] | None:
        """The file that a description names under `key`, and the chain that leads there."""
        name, line = description.body.fields[key], description.body.keys[key]
        if not isinstance(name.data, str):
            self._loading.report(name.origin, f"'{key}' takes the name of one file", description.chain)
            return None
        if not line.line:  # The file that was asked for: no other names it.
            return Path(name.data), ()
        chain = (*description.chain, line)
        try:
            if len(chain) > limits.NESTING:
                raise ValueError(
                    f"files build on each other deeper than the limit of {limits.NESTING} levels"
                )
            within = [step.file for step in chain]
            return self._loading.files.find(name.data, name.origin.file, within), chain
        except ValueError as error:
            self._loading.report(name.origin, str(error), description.chain)
            return None

    def _lineage(self, file: Path, chain: Chain) -> list[Description] | None:
        """A file, after the files that it extends."""
        body = self._loading.read(file, chain)
        if body is None:
            return None
        if not isinstance(body.data, dict):
            self._loading.mapping(body, "a scene", chain)
            return None
        description = Description(body, chain, is_file=True)
        if "extends" not in body.fields:
            return [description]
        found = self._follow(description, "extends")
        bases = found and self._lineage(*found)
        return [*bases, description] if bases else None

    def _apply(self, description: Description, outline: Outline) -> None:
        loading, (body, chain, is_file) = self._loading, description
        fields = loading.mapping(body, "an entity", chain)
        allowed = FILE_KEYS if is_file else ENTITY_KEYS
        for key, value in fields.items():
            if key in loading.vocabulary.components:
                if value.data is None:
                    value = Value({}, body.keys[key])
                name = loading.vocabulary.meant(key, body.keys[key].file)
                earlier = outline.components.get(name)
                outline.components[name] = value if earlier is None else earlier.merged(value)
            elif key not in allowed:
                loading.report(body.keys[key], self._stray(key, value, allowed), chain)
                outline.complete &= key[:1].isupper()
        if "groups" in fields:
            groups = loading.texts(fields["groups"], "groups", chain)
            outline.groups |= {to_id(name): origin for name, origin in groups.items()}
        if "connections" in fields and is_file:
            outline.connections.append(Description(fields["connections"], chain))
        outline.visible = fields.get("visible", outline.visible)
        self._restructure(description, outline)

    def _restructure(self, description: Description, outline: Outline) -> None:
        """Removes, adds, then overrides, so that one description can replace a child or adjust its own."""
        loading, fields, chain = self._loading, description.body.fields, description.chain
        later = []
        if "remove" in fields:
            for path, origin in loading.texts(fields["remove"], "remove", chain).items():
                edit = PathEdit(steps(path) or (path,), None, origin, chain)
                if edit.steps[0] in outline.children:
                    self.deliver(edit, outline)
                else:
                    later.append(edit)
        key = "entities" if description.is_file else "children"
        if (added := fields.get(key)) is not None:
            for name, body in loading.mapping(added, key, chain).items():
                if steps(name) != (name,):
                    message = f"'{name}' can't name an entity; to reach one by its path, use 'overrides'"
                    loading.report(added.keys[name], message, chain)
                elif name in outline.children and not self._keep_removed:
                    message = (
                        f"the name '{name}' is taken; change that entity under 'overrides', or remove it"
                    )
                    loading.report(added.keys[name], message, chain)
                else:
                    outline.children[name] = [Description(body, chain)]
        if (overrides := fields.get("overrides")) is not None:
            for path, body in loading.mapping(overrides, "overrides", chain).items():
                self.deliver(PathEdit(steps(path) or (path,), body, overrides.keys[path], chain), outline)
        for edit in later:
            self.deliver(edit, outline)

    def _stray(self, key: str, value: Value, allowed: tuple[str, ...]) -> str:
        components = self._loading.vocabulary.components
        if _COUNTERPARTS.get(key) in allowed:
            return f"unknown key '{key}'. Here it is called '{_COUNTERPARTS[key]}'."
        if key.lower() in allowed:
            return f"unknown key '{key}'. Did you mean '{key.lower()}'? Only components take capitals."
        for name in components:
            if name.lower() == key.lower():
                return f"unknown component '{key}'. Did you mean '{name}'?"
        if not key[:1].isupper():
            return unknown("key", key, allowed)
        if any(inner in components or inner == "instance" for inner in value.fields):
            parent = "entities" if "entities" in allowed else "children"
            return f"unknown component '{key}'. If it is an entity, put it under '{parent}'."
        return unknown_of_many("component", key, components)
