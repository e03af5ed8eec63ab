"""Builds a scene's tree from the top down."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from engine.errors import unknown
from engine.scene import limits
from engine.scene.connections import connect
from engine.scene.description import Description, PathEdit, Stack
from engine.scene.entity import Entity, Prototype, steps
from engine.scene.guide import Guide, MovableGuide
from engine.scene.layouts import LAYOUTS, AlongLayout, Layout, Place, Placement, Slot
from engine.scene.loading import Loading
from engine.scene.outline import Outline, Outliner, merged
from engine.scene.problems import Chain, SceneError, refusal
from engine.scene.source import Origin, Value
from engine.transform import Transform
from engine.values import to_id

Ancestors = tuple[Outline, ...]


class Composer:
    """Composes one scene. With `keep_removed`, it ignores `remove` and gives every repeat a copy."""

    def __init__(self, loading: Loading, keep_removed: bool = False) -> None:
        self._loading = loading
        self._keep_removed = keep_removed
        self._outliner = Outliner(loading, keep_removed)
        self._built: dict[tuple[Any, ...], tuple[Entity, list[str], object]] = {}
        """Each with the first names of the guides that it follows, and what its ancestors said of them."""
        self._prototypes: dict[tuple[Value, type], Prototype[Any]] = {}
        self._followed: list[str] = []
        self._copies = 0
        self._complete = True

    def compose(
        self, file: Path, params: Mapping[str, object], only: Collection[str] | None, within: Path | None
    ) -> Entity:
        """The root, which is an instance of `file`. Raises SceneError when past a limit."""
        self._copies, self._followed = 0, []
        try:
            above = (self._outliner.outline(instance_of(within, {})),) if within else ()
            return self._assemble(instance_of(file, params), above, only)._replace(origin=Origin(file, 1, 1))
        except SceneError as error:
            raise SceneError(
                [*self._loading.error().problems, *error.problems], self._loading.files.used
            ) from None

    def forget(self, file: Path) -> None:
        """Readies it to compose again after one file has changed. Branches that are the same are shared."""
        self._outliner.forget(file)

    def _entity(self, name: str, stack: Stack, above: Ancestors) -> Entity:
        """Equal stacks give one shared entity, if any guides that it follows are equal too."""
        key = (name, len(above), *_identity(stack))
        if (known := self._built.get(key)) and (not known[1] or known[2] == _said_of(known[1], above)):
            self._followed += known[1]
            return known[0]
        if len(above) >= limits.NESTING:
            message = f"entities are nested deeper than the limit of {limits.NESTING} levels"
            raise refusal(_origin(stack), message)
        uses = len(self._followed)
        repeat, place = merged(stack, "repeat"), merged(stack, "place")
        entity = self._assemble(stack, above) if repeat is None else self._repeat(name, repeat, stack, above)
        if place is not None:
            entity = self._place(entity, place, above, stack[0].chain)
        followed = self._followed[uses:] = [*dict.fromkeys(self._followed[uses:])]
        self._built[key] = entity, followed, _said_of(followed, above)
        return entity

    def _assemble(self, stack: Stack, above: Ancestors, only: Collection[str] | None = None) -> Entity:
        loading, outline = self._loading, self._outliner.outline(stack)
        self._complete &= outline.complete
        placement, components = None, {}
        for name, value in outline.components.items():
            kind = loading.vocabulary.components[name]
            if kind is Transform:
                if fields := loading.validate(value, kind.schema(), name, outline.chain):
                    placement = Placement(fields.position, fields.rotation, fields.scale)
            elif (component := loading.validate(value, kind, name, outline.chain)) is not None:
                if (value, kind) not in self._prototypes:
                    self._prototypes[value, kind] = Prototype(component, value)
                components[kind] = self._prototypes[value, kind]
        inside = (*above, outline)
        built = (
            (name, self._entity(name, descriptions, inside))
            for name, descriptions in outline.children.items()
            if only is None or name in only
        )
        entity = _parent(_origin(stack), built)._replace(
            placement=placement,
            components=components,
            groups=tuple(outline.groups),
            visible=outline.visible is None
            or loading.validate(outline.visible, bool, "visible", outline.chain),
            moves=any(kind.moves for kind in components),
            sources=outline.sources(),
        )
        if only is not None or not outline.connections:
            return entity

        @cache
        def intended() -> Entity | None:
            if self._keep_removed or not self._complete:
                return None
            return Composer(Loading(loading.vocabulary, loading.search), True)._assemble(stack, above)

        found = [
            each for listed in outline.connections for each in connect(loading, listed, entity, intended)
        ]
        return entity._replace(connections=tuple(found))

    def _place(self, entity: Entity, value: Value, above: Ancestors, chain: Chain) -> Entity:
        place = self._loading.validate(value, Place, "place", chain)
        if place is None or (guide := self._guide(value.fields["along"], above, chain)) is None:
            return entity
        try:
            slot = place.slot(guide)
        except ValueError as error:
            self._loading.report(value.fields["at"].origin, f"place.at: {error}", chain)
            return entity
        placement = (entity.placement or Placement()).within(slot)
        return entity._replace(placement=placement, slot=slot, sources={**entity.sources, "place": value})

    def _repeat(self, name: str, value: Value, stack: Stack, above: Ancestors) -> Entity:
        layout = self._layout(value, stack[0].chain)
        seed = layout.seeded(name) if layout else name
        slots = layout and self._slots(layout, value, Random(f"{seed} slots"), above, stack[0].chain)
        self._copies += len(slots or ())
        if self._copies > limits.COPIES:
            raise refusal(value.origin, f"this takes the scene over the limit of {limits.COPIES:,} copies")
        holder = Outline(complete=slots is not None)
        if not slots:
            # One copy is built all the same, to find the mistakes in it.
            slots, wanted = [Slot((0, 0, 0))], slots is None or self._keep_removed
        else:
            wanted = True
        common: Stack = [each for each in stack if isinstance(each, Description)]
        holder.children = {str(number): [] for number in range(1, len(slots) + 1)}
        for edit in stack:
            if isinstance(edit, PathEdit):
                self._outliner.deliver(edit, holder)
        # Each purpose has its own stream, so adding jitter or variety moves nothing.
        shaking, varying = Random(f"{seed} jitter"), Random(f"{seed} vary")
        vary = value.fields["vary"] if layout and layout.vary else Value({}, value.origin)
        inside = (*above, Outline())

        @cache
        def variant(choices: tuple[Value, ...], own: tuple[Description | PathEdit, ...]) -> Entity:
            params = Value(dict(zip(vary.fields, choices, strict=True)), vary.origin, vary.keys)
            varied = Description(Value({"params": params}, vary.origin), stack[0].chain)
            copy = self._assemble([*common, varied, *own], inside)
            return copy._replace(sources={**copy.sources, "repeat": value})

        def copies() -> Iterator[tuple[str, Entity]]:
            for number, slot in enumerate(slots, 1):
                choices = tuple(_draw(each.data, varying) for each in vary.fields.values())
                own = holder.children.get(str(number))
                copy = variant(choices, tuple(own or ()))
                placement = copy.placement or Placement()
                if layout and layout.jitter:
                    placement = layout.jitter.shake(placement, shaking)
                if own is not None and wanted:
                    yield str(number), copy._replace(placement=placement.within(slot), slot=slot)

        return _parent(value.origin, copies())._replace(origin=_origin(stack), sources={"repeat": value})

    def _layout(self, value: Value, chain: Chain) -> Layout | None:
        named = self._loading.mapping(value, "repeat", chain).get("layout")
        name = to_id(str(named.data)) if named else "along" if "along" in value.fields else None
        if name in LAYOUTS:
            layout: Layout | None = self._loading.validate(value, LAYOUTS[name], "repeat", chain)
            return layout
        if named:
            self._loading.report(named.origin, unknown("layout", str(name), LAYOUTS), chain)
        elif isinstance(value.data, dict):
            message = f"repeat needs 'along', or a 'layout': {', '.join(LAYOUTS)}"
            self._loading.report(value.origin, message, chain)
        return None

    def _slots(
        self, layout: Layout, value: Value, random: Random, above: Ancestors, chain: Chain
    ) -> list[Slot] | None:
        guide = None
        if (
            isinstance(layout, AlongLayout)
            and (guide := self._guide(value.fields["along"], above, chain)) is None
        ):
            return None
        try:
            return layout.slots(random, guide)
        except ValueError as error:
            self._loading.report(value.origin, f"repeat: {error}", chain)
            return None

    def _guide(self, path: Value, above: Ancestors, chain: Chain) -> Guide | None:
        """Looks among the entity's siblings, then among each ancestor's."""
        loading, names = self._loading, steps(str(path.data)) or ("",)
        self._followed.append(names[0])
        for outline in reversed(above):
            for name in names:
                if name not in outline.children:
                    break
                outline = self._outliner.outline(outline.children[name])
            else:
                for name, value in outline.components.items():
                    kind = loading.vocabulary.components[name]
                    if kind in loading.vocabulary.guides:
                        component = loading.validate(value, kind, name, outline.chain)
                        guide = component and loading.vocabulary.guides[kind](component)
                        return guide and self._placed(guide, outline)
        if all(outline.complete for outline in above):
            kinds = " or ".join(kind.__name__ for kind in loading.vocabulary.guides) or "guide"
            loading.report(
                path.origin, f"along: there is no entity '{path.data}' with a {kinds} to follow", chain
            )
        return None

    def _placed(self, guide: Guide, outline: Outline) -> Guide | None:
        """The guide where its entity's own transform has put it."""
        written = outline.components.get("Transform")
        if written is None or not isinstance(guide, MovableGuide):
            return guide
        fields = self._loading.validate(written, Transform.schema(), "Transform", outline.chain)
        try:
            return guide.placed((fields.position, fields.rotation, fields.scale)) if fields else None
        except ValueError as error:
            self._loading.report(written.origin, str(error), outline.chain)
            return None


def name_as_seed(name: str) -> str:
    """The `seed` that gives a repeat the layout that it has under this name."""
    return name if name[0].isalpha() else f"./{name}"  # By itself, `007` would be read as 7.


def instance_of(file: Path, params: Mapping[str, object]) -> Stack:
    """Describes an entity that is a copy of a file, as the root of a scene is."""
    return [Description(Value.of({"instance": str(file), "params": dict(params)}, Origin(file)), ())]


def _identity(stack: Stack) -> list[object]:
    return [each[0] if type(each) is Description else each[:3] for each in stack]


def _said_of(names: list[str], above: Ancestors) -> object:
    return [_identity(outline.children.get(name, [])) for name in names for outline in above]


def _origin(stack: Stack) -> Origin:
    return next(each.body.origin for each in stack if isinstance(each, Description))


def _draw(choices: Any, random: Random) -> Value:
    choice: Value = choices[int(random.random() * len(choices))]
    return choice


def _parent(origin: Origin, built: Iterator[tuple[str, Entity]]) -> Entity:
    """A plain entity with these children. It stops at the limit, before the rest are built."""
    children, size = {}, 1
    for name, child in built:
        children[name] = child
        size += child.size
        if size > limits.ENTITIES:
            raise refusal(
                child.origin, f"this takes the scene over the limit of {limits.ENTITIES:,} entities"
            )
    return Entity(origin, children, size)
