"""Merging one entity's layers. Its children's layers are passed down, to be merged in their turn.

Nothing is built until every layer has had its say, so an override can change a param, an instance or a
repeat as easily as a field.
"""

from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import unknown
from engine.scene import limits
from engine.scene.entity import steps
from engine.scene.layer import Errand, Layer, Stack
from engine.scene.messages import unknown_of_many
from engine.scene.params import Setting, bind
from engine.scene.problems import Chain
from engine.scene.session import Session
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
    components: dict[str, Value] = field(default_factory=dict)
    groups: dict[str, Origin] = field(default_factory=dict)
    instance: Value | None = None
    visible: Value | None = None
    params: dict[str, Value] = field(default_factory=dict)
    connections: list[Layer] = field(default_factory=list)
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
    """What an entity's layers say under one key."""
    result = None
    for layer in stack:
        if isinstance(layer, Layer) and (value := layer.body.fields.get(key)) is not None:
            result = value if result is None else result.merged(value)
    return None if result is None or result.data is None else result


class Outliner:
    """Turns stacks into outlines. With `keep_removed`, it shows what there was before any `remove`."""

    def __init__(self, session: Session, keep_removed: bool = False) -> None:
        self._session = session
        self._keep_removed = keep_removed
        self._bound: dict[tuple[Path, tuple[Setting, ...]], list[Layer] | None] = {}

    def outline(self, stack: Stack) -> Outline:
        outline = Outline(chain=stack[0].chain)
        files = self._instanced(stack, outline)
        if files is None:
            outline.complete = False
        elif files:
            outline.chain = files[0].chain
        for layer in [*(files or ()), *stack]:
            if isinstance(layer, Layer):
                self._apply(layer, outline)
            else:
                self.deliver(layer, outline)
        return outline

    def deliver(self, errand: Errand, outline: Outline) -> None:
        """Takes an override or a removal one step down."""
        name, rest = errand.steps[0], errand.steps[1:]
        if name not in outline.children:
            if outline.complete:
                verb = "remove" if errand.override is None else "override"
                listing = unknown_of_many("entity", name, outline.children)
                self._session.report(errand.origin, f"nothing to {verb}: {listing}", errand.chain)
        elif rest:
            outline.children[name].append(errand._replace(steps=rest))
        elif errand.override is not None:
            outline.children[name].append(Layer(errand.override, errand.chain))
        elif not self._keep_removed:
            del outline.children[name]

    def _instanced(self, stack: Stack, outline: Outline) -> list[Layer] | None:
        """The layers that come from the entity's file, if it names one. None if they can't be had."""
        instance, settings = None, {}
        for layer in stack:
            if isinstance(layer, Layer):
                if "instance" in layer.body.fields:
                    instance = layer
                if (params := layer.body.fields.get("params")) is not None:
                    for name, value in self._session.mapping(params, "params", layer.chain).items():
                        settings[name] = (name, value, params.keys[name])
                        outline.params[name] = value
        if instance is None:
            for name, _, origin in settings.values():
                message = f"'{name}' has nowhere to go: only an entity with an 'instance' takes params"
                self._session.report(origin, message, outline.chain)
            return []
        outline.instance = instance.body.fields["instance"]
        found = self._follow(instance, "instance")
        if found is None:
            return None
        key = (found[0], tuple(settings.values()))
        if key not in self._bound:
            files = self._lineage(*found)
            self._bound[key] = files and bind(self._session, files, key[1])
        return self._bound[key]

    def _follow(self, layer: Layer, key: str) -> tuple[Path, Chain] | None:
        """The file that a layer names under `key`, and the chain that leads there."""
        name, line = layer.body.fields[key], layer.body.keys[key]
        if not isinstance(name.data, str):
            self._session.report(name.origin, f"'{key}' takes the name of one file", layer.chain)
            return None
        if not line.line:  # The file that was asked for: no other names it.
            return Path(name.data), ()
        chain = (*layer.chain, line)
        try:
            if len(chain) > limits.NESTING:
                raise ValueError(
                    f"files build on each other deeper than the limit of {limits.NESTING} levels"
                )
            within = [step.file for step in chain]
            return self._session.files.find(name.data, name.origin.file, within), chain
        except ValueError as error:
            self._session.report(name.origin, str(error), layer.chain)
            return None

    def _lineage(self, file: Path, chain: Chain) -> list[Layer] | None:
        """A file, after the files that it extends."""
        body = self._session.read(file, chain)
        if body is None:
            return None
        if not isinstance(body.data, dict):
            self._session.mapping(body, "a scene", chain)
            return None
        layer = Layer(body, chain, is_file=True)
        if "extends" not in body.fields:
            return [layer]
        found = self._follow(layer, "extends")
        bases = found and self._lineage(*found)
        return [*bases, layer] if bases else None

    def _apply(self, layer: Layer, outline: Outline) -> None:
        session, (body, chain, is_file) = self._session, layer
        fields = session.mapping(body, "an entity", chain)
        allowed = FILE_KEYS if is_file else ENTITY_KEYS
        for key, value in fields.items():
            if key in session.vocabulary.components:
                if value.data is None:
                    value = Value({}, body.keys[key])
                earlier = outline.components.get(key)
                outline.components[key] = value if earlier is None else earlier.merged(value)
            elif key not in allowed:
                session.report(body.keys[key], self._stray(key, value, allowed), chain)
                outline.complete &= key[:1].isupper()
        if "groups" in fields:
            groups = session.texts(fields["groups"], "groups", chain)
            outline.groups |= {to_id(name): origin for name, origin in groups.items()}
        if "connections" in fields and is_file:
            outline.connections.append(Layer(fields["connections"], chain))
        outline.visible = fields.get("visible", outline.visible)
        self._restructure(layer, outline)

    def _restructure(self, layer: Layer, outline: Outline) -> None:
        """Removes, adds, then overrides, so that one layer can replace a child or adjust its own."""
        session, fields, chain = self._session, layer.body.fields, layer.chain
        later = []
        if "remove" in fields:
            for path, origin in session.texts(fields["remove"], "remove", chain).items():
                errand = Errand(steps(path) or (path,), None, origin, chain)
                if errand.steps[0] in outline.children:
                    self.deliver(errand, outline)
                else:
                    later.append(errand)
        key = "entities" if layer.is_file else "children"
        if (added := fields.get(key)) is not None:
            for name, body in session.mapping(added, key, chain).items():
                if steps(name) != (name,):
                    message = f"'{name}' can't name an entity; to reach one by its path, use 'overrides'"
                    session.report(added.keys[name], message, chain)
                elif name in outline.children and not self._keep_removed:
                    message = (
                        f"the name '{name}' is taken; change that entity under 'overrides', or remove it"
                    )
                    session.report(added.keys[name], message, chain)
                else:
                    outline.children[name] = [Layer(body, chain)]
        if (overrides := fields.get("overrides")) is not None:
            for path, body in session.mapping(overrides, "overrides", chain).items():
                self.deliver(Errand(steps(path) or (path,), body, overrides.keys[path], chain), outline)
        for errand in later:
            self.deliver(errand, outline)

    def _stray(self, key: str, value: Value, allowed: tuple[str, ...]) -> str:
        components = self._session.vocabulary.components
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
