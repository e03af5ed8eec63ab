"""Warnings: what is legal in a scene, but surely not what its author meant.

To add one, list a function from a `Subject` to its `Problem`s in a plugin's `warnings`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.assets.fields import read_model
from engine.plugin import Plugin
from engine.render.items import detail_for, parts_for
from engine.render.quality import QUALITIES
from engine.scene.problems import Problem
from engine.scene.source import Origin
from engine.scene.subject import Subject
from engine.tools.lost_letters import lost_letters
from engine.visuals import Crowd, Mesh

MOST_TRIANGLES = 250_000


def scene_warnings(subject: Subject, plugins: Iterable[Plugin]) -> list[Problem]:
    """Finds the engine's and the plugins' warnings about a scene that has no errors."""
    subject.root.world.transforms.solve()
    finders = [_too_many_triangles, _not_drawn, *(each for one in plugins for each in one.warnings)]
    found = [*lost_letters(subject.scene.files, subject.scene.root)]
    return found + [problem for find in finders for problem in find(subject)]


def warning_lines(warnings: Iterable[Problem]) -> Iterator[str]:
    """Words each warning once, in the order of their places."""
    for warning in sorted(set(warnings), key=lambda each: (each.origin, each.cause)):
        yield f"{warning.origin}: warning: {warning.message}"


def _too_many_triangles(subject: Subject) -> Iterator[Problem]:
    counts: Counter[Origin] = Counter()
    for node in subject.shown():
        if Mesh in node:
            parts = parts_for(node, detail_for(node, QUALITIES["low"].detail))
            counts[subject.origin_of(node, "Mesh")] += sum(len(shape.triangles) for shape, *_ in parts)
        if crowd := node.get(Crowd):
            counts[subject.origin_of(node, "Crowd")] += round(2 * crowd.rows * crowd.columns * crowd.fill)
    if counts.total() > MOST_TRIANGLES:
        ((origin, most),) = counts.most_common(1)
        message = f"the scene has {counts.total():,} triangles, and {most:,} of them are made here"
        yield Problem(origin, f"{message}. Past {MOST_TRIANGLES:,} it will be slow on a modest machine")


def _not_drawn(subject: Subject) -> Iterator[Problem]:
    for mesh, written in subject.written(Mesh):
        if mesh.file:
            model, origin = read_model(mesh.file), written.fields["file"].origin
            for name in () if mesh.image else model.lost_textures:
                message = (
                    f"the model's texture '{name}' is not beside it. Until you copy it there, it is plain"
                )
                yield Problem(origin, message)
            if names := ", ".join(name[:60] for name in model.ignored_extensions[:8]):
                yield Problem(
                    origin, f"the model is drawn without {names}, so it may not look as it was made"
                )
