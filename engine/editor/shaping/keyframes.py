"""Keyframes by mouse: a timeline for the selection's clips, and a grip on each keyed position."""

from collections.abc import Iterator
from functools import partial
from itertools import count, pairwise
from typing import NamedTuple

from numpy.typing import ArrayLike
from pydantic import TypeAdapter

from engine import Animation, Canvas, Node, Point
from engine.editor.dragging.handles import Handle, amounts, snapped
from engine.editor.dragging.posing import CLIPS, PosedKey, key_edits, keys_for
from engine.editor.dragging.transform_drag import Movable, MovedEntities
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.shaping.grips import CHOSEN, LEVEL, Edits, EditsDrag, Grip, Pull, Shape, ShapeTool
from engine.editor.shaping.starters import figures, starter
from engine.editor.viewport import Viewport, matrix_of
from engine.editor.widgets import GOLD, MIST, NAVY, SLATE, WHITE
from engine.editor.writing.formatting import figure
from engine.editor.writing.locations import Steps, is_repeat
from engine.editor.writing.spans import Keys, Plain, at
from engine.editor.writing.transforms import FIELDS
from engine.editor.writing.writer import SceneWriter
from engine.geometry.geometry import Floats
from engine.scene.entity import node_at
from engine.scene.layouts import Placement
from engine.values import Seconds, to_id

_LEFT, _RIGHT, _BOTTOM, _ROW, _NAME = 280, 420, 64, 40, 80
"""The timeline's margins on the canvas, the height of a clip's row, and the room for its name."""
_ROOM_FOR_MORE, _MOST_ROWS = 40, 6
_STEP_S = 0.1
_seconds = TypeAdapter[float](Seconds).validate_python


class _Line(NamedTuple):
    """One clip's row of the timeline."""

    clip: str
    x: float
    y: float
    pace: float
    """Units of the canvas to a second."""

    def at(self, time: float) -> Point:
        return self.x + time * self.pace, self.y


class Clips(Shape):
    """Holds an entity still at its chosen key, which the move, turn and scale handles then change."""

    posed: Movable | None = None

    @property
    def frame(self) -> Floats:
        return matrix_of(self.node.parent or self.node)

    def keys_of(self, clip: str) -> list[Plain]:
        return list(self.text(*CLIPS, clip, "keys"))

    def choose(self, part: Keys | None) -> None:
        super().choose(part)
        live, node, self.posed = self.editor.live, self.node, None
        if not node.alive or node.world is not live.preview.world or Animation not in node:
            return
        animation, entity = node[Animation], live.sources.entity(self.path)
        animation.playing, animation.time = (None, 0) if part else animation.opening[:2]
        for target in {target for clip in animation.clips.values() for target, _ in clip.channels}:
            for name, value in zip(FIELDS, entity.find(target).placement or Placement(), strict=True):
                setattr(node_at(node, target).transform, name, value)
        if part and (key := at(self.written, part)):
            self._pose(str(part[2]), _seconds(key["at"]))
            self.posed = MovedEntities([PosedKey(live.sources, live.preview.root, self.path, part)])

    def _pose(self, clip: str, time: float) -> None:
        for target, name, value in self.node[Animation].clips[to_id(clip)].sample(time):
            if name in FIELDS:
                setattr((self.node.find(target) if target else self.node).transform, name, value)

    def grips(self, viewport: Viewport) -> Iterator[Grip]:
        for part, key in self._positions():
            if part != self.chosen:  # That one has the arrows.
                move, hint = (
                    partial(self._move, part, key["position"]),
                    f"The key at {key['at']}. Click it to pose it.",
                )
                yield Grip(f"key {part[-1]} place", amounts(key["position"]), LEVEL, move, hint, part=part)

    def lines(self) -> Iterator[ArrayLike]:
        yield [amounts(key["position"]) for _, key in self._positions()]

    def timeline(self, viewport: Viewport) -> Iterator[_Line]:
        clips = self.node[Animation].clips
        length = max(max(clip.seconds for clip in clips.values()) * 1.25, 1)
        report = self.editor.panels.painter.rects.get(self.editor.panels["Report"])
        bottom = viewport.size[1] - _BOTTOM - (report.height + 6 if report else 0)
        for row, name in enumerate(reversed(list(self.text(*CLIPS))[:_MOST_ROWS])):
            width = viewport.size[0] - _LEFT - _NAME - _RIGHT - 20
            yield _Line(name, _LEFT + _NAME, bottom - row * _ROW, width / length)

    def key_between(self, clip: str, time: float) -> Plain:
        """Makes a key that holds the entity's own keyed values as they are at a time."""
        sampled = self.node[Animation].clips[to_id(clip)].sample(time)
        own = {name: figures(value) for target, name, value in sampled if not target and name in FIELDS}
        rest = self.editor.live.sources.entity(self.path).placement or Placement()
        return {"at": figure(time, 2)} | (own or {"position": figures(rest.position)})

    def _positions(self) -> list[tuple[Keys, Plain]]:
        """Lists the keys that move the entity itself, in the chosen clip or else the first."""
        clip = str(self.chosen[2]) if self.chosen else next(iter(self.text(*CLIPS)))
        own = [(part, key) for part, key in keys_for(self.shown, clip).items() if key.get("position")]
        return sorted(own, key=lambda each: _seconds(each[1]["at"]))

    def _move(self, part: Keys, old: list[str], pull: Pull) -> Edits:
        return key_edits(self.written, part, "position", pull.moved(old, pull.by), old)


class KeyframeTool(ShapeTool):
    """Adds clips to the selection, and shows their keys on a timeline."""

    def commands(self) -> list[EditorCommand]:
        hint = "Gives the selection a clip of keyframes."
        return [EditorCommand("Animate", "k", self._add_clip, hint, "inspector", self._can_animate)]

    def shapes_of(self, node: Node, path: Steps) -> Iterator[Shape]:
        if Animation in node and (shape := Clips(self.editor, node, path)).text(*CLIPS, default=None):
            yield shape

    def movable(self) -> Movable | None:
        """Scale resizes the whole entity, unless the clip keys its size already or Override is on."""
        shape = next((each for each in self.shapes if isinstance(each, Clips) and each.chosen), None)
        if shape is None or shape.chosen is None:
            return None
        key, keys = shape.text(*shape.chosen, default={}), shape.keys_of(str(shape.chosen[2]))
        is_keyed = key.get("target") or any(each.get("scale") for each in keys)
        return (
            shape.posed
            if self.editor.mode != "scale" or is_keyed or self.editor.switches["override"]
            else None
        )

    def handles(self, viewport: Viewport) -> Iterator[Handle]:
        yield from super().handles(viewport)
        for shape, line in self._lines(viewport):
            keys = shape.keys_of(line.clip)
            times = sorted((_seconds(key["at"]), index) for index, key in enumerate(keys))
            for time, index in times:
                part = (*CLIPS, line.clip, "keys", index)
                color, grab = (
                    CHOSEN if part == shape.chosen else GOLD,
                    partial(_Retime, shape, line, keys, index),
                )
                hint = "Click this key to pose it with the arrows, or drag it to another time."
                yield Handle(f"{line.clip} key {index}", (line.at(time),), color, "square", grab, hint)
            last = times[-1][0] + 2.2 * _ROOM_FOR_MORE / line.pace, len(keys)
            for (early, before), (late, _) in (
                pairwise([*times, last]) if shape.shown is shape.written else ()
            ):
                if (late - early) * line.pace > _ROOM_FOR_MORE:
                    time = round((early + late) / 2, 1 + (late - early < 1))
                    grab = partial(self._grab_new, shape, line, before + 1, time)
                    yield Handle(
                        f"{line.clip} after {before}", (line.at(time),), MIST, "plus", grab, "Adds a key."
                    )

    def draw(self, canvas: Canvas, viewport: Viewport) -> None:
        super().draw(canvas, viewport)
        for shape, line in self._lines(viewport):
            width = viewport.size[0] - _LEFT - _RIGHT
            canvas.box((_LEFT + width / 2, line.y - 5), (width, _ROW - 2), NAVY, 0.95, radius=8)
            canvas.text(line.clip[:9], (_LEFT + _NAME / 2 - 6, line.y), 13, WHITE)
            canvas.line([line.at(0), (_LEFT + width - 12, line.y)], 2, SLATE)
            if to_id(line.clip) == (animation := shape.node[Animation]).playing:
                canvas.box(line.at(animation.time), (2, _ROW / 2), WHITE)
            for key in shape.keys_of(line.clip):
                x, y = line.at(time := _seconds(key["at"]))
                canvas.text(f"{time:g} s", (x, y - 15), 11, MIST)

    def _lines(self, viewport: Viewport) -> Iterator[tuple[Clips, _Line]]:
        for shape in self.shapes:
            assert isinstance(shape, Clips)
            yield from ((shape, line) for line in shape.timeline(viewport))

    def _grab_new(
        self, shape: Clips, line: _Line, index: int, time: float, viewport: Viewport, pointer: Point
    ) -> "_Retime":
        keys = shape.keys_of(line.clip)
        keys.insert(index, shape.key_between(line.clip, time))
        return _Retime(shape, line, keys, index, viewport, pointer)

    def _can_animate(self) -> bool:
        path = self.editor.selected
        return bool(path) and not is_repeat(self.editor.live.sources.entity(path))

    def _add_clip(self) -> None:
        """The first clip loops from the start. A later one waits for a connection's `animate`."""
        editor, path = self.editor, self.editor.selected
        first, taken = (
            starter(editor, path, Animation),
            at(editor.live.sources.written(path).plain(), CLIPS) or {},
        )
        name = next(f"clip{n}" for n in count(2) if f"clip{n}" not in taken) if taken else "move"

        def write(writer: SceneWriter) -> None:
            if not taken:
                writer.set(path, ("Animation",), first)
                return
            playing = at(editor.live.sources.written(path).plain(), ("Animation", "playing"))
            clip = {"keys": first["clips"]["move"]["keys"]} | ({"then": playing} if playing else {})
            writer.set(path, (*CLIPS, name), clip)

        if editor.edit(f"Animate {path[-1]}", write) and self.shapes:
            editor.mode = "move"
            self.shapes[0].choose((*CLIPS, name, "keys", 1))


class _Retime(EditsDrag):
    """Chooses a key, which may be a new one, and slides it along the timeline."""

    def __init__(
        self, shape: Clips, line: _Line, keys: list[Plain], index: int, _: Viewport, pointer: Point
    ) -> None:
        self._is_new = len(keys) > len(shape.keys_of(line.clip))
        super().__init__(shape, f"{'Add' if self._is_new else 'Retime'} a key of {shape.node.name}")
        self._line, self._keys, self._index, self._held = line, keys, index, pointer[0]
        shape.choose((*CLIPS, line.clip, "keys", index))
        self._show(keys[index]["at"])

    def to(self, viewport: Viewport, pointer: Point, snap: bool) -> None:
        old = self._keys[self._index]["at"]
        later = snapped((pointer[0] - self._held) / self._line.pace, _STEP_S, snap)
        self._show(figure(max(_seconds(old) + later, 0)) if later else old)

    def _show(self, time: str) -> None:
        keys = [key | {"at": time} if index == self._index else key for index, key in enumerate(self._keys)]
        self.show({(*CLIPS, self._line.clip, "keys"): keys})
        self.readout = f"at {time}"
