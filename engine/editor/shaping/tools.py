"""The tools that every game's editor has, and the commands that add a `repeat`, a `place` or a connection."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

import numpy as np

from engine import Node, UserError
from engine.editor.dragging.guides import beside, guide_named, guide_names, within
from engine.editor.editor import EditorTool
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.shaping.brush import BrushTool
from engine.editor.shaping.grips import Shape, ShapeTool
from engine.editor.shaping.keyframes import KeyframeTool
from engine.editor.shaping.repeat_grips import repeat_shapes
from engine.editor.shaping.shape_grips import own_shapes
from engine.editor.shaping.starters import breadth_of, figures, placement_of
from engine.editor.writing.connections import CONNECTIONS, clips_of, own_connections, set_connection
from engine.editor.writing.fields import argument_fields
from engine.editor.writing.formatting import figure, literal
from engine.editor.writing.locations import Steps, is_repeat
from engine.editor.writing.spans import Plain, at
from engine.editor.writing.writer import SceneWriter
from engine.scene.layouts import LAYOUTS
from engine.scene.type_schema import summary


class GripTool(ShapeTool):
    """Gives grips to the engine's own shapes."""

    def shapes_of(self, node: Node, path: Steps) -> Iterator[Shape]:
        finds = repeat_shapes if is_repeat(self.editor.live.sources.entity(path)) else own_shapes
        return finds(self.editor, node, path)


class ArrangeTool(EditorTool):
    """Repeats the selection, or places it along a guide, from where it stands."""

    def commands(self) -> list[EditorCommand]:
        return [
            EditorCommand(
                "Repeat",
                "n",
                self._ask_layout,
                "Lays out copies of the selection.",
                "inspector",
                self._is_single,
            ),
            EditorCommand(
                "Place",
                "j",
                self._ask_guide,
                "Ties the selection to a wall.",
                "inspector",
                self._can_place,
            ),
        ]

    def _is_single(self) -> bool:
        path = self.editor.selected
        return bool(path) and "repeat" not in self.editor.live.sources.entity(path).sources

    def _can_place(self) -> bool:
        sources, path = self.editor.live.sources, self.editor.selected
        return self._is_single() and not sources.entity(path).slot and any(guide_names(sources, path))

    def _ask_layout(self) -> None:
        editor, path = self.editor, self.editor.selected
        notes = {name: summary(LAYOUTS[name]) for name in ("row", "grid", "ring", "scatter")}
        notes |= {
            f"along {name}": summary(LAYOUTS["along"]) for name in guide_names(editor.live.sources, path)
        }
        editor.panels.inspector.actions.offer(
            notes, lambda layout: editor.edit(f"Repeat {path[-1]}", partial(self._repeat, path, layout))
        )

    def _ask_guide(self) -> None:
        editor, path = self.editor, self.editor.selected

        def place(guide: str) -> None:
            editor.edit(f"Place {path[-1]}", partial(self._place, path, guide))

        if (names := list(guide_names(editor.live.sources, path)))[1:]:
            editor.panels.inspector.actions.offer(dict.fromkeys(names, "The guide to follow."), place)
        else:
            place(names[0])

    def _repeat(self, path: Steps, layout: str, writer: SceneWriter) -> None:
        sources, gap = self.editor.live.sources, breadth_of(self.editor, path)
        written, (layout, _, guide) = sources.written(path).plain(), layout.partition(" ")
        repeat: Plain = {"layout": layout}
        if layout == "row":
            repeat |= {"count": "4", "step": figures((gap, 0, 0))}
        elif layout == "grid":
            repeat |= {"count": ["3", "1", "3"], "step": figures((gap, gap, gap))}
        elif layout == "scatter":
            repeat |= {"count": "12", "box": figures((6 * gap, 0, 6 * gap)), "jitter": {"yaw": "180"}}
        elif layout == "ring":
            x, _, z = at(written, ("Transform", "position")) or ["0"] * 3
            repeat |= {"count": "8", "radius": figure(1.5 * gap), "centre": [x, "0", z]}
            self._level(path, writer)
        else:
            span, offset = self._beside(path, guide, 8)
            repeat = {"along": literal(guide), "from": span[0], "to": span[2], "count": "4", "offset": offset}
            self._level(path, writer)
            if "place" in written:
                repeat |= {key: written["place"][key] for key in ("top",) if key in written["place"]}
                writer.reset(path, ("place",))
        writer.set(path, ("repeat",), repeat)

    def _place(self, path: Steps, guide: str, writer: SceneWriter) -> None:
        span, offset = self._beside(path, guide, 0)
        writer.set(path, ("place",), {"along": literal(guide), "at": span[1], "offset": offset})
        self._level(path, writer)

    def _beside(self, path: Steps, name: str, room: float) -> tuple[list[str], str]:
        """Finds where an entity is along a guide, with some room either way, and how far out."""
        sources = self.editor.live.sources
        if (guide := guide_named(sources, path, name)) is None:
            raise UserError(f"'{name}' has gone")
        middle, offset = beside(guide, placement_of(sources, path).position)
        return [
            figure(within(guide, round(middle + more, 1))) for more in np.multiply(room, (-1, 0, 1))
        ], figure(offset, 1)

    def _level(self, path: Steps, writer: SceneWriter) -> None:
        """Keeps only its height, since its slot now says where it is."""
        sources, keys = self.editor.live.sources, ("Transform", "position")
        if not (position := at(sources.written(path).plain(), keys)):
            return
        if position[1] == "0" and writer.can_reset(path)(keys) and not sources.is_stated_twice(path, keys[0]):
            writer.reset(path, keys)
        else:
            writer.set(path, keys, ["0", position[1], "0"])


class ConnectTool(EditorTool):
    """Asks for a signal and an action, and connects them to the selection."""

    def commands(self) -> list[EditorCommand]:
        return [
            EditorCommand("React", "m", self._ask_signal, "Makes the selection act on a signal.", "inspector")
        ]

    def _ask_signal(self) -> None:
        sources = self.editor.live.sources
        signals = sources.loader.vocabulary.signals
        used = Counter(
            each.signal.name for entity in sources.scene.root.walk() for each in entity.connections
        )
        names = sorted(signals, key=lambda name: (name not in used, name))  # The likely ones come first.
        self.editor.note("When?")
        self.editor.panels.inspector.actions.offer(
            {name: signals[name].doc for name in names}, self._ask_action
        )

    def _ask_action(self, signal: str) -> None:
        editor, sources = self.editor, self.editor.live.sources
        prompts, target = editor.panels.inspector.actions, "/".join(editor.selected) or "."
        notes = {
            name: summary(action.run)
            for name, action in sorted(sources.loader.vocabulary.actions.items())
            if name not in ("animate", "play_clip") or clips_of(sources, target, name)
        }

        def write(action: str, given: Plain, writer: SceneWriter) -> None:
            new = {"signal": signal, "target": literal(target), "action": action} | (
                {"with": given} if given else {}
            )
            count = len(own_connections(editor.live.sources).listed)
            set_connection(writer, editor.live.sources, (CONNECTIONS, count), new)

        def ask_arguments(action: str) -> None:
            needed = [each for each in argument_fields(sources, action, target, None) if each.is_required]
            prompts.gather(
                needed, lambda given: editor.edit(f"Connect {signal}", partial(write, action, given))
            )

        editor.note(f"On {signal}, do what?")
        prompts.offer(notes, ask_arguments)


ENGINE_TOOLS = GripTool, ArrangeTool, KeyframeTool, ConnectTool, BrushTool
